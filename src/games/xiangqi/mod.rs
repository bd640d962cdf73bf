//! Xiangqi, or Chinese chess. Side 0 plays red and starts. `docs/xiangqi.md` has the rules.

mod board;
mod checks;
mod engine;
mod evaluation;
mod fen;
mod geometry;
mod notation;
mod piece;
mod records;
mod refusal;
mod repetition;
mod rules;
mod square;
mod state;
mod tactics;

pub use rules::Xiangqi;
#[cfg(feature = "cli")]
pub use {engine::Engine, engine::training};

use super::AgentKind::{self, Coded, Mcts};
use super::Definition;
use super::check::Check;
use super::evaluation::Evaluation;
use super::notation::Notation;
use super::options::Options;
use super::picture::Picture;
use super::record::Format;
use crate::game::Result;
use rules::{MOST_REPETITIONS, USUAL_REPETITIONS};
pub use square::Move;
use square::Square;
use state::XiangqiState;

/// The pieces that Red starts without, by where they would stand.
const HANDICAPS: [(&str, &str); 5] = [
    ("none", ""),
    ("horse", "b0"),
    ("two-horses", "b0h0"),
    ("chariot", "a0"),
    ("chariot-horse-cannon", "a0b0b2"),
];

impl Definition for Xiangqi {
    const NAME: &'static str = "xiangqi";
    const AGENTS: &'static [(&'static str, AgentKind<Self>)] = &[
        ("alphabeta", Coded(engine::agent)),
        ("mcts", Mcts),
        ("random", Coded(super::random_agent)),
    ];
    const EVALUATION: Option<Evaluation<Self>> = Some(evaluation::EVALUATION);
    const CHECKS: &'static [Check<Self>] = checks::CHECKS;
    const NOTATIONS: &'static [Notation<Self>] = notation::NOTATIONS;
    const FORMATS: &'static [Format<Self>] = records::FORMATS;
    type State = XiangqiState;

    /// A position says where every piece stands, so it overrules a handicap.
    fn new(options: &mut Options, position: Option<&str>, _seed: u32) -> Result<Self> {
        let handicap = options.choice("handicap", &HANDICAPS.map(|(name, _)| name))?;
        let mut game = fen::read(position.unwrap_or(fen::START))?;
        if let (None, Some((_, squares))) =
            (position, HANDICAPS.iter().find(|(name, _)| Some(*name) == handicap))
        {
            for square in squares.as_bytes().chunks(2).filter_map(Square::named) {
                game.board.take(square);
            }
        }
        if let Some(count) =
            options.integer("repetitions", USUAL_REPETITIONS as u32..=MOST_REPETITIONS)?
        {
            game.repetitions = count as usize;
        }
        Ok(game)
    }

    fn state(&self) -> XiangqiState {
        state::state(self)
    }

    fn picture(&self) -> Picture {
        state::picture(self)
    }

    fn position(&self) -> String {
        fen::write(self)
    }

    fn move_name(&self, choice: Move) -> String {
        choice.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<Move> {
        notation::read(&self.board, text)
    }
}
