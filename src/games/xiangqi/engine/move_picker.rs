//! Hands out a position's moves, the most promising first. It lists them only when it must, since
//! an early one often causes a cutoff.

use super::exchange;
use super::history::{Context, History};
use crate::games::xiangqi::board::Board;
use crate::games::xiangqi::square::{Move, Square};

/// Keeps a losing capture behind every quiet move.
const LOSING: i32 = -(1 << 20);
/// Puts a quiet check before every other quiet move.
const CHECK: i32 = 1 << 20;
/// A capture that loses no more than this is still tried early.
const SLIGHT_LOSS: i32 = 60;

#[derive(Clone, Copy)]
pub struct Ranked {
    priority: i32,
    choice: Move,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    TableMove,
    ListCaptures,
    Captures,
    Killer,
    ListQuiets,
    Rest,
}

/// Which quiet moves are wanted.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Quiets {
    None,
    /// Those that check with the piece that moves.
    Checks,
    All,
}

pub struct MovePicker {
    stage: Stage,
    table_move: Option<Move>,
    /// The quiet move that last caused a cutoff at this ply.
    killer: Option<Move>,
    pub context: Context,
    /// Where this position's moves start in the list that the whole path shares.
    pub start: usize,
    quiets: Quiets,
    /// The table's move and the killer, once they have been handed out.
    tried: [Move; 2],
}

impl MovePicker {
    #[inline(always)]
    pub fn new(
        table_move: Option<Move>,
        killer: Option<Move>,
        context: Context,
        start: usize,
    ) -> Self {
        Self {
            stage: Stage::TableMove,
            table_move,
            killer,
            context,
            start,
            quiets: Quiets::All,
            tried: Default::default(),
        }
    }

    /// From here on, only captures and these quiet moves are handed out.
    #[inline(always)]
    pub fn narrow(&mut self, quiets: Quiets, list: &mut Vec<Ranked>) {
        if quiets < std::mem::replace(&mut self.quiets, quiets) && self.stage == Stage::Rest {
            // The losing captures were there first, but picking has moved them.
            let unwanted = LOSING / 2..if quiets == Quiets::Checks { CHECK / 2 } else { i32::MAX };
            let mut at = self.start;
            while at < list.len() {
                if unwanted.contains(&list[at].priority) {
                    list.swap_remove(at);
                } else {
                    at += 1;
                }
            }
        }
    }

    /// Whether every capture that is still to come loses material.
    #[inline(always)]
    pub fn is_past_good_captures(&self) -> bool {
        self.stage == Stage::Rest
    }

    /// The next move, which may still leave its general in check.
    pub fn next(
        &mut self,
        board: &Board,
        history: &History,
        list: &mut Vec<Ranked>,
    ) -> Option<Move> {
        loop {
            match self.stage {
                Stage::TableMove => {
                    self.stage = Stage::ListCaptures;
                    if let Some(choice) = self.table_move
                        && (self.quiets == Quiets::All || board.at(choice.to).is_some())
                        && board.has_move(choice)
                    {
                        self.tried[0] = choice;
                        return Some(choice);
                    }
                }
                Stage::ListCaptures => {
                    self.stage = Stage::Captures;
                    self.list_captures(board, history, list);
                }
                Stage::Captures => {
                    match self.best(list).filter(|&at| list[at].priority > LOSING / 2) {
                        Some(at) if exchange::gains(board, list[at].choice, -SLIGHT_LOSS) => {
                            return Some(list.swap_remove(at).choice);
                        }
                        Some(at) => list[at].priority += LOSING,
                        None => self.stage = Stage::Killer,
                    }
                }
                Stage::Killer => {
                    self.stage = Stage::ListQuiets;
                    if let Some(choice) = self.killer
                        && self.quiets == Quiets::All
                        && self.killer != self.table_move
                        && board.at(choice.to).is_none()
                        && board.has_move(choice)
                    {
                        self.tried[1] = choice;
                        return Some(choice);
                    }
                }
                Stage::ListQuiets => {
                    self.stage = Stage::Rest;
                    if self.quiets > Quiets::None {
                        self.list_quiets(board, history, list);
                    }
                }
                Stage::Rest => return self.best(list).map(|at| list.swap_remove(at).choice),
            }
        }
    }

    /// The most valuable victim comes first.
    #[inline(always)]
    fn list_captures(&self, board: &Board, history: &History, list: &mut Vec<Ranked>) {
        for (from, piece) in board.pieces_of(board.turn) {
            board.each_target::<true>(
                from,
                piece,
                #[inline(always)]
                |to: Square| {
                    let choice = Move { from, to };
                    if let Some(captured) = board.at(to).filter(|_| Some(choice) != self.table_move)
                    {
                        let priority = 32 * captured.kind().value() - 64 * piece.kind() as i32
                            + history.of_capture(piece, choice, captured);
                        list.push(Ranked { priority, choice });
                    }
                },
            );
        }
    }

    #[inline(always)]
    fn list_quiets(&self, board: &Board, history: &History, list: &mut Vec<Ranked>) {
        let checking = board.checking_squares();
        for (from, piece) in board.pieces_of(board.turn) {
            if self.quiets == Quiets::Checks && !piece.kind().is_attacker() {
                continue;
            }
            board.each_target::<false>(
                from,
                piece,
                #[inline(always)]
                |to: Square| {
                    let choice = Move { from, to };
                    let is_check = checking[piece.kind() as usize].has(to);
                    let is_wanted = is_check || self.quiets == Quiets::All;
                    if is_wanted && choice != self.tried[0] && choice != self.tried[1] {
                        let record = history.of_quiet(self.context, piece, choice);
                        list.push(Ranked {
                            priority: record + CHECK * i32::from(is_check),
                            choice,
                        });
                    }
                },
            );
        }
    }

    #[inline(always)]
    fn best(&self, list: &[Ranked]) -> Option<usize> {
        let (mut best, mut highest) = (0, i32::MIN);
        for (at, each) in list[self.start..].iter().enumerate() {
            if each.priority > highest {
                (best, highest) = (at, each.priority);
            }
        }
        (highest > i32::MIN).then_some(self.start + best)
    }
}
