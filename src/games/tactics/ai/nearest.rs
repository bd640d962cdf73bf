//! The baseline: walk the shortest path to the nearest enemy, and attack it.

use super::report;
use crate::game::{Agent, Budget, Decision, Game, Result};
use crate::games::AgentSetup;
use crate::games::options::Options;
use crate::games::tactics::battle::Battle;
use crate::games::tactics::moves::Move;
use crate::games::tactics::reach::{Distances, Reach};

struct Nearest;

pub fn agent(_: &mut Options, _: AgentSetup) -> Result<Box<dyn Agent<Battle>>> {
    Ok(Box::new(Nearest))
}

impl Agent<Battle> for Nearest {
    fn think(&mut self, battle: &Battle, budget: &mut Budget) -> Decision<Move> {
        let map = battle.map();
        let to_enemy = Distances::to_enemies_of(battle, battle.turn());
        let distance = |tile| to_enemy.from(map, tile);
        // The front goes first, and so makes room for those behind it.
        let id =
            battle.actors().min_by_key(|&id| distance(battle.units[id].at)).unwrap_or_default();
        let (from, reach) = (battle.units[id].at, Reach::of(battle, id));
        // Each tile is a node, and the closest come first.
        let stops = &reach.stops[..budget.nodes_left().clamp(1, reach.stops.len() as u64) as usize];
        budget.spend(stops.len() as u64);

        let mut attacks = Vec::new();
        battle.add_attacks(id, stops, &mut attacks);
        let shortest =
            |attack: &Move| (reach.cost(attack.to), map.distance(attack.to, attack.target));
        let choice = attacks.into_iter().min_by_key(shortest).unwrap_or_else(|| {
            Move::rest(from, stops.iter().copied().min_by_key(|&to| distance(to)).unwrap_or(from))
        });
        let walk = report::plain_walk(battle, choice, distance(choice.to) < distance(from));
        let reason = report::reason(battle, choice, walk);
        Decision::new(choice, reason, budget.stats(1))
    }
}
