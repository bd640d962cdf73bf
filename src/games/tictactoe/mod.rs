//! Tic-tac-toe. Side 0 plays X and starts. Three in a row, column or diagonal wins, and a full
//! board is a draw.

mod agents;
mod checks;
mod learning;

use super::AgentKind::{self, Coded, Learned, Mcts};
use super::check::Check;
use super::evaluation::Evaluation;
use super::learning::Preset;
use super::line_count::LineCount;
use super::notation::Notation;
use super::options::Options;
use super::picture::{BoardLook, Picture, PieceLook};
use super::point::{Grid, split_points};
use super::stones::{self, Diagram};
use super::{Definition, MoveNames};
use crate::game::{Game, Outcome, Random, Result, Side};
use serde::Serialize;

const GRID: Grid = Grid::square(3);

/// A set of cells: bit 0 is the top left and bit 8 the bottom right.
type Cells = u16;

const FULL: Cells = 0o777;
/// Each octal digit is one row of the board.
const LINES: [Cells; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TicTacToe {
    marks: [Cells; 2],
    turn: Side,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "tictactoe.ts"))]
pub struct TicTacToeState {
    /// Row by row from the top left: the side that holds each cell, or null.
    board: Vec<Option<Side>>,
    /// The names of the three winning cells, or null.
    winning_line: Option<Vec<String>>,
}

impl TicTacToe {
    fn free(&self) -> Cells {
        FULL & !(self.marks[0] | self.marks[1])
    }

    fn completed_line(&self, side: Side) -> Option<Cells> {
        LINES.into_iter().find(|line| line & !self.marks[side] == 0)
    }

    /// Searches ask this at every node, so it shifts the rows and columns onto each other.
    #[inline(always)]
    fn has_line(&self, side: Side) -> bool {
        let marks = self.marks[side & 1];
        marks & marks >> 1 & marks >> 2 & 0o111 != 0
            || marks & marks >> 3 & marks >> 6 != 0
            || marks & 0o421 == 0o421
            || marks & 0o124 == 0o124
    }

    fn board(&self) -> [Option<Side>; 9] {
        std::array::from_fn(|cell| (0..2).find(|&side| self.marks[side] >> cell & 1 == 1))
    }
}

fn each_cell(cells: Cells) -> impl Iterator<Item = usize> {
    (0..GRID.len()).filter(move |cell| cells >> cell & 1 == 1)
}

impl Game for TicTacToe {
    type Move = usize;

    fn turn(&self) -> Side {
        self.turn
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        match (0..2).find(|&side| self.has_line(side)) {
            Some(side) => Some(Outcome::Win(side)),
            None => (self.free() == 0).then_some(Outcome::Draw),
        }
    }

    fn legal_moves(&self) -> Vec<usize> {
        each_cell(if self.outcome().is_some() { 0 } else { self.free() }).collect()
    }

    fn play(&mut self, cell: usize) {
        self.marks[self.turn] |= 1 << cell;
        self.turn = 1 - self.turn;
    }

    fn play_out(&mut self, random: &mut Random, played: &mut impl FnMut(usize)) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome() {
                return outcome;
            }
            let mut free = self.free();
            for _ in 0..random.below(free.count_ones() as usize) {
                free &= free - 1;
            }
            self.play(free.trailing_zeros() as usize);
            played(free.trailing_zeros() as usize);
        }
    }
}

impl Definition for TicTacToe {
    const NAME: &'static str = "tictactoe";
    const AGENTS: &'static [(&'static str, AgentKind<Self>)] = &[
        ("alphabeta", Coded(agents::alpha_beta)),
        ("minimax", Coded(agents::minimax)),
        ("table", Learned),
        ("mcts", Mcts),
        ("random", Coded(super::random_agent)),
    ];
    const PRESETS: &'static [Preset<Self>] = learning::PRESETS;
    const WEIGHTS: &'static [u8] = learning::WEIGHTS;
    const NOTATIONS: &'static [Notation<Self>] = &[
        Notation { name: "letters", write: Self::move_name },
        Notation { name: "numbers", write: |_, point| GRID.numbers(point) },
    ];
    /// The textbook's scores: 1, 0 and −1. Lines are counted only to order the moves.
    const EVALUATION: Option<Evaluation<Self>> = Some(Evaluation {
        estimate: |_| 0,
        win: |_| 1,
        moves: Self::legal_moves,
        promise: |game, cell| {
            LineCount::<3> { grid: GRID, stones: &game.board() }.promise(cell, game.turn)
        },
        usual_depth: 9,
        deepest: 9,
        unit: 1,
    });
    const CHECKS: &'static [Check<Self>] = checks::CHECKS;
    type State = TicTacToeState;

    fn new(_: &mut Options, position: Option<&str>, _seed: u32) -> Result<Self> {
        let Some(text) = position else { return Ok(Self::default()) };
        let diagram = Diagram::parse(text, 3..=3)?;
        let mut game = Self { turn: diagram.turn, ..Self::default() };
        for (cell, stone) in diagram.stones.into_iter().enumerate() {
            if let Some(side) = stone {
                game.marks[side] |= 1 << cell;
            }
        }
        match (game.completed_line(0), game.completed_line(1)) {
            (Some(_), Some(_)) => Err(stones::both_sides_won()),
            _ => Ok(game),
        }
    }

    fn state(&self) -> TicTacToeState {
        let line = self.completed_line(0).or(self.completed_line(1));
        TicTacToeState {
            board: self.board().into(),
            winning_line: line.map(|line| each_cell(line).map(|cell| GRID.name(cell)).collect()),
        }
    }

    fn picture(&self) -> Picture {
        stones::picture(GRID, &self.board(), BoardLook::Cells, [PieceLook::Cross, PieceLook::Ring])
    }

    fn position(&self) -> String {
        Diagram { size: 3, stones: self.board().into(), turn: self.turn }.write()
    }

    fn move_name(&self, cell: usize) -> String {
        GRID.name(cell)
    }

    fn parse_move(&self, text: &str) -> Result<usize> {
        stones::parse_free_point(GRID, text, |cell| self.free() >> cell & 1 == 0)
    }

    fn split_moves(text: &str) -> MoveNames<'_> {
        split_points(text)
    }
}
