//! Alpha-beta in its negamax form, tuned to spend its time on the moves that matter.

use super::board::{self, Board, Spot};
use super::moves::{self, Ranked};
use super::prospect::Threat;
use super::score::{self, INFINITY, Score, win_at};
use super::table::{Finding, Table};
use crate::game::{Bound, Budget};

/// The longest chain of fours that is tried at a leaf.
const LONGEST_CHAIN: u32 = 12;
/// Near the leaves, a node whose evaluation beats β by this much for each ply left is not searched.
const FUTILITY_MARGIN: Score = 45;
const FUTILITY_DEPTH: i32 = 4;

pub struct Search<'a> {
    board: &'a mut Board,
    table: &'a mut Table,
    budget: &'a mut Budget,
    /// Whether leaves look for a win by consecutive fours.
    chains_fours: bool,
    /// The untried moves of every node on the current path.
    moves: Vec<Ranked>,
    /// The best play from the node searched last, in reverse.
    pub line: Vec<Spot>,
    /// The budget ran out, so every score from here on is meaningless.
    pub stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        board: &'a mut Board,
        table: &'a mut Table,
        budget: &'a mut Budget,
        chains_fours: bool,
    ) -> Self {
        Self {
            board,
            table,
            budget,
            chains_fours,
            moves: Vec::new(),
            line: Vec::new(),
            stopped: false,
        }
    }

    /// The worth of playing `spot` as move number `ply + 1`, looking `depth` moves beyond it.
    pub fn try_move(
        &mut self,
        spot: Spot,
        depth: i32,
        alpha: Score,
        beta: Score,
        ply: usize,
    ) -> Score {
        self.line.clear();
        if self.board.prospect(spot, self.board.turn).threat == Threat::Five {
            return win_at(ply + 1);
        }
        self.board.play(spot);
        let score = -self.node(depth, -beta, -alpha, ply + 1);
        self.board.undo(spot);
        score
    }

    fn node(&mut self, depth: i32, alpha: Score, beta: Score, ply: usize) -> Score {
        self.budget.spend(1);
        self.stopped |= self.budget.must_yield();
        if self.stopped {
            return 0;
        }
        if let Some(score) = self.plain_result(ply) {
            return score;
        }
        if let Some(block) = self.board.five(1 - self.board.turn) {
            // A forced reply costs no depth.
            let score = self.try_move(block, depth, alpha, beta, ply);
            self.line.push(block);
            return score;
        }
        let evaluation = score::undecided(self.board.evaluate());
        if depth <= 0 {
            let may_gain = self.chains_fours && evaluation < beta;
            return may_gain
                .then(|| self.win_by_fours(None, LONGEST_CHAIN, ply))
                .flatten()
                .unwrap_or(evaluation);
        }

        let known = self.table.get(self.board.key(), ply);
        if beta - alpha == 1 {
            if let Some(known) = known.filter(|known| known.settles(depth, alpha, beta)) {
                return known.score;
            }
            let is_calm =
                !self.board.has(1 - self.board.turn, Threat::OpenFour) && !score::is_loss(beta);
            if is_calm && depth <= FUTILITY_DEPTH && evaluation - FUTILITY_MARGIN * depth >= beta {
                return evaluation;
            }
        }

        let start = self.moves.len();
        moves::generate(self.board, known.map(|known| known.best), &mut self.moves);
        let finding = self.search_moves(start, depth, alpha, beta, ply);
        self.moves.truncate(start);
        if !self.stopped {
            self.table.put(self.board.key(), ply, finding);
        }
        finding.score
    }

    /// The result, where the threats on the board already decide it.
    fn plain_result(&self, ply: usize) -> Option<Score> {
        let (board, me) = (&self.board, self.board.turn);
        match board.count(1 - me, Threat::Five) {
            _ if board.has(me, Threat::Five) => Some(win_at(ply + 1)),
            2.. => Some(-win_at(ply + 2)),
            0 if board.has(me, Threat::OpenFour) => Some(win_at(ply + 3)),
            _ => (board.free == 0).then_some(0),
        }
    }

    /// Tries the moves listed from `start` on: the first in full, and each later one only to show
    /// that it is no better, less deeply the later it comes.
    fn search_moves(
        &mut self,
        start: usize,
        depth: i32,
        mut alpha: Score,
        beta: Score,
        ply: usize,
    ) -> Finding {
        let mut found = Finding { best: 0, score: -INFINITY, bound: Bound::Upper, depth };
        let mut best_line = Vec::new();
        let mut tried = 0;
        while let Some(spot) = moves::take_best(&mut self.moves, start).map(Ranked::spot) {
            // A loss is only believed once every defence has been tried.
            if tried >= breadth(depth) && !score::is_loss(found.score) {
                break;
            }
            let reduction = reduction(depth, tried);
            let mut score = INFINITY;
            if tried > 0 {
                score = self.try_move(spot, depth - 1 - reduction, alpha, alpha + 1, ply);
            }
            if score > alpha && (tried == 0 || reduction > 0 || beta - alpha > 1) {
                score = self.try_move(spot, depth - 1, alpha, beta, ply);
            }
            tried += 1;
            if score > found.score {
                (found.best, found.score) = (spot, score);
            }
            if score >= beta || self.stopped {
                found.bound = Bound::Lower;
                break;
            }
            if score > alpha {
                (alpha, found.bound) = (score, Bound::Exact);
                self.line.push(spot);
                std::mem::swap(&mut self.line, &mut best_line);
            }
        }
        self.line.clone_from(&best_line);
        found
    }

    /// Looks for a win in which every move is a four, so that every reply is forced. Each four
    /// after the first must be in line with the one before it.
    fn win_by_fours(
        &mut self,
        previous: Option<Spot>,
        fours_left: u32,
        ply: usize,
    ) -> Option<Score> {
        if let Some(result) = self.plain_result(ply) {
            return score::is_win(result).then_some(result);
        }
        if fours_left == 0 {
            return None;
        }
        let must_block = self.board.five(1 - self.board.turn);
        let start = self.moves.len();
        moves::generate_fours(self.board, &mut self.moves, |spot| match must_block {
            Some(block) => spot == block,
            None => previous.is_none_or(|previous| board::are_in_line(previous, spot)),
        });
        let mut win = None;
        while win.is_none()
            && !self.stopped
            && let Some(four) = moves::take_best(&mut self.moves, start).map(Ranked::spot)
        {
            self.budget.spend(2);
            self.stopped |= self.budget.must_yield();
            self.board.play(four);
            if let Some(reply) = self.board.five(1 - self.board.turn) {
                self.board.play(reply);
                win = self.win_by_fours(Some(four), fours_left - 1, ply + 2);
                self.board.undo(reply);
                self.line.extend(win.map(|_| [reply, four]).into_iter().flatten());
            }
            self.board.undo(four);
        }
        self.moves.truncate(start);
        win
    }
}

/// How many moves a node tries before it trusts the move ordering.
fn breadth(depth: i32) -> i32 {
    3 + 2 * depth
}

/// How many plies less a late move is given.
fn reduction(depth: i32, tried: i32) -> i32 {
    (depth.ilog2() * (tried as u32 + 1).ilog2() / 2) as i32
}
