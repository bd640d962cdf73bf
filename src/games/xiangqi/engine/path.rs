//! The positions from the root to the node being searched.

use super::network::{self, Accumulator, Network};
use crate::game::Side;
use crate::games::engine::score::Score;
use crate::games::xiangqi::board::Board;
use crate::games::xiangqi::piece::Piece;
use crate::games::xiangqi::repetition::{self, Played, Ruling};
use crate::games::xiangqi::rules::{MOST_QUIET_PLIES, Xiangqi};
use crate::games::xiangqi::square::Move;
use std::sync::Arc;

pub const MOST_PLIES: usize = 100;
/// For a win by the rules on repetition. It is above any evaluation, but is never called a mate.
pub const RULING: Score = 20_000;
/// An evaluation fades as a draw by the count of moves comes near, and would be gone at this count.
const FADING_PLIES: Score = 200;

#[derive(Clone, Copy)]
pub struct Position {
    pub board: Board,
    pub is_in_check: bool,
    /// The move that led here and the piece that made it. None at the root, and after a pass.
    pub arrival: Option<(Move, Piece)>,
    pub quiet_plies: u32,
    /// Each side's sum of [`Piece::strength`].
    pub strength: [u8; 2],
    /// Where the moves start, in [`Path::past`], that a repetition could undo.
    reversible_from: usize,
}

pub struct Path {
    network: Arc<Network>,
    pub ply: usize,
    /// By ply. Those beyond the current one are stale.
    positions: Vec<Position>,
    /// By ply, and right up to `accumulated`. Many a node is never evaluated.
    accumulators: Vec<Accumulator>,
    accumulated: usize,
    /// The game's moves since its last capture, and then the path's.
    past: Vec<Played>,
}

impl Path {
    pub fn new(game: &Xiangqi, network: Arc<Network>) -> Self {
        let board = game.board;
        let strength = |side| board.pieces_of(side).map(|(_, piece)| piece.strength()).sum();
        let root = Position {
            board,
            is_in_check: board.is_in_check(board.turn),
            arrival: None,
            quiet_plies: game.quiet_plies,
            strength: [0, 1].map(strength),
            reversible_from: 0,
        };
        Self {
            ply: 0,
            positions: vec![root; MOST_PLIES + 1],
            accumulators: vec![network.accumulate(&board); MOST_PLIES + 1],
            accumulated: 0,
            past: game.past.clone(),
            network,
        }
    }

    #[inline(always)]
    pub fn now(&self) -> &Position {
        &self.positions[self.ply]
    }

    #[inline(always)]
    pub fn board(&self) -> &Board {
        &self.now().board
    }

    /// The board on which the last move was played.
    #[inline(always)]
    pub fn board_before(&self) -> &Board {
        &self.positions[self.ply - 1].board
    }

    /// The move that was played so many plies before the last.
    #[inline(always)]
    pub fn arrival(&self, plies_ago: usize) -> Option<(Move, Piece)> {
        self.positions[self.ply.saturating_sub(plies_ago)].arrival
    }

    /// Plays a move, unless it leaves its own general in check. Says whether it did.
    pub fn play(&mut self, choice: Move) -> bool {
        let [now, next] = &mut self.positions[self.ply..self.ply + 2] else { unreachable!() };
        let side = now.board.turn;
        *next = *now;
        let captured = next.board.play(choice);
        if next.board.is_in_check(side) {
            return false;
        }
        next.is_in_check = next.board.is_in_check(1 - side);
        next.arrival = Some((choice, now.board.mover(choice)));
        next.quiet_plies += 1;
        self.past.push(Played { key: now.board.key(), choice, gave_check: next.is_in_check });
        if let Some(captured) = captured {
            (next.quiet_plies, next.reversible_from) = (0, self.past.len());
            next.strength[1 - side] -= captured.strength();
        }
        self.ply += 1;
        true
    }

    /// Hands over the turn, which the rules do not allow: see null-move pruning.
    pub fn pass(&mut self) {
        self.past.push(Played::default());
        let mut next = Position { arrival: None, reversible_from: self.past.len(), ..*self.now() };
        next.board.turn = 1 - next.board.turn;
        self.ply += 1;
        self.positions[self.ply] = next;
    }

    #[inline(always)]
    pub fn undo(&mut self) {
        self.ply -= 1;
        self.past.pop();
        self.accumulated = self.accumulated.min(self.ply);
    }

    /// The network's score, which depends on the board alone.
    pub fn evaluate(&mut self) -> Score {
        while self.accumulated < self.ply {
            let ply = self.accumulated;
            let [before, after] = &mut self.accumulators[ply..ply + 2] else { unreachable!() };
            match self.positions[ply + 1].arrival {
                Some((choice, _)) => {
                    self.network.update(before, &self.positions[ply].board, choice, after)
                }
                None => *after = *before,
            }
            self.accumulated += 1;
        }
        let Position { board, strength: [red, black], .. } = self.now();
        self.network.evaluate(&self.accumulators[self.ply], board.turn, network::phase(red + black))
    }

    #[inline(always)]
    pub fn faded(&self, evaluation: Score) -> Score {
        evaluation * (FADING_PLIES - self.now().quiet_plies as Score) / FADING_PLIES
    }

    /// The score, if the rules end the game here other than by mate.
    ///
    /// A first repetition within the search is judged at once: whoever it suits can repeat it.
    #[inline(always)]
    pub fn ruling(&self) -> Option<Score> {
        let Position { board, quiet_plies, strength, reversible_from, .. } = self.now();
        let past = &self.past[*reversible_from..];
        let mut occurrences = repetition::occurrences(past, board.key());
        if let Some(last) = occurrences.next()
            && let Some(first) =
                occurrences.next().or((past.len() - last <= self.ply).then_some(last))
        {
            let lost_by = |side: Side| if side == board.turn { -RULING } else { RULING };
            return Some(match repetition::judge(board, &past[first..]) {
                Ruling::Draw => 0,
                Ruling::PerpetualCheck(side) | Ruling::PerpetualChase(side, _) => lost_by(side),
            });
        }
        let is_drawn =
            *quiet_plies >= MOST_QUIET_PLIES || (*strength == [0, 0] && !board.has_attackers());
        (is_drawn && board.can_move()).then_some(0)
    }
}
