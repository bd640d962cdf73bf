//! The `alphabeta` agent: iterative-deepening search over incrementally updated line shapes.

mod board;
mod moves;
mod prospect;
mod reasons;
mod root;
mod score;
mod search;
mod shape;
mod table;

use super::{Gomoku, Rule};
use crate::game::{Agent, Budget, Candidate, Decision, Limits, Random, Result, Term};
use crate::games::AgentSetup;
use crate::games::options::Options;
use board::Board;
use root::Root;
use search::Search;
use table::Table;

const DEFAULT_MS: f64 = 1_000.0;
const CANDIDATES_SHOWN: usize = 8;

#[derive(Clone, Copy)]
struct Level {
    depth: u32,
    /// How many of the best moves get an exact score. Each costs about one more search.
    exact: usize,
    chains_fours: bool,
    /// The most that chance adds to a move's score.
    whim: usize,
    table_bits: u32,
}

const LEVELS: [Level; 5] = [
    Level { depth: 1, exact: 12, chains_fours: false, whim: 90, table_bits: 10 },
    Level { depth: 2, exact: 5, chains_fours: false, whim: 0, table_bits: 12 },
    Level { depth: 4, exact: 5, chains_fours: false, whim: 0, table_bits: 14 },
    Level { depth: 7, exact: 3, chains_fours: true, whim: 0, table_bits: 17 },
    Level { depth: 60, exact: 1, chains_fours: true, whim: 0, table_bits: 19 },
];

struct Engine {
    level: Level,
    random: Random,
    table: Option<Table>,
    paused: Option<Root>,
}

pub fn agent(options: &mut Options, setup: AgentSetup) -> Result<Box<dyn Agent<Gomoku>>> {
    let level = LEVELS[setup.level - 1];
    let lines = options.integer("lines", 1..=CANDIDATES_SHOWN as u32)?;
    Ok(Box::new(Engine {
        level: Level { exact: lines.map_or(level.exact, |lines| lines as usize), ..level },
        random: setup.random,
        table: None,
        paused: None,
    }))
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
        let mut board = Board::new(game);
        let paused =
            self.paused.take().filter(|root| budget.is_resumed() && root.key == board.key());
        let mut root = paused.unwrap_or_else(|| Root::new(game, &board, &mut self.random));
        let deepest =
            self.level.depth.min(budget.limits().depth.unwrap_or(u32::MAX)).min(board.free as u32);
        loop {
            let table = self.table.get_or_insert_with(|| Table::new(self.level.table_bits));
            let mut search = Search::new(&mut board, table, budget, self.level.chains_fours);
            root.deepen(&mut search, self.level.exact);
            let stopped = search.stopped;
            let mut decision = self.decision(game, &board, &root, budget);
            if stopped {
                decision.paused = !budget.is_spent();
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

impl Engine {
    fn decision(
        &mut self,
        game: &Gomoku,
        board: &Board,
        root: &Root,
        budget: &Budget,
    ) -> Decision<usize> {
        let (mut spot, mut candidates) = root.best();
        if self.level.whim > 0 {
            self.add_whim(&mut candidates);
            spot = candidates.first().map_or(spot, |best| best.choice);
        }
        candidates.truncate(CANDIDATES_SHOWN);
        if game.rule() != Rule::Freestyle {
            // Below the root the search plays freestyle, which proves nothing here.
            for candidate in &mut candidates {
                candidate.win_in = None;
                candidate.line.truncate(1);
            }
        }
        let (reason, overlay) = reasons::explain(game, board, spot);
        let decision = Decision {
            candidates,
            overlay,
            ..Decision::new(spot, reason, budget.stats(root.depth))
        };
        decision.map(|spot| board.point(spot))
    }

    /// Blurs the gentlest level's judgement, and shows by how much.
    fn add_whim(&mut self, candidates: &mut Vec<Candidate<usize>>) {
        candidates.truncate(self.level.exact);
        for candidate in candidates.iter_mut().filter(|candidate| candidate.win_in.is_none()) {
            let whim = self.random.below(self.level.whim) as f64;
            candidate.terms = vec![
                Term { name: "shapes", value: candidate.score },
                Term { name: "whim", value: whim },
            ];
            candidate.score += whim;
        }
        Candidate::rank(candidates);
    }
}
