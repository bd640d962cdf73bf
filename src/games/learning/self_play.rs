//! What games for two share when one table learns by playing both sides.

use super::{NewTask, Preset, Settings};
use crate::ai::learning::{Feedback, Next, Schedule};
use crate::game::{Game, Outcome, Result};

/// It keeps exploring, because an opponent may lead it anywhere.
pub const fn preset<G: Game>(epsilon_decay: f64, task: NewTask<G>) -> Preset<G> {
    let schedule =
        Schedule { learning_rate: 0.5, epsilon_end: 0.5, epsilon_decay, ..Schedule::DEFAULT };
    Preset { name: "table", schedule, dqn: None, task }
}

/// They go to whoever makes the last move, and count against the other side.
pub struct Rewards {
    win: f32,
    draw: f32,
}

impl Rewards {
    pub fn read(settings: &mut Settings) -> Result<Self> {
        let mut rewards = [1.0, 0.0];
        settings.rewards(&["win", "draw"], &mut rewards)?;
        Ok(Self { win: rewards[0] as f32, draw: rewards[1] as f32 })
    }

    pub fn play<G: Game>(&self, game: &mut G, choice: G::Move) -> Feedback {
        let mover = game.turn();
        game.play(choice);
        let (reward, next) = match game.outcome() {
            None if game.turn() == mover => (0.0, Next::Again),
            None => (0.0, Next::Opponent),
            Some(Outcome::Draw) => (self.draw, Next::End),
            Some(Outcome::Win(side)) if side == mover => (self.win, Next::End),
            Some(_) => (-self.win, Next::End),
        };
        Feedback { reward, next }
    }
}
