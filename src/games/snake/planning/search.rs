//! Hill climbing on routes: turn off the best route at a fork, find a way on to the food, and keep
//! the result if it is cheaper and safe.

use super::price::{Flood, Price};
use super::streets::Streets;
use super::trip::Trip;
use crate::game::{Budget, Random};

/// Routes to try for one food, for each cell of the board.
const TRIES_PER_CELL: usize = 2;
/// One try in this many comes first and starts from scratch, to find a good route to vary.
const TRIES_PER_FRESH_START: usize = 32;
/// A route from scratch takes a random turn at one fork in this many.
const FORKS_PER_RANDOM_TURN: usize = 16;
/// After turning off, a route takes fewer random turns than this before it makes for the food.
const WANDER: usize = 4;
/// A try is given up when it is this many steps longer than the best route.
const SLACK: usize = 16;
/// Cells visited for one food. It keeps the pause short on the largest boards.
const MOST_WORK: usize = 800_000;
const FAR: u16 = u16::MAX;

pub struct Route {
    /// From the first step to the food.
    pub cells: Vec<usize>,
    pub price: Price,
}

pub struct Search {
    /// The cheapest safe route so far.
    pub best: Option<Route>,
    /// How much longer it is than the shortest route that has been the best.
    pub detour: usize,
    /// The steps of the best route at which it had a choice.
    forks: Vec<usize>,
    /// For each cell, where the best route goes next, or the wall.
    onward: Vec<usize>,
    /// For each cell, the steps to the food.
    distance: Vec<u16>,
    trip: Trip,
    flood: Flood,
    work: usize,
}

impl Search {
    pub fn new(streets: &Streets, start: &Trip) -> Self {
        let mut flood = Flood::new(streets);
        flood.spread(streets, start);
        Self {
            best: None,
            detour: 0,
            forks: Vec::new(),
            onward: vec![streets.wall; streets.wall],
            distance: distances(streets, start, flood.arrival[start.food].into()),
            trip: start.clone(),
            flood,
            work: 0,
        }
    }

    /// Tries routes until the tries, the work or the budget run out.
    pub fn climb(
        &mut self,
        streets: &Streets,
        start: &Trip,
        dice: &mut Random,
        budget: &mut Budget,
    ) {
        let tries = TRIES_PER_CELL * streets.grid.len();
        for attempt in 0..tries {
            if budget.is_spent() || self.work > MOST_WORK {
                break;
            }
            let work = self.work;
            let is_fresh = attempt < tries / TRIES_PER_FRESH_START || self.forks.is_empty();
            let fork = (!is_fresh).then(|| self.forks[dice.below(self.forks.len())]);
            let longest = self.best.as_ref().map_or(streets.grid.len(), |best| best.cells.len());
            if let Some(cells) = self.walk(streets, start, fork, longest + SLACK, dice) {
                self.offer(streets, start, cells);
            }
            budget.spend((self.work - work) as u64);
        }
    }

    /// Moves `start` one step along the best route.
    pub fn advance(&mut self, streets: &Streets, start: &mut Trip) {
        if let Some(best) = &mut self.best {
            let cell = best.cells.remove(0);
            best.price.drop_step(streets, start, cell);
            start.step(cell);
        }
    }

    /// If the head is at a fork, tries the other way once more. Returns the worse of the two routes.
    pub fn weigh_fork(
        &mut self,
        streets: &Streets,
        start: &Trip,
        dice: &mut Random,
    ) -> Option<Route> {
        if !start.is_at_fork(streets) {
            return None;
        }
        let cells = self.walk(streets, start, Some(0), streets.grid.len(), dice)?;
        self.offer(streets, start, cells)
    }

    /// Keeps a route if it is the best safe one so far. Returns the route that lost on price.
    pub fn offer(&mut self, streets: &Streets, start: &Trip, cells: Vec<usize>) -> Option<Route> {
        self.trip.restart(start);
        let price = Price::of(&cells, streets, &mut self.trip, &mut self.flood);
        self.work += cells.len() + self.flood.queue.len();
        let route = Route { cells, price };
        if self.best.as_ref().is_some_and(|best| route.price.score() <= best.price.score()) {
            return Some(route);
        }
        self.work += streets.grid.len();
        if !self.trip.is_safe(streets) {
            return None;
        }
        if let Some(best) = &self.best {
            self.detour = (self.detour + route.cells.len()).saturating_sub(best.cells.len());
        }
        self.memorise(streets, start, &route.cells);
        self.best.replace(route)
    }

    /// Notes the forks and steps of a new best route, for the walks that vary it.
    fn memorise(&mut self, streets: &Streets, start: &Trip, cells: &[usize]) {
        self.forks.clear();
        self.onward.fill(streets.wall);
        self.trip.restart(start);
        for (step, &cell) in cells.iter().enumerate() {
            if self.trip.is_at_fork(streets) {
                self.forks.push(step);
            }
            self.onward[self.trip.head()] = cell;
            self.trip.step(cell);
        }
    }

    /// Walks to the food in at most `longest` steps: from scratch, or along the best route as far
    /// as the step `fork`, the other way there, and back onto the best route wherever they meet.
    fn walk(
        &mut self,
        streets: &Streets,
        start: &Trip,
        fork: Option<usize>,
        longest: usize,
        dice: &mut Random,
    ) -> Option<Vec<usize>> {
        let trip = &mut self.trip;
        trip.restart(start);
        let mut wander = dice.below(WANDER);
        if let (Some(fork), Some(best)) = (fork, &self.best) {
            best.cells[..fork].iter().for_each(|&cell| trip.step(cell));
            trip.step(streets.other_exit(trip.head(), best.cells[fork]));
        }
        while !trip.has_eaten() && trip.route(start).len() < longest {
            let exits = streets.exits[trip.head()];
            let onward = self.onward[trip.head()];
            let cell = match [trip.can_enter(exits[0]), trip.can_enter(exits[1])] {
                [false, false] => break,
                [true, false] => exits[0],
                [false, true] => exits[1],
                _ if fork.is_some() && onward != streets.wall => onward,
                _ => {
                    let [one, other] = [self.distance[exits[0]], self.distance[exits[1]]];
                    let strays = match fork {
                        Some(_) => wander > 0,
                        None => dice.below(FORKS_PER_RANDOM_TURN) == 0,
                    };
                    wander = wander.saturating_sub(1);
                    exits[if strays || one == other { dice.below(2) } else { (other < one).into() }]
                }
            };
            trip.step(cell);
        }
        self.work += trip.route(start).len();
        trip.has_eaten().then(|| trip.route(start).to_vec())
    }
}

/// For each cell, the steps to the food through cells that open in time to be there by `earliest`.
fn distances(streets: &Streets, trip: &Trip, earliest: usize) -> Vec<u16> {
    let mut distance = vec![FAR; streets.wall + 1];
    distance[trip.food] = 0;
    let mut queue = vec![trip.food];
    let mut done = 0;
    while let Some(&cell) = queue.get(done) {
        done += 1;
        let steps = distance[cell] + 1;
        let due = earliest.saturating_sub(steps.into()).max(1);
        for before in streets.neighbours[cell] {
            if distance[before] == FAR
                && trip.is_open_in(due, before)
                && streets.exits[before].contains(&cell)
            {
                distance[before] = steps;
                queue.push(before);
            }
        }
    }
    distance
}
