//! Reinforcement learning for any [`Environment`]: [`QLearning`] keeps the worth of each action in
//! a table, and [`Dqn`] estimates it with a [`Network`].
//!
//! ```
//! use plylab::ai::learning::{Actions, Environment, Feedback, Next, QLearning, Schedule, Shape};
//! use plylab::game::Random;
//!
//! /// A corridor of five cells, with a prize at its right end.
//! struct Corridor(usize);
//!
//! impl Environment for Corridor {
//!     fn shape(&self) -> Shape {
//!         Shape { inputs: 1, actions: 2 }
//!     }
//!     fn observe(&self, inputs: &mut [f32]) -> Actions {
//!         inputs[0] = self.0 as f32;
//!         Actions::all(2)
//!     }
//!     fn step(&mut self, action: usize) -> Feedback {
//!         self.0 = [self.0.saturating_sub(1), self.0 + 1][action];
//!         match self.0 {
//!             4 => Feedback { reward: 1.0, next: Next::End },
//!             _ => Feedback { reward: 0.0, next: Next::Again },
//!         }
//!     }
//!     fn reset(&mut self) {
//!         self.0 = 0;
//!     }
//! }
//!
//! let mut corridor = Corridor(0);
//! let mut learner = QLearning::new(corridor.shape(), Schedule::DEFAULT, Random::new(1));
//! for _ in 0..5000 {
//!     learner.step(&mut corridor);
//! }
//! // Going right from the start is worth the prize, discounted three times.
//! let right = learner.table.row(&[0.0]).unwrap()[1];
//! assert!((right - 0.9 * 0.9 * 0.9).abs() < 0.001);
//! ```

mod adam;
mod dqn;
mod environment;
mod matrix;
mod network;
mod q_learning;
mod replay;
mod schedule;

pub use dqn::{Dqn, DqnSettings};
pub use environment::{Actions, Environment, Feedback, Next, Shape, Transition};
pub(crate) use matrix::splat;
pub use network::Network;
pub use q_learning::{QLearning, QTable};
pub use schedule::Schedule;
