//! Tic-tac-toe and gomoku for the plain search, judged in a way that a reader can check by hand.
//!
//! A line is any stretch of the board that would win if one side filled it. While only one side
//! has stones in it, it is worth 1 to that side for one stone, and five times as much for each
//! further stone.

use super::Traceable;
use super::settings::Order;
use crate::ai::minimax::Score;
use crate::game::{Game, Outcome, Result, Side};
use crate::games::Definition;
use crate::games::options::Options;
use serde_json::{Value, json};
use std::cmp::Reverse;
use std::rc::Rc;

const WIN: Score = 10_000;
/// No count of lines is taken for a win.
const HIGHEST_COUNT: Score = 9_000;

/// How one game is searched.
pub struct Recipe {
    pub usual_depth: u32,
    pub deepest: u32,
    line_length: usize,
    /// Only this many moves are tried in a position: those that promise most.
    width: usize,
    /// Score +1, 0 or −1, and count lines only to order the moves.
    is_textbook: bool,
}

pub const TIC_TAC_TOE: Recipe =
    Recipe { usual_depth: 9, deepest: 9, line_length: 3, width: 9, is_textbook: true };
pub const GOMOKU: Recipe =
    Recipe { usual_depth: 3, deepest: 5, line_length: 5, width: 6, is_textbook: false };

/// What stays the same through a search.
struct Setup {
    recipe: &'static Recipe,
    order: Order,
    root_side: Side,
    size: usize,
    /// For each point, the lines that pass through it.
    lines_through: Vec<Vec<usize>>,
}

/// A game, with a count of each side's stones in each line.
#[derive(Clone)]
pub struct Counted<G> {
    game: G,
    setup: Rc<Setup>,
    stones: Vec<[u8; 2]>,
    last_point: usize,
}

impl<G: Definition<Move = usize>> Counted<G> {
    pub fn new(position: &str, recipe: &'static Recipe, order: Order) -> Result<Self> {
        let game = G::new(&mut Options::new(Value::Null)?, Some(position), 0)?;
        let state = json!(game.state());
        let board = state["board"].as_array().map_or(&[][..], Vec::as_slice);
        let size = board.len().isqrt();
        let (mut stones, mut lines_through) = (Vec::new(), vec![Vec::new(); board.len()]);
        for line in all_lines(size, recipe.line_length) {
            let count = |side: Side| line.iter().filter(|&&point| board[point] == side).count();
            line.iter().for_each(|&point| lines_through[point].push(stones.len()));
            stones.push([count(0) as u8, count(1) as u8]);
        }
        let setup = Rc::new(Setup { recipe, order, root_side: game.turn(), size, lines_through });
        Ok(Self { game, setup, stones, last_point: 0 })
    }
}

impl<G: Game> Counted<G> {
    /// What a stone on `point` would add to the mover's lines, and to the opponent's if it were theirs.
    fn promise(&self, point: usize) -> Score {
        let Setup { recipe, lines_through, .. } = &*self.setup;
        let gain =
            |line: [u8; 2], side: Side| match (line[side], line[1 - side]) {
                // Winning comes before stopping a win.
                (own, 0) if usize::from(own) + 1 == recipe.line_length => {
                    if side == self.game.turn() { 100 * WIN } else { WIN }
                }
                (own, 0) => worth(own + 1) - worth(own),
                _ => 0,
            };
        let lines = lines_through[point].iter().map(|&line| self.stones[line]);
        lines.map(|line| gain(line, 0) + gain(line, 1)).sum()
    }

    fn distance_from_centre(&self, point: usize) -> usize {
        let size = self.setup.size;
        (point % size).abs_diff(size / 2).pow(2) + (point / size).abs_diff(size / 2).pow(2)
    }
}

impl<G: Game<Move = usize>> Game for Counted<G> {
    type Move = usize;

    fn turn(&self) -> Side {
        self.game.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn legal_moves(&self) -> Vec<usize> {
        let Setup { recipe, order, .. } = &*self.setup;
        let mut points = self.game.legal_moves();
        if points.len() > recipe.width {
            points.sort_by_cached_key(|&point| {
                (Reverse(self.promise(point)), self.distance_from_centre(point))
            });
            points.truncate(recipe.width);
            points.sort_unstable();
        }
        order.arrange(&mut points, &|point| self.promise(point));
        points
    }

    fn play(&mut self, point: usize) {
        for &line in &self.setup.lines_through[point] {
            self.stones[line][self.game.turn()] += 1;
        }
        self.game.play(point);
        self.last_point = point;
    }
}

impl<G: Game<Move = usize>> Traceable for Counted<G> {
    const IS_WRITTEN_OUT: bool = false;

    fn score(&self, ply: usize) -> Score {
        let Setup { recipe, root_side: me, .. } = *self.setup;
        let win = if recipe.is_textbook { 1 } else { WIN - ply as Score };
        let line_score = |line: &[u8; 2]| match (line[me], line[1 - me]) {
            (own, 0) => worth(own),
            (0, theirs) => -worth(theirs),
            _ => 0,
        };
        match self.outcome() {
            Some(Outcome::Win(side)) if side == me => win,
            Some(Outcome::Win(_)) => -win,
            None if !recipe.is_textbook => {
                let count: Score = self.stones.iter().map(line_score).sum();
                count.clamp(-HIGHEST_COUNT, HIGHEST_COUNT)
            }
            _ => 0,
        }
    }

    fn label(&self) -> usize {
        self.last_point
    }
}

/// A line's worth to the only side that has stones in it.
fn worth(stones: u8) -> Score {
    Score::pow(5, stones.into()) / 5
}

/// The points of every line on a square board.
fn all_lines(size: usize, length: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..size * size).flat_map(move |start| {
        [[1, 0], [0, 1], [1, 1], [-1, 1]].into_iter().filter_map(move |[dx, dy]: [isize; 2]| {
            let point = |step: isize| {
                let x = (start % size).checked_add_signed(dx * step)?;
                let y = (start / size).checked_add_signed(dy * step)?;
                (x < size && y < size).then_some(y * size + x)
            };
            (0..length as isize).map(point).collect()
        })
    })
}
