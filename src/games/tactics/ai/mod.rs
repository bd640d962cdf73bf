//! The agents of tactics.

pub mod greedy;
mod judge;
pub mod nearest;
mod report;
mod rollout;
mod score;
pub mod tactician;
mod threat;
