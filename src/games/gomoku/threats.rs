//! The open threes and the fours on the board, for a view to mark.

use super::Gomoku;
use super::renju;
use super::shape::Shape;
use crate::game::Side;
use serde::Serialize;

/// A row of stones that must be answered.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "gomoku.ts"))]
pub struct GomokuThreat {
    pub side: Side,
    #[cfg_attr(test, ts(type = r#""open-three" | "four" | "open-four""#))]
    pub shape: &'static str,
    /// The stones from one end to the other, as `[x, y]` from 0 at the top left.
    pub cells: Vec<[i32; 2]>,
}

impl Gomoku {
    /// Both sides' threats. A three that renju forbids black to extend is none.
    pub fn threats(&self) -> Vec<GomokuThreat> {
        let mut lines = self.lines.clone();
        let mut threats = Vec::new();
        for (point, stone) in self.stones.iter().enumerate() {
            let Some(side) = *stone else { continue };
            for direction in 0..4 {
                let window = lines.window(point, direction, side);
                // Each row is listed once, at its first stone.
                if window.stones().next() != Some(0) {
                    continue;
                }
                let shape = match window.shape() {
                    Shape::OpenFour => "open-four",
                    Shape::Four => "four",
                    Shape::OpenThree | Shape::WideThree
                        if !self.rule().has_fouls(side)
                            || renju::can_open(&mut lines, point, direction) =>
                    {
                        "open-three"
                    }
                    _ => continue,
                };
                let cells = self.shape_cells(point, direction, side);
                threats.push(GomokuThreat { side, shape, cells });
            }
        }
        threats
    }

    /// The stones of the shape that `side` has, or would make, through a point.
    pub(super) fn shape_cells(&self, point: usize, direction: usize, side: Side) -> Vec<[i32; 2]> {
        let stones = self.lines.window(point, direction, side).stones();
        stones
            .map(|distance| self.grid.cell(self.lines.along(point, direction, distance)))
            .collect()
    }
}
