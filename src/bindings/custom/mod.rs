//! A game that an author defines in JavaScript, as a [`Game`] like any other.
//!
//! A game's methods cannot fail. So a mistake in a definition ends the position where it is met, which
//! lets any search return, and is kept here until the call's result is about to cross to JavaScript.

mod board;
mod checks;
mod learning;
mod position;
mod rules;

use super::Thrown;
use crate::ai::minimax::{Pruning, Score};
use crate::game::{Error, Game, Outcome, Random, Result, Side};
use crate::games::AgentKind::{self, Coded, Mcts};
use crate::games::check::Check;
use crate::games::evaluation::Evaluation;
use crate::games::learning::Preset;
use crate::games::options::Options;
use crate::games::picture::Picture;
use crate::games::{self, Definition, search_agent};
use crate::lab::catalog::{Entry, add};
use position::Position;
use rules::{MoveId, Rules};
use serde_json::Value;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// In the stepper's hundredths: a win is worth 10,000, less one for each move until it.
const STEPPER_WIN: Score = 1_000_000;
const STEPPER_ESTIMATES: f64 = 9_000.0;

thread_local! {
    static FAULT: Cell<Option<Error>> = const { Cell::new(None) };
    /// The catalogue holds places in this, since a value of JavaScript's cannot be shared.
    static DEFINED: RefCell<Vec<Rc<Rules>>> = RefCell::default();
}

/// The first mistake that has been met since this was last asked.
pub(super) fn take_fault() -> Option<Error> {
    FAULT.take()
}

/// Keeps a mistake, and gives a value to go on with.
fn or_fault<T>(result: Result<T>, stand_in: impl FnOnce() -> T) -> T {
    result.unwrap_or_else(|fault| {
        FAULT.set(FAULT.take().or(Some(fault)));
        stand_in()
    })
}

#[wasm_bindgen]
pub fn custom_define(definition: JsValue) -> Thrown<()> {
    let rules = Rc::new(Rules::read(definition)?);
    let name = String::leak(rules.name.clone());
    let place = DEFINED.with_borrow_mut(|all| {
        all.push(rules);
        all.len() - 1
    });
    let start = move |_: &mut Options, text: Option<&str>, _| {
        let rules = DEFINED.with_borrow(|all| all[place].clone());
        Ok(Custom { position: Position::start(&rules, text)?, rules })
    };
    add(Entry::new(name, start).with_tools::<Custom>());
    Ok(())
}

#[derive(Clone)]
struct Custom {
    rules: Rc<Rules>,
    position: Rc<Position>,
}

impl Custom {
    /// Its worth to side 0, if the definition has `evaluate`.
    fn estimate(&self) -> Option<f64> {
        or_fault(self.position.evaluate(&self.rules), || None)
    }

    fn play_named(&mut self, name: JsValue) {
        let next = self.position.after(&self.rules, name);
        self.position = or_fault(next, || self.position.abandoned());
    }
}

impl Game for Custom {
    type Move = MoveId;

    fn turn(&self) -> Side {
        self.position.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome
    }

    fn legal_moves(&self) -> Vec<MoveId> {
        or_fault(self.position.legal_moves(&self.rules), || vec![MoveId::NONE])
    }

    fn play(&mut self, choice: MoveId) {
        self.play_named(self.rules.name_of(choice));
    }

    /// Looks only at the moves that it plays.
    fn play_out(&mut self, random: &mut Random, played: &mut impl FnMut(MoveId)) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome() {
                return outcome;
            }
            let name = self.position.any_move(random);
            played(self.rules.id_of(&name).unwrap_or(MoveId::NONE));
            self.play_named(name);
        }
    }
}

impl Definition for Custom {
    const NAME: &'static str = "custom";
    const AGENTS: &'static [(&'static str, AgentKind<Self>)] = &[
        ("alphabeta", Coded(|_, setup| search_agent(Pruning::ALPHA_BETA, Self::estimate, setup))),
        ("minimax", Coded(|_, setup| search_agent(Pruning::None, Self::estimate, setup))),
        ("mcts", Mcts),
        ("random", Coded(games::random_agent)),
    ];
    const PRESETS: &'static [Preset<Self>] = learning::PRESETS;
    const EVALUATION: Option<Evaluation<Self>> = Some(Evaluation {
        estimate: stepper_estimate,
        win: |ply| STEPPER_WIN - 100 * ply as Score,
        moves: Self::legal_moves,
        promise: |game, choice| {
            let worth = Self::EVALUATION.map_or(0, |own| own.score(&game.after(choice), 1));
            if game.turn() == 0 { worth } else { -worth }
        },
        usual_depth: 2,
        deepest: 12,
        unit: 100,
    });
    const CHECKS: &'static [Check<Self>] = checks::CHECKS;
    type State = Value;

    fn new(_: &mut Options, _: Option<&str>, _: u32) -> Result<Self> {
        unreachable!("each definition's entry has a start of its own")
    }

    fn state(&self) -> Value {
        self.position().parse().unwrap_or_default()
    }

    fn picture(&self) -> Picture {
        board::picture(or_fault(board::read(&self.rules, &self.position), || None))
    }

    /// The one question is for the board.
    fn inspect(&self, _: &Value) -> Result<Value> {
        Ok(serde_json::json!(board::read(&self.rules, &self.position)?))
    }

    fn position(&self) -> String {
        or_fault(self.position.text().map(String::from), String::new)
    }

    fn move_name(&self, choice: MoveId) -> String {
        self.rules.name_of(choice).as_string().unwrap_or_default()
    }

    /// It tries the move too, so that one which meets a mistake changes nothing.
    fn parse_move(&self, text: &str) -> Result<MoveId> {
        let legal = self.position.legal_moves(&self.rules)?;
        let names: Vec<_> = legal.iter().map(|&choice| self.move_name(choice)).collect();
        let place = names.iter().position(|name| name == text.trim()).ok_or_else(|| {
            Error::new("unlisted-move", "\"{move}\" is not a move here. The moves are {valid}.")
                .with("move", text)
                .with("valid", names.join(", "))
        })?;
        self.position.try_closely(&self.rules, self.rules.name_of(legal[place]))?;
        Ok(legal[place])
    }
}

fn stepper_estimate(game: &Custom) -> Score {
    let worth = game.estimate().unwrap_or_default();
    (100.0 * worth.clamp(-STEPPER_ESTIMATES, STEPPER_ESTIMATES)).round() as Score
}
