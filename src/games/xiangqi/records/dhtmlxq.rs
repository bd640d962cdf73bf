//! DhtmlXQ, the `[DhtmlXQ_movelist]7747…[/DhtmlXQ_movelist]` of forums and web pages.

use super::parsed::{ParsedGame, RESULTS, cut_short, result_named};
use crate::game::{Error, Result};
use crate::games::record::{Format, Likelihood, Record, RecordFile};
use crate::games::xiangqi::Xiangqi;
use crate::games::xiangqi::square::{Move, Square};
use std::collections::BTreeMap;
use std::ops::Range;

pub const FORMAT: Format<Xiangqi> = Format {
    name: "dhtmlxq",
    extension: "ubb",
    has_variations: true,
    detect: |file| Likelihood::certain_if(holds_a_game(file.text())),
    read,
    write: None,
};

const OPENING: &str = "[DhtmlXQ_";
const TAGS: [(&str, &str); 12] = [
    ("title", "name"),
    ("event", "event"),
    ("round", "round"),
    ("date", "date"),
    ("place", "place"),
    ("red", "first"),
    ("redteam", "first-team"),
    ("black", "second"),
    ("blackteam", "second-team"),
    ("open", "opening"),
    ("remark", "annotator"),
    ("author", "source"),
];

type Fields<'a> = BTreeMap<&'a str, &'a str>;

/// The main line, or a variation.
struct Branch {
    /// The number of the move that it follows, and that move's place in the record.
    after_ply: usize,
    after: usize,
    /// The places of its own moves.
    places: Range<usize>,
}

impl Branch {
    fn place(&self, ply: usize) -> Option<usize> {
        match ply.checked_sub(self.after_ply)? {
            0 => Some(self.after),
            own => self.places.clone().nth(own - 1),
        }
    }
}

fn holds_a_game(text: &str) -> bool {
    ["[DhtmlXQ_movelist]", "[DhtmlXQ_binit]"].iter().any(|tag| text.contains(tag))
}

fn read(file: &RecordFile, _: &Xiangqi) -> Result<Vec<Result<Record>>> {
    // Split at the end, since a page may hold a game's moves in a script above its other tags.
    let games = file.text().split_inclusive("[/DhtmlXQ]").filter(|game| holds_a_game(game));
    Ok(games.map(parse_game).collect())
}

fn parse_game(text: &str) -> Result<Record> {
    let (mut game, mut fields) = (ParsedGame::default(), Fields::new());
    let mut is_cut_short = false;
    for (name, rest) in text.split(OPENING).skip(1).filter_map(|field| field.split_once(']')) {
        // Some programs close a tag under another's name.
        let value = rest.split_once("[/DhtmlXQ").map(|(value, _)| value);
        is_cut_short |= value.is_none();
        let value = value.unwrap_or(rest).trim();
        if !value.is_empty() {
            fields.insert(name, value);
        }
    }
    let field = |name: &str| fields.get(name).copied().unwrap_or_default();
    for (name, tag) in TAGS {
        game.tag(tag, field(name));
    }
    let lettered = ["W", "L", "D"].iter().position(|&letter| letter == field("result"));
    game.tag(
        "result",
        lettered.map(|at| RESULTS[at]).or(result_named(field("result"))).unwrap_or(""),
    );

    let moves = digits(field("movelist"));
    if let Some(points) = fields.get("binit") {
        game.set_up(set_up(points)?, moves.get(..4).and_then(choice))?;
    }
    let branches = read_branches(&mut game, &fields, &moves);
    for (name, text) in &fields {
        let Some(numbers) = name.strip_prefix("comment").and_then(numbers) else { continue };
        let place = match numbers[..] {
            [ply] => branches[&0].place(ply),
            [branch, ply] => branches.get(&branch).and_then(|branch| branch.place(ply)),
            _ => None,
        };
        match place {
            Some(place) => {
                game.tip = place;
                game.comment(&text.replace("||", "\n"));
            }
            None => game.omit("text", text),
        }
    }
    if is_cut_short {
        game.stop(cut_short);
    }
    game.into_record()
}

/// `move_P_N_B` is branch B, whose first move takes the place of move N in branch P.
fn read_branches(game: &mut ParsedGame, fields: &Fields, main: &[u8]) -> BTreeMap<usize, Branch> {
    let mut branches = BTreeMap::from([(0, push_branch(game, 0, 0, main))]);
    let mut variations = BTreeMap::new();
    for (name, moves) in fields {
        if let Some(&[parent, ply, number]) =
            name.strip_prefix("move_").and_then(numbers).as_deref()
        {
            variations.insert((number, parent, ply.saturating_sub(1)), *moves);
        }
    }
    game.is_in_variation = true;
    for ((number, parent, after_ply), moves) in variations {
        match branches.get(&parent).and_then(|parent| parent.place(after_ply)) {
            Some(after) => {
                branches.insert(number, push_branch(game, after_ply, after, &digits(moves)));
            }
            None => game.omit("faulty-variation", moves),
        }
    }
    branches
}

fn push_branch(game: &mut ParsedGame, after_ply: usize, after: usize, moves: &[u8]) -> Branch {
    let first = game.moves.len() + 1;
    game.tip = after;
    for written in moves.chunks(4) {
        game.push_points(&String::from_utf8_lossy(written), choice(written));
    }
    Branch { after_ply, after, places: first..game.moves.len() + 1 }
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split('_').map(|number| number.parse().ok()).collect()
}

/// A forum may break a long line.
fn digits(text: &str) -> Vec<u8> {
    text.split_whitespace().flat_map(str::bytes).collect()
}

/// A file and then a row, from 0 at the top left.
fn square(digits: [u8; 2]) -> Option<Square> {
    Square::at(digits.map(|digit| i32::from(digit) - i32::from(b'0')))
}

fn choice(digits: &[u8]) -> Option<Move> {
    let (&[from, to], []) = digits.as_chunks() else { return None };
    Some(Move { from: square(from)?, to: square(to)? })
}

/// A piece that is absent stands at 99.
fn set_up(text: &str) -> Result<[Option<Square>; 32]> {
    let digits = digits(text);
    match (<[[u8; 2]; 32]>::try_from(digits.as_chunks().0), digits.len()) {
        (Ok(points), 64) if digits.iter().all(u8::is_ascii_digit) => Ok(points.map(square)),
        _ => Err(Error::new(
            "xiangqi-record-set-up",
            "The start of this record, \"{text}\", is not 64 digits.",
        )
        .with("text", text)),
    }
}
