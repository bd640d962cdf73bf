//! Reads a trainer's settings: a preset, and whatever the caller changes in it.

use super::{DqnConfig, Layout, Task};
use crate::ai::learning::Schedule;
use crate::game::{Error, Result};
use crate::games::Definition;
use crate::games::options::Options;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::ops::RangeInclusive;
use std::rc::Rc;

// These keep one update well under a slice of 50 ms, and the replay memory under 100 MB.
const MOST_LAYERS: usize = 3;
const MOST_UNITS: usize = 256;
const BATCHES: RangeInclusive<u32> = 1..=256;
const ENVIRONMENTS: RangeInclusive<u32> = 1..=64;
const RETURN_STEPS: RangeInclusive<u32> = 1..=10;
/// The least holds the longest return of every environment, and a batch.
const MEMORIES: RangeInclusive<u32> = 1000..=500_000;
const REWARDS: RangeInclusive<f64> = -1000.0..=1000.0;

/// Everything that fixes a run.
pub struct RunConfig {
    pub seed: u32,
    /// The options of the games that it plays.
    pub game_options: Value,
    pub schedule: Schedule,
    pub dqn: Option<DqnConfig>,
    pub layout: Layout,
    pub most_rows: Option<usize>,
    /// The most that one step can pay or cost.
    pub largest_reward: f64,
    /// Every setting, defaults included: they start this very run again.
    pub settings: Map<String, Value>,
}

impl RunConfig {
    pub fn read<G: Definition>(settings: Value) -> Result<(Self, Rc<dyn Task<G>>)> {
        let names: Vec<_> = G::PRESETS.iter().map(|preset| preset.name).collect();
        let mut settings = Settings::new(settings)?;
        let preset = &G::PRESETS[settings.preset(&names)?];
        let task = (preset.task)(&mut settings)?;
        let (layout, most_rows) = (task.layout(), task.most_rows());
        Ok((settings.finish(preset.schedule, preset.dqn.clone(), layout, most_rows)?, task))
    }
}

/// Settings being read. Each is noted with the value that applies.
pub struct Settings {
    given: Options,
    applied: Map<String, Value>,
    largest_reward: f64,
}

impl Settings {
    /// Replaces `value` with the caller's, if there is one.
    pub fn flag(&mut self, name: &'static str, value: &mut bool) -> Result<()> {
        *value = self.given.flag(name)?.unwrap_or(*value);
        self.note(name, (*value).into());
        Ok(())
    }

    /// Replaces each of `values` with the caller's reward of that name, if there is one.
    pub fn rewards(&mut self, names: &[&'static str], values: &mut [f64]) -> Result<()> {
        let mut rewards = Self::new(self.given.value("rewards").cloned().unwrap_or_default())?;
        for (name, value) in names.iter().zip(values) {
            rewards.number(name, REWARDS, value)?;
            self.largest_reward += value.abs();
        }
        rewards.given.finish()?;
        self.note("rewards", rewards.applied.into());
        Ok(())
    }

    fn new(given: Value) -> Result<Self> {
        Ok(Self { given: Options::new(given)?, applied: Map::new(), largest_reward: 0.0 })
    }

    fn preset(&mut self, names: &[&'static str]) -> Result<usize> {
        let name = self.given.choice("preset", names)?.unwrap_or(names[0]);
        self.note("preset", name.into());
        Ok(names.iter().position(|&each| each == name).unwrap_or(0))
    }

    fn finish(
        mut self,
        mut schedule: Schedule,
        mut dqn: Option<DqnConfig>,
        layout: Layout,
        most_rows: Option<usize>,
    ) -> Result<RunConfig> {
        let seed = self.given.seed()?;
        self.note("seed", seed.into());
        let game_options =
            self.given.value("options").cloned().unwrap_or_else(|| Map::new().into());
        self.note("options", game_options.clone());

        self.number("learningRate", 0.0..=1.0, &mut schedule.learning_rate)?;
        let mut span = schedule.rate_halves_after as usize;
        self.count("rateHalvesAfter", 0..=u32::MAX, &mut span)?;
        schedule.rate_halves_after = span as u32;
        self.number("gamma", 0.0..=1.0, &mut schedule.gamma)?;
        self.number("epsilonStart", 0.0..=1.0, &mut schedule.epsilon_start)?;
        self.number("epsilonEnd", 0.0..=1.0, &mut schedule.epsilon_end)?;
        self.number("epsilonDecay", 0.0..=1.0, &mut schedule.epsilon_decay)?;

        if let Some(DqnConfig { hidden, environments, settings }) = &mut dqn {
            self.layers(hidden.to_mut())?;
            self.count("environments", ENVIRONMENTS, environments)?;
            self.count("memory", MEMORIES, &mut settings.memory)?;
            self.count("batch", BATCHES, &mut settings.batch)?;
            self.count("targetEvery", 1..=u32::MAX, &mut settings.target_every)?;
            self.count("returnSteps", RETURN_STEPS, &mut settings.return_steps)?;
            self.flag("double", &mut settings.double)?;
        }
        let Self { given, applied: settings, largest_reward } = self;
        given.finish()?;
        Ok(RunConfig {
            seed,
            game_options,
            schedule,
            dqn,
            layout,
            most_rows,
            largest_reward,
            settings,
        })
    }

    fn number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<f64>,
        value: &mut f64,
    ) -> Result<()> {
        *value = self.given.number(name, range)?.unwrap_or(*value);
        self.note(name, (*value).into());
        Ok(())
    }

    fn count(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u32>,
        value: &mut usize,
    ) -> Result<()> {
        *value = self.given.integer(name, range)?.map_or(*value, |given| given as usize);
        self.note(name, (*value).into());
        Ok(())
    }

    fn layers(&mut self, hidden: &mut Vec<usize>) -> Result<()> {
        if let Some(given) = self.given.value("hidden") {
            let fits = |sizes: &Vec<usize>| {
                sizes.len() <= MOST_LAYERS
                    && sizes.iter().all(|size| (1..=MOST_UNITS).contains(size))
            };
            *hidden = Vec::deserialize(given).ok().filter(fits).ok_or_else(|| {
                Error::new(
                    "option-not-layers",
                    "hidden must list up to {layers} layers of 1 to {units} units, such as [32, 32], not {value}.",
                )
                .with("layers", MOST_LAYERS)
                .with("units", MOST_UNITS)
                .with("value", given.to_string())
            })?;
        }
        self.note("hidden", hidden.as_slice().into());
        Ok(())
    }

    fn note(&mut self, name: &str, value: Value) {
        self.applied.insert(name.into(), value);
    }
}
