use super::{START, cases, game_at};
use crate::support::play_random_move;
use plylab::game::Random;

#[test]
fn moves_are_written_and_read_as_other_programs_do() {
    for case in cases(include_str!("../../data/xiangqi/notation.jsonl")) {
        let text = |name: &str| case[name].as_str().unwrap();
        // Some have no attacker, and would be drawn already.
        let fen = text("fen");
        let game = Some(game_at(fen, "")).filter(|game| !game.is_over());
        let game = game.unwrap_or_else(|| game_at(&fen.replacen("/9/", "/R8/", 1), ""));
        for notation in ["wxf", "chinese"] {
            assert_eq!(game.move_text(text("move"), notation).unwrap(), text(notation), "{case}");
        }
        let others = case["also"].as_array().into_iter().flatten().flat_map(|it| it.as_str());
        for spelling in others.chain([text("wxf"), text("chinese")]) {
            assert_eq!(
                game.move_text(spelling, "iccs").unwrap(),
                text("move"),
                "{spelling} in {case}"
            );
        }
    }
}

#[test]
fn every_legal_move_reads_back_in_every_notation() {
    let crowded = "4k4/2P3P2/2P3P2/2P6/1n1r1C3/1N1r1C3/1n7/1Np6/2p1A4/2pAK4 w";
    for (seed, start) in (0..).zip([START, crowded, crowded, crowded]) {
        let (mut game, mut random) = (game_at(start, ""), Random::new(seed));
        while !game.is_over() && game.ply() < 80 {
            for (choice, notation) in
                game.legal_moves().iter().flat_map(|it| [(it, "wxf"), (it, "chinese")])
            {
                let text = game.move_text(choice, notation).unwrap();
                assert_eq!(
                    game.move_text(&text, "iccs").as_ref(),
                    Ok(choice),
                    "{text} in {game:?}"
                );
            }
            play_random_move(&mut game, &mut random);
        }
    }
}

#[test]
fn a_move_reads_as_people_type_it() {
    let typed =
        ["H2-E2", " h2 e2", "ｈ２ｅ２", "c2.5", "Ｃ２＝５", "炮2平5", "砲二平五", "包 ２ 平 ５"];
    for text in typed {
        assert_eq!(game_at(START, "").move_text(text, "iccs").unwrap(), "h2e2", "{text}");
    }
    let tandem = game_at("3k5/9/9/1R7/9/9/1R7/9/9/4K4 w", "");
    for text in ["+R=5", "R+.5", "前俥平五", "前车平5"] {
        assert_eq!(tandem.move_text(text, "iccs").unwrap(), "b6e6", "{text}");
    }
    // Only the rear one has room for it.
    assert_eq!(tandem.move_text("车八退三", "iccs").unwrap(), "b3b0");
}

#[test]
fn a_description_that_fits_no_move_or_two_says_so() {
    let tandem = "3k5/9/9/1R7/9/9/1R7/9/9/4K4 w";
    for (fen, text, code) in [
        (tandem, "R8=5", "ambiguous"),
        (tandem, "中车平五", "no-such-piece"),
        (START, "前炮平五", "no-such-piece"),
        (START, "C3=5", "no-such-piece"),
        (START, "R1-1", "off-board"),
        (START, "H2+4", "horse-leg"),
        (START, "H2=3", "bad-step"),
        (START, "炮二平十", "unreadable"),
        (START, "h2e10", "unreadable"),
    ] {
        let error = game_at(fen, "").play(text).unwrap_err();
        assert_eq!(error.code(), format!("xiangqi-{code}"), "{text}");
        assert!(error.to_string().contains(text));
    }
}
