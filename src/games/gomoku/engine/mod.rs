//! The `alphabeta` agent: an iterative-deepening search, guided by a small network over line shapes.

mod board;
mod combinations;
mod levels;
mod move_picker;
mod moves;
mod network;
mod pattern;
mod reasons;
mod root;
mod search;
mod selectivity;
#[cfg(feature = "cli")]
pub mod training;

use super::Gomoku;
use crate::game::{Agent, Budget, Decision, Limits, Random, Result};
use crate::games::AgentSetup;
use crate::games::engine::memory::{BoundedMemory, Forget};
use crate::games::engine::table::Table;
use crate::games::options::Options;
use board::Board;
use levels::{LEVELS, Level};
use network::Network;
use root::Root;
use search::{Search, Stack};
use std::sync::Arc;

const DEFAULT_MS: f64 = 1_000.0;
const CANDIDATES_SHOWN: usize = 8;

struct Engine {
    level: Level,
    /// It is asked for scores rather than for a move, so it searches a forced move too.
    is_analysis: bool,
    random: Random,
    network: Option<Arc<Network>>,
    memory: BoundedMemory<Memory>,
}

#[derive(Default)]
struct Memory {
    board: Option<Box<Board>>,
    table: Table,
    /// The search that paused. The board is still at its root.
    paused: Option<(Root, Stack)>,
}

impl Forget for Memory {
    fn forget(&mut self) -> bool {
        self.paused.is_none().then(|| *self = Self::default()).is_some()
    }
}

pub fn agent(options: &mut Options, setup: AgentSetup) -> Result<Box<dyn Agent<Gomoku>>> {
    let mut engine = Engine::new(LEVELS[setup.level - 1], setup.random);
    if let Some(lines) = options.integer("lines", 1..=CANDIDATES_SHOWN as u32)? {
        (engine.level.exact, engine.level.noise, engine.is_analysis) = (lines as usize, 0, true);
    }
    Ok(Box::new(engine))
}

impl Engine {
    fn new(level: Level, random: Random) -> Self {
        Self { level, is_analysis: false, random, network: None, memory: BoundedMemory::default() }
    }

    /// Searches one iteration after another, until the last or until the budget stops it.
    fn deepen(
        &mut self,
        game: &Gomoku,
        mut root: Root,
        stack: Stack,
        budget: &mut Budget,
        report: &mut dyn FnMut(Decision<usize>),
    ) -> Decision<usize> {
        let deepest = match root.has_one_move && !self.is_analysis {
            true => 1,
            false => self.level.depth.min(budget.limits().depth.unwrap_or(u32::MAX)),
        };
        let Memory { board, table, paused } = &mut *self.memory.recall();
        let mut search = Search {
            board: board.as_mut().expect("a root is made from the board"),
            network: self.network.get_or_insert_with(Network::shipped),
            table,
            budget,
            sees_combinations: self.level.sees_combinations,
            stack,
            line: Vec::new(),
            stopped: false,
        };
        loop {
            root.deepen(&mut search, self.level.exact);
            let decision = decision(game, &search, &root);
            if !search.stopped {
                report(decision.clone());
            }
            if search.stopped || root.depth >= deepest || root.is_settled() {
                *paused = search.budget.is_paused().then_some((root, search.stack));
                return decision;
            }
        }
    }
}

impl Agent<Gomoku> for Engine {
    fn think(&mut self, game: &Gomoku, budget: &mut Budget) -> Decision<usize> {
        self.think_aloud(game, budget, &mut |_| {})
    }

    fn think_aloud(
        &mut self,
        game: &Gomoku,
        budget: &mut Budget,
        report: &mut dyn FnMut(Decision<usize>),
    ) -> Decision<usize> {
        let network = &**self.network.get_or_insert_with(Network::shipped);
        let root = {
            let Memory { board, table, .. } = &mut *self.memory.recall();
            table.reserve(budget.limits(), self.level.table_bits);
            table.start_search();
            let new_board = Board::new(game, network, board.take().map(|old| *old));
            Root::new(board.insert(new_board.into()), network, &self.level, &mut self.random)
        };
        self.deepen(game, root, Stack::default(), budget, report)
    }

    fn resume(&mut self, game: &Gomoku, budget: &mut Budget) -> Decision<usize> {
        let paused = self.memory.recall().paused.take();
        match paused {
            Some((root, stack)) => self.deepen(game, root, stack, budget, &mut |_| {}),
            None => self.think(game, budget),
        }
    }

    fn default_limits(&self) -> Limits {
        Limits::ms(DEFAULT_MS)
    }
}

fn decision(game: &Gomoku, search: &Search, root: &Root) -> Decision<usize> {
    let (point, mut candidates) = root.best();
    candidates.truncate(CANDIDATES_SHOWN);
    let (reason, overlay) = reasons::explain(game, point);
    Decision {
        candidates,
        overlay,
        ..Decision::new(point, reason, search.budget.stats(root.depth))
    }
}
