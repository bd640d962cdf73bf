use super::Checked;
use crate::support::after;
use plylab::game::Decision;
use plylab::lab::Game;
use serde_json::json;

fn crashes(game: &Game, choice: &str) -> bool {
    !after(game, choice).state()["crash"].is_null()
}

fn is_true(game: &Game, decision: &Decision<String>) -> bool {
    let Decision { choice, reason, overlay, .. } = decision;
    let state = game.state();
    let distance = |game: &Game| {
        let head = &game.state()["body"][0];
        let gap =
            |axis: usize| head[axis].as_i64().unwrap() - state["food"][axis].as_i64().unwrap();
        gap(0).abs() + gap(1).abs()
    };
    let safe = game.legal_moves().into_iter().filter(|each| !crashes(game, each));
    let nearest = safe.map(|each| distance(&after(game, &each))).min();
    let count = reason.args.get("count").and_then(|count| count.as_i64());
    match reason.code {
        "snake.trapped" => nearest.is_none(),
        _ if crashes(game, choice) => false,
        "snake.eat" => after(game, choice).state()["score"] != state["score"],
        "snake.approach" => count == nearest && count == Some(distance(&after(game, choice))),
        "snake.detour" => count == nearest && nearest > Some(distance(game)),
        "snake.cycle" | "snake.route" | "snake.route-tidy" | "snake.route-wait" => {
            let path = &overlay.iter().find(|mark| mark.kind == "path").unwrap().cells;
            let walk = |game: Game, cell: &[i32; 2]| {
                let mut steps = game.legal_moves().into_iter().map(|step| after(&game, &step));
                steps.find(|next| next.state()["body"][0] == json!(cell))
            };
            let end = path[1..].iter().try_fold(game.clone(), walk).unwrap().state();
            count == Some(path.len() as i64 - 1) && end["score"] != state["score"]
        }
        _ => false,
    }
}

#[test]
fn every_reason_is_true() {
    let mut checked = Checked::default();
    for (seed, agent) in (0..).zip(["greedy", "greedy", "greedy", "planner", "planner", "cycle"]) {
        let game = Game::new("snake", json!({ "columns": 6, "rows": 6, "seed": seed })).unwrap();
        checked.play(game, ([(agent, 5); 2], seed), (250, 2_000), is_true);
    }
    checked.include("eat approach detour trapped cycle route");
}
