//! Iterative deepening at the root, kept between calls so that a search can go on where it paused.

use super::board::{Board, Spot};
use super::moves;
use super::score::{self, INFINITY, Score};
use super::search::Search;
use crate::game::{Bound, Candidate, Game, Random};
use crate::games::gomoku::{Gomoku, Rule};

/// A forced result found this deep is not searched further for a quicker one.
const SURE_DEPTH: u32 = 5;

pub struct Root {
    pub key: u64,
    /// The deepest finished iteration.
    pub depth: u32,
    /// Its results, best first. Before the first, the moves in their static order.
    ranked: Vec<Candidate<Spot>>,
    /// The results of the next iteration so far, for the first moves of `ranked`.
    deeper: Vec<Candidate<Spot>>,
}

impl Root {
    pub fn new(game: &Gomoku, board: &Board, random: &mut Random) -> Self {
        let mut moves = Vec::new();
        moves::generate(board, None, &mut moves);
        // The first of equal moves is played, so this picks fairly among them.
        random.shuffle(&mut moves);
        let mut ranked =
            moves.iter().map(|each| Candidate::new(each.spot(), each.priority().into())).collect();
        Candidate::rank(&mut ranked);
        if game.rule() != Rule::Freestyle {
            ranked = by_the_rules(game, board, ranked);
        }
        Self { key: board.key(), depth: 0, ranked, deeper: Vec::new() }
    }

    /// Whether searching deeper could not change the move.
    pub fn is_settled(&self) -> bool {
        let is_decided = self.ranked[0]
            .win_in
            .is_some_and(|plies| self.depth >= plies.unsigned_abs().min(SURE_DEPTH));
        self.depth > 0 && (self.ranked.len() == 1 || is_decided)
    }

    /// Finishes the next iteration, unless the search is stopped first. The best `exact` moves get
    /// exact scores; the others are only shown to be no better.
    pub fn deepen(&mut self, search: &mut Search, exact: usize) {
        let depth = self.depth as i32;
        while let Some(spot) = self.ranked.get(self.deeper.len()).map(|next| next.choice) {
            let to_beat = self.score_to_beat(exact);
            let mut score = INFINITY;
            if to_beat > -INFINITY {
                score = search.try_move(spot, depth, to_beat, to_beat + 1, 0);
            }
            if score > to_beat {
                score = search.try_move(spot, depth, to_beat, INFINITY, 0);
            }
            if search.stopped {
                return;
            }
            let mut candidate = Candidate::new(spot, score.into());
            if score > to_beat {
                candidate.win_in = score::win_in(score);
                candidate.line.extend(search.line.iter().rev());
            } else {
                candidate.bound = Bound::Upper;
                // At most a loss is a loss, though perhaps a quicker one.
                candidate.win_in = score::win_in(score).filter(|&plies| plies < 0);
            }
            self.deeper.push(candidate);
        }
        self.ranked = std::mem::take(&mut self.deeper);
        Candidate::rank(&mut self.ranked);
        self.depth += 1;
    }

    /// The move to play, and the scored moves best first; none if the search has barely begun.
    pub fn best(&self) -> (Spot, Vec<Candidate<Spot>>) {
        let mut scored = self.deeper.clone();
        Candidate::rank(&mut scored);
        // An unfinished iteration counts only once it has changed its mind.
        if self.depth > 0 && scored.first().is_none_or(|best| best.choice == self.ranked[0].choice)
        {
            scored.clone_from(&self.ranked);
        }
        (scored.first().unwrap_or(&self.ranked[0]).choice, scored)
    }

    /// The score of the move in place number `exact` so far.
    fn score_to_beat(&self, exact: usize) -> Score {
        let scores = || {
            self.deeper
                .iter()
                .filter(|each| each.bound == Bound::Exact)
                .map(|each| each.score as Score)
        };
        let is_placed = |score: &Score| scores().filter(|other| other >= score).count() >= exact;
        scores().filter(is_placed).max().unwrap_or(-INFINITY)
    }
}

/// The search reads shapes as freestyle does, so under other rules the root's moves are checked.
fn by_the_rules(
    game: &Gomoku,
    board: &Board,
    mut ranked: Vec<Candidate<Spot>>,
) -> Vec<Candidate<Spot>> {
    let (legal, me) = (game.legal_moves(), game.turn());
    let five = |side| legal.iter().copied().find(|&point| game.lines.makes_five(point, side));
    let only = |point| Candidate::new(board.spot(point), 0.0);
    if let Some(point) = five(me).or_else(|| five(1 - me)) {
        return vec![only(point)];
    }
    let is_sound = |point: &usize| {
        legal.contains(point)
            && board.prospect(board.spot(*point), me).threat != super::prospect::Threat::Five
    };
    ranked.retain(|each| is_sound(&board.point(each.choice)));
    if ranked.is_empty() {
        ranked.extend(legal.iter().copied().map(only));
    }
    ranked
}
