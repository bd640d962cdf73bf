//! The moves that renju forbids to black.

use super::lines::Lines;
use super::shape::Shape;
use crate::game::{Error, Side};

pub const BLACK: Side = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl Foul {
    pub fn error(self, point: String) -> Error {
        let error = match self {
            Self::Overline => Error::new(
                "forbidden-overline",
                "{move} is forbidden: under renju, black may not make an overline (six or more in a row).",
            ),
            Self::DoubleFour => Error::new(
                "forbidden-double-four",
                "{move} is forbidden: under renju, black may not make a double four.",
            ),
            Self::DoubleThree => Error::new(
                "forbidden-double-three",
                "{move} is forbidden: under renju, black may not make a double three.",
            ),
        };
        error.with("move", point)
    }
}

/// Why black may not take a free point. `lines` is left as it was.
pub fn foul(lines: &mut Lines, point: usize) -> Option<Foul> {
    let windows = [0, 1, 2, 3].map(|direction| lines.window(point, direction, BLACK));
    let shapes = windows.map(|window| window.shape());
    let count = |test: fn(Shape) -> bool| shapes.into_iter().filter(|&shape| test(shape)).count();
    if shapes.contains(&Shape::Five) {
        return None;
    }
    if windows.iter().any(|window| window.is_overline()) {
        return Some(Foul::Overline);
    }
    if shapes.contains(&Shape::Foul) || count(|shape| shape >= Shape::Four) > 1 {
        return Some(Foul::DoubleFour);
    }
    if count(Shape::is_open_three) < 2 {
        return None;
    }
    lines.toggle(point, BLACK);
    let threes = (0..4)
        .filter(|&direction| shapes[direction].is_open_three() && can_open(lines, point, direction))
        .count();
    lines.toggle(point, BLACK);
    (threes > 1).then_some(Foul::DoubleThree)
}

/// Whether the three through black's stone is a real one: a further stone makes it an open four,
/// and that stone neither makes five nor is forbidden.
pub fn can_open(lines: &mut Lines, stone: usize, direction: usize) -> bool {
    lines.window(stone, direction, BLACK).openings().any(|distance| {
        let next = lines.along(stone, direction, distance);
        !lines.makes_five(next, BLACK) && foul(lines, next).is_none()
    })
}
