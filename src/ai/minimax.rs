//! Minimax and alpha-beta, for any two-player game.
//!
//! The side to move at the root maximises the score and the other side minimises it.
//!
//! - Minimax to a fixed depth, with an evaluation where it stops: C. E. Shannon, "Programming a
//!   Computer for Playing Chess", *Philosophical Magazine* 41 (1950), 256–275.
//! - Alpha-beta, with a proof that it finds the same value: D. E. Knuth and R. W. Moore, "An
//!   Analysis of Alpha-Beta Pruning", *Artificial Intelligence* 6 (1975), 293–326.
//!
//! ```
//! use plylab::ai::minimax::{Pruning, Search};
//! use plylab::game::{Budget, Game, Limits, Outcome, Side};
//!
//! /// Players take one to three sticks in turn. Whoever takes the last one wins.
//! #[derive(Clone)]
//! struct Sticks { left: u32, turn: Side }
//!
//! impl Game for Sticks {
//!     type Move = u32;
//!     fn turn(&self) -> Side { self.turn }
//!     fn outcome(&self) -> Option<Outcome> { (self.left == 0).then(|| Outcome::Win(1 - self.turn)) }
//!     fn legal_moves(&self) -> Vec<u32> { (1..=self.left.min(3)).collect() }
//!     fn play(&mut self, take: u32) { *self = Sticks { left: self.left - take, turn: 1 - self.turn } }
//! }
//!
//! let game = Sticks { left: 10, turn: 0 };
//! let score = |end: &Sticks, _ply| if end.outcome() == Some(Outcome::Win(0)) { 1 } else { -1 };
//! let mut budget = Budget::new(Limits::default());
//!
//! let mut search = Search::new(&game, 10, &score, &mut budget);
//! let ranked = search.rank(game.legal_moves(), Pruning::ALPHA_BETA).unwrap();
//! assert_eq!((ranked[0].choice, ranked[0].score), (2, 1.0));
//! ```

use super::trail::{Pause, Step, Trail};
use crate::game::{Bound, Budget, Candidate, Game};

/// A position's worth to the side that moves at the root.
pub type Score = i32;

/// More than any position is worth.
pub const INFINITY: Score = Score::MAX;

/// Which branches a search may skip. Courses differ on the two details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pruning {
    /// Plain minimax.
    None,
    /// Alpha-beta.
    AlphaBeta {
        /// Cut when α ≥ β, rather than only when α > β.
        on_equal: bool,
        /// Start each root move from the best score so far, rather than from −∞.
        carry_window: bool,
    },
}

impl Pruning {
    /// Alpha-beta in the form that skips the most.
    pub const ALPHA_BETA: Self = Self::AlphaBeta { on_equal: true, carry_window: true };
}

/// Watches a search at work. The observer `()` does nothing, and costs nothing.
pub trait Observer<G> {
    /// The search arrives at a position.
    fn enter(&mut self, _game: &G) {}

    /// It comes back with that position's `score`, which leaves the parent with these values.
    fn back_up(&mut self, _score: Score, _best: Score, _alpha: Score, _beta: Score) {}

    /// It skips the moves of this position that it has not tried.
    fn cut(&mut self, _game: &G) {}
}

impl<G> Observer<G> for () {}

/// One search of one position to a fixed depth.
pub struct Search<'a, G: Game, O = ()> {
    root: &'a G,
    depth: usize,
    evaluate: &'a dyn Fn(&G, usize) -> Score,
    budget: &'a mut Budget,
    observer: O,
    /// For each ply, the best play found from the node being searched there.
    lines: Vec<Vec<G::Move>>,
    cuts: u64,
    interrupted: bool,
    /// Kept only by a search that may pause.
    trail: Option<Trail>,
    pause: Option<Pause<G::Move>>,
}

impl<'a, G: Game> Search<'a, G> {
    /// Prepares to look `depth` moves ahead, at least one. `evaluate` scores a position where the
    /// search stops, given how many moves deep it lies.
    pub fn new(
        root: &'a G,
        depth: usize,
        evaluate: &'a dyn Fn(&G, usize) -> Score,
        budget: &'a mut Budget,
    ) -> Self {
        Self::observed(root, depth, evaluate, budget, ())
    }
}

impl<'a, G: Game, O: Observer<G>> Search<'a, G, O> {
    /// Like [`Search::new`], and tells `observer` of every step.
    pub fn observed(
        root: &'a G,
        depth: usize,
        evaluate: &'a dyn Fn(&G, usize) -> Score,
        budget: &'a mut Budget,
        observer: O,
    ) -> Self {
        let depth = depth.max(1);
        let lines = vec![Vec::new(); depth + 1];
        let (cuts, interrupted, trail, pause) = (0, false, None, None);
        Self { root, depth, evaluate, budget, observer, lines, cuts, interrupted, trail, pause }
    }

    /// Tries the root's `moves` in order and returns them best first, or `None` if the budget ran
    /// out on the way.
    pub fn rank(
        &mut self,
        moves: Vec<G::Move>,
        pruning: Pruning,
    ) -> Option<Vec<Candidate<G::Move>>> {
        let mut candidates = Vec::new();
        self.visit_root();
        for choice in moves {
            candidates.push(self.score_move(choice, &candidates, pruning)?);
        }
        Candidate::rank(&mut candidates);
        Some(candidates)
    }

    pub(crate) fn visit_root(&mut self) {
        self.budget.spend(1);
        self.observer.enter(self.root);
    }

    /// As `score_move`, but it also stops at the end of a slice. It goes on from `pause`, and
    /// leaves the next there.
    pub(super) fn score_move_in_slices(
        mut self,
        choice: G::Move,
        earlier: &[Candidate<G::Move>],
        pruning: Pruning,
        pause: &mut Option<Pause<G::Move>>,
    ) -> Option<Candidate<G::Move>> {
        (self.trail, self.pause) = (Some(Trail::default()), pause.take());
        let candidate = self.score_move(choice, earlier, pruning);
        *pause = self.pause;
        candidate
    }

    /// Tries one move of the root after the `earlier` ones, or gives `None` if the budget runs out.
    fn score_move(
        &mut self,
        choice: G::Move,
        earlier: &[Candidate<G::Move>],
        pruning: Pruning,
    ) -> Option<Candidate<G::Move>> {
        let best = earlier.iter().map(|each| each.score as Score).max().unwrap_or(-INFINITY);
        let alpha = |best| match pruning {
            Pruning::AlphaBeta { carry_window: true, .. } => best,
            _ => -INFINITY,
        };
        let child = self.root.after(choice);
        let (score, bound) = match pruning {
            Pruning::None => (self.minimax(&child, 1), Bound::Exact),
            Pruning::AlphaBeta { on_equal, .. } => {
                let cuts_before = self.cuts;
                let score = self.alpha_beta(&child, 1, alpha(best), INFINITY, on_equal);
                // A move that was cut short of beating α may be worse than its score says.
                let is_bound = self.cuts > cuts_before && is_closed(alpha(best), score, on_equal);
                (score, if is_bound { Bound::Upper } else { Bound::Exact })
            }
        };
        let best = best.max(score);
        self.observer.back_up(score, best, alpha(best), INFINITY);
        self.extend_line(0, choice);
        let line = self.lines[0].clone();
        (!self.interrupted).then(|| Candidate {
            bound,
            line,
            ..Candidate::new(choice, score.into())
        })
    }

    fn minimax(&mut self, game: &G, ply: usize) -> Score {
        if let Some(score) = self.visit(game, ply) {
            return score;
        }
        let maximising = game.turn() == self.root.turn();
        let mut best = if maximising { -INFINITY } else { INFINITY };
        for choice in game.legal_moves() {
            let score = self.minimax(&game.after(choice), ply + 1);
            if (maximising && score > best) || (!maximising && score < best) {
                best = score;
                self.extend_line(ply, choice);
            }
            self.back_up(score, best, -INFINITY, INFINITY);
        }
        best
    }

    /// Minimax that knows the maximiser can already get `alpha` and the minimiser `beta`.
    fn alpha_beta(
        &mut self,
        game: &G,
        ply: usize,
        mut alpha: Score,
        mut beta: Score,
        on_equal: bool,
    ) -> Score {
        if let Some(score) = self.visit(game, ply) {
            return score;
        }
        let maximising = game.turn() == self.root.turn();
        let mut best = if maximising { -INFINITY } else { INFINITY };
        for choice in game.legal_moves() {
            if is_closed(alpha, beta, on_equal) {
                self.cuts += 1;
                self.observer.cut(game);
                break;
            }
            let score = self.alpha_beta(&game.after(choice), ply + 1, alpha, beta, on_equal);
            if maximising && score > best {
                (best, alpha) = (score, alpha.max(score));
                self.extend_line(ply, choice);
            } else if !maximising && score < best {
                (best, beta) = (score, beta.min(score));
                self.extend_line(ply, choice);
            }
            self.back_up(score, best, alpha, beta);
        }
        best
    }

    /// Counts the node, and gives its score if the search goes no deeper there.
    fn visit(&mut self, game: &G, ply: usize) -> Option<Score> {
        let step = self.follow_trail();
        self.trail.iter_mut().for_each(Trail::enter);
        match step {
            Some(Step::Open) => return None,
            Some(Step::Scored(score)) => return Some(score),
            None => self.interrupted |= self.budget.is_spent(),
        }
        self.budget.spend(u64::from(!self.interrupted));
        self.observer.enter(game);
        self.lines[ply].clear();
        if self.interrupted {
            return Some(0);
        }
        (ply == self.depth || game.outcome().is_some()).then(|| (self.evaluate)(game, ply))
    }

    fn back_up(&mut self, score: Score, best: Score, alpha: Score, beta: Score) {
        self.trail.iter_mut().for_each(|trail| trail.back_up(score));
        self.observer.back_up(score, best, alpha, beta);
    }

    /// Gives the next step back to the last pause. From there on, it pauses when that is due.
    fn follow_trail(&mut self) -> Option<Step> {
        let trail = self.trail.as_ref().filter(|_| !self.interrupted)?;
        if let Some(step) = self.pause.as_mut().and_then(|pause| pause.steps.next()) {
            return Some(step);
        }
        if let Some(pause) = self.pause.take() {
            (self.lines, self.cuts) = (pause.lines, pause.cuts);
        }
        if self.budget.pause_if_due() {
            let (steps, lines) = (trail.steps(), self.lines.clone());
            (self.pause, self.interrupted) = (Some(Pause { steps, lines, cuts: self.cuts }), true);
        }
        None
    }

    /// Makes `choice`, followed by its child's best play, the best play at `ply`.
    fn extend_line(&mut self, ply: usize, choice: G::Move) {
        let (here, below) = self.lines.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(choice);
        here[ply].extend_from_slice(&below[0]);
    }
}

/// Whether one side already has something better elsewhere, so play will never come here.
fn is_closed(alpha: Score, beta: Score, on_equal: bool) -> bool {
    if on_equal { alpha >= beta } else { alpha > beta }
}
