//! Any game that declares an evaluation, as the traced search sees it.

use super::settings::{Order, Settings};
use super::{Keep, MOST_VISITED, Summary, Trace, Traceable, expect_unfinished, search};
use crate::ai::minimax::Score;
use crate::game::{Error, Game, Outcome, Result, Side};
use crate::games::Definition;
use crate::games::evaluation::Evaluation;
use serde_json::Value;

pub(super) fn trace_game<G: Definition>(game: &G, options: Value, keep: Keep) -> Result<Trace> {
    let evaluation = &G::EVALUATION.expect("only a game with an evaluation is traced");
    let settings = Settings::read(options, evaluation.usual_depth, evaluation.deepest)?;
    expect_unfinished(game)?;
    let root = Evaluated::new(game, evaluation, settings.order);
    let (visited, recording) = search(&root, &settings, keep);
    if visited >= MOST_VISITED {
        return Err(Error::new(
            "tree-too-deep",
            "At depth {depth}, this tree has more than {limit} positions. Choose a smaller depth.",
        )
        .with("depth", settings.depth)
        .with("limit", MOST_VISITED));
    }
    let moves = recording.moves.into_iter().map(|choice| game.move_name(choice)).collect();
    let summary = Summary {
        settings,
        visited,
        deepest: evaluation.deepest,
        unit: evaluation.unit,
        moves,
        labels: Vec::new(),
    };
    Ok(Trace { nodes: recording.nodes, summary })
}

/// A game whose moves are those that its evaluation tries, in the order that was asked for.
#[derive(Clone)]
pub(super) struct Evaluated<'a, G: Game> {
    pub game: G,
    pub evaluation: &'a Evaluation<G>,
    order: Order,
    pub root_side: Side,
    last_move: Option<G::Move>,
}

impl<'a, G: Game> Evaluated<'a, G> {
    pub fn new(root: &G, evaluation: &'a Evaluation<G>, order: Order) -> Self {
        Self { game: root.clone(), evaluation, order, root_side: root.turn(), last_move: None }
    }
}

impl<G: Game> Game for Evaluated<'_, G> {
    type Move = G::Move;

    fn turn(&self) -> Side {
        self.game.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn legal_moves(&self) -> Vec<G::Move> {
        let mut moves = (self.evaluation.moves)(&self.game);
        self.order.arrange(&mut moves, |choice| (self.evaluation.promise)(&self.game, choice));
        moves
    }

    fn play(&mut self, choice: G::Move) {
        self.game.play(choice);
        self.last_move = Some(choice);
    }
}

impl<G: Game> Traceable for Evaluated<'_, G> {
    const IS_WRITTEN_OUT: bool = false;

    fn score(&self, ply: usize) -> Score {
        let score = self.evaluation.score(&self.game, ply);
        if self.root_side == 0 { score } else { -score }
    }

    fn last_move(&self) -> Option<G::Move> {
        self.last_move
    }
}
