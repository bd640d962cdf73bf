//! An agent opened by name, which answers with moves as text.

use super::catalog::Entry;
use super::game::Game;
use crate::game::{self, Budget, Decision, Error, Limits, Random, Result};
use crate::games::options::Options;
use crate::games::{AgentSetup, Definition};
use serde_json::Value;
use std::any::Any;

const TOP_LEVEL: u32 = 5;
pub(super) const DAY_MS: f64 = 86_400_000.0;

type Report<'a> = Option<&'a mut dyn FnMut(Decision<String>)>;

/// An AI for one of the built-in games.
pub struct Agent {
    game: &'static str,
    inner: Box<dyn AnyAgent>,
    /// Seeds the copies of the game that the agent is shown.
    reseeding: Random,
    paused: Option<Paused>,
}

/// What a paused search was shown, and must be shown again.
struct Paused {
    position: String,
    seed: u32,
}

/// Which method of [`game::Agent`] to call.
pub(super) enum Call<'a> {
    Think(Report<'a>),
    Resume,
}

impl Agent {
    /// Builds an agent. `options` is a JSON object; every agent accepts `seed` and `level`.
    pub fn new(game: &str, name: &str, options: Value) -> Result<Self> {
        let entry = Entry::named(game)?;
        let valid = &entry.agents;
        let index = valid.iter().position(|&each| each == name).ok_or_else(|| {
            Error::new(
                "unknown-agent",
                "There is no agent \"{agent}\" for {game}. The agents are {valid}.",
            )
            .with("agent", name)
            .with("game", game)
            .with("valid", valid.as_slice())
        })?;
        let mut options = Options::new(options)?;
        let seed = options.seed()?;
        let level = options.integer("level", 1..=TOP_LEVEL)?.unwrap_or(TOP_LEVEL) as usize;
        let inner = (entry.new_agent)(
            index,
            &mut options,
            AgentSetup { level, random: Random::new(seed) },
        )?;
        options.finish()?;
        Ok(Self::from_parts(entry.name, inner, seed))
    }

    pub(super) fn from_parts(game: &'static str, inner: Box<dyn AnyAgent>, seed: u32) -> Self {
        Self { game, inner, reseeding: Random::stream(seed, u32::MAX), paused: None }
    }

    /// Chooses a move and says why. With no limits, the agent's own apply.
    pub fn think(&mut self, game: &Game, limits: Limits) -> Result<Decision<String>> {
        let mut budget = self.budget(limits);
        self.think_within(game, &mut budget, None)
    }

    /// [`Agent::think`] under a budget of the caller's, reporting after each depth.
    pub fn think_within(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        report: Report,
    ) -> Result<Decision<String>> {
        self.paused = None;
        let seed = self.reseeding.next_u32();
        self.call(game, seed, budget, Call::Think(report))
    }

    /// Thinks for one slice of `ms`, and says whether the decision is final. If it is not, another
    /// call with the same game and budget resumes the search.
    #[doc(hidden)]
    pub fn think_slice(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        ms: f64,
    ) -> Result<(Decision<String>, bool)> {
        self.think_for(game, budget, Limits::ms(ms))
    }

    /// [`Agent::think_slice`] for a slice that may be counted in nodes.
    #[doc(hidden)]
    pub fn think_for(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        slice: Limits,
    ) -> Result<(Decision<String>, bool)> {
        let (seed, call) = match self.paused.take() {
            Some(Paused { position, seed })
                if budget.is_paused() && position == game.position() =>
            {
                (seed, Call::Resume)
            }
            _ => (self.reseeding.next_u32(), Call::Think(None)),
        };
        budget.start_slice(slice);
        let decision = self.call(game, seed, budget, call)?;
        self.paused = budget.is_paused().then(|| Paused { position: game.position(), seed });
        Ok((decision, !budget.is_paused()))
    }

    /// Starts a budget from JSON limits: `ms`, `nodes`, `depth` and `explain`.
    #[doc(hidden)]
    pub fn budget_from_json(&self, limits: Value) -> Result<Budget> {
        let mut options = Options::new(limits)?;
        let limits = Limits {
            ms: options.number("ms", 0.0..=DAY_MS)?,
            nodes: options.integer("nodes", 1..=u32::MAX)?.map(u64::from),
            depth: options.integer("depth", 1..=1000)?,
        };
        let explain = options.flag("explain")?.unwrap_or(true);
        options.finish()?;
        Ok(self.budget(limits).explaining(explain))
    }

    fn call(
        &mut self,
        game: &Game,
        seed: u32,
        budget: &mut Budget,
        call: Call,
    ) -> Result<Decision<String>> {
        if game.is_over() {
            return Err(nothing_to_decide());
        }
        // Games that authors define share one type.
        let think = || self.inner.think(game.history.current(), seed, budget, call);
        (self.game == game.name()).then(think).flatten().ok_or_else(|| {
            Error::new("wrong-game", "This agent plays {expected}, not {game}.")
                .with("expected", self.game)
                .with("game", game.name())
        })
    }

    fn budget(&self, limits: Limits) -> Budget {
        Budget::new(if limits == Limits::default() { self.inner.default_limits() } else { limits })
    }
}

pub(super) fn nothing_to_decide() -> Error {
    Error::new("nothing-to-decide", "The game is over, so there is no move to choose.")
}

pub(super) trait AnyAgent {
    /// Returns `None` if `game` is not the game that this agent plays.
    fn think(
        &mut self,
        game: &dyn Any,
        seed: u32,
        budget: &mut Budget,
        call: Call,
    ) -> Option<Decision<String>>;
    fn default_limits(&self) -> Limits;
}

impl<G: Definition> AnyAgent for Box<dyn game::Agent<G>> {
    fn think(
        &mut self,
        game: &dyn Any,
        seed: u32,
        budget: &mut Budget,
        call: Call,
    ) -> Option<Decision<String>> {
        let mut game = game.downcast_ref::<G>()?.clone();
        game.reseed(seed);
        let explain = budget.explains();
        let named = |mut decision: Decision<G::Move>| {
            if !explain {
                decision.candidates.clear();
                decision.overlay.clear();
            }
            decision.map(|choice| game.move_name(choice))
        };
        let agent = self.as_mut();
        Some(named(match call {
            Call::Think(Some(report)) => {
                agent.think_aloud(&game, budget, &mut |so_far| report(named(so_far)))
            }
            Call::Think(None) => agent.think(&game, budget),
            Call::Resume => agent.resume(&game, budget),
        }))
    }

    fn default_limits(&self) -> Limits {
        self.as_ref().default_limits()
    }
}
