//! Matches: seeded games between agents, and what they show. `docs/teaching.md` has the settings.

mod config;
mod running_game;
mod standing;

pub use running_game::{Forfeit, GameEnding, MatchGame, Question};
pub use standing::{Estimate, Standing};

use crate::game::{Result, Stopwatch};
use config::MatchConfig;
use running_game::RunningGame;
use serde::Serialize;
use serde_json::Value;
use standing::Totals;
use std::collections::BTreeSet;

/// What a match has shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "arena.ts"))]
#[non_exhaustive]
pub struct MatchResult {
    /// The seed that plays this match again.
    pub seed: u32,
    /// One for each agent, in the order given.
    pub standings: Vec<Standing>,
    /// The games, in the order played.
    pub games: Vec<MatchGame>,
    /// How many of the games differ. Repeats make the intervals narrower than they should be.
    pub distinct_games: usize,
}

/// Plays a whole match. `settings` is a JSON object with `agents`, and optionally `games`, `seed`,
/// `options`, `limits` and `randomMoves`. [The crate's page](crate#matches) has an example.
pub fn run_match(game: &str, settings: Value) -> Result<MatchResult> {
    let mut arena = Match::new(game, settings, &[])?;
    let mut games = Vec::new();
    while let MatchEvent::Finished { game } = arena.advance(f64::INFINITY)? {
        games.push(game);
    }
    Ok(MatchResult { games, ..arena.summary() })
}

/// Why [`Match::advance`] handed back control.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "arena.ts"))]
pub enum MatchEvent {
    /// The time is up.
    Paused,
    /// An external agent is to move, through `answer`.
    Asked { question: Question },
    /// A game has ended.
    Finished { game: MatchGame },
    /// So has the match.
    Done,
}

/// A match in progress, for a caller that must stay responsive or has players of its own.
#[doc(hidden)]
pub struct Match {
    config: MatchConfig,
    played: usize,
    running: Option<RunningGame>,
    totals: Vec<Totals>,
    fingerprints: BTreeSet<u64>,
}

impl Match {
    /// `external` lists the places in `agents` for which the caller chooses the moves.
    pub fn new(game: &str, settings: Value, external: &[usize]) -> Result<Self> {
        let config = MatchConfig::read(game, settings, external)?;
        let totals = vec![Totals::default(); config.entrants.len()];
        Ok(Self { config, played: 0, running: None, totals, fingerprints: BTreeSet::new() })
    }

    /// How many games the whole match has.
    pub fn length(&self) -> usize {
        self.config.rounds * self.config.pairings.len()
    }

    /// Plays on for about `ms`. It stops only between moves: a search that was interrupted by the
    /// clock would no longer give the same move on every machine.
    pub fn advance(&mut self, ms: f64) -> Result<MatchEvent> {
        if self.played == self.length() {
            return Ok(MatchEvent::Done);
        }
        let started = Stopwatch::start();
        let running = match &mut self.running {
            Some(running) => running,
            none => none.insert(RunningGame::start(&self.config, self.played)?),
        };
        loop {
            if let Some(game) = running.finished() {
                self.fingerprints.insert(running.fingerprint(&game));
                for (agent, effort) in running.efforts() {
                    self.totals[agent].add(agent, &game, effort);
                }
                self.running = None;
                self.played += 1;
                return Ok(MatchEvent::Finished { game });
            }
            if let Some(question) = running.move_or_ask()? {
                return Ok(MatchEvent::Asked { question });
            }
            if started.elapsed_ms() >= ms {
                return Ok(MatchEvent::Paused);
            }
        }
    }

    /// Plays the move that an external agent was asked for, and took `ms` over. An illegal one
    /// changes nothing.
    pub fn answer(&mut self, choice: &str, ms: f64) -> Result<()> {
        self.running.as_mut().map_or(Ok(()), |running| running.play(choice, ms))
    }

    /// Ends the game as a loss for the external agent that was asked. `cause` goes into the result.
    pub fn forfeit(&mut self, cause: Value) {
        if let Some(running) = &mut self.running {
            running.forfeit(cause);
        }
    }

    /// The result so far, without its games, which `advance` has handed over.
    pub fn summary(&self) -> MatchResult {
        let MatchConfig { seed, entrants, solo, .. } = &self.config;
        let goal = solo.map(|solo| solo.goal);
        let standings = self.totals.iter().zip(entrants);
        MatchResult {
            seed: *seed,
            standings: standings.map(|(totals, each)| totals.standing(&each.label, goal)).collect(),
            games: Vec::new(),
            distinct_games: self.fingerprints.len(),
        }
    }
}
