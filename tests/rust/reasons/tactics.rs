use super::Checked;
use crate::support::after;
use plylab::game::Decision;
use plylab::lab::Game;
use serde_json::{Value, json};

fn units(state: &Value) -> impl Iterator<Item = &Value> {
    state["units"].as_array().unwrap().iter()
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or(0)
}

fn is_true(game: &Game, Decision { choice, reason, .. }: &Decision<String>) -> bool {
    let (state, next, side) = (game.state(), after(game, choice).state(), game.turn());
    let ask = |query| game.inspect(&query).unwrap();
    let forecast = ask(json!({ "ask": "forecast", "move": choice }));
    let (from, to) = (&forecast["parts"]["from"], &forecast["parts"]["to"]);
    let actor = units(&state).find(|unit| unit["id"] == forecast["unit"]).unwrap();
    let later =
        |unit: &Value| units(&next).find(|it| it["id"] == unit["id"]).unwrap_or(&Value::Null);
    let army = |is_own: bool| units(&state).filter(move |unit| (unit["side"] == side) == is_own);
    let gains = |is_own, key: &str| -> Vec<_> {
        army(is_own).map(|unit| number(&later(unit)[key]) - number(&unit[key])).collect()
    };
    let has_status = |is_own, test: fn(&Value) -> bool| {
        let statuses = army(is_own).flat_map(|unit| later(unit)["statuses"].as_array());
        statuses.flatten().any(test)
    };
    let terrain = |cell: &Value| {
        let index = &state["map"][number(&cell[1]) as usize][number(&cell[0]) as usize];
        &state["terrain"][number(index) as usize]
    };
    let is_exposed =
        || ask(json!({ "ask": "danger", "side": 1 - side })).as_array().unwrap().contains(to);
    let argument = |name| number(&reason.args[name]);
    let wounds: Vec<_> = gains(false, "hp").into_iter().filter(|&gain| gain < 0).collect();
    let kills = army(false).filter(|unit| later(unit).is_null()).count() as i64;
    match &reason.code["tactics.".len()..] {
        "kill" => kills == argument("count"),
        _ if kills > 0 => false,
        "hit" => {
            [wounds.len() as i64, -wounds.iter().sum::<i64>()] == ["count", "amount"].map(argument)
        }
        _ if !wounds.is_empty() => false,
        "heal" => {
            let heals = forecast["events"].as_array().unwrap().iter();
            let heals =
                heals.filter(|event| event["kind"] == "heal" && event["cause"] == "ability");
            argument("amount") > 0
                && heals.map(|event| number(&event["amount"])).sum::<i64>() == argument("amount")
        }
        "mana" => gains(true, "mana").iter().any(|&gain| gain > 0),
        "cure" => {
            forecast["events"].as_array().unwrap().iter().any(|event| event["kind"] == "cure")
        }
        "buff" => {
            has_status(true, |status| status["kind"] != "poison" && number(&status["amount"]) > 0)
        }
        "poison" => has_status(false, |status| status["kind"] == "poison"),
        "debuff" => {
            has_status(false, |status| status["kind"] != "poison" && number(&status["amount"]) < 0)
        }
        "wait" => choice.ends_with(":wait"),
        "rest" => from == to,
        "resupply" => number(&terrain(to)["supply"]) > 0,
        "reposition" => number(&terrain(to)["defence"]) > number(&terrain(from)["defence"]),
        "approach" | "shift" => from != to,
        "to-camp" => from != to && number(&actor["hp"]) < number(&actor["maxHp"]),
        "front" => actor["role"] == "defender" && is_exposed(),
        "out-of-reach" => !is_exposed(),
        _ => false,
    }
}

#[test]
fn every_reason_is_true() {
    let mut checked = Checked::default();
    let battles =
        ["bitter-marsh", "the-warlock", "the-bridge", "crossfire", "the-last-word", "skirmish"];
    for seed in 0..18 {
        let game =
            Game::new("tactics", json!({ "scenario": battles[seed as usize % 6], "seed": seed }));
        let rival = [("greedy", 5), ("nearest", 5), ("tactician", 2)][seed as usize / 6];
        let mut sides = [("tactician", 1 + seed % 5), rival];
        sides.rotate_left(seed as usize / 2 % 2);
        checked.play(game.unwrap(), (sides, seed), (90, 8_000), is_true);
    }
    checked.include("kill hit heal buff poison wait rest approach reposition front out-of-reach");
}
