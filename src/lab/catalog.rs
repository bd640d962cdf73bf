//! The games by name. A game can be added while the program runs.

use super::agent::AnyAgent;
use super::code::CodeTools;
use super::history::{AnyHistory, History};
use super::record::AnyFormat;
use super::trace::Tracer;
use super::trainer::{NewEnvironment, new_environment};
use crate::game::{Error, Result};
use crate::games::learning::shipped_agent;
use crate::games::options::Options;
use crate::games::{self, AgentKind, AgentSetup, Definition, MoveNames, with_games};
use std::sync::{LazyLock, PoisonError, RwLock};

/// A wasm file starts with no game and adds its own, so that the linker can leave out the rest.
static GAMES: LazyLock<RwLock<Vec<&'static Entry>>> = LazyLock::new(|| {
    let is_wasm_file = cfg!(all(feature = "bindings", target_arch = "wasm32"));
    let entries = if is_wasm_file { Vec::new() } else { Entry::built_in() };
    RwLock::new(entries.leak().iter().collect())
});

type NewHistory = dyn Fn(&mut Options, Option<&str>, u32) -> Result<Box<dyn AnyHistory>> + Sync;
type NewAgent = fn(usize, &mut Options, AgentSetup) -> Result<Box<dyn AnyAgent>>;

/// A [`Definition`] with its types erased.
pub(crate) struct Entry {
    pub(super) name: &'static str,
    pub(super) has_chance: bool,
    pub(super) shares_position: bool,
    pub(super) has_evaluation: bool,
    pub(super) agents: Vec<&'static str>,
    pub(super) notations: Vec<&'static str>,
    pub(super) new_history: Box<NewHistory>,
    pub(super) new_agent: NewAgent,
    pub(super) join_moves: fn(&[String]) -> String,
    pub(super) split_moves: fn(&str) -> MoveNames<'_>,
    pub(super) presets: Vec<&'static str>,
    /// The file of its learned agent.
    pub(super) weights: &'static [u8],
    pub(super) new_environment: Option<NewEnvironment>,
    pub(super) trace: Option<Tracer>,
    pub(super) code_tools: Option<CodeTools>,
    pub(super) formats: Vec<&'static dyn AnyFormat>,
}

macro_rules! built_in {
    ($($folder:ident::$game:ident,)+) => {
        pub(crate) const BUILT_IN: &[&str] = &[$(games::$folder::$game::NAME),+];

        impl Entry {
            pub fn built_in() -> Vec<Self> {
                vec![$(Self::whole::<games::$folder::$game>()),+]
            }
        }
    };
}

with_games!(built_in);

impl Entry {
    /// Enough to play a game. One type may serve many games, each with its own name and `start`.
    pub fn new<G: Definition>(
        name: &'static str,
        start: impl Fn(&mut Options, Option<&str>, u32) -> Result<G> + Sync + 'static,
    ) -> Self {
        Self {
            name,
            has_chance: G::HAS_CHANCE,
            shares_position: G::SHARES_POSITION,
            has_evaluation: const { G::EVALUATION.is_some() },
            agents: G::AGENTS.iter().map(|(name, _)| *name).collect(),
            notations: G::NOTATIONS.iter().map(|notation| notation.name).collect(),
            new_history: Box::new(move |options, position, seed| {
                Ok(Box::new(History::new(start(options, position, seed)?)))
            }),
            new_agent: coded_agent::<G>,
            join_moves: G::join_moves,
            split_moves: G::split_moves,
            presets: Vec::new(),
            weights: &[],
            new_environment: None,
            trace: None,
            code_tools: None,
            formats: Vec::new(),
        }
    }

    pub fn of<G: Definition>() -> Self {
        Self::new(G::NAME, G::new)
    }

    /// Adds checks, and traces and learning where the game declares what they need.
    pub fn with_tools<G: Definition>(mut self) -> Self {
        self.code_tools = Some(CodeTools::of::<G>());
        self.new_agent = any_agent::<G>;
        if const { G::EVALUATION.is_some() } {
            self.trace = Some(Tracer::of::<G>());
        }
        if const { !G::PRESETS.is_empty() } {
            self.presets = G::PRESETS.iter().map(|preset| preset.name).collect();
            self.weights = G::WEIGHTS;
            self.new_environment = Some(new_environment::<G>);
        }
        self
    }

    pub fn with_records<G: Definition>(self) -> Self {
        Self { formats: G::FORMATS.iter().map(|format| format as &dyn AnyFormat).collect(), ..self }
    }

    fn whole<G: Definition>() -> Self {
        Self::of::<G>().with_tools::<G>().with_records::<G>()
    }

    pub(super) fn named(name: &str) -> Result<&'static Self> {
        entries().into_iter().find(|entry| entry.name == name).ok_or_else(|| {
            let added = games().into_iter().filter(|name| !BUILT_IN.contains(name));
            Error::new("unknown-game", "There is no game \"{game}\". The games are {valid}.")
                .with("game", name)
                .with("valid", BUILT_IN.iter().copied().chain(added).collect::<Vec<_>>())
        })
    }
}

fn coded_agent<G: Definition>(
    index: usize,
    options: &mut Options,
    setup: AgentSetup,
) -> Result<Box<dyn AnyAgent>> {
    match G::AGENTS[index].1 {
        AgentKind::Coded(new) => Ok(Box::new(new(options, setup)?)),
        AgentKind::Learned | AgentKind::Mcts => Err(games::needs_tools(G::NAME)),
    }
}

fn any_agent<G: Definition>(
    index: usize,
    options: &mut Options,
    setup: AgentSetup,
) -> Result<Box<dyn AnyAgent>> {
    match G::AGENTS[index].1 {
        // The guards keep each out of the files of games that have no such agent.
        AgentKind::Learned if const { !G::WEIGHTS.is_empty() } => {
            Ok(Box::new(shipped_agent::<G>()?))
        }
        AgentKind::Mcts if const { G::EVALUATION.is_some() } => {
            Ok(Box::new(games::mcts_agent::<G>(options, setup)?))
        }
        _ => coded_agent::<G>(index, options, setup),
    }
}

/// Adds a game, in place of any of that name. Games in progress keep the rules that they began with.
#[cfg(any(test, all(feature = "bindings", target_arch = "wasm32")))]
pub(crate) fn add(entry: Entry) {
    let mut games = GAMES.write().unwrap_or_else(PoisonError::into_inner);
    games.retain(|each| each.name != entry.name);
    games.push(Box::leak(Box::new(entry)));
}

pub(super) fn entries() -> Vec<&'static Entry> {
    GAMES.read().unwrap_or_else(PoisonError::into_inner).clone()
}

/// The names of the games.
pub fn games() -> Vec<&'static str> {
    entries().iter().map(|entry| entry.name).collect()
}

/// The names of a game's agents, the default first.
pub fn agents(game: &str) -> Result<Vec<&'static str>> {
    Ok(Entry::named(game)?.agents.clone())
}
