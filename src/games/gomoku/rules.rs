//! Where stones may go, and when they win.

use super::lines::{DIRECTIONS, Lines};
use super::renju::{self, BLACK, Foul};
use super::shape::Shape;
use crate::game::{Game, Outcome, Random, Side};
use crate::games::point::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Freestyle,
    Standard,
    Renju,
}

impl Rule {
    pub const NAMES: [&str; 3] = ["freestyle", "standard", "renju"];

    pub fn named(name: &str) -> Option<Self> {
        [Self::Freestyle, Self::Standard, Self::Renju].into_iter().find(|rule| rule.name() == name)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn needs_exactly_five(self, side: Side) -> bool {
        self == Self::Standard || self.has_fouls(side)
    }

    #[inline(always)]
    pub fn has_fouls(self, side: Side) -> bool {
        self == Self::Renju && side == BLACK
    }
}

/// Moves are the points of `grid`.
#[derive(Clone, Debug, PartialEq)]
pub struct Gomoku {
    pub(super) grid: Grid,
    pub(super) stones: Vec<Option<Side>>,
    pub(super) lines: Lines,
    turn: Side,
    winner: Option<Side>,
}

impl Gomoku {
    /// Returns `None` if both sides have five.
    pub(super) fn new(
        size: usize,
        rule: Rule,
        stones: Vec<Option<Side>>,
        turn: Side,
    ) -> Option<Self> {
        let mut lines = Lines::new(size, rule);
        for (point, stone) in stones.iter().enumerate() {
            stone.inspect(|&side| lines.toggle(point, side));
        }
        let game = Self { grid: Grid::square(size), stones, lines, turn, winner: None };
        let winner = match [0, 1].map(|side| game.five_of(side).is_some()) {
            [true, true] => return None,
            has_five => has_five.iter().position(|&has| has),
        };
        Some(Self { winner, ..game })
    }

    pub fn rule(&self) -> Rule {
        self.lines.rule
    }

    /// Why the side to move may not take a free point.
    pub(super) fn foul(&self, point: usize) -> Option<Foul> {
        self.rule().has_fouls(self.turn).then(|| renju::foul(&mut self.lines.clone(), point))?
    }

    /// The free points that the side to move may not take.
    pub(super) fn forbidden(&self) -> Vec<usize> {
        self.free_points().filter(|&point| self.foul(point).is_some()).collect()
    }

    /// The points of the winning line, from one end to the other.
    pub(super) fn winning_line(&self) -> Option<Vec<usize>> {
        self.five_of(self.winner?)
    }

    /// None once a side has won.
    fn free_points(&self) -> impl Iterator<Item = usize> {
        (0..self.grid.len()).filter(|&point| self.winner.is_none() && self.stones[point].is_none())
    }

    fn five_of(&self, side: Side) -> Option<Vec<usize>> {
        (0..self.grid.len()).filter(|&point| self.stones[point] == Some(side)).find_map(|point| {
            let is_five = |&direction: &usize| {
                self.lines.window(point, direction, side).shape() == Shape::Five
            };
            let [dx, dy] = DIRECTIONS[(0..4).find(is_five)?];
            let end = self.run(point, [-dx, -dy]).last()?;
            Some(self.run(end, [dx, dy]).collect())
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
        let is_stuck = || self.free_points().all(|point| self.foul(point).is_some());
        self.winner.map(Outcome::Win).or_else(|| is_stuck().then_some(Outcome::Draw))
    }

    fn legal_moves(&self) -> Vec<usize> {
        self.free_points().filter(|&point| self.foul(point).is_none()).collect()
    }

    fn play(&mut self, point: usize) {
        self.stones[point] = Some(self.turn);
        self.lines.toggle(point, self.turn);
        self.winner = self.lines.makes_five(point, self.turn).then_some(self.turn);
        self.turn = 1 - self.turn;
    }

    /// Draws from one list of the free points, rather than list the legal moves at each turn.
    fn play_out(&mut self, random: &mut Random, played: &mut impl FnMut(usize)) -> Outcome {
        let mut free: Vec<_> = self.free_points().collect();
        // A forbidden point is set aside, at the end of the list, for the rest of the turn.
        let mut allowed = free.len();
        while self.winner.is_none() && allowed > 0 {
            let place = random.below(allowed);
            let point = free[place];
            if self.rule().has_fouls(self.turn) && renju::foul(&mut self.lines, point).is_some() {
                allowed -= 1;
                free.swap(place, allowed);
            } else {
                free.swap_remove(place);
                allowed = free.len();
                self.play(point);
                played(point);
            }
        }
        self.winner.map_or(Outcome::Draw, Outcome::Win)
    }
}
