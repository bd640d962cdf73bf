//! What a player sees at a glance: loose pieces, pins and threats of mate.

use super::board::Board;
use super::evaluation::worth;
use super::piece::Kind;
use super::square::{Move, Square};
use crate::game::Side;

/// A horse and a cannon differ by less, and so are an even trade.
pub const LEAST_GAIN: i32 = 100;

/// The worth of the piece on a square.
pub fn worth_at(board: &Board, square: Square) -> i32 {
    board.at(square).map_or(0, |piece| worth(piece, square))
}

/// Whether the piece that makes this move can be captured at once.
pub fn can_be_taken(board: &Board, choice: Move) -> bool {
    let enemy = 1 - board.mover(choice).side();
    board.after(choice).captures(enemy).iter().any(|reply| reply.to == choice.to)
}

/// What a capture gains, if it is answered by a recapture where there is one.
pub fn gain(board: &Board, capture: Move) -> i32 {
    let price = if can_be_taken(board, capture) { worth_at(board, capture.from) } else { 0 };
    worth_at(board, capture.to) - price
}

/// The captures by which a side would win material, were it to move. A pawn at home is not counted.
pub fn threats(board: &Board, side: Side) -> Vec<Move> {
    let mut captures = board.captures(side);
    captures.retain(|&each| {
        worth_at(board, each.to) > Kind::Pawn.value() && gain(board, each) >= LEAST_GAIN
    });
    captures
}

/// Whether a side could leave the other without a move, were it to move.
pub fn has_mate(board: &Board, side: Side) -> bool {
    let board = board.with_turn(side);
    board.legal_moves().into_iter().any(|choice| !board.after(choice).can_move())
}

/// An enemy piece that shields its general or a chariot from the piece on `from`, and the one behind
/// it. A piece that could not step aside anyway, such as a pawn before the river, is not pinned.
pub fn pin(board: &Board, from: Square) -> Option<[Square; 2]> {
    let side = board.at(from)?.side();
    let attacks = |board: &Board, to| board.with_turn(side).has_move(Move { from, to });
    let enemies = || board.pieces_of(1 - side);
    let pins =
        enemies().filter(|(_, shield)| shield.kind() != Kind::General).flat_map(|(shield, _)| {
            let mut opened = *board;
            opened.take(shield);
            let can_uncover = move |behind| {
                let moves = Square::all().map(|to| Move { from: shield, to });
                let mut own = moves.filter(|&each| board.with_turn(1 - side).has_move(each));
                own.any(|each| each.to != from && attacks(&board.after(each), behind))
            };
            let is_exposed = move |to, kind| match kind {
                _ if to == shield || attacks(board, to) || !attacks(&opened, to) => false,
                _ if !can_uncover(to) => false,
                Kind::General => true,
                Kind::Chariot => {
                    worth_at(board, to) > worth_at(board, shield)
                        && threats(&opened, side).contains(&Move { from, to })
                }
                _ => false,
            };
            enemies()
                .filter(move |&(to, piece)| is_exposed(to, piece.kind()))
                .map(move |(to, _)| [shield, to])
        });
    pins.max_by_key(|&[shield, _]| worth_at(board, shield))
}
