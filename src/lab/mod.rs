//! The built-in games and agents by name, with moves as text and options as JSON.

mod agent;
mod catalog;
mod game;
mod link;
mod record;

pub use agent::Agent;
pub use catalog::{agents, games};
pub use game::Game;
pub use link::Link;
