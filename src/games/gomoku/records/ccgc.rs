//! The notation of China's computer games championship:
//! `{[C5][black][white][result][date and place][event];B(H,8);W(I,9)}`.

use super::moves::result_named;
use super::parsed::{ParsedGame, Target};
use crate::game::{Error, Result};
use crate::games::gomoku::Gomoku;
use crate::games::narrowed;
use crate::games::record::{Format, Likelihood, Record, RecordFile};

pub const FORMAT: Format<Gomoku> = Format {
    name: "ccgc",
    extension: "txt",
    has_variations: false,
    detect: |file| Likelihood::certain_if(file.text().contains(OPENING)),
    read,
    write: None,
};

const OPENING: &str = "{[C5]";
const FIELDS: [&str; 5] = ["first", "second", "result", "date", "event"];

fn read(file: &RecordFile, default: &Gomoku) -> Result<Vec<Result<Record>>> {
    let text = narrowed(file.text());
    Ok(text.split(OPENING).skip(1).map(|game| parse_game(game).into_record(default)).collect())
}

fn parse_game(mut text: &str) -> ParsedGame<'_> {
    let mut game = ParsedGame::default();
    game.start.size = Some(["15"; 2]);
    let mut names = FIELDS.into_iter();
    while let Some((value, rest)) =
        text.trim_start().strip_prefix('[').and_then(|it| it.split_once(']'))
    {
        match names.next() {
            Some("result") => game.tag("result", result_named(value).unwrap_or(value)),
            Some(name) => game.tag(name, value),
            None => game.omit("text", value),
        }
        text = rest;
    }
    let moves = text.split_once('}').map_or(text, |(moves, _)| moves);
    for written in moves.split(';').map(str::trim).filter(|written| !written.is_empty()) {
        match side_and_point(written) {
            Some((side, point)) => game.push_move(&point, Some(side), Target::Named),
            None => {
                let cause =
                    Error::new("record-ccgc-move", "\"{move}\" is not a move such as B(H,8).");
                game.push_move(written, None, Target::Unreadable(cause));
            }
        }
    }
    game
}

/// A `MARK[1]` may follow the move, to rate it.
fn side_and_point(written: &str) -> Option<(usize, String)> {
    let (colour, rest) = written.split_once('(')?;
    let (point, after) = rest.split_once(')')?;
    let side = ["B", "W"].iter().position(|each| each.eq_ignore_ascii_case(colour.trim()))?;
    let is_whole = after.is_empty() || after.trim_start().starts_with("MARK");
    is_whole.then(|| (side, point.replace([',', ' '], "")))
}
