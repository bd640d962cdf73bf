//! The transposition table: what earlier searches found out about a position.

use super::score::{self, Score};
use crate::game::{Bound, Limits};

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Option<usize>,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    /// The network's score.
    pub evaluation: Score,
    /// The depth that the first move here uses up, in a search where that varies.
    pub depth_cost: i32,
}

impl Entry {
    /// Whether this answers a search of `depth` in the window from `alpha` to `beta`.
    #[inline(always)]
    pub fn allows_cutoff(&self, depth: i32, alpha: Score, beta: Score) -> bool {
        let is_deep_enough = self.depth >= depth;
        let is_at_least =
            self.bound != Bound::Upper && (is_deep_enough || score::is_win(self.score));
        let is_at_most =
            self.bound != Bound::Lower && (is_deep_enough || score::is_loss(self.score));
        (is_at_least && self.score >= beta) || (is_at_most && self.score <= alpha)
    }
}

const NODES_A_MS: f64 = 1000.0;
const NO_MOVE: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Slot {
    /// The part of the key that the slot's place does not tell.
    check: u32,
    best: u16,
    score: i16,
    evaluation: i16,
    depth: i16,
    depth_cost: u8,
    /// None while the slot is empty.
    bound: Option<Bound>,
    /// Counts the searches, so that the entries of old ones make way.
    age: u8,
}

/// A position has two slots side by side, and takes the one that is worth less.
#[derive(Default)]
pub struct Table {
    slots: Vec<Slot>,
    age: u8,
}

impl Table {
    /// Makes room for a search within `limits`, in at most 2^`most_bits` slots of 16 bytes. Clearing
    /// a large table would take longer than a short search has.
    pub fn reserve(&mut self, limits: Limits, most_bits: u32) {
        let by_time = limits.ms.map(|ms| (ms * NODES_A_MS) as u64);
        let nodes = limits.nodes.into_iter().chain(by_time).min().unwrap_or(u64::MAX);
        let slots = (nodes.clamp(256, 1 << (most_bits - 2)) as usize * 4).next_power_of_two();
        if slots > self.slots.len() {
            self.slots = vec![Slot::default(); slots];
        }
    }

    pub fn start_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// Looks up a position that lies `ply` moves from the root.
    #[inline(always)]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let (index, check) = self.address(key);
        let slot = &self.slots[index ^ usize::from(self.slots[index].check != check)];
        Some(Entry {
            bound: slot.bound.filter(|_| slot.check == check)?,
            best: (slot.best != NO_MOVE).then_some(slot.best.into()),
            score: score::seen_from(slot.score.into(), -(ply as i32)),
            depth: slot.depth.into(),
            evaluation: slot.evaluation.into(),
            depth_cost: slot.depth_cost.into(),
        })
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let (index, check) = self.address(key);
        let worth = |slot: &Slot| match slot.check == check {
            true => -2,
            false if slot.age != self.age => -1,
            false => slot.depth,
        };
        let index = index ^ usize::from(worth(&self.slots[index ^ 1]) < worth(&self.slots[index]));
        self.slots[index] = Slot {
            check,
            best: entry.best.map_or(NO_MOVE, |best| best as u16),
            score: score::seen_from(entry.score, ply as i32) as i16,
            evaluation: entry.evaluation as i16,
            depth: entry.depth as i16,
            depth_cost: entry.depth_cost as u8,
            bound: Some(entry.bound),
            age: self.age,
        };
    }

    #[inline(always)]
    fn address(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.slots.len() - 1), (key >> 32) as u32)
    }
}
