//! A game and a task as an [`Environment`], behind one interface for all games.

use crate::ai::learning::{Actions, Environment, Feedback, Shape};
use crate::game::{self, Error, Random, Result};
use crate::games::Definition;
use crate::games::learning::{
    LearnedAgent, Model, Observation, ObservedTask, RunConfig, Task, TestResult,
};
use crate::games::options::Options;
use crate::lab::agent::AnyAgent;
use crate::lab::catalog::Entry;
use serde_json::Value;
use std::rc::Rc;

/// Reads a trainer's settings, and starts an environment by them.
pub(in crate::lab) type NewEnvironment =
    fn(&'static Entry, Value, Option<Observation>) -> Result<(RunConfig, Box<dyn GameEnvironment>)>;

pub(in crate::lab) fn new_environment<G: Definition>(
    entry: &'static Entry,
    settings: Value,
    observation: Option<Observation>,
) -> Result<(RunConfig, Box<dyn GameEnvironment>)> {
    let (mut config, mut task) = RunConfig::read::<G>(settings)?;
    if let Some(observation) = observation {
        task = Rc::new(ObservedTask { task, observation });
        config.layout = task.layout();
    }
    let game: G = start(entry, &config.game_options, 0)?;
    if game.outcome().is_some() {
        return Err(Error::new(
            "nothing-to-learn",
            "The game is over in this position, so there is nothing to learn.",
        ));
    }
    let environment = Episodes {
        entry,
        task,
        shape: config.layout.shape(),
        options: config.game_options.clone(),
        seeds: Random::new(0),
        game,
        idle: 0,
        ended: None,
    };
    Ok((config, Box::new(environment)))
}

/// One game after another.
pub(in crate::lab) trait GameEnvironment: Environment {
    /// Another environment like this one, whose games come from `seed`.
    fn fork(&self, seed: u32) -> Box<dyn GameEnvironment>;
    /// If the last step ended an episode: its score, where it has one.
    fn finished_episode(&self) -> Option<Option<f64>>;
    /// The position that the next step starts from.
    fn position(&self) -> String;
    /// The position that the last step led to.
    fn position_reached(&self) -> String;
    fn move_name(&self, action: usize) -> String;
    fn evaluate(&self, model: &Model, seed: u32) -> TestResult;
    fn baseline(&self, seed: u32) -> f64;
    fn is_self_play(&self) -> bool;
    fn agent(&self, model: Model) -> Box<dyn AnyAgent>;
}

#[derive(Clone)]
struct Episodes<G: Definition> {
    entry: &'static Entry,
    task: Rc<dyn Task<G>>,
    shape: Shape,
    options: Value,
    seeds: Random,
    game: G,
    idle: usize,
    /// The episode that the last step ended.
    ended: Option<G>,
}

fn start<G: Definition>(entry: &Entry, options: &Value, seed: u32) -> Result<G> {
    let mut options = Options::new(options.clone())?;
    let position = options.text("position")?;
    let history = (entry.new_history)(&mut options, position.as_deref(), seed)?;
    options.finish()?;
    Ok(history.typed::<G>().start().clone())
}

impl<G: Definition> Episodes<G> {
    fn new_game(&self, seed: u32) -> G {
        start(self.entry, &self.options, seed).expect("the same options started the first game")
    }
}

impl<G: Definition> Environment for Episodes<G> {
    fn shape(&self) -> Shape {
        self.shape
    }

    fn observe(&self, inputs: &mut [f32]) -> Actions {
        self.task.observe(&self.game, inputs)
    }

    fn step(&mut self, action: usize) -> Feedback {
        self.ended = None;
        let choice = self.task.choice(&self.game, action);
        self.task.play(&mut self.game, choice, &mut self.idle)
    }

    fn reset(&mut self) {
        let seed = self.seeds.next_u32();
        let next = self.new_game(seed);
        self.ended = Some(std::mem::replace(&mut self.game, next));
        self.idle = 0;
    }
}

impl<G: Definition> GameEnvironment for Episodes<G> {
    fn fork(&self, seed: u32) -> Box<dyn GameEnvironment> {
        let (game, seeds) = (self.new_game(seed), Random::new(seed));
        Box::new(Self { game, seeds, idle: 0, ended: None, ..self.clone() })
    }

    fn finished_episode(&self) -> Option<Option<f64>> {
        Some(self.task.score(self.ended.as_ref()?))
    }

    fn position(&self) -> String {
        self.game.position()
    }

    fn position_reached(&self) -> String {
        self.ended.as_ref().unwrap_or(&self.game).position()
    }

    fn move_name(&self, action: usize) -> String {
        self.game.move_name(self.task.choice(&self.game, action))
    }

    fn evaluate(&self, model: &Model, seed: u32) -> TestResult {
        let mut inputs = vec![0.0; self.shape.inputs];
        self.task.evaluate(self.new_game(seed), &mut |game| {
            let allowed = self.task.observe(game, &mut inputs);
            self.task.choice(game, allowed.best(&model.values(&inputs)))
        })
    }

    fn baseline(&self, seed: u32) -> f64 {
        self.task.baseline(self.new_game(seed))
    }

    fn is_self_play(&self) -> bool {
        self.task.score(&self.game).is_none()
    }

    fn agent(&self, model: Model) -> Box<dyn AnyAgent> {
        let agent: Box<dyn game::Agent<G>> =
            Box::new(LearnedAgent { task: self.task.clone(), model });
        Box::new(agent)
    }
}
