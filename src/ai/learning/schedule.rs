//! The hyperparameters that every learner has, and how they change as it learns.

/// How fast to learn, how far to look ahead, and how much to explore.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    /// α: the size of an update at the start.
    pub learning_rate: f64,
    /// α is a half after this many updates, a third after twice as many, and so on. 0 holds it.
    pub rate_halves_after: u32,
    /// γ: what a reward is worth if it comes one step later.
    pub gamma: f64,
    /// ε at the start: the chance of a random action.
    pub epsilon_start: f64,
    /// The least that ε falls to.
    pub epsilon_end: f64,
    /// What each update multiplies ε by.
    pub epsilon_decay: f64,
}

impl Schedule {
    /// A fair start for a small table.
    pub const DEFAULT: Self = Self {
        learning_rate: 0.1,
        rate_halves_after: 0,
        gamma: 0.9,
        epsilon_start: 1.0,
        epsilon_end: 0.01,
        epsilon_decay: 0.995,
    };

    /// α after so many updates.
    pub fn alpha(&self, updates: u64) -> f64 {
        match self.rate_halves_after {
            0 => self.learning_rate,
            span => self.learning_rate / (1.0 + updates as f64 / f64::from(span)),
        }
    }

    /// ε after so many updates.
    pub fn epsilon(&self, updates: u64) -> f64 {
        (self.epsilon_start * decayed(self.epsilon_decay, updates)).max(self.epsilon_end)
    }
}

/// `factor` to the power of `times`, for a factor from 0 to 1. Unlike `powi`, it gives the same
/// bits on every machine.
pub(super) fn decayed(mut factor: f64, mut times: u64) -> f64 {
    let mut product = 1.0;
    while times > 0 {
        if factor < 1e-30 {
            return 0.0;
        }
        if times & 1 == 1 {
            product *= factor;
        }
        factor *= factor;
        times >>= 1;
    }
    product
}
