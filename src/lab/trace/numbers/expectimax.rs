//! Minimax with chance nodes, each worth the mean of its children by their probabilities: D. Michie,
//! "Game-Playing and Game-Learning Automata", 1966. Nothing is pruned.

use super::super::recorder::Recorder;
use super::{NumberGame, Vertex};
use crate::ai::minimax::{INFINITY, Observer, Score};
use crate::game::{Error, Game, Result};

/// The worth of a node to side 0, unrounded.
pub fn expectimax<'a>(
    game: &NumberGame<'a>,
    mut recorder: &mut Recorder<&'a Vertex>,
) -> Result<f64> {
    recorder.enter(game);
    if game.at.is_leaf() {
        return Ok(exact(game.sign * game.at.score));
    }
    let mut value: Option<f64> = None;
    for child in &game.at.children {
        let worth = expectimax(&game.after(child), recorder)?;
        let so_far = match child.probability {
            Some(0.0) => value.unwrap_or(0.0),
            Some(probability) => value.unwrap_or(0.0) + probability * worth,
            None if game.turn == 0 => value.map_or(worth, |best| best.max(worth)),
            None => value.map_or(worth, |best| best.min(worth)),
        };
        if so_far.is_nan() {
            return Err(Error::new(
                "tree-no-mean",
                "A chance node has both +∞ and −∞ under it, which have no mean.",
            ));
        }
        Observer::<NumberGame>::back_up(
            &mut recorder,
            rounded(worth),
            rounded(so_far),
            -INFINITY,
            INFINITY,
        );
        value = Some(so_far);
    }
    Ok(value.unwrap_or(0.0))
}

fn exact(score: Score) -> f64 {
    f64::from(score) * if score.abs() == INFINITY { f64::INFINITY } else { 1.0 }
}

pub fn rounded(worth: f64) -> Score {
    (worth.round() as Score).max(-INFINITY)
}
