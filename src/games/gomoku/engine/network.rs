//! A small network over the points' patterns, which evaluates positions and ranks moves.
//!
//! Each pair of shapes has a row of weights. A point's features are the rectified sum of its four
//! pairs' rows, so shapes that cross can be worth more than their parts. Summed over the board,
//! they feed one hidden layer, which gives the score and the policy that ranks the moves.
//!
//! Sums over points are whole numbers, so they can be updated exactly, move by move, as in NNUE:
//! Nasu, "Efficiently Updatable Neural-Network-based Evaluation Functions for Computer Shogi", 2018.

use super::pattern::Pattern;
use crate::ai::learning::splat;
use crate::game::Side;
use crate::games::engine::score::{self, Score};
use crate::games::engine::vectors;
use std::ops::Range;
use std::sync::{Arc, OnceLock};
use wide::{f32x4, i16x8, i32x4};

/// For the score, half of them see the board as the mover does and half as the opponent.
pub const FEATURES: usize = 32;
pub const HIDDEN: usize = 16;
/// Two points' distances across and down, each up to 6, as one number.
pub const NEARNESSES: usize = 7 * 7;

/// Where each layer's weights lie among all of them.
pub mod layout {
    use super::{FEATURES, HIDDEN, NEARNESSES, Range};

    const fn after(previous: Range<usize>, length: usize) -> Range<usize> {
        previous.end..previous.end + length
    }

    /// By pair of shapes, one's own in the high half.
    pub const VALUE_ROWS: Range<usize> = 0..256 * FEATURES / 2;
    pub const MOVE_ROWS: Range<usize> = after(VALUE_ROWS, 256 * FEATURES);
    /// By feature, and last the biases.
    pub const TO_HIDDEN: Range<usize> = after(MOVE_ROWS, (FEATURES + 1) * HIDDEN);
    pub const TO_SCORE: Range<usize> = after(TO_HIDDEN, HIDDEN);
    /// By hidden unit, and last the biases.
    pub const TO_POLICY: Range<usize> = after(TO_SCORE, (HIDDEN + 1) * FEATURES);
    /// By nearness to the last move, and then to the one before.
    pub const NEAR: Range<usize> = after(TO_POLICY, 2 * NEARNESSES);
}

/// A weight of 1 in the file, which holds little-endian 16-bit numbers.
pub const FILE_UNIT: f32 = 1024.0;
/// A weight of 1 in a row.
pub const ROW_UNIT: f32 = 32.0;
/// The hidden layer's inputs are the features' sums over this.
pub const POOL: f32 = 16.0;
/// The score at which the odds of winning are e to 1.
pub const SCORE_UNIT: f32 = 200.0;
/// The priority by which a move is e times likelier to be the best than another.
pub const PRIORITY_UNIT: i32 = 64;
const PLACES: usize = 64 * 64;
const POLICY_UNIT: f32 = 256.0;

/// Loops are spelt out, because the build optimises for size and would leave them rolled.
macro_rules! four {
    (|$index:ident| $value:expr) => {
        [
            {
                let $index = 0;
                $value
            },
            {
                let $index = 1;
                $value
            },
            {
                let $index = 2;
                $value
            },
            {
                let $index = 3;
                $value
            },
        ]
    };
}

pub type Features = [i16x8; 4];
type Rows = Box<[Features; 256]>;
type Hidden = [f32x4; 4];

/// What the network makes of a position.
#[derive(Clone, Copy)]
pub struct Output {
    pub score: Score,
    hidden: Hidden,
}

/// The weights that turn a point's features into its priority as a move, in one position.
pub struct Policy<'a> {
    rows: &'a Rows,
    weights: Features,
}

pub struct Network {
    /// Black's features, then white's.
    value_rows: Rows,
    /// By mover.
    move_rows: [Rows; 2],
    to_hidden: Vec<Hidden>,
    to_score: Hidden,
    to_policy: Vec<[Hidden; 2]>,
    /// For the last move and the one before, by the difference of two [`place`]s.
    near: Box<[[i16; PLACES]; 2]>,
}

impl Network {
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: OnceLock<Arc<Network>> = OnceLock::new();
        SHIPPED.get_or_init(|| Arc::new(Self::new(&decode(include_bytes!("network.bin"))))).clone()
    }

    pub fn new(weights: &[f32]) -> Self {
        let whole: Vec<_> =
            weights[..layout::MOVE_ROWS.end].iter().map(|each| (each * ROW_UNIT) as i16).collect();
        let for_value: Vec<[i16x8; 2]> = vectors(&whole[layout::VALUE_ROWS]);
        let for_moves: Vec<Features> = vectors(&whole[layout::MOVE_ROWS]);
        let swapped = |pair: usize| usize::from((pair as u8).rotate_left(4));
        let mut near = Box::new([[0; PLACES]; 2]);
        for (table, weights) in near.iter_mut().zip(weights[layout::NEAR].chunks(NEARNESSES)) {
            let gain =
                |cell| (weights[nearness(cell, Some((32, 32)))] * PRIORITY_UNIT as f32) as i16;
            for y in 0..64 {
                // Beyond 6 from the middle, one row is like the last.
                if y == 0 || (27..=38).contains(&y) {
                    (0..64).for_each(|x| table[place((x, y))] = gain((x, y)));
                } else {
                    table.copy_within(place((0, y - 1))..place((0, y)), place((0, y)));
                }
            }
        }
        Self {
            value_rows: rows(&|pair| bytemuck::cast([for_value[pair], for_value[swapped(pair)]])),
            move_rows: [rows(&|pair| for_moves[pair]), rows(&|pair| for_moves[swapped(pair)])],
            to_hidden: vectors(&weights[layout::TO_HIDDEN]),
            to_score: vectors(&weights[layout::TO_SCORE])[0],
            to_policy: vectors(&weights[layout::TO_POLICY]),
            near,
        }
    }

    /// The board's features once one point has changed.
    #[inline(always)]
    pub fn replace(&self, sum: Features, before: Pattern, after: Pattern) -> Features {
        let (old, new) = (features(&self.value_rows, before), features(&self.value_rows, after));
        four!(|at| sum[at] + new[at] - old[at])
    }

    pub fn forward(&self, sum: &Features, turn: Side) -> Output {
        let sum: &[i16; FEATURES] = bytemuck::cast_ref(sum);
        let mut hidden = self.to_hidden[FEATURES];
        for (index, weights) in self.to_hidden[..FEATURES].iter().enumerate() {
            let input = f32::from(sum[(index + turn * FEATURES / 2) % FEATURES]);
            let input = splat(input / (ROW_UNIT * POOL));
            hidden = four!(|at| hidden[at] + input * weights[at]);
        }
        let hidden = four!(|at| hidden[at].fast_max(f32x4::ZERO));
        let [a, b, c, d] = four!(|at| hidden[at] * self.to_score[at]);
        // Lane by lane, since a SIMD sum's order differs between machines.
        let [a, b, c, d] = (a + b + c + d).to_array();
        Output { score: score::undecided(((a + b + c + d) * SCORE_UNIT) as i32), hidden }
    }

    pub fn policy(&self, output: &Output, turn: Side) -> Policy<'_> {
        let [mut low, mut high] = self.to_policy[HIDDEN];
        let hidden: &[f32; HIDDEN] = bytemuck::cast_ref(&output.hidden);
        for (&unit, [to_low, to_high]) in hidden.iter().zip(&self.to_policy) {
            low = four!(|at| low[at] + splat(unit) * to_low[at]);
            high = four!(|at| high[at] + splat(unit) * to_high[at]);
        }
        let whole: [i32x4; 8] = bytemuck::cast([
            four!(|at| (low[at] * splat(POLICY_UNIT)).fast_trunc_int()),
            four!(|at| (high[at] * splat(POLICY_UNIT)).fast_trunc_int()),
        ]);
        let weights = four!(|at| i16x8::from_i32x8_saturate(bytemuck::cast([
            whole[2 * at],
            whole[2 * at + 1]
        ])));
        Policy { rows: &self.move_rows[turn & 1], weights }
    }

    /// What a move's priority gains by its nearness to the last two moves, all as [`place`]s.
    #[inline(always)]
    pub fn near(&self, at: usize, [last, earlier]: [usize; 2]) -> i32 {
        let from = |other| (at + place((32, 32)) - other) % PLACES;
        i32::from(self.near[0][from(last)]) + i32::from(self.near[1][from(earlier)])
    }
}

impl Policy<'_> {
    #[inline(always)]
    pub fn priority(&self, pattern: Pattern) -> i32 {
        let features = features(self.rows, pattern);
        let [a, b, c, d] = four!(|at| features[at].dot(self.weights[at]));
        let [a, b, c, d] = (a + b + c + d).to_array();
        (a + b + c + d) >> ((ROW_UNIT * POLICY_UNIT) as i32 / PRIORITY_UNIT).ilog2()
    }
}

/// A point on a grid so wide that the difference of two tells how they lie to each other.
#[inline(always)]
pub fn place((x, y): (usize, usize)) -> usize {
    64 * y + x
}

/// Without a move to be near to, the nearness is that of a point to itself.
pub fn nearness((x, y): (usize, usize), to: Option<(usize, usize)>) -> usize {
    to.map_or(0, |(to_x, to_y)| {
        let (across, down) = (x.abs_diff(to_x).min(6), y.abs_diff(to_y).min(6));
        7 * across.max(down) + across.min(down)
    })
}

pub fn decode(file: &[u8]) -> Vec<f32> {
    file.as_chunks()
        .0
        .iter()
        .map(|&bytes| f32::from(i16::from_le_bytes(bytes)) / FILE_UNIT)
        .collect()
}

#[inline(always)]
fn features(rows: &Rows, Pattern(pairs): Pattern) -> Features {
    let [a, b, c, d] = four!(|direction| &rows[(pairs >> (8 * direction) & 0xff) as usize]);
    four!(|at| (a[at] + b[at] + c[at] + d[at]).max(i16x8::ZERO))
}

fn rows(row: &dyn Fn(usize) -> Features) -> Rows {
    Box::new(std::array::from_fn(row))
}
