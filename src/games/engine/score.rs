//! Scores as the mover sees them. A forced result lies near ±[`WIN`], nearer the sooner it comes.

pub type Score = i32;

pub const WIN: Score = 30_000;
pub const INFINITY: Score = WIN + 1;
/// No game is this long, and no evaluation comes this close to a win.
const DECISIVE: Score = WIN - 1_000;

/// The score of winning on move number `ply`, counted from the root.
pub fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

pub fn is_win(score: Score) -> bool {
    score > DECISIVE
}

pub fn is_loss(score: Score) -> bool {
    score < -DECISIVE
}

/// Keeps an evaluation from passing for a forced result.
pub fn undecided(evaluation: i32) -> Score {
    evaluation.clamp(-DECISIVE / 2, DECISIVE / 2)
}

/// Adds to an evaluation, and leaves a forced result as it is.
pub fn shifted(score: Score, by: Score) -> Score {
    if score.abs() >= DECISIVE { score } else { score + by }
}

/// Moves until a forced win; negative for a forced loss.
pub fn win_in(score: Score) -> Option<i32> {
    (score.abs() > DECISIVE).then(|| (WIN - score.abs()) * score.signum())
}

/// The same result, counted from `plies` further down the tree.
pub fn seen_from(score: Score, plies: i32) -> Score {
    if score.abs() > DECISIVE { score + plies * score.signum() } else { score }
}
