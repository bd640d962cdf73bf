use crate::conformance::check_slices;
use crate::support::{decide, forced_results, game_after, play_random_move};
use plylab::game::{Bound, Decision, Limits, Random};
use plylab::lab::{Agent, Game};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn after(moves: &str) -> Game {
    game_after("gomoku", json!({}), moves)
}

fn think(game: &Game, level: u32, limits: Limits) -> Decision<String> {
    decide(game, "alphabeta", json!({ "level": level, "seed": 1 }), limits)
}

/// Unfinished positions of random play, with `free` points left.
fn crowded(rules: &str, free: usize) -> impl Iterator<Item = Game> {
    (0..).filter_map(move |seed| {
        let mut game = game_after("gomoku", json!({ "size": 7, "rules": rules }), "");
        let mut random = Random::new(seed);
        while game.ply() < 7 * 7 - free && !game.is_over() {
            play_random_move(&mut game, &mut random);
        }
        (!game.is_over()).then_some(game)
    })
}

#[test]
fn endgames_get_the_result_that_plain_minimax_finds() {
    for rules in ["freestyle", "standard", "renju"] {
        let mut results = BTreeSet::new();
        for game in crowded(rules, 6).take(100) {
            let truth = forced_results(&game, 6);
            let result = |win_in: Option<i32>| win_in.map_or(0, i32::signum);
            let best = truth.values().map(|&each| result(each)).max().unwrap();
            let decision = think(&game, 5, Limits::depth(20));
            assert_eq!(result(truth[&decision.choice]), best, "{game:?}");
            for candidate in decision.candidates.iter().filter(|each| each.win_in.is_some()) {
                assert_eq!(result(candidate.win_in), result(truth[&candidate.choice]), "{game:?}");
            }
            results.insert(best);
        }
        assert_eq!(results.len(), 3, "the sample should hold wins, draws and losses");
    }
}

#[test]
fn from_level_two_it_finds_every_quick_win_and_block_that_plain_minimax_does() {
    let mut forced = 0;
    for game in crowded("freestyle", 20).take(40) {
        let truth = forced_results(&game, 3);
        let quickest = truth.values().flatten().filter(|&&plies| plies > 0).min();
        let can_survive = truth.values().any(Option::is_none);
        for level in 2..=5 {
            let played = truth[&think(&game, level, Limits::nodes(5_000)).choice];
            match quickest {
                Some(&plies) => assert_eq!(played, Some(plies), "{game:?}"),
                None => assert!(played.is_none() || !can_survive, "{game:?}"),
            }
        }
        forced += usize::from(truth.values().any(Option::is_some));
    }
    assert!(forced > 20);
}

#[test]
fn even_one_node_is_enough_to_make_five_or_block_a_four() {
    for level in 2..=5 {
        assert_eq!(
            think(&after("a5 h8 b4 h9 d2 h10 e1 h11"), level, Limits::nodes(1)).choice,
            "c3"
        );
        assert_eq!(think(&after("a5 h8 b4 h9 d2 k10 e1"), level, Limits::nodes(1)).choice, "c3");
    }
}

#[test]
fn reasons_name_the_shapes() {
    for (moves, code, shape, stones) in [
        ("h8 a1 i8 a15 j8", "gomoku.block", "open-three", 4),
        ("h8 g8 i8 a15 j8 o1 k8", "gomoku.block", "four", 5),
        ("h8 a1 i8 a15 j8 o1", "gomoku.make", "open-four", 4),
        ("h8 a1 i8 a15 j9 o1 j10 o15", "gomoku.make", "double-three", 3),
        ("g8 f8 h8 a15 i8 o1 j9 o15 j10 a1", "gomoku.make", "four-three", 4),
    ] {
        let Decision { reason, overlay, choice, .. } = think(&after(moves), 4, Limits::depth(5));
        assert_eq!((reason.code, &reason.args["shape"]), (code, &json!(shape)), "{moves}");
        assert_eq!(reason.args["point"], choice);
        assert_eq!(overlay[0].cells.len(), stones, "{moves}");
    }
}

#[test]
fn a_win_that_it_announces_is_won_in_time() {
    let puzzles = include_str!("../data/gomoku-wins.jsonl").lines();
    let mut announced = 0;
    for puzzle in puzzles.map(|line| serde_json::from_str::<Value>(line).unwrap()).take(30) {
        let mut game = after(puzzle["moves"].as_str().unwrap());
        let mut agent = Agent::new("gomoku", "alphabeta", json!({ "seed": 1 })).unwrap();
        let mut think = |game: &Game| agent.think(game, Limits::nodes(40_000)).unwrap();
        let Some(plies) = think(&game).candidates[0].win_in else { continue };
        let (side, start) = (game.turn(), game.ply());
        while !game.is_over() {
            game.play(&think(&game).choice).unwrap();
        }
        assert_eq!(game.winner(), Some(side), "{puzzle}");
        assert!(game.ply() - start <= plies as usize, "{puzzle}");
        announced += 1;
    }
    assert!(announced >= 20, "{announced}");
}

#[test]
fn no_level_answers_one_line_by_rote() {
    for level in 1..=5 {
        let line = |seed| {
            let mut game = after("h8");
            for _ in 0..4 {
                let options = json!({ "level": level, "seed": seed });
                game.play(&decide(&game, "alphabeta", options, Limits::nodes(2_000)).choice)
                    .unwrap();
            }
            game.history()
        };
        assert!((0..8).map(line).collect::<BTreeSet<_>>().len() >= 6, "level {level}");
    }
}

#[test]
fn a_forced_move_is_not_searched_unless_lines_are_asked_for() {
    let game = after("h8 g8 i8 a15 j8 o1 k8");
    let nodes = |options| decide(&game, "alphabeta", options, Limits::nodes(5_000)).stats.nodes;
    assert!(nodes(json!({})) < 100);
    assert!(nodes(json!({ "lines": 1 })) >= 5_000);
}

#[test]
fn lines_gives_that_many_exact_scores() {
    let decision = decide(&after("h8 i9 j6"), "alphabeta", json!({ "lines": 3 }), Limits::depth(5));
    assert!(
        decision.candidates[..3]
            .iter()
            .all(|each| each.bound == Bound::Exact && each.line.len() > 1)
    );
}

/// Any change to the search or its weights changes this. Record the new figure only after a match.
#[test]
fn the_bench_signature_stands() {
    let puzzles = include_str!("../data/gomoku-wins.jsonl").lines();
    let nodes = puzzles.map(|line| {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        let mut game = after(puzzle["moves"].as_str().unwrap());
        game.rewind(game.ply().min(8));
        think(&game, 5, Limits::depth(6)).stats.nodes
    });
    assert_eq!(nodes.sum::<u64>(), 63_491);
}

#[test]
fn a_search_that_pauses_at_every_move_finds_the_same() {
    let puzzles = include_str!("../data/gomoku-wins.jsonl")
        .lines()
        .step_by(6)
        .map(|line| after(serde_json::from_str::<Value>(line).unwrap()["moves"].as_str().unwrap()));
    for game in puzzles.chain(crowded("renju", 25).take(10)) {
        check_slices(&game, "alphabeta", Limits::nodes(3_000), 1);
    }
    for limits in [Limits::nodes(30_000), Limits::depth(8)] {
        let (longest, slices) = check_slices(&after("h8 i9 j6 h7 f9"), "alphabeta", limits, 1);
        assert!(longest < 200 && slices > 1_000, "{slices} slices of up to {longest} nodes");
    }
}
