//! [`lab::trace`](crate::lab::trace) for JavaScript.

use super::game::Game;
use super::{Thrown, checked, from_js, to_js};
use crate::lab::trace::{self, Node, Subject, Visits};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn tools_trace_numbers(text: &str, options: JsValue) -> Thrown<ToolsTrace> {
    Ok(ToolsTrace(trace::trace(Subject::Numbers(text), from_js(options)?)?))
}

#[wasm_bindgen]
pub fn tools_count_numbers(text: &str, options: JsValue) -> Thrown<f64> {
    Ok(trace::count(Subject::Numbers(text), from_js(options)?)? as f64)
}

#[wasm_bindgen]
impl Game {
    pub fn tools_trace(&self, options: JsValue) -> Thrown<ToolsTrace> {
        checked(ToolsTrace(trace::trace(Subject::Game(&self.0), from_js(options)?)?))
    }

    pub fn tools_trace_visits(
        &self,
        parents: &[u32],
        moves: &[u32],
        names: Vec<String>,
    ) -> Thrown<ToolsTrace> {
        Ok(ToolsTrace(trace::trace_visits(&self.0, Visits { parents, moves, names: &names })?))
    }

    pub fn tools_simulations(&self, options: JsValue) -> Thrown<ToolsSimulations> {
        Ok(ToolsSimulations(trace::simulations(&self.0, from_js(options)?)?))
    }

    pub fn tools_count_nodes(&self, options: JsValue) -> Thrown<f64> {
        checked(trace::count(Subject::Game(&self.0), from_js(options)?)? as f64)
    }
}

#[wasm_bindgen]
pub struct ToolsSimulations(Box<dyn trace::Simulations>);

#[wasm_bindgen]
impl ToolsSimulations {
    pub fn run_to(&mut self, count: u32, ms: f64) -> Thrown<JsValue> {
        to_js(&self.0.run_to(count, ms))
    }
}

#[wasm_bindgen]
pub struct ToolsTrace(trace::Trace);

#[wasm_bindgen]
impl ToolsTrace {
    pub fn summary(&self) -> Thrown<JsValue> {
        to_js(&self.0.summary)
    }

    pub fn into_nodes(self) -> Vec<i32> {
        self.0.nodes.into_iter().map(Node::packed).collect::<Vec<_>>().into_flattened()
    }
}
