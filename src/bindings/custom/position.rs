//! One state of an author's game. Every call to the definition is made here, and its answer checked.

use super::rules::{MoveId, Rules};
use crate::game::{Error, Outcome, Random, Result, Side};
use js_sys::{Array, Function, JSON, Object};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// A game that lasts longer is taken never to end.
const LONGEST_GAME: u32 = 2_000;
/// A message lists the last so many of the moves that led to a mistake.
const MOVES_NAMED: usize = 60;

pub struct Position {
    pub turn: Side,
    pub outcome: Option<Outcome>,
    state: RefCell<JsValue>,
    /// The state as JSON. Once it is known, the state is watched for changes.
    text: OnceCell<String>,
    moves: Array,
    /// The position before, and the name of the move that was played there.
    previous: Option<(Rc<Position>, JsValue)>,
    ply: u32,
}

impl Position {
    pub fn start(rules: &Rules, text: Option<&str>) -> Result<Rc<Self>> {
        let state = match text {
            None => {
                Self::blank(JsValue::UNDEFINED, None).call(rules, "start", &rules.start, None)?
            }
            Some(text) => JSON::parse(text).map_err(|_| {
                Error::new(
                    "position-not-json",
                    "A position of this game is its state as JSON, not \"{text}\".",
                )
                .with("text", text)
            })?,
        };
        Ok(Rc::new(Self::blank(state, None).watched("start")?.described(rules)?))
    }

    pub fn after(self: &Rc<Self>, rules: &Rules, name: JsValue) -> Result<Rc<Self>> {
        self.next(rules, name, rules.watches_next()).map(Rc::new)
    }

    /// Checks all that can be checked of a move.
    pub fn try_closely(self: &Rc<Self>, rules: &Rules, name: JsValue) -> Result<()> {
        self.next(rules, name, true).map(drop)
    }

    /// The same state with no move left.
    pub fn abandoned(&self) -> Rc<Self> {
        let mut ended = Self::blank(self.state.borrow().clone(), None);
        (ended.turn, ended.outcome, ended.moves) = (self.turn, Some(Outcome::Draw), Array::new());
        Rc::new(ended)
    }

    pub fn legal_moves(&self, rules: &Rules) -> Result<Vec<MoveId>> {
        let id = |name: JsValue| rules.id_of(&name).ok_or_else(|| self.returned("moves", &name));
        self.moves.iter().map(id).collect()
    }

    pub fn any_move(&self, random: &mut Random) -> JsValue {
        self.moves.get(random.below(self.moves.length() as usize) as u32)
    }

    pub fn evaluate(&self, rules: &Rules) -> Result<Option<f64>> {
        let Some(evaluate) = &rules.evaluate else { return Ok(None) };
        let worth = self.call(rules, "evaluate", evaluate, None)?;
        let number = worth.as_f64().filter(|number| !number.is_nan());
        number.map(Some).ok_or_else(|| self.returned("evaluate", &worth))
    }

    pub fn text(&self) -> Result<&str> {
        if self.text.get().is_none() {
            let state = self.state.borrow();
            let text = json(&state).ok_or_else(|| self.returned("play", &state))?;
            self.text.get_or_init(|| text);
        }
        Ok(self.text.get().map_or("", String::as_str))
    }

    /// Calls one of the functions on this state. A state that it has changed is put back.
    pub fn call(
        &self,
        rules: &Rules,
        name: &'static str,
        function: &Function,
        choice: Option<&JsValue>,
    ) -> Result<JsValue> {
        let this = &rules.definition;
        let answer = match choice {
            Some(choice) => function.call2(this, &self.state.borrow(), choice),
            None => function.call1(this, &self.state.borrow()),
        };
        let has_changed = |text: &&String| json(&self.state.borrow()).as_ref() != Some(text);
        if let Some(text) = self.text.get().filter(has_changed) {
            self.state.replace(JSON::parse(text).unwrap_or_default());
            let fault = Error::new(
                "definition-changed",
                "{function} changed the state that it was given. Return a new one instead. Moves: {moves}",
            );
            return Err(self.blame(fault, name, choice));
        }
        answer.map_err(|thrown| {
            let fault = Error::new("definition-threw", "{function} threw {detail}. Moves: {moves}");
            self.blame(fault.with("detail", describe(&thrown)), name, choice)
        })
    }

    /// The mistake of an answer that is not what the function owes.
    pub fn returned(&self, function: &'static str, value: &JsValue) -> Error {
        let fault = Error::new(
            "definition-returned",
            "{function} gave {value}, and must give {expected}. Moves: {moves}",
        );
        let expected = match function {
            "turn" => "0 or 1",
            "moves" => "a list of strings without spaces or commas",
            "winner" => "0, 1 or null",
            "evaluate" => "a number",
            "board" => "a list of equally long rows of cells",
            _ => "a state of plain JSON",
        };
        self.blame(fault.with("value", describe(value)).with("expected", expected), function, None)
    }

    fn blank(state: JsValue, previous: Option<(Rc<Self>, JsValue)>) -> Self {
        Self {
            turn: 0,
            outcome: None,
            state: state.into(),
            text: OnceCell::new(),
            moves: JsValue::UNDEFINED.unchecked_into(),
            ply: previous.as_ref().map_or(0, |(before, _)| before.ply + 1),
            previous,
        }
    }

    fn next(self: &Rc<Self>, rules: &Rules, name: JsValue, is_watched: bool) -> Result<Self> {
        if is_watched {
            self.text()?;
        }
        let state = self.call(rules, "play", &rules.play, Some(&name))?;
        let next = Self::blank(state, Some((self.clone(), name)));
        if next.ply > LONGEST_GAME {
            let fault = Error::new(
                "definition-endless",
                "The game has not ended after {limit} moves: {function} must one day give none. Moves: {moves}",
            );
            return Err(next.blame(fault.with("limit", LONGEST_GAME), "moves", None));
        }
        let is_suspect = next.state.borrow().is_undefined();
        if is_watched || is_suspect { next.watched("play")? } else { next }.described(rules)
    }

    /// Keeps the state's text. `source` is the function that gave the state.
    fn watched(self, source: &'static str) -> Result<Self> {
        let state = self.state.borrow().clone();
        let text = json(&state).filter(|_| is_plain(&state));
        let text = text.ok_or_else(|| self.returned(source, &state))?;
        self.text.get_or_init(|| text);
        Ok(self)
    }

    /// Asks what every search needs of a position.
    fn described(mut self, rules: &Rules) -> Result<Self> {
        let side =
            |value: &JsValue| [0, 1].into_iter().find(|&side| value.as_f64() == Some(side as f64));
        let turn = self.call(rules, "turn", &rules.turn, None)?;
        self.turn = side(&turn).ok_or_else(|| self.returned("turn", &turn))?;
        let moves = self.call(rules, "moves", &rules.moves, None)?;
        self.moves = moves.dyn_into().map_err(|other| self.returned("moves", &other))?;
        if self.moves.length() == 0 {
            let winner = self.call(rules, "winner", &rules.winner, None)?;
            let outcome = if winner.is_null() {
                Some(Outcome::Draw)
            } else {
                side(&winner).map(Outcome::Win)
            };
            self.outcome = Some(outcome.ok_or_else(|| self.returned("winner", &winner))?);
        } else if self.text.get().is_some() {
            self.expect_distinct(rules)?;
        }
        Ok(self)
    }

    fn expect_distinct(&self, rules: &Rules) -> Result<()> {
        let ids = self.legal_moves(rules)?;
        let Some(place) = (1..ids.len()).find(|&place| ids[..place].contains(&ids[place])) else {
            return Ok(());
        };
        let fault =
            Error::new("definition-repeated", "{function} lists \"{move}\" twice. Moves: {moves}");
        Err(self.blame(fault.with("move", rules.name_of(ids[place]).as_string()), "moves", None))
    }

    /// Names the function, and the moves that led here.
    fn blame(&self, fault: Error, function: &str, choice: Option<&JsValue>) -> Error {
        let steps =
            std::iter::successors(self.previous.as_ref(), |(before, _)| before.previous.as_ref());
        let names = choice.into_iter().chain(steps.map(|(_, name)| name));
        let mut moves: Vec<_> =
            names.take(MOVES_NAMED + 1).filter_map(JsValue::as_string).collect();
        if moves.len() > MOVES_NAMED {
            moves[MOVES_NAMED] = "…".into();
        } else if moves.is_empty() {
            moves.push("–".into());
        }
        moves.reverse();
        fault.with("function", function).with("moves", moves)
    }
}

impl Drop for Position {
    /// One at a time, since a long game would overflow the stack.
    fn drop(&mut self) {
        let mut previous = self.previous.take();
        while let Some(mut before) = previous.and_then(|(before, _)| Rc::into_inner(before)) {
            previous = before.previous.take();
        }
    }
}

pub fn json(value: &JsValue) -> Option<String> {
    JSON::stringify(value).ok().and_then(|text| JsValue::from(text).as_string())
}

/// Whether JSON keeps all of a value that has no cycle. It would empty a `Map`, and make null of NaN.
fn is_plain(value: &JsValue) -> bool {
    if let Some(number) = value.as_f64() {
        number.is_finite()
    } else if let Some(object) = value.dyn_ref::<Object>() {
        let is_container = Array::is_array(object) || object.constructor().name() == "Object";
        is_container && Object::values(object).iter().all(|member| is_plain(&member))
    } else {
        true
    }
}

fn describe(value: &JsValue) -> String {
    match value.dyn_ref::<js_sys::Error>() {
        Some(error) => format!("{}: {}", String::from(error.name()), String::from(error.message())),
        None if value.as_f64().is_some_and(f64::is_nan) => "NaN".into(),
        None => json(value).unwrap_or_else(|| value.js_typeof().as_string().unwrap_or_default()),
    }
}
