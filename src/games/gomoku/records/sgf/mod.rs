//! SGF, such as `(;FF[4]GM[4]SZ[15];B[hh];W[ig])`: a column, then a row, with `aa` at the top left.

mod tokens;
mod write;

use super::parsed::{Cell, ParsedGame, Rectangle, Target};
use crate::game::{Error, Result, Side};
use crate::games::gomoku::Gomoku;
use crate::games::record::{Format, Likelihood, Notes, Record, RecordFile};
use tokens::{Token, Tokens, find_game, unescaped};

pub const FORMAT: Format<Gomoku> = Format {
    name: "sgf",
    extension: "sgf",
    has_variations: true,
    detect,
    read,
    write: Some(write::write),
};

const COLOURS: [&str; 2] = ["B", "W"];
/// Gomoku is 4, but its programs also write 1, which is Go, and 5.
const GAME_NUMBERS: [&str; 4] = ["", "1", "4", "5"];
/// Each rule with the words that name it, and its number in the Gomocup protocol. Renju comes first,
/// since "free renju" is renju.
const RULES: [(&str, &[&str]); 3] = [
    ("renju", &["renju", "rif", "yamaguchi", "soosyrv", "taraguchi", "4"]),
    ("standard", &["standard", "exact", "1"]),
    ("freestyle", &["freestyle", "free", "0"]),
];
/// On boards up to this size, `tt` is a pass.
const LARGEST_WITH_TT_PASS: u32 = 19;
/// Each property of the game as a whole, and its tag.
const TAGS: [(&str, &str); 16] = [
    ("GN", "name"),
    ("EV", "event"),
    ("RO", "round"),
    ("DT", "date"),
    ("PC", "place"),
    ("PB", "first"),
    ("BR", "first-rank"),
    ("PW", "second"),
    ("WR", "second-rank"),
    ("RE", "result"),
    ("ON", "opening"),
    ("TM", "time"),
    ("GC", "about"),
    ("SO", "source"),
    ("AN", "annotator"),
    ("CP", "copyright"),
];
/// Plylab's own property, which other programs pass over.
const PRIVATE: &str = "XPL";

fn detect(file: &RecordFile) -> Likelihood {
    Likelihood::certain_if(find_game(file.syntax()).is_some())
}

fn read(file: &RecordFile, default: &Gomoku) -> Result<Vec<Result<Record>>> {
    let text = file.syntax();
    let mut tokens = Tokens::new(text, !file.is_unicode());
    let mut games: Vec<ParsedGame> = Vec::new();
    while let Some(start) = find_game(tokens.rest) {
        let mut game = ParsedGame::default();
        let between = &tokens.rest[..start];
        // Moves between two games fell out of the first.
        let owner = games.last_mut().filter(|_| holds_moves(between)).unwrap_or(&mut game);
        outside(owner, file, tokens.rest, start);
        tokens.rest = &tokens.rest[start..];
        let is_whole = game_tree(&mut game, &mut tokens, file);
        if !is_whole {
            game.stop(|| broken(file, tokens.rest));
            // Where this game ends is unknown, so its variations could pass for further games.
            tokens.rest = "";
        }
        games.push(game);
    }
    if let Some(last) = games.last_mut() {
        outside(last, file, tokens.rest, tokens.rest.len());
    }
    Ok(games.into_iter().map(|game| game.into_record(default)).collect())
}

/// Reads one game tree, and says whether it ends as it should. The main line takes the first branch
/// at every fork, so it is all that comes before the first `)`.
fn game_tree<'a>(game: &mut ParsedGame<'a>, tokens: &mut Tokens<'a>, file: &RecordFile) -> bool {
    // The move from which each open branch starts.
    let mut forks = Vec::new();
    // A node's notes may come before its move.
    let (mut notes, mut has_closed) = (Notes::default(), false);
    loop {
        let before = tokens.rest;
        let token = tokens.next();
        if !matches!(token, Some(Token::Value(..))) {
            game.annotate(std::mem::take(&mut notes));
        }
        match token {
            Some(Token::Open) => {
                forks.push(game.tip);
                has_closed = false;
            }
            Some(Token::Close) if forks.len() == 1 => return true,
            Some(Token::Close) => {
                game.tip = forks.pop().unwrap_or_default();
                (game.is_in_variation, has_closed) = (true, true);
            }
            // Only another branch may follow a branch.
            Some(_) if has_closed => {
                tokens.rest = before;
                return false;
            }
            Some(Token::Value(written, value)) => {
                let (name, text) = (property_name(written), || unescaped(&file.decode(value)));
                match (name.as_str(), TAGS.iter().find(|(property, _)| *property == name)) {
                    ("C", _) => notes.append(Notes { comment: text(), ..Notes::default() }),
                    (PRIVATE, _) => notes.private = text(),
                    (_, Some((_, tag))) => game.tag(tag, &text()),
                    _ => property(game, &name, value.trim()),
                }
            }
            Some(Token::Node) => {}
            None => return false,
        }
    }
}

/// Early versions wrote "SiZe" for "SZ". A name with no capital at all has been lower-cased.
fn property_name(written: &str) -> String {
    let capitals: String = written.chars().filter(|letter| !letter.is_ascii_lowercase()).collect();
    if capitals.is_empty() { written.to_ascii_uppercase() } else { capitals }
}

fn property<'a>(game: &mut ParsedGame<'a>, name: &str, value: &'a str) {
    let side = |colour: &str| COLOURS.iter().position(|each| each.eq_ignore_ascii_case(colour));
    let resigns = value.eq_ignore_ascii_case("resign");
    match name {
        "B" | "W" if resigns && game.is_in_variation => {}
        "B" | "W" if resigns => game.tag("result", if name == "B" { "W+R" } else { "B+R" }),
        "B" | "W" => {
            let target = target(game, value);
            game.push_move(&format!("{name}[{value}]"), side(name), target);
        }
        "AB" | "AW" | "AE" if game.is_in_variation => {
            game.push_move(&format!("{name}[{value}]"), None, Target::Unreadable(no_point()));
        }
        _ if game.is_in_variation => {}
        "AB" | "AW" | "AE" => set_up(game, side(&name[1..]), value),
        "PL" if game.moves.is_empty() => game.start.turn = side(value),
        "SZ" if !value.is_empty() => {
            game.start.size = Some(value.split_once(':').map_or([value; 2], Into::into));
        }
        "RU" => match rules_named(value) {
            Some(rules) => game.start.rules = Some(rules),
            None => game.omit("rules", value),
        },
        "GM" if !GAME_NUMBERS.contains(&value) => {
            let fault =
                Error::new("record-other-game", "GM[{value}] says that this is not gomoku.");
            game.start.fault = Some(fault.with("value", value));
        }
        _ => {}
    }
}

fn target(game: &ParsedGame, value: &str) -> Target {
    let size = game.start.size.and_then(|[columns, _]| columns.parse::<u32>().ok());
    let has_tt_pass = size.is_some_and(|size| size <= LARGEST_WITH_TT_PASS);
    if value.is_empty() || (has_tt_pass && value.eq_ignore_ascii_case("tt")) {
        return Target::Pass;
    }
    cell(value).map_or_else(|| Target::Unreadable(no_point()), Target::Cell)
}

fn set_up<'a>(game: &mut ParsedGame<'a>, stone: Option<Side>, value: &'a str) {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    if value.is_empty() {
        return;
    }
    if !game.moves.is_empty() {
        let fault = Error::new(
            "record-late-set-up",
            "After move {number}, the record adds or removes a stone at \"{point}\" without a move.",
        );
        let number = game.moves.len();
        game.stop(|| fault.with("number", number).with("point", value));
    } else if let (Some(from), Some(to)) = (cell(from), cell(to)) {
        game.start.stones.push(Rectangle { written: value, corners: [from, to], stone });
    } else {
        game.start.fault = Some(no_point().with("move", value));
    }
}

/// Capitals would mean columns beyond the 26th, which no gomoku board has, so case is ignored.
fn cell(value: &str) -> Option<Cell> {
    let letters: [u8; 2] = value.as_bytes().try_into().ok()?;
    let index = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a');
    letters.iter().all(u8::is_ascii_alphabetic).then(|| letters.map(index))
}

fn no_point() -> Error {
    Error::new("record-sgf-point", "\"{move}\" is not an SGF point, which is two letters, as hh.")
}

fn rules_named(value: &str) -> Option<&'static str> {
    let value = value.to_ascii_lowercase();
    let has =
        |word: &str| value.split(|each: char| !each.is_ascii_alphabetic()).any(|each| each == word);
    let names = |word: &&str| value == *word || has(word);
    let named = RULES.iter().find(|(_, words)| words.iter().any(names));
    named.filter(|_| !["non", "not", "no"].into_iter().any(has)).map(|(rules, _)| *rules)
}

/// Takes the first `length` bytes of `rest`, which are in no game. Moves there are a fault.
fn outside(game: &mut ParsedGame, file: &RecordFile, rest: &str, length: usize) {
    if holds_moves(&rest[..length]) {
        game.stop(|| broken(file, rest));
    } else {
        game.omit("text", &file.decode(&rest[..length]));
    }
}

fn holds_moves(text: &str) -> bool {
    let mut nodes = text.split(';').skip(1).map(|node| node.trim_start().as_bytes());
    nodes.any(|node| matches!(node, [b'B' | b'W' | b'b' | b'w', b'[', ..]))
}

/// `rest` is the end of the file, from where it stops being SGF.
fn broken(file: &RecordFile, rest: &str) -> Error {
    let (text, rest) = (file.syntax(), rest.trim_start());
    if !rest.contains([']', ')']) {
        return Error::new("record-cut-short", "This SGF is cut short: its last \")\" is missing.");
    }
    Error::new("record-sgf-syntax", "Line {line} of this SGF cannot be read from \"{text}\" on.")
        .with("line", text[..text.len() - rest.len()].matches('\n').count() + 1)
        .with("text", file.decode(rest.lines().next().unwrap_or_default()))
}
