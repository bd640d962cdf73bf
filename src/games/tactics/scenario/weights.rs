//! How much each role cares about each term of a score.

use super::node::{Checked, Node};
use crate::game::{Error, Result};
use crate::games::options::Options;
use crate::games::tactics::unit::Role;
use crate::games::tactics::word::{Word, words};
use std::ops::Index;

pub const HEAVIEST: f64 = 100_000.0;
/// Stands for every role.
pub const ALL_ROLES: &str = "all";

words! {
    /// What a role can care about. `docs/tactics-ai.md` says what each one multiplies.
    Weight {
        Damage = "damage",
        Kill = "kill",
        Leader = "leader",
        Counter = "counter",
        Heal = "heal",
        Urgency = "urgency",
        Poison = "poison",
        Buff = "buff",
        Mana = "mana",
        Item = "item",
        Terrain = "terrain",
        Approach = "approach",
        Danger = "danger",
        Reply = "reply",
    }
}

#[derive(Clone, Copy)]
pub struct Weights([f64; Weight::ALL.len()]);

/// By [`Role`].
pub type RoleWeights = [Weights; Role::ALL.len()];

#[rustfmt::skip]
pub const DEFAULTS: RoleWeights = [
    //       damage kill   leader  counter heal urgency poison buff mana item  terrain approach danger reply
    Weights([1.0,   200.0, 2000.0, 0.6,    0.5, 0.6,    0.7,   0.4, 0.5, 30.0, 0.4,    6.0,     0.3,   1.0]), // attacker
    Weights([1.0,   200.0, 2000.0, 0.5,    0.5, 0.6,    0.7,   0.5, 0.5, 30.0, 0.8,    6.0,     0.15,  1.0]), // defender
    Weights([0.8,   200.0, 2000.0, 1.0,    0.8, 1.0,    0.7,   0.5, 1.0, 20.0, 0.4,    3.0,     0.45,  1.0]), // healer
    Weights([1.0,   200.0, 2000.0, 1.0,    0.5, 0.6,    0.7,   0.4, 0.5, 30.0, 0.4,    5.0,     0.45,  1.0]), // archer
];

impl Index<Weight> for Weights {
    type Output = f64;

    #[inline(always)]
    fn index(&self, weight: Weight) -> &f64 {
        &self.0[weight as usize]
    }
}

/// The weights that a scenario or an agent's options state, such as `{ "archer": { "kill": 50 } }`.
#[derive(Default)]
pub struct Overrides(Vec<(Role, Weight, f64)>);

impl Overrides {
    pub fn from_options(options: &mut Options) -> Result<Self> {
        let read =
            |value| Self::read(Node(value)).map_err(|mistake| mistake.named("weights", value));
        options.value("weights").map_or(Ok(Self::default()), read)
    }

    pub fn read(node: Node) -> Checked<Self> {
        node.check_keys(&[&[ALL_ROLES], Role::WORDS])?;
        let mut changes = Vec::new();
        for &role in Role::ALL {
            for set in [node.get(ALL_ROLES), node.get(role.word())] {
                set.check_keys(&[Weight::WORDS])?;
                for &weight in Weight::ALL {
                    changes
                        .extend(number(set.get(weight.word()))?.map(|value| (role, weight, value)));
                }
            }
        }
        Ok(Self(changes))
    }

    pub fn over(&self, mut weights: RoleWeights) -> RoleWeights {
        for &(role, weight, value) in &self.0 {
            weights[role as usize].0[weight as usize] = value;
        }
        weights
    }
}

fn number(node: Node) -> Checked<Option<f64>> {
    match node.0.as_f64() {
        Some(number) if number.abs() <= HEAVIEST => Ok(Some(number)),
        None if !node.is_given() => Ok(None),
        _ => {
            let cause = Error::new(
                "scenario-not-weight",
                "A weight must be a number from -{max} to {max}, not {value}.",
            );
            Err(node.wrong(cause.with("max", HEAVIEST as u32)))
        }
    }
}
