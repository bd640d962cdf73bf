//! Steering a snake that does not lie along the streets. Nothing here is a guarantee.
//!
//! Staying alive comes first. Next comes moving the way the streets run: once the head has done so
//! for a whole body length, the snake is on them, and plans take over.

use super::streets::Streets;
use super::trip::Trip;
use crate::ai::utility;
use crate::game::{Budget, Decision, Game, Mark, Random, Reason};
use crate::games::point::manhattan;
use crate::games::snake::Snake;
use crate::games::snake::direction::Direction;

// One of these four scores a move's prospect.
const TAIL_WEIGHT: f64 = 100.0;
const WAY_OUT_WEIGHT: f64 = 60.0;
const ROOM_WEIGHT: f64 = 40.0;
const CRASH_WEIGHT: f64 = -100.0;
// These choose among moves of the same prospect.
const SHUFFLE_WEIGHT: f64 = 20.0;
const CLEAR_RUN_WEIGHT: f64 = 10.0;
const STREET_WEIGHT: f64 = 5.0;
const GROWTH_WEIGHT: f64 = -4.0;
const DISTANCE_WEIGHT: f64 = -0.1;
/// This one outranks them all.
const GAMBLE_WEIGHT: f64 = 200.0;

/// A lap is a step for each cell of the board. A snake that has gone this many without food takes
/// it at any risk, rather than circle for ever.
const LAPS_TO_STARVE: usize = 20;
/// The steps that each depth-first search may try.
const SEARCH_STEPS: usize = 10_000;

#[derive(Clone, Copy)]
enum Prospect {
    Crash,
    /// No way out was found, and the longest way on has this many steps.
    Shut(usize),
    /// The snake can wind about until its body opens a way.
    WayOut,
    /// Free cells lead to the tail, so the snake can follow it.
    Tail,
}

#[derive(Default)]
pub struct Rescue {
    length: usize,
    /// Steps since the length last changed.
    hunger: usize,
}

impl Rescue {
    pub fn think(
        &mut self,
        streets: &Streets,
        snake: &Snake,
        dice: &mut Random,
        budget: &mut Budget,
    ) -> Decision<Direction> {
        self.hunger = if self.length == snake.body.len() { self.hunger + 1 } else { 0 };
        self.length = snake.body.len();
        let laps = self.hunger / snake.grid.len();
        let start = Trip::new(streets, snake);
        let gambles = |cell| cell == start.food && (start.is_last || laps >= LAPS_TO_STARVE);

        let mut prospects = [Prospect::Crash; 4];
        let candidates = utility::rank(snake.legal_moves(), |direction, card| {
            let Some(cell) = snake.safe_step(direction) else {
                return card.add("crash", CRASH_WEIGHT, 1.0);
            };
            let mut trip = start.clone();
            trip.step(cell);
            card.add("take-food", GAMBLE_WEIGHT, gambles(cell).into());
            prospects[direction as usize] = prospect(streets, &mut trip, budget);
            match prospects[direction as usize] {
                Prospect::Shut(steps) => {
                    return card.add("room", ROOM_WEIGHT, steps as f64 / snake.grid.len() as f64);
                }
                Prospect::Tail => card.add("tail-in-reach", TAIL_WEIGHT, 1.0),
                _ => card.add("way-out", WAY_OUT_WEIGHT, 1.0),
            }
            let run = clear_run(streets, &mut trip, self.length, &mut { SEARCH_STEPS });
            card.add("streets", CLEAR_RUN_WEIGHT, run as f64 / self.length as f64);
            card.add("streets", STREET_WEIGHT, streets.allow(&[snake.head(), cell]).into());
            // Every other lap is played at random, to shake the snake into a new shape.
            card.add("shuffle", SHUFFLE_WEIGHT, (laps % 2 == 1 && dice.below(2) == 0).into());
            // A longer snake is harder to turn, so food waits until the streets seem out of reach.
            if laps < LAPS_TO_STARVE / 2 {
                card.add("growth", GROWTH_WEIGHT, trip.has_eaten().into());
            } else {
                let distance = manhattan(snake.grid.cell(cell), snake.grid.cell(trip.food));
                card.add("hunger", DISTANCE_WEIGHT, distance.into());
            }
        });

        let choice = candidates[0].choice;
        let reason = match prospects[choice as usize] {
            _ if snake.safe_step(choice).is_some_and(gambles) && !start.is_last => {
                Reason::new("snake.unsure-gamble")
            }
            Prospect::Tail => Reason::new("snake.unsure-tail"),
            Prospect::WayOut => Reason::new("snake.unsure-way-out"),
            Prospect::Shut(steps) => Reason::new("snake.unsure-shut").with("count", steps),
            Prospect::Crash => Reason::new("snake.trapped"),
        };
        let mark = |direction: Direction| {
            let lives = matches!(prospects[direction as usize], Prospect::Tail | Prospect::WayOut);
            let cell = direction.step(snake.grid.cell(snake.head()));
            Mark::new(if lives { "safe" } else { "deadly" }, vec![cell])
        };
        let overlay = candidates.iter().map(|candidate| mark(candidate.choice)).collect();
        Decision { candidates, overlay, ..Decision::new(choice, reason, budget.stats(1)) }
    }
}

/// How things stand for a snake that has just taken a step.
fn prospect(streets: &Streets, trip: &mut Trip, budget: &mut Budget) -> Prospect {
    budget.spend(1);
    let reached = trip.reach(&|cell| &streets.neighbours[cell]);
    // A solid tail has to be followed at a distance, so the last cell before it must stay free.
    let leads_to_tail = |&before: &usize| {
        reached[before] && !(trip.solid_tail && (before == trip.head() || before == trip.food))
    };
    let has_won = trip.has_eaten() && trip.is_last;
    if has_won || streets.neighbours[trip.body()[0]].iter().any(leads_to_tail) {
        return Prospect::Tail;
    }
    let mut steps_left = SEARCH_STEPS;
    let lifespan = lifespan(streets, trip, &mut steps_left);
    budget.spend((SEARCH_STEPS - steps_left) as u64);
    lifespan.map_or(Prospect::WayOut, |steps| Prospect::Shut(1 + steps))
}

/// The most steps that a depth-first search can take, or `None` once it gets back onto the snake's
/// own trail, which it can then follow round.
fn lifespan(streets: &Streets, trip: &mut Trip, steps_left: &mut usize) -> Option<usize> {
    let neighbours = streets.neighbours[trip.head()];
    if neighbours.iter().any(|&cell| trip.can_enter(cell) && trip.has_visited(cell)) {
        return None;
    }
    let ways_on = neighbours.map(|cell| {
        let ways = || streets.neighbours[cell].iter().filter(|&&next| trip.can_enter(next)).count();
        trip.can_enter(cell).then(ways)
    });
    let mut longest = 0;
    // Cells with the fewest ways on come first: hugging the edge wastes the least room.
    for ways in 0..4 {
        for side in 0..4 {
            if ways_on[side] == Some(ways) && *steps_left > 0 {
                *steps_left -= 1;
                let steps = trip.peek(neighbours[side], |trip| lifespan(streets, trip, steps_left));
                longest = longest.max(1 + steps?);
            }
        }
    }
    Some(longest)
}

/// The most steps, up to `wanted`, that a depth-first search can take along the streets.
fn clear_run(streets: &Streets, trip: &mut Trip, wanted: usize, steps_left: &mut usize) -> usize {
    let mut longest = 0;
    for exit in streets.exits[trip.head()] {
        if longest < wanted && *steps_left > 0 && trip.can_enter(exit) {
            *steps_left -= 1;
            let run = trip.peek(exit, |trip| clear_run(streets, trip, wanted - 1, steps_left));
            longest = longest.max(1 + run);
        }
    }
    longest
}
