//! Lets a recursive search pause. It goes on by descending again, without searching anything twice.

use super::minimax::Score;

/// The nodes that a search has open, each followed by the scores of its finished children.
#[derive(Default)]
pub struct Trail(Vec<Step>);

#[derive(Clone, Copy)]
pub enum Step {
    Open,
    Scored(Score),
}

impl Trail {
    pub fn enter(&mut self) {
        self.0.push(Step::Open);
    }

    /// The node last entered is finished, so its children are of no more interest.
    pub fn back_up(&mut self, score: Score) {
        while let Some(Step::Scored(_)) = self.0.pop() {}
        self.0.push(Step::Scored(score));
    }

    /// The way to where the search stands.
    pub fn steps(&self) -> std::vec::IntoIter<Step> {
        self.0.clone().into_iter()
    }
}

/// All that a search knew of one root move when it paused.
pub struct Pause<M> {
    pub steps: std::vec::IntoIter<Step>,
    pub lines: Vec<Vec<M>>,
    pub cuts: u64,
}
