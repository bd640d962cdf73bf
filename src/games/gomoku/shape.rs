//! What a stone makes along one line. The rules and the engine both read lines through this.

use super::rules::Rule;
use crate::game::Side;

/// How far along a line a stone can matter: four points for a five, and one more for an overline.
pub const REACH: i32 = 5;
const CENTRE: u32 = 1 << REACH;
const FIVE_POINTS: u32 = 0b11111;

/// A line's worth, weakest first. An open shape can grow into four stones with both ends free, and
/// a wide one can do so in more ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No room for five.
    Dead,
    One,
    OpenOne,
    WideOne,
    Two,
    /// Two closed twos that share the stone.
    TwinTwo,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    /// One way to make five.
    Four,
    /// Two ways to make five, which one stone cannot both block.
    OpenFour,
    Five,
    /// An overline, or two fours in one line, by black under renju.
    Foul,
}

impl Shape {
    /// By number.
    pub const ALL: [Self; 16] = {
        use Shape::*;
        [
            Dead, One, OpenOne, WideOne, Two, TwinTwo, OpenTwo, WideTwo, WidestTwo, Three,
            OpenThree, WideThree, Four, OpenFour, Five, Foul,
        ]
    };

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }
}

/// The eleven points of a line round a stone, one bit each, as the stone's side sees them.
#[derive(Clone, Copy)]
pub struct Window {
    own: u32,
    /// The most stones in any five points that could still become a five through the centre.
    most: u32,
    /// The first bit of each such five.
    fullest: u32,
    has_fouls: bool,
}

impl Window {
    /// `line` has each side's bits in a half, with a wall in both. The centre is taken as `side`'s.
    pub fn new(line: u64, side: Side, rule: Rule) -> Self {
        let stones = [line as u32, (line >> 32) as u32];
        let blocked = stones[1 - side] & !CENTRE;
        let own = stones[side] & !blocked | CENTRE;
        let flanks = if rule.needs_exactly_five(side) { 0b100_0001 } else { 0 };
        let mut window = Self { own, most: 0, fullest: 0, has_fouls: rule.has_fouls(side) };
        for first in 1..=REACH {
            let count = (own >> first & FIVE_POINTS).count_ones();
            let is_live = blocked >> first & FIVE_POINTS == 0 && own >> (first - 1) & flanks == 0;
            if is_live && count >= window.most {
                window.fullest = if count == window.most { window.fullest } else { 0 } | 1 << first;
                window.most = count;
            }
        }
        window
    }

    pub fn shape(self) -> Shape {
        match (self.most, self.open().count_ones()) {
            (5, _) => Shape::Five,
            _ if self.has_fouls && self.is_overline() => Shape::Foul,
            (4, 0) if self.gaps().count_ones() == 1 => Shape::Four,
            (4, 0) if self.has_fouls => Shape::Foul,
            (4, _) => Shape::OpenFour,
            (3, 0) => Shape::Three,
            (3, 1) => Shape::OpenThree,
            (3, _) => Shape::WideThree,
            (2, 0) if self.fullest.count_ones() == 1 => Shape::Two,
            (2, 0) => Shape::TwinTwo,
            (2, 1) => Shape::OpenTwo,
            (2, 2) => Shape::WideTwo,
            (2, _) => Shape::WidestTwo,
            (1, 0) => Shape::One,
            (1, 1 | 2) => Shape::OpenOne,
            (1, _) => Shape::WideOne,
            _ => Shape::Dead,
        }
    }

    /// Four stones side by side, with a five at either end.
    pub fn is_open_four(self) -> bool {
        self.most == 4 && self.open() != 0
    }

    pub fn is_overline(self) -> bool {
        let threes = self.own & self.own >> 1 & self.own >> 2;
        threes & threes >> 3 & (2 * CENTRE - 1) != 0
    }

    /// The stones that form the shape, as distances from the centre.
    pub fn stones(self) -> impl Iterator<Item = i32> {
        let firsts = if self.open() == 0 { self.fullest } else { self.open() };
        distances((lowest(firsts) * FIVE_POINTS) & self.own)
    }

    /// The points that would turn an open three into an open four, as distances from the centre.
    pub fn openings(self) -> impl Iterator<Item = i32> {
        let open = self.open();
        distances((open << 1 | open << 2 | open << 3 | open << 4) & !self.own)
    }

    /// The first bit of each six points with free ends that hold the whole shape.
    fn open(self) -> u32 {
        self.fullest & self.fullest >> 1 & !self.own
    }

    /// The free points of the fullest fives.
    fn gaps(self) -> u32 {
        (0..5).fold(0, |points, step| points | self.fullest << step) & !self.own
    }
}

fn lowest(bits: u32) -> u32 {
    bits & bits.wrapping_neg()
}

fn distances(bits: u32) -> impl Iterator<Item = i32> {
    (-REACH..=REACH).filter(move |distance| bits >> (distance + REACH) & 1 == 1)
}
