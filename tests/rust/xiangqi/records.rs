use super::{START, cases, game_at};
use crate::support::{fixed_cases, play_random_move};
use plylab::game::Random;
use plylab::lab::{Game, Reading};
use proptest::prelude::*;
use serde_json::json;
use std::fs;
use std::path::Path;

const LINE: [&str; 4] = ["h2e2", "h9g7", "h0g2", "i9h9"];
const PGN: &str = "[Game \"Chinese Chess\"]\n[Red \"甲\"]\n[ECCO \"C00\"]\n{开局}\n1. 炮二平五 {中炮} 马８进７ (1... 炮８平５ {顺炮} 2. 马二进三) 2. 马二进三 车９平８ 1-0\n";
const PLAYOK: &str =
    "FORMAT  WXF\nRED     red ; 1200 ;;\nRESULT  0-1\nSTART{\n 1. C2.5 h8+7   2. H2+3 r9.8 }END\n";
const UBB: &str = "<p>[DhtmlXQ][DhtmlXQ_red]甲[/DhtmlXQ_red][DhtmlXQ_result]红胜[/DhtmlXQ_result][DhtmlXQ_movelist]7747706279678070[/DhtmlXQ_movelist][DhtmlXQ_move_0_2_1]72427967[/DhtmlXQ_move_0_2_1][DhtmlXQ_comment0]开局[/DhtmlXQ_comment0][DhtmlXQ_comment1]中炮[/DhtmlXQ_comment1][DhtmlXQ_comment1_2]顺炮[/DhtmlXQ_comment1_2][/DhtmlXQ]</p>";
const SAVED: &str = "[Game \"Chinese Chess\"]\n[Red \"甲\"]\n[Result \"1-0\"]\n[Format \"ICCS\"]\n {开局}\n1. H2-E2 {中炮}\n1... H9-G7\n(1... H7-E7 {顺炮}\n2. H0-G2)\n2. H0-G2 I9-H9\n1-0\n";

fn read(record: impl AsRef<[u8]>) -> Reading {
    Reading::new(record.as_ref(), json!({ "game": "xiangqi" })).unwrap()
}

fn open(record: impl AsRef<[u8]>) -> Game {
    Game::open(record.as_ref(), json!({})).unwrap()
}

/// The same game as `PGN` and `UBB`, in version 10.
fn xqf() -> Vec<u8> {
    let gbk = |text| encoding_rs::GBK.encode(text).0.into_owned();
    let mut bytes = vec![0; 0x400];
    bytes[..3].copy_from_slice(b"XQ\x0A");
    bytes[0x10..0x20]
        .copy_from_slice(&[80, 70, 60, 50, 40, 30, 20, 10, 0, 72, 12, 83, 63, 43, 23, 3]);
    bytes[0x20..0x30]
        .copy_from_slice(&[9, 19, 29, 39, 49, 59, 69, 79, 89, 17, 77, 6, 26, 46, 66, 86]);
    bytes[0x33] = 1;
    bytes.splice(0x130..0x133, [2].into_iter().chain(gbk("甲")));
    for (from, to, flags, comment) in [
        (0, 0, 0xF0, "开局"),
        (72, 42, 0xF0, "中炮"),
        (79, 67, 0xFF, ""),
        (70, 62, 0xF0, ""),
        (89, 79, 0, ""),
        (77, 47, 0xF0, "顺炮"),
        (70, 62, 0, ""),
    ] {
        bytes.extend([from + 24, to + 32, flags, 0, gbk(comment).len() as u8, 0, 0, 0]);
        bytes.extend(gbk(comment));
    }
    bytes
}

#[test]
fn each_format_gives_its_variations_comments_and_tags() {
    assert_eq!(open(UBB).to_record("pgn").unwrap(), SAVED);
    assert_eq!(open(xqf()).to_record("pgn").unwrap(), SAVED);
    assert_eq!(open(SAVED).to_record("pgn").unwrap(), SAVED);
    let with_code = SAVED.replace("[Format", "[ECCO \"C00\"]\n[Format");
    assert_eq!(open(PGN).to_record("pgn").unwrap(), with_code);
    assert!(open(PLAYOK).to_record("pgn").unwrap().contains("[Red \"red\"]\n[Result \"0-1\"]"));
}

#[test]
fn moves_read_as_people_write_them() {
    for text in [
        PLAYOK,
        "炮二平五马８进７马二进三车９平８",
        "１．炮二平五　馬８進７\r\n２．傌二進三　車９平８\r\n红胜",
        "1、炮二平五，马 8 进 7；2、马二进三，车9平8。",
        "炮2平5 马8进7 马2进3 车9平8",
        "标题: 中炮\n2024.05.01\n\n1.C2=5! H8+7 $2 2.H2+3+ R9=8 *\n====\nhttps://example.com/",
        "h2e2 h9g7 h0g2 i9h9",
        "1. H2-E2 ; the central cannon\n1... H9-G7 2. H0-G2 I9-H9",
        "position startpos moves h2e2 h9g7 h0g2 i9h9",
        &format!("position fen {START} moves h2e2 h9g7 h0g2 i9h9"),
        &format!("FEN：{START}\n炮二平五 马８进７ 马二进三 车９平８"),
    ] {
        let game = open(text);
        assert_eq!(
            (game.name(), game.history()),
            ("xiangqi", LINE.map(String::from).into()),
            "{text}"
        );
    }
}

#[test]
fn what_could_be_gomoku_or_a_link_stays_so() {
    for text in ["h2e2 h9g7", "H8-I9 G7-F6"] {
        assert_eq!(open(text).name(), "gomoku");
    }
    assert_eq!(read("h2e2 h9g7").game.history(), LINE[..2]);
    let link = "https://example.com/#v=1&game=xiangqi&handicap=horse&moves=h2e2,h9g7,h0g2,i9h9";
    assert_eq!(open(link).options()["handicap"], "horse");
}

#[test]
fn a_record_tells_its_own_start() {
    let fen = "3k5/9/9/9/9/9/9/9/R8/4K4 b - - 7 31";
    assert_eq!(open(format!("{fen}\n")).position(), fen);
    let options = json!({ "game": "xiangqi", "handicap": "chariot", "position": fen });
    let mut game = Game::open(PLAYOK.as_bytes(), options).unwrap();
    game.rewind(0);
    assert_eq!(game.position(), START);
    let two_horses = Game::new("xiangqi", json!({ "handicap": "two-horses" })).unwrap();
    for format in ["pgn", "fen"] {
        assert_eq!(open(two_horses.to_record(format).unwrap()).position(), two_horses.position());
    }
    assert!(game_at(fen, "d9d8").to_record("pgn").unwrap().contains("31... D9-D8"));
}

#[test]
fn a_game_that_plays_on_after_a_third_repetition_opens_whole() {
    let cycle = "h0g2 h9g7 g2h0 g7h9 ";
    let ruled = open(cycle.repeat(2));
    assert!(ruled.is_over() && ruled.options().is_empty());
    let played_on = open(cycle.repeat(3) + "h2e2");
    assert_eq!((played_on.ply(), &played_on.options()["repetitions"]), (13, &json!(5)));
    assert!(!played_on.is_over() && open(cycle.repeat(3)).is_over());
    assert_eq!(open(cycle.repeat(30)).ply(), 120);
}

#[test]
fn several_games_are_counted() {
    for text in [PGN.repeat(2), PLAYOK.repeat(2), UBB.repeat(2), format!("{START}\n{START}\n")] {
        assert_eq!(read(&text).count, 2, "{text}");
    }
    let untold = "[Red \"a\"]\n1. C2=5 H8+7\n\n[Red \"b\"]\n1. P7+1";
    assert_eq!(Game::open(untold.as_bytes(), json!({ "number": 2 })).unwrap().history(), ["c3c4"]);
}

#[test]
fn a_fault_is_named_and_the_game_up_to_it_is_kept() {
    let cut = xqf()[..0x41C].to_vec();
    for (record, plies, said) in [
        ("1. 炮二平五 马８进７ 2. 马二进四".into(), 2, "马二进四"),
        ("1. 炮二平五 马８进７ 2. 炮８平５ 3. 马二进三 车９平８".into(), 2, "out of turn"),
        ("1. C2=5 H8+7 2. C5+4 H7+5 3. R1+1 P7+1 4. R1=4 P3+1 5. R9+2 P1+1 6. C8+1 P9+1 7. R9=4 A6+5 8. R4=6".into(), 14, "could be"),
        ("1. C2=5 H8+7 2. H2+3x R9=8".into(), 3, "\"x\""),
        ("1. C2=5 {never closed H8+7".into(), 1, "bracket"),
        ("1. C2=5 (1. P7+1 H8+7".into(), 1, "bracket"),
        (UBB.replace("79678070", "796780").into_bytes(), 3, "\"80\""),
        (PLAYOK.replace("}END", "").into_bytes(), 4, "cut short"),
        (cut, 1, "cut short"),
    ] as [(Vec<u8>, _, _); _] {
        let Reading { game, fault, .. } = read(&record);
        let fault = fault.unwrap().to_string();
        assert!(fault.contains(said), "{fault}");
        assert_eq!(game.ply(), plies, "{fault}");
    }
    for (text, code) in [
        ("hello", "xiangqi-not-a-record"),
        ("", "xiangqi-not-a-record"),
        ("4k4/9/9/9/9/9/9/9/4K4 w", "xiangqi-fen-ranks"),
        ("[DhtmlXQ_binit]0919[/DhtmlXQ_binit]", "xiangqi-record-set-up"),
        ("XQ\x0A\0", "xiangqi-record-cut-short"),
    ] {
        let error = Reading::new(text.as_bytes(), json!({ "game": "xiangqi" })).unwrap_err();
        assert_eq!(error.code(), code, "{text}");
    }
}

#[test]
fn any_comment_or_name_survives_saving() {
    let text = "[Red \"A \\\"B\\\" \\\\\"]\n1. C2=5 ; a } b\n; (c)\nH8+7 {[%plylab eyJhIjoxfQ==]} {（1-0）; d}";
    let saved = open(text).to_record("pgn").unwrap();
    for part in
        ["\"A \\\"B\\\" \\\\\"", " ; a } b\n ; (c)\n", "{（1-0）; d} {[%plylab eyJhIjoxfQ==]}"]
    {
        assert!(saved.contains(part), "{part} in {saved}");
    }
    assert_eq!(open(&saved).to_record("pgn").unwrap(), saved);
}

/// Real files, which are not part of the project.
#[test]
fn public_records_give_their_lines_where_they_lie_beside_the_checkout() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/xiangqi/records");
    let Ok(expected) = fs::read_to_string(folder.join("expected.jsonl")) else {
        return eprintln!("skipped: there is no {}", folder.display());
    };
    for case in cases(&expected) {
        let file = case["file"].as_str().unwrap();
        let reading = Reading::new(&fs::read(folder.join(file)).unwrap(), json!({})).expect(file);
        let Reading { mut game, fault, omitted, count: 1, .. } = reading else { panic!("{file}") };
        assert_eq!(fault, None, "{file}");
        assert_eq!(game.history().join(" "), case["moves"], "{file}");
        // One variation of one file moves from an empty point.
        let faulty = omitted.iter().filter(|each| each.kind == "faulty-variation").count();
        assert_eq!(faulty, usize::from(file == "v18-variations.xqf"), "{file}: {omitted:?}");
        let saved = game.to_record("pgn").unwrap();
        assert_eq!(saved.matches("\n(").count(), case["variations"], "{file}");
        assert_eq!(open(&saved).to_record("pgn").unwrap(), saved, "{file}");
        game.rewind(0);
        assert_eq!(game.position(), case["fen"], "{file}");
    }
}

fn damaged_record() -> impl Strategy<Value = Vec<u8>> {
    let pieces =
        ["(", ")", "{", "}", ";", "[", "\"]", "\n", "9", "前", "_", "/", "1-0", "[DhtmlXQ_"];
    let pieces: Vec<_> = pieces.iter().map(|piece| piece.as_bytes().to_vec()).collect();
    let piece = prop_oneof![prop::sample::select(pieces), prop::collection::vec(any::<u8>(), 0..3)];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, piece), 1..5);
    let mut disguised = xqf();
    disguised[2] = 18;
    let texts = [PGN, PLAYOK, UBB, SAVED, START].map(Vec::from);
    let clean: Vec<_> = texts.into_iter().chain([xqf(), disguised]).collect();
    (prop::sample::select(clean), edits).prop_map(|(mut bytes, edits)| {
        for (place, length, piece) in edits {
            // Most of XQF's header is padding, and its length must hold.
            let (start, length) = match (place.index(bytes.len() + 1), bytes.len() > 0x400) {
                (at, true) if at < 0x300 => (at % 0x40, piece.len()),
                (at, true) => (0x400 + at % (bytes.len() - 0x400), length),
                (at, false) => (at, length),
            };
            bytes.splice(start..bytes.len().min(start + length), piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(fixed_cases(60))]

    #[test]
    fn any_game_survives_saving(seed: u32, moves in 0..120_usize) {
        let (mut game, mut random) = (game_at(START, ""), Random::new(seed));
        while game.ply() < moves && !game.is_over() {
            play_random_move(&mut game, &mut random);
        }
        prop_assert_eq!(open(game.to_record("pgn").unwrap()).history(), game.history());
        prop_assert_eq!(open(game.to_record("fen").unwrap()).position(), game.position());
    }

    #[test]
    fn no_bytes_panic_a_reader_and_what_is_accepted_reopens(records in prop::collection::vec(damaged_record(), 100)) {
        let options = json!({ "game": "xiangqi" });
        for Reading { game, .. } in records.iter().flat_map(|record| Reading::new(record, options.clone())) {
            let reopened = open(game.to_record("pgn").unwrap());
            prop_assert_eq!((reopened.history(), reopened.position()), (game.history(), game.position()));
        }
    }
}
