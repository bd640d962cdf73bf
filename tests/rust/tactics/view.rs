//! What a view is told.

use super::{RULE_SETS, ask, battle, hp, play_out, skirmish};
use serde_json::{Value, json};

#[test]
fn a_forecast_tells_the_path_and_every_event_in_order() {
    let poisoned = r#"0 soldier a2 "statuses": { "poison": { "amount": 5, "turns": 1 } }"#;
    let game = battle(".^+. ....", &[poisoned, "1 knight d2"], json!({}));
    let forecast = game.inspect(&json!({ "ask": "forecast", "move": "a2-c2xd2" })).unwrap();
    assert_eq!(forecast["path"], json!([[0, 0], [1, 0], [2, 0]]));
    let brief = |event: &Value| json!([event["kind"], event["unit"], event["cause"], event["hp"]]);
    assert_eq!(
        forecast["events"].as_array().unwrap().iter().map(brief).collect::<Value>(),
        json!([
            ["hurt", 1, "attack", 295],
            ["hurt", 0, "counter", 260],
            ["hurt", 0, "poison", 255],
            ["expire", 0, null, 255],
            ["heal", 0, "supply", 300],
        ])
    );
}

#[test]
fn the_forecast_is_the_outcome() {
    for (seed, rules) in (0..).zip(RULE_SETS) {
        let mut before = skirmish(seed, rules);
        play_out(&mut before.clone(), ["greedy", "greedy"], |game| {
            let choice = game.last_move().unwrap();
            let forecast = before.inspect(&json!({ "ask": "forecast", "move": choice })).unwrap();
            let events = forecast["events"].as_array().unwrap();
            for unit in super::units(&before) {
                let last =
                    events.iter().rfind(|event| event["unit"] == unit["id"]).unwrap_or(&unit);
                assert_eq!(last["hp"], hp(game, unit["id"].as_u64().unwrap() as usize));
            }
            before.play(&choice).unwrap();
        });
    }
}

#[test]
fn the_danger_zone_follows_the_rule_set() {
    let farthest = |rules| {
        let game =
            battle(&".".repeat(12), &["1 mage a1", "0 knight l1"], json!({ "rules": rules }));
        ask(&game, json!({ "ask": "danger", "side": 1 })).last().unwrap()[0].clone()
    };
    // Move 3 and a fireball's 3 + 1; then move 3 and an attack's or venom's 2.
    assert_eq!(RULE_SETS.map(farthest), [7, 5, 5]);
}

#[test]
fn a_question_that_makes_no_sense_is_an_error() {
    let game = skirmish(1, "phases");
    for query in [
        json!(null),
        json!({ "ask": "weather" }),
        json!({ "ask": "reach" }),
        json!({ "ask": "reach", "unit": 12 }),
        json!({ "ask": "moves", "unit": 0, "to": [12, 0] }),
        json!({ "ask": "forecast", "move": "a1-l12" }),
    ] {
        assert!(game.inspect(&query).is_err(), "{query}");
    }
}
