//! The agent around [`Tree`]. A node of its budget is a simulation.

use super::mcts::{Observer, Tree};
use crate::game::{Agent, Budget, Decision, Game, Limits, Random, Reason};

const CANDIDATES_SHOWN: usize = 12;
/// What it does without limits, whichever comes first.
const USUAL_SIMULATIONS: u64 = 100_000;
const USUAL_MS: f64 = 1_000.0;
/// A depth means nothing to this search, so a limit of depth alone stands for so many simulations.
const SIMULATIONS_FOR_A_DEPTH: u64 = 1_000;
/// A play-out of more moves may take long enough to matter to a time limit.
const SHORT_PLAY_OUT: usize = 32;

pub struct MctsAgent<G: Game> {
    pub exploration: f32,
    /// Whatever the limits.
    pub most_simulations: u64,
    pub random: Random,
    pub paused: Option<Tree<G>>,
}

/// Counts the moves of a play-out.
struct Length(usize);

impl<M> Observer<M> for Length {
    #[inline(always)]
    fn play(&mut self, _: M) {
        self.0 += 1;
    }
}

impl<G: Game> Agent<G> for MctsAgent<G> {
    fn think(&mut self, game: &G, budget: &mut Budget) -> Decision<G::Move> {
        self.paused = None;
        self.resume(game, budget)
    }

    fn resume(&mut self, game: &G, budget: &mut Budget) -> Decision<G::Move> {
        let start =
            || Tree::new(game.clone(), self.exploration, Random::new(self.random.next_u32()));
        let mut tree = self.paused.take().unwrap_or_else(start);
        let most = match budget.limits() {
            Limits { ms: None, nodes: None, .. } => {
                self.most_simulations.min(SIMULATIONS_FOR_A_DEPTH)
            }
            _ => self.most_simulations,
        };
        // One simulation comes first whatever the limits, to have an answer.
        while tree.root().visits == 0
            || (u64::from(tree.root().visits) < most
                && !budget.is_spent()
                && !budget.pause_if_due())
        {
            let mut length = Length(0);
            tree.simulate(&mut length);
            budget.spend(1);
            if length.0 > SHORT_PLAY_OUT {
                budget.note_long_node();
            }
        }
        let decision = decision(&tree, budget);
        self.paused = budget.is_paused().then_some(tree);
        decision
    }

    fn default_limits(&self) -> Limits {
        Limits { ms: Some(USUAL_MS), ..Limits::nodes(USUAL_SIMULATIONS) }
    }
}

fn decision<G: Game>(tree: &Tree<G>, budget: &Budget) -> Decision<G::Move> {
    let mut candidates = tree.candidates();
    candidates.truncate(CANDIDATES_SHOWN);
    let best = &candidates[0];
    let reason = Reason::new("mcts")
        .with("visits", best.visits)
        .with("count", tree.root().visits)
        .with("percent", (100.0 * best.score).round());
    let decision = Decision::new(best.choice, reason, budget.stats(best.line.len() as u32));
    Decision { candidates, ..decision }
}
