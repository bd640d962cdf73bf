//! The agent around [`Search`], for any two-player game.
//!
//! Under a limit it deepens one move at a time: see Korf, "Depth-First Iterative-Deepening: An
//! Optimal Admissible Tree Search", *Artificial Intelligence* 27(1), 1985.

use super::estimate::{self, WIN};
use super::minimax::{Pruning, Score, Search};
use super::trail::Pause;
use crate::game::{
    Agent, Bound, Budget, Candidate, Decision, Game, Limits, Outcome, Random, Reason, Stats,
};
use std::cell::Cell;

/// For a game that may be far too large to search to its end.
const USUAL_NODES: u64 = 300_000;

/// How a search scores the positions where it stops.
pub enum Scoring<G> {
    /// +1, 0 or −1, with moves tried in their listed order, as a reader would by hand. The nodes
    /// reported are then the deepest search's alone, which is the figure that courses teach.
    Textbook,
    /// By wins and losses alone, in a game that lasts at most so many moves.
    Results { longest_game: u32 },
    /// An unfinished position by its worth to side 0, if the game can tell that.
    Estimate(fn(&G) -> Option<f64>),
}

/// Plays by minimax or alpha-beta.
pub struct SearchAgent<G: Game> {
    pub pruning: Pruning,
    /// The furthest it looks ahead.
    pub depth: u32,
    pub scoring: Scoring<G>,
    pub random: Random,
    pub paused: Option<Progress<G::Move>>,
}

/// How far the searches for one decision have come.
pub struct Progress<M> {
    /// The root's moves, in the order that they are tried.
    moves: Vec<M>,
    /// The result of the deepest finished search.
    finished: Decision<M>,
    /// The search under way: its depth, the moves that it has scored, and the nodes spent before it.
    depth: u32,
    scored: Vec<Candidate<M>>,
    nodes_before: u64,
    /// Where it stands under the next move.
    pause: Option<Pause<M>>,
    /// Whether it has stopped anywhere short of the game's end.
    met_horizon: Cell<bool>,
}

impl<G: Game> Agent<G> for SearchAgent<G> {
    fn think(&mut self, game: &G, budget: &mut Budget) -> Decision<G::Move> {
        self.think_aloud(game, budget, &mut |_| {})
    }

    fn think_aloud(
        &mut self,
        game: &G,
        budget: &mut Budget,
        report: &mut dyn FnMut(Decision<G::Move>),
    ) -> Decision<G::Move> {
        let mut moves = game.legal_moves();
        if !self.is_textbook() {
            // The first of the best moves is played, so this picks fairly among equals.
            self.random.shuffle(&mut moves);
        }
        // A look at each move comes first whatever the limits, to have an answer at any time.
        let mut unlimited = Budget::new(Limits::default());
        let met_horizon = Cell::new(false);
        let evaluate = |end: &G, ply| self.scoring.score(game, end, ply, &met_horizon);
        let ranked =
            Search::new(game, 1, &evaluate, &mut unlimited).rank(moves.clone(), self.pruning);
        let ranked = ranked.expect("it has no limit");
        let finished = self.decision(game, ranked, unlimited.stats(1), met_horizon.get());

        // With no limit to cut it short, one search to the full depth is all that counts.
        let mut depth = self.deepest(budget);
        if budget.limits().ms.is_some() || budget.limits().nodes.is_some() || depth == 1 {
            budget.spend(finished.stats.nodes);
            report(finished.clone());
            depth = 2;
        }
        let (scored, nodes_before, pause) = (Vec::new(), 0, None);
        let progress =
            Progress { moves, finished, depth, scored, nodes_before, pause, met_horizon };
        self.deepen(game, progress, budget, report)
    }

    fn resume(&mut self, game: &G, budget: &mut Budget) -> Decision<G::Move> {
        match self.paused.take() {
            Some(progress) => self.deepen(game, progress, budget, &mut |_| {}),
            None => self.think(game, budget),
        }
    }

    fn default_limits(&self) -> Limits {
        match self.scoring {
            Scoring::Estimate(_) => Limits::nodes(USUAL_NODES),
            _ => Limits::default(),
        }
    }
}

impl<G: Game> Scoring<G> {
    /// Sooner is better, so the agent takes the fastest win and delays a loss.
    fn score(&self, root: &G, end: &G, ply: usize, met_horizon: &Cell<bool>) -> Score {
        let win = match *self {
            Self::Textbook => 1,
            Self::Results { longest_game } => longest_game as Score + 1 - ply as Score,
            Self::Estimate(_) => WIN - ply as Score,
        };
        match (end.outcome(), self) {
            (Some(Outcome::Win(side)), _) if side == root.turn() => win,
            (Some(Outcome::Win(_)), _) => -win,
            (Some(_), _) => 0,
            (None, scoring) => {
                met_horizon.set(true);
                let Self::Estimate(worth) = scoring else { return 0 };
                let worth = worth(end).unwrap_or_default();
                estimate::to_score(if root.turn() == 0 { worth } else { -worth })
            }
        }
    }
}

impl<G: Game> SearchAgent<G> {
    fn is_textbook(&self) -> bool {
        matches!(self.scoring, Scoring::Textbook)
    }

    fn deepest(&self, budget: &Budget) -> u32 {
        budget.limits().depth.unwrap_or(u32::MAX).clamp(1, self.depth)
    }

    /// Scores the root's moves at one depth after another.
    fn deepen(
        &mut self,
        game: &G,
        mut progress: Progress<G::Move>,
        budget: &mut Budget,
        report: &mut dyn FnMut(Decision<G::Move>),
    ) -> Decision<G::Move> {
        let Progress { moves, finished, depth, scored, nodes_before, pause, met_horizon } =
            &mut progress;
        let evaluate = |end: &G, ply| self.scoring.score(game, end, ply, met_horizon);
        while *depth <= self.deepest(budget) && !budget.is_spent() && !budget.pause_if_due() {
            let is_new = scored.is_empty() && pause.is_none();
            if is_new {
                *nodes_before = budget.stats(0).nodes;
                met_horizon.set(false);
            }
            let mut search = Search::new(game, *depth as usize, &evaluate, budget);
            if is_new {
                search.visit_root();
            }
            let choice = moves[scored.len()];
            let Some(next) = search.score_move_in_slices(choice, scored, self.pruning, pause)
            else {
                break;
            };
            scored.push(next);
            if scored.len() == moves.len() {
                let mut stats = budget.stats(*depth);
                if self.is_textbook() {
                    stats.nodes -= *nodes_before;
                }
                *finished = self.decision(game, std::mem::take(scored), stats, met_horizon.get());
                report(finished.clone());
                // Nobody knows how long such a game is, so only a settled result ends the deepening.
                let is_settled = !met_horizon.get() || finished.candidates[0].win_in.is_some();
                if is_settled && matches!(self.scoring, Scoring::Estimate(_)) {
                    break;
                }
                *depth += 1;
            }
        }
        let (mut decision, total) = (finished.clone(), budget.stats(0));
        decision.stats.ms = total.ms;
        if !self.is_textbook() {
            decision.stats.nodes = total.nodes;
        }
        self.paused = budget.is_paused().then_some(progress);
        decision
    }

    fn decision(
        &self,
        game: &G,
        mut candidates: Vec<Candidate<G::Move>>,
        stats: Stats,
        met_horizon: bool,
    ) -> Decision<G::Move> {
        Candidate::rank(&mut candidates);
        for candidate in &mut candidates {
            match self.scoring {
                Scoring::Estimate(_) => estimate::restore(candidate),
                Scoring::Results { .. }
                    if candidate.bound == Bound::Exact && candidate.score != 0.0 =>
                {
                    candidate.win_in =
                        Some(candidate.line.len() as i32 * candidate.score.signum() as i32);
                }
                // The textbook's scores do not tell a quick win from a slow one.
                _ => {}
            }
        }
        let reason = self.reason(game, &candidates, stats.depth, met_horizon);
        let decision = Decision::new(candidates[0].choice, reason, stats);
        Decision { candidates, ..decision }
    }

    fn reason(
        &self,
        game: &G,
        ranked: &[Candidate<G::Move>],
        depth: u32,
        met_horizon: bool,
    ) -> Reason {
        let best = &ranked[0];
        let is_estimated =
            matches!(self.scoring, Scoring::Estimate(worth) if worth(game).is_some());
        let others_lose = ranked.get(1).is_some_and(|second| match self.scoring {
            Scoring::Estimate(_) => second.win_in.is_some(),
            _ => second.score < 0.0,
        });
        match best.win_in {
            Some(plies) if plies > 0 => Reason::new("search.win-in").with("count", plies),
            Some(plies) => Reason::new("search.loss-in").with("count", -plies),
            None if self.is_textbook() && best.score > 0.0 => Reason::new("search.win"),
            None if self.is_textbook() && best.score < 0.0 => Reason::new("search.loss"),
            None if others_lose && met_horizon => Reason::new("search.rest-lose"),
            None if others_lose => Reason::new("search.only"),
            None if !met_horizon => Reason::new("search.draw"),
            None if is_estimated => Reason::new("search.estimated").with("count", depth),
            None => Reason::new("search.undecided").with("count", depth),
        }
    }
}
