//! What every game and every agent must do. A game is tested as soon as it is in the catalog.

use crate::support::{decide, play_random_move};
use plylab::game::{Bound, Budget, Candidate, Decision, Limits, Random};
use plylab::lab::{self, Agent, Game, Link};
use serde_json::{Value, json};
use std::collections::BTreeSet;

const SEEDS: std::ops::Range<u32> = 0..6;
/// What an agent may spend under any limit, to have a move at all: one look at each of tic-tac-toe's.
const LEAST_NODES: u64 = 10;

/// Every position of a few random games of each game, the last one included.
fn each_position(mut check: impl FnMut(&Game)) {
    for name in lab::games() {
        for seed in SEEDS {
            let mut game = Game::new(name, json!({ "seed": seed })).unwrap();
            let mut random = Random::new(seed);
            check(&game);
            while !game.is_over() {
                assert!(game.ply() < 10_000, "{name} does not end");
                play_random_move(&mut game, &mut random);
                check(&game);
            }
        }
    }
}

/// A sample of unfinished positions, with each of the game's agents.
fn each_agent_and_position(mut check: impl FnMut(&str, &Game)) {
    let mut simulated = BTreeSet::new();
    each_position(|game| {
        if game.is_over() || ![0, 3, 6, 25].contains(&game.ply()) {
            return;
        }
        for agent in lab::agents(game.name()).unwrap() {
            // A node of Monte Carlo search is a whole game, so it gets one position of each.
            if agent != "mcts" || (game.ply() == 3 && simulated.insert(game.name())) {
                check(agent, game);
            }
        }
    });
}

/// A fresh agent's decisions after each slice, the final one last.
fn decide_in_slices(game: &Game, agent: &str, limits: Limits, nodes: u64) -> Vec<Decision<String>> {
    let mut agent = Agent::new(game.name(), agent, json!({ "seed": 1 })).unwrap();
    let (mut budget, mut decisions) = (Budget::new(limits), Vec::new());
    loop {
        let (decision, is_final) =
            agent.think_for(game, &mut budget, Limits::nodes(nodes)).unwrap();
        decisions.push(untimed(decision));
        if is_final {
            return decisions;
        }
    }
}

/// Checks that slices of `nodes` end in the decision of an unbroken search. Returns the most nodes
/// that one slice took, and the number of slices.
pub fn check_slices(game: &Game, agent: &str, limits: Limits, nodes: u64) -> (u64, usize) {
    let sliced = decide_in_slices(game, agent, limits, nodes);
    let whole = untimed(decide(game, agent, json!({ "seed": 1 }), limits));
    assert_eq!(sliced.last(), Some(&whole), "{agent} under {limits:?} in {game:?}");
    let (mut before, mut longest) = (0, 0);
    for decision in &sliced {
        game.clone().play(&decision.choice).unwrap();
        longest = longest.max(decision.stats.nodes - before);
        before = decision.stats.nodes;
    }
    (longest, sliced.len())
}

fn untimed(mut decision: Decision<String>) -> Decision<String> {
    decision.stats.ms = 0.0;
    decision
}

fn snapshot(game: &Game) -> (Value, impl PartialEq + std::fmt::Debug + use<>) {
    let rest = (game.position(), game.turn(), game.is_over(), game.winner(), game.legal_moves());
    (game.state(), rest)
}

#[test]
fn legal_moves_have_unique_plain_names_and_run_out_when_the_game_ends() {
    each_position(|game| {
        let moves = game.legal_moves();
        assert_eq!(moves.is_empty(), game.is_over(), "{game:?}");
        assert_eq!(moves.iter().collect::<BTreeSet<_>>().len(), moves.len(), "{game:?}");
        assert!(moves.iter().all(|name| !name.is_empty() && !name.contains([' ', ','])));
        assert!(game.turn() < 2);
        assert!(game.is_over() || game.winner().is_none());
    });
}

#[test]
fn a_legal_move_is_recorded_by_its_name_and_undo_takes_it_back() {
    each_position(|game| {
        let moves = game.legal_moves();
        let mut copy = game.clone();
        for name in moves.iter().step_by(1 + moves.len() / 3) {
            copy.play(name).unwrap();
            assert_eq!(copy.last_move().as_ref(), Some(name));
            copy.undo().unwrap();
        }
        assert_eq!((snapshot(&copy), copy.history()), (snapshot(game), game.history()));
    });
}

#[test]
fn a_move_reads_back_from_every_notation() {
    each_position(|game| {
        for choice in game.legal_moves().iter().take(20) {
            for notation in game.notations() {
                let mut next = game.clone();
                next.play(&game.move_text(choice, notation).unwrap()).unwrap();
                assert_eq!(next.last_move().as_ref(), Some(choice), "{notation} in {game:?}");
            }
        }
    });
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    each_position(|game| {
        let mut copy = game.clone();
        for nonsense in ["zz99", "☃", "-1"] {
            assert!(copy.play(nonsense).unwrap_err().to_string().contains(nonsense));
        }
        assert!(copy.play("").is_err());
        assert_eq!((snapshot(&copy), copy.history()), (snapshot(game), game.history()));
    });
}

#[test]
fn a_position_alone_starts_the_same_game() {
    each_position(|game| {
        let reopened = Game::new(game.name(), json!({ "position": game.position() })).unwrap();
        // Which moves would repeat a position is a matter of the past.
        let [reopened, game] = [&reopened, game].map(|game| {
            let (mut state, rest) = snapshot(game);
            state["repetitions"].take();
            (state, rest)
        });
        assert_eq!(reopened, game);
    });
}

#[test]
fn a_link_reopens_the_whole_game() {
    each_position(|game| {
        if game.is_over() || game.ply() % 8 == 0 {
            let fragment = Link::new(game.clone()).to_fragment().unwrap();
            let reopened = Link::parse(&fragment).unwrap().game;
            assert_eq!((snapshot(&reopened), reopened.history()), (snapshot(game), game.history()));
        }
    });
}

#[test]
fn an_agent_picks_a_legal_move_and_its_figures_hold_together() {
    each_agent_and_position(|agent, game| {
        let decision = decide(game, agent, json!({ "seed": 1 }), Limits::nodes(2_000));
        let context = format!("{agent} in {game:?}");
        let legal = game.legal_moves();
        assert!(legal.contains(&decision.choice), "{context}");
        let rank = |each: &Candidate<String>| (each.visits, each.score);
        assert!(decision.candidates.is_sorted_by(|a, b| rank(a) >= rank(b)), "{context}");
        if let Some(best) = decision.candidates.first() {
            assert_eq!(best.choice, decision.choice, "{context}");
            assert_ne!(best.bound, Bound::Upper, "{context}");
        }
        for candidate in &decision.candidates {
            assert!(legal.contains(&candidate.choice), "{context}");
            assert_eq!(candidate.line[0], candidate.choice, "{context}");
            let sum: f64 = candidate.terms.iter().map(|term| term.value).sum();
            assert!(
                candidate.terms.is_empty() || (sum - candidate.score).abs() < 1e-6,
                "{context}"
            );
        }
    });
}

#[test]
fn the_same_seed_gives_the_same_move_with_or_without_reasons() {
    each_agent_and_position(|agent, game| {
        let limits = Limits::nodes(2_000);
        let explained = decide(game, agent, json!({ "seed": 7 }), limits);
        let mut terse = Agent::new(game.name(), agent, json!({ "seed": 7 })).unwrap();
        let mut budget = Budget::new(limits).explaining(false);
        let plain = terse.think_within(game, &mut budget, None).unwrap();
        assert_eq!(plain.choice, explained.choice, "{agent} in {game:?}");
        assert!(plain.candidates.is_empty() && plain.overlay.is_empty());
    });
}

#[test]
fn an_agent_keeps_to_its_node_limit() {
    each_agent_and_position(|name, game| {
        let mut agent = Agent::new(game.name(), name, json!({ "seed": 1 })).unwrap();
        for limit in [1, 11, 100, 1_001, 3_000] {
            let mut budget = Budget::new(Limits::nodes(limit));
            let decision = agent.think_within(game, &mut budget, None).unwrap();
            let context = format!("{name} took {:?} of {limit} in {game:?}", decision.stats);
            assert!(decision.stats.nodes <= limit.max(LEAST_NODES), "{context}");
            assert_eq!(decision.stats.nodes, budget.stats(0).nodes, "{context}");
            game.clone().play(&decision.choice).unwrap();
        }
    });
}

#[test]
fn an_agent_with_no_time_answers_at_once() {
    each_agent_and_position(|agent, game| {
        let decision = decide(game, agent, json!({ "seed": 1 }), Limits::ms(0.0));
        assert!(decision.stats.nodes < 1_000, "{agent} took {:?} in {game:?}", decision.stats);
        game.clone().play(&decision.choice).unwrap();
    });
}

#[test]
fn a_long_search_pauses_and_ends_as_an_unbroken_one_does() {
    each_agent_and_position(|agent, game| {
        for limits in [Limits::nodes(5_000), Limits::depth(3)] {
            let (longest, _) = check_slices(game, agent, limits, 200);
            assert!(longest < 2_500, "{agent} went {longest} nodes without a pause in {game:?}");
        }
    });
}

#[test]
fn a_paused_search_does_not_answer_for_another_position() {
    for name in lab::games() {
        let mut games = [0, 1].map(|_| Game::new(name, json!({ "seed": 1 })).unwrap());
        let mut random = Random::new(1);
        (0..3).for_each(|_| play_random_move(&mut games[1], &mut random));
        for agent in lab::agents(name).unwrap() {
            let mut agent = Agent::new(name, agent, json!({ "seed": 1 })).unwrap();
            let mut budgets = [0, 1].map(|_| Budget::new(Limits::nodes(2_000)));
            for (game, turn) in games.iter().zip([0, 1]).cycle().take(8) {
                let slice = agent.think_for(game, &mut budgets[turn], Limits::nodes(100));
                let decision = slice.unwrap().0;
                let mut line = decision.candidates.first().map(|best| best.line.join(" "));
                game.clone().play_all(line.get_or_insert(decision.choice)).unwrap();
            }
        }
    }
}

#[test]
fn an_agent_cannot_see_future_chance() {
    each_agent_and_position(|agent, game| {
        let [first, second] = [1, 2].map(|seed| {
            let game = Game::new(game.name(), json!({ "position": game.position(), "seed": seed }));
            decide(&game.unwrap(), agent, json!({ "seed": 3 }), Limits::nodes(500))
        });
        assert_eq!((first.choice, first.candidates), (second.choice, second.candidates));
    });
}

#[test]
fn unknown_names_list_the_valid_ones() {
    let message = Game::new("chess", json!({})).unwrap_err().to_string();
    assert!(message.contains("chess") && lab::games().iter().all(|name| message.contains(name)));
    for name in lab::games() {
        let message = Game::new(name, json!({ "sede": 1 })).unwrap_err().to_string();
        assert!(message.contains("sede") && message.contains("seed"), "{message}");

        let agents = lab::agents(name).unwrap();
        let message = Agent::new(name, "oracle", json!({})).err().unwrap().to_string();
        assert!(message.contains("oracle") && agents.iter().all(|agent| message.contains(agent)));
        for agent in agents {
            let error = Agent::new(name, agent, json!({ "levle": 1 })).err().unwrap();
            assert_eq!(error.code(), "unknown-option");
        }
    }
}
