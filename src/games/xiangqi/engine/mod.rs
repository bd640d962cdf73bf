//! The `alphabeta` agent: an iterative-deepening search with quiescence, on a small network.

mod exchange;
mod history;
mod levels;
mod move_picker;
mod network;
mod path;
mod quiescence;
mod reasons;
mod root;
mod search;
mod selectivity;
#[cfg(feature = "cli")]
pub mod training;

use super::Xiangqi;
use super::square::{Move, Square};
use crate::game::{Agent, Budget, Candidate, Decision, Game, Limits, Random, Result};
use crate::games::AgentSetup;
use crate::games::engine::coroutine::{Coroutine, SharedBudget};
use crate::games::engine::memory::{BoundedMemory, Forget};
use crate::games::engine::score::Score;
use crate::games::options::Options;
use levels::{LEVELS, Level, OPENING_MOVES, OPENING_NOISE};
use network::Network;
use path::Path;
use root::{Progress, RootMove};
use search::{Memory, Search};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

const DEFAULT_MS: f64 = 1_000.0;
const CANDIDATES_SHOWN: usize = 8;

pub struct Engine {
    /// Moves that it does not play, unless it has no other.
    pub banned: Vec<Move>,
    level: Level,
    /// It is asked for scores rather than for a move: it adds no noise, and searches a forced move.
    is_analysis: bool,
    random: Random,
    network: Option<Arc<Network>>,
    /// Empty while a search has it.
    memory: BoundedMemory<Option<Memory>>,
    paused: Option<Running>,
}

struct Running {
    coroutine: Coroutine<Memory>,
    budget: SharedBudget,
    progress: Rc<RefCell<Progress>>,
}

impl Forget for Option<Memory> {
    fn forget(&mut self) -> bool {
        *self = None;
        true
    }
}

pub fn agent(options: &mut Options, setup: AgentSetup) -> Result<Box<dyn Agent<Xiangqi>>> {
    let mut engine = Engine::new(LEVELS[setup.level - 1], setup.random);
    if let Some(lines) = options.integer("lines", 1..=CANDIDATES_SHOWN as u32)? {
        engine.level = Level { exact: lines as usize, noise: 0, oversight: 0, ..engine.level };
        engine.is_analysis = true;
    }
    Ok(Box::new(engine))
}

impl Engine {
    fn new(level: Level, random: Random) -> Self {
        let memory = BoundedMemory::default();
        Self {
            banned: Vec::new(),
            level,
            is_analysis: false,
            random,
            network: None,
            memory,
            paused: None,
        }
    }

    fn start(&mut self, game: &Xiangqi, budget: &Budget) -> Running {
        let (mut level, mut choices) = (self.level, game.legal_moves());
        if choices.iter().any(|choice| !self.banned.contains(choice)) {
            choices.retain(|choice| !self.banned.contains(choice));
        }
        level.depth = level.depth.min(budget.limits().depth.unwrap_or(u32::MAX)).max(1);
        if !self.is_analysis && choices.len() == 1 {
            level.depth = 1;
        }
        if !self.is_analysis && game.is_within_first_moves(OPENING_MOVES) {
            level.noise = level.noise.max(OPENING_NOISE);
        }
        // The first of equal moves is played, so this picks fairly among them.
        self.random.shuffle(&mut choices);
        let with_noise =
            |choice| RootMove::new(choice, self.random.below(level.noise + 1) as Score);
        let moves: Vec<_> = choices.into_iter().map(with_noise).collect();
        let progress = Progress { depth: 0, ranked: Vec::new(), any_move: moves[0].choice };

        // What was learned while overlooking captures must not be remembered.
        let kept = self.memory.recall().take().filter(|_| level.oversight == 0);
        let mut memory = kept.unwrap_or_default();
        memory.table.reserve(budget.limits(), level.table_bits);
        memory.table.start_search();
        let path = Path::new(game, self.network.get_or_insert_with(Network::shipped).clone());
        let (budget, progress) = (SharedBudget::new(budget), Rc::new(RefCell::new(progress)));
        let mut search = Search::new(path, memory, budget.clone());
        search.overlooked = self.overlooked(game);
        let coroutine = Box::pin(root::deepen(search, moves, level, progress.clone()));
        Running { coroutine, budget, progress }
    }

    /// Like a beginner, a weak level misses threats, and those from afar most often.
    fn overlooked(&mut self, game: &Xiangqi) -> Vec<Move> {
        let mut overlooked = Vec::new();
        if self.level.oversight > 0 {
            let enemy = game.board.pieces_of(1 - game.turn()).map(|(square, _)| square);
            for (from, to) in enemy.flat_map(|from| Square::all().map(move |to| (from, to))) {
                let distance = from.x().abs_diff(to.x()) + from.y().abs_diff(to.y());
                if self.random.below(100) < self.level.oversight * distance.min(4) {
                    overlooked.push(Move { from, to });
                }
            }
        }
        overlooked
    }

    /// Ends a paused search, and keeps what it has learned.
    fn abandon(&mut self) {
        if let Some(mut running) = self.paused.take() {
            let mut spent = Budget::new(Limits::nodes(0));
            *self.memory.recall() = loop {
                if let Poll::Ready(memory) = running.budget.run(&mut running.coroutine, &mut spent)
                {
                    break Some(memory);
                }
            };
        }
    }

    fn run(
        &mut self,
        game: &Xiangqi,
        mut running: Running,
        budget: &mut Budget,
        report: Option<&mut dyn FnMut(Decision<Move>)>,
    ) -> Decision<Move> {
        let (progress, mut report) = (running.progress.clone(), report);
        loop {
            if let Poll::Ready(memory) = running.budget.run(&mut running.coroutine, budget) {
                *self.memory.recall() = Some(memory);
                break;
            } else if budget.is_paused() {
                self.paused = Some(running);
                break;
            } else if let Some(report) = &mut report {
                report(decision(game, &progress.borrow(), budget));
            }
        }
        decision(game, &progress.borrow(), budget)
    }
}

/// What a protocol asks of it.
#[cfg(feature = "cli")]
impl Engine {
    pub fn at_level(level: usize, random: Random) -> Self {
        Self::new(LEVELS[level - 1], random)
    }

    pub fn set_level(&mut self, level: usize) {
        self.level = LEVELS[level - 1];
    }

    /// Takes its network from a file, and says whether it could.
    pub fn load(&mut self, file: &[u8]) -> bool {
        self.network = network::decode(file).map(|weights| Network::new(&weights).into());
        self.network.is_some()
    }

    pub fn forget(&mut self) {
        self.paused = None;
        self.memory.recall().forget();
    }
}

impl Agent<Xiangqi> for Engine {
    fn think(&mut self, game: &Xiangqi, budget: &mut Budget) -> Decision<Move> {
        self.abandon();
        self.resume(game, budget)
    }

    fn think_aloud(
        &mut self,
        game: &Xiangqi,
        budget: &mut Budget,
        report: &mut dyn FnMut(Decision<Move>),
    ) -> Decision<Move> {
        self.abandon();
        let running = self.start(game, budget);
        self.run(game, running, budget, Some(report))
    }

    fn resume(&mut self, game: &Xiangqi, budget: &mut Budget) -> Decision<Move> {
        let running = self.paused.take().unwrap_or_else(|| self.start(game, budget));
        self.run(game, running, budget, None)
    }

    fn default_limits(&self) -> Limits {
        Limits::ms(DEFAULT_MS)
    }
}

fn decision(game: &Xiangqi, progress: &Progress, budget: &Budget) -> Decision<Move> {
    let mut candidates: Vec<_> = progress.ranked.iter().map(RootMove::candidate).collect();
    Candidate::rank(&mut candidates);
    candidates.truncate(CANDIDATES_SHOWN);
    let best =
        candidates.first().cloned().unwrap_or_else(|| Candidate::new(progress.any_move, 0.0));
    let (reason, overlay) = match budget.explains() {
        true => reasons::explain(game, &best),
        false => (reasons::quiet(&game.board, best.choice), Vec::new()),
    };
    Decision {
        candidates,
        overlay,
        ..Decision::new(best.choice, reason, budget.stats(progress.depth))
    }
}
