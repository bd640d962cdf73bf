//! Trains the engine's network on its own games. Each generation plays with the weights so far, and
//! then fits them to the later part of all the games. The first knows only what the pieces are worth.

mod fit;
mod record;
mod self_play;

pub use record::Record;

use super::network::{self, Network};
use crate::game::Random;
use crate::games::engine::Plan;
use std::sync::Arc;

/// A run, which its seed and plans decide whatever the number of cores.
pub struct Training {
    weights: Vec<f32>,
    random: Random,
    pub games: Vec<Record>,
}

/// Mean squared errors in the chance to win.
pub struct Report {
    pub positions: usize,
    pub fitted_loss: f32,
    /// On games that are kept out of every fit.
    pub unseen_loss: f32,
}

/// One game in this many is kept out, to tell learning from memorising.
const UNSEEN_EVERY: usize = 40;

impl Training {
    /// Starts from a file of weights, or from nothing. None if the file has the wrong length.
    pub fn new(file: Option<&[u8]>, seed: u32) -> Option<Self> {
        let mut random = Random::new(seed);
        let weights = match file {
            Some(file) => fit::fractional(&network::decode(file)?),
            None => fit::first_weights(&mut random),
        };
        Some(Self { weights, random, games: Vec::new() })
    }

    pub fn run_generation(&mut self, plan: Plan) -> Report {
        let network = Arc::new(Network::new(&fit::whole(&self.weights)));
        self.games.extend(self_play::play(&network, plan, self.random.next_u32()));
        let (mut fitted, mut unseen) = (Vec::new(), Vec::new());
        for (number, game) in self.games.iter().enumerate().skip(self.games.len() / 4) {
            game.add_samples(if number % UNSEEN_EVERY == 0 { &mut unseen } else { &mut fitted });
        }
        fit::fit(&mut self.weights, &mut fitted, plan.epochs, &mut self.random);
        Report {
            positions: fitted.len(),
            fitted_loss: fit::loss(&self.weights, &fitted[..fitted.len().min(100_000)]),
            unseen_loss: fit::loss(&self.weights, &unseen),
        }
    }

    pub fn file(&self) -> Vec<u8> {
        fit::whole(&self.weights).into_iter().flat_map(i16::to_le_bytes).collect()
    }
}
