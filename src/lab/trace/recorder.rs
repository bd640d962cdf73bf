//! Writes down what a search does, as one flat list of nodes.
//!
//! Steps count from 1, and links hold them, so these stay the steps: arriving at a node (which
//! also scores a leaf), a cut, an inner node's return, and a score backing up to its parent.

use super::Traceable;
use super::settings::Player;
use crate::ai::minimax::{INFINITY, Observer, Score};
use crate::game::Side;
use std::ops::Range;

/// One node of the tree. Scores are MAX's. `www/panels/tree/minimax/trace.ts` reads the same layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// The index that follows the node's last descendant.
    pub end: u32,
    /// The step at which the search arrives, or at which it skips the node.
    pub entered: u32,
    /// The step at which the score is settled. At the next one, it backs up.
    pub returned: u32,
    /// The move that leads here, as an index into the summary's `moves` or `labels`.
    pub last_move: u16,
    /// The side to move.
    pub side: u8,
    /// Any of the constants of this type.
    pub flags: u8,
    /// What the search returns.
    pub score: Score,
    /// The parent's best score once this one has backed up.
    pub best: Score,
    /// The parent's α by then.
    pub alpha: Score,
    /// The parent's β by then.
    pub beta: Score,
}

impl Node {
    /// The search never came here.
    pub const SKIPPED: u8 = 1;
    /// The game is over.
    pub const FINAL: u8 = 2;
    /// Because of a cut, the true value may be higher than `score`.
    pub const MAY_BE_HIGHER: u8 = 4;
    /// Because of a cut, the true value may be lower than `score`.
    pub const MAY_BE_LOWER: u8 = 8;
    /// The parent's mover is sure to get `best`, whatever has been cut.
    pub const BEST_IS_SURE: u8 = 16;
    /// Chance decides here, and its children's `best` is their weighted sum so far.
    pub const CHANCE: u8 = 32;

    /// The node as it crosses into JavaScript.
    pub fn packed(self) -> [i32; 8] {
        let Self { end, entered, returned, last_move, side, flags, score, best, alpha, beta } =
            self;
        let tag = i32::from(last_move) << 16 | i32::from(side) << 8 | i32::from(flags);
        [end as i32, entered as i32, returned as i32, tag, score, best, alpha, beta]
    }
}

/// A node that the search is inside.
struct OpenNode {
    index: usize,
    is_max: bool,
    children: usize,
    /// The least and the most that the node is worth, going by its children so far.
    worth: Range<Score>,
}

impl OpenNode {
    fn include(&mut self, child: Range<Score>) {
        let pick = if self.is_max { Score::max } else { Score::min };
        self.worth = pick(self.worth.start, child.start)..pick(self.worth.end, child.end);
        self.children += 1;
    }
}

/// A search's nodes, and each move that leads to any of them.
pub(super) struct Recording<M> {
    pub nodes: Vec<Node>,
    pub moves: Vec<M>,
}

pub(super) struct Recorder<M> {
    /// Who moves at the root, and which side that is.
    root: Player,
    root_side: Side,
    nodes: Vec<Node>,
    moves: Vec<M>,
    path: Vec<OpenNode>,
    step: u32,
    /// The best score that has backed up last, which in the end is the root's.
    best: Score,
}

impl<M: PartialEq> Recorder<M> {
    pub fn new(root: Player, root_side: Side) -> Self {
        let (nodes, moves, path) = Default::default();
        Self { root, root_side, nodes, moves, path, step: 0, best: 0 }
    }

    pub fn finish(self) -> Recording<M> {
        let best = self.best;
        self.finish_with(best)
    }

    /// For a root that may have no child to take its score from.
    pub fn finish_with(mut self, score: Score) -> Recording<M> {
        self.close(score);
        Recording { nodes: self.nodes, moves: self.moves }
    }

    /// A cut at the innermost node, which leaves these moves untried.
    pub fn cut_off(&mut self, game: &impl Traceable<Move = M>, untried: Vec<M>) {
        self.step += 1;
        for choice in untried {
            self.skip(&game.after(choice), self.path.len());
            self.innermost().include(-INFINITY..INFINITY);
        }
    }

    fn add(&mut self, game: &impl Traceable<Move = M>, flags: u8) -> usize {
        let node = Node {
            entered: self.step,
            last_move: game.last_move().map_or(0, |choice| self.index_of(choice)),
            side: game.turn() as u8,
            flags: flags
                | if game.outcome().is_some() { Node::FINAL } else { 0 }
                | if game.is_chance() { Node::CHANCE } else { 0 },
            ..Node::default()
        };
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// A tree has few different moves, however many nodes it has, so each is kept once.
    fn index_of(&mut self, choice: M) -> u16 {
        let index = self.moves.iter().position(|known| *known == choice).unwrap_or_else(|| {
            self.moves.push(choice);
            self.moves.len() - 1
        });
        index.try_into().expect("a tree has at most 65,536 different moves")
    }

    fn skip<G: Traceable<Move = M>>(&mut self, game: &G, ply: usize) {
        let index = self.add(game, Node::SKIPPED);
        if G::IS_WRITTEN_OUT {
            self.nodes[index].score = self.root.sign() * game.score(ply);
            for choice in game.legal_moves() {
                self.skip(&game.after(choice), ply + 1);
            }
        }
        self.nodes[index].end = self.nodes.len() as u32;
    }

    /// Settles the innermost node's score, and returns the node with what it may be worth.
    fn close(&mut self, score: Score) -> (usize, Range<Score>) {
        let OpenNode { index, children, worth, .. } = self.path.pop().expect("a node was entered");
        let is_exact = children == 0 || self.nodes[index].flags & Node::CHANCE != 0;
        let worth = if is_exact { score..score } else { worth };
        self.step += u32::from(children > 0);
        let end = self.nodes.len() as u32;
        let node = &mut self.nodes[index];
        (node.end, node.returned, node.score) = (end, self.step, score);
        node.flags |= if worth.end > score { Node::MAY_BE_HIGHER } else { 0 };
        node.flags |= if worth.start < score { Node::MAY_BE_LOWER } else { 0 };
        (index, worth)
    }

    fn innermost(&mut self) -> &mut OpenNode {
        self.path.last_mut().expect("the root was entered")
    }
}

impl<G: Traceable> Observer<G> for &mut Recorder<G::Move> {
    fn enter(&mut self, game: &G) {
        self.step += 1;
        let index = self.add(game, 0);
        let is_max = (game.turn() == self.root_side) == (self.root == Player::Max);
        let worst = if is_max { -INFINITY } else { INFINITY };
        self.path.push(OpenNode { index, is_max, children: 0, worth: worst..worst });
    }

    fn back_up(&mut self, score: Score, best: Score, alpha: Score, beta: Score) {
        // The search always maximises for the root. Seen from MIN, that is its mirror image.
        let (score, best, alpha, beta) = match self.root {
            Player::Max => (score, best, alpha, beta),
            Player::Min => (-score, -best, -beta, -alpha),
        };
        let (index, worth) = self.close(score);
        let parent = self.innermost();
        parent.include(worth);
        let is_sure = best == if parent.is_max { parent.worth.start } else { parent.worth.end };
        let node = &mut self.nodes[index];
        (node.best, node.alpha, node.beta) = (best, alpha, beta);
        node.flags |= if is_sure { Node::BEST_IS_SURE } else { 0 };
        self.best = best;
        self.step += 1;
    }

    fn cut(&mut self, game: &G) {
        let untried = game.legal_moves().split_off(self.innermost().children);
        self.cut_off(game, untried);
    }
}
