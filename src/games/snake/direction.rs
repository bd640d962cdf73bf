//! The four ways that a snake can move.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "snake.ts"))]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name().eq_ignore_ascii_case(name))
    }

    pub fn reverse(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }

    /// The neighbouring cell this way, which may be off the board.
    pub fn step(self, [x, y]: [i32; 2]) -> [i32; 2] {
        match self {
            Self::Up => [x, y - 1],
            Self::Down => [x, y + 1],
            Self::Left => [x - 1, y],
            Self::Right => [x + 1, y],
        }
    }

    /// The direction from a cell to its neighbour.
    pub fn between(from: [i32; 2], to: [i32; 2]) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.step(from) == to)
    }
}
