//! [`lab::Trainer`] for JavaScript.

use super::agent::Agent;
use super::{Thrown, checked, from_js, to_js};
use crate::lab;
use js_sys::{Float32Array, Function};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn tools_presets(game: &str) -> Thrown<JsValue> {
    to_js(&lab::presets(game)?)
}

#[wasm_bindgen]
pub struct ToolsTrainer(lab::Trainer);

#[wasm_bindgen]
impl ToolsTrainer {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, settings: JsValue) -> Thrown<ToolsTrainer> {
        checked(Self(lab::Trainer::new(game, from_js(settings)?)?))
    }

    /// `observe` takes a position and gives `inputs` numbers. It must not throw.
    pub fn observing(
        game: &str,
        settings: JsValue,
        inputs: usize,
        observe: Function,
    ) -> Thrown<ToolsTrainer> {
        let observe = Rc::new(move |position: &str, inputs: &mut [f32]| {
            let numbers = observe.call1(&JsValue::NULL, &position.into()).unwrap_throw();
            numbers.unchecked_into::<Float32Array>().copy_to(inputs);
        });
        Ok(Self(lab::Trainer::observing(
            game,
            from_js(settings)?,
            lab::Observation { inputs, observe },
        )?))
    }

    pub fn open(bytes: &[u8]) -> Thrown<ToolsTrainer> {
        checked(Self(lab::Trainer::open(bytes)?))
    }

    pub fn shipped(game: &str) -> Thrown<ToolsTrainer> {
        Ok(Self(lab::Trainer::shipped(game)?))
    }

    pub fn signals(&self, inputs: &[f32]) -> Thrown<JsValue> {
        to_js(&self.0.signals(inputs))
    }

    pub fn game(&self) -> String {
        self.0.game().into()
    }

    pub fn settings(&self) -> Thrown<JsValue> {
        to_js(&self.0.settings())
    }

    pub fn inputs(&self) -> Thrown<JsValue> {
        to_js(&self.0.inputs())
    }

    pub fn actions(&self) -> Thrown<JsValue> {
        to_js(&self.0.actions())
    }

    pub fn run(&mut self, limits: JsValue) -> Thrown<JsValue> {
        to_js(&self.0.run_from_json(from_js(limits)?)?)
    }

    pub fn step(&mut self) -> Thrown<JsValue> {
        to_js(&self.0.step()?)
    }

    pub fn progress(&self) -> Thrown<JsValue> {
        to_js(&self.0.progress())
    }

    pub fn curve(&self) -> Thrown<JsValue> {
        to_js(&self.0.curve())
    }

    pub fn table(&self) -> Thrown<JsValue> {
        to_js(&self.0.table())
    }

    pub fn evaluate(&self, options: JsValue) -> Thrown<JsValue> {
        to_js(&self.0.evaluate_from_json(from_js(options)?)?)
    }

    pub fn baseline(&self, seed: u32) -> Thrown<f64> {
        checked(self.0.baseline(seed))
    }

    pub fn agent(&self) -> Agent {
        Agent(self.0.agent())
    }

    pub fn save(&self) -> Vec<u8> {
        self.0.save()
    }

    pub fn save_weights(&self) -> Vec<u8> {
        self.0.save_weights()
    }
}
