//! Iterative deepening, with an exact score for as many of the best moves as the level asks for.

use super::levels::Level;
use super::search::{Memory, Search, is_decided};
use super::selectivity::{self, ASPIRATION, PLY};
use crate::game::{Bound, Candidate, Term};
use crate::games::engine::coroutine::give_way;
use crate::games::engine::score::{self, INFINITY, Score};
use crate::games::xiangqi::square::Move;
use std::cell::RefCell;
use std::rc::Rc;

/// Once a mate is found, this many more iterations look for a quicker one.
const EXTRA_ITERATIONS: u32 = 6;

#[derive(Clone)]
pub struct RootMove {
    pub choice: Move,
    /// What chance adds to its score.
    noise: Score,
    score: Score,
    is_exact: bool,
    /// The play that is expected after it, in reverse.
    line: Vec<Move>,
}

/// What the search has found so far.
pub struct Progress {
    /// The deepest finished iteration.
    pub depth: u32,
    /// Best first. Empty until one move has been searched.
    pub ranked: Vec<RootMove>,
    /// What is played until then.
    pub any_move: Move,
}

impl RootMove {
    pub fn new(choice: Move, noise: Score) -> Self {
        Self { choice, noise, score: 0, is_exact: false, line: Vec::new() }
    }

    pub fn candidate(&self) -> Candidate<Move> {
        let mut candidate = Candidate::new(self.choice, self.score.into());
        candidate.line.extend(self.line.iter().rev());
        // At most a loss is a loss, though perhaps a quicker one.
        candidate.win_in = score::win_in(self.score).filter(|&plies| self.is_exact || plies < 0);
        if !self.is_exact {
            candidate.bound = Bound::Upper;
        }
        if self.noise > 0 && !is_decided(self.score) {
            candidate.terms = vec![
                Term { name: "position", value: (self.score - self.noise).into() },
                Term { name: "noise", value: self.noise.into() },
            ];
        }
        candidate
    }
}

/// Gives way after each iteration, so that its progress can be reported.
pub async fn deepen(
    mut search: Search,
    mut moves: Vec<RootMove>,
    level: Level,
    progress: Rc<RefCell<Progress>>,
) -> Memory {
    let mut mate_iterations = 0;
    for depth in 1..=level.depth {
        search.root_depth = depth as i32;
        // The searched moves are kept in order, at the front.
        for place in 0..moves.len() {
            let to_beat =
                if place < level.exact { -INFINITY } else { moves[level.exact - 1].score };
            search.path.play(moves[place].choice);
            let score = score_move(&mut search, &moves[place], place, to_beat).await;
            search.path.undo();
            if search.stopped {
                return search.memory;
            }
            let searched = &mut moves[place];
            (searched.score, searched.is_exact) = (score, score > to_beat);
            searched.line.clone_from(&search.line);
            if !searched.is_exact {
                searched.line.clear();
                continue;
            }
            let rank =
                moves[..place].partition_point(|other| other.is_exact && other.score >= score);
            moves[rank..=place].rotate_right(1);
            // An unfinished iteration counts only once it has news.
            if rank == 0 && (place > 0 || depth == 1) {
                progress.borrow_mut().ranked = moves[..=place].to_vec();
            }
        }
        if depth == 1 {
            moves.sort_by_key(|each| (!each.is_exact, -each.score));
        }
        progress.replace_with(|old| Progress { depth, ranked: moves.clone(), ..*old });
        give_way().await;

        let mate = score::win_in(moves[0].score);
        mate_iterations = if mate.is_some() { mate_iterations + 1 } else { 0 };
        let is_settled = mate.is_some_and(|plies| {
            plies == 1 || (mate_iterations > EXTRA_ITERATIONS && depth > plies.unsigned_abs())
        });
        if is_settled || search.budget.get().stats(depth).nodes >= level.nodes {
            break;
        }
    }
    search.memory
}

/// The score of the move just played, with its noise; or a bound, if that does not beat `to_beat`.
async fn score_move(search: &mut Search, last: &RootMove, place: usize, to_beat: Score) -> Score {
    let depth = search.root_depth - 1;
    let shifted = |score: Score, by| if is_decided(score) { score } else { score + by };
    let mut attempt = async |depth, alpha: Score, beta: Score| {
        let is_null = beta - alpha == 1;
        let alpha = shifted(alpha, -last.noise);
        let beta = if is_null { alpha + 1 } else { shifted(beta, -last.noise) };
        shifted(search.after_move(depth, alpha, beta, is_null).await, last.noise)
    };

    // A later move: a null window at reduced depth, then at full depth, then an open window.
    if to_beat > -INFINITY {
        let reduction = selectivity::late_move_reduction(depth + 1, place as u32 + 1) / PLY - 1;
        let reduced = (depth - reduction).max(1);
        let mut score = INFINITY;
        if reduced < depth && !last.is_exact {
            score = attempt(reduced, to_beat, to_beat + 1).await;
        }
        if score > to_beat {
            score = attempt(depth, to_beat, to_beat + 1).await;
        }
        if score > to_beat {
            score = attempt(depth, to_beat, INFINITY).await;
        }
        return score;
    }

    // A leading move: an aspiration window round its last score, widened until the score fits.
    let (mut guess, mut width) = (last.score, ASPIRATION);
    while depth > 3 && width < 1_000 && !is_decided(guess) {
        let (alpha, beta) = (guess - width, guess + width);
        guess = attempt(depth, alpha, beta).await;
        if alpha < guess && guess < beta {
            return guess;
        }
        width *= 2;
    }
    attempt(depth, -INFINITY, INFINITY).await
}
