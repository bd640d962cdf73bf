use super::{battle, hp, skirmish, unit, units};
use crate::support::after;
use plylab::lab::Game;
use serde_json::{Value, json};

fn refusal(game: &Game, choice: &str) -> &'static str {
    let error = game.clone().play(choice).unwrap_err();
    assert!(error.to_string().contains(choice), "{error}");
    error.code()
}

fn healths(game: &Game) -> Vec<i64> {
    units(game).iter().map(|unit| unit["hp"].as_i64().unwrap()).collect()
}

#[test]
fn terrain_costs_movement_and_only_enemies_block_the_way() {
    let game = battle(".f...... .#######", &["0 soldier a2", "1 soldier h2"], json!({}));
    assert_eq!(game.legal_moves()[..5], ["a2:rest", "a2-b2", "a2-a1", "a2-c2", "a2-d2"]);
    assert_eq!(refusal(&game, "a2-e2"), "tactics-out-of-reach");
    assert_eq!(refusal(&game, "a2-b1"), "tactics-out-of-reach");

    let game = battle(".....", &["0 rider a1", "0 knight b1", "1 knight d1"], json!({}));
    assert_eq!(unit(&after(&game, "a1-c1"), 0)["at"], json!([2, 0]));
    assert_eq!(refusal(&game, "a1-b1"), "tactics-out-of-reach");
    assert_eq!(refusal(&game, "a1-e1"), "tactics-out-of-reach");
}

#[test]
fn an_attack_is_lessened_by_defence_and_cover_and_countered_at_half() {
    let game = battle(",f", &["0 rider a1", "1 knight b1"], json!({}));
    // (120 - 45) × 0.8, and (100 - 20) × 1.2 / 2.
    assert_eq!(healths(&after(&game, "a1xb1")), [280 - 48, 360 - 60]);

    let game = battle("..", &[r#"0 healer a1 "attack": 1"#, "1 knight b1"], json!({}));
    assert_eq!(hp(&after(&game, "a1xb1"), 1), 359);
}

#[test]
fn range_has_a_minimum_and_nobody_counters_out_of_range_or_dead() {
    let army = ["0 archer a1", "1 soldier b1", "1 soldier c1", "1 archer d1", "1 soldier e1"];
    let game = battle(".....", &army, json!({}));
    assert_eq!(refusal(&game, "a1xb1"), "tactics-no-target");
    assert_eq!(refusal(&game, "a1xe1"), "tactics-no-target");
    assert_eq!(hp(&after(&game, "a1xc1"), 0), 220);
    assert_eq!(hp(&after(&game, "a1xd1"), 0), 220 - 47);

    let won =
        after(&battle("..", &["0 rider a1", r#"1 soldier b1 "hp": 100"#], json!({})), "a1xb1");
    assert_eq!((healths(&won), won.winner()), (vec![280], Some(0)));
}

#[test]
fn areas_have_their_shapes_and_hit_friends() {
    let army = [
        r#"0 mage a3 "skills": ["fireball", "lightning", "quake"]"#,
        "0 soldier b3",
        "1 knight c3",
        "1 knight e3",
        "1 knight f3",
        "1 knight c4",
        "1 knight d4",
    ];
    let game = battle("...... ...... ...... ......", &army, json!({}));
    assert_eq!(healths(&after(&game, "a3:fireball:c3")), [200, 200, 260, 360, 360, 260, 360]);
    assert_eq!(healths(&after(&game, "a3:lightning:b3")), [200, 180, 240, 240, 360, 360, 360]);
    assert_eq!(healths(&after(&game, "a3:quake:c3")), [120, 220, 280, 280, 360, 280, 280]);
    assert_eq!(refusal(&game, "a3:fireball:a1"), "tactics-no-target");
}

#[test]
fn skills_cost_mana_and_items_run_out() {
    let army = [r#"0 healer a1 "mana": 20"#, r#"0 soldier b1 "wounds": 200"#, "1 knight h1"];
    let game = battle("........", &army, json!({}));
    let next = after(&game, "a1:heal:b1 b1:potion h1:rest");
    assert_eq!((hp(&next, 1), &unit(&next, 0)["mana"]), (300, &json!(0)));
    assert_eq!(refusal(&next, "a1:heal:b1"), "tactics-no-mana");
    assert_eq!(refusal(&next, "b1:potion"), "tactics-none-left");
    assert_eq!(refusal(&game, "a1:potion"), "tactics-not-owned");
    assert_eq!(refusal(&game, "b1-c1:potion:a1"), "tactics-no-target");
    assert!(game.legal_moves().contains(&"b1:potion:a1".into()));
}

#[test]
fn statuses_last_their_bearers_turns_and_a_cure_lifts_the_bad_ones() {
    let army = ["0 rogue a1", "1 soldier c1", "1 healer d1"];
    let mut game = after(&battle("......", &army, json!({})), "a1:venom:c1");
    let cured = after(&game, "d1:bless:c1 c1-b1 a1:weaken:b1 d1:cure:b1");
    assert_eq!((hp(&cured, 1), &unit(&cured, 1)["statuses"]), (255, &json!([])));
    for (walk, left) in [("c1-b1", 255), ("b1-c1", 210), ("c1-b1", 165), ("b1-c1", 165)] {
        game.play_all(&format!("{walk} d1:rest a1:rest")).unwrap();
        assert_eq!(hp(&game, 1), left);
    }

    let mut game = after(&battle("...", &["0 knight a1", "1 soldier c1"], json!({})), "a1:guard");
    for defence in [70, 70, 45] {
        assert_eq!(unit(&game, 0)["defence"], defence);
        game.play_all("c1:rest a1:rest").unwrap();
    }
}

#[test]
fn resting_and_camps_restore() {
    let game = battle(".+..", &[r#"0 soldier a1 "wounds": 200"#, "1 knight d1"], json!({}));
    assert_eq!(
        ["a1-c1", "a1:rest", "a1-b1"].map(|walk| hp(&after(&game, walk), 0)),
        [100, 115, 160]
    );
}

#[test]
fn a_side_moves_its_units_in_any_order_and_each_once() {
    let game = battle(".....", &["0 knight a1", "0 rider b1", "1 rider e1"], json!({}));
    assert_eq!(refusal(&game, "e1:rest"), "tactics-not-its-turn");
    assert_eq!(refusal(&game, "a1:wait"), "tactics-cannot-wait");
    assert_eq!(refusal(&after(&game, "b1-c1"), "c1:rest"), "tactics-not-its-turn");
    assert_eq!(["b1:rest", "b1:rest a1:rest"].map(|moves| after(&game, moves).turn()), [0, 1]);
}

#[test]
fn stand_to_cast_forbids_only_spells_after_a_move() {
    let army = ["0 mage a1", "0 knight b2", "1 soldier d1"];
    let game = battle(".... ....", &army, json!({ "rules": "stand-to-cast" }));
    assert_eq!(refusal(&game, "a1-b1:fireball:d1"), "tactics-moved-to-cast");
    assert_eq!(hp(&after(&game, "a1:fireball:d1 b2-c2:guard"), 2), 200);
}

#[test]
fn initiative_goes_by_speed_and_a_unit_may_wait_once() {
    let army = ["0 mage a1", "0 rogue b1", "1 rider d1", "1 knight e1"];
    let game = battle(".....", &army, json!({ "rules": "initiative" }));
    assert_eq!(game.state()["order"], json!([1, 2, 0, 3]));
    assert_eq!(refusal(&game, "a1:rest"), "tactics-not-its-turn");
    assert_eq!(refusal(&game, "b1-c1:wait"), "tactics-cannot-wait");

    let game = after(&game, "b1:wait d1:wait");
    assert_eq!(game.state()["order"], json!([0, 3, 1, 2]));
    assert_eq!(refusal(&game, "a1:fireball:d1"), "tactics-not-in-rules");
    let game = after(&game, "a1-c1:venom:d1 e1:rest");
    assert_eq!(refusal(&game, "b1:wait"), "tactics-cannot-wait");
    assert_eq!(after(&game, "b1:rest d1:rest").state()["order"], json!([1, 2, 0, 3]));
}

#[test]
fn reinforcements_keep_a_side_alive_and_step_aside_if_they_must() {
    let army = ["0 rider a1", r#"1 mage b1 "hp": 1"#, r#"1 knight d1 "arrives": 3"#];
    let game = after(&battle("....", &army, json!({})), "a1xb1");
    assert_eq!((game.is_over(), game.turn(), units(&game).len()), (false, 0, 1));
    let game = after(&game, "a1-d1");
    assert_eq!((&game.state()["round"], &unit(&game, 2)["at"]), (&json!(3), &json!([2, 0])));
}

#[test]
fn every_objective_ends_the_battle() {
    let end = |army: &[&str], more: Value, moves: &str| {
        let game = after(&battle("....", army, more), moves);
        (game.winner(), game.state()["ending"].as_str().unwrap().to_owned())
    };
    let (calm, rests) = (["0 rider a1", "1 rider d1"], "a1:rest d1:rest");
    assert_eq!(end(&calm, json!({ "rounds": 1 }), rests), (None, "time".into()));
    let hold = json!({ "rounds": 1, "objective": "hold", "holder": 1 });
    assert_eq!(end(&calm, hold, rests), (Some(1), "hold".into()));

    let led = ["0 rider a1", r#"1 mage b1 "hp": 1, "leader": true"#, "1 knight d1"];
    assert_eq!(end(&led, json!({}), "a1xb1"), (Some(0), "leader".into()));
    let frail = [r#"0 mage a1 "hp": 1"#, r#"1 mage b1 "hp": 1"#];
    assert_eq!(end(&frail, json!({}), "a1:fireball:b1"), (None, "rout".into()));
}

#[test]
fn moves_are_read_in_any_case_and_beyond_column_x() {
    let map = ".".repeat(30);
    let game = battle(&map, &["0 rider w1", "1 soldier ab1", "1 soldier v1"], json!({}));
    for (written, name) in [
        ("W1-AA1XAB1", "w1-aa1xab1"),
        ("w1-x1:rest", "w1-x1"),
        ("w1", "w1:rest"),
        ("w1:attack:v1", "w1xv1"),
    ] {
        assert_eq!(after(&game, written).history(), [name]);
    }
    assert_eq!(refusal(&game, "w1:dance"), "tactics-unknown-action");
    assert_eq!(refusal(&game, "a1:rest"), "tactics-no-unit");
    for nonsense in ["w1-", "w1x", "w1:rest:v1", "w1-x1-y1", "w1é"] {
        assert_eq!(refusal(&game, nonsense), "tactics-unreadable-move");
    }
}

#[test]
fn a_position_can_be_written_by_hand() {
    let open = |position: &str| Game::new("tactics", json!({ "position": position }));
    let text = "scenario:first-steps rules:phases round:3 1:e3,hp=120,poison=30x2,done 2:item.potion=0 4:fallen";
    let game = open(text).unwrap();
    assert_eq!((game.position().as_str(), hp(&game, 0), units(&game).len()), (text, 120, 5));
    assert_eq!(open("seed:4 rules:initiative").unwrap().state(), skirmish(4, "initiative").state());

    for field in
        ["round:99", "0:done", "7:done", "1:hp=999", "1:j6", "1:poison=-1x2", "1:item.ether=1", "x"]
    {
        let error = open(&format!("scenario:first-steps {field}")).unwrap_err();
        assert_eq!(
            (error.code(), &error.args()["field"]),
            ("tactics-position-field", &json!(field))
        );
    }
    assert_eq!(open("scenario:first-steps 1:a4").unwrap_err().code(), "scenario-shared-tile");
    let conflict = Game::new("tactics", json!({ "scenario": "crossfire", "position": text }));
    assert_eq!(conflict.unwrap_err().code(), "position-conflict");
}
