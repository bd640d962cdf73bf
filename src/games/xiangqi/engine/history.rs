//! Which moves have caused cutoffs lately, so that they are tried early.

use super::path::Path;
use crate::games::xiangqi::board::Board;
use crate::games::xiangqi::piece::{Kind, PIECES, Piece};
use crate::games::xiangqi::square::{Move, SQUARES};

/// A count stays within this of zero, and moves ever less as it nears it.
const LIMIT: i32 = 16_384;
/// A piece and the square that it goes to.
const ARRIVALS: usize = PIECES * SQUARES;

pub struct History {
    /// By side, and the move's two squares.
    quiet: Vec<i16>,
    /// By an earlier move's arrival and this one's. The last row stands for no earlier move.
    continuations: Vec<i16>,
    /// By arrival, and the kind captured.
    captures: Vec<i16>,
}

/// The rows of [`History::continuations`] for the last two moves.
#[derive(Clone, Copy)]
pub struct Context([usize; 2]);

impl Context {
    #[inline(always)]
    pub fn of(path: &Path) -> Self {
        let row = |plies_ago| {
            ARRIVALS
                * path.arrival(plies_ago).map_or(ARRIVALS, |(choice, piece)| arrival(piece, choice))
        };
        Self([row(0), row(1)])
    }
}

impl Default for History {
    fn default() -> Self {
        Self {
            quiet: vec![0; 2 * SQUARES * SQUARES],
            continuations: vec![0; (ARRIVALS + 1) * ARRIVALS],
            captures: vec![0; ARRIVALS * Kind::ALL.len()],
        }
    }
}

impl History {
    #[inline(always)]
    pub fn of_quiet(&self, Context([last, before]): Context, piece: Piece, choice: Move) -> i32 {
        let arrival = arrival(piece, choice);
        i32::from(self.quiet[route(piece, choice)])
            + i32::from(self.continuations[last + arrival])
            + i32::from(self.continuations[before + arrival])
    }

    #[inline(always)]
    pub fn of_capture(&self, piece: Piece, choice: Move, captured: Piece) -> i32 {
        self.captures[capture(piece, choice, captured)].into()
    }

    /// Counts for a move, or against it if `bonus` is negative.
    pub fn reward(&mut self, context: Context, board: &Board, choice: Move, bonus: i32) {
        let piece = board.mover(choice);
        if let Some(captured) = board.at(choice.to) {
            return adjust(&mut self.captures[capture(piece, choice, captured)], bonus);
        }
        adjust(&mut self.quiet[route(piece, choice)], bonus);
        for row in context.0 {
            adjust(&mut self.continuations[row + arrival(piece, choice)], bonus);
        }
    }
}

#[inline(always)]
fn adjust(count: &mut i16, bonus: i32) {
    *count += (bonus - i32::from(*count) * bonus.abs() / LIMIT) as i16;
}

#[inline(always)]
fn arrival(piece: Piece, choice: Move) -> usize {
    piece.index() * SQUARES + choice.to.index()
}

#[inline(always)]
fn route(piece: Piece, choice: Move) -> usize {
    (piece.side() * SQUARES + choice.from.index()) * SQUARES + choice.to.index()
}

#[inline(always)]
fn capture(piece: Piece, choice: Move, captured: Piece) -> usize {
    arrival(piece, choice) * Kind::ALL.len() + captured.index() / 2
}
