//! The tree that a reader's own search has walked, recorded as if it were ours.
//!
//! Only the reader's moves are known, so the scores are what minimax makes of that tree.

use super::evaluated::Evaluated;
use super::recorder::Recorder;
use super::settings::Settings;
use super::{Summary, Trace, Traceable};
use crate::ai::minimax::{INFINITY, Observer, Pruning, Score, Search};
use crate::game::{Budget, Game, Limits, Result};
use crate::games::Definition;
use serde_json::json;

/// Each move that was played. The root is node 0, and move `n` leads to node `n + 1`.
#[derive(Clone, Copy)]
pub struct Visits<'a> {
    /// The node that each move was played from.
    pub parents: &'a [u32],
    /// Each move, as a place in `names`.
    pub moves: &'a [u32],
    /// The different moves.
    pub names: &'a [String],
}

struct Walk<'a, G: Game> {
    /// For each node, the nodes under it and the names of their moves.
    children: Vec<Vec<(usize, &'a str)>>,
    recorder: Recorder<G::Move>,
}

pub(super) fn trace_visits<G: Definition>(game: &G, visits: Visits) -> Result<Trace> {
    let evaluation = G::EVALUATION.expect("only a game with an evaluation is traced");
    let deepest = evaluation.deepest;
    let settings = Settings::read(json!({ "pruning": false }), deepest, deepest)?;

    let mut children = vec![Vec::new()];
    for (&parent, &name) in visits.parents.iter().zip(visits.moves) {
        let node = children.len();
        if let Some((list, name)) =
            children.get_mut(parent as usize).zip(visits.names.get(name as usize))
        {
            list.push((node, name.as_str()));
        }
        children.push(Vec::new());
    }
    let visited = children.len() as u64;
    let recorder = Recorder::new(settings.root, game.turn());
    let mut walk = Walk { children, recorder };
    let score = walk.visit(&Evaluated::new(game, &evaluation, settings.order), 0)?;

    let recording = walk.recorder.finish_with(score);
    let moves = recording.moves.into_iter().map(|choice| game.move_name(choice)).collect();
    let summary = Summary { settings, visited, deepest, unit: 1, moves, labels: Vec::new() };
    Ok(Trace { nodes: recording.nodes, summary })
}

impl<G: Definition> Walk<'_, G> {
    fn visit(&mut self, here: &Evaluated<G>, node: usize) -> Result<Score> {
        (&mut self.recorder).enter(here);
        let children = std::mem::take(&mut self.children[node]);
        if children.is_empty() || here.outcome().is_some() {
            return Ok(solve(here));
        }
        let maximising = here.turn() == here.root_side;
        let mut best = if maximising { -INFINITY } else { INFINITY };
        let mut tried = Vec::new();
        for (child, name) in children {
            let choice = here.game.parse_move(name)?;
            let score = self.visit(&here.after(choice), child)?;
            best = if maximising { best.max(score) } else { best.min(score) };
            Observer::<Evaluated<G>>::back_up(
                &mut &mut self.recorder,
                score,
                best,
                -INFINITY,
                INFINITY,
            );
            tried.push(choice);
        }
        let mut skipped = here.game.legal_moves();
        skipped.retain(|choice| !tried.contains(choice));
        if !skipped.is_empty() {
            self.recorder.cut_off(here, skipped);
        }
        Ok(best)
    }
}

/// The true score of a position where the reader's search stopped, as it may for a known one.
fn solve<G: Game>(here: &Evaluated<G>) -> Score {
    let Evaluated { game, evaluation, root_side, .. } = here;
    if game.outcome().is_some() {
        return here.score(0);
    }
    let evaluate = |end: &G, ply| evaluation.score(end, ply) * [1, -1][game.turn()];
    let mut budget = Budget::new(Limits::default());
    let ranked = Search::new(game, evaluation.usual_depth as usize, &evaluate, &mut budget)
        .rank(game.legal_moves(), Pruning::ALPHA_BETA);
    let best = ranked.expect("the search has no limit")[0].score as Score;
    if game.turn() == *root_side { best } else { -best }
}
