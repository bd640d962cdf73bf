//! An author's definition: its functions, and the names of its moves.

use crate::game::{Error, Result};
use crate::lab::catalog::BUILT_IN;
use js_sys::{Function, Map, Reflect};
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;

const LONGEST_NAME: usize = 40;
/// Watching a position closely costs more than playing it. So a search watches this many at first,
const WATCHED_AT_FIRST: u32 = 5_000;
/// and then one in so many.
const WATCHED_EVERY: u32 = 61;

/// A move, as its place among the names that have been met.
#[derive(Clone, Copy, PartialEq)]
pub struct MoveId(u32);

impl MoveId {
    /// Stands in once a definition has failed.
    pub const NONE: Self = Self(u32::MAX);
}

pub struct Rules {
    pub name: String,
    /// What the functions get as `this`.
    pub definition: JsValue,
    pub start: Function,
    pub turn: Function,
    pub moves: Function,
    pub play: Function,
    pub winner: Function,
    pub evaluate: Option<Function>,
    pub board: Option<Function>,
    ids: Map,
    names: RefCell<Vec<JsValue>>,
    positions: Cell<u32>,
}

impl Rules {
    pub fn read(definition: JsValue) -> Result<Self> {
        let member = |key: &str| Reflect::get(&definition, &key.into()).unwrap_or_default();
        let function = |key: &str| {
            member(key).dyn_into::<Function>().map_err(|_| {
                Error::new("definition-lacks", "A game's definition needs the function {function}.")
                    .with("function", key)
            })
        };
        let optional = |key| (!member(key).is_undefined()).then(|| function(key)).transpose();
        Ok(Self {
            name: checked_name(member("name").as_string().unwrap_or_default())?,
            start: function("start")?,
            turn: function("turn")?,
            moves: function("moves")?,
            play: function("play")?,
            winner: function("winner")?,
            evaluate: optional("evaluate")?,
            board: optional("board")?,
            definition,
            ids: Map::new(),
            names: RefCell::default(),
            positions: Cell::new(0),
        })
    }

    /// `None` for what cannot be a move's name: links and attributes list moves by spaces and commas.
    pub fn id_of(&self, name: &JsValue) -> Option<MoveId> {
        if let Some(id) = self.ids.get(name).as_f64() {
            return Some(MoveId(id as u32));
        }
        let text = name.as_string()?;
        let is_separator = |letter: char| letter.is_whitespace() || [',', '，'].contains(&letter);
        (!text.is_empty() && !text.contains(is_separator)).then(|| {
            let mut names = self.names.borrow_mut();
            self.ids.set(name, &(names.len() as u32).into());
            names.push(name.clone());
            MoveId(names.len() as u32 - 1)
        })
    }

    pub fn name_of(&self, MoveId(id): MoveId) -> JsValue {
        self.names.borrow().get(id as usize).cloned().unwrap_or_default()
    }

    /// Counts a position of a search, and says whether to watch it closely.
    pub fn watches_next(&self) -> bool {
        let count = self.positions.replace(self.positions.get().wrapping_add(1));
        count < WATCHED_AT_FIRST || count.is_multiple_of(WATCHED_EVERY)
    }
}

fn checked_name(name: String) -> Result<String> {
    let is_allowed =
        |letter: char| letter.is_ascii_alphanumeric() || letter == '-' || letter == '_';
    let is_word = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.len() <= LONGEST_NAME
        && name.chars().all(is_allowed);
    if !is_word {
        Err(Error::new(
            "definition-name",
            "A game's name must be Latin letters, digits, - and _, starting with a letter, not \"{name}\".",
        )
        .with("name", name))
    } else if BUILT_IN.contains(&name.as_str()) {
        Err(Error::new("definition-name-taken", "Another game is already called \"{name}\".")
            .with("name", name))
    } else {
        Ok(name)
    }
}
