//! A count of lines over a few moves a turn: a model for teaching, and not the engine that plays.

use super::Gomoku;
use crate::ai::minimax::Score;
use crate::game::Game;
use crate::games::evaluation::Evaluation;
use crate::games::line_count::LineCount;
use crate::games::point::Grid;
use std::cmp::Reverse;

const WIN: Score = 10_000;
/// No count of lines is taken for a win.
const HIGHEST_COUNT: Score = 9_000;
/// How many points are tried in a position.
const WIDTH: usize = 6;

pub const EVALUATION: Evaluation<Gomoku> = Evaluation {
    estimate: |game| lines(game).total().clamp(-HIGHEST_COUNT, HIGHEST_COUNT),
    win: |ply| WIN - ply as Score,
    moves: most_promising,
    promise,
    usual_depth: 3,
    deepest: 5,
    unit: 1,
};

fn lines(game: &Gomoku) -> LineCount<'_, 5> {
    LineCount { grid: game.grid, stones: &game.stones }
}

fn promise(game: &Gomoku, point: usize) -> Score {
    lines(game).promise(point, game.turn())
}

/// Of equally promising points, those nearest the centre are kept.
fn most_promising(game: &Gomoku) -> Vec<usize> {
    let mut points = game.legal_moves();
    points
        .sort_by_cached_key(|&point| (Reverse(promise(game, point)), remoteness(game.grid, point)));
    points.truncate(WIDTH);
    points.sort_unstable();
    points
}

/// The square of a point's distance from the centre.
pub fn remoteness(grid: Grid, point: usize) -> i32 {
    grid.cell(point).iter().map(|place| (place - grid.columns as i32 / 2).pow(2)).sum()
}
