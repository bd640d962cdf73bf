//! The points of the board, and a move between two of them.

use crate::game::Side;
use crate::games::point::Grid;
use std::fmt;

pub const GRID: Grid = Grid { columns: 9, rows: 10 };
pub const SQUARES: usize = 90;
pub const RED: Side = 0;
pub const BLACK: Side = 1;

/// Numbered row by row from the top left, with Red at the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// Off the board, and so always empty.
    pub const NOWHERE: Self = Self(SQUARES as u8);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..SQUARES as u8).map(Self)
    }

    /// The square at `[x, y]`, from 0 at the top left.
    pub fn at(cell: [i32; 2]) -> Option<Self> {
        GRID.point(cell).map(Self::from_index)
    }

    #[inline(always)]
    pub fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// Reads a name of ICCS, from `a0` to `i9`.
    pub fn named(name: &[u8]) -> Option<Self> {
        let &[file, rank] = name else { return None };
        Self::at([i32::from(file) - i32::from(b'a'), i32::from(b'9') - i32::from(rank)])
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    pub fn x(self) -> usize {
        self.index() % 9
    }

    #[inline(always)]
    pub fn y(self) -> usize {
        self.index() / 9
    }

    pub fn cell(self) -> [i32; 2] {
        GRID.cell(self.index())
    }

    /// The square so many places on. The caller knows that it is on the board.
    #[inline(always)]
    pub fn plus(self, places: i8) -> Self {
        Self(self.0.wrapping_add_signed(places))
    }

    /// The square as `side` sees it, from behind its own pieces.
    #[inline(always)]
    pub fn seen_by(self, side: Side) -> Self {
        if side == RED { self } else { Self(89 - self.0) }
    }

    #[inline(always)]
    pub fn is_in_half_of(self, side: Side) -> bool {
        self.seen_by(side).0 >= 45
    }

    pub fn is_in_palace_of(self, side: Side) -> bool {
        (3..=5).contains(&self.x()) && self.seen_by(side).y() >= 7
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", char::from(b'a' + self.x() as u8), 9 - self.y())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(u128);

impl Squares {
    #[inline(always)]
    pub fn toggle(&mut self, square: Square) {
        self.0 ^= 1 << square.0;
    }

    #[inline(always)]
    pub fn has(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let first = (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

/// It prints in ICCS, as `h2e2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub from: Square,
    pub to: Square,
}

impl Move {
    /// As one number of 16 bits.
    #[inline(always)]
    pub fn pack(self) -> usize {
        self.from.index() << 8 | self.to.index()
    }

    #[inline(always)]
    pub fn unpack(packed: usize) -> Self {
        Self { from: Square((packed >> 8) as u8), to: Square(packed as u8) }
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.from, self.to)
    }
}
