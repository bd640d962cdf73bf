//! The built-in games: each folder holds one game's rules, notation and own agents.

pub mod check;
mod engine;
pub mod evaluation;
pub mod learning;
mod line_count;
pub mod notation;
pub mod options;
pub mod picture;
pub mod point;
pub mod record;
pub mod stones;

pub mod gomoku;
pub mod snake;
pub mod tactics;
pub mod tictactoe;
pub mod xiangqi;

#[cfg(feature = "cli")]
pub use engine::Plan;

use crate::ai::mcts::EXPLORATION;
use crate::ai::mcts_agent::MctsAgent;
use crate::ai::minimax::Pruning;
use crate::ai::random::RandomAgent;
use crate::ai::search_agent::{Scoring, SearchAgent};
use crate::game::{Agent, Error, Game, Random, Result};
use check::Check;
use evaluation::Evaluation;
use learning::Preset;
use notation::Notation;
use options::Options;
use picture::Picture;
use record::Format;
use serde::Serialize;
use serde_json::Value;

/// Hands another macro the list of games, in the order that they are offered. A game's folder has
/// its name.
macro_rules! with_games {
    ($then:ident) => {
        $then! {
            tictactoe::TicTacToe,
            gomoku::Gomoku,
            snake::Snake,
            tactics::Battle,
            xiangqi::Xiangqi,
        }
    };
}
pub(crate) use with_games;

/// What a game needs, beyond its rules, to be opened by name, shown and shared.
pub trait Definition: Game + 'static {
    const NAME: &'static str;

    /// The game's agents by name, the default first.
    const AGENTS: &'static [(&'static str, AgentKind<Self>)];

    /// The ways to learn the game, the default first.
    const PRESETS: &'static [Preset<Self>] = &[];

    /// The saved run by which its learned agent plays.
    const WEIGHTS: &'static [u8] = &[];

    /// The ways to write a move. The first gives the move's name.
    const NOTATIONS: &'static [Notation<Self>] =
        &[Notation { name: "plain", write: Self::move_name }];

    /// The kinds of file that hold its games.
    const FORMATS: &'static [Format<Self>] = &[];

    /// How plain search judges the game. Without it, the game has no search tree.
    const EVALUATION: Option<Evaluation<Self>> = None;

    /// The functions that a reader can write for the game, and how each is checked.
    const CHECKS: &'static [Check<Self>] = &[
        Check { task: "move", cases: check::legal_move_cases },
        Check { task: "evaluate", cases: check::number_cases },
    ];

    /// Whether the seed affects play, so that a link must hold it.
    const HAS_CHANCE: bool = false;

    /// Whether a link that cannot fit the moves may hold the position instead.
    const SHARES_POSITION: bool = false;

    /// All that a view needs.
    type State: Serialize;

    /// Starts a game, reading each option that the game has.
    fn new(options: &mut Options, position: Option<&str>, seed: u32) -> Result<Self>;

    /// The same for a game's smallest wasm file. A game whose options may hold a document can leave
    /// that document's reader out, and answer one with [`needs_tools`].
    #[allow(dead_code, reason = "only the exports of the wasm files call it")]
    fn new_without_documents(
        options: &mut Options,
        position: Option<&str>,
        seed: u32,
    ) -> Result<Self> {
        Self::new(options, position, seed)
    }

    fn state(&self) -> Self::State;

    /// The position at a glance, for a tool that has no view of the game.
    fn picture(&self) -> Picture;

    /// Answers a view's question about what is too costly to put in every state.
    fn inspect(&self, _query: &Value) -> Result<Value> {
        Ok(Value::Null)
    }

    /// Where a game for one stands. A game for two has no tally.
    fn tally(&self) -> Option<Tally> {
        None
    }

    /// Text from which [`Definition::new`] starts here, with no other option.
    fn position(&self) -> String;

    /// The move's name: no spaces or commas, and the same in every position of this game.
    fn move_name(&self, choice: Self::Move) -> String;

    /// Reads a move in any notation, in a game that is not over, or says why it is not legal.
    fn parse_move(&self, text: &str) -> Result<Self::Move>;

    /// Writes a list of move names for a link.
    fn join_moves(names: &[String]) -> String {
        names.join(",")
    }

    /// Reads a list of moves, as joined above or as a person writes it.
    fn split_moves(text: &str) -> MoveNames<'_> {
        Box::new(words(text))
    }
}

/// The score and the terms of a game for one, which might never end.
#[derive(Clone, Copy)]
pub struct Tally {
    pub score: usize,
    /// The highest score.
    pub goal: usize,
    /// The moves that may pass without a point before a match gives the game up.
    pub patience: usize,
}

/// Moves read one at a time, since a short text can stand for a great many.
pub type MoveNames<'a> = Box<dyn Iterator<Item = &'a str> + 'a>;

type NewAgent<G> = fn(&mut Options, AgentSetup) -> Result<Box<dyn Agent<G>>>;

/// How an agent is made.
pub enum AgentKind<G> {
    /// By this function, which reads each option that the agent has.
    Coded(NewAgent<G>),
    /// From [`Definition::WEIGHTS`], which only a wasm file with the tools holds.
    Learned,
    /// Monte Carlo tree search, for a game with an evaluation. It too comes with the tools.
    Mcts,
}

/// The options that every agent accepts.
pub struct AgentSetup {
    /// From 1 to 5.
    pub level: usize,
    pub random: Random,
}

pub fn random_agent<G: Game>(_: &mut Options, setup: AgentSetup) -> Result<Box<dyn Agent<G>>> {
    Ok(Box::new(RandomAgent(setup.random)))
}

/// Plain search, which judges an unfinished position by its `worth` to side 0.
#[allow(dead_code, reason = "for games in JavaScript, and for any that lacks an engine")]
pub fn search_agent<G: Game + 'static>(
    pruning: Pruning,
    worth: fn(&G) -> Option<f64>,
    setup: AgentSetup,
) -> Result<Box<dyn Agent<G>>> {
    const DEPTH_BY_LEVEL: [u32; 5] = [1, 2, 4, 6, 100];
    Ok(Box::new(SearchAgent {
        pruning,
        depth: DEPTH_BY_LEVEL[setup.level - 1],
        scoring: Scoring::Estimate(worth),
        random: setup.random,
        paused: None,
    }))
}

pub fn mcts_agent<G: Definition>(
    options: &mut Options,
    setup: AgentSetup,
) -> Result<Box<dyn Agent<G>>> {
    // The last keeps a node's points within 32 bits.
    const SIMULATIONS_BY_LEVEL: [u64; 5] = [20, 100, 1_000, 10_000, 1 << 30];
    Ok(Box::new(MctsAgent {
        exploration: exploration(options)?,
        most_simulations: SIMULATIONS_BY_LEVEL[setup.level - 1],
        random: setup.random,
        paused: None,
    }))
}

pub fn exploration(options: &mut Options) -> Result<f32> {
    Ok(options.number("exploration", 0.0..=100.0)?.map_or(EXPLORATION, |given| given as f32))
}

/// Tells a page to fetch the game's larger wasm file.
pub fn needs_tools(game: &str) -> Error {
    Error::new("needs-tools", "This needs the tools of {game}, which are not loaded.")
        .with("game", game)
}

/// The parts of a list that is separated by spaces or commas.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || narrow(letter) == ',')
        .filter(|word| !word.is_empty())
}

/// ASCII in place of its full-width form, which East Asian keyboards type.
pub fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from(b'!' + (letter as u32 - '！' as u32) as u8),
        _ => letter,
    }
}

pub fn narrowed(text: &str) -> String {
    text.chars().map(narrow).collect()
}

/// A value that an option and the position may each state, as long as they agree.
fn agree<T: PartialEq + Into<Value>>(
    name: &str,
    option: Option<T>,
    in_position: Option<T>,
) -> Result<Option<T>> {
    match (option, in_position) {
        (Some(given), Some(actual)) if given != actual => Err(Error::new(
            "position-conflict",
            "The option {option} is {value}, but the position has {actual}.",
        )
        .with("option", name)
        .with("value", given)
        .with("actual", actual)),
        (option, in_position) => Ok(option.or(in_position)),
    }
}
