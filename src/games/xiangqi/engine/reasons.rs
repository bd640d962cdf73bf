//! Names what a move does, as a player would see it.

use crate::game::{Candidate, Mark, Reason};
use crate::games::xiangqi::Xiangqi;
use crate::games::xiangqi::square::Move;

/// The sentence and the marks for the move that the search found best.
pub fn explain(game: &Xiangqi, best: &Candidate<Move>) -> (Reason, Vec<Mark>) {
    let piece = game.board.mover(best.choice).kind().name();
    (Reason::new("xiangqi.quiet").with("piece", piece), Vec::new())
}
