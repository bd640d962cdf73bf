//! Alpha-beta in its negamax form, tuned to spend its time on the moves that matter.
//!
//! Pruning can miss a win, but never invents one: a position counts as lost only when every legal
//! move has been shown to lose.

use super::board::Board;
use super::moves::{self, Ranked};
use super::network::{Network, Verdict};
use super::prospect::Threat;
use super::score::{self, INFINITY, Score, win_at};
use super::selectivity;
use super::table::{Finding, Table};
use crate::game::{Bound, Budget};

pub struct Search<'a> {
    pub board: &'a mut Board,
    pub network: &'a Network,
    pub table: &'a mut Table,
    pub budget: &'a mut Budget,
    /// Whether it looks beyond its depth for double threes and chains of fours.
    pub sees_combinations: bool,
    /// By ply, the move that last refuted a position there.
    pub killers: [usize; 64],
    /// The untried moves of every node on the current path.
    pub moves: Vec<Ranked>,
    /// The best play from the node searched last, in reverse.
    pub line: Vec<usize>,
    /// The budget ran out, so every score from here on is meaningless.
    pub stopped: bool,
}

/// A position whose moves are being tried.
struct Node {
    depth: i32,
    alpha: Score,
    beta: Score,
    ply: usize,
    is_main_line: bool,
    /// The moves tried so far that did not lose outright.
    tried: u32,
    found: Finding,
    line: Vec<usize>,
}

impl Node {
    fn is_lost(&self) -> bool {
        score::is_loss(self.found.score)
    }
}

impl Search<'_> {
    /// The worth of playing `point` as move number `ply + 1`, looking `depth` beyond it.
    pub fn try_move(
        &mut self,
        point: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
        ply: usize,
    ) -> Score {
        self.line.clear();
        if self.board.makes(point, self.board.turn, Threat::Five) {
            return win_at(ply + 1);
        }
        self.board.play(point);
        let score = -self.search(depth, -beta, -alpha, ply + 1);
        self.board.undo();
        score
    }

    #[inline(always)]
    pub(super) fn count_nodes(&mut self, nodes: u64) {
        self.budget.spend(nodes);
        self.stopped |= self.budget.must_yield();
    }

    fn search(&mut self, depth: i32, alpha: Score, beta: Score, ply: usize) -> Score {
        self.count_nodes(1);
        if self.stopped {
            return 0;
        }
        if let Some(score) = self.plain_result(ply) {
            return score;
        }
        if let Some(block) = self.board.find(1 - self.board.turn, Threat::Five) {
            return self.forced_block(block, depth, alpha, beta, ply);
        }
        // No win from here could be quicker than the one in hand.
        if win_at(ply + 5) <= alpha {
            return win_at(ply + 5);
        }

        let (key, is_main_line, depth) = (self.board.key(), beta - alpha > 1, depth.max(0));
        let known = self.table.get(key, ply);
        if let Some(known) =
            known.filter(|known| !is_main_line && known.settles(depth, alpha, beta))
        {
            return known.score;
        }
        let (mut found, verdict) = match known {
            Some(known) if !is_main_line => (known, None),
            _ => self.first_look(known, ply),
        };
        let evaluation = found.evaluation;
        let is_won = found.bound == Bound::Lower && score::is_win(found.score) && found.depth == 0;
        let is_futile = !is_main_line
            && !score::is_loss(beta)
            && evaluation - selectivity::futility_margin(depth) >= beta;
        if depth == 0 || is_futile || is_won {
            if known.is_none() && !self.stopped {
                self.table.put(key, ply, found);
            }
            return if is_won { found.score } else { evaluation };
        }

        let discount = selectivity::discount(alpha - evaluation, found.best.is_some());
        let node_depth = if is_main_line { depth } else { (depth - discount).max(1) };
        let first = found.best.filter(|_| found.toll > 0);
        (found.best, found.score, found.bound, found.depth) =
            (first, -INFINITY, Bound::Upper, depth);
        let mut node = Node {
            depth: node_depth,
            alpha,
            beta,
            ply,
            is_main_line,
            tried: 0,
            found,
            line: Vec::new(),
        };
        if !first.is_some_and(|point| self.is_refutation(&mut node, point, 0)) {
            let start = self.moves.len();
            self.try_other_moves(&mut node, first, verdict);
            self.moves.truncate(start);
        }
        self.line.clone_from(&node.line);
        if !self.stopped {
            self.table.put(key, ply, node.found);
        }
        node.found.score
    }

    /// The result, where the threats on the board already decide it.
    #[inline(always)]
    pub(super) fn plain_result(&self, ply: usize) -> Option<Score> {
        let (board, me) = (&*self.board, self.board.turn);
        match board.count(1 - me, Threat::Five) {
            _ if board.has(me, Threat::Five) => Some(win_at(ply + 1)),
            2.. => Some(-win_at(ply + 2)),
            0 if board.find(me, Threat::OpenFour).is_some() => Some(win_at(ply + 3)),
            // With no four to answer by, the opponent cannot stop two threats.
            0 if self.sees_combinations && self.has_free_fork() => Some(win_at(ply + 5)),
            _ => (board.free == 0).then_some(0),
        }
    }

    /// A forced reply costs no depth.
    fn forced_block(
        &mut self,
        block: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
        ply: usize,
    ) -> Score {
        if !self.board.allows(block, self.board.turn) {
            return -win_at(ply + 2);
        }
        let score = self.try_move(block, depth, alpha, beta, ply);
        self.line.push(block);
        score
    }

    /// What a position is worth at depth 0: its evaluation, unless fours win it.
    #[inline(always)]
    fn first_look(&mut self, known: Option<Finding>, ply: usize) -> (Finding, Option<Verdict>) {
        let verdict = self.board.evaluate(self.network);
        let (best, toll) = known.map_or((None, 0), |known| (known.best, known.toll));
        let win = self.sees_combinations.then(|| self.win_by_fours(ply)).flatten();
        let (score, bound) = win.map_or((verdict.score, Bound::Exact), |win| (win, Bound::Lower));
        (Finding { best, score, bound, depth: 0, evaluation: verdict.score, toll }, Some(verdict))
    }

    /// The likely moves go first. The others follow only for as long as all have lost.
    fn try_other_moves(&mut self, node: &mut Node, first: Option<usize>, verdict: Option<Verdict>) {
        let start = self.moves.len();
        let is_complete = moves::generate(self.board, &mut self.moves);
        let verdict = verdict.unwrap_or_else(|| self.board.evaluate(self.network));
        let highest = moves::rank(self.board, self.network, &verdict, &mut self.moves[start..]);
        if first.is_none() {
            node.found.toll = selectivity::toll(moves::doubt(&self.moves[start..], highest));
        }
        let likely =
            self.put_likely_last(start, highest - selectivity::widest_gap(node.depth), node.ply);

        for from in [likely, start] {
            while let Some(next) = moves::take_best(&mut self.moves, from) {
                let gap = (highest - next.priority()).max(0);
                let reduction = match node.found.score {
                    score if score == -INFINITY => 0,
                    _ => selectivity::reduction(node.depth, node.tried, gap, node.is_main_line),
                };
                if !node.is_lost() && selectivity::is_pruned(node.depth, reduction) {
                    return;
                }
                if Some(next.point()) != first && self.is_refutation(node, next.point(), reduction)
                {
                    self.killers[node.ply % 64] = next.point();
                    return;
                }
            }
            if !node.is_lost() {
                return;
            }
        }
        if !is_complete {
            moves::generate_remote(self.board, &mut self.moves);
            while node.is_lost()
                && let Some(next) = moves::take_best(&mut self.moves, start)
            {
                if Some(next.point()) != first && self.is_refutation(node, next.point(), 0) {
                    return;
                }
            }
        }
        if node.found.score == -INFINITY {
            // Renju has forbidden every move that helps, or every move of all.
            node.found.score = if is_complete { -win_at(node.ply + 4) } else { 0 };
        }
    }

    /// Moves those of at least `least` priority to the end of the list, and says where they start.
    #[inline(always)]
    fn put_likely_last(&mut self, start: usize, least: i32, ply: usize) -> usize {
        let (killer, moves) = (self.killers[ply % 64], &mut self.moves[start..]);
        let mut likely = moves.len();
        for index in (0..moves.len()).rev() {
            if moves[index].point() == killer {
                moves[index] =
                    Ranked::new(moves[index].priority() + selectivity::KILLER_BONUS, killer);
            }
            if moves[index].priority() >= least {
                likely -= 1;
                moves.swap(index, likely);
            }
        }
        start + likely
    }

    /// Tries a move: the first in full, and a later one only to show that it is no better, unless
    /// it is. Returns whether the node needs no more moves.
    fn is_refutation(&mut self, node: &mut Node, point: usize, reduction: i32) -> bool {
        if !self.board.allows(point, self.board.turn) {
            return false;
        }
        let Node { alpha, beta, ply, .. } = *node;
        let (depth, is_first) = (node.depth - node.found.toll, node.found.score == -INFINITY);
        let mut score = INFINITY;
        if !is_first {
            score = self.try_move(point, depth - reduction, alpha, alpha + 1, ply);
        }
        if score > alpha
            && (is_first
                || node.is_main_line
                || (reduction > 0 && depth > 0 && !score::is_win(score)))
        {
            score = self.try_move(point, depth, alpha, beta, ply);
        }
        node.tried += u32::from(!score::is_loss(score));
        node.found.score = node.found.score.max(score);
        if score > alpha {
            (node.alpha, node.found.best) = (score, Some(point));
            node.found.bound = if score >= beta { Bound::Lower } else { Bound::Exact };
            if node.is_main_line {
                self.line.push(point);
                std::mem::swap(&mut self.line, &mut node.line);
            }
        }
        score >= beta || self.stopped
    }
}
