use super::{START, cases, game_at};
use crate::support::{decide, forced_results};
use plylab::game::Limits;
use plylab::lab::{Agent, Game};
use serde_json::json;
use std::collections::BTreeSet;

fn engine(level: u32, seed: u32) -> Agent {
    Agent::new("xiangqi", "alphabeta", json!({ "level": level, "seed": seed })).unwrap()
}

/// Plays the game out, and holds each side to any mate that it announces.
fn play_out(game: &mut Game, nodes: u64) {
    let (mut engines, mut promised) = ([engine(5, 1), engine(5, 2)], None);
    while !game.is_over() {
        let decision = engines[game.turn()].think(game, Limits::nodes(nodes)).unwrap();
        if let Some(1..) = decision.candidates[0].win_in {
            promised = promised.or(Some(game.turn()));
        }
        game.play(&decision.choice).unwrap();
    }
    assert!(promised.is_none() || promised == game.winner(), "{game:?}");
}

#[test]
fn it_finds_short_mates_and_announces_none_that_is_too_short() {
    let (mut short, mut found) = (0, 0);
    for case in cases(include_str!("../../data/xiangqi/mates.jsonl")) {
        let plies = 2 * case["mate_in"].as_i64().unwrap() as i32 - 1;
        if plies <= 5 {
            let game = game_at(case["fen"].as_str().unwrap(), "");
            let decision = decide(&game, "alphabeta", json!({ "seed": 1 }), Limits::nodes(60_000));
            let announced = decision.candidates[0].win_in;
            assert!(announced.is_none_or(|it| it >= plies), "{announced:?} in {case}");
            (short, found) = (short + 1, found + usize::from(announced.is_some()));
        }
    }
    // The search is selective, and is slow to see a mate that starts quietly where much else wins.
    assert!(found * 10 >= short * 9 && short >= 30, "{found} of {short}");
}

#[test]
fn each_forced_result_that_it_reports_is_one_by_plain_minimax() {
    let short =
        cases(include_str!("../../data/xiangqi/mates.jsonl")).filter(|case| case["mate_in"] == 2);
    for case in short.take(6) {
        let game = game_at(case["fen"].as_str().unwrap(), "");
        let truth = forced_results(&game, 3);
        let decision =
            decide(&game, "alphabeta", json!({ "seed": 1, "lines": 8 }), Limits::depth(6));
        assert_eq!(decision.candidates[0].win_in, Some(3), "{case}");
        for each in
            decision.candidates.iter().filter(|each| each.win_in.is_some_and(|it| it.abs() <= 3))
        {
            assert_eq!(each.win_in, truth[&each.choice], "{} in {case}", each.choice);
        }
    }
}

/// Any change to the search or its weights changes this. Record the new figure only after a match.
#[test]
fn the_bench_signature_stands() {
    let game = game_at(START, "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7");
    assert_eq!(engine(5, 1).think(&game, Limits::depth(13)).unwrap().stats.nodes, 141_637);
}

#[test]
fn it_wins_basic_endings_against_itself() {
    for fen in include_str!("../../data/xiangqi/endings.txt").lines().take(3) {
        let mut game = game_at(fen.split('#').next().unwrap(), "");
        play_out(&mut game, 30_000);
        assert_eq!(game.winner(), Some(0), "{fen}");
    }
}

#[test]
fn it_gives_up_a_perpetual_check_before_the_ruling() {
    // Red is lost, and its checks would otherwise hold the draw.
    let mut game =
        game_at("4k4/9/9/9/9/9/9/1rr6/9/R2K5 w", "a0a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9");
    assert_eq!(game.state()["repetitions"][0]["move"], "a8a9");
    game.play(&decide(&game, "alphabeta", json!({ "seed": 1 }), Limits::depth(3)).choice).unwrap();
    assert!(!game.is_over());
}

#[test]
fn openings_vary_at_every_level() {
    for level in 1..=5 {
        let opening = |seed| {
            let (mut game, mut engine) = (game_at(START, ""), engine(level, seed));
            for _ in 0..4 {
                game.play(&engine.think(&game, Limits::nodes(2_000)).unwrap().choice).unwrap();
            }
            game.history()
        };
        assert!(BTreeSet::from_iter((0..8).map(opening)).len() >= 4, "level {level}");
    }
}

#[test]
fn only_level_1_leaves_a_chariot_to_be_taken() {
    let game_after = |level, seed| {
        let mut game = game_at("2bakab2/9/c8/p8/9/9/9/4B4/4A4/R2AK1B2 w", "");
        game.play(&engine(level, seed).think(&game, Limits::nodes(5_000)).unwrap().choice).unwrap();
        game
    };
    let loses_it = |level, seed| game_after(level, seed).move_text("a7a0", "iccs").is_ok();
    assert!((0..30).any(|seed| loses_it(1, seed)) && !(0..30).all(|seed| loses_it(1, seed)));
    assert!(!(0..30).any(|seed| loses_it(2, seed)));
}
