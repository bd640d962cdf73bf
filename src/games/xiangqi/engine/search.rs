//! Principal variation search, with the pruning and reductions that chess programs have in common.
//! Gomoku's search cites the basics. For the rest, see Beal, "A Generalised Quiescence Search
//! Algorithm", *Artificial Intelligence* 43(1), 1990, and in the same issue Anantharaman, Campbell and
//! Hsu, "Singular Extensions".
//!
//! Pruning can miss a mate, but never invents one: no move is pruned until another has avoided loss.
//! The functions are `async` only so that the search can pause.

use super::exchange;
use super::history::{Context, History};
use super::move_picker::{MovePicker, Quiets, Ranked};
use super::path::{MOST_PLIES, Path, RULING};
use super::selectivity::{self, PLY};
use crate::game::Bound;
use crate::games::engine::coroutine::{SharedBudget, give_way};
use crate::games::engine::score::{INFINITY, Score, win_at};
use crate::games::engine::table::{Entry, Table};
use crate::games::xiangqi::square::Move;

/// Stands for the evaluation of a position in check.
pub const UNEVALUATED: Score = -INFINITY;
/// The table does not know the count of moves to a draw, so it is not trusted this near one.
const LATE_QUIET_PLIES: u32 = 100;

/// What outlasts a search.
#[derive(Default)]
pub struct Memory {
    pub table: Table,
    pub history: History,
}

pub struct Search {
    pub path: Path,
    pub memory: Memory,
    pub budget: SharedBudget,
    /// The budget is spent, so every score from here on is meaningless.
    pub stopped: bool,
    /// The opponent's captures that a weak level fails to see.
    pub overlooked: Vec<Move>,
    /// The depth of this iteration.
    pub root_depth: i32,
    /// The best play from the node searched last, in reverse.
    pub line: Vec<Move>,
    /// The untried moves of every node on the path.
    pub(super) moves: Vec<Ranked>,
    /// The moves that have failed so far at every node on the path.
    failed: Vec<Move>,
    /// By ply.
    evaluations: [Score; MOST_PLIES + 1],
    killers: [Option<Move>; MOST_PLIES + 2],
}

/// What is asked of a position.
#[derive(Clone, Copy)]
pub struct Node {
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
    /// Whether it is expected to reach β.
    pub is_cut: bool,
    /// A move to leave out, to see how the others fare.
    pub excluded: Option<Move>,
}

impl Node {
    #[inline(always)]
    pub fn new(depth: i32, alpha: Score, beta: Score, is_cut: bool) -> Self {
        Self { depth, alpha, beta, is_cut, excluded: None }
    }

    /// Whether it lies on the principal variation, the play that both sides expect.
    #[inline(always)]
    fn is_pv(&self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// What is known of a position before any move is tried.
#[derive(Clone, Copy)]
struct Outlook {
    known: Option<Entry>,
    /// The network's score, as the table keeps it.
    raw: Score,
    evaluation: Score,
    /// Whether the evaluation has risen since this side's last turn.
    is_improving: bool,
}

/// Won or lost, by mate or by a ruling.
#[inline(always)]
pub fn is_decided(score: Score) -> bool {
    score.abs() >= RULING
}

impl Search {
    pub fn new(path: Path, memory: Memory, budget: SharedBudget) -> Self {
        Self {
            path,
            memory,
            budget,
            stopped: false,
            overlooked: Vec::new(),
            root_depth: 0,
            line: Vec::new(),
            moves: Vec::new(),
            failed: Vec::new(),
            evaluations: [UNEVALUATED; MOST_PLIES + 1],
            killers: [None; MOST_PLIES + 2],
        }
    }

    /// The worth of the move just played, to the side that played it. The window is that side's too.
    pub async fn after_move(
        &mut self,
        depth: i32,
        alpha: Score,
        beta: Score,
        is_cut: bool,
    ) -> Score {
        if self.budget.get().pause_if_due() {
            give_way().await;
        }
        self.line.clear();
        if depth <= 0 {
            // Without checks, a pass would seem safe in the face of a mate in one.
            let has_passed = self.path.now().arrival.is_none();
            let quiets = if has_passed { Quiets::Checks } else { Quiets::None };
            return -self.quiesce(-beta, -alpha, quiets);
        }
        let node = Node::new(depth, -beta, -alpha, is_cut);
        // Most nodes end here, and so need no frame that could outlast a pause.
        -match self.open(&node) {
            Ok(outlook) => Box::pin(self.search(node, outlook)).await,
            Err(score) => score,
        }
    }

    /// Counts a node, and gives its score if it is not to be searched at all.
    #[inline(always)]
    pub(super) fn visit(&mut self) -> Option<Score> {
        let mut budget = self.budget.get();
        self.stopped = self.stopped || budget.is_spent();
        if self.stopped {
            return Some(0);
        }
        budget.spend(1);
        self.path.ruling().or((self.path.ply >= MOST_PLIES).then_some(0))
    }

    /// What the table holds of this position; or, off the principal variation, its score.
    #[inline(always)]
    pub(super) fn probe(
        &self,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Option<Entry>, Score> {
        match self.memory.table.get(self.path.board().key(), self.path.ply) {
            Some(known)
                if beta - alpha == 1
                    && known.allows_cutoff(depth, alpha, beta)
                    && self.path.now().quiet_plies < LATE_QUIET_PLIES =>
            {
                Err(known.score)
            }
            known => Ok(known),
        }
    }

    #[inline(always)]
    pub(super) fn raw_evaluation(&mut self, known: Option<Entry>) -> Score {
        match known {
            _ if self.path.now().is_in_check => UNEVALUATED,
            Some(known) => known.evaluation,
            None => self.path.evaluate(),
        }
    }

    /// Stores a result, unless the table has a much deeper one.
    #[inline(always)]
    pub(super) fn store(&mut self, known: Option<Entry>, mut entry: Entry) {
        if known.is_none_or(|known| entry.depth + 3 >= known.depth || entry.bound == Bound::Exact) {
            entry.best = entry.best.or(known.and_then(|known| known.best));
            self.memory.table.put(self.path.board().key(), self.path.ply, entry);
        }
    }

    /// Sizes a position up. `Err` is its score, where no move need be tried.
    fn open(&mut self, node: &Node) -> Result<Outlook, Score> {
        let (Node { depth, alpha, beta, .. }, ply) = (*node, self.path.ply);

        // Step 1. Count the node, and see whether the rules end the game here.
        self.visit().map_or(Ok(()), Err)?;

        // Step 2. Mate-distance pruning: no mate from here could be quicker than the one in hand.
        if win_at(ply + 1) <= alpha {
            return Err(win_at(ply + 1));
        }

        // Step 3. Probe the transposition table.
        let known = self.probe(depth, alpha, beta)?;

        // Step 4. Evaluate, unless in check.
        let raw = self.raw_evaluation(known);
        self.killers[ply + 1] = None;
        if raw == UNEVALUATED {
            self.evaluations[ply] = UNEVALUATED;
            return Ok(Outlook { known, raw, evaluation: raw, is_improving: false });
        }
        let faded = self.path.faded(raw);
        self.evaluations[ply] = faded;
        let is_improving = ply < 2 || faded > self.evaluations[ply - 2];
        let evaluation = refined(faded, known);

        if !node.is_pv() && !is_decided(beta) {
            // Step 5. Reverse futility pruning: far above β, no move is needed to reach it.
            let margin = selectivity::reverse_futility_margin(depth, is_improving);
            if margin.is_some_and(|margin| evaluation - margin >= beta) {
                return Err((evaluation + beta) / 2);
            }

            // Step 6. Razoring: far below α, only a capture or a check could help.
            if evaluation + selectivity::razoring_margin(depth) < alpha {
                let score = self.quiesce(alpha, beta, Quiets::Checks);
                if score <= alpha {
                    return Err(score);
                }
            }
        }
        Ok(Outlook { known, raw, evaluation, is_improving })
    }

    async fn search(&mut self, mut node: Node, outlook: Outlook) -> Score {
        let (Node { beta, is_cut, excluded, .. }, ply) = (node, self.path.ply);
        let (is_pv, known) = (node.is_pv(), outlook.known);
        let table_move = known.and_then(|known| known.best).map(Move::unpack);

        // Step 7. Null-move pruning: a position that reaches β even after a pass is good enough.
        if !is_pv
            && excluded.is_none()
            && node.depth >= 2
            && self.may_pass(outlook.evaluation, beta)
        {
            let reduction = selectivity::null_move_reduction(node.depth, outlook.evaluation - beta);
            self.path.pass();
            let score = self.after_move(node.depth - reduction, beta - 1, beta, !is_cut).await;
            self.path.undo();
            if score >= beta {
                return if is_decided(score) { beta } else { score };
            }
        }

        // Step 8. Reduce a node that the table knows no move for.
        node.depth -= i32::from(node.depth >= 4 && table_move.is_none() && (is_pv || is_cut));
        let depth = node.depth;

        // Step 9. Singular extension: search the table's move deeper if no other comes near it.
        let mut extension = 0;
        if let Some(known) =
            known.filter(|known| excluded.is_none() && self.may_be_singular(known, depth))
        {
            let target = known.score - 2 * depth;
            let others = Node {
                excluded: table_move,
                ..Node::new((depth - 1) / 2, target - 1, target, is_cut)
            };
            let score = Box::pin(self.search(others, outlook)).await;
            if score < target {
                extension = 1 + i32::from(!is_pv && score < target - 40);
            } else if target >= beta {
                return target;
            } else if known.score >= beta || is_cut {
                extension = -1;
            }
        }

        let context = Context::of(&self.path);
        let mut picker = MovePicker::new(table_move, self.killers[ply], context, self.moves.len());
        let (mut best, mut best_score, mut line) = (None, -INFINITY, Vec::new());
        let (mut tried, first_failed) = (0, self.failed.len());

        // Step 10. Play the moves in order, but for those that are pruned.
        while let Some((choice, reduction)) =
            self.play_next(&mut picker, &node, &outlook, &mut tried, best_score)
        {
            let (alpha, is_first) = (node.alpha, best_score == -INFINITY);
            let full = depth - 1 + if Some(choice) == table_move { extension } else { 0 };

            // Step 11. Search a later move at reduced depth with a null window, to show it is no better.
            let mut score = alpha + 1;
            let reduced = (full - reduction).max(1);
            if !is_first && reduced < full {
                score = self.after_move(reduced, alpha, alpha + 1, true).await;
            }

            // Step 12. If it seems better after all, search it at full depth, and then in the full window.
            if score > alpha && !(is_pv && is_first) {
                score = self.after_move(full, alpha, alpha + 1, !is_cut).await;
            }
            if score > alpha && is_pv {
                score = self.after_move(full, alpha, beta, false).await;
            }
            self.path.undo();
            if self.stopped {
                return 0;
            }

            // Step 13. Raise α and extend the principal variation, or cut off at β.
            best_score = best_score.max(score);
            if score > alpha {
                (best, node.alpha) = (Some(choice), score);
                if is_pv {
                    self.line.push(choice);
                    std::mem::swap(&mut self.line, &mut line);
                }
                if score >= beta {
                    self.learn(context, choice, depth, first_failed);
                    break;
                }
            } else {
                self.failed.push(choice);
            }
        }
        self.moves.truncate(picker.start);
        self.failed.truncate(first_failed);
        self.line.clone_from(&line);
        if excluded.is_some() {
            return best_score.max(node.alpha.min(beta - 1));
        }

        // Step 14. A side that cannot move has lost, in check or not.
        let score = best_score.max(-win_at(ply));

        // Step 15. Store the result in the transposition table.
        let bound = match best {
            _ if score >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        let (best, evaluation) = (best.map(Move::pack), outlook.raw);
        self.store(known, Entry { best, score, bound, depth, evaluation, depth_cost: 0 });
        score
    }

    /// With few pieces, having to move is often what loses, so a pass would prove nothing.
    #[inline(always)]
    fn may_pass(&self, evaluation: Score, beta: Score) -> bool {
        let now = self.path.now();
        evaluation >= beta
            && !is_decided(beta)
            && now.arrival.is_some()
            && now.strength[now.board.turn] >= 2
    }

    #[inline(always)]
    fn may_be_singular(&self, known: &Entry, depth: i32) -> bool {
        depth >= selectivity::SINGULAR_DEPTH
            && known.depth >= depth - 3
            && known.best.is_some()
            && known.bound != Bound::Upper
            && !is_decided(known.score)
            && self.path.ply < 2 * self.root_depth as usize
    }

    /// Plays the next move that is worth trying, and says by how many plies to reduce it.
    fn play_next(
        &mut self,
        picker: &mut MovePicker,
        node: &Node,
        outlook: &Outlook,
        tried: &mut u32,
        best_score: Score,
    ) -> Option<(Move, i32)> {
        let (depth, may_prune) = (node.depth, best_score > -RULING);
        let faded = self.evaluations[self.path.ply];
        loop {
            if may_prune && *tried >= selectivity::most_moves(depth, outlook.is_improving) {
                picker.narrow(Quiets::Checks, &mut self.moves);
            }
            let (board, history) = (self.path.board(), &self.memory.history);
            let choice = picker.next(board, history, &mut self.moves)?;
            let (piece, captured) = (board.mover(choice), board.at(choice.to));
            let record = match captured {
                Some(captured) => history.of_capture(piece, choice, captured),
                None => history.of_quiet(picker.context, piece, choice),
            };
            if Some(choice) == node.excluded || !self.path.play(choice) {
                continue;
            }
            *tried += 1;
            let gives_check = self.path.now().is_in_check;
            let late = selectivity::late_move_reduction(depth, *tried)
                - selectivity::history_discount(record);

            // Futility, history and exchange pruning.
            if may_prune {
                let is_forcing = gives_check || captured.is_some();
                let left = if is_forcing { depth } else { (depth - late / PLY).clamp(0, depth) };
                let is_futile = !is_forcing
                    && faded != UNEVALUATED
                    && (faded + selectivity::futility_margin(left) <= node.alpha && left < 8
                        || record < selectivity::least_history(depth));
                let loss = selectivity::affordable_loss(left, is_forcing);
                if is_futile || !exchange::gains(self.path.board_before(), choice, -loss) {
                    self.path.undo();
                    continue;
                }
            }
            let is_good_capture = captured.is_some() && !picker.is_past_good_captures();
            let plies = i32::from(node.is_cut) + i32::from(!outlook.is_improving)
                - i32::from(node.is_pv())
                - i32::from(gives_check)
                - i32::from(is_good_capture);
            return Some((choice, late / PLY + plies));
        }
    }

    /// Counts a cutoff for the move that caused it, and against those that were tried before.
    fn learn(&mut self, context: Context, choice: Move, depth: i32, first_failed: usize) {
        let (board, history) = (self.path.board(), &mut self.memory.history);
        let (bonus, is_quiet) = (selectivity::history_bonus(depth), board.at(choice.to).is_none());
        history.reward(context, board, choice, bonus);
        for &failed in &self.failed[first_failed..] {
            if is_quiet || board.at(failed.to).is_some() {
                history.reward(context, board, failed, -bonus);
            }
        }
        if is_quiet {
            self.killers[self.path.ply] = Some(choice);
        }
    }
}

/// The table's score in place of an evaluation, where its bound shows it to be nearer the truth.
#[inline(always)]
pub fn refined(evaluation: Score, known: Option<Entry>) -> Score {
    let Some(Entry { score, bound, .. }) = known else { return evaluation };
    let misleading = if score > evaluation { Bound::Upper } else { Bound::Lower };
    if bound == misleading || is_decided(score) { evaluation } else { score }
}
