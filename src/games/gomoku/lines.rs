//! The stones as bits along every row, column and diagonal.

use super::rules::Rule;
use super::shape::{REACH, Shape, Window};
use crate::game::Side;

/// Across, down, and the two diagonals.
pub const DIRECTIONS: [[i32; 2]; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];

/// One stone of each side on the same point stands for a wall.
const WALL: u64 = 1 << 32 | 1;

/// A line is one word: black's stones in the low half and white's in the high half. The largest
/// board fills a half exactly, with [`REACH`] walls at each end.
#[derive(Clone, Debug, PartialEq)]
pub struct Lines {
    pub size: usize,
    pub rule: Rule,
    words: Box<[u64; 256]>,
    /// 2¹⁶ over the size, which turns a division into a multiplication.
    reciprocal: usize,
}

impl Lines {
    pub fn new(size: usize, rule: Rule) -> Self {
        let (words, reciprocal) = (Box::new([u64::MAX; 256]), (1 << 16) / size + 1);
        let mut lines = Self { size, rule, words, reciprocal };
        for point in 0..size * size {
            lines.flip(point, WALL);
        }
        lines
    }

    /// Places or lifts a stone.
    #[inline(always)]
    pub fn toggle(&mut self, point: usize, side: Side) {
        self.flip(point, 1 << (32 * side));
    }

    /// How much a point's number grows with each step in a direction.
    #[inline(always)]
    pub fn stride(&self, direction: usize) -> i32 {
        let [dx, dy] = DIRECTIONS[direction];
        dy * self.size as i32 + dx
    }

    /// The point `distance` steps along a line, which must be on the board.
    pub fn along(&self, point: usize, direction: usize, distance: i32) -> usize {
        (point as i32 + distance * self.stride(direction)) as usize
    }

    /// The line through a point, as it would be with a stone of `side` there.
    pub fn window(&self, point: usize, direction: usize, side: Side) -> Window {
        let (word, place) = self.through(point)[direction];
        Window::new(word >> place, side, self.rule)
    }

    /// For each direction, the word of the point's line and how far along it the point lies.
    #[inline(always)]
    pub fn through(&self, point: usize) -> [(u64, usize); 4] {
        let [a, b, c, d] = self.places(point);
        let word = |line: usize| self.words[line % 256];
        [(word(a.0), a.1), (word(b.0), b.1), (word(c.0), c.1), (word(d.0), d.1)]
    }

    /// A point's column and row.
    #[inline(always)]
    pub fn cell(&self, point: usize) -> (usize, usize) {
        let y = (point * self.reciprocal) >> 16;
        (point - y * self.size, y)
    }

    pub fn makes_five(&self, point: usize, side: Side) -> bool {
        self.through(point).into_iter().any(|(word, place)| {
            // Few moves have five in a row at all, and only those need a closer look.
            let own = (word >> (32 * side)) as u32 & !(word >> (32 - 32 * side)) as u32;
            let own = own | 1 << (place + REACH as usize);
            let pairs = own & own >> 1;
            pairs & pairs >> 2 & own >> 4 != 0
                && Window::new(word >> place, side, self.rule).shape() == Shape::Five
        })
    }

    /// For each direction, the point's line and how far along it the point lies.
    #[inline(always)]
    fn places(&self, point: usize) -> [(usize, usize); 4] {
        let (x, y) = self.cell(point);
        [(y, x), (64 + x, y), (160 + x - y, x), (192 + x + y, x)]
    }

    #[inline(always)]
    fn flip(&mut self, point: usize, stone: u64) {
        for (line, place) in self.places(point) {
            self.words[line % 256] ^= stone << (place + REACH as usize);
        }
    }
}
