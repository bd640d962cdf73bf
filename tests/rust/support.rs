//! Short ways to set up a test.

use plylab::game::{Decision, Limits, Random};
use plylab::lab::{Agent, Game};
use serde_json::Value;

pub fn game_after(name: &str, options: Value, moves: &str) -> Game {
    let mut game = Game::new(name, options).unwrap();
    game.play_all(moves).unwrap();
    game
}

/// What a fresh agent decides.
pub fn decide(game: &Game, agent: &str, options: Value, limits: Limits) -> Decision<String> {
    Agent::new(game.name(), agent, options).unwrap().think(game, limits).unwrap()
}

pub fn play_random_move(game: &mut Game, random: &mut Random) {
    let moves = game.legal_moves();
    game.play(&moves[random.below(moves.len())]).unwrap();
}
