//! Short ways to set up a test.

use plylab::ai::minimax::{Pruning, Search};
use plylab::game::{self, Budget, Decision, Limits, Outcome, Random};
use plylab::lab::{Agent, Game};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use std::collections::BTreeMap;

pub fn game_after(name: &str, options: Value, moves: &str) -> Game {
    let mut game = Game::new(name, options).unwrap();
    game.play_all(moves).unwrap();
    game
}

/// A copy of the game, with these moves played.
pub fn after(game: &Game, moves: &str) -> Game {
    let mut next = game.clone();
    next.play_all(moves).unwrap();
    next
}

/// So many cases of a property, and the same ones in every run.
pub fn fixed_cases(cases: u32) -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases, ..Config::default() }
}

/// What a fresh agent decides.
pub fn decide(game: &Game, agent: &str, options: Value, limits: Limits) -> Decision<String> {
    Agent::new(game.name(), agent, options).unwrap().think(game, limits).unwrap()
}

pub fn play_random_move(game: &mut Game, random: &mut Random) {
    let moves = game.legal_moves();
    game.play(&moves[random.below(moves.len())]).unwrap();
}

/// A lab game as a [`game::Game`], so that plain minimax can check an optimised search.
#[derive(Clone)]
struct Plain(Game);

impl game::Game for Plain {
    /// An index into the legal moves.
    type Move = usize;

    fn turn(&self) -> usize {
        self.0.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.is_over().then(|| self.0.winner().map_or(Outcome::Draw, Outcome::Win))
    }

    fn legal_moves(&self) -> Vec<usize> {
        (0..self.0.legal_moves().len()).collect()
    }

    fn play(&mut self, index: usize) {
        self.0.play(&self.0.legal_moves()[index]).unwrap();
    }
}

/// By plain minimax, each move's forced result within `depth`, counted as `win_in` is.
pub fn forced_results(game: &Game, depth: usize) -> BTreeMap<String, Option<i32>> {
    const WIN: i32 = 1_000;
    let evaluate = |end: &Plain, ply: usize| match end.0.winner() {
        Some(side) if side == game.turn() => WIN - ply as i32,
        Some(_) => ply as i32 - WIN,
        None => 0,
    };
    let (root, names) = (Plain(game.clone()), game.legal_moves());
    let mut budget = Budget::new(Limits::default());
    let mut search = Search::new(&root, depth, &evaluate, &mut budget);
    let ranked = search.rank((0..names.len()).collect(), Pruning::None).unwrap();
    let win_in = |score: i32| (score != 0).then(|| (WIN - score.abs()) * score.signum());
    ranked.into_iter().map(|each| (names[each.choice].clone(), win_in(each.score as i32))).collect()
}
