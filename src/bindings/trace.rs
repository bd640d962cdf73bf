//! [`lab::trace`](crate::lab::trace) for JavaScript.

use super::{Thrown, from_json};
use crate::lab::trace::{self, Node, Subject};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// `text` is a position of `game`, or without a game a tree of numbers.
fn subject<'a>(game: Option<&'a str>, text: &'a str) -> Subject<'a> {
    game.map_or(Subject::Numbers(text), |game| Subject::Position { game, position: text })
}

#[wasm_bindgen]
pub fn count_nodes(game: Option<String>, text: &str, options: &str) -> Thrown<f64> {
    Ok(trace::count(subject(game.as_deref(), text), from_json(options)?)? as f64)
}

#[wasm_bindgen]
pub struct RawTrace(trace::Trace);

#[wasm_bindgen]
impl RawTrace {
    #[wasm_bindgen(constructor)]
    pub fn new(game: Option<String>, text: &str, options: &str) -> Thrown<RawTrace> {
        Ok(Self(trace::trace(subject(game.as_deref(), text), from_json(options)?)?))
    }

    pub fn summary(&self) -> String {
        json!(self.0.summary).to_string()
    }

    pub fn into_words(self) -> Vec<i32> {
        self.0.nodes.into_iter().map(Node::words).collect::<Vec<_>>().into_flattened()
    }
}
