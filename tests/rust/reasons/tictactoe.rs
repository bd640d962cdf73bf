use super::Checked;
use crate::support::{after, decide, forced_results, game_after};
use plylab::game::{Decision, Limits};
use plylab::lab::Game;
use serde_json::json;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// How many lines hold two marks of a side, and a free square.
fn twos(game: &Game, side: usize) -> usize {
    let board = &game.state()["board"];
    let is_two = |line: &&[usize; 3]| {
        line.iter().filter(|&&at| board[at] == side).count() == 2
            && line.iter().any(|&at| board[at].is_null())
    };
    LINES.iter().filter(is_two).count()
}

fn is_true(game: &Game, Decision { choice, reason, .. }: &Decision<String>) -> bool {
    let (me, next) = (game.turn(), after(game, choice));
    if next.winner() == Some(me) {
        return reason.code == "tictactoe.win";
    } else if twos(&next, 1 - me) < twos(game, 1 - me) {
        return reason.code == "tictactoe.block";
    }
    let count = reason.args.get("count").and_then(|count| count.as_i64()).map(|it| it as i32);
    let results = |depth| forced_results(game, depth);
    let loses = |result: &Option<i32>| result.is_some_and(|plies| plies < 0);
    match reason.code {
        "tictactoe.fork" => twos(&next, me) > 1 && twos(&next, 1 - me) == 0,
        "search.undecided" => results(count.unwrap() as usize)[choice].is_none(),
        "search.win-in" => results(9)[choice] == count,
        "search.loss-in" => {
            let all = results(9);
            all.values().all(loses) && all.values().min() == Some(&count.map(|plies| -plies))
        }
        "search.only" => results(9).iter().all(|(name, result)| loses(result) != (name == choice)),
        "search.rest-lose" => {
            results(9).iter().all(|(name, result)| name == choice || loses(result))
        }
        "search.draw" => results(9)[choice].is_none(),
        _ => false,
    }
}

#[test]
fn every_reason_is_true() {
    let mut checked = Checked::default();
    for seed in 0..75 {
        // An exact answer takes long while the board is nearly empty.
        let start = ["a1 b2 c3", "b1 a1 c2", "b2 a2", "a1 b1", "a2 c2 b3"][seed as usize / 15];
        let sides = [("alphabeta", 1 + seed % 5), ("minimax", 1 + seed / 3 % 5)];
        checked.play(
            game_after("tictactoe", json!({}), start),
            (sides, seed),
            (9, 1 << 20),
            is_true,
        );
    }
    checked.include("win block fork undecided win-in draw");
}

#[test]
fn a_block_is_called_a_block_at_every_level() {
    let game = game_after("tictactoe", json!({}), "a1 a3 b1");
    for level in 2..=5 {
        let decision = decide(&game, "alphabeta", json!({ "level": level }), Limits::default());
        assert_eq!((decision.choice.as_str(), decision.reason.code), ("c1", "tictactoe.block"));
    }
}
