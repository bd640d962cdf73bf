//! The terms of a move's score: its effects on everyone, and where it leaves the unit.

use super::weights::{RoleWeights, Weight, Weights};
use crate::ai::utility::Scorecard;
use crate::game::Side;
use crate::games::tactics::battle::Battle;
use crate::games::tactics::event::{Cause, Change, Event};
use crate::games::tactics::map::Tile;
use crate::games::tactics::moves::Move;
use crate::games::tactics::reach::Distances;
use crate::games::tactics::unit::{Status, StatusKind, UnitId};

/// A step of movement is worth as much as this many points of attack or defence.
const POINTS_PER_STEP: i32 = 10;

/// Scores one side's moves in one position.
pub struct Scorer<'a> {
    pub battle: &'a Battle,
    weights: &'a RoleWeights,
    side: Side,
    to_enemy: &'a Distances,
    events: Vec<Event>,
}

impl<'a> Scorer<'a> {
    pub fn new(
        battle: &'a Battle,
        weights: &'a RoleWeights,
        side: Side,
        to_enemy: &'a Distances,
    ) -> Self {
        Self { battle, weights, side, to_enemy, events: Vec::new() }
    }

    #[inline(always)]
    pub fn weights_of(&self, id: UnitId) -> &'a Weights {
        &self.weights[self.battle.class(id).role as usize]
    }

    pub fn score(&mut self, choice: Move, card: &mut Scorecard) {
        let id = self.battle.actor(choice);
        let weights = self.weights_of(id);
        self.battle.forecast(id, choice, &mut self.events);
        for &event in &self.events {
            self.score_event(event, weights, card);
        }

        // Both are gains over where the unit stands, so that different units' moves compare fairly.
        let map = self.battle.map();
        let cover = map.terrain(choice.to).defence - map.terrain(choice.from).defence;
        card.add("terrain", weights[Weight::Terrain], cover.into());
        let closer = self.gap(id, choice.from) - self.gap(id, choice.to);
        card.add("approach", weights[Weight::Approach], closer.into());
    }

    /// The path to the nearest enemy. Coming closer than its range gains a unit nothing.
    #[inline(always)]
    fn gap(&self, id: UnitId, tile: Tile) -> i32 {
        self.to_enemy.from(self.battle.map(), tile).max(self.battle.class(id).range[1])
    }

    fn score_event(
        &self,
        Event { unit: id, change }: Event,
        weights: &Weights,
        card: &mut Scorecard,
    ) {
        let unit = &self.battle.units[id];
        let is_friend = unit.side == self.side;
        // Help to a friend counts up, and help to an enemy down.
        let help = |amount: i32| f64::from(if is_friend { amount } else { -amount });
        match change {
            Change::Hurt(Cause::Counter, hp) => {
                card.add("counter", weights[Weight::Counter], help(-hp))
            }
            // Poison that is already running bites whatever the move.
            Change::Hurt(Cause::Poison, _) | Change::Wear(_) | Change::Arrive => {}
            Change::Hurt(_, hp) if is_friend => {
                card.add("friendly-fire", weights[Weight::Damage], help(-hp))
            }
            Change::Hurt(_, hp) => card.add("damage", weights[Weight::Damage], help(-hp)),
            Change::Fall => {
                if is_friend {
                    card.add("loss", weights[Weight::Kill], -1.0);
                } else {
                    card.add("kill", weights[Weight::Kill], 1.0);
                }
                card.add(
                    "leader",
                    weights[Weight::Leader],
                    help(-i32::from(self.battle.is_leader(id))),
                );
            }
            Change::Heal(_, hp) => {
                let nearness_to_death =
                    1.0 - f64::from(unit.hp) / f64::from(self.battle.class(id).hp);
                card.add("heal", weights[Weight::Heal], help(hp));
                card.add("urgency", weights[Weight::Urgency], help(hp) * nearness_to_death);
            }
            Change::GainMana(_, mana) => card.add("mana", weights[Weight::Mana], help(mana)),
            Change::SpendMana(mana) => card.add("mana", weights[Weight::Mana], help(-mana)),
            Change::SpendItem(_) => card.add("item", weights[Weight::Item], -1.0),
            Change::Receive(kind, _) | Change::Cure(kind) => {
                let new = if let Change::Receive(_, status) = change {
                    status
                } else {
                    Status::default()
                };
                let old = unit.status(kind);
                // More of what is still running is worth nothing yet: it can be renewed when it ends.
                if new.amount == old.amount {
                    return;
                }
                let gain = help(worth(kind, new, unit.hp) - worth(kind, old, unit.hp));
                match kind {
                    StatusKind::Poison => card.add("poison", weights[Weight::Poison], gain),
                    _ => card.add("buff", weights[Weight::Buff], gain),
                }
            }
        }
    }
}

/// What a status will do for a bearer with `hp` over the turns that it has left.
pub fn worth(kind: StatusKind, status: Status, hp: i32) -> i32 {
    let total = i32::from(status.amount) * i32::from(status.turns);
    match kind {
        StatusKind::Poison => -total.min(hp),
        StatusKind::Move => total * POINTS_PER_STEP,
        StatusKind::Attack | StatusKind::Defence => total,
    }
}
