//! What a trainer shows of its work: one step in slow motion, its table, and a test.

use super::Trainer;
use crate::ai::learning::Next;
use crate::game::Result;
use crate::games::learning::Learner;
use serde::Serialize;

/// One step of training, with the numbers of Q ← Q + α[r + γ max Q′ − Q].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "training.ts"))]
#[non_exhaustive]
pub struct TrainingStep {
    /// The position before the move.
    pub before: String,
    /// The position after it.
    pub after: String,
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// What the learner saw.
    pub inputs: Vec<f32>,
    /// The move's place among the learner's actions.
    pub action: usize,
    /// Whether the move was picked at random.
    pub explored: bool,
    /// Whether it ended the episode.
    pub ended: bool,
    /// Whether the step led to an update. A network first fills its memory.
    pub learned: bool,
    /// Q before the step.
    pub value: f32,
    /// α.
    pub alpha: f64,
    /// r.
    pub reward: f32,
    /// γ; negative if the opponent moves next, and 0 if nobody does.
    pub discount: f32,
    /// max Q′.
    pub best_next: f32,
    /// Q after the step. A table's follows the formula. A network's is moved by a whole batch.
    pub updated: f32,
}

/// One state in a Q-table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "training.ts"))]
#[non_exhaustive]
pub struct TableRow {
    /// What the learner sees there.
    pub inputs: Vec<f32>,
    /// Each action's Q-value.
    pub values: Vec<f32>,
}

/// How a policy plays with exploration off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "training.ts"))]
#[non_exhaustive]
pub struct Evaluation {
    /// The mean score.
    pub score: f64,
    /// The share of the games that were stopped because they went nowhere.
    pub stalled: f64,
}

impl Trainer {
    /// Trains for one step, and shows it. Of games played side by side, it shows the first.
    pub fn step(&mut self) -> Result<TrainingStep> {
        let shape = self.config.layout.shape();
        let environment = &self.environments[0];
        let (before, mut inputs) = (environment.position(), vec![0.0; shape.inputs]);
        environment.observe(&mut inputs);
        let mut moves: Vec<_> =
            (0..shape.actions).map(|action| environment.move_name(action)).collect();
        let updates = self.learner.updates();

        let (transition, mut best_next) = self.advance()?;
        let (environment, next) = (&self.environments[0], transition.feedback.next);
        if let Learner::Dqn(dqn) = &self.learner
            && next != Next::End
        {
            let mut later = vec![0.0; shape.inputs];
            let allowed = environment.observe(&mut later);
            best_next = dqn.best_next(&later, allowed);
        }
        Ok(TrainingStep {
            before,
            after: environment.position_reached(),
            choice: moves.swap_remove(transition.action),
            action: transition.action,
            explored: transition.explored,
            ended: next == Next::End,
            learned: self.learner.updates() > updates,
            value: transition.value,
            alpha: self.config.schedule.alpha(updates),
            reward: transition.feedback.reward,
            discount: next.discount(self.config.schedule.gamma as f32),
            best_next,
            updated: self.learner.model().values(&inputs)[transition.action],
            inputs,
        })
    }

    /// The name of each input, as `group.part`.
    pub fn inputs(&self) -> Vec<String> {
        let groups = self.config.layout.inputs.iter();
        groups
            .flat_map(|(group, parts)| parts.iter().map(move |part| format!("{group}.{part}")))
            .collect()
    }

    /// The name of each action.
    pub fn actions(&self) -> &'static [&'static str] {
        self.config.layout.actions
    }

    /// Each state that a table has met. A network has no rows.
    pub fn table(&self) -> Vec<TableRow> {
        match &self.learner {
            Learner::Table(learner) => {
                let row = |(inputs, values): (&[f32], &[f32])| TableRow {
                    inputs: inputs.into(),
                    values: values.into(),
                };
                learner.table.rows().map(row).collect()
            }
            Learner::Dqn(_) => Vec::new(),
        }
    }

    /// Tests what has been learned in `games` games, seeded from `first_seed` upward.
    pub fn evaluate(&self, games: u32, first_seed: u32) -> Evaluation {
        let (model, environment) = (self.learner.model(), &self.environments[0]);
        // A test of self-play gives the same every time.
        let games = if environment.is_self_play() { 1 } else { games.max(1) };
        let (mut score, mut stalled) = (0.0, 0.0);
        for game in 0..games {
            let result = environment.evaluate(&model, first_seed.wrapping_add(game));
            score += result.score;
            stalled += f64::from(result.stalled);
        }
        Evaluation { score: score / f64::from(games), stalled: stalled / f64::from(games) }
    }

    /// One game's score by the fixed policy that gives the curve its scale.
    #[doc(hidden)]
    pub fn baseline(&self, seed: u32) -> f64 {
        self.environments[0].baseline(seed)
    }
}
