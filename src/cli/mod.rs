//! The commands of the `plylab` binary.

mod gomocup;
mod train;
mod uci;

use clap::Parser;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

/// Classic games, and AIs that say why they moved
#[derive(Parser)]
#[command(name = "plylab", version)]
enum Command {
    /// Play gomoku by the Gomocup protocol, on standard input and output
    Gomocup,
    /// Play xiangqi by UCI or UCCI, on standard input and output
    Uci {
        /// Weights that train-xiangqi wrote, in place of the built-in ones
        #[arg(long)]
        weights: Option<PathBuf>,
    },
    /// Train the gomoku engine's network by self-play
    TrainGomoku(train::Arguments),
    /// Train the xiangqi engine's network by self-play
    TrainXiangqi {
        #[command(flatten)]
        arguments: train::Arguments,
        /// A file that keeps the games, so that a later run learns from them too
        #[arg(long)]
        games: Option<PathBuf>,
    },
}

pub fn run() -> ExitCode {
    let result = match if is_named_as_brain() { Command::Gomocup } else { Command::parse() } {
        Command::Gomocup => gomocup::serve(io::stdin().lock(), io::stdout().lock()),
        Command::Uci { weights } => weights
            .as_deref()
            .map(train::read)
            .transpose()
            .and_then(|file| uci::serve(file.as_deref())),
        Command::TrainGomoku(arguments) => train::gomoku(&arguments),
        Command::TrainXiangqi { arguments, games } => train::xiangqi(&arguments, games.as_deref()),
    };
    if let Err(error) = &result {
        eprintln!("error: {error}");
    }
    ExitCode::from(u8::from(result.is_err()))
}

/// Tournament managers start a program named `pbrain-…`, and pass it no arguments.
fn is_named_as_brain() -> bool {
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("pbrain-") && std::env::args_os().len() == 1
}
