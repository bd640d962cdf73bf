//! Gomoku, freestyle. Side 0 plays black and starts. Five or more stones in a row, column or
//! diagonal win, and a full board is a draw.

mod engine;
mod rules;

pub use rules::Gomoku;

use super::options::Options;
use super::point::split_points;
use super::stones::{self, Diagram};
use super::{Definition, MoveNames, NewAgent, agree};
use crate::game::{Game, Result, Side};
use serde::Serialize;

const SMALLEST: usize = 5;
const LARGEST: usize = 22;
const DEFAULT_SIZE: u32 = 15;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "gomoku.ts"))]
pub struct GomokuState {
    size: usize,
    /// Row by row from the top left: the side whose stone is on each point, or null.
    board: Vec<Option<Side>>,
    /// The names of the winning points from one end to the other, or null.
    winning_line: Option<Vec<String>>,
    /// The empty points that the side to move may not take. Freestyle has none.
    forbidden: Vec<String>,
}

impl Definition for Gomoku {
    const NAME: &'static str = "gomoku";
    const AGENTS: &'static [(&'static str, NewAgent<Self>)] =
        &[("alphabeta", engine::agent), ("random", super::random_agent)];
    type State = GomokuState;

    fn new(options: &mut Options, position: Option<&str>, _seed: u32) -> Result<Self> {
        let diagram = position.map(|text| Diagram::parse(text, SMALLEST..=LARGEST)).transpose()?;
        let size = options.integer("size", SMALLEST as u32..=LARGEST as u32)?;
        let size = agree("size", size, diagram.as_ref().map(|diagram| diagram.size as u32))?;
        let size = size.unwrap_or(DEFAULT_SIZE) as usize;
        options.choice("rules", &["freestyle"])?;
        let (stones, turn) =
            diagram.map_or((vec![None; size * size], 0), |diagram| (diagram.stones, diagram.turn));
        Gomoku::new(size, stones, turn).ok_or_else(stones::both_sides_won)
    }

    fn state(&self) -> GomokuState {
        let names =
            |points: Vec<usize>| points.into_iter().map(|point| self.grid.name(point)).collect();
        GomokuState {
            size: self.grid.columns,
            board: self.stones.clone(),
            winning_line: self.winning_line().map(names),
            forbidden: Vec::new(),
        }
    }

    fn position(&self) -> String {
        Diagram { size: self.grid.columns, stones: self.stones.clone(), turn: self.turn() }.write()
    }

    fn move_name(&self, point: usize) -> String {
        self.grid.name(point)
    }

    fn parse_move(&self, text: &str) -> Result<usize> {
        stones::parse_free_point(self.grid, text, |point| self.stones[point].is_some())
    }

    fn split_moves(text: &str) -> MoveNames<'_> {
        split_points(text)
    }
}
