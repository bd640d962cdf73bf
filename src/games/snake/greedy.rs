//! The simplest snake that works for a while: the safe step that comes closest to the food.

use super::direction::Direction;
use super::rules::Snake;
use crate::ai::utility;
use crate::game::{Agent, Budget, Decision, Game, Mark, Reason, Result};
use crate::games::AgentSetup;
use crate::games::options::Options;
use crate::games::point::manhattan;

/// More than any distance, so that a safe step always beats a deadly one.
const CRASH_WEIGHT: f64 = -100.0;
const DISTANCE_WEIGHT: f64 = -1.0;

pub struct Greedy;

pub fn agent(_: &mut Options, _: AgentSetup) -> Result<Box<dyn Agent<Snake>>> {
    Ok(Box::new(Greedy))
}

impl Agent<Snake> for Greedy {
    fn think(&mut self, snake: &Snake, budget: &mut Budget) -> Decision<Direction> {
        let head = snake.grid.cell(snake.head());
        let food = snake.food.map_or(head, |food| snake.grid.cell(food));
        let is_safe = |direction| snake.safe_step(direction).is_some();
        let distance = |direction: Direction| manhattan(direction.step(head), food);

        let candidates = utility::rank(snake.legal_moves(), |direction, score| {
            score.add("distance", DISTANCE_WEIGHT, distance(direction).into());
            score.add("crash", CRASH_WEIGHT, f64::from(!is_safe(direction)));
        });
        let choice = candidates[0].choice;
        budget.spend(candidates.len() as u64);

        let reason = match distance(choice) {
            _ if !is_safe(choice) => Reason::new("snake.trapped"),
            0 => Reason::new("snake.eat"),
            steps if steps > manhattan(head, food) => {
                Reason::new("snake.detour").with("count", steps)
            }
            steps => Reason::new("snake.approach").with("count", steps),
        };
        let mark = |direction: Direction| {
            let kind = if is_safe(direction) { "safe" } else { "deadly" };
            Mark::new(kind, vec![direction.step(head)]).valued(distance(direction).into())
        };
        let overlay = candidates.iter().map(|candidate| mark(candidate.choice)).collect();
        Decision { candidates, overlay, ..Decision::new(choice, reason, budget.stats(1)) }
    }
}
