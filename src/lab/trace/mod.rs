//! Runs the search of [`crate::ai::minimax`] and records it, for the stepper to replay.

mod lines;
mod numbers;
mod recorder;
mod settings;

pub use recorder::Node;
pub use settings::Settings;

use crate::ai::minimax::{Observer, Score, Search};
use crate::game::{Budget, Error, Game, Limits, Result};
use crate::games::Definition;
use crate::games::gomoku::Gomoku;
use crate::games::tictactoe::TicTacToe;
use lines::Counted;
use numbers::NumberTree;
use recorder::Recorder;
use serde::Serialize;
use serde_json::Value;

/// What to search.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    /// A tree of numbers, such as `[[3,12,8],[2,4,6],[14,5,2]]`.
    Numbers(&'a str),
    /// A position of tic-tac-toe or gomoku.
    Position {
        /// The game's name.
        game: &'a str,
        /// As the `position` option takes it.
        position: &'a str,
    },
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
}

/// A game that can be drawn as a tree. Its sides take turns.
trait Traceable: Game {
    /// Whether the search's input spells out what lies under a skipped move.
    const IS_WRITTEN_OUT: bool;

    /// The position's worth to the side that moves at the root.
    fn score(&self, ply: usize) -> Score;

    /// Tells the position from its siblings: the point just played, or its place among them.
    fn label(&self) -> usize;
}

/// Searches `subject` with the options that `docs/teaching.md` lists, and records every step.
pub fn trace(subject: Subject, options: Value) -> Result<Trace> {
    let mut nodes = Vec::new();
    let summary = run(subject, options, Some(&mut nodes))?;
    Ok(Trace { nodes, summary })
}

/// The positions that the same search visits, without recording them.
pub fn count(subject: Subject, options: Value) -> Result<u64> {
    Ok(run(subject, options, None)?.visited)
}

fn run(subject: Subject, options: Value, nodes: Option<&mut Vec<Node>>) -> Result<Summary> {
    match subject {
        Subject::Numbers(text) => {
            let tree = NumberTree::parse(text)?;
            let deepest = numbers::DEEPEST;
            // Only the leaves have scores, so the search cannot stop short of them.
            let settings =
                Settings { depth: deepest, ..Settings::read(options, deepest, deepest)? };
            let visited = search(&tree.root(&settings), &settings, nodes);
            Ok(Summary { settings, visited, deepest, unit: numbers::UNIT })
        }
        Subject::Position { game: TicTacToe::NAME, position } => {
            run_game::<TicTacToe>(position, &lines::TIC_TAC_TOE, options, nodes)
        }
        Subject::Position { game: Gomoku::NAME, position } => {
            run_game::<Gomoku>(position, &lines::GOMOKU, options, nodes)
        }
        Subject::Position { game, .. } => {
            Err(Error::new("tree-game", "The search of {game} cannot be drawn as a tree.")
                .with("game", game))
        }
    }
}

fn run_game<G: Definition<Move = usize>>(
    position: &str,
    recipe: &'static lines::Recipe,
    options: Value,
    nodes: Option<&mut Vec<Node>>,
) -> Result<Summary> {
    let settings = Settings::read(options, recipe.usual_depth, recipe.deepest)?;
    let root = Counted::<G>::new(position, recipe, settings.order)?;
    if root.outcome().is_some() {
        return Err(Error::new(
            "tree-game-over",
            "The game is over, so there is nothing to search.",
        ));
    }
    let visited = search(&root, &settings, nodes);
    Ok(Summary { settings, visited, deepest: recipe.deepest, unit: 1 })
}

fn search<G: Traceable>(root: &G, settings: &Settings, nodes: Option<&mut Vec<Node>>) -> u64 {
    let Some(nodes) = nodes else { return search_with(root, settings, ()) };
    let mut recorder = Recorder::new(settings.root);
    let visited = search_with(root, settings, &mut recorder);
    *nodes = recorder.finish();
    visited
}

fn search_with<G: Traceable>(root: &G, settings: &Settings, observer: impl Observer<G>) -> u64 {
    let mut budget = Budget::new(Limits::default());
    Search::observed(root, settings.depth as usize, &G::score, &mut budget, observer)
        .rank(root.legal_moves(), settings.pruning());
    budget.stats(settings.depth).nodes
}
