//! Plays the engine against itself, from varied starts.

use super::super::Engine;
use super::super::levels::{LEVELS, Level};
use super::super::network::Network;
use super::record::Record;
use crate::game::{Agent, Budget, Game, Limits, Outcome, Random};
use crate::games::engine::{Plan, in_parallel};
use crate::games::xiangqi::piece::Kind;
use crate::games::xiangqi::{Xiangqi, fen};
use std::sync::Arc;

/// An engine's memory is reused for this many games.
const GAMES_AN_ENGINE: usize = 10;
/// A game is given up at this score, unless it is one of those that teach how to mate.
const HOPELESS: f64 = 1_000.0;
const PLAYED_OUT_EVERY: usize = 8;
/// A game is called drawn after this many plies without a capture.
const PATIENCE: u32 = 50;
/// One game in this many starts with many pieces taken off, so that endings are seen from the first.
const THINNED_EVERY: usize = 5;

pub fn play(network: &Arc<Network>, plan: Plan, seed: u32) -> Vec<Record> {
    let play_some = |number: usize| {
        let mut engine = Engine::new(LEVELS[4], Random::stream(seed, number as u32));
        engine.network = Some(network.clone());
        (0..GAMES_AN_ENGINE).map(|_| play_game(&mut engine, plan.nodes)).collect::<Vec<_>>()
    };
    let batches = in_parallel((plan.games as usize).div_ceil(GAMES_AN_ENGINE), play_some);
    batches.into_iter().flatten().collect()
}

fn play_game(engine: &mut Engine, nodes: u64) -> Record {
    let mut game = opening(engine);
    engine.level = Level { nodes, table_bits: 15, ..LEVELS[4] };
    let is_played_out = engine.random.below(PLAYED_OUT_EVERY) == 0;
    let mut record = Record { start: fen::write(&game), moves: Vec::new(), result: 0.5 };
    let mut last_score: f64 = 0.0;
    while game.outcome().is_none() && game.quiet_plies < PATIENCE {
        let decision =
            engine.think(&game, &mut Budget::new(Limits::nodes(8 * nodes)).explaining(false));
        let score = decision.candidates.first().map_or(0.0, |best| best.score);
        record.moves.push((decision.choice.pack() as u16, score as i16));
        game.play(decision.choice);
        if !is_played_out && score > HOPELESS && last_score < -HOPELESS {
            return Record { result: 1.0, ..record };
        }
        last_score = score;
    }
    if let Some(Outcome::Win(side)) = game.outcome() {
        record.result = f32::from(side != game.turn());
    }
    record
}

/// A few moves that are chosen with much noise: seldom the best, but seldom blunders.
fn opening(engine: &mut Engine) -> Xiangqi {
    loop {
        let mut game = fen::read(fen::START).expect("the start is a position");
        if engine.random.below(THINNED_EVERY) == 0 {
            thin_out(&mut game, &mut engine.random);
        }
        engine.level =
            Level { noise: 30 + engine.random.below(200), exact: 1, table_bits: 15, ..LEVELS[1] };
        for _ in 0..6 + engine.random.below(10) {
            if game.outcome().is_none() {
                game.play(
                    engine
                        .think(&game, &mut Budget::new(Limits::default()).explaining(false))
                        .choice,
                );
            }
        }
        if game.outcome().is_none() {
            return game;
        }
    }
}

/// Takes pieces off, mostly from both sides alike.
fn thin_out(game: &mut Xiangqi, random: &mut Random) {
    let (mut board, percent) = (game.board, 30 + random.below(55));
    for (square, piece) in
        game.board.pieces_of(0).filter(|(_, piece)| piece.kind() != Kind::General)
    {
        let is_taken = random.below(100) < percent;
        let is_odd = piece.kind() != Kind::Chariot || random.below(2) == 0;
        for square in [square, square.seen_by(1)] {
            if is_taken != (is_odd && random.below(8) == 0) {
                board.take(square);
            }
        }
    }
    if fen::check(&board).is_ok() {
        *game = Xiangqi::from_board(board, 0, 1);
    }
}
