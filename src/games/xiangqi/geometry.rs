//! How each piece moves, as tables by square.

use super::piece::{Kind, Piece};
use super::square::{RED, SQUARES, Square, Squares};
use std::sync::LazyLock;

pub static GEOMETRY: LazyLock<Geometry> = LazyLock::new(Geometry::new);

pub struct Geometry {
    /// By piece and square. Chariots and cannons have no steps.
    steps_from: Vec<Steps>,
    steps_onto: Vec<Steps>,
    /// By a place on a line, and the line's occupied places as bits.
    blockers: Vec<Blockers>,
}

/// The far end of a step, and the point that must be empty: a horse's leg or an elephant's eye.
#[derive(Clone, Copy, Default)]
pub struct Step {
    pub end: Square,
    pub via: Square,
}

#[derive(Clone, Copy, Default)]
pub struct Steps {
    pub ends: Squares,
    list: [Step; 8],
    count: u8,
}

impl Steps {
    #[inline(always)]
    pub fn list(&self) -> &[Step] {
        &self.list[..self.count.into()]
    }

    fn push(&mut self, step: Step) {
        self.ends.toggle(step.end);
        self.list[usize::from(self.count)] = step;
        self.count += 1;
    }
}

/// Backwards and then forwards along a line, how far off the first two pieces are; 0 for none.
pub type Blockers = [[i8; 2]; 2];

const LONGEST_LINE: usize = 10;

impl Geometry {
    fn new() -> Self {
        let mut steps_from = vec![Steps::default(); Piece::all().count() * SQUARES];
        let mut steps_onto = steps_from.clone();
        for piece in Piece::all() {
            for from in Square::all().filter(|&from| piece.can_stand_on(from)) {
                for to in Square::all().filter(|&to| piece.can_stand_on(to)) {
                    let Some(via) = step_between(piece, from, to) else { continue };
                    steps_from[place(piece, from)].push(Step { end: to, via });
                    steps_onto[place(piece, to)].push(Step { end: from, via });
                }
            }
        }
        let line = |place| (0..1 << LONGEST_LINE).map(move |occupied| blockers(place, occupied));
        Self { steps_from, steps_onto, blockers: (0..LONGEST_LINE as i8).flat_map(line).collect() }
    }

    #[inline(always)]
    pub fn steps_from(&self, piece: Piece, square: Square) -> &Steps {
        &self.steps_from[place(piece, square)]
    }

    #[inline(always)]
    pub fn steps_onto(&self, piece: Piece, square: Square) -> &Steps {
        &self.steps_onto[place(piece, square)]
    }

    #[inline(always)]
    pub fn blockers(&self, place: usize, occupied: u16) -> Blockers {
        self.blockers[place << LONGEST_LINE | usize::from(occupied)]
    }
}

#[inline(always)]
fn place(piece: Piece, square: Square) -> usize {
    piece.index() * SQUARES + square.index()
}

/// If this is the shape of the piece's step, the point that can block it. River and palace aside.
pub fn step_between(piece: Piece, from: Square, to: Square) -> Option<Square> {
    let ([x, y], [to_x, to_y]) = (from.cell(), to.cell());
    let (dx, dy) = (to_x - x, to_y - y);
    let forward = if piece.side() == RED { -1 } else { 1 };
    match (piece.kind(), dx.abs(), dy.abs()) {
        (Kind::Horse, 1, 2) | (Kind::Horse, 2, 1) | (Kind::Elephant, 2, 2) => {
            Square::at([x + dx / 2, y + dy / 2])
        }
        (Kind::Advisor, 1, 1) | (Kind::General, 0, 1) | (Kind::General, 1, 0) => {
            Some(Square::NOWHERE)
        }
        (Kind::Pawn, 0, 1) if dy == forward => Some(Square::NOWHERE),
        (Kind::Pawn, 1, 0) if !from.is_in_half_of(piece.side()) => Some(Square::NOWHERE),
        _ => None,
    }
}

fn blockers(place: i8, occupied: u16) -> Blockers {
    [-1, 1].map(|direction| {
        let places = (1..).map(|distance| (distance, place + direction * distance));
        let mut pieces = places
            .take_while(|(_, other)| (0..LONGEST_LINE as i8).contains(other))
            .filter(|(_, other)| occupied >> other & 1 == 1);
        [(); 2].map(|()| pieces.next().map_or(0, |(distance, _)| distance))
    })
}
