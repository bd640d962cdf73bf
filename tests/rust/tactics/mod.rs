//! Tactics, through the lab.

mod agents;
mod puzzles;
mod rules;
mod scenarios;
mod view;

use plylab::game::{Decision, Limits};
use plylab::lab::{Agent, Game};
use serde_json::{Value, json};

const RULE_SETS: [&str; 3] = ["phases", "stand-to-cast", "initiative"];

fn open(scenario: impl Into<Value>) -> Game {
    Game::new("tactics", json!({ "scenario": scenario.into() })).unwrap()
}

fn skirmish(seed: u32, rules: &str) -> Game {
    Game::new("tactics", json!({ "seed": seed, "rules": rules })).unwrap()
}

/// A scenario from rows separated by spaces, and units written `side class point`, each with JSON
/// members after it as needed. `more` holds further keys.
fn scenario(map: &str, units: &[&str], mut more: Value) -> Value {
    let unit = |text: &&str| {
        let parts: Vec<_> = text.splitn(4, ' ').collect();
        let mut unit: Value = format!("{{{}}}", parts.get(3).unwrap_or(&"")).parse().unwrap();
        unit["side"] = parts[0].parse().unwrap();
        unit["class"] = parts[1].into();
        unit["at"] = parts[2].into();
        unit
    };
    more["version"] = 1.into();
    more["map"] = map.split(' ').collect();
    more["units"] = units.iter().map(unit).collect();
    more
}

fn battle(map: &str, units: &[&str], more: Value) -> Game {
    open(scenario(map, units, more))
}

fn units(game: &Game) -> Vec<Value> {
    game.state()["units"].as_array().unwrap().clone()
}

/// Null for a unit that is not on the field.
fn unit(game: &Game, id: usize) -> Value {
    units(game).into_iter().find(|unit| unit["id"] == id).unwrap_or_default()
}

fn hp(game: &Game, id: usize) -> i64 {
    unit(game, id)["hp"].as_i64().unwrap_or(0)
}

fn ask(game: &Game, query: Value) -> Vec<Value> {
    game.inspect(&query).unwrap().as_array().unwrap().clone()
}

fn think(game: &Game, agent: &str) -> Decision<String> {
    crate::support::decide(game, agent, json!({ "seed": 1 }), Limits::default())
}

/// Plays to the end, and shows `watch` each position. The agent `idle` only ever rests.
fn play_out(game: &mut Game, agents: [&str; 2], mut watch: impl FnMut(&Game)) {
    let mut agents = agents.map(|name| Agent::new("tactics", name, json!({ "seed": 1 })).ok());
    while !game.is_over() {
        let choice = match &mut agents[game.turn()] {
            Some(agent) => agent.think(game, Limits::default()).unwrap().choice,
            None => ask(game, json!({ "ask": "endPhase" }))[0].as_str().unwrap().into(),
        };
        game.play(&choice).unwrap();
        watch(game);
    }
}
