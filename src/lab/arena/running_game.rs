//! One game of a match.

use super::config::{MatchConfig, score, seeded};
use crate::game::{Budget, Limits, Outcome, Random, Result, Stopwatch};
use crate::lab::{Agent, Game};
use serde::Serialize;
use serde_json::Value;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// A finished game of a match.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "arena.ts"))]
#[non_exhaustive]
pub struct MatchGame {
    /// With the match's `options`, this starts the game again.
    pub seed: u32,
    /// Who played each side, as places in `agents`.
    pub players: Vec<usize>,
    /// Every move, the random ones included.
    pub moves: Vec<String>,
    /// How it ended.
    pub ending: GameEnding,
    /// The winner's place in `agents`, if there is a winner.
    pub winner: Option<usize>,
    /// The score, in a game for one.
    pub score: Option<usize>,
    /// Who gave the game up and why, if it ended so.
    pub forfeit: Option<Forfeit>,
}

/// A game lost by a player of the caller's that gave no legal move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "arena.ts"))]
#[non_exhaustive]
pub struct Forfeit {
    /// The player's place in `agents`.
    pub agent: usize,
    /// What went wrong.
    #[cfg_attr(
        test,
        ts(type = "{ code: string, args: Record<string, unknown>, message: string }")
    )]
    pub cause: Value,
}

/// How a game of a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "arena.ts"))]
#[non_exhaustive]
pub enum GameEnding {
    /// Someone won.
    Win,
    /// Neither side did.
    Draw,
    /// A game for one was lost.
    Loss,
    /// A game for one was stopped because its score had long ceased to rise.
    Stall,
    /// A player gave no legal move, and lost.
    Forfeit,
}

/// Asks an external agent for a move.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "arena.ts"))]
pub struct Question {
    /// The agent's place in `agents`.
    pub agent: usize,
    /// Where `moves` start from. Only a game without chance has any.
    pub start: String,
    pub moves: Vec<String>,
    /// For the agent's copy of the game. It is not the game's own, so it foretells nothing.
    pub seed: u32,
}

/// The moves that an agent chose, and the time that they took.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub moves: u64,
    pub ms: f64,
}

struct Player {
    entrant: usize,
    /// `None` for an external agent.
    agent: Option<(Agent, Limits)>,
    effort: Effort,
}

pub struct RunningGame {
    game: Game,
    seed: u32,
    start: String,
    sides: Vec<Player>,
    player_seeds: Random,
    patience: Option<usize>,
    /// The ply at which the score last rose.
    scored_at: usize,
    forfeit: Option<Forfeit>,
}

impl RunningGame {
    /// Sets up the match's game of this number, which depends on no game before it.
    pub fn start(config: &MatchConfig, number: usize) -> Result<Self> {
        let (pairing, round) = config.fixture(number);
        let mut players = pairing.to_vec();
        // Every pairing gets the same openings, and plays each of them from both sides.
        let count = players.len();
        players.rotate_left(round % count);
        let mut opening = Random::stream(config.seed, 2 * (round / count) as u32);
        let mut player_seeds = Random::stream(config.seed, 2 * round as u32 + 1);

        let options = seeded(&config.options, opening.next_u32());
        let seed = options["seed"].as_f64().unwrap_or_default() as u32;
        let mut game = Game::new(config.game, options)?;
        let start = game.position();
        for _ in 0..config.random_moves {
            play_non_terminal_move(&mut game, &mut opening)?;
        }
        let mut sides = Vec::new();
        for entrant in players {
            let seed = player_seeds.next_u32();
            let agent = match &config.entrants[entrant].agent {
                Some(agent) => Some((agent.build(config.game, seed)?, agent.limits)),
                None => None,
            };
            sides.push(Player { entrant, agent, effort: Effort::default() });
        }
        let (patience, scored_at) = (config.solo.map(|solo| solo.patience), game.ply());
        Ok(Self { game, seed, start, sides, player_seeds, patience, scored_at, forfeit: None })
    }

    /// Lets the side to move play, unless that is an external agent.
    pub fn move_or_ask(&mut self) -> Result<Option<Question>> {
        let player = &mut self.sides[self.game.turn()];
        let Some((agent, limits)) = &mut player.agent else {
            let (start, moves) = self.game.start_and_moves();
            let seed = self.player_seeds.next_u32();
            return Ok(Some(Question { agent: player.entrant, start, moves, seed }));
        };
        let started = Stopwatch::start();
        let mut budget = Budget::new(*limits).explaining(false);
        let choice = agent.think_within(&self.game, &mut budget, None)?.choice;
        self.play(&choice, started.elapsed_ms())?;
        Ok(None)
    }

    pub fn play(&mut self, choice: &str, ms: f64) -> Result<()> {
        let (side, before) = (self.game.turn(), score(&self.game));
        self.game.play(choice)?;
        self.sides[side].effort.moves += 1;
        self.sides[side].effort.ms += ms;
        if score(&self.game) > before {
            self.scored_at = self.game.ply();
        }
        Ok(())
    }

    /// Ends the game as a loss for the side to move.
    pub fn forfeit(&mut self, cause: Value) {
        self.forfeit = Some(Forfeit { agent: self.sides[self.game.turn()].entrant, cause });
    }

    /// The game, once it has ended.
    pub fn finished(&self) -> Option<MatchGame> {
        let idle = self.game.ply() - self.scored_at;
        let ending = match self.game.history.outcome() {
            Some(Outcome::Win(_)) => GameEnding::Win,
            Some(Outcome::Draw) => GameEnding::Draw,
            Some(Outcome::Loss) => GameEnding::Loss,
            None if self.forfeit.is_some() => GameEnding::Forfeit,
            None if idle >= self.patience? => GameEnding::Stall,
            None => return None,
        };
        let winner =
            if self.forfeit.is_some() { Some(1 - self.game.turn()) } else { self.game.winner() };
        Some(MatchGame {
            seed: self.seed,
            players: self.players(),
            moves: self.game.history(),
            ending,
            winner: winner.and_then(|side| Some(self.sides.get(side)?.entrant)),
            score: score(&self.game),
            forfeit: self.forfeit.clone(),
        })
    }

    /// The same for two games that the same players played alike.
    pub fn fingerprint(&self, game: &MatchGame) -> u64 {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        hasher.hash_one((&self.start, &game.players, &game.moves))
    }

    /// Each player's place in `agents`, with its effort.
    pub fn efforts(&self) -> impl Iterator<Item = (usize, Effort)> {
        self.sides.iter().map(|player| (player.entrant, player.effort))
    }

    fn players(&self) -> Vec<usize> {
        self.sides.iter().map(|player| player.entrant).collect()
    }
}

/// Plays a random move that does not end the game, if there is one.
fn play_non_terminal_move(game: &mut Game, random: &mut Random) -> Result<()> {
    let mut moves = game.legal_moves();
    random.shuffle(&mut moves);
    for choice in moves {
        game.play(&choice)?;
        if !game.is_over() {
            break;
        }
        game.undo()?;
    }
    Ok(())
}
