//! Yixin's .sav: lines with the rows, the columns and the number of moves, and then a line
//! `row column` for each move, counted from 0 at the top left.

use super::parsed::{ParsedGame, Target};
use crate::game::{Error, Result};
use crate::games::gomoku::Gomoku;
use crate::games::record::{Format, Likelihood, Record, RecordFile};

pub const FORMAT: Format<Gomoku> = Format {
    name: "yixin",
    extension: "sav",
    has_variations: false,
    detect: |file| Likelihood::certain_if(header(&super::lines(file.text())).is_some()),
    read,
    write: None,
};

fn read(file: &RecordFile, default: &Gomoku) -> Result<Vec<Result<Record>>> {
    let lines = super::lines(file.text());
    let (size, count, moves) = header(&lines).unwrap_or_default();
    let mut game = ParsedGame::default();
    game.start.size = Some(size);
    for line in moves {
        let unreadable = || {
            Target::Unreadable(Error::new(
                "record-yixin-line",
                "\"{move}\" is not a row and a column.",
            ))
        };
        game.push_move(line, None, cell(line).map_or_else(unreadable, Target::Cell));
    }
    if moves.len() != count {
        let fault = Error::new(
            "record-move-count",
            "This record says that it has {stated} moves, but it has {actual}.",
        );
        game.stop(|| fault.with("stated", count).with("actual", moves.len()));
    }
    Ok(vec![game.into_record(default)])
}

/// The columns and rows, the number of moves, and the lines that follow.
fn header<'a, 'b>(lines: &'b [&'a str]) -> Option<([&'a str; 2], usize, &'b [&'a str])> {
    let [rows, columns, count, moves @ ..] = lines else { return None };
    rows.parse::<u8>().and(columns.parse::<u8>()).ok()?;
    Some(([columns, rows], count.parse().ok()?, moves))
}

fn cell(line: &str) -> Option<[i32; 2]> {
    let (row, column) = line.split_once(char::is_whitespace)?;
    Some([column.trim().parse().ok()?, row.parse().ok()?])
}
