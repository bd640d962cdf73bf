//! Iterative deepening at the root, kept between calls so that a search can go on where it paused.
//!
//! For iterative deepening and aspiration windows, see the survey that [`super::search`] cites.

use super::board::Board;
use super::levels::Level;
use super::moves::{self, Ranked};
use super::network::Network;
use super::search::Search;
use super::selectivity::{self, ASPIRATION, PLY};
use crate::game::{Bound, Candidate, Random, Term};
use crate::games::engine::score::{self, INFINITY, Score};

/// Once the result is forced, this many more iterations look for a better way to it.
const EXTRA_ITERATIONS: u32 = 4;

pub struct Root {
    /// Whether only one move was worth searching at first.
    pub has_one_move: bool,
    /// The deepest finished iteration.
    pub depth: u32,
    /// Its results, best first. Before the first, the moves in the network's order.
    ranked: Vec<Candidate<usize>>,
    /// The results of the next iteration so far, for the first moves of `ranked`.
    deeper: Vec<Candidate<usize>>,
    /// What the finished searches of the next move returned. After a pause they are not repeated.
    attempts: Vec<Score>,
    /// By point.
    moves: Vec<Move>,
    /// Moves far from every stone, which wait until all the others have lost.
    remote: Vec<usize>,
    /// For how many iterations the result has been forced.
    forced_for: u32,
}

#[derive(Clone, Copy, Default)]
struct Move {
    /// How far its priority lies below the favourite's.
    gap: i32,
    /// What chance adds to its score.
    noise: Score,
}

impl Root {
    pub fn new(board: &mut Board, network: &Network, level: &Level, random: &mut Random) -> Self {
        let (mut near, mut remote) = (Vec::new(), Vec::new());
        let is_legal = |board: &Board, each: &Ranked| board.allows(each.point(), board.turn);
        let is_forced = moves::generate(board, &mut near);
        near.retain(|each| is_legal(board, each));
        if near.is_empty() {
            near.extend(central_move(board).map(|point| Ranked::new(0, point)));
        } else if !is_forced {
            moves::generate_remote(board, &mut remote);
        }
        let output = board.evaluate(network);
        let highest = moves::rank(board, network, &output, &mut near);
        // The first of equal moves is played, so this picks fairly among them.
        random.shuffle(&mut near);

        let mut moves = vec![Move::default(); board.points()];
        let mut ranked = Vec::new();
        for each in near {
            let noise = random.below(level.noise + 1) as Score;
            moves[each.point()] = Move { gap: highest - each.priority(), noise };
            ranked.push(Candidate::new(each.point(), each.priority().into()));
        }
        Candidate::rank(&mut ranked);
        let overlooked = ranked.split_off(level.breadth.min(ranked.len()));
        let remote = overlooked
            .iter()
            .map(|each| each.choice)
            .chain(remote.iter().map(|each| each.point()))
            .collect();
        Self {
            has_one_move: ranked.len() == 1,
            depth: 0,
            ranked,
            deeper: Vec::new(),
            attempts: Vec::new(),
            moves,
            remote,
            forced_for: 0,
        }
    }

    /// Whether the result is forced, and has been looked at for long enough.
    pub fn is_settled(&self) -> bool {
        self.forced_for > EXTRA_ITERATIONS
            || self.ranked[0].win_in.is_some_and(|plies| plies.abs() <= 3)
    }

    /// Finishes the next iteration, unless the search is stopped first. The best `exact` moves get
    /// exact scores; the others are only shown to be no better.
    pub fn deepen(&mut self, search: &mut Search, exact: usize) {
        while let Some(point) = self.ranked.get(self.deeper.len()).map(|next| next.choice) {
            let to_beat = self.score_to_beat(exact);
            let Some(score) = self.score_next(search, to_beat) else { return };
            self.attempts.clear();
            let candidate = self.candidate(point, score, to_beat, &search.line);
            self.deeper.push(candidate);
            if self.deeper.len() == self.ranked.len() && self.deeper.iter().all(is_lost) {
                self.ranked.extend(self.remote.drain(..).map(|point| Candidate::new(point, 0.0)));
            }
        }
        self.ranked = std::mem::take(&mut self.deeper);
        Candidate::rank(&mut self.ranked);
        self.depth += 1;
        self.forced_for = if self.ranked[0].win_in.is_some() { self.forced_for + 1 } else { 0 };
    }

    /// The move to play, and the scored moves best first; none if the search has barely begun.
    pub fn best(&self) -> (usize, Vec<Candidate<usize>>) {
        let mut scored = self.deeper.clone();
        Candidate::rank(&mut scored);
        let Some(best) = scored.first().filter(|best| !is_lost(best)) else {
            // Of an unfinished iteration, only its losses are known.
            let rest = &self.ranked[self.deeper.len()..];
            let escape = rest.iter().position(|each| !is_lost(each)).unwrap_or(rest.len());
            let rest = if escape < rest.len() { &rest[escape..] } else { &self.ranked };
            return (rest[0].choice, if self.depth > 0 { rest.to_vec() } else { Vec::new() });
        };
        // An unfinished iteration counts only once it has news.
        if self.depth > 0 && best.choice == self.ranked[0].choice && best.win_in.is_none() {
            scored.clone_from(&self.ranked);
        }
        (scored[0].choice, scored)
    }

    /// The next move's score with its noise, or a bound on it if that does not beat `to_beat`.
    /// `None` if the search is stopped first.
    fn score_next(&mut self, search: &mut Search, to_beat: Score) -> Option<Score> {
        let last = &self.ranked[self.deeper.len()];
        let (point, depth) = (last.choice, self.depth as i32 * PLY);
        let Move { gap, noise } = self.moves[point];
        let mut made = 0;
        let mut attempt = |depth, alpha, beta: Option<Score>| {
            if made == self.attempts.len() {
                let alpha = score::shifted(alpha, -noise);
                let beta = beta.map_or(alpha + 1, |beta| score::shifted(beta, -noise));
                let score = search.try_root_move(point, depth, alpha, beta)?;
                self.attempts.push(score::shifted(score, noise));
            }
            made += 1;
            Some(self.attempts[made - 1])
        };

        // A later move: a null window at reduced depth, then at full depth, then an open window.
        if to_beat > -INFINITY {
            let place = self.deeper.len() as u32;
            let reduction = if last.bound == Bound::Exact {
                0
            } else {
                selectivity::reduction(depth, place, gap, true)
            };
            let mut score = attempt(depth - reduction, to_beat, None)?;
            if score > to_beat && reduction > 0 {
                score = attempt(depth, to_beat, None)?;
            }
            if score > to_beat {
                score = attempt(depth, to_beat, Some(INFINITY))?;
            }
            return Some(score);
        }

        // A leading move: an aspiration window round its last score, doubled until the score fits.
        let (mut guess, mut width) = (last.score as Score, ASPIRATION);
        loop {
            let is_narrow = self.depth > 3 && width < 1000 && score::win_in(guess).is_none();
            let (alpha, beta) =
                if is_narrow { (guess - width, guess + width) } else { (-INFINITY, INFINITY) };
            guess = attempt(depth, alpha, Some(beta))?;
            if !is_narrow || (alpha < guess && guess < beta) {
                return Some(guess);
            }
            width *= 2;
        }
    }

    fn candidate(
        &self,
        point: usize,
        score: Score,
        to_beat: Score,
        line: &[usize],
    ) -> Candidate<usize> {
        let mut candidate = Candidate::new(point, score.into());
        candidate.win_in = score::win_in(score);
        if score > to_beat {
            candidate.line.extend(line.iter().rev());
        } else {
            candidate.bound = Bound::Upper;
            // At most a loss is a loss, though perhaps a quicker one.
            candidate.win_in = candidate.win_in.filter(|&plies| plies < 0);
        }
        let noise = self.moves[point].noise;
        if noise > 0 && score::win_in(score).is_none() {
            candidate.terms = vec![
                Term { name: "shapes", value: (score - noise).into() },
                Term { name: "noise", value: noise.into() },
            ];
        }
        candidate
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

fn is_lost(candidate: &Candidate<usize>) -> bool {
    candidate.win_in.is_some_and(|plies| plies < 0)
}

/// The legal move nearest the centre, for when nothing speaks for any.
fn central_move(board: &Board) -> Option<usize> {
    let centre = board.lines.size / 2;
    let distance = |&point: &usize| {
        let (x, y) = board.lines.cell(point);
        x.abs_diff(centre).pow(2) + y.abs_diff(centre).pow(2)
    };
    let is_legal = |&point: &usize| board.is_free(point) && board.allows(point, board.turn);
    (0..board.points()).filter(is_legal).min_by_key(distance)
}
