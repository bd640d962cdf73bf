//! Every sentence is true: whole games at each level, with each reason's claim checked against the
//! board by code that shares nothing with the agents. Xiangqi's are in its own folder.

mod gomoku;
mod snake;
mod tactics;
mod tictactoe;

use plylab::game::{Decision, Limits};
use plylab::lab::{Agent, Game};
use serde_json::json;
use std::collections::BTreeSet;

/// The reasons that have been checked so far, by code and shape.
#[derive(Default)]
struct Checked(BTreeSet<String>);

impl Checked {
    /// Plays on for at most `plies`. Each side is an agent and its level.
    fn play(
        &mut self,
        mut game: Game,
        (sides, seed): ([(&str, u32); 2], u32),
        (plies, nodes): (usize, u64),
        is_true: fn(&Game, &Decision<String>) -> bool,
    ) {
        let mut agents = sides.map(|(agent, level)| {
            Agent::new(game.name(), agent, json!({ "level": level, "seed": seed })).unwrap()
        });
        while !game.is_over() && game.ply() < plies {
            let decision = agents[game.turn()].think(&game, Limits::nodes(nodes)).unwrap();
            let Decision { reason, choice, .. } = &decision;
            assert!(is_true(&game, &decision), "{reason:?} for {choice} in {}", game.position());
            let shape = reason.args.get("shape").and_then(|shape| shape.as_str());
            let name = reason.code.split_once('.').unwrap().1;
            self.0.insert(shape.map_or(name.into(), |shape| format!("{name}:{shape}")));
            game.play(choice).unwrap();
        }
    }

    fn include(&self, names: &str) {
        let missing: Vec<_> = names.split(' ').filter(|&name| !self.0.contains(name)).collect();
        assert!(missing.is_empty(), "no game had {missing:?}");
    }
}
