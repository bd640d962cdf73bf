//! Snake, a game for one.
//!
//! The snake starts at length 1 in the middle, heading right, and cannot reverse. Each food adds
//! one to its length and score, and the next falls on a free cell. A wall or the body ends the
//! game; eating `goal` food, by default enough to fill the board, wins it. The head may enter the
//! cell that the tail is leaving, unless `tail` is `solid`.

mod checks;
mod direction;
mod greedy;
mod learning;
mod path;
mod planning;
mod position;
mod rules;

pub use rules::Snake;

use super::AgentKind::{self, Coded, Learned};
use super::check::Check;
use super::learning::Preset;
use super::options::Options;
use super::picture::{BoardLook, Picture, PieceLook};
use super::point::Grid;
use super::{Definition, MoveNames, Tally, agree, words};
use crate::game::{Error, Result};
use direction::Direction;
use position::Fields;
use serde::Serialize;
use std::iter::repeat_n;
use std::ops::RangeInclusive;

const SIDES: RangeInclusive<u32> = 4..=40;
const DEFAULT_SIDE: u32 = 20;
/// A snake that could have crossed every cell this many times without eating is going in circles.
const LAPS_TO_STALL: usize = 4;
const TAILS: [&str; 2] = ["free", "solid"];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "snake.ts"))]
pub struct SnakeState {
    columns: usize,
    rows: usize,
    /// Cells as `[x, y]` from 0 at the top left, head first.
    body: Vec<[i32; 2]>,
    heading: Direction,
    /// Null once the game is won.
    food: Option<[i32; 2]>,
    score: usize,
    /// The score that wins.
    goal: usize,
    /// The wall or body cell that the snake ran into, or null.
    crash: Option<[i32; 2]>,
    /// It has gone so long without food that an AI's game is given up. The rules let it go on.
    stalled: bool,
}

impl Snake {
    fn patience(&self) -> usize {
        LAPS_TO_STALL * self.grid.len()
    }

    fn cells(&self) -> Vec<[i32; 2]> {
        self.body.iter().map(|&cell| self.grid.cell(cell.into())).collect()
    }
}

impl Definition for Snake {
    const NAME: &'static str = "snake";
    const AGENTS: &'static [(&'static str, AgentKind<Self>)] = &[
        ("planner", Coded(planning::planner)),
        ("greedy", Coded(greedy::agent)),
        ("dqn", Learned),
        ("cycle", Coded(planning::cycle)),
        ("random", Coded(super::random_agent)),
    ];
    const PRESETS: &'static [Preset<Self>] = learning::PRESETS;
    const WEIGHTS: &'static [u8] = learning::WEIGHTS;
    const CHECKS: &'static [Check<Self>] = checks::CHECKS;
    const HAS_CHANCE: bool = true;
    const SHARES_POSITION: bool = true;
    type State = SnakeState;

    fn new(options: &mut Options, position: Option<&str>, seed: u32) -> Result<Self> {
        let fields = Fields::parse(position.unwrap_or_default())?;
        let mut side = |name, axis: usize| -> Result<usize> {
            let side =
                agree(name, options.integer(name, SIDES)?, fields.size.map(|size| size[axis]))?;
            Ok(side.unwrap_or(DEFAULT_SIDE) as usize)
        };
        let grid = Grid { columns: side("columns", 0)?, rows: side("rows", 1)? };
        let full = grid.len() as u32 - 1;
        let goal = agree("goal", options.integer("goal", 1..=full)?, fields.goal)?.unwrap_or(full);
        if !(1..=full).contains(&goal) {
            return Err(Error::new(
                "snake-position-goal",
                "The position's goal must be from 1 to {max}, not {value}.",
            )
            .with("max", full)
            .with("value", goal));
        }
        let tail = agree("tail", options.choice("tail", &TAILS)?, fields.tail)?;
        fields.build(grid, goal as usize, tail == Some("solid"), seed)
    }

    fn state(&self) -> SnakeState {
        SnakeState {
            columns: self.grid.columns,
            rows: self.grid.rows,
            body: self.cells(),
            heading: self.heading,
            food: self.food.map(|food| self.grid.cell(food)),
            score: self.score(),
            goal: self.goal,
            crash: self.crashed.then(|| self.heading.step(self.grid.cell(self.head()))),
            stalled: self.steps_since_food >= self.patience(),
        }
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::new(self.grid, BoardLook::Plain);
        picture.place(self.head(), Some(0), PieceLook::Disc);
        for &cell in self.body.iter().skip(1) {
            picture.place(cell.into(), Some(0), PieceLook::Square);
        }
        if let Some(food) = self.food {
            picture.place(food, None, PieceLook::Diamond);
        }
        picture
    }

    fn tally(&self) -> Option<Tally> {
        Some(Tally { score: self.score(), goal: self.goal, patience: self.patience() })
    }

    fn position(&self) -> String {
        position::write(self)
    }

    fn move_name(&self, direction: Direction) -> String {
        direction.name().into()
    }

    fn parse_move(&self, text: &str) -> Result<Direction> {
        let direction = Direction::named(text.trim()).ok_or_else(|| {
            Error::new(
                "unreadable-direction",
                "\"{move}\" is not a direction. The moves are up, down, left and right.",
            )
            .with("move", text)
        })?;
        if direction == self.heading.reverse() {
            return Err(Error::new(
                "snake-reverse",
                "The snake cannot reverse: {move} is straight back.",
            )
            .with("move", direction.name()));
        }
        Ok(direction)
    }

    fn join_moves(names: &[String]) -> String {
        path::write(&names.iter().filter_map(|name| Direction::named(name)).collect::<Vec<_>>())
    }

    fn split_moves(text: &str) -> MoveNames<'_> {
        Box::new(words(text).flat_map(|word| {
            let runs = path::parse(word)
                .map(|runs| runs.into_iter().map(|(step, count)| (step.name(), count)).collect());
            runs.unwrap_or_else(|| vec![(word, 1)])
                .into_iter()
                .flat_map(|(name, count)| repeat_n(name, count))
        }))
    }
}
