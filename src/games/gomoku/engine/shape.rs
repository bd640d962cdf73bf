//! What a stone on an empty point would make along one line.

/// How far along a line a stone can matter.
pub const REACH: i32 = 4;

/// A line's worth, weakest first. One more stone can move a shape two places up this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No room for five.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    /// One way to make five.
    Four,
    /// Two ways to make five, which one stone cannot both block.
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Self; 10] = {
        use Shape::*;
        [Dead, One, OpenOne, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five]
    };
}

/// The eight neighbours of a point along a line: black's stones in the low byte and white's in the
/// high byte. A wall is in both.
pub type Neighbours = u16;

/// The bit of [`Neighbours`] for a stone of `side` that is `distance` along the line.
#[inline(always)]
pub fn neighbour_bit(side: usize, distance: i32) -> Neighbours {
    1 << (8 * side as i32 + distance + REACH - i32::from(distance > 0))
}

/// For every [`Neighbours`], the shape that black and that white would make.
pub fn shape_table() -> Box<[[Shape; 2]; 1 << 16]> {
    let mut by_own_and_blocked = vec![Shape::Dead; 1 << 16];
    for (blocked, by_own) in by_own_and_blocked.chunks_mut(256).enumerate() {
        // Fuller lines come first, since a shape is defined by what one more stone makes.
        for own in (0..256).rev().filter(|own| own & blocked == 0) {
            by_own[own] = classify(own, blocked, by_own);
        }
    }
    let shape = |own: usize, other: usize| by_own_and_blocked[other << 8 | own & !other];
    let both = |key: usize| [shape(key & 255, key >> 8), shape(key >> 8, key & 255)];
    (0..1 << 16).map(both).collect::<Vec<_>>().try_into().unwrap_or_else(|_| unreachable!())
}

fn classify(own: usize, blocked: usize, fuller: &[Shape]) -> Shape {
    // Four neighbours in a row, with the point itself among or beside them.
    if own & own >> 1 & own >> 2 & own >> 3 != 0 {
        return Shape::Five;
    }
    let next =
        || (0..8).filter(|bit| (own | blocked) >> bit & 1 == 0).map(|bit| fuller[own | 1 << bit]);
    match next().filter(|&shape| shape == Shape::Five).count() {
        0 => Shape::ALL[next().max().map_or(0, |best| (best as usize).saturating_sub(2))],
        1 => Shape::Four,
        _ => Shape::OpenFour,
    }
}
