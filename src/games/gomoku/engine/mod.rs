//! The `alphabeta` agent: an iterative-deepening search, guided by a small network over line shapes.

mod board;
mod combinations;
mod levels;
mod moves;
mod network;
mod prospect;
mod reasons;
mod root;
mod score;
mod search;
mod selectivity;
mod table;
#[cfg(feature = "cli")]
pub mod training;

use super::Gomoku;
use crate::game::{Agent, Budget, Decision, Limits, Random, Result};
use crate::games::AgentSetup;
use crate::games::options::Options;
use board::Board;
use levels::{LEVELS, Level};
use network::Network;
use root::Root;
use search::Search;
use std::sync::Arc;
use table::Table;

const DEFAULT_MS: f64 = 1_000.0;
const CANDIDATES_SHOWN: usize = 8;

struct Engine {
    level: Level,
    /// It is asked for scores rather than for a move, so it searches a forced move too.
    is_analyst: bool,
    random: Random,
    network: Option<Arc<Network>>,
    board: Option<Board>,
    table: Table,
    paused: Option<Root>,
}

pub fn agent(options: &mut Options, setup: AgentSetup) -> Result<Box<dyn Agent<Gomoku>>> {
    let mut engine = Engine::new(LEVELS[setup.level - 1], setup.random);
    if let Some(lines) = options.integer("lines", 1..=CANDIDATES_SHOWN as u32)? {
        (engine.level.exact, engine.level.whim, engine.is_analyst) = (lines as usize, 0, true);
    }
    Ok(Box::new(engine))
}

impl Engine {
    fn new(level: Level, random: Random) -> Self {
        Self {
            level,
            is_analyst: false,
            random,
            network: None,
            board: None,
            table: Table::default(),
            paused: None,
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
        let level = self.level;
        let network = &**self.network.get_or_insert_with(Network::shipped);
        let table = &mut self.table;
        table.reserve(budget.limits(), level.table_bits);
        let old_board = self.board.take();
        let board = self.board.insert(Board::new(game, network, old_board));
        let paused =
            self.paused.take().filter(|root| budget.is_resumed() && root.key == board.key());
        let mut root = paused.unwrap_or_else(|| {
            table.start_search();
            Root::new(board, network, &level, &mut self.random)
        });
        let deepest = match root.has_one_move() && !self.is_analyst {
            true => 1,
            false => level.depth.min(budget.limits().depth.unwrap_or(u32::MAX)),
        };
        let mut search = Search {
            board,
            network,
            table,
            budget,
            sees_combinations: level.sees_combinations,
            killers: [usize::MAX; 64],
            moves: Vec::new(),
            line: Vec::new(),
            stopped: false,
        };
        loop {
            root.deepen(&mut search, level.exact);
            let mut decision = decision(game, &search, &root);
            if search.stopped {
                decision.paused = !search.budget.is_spent();
                self.paused = Some(root);
                return decision;
            }
            report(decision.clone());
            if root.depth >= deepest || root.is_settled() {
                return decision;
            }
        }
    }

    fn default_limits(&self) -> Limits {
        Limits::ms(DEFAULT_MS)
    }
}

fn decision(game: &Gomoku, search: &Search, root: &Root) -> Decision<usize> {
    let (point, mut candidates) = root.best();
    candidates.truncate(CANDIDATES_SHOWN);
    let (reason, overlay) = reasons::explain(game, search.board, point);
    Decision {
        candidates,
        overlay,
        ..Decision::new(point, reason, search.budget.stats(root.depth))
    }
}
