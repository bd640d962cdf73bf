//! The tree that a reader's own search has walked, recorded as if it were ours.
//!
//! Only the reader's moves are known, so the scores are what minimax makes of that tree.

use super::recorder::Recorder;
use super::settings::Settings;
use super::{Summary, Trace, Traceable};
use crate::ai::minimax::{INFINITY, Observer, Pruning, Score, Search};
use crate::game::{Budget, Game, Limits, Outcome, Result, Side};
use crate::games::Definition;
use crate::games::evaluation::Evaluation;
use serde_json::json;
use std::any::Any;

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

/// A position whose moves are those that the reader tried, and then the rest.
#[derive(Clone)]
struct Visited<G: Game> {
    game: G,
    moves: Vec<G::Move>,
    last_move: Option<G::Move>,
}

struct Walk<'a, G: Game> {
    /// For each node, the nodes under it and the names of their moves.
    children: Vec<Vec<(usize, &'a str)>>,
    evaluation: Evaluation<G>,
    root_side: Side,
    recorder: Recorder<G::Move>,
}

pub(super) fn trace_visits<G: Definition>(position: &dyn Any, visits: Visits) -> Result<Trace> {
    let game: &G = position.downcast_ref().expect("a game has its own entry");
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
    let mut walk = Walk { children, evaluation, root_side: game.turn(), recorder };
    let score =
        walk.visit(Visited { game: game.clone(), moves: Vec::new(), last_move: None }, 0)?;

    let recording = walk.recorder.finish_with(score);
    let moves = recording.moves.into_iter().map(|choice| game.move_name(choice)).collect();
    let summary = Summary { settings, visited, deepest, unit: 1, moves, labels: Vec::new() };
    Ok(Trace { nodes: recording.nodes, summary })
}

impl<G: Definition> Walk<'_, G> {
    fn visit(&mut self, mut here: Visited<G>, node: usize) -> Result<Score> {
        (&mut self.recorder).enter(&here);
        let children = std::mem::take(&mut self.children[node]);
        if children.is_empty() || here.outcome().is_some() {
            return Ok(self.solve(&here.game));
        }
        let maximising = here.turn() == self.root_side;
        let mut best = if maximising { -INFINITY } else { INFINITY };
        let mut tried = Vec::new();
        for (child, name) in children {
            let choice = here.game.parse_move(name)?;
            let score = self.visit(here.after(choice), child)?;
            best = if maximising { best.max(score) } else { best.min(score) };
            Observer::<Visited<G>>::back_up(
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
            here.moves = [tried, skipped].concat();
            (&mut self.recorder).cut(&here);
        }
        Ok(best)
    }

    /// The true score of a position where the reader's search stopped, as it may for a known one.
    fn solve(&self, game: &G) -> Score {
        let score_for = |side, end: &G, ply| self.evaluation.score(end, ply) * [1, -1][side];
        let evaluate = |end: &G, ply| score_for(game.turn(), end, ply);
        if game.outcome().is_some() {
            return score_for(self.root_side, game, 0);
        }
        let (depth, mut budget) = (self.evaluation.usual_depth, Budget::new(Limits::default()));
        let ranked = Search::new(game, depth as usize, &evaluate, &mut budget)
            .rank(game.legal_moves(), Pruning::ALPHA_BETA);
        let best = ranked.expect("the search has no limit")[0].score as Score;
        if game.turn() == self.root_side { best } else { -best }
    }
}

impl<G: Game> Game for Visited<G> {
    type Move = G::Move;

    fn turn(&self) -> Side {
        self.game.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn legal_moves(&self) -> Vec<G::Move> {
        self.moves.clone()
    }

    fn play(&mut self, choice: G::Move) {
        self.game.play(choice);
        self.last_move = Some(choice);
    }
}

impl<G: Game> Traceable for Visited<G> {
    const IS_WRITTEN_OUT: bool = false;

    fn score(&self, _ply: usize) -> Score {
        unreachable!("only a tree that is written out has its skipped nodes scored")
    }

    fn last_move(&self) -> Option<G::Move> {
        self.last_move
    }
}
