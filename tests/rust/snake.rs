use crate::support::{decide, game_after};
use plylab::game::Limits;
use plylab::lab::{Agent, Game};
use serde_json::{Value, json};

fn from(position: &str, moves: &str) -> Game {
    game_after("snake", json!({ "position": position, "seed": 1 }), moves)
}

#[test]
fn it_starts_in_the_middle_heading_right_and_cannot_reverse() {
    let mut game = game_after("snake", json!({ "columns": 9, "rows": 6 }), "");
    assert_eq!((&game.state()["body"], &game.state()["score"]), (&json!([[4, 3]]), &json!(0)));
    assert_eq!(game.legal_moves(), ["up", "down", "right"]);
    assert_eq!(game.play("left").unwrap_err().code(), "snake-reverse");
}

#[test]
fn food_adds_one_to_length_and_score_and_the_goal_wins() {
    let game = from("size:6x6 head:1,1 food:2,1", "right");
    assert_eq!(
        (&game.state()["body"], &game.state()["score"]),
        (&json!([[2, 1], [1, 1]]), &json!(1))
    );
    assert!(!game.is_over());
    assert_eq!(from("size:6x6 head:1,1 food:2,1 goal:1", "right").winner(), Some(0));
}

#[test]
fn filling_the_board_wins() {
    let game = from("size:4x4 head:1,0 body:r2dl3dr3dl3", "left");
    assert_eq!((game.winner(), &game.state()["food"]), (Some(0), &Value::Null));
}

#[test]
fn a_wall_or_the_body_ends_the_game_with_no_winner() {
    for (game, crash) in [
        (from("size:4x4 food:0,0", "r2"), [4, 2]),
        (from("size:6x6 head:2,2 body:ldr2", "down"), [2, 3]),
    ] {
        assert_eq!(
            (game.is_over(), game.winner(), &game.state()["crash"]),
            (true, None, &json!(crash))
        );
    }
}

#[test]
fn the_head_may_follow_the_tail_unless_it_is_solid() {
    assert!(!from("size:6x6 head:2,2 body:ldr", "down").is_over());
    assert!(from("size:6x6 head:2,2 body:ldr tail:solid", "down").is_over());
}

#[test]
fn food_is_uniform_over_the_free_cells() {
    let mut counts = [0; 16];
    for seed in 0..12_000 {
        let game = game_after(
            "snake",
            json!({ "position": "size:4x4 head:3,0 body:l3", "seed": seed }),
            "",
        );
        let food = &game.state()["food"];
        counts[(food[1].as_u64().unwrap() * 4 + food[0].as_u64().unwrap()) as usize] += 1;
    }
    assert_eq!(counts[..4], [0; 4]);
    assert!(counts[4..].iter().all(|count| (900..1_100).contains(count)), "{counts:?}");
}

#[test]
fn undo_brings_back_the_same_food_however_long_the_game() {
    let mut game = game_after("snake", json!({ "seed": 5 }), "");
    let mut positions = Vec::new();
    while game.ply() < 300 {
        positions.push(game.position());
        game.play(&decide(&game, "greedy", json!({}), Limits::default()).choice).unwrap();
    }
    while let Some(position) = positions.pop() {
        game.undo().unwrap();
        assert_eq!(game.position(), position);
    }
    assert_eq!(game.undo().unwrap_err().code(), "nothing-to-undo");
}

#[test]
fn a_bad_position_names_its_fault() {
    for (position, code) in [
        ("size:3x9", "snake-position-field"),
        ("colour:green", "snake-position-field"),
        ("size:6x6 head:6,0", "snake-position-cell"),
        ("body:ldru", "snake-position-cell"),
        ("head:1,1 food:1,1", "snake-position-cell"),
        ("body:l heading:left", "snake-position-heading"),
        ("size:4x4 goal:16", "snake-position-goal"),
    ] {
        assert_eq!(
            Game::new("snake", json!({ "position": position })).unwrap_err().code(),
            code,
            "{position}"
        );
    }
}

#[test]
fn greedy_takes_the_nearest_safe_step_with_ties_in_order() {
    let choice =
        |position| decide(&from(position, ""), "greedy", json!({}), Limits::default()).choice;
    assert_eq!(choice("head:5,5 food:8,2"), "up");
    assert_eq!(choice("head:5,5 food:8,8"), "down");
    assert_eq!(choice("head:5,5 food:1,5"), "up");
    assert_eq!(choice("head:5,0 heading:up food:5,9"), "left");
    assert_eq!(choice("head:5,5 body:lur2 food:5,0"), "down");
}

#[test]
fn greedy_marks_each_direction_and_says_when_none_is_safe() {
    let think = |position| decide(&from(position, ""), "greedy", json!({}), Limits::default());
    let marks: Vec<_> = think("head:5,0 food:7,0")
        .overlay
        .into_iter()
        .map(|mark| (mark.kind, mark.cells[0], mark.value))
        .collect();
    assert_eq!(
        marks,
        [("safe", [6, 0], Some(1.0)), ("safe", [5, 1], Some(3.0)), ("deadly", [5, -1], Some(3.0))]
    );
    assert_eq!(think("head:0,0 body:rdld").reason.code, "snake.trapped");
}

#[test]
fn greedy_averages_its_known_score() {
    const GAMES: u32 = 400;
    let mut agent = Agent::new("snake", "greedy", json!({})).unwrap();
    let mut food = 0.0;
    for seed in 0..GAMES {
        let mut game = game_after("snake", json!({ "columns": 10, "rows": 10, "seed": seed }), "");
        while !game.is_over() && game.ply() < 5_000 {
            game.play(&agent.think(&game, Limits::default()).unwrap().choice).unwrap();
        }
        food += game.state()["score"].as_f64().unwrap();
    }
    assert!((food / f64::from(GAMES) - 21.3).abs() < 1.0, "{}", food / f64::from(GAMES));
}

#[test]
fn a_snake_is_stalled_after_four_laps_of_the_board_without_food() {
    let mut game = Game::new("snake", json!({ "columns": 4, "rows": 4, "seed": 1 })).unwrap();
    let mut hunger = 0;
    for step in ["up", "left", "down", "right"].iter().cycle().take(80) {
        let score = game.state()["score"].clone();
        game.play(step).unwrap();
        hunger = if game.state()["score"] == score { hunger + 1 } else { 0 };
        assert_eq!(game.state()["stalled"], hunger >= 64);
    }
    assert!(hunger > 64 && !game.is_over());
}
