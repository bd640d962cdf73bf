//! The stepper's switches.

use crate::ai::minimax::{Pruning, Score};
use crate::game::Result;
use crate::games::options::Options;
use serde::Serialize;
use serde_json::Value;

/// The options of a traced search.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "trace.ts"))]
pub struct Settings {
    /// Who moves at the root.
    pub root: Player,
    /// Alpha-beta, rather than plain minimax.
    pub pruning: bool,
    /// Cut when α ≥ β, rather than only when α > β.
    pub prune_on_equal: bool,
    /// Which moves are tried first.
    pub order: Order,
    /// Moves to look ahead, counting both sides'.
    pub depth: u32,
    /// The reader is to work the values out. The search is the same.
    pub hide_values: bool,
    /// The reader fills in a tree of numbers, and has it checked. The search is the same.
    pub practice: bool,
}

/// A side, by what it wants of the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "trace.ts"))]
pub enum Player {
    Max,
    Min,
}

/// The order in which a position's moves are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "trace.ts"))]
pub enum Order {
    Given,
    Best,
    Worst,
}

impl Settings {
    pub(super) fn read(options: Value, usual_depth: u32, deepest: u32) -> Result<Self> {
        let mut options = Options::new(options)?;
        let settings = Self {
            root: match options.choice("root", &["max", "min"])? {
                Some("min") => Player::Min,
                _ => Player::Max,
            },
            pruning: options.flag("pruning")?.unwrap_or(true),
            prune_on_equal: options.flag("pruneOnEqual")?.unwrap_or(true),
            order: match options.choice("order", &["given", "best", "worst"])? {
                Some("best") => Order::Best,
                Some("worst") => Order::Worst,
                _ => Order::Given,
            },
            depth: options.integer("depth", 1..=deepest)?.unwrap_or(usual_depth),
            hide_values: options.flag("hideValues")?.unwrap_or(false),
            practice: options.flag("practice")?.unwrap_or(false),
        };
        options.finish()?;
        Ok(settings)
    }

    pub(super) fn pruning(&self) -> Pruning {
        if self.pruning {
            Pruning::AlphaBeta { on_equal: self.prune_on_equal, carry_window: true }
        } else {
            Pruning::None
        }
    }
}

impl Player {
    /// Turns a score for MAX into one for this player, and back.
    pub(super) fn sign(self) -> Score {
        if self == Self::Max { 1 } else { -1 }
    }
}

impl Order {
    /// Arranges moves by their `worth` to the mover. Equal ones keep their order.
    pub(super) fn arrange<M: Copy>(self, moves: &mut [M], worth: impl Fn(M) -> Score) {
        let sign = match self {
            Self::Given => return,
            Self::Best => -1,
            Self::Worst => 1,
        };
        moves.sort_by_cached_key(|&choice| sign * worth(choice));
    }
}
