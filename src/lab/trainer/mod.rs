//! A learner at work on a game, opened by name.

mod curve;
mod environment;
mod inspection;
mod json;
mod signals;

pub use curve::Progress;
pub(super) use environment::{NewEnvironment, new_environment};
pub use inspection::{Evaluation, TableRow, TrainingStep};

use super::agent::Agent;
use super::catalog::{Entry, games};
use crate::ai::learning::Transition;
use crate::game::{Budget, Error, Limits, Random, Result};
use crate::games::learning::{Checkpoint, Learner, Observation, RunConfig};
use curve::Curve;
use environment::GameEnvironment;
use serde_json::{Map, Value, json};

/// How long a run lasts when the caller sets no limit.
const DEFAULT_MS: f64 = 1000.0;
/// An error this many times the most that a game could pay means that the values have run away.
const DIVERGENCE_FACTOR: f64 = 10.0;
/// How many steps count toward that most when γ is 1.
const LONGEST_HORIZON: f64 = 1000.0;
/// What a step counts for in a [`Budget`], which reads the clock once in 128.
const TABLE_STEP_NODES: u64 = 2;
const NETWORK_STEP_NODES: u64 = 128;

/// How much more to train. The first limit to be reached ends the run; with none, it lasts a second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stint {
    /// Milliseconds of wall-clock time.
    pub ms: Option<f64>,
    /// Updates. Unlike time, this gives the same weights on every machine.
    pub updates: Option<u32>,
    /// Finished games. Of games played side by side, several may end at once.
    pub episodes: Option<u32>,
}

impl Stint {
    /// A limit on time alone.
    pub fn ms(ms: f64) -> Self {
        Self { ms: Some(ms), ..Self::default() }
    }

    /// A limit on updates alone.
    pub fn updates(updates: u32) -> Self {
        Self { updates: Some(updates), ..Self::default() }
    }

    /// A limit on episodes alone.
    pub fn episodes(episodes: u32) -> Self {
        Self { episodes: Some(episodes), ..Self::default() }
    }
}

/// A training run: it learns a game from nothing. [The crate's page](crate#training) has an example.
pub struct Trainer {
    game: &'static str,
    config: RunConfig,
    learner: Learner,
    environments: Vec<Box<dyn GameEnvironment>>,
    curve: Curve,
    /// What an episode of self-play scores: the policy's evaluation at the curve's last point.
    policy_score: f64,
    greatest_loss: f64,
    failure: Option<Error>,
}

impl Trainer {
    /// Starts a run. `settings` is a JSON object: `preset`, `seed`, the game's `options`, `rewards`
    /// and hyperparameters.
    pub fn new(game: &str, settings: Value) -> Result<Self> {
        Self::start(game, settings, None, None)
    }

    /// A run that sees only the caller's inputs. Its file could not be opened again.
    #[doc(hidden)]
    pub fn observing(game: &str, settings: Value, observation: Observation) -> Result<Self> {
        Self::start(game, settings, Some(observation), None)
    }

    /// Opens what [`Trainer::save`] wrote. It plays the same, and training goes on from there.
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let file = Checkpoint::parse(bytes)?;
        Self::start(file.text("game")?, file.json("settings")?, None, Some(&file))
    }

    /// The game that it learns.
    pub fn game(&self) -> &'static str {
        self.game
    }

    /// Every setting, defaults included. They start this very run again.
    pub fn settings(&self) -> &Map<String, Value> {
        &self.config.settings
    }

    /// Trains. It fails if the values diverge, and then stays stopped.
    pub fn run(&mut self, stint: Stint) -> Result<Progress> {
        let ms = if stint == Stint::default() { Some(DEFAULT_MS) } else { stint.ms };
        let mut budget = Budget::new(Limits { ms, ..Limits::default() });
        let end = |so_far: f64, more: Option<u32>| so_far + more.map_or(f64::INFINITY, f64::from);
        let last_update = end(self.curve.now.updates, stint.updates);
        let last_episode = end(self.curve.now.episodes, stint.episodes);
        let nodes = if self.config.dqn.is_some() { NETWORK_STEP_NODES } else { TABLE_STEP_NODES };
        while self.curve.now.updates < last_update
            && self.curve.now.episodes < last_episode
            && !budget.is_spent()
        {
            self.advance()?;
            budget.spend(nodes);
        }
        Ok(self.progress())
    }

    /// How far the run has come.
    pub fn progress(&self) -> Progress {
        self.curve.progress(&self.config.schedule)
    }

    /// The run so far in up to 255 even stretches, each with its own means.
    pub fn curve(&self) -> Vec<Progress> {
        self.curve.points(&self.config.schedule)
    }

    /// An agent with what was learned so far, exploration off.
    pub fn agent(&self) -> Agent {
        Agent::from_parts(
            self.game,
            self.environments[0].agent(self.learner.model()),
            self.config.seed,
        )
    }

    /// The run as a safetensors file. The replay memory is left out, and is gathered again.
    pub fn save(&self) -> Vec<u8> {
        self.write(true)
    }

    /// A smaller file, without the curve and the optimiser's state.
    pub fn save_weights(&self) -> Vec<u8> {
        self.write(false)
    }

    fn write(&self, with_optimiser: bool) -> Vec<u8> {
        let mut file = Checkpoint::default();
        file.set_text("game", self.game.into());
        file.set_text("settings", json!(self.settings()).to_string());
        file.set_text("episodes", self.progress().episodes.to_string());
        if with_optimiser {
            file.set_text("curve", json!(self.curve.to_rows()).to_string());
        }
        self.learner.write(&self.config, &mut file, with_optimiser);
        file.into_bytes()
    }

    fn start(
        game: &str,
        settings: Value,
        observation: Option<Observation>,
        file: Option<&Checkpoint>,
    ) -> Result<Self> {
        let entry = Entry::named(game)?;
        let (config, environment) = entry.new_environment.ok_or_else(|| nothing_to_train(game))?(
            entry,
            settings,
            observation,
        )?;
        let (learner, curve) = match file {
            None => (Learner::new(&config, 0), Curve::new(0, 0)),
            Some(file) => {
                let learner = Learner::open(&config, file)?;
                let curve = match file.text("curve") {
                    Ok(_) => Curve::from_rows(file.json("curve")?, learner.updates())?,
                    Err(_) => Curve::new(learner.updates(), file.count("episodes")?),
                };
                (learner, curve)
            }
        };
        let mut seeds = Random::stream(config.seed, !(learner.updates() as u32));
        let count = config.dqn.as_ref().map_or(1, |dqn| dqn.environments);
        let horizon = (1.0 / (1.0 - config.schedule.gamma)).min(LONGEST_HORIZON);
        let greatest_error = DIVERGENCE_FACTOR * config.largest_reward.max(1.0) * horizon;
        let mut trainer = Self {
            game: entry.name,
            config,
            learner,
            environments: (0..count).map(|_| environment.fork(seeds.next_u32())).collect(),
            curve,
            policy_score: 0.0,
            greatest_loss: greatest_error * greatest_error,
            failure: None,
        };
        trainer.evaluate_self_play();
        Ok(trainer)
    }

    /// One step in every game. Returns the first game's and, from a table, its max Q′.
    // A browser optimises a function only between calls, so this must not become part of `run`.
    #[inline(never)]
    fn advance(&mut self) -> Result<(Transition, f32)> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        let (transition, best_next, loss) = match &mut self.learner {
            Learner::Table(learner) => {
                if let Some(limit) = self.config.most_rows
                    && learner.table.rows().len() >= limit
                {
                    return Err(self.failure.insert(table_full(limit)).clone());
                }
                let (step, best_next) = learner.step(&mut self.environments[0]);
                let discount = step.feedback.next.discount(self.config.schedule.gamma as f32);
                let error = step.feedback.reward + discount * best_next - step.value;
                (step, best_next, Some(error * error))
            }
            Learner::Dqn(dqn) => {
                let (step, loss) = dqn.step(&mut self.environments);
                (step, 0.0, loss)
            }
        };
        for score in
            self.environments.iter().filter_map(|environment| environment.finished_episode())
        {
            self.curve.now.episodes += 1.0;
            self.curve.now.score += score.unwrap_or(self.policy_score);
        }
        if let Some(loss) = loss {
            if self.curve.count_update(loss.min(f32::MAX)) {
                self.evaluate_self_play();
            }
            if loss.is_nan() || f64::from(loss) > self.greatest_loss {
                return Err(self.failure.insert(diverged(self.learner.updates())).clone());
            }
        }
        Ok((transition, best_next))
    }

    fn evaluate_self_play(&mut self) {
        if self.environments[0].is_self_play() {
            self.policy_score = self.evaluate(1, 0).score;
        }
    }
}

/// The names of a game's presets, the default first. A game that cannot be learned has none.
pub fn presets(game: &str) -> Result<Vec<&'static str>> {
    Ok(Entry::named(game)?.presets.clone())
}

fn nothing_to_train(game: &str) -> Error {
    let mut valid = games();
    valid.retain(|game| presets(game).is_ok_and(|presets| !presets.is_empty()));
    Error::new("no-trainer", "There is no trainer for {game}. The games that have one are {valid}.")
        .with("game", game)
        .with("valid", valid)
}

fn table_full(limit: usize) -> Error {
    Error::new(
        "table-full",
        "The table is full at {limit} positions. This game has too many for one row each.",
    )
    .with("limit", limit)
}

fn diverged(updates: u64) -> Error {
    Error::new(
        "diverged",
        "Training diverged at update {updates}: the Q-values ran far past any reward. Try a lower learning rate or γ.",
    )
    .with("updates", updates)
}
