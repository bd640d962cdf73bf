//! Trains the engine's network on its own games. Each generation plays with the weights so far, and
//! then fits them to what its searches found in that generation and the ones just before.

mod fit;
mod gradient;
mod self_play;

use super::network::{self, FILE_UNIT, Network, layout};
use crate::game::Random;
use crate::games::engine::{Plan, in_parallel};
use std::collections::VecDeque;
use std::sync::Arc;

/// How many generations' games each fit learns from.
const WINDOW: usize = 4;

/// How well the weights foretold a generation's games, before they were fitted to them.
pub struct Report {
    pub positions: usize,
    /// Cross-entropy of the chance to win.
    pub value_loss: f32,
    /// Cross-entropy of the best move.
    pub move_loss: f32,
}

/// A run, which its seed and plans decide whatever the number of cores.
pub struct Training {
    weights: Vec<f32>,
    random: Random,
    generations: VecDeque<Vec<self_play::Sample>>,
}

impl Training {
    /// Starts from a file of weights, or from nothing. None if the file has the wrong length.
    pub fn new(file: Option<&[u8]>, seed: u32) -> Option<Self> {
        let mut random = Random::new(seed);
        let weights = file.map_or_else(|| fit::first_weights(&mut random), network::decode);
        (weights.len() == layout::NEAR.end).then_some(Self {
            weights,
            random,
            generations: VecDeque::new(),
        })
    }

    pub fn run_generation(&mut self, plan: Plan) -> Report {
        let network = Arc::new(Network::new(&fit::rounded(&self.weights)));
        let samples = self_play::play(&network, plan, self.random.next_u32());
        let [value_loss, move_loss] = fit::losses(&self.weights, &samples);
        let positions = samples.len();
        self.generations.push_front(samples);
        self.generations.truncate(WINDOW);
        let samples = self.generations.iter().flatten().collect();
        fit::fit(&mut self.weights, samples, plan.epochs, &mut self.random);
        Report { positions, value_loss, move_loss }
    }

    pub fn file(&self) -> Vec<u8> {
        let weights = fit::rounded(&self.weights).into_iter();
        weights.flat_map(|weight| ((weight * FILE_UNIT).round() as i16).to_le_bytes()).collect()
    }
}
