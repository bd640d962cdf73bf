//! Snakes that win by planning: `cycle` and `planner`.
//!
//! Read in this order:
//!
//! 1. [`streets`]: one-way streets, on which a snake cannot trap itself.
//! 2. [`trip`]: the snake as a plan imagines it.
//! 3. [`tour`]: a Hamiltonian cycle along the streets, so a route to the food always exists.
//! 4. [`price`]: what a route costs, now and later.
//! 5. [`search`]: hill climbing from the tour to a cheap route.
//! 6. [`rescue`]: what to do with a snake that someone else left off the streets.
//! 7. [`pilot`]: the agents, which put these together.

mod pilot;
mod price;
mod rescue;
mod search;
mod streets;
mod tour;
mod trip;

pub use pilot::{cycle, planner};
