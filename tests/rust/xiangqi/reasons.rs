//! Each claim is checked by playing moves, as a reader would check it.

use super::{START, cases, game_at};
use crate::support::{decide, forced_results};
use plylab::game::{Decision, Limits};
use plylab::lab::{Agent, Game};
use serde_json::{Value, json};
use std::collections::BTreeSet;

type Cell = [i32; 2];

fn cells(choice: &str) -> [Cell; 2] {
    let cell = |at: &[u8]| [i32::from(at[0] - b'a'), i32::from(b'9' - at[1])];
    [cell(&choice.as_bytes()[..2]), cell(&choice.as_bytes()[2..])]
}

fn name(cells: &[Cell]) -> String {
    cells.iter().map(|[x, y]| format!("{}{}", char::from(b'a' + *x as u8), 9 - y)).collect()
}

fn piece(game: &Game, [x, y]: Cell) -> Value {
    game.state()["board"][(9 * y + x) as usize].take()
}

fn worth(game: &Game, cell: Cell) -> i32 {
    let piece = piece(game, cell);
    match piece["kind"].as_str() {
        Some("pawn") if (piece["side"] == 0) == (cell[1] >= 5) => 1,
        Some("horse" | "cannon") => 4,
        Some("chariot") => 9,
        Some("general") | None => 0,
        _ => 2,
    }
}

/// Without the game's past, so that no ruling ends it.
fn after(game: &Game, choice: &str) -> Game {
    game_at(&game.position(), choice)
}

fn passed(game: &Game) -> Game {
    game_at(
        &format!("{} {}", game.position().split(' ').next().unwrap(), ["b", "w"][game.turn()]),
        "",
    )
}

fn captures_on(game: &Game, cell: Cell) -> Vec<String> {
    game.legal_moves().into_iter().filter(|choice| cells(choice)[1] == cell).collect()
}

fn wins_material(game: &Game, capture: &str) -> bool {
    let [from, to] = cells(capture);
    game.legal_moves().contains(&capture.into())
        && (captures_on(&after(game, capture), to).is_empty()
            || worth(game, to) > worth(game, from))
}

fn has_mate(game: &Game) -> bool {
    forced_results(game, 1).values().any(|&result| result == Some(1))
}

/// Whether the piece on `cell` leaves its line only at the price of the one behind it.
fn is_pinned(game: &Game, [attacker, shield, behind]: [Cell; 3]) -> bool {
    let mut ranks: Vec<Vec<char>> = game
        .position()
        .split(' ')
        .next()
        .unwrap()
        .split('/')
        .map(|rank| {
            rank.chars()
                .flat_map(|it| it.to_digit(10).map_or(vec![it], |gap| vec!['1'; gap as usize]))
                .collect()
        })
        .collect();
    ranks[shield[1] as usize][shield[0] as usize] = '1';
    let ranks = ranks.into_iter().map(String::from_iter).collect::<Vec<_>>().join("/");
    match Game::new(
        "xiangqi",
        json!({ "position": format!("{ranks} {}", ["b", "w"][game.turn()]) }),
    ) {
        Ok(opened) => wins_material(&opened, &name(&[attacker, behind])),
        Err(fault) => ["xiangqi-idle-check", "xiangqi-facing"].contains(&fault.code()),
    }
}

fn is_true(game: &Game, decision: &Decision<String>) -> bool {
    let (Decision { choice, reason, overlay, candidates, .. }, side) = (decision, game.turn());
    let ([from, to], mut next) = (cells(choice), game.clone());
    next.play(choice).unwrap();
    let is = |game: &Game, cell, argument: &str| piece(game, cell)["kind"] == reason.args[argument];
    let marked = |at: usize| overlay[at].cells.as_slice();
    let (is_check, is_protected) =
        (next.state()["check"] == true, !captures_on(&next, to).is_empty());
    let forward = (from[1] - to[1]) * [1, -1][side];
    let is_safe = |cell| captures_on(&next, cell).iter().all(|each| !wins_material(&next, each));
    is(game, from, "piece")
        && match &reason.code["xiangqi.".len()..] {
            "mate" => next.winner() == Some(side) && is_check,
            "stalemate" => next.winner() == Some(side) && !is_check,
            "ruling" => next.state()["ending"]["loser"] == 1 - side,
            "forfeit" => next.state()["ending"]["loser"] == side,
            "draw" => next.is_over() && next.winner().is_none(),
            "mate-in" if reason.args["count"] == 2 => {
                forced_results(&next, 2).values().all(|&it| it == Some(-2))
            }
            "mated-in" if reason.args["count"] == 1 => has_mate(&next),
            // Longer ones are played out in the engine's tests and in its benchmark.
            "mate-in" | "mated-in" => {
                reason.args["count"] == (candidates[0].win_in.unwrap().abs() + 1) / 2
            }
            "recapture" => {
                let mut before = game.clone();
                before.undo().unwrap();
                is(game, to, "target")
                    && cells(&game.last_move().unwrap())[1] == to
                    && piece(&before, to)["side"] == side
            }
            "win" => is(game, to, "target") && !is_protected,
            "win-exchange" => is(game, to, "target") && worth(game, to) > worth(game, from),
            "trade" => {
                is(game, to, "target") && is_protected && worth(game, to) == worth(game, from)
            }
            "sacrifice" => {
                is(game, to, "target") && is_protected && worth(game, to) < worth(game, from)
            }
            "fork" => [(0, "target"), (1, "other")].into_iter().all(|(at, argument)| {
                let [attacker, target] = marked(at).try_into().unwrap();
                let is_attacked = match piece(&next, target)["kind"].as_str() {
                    Some("general") => is_check,
                    // With check no pass is possible, so see that the piece is attacked after an answer.
                    _ if is_check => next.legal_moves().iter().any(|answer| {
                        after(&next, answer).legal_moves().contains(&name(marked(at)))
                    }),
                    _ => wins_material(&passed(&next), &name(marked(at))),
                };
                attacker == to && is(&next, target, argument) && is_attacked
            }),
            "parry-check" => game.state()["check"] == true,
            "win-later" => {
                let end = after(game, &candidates[0].line[..6].join(" "));
                let count = |game: &Game, wanted: &dyn Fn(&Value) -> bool| {
                    game.state()["board"].as_array().unwrap().iter().filter(|it| wanted(it)).count()
                };
                let lost =
                    |wanted: &dyn Fn(&Value) -> bool| count(game, wanted) - count(&end, wanted);
                let target = json!({ "side": 1 - side, "kind": reason.args["target"] });
                piece(&next, marked(0)[0]) == target
                    && lost(&|it| *it == target) == 1
                    && lost(&|it| it["side"] == side) == 0
            }
            "check" => is_check,
            "stop-mate" => has_mate(&passed(game)) && !has_mate(&next),
            "threaten-mate" => has_mate(&passed(&next)),
            "escape" => {
                marked(0)[1] == from
                    && is(game, marked(0)[0], "other")
                    && wins_material(&passed(game), &name(marked(0)))
                    && is_safe(to)
            }
            "defend" => {
                is(game, marked(0)[1], "target")
                    && is(game, marked(0)[0], "other")
                    && wins_material(&passed(game), &name(marked(0)))
                    && is_safe(marked(0)[1])
            }
            "pin" => {
                is(&next, marked(0)[1], "target")
                    && is(&next, marked(0)[2], "other")
                    && is_pinned(&next, marked(0).try_into().unwrap())
            }
            "attack" => {
                is(&next, marked(0)[0], "other")
                    && is(&next, marked(0)[1], "target")
                    && wins_material(&passed(&next), &name(marked(0)))
            }
            "cross" => forward > 0 && (from[1] >= 5) != (to[1] >= 5),
            "centre" | "guard" => to[0] == 4 && from[0] != 4,
            "develop" => piece(&game_at(START, ""), from) == piece(game, from),
            "advance" => forward > 0,
            "retreat" => forward < 0,
            "shift" => forward == 0,
            _ => false,
        }
}

#[test]
fn every_reason_in_whole_games_is_true_of_the_board() {
    let mut seen = BTreeSet::new();
    for seed in 0..15 {
        let level = |side| 1 + (seed + 2 * side) % 5;
        let mut agents = [0, 1].map(|side| {
            Agent::new("xiangqi", "alphabeta", json!({ "level": level(side), "seed": seed }))
                .unwrap()
        });
        let mut game = game_at(START, "");
        while !game.is_over() && game.ply() < 160 {
            let decision = agents[game.turn()].think(&game, Limits::nodes(4_000)).unwrap();
            assert!(
                is_true(&game, &decision),
                "{:?} for {} in {}",
                decision.reason,
                decision.choice,
                game.position()
            );
            seen.insert(&decision.reason.code["xiangqi.".len()..]);
            game.play(&decision.choice).unwrap();
        }
    }
    for code in
        "mate mate-in win trade fork pin escape defend attack check stop-mate develop".split(' ')
    {
        assert!(seen.contains(code), "no game had {code}");
    }
}

#[test]
fn a_pawn_that_cannot_leave_its_file_is_not_called_pinned() {
    for seed in 0..30 {
        let options = json!({ "level": 1, "seed": seed });
        let decision = decide(&game_at(START, ""), "alphabeta", options, Limits::default());
        assert_ne!(decision.reason.code, "xiangqi.pin", "{}", decision.choice);
    }
}

#[test]
fn the_plainest_reason_is_given() {
    let mate = cases(include_str!("../../data/xiangqi/mates.jsonl")).next().unwrap();
    for (fen, code, args) in [
        (mate["fen"].as_str().unwrap(), "mate-in", json!({ "count": 2, "piece": "cannon" })),
        (
            "2bakab2/9/9/n8/9/9/9/8p/4A4/R2AK4 w",
            "win",
            json!({ "target": "horse", "piece": "chariot" }),
        ),
        (
            "2bakab2/r8/9/1N7/9/9/9/9/4A4/3AK4 w",
            "win",
            json!({ "target": "chariot", "piece": "horse" }),
        ),
    ] {
        let reason =
            decide(&game_at(fen, ""), "alphabeta", json!({ "seed": 1 }), Limits::depth(4)).reason;
        assert_eq!((reason.code, Value::from(reason.args)), (&*format!("xiangqi.{code}"), args));
    }
}
