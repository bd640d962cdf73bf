//! What the tactician weighs that greedy does not. Each puzzle is a named scenario.

use super::{RULE_SETS, ask, battle, hp, open, play_out, skirmish, think, unit};
use crate::support::decide;
use plylab::game::Limits;
use plylab::lab::{Agent, Game};
use serde_json::json;

fn after_its_move(name: &str, agent: &str) -> Game {
    let mut game = open(name);
    game.play(&think(&game, agent).choice).unwrap();
    game
}

fn column(game: &Game, id: usize) -> i64 {
    unit(game, id)["at"][0].as_i64().unwrap()
}

#[test]
fn it_stops_out_of_reach_when_nothing_is_gained_inside() {
    let is_exposed = |agent| {
        let game = after_its_move("out-of-reach", agent);
        ask(&game, json!({ "ask": "danger", "side": 1 })).contains(&unit(&game, 0)["at"])
    };
    assert_eq!([is_exposed("tactician"), is_exposed("greedy")], [false, true]);
    assert_eq!(think(&open("out-of-reach"), "tactician").reason.code, "tactics.out-of-reach");
}

#[test]
fn it_orders_its_blows_so_that_the_kill_draws_no_counter() {
    let rider_after = |agent| {
        let mut game = open("clean-kill");
        play_out(&mut game, [agent, "greedy"], |_| {});
        (game.ply(), hp(&game, 0))
    };
    assert_eq!([rider_after("tactician"), rider_after("greedy")], [(2, 280), (2, 235)]);
}

#[test]
fn a_fast_wounded_unit_resupplies_and_returns() {
    let (mut game, mut track) = (open("resupply"), Vec::new());
    play_out(&mut game, ["tactician", "greedy"], |game| track.push((column(game, 0), hp(game, 0))));
    let at_camp = track.iter().rposition(|&(column, _)| column == 0).unwrap();
    assert!(track[at_camp].1 >= 190, "{track:?}");
    assert!(track[at_camp..].iter().any(|&(column, _)| column >= 9), "{track:?}");
    assert_eq!(game.winner(), Some(0));
}

#[test]
fn armour_holds_a_choke_point_with_archers_behind() {
    let mut game = open("choke-point");
    play_out(&mut game, ["tactician", "greedy"], |game| {
        if game.turn() == 1 {
            let knight = &unit(game, 0)["at"];
            assert!([json!([4, 2]), json!([5, 2])].contains(knight), "{game:?}");
            assert!(column(game, 1) < 5 && column(game, 2) < 5, "{game:?}");
        }
    });
    assert_eq!(
        (game.state()["ending"].as_str(), hp(&game, 1), hp(&game, 2)),
        (Some("rout"), 220, 220)
    );
}

#[test]
fn a_leader_does_not_throw_itself_away() {
    let winner = |agent| {
        let mut game = open("careful-leader");
        play_out(&mut game, [agent, "greedy"], |_| {});
        game.winner()
    };
    assert_eq!([winner("tactician"), winner("greedy")], [Some(0), Some(1)]);
}

#[test]
fn it_does_not_renew_a_buff_that_is_still_running() {
    let mut game = open("running-buff");
    assert!(game.legal_moves().contains(&"b2-c2:bless:d3".into()));
    while game.turn() == 0 {
        game.play(&think(&game, "tactician").choice).unwrap();
    }
    assert_eq!(unit(&game, 1)["statuses"], json!([{ "kind": "attack", "amount": 30, "turns": 1 }]));
    assert_eq!(unit(&game, 2)["attack"], 140);
}

#[test]
fn it_never_stalls_a_battle_that_it_can_win() {
    let mut game = open("no-stalling");
    play_out(&mut game, ["tactician", "greedy"], |_| {});
    assert_eq!(game.winner(), Some(0));
    for (seed, rules) in (0..).zip(RULE_SETS) {
        let mut game = skirmish(seed, rules);
        play_out(&mut game, ["idle", "tactician"], |_| {});
        assert_eq!(game.winner(), Some(1), "{game:?}");
    }
}

#[test]
fn it_walks_past_a_guard_that_it_cannot_beat_to_reach_the_leader() {
    let guard = r#"1 knight c1 "hp": 9999, "attack": 0, "move": 0"#;
    let leader = r#"1 healer z1 "leader": true, "move": 0, "mana": 0"#;
    let map = vec![".".repeat(26); 2].join(" ");
    let mut game = battle(&map, &["0 soldier a1", guard, leader], json!({}));
    play_out(&mut game, ["tactician", "idle"], |_| {});
    assert_eq!(game.winner(), Some(0));
}

/// Plays some moves for side 0 at a level, against `greedy`.
fn play_at(game: &mut Game, level: u32, seed: u32, plies: usize) {
    while !game.is_over() && game.ply() < plies {
        let agent = if game.turn() == 0 { "tactician" } else { "greedy" };
        let options = json!({ "level": level, "seed": seed });
        game.play(&decide(game, agent, options, Limits::default()).choice).unwrap();
    }
}

#[test]
fn a_leader_is_not_lured_by_a_kill_that_opens_a_way_to_it() {
    let army = [
        r#"0 captain k2 "leader": true"#,
        r#"1 healer f2 "wounds": 150, "mana": 0, "move": 0"#,
        r#"1 rider a1 "attack": 160"#,
        r#"1 rider a2 "attack": 160"#,
        r#"1 rider a3 "attack": 160"#,
    ];
    for (level, seed, danger) in
        (0..30).map(|case| (1 + case % 5, case, [0.3, 0.0][case as usize % 2]))
    {
        let weights = json!({ "weights": { "all": { "danger": danger } } });
        let mut game = battle("........... ..........^ ...........", &army, weights);
        play_at(&mut game, level, seed, 5);
        assert!(level == 1 || !game.is_over(), "level {level}: {game:?}");
    }
}

#[test]
fn it_leaves_a_target_that_it_cannot_hurt_for_one_that_it_can() {
    let wall = r#"1 knight b1 "defence": 500, "attack": 0, "move": 0, "skills": []"#;
    let army = ["0 soldier a1", wall, r#"1 healer p2 "move": 0, "mana": 0"#];
    for (level, seed) in (0..9).map(|seed| (3 + seed % 3, seed)) {
        let mut game = battle(&vec![".".repeat(16); 2].join(" "), &army, json!({}));
        play_at(&mut game, level, seed, 30);
        assert_eq!(hp(&game, 2), 0, "{game:?}");
        assert!(!game.history().iter().any(|choice| choice.ends_with("xb1")), "{game:?}");
    }
}

#[test]
fn a_recorded_win_does_not_replay_on_most_seeds() {
    for line in include_str!("../../data/tactics-wins.txt").lines() {
        let (name, moves) = line.split_once(' ').unwrap();
        let mut record = open(name);
        let is_own = |choice: &&str| (record.turn() == 0, record.play(choice).unwrap()).0;
        let own: Vec<_> = moves.split(' ').filter(is_own).collect();
        let replays = |&seed: &u32| {
            let (mut game, mut own) = (open(name), own.iter());
            let mut agent = Agent::new("tactics", "tactician", json!({ "seed": seed })).unwrap();
            while !game.is_over() {
                if game.turn() == 1 {
                    game.play(&agent.think(&game, Limits::default()).unwrap().choice).unwrap();
                } else if own.next().is_none_or(|choice| game.play(choice).is_err()) {
                    return false;
                }
            }
            game.winner() == Some(0)
        };
        let count = (1..=10).filter(replays).count();
        assert!(count <= 3, "{name} replays on {count} seeds of 10");
    }
}
