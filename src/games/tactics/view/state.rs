//! What is drawn at every moment.

use super::Cell;
use crate::game::{Game, Outcome, Side};
use crate::games::tactics::ability::Ability;
use crate::games::tactics::battle::Battle;
use crate::games::tactics::map::Terrain;
use crate::games::tactics::notation;
use crate::games::tactics::scenario::weights::Weight;
use crate::games::tactics::scenario::{Objective, Origin, Rules};
use crate::games::tactics::unit::{Role, Stage, StatusKind, UnitId, UnitLook};
use crate::games::tactics::word::{Word, words};
use serde::Serialize;
use serde_json::Value;

words! {
    /// Why a battle ended: no unit left, a leader fell, a side held out, or the rounds ran out.
    Ending { Rout = "rout", Leader = "leader", Hold = "hold", Time = "time" }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "tactics.ts"))]
pub struct TacticsState {
    /// The scenario's name; null for an author's own.
    scenario: Option<String>,
    title: String,
    briefing: String,
    /// The scenario's advice for this moment.
    guide: Option<Advice>,
    rules: Rules,
    objective: Objective,
    /// The side that wins at the round limit, if the objective is `hold`.
    holder: Side,
    round: i32,
    /// The last round.
    rounds: i32,
    ending: Option<Ending>,
    columns: usize,
    rows: usize,
    /// `map[y][x]` is an index into `terrain`.
    map: Vec<Vec<u8>>,
    terrain: Vec<Terrain>,
    /// The units on the field.
    units: Vec<UnitState>,
    /// The units yet to arrive, each where it is expected.
    reinforcements: Vec<UnitState>,
    /// The ids of the units that have yet to act this round, in order.
    order: Vec<UnitId>,
    /// The same for the whole of the next round.
    #[serde(rename = "nextOrder")]
    next_order: Vec<UnitId>,
    /// The skills and items that this battle's units have.
    abilities: Vec<Ability>,
    /// The scenario's weights, which an agent's `weights` option overrides.
    #[cfg_attr(
        test,
        ts(as = "std::collections::BTreeMap<Role, std::collections::BTreeMap<Weight, f64>>")
    )]
    weights: Value,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "tactics.ts"))]
struct Advice {
    /// The step's index in the scenario's guide.
    step: usize,
    text: String,
    /// A legal move that the step suggests.
    #[serde(rename = "move")]
    choice: Option<String>,
}

/// Attack, defence and move include what statuses add.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "tactics.ts"))]
pub struct UnitState {
    /// Stays the same for the whole battle.
    id: UnitId,
    side: Side,
    at: Cell,
    /// The author's name for the unit or its class. Without one, it goes by its class.
    name: Option<String>,
    class: String,
    look: UnitLook,
    role: Role,
    leader: bool,
    stage: Stage,
    may_act: bool,
    /// The round in which it enters the field.
    arrives: i32,
    hp: i32,
    max_hp: i32,
    mana: i32,
    max_mana: i32,
    attack: i32,
    defence: i32,
    #[serde(rename = "move")]
    movement: i32,
    speed: i32,
    range: [i32; 2],
    statuses: Vec<StatusState>,
    /// Keys of `abilities`.
    skills: Vec<String>,
    /// Keys of `abilities`, each with how many are left.
    items: Vec<(String, u8)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "tactics.ts"))]
struct StatusState {
    kind: StatusKind,
    /// Negative for a debuff. For poison, the health lost each turn.
    amount: i32,
    turns: u8,
}

pub fn state(battle: &Battle) -> TacticsState {
    let (scenario, map) = (&battle.scenario, battle.map());
    let ids = || 0..battle.units.len();
    let units = |wanted: &dyn Fn(UnitId) -> bool| {
        ids().filter(|&id| wanted(id)).map(|id| unit(battle, id)).collect()
    };
    let tiles: Vec<_> = map.tiles().map(|tile| map.ground(tile).terrain).collect();
    let is_owned =
        |&index: &u8| ids().any(|id| battle.abilities_of(id).any(|owned| owned == index));
    let mut weights = Value::Null;
    for &role in Role::ALL {
        for &weight in Weight::ALL {
            weights[role.word()][weight.word()] = scenario.weights[role as usize][weight].into();
        }
    }
    TacticsState {
        scenario: (!matches!(scenario.origin, Origin::Custom(_)))
            .then(|| scenario.origin.label().into()),
        title: scenario.title.clone(),
        briefing: scenario.briefing.clone(),
        guide: advice(battle),
        rules: battle.rules,
        objective: scenario.objective,
        holder: scenario.holder,
        round: battle.round,
        rounds: scenario.rounds,
        ending: battle.outcome().map(|outcome| ending(battle, outcome)),
        columns: map.grid.columns,
        rows: map.grid.rows,
        map: tiles.chunks(map.grid.columns).map(Vec::from).collect(),
        terrain: map.terrains.clone(),
        units: units(&|id| battle.units[id].is_on_field()),
        reinforcements: units(&|id| battle.units[id].stage == Stage::Coming),
        order: order(battle, false),
        next_order: order(battle, true),
        abilities: (0..scenario.abilities.len() as u8)
            .filter(is_owned)
            .map(|index| battle.ability(index).clone())
            .collect(),
        weights,
    }
}

fn unit(battle: &Battle, id: UnitId) -> UnitState {
    let (unit, class) = (&battle.units[id], battle.class(id));
    let key = |index| battle.ability(index).key.clone();
    let status = |&kind: &StatusKind| {
        let status = unit.status(kind);
        (status.turns > 0).then_some(StatusState {
            kind,
            amount: status.amount.into(),
            turns: status.turns,
        })
    };
    UnitState {
        id,
        side: unit.side,
        at: battle.map().cell(unit.at),
        name: class.name.clone(),
        class: class.key.clone(),
        look: class.look,
        role: class.role,
        leader: battle.is_leader(id),
        stage: unit.stage,
        may_act: battle.may_act(id),
        arrives: battle.scenario.profiles[id].arrives,
        hp: unit.hp,
        max_hp: class.hp,
        mana: unit.mana,
        max_mana: class.mana,
        attack: unit.attack(class),
        defence: unit.defence(class),
        movement: unit.movement(class),
        speed: class.speed,
        range: class.range,
        statuses: StatusKind::ALL.iter().filter_map(status).collect(),
        skills: class.skills.iter().map(|&skill| key(skill)).collect(),
        items: class
            .items
            .iter()
            .zip(unit.stock)
            .map(|(&(item, _), left)| (key(item), left))
            .collect(),
    }
}

fn order(battle: &Battle, next_round: bool) -> Vec<UnitId> {
    let mut order = Vec::new();
    if battle.outcome().is_some() || battle.round + i32::from(next_round) > battle.scenario.rounds {
        return order;
    }
    let precedence = |id: UnitId| {
        battle.precedence(id, if next_round { Stage::Ready } else { battle.units[id].stage })
    };
    for (id, unit) in battle.units.iter().enumerate() {
        if if next_round { unit.is_on_field() } else { unit.has_turn_left() } {
            order.insert(order.partition_point(|&other| precedence(other) <= precedence(id)), id);
        }
    }
    order
}

fn advice(battle: &Battle) -> Option<Advice> {
    // A named scenario's guide is true only of its own rules.
    if matches!(battle.scenario.origin, Origin::Named(_)) && battle.rules != battle.scenario.rules {
        return None;
    }
    let steps = battle.scenario.guide.iter().enumerate();
    let (index, step) =
        steps.filter(|(_, step)| step.round == battle.round).find(|(_, step)| {
            battle.outcome().is_none()
                && step.choice.is_none_or(|choice| notation::is_legal(battle, choice))
        })?;
    let choice = step.choice.map(|choice| notation::write(&battle.scenario, choice));
    Some(Advice { step: index, text: step.text.clone(), choice })
}

fn ending(battle: &Battle, outcome: Outcome) -> Ending {
    let has_fallen = |id: UnitId| battle.units[id].stage == Stage::Fallen;
    let ids = || 0..battle.units.len();
    if ids().any(|id| has_fallen(id) && battle.is_leader(id)) {
        Ending::Leader
    } else if (0..2).any(|side| ids().all(|id| has_fallen(id) || battle.units[id].side != side)) {
        Ending::Rout
    } else if outcome == Outcome::Draw {
        Ending::Time
    } else {
        Ending::Hold
    }
}
