//! Beyond its depth the search follows only captures and escapes from check, so that it never
//! evaluates a position in the middle of an exchange.

use super::exchange;
use super::history::Context;
use super::move_picker::{MovePicker, Quiets};
use super::path::RULING;
use super::search::{Search, UNEVALUATED, refined};
use super::selectivity::DELTA_MARGIN;
use crate::game::Bound;
use crate::games::engine::score::{Score, win_at};
use crate::games::engine::table::Entry;
use crate::games::xiangqi::square::Move;

impl Search {
    /// `quiets` are tried as well, on this first move alone.
    pub(super) fn quiesce(&mut self, mut alpha: Score, beta: Score, quiets: Quiets) -> Score {
        if let Some(score) = self.visit() {
            return score;
        }
        let known = match self.probe(0, alpha, beta) {
            Ok(known) => known,
            Err(score) => return score,
        };

        // Out of check, the mover may decline every capture and "stand pat" on the evaluation.
        let evaluation = self.raw_evaluation(known);
        let is_in_check = evaluation == UNEVALUATED;
        let stand_pat = if is_in_check {
            -win_at(self.path.ply)
        } else {
            refined(self.path.faded(evaluation), known)
        };
        let (best, score, bound) = (None, stand_pat, Bound::Lower);
        let mut entry = Entry { best, score, bound, depth: 0, evaluation, depth_cost: 0 };
        if stand_pat >= beta {
            if known.is_none() {
                self.store(known, entry);
            }
            return stand_pat;
        }
        alpha = alpha.max(stand_pat);

        let table_move = known.and_then(|known| known.best).map(Move::unpack);
        let mut picker =
            MovePicker::new(table_move, None, Context::of(&self.path), self.moves.len());
        while entry.score < beta {
            let may_prune = entry.score > -RULING;
            if may_prune {
                picker.narrow(if is_in_check { Quiets::None } else { quiets }, &mut self.moves);
            }
            let board = self.path.board();
            let Some(choice) = picker.next(board, &self.memory.history, &mut self.moves) else {
                break;
            };
            if may_prune && picker.is_past_good_captures() {
                if board.at(choice.to).is_some() {
                    break;
                } else if !exchange::gains(board, choice, 0) {
                    continue;
                }
            }
            let hope = stand_pat
                + board.at(choice.to).map_or(0, |piece| piece.kind().value())
                + DELTA_MARGIN;
            let is_overlooked =
                !is_in_check && self.path.ply == 1 && self.overlooked.contains(&choice);
            if is_overlooked || !self.path.play(choice) {
                continue;
            }
            // Delta pruning: even this piece for nothing would not reach α.
            let is_hopeless = !is_in_check && hope <= alpha && !self.path.now().is_in_check;
            let score = if is_hopeless { hope } else { -self.quiesce(-beta, -alpha, Quiets::None) };
            self.path.undo();
            if self.stopped {
                return 0;
            }
            entry.score = entry.score.max(score);
            if score > alpha {
                (alpha, entry.best) = (score, Some(choice.pack()));
            }
        }
        self.moves.truncate(picker.start);
        entry.bound = if entry.score >= beta { Bound::Lower } else { Bound::Upper };
        self.store(known, entry);
        entry.score
    }
}
