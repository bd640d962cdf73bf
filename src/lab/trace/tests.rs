//! Traces a game whose turns do not alternate.

use super::evaluated::trace_game;
use super::{Keep, Node, Trace};
use crate::game::{Game, Side};
use crate::games::Definition;
use crate::lab::tests::coins::Coins;
use serde_json::{Value, json};

fn start(turn: Side) -> Coins {
    Coins { turn, ..Coins::of(&[3, 8, 1, 5, 2, 7, 6, 4]) }
}

fn traced(game: &Coins, options: Value) -> Trace {
    trace_game(game, options, Keep::Nodes).unwrap()
}

/// Plain minimax, for side 0.
fn value(game: &Coins, depth: u32) -> i32 {
    if depth == 0 || game.outcome().is_some() {
        return Coins::EVALUATION.unwrap().score(game, 0);
    }
    let values = game.legal_moves().into_iter().map(|end| value(&game.after(end), depth - 1));
    if game.turn == 0 { values.max() } else { values.min() }.unwrap()
}

/// Replays the moves that the trace names, and checks each node's side and what it says of its value.
fn check(trace: &Trace, index: usize, game: &Coins, depth: u32, max_side: Side) {
    let node = trace.nodes[index];
    assert_eq!(Side::from(node.side), game.turn);
    if node.flags & Node::SKIPPED == 0 {
        let truth = if max_side == 0 { value(game, depth) } else { -value(game, depth) };
        assert!(truth <= node.score || node.flags & Node::MAY_BE_HIGHER != 0);
        assert!(truth >= node.score || node.flags & Node::MAY_BE_LOWER != 0);
    }
    let mut child = index + 1;
    while child < node.end as usize {
        let name = &trace.summary.moves[usize::from(trace.nodes[child].last_move)];
        check(trace, child, &game.after(game.parse_move(name).unwrap()), depth - 1, max_side);
        child = trace.nodes[child].end as usize;
    }
}

#[test]
fn a_side_that_moves_again_goes_on_maximising() {
    let Trace { nodes, summary } = traced(&start(0), json!({ "pruning": false }));
    let told: Vec<_> = nodes[1..]
        .iter()
        .map(|node| (summary.moves[usize::from(node.last_move)].as_str(), node.side, node.score))
        .collect();
    let left = [("left", 0, 3 + 8), ("left", 1, 3 + 8), ("right", 1, 3 + 4)];
    let right = [("right", 1, 4 - 6), ("left", 1, 4 - 3), ("right", 0, 4 - 6)];
    assert_eq!(told, [left, right].concat());
    assert_eq!(nodes[0].score, 11);
}

#[test]
fn every_side_value_and_bound_holds_with_extra_turns() {
    let mut skipped = 0;
    for (turn, root, max_side) in [(0, "max", 0), (0, "min", 1), (1, "max", 1), (1, "min", 0)] {
        for depth in 1..=8 {
            for order in ["given", "best", "worst"] {
                let game = start(turn);
                let trace = traced(&game, json!({ "root": root, "depth": depth, "order": order }));
                assert_eq!(trace.nodes[0].flags, 0, "the root's value is exact");
                check(&trace, 0, &game, depth, max_side);
                skipped += trace.nodes.len() as u64 - trace.summary.visited;
            }
        }
    }
    assert!(skipped > 0);
}
