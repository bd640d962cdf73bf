//! How the snake moves, eats, wins and dies.

use super::direction::Direction;
use crate::game::{Game, Outcome, Random, Side};
use crate::games::point::Grid;
use std::collections::VecDeque;

/// Cells are the points of `grid`.
#[derive(Clone, Debug)]
pub struct Snake {
    pub(super) grid: Grid,
    /// Head first.
    pub(super) body: VecDeque<u16>,
    pub(super) heading: Direction,
    /// `None` once the game is won.
    pub(super) food: Option<usize>,
    /// The food that wins the game.
    pub(super) goal: usize,
    /// Whether the cell that the tail is leaving still blocks the head.
    pub(super) solid_tail: bool,
    pub(super) crashed: bool,
    pub(super) steps_since_food: usize,
    covered: Vec<bool>,
    seed: u32,
}

impl Snake {
    /// A snake on `body`, head first, with its food placed by `seed`.
    pub(super) fn new(
        grid: Grid,
        body: &[usize],
        heading: Direction,
        goal: usize,
        solid_tail: bool,
        seed: u32,
    ) -> Self {
        let mut covered = vec![false; grid.len()];
        body.iter().for_each(|&cell| covered[cell] = true);
        let body = body.iter().map(|&cell| cell as u16).collect();
        let mut snake = Self {
            grid,
            body,
            heading,
            food: None,
            goal,
            solid_tail,
            crashed: false,
            steps_since_food: 0,
            covered,
            seed,
        };
        snake.place_food();
        snake
    }

    pub(super) fn head(&self) -> usize {
        self.body[0].into()
    }

    pub(super) fn tail(&self) -> usize {
        self.body[self.body.len() - 1].into()
    }

    pub(super) fn score(&self) -> usize {
        self.body.len() - 1
    }

    pub(super) fn covers(&self, cell: usize) -> bool {
        self.covered[cell]
    }

    /// The cell that the head would enter, unless a wall or the body is in the way.
    pub(super) fn safe_step(&self, direction: Direction) -> Option<usize> {
        let cell = self.grid.point(direction.step(self.grid.cell(self.head())))?;
        let tail_makes_way = cell == self.tail() && !self.solid_tail;
        (!self.covers(cell) || tail_makes_way).then_some(cell)
    }

    /// The food depends only on the seed, the score and the free cells, so a position and its seed
    /// are the whole game. Links rely on this rule: it must never change.
    fn place_food(&mut self) {
        self.food = None;
        if self.score() < self.goal {
            let free = self.grid.len() - self.body.len();
            let pick = Random::stream(self.seed, self.score() as u32).below(free);
            self.food = (0..self.grid.len()).filter(|&cell| !self.covers(cell)).nth(pick);
        }
    }
}

impl Game for Snake {
    type Move = Direction;

    fn turn(&self) -> Side {
        0
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.crashed {
            Some(Outcome::Loss)
        } else {
            (self.score() >= self.goal).then_some(Outcome::Win(0))
        }
    }

    fn legal_moves(&self) -> Vec<Direction> {
        let is_legal = |direction: &Direction| {
            self.outcome().is_none() && *direction != self.heading.reverse()
        };
        Direction::ALL.into_iter().filter(is_legal).collect()
    }

    fn play(&mut self, direction: Direction) {
        self.heading = direction;
        let Some(cell) = self.safe_step(direction) else {
            self.crashed = true;
            return;
        };
        let eats = self.food == Some(cell);
        self.steps_since_food = if eats { 0 } else { self.steps_since_food + 1 };
        if !eats && let Some(tail) = self.body.pop_back() {
            self.covered[usize::from(tail)] = false;
        }
        self.body.push_front(cell as u16);
        self.covered[cell] = true;
        if eats {
            self.place_food();
        }
    }

    fn reseed(&mut self, seed: u32) {
        self.seed = seed;
    }
}
