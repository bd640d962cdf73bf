//! Runs the search of [`crate::ai::mcts`], and shows one simulation of it in full.

use super::expect_unfinished;
use crate::ai::mcts::{self, Node, Observer, Tree};
use crate::game::{Budget, Limits, Random, Result, Side};
use crate::games::options::Options;
use crate::games::{self, Definition};
use serde::Serialize;
use serde_json::Value;

/// Besides the simulation's own path, a branch is shown if it has one in this many of all visits,
const THINNEST_BRANCH: u32 = 120;
/// is among so many of its parent's, and lies no deeper than this.
const WIDEST: usize = 9;
const DEEPEST: usize = 5;

/// A search that can be run on.
pub trait Simulations {
    /// Simulates until `count` have been made or `ms` have passed, at least once, and shows the last.
    fn run_to(&mut self, count: u32, ms: f64) -> Simulation;
}

/// One simulation, and the tree that it leaves.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "trace.ts"))]
pub struct Simulation {
    /// Counted from 1.
    pub number: u32,
    /// The constant in the bound's second term.
    pub exploration: f32,
    /// Each move down the tree.
    pub descents: Vec<Descent>,
    /// The random moves that follow.
    pub play_out: Vec<String>,
    /// Null for a draw.
    pub winner: Option<Side>,
    /// The much visited part of the tree.
    pub tree: Branch,
}

/// A choice among a node's moves, with the figures as they were then.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "trace.ts"))]
pub struct Descent {
    /// Who chooses.
    pub side: Side,
    /// The node's own.
    pub visits: u32,
    /// The chosen one first.
    pub options: Vec<Choice>,
}

/// A move that a descent could take.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "trace.ts"))]
pub struct Choice {
    /// Its name.
    #[serde(rename = "move")]
    pub name: String,
    /// The simulations through it.
    pub visits: u32,
    /// Those that its mover won, a draw counting half.
    pub wins: f32,
    /// Null for an untried move, whose bound is infinite.
    pub ucb: Option<f32>,
}

/// A node, and some of what follows it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "trace.ts"))]
pub struct Branch {
    /// Its name, which for the root means nothing.
    #[serde(rename = "move")]
    pub name: String,
    /// The side that makes the move.
    pub side: Side,
    /// The simulations through it.
    pub visits: u32,
    /// Those that its mover won, a draw counting half.
    pub wins: f32,
    /// In an order that holds as the tree grows.
    pub children: Vec<Branch>,
}

pub(super) fn start<G: Definition>(game: &G, options: Value) -> Result<Box<dyn Simulations>> {
    let mut options = Options::new(options)?;
    let (random, exploration) = (Random::new(options.seed()?), games::exploration(&mut options)?);
    options.finish()?;
    expect_unfinished(game)?;
    let tree = Tree::new(game.clone(), exploration, random);
    Ok(Box::new(Search { game: game.clone(), exploration, tree }))
}

struct Search<G: Definition> {
    game: G,
    exploration: f32,
    tree: Tree<G>,
}

struct Recorder<'a, G: Definition> {
    game: &'a G,
    exploration: f32,
    path: Vec<G::Move>,
    descents: Vec<Descent>,
    play_out: Vec<String>,
}

impl<G: Definition> Observer<G::Move> for Recorder<'_, G> {
    fn descend(&mut self, parent: &Node<G::Move>, children: &[Node<G::Move>], place: usize) {
        let option = |node: &Node<G::Move>| Choice {
            name: self.game.move_name(node.choice),
            visits: node.visits,
            wins: node.wins(),
            ucb: (node.visits > 0).then(|| node.ucb(mcts::log(parent.visits), self.exploration)),
        };
        let mut options: Vec<_> = children.iter().map(option).collect();
        options.swap(0, place);
        self.descents.push(Descent { side: children[place].mover, visits: parent.visits, options });
        self.path.push(children[place].choice);
    }

    fn play(&mut self, choice: G::Move) {
        self.play_out.push(self.game.move_name(choice));
    }
}

impl<G: Definition> Simulations for Search<G> {
    fn run_to(&mut self, count: u32, ms: f64) -> Simulation {
        let mut budget = Budget::new(Limits::ms(ms));
        while self.tree.root().visits + 1 < count && !budget.is_spent() {
            self.tree.simulate(&mut ());
            budget.note_long_node();
        }
        let (path, descents, play_out) = Default::default();
        let exploration = self.exploration;
        let mut recorder = Recorder { game: &self.game, exploration, path, descents, play_out };
        let outcome = self.tree.simulate(&mut recorder);
        Simulation {
            number: self.tree.root().visits,
            exploration,
            tree: self.branch(self.tree.root(), &recorder.path, 0),
            descents: recorder.descents,
            play_out: recorder.play_out,
            winner: outcome.winner(),
        }
    }
}

impl<G: Definition> Search<G> {
    /// `path` is what is left of the simulation's, below this node.
    fn branch(&self, node: &Node<G::Move>, path: &[G::Move], depth: usize) -> Branch {
        let mut thickest = self.tree.by_visits(node);
        thickest.truncate(if depth < DEEPEST { WIDEST } else { 0 });
        thickest
            .retain(|each| depth == 0 || each.visits > self.tree.root().visits / THINNEST_BRANCH);
        let child = |child: &Node<G::Move>| match path.split_first() {
            Some((&first, rest)) if first == child.choice => {
                Some(self.branch(child, rest, depth + 1))
            }
            _ => (thickest.iter().any(|each| each.choice == child.choice))
                .then(|| self.branch(child, &[], depth + 1)),
        };
        Branch {
            name: self.game.move_name(node.choice),
            side: node.mover,
            visits: node.visits,
            wins: node.wins(),
            children: self.tree.children(node).iter().filter_map(child).collect(),
        }
    }
}
