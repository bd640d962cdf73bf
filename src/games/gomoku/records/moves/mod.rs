//! Move strings: `h8i9j10`, or the same as people type it, such as `1. H8, I9 2. J10`.

mod movetext;

use super::parsed::{ParsedGame, RESULTS};
use crate::game::{Error, Result};
use crate::games::gomoku::Gomoku;
use crate::games::narrowed;
use crate::games::point::split_points;
use crate::games::record::{Format, Likelihood, Record, RecordFile, RecordTree};
use movetext::split_colour;

pub const FORMAT: Format<Gomoku> = Format {
    name: "moves",
    extension: "txt",
    has_variations: false,
    detect: |_| Likelihood::Possible,
    read,
    write: Some(write),
};

/// What may stand between moves, besides white space.
const PUNCTUATION: &str = ",;.:()[]{}|/\"'`*!?->–—→…、。“”‘’";
/// What may follow the last move: the words for each of [`RESULTS`], and those that name no winner.
const RESULT_WORDS: [&[&str]; 4] = [
    &["1-0", "1:0", "黑胜", "黑勝", "先手胜"],
    &["0-1", "0:1", "白胜", "白勝", "后手胜"],
    &["1/2-1/2", "½-½", "0.5-0.5", "和棋", "平局"],
    &["resign", "resigns", "*"],
];
/// The tags above a game, as PGN writes them.
const TAGS: [(&str, &str); 6] = [
    ("Black", "first"),
    ("White", "second"),
    ("Event", "event"),
    ("Round", "round"),
    ("Date", "date"),
    ("Site", "place"),
];
/// Each game in a list takes them all.
const MOST_TITLES: usize = 32;
/// A line with fewer moves may be one row of a score sheet.
const FEWEST_MOVES_OF_A_LISTED_GAME: usize = 3;
/// Fewer bytes of letters than this may be a mistyped move rather than a word.
const SHORTEST_WORD: usize = 3;

fn read(file: &RecordFile, default: &Gomoku) -> Result<Vec<Result<Record>>> {
    let text = narrowed(file.text());
    let mut lines = super::lines(&text);
    let first_line = *lines.first().ok_or(Error::new("record-empty", "This record is empty."))?;
    if text.contains(|letter: char| letter.is_control() && !letter.is_whitespace()) {
        return Err(Error::new(
            "record-not-text",
            "This file is not text. Plylab opens move strings, .psq and SGF.",
        ));
    }
    let mut titles: Vec<&str> = lines.iter().copied().take_while(|line| is_title(line)).collect();
    let lines = &mut lines[titles.len()..];
    if lines.iter().all(|line| points(line).next().is_none()) {
        return Err(Error::new(
            "not-a-record",
            "\"{text}\" is not a Plylab link or a gomoku record: a move string such as h8i9, .psq or SGF.",
        )
        .with("text", first_line));
    }
    let label;
    (label, lines[0]) = split_label(lines[0]);
    titles.push(label);
    titles.truncate(MOST_TITLES);
    let lines_per_game = if lists_games(lines) { 1 } else { lines.len() };
    Ok(lines
        .chunks(lines_per_game)
        .map(|lines| parse_game(&titles, lines).into_record(default))
        .collect())
}

fn write(start: &Gomoku, moves: &[usize], _: &RecordTree) -> Result<String> {
    super::expect_empty_board(start)?;
    Ok(moves.iter().map(|&point| start.grid.name(point)).collect())
}

fn parse_game<'a>(titles: &[&'a str], lines: &[&str]) -> ParsedGame<'a> {
    let mut game = ParsedGame::default();
    for title in titles {
        match tag_in(title) {
            // PlayOK's number for gomoku, and the board's size.
            Some(("GameType", kind)) => {
                game.start.size = kind
                    .strip_prefix("61,")
                    .and_then(|it| it.split(',').next())
                    .map(|size| [size; 2]);
            }
            Some(("Result", result)) => {
                game.tag("result", result_named(result).unwrap_or_default())
            }
            Some((name, value)) => {
                let known = TAGS.iter().find(|(written, _)| written.eq_ignore_ascii_case(name));
                known.into_iter().for_each(|(_, tag)| game.tag(tag, value));
            }
            None => game.omit("text", title),
        }
    }
    if lines.len() > 1 && could_be_a_game(lines[0]) && starts_with_a_point(lines[1]) {
        game.omit("joined", lines[1]);
    }
    let mut text = String::new();
    for line in lines {
        let (moves, remark) = line.split_once("//").unwrap_or((line, ""));
        game.omit("text", remark);
        text.extend(["\n", moves.trim_end()]);
    }
    let (moves, last) = text.rsplit_once(char::is_whitespace).unwrap_or(("", &text));
    let result = result_named(last.trim_matches(['(', ')', '.']));
    game.tag("result", result.unwrap_or_default());
    movetext::read(&mut game, if result.is_some() { moves } else { &text });
    game
}

/// A result as its tag. It is empty for one that does not name the winner.
pub fn result_named(text: &str) -> Option<&'static str> {
    let is_named = |words: &&[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    RESULT_WORDS.iter().position(is_named).map(|index| *RESULTS.get(index).unwrap_or(&""))
}

/// The name and value of a line such as `[Black "Lee"]`.
fn tag_in(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    name.chars().all(char::is_alphabetic).then_some((name, value))
}

fn points(line: &str) -> impl Iterator<Item = &str> {
    words(line)
        .map(|word| split_colour(word).1)
        .filter(|word| is_points(word))
        .flat_map(split_points)
}

fn starts_with_a_point(line: &str) -> bool {
    words(line).next().is_some_and(is_points)
}

/// Whether a line has enough moves, and no number that says where they belong.
fn could_be_a_game(line: &str) -> bool {
    points(line).count() >= FEWEST_MOVES_OF_A_LISTED_GAME && starts_with_a_point(line)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| letter.is_whitespace() || PUNCTUATION.contains(letter))
        .filter(|word| !word.is_empty())
}

/// Whether a word starts as a point does, with a letter and a digit.
fn is_points(word: &str) -> bool {
    matches!(word.as_bytes(), [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic())
}

/// Whether a line above the moves is about the game. Any doubt makes it moves, whose faults show.
fn is_title(line: &str) -> bool {
    let (label, rest) = split_label(line);
    let points = points(rest).count();
    let is_prose = |word: &&str| {
        let letters = word.chars().filter(|letter| !letter.is_ascii() || letter.is_alphabetic());
        !is_points(split_colour(word).1)
            && letters.map(char::len_utf8).sum::<usize>() >= SHORTEST_WORD
    };
    let prose = words(rest).filter(is_prose).count();
    // A date, a rule of dashes or a label alone cannot be one mistyped move either.
    let is_no_move = points == 0 && (!label.is_empty() || line.len() > "h10.".len());
    line.starts_with('#')
        || tag_in(line).is_some()
        || is_no_move
        || prose > points + usize::from(starts_with_a_point(line))
}

/// Splits `Moves: h8 i9` at its colon. The label is empty if there is none.
fn split_label(line: &str) -> (&str, &str) {
    let is_label =
        |label: &str| label.contains(char::is_alphabetic) && !words(label).any(is_points);
    line.split_once(':').filter(|(label, _)| is_label(label)).unwrap_or(("", line))
}

/// Whether each line is a game of its own: two of them start on one point, as no one game's can.
fn lists_games(lines: &[&str]) -> bool {
    let mut openers = std::collections::BTreeSet::new();
    for line in lines {
        let mut points = points(line);
        openers.extend(points.next().map(str::to_ascii_lowercase));
        if 1 + points.count() < FEWEST_MOVES_OF_A_LISTED_GAME {
            return false;
        }
    }
    openers.len() < lines.len()
}
