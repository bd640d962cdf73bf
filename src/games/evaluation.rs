//! What a game tells the plain search of [`crate::ai::minimax`].

use crate::ai::minimax::Score;
use crate::game::{Game, Outcome};

/// A way to judge a game that is simple enough for a reader to check by hand.
pub struct Evaluation<G: Game> {
    /// An unfinished position's worth to side 0. It must stay short of any win.
    pub estimate: fn(&G) -> Score,
    /// What a win is worth that lies this many moves ahead. A draw is worth 0.
    pub win: fn(usize) -> Score,
    /// The legal moves that are worth trying, in the rules' order. At least one, until the game ends.
    pub moves: fn(&G) -> Vec<G::Move>,
    /// How good a move looks to the side that makes it, for move ordering.
    pub promise: fn(&G, G::Move) -> Score,
    /// How many moves ahead to look, unless the caller says.
    pub usual_depth: u32,
    /// The most that a caller may ask for. A tree that is too large is refused all the same.
    pub deepest: u32,
    /// Scores count in parts of this size: 100 means hundredths.
    pub unit: Score,
}

impl<G: Game> Evaluation<G> {
    /// The worth to side 0 of a position that lies `ply` moves ahead.
    pub fn score(&self, game: &G, ply: usize) -> Score {
        match game.outcome() {
            None => (self.estimate)(game),
            Some(Outcome::Draw) => 0,
            Some(Outcome::Win(0)) => (self.win)(ply),
            Some(Outcome::Win(_) | Outcome::Loss) => -(self.win)(ply),
        }
    }
}
