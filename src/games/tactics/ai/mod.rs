//! The agents of tactics.

pub mod greedy;
pub mod nearest;
mod report;
mod score;
pub mod weights;
