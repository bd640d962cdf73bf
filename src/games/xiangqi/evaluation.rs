//! A count of material: a model for teaching, and not the engine that plays.

use super::Xiangqi;
use super::board::Board;
use super::piece::{Kind, Piece};
use super::square::{Move, RED, Square};
use crate::ai::minimax::Score;
use crate::game::Game;
use crate::games::evaluation::Evaluation;
use std::cmp::Reverse;

const WIN: Score = 10_000;
/// How many moves are tried in a position.
const WIDTH: usize = 6;
/// Every capture may be a bad one, so some of the moves tried are always quiet.
const MOST_CAPTURES: usize = 4;
/// What these add to a move's promise.
const CAPTURE: Score = 1_000;
const CHECK: Score = 50;

pub const EVALUATION: Evaluation<Xiangqi> = Evaluation {
    estimate: |game| material(&game.board),
    win: |ply| WIN - ply as Score,
    moves: most_promising,
    promise,
    usual_depth: 2,
    deepest: 5,
    unit: 1,
};

/// In hundredths of a pawn. A pawn that has crossed the river counts double.
pub fn worth(piece: Piece, square: Square) -> Score {
    match piece.kind() {
        Kind::General => 0,
        Kind::Pawn if !square.is_in_half_of(piece.side()) => 2 * Kind::Pawn.value(),
        kind => kind.value(),
    }
}

/// Red's material less Black's.
pub fn material(board: &Board) -> Score {
    let signed = |(square, piece): (Square, Piece)| {
        if piece.side() == RED { worth(piece, square) } else { -worth(piece, square) }
    };
    board.pieces().map(signed).sum()
}

/// Mates come first, then the largest captures, and then the quiet moves that look best.
fn promise(game: &Xiangqi, choice: Move) -> Score {
    let (board, after) = (&game.board, game.board.after(choice));
    if !after.can_move() {
        return WIN;
    }
    if let Some(victim) = board.at(choice.to) {
        return CAPTURE + worth(victim, choice.to);
    }
    let distance = |square: Square| {
        let general = board.general(after.turn);
        (square.x().abs_diff(general.x()) + square.y().abs_diff(general.y())) as Score
    };
    let at_stake = |board: &Board, square: Square| {
        board
            .least_attacker(square, after.turn)
            .map_or(0, |_| worth(game.board.mover(choice), square))
    };
    // A check is worth a look even if it gives the piece away.
    let danger = if after.is_in_check(after.turn) { -CHECK } else { at_stake(&after, choice.to) };
    at_stake(board, choice.from) - danger + distance(choice.from) - distance(choice.to)
}

fn most_promising(game: &Xiangqi) -> Vec<Move> {
    let mut moves = game.legal_moves();
    let mut best = moves.clone();
    best.sort_by_cached_key(|&choice| Reverse(promise(game, choice)));
    let mut captures = 0;
    best.retain(|choice| {
        let is_capture = game.board.at(choice.to).is_some();
        captures += usize::from(is_capture);
        !is_capture || captures <= MOST_CAPTURES
    });
    best.truncate(WIDTH);
    moves.retain(|choice| best.contains(choice));
    moves
}
