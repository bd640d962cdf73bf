//! Which moves are worth searching, and in what order.

use super::board::{Board, Spot};
use super::prospect::{Threat, USEFUL_FOUR};

/// A move with its priority in the high bits, so that the largest is the one to try next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(u32);

impl Ranked {
    #[inline(always)]
    fn new(priority: i16, spot: Spot) -> Self {
        Self((priority as u32) << 16 | spot as u32)
    }

    pub fn spot(self) -> Spot {
        (self.0 & 0xffff) as Spot
    }

    pub fn priority(self) -> u32 {
        self.0 >> 16
    }
}

/// Appends the moves to search, with `first` ranked above the rest. Against a threat it leaves out
/// only moves that lose, so a forced result that rests on this list is a real one.
pub fn generate(board: &Board, first: Option<Spot>, out: &mut Vec<Ranked>) {
    let (me, opponent) = (board.turn, 1 - board.turn);
    let start = out.len();
    let rank = |spot: Spot| {
        let (own, theirs) = (board.prospect(spot, me), board.prospect(spot, opponent));
        let priority = match own.threat {
            _ if first == Some(spot) => i16::MAX,
            Threat::OpenFour => i16::MAX - 1,
            _ => 3 * own.value + 2 * theirs.value,
        };
        Ranked::new(priority, spot)
    };
    let (own, theirs) = if board.has(me, Threat::Five) {
        (Some(Threat::Five), None)
    } else if board.has(opponent, Threat::Five) {
        (None, Some(Threat::Five))
    } else if board.has(opponent, Threat::OpenFour) {
        // Only a four of one's own, or a stone where the opponent's four would go, can help.
        (Some(Threat::Four), Some(Threat::Four))
    } else {
        (Some(Threat::Building), Some(Threat::Building))
    };
    board.each_threat(own, theirs, |spot| out.push(rank(spot)));
    if out.len() == start {
        out.extend(board.central_free_spot().map(rank));
    }
}

/// Appends the mover's fours that pass a test. One that builds nothing else leads nowhere.
pub fn generate_fours(board: &Board, out: &mut Vec<Ranked>, is_wanted: impl Fn(Spot) -> bool) {
    board.each_threat(Some(Threat::Four), None, |spot| {
        let value = board.prospect(spot, board.turn).value;
        if value >= USEFUL_FOUR && is_wanted(spot) {
            out.push(Ranked::new(value, spot));
        }
    });
}

/// Removes and returns the best of the moves from `start` on. Most nodes need only the first few,
/// so this beats sorting.
#[inline(always)]
pub fn take_best(moves: &mut Vec<Ranked>, start: usize) -> Option<Ranked> {
    let best = (start..moves.len()).max_by_key(|&index| moves[index])?;
    Some(moves.swap_remove(best))
}
