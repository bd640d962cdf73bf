use super::{START, cases, game_at};
use crate::support::play_random_move;
use plylab::game::Random;
use plylab::lab::Game;
use serde_json::json;
use std::fs;
use std::path::Path;

#[test]
fn a_refused_move_says_why() {
    let pinned = "4k4/9/9/9/4N4/9/9/9/9/4K4 w";
    let checked = "3k5/9/9/9/4r4/9/9/9/R8/4K4 w";
    for (fen, choice, code, point) in [
        (START, "e4e5", "no-piece", Some("e4")),
        (START, "a6a5", "wrong-side", None),
        (START, "a0b0", "own-piece", None),
        (START, "a0b1", "bad-step", None),
        (START, "a0a0", "bad-step", None),
        (START, "a3b3", "bad-step", None),
        (START, "a3a2", "bad-step", None),
        (START, "a0a7", "blocked", Some("a3")),
        (START, "b2b8", "blocked", Some("b7")),
        (START, "b2b7", "cannon-screen", None),
        (START, "b0d1", "horse-leg", Some("c0")),
        ("3k5/9/9/9/9/9/9/9/R8/2B1K4 b", "d9c9", "palace", None),
        ("5k3/9/9/9/9/9/9/9/3R5/2B1K4 w", "c0e2", "elephant-eye", Some("d1")),
        ("5k3/9/9/9/9/2B6/9/9/9/R3K4 w", "c4e6", "river", None),
        (pinned, "e5d7", "generals-face", None),
        (checked, "a1a2", "stays-in-check", None),
        ("3k5/9/9/9/4r4/9/9/9/4R4/4K4 w", "e1a1", "into-check", None),
        // A piece that steps in front of its general gives the cannon a screen.
        ("3k5/9/9/9/4c4/9/9/9/R8/4K4 w", "a1e1", "into-check", None),
    ] {
        let error = game_at(fen, "").play(choice).unwrap_err();
        assert_eq!(error.code(), format!("xiangqi-{code}"), "{choice} in {fen}");
        assert_eq!(error.args().get("point").and_then(|it| it.as_str()), point, "{choice}");
        assert!(error.to_string().starts_with(choice));
    }
}

#[test]
fn exactly_the_listed_moves_are_accepted() {
    let squares: Vec<_> =
        ('a'..='i').flat_map(|x| (0..10).map(move |y| format!("{x}{y}"))).collect();
    let (mut game, mut random) = (game_at(START, ""), Random::new(1));
    while !game.is_over() && game.ply() < 200 {
        if game.ply() % 25 == 0 {
            let all =
                squares.iter().flat_map(|from| squares.iter().map(move |to| format!("{from}{to}")));
            let accepted: Vec<_> =
                all.filter(|choice| game.move_text(choice, "iccs").is_ok()).collect();
            let mut listed = game.legal_moves();
            listed.sort();
            assert_eq!(accepted, listed, "{game:?}");
        }
        play_random_move(&mut game, &mut random);
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    for (fen, code) in [
        ("", "fen-ranks"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "fen-ranks"),
        ("3k6/9/9/9/9/9/9/9/9/4K4", "fen-rank"),
        ("3k4q/9/9/9/9/9/9/9/9/4K4", "fen-rank"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 x", "fen-field"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w - - 0 1 moves e0e1", "fen-field"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w - - 4294967295 1", "fen-field"),
        ("9/9/9/9/9/9/9/9/9/4K4", "no-general"),
        ("3k5/9/9/9/9/9/9/9/9/RRR1K4", "too-many"),
        ("3k5/9/9/9/9/9/9/9/5K3/4K4", "too-many"),
        ("2k6/9/9/9/9/9/9/9/9/4K4", "misplaced"),
        ("3k5/9/9/9/9/9/9/9/3A5/4K4", "misplaced"),
        ("3k5/9/9/9/9/9/9/9/9/B3K4", "misplaced"),
        ("3k5/9/9/9/9/9/1P7/9/9/4K4", "misplaced"),
        ("3k5/9/9/9/9/P8/P8/9/9/4K4", "doubled-pawns"),
        ("4k4/9/9/9/9/9/9/9/9/4K4", "facing"),
        ("3k4R/9/9/9/9/9/9/9/9/4K4 w", "idle-check"),
    ] {
        let error = Game::new("xiangqi", json!({ "position": fen })).unwrap_err();
        assert_eq!(error.code(), format!("xiangqi-{code}"), "{fen}");
    }
}

#[test]
fn a_fen_may_be_short_or_use_other_letters() {
    let ranks = "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR";
    for rest in ["", " r", " w - -", "　ｗ 0 1\r\n"] {
        assert_eq!(game_at(&format!("{ranks}{rest}"), "").position(), START);
    }
}

#[test]
fn a_handicap_takes_pieces_from_red() {
    let game = Game::new("xiangqi", json!({ "handicap": "two-horses" })).unwrap();
    assert_eq!(game.position(), START.replace("RNBAKABNR", "R1BAKAB1R"));
}

#[test]
fn each_ending_has_its_result() {
    for (fen, moves, kind, winner) in [
        ("3k5/R8/9/9/9/9/9/9/9/4K3R w", "i0i9", "checkmate", Some(0)),
        ("3k5/9/R8/9/9/9/9/9/9/4K4 w", "a7a8", "stalemate", Some(0)),
        ("3k5/9/9/9/9/9/9/9/4p4/4K4 w", "e0e1", "no-attackers", None),
        // A pawn's move does not start the count again, and a mate overrules it.
        ("3k5/9/9/9/9/9/P8/9/9/4K4 w - - 119 90", "a3a4", "no-capture", None),
        ("3k5/R8/9/9/9/9/9/9/9/4K3R w - - 119 90", "i0i9", "checkmate", Some(0)),
        (START, "b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0 c7b9", "repetition", None),
    ] {
        let game = game_at(fen, moves);
        assert_eq!((game.is_over(), game.winner()), (true, winner), "{game:?}");
        assert_eq!(game.state()["ending"]["kind"], kind);
    }
}

#[test]
fn a_perpetual_is_foretold_a_move_before_it_loses() {
    let check = json!({ "kind": "perpetual-check", "loser": 0 });
    let chase = json!({ "kind": "perpetual-chase", "loser": 0, "piece": "cannon" });
    for (fen, cycle, ending) in [
        ("3k5/R8/9/9/9/9/9/9/9/5K3 w", "a8a9 d9d8 a9a8 d8d9", check),
        ("3k5/9/9/1c7/9/R8/9/9/9/5K3 w", "a4b4 b6a6 b4a4 a6b6", chase),
    ] {
        let mut game = game_at(fen, &format!("{cycle} {cycle}"));
        assert_eq!((game.winner(), &game.state()["ending"]), (Some(1), &ending));
        let last = game.last_move();
        game.undo().unwrap();
        assert_eq!(game.state()["repetitions"], json!([{ "move": last, "ending": ending }]));
    }
}

/// From the rulebook's diagrams and another program's tests, which are not part of the project.
#[test]
fn repetitions_are_judged_as_the_sources_agree_where_they_lie_beside_the_checkout() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/xiangqi/repetition.jsonl");
    let Ok(text) = fs::read_to_string(&path) else {
        return eprintln!("skipped: there is no {}", path.display());
    };
    let agreed: Vec<_> = cases(&text)
        .filter(|case| case["verdict"] == case["fairy"] && case["verdict"] == case["pikafish"])
        .collect();
    let mut wrong = Vec::new();
    for case in &agreed {
        let mut game =
            Game::new("xiangqi", json!({ "position": case["fen"] })).map_err(|it| it.to_string());
        let verdict = game.as_mut().map_err(|it| it.clone()).and_then(|game| {
            game.play_all(case["moves"].as_str().unwrap()).map_err(|it| it.to_string())?;
            assert!(game.is_over(), "{case}");
            Ok(game.winner().map_or("draw", |side| ["black loses", "red loses"][side]))
        });
        if verdict.as_ref().is_ok_and(|verdict| case["verdict"] == *verdict) {
            continue;
        }
        wrong.push(format!("{verdict:?} for {case}"));
    }
    assert_eq!((agreed.len(), wrong.join("\n")), (137, String::new()));
}
