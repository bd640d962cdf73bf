//! The engine's JavaScript tests check the same files, so wasm and native builds must agree.

use crate::support::decide;
use plylab::game::Limits;
use plylab::lab::Link;
use serde_json::{Value, json};

fn cases(text: &str) -> Vec<Value> {
    serde_json::from_str(text).unwrap()
}

#[test]
fn links_of_format_version_1_open_at_the_same_positions() {
    for case in cases(include_str!("../data/links-v1.json")) {
        let game = Link::parse(case["link"].as_str().unwrap()).unwrap().game;
        assert_eq!(json!([game.ply(), game.position()]), json!([case["moves"], case["position"]]));
    }
}

#[test]
fn a_seed_and_a_limit_fix_the_move_and_the_node_count() {
    for case in cases(include_str!("../data/decisions.json")) {
        let game = Link::parse(case["link"].as_str().unwrap()).unwrap().game;
        let limits = Limits::nodes(case["nodes"].as_u64().unwrap());
        let decision =
            decide(&game, case["agent"].as_str().unwrap(), case["options"].clone(), limits);
        assert_eq!(
            json!({ "move": decision.choice, "nodes": decision.stats.nodes }),
            case["expected"],
            "{case}"
        );
    }
}
