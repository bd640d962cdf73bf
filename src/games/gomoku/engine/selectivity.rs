//! Where the search spends its depth. A move uses up more of it the less likely the network finds
//! the move, so forcing lines run long and idle ones end early.
//!
//! Compare Tsuruoka, Yokoyama and Chikayama, "Game-Tree Search Algorithm Based on Realization
//! Probability", *ICGA Journal* 25(3), 2002.
//!
//! The numbers were tuned together by self-play matches.

use super::network::PRIORITY_UNIT;
use crate::games::engine::log2_sixteenths;
use crate::games::engine::score::Score;

/// The depth that one iteration adds.
pub const PLY: i32 = 32;

const LEAST_DEPTH_COST: i32 = 20;
/// For each halving of the chance that the network's favourite is the best move.
const DEPTH_COST_PER_BIT: i32 = 8;
/// For each factor of e by which a move is less likely than the favourite.
const REDUCTION_PER_GAP: i32 = 24;
/// For being late in the list, and more so at greater depth.
const LATE_MOVE_REDUCTION: i32 = 19;
/// How much less the moves of the expected line are reduced.
const PV_DISCOUNT: i32 = 22;
/// A move whose reduction exceeds the depth by this much is not tried.
const PRUNING_SLACK: i32 = 11;
const FUTILITY_BASE: Score = 47;
const FUTILITY_PER_PLY: Score = 92;
/// For each [`SHORTFALL_UNIT`] by which the evaluation falls short of α.
const SHORTFALL_REDUCTION: i32 = 11;
const SHORTFALL_UNIT: Score = 200;
/// For a position that the table knows no move for.
const UNKNOWN_REDUCTION: i32 = 12;
/// What a move's priority gains for having refuted a sibling position.
pub const KILLER_BONUS: i32 = 76;
/// How far from its last score the best root move is looked for at first.
pub const ASPIRATION: Score = 40;

/// The depth that a position's first move uses up.
#[inline(always)]
pub fn depth_cost(surprisal: i32) -> i32 {
    LEAST_DEPTH_COST + DEPTH_COST_PER_BIT * surprisal / 16
}

/// How much less depth a later move gets, which is `gap` below the favourite in priority.
#[inline(always)]
pub fn reduction(depth: i32, tried: u32, gap: i32, is_pv: bool) -> i32 {
    let lateness = log2_sixteenths(tried + 1) * log2_sixteenths((depth / PLY + 2) as u32);
    let reduction = REDUCTION_PER_GAP * gap / PRIORITY_UNIT + LATE_MOVE_REDUCTION * lateness / 512;
    (reduction - PV_DISCOUNT * i32::from(is_pv)).max(0)
}

#[inline(always)]
pub fn is_pruned(depth: i32, reduction: i32) -> bool {
    reduction > depth + PRUNING_SLACK
}

/// A gap beyond which every move is pruned.
#[inline(always)]
pub fn widest_gap(depth: i32) -> i32 {
    (depth + PRUNING_SLACK + PV_DISCOUNT + 1) * PRIORITY_UNIT / REDUCTION_PER_GAP
}

/// A position whose evaluation beats β by this much is not searched.
#[inline(always)]
pub fn futility_margin(depth: i32) -> Score {
    FUTILITY_BASE + FUTILITY_PER_PLY * depth / PLY
}

/// How much less depth a position off the expected line gets.
#[inline(always)]
pub fn node_reduction(shortfall: Score, is_known: bool) -> i32 {
    SHORTFALL_REDUCTION * shortfall.clamp(0, 4 * SHORTFALL_UNIT) / SHORTFALL_UNIT
        + UNKNOWN_REDUCTION * i32::from(!is_known)
}
