//! Where stones may go, and when they win.

use crate::game::{Game, Outcome, Side};
use crate::games::point::Grid;

/// Across, down, and the two diagonals.
pub const DIRECTIONS: [[i32; 2]; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];

/// Moves are the points of `grid`.
#[derive(Clone, Debug, PartialEq)]
pub struct Gomoku {
    pub(super) grid: Grid,
    pub(super) stones: Vec<Option<Side>>,
    turn: Side,
    winner: Option<Side>,
}

impl Gomoku {
    /// Returns `None` if both sides have five.
    pub(super) fn new(size: usize, stones: Vec<Option<Side>>, turn: Side) -> Option<Self> {
        let game = Self { grid: Grid::square(size), stones, turn, winner: None };
        let winner = match [0, 1].map(|side| game.five_of(side).is_some()) {
            [true, true] => return None,
            has_five => has_five.iter().position(|&has| has),
        };
        Some(Self { winner, ..game })
    }

    /// The points of the winning line, from one end to the other.
    pub(super) fn winning_line(&self) -> Option<Vec<usize>> {
        self.five_of(self.winner?)
    }

    fn five_of(&self, side: Side) -> Option<Vec<usize>> {
        (0..self.grid.len())
            .filter(|&point| self.stones[point] == Some(side))
            .find_map(|point| self.five_through(point))
    }

    fn five_through(&self, point: usize) -> Option<Vec<usize>> {
        DIRECTIONS.into_iter().find_map(|[dx, dy]| {
            let end = self.run(point, [-dx, -dy]).last()?;
            (self.run(end, [dx, dy]).count() >= 5).then(|| self.run(end, [dx, dy]).collect())
        })
    }

    /// `start`, and the unbroken row of stones like it in one direction.
    fn run(&self, start: usize, [dx, dy]: [i32; 2]) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(start), move |&point| {
            let [x, y] = self.grid.cell(point);
            self.grid
                .point([x + dx, y + dy])
                .filter(|&next| self.stones[next] == self.stones[start])
        })
    }
}

impl Game for Gomoku {
    type Move = usize;

    fn turn(&self) -> Side {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner
            .map(Outcome::Win)
            .or_else(|| (!self.stones.contains(&None)).then_some(Outcome::Draw))
    }

    fn legal_moves(&self) -> Vec<usize> {
        (0..self.grid.len())
            .filter(|&point| self.winner.is_none() && self.stones[point].is_none())
            .collect()
    }

    fn play(&mut self, point: usize) {
        self.stones[point] = Some(self.turn);
        self.winner = self.five_through(point).map(|_| self.turn);
        self.turn = 1 - self.turn;
    }
}
