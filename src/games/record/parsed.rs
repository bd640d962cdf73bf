//! A game that a format is in the middle of reading.

use super::{Notes, Omission, Record, RecordedMove, Tags};
use crate::game::{Error, Result, Side};
use serde_json::{Map, Value};

/// Of one game with its variations. One line is illegal long before it gets this far.
const MOST_MOVES: usize = 20_000;

/// `S` is what the file says of the start, and `T` what it says of where a move goes.
pub struct Parsed<S, T> {
    pub start: S,
    pub moves: Vec<ParsedMove<T>>,
    /// The move that the next one follows, counted from 1.
    pub tip: usize,
    pub is_in_variation: bool,
    tags: Tags,
    notes: Notes,
    fault: Option<Error>,
    omitted: Vec<Omission>,
}

pub struct ParsedMove<T> {
    pub parent: usize,
    pub is_variation: bool,
    pub written: String,
    pub side: Option<Side>,
    notes: Notes,
    target: T,
}

impl<S: Default, T> Default for Parsed<S, T> {
    fn default() -> Self {
        Self {
            start: S::default(),
            moves: Vec::new(),
            tip: 0,
            is_in_variation: false,
            tags: Tags::new(),
            notes: Notes::default(),
            fault: None,
            omitted: Vec::new(),
        }
    }
}

impl<S, T> Parsed<S, T> {
    pub fn push_move(&mut self, written: &str, side: Option<Side>, target: T) {
        let (parent, is_variation) = (self.tip, self.is_in_variation);
        if is_variation {
            self.omit("variations", written);
        }
        if self.moves.len() == MOST_MOVES {
            self.omit("text", written);
        } else if self.fault.is_none() {
            let (written, notes) = (written.into(), Notes::default());
            self.moves.push(ParsedMove { parent, is_variation, notes, written, side, target });
            self.tip = self.moves.len();
        }
    }

    /// Adds notes to the move at the tip, or to the start.
    pub fn annotate(&mut self, notes: Notes) {
        let own = self.tip.checked_sub(1).map_or(&mut self.notes, |at| &mut self.moves[at].notes);
        own.append(notes);
    }

    pub fn comment(&mut self, text: &str) {
        self.annotate(Notes { comment: text.trim().into(), ..Notes::default() });
    }

    /// A tag's first value stands.
    pub fn tag(&mut self, name: &str, value: &str) {
        if !["", "?"].contains(&value.trim()) {
            self.tags.entry(name.into()).or_insert_with(|| value.trim().into());
        }
    }

    /// Ends the game here, unless an earlier fault has.
    pub fn stop(&mut self, fault: impl FnOnce() -> Error) {
        self.fault.get_or_insert_with(fault);
    }

    /// Notes what is left out, once for each kind.
    pub fn omit(&mut self, kind: &'static str, text: &str) {
        Omission::note(&mut self.omitted, kind, text);
    }

    /// `name` turns a move, as written and as parsed, into text that the game reads.
    pub fn finish(
        self,
        options: Map<String, Value>,
        name: impl Fn(&str, T) -> Result<String>,
    ) -> Record {
        let Self { moves, tags, notes, fault, omitted, .. } = self;
        let named = |ParsedMove { parent, is_variation, written, side, notes, target }| {
            let text = name(&written, target).map_err(|cause| cause.with("move", &*written));
            RecordedMove { parent, is_variation, notes, written, side, text }
        };
        Record {
            options,
            tags,
            notes,
            moves: moves.into_iter().map(named).collect(),
            fault,
            omitted,
        }
    }
}
