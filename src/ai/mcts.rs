//! Monte Carlo tree search, for any two-player game. It needs no evaluation: a move is judged by how
//! random games turn out after it, and the moves that have done well get the most games.
//!
//! This is UCT: L. Kocsis and C. Szepesvári, "Bandit Based Monte-Carlo Planning", ECML 2006.
//!
//! ```
//! use plylab::ai::mcts::{EXPLORATION, Tree};
//! use plylab::game::{Game, Outcome, Random, Side};
//!
//! /// Players take one to three sticks in turn. Whoever takes the last one wins.
//! #[derive(Clone)]
//! struct Sticks { left: u32, turn: Side }
//!
//! impl Game for Sticks {
//!     type Move = u32;
//!     fn turn(&self) -> Side { self.turn }
//!     fn outcome(&self) -> Option<Outcome> { (self.left == 0).then(|| Outcome::Win(1 - self.turn)) }
//!     fn legal_moves(&self) -> Vec<u32> { (1..=self.left.min(3)).collect() }
//!     fn play(&mut self, take: u32) { *self = Sticks { left: self.left - take, turn: 1 - self.turn } }
//! }
//!
//! let mut tree = Tree::new(Sticks { left: 10, turn: 0 }, EXPLORATION, Random::new(1));
//! for _ in 0..2000 {
//!     tree.simulate(&mut ());
//! }
//! assert_eq!(tree.candidates()[0].choice, 2);
//! ```

use crate::game::{Candidate, Game, Outcome, Random, Side, best_first};
use std::ops::Range;

/// The weight that UCB1 gives to trying the less known moves, for results from 0 to 1.
pub const EXPLORATION: f32 = std::f32::consts::SQRT_2;

/// The tree stops growing at this size. Simulations go on, and play out from its leaves.
const MOST_NODES: usize = 1 << 20;

/// A move, and what has come of the simulations that went through it.
#[derive(Clone, Debug)]
pub struct Node<M> {
    /// The move. The root repeats one of its own, which means nothing.
    pub choice: M,
    /// The side that makes it.
    pub mover: Side,
    /// How many simulations went through it.
    pub visits: u32,
    /// What they gave the mover: 2 for a win and 1 for a draw.
    points: u32,
    /// Places in the tree's nodes. Empty until a second simulation comes here.
    children: Range<u32>,
}

impl<M> Node<M> {
    /// The simulations that the mover won, a draw counting half.
    pub fn wins(&self) -> f32 {
        self.points as f32 / 2.0
    }

    /// Its upper confidence bound: how well the move has done, plus a bonus for being little tried.
    /// `log_visits` is the natural logarithm of its parent's visits.
    #[inline(always)]
    pub fn ucb(&self, log_visits: f32, exploration: f32) -> f32 {
        let visits = self.visits as f32;
        self.wins() / visits + exploration * (log_visits / visits).sqrt()
    }
}

/// Watches a simulation. The observer `()` does nothing, and costs nothing.
pub trait Observer<M> {
    /// It goes down the tree from `parent`, to the child at `place`.
    fn descend(&mut self, _parent: &Node<M>, _children: &[Node<M>], _place: usize) {}

    /// It makes a random move below the tree.
    fn play(&mut self, _choice: M) {}
}

impl<M> Observer<M> for () {}

/// The search of one position, which grows by a simulation at a time.
pub struct Tree<G: Game> {
    root: G,
    exploration: f32,
    random: Random,
    /// The root comes first, and a node's children lie side by side.
    nodes: Vec<Node<G::Move>>,
    /// The nodes that the last simulation went through.
    path: Vec<usize>,
}

impl<G: Game> Tree<G> {
    /// Starts on a game that is not over.
    pub fn new(root: G, exploration: f32, random: Random) -> Self {
        let (choice, mover) = (root.legal_moves()[0], root.turn());
        let nodes = vec![Node { choice, mover, visits: 0, points: 0, children: 0..0 }];
        Self { root, exploration, random, nodes, path: Vec::new() }
    }

    /// Plays one game to its end, learns from it, and returns how it ended.
    pub fn simulate(&mut self, observer: &mut impl Observer<G::Move>) -> Outcome {
        let (mut game, mut at) = (self.root.clone(), 0);
        self.path.clear();
        self.path.push(at);

        // Select moves down the tree, and expand it by the first one that is new.
        while (at == 0 || self.nodes[at].visits > 0) && self.list_children(at, &game) {
            let (parent, children) = (&self.nodes[at], self.children(&self.nodes[at]));
            let place = select(parent, children, self.exploration);
            observer.descend(parent, children, place);
            game.play(children[place].choice);
            at = parent.children.start as usize + place;
            self.path.push(at);
        }

        // Play out.
        let outcome = game.play_out(&mut self.random, &mut |choice| observer.play(choice));

        // Back up.
        for &at in &self.path {
            let node = &mut self.nodes[at];
            node.visits += 1;
            node.points += match outcome {
                Outcome::Win(side) if side == node.mover => 2,
                Outcome::Draw => 1,
                _ => 0,
            };
        }
        outcome
    }

    /// The node of the position that is searched.
    pub fn root(&self) -> &Node<G::Move> {
        &self.nodes[0]
    }

    /// The moves that follow a node of this tree, tried or not.
    #[inline(always)]
    pub fn children(&self, node: &Node<G::Move>) -> &[Node<G::Move>] {
        &self.nodes[node.children.start as usize..node.children.end as usize]
    }

    /// The root's moves that have been tried, the most visited first. A score is a share of wins.
    pub fn candidates(&self) -> Vec<Candidate<G::Move>> {
        let candidate = |node: &Node<G::Move>| {
            let line = std::iter::successors(Some(node), |at| self.by_visits(at).first().copied());
            Candidate {
                line: line.map(|each| each.choice).collect(),
                visits: Some(node.visits),
                ..Candidate::new(node.choice, f64::from(node.points) / f64::from(2 * node.visits))
            }
        };
        self.by_visits(self.root()).into_iter().map(candidate).collect()
    }

    /// A node's tried children, the most visited first, and of equals the more successful.
    pub fn by_visits(&self, node: &Node<G::Move>) -> Vec<&Node<G::Move>> {
        let tried: Vec<_> = self.children(node).iter().filter(|each| each.visits > 0).collect();
        let key = |each: &&Node<G::Move>| {
            (f64::from(each.visits) + f64::from(each.points) / f64::from(3 * each.visits), false)
        };
        best_first(tried.iter().map(key).collect()).into_iter().map(|at| tried[at]).collect()
    }

    /// Gives a node its moves in a random order, unless it has them. Says whether it has any.
    #[inline(always)]
    fn list_children(&mut self, at: usize, game: &G) -> bool {
        if self.nodes[at].children.is_empty() && self.nodes.len() < MOST_NODES {
            let (mut moves, mover, first) = (game.legal_moves(), game.turn(), self.nodes.len());
            self.random.shuffle(&mut moves);
            let child = |choice| Node { choice, mover, visits: 0, points: 0, children: 0..0 };
            self.nodes.extend(moves.into_iter().map(child));
            self.nodes[at].children = first as u32..self.nodes.len() as u32;
        }
        !self.nodes[at].children.is_empty()
    }
}

/// The place of a child that has never been tried, or else of the one with the highest bound.
#[inline(always)]
fn select<M>(parent: &Node<M>, children: &[Node<M>], exploration: f32) -> usize {
    if let Some(untried) = children.iter().position(|child| child.visits == 0) {
        return untried;
    }
    let log_visits = log(parent.visits);
    let (mut best, mut highest) = (0, f32::MIN);
    for (place, child) in children.iter().enumerate() {
        let bound = child.ucb(log_visits, exploration);
        if bound > highest {
            (best, highest) = (place, bound);
        }
    }
    best
}

/// The natural logarithm, to the same last bit on every machine.
#[inline(always)]
pub(crate) fn log(visits: u32) -> f32 {
    libm::logf(visits as f32)
}
