//! Matches: who plays whom, that they repeat, and the statistics.

use plylab::lab::{self, Estimate, Game, GameEnding, Match, MatchEvent, MatchResult, run_match};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn small_options(game: &str) -> Value {
    match game {
        "gomoku" => json!({ "size": 9 }),
        "snake" => json!({ "columns": 6, "rows": 6 }),
        "tactics" => json!({ "scenario": "first-steps" }),
        _ => json!({}),
    }
}

/// The game's best agent against `random`.
fn quick_settings(game: &str, seed: u32) -> Value {
    json!({
        "agents": [lab::agents(game).unwrap()[0], "random"],
        "games": 4,
        "seed": seed,
        "options": small_options(game),
        "limits": { "nodes": 500 },
    })
}

/// Plays a match one move at a time, with its first agent's moves chosen by `external` if there is one.
fn step_through(
    game: &str,
    settings: Value,
    external: Option<&dyn Fn(&Game) -> String>,
) -> MatchResult {
    let mut arena = Match::new(game, settings, external.map(|_| 0).as_slice()).unwrap();
    let mut games = Vec::new();
    loop {
        match arena.advance(0.0).unwrap() {
            MatchEvent::Paused => {}
            MatchEvent::Asked { question } => {
                let options = json!({ "position": question.start, "seed": question.seed });
                let mut copy = Game::new(game, options).unwrap();
                copy.play_all(&question.moves.join(" ")).unwrap();
                let choice = external.unwrap()(&copy);
                assert!(arena.answer("nonsense", 1000.0).is_err());
                arena.answer(&choice, 2.0).unwrap();
            }
            MatchEvent::Finished { game } => games.push(game),
            MatchEvent::Done => break,
        }
    }
    let mut result = arena.summary();
    result.games = games;
    result
}

fn assert_near(actual: Estimate, [mean, low, high]: [f64; 3]) {
    let gaps = [actual.mean - mean, actual.low - low, actual.high - high];
    assert!(gaps.iter().all(|gap| gap.abs() < 2e-3), "{actual:?} is not {mean} in {low}..{high}");
}

#[test]
fn a_seed_gives_the_same_match_however_it_is_sliced_and_every_game_replays() {
    for game in lab::games() {
        let result = run_match(game, quick_settings(game, 1)).unwrap();
        assert_eq!(result.games, step_through(game, quick_settings(game, 1), None).games);
        assert_ne!(result.games, run_match(game, quick_settings(game, 2)).unwrap().games);
        assert!(result.standings[0].wins > result.standings[1].wins, "{game}");

        for played in &result.games {
            let mut options = small_options(game);
            options["seed"] = played.seed.into();
            let mut replay = Game::new(game, options).unwrap();
            replay.play_all(&played.moves.join(" ")).unwrap();
            assert_eq!(replay.is_over(), played.ending != GameEnding::Stall);
            assert_eq!(replay.winner().map(|side| played.players[side]), played.winner);
            assert!(played.score.is_none_or(|score| replay.state()["score"] == score));
        }
    }
}

#[test]
fn everyone_meets_everyone_on_the_same_openings_from_both_sides() {
    let agents = json!(["alphabeta", "random", { "name": "random", "label": "Dice" }]);
    let settings = json!({ "agents": agents, "games": 4, "seed": 1, "randomMoves": 2 });
    let MatchResult { games, standings, .. } = run_match("tictactoe", settings).unwrap();

    let players: Vec<_> = games.iter().map(|game| game.players.clone()).collect();
    assert_eq!(players, [[0, 1], [0, 2], [1, 2], [1, 0], [2, 0], [2, 1]].repeat(2));
    let deal = |number: usize| (games[number].seed, &games[number].moves[..2]);
    assert!((0..12).all(|number| deal(number) == deal(number / 6 * 6)));
    assert_ne!(deal(0), deal(6));

    assert_eq!(standings[2].label, "Dice");
    for (agent, standing) in standings.iter().enumerate() {
        let wins = games.iter().filter(|game| game.winner == Some(agent)).count() as u32;
        assert_eq!((standing.games, standing.wins), (8, wins));
    }
    let sum = |count: fn(&lab::Standing) -> u32| standings.iter().map(count).sum::<u32>();
    assert_eq!(sum(|each| each.wins), sum(|each| each.losses));
}

#[test]
fn random_moves_never_end_a_game_and_repeats_are_counted() {
    let textbook = json!({ "name": "alphabeta", "options": { "textbook": true } });
    let mut settings = json!({ "agents": [textbook, textbook], "games": 10, "seed": 1 });
    let alike = run_match("tictactoe", settings.clone()).unwrap();
    assert_eq!((alike.distinct_games, alike.standings[0].draws), (2, 10));

    settings["randomMoves"] = 100.into();
    let varied = run_match("tictactoe", settings).unwrap();
    assert_eq!(varied.distinct_games, 10);
    let chosen: f64 = varied.standings.iter().map(|each| each.moves_per_game).sum();
    assert_eq!(chosen, 1.0);
}

#[test]
fn a_circling_snake_is_stopped_and_a_slow_winner_is_not() {
    let turn_right = |game: &Game| {
        let ring = ["right", "down", "left", "up", "right"];
        ring[1 + ring.iter().position(|&way| game.state()["heading"] == way).unwrap()].to_string()
    };
    let options = json!({ "position": "size:6x6 head:3,3 food:0,0" });
    let settings = json!({ "agents": [{}], "games": 1, "options": options });
    let circling = step_through("snake", settings, Some(&turn_right));
    assert_eq!(circling.games[0].ending, GameEnding::Stall);
    assert_eq!(circling.games[0].moves.len(), 4 * 36);
    assert_eq!((circling.standings[0].losses, circling.standings[0].ms_per_move), (1, 2.0));
    assert_near(circling.standings[0].score.unwrap(), [0.0, 0.0, 35.0]);

    for side in [5, 6, 7] {
        let options = json!({ "columns": side, "rows": side });
        let settings = json!({ "agents": ["planner", "cycle"], "seed": 1, "options": options });
        let result = run_match("snake", settings).unwrap();
        assert!(result.games.iter().all(|game| game.ending != GameEnding::Stall), "{side}");
    }
}

#[test]
fn an_external_agent_is_never_given_the_seed_of_its_game() {
    let settings = json!({ "agents": [{}], "games": 1, "options": { "seed": 7 } });
    let external = |copy: &Game| {
        assert_ne!(copy.options()["seed"], 7);
        "right".to_string()
    };
    let result = step_through("snake", settings, Some(&external));
    assert_eq!((result.games[0].seed, result.games[0].moves.len()), (7, 10));
}

#[test]
fn the_intervals_are_wilsons_and_students() {
    // X wins at once, so whoever starts wins.
    let options = json!({ "position": "xx./oo./..." });
    let rate = |games: u32| {
        let agents = ["alphabeta", "alphabeta"];
        let settings = json!({ "agents": agents, "games": games, "options": options });
        run_match("tictactoe", settings).unwrap().standings.into_iter().map(|each| each.win_rate)
    };
    assert_near(rate(100).next().unwrap(), [0.5, 0.4038, 0.5962]);
    assert_near(rate(5).next().unwrap(), [0.6, 0.2307, 0.8824]);
    assert_near(rate(1).next().unwrap(), [1.0, 0.2065, 1.0]);
    assert_near(rate(1).next_back().unwrap(), [0.0, 0.0, 0.7935]);

    for (games, t) in [(5, 2.776), (21, 2.086), (61, 2.0003)] {
        let options = json!({ "columns": 8, "rows": 8 });
        let settings =
            json!({ "agents": ["greedy"], "games": games, "seed": 3, "options": options });
        let result = run_match("snake", settings).unwrap();
        let scores = || result.games.iter().map(|game| game.score.unwrap() as f64);
        let count = f64::from(games);
        let mean = scores().sum::<f64>() / count;
        let variance = scores().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = t * (variance / count).sqrt();
        assert_near(result.standings[0].score.unwrap(), [mean, mean - margin, mean + margin]);
    }
}

#[test]
fn a_large_match_pairs_everyone_and_seldom_recalls_a_player() {
    let settings = json!({ "agents": vec!["random"; 64], "games": 2, "seed": 1 });
    let games = run_match("tictactoe", settings).unwrap().games;
    let seatings: BTreeSet<_> = games.iter().map(|game| &game.players).collect();
    assert_eq!([games.len(), seatings.len()], [64 * 63; 2]);

    // The arena keeps the 18 files running that moved last.
    let (mut recent, mut starts) = (Vec::new(), 0);
    for &player in games.iter().flat_map(|game| &game.players) {
        starts += usize::from(!recent.contains(&player));
        recent.retain(|&other| other != player);
        recent.insert(0, player);
        recent.truncate(18);
    }
    assert!(starts <= 64 + 48 + 32 + 16, "{starts} starts");
}

#[test]
fn bad_settings_are_named_before_any_game_is_played() {
    let with_agent = |agent: Value| json!({ "agents": ["random", agent] });
    let with = |name: &str, value: Value| json!({ "agents": ["random", "random"], name: value });
    for (settings, code) in [
        (json!(null), "match-agents"),
        (json!({ "agents": ["random"] }), "match-agents"),
        (json!({ "agents": vec!["random"; 81] }), "match-agents"),
        (with_agent(json!(3)), "match-agent"),
        (with_agent(json!({ "label": "Nameless" })), "match-agent"),
        (with_agent(json!("oracle")), "unknown-agent"),
        (with_agent(json!({ "name": "random", "level": 2 })), "unknown-option"),
        (with_agent(json!({ "name": "random", "options": { "level": 9 } })), "option-not-integer"),
        (with("games", json!(0)), "option-not-integer"),
        (with("rounds", json!(5)), "unknown-option"),
        (with("limits", json!({ "nodes": -1 })), "option-not-integer"),
        (with("options", json!([])), "options-not-object"),
        (with("options", json!({ "position": "xxx/oo./..." })), "match-already-over"),
    ] {
        let error = Match::new("tictactoe", settings.clone(), &[]).err();
        assert_eq!(error.map(|error| error.code()), Some(code), "{settings}");
    }
}
