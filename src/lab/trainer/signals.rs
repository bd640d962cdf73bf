//! One input on its way through a learner's network, for a drawing.

use super::Trainer;
use crate::game::Result;
use crate::games::learning::Model;
use crate::lab::catalog::Entry;
use serde::Serialize;

/// A drawing of every connection would be a grey block.
const LINKS_A_LAYER: usize = 28;

/// What each unit holds, and what flows between them.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "training.ts"))]
pub struct Signals {
    /// The inputs, each hidden layer, and the Q-values.
    pub activations: Vec<Vec<f32>>,
    /// From each layer to the next, the strongest as `[from, to, activation × weight]`.
    pub links: Vec<Vec<(usize, usize, f32)>>,
}

#[doc(hidden)]
impl Trainer {
    /// The run behind a game's learned agent.
    pub fn shipped(game: &str) -> Result<Self> {
        Self::open(Entry::named(game)?.weights)
    }

    /// None for a table, and for inputs of another shape.
    pub fn signals(&self, inputs: &[f32]) -> Option<Signals> {
        let Model::Network(network) = self.learner.model() else { return None };
        let activations =
            (inputs.len() == self.inputs().len()).then(|| network.activations(inputs))?;
        let links = network.layers.iter().zip(&activations).map(|(layer, units)| {
            let mut links = Vec::new();
            for (from, unit) in units.iter().enumerate().filter(|(_, unit)| **unit != 0.0) {
                let weights = layer.weights.row(from).iter().enumerate();
                links.extend(weights.map(|(to, weight)| (from, to, unit * weight)));
            }
            links.sort_by(|a, b| b.2.abs().total_cmp(&a.2.abs()));
            links.truncate(LINKS_A_LAYER);
            links
        });
        Some(Signals { links: links.collect(), activations })
    }
}
