//! The built-in games and agents by name, with moves as text and options as JSON.

mod agent;
mod catalog;
mod game;
mod gomoku;
mod link;
mod record;
mod trainer;

pub use agent::Agent;
pub use catalog::{agents, games};
pub use game::Game;
pub use gomoku::{LARGEST_RECORD, Omission, Reading};
pub use link::Link;
pub use trainer::{Evaluation, Progress, Stint, TableRow, Trainer, TrainingStep, presets};
