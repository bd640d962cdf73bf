mod engine;
mod notation;
mod reasons;
mod records;
mod rules;
#[cfg(feature = "cli")]
mod uci;

use crate::support::game_after;
use plylab::lab::Game;
use serde_json::{Value, json};

fn game_at(fen: &str, moves: &str) -> Game {
    game_after("xiangqi", json!({ "position": fen }), moves)
}

fn cases(lines: &str) -> impl Iterator<Item = Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap())
}

const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
