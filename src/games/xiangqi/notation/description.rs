//! A move as players say it: which piece, which way, and how far.

use super::scripts;
use crate::game::{Error, Result, Side};
use crate::games::narrowed;
use crate::games::xiangqi::board::Board;
use crate::games::xiangqi::piece::{Kind, Piece};
use crate::games::xiangqi::refusal;
use crate::games::xiangqi::square::{Move, Square};

#[derive(Clone, Copy)]
pub struct Description {
    pub kind: Kind,
    /// From 1 at the mover's right.
    pub file: Option<usize>,
    pub place: Option<Place>,
    pub direction: Direction,
    /// The file reached, or the distance of a move along a file.
    pub number: usize,
}

/// Tells a piece from others of its kind on its file.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Front,
    Middle,
    Rear,
    /// From 1 at the front of its file.
    OnFile(usize),
    /// From 1 among all pawns that share a file, those on the right first.
    Overall(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forward,
    Backward,
    Sideways,
}

/// Where a piece stands among its like.
pub struct Standing {
    pub file: usize,
    /// From 1 at the front.
    pub on_file: usize,
    pub sharing_file: usize,
    /// Its place among the pieces of its kind that share a file with another, and their number.
    pub overall: usize,
    pub sharing_any: usize,
}

fn file(square: Square, side: Side) -> usize {
    9 - square.seen_by(side).x()
}

impl Standing {
    pub fn of(board: &Board, square: Square, piece: Piece) -> Self {
        let side = piece.side();
        let key = |square: Square| (file(square, side), square.seen_by(side).y());
        let alike: Vec<_> =
            board.pieces_of(side).filter(|each| each.1 == piece).map(|each| key(each.0)).collect();
        let on = |file: usize| alike.iter().filter(move |other| other.0 == file);
        let sharing = || alike.iter().filter(|other| on(other.0).count() > 1);
        let own = key(square);
        Self {
            file: own.0,
            on_file: on(own.0).filter(|&&other| other <= own).count(),
            sharing_file: on(own.0).count(),
            overall: sharing().filter(|&&other| other <= own).count(),
            sharing_any: sharing().count(),
        }
    }

    pub fn is_at(&self, place: Place) -> bool {
        self.sharing_file > 1
            && match place {
                Place::Front => self.on_file == 1,
                Place::Middle => 2 * self.on_file == self.sharing_file + 1,
                Place::Rear => self.on_file == self.sharing_file,
                Place::OnFile(number) => self.on_file == number,
                Place::Overall(number) => self.overall == number,
            }
    }
}

/// The direction and the number of a move.
pub fn course(piece: Piece, Move { from, to }: Move) -> (Direction, usize) {
    let side = piece.side();
    let direction = match to.seen_by(side).y().cmp(&from.seen_by(side).y()) {
        std::cmp::Ordering::Less => Direction::Forward,
        std::cmp::Ordering::Greater => Direction::Backward,
        std::cmp::Ordering::Equal => Direction::Sideways,
    };
    (direction, if from.x() == to.x() { from.y().abs_diff(to.y()) } else { file(to, side) })
}

impl Description {
    /// The one legal move that fits. Programs differ in how much they say, so any true description will do.
    pub fn resolve(self, board: &Board, written: &str) -> Result<Move> {
        let piece = Piece::new(board.turn, self.kind);
        let fault = |fault: Error| fault.with("move", written).with("piece", self.kind.name());
        let mut found: Result<Move> =
            Err(fault(Error::new("xiangqi-no-such-piece", "{move}: there is no such {piece}.")));
        for (from, _) in board.pieces_of(board.turn).filter(|each| each.1 == piece) {
            let standing = Standing::of(board, from, piece);
            if self.file.is_some_and(|file| file != standing.file)
                || self.place.is_some_and(|place| !standing.is_at(place))
            {
                continue;
            }
            let tried = match self.destination(from, board.turn) {
                Some(to) => refusal::check(board, Move { from, to }, written),
                None => Err(fault(Error::new(
                    "xiangqi-off-board",
                    "{move}: the {piece} would leave the board.",
                ))),
            };
            match (&found, &tried) {
                (Ok(first), Ok(second)) => {
                    let ambiguous =
                        Error::new("xiangqi-ambiguous", "{move} could be {first} or {second}.");
                    let is_wxf = narrowed(written).is_ascii();
                    let write = if is_wxf { scripts::wxf } else { scripts::chinese };
                    return Err(fault(ambiguous)
                        .with("first", write(board, *first))
                        .with("second", write(board, *second)));
                }
                (Ok(_), Err(_)) => {}
                (Err(_), _) => found = tried,
            }
        }
        found
    }

    fn destination(self, from: Square, side: Side) -> Option<Square> {
        let ([x, y], number) = (from.seen_by(side).cell(), self.number as i32);
        let (to_x, ranks) = match (self.direction, self.kind) {
            (Direction::Sideways, _) => (9 - number, 0),
            (_, Kind::Advisor) => (9 - number, 1),
            (_, Kind::Elephant) => (9 - number, 2),
            (_, Kind::Horse) => (9 - number, if (9 - number - x).abs() == 1 { 2 } else { 1 }),
            _ => (x, number),
        };
        let to_y = if self.direction == Direction::Forward { y - ranks } else { y + ranks };
        Some(Square::at([to_x, to_y])?.seen_by(side))
    }
}
