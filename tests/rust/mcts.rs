use crate::support::{decide, game_after};
use plylab::game::Limits;
use plylab::lab::trace::simulations;
use plylab::lab::{Agent, Game};
use serde_json::json;

#[test]
fn with_ten_thousand_simulations_it_never_loses_tictactoe_to_perfect_play() {
    for seed in 0..60 {
        let mut game = Game::new("tictactoe", json!({})).unwrap();
        let mut names = ["mcts", "alphabeta"];
        names.rotate_left(seed % 2);
        let mut agents =
            names.map(|name| Agent::new("tictactoe", name, json!({ "seed": seed })).unwrap());
        while !game.is_over() {
            let limits = if names[game.turn()] == "mcts" {
                Limits::nodes(10_000)
            } else {
                Limits::default()
            };
            game.play(&agents[game.turn()].think(&game, limits).unwrap().choice).unwrap();
        }
        assert_eq!(game.winner(), None, "seed {seed}: {:?}", game.history());
    }
}

#[test]
fn visits_add_up_to_the_simulations_and_exploration_spreads_them() {
    let game = Game::new("tictactoe", json!({})).unwrap();
    let [narrow, wide] = [0.1, 10.0].map(|exploration| {
        let options = json!({ "seed": 1, "exploration": exploration });
        let decision = decide(&game, "mcts", options, Limits::nodes(3_000));
        let visits: Vec<_> = decision.candidates.iter().map(|each| each.visits.unwrap()).collect();
        assert_eq!((visits.iter().sum::<u32>(), decision.stats.nodes), (3_000, 3_000));
        assert_eq!(decision.reason.args["visits"], visits[0]);
        visits[0]
    });
    assert!(narrow > 1_500 && wide < 700, "{narrow} and {wide}");
}

#[test]
fn it_takes_a_win_in_every_board_game() {
    for (name, options, moves, wins) in [
        ("gomoku", json!({ "size": 9 }), "c5 a1 d5 a9 e5 i1 f5 i9", "b5 g5"),
        ("xiangqi", json!({ "position": "4k4/R8/9/9/9/9/9/9/8R/3K5 w" }), "", "i1i9 i1f1"),
    ] {
        let decision = decide(
            &game_after(name, options, moves),
            "mcts",
            json!({ "seed": 1 }),
            Limits::nodes(3_000),
        );
        assert!(wins.contains(&decision.choice), "{name}: {}", decision.choice);
        assert_eq!(decision.candidates[0].score, 1.0);
    }
}

/// The games have play-outs of their own for speed, which must be games by the rules.
#[test]
fn a_shown_simulation_is_a_legal_game_whose_moves_have_the_highest_bounds() {
    let rules = ["freestyle", "standard", "renju"]
        .map(|rules| ("gomoku", json!({ "size": 7, "rules": rules })));
    for (name, options) in
        [("tictactoe", json!({})), ("xiangqi", json!({}))].into_iter().chain(rules)
    {
        let start = Game::new(name, options).unwrap();
        let mut search = simulations(&start, json!({ "seed": 1 })).unwrap();
        for number in (1..400).step_by(7) {
            let shown = search.run_to(number, 1e6);
            assert_eq!((shown.number, shown.tree.visits), (number, number));
            let mut game = start.clone();
            for descent in &shown.descents {
                let chosen = &descent.options[0];
                if let Some(ucb) = chosen.ucb {
                    let visits = chosen.visits as f32;
                    let bonus = (2.0 * (descent.visits as f32).ln() / visits).sqrt();
                    assert!((ucb - chosen.wins / visits - bonus).abs() < 1e-5);
                    assert!(descent.options.iter().all(|other| other.ucb.unwrap() <= ucb));
                }
                assert_eq!(descent.side, game.turn());
                game.play(&chosen.name).unwrap();
            }
            game.play_all(&shown.play_out.join(" ")).unwrap();
            assert_eq!((game.is_over(), game.winner()), (true, shown.winner), "{game:?}");
        }
    }
}
