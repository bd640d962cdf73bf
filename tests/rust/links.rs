use crate::support::{fixed_cases, game_after, play_random_move};
use base64::Engine;
use plylab::game::Random;
use plylab::lab::{self, Game, Link};
use proptest::prelude::*;
use serde_json::json;

const SAMPLE: &str = "v=1&game=gomoku&size=9&moves=e5,f6,d4&at=2&level=3&show=reasons+moves";

fn code(text: &str) -> &'static str {
    Link::parse(text).unwrap_err().code()
}

/// A snake that wanders for `steps` moves without crashing, along a path that hardly compresses.
fn wandering_snake(steps: usize) -> Game {
    let (mut game, mut random) =
        (game_after("snake", json!({ "seed": 3, "columns": 40, "rows": 40 }), ""), Random::new(2));
    while game.ply() < steps {
        play_random_move(&mut game, &mut random);
        if game.is_over() {
            game.rewind(game.ply() - 1 - random.below(8));
        }
    }
    game
}

#[test]
fn a_board_game_link_is_readable() {
    let link = Link::parse(SAMPLE).unwrap();
    assert_eq!(
        (link.game.history(), link.at),
        (vec!["e5".into(), "f6".into(), "d4".into()], Some(2))
    );
    assert_eq!(link.settings[1], ("show".into(), "reasons moves".into()));
    assert_eq!(link.to_fragment().unwrap(), SAMPLE);
}

#[test]
fn a_link_survives_chat_apps_and_markdown() {
    let escaped =
        SAMPLE.replace('=', "%3D").replace('&', "%26").replace(',', "%2C").replace('+', "%2B");
    for text in [
        format!("#{SAMPLE}"),
        format!("  https://example.org/play/?from=chat#{SAMPLE} \n"),
        format!("See https://example.org/#{SAMPLE}."),
        format!("[this game](https://example.org/#{SAMPLE})."),
        format!("<https://example.org/#{SAMPLE}>"),
        format!("https://example.org/#{SAMPLE}。"),
        format!("https://example.org/#{escaped}"),
        format!("https%3A%2F%2Fexample.org%2F%23{escaped}"),
        SAMPLE.replace(',', "%2C").replace('+', "%20"),
        SAMPLE.replace('&', "&amp;"),
    ] {
        assert_eq!(Link::parse(&text).unwrap().to_fragment().unwrap(), SAMPLE, "{text}");
    }
}

#[test]
fn a_position_that_ends_in_empty_points_keeps_them() {
    for text in
        ["v=1&game=tictactoe&position=x../.o./..%2E", "v=1&game=tictactoe&position=x../.o./..."]
    {
        let game = Link::parse(text).unwrap().game;
        assert_eq!(game.position(), "x../.o./... x");
        assert!(!Link::new(game).to_fragment().unwrap().ends_with('.'));
    }
}

#[test]
fn a_fault_in_a_link_is_named() {
    let error = Link::parse("v=1&game=gomoku&moves=h8,i9,h8").unwrap_err();
    assert_eq!(error.to_string(), "Move 3 is illegal. h8 is already taken.");
    assert_eq!(code("v=2&game=gomoku&anything=new"), "link-too-new");
    assert_eq!(code("https://example.org/#chapter-2"), "not-a-link");
    assert_eq!(code("v=1&game=gomoku&mvoes=h8"), "unknown-option");
    assert_eq!(code("v=1&game=gomoku&moves=h8&moves=i9"), "link-repeats-field");
    assert_eq!(code("v=1&game=gomoku&moves=h8&at=2"), "link-viewed-move");
    assert_eq!(code("v=1&game=snake&weights=https://example.org/w"), "unknown-option");
}

#[test]
fn a_long_game_is_compressed_and_any_cut_is_noticed() {
    let game = wandering_snake(4_000);
    let fragment = Link::new(game.clone()).to_fragment().unwrap();
    assert!(fragment.starts_with("v=1&z=") && fragment.len() < 2_000);
    assert_eq!(Link::parse(&fragment).unwrap().game.history(), game.history());
    for end in "v=1&z=".len()..fragment.len() {
        assert_eq!(code(&fragment[..end]), "link-damaged", "{end}");
    }
}

#[test]
fn a_snake_too_long_to_fit_shares_its_position_and_its_future_food() {
    let mut game = wandering_snake(20_000);
    let fragment = Link::new(game.clone()).to_fragment().unwrap();
    let mut shared = Link::parse(&fragment).unwrap().game;
    assert!(fragment.len() < 2_000 && shared.ply() == 0);

    let score = game.state()["score"].clone();
    while game.state()["score"] == score {
        let choice = crate::support::decide(&game, "greedy", json!({}), Default::default()).choice;
        game.play(&choice).unwrap();
        shared.play(&choice).unwrap();
    }
    assert_eq!(shared.state(), game.state());
}

#[test]
fn an_oversized_link_is_refused_before_and_while_inflating() {
    assert_eq!(code(&format!("v=1&z={}", "A".repeat(110_000))), "link-too-long");
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b'a'; 3_000_000], 1);
    let packed = base64::engine::general_purpose::STANDARD_NO_PAD.encode(bomb);
    assert_eq!(code(&format!("v=1&z={packed}")), "link-inflates-too-far");
}

/// Text that is close enough to a link, a position or a move list to get deep into its parser.
fn near_miss() -> impl Strategy<Value = String> {
    let pieces = "v=1|&|=|game=|moves=|position=|z=|at=|seed=|%|%3D|#|+| |/|,|.|:|-|x|o|X|h8|a1|zz|é|☃|0|3|15|99|255|\
        4294967296|2147483647|-2147483648|size:|head:|body:|food:|goal:|heading:|tail:|crashed|4x4|up|r|l|u|d";
    let pieces: Vec<_> = pieces.split('|').chain(lab::games()).collect();
    prop::collection::vec(prop::sample::select(pieces), 0..14).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(fixed_cases(300))]

    #[test]
    fn any_game_with_any_settings_survives_the_round_trip(
        name in prop::sample::select(lab::games()),
        seed: u32,
        moves in 0..40_usize,
        at in 0..40_usize,
        value in "\\PC{0,30}",
    ) {
        let (mut game, mut random) = (game_after(name, json!({ "seed": seed }), ""), Random::new(seed));
        while game.ply() < moves && !game.is_over() {
            play_random_move(&mut game, &mut random);
        }
        let mut link = Link::new(game);
        link.at = Some(at).filter(|&at| at < link.game.ply());
        link.settings.push(("marks".into(), value));

        let opened = Link::parse(&format!("(https://example.org/#{}).", link.to_fragment().unwrap())).unwrap();
        prop_assert_eq!((opened.game.history(), opened.game.state()), (link.game.history(), link.game.state()));
        prop_assert_eq!((opened.at, opened.settings), (link.at, link.settings));
    }

    #[test]
    fn no_text_panics_a_parser_and_what_is_accepted_reopens(texts in prop::collection::vec(near_miss(), 20)) {
        for (text, name) in texts.iter().zip(lab::games().into_iter().cycle()) {
            let mut played = game_after(name, json!({}), "");
            let _ = (played.play(text), played.play_all(text));
            let opened = [
                Ok(played),
                Game::new(name, json!({ "position": text })),
                Link::parse(text).map(|link| link.game),
                Link::parse(&format!("v=1&game={name}&{text}")).map(|link| link.game),
            ];
            for game in opened.into_iter().flatten() {
                let reopened = Game::new(game.name(), json!({ "position": game.position() })).unwrap();
                prop_assert_eq!(reopened.state(), game.state());
            }
        }
    }
}

#[test]
fn a_bracket_that_the_link_opens_is_no_punctuation() {
    for after in ["", ").", "]"] {
        let link = Link::parse(&format!("v=1&game=tictactoe&tree=[[3,12],[2,4]]{after}")).unwrap();
        assert_eq!(link.settings, [("tree".into(), "[[3,12],[2,4]]".into())]);
    }
}

#[test]
fn a_link_has_at_most_a_million_moves() {
    let endless = include_str!("../data/endless-snake.txt");
    assert_eq!(Link::parse(endless).unwrap_err().code(), "link-too-many-moves");
}

#[test]
fn a_long_game_rewinds_to_any_move() {
    let start = "size:40x40 head:20,20 heading:right food:0,0";
    let mut game = Game::new("snake", json!({ "position": start })).unwrap();
    let lap = "r9d9l9u9";
    game.play_all(&lap.repeat(3_000)).unwrap();
    for ply in [100_001, 65_536, 32_767, 129, 5] {
        let mut short = Game::new("snake", json!({ "position": start })).unwrap();
        short.play_all(lap).unwrap();
        short.rewind(ply % 36);
        game.rewind(ply);
        assert_eq!((game.ply(), game.position()), (ply, short.position()));
    }
}
