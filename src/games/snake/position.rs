//! Snake positions as text: `size:10x10 head:5,5 heading:right body:l3d2 food:2,3`.
//!
//! `body` is the path from the head to the tail. `goal:N`, `tail:solid` and `crashed` follow where
//! they apply. Any field may be left out.

use super::direction::Direction;
use super::rules::Snake;
use super::{SIDES, TAILS, path};
use crate::game::{Error, Result};
use crate::games::point::Grid;

/// The fields of a position, read but not yet checked against each other.
#[derive(Default)]
pub struct Fields {
    pub size: Option<[u32; 2]>,
    pub goal: Option<u32>,
    pub tail: Option<&'static str>,
    head: Option<[i32; 2]>,
    heading: Option<Direction>,
    body: Vec<(Direction, usize)>,
    food: Option<[i32; 2]>,
    crashed: bool,
}

impl Fields {
    pub fn parse(text: &str) -> Result<Self> {
        let mut fields = Self::default();
        for field in text.split_whitespace() {
            fields.read(field).ok_or_else(|| {
                Error::new(
                    "snake-position-field",
                    "\"{field}\" is not part of a snake position, which looks like {example}.",
                )
                .with("field", field)
                .with("example", "size:10x10 head:5,5 heading:right body:l3d2 food:2,3")
            })?;
        }
        Ok(fields)
    }

    fn read(&mut self, field: &str) -> Option<()> {
        match field.split_once(':').unwrap_or((field, "")) {
            ("size", value) => {
                let size = pair(value, 'x')?.map(|side| side as u32);
                self.size = Some(size.iter().all(|side| SIDES.contains(side)).then_some(size)?);
            }
            ("head", value) => self.head = Some(pair(value, ',')?),
            ("heading", value) => self.heading = Some(Direction::named(value)?),
            ("body", value) => self.body = path::parse(value)?,
            ("food", value) => self.food = Some(pair(value, ',')?),
            ("goal", value) => self.goal = Some(value.parse().ok()?),
            ("tail", value) => self.tail = Some(TAILS.into_iter().find(|&tail| tail == value)?),
            ("crashed", "") => self.crashed = true,
            _ => return None,
        }
        Some(())
    }

    /// Lays the snake on the board. With no fields, that is the start of a game.
    pub fn build(&self, grid: Grid, goal: usize, solid_tail: bool, seed: u32) -> Result<Snake> {
        let mut cell = self.head.unwrap_or([grid.columns as i32 / 2, grid.rows as i32 / 2]);
        let mut body = vec![free_cell(grid, &[], "head", cell)?];
        for step in self.body.iter().flat_map(|&(step, count)| std::iter::repeat_n(step, count)) {
            cell = step.step(cell);
            body.push(free_cell(grid, &body, "body", cell)?);
        }
        let from_neck = self.body.first().map(|(to_neck, _)| to_neck.reverse());
        let heading = self.heading.or(from_neck).unwrap_or(Direction::Right);
        // A snake that crashed turned without moving, so it may face sideways.
        if from_neck.is_some_and(|forward| forward != heading && !self.crashed) {
            return Err(Error::new(
                "snake-position-heading",
                "The heading {heading} does not lead away from the body.",
            )
            .with("heading", heading.name()));
        }
        let mut snake = Snake::new(grid, &body, heading, goal, solid_tail, seed);
        snake.crashed = self.crashed;
        if let Some(food) = self.food {
            snake.food = snake.food.and(Some(free_cell(grid, &body, "food", food)?));
        }
        Ok(snake)
    }
}

fn pair(text: &str, separator: char) -> Option<[i32; 2]> {
    let (first, second) = text.split_once(separator)?;
    Some([first.parse().ok()?, second.parse().ok()?])
}

fn free_cell(grid: Grid, body: &[usize], field: &str, cell: [i32; 2]) -> Result<usize> {
    grid.point(cell).filter(|point| !body.contains(point)).ok_or_else(|| {
        Error::new(
            "snake-position-cell",
            "The position's {field} at {x},{y} is off the board or on the snake.",
        )
        .with("field", field)
        .with("x", cell[0])
        .with("y", cell[1])
    })
}

pub fn write(snake: &Snake) -> String {
    let Grid { columns, rows } = snake.grid;
    let cells = snake.cells();
    let [x, y] = cells[0];
    let mut text = format!("size:{columns}x{rows} head:{x},{y} heading:{}", snake.heading.name());
    let steps: Vec<_> =
        cells.windows(2).filter_map(|pair| Direction::between(pair[0], pair[1])).collect();
    if !steps.is_empty() {
        text += &format!(" body:{}", path::write(&steps));
    }
    if let Some([x, y]) = snake.food.map(|food| snake.grid.cell(food)) {
        text += &format!(" food:{x},{y}");
    }
    if snake.goal != snake.grid.len() - 1 {
        text += &format!(" goal:{}", snake.goal);
    }
    if snake.solid_tail {
        text += " tail:solid";
    }
    if snake.crashed {
        text += " crashed";
    }
    text
}
