//! The seven kinds of piece.

use super::square::{RED, Square};
use crate::game::Side;
use serde::Serialize;
use std::num::NonZeroU8;

/// From the least valuable to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "xiangqi.ts", rename = "XiangqiKind"))]
pub enum Kind {
    Pawn,
    Advisor,
    Elephant,
    Horse,
    Cannon,
    Chariot,
    General,
}

use Kind::{Advisor, Cannon, Chariot, Elephant, General, Horse, Pawn};

impl Kind {
    pub const ALL: [Self; 7] = [Pawn, Advisor, Elephant, Horse, Cannon, Chariot, General];

    pub fn name(self) -> &'static str {
        ["pawn", "advisor", "elephant", "horse", "cannon", "chariot", "general"][self as usize]
    }

    /// How many each side starts with.
    pub fn count(self) -> usize {
        match self {
            Pawn => 5,
            General => 1,
            _ => 2,
        }
    }

    /// Its usual worth, in hundredths of a pawn.
    #[inline(always)]
    pub fn value(self) -> i32 {
        [100, 200, 200, 400, 450, 900, 10_000][self as usize]
    }

    /// Whether it can cross the river, and so give check.
    #[inline(always)]
    pub fn is_attacker(self) -> bool {
        !matches!(self, Advisor | Elephant | General)
    }

    /// Reads a letter of FEN or WXF, in either case.
    pub fn of_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'H' => Some(Horse),
            'E' => Some(Elephant),
            letter => LETTERS.iter().position(|&each| each == letter).map(|place| Self::ALL[place]),
        }
    }
}

const LETTERS: [char; 7] = ['P', 'A', 'B', 'N', 'C', 'R', 'K'];

/// A kind and a side in one byte, with room left for `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece(NonZeroU8);

pub const PIECES: usize = 14;

impl Piece {
    #[inline(always)]
    pub fn new(side: Side, kind: Kind) -> Self {
        Self(NonZeroU8::MIN.saturating_add(2 * kind as u8 + side as u8))
    }

    /// In the order of [`Piece::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        Kind::ALL.into_iter().flat_map(|kind| [0, 1].map(|side| Self::new(side, kind)))
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }

    #[inline(always)]
    pub fn side(self) -> Side {
        self.index() % 2
    }

    #[inline(always)]
    pub fn kind(self) -> Kind {
        Kind::ALL[self.index() / 2]
    }

    /// Its weight in an attack: a chariot counts two, and a horse or a cannon one.
    #[inline(always)]
    pub fn strength(self) -> u8 {
        [0, 0, 0, 1, 1, 2, 0][self.kind() as usize]
    }

    /// As in FEN, where Red is in upper case.
    pub fn letter(self) -> char {
        let letter = LETTERS[self.kind() as usize];
        if self.side() == RED { letter } else { letter.to_ascii_lowercase() }
    }

    /// Whether any game could bring it to this square.
    pub fn can_stand_on(self, square: Square) -> bool {
        let [x, y] = square.seen_by(self.side()).cell();
        match self.kind() {
            Pawn => y <= 4 || (y <= 6 && x % 2 == 0),
            Advisor => square.is_in_palace_of(self.side()) && (x + y) % 2 == 0,
            Elephant => y >= 5 && x % 2 == 0 && (x + y) % 4 == 3,
            General => square.is_in_palace_of(self.side()),
            Horse | Cannon | Chariot => true,
        }
    }
}
