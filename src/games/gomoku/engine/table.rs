//! The transposition table: what earlier searches found out about a position.

use super::board::Spot;
use super::score::{self, Score};
use crate::game::Bound;

#[derive(Clone, Copy)]
pub struct Finding {
    pub best: Spot,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
}

impl Finding {
    /// Whether this answers a search of `depth` in the window from `alpha` to `beta`.
    pub fn settles(&self, depth: i32, alpha: Score, beta: Score) -> bool {
        let is_deep_enough = self.depth >= depth;
        let is_at_least =
            self.bound != Bound::Upper && (is_deep_enough || score::is_win(self.score));
        let is_at_most =
            self.bound != Bound::Lower && (is_deep_enough || score::is_loss(self.score));
        (is_at_least && self.score >= beta) || (is_at_most && self.score <= alpha)
    }
}

#[derive(Clone, Copy)]
struct Slot {
    key: u64,
    best: u16,
    score: i16,
    bound: Bound,
    depth: i16,
}

/// A new finding always replaces the one in its slot.
pub struct Table(Vec<Option<Slot>>);

impl Table {
    /// A table of 2^`bits` slots, at 16 bytes each.
    pub fn new(bits: u32) -> Self {
        Self(vec![None; 1 << bits])
    }

    /// Looks up a position that lies `ply` moves from the root.
    pub fn get(&self, key: u64, ply: usize) -> Option<Finding> {
        let slot = self.0[self.index(key)].filter(|slot| slot.key == key)?;
        let score = score::seen_from(slot.score.into(), -(ply as i32));
        Some(Finding { best: slot.best.into(), score, bound: slot.bound, depth: slot.depth.into() })
    }

    pub fn put(&mut self, key: u64, ply: usize, Finding { best, score, bound, depth }: Finding) {
        let score = score::seen_from(score, ply as i32) as i16;
        let index = self.index(key);
        self.0[index] = Some(Slot { key, best: best as u16, score, bound, depth: depth as i16 });
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
