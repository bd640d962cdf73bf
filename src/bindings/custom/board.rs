//! What a definition's `board` gives, as cells for a view and as a picture for the tools.

use super::position::{Position, json};
use super::rules::Rules;
use crate::game::{Result, Side};
use crate::games::picture::{BoardLook, Picture, PieceLook};
use crate::games::point::Grid;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const LONGEST_SIDE: usize = 40;

/// `www/engine/definition.ts` describes the same to authors.
#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cell {
    side: Option<Side>,
    piece: Option<Piece>,
    text: Option<String>,
    #[serde(rename = "move")]
    choice: Option<String>,
    marked: bool,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Piece {
    Disc,
    Stick,
    Hole,
}

pub type Board = Vec<Vec<Cell>>;

/// `None` for a definition without `board`.
pub fn read(rules: &Rules, position: &Position) -> Result<Option<Board>> {
    let Some(board) = &rules.board else { return Ok(None) };
    position.text()?;
    let given = position.call(rules, "board", board, None)?;
    let rows = json(&given).and_then(|text| serde_json::from_str::<Vec<Vec<Value>>>(&text).ok());
    let cells = |row: Vec<Value>| row.into_iter().map(cell).collect::<Option<Vec<_>>>();
    let is_grid = |rows: &Board| {
        let columns = rows.first().map_or(0, Vec::len);
        (1..=LONGEST_SIDE).contains(&columns)
            && rows.len() <= LONGEST_SIDE
            && rows.iter().all(|row| row.len() == columns)
    };
    let rows = rows.and_then(|rows| rows.into_iter().map(cells).collect()).filter(is_grid);
    rows.map(Some).ok_or_else(|| position.returned("board", &given))
}

/// Null is an empty cell, a number a side's disc, and a string a text.
fn cell(given: Value) -> Option<Cell> {
    let mut cell = match given {
        Value::Null => Cell::default(),
        Value::String(text) => Cell { text: Some(text), ..Cell::default() },
        Value::Number(side) => Cell { side: Some(side.as_u64()? as Side), ..Cell::default() },
        Value::Object(_) => Cell::deserialize(given).ok()?,
        _ => return None,
    };
    cell.piece = cell.piece.or(cell.side.map(|_| Piece::Disc));
    cell.side.is_none_or(|side| side < 2).then_some(cell)
}

pub fn picture(board: Option<Board>) -> Picture {
    let rows = board.unwrap_or_else(|| vec![vec![Cell::default()]]);
    let is_frame =
        rows.iter().flatten().all(|cell| matches!(cell.piece, Some(Piece::Disc | Piece::Hole)));
    let look = if is_frame { BoardLook::Cells } else { BoardLook::Plain };
    let mut picture = Picture::new(Grid { columns: rows[0].len(), rows: rows.len() }, look);
    for (point, cell) in rows.iter().flatten().enumerate() {
        match (cell.piece, cell.side) {
            (Some(Piece::Disc), Some(1)) => picture.place(point, cell.side, PieceLook::Diamond),
            (Some(Piece::Disc), _) => picture.place(point, cell.side, PieceLook::Disc),
            (Some(Piece::Stick), _) => picture.place(point, cell.side, PieceLook::Square),
            _ => {}
        }
    }
    picture
}
