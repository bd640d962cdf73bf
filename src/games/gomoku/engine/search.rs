//! Principal variation search: alpha-beta in its negamax form, which searches a position's first
//! move in full and only tries to show that the others are no better.
//!
//! Pruning can miss a win, but never invents one: a position counts as lost only when every legal
//! move has been shown to lose.
//!
//! See Knuth and Moore, "An Analysis of Alpha-Beta Pruning", *Artificial Intelligence* 6(4), 1975,
//! and Marsland and Campbell, "Parallel Search of Strongly Ordered Game Trees", *ACM Computing
//! Surveys* 14(4), 1982.

use super::board::Board;
use super::move_picker::MovePicker;
use super::moves::Ranked;
use super::network::{Network, Output};
use super::pattern::Threat;
use super::selectivity;
use crate::game::{Bound, Budget};
use crate::games::engine::score::{self, INFINITY, Score, win_at};
use crate::games::engine::table::{Entry, Table};

const KILLER_PLIES: usize = 64;

pub struct Search<'a> {
    pub board: &'a mut Board,
    pub network: &'a Network,
    pub table: &'a mut Table,
    pub budget: &'a mut Budget,
    /// Whether it looks beyond its depth for double threes and chains of fours.
    pub sees_combinations: bool,
    pub stack: Stack,
    /// The best play from the node searched last, in reverse.
    pub line: Vec<usize>,
    /// The budget is spent or paused, so every score from here on is meaningless.
    pub stopped: bool,
}

/// What the search knows of its current path. With this it resumes exactly where it paused.
pub struct Stack {
    /// The untried moves of every node on the path.
    pub moves: Vec<Ranked>,
    /// By ply, the move that last caused a cutoff there.
    killers: [usize; KILLER_PLIES],
    /// The nodes that were stopped, deepest first, each with the move that it was trying.
    suspended: Vec<(Node, Attempt)>,
}

impl Default for Stack {
    fn default() -> Self {
        Self { moves: Vec::new(), killers: [usize::MAX; KILLER_PLIES], suspended: Vec::new() }
    }
}

impl Stack {
    #[inline(always)]
    pub fn killer(&mut self, ply: usize) -> &mut usize {
        &mut self.killers[ply % KILLER_PLIES]
    }
}

/// A position whose moves are being tried.
pub struct Node {
    pub depth: i32,
    alpha: Score,
    beta: Score,
    pub ply: usize,
    /// Whether it lies on the principal variation, the play that both sides expect.
    pub is_pv: bool,
    /// The moves tried so far that did not lose outright.
    pub tried: u32,
    /// The result so far.
    pub entry: Entry,
    pub picker: MovePicker,
    line: Vec<usize>,
}

/// A move, and how it is being searched.
struct Attempt {
    point: usize,
    reduction: i32,
    /// With the node's whole depth and window.
    is_full: bool,
}

impl Search<'_> {
    /// The worth of playing `point` at the root, or `None` if the search is stopped first. After a
    /// pause, the same call resumes it.
    pub fn try_root_move(
        &mut self,
        point: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        self.stopped |= self.budget.pause_if_due();
        let score = (!self.stopped).then(|| self.try_move(point, depth, alpha, beta, 0));
        score.filter(|_| !self.stopped)
    }

    /// The worth of playing `point` as move number `ply + 1`, looking `depth` beyond it.
    fn try_move(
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

        // Step 1. Count the node, unless the search is on its way back down to where it paused.
        let is_resumed = !self.stack.suspended.is_empty();
        if !is_resumed && !self.visit() {
            return 0;
        }

        // Step 2. Probe the transposition table, which often spares making the move at all.
        let (depth, ply) = (depth.max(0), ply + 1);
        let known = self.table.get(self.board.key_after(point), ply);
        if !is_resumed
            && let Some(score) = known.and_then(|known| cutoff(&known, depth, -beta, -alpha))
        {
            return -score;
        }
        self.board.play(point);
        let score = -self.search(known, depth, -beta, -alpha, ply);
        self.board.undo();
        score
    }

    /// Counts a node, and says whether the search may go on.
    #[inline(always)]
    pub(super) fn visit(&mut self) -> bool {
        self.budget.spend(u64::from(!self.stopped));
        self.stopped |= self.budget.is_spent();
        !self.stopped
    }

    #[inline(always)]
    fn search(
        &mut self,
        known: Option<Entry>,
        depth: i32,
        alpha: Score,
        beta: Score,
        ply: usize,
    ) -> Score {
        // Step 3. Return a result that the threats on the board already decide.
        if let Some(score) = self.forced_result(ply) {
            return score;
        }

        // Step 4. Forced-move extension: blocking a four costs no depth.
        if let Some(block) = self.board.find(1 - self.board.turn, Threat::Five) {
            return self.forced_block(block, depth, alpha, beta, ply);
        }

        // Step 5. Mate-distance pruning: no win from here could be quicker than the one in hand.
        if win_at(ply + 5) <= alpha {
            return win_at(ply + 5);
        }

        // Step 6. A node that was paused goes on with the move that it was trying.
        if let Some((node, attempt)) = self.stack.suspended.pop() {
            return self.search_moves(node, Some(attempt));
        }

        // Step 7. Evaluate, and look for a win by continuous fours, unless the table has both.
        let is_pv = beta - alpha > 1;
        let (mut entry, output) = match known {
            Some(known) if !is_pv => (known, None),
            _ => self.evaluate(known, ply),
        };
        if self.stopped {
            return 0;
        }

        // Step 8. Stop at the horizon, at such a win, or far above β (reverse futility pruning).
        let evaluation = entry.evaluation;
        let is_won = entry.bound == Bound::Lower && score::is_win(entry.score) && entry.depth == 0;
        if depth == 0 || is_won || (!is_pv && is_futile(evaluation, depth, beta)) {
            if known.is_none() {
                self.table.put(self.board.key(), ply, entry);
            }
            return if is_won { entry.score } else { evaluation };
        }

        // Step 9. Off the principal variation, reduce a node far below α or with no table move.
        let reduction = selectivity::node_reduction(alpha - evaluation, entry.best.is_some());
        let table_move = entry.best.filter(|_| entry.depth_cost > 0);
        (entry.best, entry.score, entry.bound, entry.depth) =
            (table_move, -INFINITY, Bound::Upper, depth);
        let node = Node {
            depth: if is_pv { depth } else { (depth - reduction).max(1) },
            alpha,
            beta,
            ply,
            is_pv,
            tried: 0,
            entry,
            picker: MovePicker::new(table_move, output, self.stack.moves.len()),
            line: Vec::new(),
        };
        self.search_moves(node, None)
    }

    fn search_moves(&mut self, mut node: Node, mut resumed: Option<Attempt>) -> Score {
        // Step 10. Take the moves in order, with their late-move reductions. The picker prunes.
        while let Some(mut attempt) = resumed.take().or_else(|| self.next_attempt(&mut node)) {
            // Steps 11 and 12 search the move.
            self.stopped |= self.budget.pause_if_due();
            let score = if self.stopped { 0 } else { self.search_move(&node, &mut attempt) };
            if self.stopped {
                self.stack.suspended.push((node, attempt));
                return 0;
            }

            // Step 13. Raise α, and extend the principal variation.
            node.tried += u32::from(!score::is_loss(score));
            node.entry.score = node.entry.score.max(score);
            if score > node.alpha {
                (node.alpha, node.entry.best) = (score, Some(attempt.point));
                node.entry.bound = if score >= node.beta { Bound::Lower } else { Bound::Exact };
                if node.is_pv {
                    self.line.push(attempt.point);
                    std::mem::swap(&mut self.line, &mut node.line);
                }
            }

            // Step 14. Cut off at β, and remember the move as this ply's killer.
            if score >= node.beta {
                if node.picker.is_among_ranked() {
                    *self.stack.killer(node.ply) = attempt.point;
                }
                break;
            }
        }

        // Step 15. Renju may have forbidden every defence, which loses, or every move, which draws.
        if node.entry.score == -INFINITY {
            node.entry.score = if node.picker.is_forced { -win_at(node.ply + 4) } else { 0 };
        }

        // Step 16. Store the result in the transposition table.
        self.stack.moves.truncate(node.picker.start);
        self.line.clone_from(&node.line);
        self.table.put(self.board.key(), node.ply, node.entry);
        node.entry.score
    }

    #[inline(always)]
    fn next_attempt(&mut self, node: &mut Node) -> Option<Attempt> {
        loop {
            let (point, reduction) = self.next_move(node)?;
            if self.board.allows(point, self.board.turn) {
                return Some(Attempt { point, reduction, is_full: node.entry.score == -INFINITY });
            }
        }
    }

    #[inline(always)]
    fn search_move(&mut self, node: &Node, attempt: &mut Attempt) -> Score {
        let Node { alpha, beta, ply, .. } = *node;
        let (point, reduction) = (attempt.point, attempt.reduction);
        let depth = node.depth - node.entry.depth_cost;

        // Step 11. Search a later move at reduced depth with a null window, to show it is no better.
        if !attempt.is_full {
            let score = self.try_move(point, depth - reduction, alpha, alpha + 1, ply);
            let is_unproven = node.is_pv || (reduction > 0 && depth > 0 && !score::is_win(score));
            if self.stopped || score <= alpha || !is_unproven {
                return score;
            }
            attempt.is_full = true;
        }

        // Step 12. Search the first move in full, and a later one that seems better after all.
        self.try_move(point, depth, alpha, beta, ply)
    }

    /// The result, where the threats on the board already decide it.
    #[inline(always)]
    pub(super) fn forced_result(&self, ply: usize) -> Option<Score> {
        let (board, me) = (&*self.board, self.board.turn);
        match board.count(1 - me, Threat::Five) {
            _ if board.has(me, Threat::Five) => Some(win_at(ply + 1)),
            2.. => Some(-win_at(ply + 2)),
            0 if board.find(me, Threat::OpenFour).is_some() => Some(win_at(ply + 3)),
            // With no four to answer by, the opponent cannot stop two threats.
            0 if self.sees_combinations && self.has_winning_fork() => Some(win_at(ply + 5)),
            _ => (board.free == 0).then_some(0),
        }
    }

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

    /// What a position is worth at depth 0: the network's score, unless fours win it.
    #[inline(always)]
    fn evaluate(&mut self, known: Option<Entry>, ply: usize) -> (Entry, Option<Output>) {
        let output = self.board.evaluate(self.network);
        let (best, depth_cost) = known.map_or((None, 0), |known| (known.best, known.depth_cost));
        let win = self.sees_combinations.then(|| self.win_by_fours(ply)).flatten();
        let (score, bound) = win.map_or((output.score, Bound::Exact), |win| (win, Bound::Lower));
        (Entry { best, score, bound, depth: 0, evaluation: output.score, depth_cost }, Some(output))
    }
}

/// The score, if the table's entry settles a node off the principal variation.
#[inline(always)]
fn cutoff(known: &Entry, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
    if beta - alpha > 1 {
        None
    } else if known.allows_cutoff(depth, alpha, beta) {
        Some(known.score)
    } else {
        let is_quiet = known.depth > 0 || known.bound == Bound::Exact;
        let stops = depth == 0 || is_futile(known.evaluation, depth, beta);
        (is_quiet && stops).then_some(known.evaluation)
    }
}

#[inline(always)]
fn is_futile(evaluation: Score, depth: i32, beta: Score) -> bool {
    !score::is_loss(beta) && evaluation - selectivity::futility_margin(depth) >= beta
}
