//! Where the search spends its depth: the margins by which it prunes, and its reductions.

use crate::games::engine::log2_sixteenths;
use crate::games::engine::score::Score;

/// How far from its last score the best root move is looked for at first.
pub const ASPIRATION: Score = 25;
/// What a capture may gain beyond the piece that it takes.
pub const DELTA_MARGIN: Score = 200;
/// From this depth, the table's move is extended if no other comes near it.
pub const SINGULAR_DEPTH: i32 = 6;
/// Reductions are summed in parts of a ply.
pub const PLY: i32 = 1024;

/// A position whose evaluation beats β by this much is not searched.
#[inline(always)]
pub fn reverse_futility_margin(depth: i32, is_improving: bool) -> Option<Score> {
    (depth <= 8).then(|| 20 + 70 * depth - 55 * i32::from(is_improving))
}

/// Only captures and checks are tried in a position whose evaluation falls short of α by this much.
#[inline(always)]
pub fn razoring_margin(depth: i32) -> Score {
    300 + 250 * depth * depth
}

/// How much less depth the search after a pass gets.
#[inline(always)]
pub fn null_move_reduction(depth: i32, surplus: Score) -> i32 {
    4 + depth / 3 + (surplus / 200).min(3)
}

/// How many moves are tried before the quiet ones that give no check are given up.
#[inline(always)]
pub fn most_moves(depth: i32, is_improving: bool) -> u32 {
    (5 + 3 * depth * depth / 2) as u32 >> u32::from(!is_improving)
}

/// What a quiet move may gain.
#[inline(always)]
pub fn futility_margin(depth: i32) -> Score {
    120 + 100 * depth
}

/// The most that a move may lose in an exchange, and still be tried.
#[inline(always)]
pub fn affordable_loss(depth: i32, is_forcing: bool) -> Score {
    if is_forcing { 150 * depth } else { 25 * depth * depth }
}

/// A quiet move with a history below this is not tried.
#[inline(always)]
pub fn least_history(depth: i32) -> i32 {
    -4_000 * depth
}

/// In parts of a ply.
#[inline(always)]
pub fn late_move_reduction(depth: i32, tried: u32) -> i32 {
    800 + log2_sixteenths(depth as u32) * log2_sixteenths(tried) * 7 / 8
}

/// In parts of a ply, how much less a move with this history is reduced.
#[inline(always)]
pub fn history_discount(history: i32) -> i32 {
    history / 10
}

#[inline(always)]
pub fn history_bonus(depth: i32) -> i32 {
    (250 * depth - 100).min(2_000)
}
