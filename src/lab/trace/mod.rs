//! Runs the searches of [`crate::ai`] and records them, for the stepper to replay.

mod evaluated;
mod monte_carlo;
mod numbers;
mod recorder;
mod settings;
#[cfg(test)]
mod tests;
mod visited;

pub use monte_carlo::{Simulation, Simulations};
pub use recorder::Node;
pub use settings::Settings;
pub use visited::Visits;

use crate::ai::minimax::{Observer, Score, Search};
use crate::game::{Budget, Error, Game, Limits, Result};
use crate::games::Definition;
use crate::lab;
use numbers::trace_numbers;
use recorder::{Recorder, Recording};
use serde::Serialize;
use serde_json::Value;

/// More would not fit in a page's memory.
const MOST_VISITED: u64 = 1_000_000;

/// What to search.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    /// A tree of numbers, such as `[[3,12,8],[2,4,6],[14,5,2]]`.
    Numbers(&'a str),
    /// The present position of a game that declares an evaluation.
    Game(&'a lab::Game),
}

/// A finished search.
#[derive(Debug)]
pub struct Trace {
    /// Every node, visited or skipped, each before its children.
    pub nodes: Vec<Node>,
    /// The search as a whole.
    pub summary: Summary,
}

/// What holds for a whole search.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "trace.ts"))]
pub struct Summary {
    /// The options, defaults included.
    pub settings: Settings,
    /// The positions visited, as in a decision's `stats`.
    pub visited: u64,
    /// The most that the option `depth` may be.
    pub deepest: u32,
    /// A node's scores count in parts of this size: 100 means hundredths.
    pub unit: Score,
    /// The name of each move in the tree, once. A tree of numbers has none.
    pub moves: Vec<String>,
    /// In place of `moves`, what a tree of numbers says of each node.
    pub labels: Vec<Label>,
}

/// What is written at a node of a tree of numbers.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "trace.ts"))]
pub struct Label {
    /// Empty for none.
    pub name: String,
    /// That of reaching it from a chance node.
    pub probability: Option<f64>,
}

/// What a search keeps.
#[derive(Clone, Copy)]
pub(super) enum Keep {
    Nodes,
    CountOnly,
}

/// The traces of one game, with its type erased.
#[derive(Clone, Copy)]
pub(super) struct Tracer {
    search: fn(&lab::Game, Value, Keep) -> Result<Trace>,
    visits: fn(&lab::Game, Visits) -> Result<Trace>,
    simulations: fn(&lab::Game, Value) -> Result<Box<dyn Simulations>>,
}

impl Tracer {
    pub fn of<G: Definition>() -> Self {
        Self {
            search: |game, options, keep| evaluated::trace_game(game.current::<G>(), options, keep),
            visits: |game, visits| visited::trace_visits(game.current::<G>(), visits),
            simulations: |game, options| monte_carlo::start(game.current::<G>(), options),
        }
    }
}

/// A game that can be drawn as a tree.
trait Traceable: Game {
    /// Whether the search's input spells out what lies under a skipped move.
    const IS_WRITTEN_OUT: bool;

    /// The position's worth to the side that moves at the root.
    fn score(&self, ply: usize) -> Score;

    /// The move that led here, if it has a name.
    fn last_move(&self) -> Option<Self::Move> {
        None
    }

    /// Whether chance decides here, rather than the side to move.
    fn is_chance(&self) -> bool {
        false
    }
}

/// Searches `subject` with the options that `docs/teaching.md` lists, and records every step.
pub fn trace(subject: Subject, options: Value) -> Result<Trace> {
    run(subject, options, Keep::Nodes)
}

/// The positions that the same search visits, without recording them.
pub fn count(subject: Subject, options: Value) -> Result<u64> {
    Ok(run(subject, options, Keep::CountOnly)?.summary.visited)
}

/// Records the tree that a reader's code has visited from this position.
pub fn trace_visits(game: &lab::Game, visits: Visits) -> Result<Trace> {
    (tracer(game)?.visits)(game, visits)
}

/// Starts a Monte Carlo search of this position, with the options `seed` and `exploration`.
pub fn simulations(game: &lab::Game, options: Value) -> Result<Box<dyn Simulations>> {
    (tracer(game)?.simulations)(game, options)
}

fn expect_unfinished(game: &impl Game) -> Result<()> {
    match game.outcome() {
        Some(_) => {
            Err(Error::new("tree-game-over", "The game is over, so there is nothing to search."))
        }
        None => Ok(()),
    }
}

fn run(subject: Subject, options: Value, keep: Keep) -> Result<Trace> {
    match subject {
        Subject::Numbers(text) => trace_numbers(text, options, keep),
        Subject::Game(game) => (tracer(game)?.search)(game, options, keep),
    }
}

fn tracer(game: &lab::Game) -> Result<Tracer> {
    game.entry.trace.ok_or_else(|| {
        Error::new("tree-game", "The search of {game} cannot be drawn as a tree.")
            .with("game", game.name())
    })
}

/// Returns how many positions were visited, and what was kept of them.
fn search<G: Traceable>(root: &G, settings: &Settings, keep: Keep) -> (u64, Recording<G::Move>) {
    match keep {
        Keep::Nodes => {
            let mut recorder = Recorder::new(settings.root, root.turn());
            (search_with(root, settings, &mut recorder), recorder.finish())
        }
        Keep::CountOnly => {
            (search_with(root, settings, ()), Recording { nodes: Vec::new(), moves: Vec::new() })
        }
    }
}

fn search_with<G: Traceable>(root: &G, settings: &Settings, observer: impl Observer<G>) -> u64 {
    let mut budget = Budget::new(Limits::nodes(MOST_VISITED));
    Search::observed(root, settings.depth as usize, &G::score, &mut budget, observer)
        .rank(root.legal_moves(), settings.pruning());
    budget.stats(settings.depth).nodes
}
