//! Gomoku's records: move strings, .psq and SGF.

use crate::support::{fixed_cases, game_after, play_random_move};
use plylab::game::Random;
use plylab::lab::{Game, LARGEST_RECORD, Reading};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::{fs, path::Path};

const FORMATS: [&str; 3] = ["moves", "psq", "sgf"];
const MOVES: &str = "h8i9j10h9g7";
const PSQ: &str = "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n10,6,0\n8,7,0\n7,9,0\n-1\n";
const SGF: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]\n;B[hh];W[ig];B[jf];W[hg];B[gi])\n";

fn open(record: impl AsRef<[u8]>) -> Game {
    let record = record.as_ref();
    Game::open(record, json!({}))
        .unwrap_or_else(|fault| panic!("{}: {fault}", record.escape_ascii()))
}

fn moves_of(record: impl AsRef<[u8]>) -> String {
    open(record).history().concat()
}

fn read(record: &str) -> Reading {
    Reading::new(record.as_bytes(), json!({})).unwrap()
}

fn refusal(record: impl AsRef<[u8]>, options: Value) -> &'static str {
    Game::open(record.as_ref(), options).unwrap_err().code()
}

#[test]
fn each_format_is_written_and_read_exactly_so() {
    let game = game_after("gomoku", json!({}), MOVES);
    for (format, text) in FORMATS.into_iter().zip([MOVES, PSQ, SGF]) {
        assert_eq!(game.to_record(format).unwrap(), text);
        assert_eq!(open(text).state(), game.state());
        assert_eq!(read(text).omitted, []);
    }
    assert_eq!(game.to_record("lib").unwrap_err().code(), "option-not-choice");
    let snake = open("https://example.org/#v=1&game=snake&seed=1");
    assert_eq!(snake.to_record("sgf").unwrap_err().code(), "record-not-gomoku");
}

#[test]
fn line_ends_case_titles_and_encodings_change_nothing() {
    for clean in ["h8 i9\nj10 h9\ng7\n", PSQ, SGF] {
        let texts = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \t\n\n \n"),
            clean.to_uppercase(),
            clean.to_lowercase(),
            format!("{clean}\x1A"),
            format!("Club night, round 3 (15x15)\n2024-05-01\n=====\n{clean}"),
            format!("五子棋 第1局\nBlack: Zoë\nhttps://example.org/?game=3\n\n{clean}"),
        ];
        for text in texts.iter().flat_map(|text| [text.clone(), format!("\u{FEFF}{text}")]) {
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.into_bytes(), little, big] {
                assert_eq!(moves_of(&bytes), MOVES, "{}", bytes.escape_ascii());
            }
        }
        assert_eq!(moves_of([b"Partie \xE0 Gen\xE8ve\n", clean.as_bytes()].concat()), MOVES);
    }
}

#[test]
fn a_title_in_an_older_encoding_is_read_as_written() {
    for (encoding, title) in [
        (encoding_rs::GBK, "全国五子棋锦标赛第三轮，黑先"),
        (encoding_rs::BIG5, "全國五子棋錦標賽第三輪，黑先"),
        (encoding_rs::WINDOWS_1251, "Чемпионат города по рэндзю, третий тур"),
    ] {
        let text = format!("{title}\n{PSQ}");
        let reading = Reading::new(&encoding.encode(&text).0, json!({})).unwrap();
        assert_eq!(reading.game.history().concat(), MOVES);
        assert_eq!(reading.omitted[0].text, title);
    }
}

#[test]
fn the_option_game_refuses_another_games_link() {
    let link = "v=1&game=snake&seed=1";
    assert_eq!(refusal(link, json!({ "game": "gomoku" })), "record-wrong-game");
    assert_eq!(refusal(MOVES, json!({ "game": "snake" })), "not-a-link");
    assert_eq!(Game::open(link.as_bytes(), json!({ "game": "snake" })).unwrap().name(), "snake");
}

#[test]
fn each_format_is_read_as_people_and_programs_write_it() {
    for text in [
        "H8, I9, J10, H9, G7.",
        "1. h8 2. i9 3. j10 4. h9 5. g7",
        "1.h8 i9 2.j10! h9?? 3.g7 1-0",
        "1) h8\n2) i9\n3) j10\n4) h9\n5) g7\nResigns",
        "1\th8\ti9\n2\tj10\th9\n3\tg7\t",
        "1: h8 1... i9 2: j10 2... h9 3: g7",
        "Moves: h8-i9-j10-h9-g7",
        "Moves:\nh8i9j10\nh9g7",
        "# h8 opening\n[\"h8\", \"i9\", \"j10\", \"h9\", \"g7\"]",
        "ｈ８，ｉ９、j10\u{A0}h9；g7",
        "h8 i9 // not k11\nj10 h9 g7",
        "(h8 i9) (j10 h9) (g7)",
        "h8 (1) i9 (2) j10 (a fine move) h9 {or g8?} g7",
        "[Black \"a1 b2 c3\"]\nh8 i9 j10 h9 g7",
        "Piskvorky 15x15, 11:11, 0\n8,8\n9,7\n10,6\n8,7\n7,9\n-1",
        "Piskvorky 15x15\nh8 i9 j10 h9 g7",
        "Piškvorky 15x15;11:11;0\n8;8;0\n9;7;12;;\n\"10\";\"6\";0\n8, 7, 0\n7\t9\t0\nA.zip\n2,Freestyle15_2",
        "Piskvorky 15x15, 11:11, 0\n1. 8,8,0\n2. 9,7,0\n3. 10,6,0\n4. 8,7,0\n5. 7,9,0",
        "(;GM[1]CA[gb2312];B[hh];W[ig];;B[jf]XY_1[private];W[hg]LB[aa:1][bb:2];B[gi])",
        "( ;GaMe[5]SiZe[15:15] ;Black [hh] ;White[ig]B[jf] ; W[ hg ] ;B[gi] )",
        "(;PB[Lee [3d]]C[see [1\\] (;B[aa\\]) \\\\];B[hh](;W[ig];B[jf](;W[hg];B[gi])(;W[aa]))(;W[bb]))",
    ] {
        assert_eq!(moves_of(text), MOVES, "{text}");
    }
    // Latin-1, then characters whose second byte is "\" or "]", bare and escaped.
    for name in [&b"Ren\xE9"[..], b"\xDF", b"\x95\\", b"\x95\\\\", b"\x81]", b"\x81]x", b"\x81\\]"]
    {
        let record = [b"(;CA[UTF-8]PB[", name, b"];B[hh]C[", name, b"];W[ig])"].concat();
        assert_eq!(moves_of(record), "h8i9");
    }
}

#[test]
fn the_callers_options_fill_in_what_the_record_leaves_unsaid() {
    let options = |record: &str| {
        let game =
            Game::open(record.as_bytes(), json!({ "size": 9, "rules": "standard" })).unwrap();
        format!("{} {}", game.options()["size"], game.options()["rules"].as_str().unwrap())
    };
    assert_eq!(options("e5"), "9 standard");
    assert_eq!(options(PSQ), "15 standard");
    assert_eq!(options("(;GM[5]RU[Japanese];B[ee])"), "9 standard");
    assert_eq!(options("(;RU[non-renju];B[ee])"), "9 standard");
    assert_eq!(read("(;RU[non-standard];B[ee])").omitted[0].kind, "rules");
    assert_eq!(options(SGF), "15 freestyle");
    assert_eq!(options("(;SZ[19]RU[Free Renju];B[ee])"), "19 renju");
    assert_eq!(options("(;RU[4];B[ee])"), "9 renju");
    assert_eq!(refusal(SGF, json!({ "size": 99 })), "option-not-integer");
    assert_eq!(refusal(SGF, json!({ "rule": "renju" })), "unknown-option");
}

#[test]
fn an_illegal_move_is_named_with_its_number_and_the_game_up_to_it_is_kept() {
    let psq = |lines: &str| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n{lines}");
    for (record, number, written, cause) in [
        ("h8 i9 h8 j10", 3, "h8", "occupied"),
        ("h8\ni9\nh8", 3, "h8", "occupied"),
        ("h8i9z3", 3, "z3", "off-board"),
        ("8h i9\nj10", 1, "8", "record-move-number"),
        ("h\ni9", 1, "h", "unreadable-point"),
        ("h8 i9 -- j10", 3, "--", "record-pass"),
        ("黑H8 黑I9", 2, "I9", "record-out-of-turn"),
        ("h8 i9 pass j10", 3, "pass", "unreadable-point"),
        ("h8 i9\nsecond game\ng7", 3, "second", "unreadable-point"),
        ("1. h8 2. i9 4. j10", 3, "4", "record-move-number"),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", 10, "e2", "game-over"),
        (
            "(;RU[Renju];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh])",
            9,
            "B[hh]",
            "forbidden",
        ),
        (&psq("8,8,5\n"), 2, "8,8,5", "occupied"),
        (&psq("0,16,0\n"), 2, "0,16,0", "record-off-board"),
        (&psq("9,7,x"), 2, "9,7,x", "record-psq-line"),
        (&psq("oops\n9,7,0\n"), 2, "oops", "record-psq-line"),
        ("(;B[hh];B[ig])", 2, "B[ig]", "record-out-of-turn"),
        ("(;W[hh])", 1, "W[hh]", "record-out-of-turn"),
        ("(;B[hh];W[];B[ig])", 2, "W[]", "record-pass"),
        ("(;SZ[15];B[hh];W[tt])", 2, "W[tt]", "record-pass"),
        ("(;B[hh];W[pa])", 2, "W[pa]", "record-off-board"),
        ("(;B[hh];W[i9])", 2, "W[i9]", "record-sgf-point"),
    ] {
        let Reading { game, fault, .. } = read(record);
        let fault = fault.expect(record);
        assert_eq!(
            (&fault.args()["number"], &fault.args()["move"]),
            (&json!(number), &json!(written))
        );
        assert!(fault.args()["cause"]["code"].as_str().unwrap().starts_with(cause), "{fault:?}");
        assert_eq!(game.ply(), number - 1);
        assert_eq!(Game::open(record.as_bytes(), json!({})).unwrap_err(), fault);
    }
    assert_eq!(moves_of("(;SZ[20];B[tt])"), "t1");
}

#[test]
fn a_damaged_sgf_keeps_the_game_up_to_the_damage() {
    for (record, code) in [
        ("(;B[hh];W[ig]", "record-cut-short"),
        ("(;B[hh];W[ig];B[j", "record-cut-short"),
        ("(;B[hh];W[ig]\n oops ;B[jf])", "record-sgf-syntax"),
        ("(;B[hh];W[ig]);B[jf])", "record-sgf-syntax"),
        ("(;B[hh](;W[ig]);B[jf])", "record-sgf-syntax"),
        ("(;B[hh];W[ig];AE[hh];B[jf])", "record-late-set-up"),
    ] {
        let Reading { game, fault, .. } = read(record);
        assert_eq!((game.history().concat().as_str(), fault.unwrap().code()), ("h8i9", code));
    }
}

#[test]
fn what_holds_no_game_is_refused_with_the_cause() {
    for (record, code) in [
        (" \r\n", "record-empty"),
        ("Dear all,\nsee you on Friday.", "not-a-record"),
        ("8,8,0\n9,7,0", "not-a-record"),
        ("\x7FRenLib\x03\x04\na1", "record-not-text"),
        ("https://example.org/#gomoku", "not-a-link"),
        ("v=9&game=gomoku", "link-too-new"),
        ("(;GM[2];B[dc])", "record-other-game"),
        ("(;SZ[25];B[dc])", "record-size"),
        ("Piskvorky 20x15, 11:11, 0\n8,8,0", "record-size"),
        ("(;AB[zz])", "record-off-board"),
    ] {
        assert_eq!(refusal(record, json!({})), code, "{record}");
    }
    let padded = |length: usize| MOVES.to_owned() + &" ".repeat(length - MOVES.len());
    assert_eq!(moves_of(padded(LARGEST_RECORD)), MOVES);
    assert_eq!(refusal(padded(LARGEST_RECORD + 1), json!({})), "record-too-large");
    let deep = format!("(;B[hh]{}{}", "(;".repeat(300_000), ")".repeat(300_001));
    assert_eq!(moves_of(deep), "h8");
}

#[test]
fn set_up_stones_become_the_starting_position_which_only_sgf_can_save() {
    let game = open("(;SZ[5]AB[aa:ca][ee]AW[bb];AE[ba];W[cc])");
    assert_eq!(game.options()["position"], "x.x../.o.../5/5/4x o");
    assert_eq!(game.history(), ["c3"]);
    assert_eq!(open(game.to_record("sgf").unwrap()).state(), game.state());
    assert_eq!(game.to_record("psq").unwrap_err().code(), "record-needs-sgf");
    assert_eq!(open("(;AB[aa]PL[B])").turn(), 0);
}

#[test]
fn one_of_several_games_must_be_chosen() {
    for record in [
        format!("{SGF}(;B[hh];W[aa];B[bb])"),
        format!("{PSQ}Piskvorky 15x15, 11:11, 0\n8,8,0\n1,1,0\n2,2,0\n"),
        format!("{MOVES}\nh8a15b14\n"),
    ] {
        assert_eq!(refusal(&record, json!({})), "record-several-games");
        assert_eq!(refusal(&record, json!({ "number": 3 })), "option-not-integer");
        let second = Game::open(record.as_bytes(), json!({ "number": 2 })).unwrap();
        assert_eq!(second.history().concat(), "h8a15b14");
        assert_eq!((read(&record).count, read(&record).game.history().concat()), (2, MOVES.into()));
    }
}

#[test]
fn what_is_left_out_is_listed() {
    let omitted = read("Final\n(;RU[Swap2];B[hh](;W[ig])(;W[aa];B[bb]))").omitted;
    let listed: Vec<_> = omitted.iter().map(|each| (each.kind, each.text.as_str())).collect();
    assert_eq!(listed, [("text", "Final"), ("rules", "Swap2"), ("variations", "W[aa]")]);
}

/// Real tournament records and files of other programs, which are not part of the project.
#[test]
fn the_public_files_open_where_they_lie_beside_the_checkout() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/gomoku/public");
    let Ok(expected) = fs::read_to_string(folder.join("psq/expected.jsonl")) else {
        return eprintln!("skipped: there is no {}", folder.display());
    };
    let read = |path| Reading::new(&fs::read(path).unwrap(), json!({})).unwrap();
    for line in expected.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let file = case["file"].as_str().unwrap();
        let Reading { game, fault, .. } = read(folder.join("psq").join(file));
        let as_string =
            Reading::new(case["moves"].as_str().unwrap().as_bytes(), json!({})).unwrap();
        assert_eq!(game.history(), as_string.game.history(), "{file}");
        assert_eq!(fault.is_some(), file.starts_with("dup_or_offboard"), "{file}");
        assert!(fault.is_some() || case["plies"] == game.ply(), "{file}");
    }
    for (file, size, plies) in [
        ("psq/crlf_20x20_1x0-16.psq", 20, 16),
        ("sgf/gm1_plain_1.sgf", 15, 10),
        ("sgf/gm1_plain_2.sgf", 15, 16),
        ("sgf/gm1_plain_3.sgf", 15, 14),
        ("sgf/gm5_no_size.sgf", 15, 10),
        ("sgf/gowrite_19x19_empty_node.sgf", 19, 3),
        ("sgf/gowrite_labels.sgf", 15, 2),
        ("sgf/whitespace_labels.sgf", 15, 3),
    ] {
        let Reading { game, fault, .. } = read(folder.join(file));
        assert_eq!(
            (&game.state()["size"], game.ply(), fault),
            (&json!(size), plies, None),
            "{file}"
        );
    }
    assert_eq!(read(folder.join("openings.txt")).count, 24);
}

/// A clean record with a few stretches replaced by pieces of any format, or by any bytes.
fn damaged_record() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "(|)|;|[|]|\\|:|,|\n| |.|(;|B[|W[tt]|AB[aa:zz]|AW[cc:ab]|AE[|PL[W]|C[|{|}|--|黑|white|{[C5]|<game><move>|SZ[5]|SZ[|RU[renju]|\
        Piskvorky 5x5|-1|0|22|2147483648|-9223372036854775808|h8|zz|é|☃|ｈ|\u{FEFF}|v=1&game=gomoku";
    let pieces: Vec<Vec<u8>> = pieces.split('|').map(Vec::from).collect();
    let piece = prop_oneof![4 => prop::sample::select(pieces), 1 => prop::collection::vec(any::<u8>(), 0..3)];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, piece), 1..5);
    (prop::sample::select(&[MOVES, PSQ, SGF]), edits).prop_map(|(clean, edits)| {
        let mut bytes = Vec::from(clean);
        for (place, length, piece) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(fixed_cases(150))]

    #[test]
    fn any_game_survives_the_round_trip_in_every_format(
        size in 5..=22,
        rules in prop::sample::select(&["freestyle", "standard", "renju"]),
        seed: u32,
        moves in 1..60_usize,
    ) {
        let options = json!({ "size": size, "rules": rules });
        let (mut game, mut random) = (game_after("gomoku", options.clone(), ""), Random::new(seed));
        while game.ply() < moves && !game.is_over() {
            play_random_move(&mut game, &mut random);
        }
        // Each format is told only what it cannot hold.
        for (format, told) in FORMATS.into_iter().zip([options, json!({ "rules": rules }), json!({})]) {
            let opened = Game::open(game.to_record(format).unwrap().as_bytes(), told).unwrap();
            prop_assert_eq!((opened.history(), opened.options()), (game.history(), game.options()));
        }
        let set_up = game_after("gomoku", json!({ "position": game.position() }), "");
        prop_assert_eq!(open(set_up.to_record("sgf").unwrap()).position(), game.position());
    }

    #[test]
    fn no_bytes_panic_a_parser_and_what_is_accepted_reopens(records in prop::collection::vec(damaged_record(), 100)) {
        for Reading { game, .. } in records.iter().flat_map(|record| Reading::new(record, json!({}))) {
            let reopened = open(game.to_record("sgf").unwrap());
            prop_assert_eq!((reopened.history(), reopened.position()), (game.history(), game.position()));
        }
    }
}
