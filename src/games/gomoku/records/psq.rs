//! Piskvork's .psq: the header `Piskvorky 15x15, 0:0, 0`, a line `x,y,ms` for each move, counted
//! from 1 at the top left, and a trailer that differs from program to program.

use super::parsed::{Cell, ParsedGame, Target};
use crate::game::{Error, Result};
use crate::games::gomoku::Gomoku;
use crate::games::record::{Format, Likelihood, Record, RecordFile, RecordTree};
use std::fmt::Write;

pub const FORMAT: Format<Gomoku> = Format {
    name: "psq",
    extension: "psq",
    has_variations: false,
    detect,
    read,
    write: Some(write),
};

fn detect(file: &RecordFile) -> Likelihood {
    let lines = || file.text().lines().map(str::trim);
    match lines().find(|line| header(line).is_some()) {
        // A move string's title may name the game and the board too.
        Some(head) if head.contains(':') || lines().any(|line| cell(line).is_some()) => {
            Likelihood::Certain
        }
        _ => Likelihood::No,
    }
}

fn read(file: &RecordFile, default: &Gomoku) -> Result<Vec<Result<Record>>> {
    let lines = super::lines(file.text());
    let (titles, rest) =
        lines.split_at(lines.iter().take_while(|line| header(line).is_none()).count());
    let games = rest.chunk_by(|_, next| header(next).is_none());
    Ok(games.map(|game| parse_game(titles, game[0], &game[1..]).into_record(default)).collect())
}

fn write(start: &Gomoku, moves: &[usize], _: &RecordTree) -> Result<String> {
    super::expect_empty_board(start)?;
    let size = start.grid.columns;
    // `0:0` says that two people played.
    let mut text = format!("Piskvorky {size}x{size}, 0:0, 0\n");
    for [x, y] in moves.iter().map(|&point| start.grid.cell(point)) {
        let _ = writeln!(text, "{},{},0", x + 1, y + 1);
    }
    Ok(text + "-1\n")
}

fn parse_game<'a>(titles: &[&str], head: &'a str, lines: &[&str]) -> ParsedGame<'a> {
    let mut game = ParsedGame::default();
    game.start.size = header(head);
    game.omit("text", titles.first().unwrap_or(&""));
    for (index, line) in lines.iter().enumerate() {
        if let Some(cell) = cell(line) {
            game.push_move(line, None, Target::Cell(cell));
            continue;
        }
        // The trailer starts here, unless this is a damaged move or more moves follow it.
        let numbers = fields(line).filter(|field| field.parse::<i64>().is_ok()).count();
        let is_damaged = numbers > 1 && line.starts_with(|first: char| first.is_ascii_digit());
        if is_damaged || lines[index..].iter().any(|line| cell(line).is_some()) {
            let cause = Error::new("record-psq-line", "\"{move}\" is not x,y or x,y,time.");
            game.push_move(line, None, Target::Unreadable(cause));
        }
        break;
    }
    game
}

/// The columns and rows that a header names.
fn header(line: &str) -> Option<[&str; 2]> {
    let mut fields = fields(line);
    // The Czech name may have its háček, in any encoding.
    fields.next().filter(|name| name.to_ascii_lowercase().ends_with("kvorky"))?;
    let (columns, rows) = fields.next()?.split_once(['x', 'X', '×'])?;
    columns.parse::<u32>().is_ok().then_some([columns, rows])
}

fn cell(line: &str) -> Option<Cell> {
    let unnumbered = line
        .split_once(['.', ')', ':'])
        .filter(|(number, _)| number.parse::<u32>().is_ok())
        .map_or(line, |(_, rest)| rest);
    let mut numbers = fields(unnumbered).map(|field| field.parse::<i64>().ok());
    let (x, y) = (numbers.next()??, numbers.next()??);
    let _ms = numbers.next().unwrap_or(Some(0))?;
    let from_zero = |at: i64| at.clamp(0, i32::MAX.into()) as i32 - 1;
    numbers.next().is_none().then(|| [x, y].map(from_zero))
}

/// A spreadsheet may have changed the commas, and added quotes and empty fields.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| letter.is_whitespace() || ",;\"".contains(letter))
        .filter(|field| !field.is_empty())
}
