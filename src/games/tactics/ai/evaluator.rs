//! What the tactician adds to a move's effects: danger, the way to a camp, and the clock.

use super::score::Scorer;
use super::threat::Threats;
use crate::ai::utility::Scorecard;
use crate::game::{Game, Side};
use crate::games::tactics::battle::Battle;
use crate::games::tactics::moves::{Action, Move};
use crate::games::tactics::reach::{Distances, Reach};
use crate::games::tactics::scenario::Objective;
use crate::games::tactics::scenario::weights::{RoleWeights, Weight};
use crate::games::tactics::unit::UnitId;

/// A unit turns back for supplies with less than this percentage of its health,
const WOUNDED_PERCENT: i32 = 40;
/// if a camp is at most this many turns away,
const TURNS_TO_CAMP: i32 = 2;
/// and at least this many rounds are left to get there, recover and return.
const ROUNDS_TO_RECOVER: i32 = 6;
/// It stays there until it has this percentage.
const RECOVERED_PERCENT: i32 = 70;
/// A step toward a camp is worth this many toward the enemy.
const RESUPPLY_STEPS: f64 = 5.0;

/// Patience runs out over this many rounds, or over half of a shorter battle.
const PATIENT_ROUNDS: i32 = 10;
/// How many times its weight a step toward the enemy counts, at first and with no patience left.
const EAGERNESS: [f64; 2] = [1.5, 6.0];
/// The share of its caution that a side has lost by the last round.
const LAST_ROUND_BOLDNESS: f64 = 0.9;
/// With less caution left than this, units head for the enemy's leader, not the nearest enemy.
const HUNTING_CAUTION: f64 = 0.6;
/// Not every enemy that could strike will, so only this share of a possible loss counts.
const DEATH_RISK: f64 = 0.5;

/// A blow that armour stops counts as losing this much health, so that resting is better.
const FUTILE_BLOW: f64 = 20.0;

/// What a level takes into account. Each includes the ones before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Sight {
    Gains,
    Danger,
    /// Which enemies a unit cannot hurt.
    Armour,
}

/// What stays the same all through one decision.
pub struct Strategy {
    pub side: Side,
    weights: RoleWeights,
    /// From 1 down to almost 0: how much the enemy's attacks count.
    pub caution: f64,
    eagerness: f64,
    pub sight: Sight,
    to_camp: Option<Distances>,
}

impl Strategy {
    /// A side that has to win before the round limit grows bolder as the rounds go by.
    pub fn new(battle: &Battle, weights: RoleWeights, sight: Sight) -> Self {
        let (scenario, map, side) = (&battle.scenario, battle.map(), battle.turn());
        let is_holder = scenario.objective == Objective::Hold && scenario.holder == side;
        let share_of =
            |rounds: i32| (f64::from(battle.round - 1) / f64::from(rounds.max(1))).min(1.0);
        let impatience = share_of(PATIENT_ROUNDS.min(scenario.rounds / 2));
        let eagerness = EAGERNESS[0] + (EAGERNESS[1] - EAGERNESS[0]) * impatience;
        let caution = 1.0 - LAST_ROUND_BOLDNESS * share_of(scenario.rounds - 1);

        let camps: Vec<_> = map.tiles().filter(|&tile| map.terrain(tile).supply > 0).collect();
        let has_time = is_holder || scenario.rounds - battle.round >= ROUNDS_TO_RECOVER;
        Self {
            side,
            weights,
            caution: if is_holder { 1.0 } else { caution },
            eagerness: if is_holder { 0.0 } else { eagerness },
            sight,
            to_camp: (has_time && !camps.is_empty()).then(|| Distances::to(map, camps)),
        }
    }

    /// How much closer to a camp a move comes, if its unit should be heading for one.
    #[inline(always)]
    pub fn steps_to_camp(&self, battle: &Battle, choice: Move) -> Option<i32> {
        let (to_camp, id) = (self.to_camp.as_ref()?, battle.actor(choice));
        let (unit, class) = (&battle.units[id], battle.class(id));
        let distance = |tile| to_camp.from(battle.map(), tile);
        let threshold =
            if distance(choice.from) == 0 { RECOVERED_PERCENT } else { WOUNDED_PERCENT };
        let should_go = unit.hp * 100 < class.hp * threshold
            && distance(choice.from) <= unit.movement(class) * TURNS_TO_CAMP;
        should_go.then(|| distance(choice.from) - distance(choice.to))
    }
}

/// Scores the moves of the strategy's side for as long as no enemy moves or falls.
pub struct Evaluator<'a> {
    strategy: &'a Strategy,
    pub scorer: Scorer<'a>,
    pub threats: Threats,
}

impl<'a> Evaluator<'a> {
    pub fn new(battle: &Battle, strategy: &'a Strategy, reach: &mut Reach) -> Self {
        let threats = match strategy.sight >= Sight::Danger {
            true => Threats::to(battle, strategy.side, reach),
            false => Threats::none(battle.map()),
        };
        let enemies = || battle.army(1 - strategy.side);
        let hunts =
            strategy.caution < HUNTING_CAUTION && enemies().any(|(id, _)| battle.is_leader(id));
        let goals = enemies().filter(|&(id, _)| !hunts || battle.is_leader(id));
        let to_enemy = Distances::to(battle.map(), goals.map(|(_, enemy)| enemy.at).collect());
        let mut scorer = Scorer::heading_for(to_enemy, battle, &strategy.weights);
        if strategy.sight >= Sight::Armour {
            scorer.detour = detour_round_armour(battle, strategy.side);
        }
        Self { strategy, scorer, threats }
    }

    pub fn score(&mut self, battle: &Battle, choice: Move, card: &mut Scorecard) {
        self.score_gains(battle, choice, card);
        self.score_danger(battle, choice, card);
    }

    pub fn score_gains(&mut self, battle: &Battle, choice: Move, card: &mut Scorecard) {
        self.scorer.score_effects(battle, choice, card);
        if self.strategy.sight >= Sight::Armour && is_futile(battle, choice) {
            let weight = self.scorer.weights_of(battle, battle.actor(choice))[Weight::Damage];
            card.add("futile", weight, -FUTILE_BLOW);
        }
        match self.strategy.steps_to_camp(battle, choice) {
            None => self.scorer.score_ground(battle, choice, self.strategy.eagerness, card),
            Some(closer) => {
                let weight = self.scorer.weights_of(battle, battle.actor(choice))[Weight::Approach];
                card.add("resupply", weight * RESUPPLY_STEPS, closer.into());
            }
        }
    }

    pub fn score_danger(&self, battle: &Battle, choice: Move, card: &mut Scorecard) {
        let id = battle.actor(choice);
        let (weights, hp) = (self.scorer.weights_of(battle, id), battle.units[id].hp);
        let damage = self.threats.damage(battle, id, choice.to);
        let mut expected_loss = f64::from(damage.min(hp)) * self.strategy.caution;
        if damage >= hp {
            expected_loss += weights[Weight::Kill] * DEATH_RISK * self.strategy.caution;
            if battle.is_leader(id) {
                expected_loss += weights[Weight::Leader];
            }
        }
        card.add("danger", weights[Weight::Danger], -expected_loss);
    }
}

/// Armour never stops a blow's last point, so even a stopped one can finish a unit.
#[inline(always)]
fn can_hurt(battle: &Battle, id: UnitId, enemy: UnitId) -> bool {
    let (unit, target) = (&battle.units[id], &battle.units[enemy]);
    unit.attack(battle.class(id)) > target.defence(battle.class(enemy)) || target.hp == 1
}

#[inline(always)]
fn is_futile(battle: &Battle, choice: Move) -> bool {
    let is_stopped = |enemy| !can_hurt(battle, battle.actor(choice), enemy);
    choice.action == Action::Attack && battle.occupant(choice.target).is_some_and(is_stopped)
}

/// The units whose only weapon hurts only some enemies, and the way to those that all of them hurt.
fn detour_round_armour(battle: &Battle, side: Side) -> Option<(Vec<UnitId>, Distances)> {
    let enemies = || battle.army(1 - side);
    let has_harmful_skill =
        |id| battle.class(id).skills.iter().any(|&skill| battle.ability(skill).is_harmful());
    let has_choice = |&id: &UnitId| {
        let hurt = enemies().filter(|&(enemy, _)| can_hurt(battle, id, enemy)).count();
        !has_harmful_skill(id) && hurt > 0 && hurt < enemies().count()
    };
    let units: Vec<_> = battle.army(side).map(|(id, _)| id).filter(has_choice).collect();
    let goals = enemies().filter(|&(enemy, _)| units.iter().all(|&id| can_hurt(battle, id, enemy)));
    let goals = goals.map(|(_, enemy)| enemy.at).collect();
    (!units.is_empty()).then(|| (units, Distances::to(battle.map(), goals)))
}
