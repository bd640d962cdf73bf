//! SGF, such as `(;FF[4]GM[4]SZ[15];B[hh];W[ig])`: a column, then a row, with `aa` at the top left.

mod tokens;

use super::script::{Cell, Patch, Script, Sheet, Step, Target};
use crate::game::{Error, Side};
use std::fmt::Write;
use tokens::{Token, Tokens, find_game};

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
const MOVES_PER_LINE: usize = 12;

/// The games in a text, or `None` if it is no SGF.
pub fn read(text: &str) -> Option<Vec<Script<'_>>> {
    let mut tokens = Tokens::new(text);
    let mut scripts: Vec<Script> = Vec::new();
    while let Some(start) = find_game(tokens.rest) {
        let mut script = Script::default();
        let between = &tokens.rest[..start];
        // Moves between two games fell out of the first.
        let owner = scripts.last_mut().filter(|_| holds_moves(between)).unwrap_or(&mut script);
        outside(owner, text, tokens.rest, start);
        tokens.rest = &tokens.rest[start..];
        let is_whole = main_line(&mut script, &mut tokens);
        if !is_whole {
            script.push(Step::Fault(broken(text, tokens.rest)));
            // Where this game ends is unknown, so its variations could pass for further games.
            tokens.rest = "";
        }
        scripts.push(script);
    }
    outside(scripts.last_mut()?, text, tokens.rest, tokens.rest.len());
    Some(scripts)
}

pub fn write(sheet: &Sheet) -> String {
    let Sheet { size, rules, .. } = sheet;
    let point = |cell: &Cell| String::from_iter(cell.map(|at| char::from(b'a' + at as u8)));
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rules}]");
    match sheet.result {
        Some(Some(winner)) => text += &format!("RE[{}+]", COLOURS[winner]),
        Some(None) => text += "RE[0]",
        None => {}
    }
    for (colour, stones) in COLOURS.iter().zip(&sheet.stones).filter(|(_, all)| !all.is_empty()) {
        let points: Vec<String> = stones.iter().map(point).collect();
        let _ = write!(text, "A{colour}[{}]", points.join("]["));
    }
    if sheet.is_set_up() {
        let _ = write!(text, "PL[{}]", COLOURS[sheet.first]);
    }
    for (ply, cell) in sheet.moves.iter().enumerate() {
        let gap = if ply % MOVES_PER_LINE == 0 { "\n" } else { "" };
        let _ = write!(text, "{gap};{}[{}]", COLOURS[(sheet.first + ply) % 2], point(cell));
    }
    text + ")\n"
}

/// Reads one game tree, and says whether it ends as it should. The main line takes the first branch
/// at every fork, so it is all that comes before the first `)`.
fn main_line<'a>(script: &mut Script<'a>, tokens: &mut Tokens<'a>) -> bool {
    let (mut depth, mut is_main, mut has_closed) = (0_usize, true, false);
    loop {
        let before = tokens.rest;
        match tokens.next() {
            Some(Token::Open) => {
                if !is_main {
                    script.omit("variations", first_node(before));
                }
                (depth, has_closed) = (depth + 1, false);
            }
            Some(Token::Close) if depth == 1 => return true,
            Some(Token::Close) => (depth, is_main, has_closed) = (depth - 1, false, true),
            // Only another branch may follow a branch.
            Some(_) if has_closed => {
                tokens.rest = before;
                return false;
            }
            Some(Token::Value(name, value)) if is_main => property(script, name, value.trim()),
            Some(_) => {}
            None => return false,
        }
    }
}

/// The start of a variation, to recognise it by.
fn first_node(text: &str) -> &str {
    let text = text.trim_start_matches(|each: char| each.is_whitespace() || "(;".contains(each));
    text.split_inclusive([']', ')']).next().unwrap_or(text)
}

fn property<'a>(script: &mut Script<'a>, written: &str, value: &'a str) {
    // Early versions wrote "SiZe" for "SZ". A name with no capital at all has been lower-cased.
    let capitals: String = written.chars().filter(|letter| !letter.is_ascii_lowercase()).collect();
    let name = if capitals.is_empty() { written.to_ascii_uppercase() } else { capitals };
    let side = |colour: &str| COLOURS.iter().position(|each| each.eq_ignore_ascii_case(colour));
    match name.as_str() {
        "B" | "W" => {
            let target = target(script, value);
            script.push_move(&format!("{name}[{value}]"), side(&name), target);
        }
        "AB" | "AW" | "AE" => set_up(script, side(&name[1..]), value),
        "PL" if script.steps.is_empty() => script.start.turn = side(value),
        "SZ" if !value.is_empty() => {
            script.start.size = Some(value.split_once(':').map_or([value; 2], Into::into));
        }
        "RU" => match rules_named(value) {
            Some(rules) => script.start.rules = Some(rules),
            None => script.omit("rules", value),
        },
        "GM" if !GAME_NUMBERS.contains(&value) => {
            let fault =
                Error::new("record-other-game", "GM[{value}] says that this is not gomoku.");
            script.start.fault = Some(fault.with("value", value));
        }
        _ => {}
    }
}

fn target(script: &Script, value: &str) -> Target {
    let size = script.start.size.and_then(|[columns, _]| columns.parse::<u32>().ok());
    let has_tt_pass = size.is_some_and(|size| size <= LARGEST_WITH_TT_PASS);
    if value.is_empty() || (has_tt_pass && value.eq_ignore_ascii_case("tt")) {
        return Target::Pass;
    }
    cell(value).map_or_else(|| Target::Unreadable(no_point()), Target::Cell)
}

fn set_up<'a>(script: &mut Script<'a>, stone: Option<Side>, value: &'a str) {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    if value.is_empty() {
        return;
    }
    if !script.steps.is_empty() {
        let fault = Error::new(
            "record-late-set-up",
            "After move {number}, the record adds or removes a stone at \"{point}\" without a move.",
        );
        script.push(Step::Fault(fault.with("number", script.steps.len()).with("point", value)));
    } else if let (Some(from), Some(to)) = (cell(from), cell(to)) {
        script.start.stones.push(Patch { written: value, corners: [from, to], stone });
    } else {
        script.start.fault = Some(no_point().with("move", value));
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
    let names = |word: &&str| match word.parse::<u8>() {
        Ok(_) => value == *word,
        Err(_) => value.split(|each: char| !each.is_ascii_alphabetic()).any(|each| each == *word),
    };
    RULES.iter().find(|(_, words)| words.iter().any(names)).map(|(rules, _)| *rules)
}

/// Takes the first `length` bytes of `rest`, which are in no game. Moves there are a fault.
fn outside(script: &mut Script, text: &str, rest: &str, length: usize) {
    if !holds_moves(&rest[..length]) {
        script.omit("text", &rest[..length]);
    } else if !matches!(script.steps.last(), Some(Step::Fault(_))) {
        script.push(Step::Fault(broken(text, rest)));
    }
}

fn holds_moves(text: &str) -> bool {
    let mut nodes = text.split(';').skip(1).map(|node| node.trim_start().as_bytes());
    nodes.any(|node| matches!(node, [b'B' | b'W' | b'b' | b'w', b'[', ..]))
}

/// `rest` is the end of `text`, from where it stops being SGF.
fn broken(text: &str, rest: &str) -> Error {
    let rest = rest.trim_start();
    if !rest.contains([']', ')']) {
        return Error::new("record-cut-short", "This SGF is cut short: its last \")\" is missing.");
    }
    Error::new("record-sgf-syntax", "Line {line} of this SGF cannot be read from \"{text}\" on.")
        .with("line", text[..text.len() - rest.len()].matches('\n').count() + 1)
        .with("text", rest.lines().next().unwrap_or_default())
}
