//! The cases that a reader's code is checked on, held against the rules and the engines.

use crate::support::after;
use plylab::game::Limits;
use plylab::lab::code::{Case, Expectation, cases, search};
use plylab::lab::trace::{Node, Visits, trace_visits};
use plylab::lab::{self, Agent, Game};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn cases_of(game: &str, options: Value, task: &str) -> Vec<Case> {
    cases(&Game::new(game, options).unwrap(), task).unwrap()
}

fn at(game: &str, position: &str) -> Game {
    Game::new(game, json!({ "position": position })).unwrap()
}

fn accepted(case: &Case) -> &[String] {
    let Expectation::Move { accepted, .. } = &case.expected else { panic!("{case:?}") };
    accepted
}

#[test]
fn every_game_has_repeatable_cases_that_its_rules_can_reach() {
    let variants = [
        ("gomoku", json!({ "size": 5 })),
        ("gomoku", json!({ "size": 22, "rules": "renju" })),
        ("snake", json!({ "columns": 4, "rows": 4, "tail": "solid" })),
        ("snake", json!({ "goal": 1 })),
    ];
    let usual = lab::games().into_iter().map(|game| (game, json!({ "seed": 1 })));
    for (game, options) in usual.chain(variants) {
        for task in ["move", "evaluate"] {
            let cases = cases_of(game, options.clone(), task);
            assert!(cases.len() > 2, "{game} {task}");
            assert_eq!(cases, cases_of(game, options.clone(), task));
            for case in cases {
                let mut played = at(game, &case.start);
                played.play_all(&case.moves.join(" ")).unwrap();
                assert_eq!(played.position(), case.position);
                assert!(!played.is_over(), "{case:?}");
                if task == "move" {
                    let legal = played.legal_moves();
                    assert!(!accepted(&case).is_empty());
                    assert!(accepted(&case).iter().all(|choice| legal.contains(choice)));
                }
            }
        }
    }
}

#[test]
fn tictactoe_is_checked_everywhere_and_agrees_with_the_search() {
    let mut solver = Agent::new("tictactoe", "alphabeta", json!({ "textbook": true })).unwrap();
    let mut value = |game: &Game| match game.is_over() {
        true => -i32::from(game.winner().is_some()),
        false => solver.think(game, Limits::default()).unwrap().candidates[0].score as i32,
    };
    let values = cases_of("tictactoe", json!({}), "value");
    assert_eq!(values.iter().map(|case| &case.position).collect::<BTreeSet<_>>().len(), 5478);
    for case in values {
        let value = value(&at("tictactoe", &case.position));
        assert_eq!(case.expected, Expectation::Value { value }, "{}", case.position);
    }
    for case in cases_of("tictactoe", json!({}), "move") {
        let game = at("tictactoe", &case.position);
        let (best, mut keeping) = (value(&game), game.legal_moves());
        keeping.retain(|choice| -value(&after(&game, choice)) == best);
        assert_eq!(accepted(&case), keeping, "{}", case.position);
    }
}

#[test]
fn gomoku_has_every_line_for_both_sides_and_misses_that_are_none() {
    for (rules, overline_wins) in [("freestyle", true), ("standard", false)] {
        let (mut lines, mut topics) = (BTreeSet::new(), BTreeSet::new());
        for case in cases_of("gomoku", json!({ "rules": rules }), "winner") {
            let game = at("gomoku", &case.position);
            assert_eq!(case.expected, Expectation::Winner { side: game.winner() });
            let topic = case.topic.trim_start_matches("gomoku.");
            match topic {
                "row" | "column" | "diagonal" | "antidiagonal" => {
                    lines.insert((game.winner().unwrap(), game.state()["winningLine"].to_string()));
                }
                "overline" => assert_eq!(game.winner().is_some(), overline_wins),
                "flanked" => assert!(game.winner().is_some()),
                "game" => {}
                _ => assert_eq!(game.winner(), None, "{case:?}"),
            }
            topics.insert(topic);
        }
        assert_eq!(lines.len(), 2 * (2 * 15 * 11 + 2 * 11 * 11));
        assert!(
            ["four", "gap", "mixed", "overline", "wrapped"].iter().all(|it| topics.contains(it))
        );
    }
}

#[test]
fn a_snake_may_take_exactly_the_steps_that_it_survives() {
    let cases = cases_of("snake", json!({ "columns": 10, "rows": 10 }), "move");
    for case in &cases {
        let game = at("snake", &case.position);
        let mut safe = game.legal_moves();
        safe.retain(|step| !after(&game, step).is_over());
        assert_eq!(accepted(case), safe);
    }
    let topics: BTreeSet<_> = cases.iter().map(|case| case.topic).collect();
    assert_eq!(Vec::from_iter(topics), ["legal", "snake.body", "snake.tail", "snake.wall"]);
}

#[test]
fn a_search_follows_an_evaluation_of_any_scale_and_puts_a_win_above_it() {
    let mut game = Game::new("tictactoe", json!({})).unwrap();
    for (side, wanted) in [(1.0, "c1"), (-1.0, "b3")] {
        for scale in [1e-9, 1.0, 1e30, f64::INFINITY] {
            let evaluate = |moves: Vec<String>| if moves[0] == wanted { side * scale } else { 0.0 };
            let decision = search(&game, 2, &evaluate).unwrap();
            assert_eq!((&*decision.choice, decision.candidates[0].win_in), (wanted, None));
        }
        game.play(wanted).unwrap();
    }
    game.play_all("b1 a3").unwrap();
    let decision = search(&game, 1, &|_| f64::INFINITY).unwrap();
    assert_eq!((&*decision.choice, decision.candidates[0].win_in), ("a1", Some(1)));
}

#[test]
fn a_visited_tree_has_the_moves_tried_and_then_those_skipped() {
    let game = at("tictactoe", "xox/oox/... x");
    let names = ["b1", "c1"].map(String::from);
    let visits = Visits { parents: &[0, 0], moves: &[0, 1], names: &names };
    let trace = trace_visits(&game, visits).unwrap();
    let describe = |node: &Node| {
        (&*trace.summary.moves[usize::from(node.last_move)], node.score, node.flags & Node::SKIPPED)
    };
    let children: Vec<_> = trace.nodes[1..].iter().map(describe).collect();
    assert_eq!(children, [("b1", 0, 0), ("c1", 1, 0), ("a1", 0, Node::SKIPPED)]);
    assert_eq!((trace.nodes[0].score, trace.summary.visited), (1, 3));

    let illegal = Visits { parents: &[0, 1], moves: &[0, 0], names: &names };
    assert_eq!(trace_visits(&game, illegal).unwrap_err().code(), "occupied");
}
