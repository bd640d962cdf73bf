//! Minimax and alpha-beta for tic-tac-toe, with reasons in the game's own words.

use super::{Cells, GRID, LINES, TicTacToe, each_cell};
use crate::ai::minimax::Pruning;
use crate::ai::search_agent::{Scoring, SearchAgent};
use crate::game::{Agent, Budget, Decision, Mark, Reason, Result, Side};
use crate::games::AgentSetup;
use crate::games::options::Options;

const LONGEST_GAME: u32 = 9;
/// In turn the levels see: their own win, the opponent's, their own fork, the opponent's, all.
const DEPTH_BY_LEVEL: [u32; 5] = [1, 2, 3, 4, LONGEST_GAME];

pub fn minimax(options: &mut Options, setup: AgentSetup) -> Result<Box<dyn Agent<TicTacToe>>> {
    searcher(Pruning::None, options, setup)
}

pub fn alpha_beta(options: &mut Options, setup: AgentSetup) -> Result<Box<dyn Agent<TicTacToe>>> {
    let on_equal = options.flag("pruneOnEqual")?.unwrap_or(true);
    let carry_window = options.flag("carryWindow")?.unwrap_or(true);
    searcher(Pruning::AlphaBeta { on_equal, carry_window }, options, setup)
}

fn searcher(
    pruning: Pruning,
    options: &mut Options,
    setup: AgentSetup,
) -> Result<Box<dyn Agent<TicTacToe>>> {
    Ok(Box::new(Searcher(SearchAgent {
        pruning,
        depth: DEPTH_BY_LEVEL[setup.level - 1],
        scoring: match options.flag("textbook")? {
            Some(true) => Scoring::Textbook,
            _ => Scoring::Results { longest_game: LONGEST_GAME },
        },
        random: setup.random,
        paused: None,
    })))
}

struct Searcher(SearchAgent<TicTacToe>);

impl Agent<TicTacToe> for Searcher {
    fn think(&mut self, game: &TicTacToe, budget: &mut Budget) -> Decision<usize> {
        self.think_aloud(game, budget, &mut |_| {})
    }

    fn think_aloud(
        &mut self,
        game: &TicTacToe,
        budget: &mut Budget,
        report: &mut dyn FnMut(Decision<usize>),
    ) -> Decision<usize> {
        name_lines(
            game,
            self.0.think_aloud(game, budget, &mut |so_far| report(name_lines(game, so_far))),
        )
    }

    fn resume(&mut self, game: &TicTacToe, budget: &mut Budget) -> Decision<usize> {
        name_lines(game, self.0.resume(game, budget))
    }
}

/// A line that is made or blocked says more than the search's verdict, so it is named and marked.
fn name_lines(game: &TicTacToe, mut decision: Decision<usize>) -> Decision<usize> {
    let (me, cell) = (game.turn, decision.choice);
    let won = lines_through(game, cell, me, 2);
    let blocked = lines_through(game, cell, 1 - me, 2);
    let threatened = lines_through(game, cell, me, 1);
    let (reason, kind, lines) = if !won.is_empty() {
        (Reason::new("tictactoe.win"), "made", won)
    } else if !blocked.is_empty() {
        (Reason::new("tictactoe.block"), "blocked", blocked)
    } else if threatened.len() > 1 && decision.candidates[0].score > 0.0 {
        (Reason::new("tictactoe.fork"), "made", threatened)
    } else {
        return decision;
    };
    decision.reason = reason;
    decision.overlay = lines
        .into_iter()
        .map(|line| Mark::new(kind, each_cell(line).map(|cell| GRID.cell(cell)).collect()))
        .collect();
    decision
}

/// The lines through `cell` that hold `count` marks of `side` and none of the other's.
fn lines_through(game: &TicTacToe, cell: usize, side: Side, count: u32) -> Vec<Cells> {
    let is_wanted = |line: &Cells| {
        line >> cell & 1 == 1
            && (line & game.marks[side]).count_ones() == count
            && line & game.marks[1 - side] == 0
    };
    LINES.into_iter().filter(is_wanted).collect()
}
