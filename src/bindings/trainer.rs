//! [`lab::Trainer`] for JavaScript.

use super::{RawAgent, Thrown, from_json};
use crate::lab;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn presets(game: &str) -> Thrown<String> {
    Ok(json!(lab::presets(game)?).to_string())
}

#[wasm_bindgen]
pub struct RawTrainer(lab::Trainer);

#[wasm_bindgen]
impl RawTrainer {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, settings: &str) -> Thrown<RawTrainer> {
        Ok(Self(lab::Trainer::new(game, from_json(settings)?)?))
    }

    pub fn open(bytes: &[u8]) -> Thrown<RawTrainer> {
        Ok(Self(lab::Trainer::open(bytes)?))
    }

    pub fn game(&self) -> String {
        self.0.game().into()
    }

    pub fn settings(&self) -> String {
        json!(self.0.settings()).to_string()
    }

    pub fn inputs(&self) -> String {
        json!(self.0.inputs()).to_string()
    }

    pub fn actions(&self) -> String {
        json!(self.0.actions()).to_string()
    }

    pub fn run(&mut self, limits: &str) -> Thrown<String> {
        Ok(json!(self.0.run_from_json(from_json(limits)?)?).to_string())
    }

    pub fn step(&mut self) -> Thrown<String> {
        Ok(json!(self.0.step()?).to_string())
    }

    pub fn progress(&self) -> String {
        json!(self.0.progress()).to_string()
    }

    pub fn curve(&self) -> String {
        json!(self.0.curve()).to_string()
    }

    pub fn table(&self) -> String {
        json!(self.0.table()).to_string()
    }

    pub fn evaluate(&self, options: &str) -> Thrown<String> {
        Ok(json!(self.0.evaluate_from_json(from_json(options)?)?).to_string())
    }

    pub fn baseline(&self, seed: u32) -> f64 {
        self.0.baseline(seed)
    }

    pub fn agent(&self) -> RawAgent {
        RawAgent(self.0.agent())
    }

    pub fn save(&self) -> Vec<u8> {
        self.0.save()
    }

    pub fn save_weights(&self) -> Vec<u8> {
        self.0.save_weights()
    }
}
