//! Where the search spends its depth. A move uses up more of it the less likely the network finds
//! the move, so forcing lines run long and idle ones end early.
//!
//! The numbers were tuned together by self-play matches.

use super::moves::log2_sixteenths;
use super::network::PRIORITY_UNIT;
use super::score::Score;

/// The depth that one iteration adds.
pub const PLY: i32 = 32;

const LEAST_TOLL: i32 = 20;
/// For each halving of the chance that the network's favourite is the best move.
const TOLL_PER_DOUBT: i32 = 8;
/// For each factor of e by which a move is less likely than the favourite.
const REDUCTION_PER_GAP: i32 = 24;
/// For being late in the list, and more so at greater depth.
const REDUCTION_FOR_LATENESS: i32 = 19;
/// How much less the moves of the expected line are reduced.
const MAIN_LINE_RELIEF: i32 = 22;
/// A move whose reduction exceeds the depth by this much is not tried.
const PRUNING_SLACK: i32 = 11;
const FUTILITY_BASE: Score = 47;
const FUTILITY_PER_PLY: Score = 92;
/// For each [`HOPELESS`] by which the evaluation falls short of α.
const HOPELESS_REDUCTION: i32 = 11;
const HOPELESS: Score = 200;
/// For a position that the table knows no move for.
const UNKNOWN_REDUCTION: i32 = 12;
/// What a move's priority gains for having refuted a sibling position.
pub const KILLER_BONUS: i32 = 76;
/// How far from its last score the best root move is looked for at first.
pub const ASPIRATION: Score = 40;

/// The depth that a position's first move uses up.
#[inline(always)]
pub fn toll(doubt: i32) -> i32 {
    LEAST_TOLL + TOLL_PER_DOUBT * doubt / 16
}

/// How much less depth a later move gets, which is `gap` below the favourite in priority.
#[inline(always)]
pub fn reduction(depth: i32, tried: u32, gap: i32, is_main_line: bool) -> i32 {
    let lateness = log2_sixteenths(tried + 1) * log2_sixteenths((depth / PLY + 2) as u32);
    let reduction =
        REDUCTION_PER_GAP * gap / PRIORITY_UNIT + REDUCTION_FOR_LATENESS * lateness / 512;
    (reduction - MAIN_LINE_RELIEF * i32::from(is_main_line)).max(0)
}

#[inline(always)]
pub fn is_pruned(depth: i32, reduction: i32) -> bool {
    reduction > depth + PRUNING_SLACK
}

/// A gap beyond which every move is pruned.
#[inline(always)]
pub fn widest_gap(depth: i32) -> i32 {
    (depth + PRUNING_SLACK + MAIN_LINE_RELIEF + 1) * PRIORITY_UNIT / REDUCTION_PER_GAP
}

/// A position whose evaluation beats β by this much is not searched.
#[inline(always)]
pub fn futility_margin(depth: i32) -> Score {
    FUTILITY_BASE + FUTILITY_PER_PLY * depth / PLY
}

/// How much less depth a position off the expected line gets.
#[inline(always)]
pub fn discount(shortfall: Score, is_known: bool) -> i32 {
    HOPELESS_REDUCTION * shortfall.clamp(0, 4 * HOPELESS) / HOPELESS
        + UNKNOWN_REDUCTION * i32::from(!is_known)
}
