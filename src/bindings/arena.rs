//! [`lab::Match`] for JavaScript.

use super::{Thrown, from_json};
use crate::lab;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RawMatch(lab::Match);

#[wasm_bindgen]
impl RawMatch {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, settings: &str, guests: &[usize]) -> Thrown<RawMatch> {
        Ok(Self(lab::Match::new(game, from_json(settings)?, guests)?))
    }

    pub fn length(&self) -> usize {
        self.0.length()
    }

    pub fn advance(&mut self, ms: f64) -> Thrown<String> {
        Ok(json!(self.0.advance(ms)?).to_string())
    }

    pub fn answer(&mut self, choice: &str, ms: f64) -> Thrown<()> {
        Ok(self.0.answer(choice, ms)?)
    }

    pub fn unfinished(&self) -> String {
        self.0.unfinished().to_string()
    }

    pub fn summary(&self) -> String {
        json!(self.0.summary()).to_string()
    }
}
