//! PGN, and what people write that is less than PGN: a list of moves, a FEN, or a FEN and moves.

mod movetext;
mod tokens;
mod write;

pub use movetext::read_moves;

use super::parsed::{ParsedGame, result_named};
use crate::game::{Error, Result};
use crate::games::record::{Format, Likelihood, Record, RecordFile};
use crate::games::xiangqi::notation::Spelling;
use crate::games::xiangqi::{Xiangqi, fen};
use crate::games::{Definition, narrowed};
use tokens::{Token, Tokens};

pub const FORMAT: Format<Xiangqi> = Format {
    name: "pgn",
    extension: "pgn",
    has_variations: true,
    detect,
    read,
    write: Some(write::write),
};

/// Each tag as PGN names it, and as Plylab does. Any other keeps its name.
const TAGS: [(&str, &str); 14] = [
    ("Title", "name"),
    ("Event", "event"),
    ("Site", "place"),
    ("Date", "date"),
    ("Round", "round"),
    ("Red", "first"),
    ("RedTeam", "first-team"),
    ("Black", "second"),
    ("BlackTeam", "second-team"),
    ("Result", "result"),
    ("Opening", "opening"),
    ("TimeControl", "time"),
    ("Annotator", "annotator"),
    ("Source", "source"),
];
/// Leads a comment that is Plylab's own.
const PRIVATE: &str = "[%plylab ";
/// A FEN has nine, and one that has lost a few is still worth naming as a faulty FEN.
const FEWEST_SLASHES: usize = 7;

/// What a line is, outside the moves of a game.
enum Line {
    Tags,
    /// A FEN, or none for the usual start, and then the length of what precedes any moves.
    Position(Option<String>, usize),
    Moves,
    Text,
}

fn detect(file: &RecordFile) -> Likelihood {
    let text = file.text();
    let is_mark = |line: &str| match Line::of(line) {
        Line::Tags => line.contains("[Red ") || line.contains("Chinese Chess") || has_ranks(line),
        Line::Position(..) => true,
        Line::Moves | Line::Text => false,
    };
    let moves = text.lines().filter(|line| matches!(Line::of(line), Line::Moves));
    // Moves after a word could be a link's.
    let tokens = moves.flat_map(|line| Tokens(line).take_while(|it| !matches!(it, Token::Word(_))));
    let moves: Vec<_> = tokens.filter_map(Token::into_move).collect();
    // `h2e2 h9g7` is four moves of gomoku too, which has no rank 0.
    let is_distinct = |(text, spelling): &(&str, Spelling)| {
        matches!(spelling, Spelling::Described(_)) || text.contains('0')
    };
    let opens = |text| fen::read(fen::START).and_then(|start| start.parse_move(text)).is_ok();
    let is_game =
        moves.first().is_some_and(|first| opens(first.0)) && moves.iter().any(is_distinct);
    if is_game || text.lines().any(is_mark) { Likelihood::Certain } else { Likelihood::Possible }
}

fn read(file: &RecordFile, _: &Xiangqi) -> Result<Vec<Result<Record>>> {
    let (mut rest, mut games) = (file.text().trim_start(), Vec::<ParsedGame>::new());
    let first_line = rest.lines().next().unwrap_or_default();
    // Once a game has its moves, whatever else belongs to a game starts the next.
    let (mut has_moves, mut has_position, mut titles) = (false, false, Vec::new());
    while let Some(text) = rest.lines().next() {
        let line = Line::of(text);
        let is_position = matches!(line, Line::Position(..));
        let is_next = games.is_empty() || has_moves || (has_position && is_position);
        if is_next && !matches!(line, Line::Text) {
            games.push(ParsedGame::default());
            (has_moves, has_position) = (false, false);
        }
        let Some(game) = games.last_mut() else {
            titles.push(text);
            rest = rest[text.len()..].trim_start();
            continue;
        };
        titles.drain(..).for_each(|title| game.omit("text", title));
        rest = match line {
            Line::Tags => read_tags(game, rest),
            Line::Position(fen, length) => {
                (game.start, has_position) = (fen, true);
                &rest[length..]
            }
            Line::Moves => {
                has_moves = true;
                read_moves(game, rest)
            }
            Line::Text => {
                game.omit("text", text);
                &rest[text.len()..]
            }
        }
        .trim_start();
    }
    if games.is_empty() {
        return Err(Error::new(
            "xiangqi-not-a-record",
            "\"{text}\" is not a Plylab link or a xiangqi record: moves, FEN, PGN, PlayOK text, DhtmlXQ or XQF.",
        )
        .with("text", first_line.chars().filter(|letter| !letter.is_control()).take(60).collect::<String>()));
    }
    Ok(games.into_iter().map(ParsedGame::into_record).collect())
}

impl Line {
    fn of(line: &str) -> Self {
        if tokens::tag(line.trim_start()).is_some() {
            return Self::Tags;
        }
        let mut tokens = Tokens(line);
        match (tokens.next(), tokens.next()) {
            (Some(Token::Move(..) | Token::Comment(_) | Token::Unclosed), _)
            | (Some(Token::Number), Some(Token::Move(..))) => return Self::Moves,
            (Some(Token::Number), _) if line.trim_start().starts_with("1.") => return Self::Moves,
            (Some(Token::Result(_)), None) => return Self::Moves,
            _ => {}
        }
        // As engines take it: `position fen … moves …`.
        let (before, length) = match line.find("moves") {
            Some(at) => (&line[..at], at + "moves".len()),
            None => (line, line.len()),
        };
        let before = narrowed(before).replace([':', '"'], " ");
        let mut words = before.split_whitespace().skip_while(|word| !has_ranks(word)).peekable();
        if words.peek().is_some() {
            Self::Position(Some(words.collect::<Vec<_>>().join(" ")), length)
        } else if before.contains("startpos") {
            Self::Position(None, length)
        } else if Tokens(line).filter_map(Token::into_move).count() > 1 {
            // Text before moves may be a mistyped move, so it is named as a fault.
            Self::Moves
        } else {
            Self::Text
        }
    }
}

fn has_ranks(text: &str) -> bool {
    let has_generals = text.contains('k') || text.contains('K');
    has_generals && text.matches('/').count() >= FEWEST_SLASHES && !text.contains(['.', '=', '%'])
}

/// Gives what follows the tags.
fn read_tags<'a>(game: &mut ParsedGame, mut text: &'a str) -> &'a str {
    while let Some((name, value, rest)) = tokens::tag(text.trim_start()) {
        let known = TAGS.iter().find(|(written, _)| written.eq_ignore_ascii_case(name));
        match (name.to_ascii_lowercase().as_str(), known) {
            ("fen", _) => game.start = Some(value).filter(|fen| !fen.trim().is_empty()),
            ("result", _) => game.tag("result", result_named(&value).unwrap_or(&value)),
            ("game" | "format" | "setup" | "variant", _) => {}
            (_, Some((_, tag))) => game.tag(tag, &value),
            _ => game.tag(name, &value),
        }
        text = rest;
    }
    text
}
