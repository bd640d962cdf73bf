//! What a learner sees, what it may do, and what comes of it.

use crate::game::Random;

/// A world to learn in, one episode after another.
pub trait Environment {
    /// How many inputs and actions there are. It never changes.
    fn shape(&self) -> Shape;

    /// Writes what the learner sees now, and returns the actions it may take: at least one.
    fn observe(&self, inputs: &mut [f32]) -> Actions;

    /// Takes one of those actions.
    fn step(&mut self, action: usize) -> Feedback;

    /// Starts the next episode.
    fn reset(&mut self);
}

impl<E: Environment + ?Sized> Environment for Box<E> {
    fn shape(&self) -> Shape {
        E::shape(self)
    }

    fn observe(&self, inputs: &mut [f32]) -> Actions {
        E::observe(self, inputs)
    }

    fn step(&mut self, action: usize) -> Feedback {
        E::step(self, action)
    }

    fn reset(&mut self) {
        E::reset(self);
    }
}

/// The size of an [`Environment`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// How many numbers the learner sees.
    pub inputs: usize,
    /// How many actions there are, from 1 to 32.
    pub actions: usize,
}

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feedback {
    /// The reward for whoever acted.
    pub reward: f32,
    /// Who acts next.
    pub next: Next,
}

/// Who acts after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// The same player.
    Again,
    /// The opponent, whom the learner plays too.
    Opponent,
    /// Nobody: the episode is over.
    End,
}

impl Next {
    /// What the next state's value counts for. What is good for the opponent is bad for the mover.
    pub fn discount(self, gamma: f32) -> f32 {
        match self {
            Self::Again => gamma,
            Self::Opponent => -gamma,
            Self::End => 0.0,
        }
    }
}

/// One step as the learner took it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Transition {
    /// The action taken.
    pub action: usize,
    /// Whether it was picked at random.
    pub explored: bool,
    /// Q: what the learner thought that it was worth.
    pub value: f32,
    /// What came of it.
    pub feedback: Feedback,
}

/// A set of actions: bit `n` stands for action `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actions(pub u32);

impl Actions {
    /// The actions `0..count`.
    pub fn all(count: usize) -> Self {
        Self(((1_u64 << count) - 1) as u32)
    }

    /// The action with the highest value; of equals, the first.
    pub fn best(self, values: &[f32]) -> usize {
        self.each()
            .reduce(|best, each| if values[each] > values[best] { each } else { best })
            .unwrap_or(0)
    }

    /// ε-greedy: any action with probability `epsilon`, otherwise the best. Also says whether it
    /// explored.
    pub fn choose(self, values: &[f32], epsilon: f64, random: &mut Random) -> (usize, bool) {
        let explores = f64::from(random.next_u32()) < epsilon * 4_294_967_296.0;
        if !explores {
            return (self.best(values), false);
        }
        let pick = random.below(self.0.count_ones() as usize);
        (self.each().nth(pick).unwrap_or(0), true)
    }

    /// The actions, in order.
    pub fn each(self) -> impl Iterator<Item = usize> {
        (0..32 - self.0.leading_zeros() as usize).filter(move |action| self.0 >> action & 1 == 1)
    }
}
