//! A game of self-play, and the positions that it teaches.

use super::fit::{Sample, chance};
use crate::games::engine::score::Score;
use crate::games::xiangqi::fen;
use crate::games::xiangqi::square::Move;
use serde::{Deserialize, Serialize};

/// λ of TD(λ): how much of a position's target comes from the next one's, and not from its own search.
const LAMBDA: f32 = 0.85;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub(super) start: String,
    /// Each move, packed, with its score for the side that played it.
    pub(super) moves: Vec<(u16, i16)>,
    /// 1, ½ or 0, for the side that moved last.
    pub(super) result: f32,
}

impl Record {
    /// Adds the quiet positions, which are the only ones that a search should trust the network in.
    pub(super) fn add_samples(&self, samples: &mut Vec<Sample>) {
        let Ok(start) = fen::read(&self.start) else { return };
        let (mut targets, mut later) = (Vec::new(), self.result);
        for &(_, score) in self.moves.iter().rev() {
            let target = (1.0 - LAMBDA) * chance(Score::from(score)) + LAMBDA * later;
            targets.push(target);
            later = 1.0 - target;
        }
        let mut board = start.board;
        for (&(packed, _), &target) in self.moves.iter().zip(targets.iter().rev()) {
            let choice = Move::unpack(packed.into());
            if board.at(choice.to).is_none() && !board.is_in_check(board.turn) {
                samples.push(Sample::new(&board, target));
            }
            board.play(choice);
        }
    }
}
