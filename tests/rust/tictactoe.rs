use crate::conformance::check_slices;
use crate::support::{decide, game_after};
use plylab::game::{Bound, Decision, Limits};
use plylab::lab::Game;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

fn after(moves: &str) -> Game {
    game_after("tictactoe", json!({}), moves)
}

fn think(game: &Game, agent: &str, options: Value) -> Decision<String> {
    decide(game, agent, options, Limits::default())
}

/// Counts the complete games from here, and collects each position with its own count.
fn explore(game: &mut Game, seen: &mut BTreeMap<String, (Game, u32)>) -> u32 {
    if let Some((_, games)) = seen.get(&game.position()) {
        return *games;
    }
    let mut games = u32::from(game.is_over());
    for choice in game.legal_moves() {
        game.play(&choice).unwrap();
        games += explore(game, seen);
        game.undo().unwrap();
    }
    seen.insert(game.position(), (game.clone(), games));
    games
}

#[test]
fn the_game_has_its_known_size() {
    let mut positions = BTreeMap::new();
    assert_eq!(explore(&mut after(""), &mut positions), 255_168);
    assert_eq!(positions.len(), 5_478);
}

#[test]
fn textbook_searches_visit_the_counts_that_courses_teach() {
    let nodes = |agent, options| think(&after(""), agent, options).stats.nodes;
    assert_eq!(nodes("minimax", json!({ "textbook": true })), 549_946);
    assert_eq!(nodes("alphabeta", json!({ "textbook": true })), 18_297);
    assert_eq!(nodes("alphabeta", json!({ "textbook": true, "pruneOnEqual": false })), 146_120);
    assert_eq!(nodes("alphabeta", json!({ "textbook": true, "carryWindow": false })), 30_710);
}

#[test]
fn a_generous_limit_leaves_the_count_alone_and_a_tight_one_is_kept() {
    let think = |nodes| {
        decide(&after(""), "alphabeta", json!({ "textbook": true }), Limits::nodes(nodes)).stats
    };
    assert_eq!((think(1_000_000).nodes, think(1_000_000).depth), (18_297, 9));
    assert!(think(500).nodes <= 500 && think(500).depth < 9);
}

#[test]
fn a_node_limit_counts_the_searches_of_every_depth() {
    // To depths 1 to 4, minimax visits 10, 82, 586 and 3,610 positions.
    for textbook in [false, true] {
        let depth = |nodes| {
            let options = json!({ "textbook": textbook });
            decide(&after(""), "minimax", options, Limits::nodes(nodes)).stats.depth
        };
        assert_eq!([4_287, 4_288].map(depth), [3, 4]);
    }
}

#[test]
fn the_whole_tree_is_searched_in_slices_of_any_length() {
    assert_eq!(check_slices(&after("b2 a1"), "alphabeta", Limits::default(), 1).0, 1);
    let (longest, slices) = check_slices(&after(""), "minimax", Limits::default(), 1_000);
    assert_eq!((longest, slices), (1_000, 550));
}

#[test]
fn a_pruned_move_is_a_bound_and_never_wins_a_tie() {
    let decision = think(&after("a3"), "alphabeta", json!({ "textbook": true }));
    let zeros: Vec<_> = decision.candidates.iter().filter(|each| each.score == 0.0).collect();
    assert_eq!((zeros[0].choice.as_str(), zeros[0].bound), ("b2", Bound::Exact));
    assert!(zeros.len() > 2 && zeros[1..].iter().all(|each| each.bound == Bound::Upper));
    for seed in 0..50 {
        assert_eq!(think(&after("a3"), "alphabeta", json!({ "seed": seed })).choice, "b2");
    }
}

#[test]
fn alpha_beta_agrees_with_minimax_in_every_position() {
    let mut positions = BTreeMap::new();
    explore(&mut after(""), &mut positions);
    for (seed, (game, _)) in positions.values().filter(|(game, _)| !game.is_over()).enumerate() {
        let plain = think(game, "minimax", json!({}));
        let truth = |name: &str| plain.candidates.iter().find(|each| each.choice == name).unwrap();
        for (on_equal, carry) in [(true, true), (false, true), (true, false)] {
            let options = json!({ "seed": seed, "pruneOnEqual": on_equal, "carryWindow": carry });
            let pruned = think(game, "alphabeta", options);
            assert_eq!(truth(&pruned.choice).score, plain.candidates[0].score, "{game:?}");
            for each in &pruned.candidates {
                let truth = truth(&each.choice);
                match each.bound {
                    Bound::Exact => assert_eq!(
                        (each.score, each.win_in),
                        (truth.score, truth.win_in),
                        "{game:?}"
                    ),
                    _ => assert!(truth.score <= each.score, "{game:?}"),
                }
            }
        }
    }
}

#[test]
fn level_five_never_loses_from_either_side() {
    fn defend(game: &mut Game, ai: usize) {
        assert_ne!(game.winner(), Some(1 - ai), "{:?}", game.history());
        let mut moves = game.legal_moves();
        if game.turn() == ai && !game.is_over() {
            moves = vec![think(game, "alphabeta", json!({ "seed": game.ply() })).choice];
        }
        for choice in moves {
            game.play(&choice).unwrap();
            defend(game, ai);
            game.undo().unwrap();
        }
    }
    defend(&mut after(""), 0);
    defend(&mut after(""), 1);
}

#[test]
fn it_takes_the_fastest_win_and_delays_a_loss() {
    for seed in 0..20 {
        let winning = think(&after("a3 c3 a2 c1"), "alphabeta", json!({ "seed": seed }));
        assert_eq!((winning.choice.as_str(), winning.candidates[0].win_in), ("a1", Some(1)));
        assert_eq!(winning.reason.code, "tictactoe.win");

        let losing = think(&after("a3 a2 b2"), "alphabeta", json!({ "seed": seed }));
        assert_eq!((losing.choice.as_str(), losing.candidates[0].win_in), ("c1", Some(-4)));
    }
}

#[test]
fn it_varies_among_equal_moves_except_as_a_textbook() {
    let openings = |textbook: bool| -> BTreeSet<_> {
        let open = |seed| {
            think(&after("b2"), "alphabeta", json!({ "seed": seed, "textbook": textbook })).choice
        };
        (0..40).map(open).collect()
    };
    assert_eq!(Vec::from_iter(openings(false)), ["a1", "a3", "c1", "c3"]);
    assert_eq!(Vec::from_iter(openings(true)), ["a3"]);
}

#[test]
fn levels_limit_the_depth() {
    let depth = |level| think(&after(""), "alphabeta", json!({ "level": level })).stats.depth;
    assert_eq!([1, 2, 3, 4, 5].map(depth), [1, 2, 3, 4, 9]);
}

#[test]
fn a_position_is_written_by_hand_and_either_side_may_start() {
    let open = |position| Game::new("tictactoe", json!({ "position": position }));
    assert_eq!(open("X.. .O. ...").unwrap().state(), after("a3 b2").state());
    assert_eq!(open("3/3/3 o").unwrap().turn(), 1);
    assert_eq!(open("xxx/oo./...").unwrap().state()["winningLine"], json!(["a3", "b3", "c3"]));
    assert_eq!(open("x../...").unwrap_err().code(), "position-rows");
    assert_eq!(open("x../.?./...").unwrap_err().args()["row"], ".?.");
    assert_eq!(open("xxx/ooo/...").unwrap_err().code(), "position-two-winners");
}
