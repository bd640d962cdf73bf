//! What a stone on an empty point would make along all four lines together. One table of these
//! serves evaluation, move ordering and the forced-move rules.

use super::shape::Shape;

/// How forcing a move is, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// It shares no live line with another of its side's stones.
    #[default]
    None,
    Building,
    OpenThree,
    DoubleThree,
    Four,
    FourThree,
    /// An open four, or two fours: five cannot be stopped.
    OpenFour,
    Five,
}

pub const THREATS: usize = Threat::Five as usize + 1;

#[derive(Clone, Copy, Debug, Default)]
pub struct Prospect {
    pub threat: Threat,
    /// What having this move available adds to its side's evaluation.
    pub value: i16,
}

/// Four shapes as the digits of one decimal number.
pub type Combination = u16;
pub const DIGIT: [Combination; 4] = [1, 10, 100, 1000];
const COMBINATIONS: usize = 10_000;

/// By [`Shape`]. A four counts little more than an open three, as playing it uses it up.
const SHAPE_VALUE: [i16; 10] = [0, 0, 0, 1, 3, 4, 10, 11, 20, 20];
/// Shapes that meet on a point are worth more together: their values' product over this.
const CROSSING_DIVISOR: i16 = 4;

/// The least value of a four that also makes a three or an open two.
pub const USEFUL_FOUR: i16 = value([Shape::Four, Shape::OpenTwo, Shape::Dead, Shape::Dead]);

pub fn shapes_of(combination: Combination) -> [Shape; 4] {
    DIGIT.map(|digit| Shape::ALL[usize::from(combination / digit % 10)])
}

pub fn prospect_table() -> Vec<Prospect> {
    let prospect = |shapes| Prospect { threat: threat(shapes), value: value(shapes) };
    (0..COMBINATIONS).map(|combination| prospect(shapes_of(combination as Combination))).collect()
}

fn threat(shapes: [Shape; 4]) -> Threat {
    let count = |wanted| shapes.iter().filter(|&&shape| shape == wanted).count();
    match (count(Shape::Four), count(Shape::OpenThree)) {
        _ if count(Shape::Five) > 0 => Threat::Five,
        (fours, _) if fours > 1 || count(Shape::OpenFour) > 0 => Threat::OpenFour,
        (1, 0) => Threat::Four,
        (1, _) => Threat::FourThree,
        (_, 1) => Threat::OpenThree,
        (_, 2..) => Threat::DoubleThree,
        _ if shapes.iter().any(|&shape| shape >= Shape::Two) => Threat::Building,
        _ => Threat::None,
    }
}

const fn value(shapes: [Shape; 4]) -> i16 {
    let [a, b, c, d] = shapes;
    let (a, b) = (SHAPE_VALUE[a as usize], SHAPE_VALUE[b as usize]);
    let (c, d) = (SHAPE_VALUE[c as usize], SHAPE_VALUE[d as usize]);
    let crossings = a * (b + c + d) + b * (c + d) + c * d;
    a + b + c + d + crossings / CROSSING_DIVISOR
}
