//! The vocabulary that every game and every agent shares.

mod budget;
mod clock;
mod decision;
mod error;
mod random;

pub use budget::{Budget, Limits};
pub(crate) use clock::Stopwatch;
pub(crate) use decision::best_first;
pub use decision::{Bound, Candidate, Decision, Mark, Reason, Stats, Term};
pub use error::{Error, Result};
pub use random::Random;
pub(crate) use random::scramble;

/// A player: 0 or 1. A game for one has only side 0.
pub type Side = usize;

/// How a finished game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Neither side won.
    Draw,
    /// The only player lost.
    Loss,
}

impl Outcome {
    pub(crate) fn winner(self) -> Option<Side> {
        match self {
            Self::Win(side) => Some(side),
            Self::Draw | Self::Loss => None,
        }
    }
}

/// The rules of a game, and one position in it.
pub trait Game: Clone {
    /// What a player does on a turn.
    type Move: Copy + PartialEq;

    /// The side to move. Turns need not alternate.
    fn turn(&self) -> Side;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// Every legal move, in a fixed order. Empty exactly when the game is over.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// The legal moves, or a random few where listing them all would take long.
    #[doc(hidden)]
    fn sample_moves(&self, _random: &mut Random) -> Vec<Self::Move> {
        self.legal_moves()
    }

    /// Plays one of [`Game::legal_moves`].
    fn play(&mut self, legal: Self::Move);

    /// Plays legal moves at random to the end, tells `played` of each, and returns how the game ended.
    /// A game may do the same faster, and leave itself in any state.
    #[doc(hidden)]
    fn play_out(&mut self, random: &mut Random, played: &mut impl FnMut(Self::Move)) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome() {
                return outcome;
            }
            let moves = self.legal_moves();
            let choice = moves[random.below(moves.len())];
            self.play(choice);
            played(choice);
        }
    }

    /// Replaces the source of future chance, so that an agent's copy cannot foresee it.
    fn reseed(&mut self, _seed: u32) {}

    /// The position that a legal move leads to.
    fn after(&self, legal: Self::Move) -> Self {
        let mut next = self.clone();
        next.play(legal);
        next
    }
}

/// Something that chooses moves.
///
/// An agent is correct on any position. What it remembers between calls is only a cache.
pub trait Agent<G: Game> {
    /// Chooses a move in a game that is not over, within the budget's limits.
    fn think(&mut self, game: &G, budget: &mut Budget) -> Decision<G::Move>;

    /// Like [`Agent::think`], and reports the best decision so far as the search deepens.
    fn think_aloud(
        &mut self,
        game: &G,
        budget: &mut Budget,
        _report: &mut dyn FnMut(Decision<G::Move>),
    ) -> Decision<G::Move> {
        self.think(game, budget)
    }

    /// Goes on from where the last call paused. The game and the budget are the same as then.
    ///
    /// An agent that may think for long asks [`Budget::pause_if_due`] wherever it could stop, and
    /// on `true` returns its best decision so far. Pausing should not change its final decision.
    /// One that never asks never pauses, and need not implement this. One that wraps another must
    /// pass this call on.
    ///
    /// ```
    /// use plylab::game::{Agent, Budget, Decision, Game, Limits, Outcome, Reason, Side};
    /// # #[derive(Clone)]
    /// # struct Pick(Option<u32>);
    /// # impl Game for Pick {
    /// #     type Move = u32;
    /// #     fn turn(&self) -> Side { 0 }
    /// #     fn outcome(&self) -> Option<Outcome> {
    /// #         self.0.map(|number| if number == 777 { Outcome::Win(0) } else { Outcome::Loss })
    /// #     }
    /// #     fn legal_moves(&self) -> Vec<u32> { (0..1000).filter(|_| self.0.is_none()).collect() }
    /// #     fn play(&mut self, number: u32) { self.0 = Some(number) }
    /// # }
    /// # let game = Pick(None);
    ///
    /// /// Tries one move after another, until one wins.
    /// struct Scan { next: usize }
    ///
    /// impl<G: Game> Agent<G> for Scan {
    ///     fn think(&mut self, game: &G, budget: &mut Budget) -> Decision<G::Move> {
    ///         self.next = 0;
    ///         self.resume(game, budget)
    ///     }
    ///
    ///     fn resume(&mut self, game: &G, budget: &mut Budget) -> Decision<G::Move> {
    ///         let moves = game.legal_moves();
    ///         while self.next < moves.len() && !budget.is_spent() && !budget.pause_if_due() {
    ///             let choice = moves[self.next];
    ///             self.next += 1;
    ///             budget.spend(1);
    ///             if game.after(choice).outcome() == Some(Outcome::Win(game.turn())) {
    ///                 return Decision::new(choice, Reason::new("wins"), budget.stats(1));
    ///             }
    ///         }
    ///         Decision::new(moves[0], Reason::new("first"), budget.stats(1))
    ///     }
    /// }
    ///
    /// // Of this game's thousand moves, only 777 wins.
    /// let (mut agent, mut budget) = (Scan { next: 0 }, Budget::new(Limits::default()));
    /// budget.start_slice(Limits::nodes(100));
    /// let mut decision = agent.think(&game, &mut budget);
    /// assert_eq!(decision.stats.nodes, 100);
    /// while budget.is_paused() {
    ///     budget.start_slice(Limits::nodes(100));
    ///     decision = agent.resume(&game, &mut budget);
    /// }
    /// assert_eq!((decision.choice, decision.stats.nodes), (777, 778));
    /// ```
    fn resume(&mut self, game: &G, budget: &mut Budget) -> Decision<G::Move> {
        self.think(game, budget)
    }

    /// The limits that apply when the caller sets none.
    fn default_limits(&self) -> Limits {
        Limits::default()
    }
}
