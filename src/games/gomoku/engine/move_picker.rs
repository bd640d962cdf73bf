//! Staged move generation: a node's moves are listed only when it needs them, the likely ones first.
//! The others follow only for as long as all have lost.

use super::moves::{self, Ranked};
use super::network::Output;
use super::search::{Node, Search};
use super::selectivity;
use crate::games::engine::score::{self, INFINITY};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    TableMove,
    Generate,
    Likely,
    Unlikely,
    /// Moves far from every stone.
    Remote,
}

pub struct MovePicker {
    stage: Stage,
    table_move: Option<usize>,
    /// The network's output for the position, if it is known already.
    output: Option<Output>,
    /// Where the node's moves begin on the search's stack, and where those of this stage do.
    pub start: usize,
    stage_start: usize,
    /// The priority of the network's favourite.
    highest: i32,
    /// Whether a threat leaves only a few moves, and every other is sure to lose.
    pub is_forced: bool,
}

impl MovePicker {
    #[inline(always)]
    pub fn new(table_move: Option<usize>, output: Option<Output>, start: usize) -> Self {
        let stage = Stage::TableMove;
        Self { stage, table_move, output, start, stage_start: start, highest: 0, is_forced: false }
    }

    /// Whether the last move was one of those that the network ranked.
    #[inline(always)]
    pub fn is_among_ranked(&self) -> bool {
        matches!(self.stage, Stage::Likely | Stage::Unlikely)
    }
}

impl Search<'_> {
    /// A node's next move and its reduction, or `None` once the rest are pruned.
    #[inline(always)]
    pub(super) fn next_move(&mut self, node: &mut Node) -> Option<(usize, i32)> {
        let is_lost = score::is_loss(node.entry.score);
        loop {
            let picker = &mut node.picker;
            match picker.stage {
                Stage::TableMove => {
                    picker.stage = Stage::Generate;
                    if let Some(point) = picker.table_move {
                        return Some((point, 0));
                    }
                }
                Stage::Generate => self.generate(node),
                Stage::Remote if !is_lost => return None,
                stage => match moves::take_best(&mut self.stack.moves, picker.stage_start) {
                    Some(next) => {
                        let reduction = reduction(node, next);
                        if !is_lost && selectivity::is_pruned(node.depth, reduction) {
                            return None;
                        }
                        if Some(next.point()) != node.picker.table_move {
                            return Some((next.point(), reduction));
                        }
                    }
                    None if is_lost && stage == Stage::Likely => {
                        (picker.stage, picker.stage_start) = (Stage::Unlikely, picker.start);
                    }
                    None if is_lost && stage == Stage::Unlikely && !picker.is_forced => {
                        moves::generate_remote(self.board, &mut self.stack.moves);
                        picker.stage = Stage::Remote;
                    }
                    None => return None,
                },
            }
        }
    }

    /// Lists and ranks the node's moves, with those that pruning could spare at the end.
    fn generate(&mut self, node: &mut Node) {
        let (picker, killer) = (&mut node.picker, *self.stack.killer(node.ply));
        picker.is_forced = moves::generate(self.board, &mut self.stack.moves);
        let moves = &mut self.stack.moves[picker.start..];
        let output = picker.output.unwrap_or_else(|| self.board.evaluate(self.network));
        picker.highest = moves::rank(self.board, self.network, &output, moves);
        if picker.table_move.is_none() {
            node.entry.depth_cost =
                selectivity::depth_cost(moves::surprisal(moves, picker.highest));
        }

        let least = picker.highest - selectivity::widest_gap(node.depth);
        let mut likely = moves.len();
        for index in (0..moves.len()).rev() {
            if moves[index].point() == killer {
                moves[index] =
                    Ranked::new(moves[index].priority() + selectivity::KILLER_BONUS, killer);
            }
            if moves[index].priority() >= least {
                likely -= 1;
                moves.swap(index, likely);
            }
        }
        (picker.stage, picker.stage_start) = (Stage::Likely, picker.start + likely);
    }
}

/// The first move is not reduced, and nor is a remote one, which has no priority.
#[inline(always)]
fn reduction(node: &Node, next: Ranked) -> i32 {
    if node.entry.score == -INFINITY || node.picker.stage == Stage::Remote {
        return 0;
    }
    let gap = (node.picker.highest - next.priority()).max(0);
    selectivity::reduction(node.depth, node.tried, gap, node.is_pv)
}
