//! The standard and renju rules, and the threats in a state.

use crate::support::{decide, game_after};
use plylab::game::Limits;
use plylab::lab::Game;
use serde_json::{Value, json};
use std::collections::BTreeSet;

const BLACK_SIX: &str = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9";
const WHITE_SIX: &str = "a9 a1 c9 b1 e9 c1 g9 e1 i9 f1 k12";

fn after(rules: &str, moves: &str) -> Game {
    game_after("gomoku", json!({ "rules": rules }), moves)
}

fn names(list: &Value) -> BTreeSet<&str> {
    list.as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect()
}

#[test]
fn an_overline_wins_only_where_the_rule_says() {
    let winner = |rules, moves| after(rules, &format!("{moves} d1")).winner();
    assert_eq!(
        [winner("freestyle", BLACK_SIX), winner("freestyle", WHITE_SIX)],
        [Some(0), Some(1)]
    );
    assert_eq!([winner("standard", BLACK_SIX), winner("standard", WHITE_SIX)], [None, None]);
    assert_eq!(winner("renju", WHITE_SIX), Some(1));
    assert_eq!(winner("standard", "a1 a9 b1 c9 c1 e9 e1 g9"), Some(0));
}

#[test]
fn forbidden_points_match_the_reference_positions() {
    let cases = include_str!("../data/renju-forbidden.jsonl").lines();
    assert_eq!(cases.clone().count(), 150);
    for case in cases.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let mut game = after("renju", case["moves"].as_str().unwrap());
        let (forbidden, legal) = (names(&case["forbidden"]), game.legal_moves());
        assert_eq!(names(&game.state()["forbidden"]), forbidden, "{case}");
        assert_eq!(legal.len() + forbidden.len() + game.ply(), 225, "{case}");
        for point in forbidden {
            assert!(game.play(point).unwrap_err().code().starts_with("forbidden-"), "{case}");
        }
        let decision = decide(&game, "alphabeta", json!({ "seed": 1 }), Limits::nodes(300));
        assert!(legal.contains(&decision.choice), "{case}");
    }
}

#[test]
fn a_forbidden_move_is_refused_with_its_reason() {
    for (moves, point, reason) in [
        (BLACK_SIX, "d1", "overline"),
        ("e8 a1 f8 a3 g8 a5 h9 a7 h10 a9 h11 a11", "h8", "double four"),
        ("e8 a1 g8 a3 i8 a5 k8 a7", "h8", "double four"),
        ("h8 a1 i8 a15 j9 o1 j10 o15", "j8", "double three"),
    ] {
        let message = after("renju", moves).play(point).unwrap_err().to_string();
        assert!(message.starts_with(point) && message.contains(reason), "{message}");
        assert!(after("standard", moves).play(point).is_ok());
    }
}

#[test]
fn the_ai_moves_when_the_only_block_is_forbidden() {
    let game = after("renju", "h8 k7 i8 l6 j9 m5 j10 a1 o3 n4");
    assert_eq!(game.state()["forbidden"], json!(["j8"]));
    for level in 1..=5 {
        let options = json!({ "level": level, "seed": 1 });
        let choice = decide(&game, "alphabeta", options, Limits::nodes(1_000)).choice;
        assert!(game.legal_moves().contains(&choice));
    }
}

#[test]
fn black_with_only_forbidden_points_left_draws() {
    let position = "xxx.xx/ooxxoo/xxooxx/ooxxoo/xxooxx/ooxxoo x renju";
    let game = game_after("gomoku", json!({ "position": position }), "");
    assert_eq!((game.is_over(), game.winner(), game.legal_moves().len()), (true, None, 0));
}

#[test]
fn a_position_carries_its_rule() {
    let game = after("renju", "h8 a1 i8 a15 j9 o1 j10 o15");
    let open =
        |rules: Value| Game::new("gomoku", json!({ "position": game.position(), "rules": rules }));
    assert_eq!(open(Value::Null).unwrap().state(), game.state());
    assert_eq!(open(json!("standard")).unwrap_err().code(), "position-conflict");
}

#[test]
fn the_state_lists_open_threes_and_fours() {
    let threats = |rules, moves| after(rules, moves).state()["threats"].clone();
    assert_eq!(
        threats("freestyle", "h8 a1 i8 a2 k8 a3 o15 a5"),
        json!([
            { "side": 0, "shape": "open-three", "cells": [[7, 7], [8, 7], [10, 7]] },
            { "side": 1, "shape": "four", "cells": [[0, 10], [0, 12], [0, 13], [0, 14]] },
        ])
    );
    assert_eq!(threats("freestyle", "h8 a1 i8 a3 j8 a9 k8")[0]["shape"], "open-four");
    assert_eq!(threats("freestyle", "h8 g8 i8 a3 j8"), json!([]));
    assert_eq!(threats("standard", BLACK_SIX), json!([]));
}
