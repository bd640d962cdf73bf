//! Which moves are worth searching, and in what order.

use super::board::Board;
use super::network::{self, Network, Output, PRIORITY_UNIT};
use super::pattern::Threat;
use crate::games::engine::log2_sixteenths;
use crate::games::gomoku::shape::Shape;

/// A move with its priority in the high bits, so that the largest is the one to try next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    #[inline(always)]
    pub fn new(priority: i32, point: usize) -> Self {
        Self(priority << 10 | point as i32)
    }

    pub fn point(self) -> usize {
        (self.0 & 1023) as usize
    }

    pub fn priority(self) -> i32 {
        self.0 >> 10
    }
}

/// Appends the moves to search, and says whether every other move is sure to lose. It does not
/// leave out renju's forbidden moves.
pub fn generate(board: &Board, out: &mut Vec<Ranked>) -> bool {
    let (me, opponent) = (board.turn, 1 - board.turn);
    let mut add = |point| out.push(Ranked::new(0, point));
    if board.has(me, Threat::Five) {
        board.each(me, Threat::Five, add);
    } else if board.has(opponent, Threat::Five) {
        board.each(opponent, Threat::Five, add);
    } else if let Some(danger) = board.find(opponent, Threat::OpenFour) {
        // Only a four of one's own, or a stone in the way of the opponent's, can help.
        board.each(me, Threat::Four, &mut add);
        board.each(opponent, Threat::DoubleThree, |point| {
            if !board.makes(point, me, Threat::Four) && defends(board, point, danger) {
                add(point);
            }
        });
    } else {
        board.each_live(add);
        return false;
    }
    true
}

/// Appends the moves that [`generate`] passes over when nothing is threatened.
pub fn generate_remote(board: &Board, out: &mut Vec<Ranked>) {
    let is_remote = |&point: &usize| board.is_free(point) && board.pattern(point).if_live().0 == 0;
    out.extend((0..board.points()).filter(is_remote).map(|point| Ranked::new(0, point)));
}

/// Gives the moves the priorities that the network sees in them, and returns the highest.
pub fn rank(board: &Board, network: &Network, output: &Output, moves: &mut [Ranked]) -> i32 {
    let policy = network.policy(output, board.turn);
    let place = |point| network::place(board.lines.cell(point));
    // A move that is not known is put far off the board, where it favours no point.
    let recent = [0, 1].map(|ago| board.recent(ago).map_or(network::place((31, 31)), place));
    let mut highest = i32::MIN / 2;
    for each in moves {
        let point = each.point();
        let priority = policy.priority(board.pattern(point)) + network.near(place(point), recent);
        highest = highest.max(priority);
        *each = Ranked::new(priority, point);
    }
    highest
}

/// How far from sure the network is of its favourite: about −log₂ of its chance, in sixteenths.
pub fn surprisal(moves: &[Ranked], highest: i32) -> i32 {
    const HALVING: i32 = PRIORITY_UNIT * 69 / 100;
    const ONE: u32 = 1 << 12;
    let odds = |each: &Ranked| {
        let gap = (highest - each.priority()).min(12 * HALVING);
        (ONE - ONE / 2 * (gap % HALVING) as u32 / HALVING as u32) >> (gap / HALVING)
    };
    log2_sixteenths(moves.iter().map(odds).sum()) - log2_sixteenths(ONE)
}

/// Removes and returns the best of the moves from `start` on. Most nodes need only the first few,
/// so this beats sorting.
#[inline(always)]
pub fn take_best(moves: &mut Vec<Ranked>, start: usize) -> Option<Ranked> {
    let mut best = (start, *moves.get(start)?);
    for (index, &each) in moves.iter().enumerate().skip(start + 1) {
        if each > best.1 {
            best = (index, each);
        }
    }
    Some(moves.swap_remove(best.0))
}

/// The direction in which two points could be part of one five.
#[inline(always)]
pub fn shared_line(board: &Board, a: usize, b: usize) -> Option<usize> {
    let ((x, y), (other_x, other_y)) = (board.lines.cell(a), board.lines.cell(b));
    let (across, down) = (x as i32 - other_x as i32, y as i32 - other_y as i32);
    match (across, down) {
        _ if across.abs().max(down.abs()) > 4 => None,
        (_, 0) => Some(0),
        (0, _) => Some(1),
        _ if across == down => Some(2),
        _ => (across == -down).then_some(3),
    }
}

/// Whether a stone of the mover's could keep the opponent from making an open four on `danger`.
fn defends(board: &Board, point: usize, danger: usize) -> bool {
    let is_four = |point, direction: usize| {
        board.pattern(point).shape(1 - board.turn, direction) >= Shape::Four
    };
    point == danger
        || shared_line(board, point, danger)
            .is_some_and(|direction| is_four(point, direction) && is_four(danger, direction))
}
