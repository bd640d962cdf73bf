//! PlayOK's text, which is the WXF's own: a fact on each line, then moves from `START{` to `}END`.

use super::parsed::{ParsedGame, cut_short, result_named};
use super::pgn::read_moves;
use crate::game::Result;
use crate::games::record::{Format, Likelihood, Record, RecordFile};
use crate::games::xiangqi::Xiangqi;

pub const FORMAT: Format<Xiangqi> = Format {
    name: "playok",
    extension: "txt",
    has_variations: false,
    detect: |file| {
        Likelihood::certain_if(file.text().lines().any(|line| line.trim_start().starts_with(START)))
    },
    read,
    write: None,
};

const START: &str = "START{";
const END: &str = "}END";
const TAGS: [(&str, &str); 5] = [
    ("RED", "first"),
    ("BLACK", "second"),
    ("DATE", "date"),
    ("EVENT", "event"),
    ("SITE", "place"),
];

fn read(file: &RecordFile, _: &Xiangqi) -> Result<Vec<Result<Record>>> {
    let games = file.text().split_inclusive(END).filter_map(|game| game.split_once(START));
    Ok(games.map(|(facts, moves)| parse_game(facts, moves)).collect())
}

fn parse_game(facts: &str, moves: &str) -> Result<Record> {
    let mut game = ParsedGame::default();
    for (name, values) in
        facts.lines().filter_map(|line| line.trim().split_once(char::is_whitespace))
    {
        let value = values.split(';').next().unwrap_or_default().trim();
        match (name, TAGS.iter().find(|(written, _)| *written == name)) {
            (_, Some((_, tag))) => game.tag(tag, value),
            ("RESULT", _) => game.tag("result", result_named(value).unwrap_or_default()),
            ("FEN", _) => game.start = Some(value.into()),
            ("FORMAT", _) => {}
            _ => game.omit("text", &format!("{name} {values}")),
        }
    }
    let rest = read_moves(&mut game, moves.strip_suffix(END).unwrap_or(moves));
    game.omit("text", rest);
    if !moves.ends_with(END) {
        game.stop(cut_short);
    }
    game.into_record()
}
