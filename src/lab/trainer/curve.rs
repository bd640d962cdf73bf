//! The learning curve, in memory that does not grow: when it is full, every other point goes.

use crate::game::Result;
use crate::games::learning::damaged;
use serde::Serialize;
use serde_json::Value;

const MOST_POINTS: usize = 256;
const FIRST_SPACING: u64 = 64;
/// The present score is the mean of at least this many episodes, once there are so many.
const RECENT_EPISODES: f64 = 100.0;

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "training.ts"))]
#[non_exhaustive]
pub struct Progress {
    /// Updates so far: steps for a table, and batches for a network.
    pub updates: u64,
    /// Games finished so far.
    pub episodes: u64,
    /// The chance of a random move.
    pub epsilon: f64,
    /// The mean score of the latest games, exploration included, or null if none has ended.
    pub score: Option<f64>,
    /// The mean squared error of the latest updates, or null before the first.
    pub loss: Option<f64>,
}

/// Sums since the run began. A mean over any stretch is the difference of two.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub updates: f64,
    pub episodes: f64,
    pub score: f64,
    pub loss: f64,
}

impl Totals {
    fn since(self, earlier: Self, epsilon: &dyn Fn(u64) -> f64) -> Progress {
        let mean = |sum: f64, count: f64| (count > 0.0).then(|| sum / count);
        Progress {
            updates: self.updates as u64,
            episodes: self.episodes as u64,
            epsilon: epsilon(self.updates as u64),
            score: mean(self.score - earlier.score, self.episodes - earlier.episodes),
            loss: mean(self.loss - earlier.loss, self.updates - earlier.updates),
        }
    }
}

pub(super) struct Curve {
    pub now: Totals,
    /// Evenly spaced from the first.
    points: Vec<Totals>,
    spacing: u64,
}

impl Curve {
    /// A curve that begins at these counts.
    pub fn new(updates: u64, episodes: u64) -> Self {
        let now =
            Totals { updates: updates as f64, episodes: episodes as f64, ..Totals::default() };
        Self { now, points: vec![now], spacing: FIRST_SPACING }
    }

    /// Counts an update, and says whether it made a new point.
    pub fn count_update(&mut self, loss: f32) -> bool {
        self.now.updates += 1.0;
        self.now.loss += f64::from(loss);
        let is_due =
            self.now.updates >= self.points[self.points.len() - 1].updates + self.spacing as f64;
        if is_due {
            self.points.push(self.now);
            if self.points.len() > MOST_POINTS {
                self.points = self.points.iter().step_by(2).copied().collect();
                self.spacing *= 2;
            }
        }
        is_due
    }

    pub fn progress(&self, epsilon: &dyn Fn(u64) -> f64) -> Progress {
        let is_far_enough = |point: &&Totals| {
            point.episodes + RECENT_EPISODES <= self.now.episodes
                && point.updates < self.now.updates
        };
        self.now.since(*self.points.iter().rfind(is_far_enough).unwrap_or(&self.points[0]), epsilon)
    }

    /// Each point holds the means since the one before.
    pub fn points(&self, epsilon: &dyn Fn(u64) -> f64) -> Vec<Progress> {
        self.points.windows(2).map(|pair| pair[1].since(pair[0], epsilon)).collect()
    }

    /// Rows of `[updates, episodes, score, loss]` totals: the points, and last the present.
    pub fn to_json(&self) -> Value {
        let row = |each: &Totals| {
            Value::from([each.updates, each.episodes, each.score, each.loss].as_slice())
        };
        Value::Array(self.points.iter().chain([&self.now]).map(row).collect())
    }

    pub fn from_json(json: &Value, updates: u64) -> Result<Self> {
        let read = || {
            let mut points: Vec<Totals> = Vec::new();
            for row in json.as_array().filter(|rows| (2..=MOST_POINTS + 1).contains(&rows.len()))? {
                let total = |index: usize| row[index].as_f64();
                let point = Totals {
                    updates: total(0)?,
                    episodes: total(1)?,
                    score: total(2)?,
                    loss: total(3)?,
                };
                (point.updates >= points.last().map_or(0.0, |last| last.updates)).then_some(())?;
                points.push(point);
            }
            let now = points.pop().filter(|now| now.updates == updates as f64)?;
            let spacing =
                points.get(1).map_or(0, |second| (second.updates - points[0].updates) as u64);
            Some(Self { now, points, spacing: spacing.max(FIRST_SPACING) })
        };
        read().ok_or_else(|| damaged("curve"))
    }
}
