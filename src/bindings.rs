//! The one module that speaks to JavaScript. Data crosses as plain values, and a failure is thrown
//! as the plain object of its [`Error`].
//!
//! The build links this library into one wasm file for each export of [`files`]. An export with
//! `tools`, `records` or `custom` in its name goes only into such files, and into the whole engine.

mod agent;
mod arena;
mod code;
mod custom;
mod files;
mod game;
mod record;
mod trace;
mod trainer;

use crate::game::Error;
use crate::lab;
use serde::Serialize;
use serde_json::Value;
use serde_wasm_bindgen::Serializer;
use std::arch::wasm32::memory_size;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use wasm_bindgen::prelude::*;

type Thrown<T> = Result<T, JsValue>;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&error.to_json()).unwrap_or_else(|thrown| thrown)
    }
}

fn to_js(value: &impl Serialize) -> Thrown<JsValue> {
    checked(value.serialize(&Serializer::json_compatible())?)
}

/// A result is void if an author's definition has failed on the way to it.
fn checked<T>(result: T) -> Thrown<T> {
    custom::take_fault().map_or(Ok(result), |fault| Err(fault.into()))
}

fn from_js(value: JsValue) -> Result<Value, Error> {
    serde_wasm_bindgen::from_value(value).map_err(|fault| {
        Error::new("unreadable-options", "The options cannot be read: {detail}.")
            .with("detail", fault.to_string())
    })
}

/// The allocator grows the memory a page at a time, and each growth may set off JavaScript's garbage
/// collector. So once it has had to, this grows it by a quarter.
fn grow_ahead() {
    static PAGES: AtomicUsize = AtomicUsize::new(0);
    const PAGE: usize = 65_536;
    let pages = memory_size::<0>();
    if pages > PAGES.load(Relaxed) {
        let mut room = Vec::<u8>::new();
        if room.try_reserve(pages / 4 * PAGE).is_ok() {
            drop(std::hint::black_box(room));
        }
        PAGES.store(memory_size::<0>(), Relaxed);
    }
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn games() -> Thrown<JsValue> {
    to_js(&lab::games())
}

#[wasm_bindgen]
pub fn agents(game: &str) -> Thrown<JsValue> {
    to_js(&lab::agents(game)?)
}
