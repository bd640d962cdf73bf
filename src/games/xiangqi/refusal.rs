//! Says why a move is not legal.

use super::board::Board;
use super::geometry::step_between;
use super::piece::{Kind, Piece};
use super::square::{Move, Square};
use crate::game::{Error, Result};

/// Passes a legal move. `written` is how the player gave it.
pub fn check(board: &Board, choice: Move, written: &str) -> Result<Move> {
    fault(board, choice).map_or(Ok(choice), |fault| Err(fault.with("move", written)))
}

fn fault(board: &Board, choice: Move) -> Option<Error> {
    let Some(piece) = board.at(choice.from) else {
        let fault = Error::new("xiangqi-no-piece", "{move}: there is no piece on {point}.");
        return Some(fault.with("point", choice.from.to_string()));
    };
    let fault = if piece.side() != board.turn {
        Error::new("xiangqi-wrong-side", "{move}: that {piece} belongs to the other side.")
    } else if let Some(fault) = path_fault(board, piece, choice) {
        fault
    } else if board.at(choice.to).is_some_and(|other| other.side() == piece.side()) {
        Error::new("xiangqi-own-piece", "{move}: a piece cannot capture one of its own side.")
    } else if board.is_safe(choice) {
        return None;
    } else if board.after(choice).generals_face() {
        Error::new("xiangqi-generals-face", "{move}: the generals would face on an open file.")
    } else if board.is_in_check(board.turn) {
        Error::new("xiangqi-stays-in-check", "{move}: the general would still be in check.")
    } else {
        Error::new("xiangqi-into-check", "{move}: the general would be in check.")
    };
    Some(fault.with("piece", piece.kind().name()))
}

fn path_fault(board: &Board, piece: Piece, Move { from, to }: Move) -> Option<Error> {
    let bad_step =
        || Some(Error::new("xiangqi-bad-step", "{move}: the {piece} does not move like that."));
    let blocked = |fault: Error, square: Square| {
        Some(fault.with("point", square.to_string()).with("other", board.at(square)?.kind().name()))
    };
    if let Kind::Chariot | Kind::Cannon = piece.kind() {
        if (from.x() == to.x()) == (from.y() == to.y()) {
            return bad_step();
        }
        let is_in_line = |square: &Square| {
            if from.x() == to.x() { square.x() == to.x() } else { square.y() == to.y() }
        };
        let is_between = |square: &Square| from.min(to) < *square && *square < from.max(to);
        let pieces = board.pieces().map(|(square, _)| square);
        let between: Vec<_> = pieces.filter(is_in_line).filter(is_between).collect();
        if piece.kind() == Kind::Cannon && board.at(to).is_some() {
            return (between.len() != 1).then(|| {
                Error::new(
                    "xiangqi-cannon-screen",
                    "{move}: a cannon captures by jumping exactly one piece.",
                )
            });
        }
        let nearest = between.into_iter().min_by_key(|each| each.index().abs_diff(from.index()))?;
        return blocked(
            Error::new("xiangqi-blocked", "{move}: the piece on {point} is in the way."),
            nearest,
        );
    }
    let Some(via) = step_between(piece, from, to) else { return bad_step() };
    match (piece.kind(), piece.can_stand_on(to), board.at(via)) {
        (Kind::Elephant, false, _) => {
            Some(Error::new("xiangqi-river", "{move}: an elephant cannot cross the river."))
        }
        (_, false, _) => {
            Some(Error::new("xiangqi-palace", "{move}: the {piece} cannot leave the palace."))
        }
        (Kind::Horse, _, Some(_)) => blocked(
            Error::new("xiangqi-horse-leg", "{move}: the piece on {point} blocks the horse's leg."),
            via,
        ),
        (_, _, Some(_)) => blocked(
            Error::new(
                "xiangqi-elephant-eye",
                "{move}: the piece on {point} blocks the elephant's eye.",
            ),
            via,
        ),
        (_, _, None) => None,
    }
}
