//! Algorithms that know no particular game.

pub(crate) mod estimate;
pub mod learning;
pub mod mcts;
pub(crate) mod mcts_agent;
pub mod minimax;
pub(crate) mod random;
pub(crate) mod search_agent;
mod trail;
pub mod utility;
