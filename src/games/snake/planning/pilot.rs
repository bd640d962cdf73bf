//! The two agents. `cycle` rides the tour to each food; `planner` searches for a cheaper route.

use super::rescue::Rescue;
use super::search::{Route, Search};
use super::streets::Streets;
use super::tour::{fixed_cycle, ride};
use super::trip::Trip;
use crate::game::{Agent, Budget, Candidate, Decision, Mark, Random, Reason, Result};
use crate::games::AgentSetup;
use crate::games::options::Options;
use crate::games::point::Grid;
use crate::games::snake::Snake;
use crate::games::snake::direction::Direction;

pub fn cycle(_: &mut Options, setup: AgentSetup) -> Result<Box<dyn Agent<Snake>>> {
    Ok(Box::new(Pilot::new(false, setup.random)))
}

pub fn planner(_: &mut Options, setup: AgentSetup) -> Result<Box<dyn Agent<Snake>>> {
    Ok(Box::new(Pilot::new(true, setup.random)))
}

struct Pilot {
    searches: bool,
    dice: Random,
    streets: Streets,
    fixed_cycle: Vec<usize>,
    plan: Option<Plan>,
    rescue: Rescue,
}

/// The way to the present food.
struct Plan {
    /// Where the snake is.
    start: Trip,
    search: Search,
    /// The cycle that the first route followed.
    tour: Vec<usize>,
}

impl Agent<Snake> for Pilot {
    fn think(&mut self, snake: &Snake, budget: &mut Budget) -> Decision<Direction> {
        if self.streets.grid != snake.grid {
            self.streets = Streets::new(snake.grid);
            self.fixed_cycle = fixed_cycle(&self.streets);
            self.plan = None;
        }
        let now = Trip::new(&self.streets, snake);
        let resumed = self.plan.take().and_then(|plan| plan.resume(&self.streets, &now));
        self.plan = resumed.or_else(|| self.make_plan(now, budget));
        self.follow_plan(snake, budget)
            .unwrap_or_else(|| self.rescue.think(&self.streets, snake, &mut self.dice, budget))
    }
}

impl Plan {
    /// The plan holds if the snake has stayed where it was, or taken the plan's next step.
    fn resume(mut self, streets: &Streets, now: &Trip) -> Option<Self> {
        if !self.start.is_at(now) {
            self.search.advance(streets, &mut self.start);
        }
        self.start.is_at(now).then_some(self)
    }
}

impl Pilot {
    fn new(searches: bool, dice: Random) -> Self {
        let streets = Streets::new(Grid::square(0));
        let rescue = Rescue::default();
        Self { searches, dice, streets, fixed_cycle: Vec::new(), plan: None, rescue }
    }

    fn make_plan(&mut self, start: Trip, budget: &mut Budget) -> Option<Plan> {
        let streets = &self.streets;
        if !streets.allow(start.body()) {
            return None;
        }
        let mut search = Search::new(streets, &start);
        let mut trip = start.clone();
        let tour = ride(streets, &self.fixed_cycle, &mut trip);
        if tour.is_some() {
            search.offer(streets, &start, trip.route(&start).to_vec());
        }
        if self.searches {
            search.climb(streets, &start, &mut self.dice, budget);
        }
        search.best.is_some().then(|| Plan { start, search, tour: tour.unwrap_or_default() })
    }

    fn follow_plan(&mut self, snake: &Snake, budget: &mut Budget) -> Option<Decision<Direction>> {
        let Plan { start, search, .. } = self.plan.as_mut()?;
        let streets = &self.streets;
        let rival =
            if self.searches { search.weigh_fork(streets, start, &mut self.dice) } else { None };
        let plan = self.plan.as_ref()?;
        let best = plan.search.best.as_ref()?;
        budget.spend(1);

        let choice = directions(snake, &best.cells[..1])[0];
        let reason = self.reason(snake, plan, best.cells.len(), budget.explains());
        let mut decision = Decision::new(choice, reason, budget.stats(best.cells.len() as u32));
        if budget.explains() {
            if self.searches {
                decision.candidates.push(candidate(snake, best));
            } else {
                decision.overlay.push(self.mark("cycle", &plan.tour));
            }
            let mut path = best.cells.clone();
            path.insert(0, snake.head());
            decision.overlay.push(self.mark("path", &path));
            if let Some(rival) = rival {
                decision.candidates.push(candidate(snake, &rival));
            }
        }
        Some(decision)
    }

    fn reason(&self, snake: &Snake, plan: &Plan, steps: usize, in_detail: bool) -> Reason {
        let is_walled_in =
            || !plan.start.reach(&|cell| &self.streets.neighbours[cell])[plan.start.food];
        let reason = if snake.solid_tail && snake.goal >= self.streets.cycle_length() {
            Reason::new("snake.unsure-odd")
        } else if !self.searches {
            Reason::new("snake.cycle")
        } else if in_detail && is_walled_in() {
            Reason::new("snake.route-wait")
        } else if plan.search.detour > 0 {
            Reason::new("snake.route-tidy")
        } else {
            Reason::new("snake.route")
        };
        reason.with("count", steps)
    }

    fn mark(&self, kind: &'static str, cells: &[usize]) -> Mark {
        Mark::new(kind, cells.iter().map(|&cell| self.streets.grid.cell(cell)).collect())
    }
}

fn candidate(snake: &Snake, route: &Route) -> Candidate<Direction> {
    let line = directions(snake, &route.cells);
    let scored = Candidate::new(line[0], route.price.score());
    Candidate { line, terms: route.price.terms().to_vec(), ..scored }
}

/// The moves that take the head through `cells`.
fn directions(snake: &Snake, cells: &[usize]) -> Vec<Direction> {
    let mut from = snake.grid.cell(snake.head());
    let direction = |&cell| {
        let to = snake.grid.cell(cell);
        Direction::between(std::mem::replace(&mut from, to), to)
    };
    cells.iter().filter_map(direction).collect()
}
