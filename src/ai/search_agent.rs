//! The agent around [`Search`], for a game small enough to be judged by wins and losses alone.

use super::minimax::{Pruning, Score, Search};
use crate::game::{
    Agent, Bound, Budget, Candidate, Decision, Game, Limits, Outcome, Random, Reason,
};

/// Plays by minimax or alpha-beta.
pub struct SearchAgent {
    pub pruning: Pruning,
    /// The furthest it looks ahead.
    pub depth: u32,
    /// The most moves that a game can last.
    pub longest_game: u32,
    /// Score +1, 0 or −1 and try moves in their listed order, as a reader would by hand.
    pub textbook: bool,
    pub random: Random,
}

impl<G: Game> Agent<G> for SearchAgent {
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
        if !self.textbook {
            // The first of the best moves is played, so this picks fairly among equals.
            self.random.shuffle(&mut moves);
        }
        let limits = budget.limits();
        let deepest = limits.depth.unwrap_or(u32::MAX).clamp(1, self.depth);
        // A search that may be cut short deepens step by step, to have an answer when it is.
        let can_run_out = limits.ms.is_some() || limits.nodes.is_some();
        let mut decision = None;
        for depth in (if can_run_out { 1 } else { deepest })..=deepest {
            // Each depth counts its own nodes, so the count is that of one plain search.
            let mut own =
                if decision.is_some() { budget.clone() } else { Budget::new(Limits::default()) };
            let Some(deeper) = self.search(game, moves.clone(), depth, &mut own) else { break };
            report(deeper.clone());
            decision = Some(deeper);
        }
        let mut decision = decision.expect("the first search has no limit");
        decision.stats.ms = budget.stats(0).ms;
        decision
    }
}

impl SearchAgent {
    fn search<G: Game>(
        &self,
        game: &G,
        moves: Vec<G::Move>,
        depth: u32,
        budget: &mut Budget,
    ) -> Option<Decision<G::Move>> {
        let me = game.turn();
        let evaluate = |end: &G, ply: usize| match end.outcome() {
            Some(Outcome::Win(side)) if side == me => self.win_score(ply),
            Some(Outcome::Win(_)) => -self.win_score(ply),
            _ => 0,
        };
        let mut candidates =
            Search::new(game, depth as usize, &evaluate, budget).rank(moves, self.pruning)?;
        for candidate in &mut candidates {
            // The textbook's scores do not tell a quick win from a slow one.
            if !self.textbook && candidate.bound == Bound::Exact && candidate.score != 0.0 {
                candidate.win_in =
                    Some(candidate.line.len() as i32 * candidate.score.signum() as i32);
            }
        }
        let reason = verdict(game, &candidates, depth);
        let decision = Decision::new(candidates[0].choice, reason, budget.stats(depth));
        Some(Decision { candidates, ..decision })
    }

    /// Sooner is better, so the agent takes the fastest win and delays a loss.
    fn win_score(&self, ply: usize) -> Score {
        if self.textbook { 1 } else { self.longest_game as Score + 1 - ply as Score }
    }
}

fn verdict<G: Game>(game: &G, ranked: &[Candidate<G::Move>], depth: u32) -> Reason {
    let best = &ranked[0];
    let end = best.line.iter().fold(game.clone(), |position, &choice| position.after(choice));
    let others_lose = ranked.len() > 1 && ranked[1].score < 0.0;
    match best.win_in {
        Some(plies) if plies > 0 => Reason::new("search.win-in").with("count", plies),
        Some(plies) => Reason::new("search.loss-in").with("count", -plies),
        None if best.score > 0.0 => Reason::new("search.win"),
        None if best.score < 0.0 => Reason::new("search.loss"),
        None if others_lose => Reason::new("search.only"),
        None if end.outcome().is_some() => Reason::new("search.draw"),
        None => Reason::new("search.undecided").with("count", depth),
    }
}
