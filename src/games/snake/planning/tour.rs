//! A Hamiltonian cycle, which visits every cell once, for any snake that lies along the streets.
//!
//! Give every cell one of its exits, and its partner the other: the board falls into closed loops.
//! The body decides the exits that it took, so it lies on one loop. When two partners on different
//! loops swap exits, the two loops become one. The head goes round, and takes in each loop that it
//! passes. Its own loop only grows, so it never meets the body, and one lap covers the board.

use super::streets::Streets;
use super::trip::Trip;

/// The same cycle for every snake that fits on it: for each cell, the next one.
pub fn fixed_cycle(streets: &Streets) -> Vec<usize> {
    let mut next: Vec<usize> = streets.exits.iter().map(|exits| exits[0]).collect();
    join_loops(streets, &mut next, 0);
    next
}

/// A cycle that the snake can follow from here, as its cells from the head on. It keeps to `next`
/// as far as the body allows.
fn tour(streets: &Streets, mut next: Vec<usize>, trip: &Trip) -> Vec<usize> {
    // The first twin holds the place for both.
    let place = |cell| streets.twin(cell).map_or(cell, |twin| twin.min(cell));
    for step in trip.body().windows(2) {
        if next[step[0]] != place(step[1]) {
            next.swap(step[0], streets.partner(step[0]));
        }
    }
    let mut cycle = join_loops(streets, &mut next, place(trip.head()));
    for cell in &mut cycle {
        let is_wanted = |twin| twin == trip.food || trip.covered_for(twin) > 0;
        *cell = streets.twin(*cell).filter(|&twin| is_wanted(twin)).unwrap_or(*cell);
    }
    cycle
}

/// Makes one loop of all the loops in `next`, and lists it from `start`.
fn join_loops(streets: &Streets, next: &mut [usize], start: usize) -> Vec<usize> {
    let mut is_joined = vec![false; streets.wall + 1];
    is_joined[streets.wall] = true;
    if let Some([_, corner]) = streets.twins {
        is_joined[corner] = true;
    }
    mark_loop(next, start, &mut is_joined);

    let mut cycle = Vec::new();
    let mut cell = start;
    while cycle.is_empty() || cell != start {
        cycle.push(cell);
        let side_street = streets.other_exit(cell, next[cell]);
        if !is_joined[side_street] {
            mark_loop(next, side_street, &mut is_joined);
            next.swap(cell, streets.partner(cell));
        }
        cell = next[cell];
    }
    cycle
}

fn mark_loop(next: &[usize], mut cell: usize, is_joined: &mut [bool]) {
    while !is_joined[cell] {
        is_joined[cell] = true;
        cell = next[cell];
    }
}

/// Takes the snake round its tour as far as the food, and returns the tour. Only a solid tail, or a
/// position that someone else played into, can block the way.
pub fn ride(streets: &Streets, fixed: &[usize], trip: &mut Trip) -> Option<Vec<usize>> {
    // A snake of one cell may face against the cycle, and has to turn first.
    let ahead = fixed[trip.head()];
    if trip.body().len() == 1 && !trip.can_enter(ahead) {
        let aside = streets.other_exit(trip.head(), ahead);
        trip.can_enter(aside).then(|| trip.step(aside))?;
    }
    let cycle = tour(streets, fixed.to_vec(), trip);
    for &cell in cycle.iter().cycle().skip(1).take(2 * cycle.len()) {
        if trip.has_eaten() {
            break;
        }
        let cell = streets.twin(cell).map_or(cell, |twin| choose_twin(trip, cell, twin));
        trip.can_enter(cell).then(|| trip.step(cell))?;
    }
    trip.has_eaten().then_some(cycle)
}

/// Eating on one twin while the tail is on the other leaves no move, so that food waits a lap.
fn choose_twin(trip: &Trip, one: usize, other: usize) -> usize {
    let (fed, empty) = if other == trip.food { (other, one) } else { (one, other) };
    let must_wait = fed == trip.food && trip.covered_for(empty) > 0 && !trip.is_last;
    if must_wait { empty } else { fed }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::point::Grid;
    use crate::games::snake::Snake;
    use crate::games::snake::direction::Direction;

    /// Every body of two cells or more that lies along the streets and ends in `body`, head first.
    fn each_body(streets: &Streets, body: &[usize], check: &mut impl FnMut(&[usize])) {
        for exit in streets.exits[body[0]] {
            if exit != streets.wall && !body.contains(&exit) {
                let longer = [&[exit], body].concat();
                check(&longer);
                each_body(streets, &longer, check);
            }
        }
    }

    /// Rides to each possible food if the snake is safe, and counts the rides.
    fn check_rides(streets: &Streets, body: &[usize], solid_tail: bool) -> usize {
        let (grid, fixed) = (streets.grid, fixed_cycle(streets));
        let goal = grid.len() - 1 - usize::from(solid_tail && streets.twins.is_some());
        let heading = Direction::between(grid.cell(body[1]), grid.cell(body[0])).unwrap();
        let mut snake = Snake::new(grid, body, heading, goal, solid_tail, 0);
        let mut start = Trip::new(streets, &snake);
        start.is_last = false;
        if body.len() > goal || !start.is_safe(streets) {
            return 0;
        }
        for food in (0..grid.len()).filter(|cell| !body.contains(cell)) {
            snake.food = Some(food);
            let mut trip = Trip::new(streets, &snake);
            let cycle = ride(streets, &fixed, &mut trip);
            assert_eq!(cycle.map(|cycle| cycle.len()), Some(streets.cycle_length()), "{snake:?}");
            assert!(trip.is_safe(streets), "{snake:?}");
        }
        grid.len() - body.len()
    }

    /// The step of the induction by which both agents win: safe before a food, safe after it.
    #[test]
    fn from_every_safe_body_the_tour_reaches_any_food_safely() {
        for (columns, rows) in [(4, 4), (4, 5), (5, 4), (5, 5), (6, 5)] {
            let streets = Streets::new(Grid { columns, rows });
            for solid_tail in [false, true] {
                let mut rides = 0;
                for tail in 0..streets.wall {
                    each_body(&streets, &[tail], &mut |body| {
                        rides += check_rides(&streets, body, solid_tail);
                    });
                }
                assert!(rides > 1000, "only {rides} rides on {columns}x{rows}");
            }
        }
    }
}
