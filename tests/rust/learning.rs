//! Trainers learn, show true numbers, and refuse what they cannot do.

use crate::support::decide;
use plylab::game::Limits;
use plylab::lab::{self, Agent, Game, Observation, Stint, Trainer};
use serde_json::{Value, json};
use std::cell::Cell;
use std::rc::Rc;

pub fn snake_trainer(mut settings: Value) -> Trainer {
    settings["seed"] = 1.into();
    settings["options"] = json!({ "columns": 10, "rows": 10 });
    Trainer::new("snake", settings).unwrap()
}

/// The food that an agent eats in one game, which stops after 200 steps without any.
fn food(agent: &mut Agent, seed: u32) -> f64 {
    let mut game = Game::new("snake", json!({ "columns": 10, "rows": 10, "seed": seed })).unwrap();
    let (mut score, mut idle) = (0.0, 0);
    while !game.is_over() && idle < 200 {
        game.play(&agent.think(&game, Limits::default()).unwrap().choice).unwrap();
        let now = game.state()["score"].as_f64().unwrap();
        (score, idle) = (now, if now > score { 0 } else { idle + 1 });
    }
    score
}

/// Whether any sequence of replies beats an agent that plays `side`.
fn can_be_beaten(agent: &mut Agent, game: &mut Game, side: usize) -> bool {
    if game.is_over() {
        return game.winner() == Some(1 - side);
    }
    let moves = if game.turn() == side {
        vec![agent.think(game, Limits::default()).unwrap().choice]
    } else {
        game.legal_moves()
    };
    moves.iter().any(|choice| {
        game.play(choice).unwrap();
        let is_beaten = can_be_beaten(agent, game, side);
        game.undo().unwrap();
        is_beaten
    })
}

fn is_unbeatable(mut agent: Agent) -> bool {
    let game = &mut Game::new("tictactoe", json!({})).unwrap();
    (0..2).all(|side| !can_be_beaten(&mut agent, game, side))
}

#[test]
fn self_play_makes_tic_tac_toe_unbeatable() {
    let mut trainer = Trainer::new("tictactoe", json!({ "seed": 1 })).unwrap();
    assert!(!is_unbeatable(trainer.agent()) && trainer.evaluate(1, 0).score < 90.0);
    trainer.run(Stint::updates(100_000)).unwrap();
    assert!(is_unbeatable(trainer.agent()));
    assert_eq!(trainer.evaluate(1, 0).score, 100.0);
    // Each position that can arise, less its turns and mirror images.
    assert_eq!(trainer.table().len(), 627);
}

#[test]
fn the_shipped_agents_play_well() {
    assert!(is_unbeatable(Agent::new("tictactoe", "table", json!({})).unwrap()));
    let mut dqn = Agent::new("snake", "dqn", json!({})).unwrap();
    assert!((0..4).map(|seed| food(&mut dqn, seed)).sum::<f64>() / 4.0 > 70.0);
}

#[test]
fn each_snake_preset_learns_from_nothing() {
    for (preset, updates, least) in [
        ("table", 400_000, 15.0),
        ("textbook", 20_000, 2.0),
        ("rays", 10_000, 5.0),
        ("space", 20_000, 50.0),
    ] {
        let mut trainer = snake_trainer(json!({ "preset": preset }));
        assert!(trainer.evaluate(20, 0).score < 1.0, "{preset}");
        assert_eq!(trainer.run(Stint::updates(updates)).unwrap().updates, u64::from(updates));
        let score = trainer.evaluate(20, 0).score;
        assert!(score > least, "{preset} scored {score}");
        assert_eq!(trainer.evaluate(1, 7).score, food(&mut trainer.agent(), 7), "{preset}");
    }
}

#[test]
fn a_run_does_not_depend_on_how_it_is_sliced() {
    for preset in lab::presets("snake").unwrap() {
        let [mut whole, mut sliced] = [(); 2].map(|()| snake_trainer(json!({ "preset": preset })));
        sliced.step().unwrap();
        assert!(sliced.run(Stint::episodes(3)).unwrap().episodes >= 3);
        let updates = sliced.run(Stint::updates(50)).unwrap().updates;
        whole.run(Stint::updates(updates as u32)).unwrap();
        assert!(whole.save() == sliced.save(), "{preset}");
    }
}

#[test]
fn a_tables_step_shows_the_numbers_of_its_update() {
    for game in ["snake", "tictactoe"] {
        let mut trainer =
            Trainer::new(game, json!({ "preset": "table", "seed": 1, "epsilonStart": 0.5 }))
                .unwrap();
        trainer.run(Stint::updates(5000)).unwrap();
        let steps: Vec<_> = (0..200).map(|_| trainer.step().unwrap()).collect();
        for step in &steps {
            let error = step.reward + step.discount * step.best_next - step.value;
            assert_eq!(step.updated, step.value + step.alpha as f32 * error);
            assert_eq!(step.discount == 0.0, step.ended);
            let mut replayed = Game::new(game, json!({ "position": step.before })).unwrap();
            replayed.play(&step.choice).unwrap();
            let reached = Game::new(game, json!({ "position": step.after })).unwrap();
            let part = if game == "snake" { "body" } else { "board" };
            assert_eq!(replayed.state()[part], reached.state()[part]);
        }
        assert!(steps.iter().any(|step| step.explored) && steps.iter().any(|step| !step.explored));
        assert!(steps.iter().any(|step| step.best_next != 0.0 && step.updated != step.value));
    }
}

#[test]
fn each_reward_is_paid_for_what_it_names() {
    let rewards = json!({ "food": 1, "death": 2, "step": 4, "closer": 8, "split": 32 });
    for (position, reward) in [
        ("head:3,3 food:3,2", 1.0),
        ("head:3,0 food:5,5", 2.0),
        ("head:3,3 food:3,0", 4.0 + 8.0),
        ("head:3,3 food:3,5", 4.0 - 8.0),
        ("head:4,1 body:ld2 food:5,0", 4.0 + 8.0 + 32.0),
    ] {
        // With nothing learned and no exploring, a table takes its first action: a left turn.
        let options = json!({ "position": format!("size:6x6 heading:right {position}") });
        let settings = json!({ "preset": "table", "epsilonStart": 0, "epsilonEnd": 0, "rewards": rewards, "options": options });
        let step = Trainer::new("snake", settings).unwrap().step().unwrap();
        assert_eq!((step.choice.as_str(), step.reward), ("up", reward), "{position}");
    }
}

#[test]
fn the_curve_stays_bounded_and_covers_the_whole_run() {
    let mut trainer = snake_trainer(json!({ "preset": "table" }));
    let progress = trainer.run(Stint::updates(1 << 19)).unwrap();
    let curve = trainer.curve();
    assert!((128..256).contains(&curve.len()));
    assert_eq!(curve[curve.len() - 1].updates, progress.updates);
    assert!(curve[0].score.unwrap() < 1.0 && progress.score.unwrap() > 5.0);
    assert!(
        curve.is_sorted_by(|a, b| a.epsilon >= b.epsilon) && curve[0].epsilon > progress.epsilon
    );
}

#[test]
fn divergence_stops_the_run_and_leaves_an_agent_that_moves() {
    let mut trainer =
        snake_trainer(json!({ "preset": "rays", "learningRate": 1, "hidden": [64, 64, 64] }));
    let error = trainer.run(Stint::updates(2000)).unwrap_err();
    assert_eq!(error.code(), "diverged");
    assert_eq!(trainer.step().unwrap_err(), error);
    assert_eq!(error.args()["updates"], trainer.progress().updates);
    assert!(food(&mut Trainer::open(&trainer.save()).unwrap().agent(), 1) < 5.0);
}

#[test]
fn extreme_settings_still_train() {
    let smallest = json!({ "columns": 4, "rows": 4, "tail": "solid" });
    for settings in [
        json!({ "hidden": [], "batch": 1, "environments": 1, "returnSteps": 1, "options": smallest }),
        json!({ "hidden": [1, 5], "batch": 256, "environments": 64, "returnSteps": 10, "memory": 1000 }),
        json!({ "gamma": 1, "epsilonDecay": 0, "learningRate": 0, "options": { "columns": 40, "rows": 40 } }),
        json!({ "preset": "textbook", "body": true, "options": { "goal": 1 } }),
    ] {
        let mut trainer = Trainer::new("snake", settings).unwrap();
        assert!(trainer.run(Stint::updates(40)).unwrap().loss.unwrap().is_finite());
    }
}

#[test]
fn bad_settings_are_named() {
    for (game, settings, code, named) in [
        ("gomoku", json!({}), "no-trainer", "tictactoe, snake"),
        ("snake", json!({ "preset": "deep" }), "option-not-choice", "textbook"),
        ("snake", json!({ "gama": 0.9 }), "unknown-option", "gamma"),
        ("snake", json!({ "preset": "table", "batch": 8 }), "unknown-option", "batch"),
        ("snake", json!({ "gamma": 1.5 }), "option-not-number", "1.5"),
        ("snake", json!({ "hidden": [32, 0] }), "option-not-layers", "[32,0]"),
        ("snake", json!({ "rewards": { "apple": 1 } }), "unknown-option", "food"),
        ("snake", json!({ "options": { "columns": 3 } }), "option-not-integer", "columns"),
        (
            "tictactoe",
            json!({ "options": { "position": "xxx/oo./..." } }),
            "nothing-to-learn",
            "over",
        ),
    ] {
        let error = Trainer::new(game, settings).err().unwrap();
        assert!(error.code() == code && error.to_string().contains(named), "{error}");
    }
}

#[test]
fn a_networks_signals_end_in_the_values_that_its_agent_plays_by() {
    let game = Game::new("snake", json!({ "seed": 1 })).unwrap();
    let args = decide(&game, "dqn", json!({}), Limits::default()).reason.args;
    let numbers = |name: &str| serde_json::from_value::<Vec<f32>>(args[name].clone()).unwrap();
    let signals = Trainer::shipped("snake").unwrap().signals(&numbers("inputs")).unwrap();
    assert_eq!(signals.activations.last(), Some(&numbers("values")));
    for (links, units) in signals.links.iter().zip(&signals.activations) {
        assert!(!links.is_empty() && links.iter().all(|&(from, ..)| units[from] != 0.0));
    }
    assert!(Trainer::shipped("snake").unwrap().signals(&[1.0]).is_none());
    assert!(Trainer::shipped("tictactoe").unwrap().signals(&[0.0; 9]).is_none());
}

#[test]
fn a_snake_table_on_a_readers_own_inputs_has_no_limit_on_its_rows() {
    let looks = Cell::new(0.0);
    let always_new =
        move |_: &str, inputs: &mut [f32]| inputs[0] = looks.replace(looks.get() + 1.0);
    let observation = Observation { inputs: 1, observe: Rc::new(always_new) };
    let settings = json!({ "preset": "table", "seed": 1 });
    let mut trainer = Trainer::observing("snake", settings, observation).unwrap();
    trainer.run(Stint::updates(31_000)).unwrap();
    assert_eq!(trainer.table().len(), 31_000);
}
