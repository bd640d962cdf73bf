use crate::support::game_after;
use plylab::lab::Game;
use serde_json::json;

const SIZE: i32 = 15;

fn name(x: i32, y: i32) -> String {
    format!("{}{}", char::from(b'a' + x as u8), SIZE - y)
}

fn after(moves: &str) -> Game {
    game_after("gomoku", json!({}), moves)
}

#[test]
fn every_line_of_five_wins_for_either_side_and_four_does_not() {
    let mut lines = 0;
    for (point, (dx, dy)) in (0..SIZE * SIZE)
        .flat_map(|point| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| (point, step)))
    {
        let cells: Vec<_> =
            (0..5).map(|step| (point % SIZE + step * dx, point / SIZE + step * dy)).collect();
        if !cells.iter().all(|(x, y)| (0..SIZE).contains(x) && (0..SIZE).contains(y)) {
            continue;
        }
        lines += 1;
        let line: Vec<_> = cells.iter().map(|&(x, y)| name(x, y)).collect();
        let mut elsewhere =
            (0..SIZE).map(|x| name(x * 2 % SIZE, x * 7 % SIZE)).filter(|each| !line.contains(each));
        let side = lines % 2;
        let mut game = after("");
        // Each line is completed at another of its points.
        for step in 0..5 {
            if game.turn() != side {
                game.play(&elsewhere.next().unwrap()).unwrap();
            }
            assert!(!game.is_over());
            game.play(&line[(lines + step) % 5]).unwrap();
        }
        assert_eq!((game.winner(), &game.state()["winningLine"]), (Some(side), &json!(line)));
    }
    assert_eq!(lines, 572);
}

#[test]
fn six_in_a_row_wins_and_a_row_does_not_wrap_round_the_edge() {
    assert_eq!(after("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1").winner(), Some(0));
    assert!(!after("m8 a1 n8 c1 o8 e1 a7 g1 b7").is_over());
}

#[test]
fn a_full_board_is_a_draw() {
    let game = game_after("gomoku", json!({ "position": "xxoox/ooxxo/xxoox/ooxxo/xxoo." }), "e1");
    assert_eq!((game.is_over(), game.winner()), (true, None));
}

#[test]
fn a_point_is_named_or_given_as_row_and_column() {
    let mut game = after("");
    for text in [" H8 ", "0 0", "14, 8", "0 14"] {
        game.play(text).unwrap();
    }
    assert_eq!(game.history(), ["h8", "a15", "i1", "o15"]);
    assert_eq!(after("h8i9j10").history(), ["h8", "i9", "j10"]);
}

#[test]
fn a_bad_entry_is_refused_by_its_cause_and_the_turn_stays() {
    let mut game = after("h8");
    for (code, entries) in [
        ("occupied", &["h8", "7 7"][..]),
        ("off-board", &["p1", "a16", "a0", "15 0", "0 -1", "h2147483647"]),
        ("unreadable-point", &["", "h", "8", "hello", "1 2 3", "h-1", "é8"]),
    ] {
        for entry in entries {
            assert_eq!(game.play(entry).unwrap_err().code(), code, "{entry}");
        }
    }
    assert_eq!((game.turn(), game.ply()), (1, 1));
}

#[test]
fn the_size_has_limits_and_must_match_the_position() {
    let open = |options| Game::new("gomoku", options);
    assert_eq!(open(json!({ "size": 22 })).unwrap().legal_moves().len(), 484);
    assert_eq!(
        open(json!({ "size": 23 })).unwrap_err().to_string(),
        "size must be a whole number from 5 to 22, not 23."
    );
    assert_eq!(
        open(json!({ "size": 6, "position": "5/5/2x2/5/5" })).unwrap_err().code(),
        "position-conflict"
    );
}
