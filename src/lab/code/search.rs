//! The alpha-beta of [`crate::ai::minimax`] over a reader's evaluation.

use crate::ai::estimate::{WIN, restore, to_score};
use crate::ai::minimax::{Pruning, Score, Search};
use crate::game::{Budget, Decision, Game, Limits, Outcome, Reason, Side};
use crate::games::Definition;

/// Scores the position that these moves lead to: higher when better for side 0.
pub type Evaluate<'a> = &'a dyn Fn(Vec<String>) -> f64;

const CANDIDATES_SHOWN: usize = 12;

/// A position with the moves that led to it from the root.
#[derive(Clone)]
struct Path<G: Game> {
    game: G,
    moves: Vec<G::Move>,
}

impl<G: Definition> Game for Path<G> {
    type Move = G::Move;

    fn turn(&self) -> Side {
        self.game.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn legal_moves(&self) -> Vec<G::Move> {
        G::EVALUATION.map_or_else(|| self.game.legal_moves(), |own| (own.moves)(&self.game))
    }

    fn play(&mut self, choice: G::Move) {
        self.game.play(choice);
        self.moves.push(choice);
    }
}

pub(super) fn decide<G: Definition>(
    game: &G,
    depth: usize,
    evaluate: Evaluate,
) -> Decision<String> {
    let depth = G::EVALUATION.map_or(1, |own| depth.clamp(1, own.deepest as usize));
    let score = |end: &Path<G>, ply: usize| match end.outcome() {
        Some(Outcome::Draw) => 0,
        Some(Outcome::Win(side)) if side == game.turn() => WIN - ply as Score,
        Some(_) => ply as Score - WIN,
        None => {
            let worth = evaluate(end.moves.iter().map(|&choice| game.move_name(choice)).collect());
            to_score(if game.turn() == 0 { worth } else { -worth })
        }
    };
    let root = Path { game: game.clone(), moves: Vec::new() };
    let mut budget = Budget::new(Limits::default());
    // Each move of the root gets a full window, so that the reasons can show its exact score.
    let pruning = Pruning::AlphaBeta { on_equal: true, carry_window: false };
    let ranked = Search::new(&root, depth, &score, &mut budget).rank(root.legal_moves(), pruning);

    let mut candidates = ranked.expect("the search has no limit");
    candidates.truncate(CANDIDATES_SHOWN);
    candidates.iter_mut().for_each(restore);
    let reason = Reason::new("evaluated").with("count", depth);
    let decision = Decision::new(candidates[0].choice, reason, budget.stats(depth as u32));
    Decision { candidates, ..decision }.map(|choice| game.move_name(choice))
}
