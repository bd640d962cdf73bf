//! Scores for a search by anyone's evaluation, which may count in tenths or in millions.

use super::minimax::Score;
use crate::game::{Bound, Candidate};

/// Above the bits of any finite `f32`, with room for a win's distance.
pub const WIN: Score = 0x7fc0_0000;

/// The bits of a float keep the order of any scale.
pub fn to_score(worth: f64) -> Score {
    let size = (worth.abs() as f32).min(f32::MAX).to_bits() as Score;
    if worth < 0.0 { -size } else { size }
}

/// Gives a candidate its score in the evaluation's own units, and a forced result its distance.
pub fn restore<M>(candidate: &mut Candidate<M>) {
    let score = candidate.score as Score;
    let is_sure = candidate.bound == Bound::Exact || score < 0;
    if is_sure && score.abs() > to_score(f64::MAX) {
        candidate.win_in = Some((WIN - score.abs()) * score.signum());
    }
    let size = f32::from_bits(score.unsigned_abs().min(f32::MAX.to_bits()));
    candidate.score = f64::from(size) * f64::from(score.signum());
}
