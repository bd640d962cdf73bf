//! A trainer's arguments as JSON, for callers in other languages.

use super::{Evaluation, Progress, Stint, Trainer};
use crate::game::Result;
use crate::games::options::Options;
use crate::lab::agent::DAY_MS;
use serde_json::Value;

const DEFAULT_GAMES: u32 = 100;

impl Trainer {
    /// [`Trainer::run`] with `ms`, `updates` and `episodes` in an object.
    #[doc(hidden)]
    pub fn run_from_json(&mut self, limits: Value) -> Result<Progress> {
        let mut options = Options::new(limits)?;
        let stint = Stint {
            ms: options.number("ms", 0.0..=DAY_MS)?,
            updates: options.integer("updates", 0..=u32::MAX)?,
            episodes: options.integer("episodes", 0..=u32::MAX)?,
        };
        options.finish()?;
        self.run(stint)
    }

    /// [`Trainer::evaluate`] with `games` and `seed` in an object.
    #[doc(hidden)]
    pub fn evaluate_from_json(&self, options: Value) -> Result<Evaluation> {
        let mut options = Options::new(options)?;
        let games = options.integer("games", 1..=1_000_000)?.unwrap_or(DEFAULT_GAMES);
        let seed = options.seed()?;
        options.finish()?;
        Ok(self.evaluate(games, seed))
    }
}
