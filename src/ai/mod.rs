//! Algorithms that know no particular game.

pub mod learning;
pub mod minimax;
pub(crate) mod random;
pub(crate) mod search_agent;
pub mod utility;
