//! What the formats have in common: a game in cells, before the board's size is settled.

use crate::game::{Error, Result, Side};
use crate::games::gomoku::{Gomoku, SIZES};
use crate::games::point::{Grid, split_points};
use crate::games::record::{Parsed, Record};
use crate::games::stones::{Diagram, usual_turn};
use serde_json::Map;

/// A result's tag, as SGF writes it: a win for each side, and a draw.
pub const RESULTS: [&str; 3] = ["B+", "W+", "0"];

/// `[x, y]`, from 0 at the top left.
pub type Cell = [i32; 2];

pub type ParsedGame<'a> = Parsed<Start<'a>, Target>;

#[derive(Default)]
pub struct Start<'a> {
    /// As written: columns, and rows.
    pub size: Option<[&'a str; 2]>,
    pub rules: Option<&'static str>,
    pub stones: Vec<Rectangle<'a>>,
    pub turn: Option<Side>,
    /// Why no game can start.
    pub fault: Option<Error>,
}

/// Points that are filled or cleared before the first move.
pub struct Rectangle<'a> {
    pub written: &'a str,
    pub corners: [Cell; 2],
    pub stone: Option<Side>,
}

pub enum Target {
    /// The move is written as the game itself names it.
    Named,
    Cell(Cell),
    Pass,
    /// Why it is no move at all.
    Unreadable(Error),
}

impl ParsedGame<'_> {
    /// Adds a plain list of points.
    pub fn push_points(&mut self, points: &str) {
        split_points(points).for_each(|point| self.push_move(point, None, Target::Named));
    }

    /// `default` has the size for a file that states none.
    pub fn into_record(mut self, default: &Gomoku) -> Result<Record> {
        let start = std::mem::take(&mut self.start);
        if let Some(fault) = start.fault {
            return Err(fault);
        }
        let size = start.size.map(square_size).transpose()?;
        let grid = size.map_or(default.grid, Grid::square);
        let position = start.position(grid, self.moves.first().and_then(|first| first.side))?;

        let mut options = Map::new();
        options.extend(size.map(|size| ("size".into(), size.into())));
        options.extend(start.rules.map(|rules| ("rules".into(), rules.into())));
        options.extend(position.map(|position| ("position".into(), position.into())));
        Ok(self.finish(options, |written, target| target.name(written, grid)))
    }
}

impl Start<'_> {
    /// `None` for the usual start.
    fn position(&self, grid: Grid, first_mover: Option<Side>) -> Result<Option<String>> {
        if self.stones.is_empty() && self.turn != Some(1) {
            return Ok(None);
        }
        let mut stones = vec![None; grid.len()];
        for &Rectangle { written, corners, stone } in &self.stones {
            if corners.iter().any(|&corner| grid.point(corner).is_none()) {
                return Err(off_board(grid).with("move", written));
            }
            let [[left, top], [right, bottom]] = corners.map(|cell| cell.map(|at| at as usize));
            for row in top.min(bottom)..=top.max(bottom) {
                stones[row * grid.columns..][left.min(right)..=left.max(right)].fill(stone);
            }
        }
        let turn = first_mover.or(self.turn).unwrap_or(usual_turn(&stones));
        Ok(Some(Diagram { size: grid.rows, stones, turn }.write()))
    }
}

impl Target {
    fn name(self, written: &str, grid: Grid) -> Result<String> {
        match self {
            Target::Named => Ok(written.into()),
            Target::Cell(cell) => {
                grid.point(cell).map(|point| grid.name(point)).ok_or_else(|| off_board(grid))
            }
            Target::Pass => Err(Error::new(
                "record-pass",
                "\"{move}\" is a pass, and Plylab's gomoku has none.",
            )),
            Target::Unreadable(cause) => Err(cause),
        }
    }
}

fn square_size([columns, rows]: [&str; 2]) -> Result<usize> {
    let number = |text: &str| text.trim().parse().ok().filter(|size| SIZES.contains(size));
    number(columns).filter(|&size| number(rows) == Some(size)).ok_or_else(|| {
        Error::new(
            "record-size",
            "This record's board is {columns}×{rows}. Gomoku needs a square one, from 5×5 to 22×22.",
        )
        .with("columns", columns)
        .with("rows", rows)
    })
}

fn off_board(grid: Grid) -> Error {
    Error::new("record-off-board", "\"{move}\" is off the {size}×{size} board.")
        .with("size", grid.columns)
}
