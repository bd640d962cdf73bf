//! Gomoku's records for JavaScript.

use super::{RawGame, Thrown, from_json};
use crate::game::Error;
use crate::lab;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn largest_record() -> usize {
    lab::LARGEST_RECORD
}

#[wasm_bindgen]
pub fn open_record(record: &[u8], options: &str) -> Thrown<RawGame> {
    Ok(RawGame(lab::Game::open(record, from_json(options)?)?))
}

#[wasm_bindgen]
impl RawGame {
    pub fn to_record(&self, format: &str) -> Thrown<String> {
        Ok(self.0.to_record(format)?)
    }
}

#[wasm_bindgen]
pub struct RawReading(lab::Reading);

#[wasm_bindgen]
impl RawReading {
    #[wasm_bindgen(constructor)]
    pub fn new(record: &[u8], options: &str) -> Thrown<RawReading> {
        Ok(Self(lab::Reading::new(record, from_json(options)?)?))
    }

    pub fn remarks(&self) -> String {
        let lab::Reading { fault, omitted, count, .. } = &self.0;
        let fault = fault.as_ref().map(Error::to_json);
        json!({ "fault": fault, "omitted": omitted, "count": count }).to_string()
    }

    pub fn into_game(self) -> RawGame {
        RawGame(self.0.game)
    }
}
