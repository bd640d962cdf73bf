//! The terms of a move's score: its effects on everyone, and where it leaves the unit.

use crate::ai::utility::Scorecard;
use crate::game::{Game, Side};
use crate::games::tactics::battle::Battle;
use crate::games::tactics::event::{Cause, Change, Event};
use crate::games::tactics::moves::Move;
use crate::games::tactics::reach::Distances;
use crate::games::tactics::scenario::weights::{RoleWeights, Weight, Weights};
use crate::games::tactics::unit::{Status, StatusKind, UnitId};

/// A step of movement is worth as much as this many points of attack or defence.
const POINTS_PER_STEP: i32 = 10;
/// Farther than this from the enemy, a buff would wear off unused.
const FRONT_LINE: i32 = 7;
/// Taking all of a leader's health is worth this share of its fall.
const LEADER_WOUNDS: f64 = 0.1;

/// Scores the moves of the side to move, for as long as no enemy moves or falls.
pub struct Scorer<'a> {
    weights: &'a RoleWeights,
    side: Side,
    to_enemy: Distances,
    /// Some units, and the way to the enemies that they head for instead.
    pub detour: Option<(Vec<UnitId>, Distances)>,
    events: Vec<Event>,
}

impl<'a> Scorer<'a> {
    pub fn new(battle: &Battle, weights: &'a RoleWeights) -> Self {
        Self::heading_for(Distances::to_enemies_of(battle, battle.turn()), battle, weights)
    }

    /// A scorer whose units approach only some of the enemies.
    pub fn heading_for(to_enemy: Distances, battle: &Battle, weights: &'a RoleWeights) -> Self {
        Self { weights, side: battle.turn(), to_enemy, detour: None, events: Vec::new() }
    }

    #[inline(always)]
    pub fn weights_of(&self, battle: &Battle, id: UnitId) -> &'a Weights {
        &self.weights[battle.class(id).role as usize]
    }

    pub fn score(&mut self, battle: &Battle, choice: Move, card: &mut Scorecard) {
        self.score_effects(battle, choice, card);
        self.score_ground(battle, choice, 1.0, card);
    }

    pub fn score_effects(&mut self, battle: &Battle, choice: Move, card: &mut Scorecard) {
        let id = battle.actor(choice);
        battle.forecast(id, choice, &mut self.events);
        for &event in &self.events {
            self.score_event(battle, choice, event, card);
        }
    }

    /// Both terms are gains over where the unit stands, so that different units' moves compare.
    pub fn score_ground(
        &self,
        battle: &Battle,
        choice: Move,
        eagerness: f64,
        card: &mut Scorecard,
    ) {
        let (map, weights) = (battle.map(), self.weights_of(battle, battle.actor(choice)));
        let cover = map.terrain(choice.to).defence - map.terrain(choice.from).defence;
        card.add("terrain", weights[Weight::Terrain], cover.into());
        card.add(
            "approach",
            weights[Weight::Approach] * eagerness,
            self.steps_closer(battle, choice).into(),
        );
    }

    /// Along the path to the nearest enemy. Coming closer than its range gains a unit nothing.
    #[inline(always)]
    pub fn steps_closer(&self, battle: &Battle, choice: Move) -> i32 {
        let id = battle.actor(choice);
        let to_enemy = match &self.detour {
            Some((units, way)) if units.contains(&id) => way,
            _ => &self.to_enemy,
        };
        let gap = |tile| to_enemy.from(battle.map(), tile).max(battle.class(id).range[1]);
        gap(choice.from) - gap(choice.to)
    }

    fn score_event(&self, battle: &Battle, choice: Move, event: Event, card: &mut Scorecard) {
        let (Event { unit: id, change }, weights) =
            (event, self.weights_of(battle, battle.actor(choice)));
        let unit = &battle.units[id];
        let is_friend = unit.side == self.side;
        // Help to a friend counts up, and help to an enemy down.
        let help = |amount: i32| f64::from(if is_friend { amount } else { -amount });
        if let Change::Hurt(_, hp) = change
            && battle.is_leader(id)
        {
            let share = help(-hp) / f64::from(battle.class(id).hp);
            card.add("leader", weights[Weight::Leader], share * LEADER_WOUNDS);
        }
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
                card.add("leader", weights[Weight::Leader], help(-i32::from(battle.is_leader(id))));
            }
            Change::Heal(_, hp) => {
                let nearness_to_death = 1.0 - f64::from(unit.hp) / f64::from(battle.class(id).hp);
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
                    _ if self.to_enemy.from(battle.map(), choice.to) > FRONT_LINE => {}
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
