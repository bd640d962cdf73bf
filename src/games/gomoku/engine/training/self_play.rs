//! Games of the engine against itself, as samples to learn from.

use super::super::board::Board;
use super::super::levels::{LEVELS, Level};
use super::super::network::{self, Network, SCORE_UNIT};
use super::super::pattern::Threat;
use super::super::search::{Search, Stack};
use super::super::{Engine, moves};
use super::{Plan, in_parallel};
use crate::game::{Agent, Budget, Candidate, Game, Limits, Random};
use crate::games::gomoku::{Gomoku, Rule};
use std::sync::Arc;

const SIZE: usize = 15;
const LONGEST_GAME: usize = 100;
/// A search meets many a position that good play never does. So each turn has a detour by a lesser
/// move, which is searched with this many times fewer nodes.
const DETOUR_SAVING: u64 = 8;
/// An opening is drawn again if one side leads by more.
const FAIR_SCORE: f64 = 200.0;
/// As in TD(λ), how much of a position's target comes from the next one's, and not its own search.
const LAMBDA: f32 = 0.9;

/// A live point, as the mover sees it.
pub struct Point {
    pub pairs: [u8; 4],
    /// To the last move, and to the one before.
    pub nearness: [u8; 2],
    pub is_candidate: bool,
}

pub struct Sample {
    pub points: Vec<Point>,
    /// The place among `points` of the move that the search chose.
    pub best: Option<usize>,
    /// The mover's chance to win.
    pub chance: f32,
}

struct Turn {
    sample: Option<Sample>,
    best: Candidate<usize>,
}

pub fn play(network: &Arc<Network>, plan: Plan, seed: u32) -> Vec<Sample> {
    let game = |number| play_game(network, plan.nodes, Random::stream(seed, number as u32));
    in_parallel(plan.games as usize, game).into_iter().flatten().collect()
}

fn play_game(network: &Arc<Network>, nodes: u64, mut random: Random) -> Vec<Sample> {
    let level = Level { table_bits: 16, ..LEVELS[4] };
    let mut engine = Engine::new(level, Random::new(random.next_u32()));
    engine.network = Some(network.clone());
    let (mut game, mut history) = fair_opening(&mut engine, &mut random);
    let (mut turns, mut samples) = (Vec::new(), Vec::new());
    while history.len() < LONGEST_GAME
        && let Some(turn) = study(&mut engine, &game, &history, nodes)
    {
        let lesser = |board: &mut Box<Board>| lesser_move(board, network, &mut random);
        let point = engine.memory.recall().board.as_mut().map(lesser);
        if let Some(point) = point.filter(|_| turn.best.win_in.is_none()) {
            let history = [&history[..], &[point]].concat();
            let detour = study(&mut engine, &game.after(point), &history, nodes / DETOUR_SAVING);
            samples.extend(detour.and_then(|turn| turn.sample));
        }
        game.play(turn.best.choice);
        history.push(turn.best.choice);
        turns.push(turn);
    }
    samples.extend(with_lambda_returns(turns));
    samples
}

fn best_move(engine: &mut Engine, game: &Gomoku, nodes: u64) -> Option<Candidate<usize>> {
    engine.think(game, &mut Budget::new(Limits::nodes(nodes))).candidates.into_iter().next()
}

fn study(engine: &mut Engine, game: &Gomoku, history: &[usize], nodes: u64) -> Option<Turn> {
    let best = game.outcome().is_none().then(|| best_move(engine, game, nodes))??;
    let memory = &mut *engine.memory.recall();
    let mut search = Search {
        board: memory.board.as_mut()?,
        network: engine.network.as_ref()?,
        table: &mut memory.table,
        budget: &mut Budget::new(Limits::default()),
        sees_combinations: true,
        stack: Stack::default(),
        line: Vec::new(),
        stopped: false,
    };
    // The search never asks the network about these, and they would make it trust their look-alikes.
    let is_decided = search.board.has(1 - game.turn(), Threat::Five)
        || search.forced_result(0).is_some()
        || search.win_by_fours(0).is_some();
    Some(Turn { sample: (!is_decided).then(|| sample(search.board, history, &best)), best })
}

/// One of the network's first few choices, the earlier ones more often.
fn lesser_move(board: &mut Board, network: &Network, random: &mut Random) -> usize {
    let mut ranked = Vec::new();
    moves::generate(board, &mut ranked);
    let output = board.evaluate(network);
    moves::rank(board, network, &output, &mut ranked);
    ranked.sort_unstable_by(|a, b| b.cmp(a));
    let among = 1 + random.below(ranked.len().min(20));
    ranked[random.below(among)].point()
}

/// A few stones near each other, anywhere on the board.
fn fair_opening(engine: &mut Engine, random: &mut Random) -> (Gomoku, Vec<usize>) {
    for attempt in 0.. {
        let mut game =
            Gomoku::new(SIZE, Rule::Freestyle, vec![None; SIZE * SIZE], 0).expect("it is empty");
        let width = 4 + random.below(6);
        let corner = random.below(SIZE - width + 1) * SIZE + random.below(SIZE - width + 1);
        let mut history: Vec<_> =
            (0..width * width).map(|at| corner + at / width * SIZE + at % width).collect();
        random.shuffle(&mut history);
        history.truncate(1 + random.below(7));
        history.iter().for_each(|&point| game.play(point));
        let is_fair = |best: Candidate<usize>| best.score.abs() < FAIR_SCORE;
        if attempt == 8 || best_move(engine, &game, 600).is_some_and(is_fair) {
            return (game, history);
        }
    }
    unreachable!("the last attempt is always taken")
}

fn sample(board: &Board, history: &[usize], best: &Candidate<usize>) -> Sample {
    let mut candidates = Vec::new();
    moves::generate(board, &mut candidates);
    let recent =
        [0, 1].map(|ago| history.iter().nth_back(ago).map(|&point| board.lines.cell(point)));
    let mut live = Vec::new();
    board.each_live(|point| live.push(point));
    let describe = |&point: &usize| Point {
        pairs: board
            .pattern(point)
            .0
            .to_le_bytes()
            .map(|pair| pair.rotate_left(4 * board.turn as u32)),
        nearness: recent.map(|to| network::nearness(board.lines.cell(point), to) as u8),
        is_candidate: candidates.iter().any(|each| each.point() == point),
    };
    let points: Vec<_> = live.iter().map(describe).collect();
    // In a lost position, the longest resistance is nothing to imitate.
    let is_policy_target = best.win_in.is_none_or(|plies| plies > 0);
    let place = live.iter().position(|&point| point == best.choice);
    Sample {
        best: place.filter(|&place| is_policy_target && points[place].is_candidate),
        points,
        chance: chance(best),
    }
}

fn chance(best: &Candidate<usize>) -> f32 {
    1.0 / (1.0 + (-best.score as f32 / SCORE_UNIT).exp())
}

fn with_lambda_returns(turns: Vec<Turn>) -> Vec<Sample> {
    let mut later: Option<f32> = None;
    let mut samples = Vec::new();
    for Turn { sample, best } in turns.into_iter().rev() {
        // A forced move is hardly searched, so only what follows tells its worth.
        let lambda = if sample.is_some() { LAMBDA } else { 1.0 };
        let own = chance(&best);
        let chance = match later.filter(|_| best.win_in.is_none()) {
            Some(later) => own + lambda * (1.0 - later - own),
            None => own,
        };
        later = Some(chance);
        samples.extend(sample.map(|sample| Sample { chance, ..sample }));
    }
    samples
}
