//! `plylab train-gomoku` and `plylab train-xiangqi`.

use crate::games::{Plan, gomoku, xiangqi};
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the weights, after each generation
    #[arg(long)]
    out: PathBuf,
    /// Weights to go on from, in place of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The generations, each as games:nodes:epochs, such as 2000:3000:2
    #[arg(required = true, value_parser = plan)]
    generations: Vec<Plan>,
}

fn plan(text: &str) -> Result<Plan, &'static str> {
    let numbers: Option<Vec<u32>> = text.split(':').map(|each| each.parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[games, nodes, epochs]) if games > 0 && nodes > 0 => {
            Ok(Plan { games, nodes: nodes.into(), epochs })
        }
        _ => Err("a generation is three whole numbers, games:nodes:epochs"),
    }
}

pub fn gomoku(arguments: &Arguments) -> io::Result<()> {
    let mut training = arguments.start(gomoku::training::Training::new)?;
    for (number, &plan) in (1..).zip(&arguments.generations) {
        let report = training.run_generation(plan);
        write(&arguments.out, &training.file())?;
        println!(
            "generation {number}: {} positions, predicted with a loss of {:.4} in value and {:.3} in moves",
            report.positions, report.value_loss, report.move_loss
        );
    }
    Ok(())
}

pub fn xiangqi(arguments: &Arguments, games: Option<&Path>) -> io::Result<()> {
    let mut training = arguments.start(xiangqi::training::Training::new)?;
    if let Some(path) = games.filter(|path| path.exists()) {
        training.games = postcard::from_bytes(&read(path)?)
            .map_err(|_| naming(path, "this is not a file of training games"))?;
    }
    for (number, &plan) in (1..).zip(&arguments.generations) {
        let report = training.run_generation(plan);
        write(&arguments.out, &training.file())?;
        if let Some(path) = games {
            write(
                path,
                &postcard::to_allocvec(&training.games).map_err(|error| naming(path, error))?,
            )?;
        }
        println!(
            "generation {number}: {} positions, with a loss of {:.5}, and of {:.5} on unseen games",
            report.positions, report.fitted_loss, report.unseen_loss
        );
    }
    Ok(())
}

impl Arguments {
    fn start<T>(&self, new: fn(Option<&[u8]>, u32) -> Option<T>) -> io::Result<T> {
        let file = self.from.as_deref().map(read).transpose()?;
        new(file.as_deref(), self.seed).ok_or_else(|| {
            io::Error::other("--from does not name a file of this network's weights")
        })
    }
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path).map_err(|error| naming(path, error))
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::write(path, bytes).map_err(|error| naming(path, error))
}

fn naming(path: &Path, error: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}
