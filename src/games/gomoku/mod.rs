//! Gomoku. Side 0 plays black and starts. Five stones in a row, column or diagonal win, and the
//! game is drawn when the side to move has no point left.
//!
//! - `freestyle`: six or more in a row also win.
//! - `standard`: only exactly five wins.
//! - `renju`: white wins with five or more, black with exactly five. Unless the move makes five,
//!   black may not make an overline, two fours or two open threes.

mod checks;
mod engine;
mod evaluation;
mod lines;
mod records;
mod renju;
mod rules;
mod shape;
mod threats;

#[cfg(feature = "cli")]
pub use engine::training;
pub use rules::{Gomoku, Rule};

use super::AgentKind::{self, Coded, Mcts};
use super::check::Check;
use super::evaluation::Evaluation;
use super::notation::Notation;
use super::options::Options;
use super::picture::{BoardLook, Picture, PieceLook};
use super::point::split_points;
use super::record::Format;
use super::stones::{self, Diagram};
use super::{Definition, MoveNames, agree};
use crate::game::{Game, Result, Side};
use serde::Serialize;
use std::ops::RangeInclusive;
use threats::GomokuThreat;

const SMALLEST: usize = 5;
const LARGEST: usize = 22;
pub const SIZES: RangeInclusive<usize> = SMALLEST..=LARGEST;
const DEFAULT_SIZE: u32 = 15;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "gomoku.ts"))]
pub struct GomokuState {
    size: usize,
    #[cfg_attr(test, ts(type = r#""freestyle" | "standard" | "renju""#))]
    rules: &'static str,
    /// Row by row from the top left: the side whose stone is on each point, or null.
    board: Vec<Option<Side>>,
    /// The names of the winning points from one end to the other, or null.
    winning_line: Option<Vec<String>>,
    /// The empty points that the side to move may not take. Only black has any, under renju.
    forbidden: Vec<String>,
    /// Both sides' open threes and fours.
    threats: Vec<GomokuThreat>,
}

impl Definition for Gomoku {
    const NAME: &'static str = "gomoku";
    const AGENTS: &'static [(&'static str, AgentKind<Self>)] = &[
        ("alphabeta", Coded(engine::agent)),
        ("mcts", Mcts),
        ("random", Coded(super::random_agent)),
    ];
    const EVALUATION: Option<Evaluation<Self>> = Some(evaluation::EVALUATION);
    const NOTATIONS: &'static [Notation<Self>] = &[
        Notation { name: "letters", write: Self::move_name },
        Notation { name: "numbers", write: |game, point| game.grid.numbers(point) },
    ];
    const FORMATS: &'static [Format<Self>] = records::FORMATS;
    const CHECKS: &'static [Check<Self>] = checks::CHECKS;
    type State = GomokuState;

    fn new(options: &mut Options, position: Option<&str>, _seed: u32) -> Result<Self> {
        let (position, stated_rule) = position.map(split_rule).unzip();
        let diagram = position.map(|text| Diagram::parse(text, SIZES)).transpose()?;
        let size = options.integer("size", SMALLEST as u32..=LARGEST as u32)?;
        let size = agree("size", size, diagram.as_ref().map(|diagram| diagram.size as u32))?;
        let size = size.unwrap_or(DEFAULT_SIZE) as usize;
        let rule = options.choice("rules", &Rule::NAMES)?;
        let rule = agree("rules", rule, stated_rule.flatten().map(Rule::name))?;
        let rule = rule.and_then(Rule::named).unwrap_or(Rule::Freestyle);
        let (stones, turn) =
            diagram.map_or((vec![None; size * size], 0), |diagram| (diagram.stones, diagram.turn));
        Gomoku::new(size, rule, stones, turn).ok_or_else(stones::both_sides_won)
    }

    fn state(&self) -> GomokuState {
        let names =
            |points: Vec<usize>| points.into_iter().map(|point| self.grid.name(point)).collect();
        GomokuState {
            size: self.grid.columns,
            rules: self.rule().name(),
            board: self.stones.clone(),
            winning_line: self.winning_line().map(names),
            forbidden: names(self.forbidden()),
            threats: self.threats(),
        }
    }

    fn picture(&self) -> Picture {
        stones::picture(self.grid, &self.stones, BoardLook::Points, [PieceLook::Stone; 2])
    }

    fn position(&self) -> String {
        let diagram =
            Diagram { size: self.grid.columns, stones: self.stones.clone(), turn: self.turn() };
        match self.rule() {
            Rule::Freestyle => diagram.write(),
            rule => diagram.write() + " " + rule.name(),
        }
    }

    fn move_name(&self, point: usize) -> String {
        self.grid.name(point)
    }

    fn parse_move(&self, text: &str) -> Result<usize> {
        let point =
            stones::parse_free_point(self.grid, text, |point| self.stones[point].is_some())?;
        self.foul(point).map_or(Ok(point), |foul| Err(foul.error(self.grid.name(point))))
    }

    fn split_moves(text: &str) -> MoveNames<'_> {
        split_points(text)
    }
}

/// Takes the name of a rule off the end of a position.
fn split_rule(position: &str) -> (&str, Option<Rule>) {
    let (diagram, last) = position.trim_end().rsplit_once(char::is_whitespace).unwrap_or_default();
    Rule::named(&last.to_ascii_lowercase()).map_or((position, None), |rule| (diagram, Some(rule)))
}
