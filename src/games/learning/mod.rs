//! How a game offers itself to the learners in [`crate::ai::learning`].

mod agent;
mod checkpoint;
mod config;
mod learner;
mod observed;
pub mod self_play;

pub use agent::{LearnedAgent, shipped_agent};
pub use checkpoint::{Checkpoint, damaged};
pub use config::{RunConfig, Settings};
pub use learner::{Learner, Model};
pub use observed::{Observation, ObservedTask};

use crate::ai::learning::{Actions, DqnSettings, Feedback, Schedule, Shape};
use crate::game::{Candidate, Game, Mark, Result};
use std::borrow::Cow;
use std::rc::Rc;

/// A way to learn a game, with the hyperparameters that apply unless the caller gives others.
pub struct Preset<G: Game> {
    pub name: &'static str,
    pub schedule: Schedule,
    /// `None` for a Q-table.
    pub dqn: Option<DqnConfig>,
    pub task: NewTask<G>,
}

/// Builds a task, reading each setting that it has.
type NewTask<G> = fn(&mut Settings) -> Result<Rc<dyn Task<G>>>;

/// What a preset needs to learn with a network.
#[derive(Clone)]
pub struct DqnConfig {
    pub hidden: Cow<'static, [usize]>,
    /// How many games it plays side by side.
    pub environments: usize,
    pub settings: DqnSettings,
}

/// A name, and the names of the inputs under it.
pub type InputGroup = (&'static str, &'static [&'static str]);

/// The names of a task's inputs and actions, in order.
#[derive(Clone)]
pub struct Layout {
    pub inputs: Vec<InputGroup>,
    pub actions: &'static [&'static str],
}

impl Layout {
    pub fn shape(&self) -> Shape {
        let inputs = self.inputs.iter().map(|(_, parts)| parts.len()).sum();
        Shape { inputs, actions: self.actions.len() }
    }
}

/// How well a player did, with exploration off.
#[derive(Clone, Copy)]
pub struct TestResult {
    pub score: f64,
    /// Whether the game was stopped because it went nowhere.
    pub stalled: bool,
}

/// A game as a learner meets it. Saved weights depend on what each input and action means.
pub trait Task<G: Game> {
    fn layout(&self) -> Layout;

    /// Writes the inputs for a game that is not over, and returns the legal actions.
    fn observe(&self, game: &G, inputs: &mut [f32]) -> Actions;

    /// The move that a legal action stands for.
    fn choice(&self, game: &G, action: usize) -> G::Move;

    /// Plays a move. `idle` is the task's own count, which is zero at the start of an episode.
    fn play(&self, game: &mut G, choice: G::Move, idle: &mut usize) -> Feedback;

    /// A finished episode's score, or `None` for self-play, whose results say nothing of strength.
    fn score(&self, game: &G) -> Option<f64>;

    /// Tests a player from `start`.
    fn evaluate(&self, start: G, player: &mut dyn FnMut(&G) -> G::Move) -> TestResult;

    /// The score of a player that has learned nothing but gives the scale.
    fn baseline(&self, start: G) -> f64;

    /// The most rows that a table may have, where the inputs could take billions of values.
    fn most_rows(&self) -> Option<usize> {
        None
    }

    /// What to draw on the board for a decision.
    fn overlay(&self, _game: &G, _candidates: &[Candidate<G::Move>]) -> Vec<Mark> {
        Vec::new()
    }
}
