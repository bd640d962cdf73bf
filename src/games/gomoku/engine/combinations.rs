//! Wins that need no search of the defence, because every reply is forced or futile.
//!
//! A win by continuous fours (VCF) is the simplest case of Allis, van den Herik and Huntjens,
//! "Go-Moku and Threat-Space Search".

use super::moves::{self, Ranked};
use super::pattern::Threat;
use super::search::Search;
use crate::games::engine::score::{self, Score};

/// A chain of fours branches at each link, so only this many are tried from one position.
const MOST_FOURS: u32 = 40;

impl Search<'_> {
    /// Whether the mover can make two open threes, or a four and one, against no fours at all.
    #[inline(always)]
    pub(super) fn has_winning_fork(&self) -> bool {
        let (board, me) = (&*self.board, self.board.turn);
        if !board.has(me, Threat::DoubleThree)
            || board.has(1 - me, Threat::Four)
            || board.lines.rule.has_fouls(me)
        {
            return false;
        }
        board.has(me, Threat::FourThree) || board.count(me, Threat::DoubleThree) > 0
    }

    /// Looks for a win in which every move is a four, so that every reply is forced.
    #[inline(always)]
    pub(super) fn win_by_fours(&mut self, ply: usize) -> Option<Score> {
        let has_start = self.board.has(self.board.turn, Threat::RichFour);
        has_start.then(|| self.chain_fours(None, &mut { MOST_FOURS }, ply))?
    }

    /// Each four after the first must be in line with the one before it.
    fn chain_fours(
        &mut self,
        previous: Option<usize>,
        fours_left: &mut u32,
        ply: usize,
    ) -> Option<Score> {
        let (board, me) = (&*self.board, self.board.turn);
        let must_block = board.find(1 - me, Threat::Five);
        let start = self.stack.moves.len();
        board.each(
            me,
            if must_block.is_some() { Threat::Four } else { Threat::RichFour },
            |point| {
                let follows = |previous| moves::shared_line(board, previous, point).is_some();
                if must_block.map_or(previous.is_none_or(follows), |block| point == block)
                    && board.allows(point, me)
                {
                    let priority = i32::from(board.makes(point, me, Threat::FourThree));
                    self.stack.moves.push(Ranked::new(priority, point));
                }
            },
        );
        let mut win = None;
        while win.is_none()
            && *fours_left > 0
            && let Some(four) = moves::take_best(&mut self.stack.moves, start).map(Ranked::point)
        {
            *fours_left -= 1;
            // One node for the four, and one for the reply.
            if !(self.visit() && self.visit()) {
                break;
            }
            self.board.play(four);
            win = self.answer_four(four, fours_left, ply);
            self.line.extend(win.map(|_| four));
            self.board.undo();
        }
        self.stack.moves.truncate(start);
        win
    }

    fn answer_four(&mut self, four: usize, fours_left: &mut u32, ply: usize) -> Option<Score> {
        let defender = self.board.turn;
        let block = self.board.find(1 - defender, Threat::Five)?;
        if !self.board.allows(block, defender) {
            return Some(score::win_at(ply + 3));
        }
        self.board.play(block);
        let win = match self.forced_result(ply + 2) {
            Some(result) => score::is_win(result).then_some(result),
            None if !self.board.has(1 - defender, Threat::Four) => None,
            None => self.chain_fours(Some(four), fours_left, ply + 2),
        };
        self.board.undo();
        self.line.extend(win.map(|_| block));
        win
    }
}
