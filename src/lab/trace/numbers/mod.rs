//! A tree of numbers, as in a homework exercise, and the game of walking down it.

mod expectimax;
mod parse;
mod tokens;

use super::recorder::Recorder;
use super::settings::{Order, Player, Settings};
use super::{Keep, Label, Summary, Trace, Traceable, search};
use crate::ai::minimax::Score;
use crate::game::{Game, Outcome, Result, Side};
use expectimax::{expectimax, rounded};
use serde_json::Value;

/// The most moves from the root to a leaf.
const DEEPEST: u32 = 12;
/// Scores are whole, so they count hundredths.
const UNIT: Score = 100;

pub(super) fn trace_numbers(text: &str, options: Value, keep: Keep) -> Result<Trace> {
    let tree = parse::parse(text)?;
    // Only the leaves have scores, so the search cannot stop short of them.
    let mut settings = Settings { depth: DEEPEST, ..Settings::read(options, DEEPEST, DEEPEST)? };
    settings.root = tree.mover.and_then(Mover::player).unwrap_or(settings.root);
    let root = NumberGame { at: &tree, turn: 0, sign: settings.root.sign(), order: settings.order };
    let (visited, recording) = if tree.has_chance() {
        settings = Settings { pruning: false, order: Order::Given, ..settings };
        let mut recorder = Recorder::new(settings.root, 0);
        let worth = expectimax(&root, &mut recorder)?;
        let recording = recorder.finish_with(root.sign * rounded(worth));
        (recording.nodes.len() as u64, recording)
    } else {
        search(&root, &settings, keep)
    };
    let label =
        |vertex: &Vertex| Label { name: vertex.name.clone(), probability: vertex.probability };
    let labels = recording.moves.into_iter().map(label).collect();
    let summary =
        Summary { settings, visited, deepest: DEEPEST, unit: UNIT, moves: Vec::new(), labels };
    Ok(Trace { nodes: recording.nodes, summary })
}

/// Who decides at a node.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mover {
    Max,
    Min,
    Chance,
}

#[derive(Debug, Default)]
struct Vertex {
    children: Vec<Vertex>,
    /// A leaf's number.
    score: Score,
    name: String,
    /// Where the text says so. Otherwise the players take turns.
    mover: Option<Mover>,
    /// That of reaching it from a chance node.
    probability: Option<f64>,
    /// Whether it is written as a pair that could be a probability and a node, such as `(0.5, 3)`.
    is_weighted: bool,
}

impl Mover {
    fn player(self) -> Option<Player> {
        match self {
            Self::Max => Some(Player::Max),
            Self::Min => Some(Player::Min),
            Self::Chance => None,
        }
    }
}

impl Vertex {
    fn is_leaf(&self) -> bool {
        self.children.is_empty()
    }

    fn has_chance(&self) -> bool {
        self.mover == Some(Mover::Chance) || self.children.iter().any(Self::has_chance)
    }
}

/// Two nodes that read alike are still two.
impl PartialEq for Vertex {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// A place in a tree. A move is a child.
#[derive(Clone, Copy)]
struct NumberGame<'a> {
    at: &'a Vertex,
    /// Side 0 moves at the root.
    turn: Side,
    /// Turns a leaf's number into its worth to side 0.
    sign: Score,
    order: Order,
}

impl NumberGame<'_> {
    /// The true worth to a side, which orders moves perfectly.
    fn worth_to(&self, side: Side) -> Score {
        let best = self.at.children.iter().map(|child| self.after(child).worth_to(self.turn)).max();
        let (worth, owner) = best.map_or((self.score(0), 0), |best| (best, self.turn));
        if side == owner { worth } else { -worth }
    }
}

impl<'a> Game for NumberGame<'a> {
    type Move = &'a Vertex;

    fn turn(&self) -> Side {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.at.is_leaf().then_some(Outcome::Draw)
    }

    fn legal_moves(&self) -> Vec<&'a Vertex> {
        let mut moves: Vec<_> = self.at.children.iter().collect();
        self.order.arrange(&mut moves, |child| self.after(child).worth_to(self.turn));
        moves
    }

    /// Chance takes no one's turn.
    fn play(&mut self, child: &'a Vertex) {
        let next = if self.is_chance() { self.turn } else { 1 - self.turn };
        let stated = child.mover.and_then(Mover::player);
        (self.at, self.turn) =
            (child, stated.map_or(next, |it| Side::from(it.sign() != self.sign)));
    }
}

impl<'a> Traceable for NumberGame<'a> {
    const IS_WRITTEN_OUT: bool = true;

    fn score(&self, _ply: usize) -> Score {
        self.sign * self.at.score
    }

    fn last_move(&self) -> Option<&'a Vertex> {
        Some(self.at)
    }

    fn is_chance(&self) -> bool {
        self.at.mover == Some(Mover::Chance)
    }
}
