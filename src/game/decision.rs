//! A chosen move with its reasons, as codes and numbers that a front end words and draws.

use serde::Serialize;
use serde_json::{Map, Value};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// An agent's answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "decision.ts", concrete(M = String)))]
#[non_exhaustive]
pub struct Decision<M> {
    /// The move to play.
    #[serde(rename = "move")]
    pub choice: M,
    /// Why, in one sentence's worth of data.
    pub reason: Reason,
    /// The moves that were weighed, best first.
    pub candidates: Vec<Candidate<M>>,
    /// What to draw on the board.
    pub overlay: Vec<Mark>,
    /// The work that the choice took.
    pub stats: Stats,
}

impl<M> Decision<M> {
    /// A decision with no candidates and no overlay yet.
    pub fn new(choice: M, reason: Reason, stats: Stats) -> Self {
        Self { choice, reason, candidates: Vec::new(), overlay: Vec::new(), stats }
    }

    /// The same decision with every move rewritten, usually as its name.
    pub fn map<N>(self, rename: impl Fn(M) -> N) -> Decision<N> {
        Decision {
            choice: rename(self.choice),
            reason: self.reason,
            candidates: self.candidates.into_iter().map(|each| each.map(&rename)).collect(),
            overlay: self.overlay,
            stats: self.stats,
        }
    }
}

/// A move that the agent weighed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "decision.ts", concrete(M = String)))]
#[non_exhaustive]
pub struct Candidate<M> {
    /// The move.
    #[serde(rename = "move")]
    pub choice: M,
    /// Its worth to the mover; higher is better.
    pub score: f64,
    /// Whether the score is the move's value or only a limit on it.
    pub bound: Bound,
    /// Moves by both sides, this one included, until a forced win; negative for a forced loss.
    pub win_in: Option<i32>,
    /// Parts that add up to the score, where the agent scores by parts.
    pub terms: Vec<Term>,
    /// The play that the agent expects, starting with this move.
    pub line: Vec<M>,
    /// How many simulations began with it, in a Monte Carlo search. That ranks by this, not by score.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub visits: Option<u32>,
}

impl<M: Copy> Candidate<M> {
    /// A move with an exact score.
    pub fn new(choice: M, score: f64) -> Self {
        let line = vec![choice];
        Self {
            choice,
            score,
            bound: Bound::Exact,
            win_in: None,
            terms: Vec::new(),
            line,
            visits: None,
        }
    }
}

impl<M> Candidate<M> {
    fn map<N>(self, rename: &impl Fn(M) -> N) -> Candidate<N> {
        Candidate {
            choice: rename(self.choice),
            score: self.score,
            bound: self.bound,
            win_in: self.win_in,
            terms: self.terms,
            line: self.line.into_iter().map(rename).collect(),
            visits: self.visits,
        }
    }

    /// Sorts best first. Among equal scores an exact one leads a bound, which may hide a worse
    /// move; otherwise the order is kept.
    pub(crate) fn rank(candidates: &mut Vec<Self>) {
        let keys = candidates.iter().map(|each| (each.score, each.bound != Bound::Exact));
        let order = best_first(keys.collect());
        let mut unranked: Vec<_> = candidates.drain(..).map(Some).collect();
        candidates.extend(order.into_iter().filter_map(|index| unranked[index].take()));
    }
}

/// The places of `(score, is a bound)` keys, best first. A heap sort, since that is the least code
/// to download.
pub fn best_first(keys: Vec<(f64, bool)>) -> Vec<usize> {
    let ranked = keys.into_iter().enumerate().map(|(place, (score, is_bound))| {
        // Adding zero makes -0 equal to 0. With its bits flipped so, a float sorts as an integer.
        let bits = (score + 0.0).to_bits() as i64;
        (Reverse(if bits < 0 { bits ^ i64::MAX } else { bits }), is_bound, place)
    });
    BinaryHeap::from_iter(ranked).into_sorted_vec().into_iter().map(|(.., place)| place).collect()
}

/// How a score relates to the move's true value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "decision.ts"))]
pub enum Bound {
    /// The score is the value.
    Exact,
    /// The value is the score or less: the search stopped once the move could not be best.
    Upper,
    /// The value is the score or more.
    Lower,
}

/// One named part of a score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "decision.ts"))]
pub struct Term {
    /// What is being counted.
    pub name: &'static str,
    /// What it adds to the score, weight included.
    pub value: f64,
}

/// Why a move was chosen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "decision.ts"))]
#[non_exhaustive]
pub struct Reason {
    /// Names a sentence.
    pub code: &'static str,
    /// Fills the sentence's blanks.
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    pub args: Map<String, Value>,
}

impl Reason {
    /// A reason with no arguments yet.
    pub fn new(code: &'static str) -> Self {
        Self { code, args: Map::new() }
    }

    /// Adds an argument.
    #[inline(never)]
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.args.insert(name.into(), value.into());
        self
    }
}

/// Cells that an agent wants to point out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "decision.ts"))]
#[non_exhaustive]
pub struct Mark {
    /// What the cells are, such as `blocked` or `safe`.
    pub kind: &'static str,
    /// The cells as `[x, y]`, from 0 at the top left.
    pub cells: Vec<[i32; 2]>,
    /// A figure to show with them.
    pub value: Option<f64>,
}

impl Mark {
    /// A mark without a figure.
    pub fn new(kind: &'static str, cells: Vec<[i32; 2]>) -> Self {
        Self { kind, cells, value: None }
    }

    /// Adds the figure.
    pub fn valued(self, value: f64) -> Self {
        Self { value: Some(value), ..self }
    }
}

/// The work behind a decision.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "decision.ts"))]
#[non_exhaustive]
pub struct Stats {
    /// Positions visited.
    pub nodes: u64,
    /// Moves looked ahead, counting both sides'.
    pub depth: u32,
    /// Milliseconds taken.
    pub ms: f64,
}
