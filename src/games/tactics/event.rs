//! What a move brings about. Playing a move applies its forecast, so the two cannot differ.

use super::ability::{Ability, Effect};
use super::battle::Battle;
use super::map::Tile;
use super::moves::{Action, Move};
use super::unit::{Stage, Status, StatusKind, Unit, UnitId};
use super::word::{Word, words};

/// The share of its full health and mana that a unit regains by resting without moving.
const REST_PERCENT: i32 = 5;

words! {
    /// What changed a unit's health or mana.
    Cause {
        Attack = "attack",
        Counter = "counter",
        Ability = "ability",
        Poison = "poison",
        Rest = "rest",
        Supply = "supply",
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Event {
    pub unit: UnitId,
    pub change: Change,
}

/// Amounts are what the unit really loses or gains: there is no overkill and no overheal.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Hurt(Cause, i32),
    Heal(Cause, i32),
    GainMana(Cause, i32),
    SpendMana(i32),
    /// One item of this slot is used up.
    SpendItem(usize),
    Receive(StatusKind, Status),
    Cure(StatusKind),
    /// A status has one turn fewer to run.
    Wear(StatusKind),
    Fall,
    Arrive,
}

impl Unit {
    #[inline(always)]
    pub fn undergo(&mut self, change: Change) {
        match change {
            Change::Hurt(_, amount) => self.hp -= amount,
            Change::Heal(_, amount) => self.hp += amount,
            Change::GainMana(_, amount) => self.mana += amount,
            Change::SpendMana(amount) => self.mana -= amount,
            Change::SpendItem(slot) => self.stock[slot] -= 1,
            Change::Receive(kind, status) => self.statuses[kind as usize] = status,
            Change::Wear(kind) if self.status(kind).turns > 1 => {
                self.statuses[kind as usize].turns -= 1;
            }
            Change::Cure(kind) | Change::Wear(kind) => {
                self.statuses[kind as usize] = Status::default();
            }
            Change::Fall => self.stage = Stage::Fallen,
            Change::Arrive => {}
        }
    }
}

impl Battle {
    /// Replaces `events` by those of a move of the unit `id`, in order.
    pub(super) fn forecast(&self, id: UnitId, choice: Move, events: &mut Vec<Event>) {
        events.clear();
        let actor = Unit { at: choice.to, ..self.units[id] };
        let mut turn = Turn { battle: self, id, actor, renewed: None, events };
        match choice.action {
            Action::Wait => return,
            Action::Rest if choice.to == choice.from => turn.restore(Cause::Rest, REST_PERCENT),
            Action::Rest => {}
            Action::Attack => turn.attack(choice.target),
            Action::Use(index) => turn.use_ability(index, choice.target),
        }
        turn.finish();
    }

    /// What is left of a blow after `armour` and the terrain at `tile`: at least 1.
    #[inline(always)]
    pub(super) fn damage(&self, force: i32, armour: i32, tile: Tile) -> i32 {
        ((force - armour) * (100 - self.map().terrain(tile).defence) / 100).max(1)
    }
}

/// A turn being worked out. Only the actor can be changed twice, so only it is followed.
struct Turn<'a> {
    battle: &'a Battle,
    id: UnitId,
    actor: Unit,
    /// A status that the actor gave itself, which starts to count on its next turn.
    renewed: Option<StatusKind>,
    events: &'a mut Vec<Event>,
}

impl Turn<'_> {
    #[inline(always)]
    fn unit(&self, id: UnitId) -> &Unit {
        if id == self.id { &self.actor } else { &self.battle.units[id] }
    }

    #[inline(always)]
    fn record(&mut self, unit: UnitId, change: Change) {
        if unit == self.id {
            self.actor.undergo(change);
        }
        self.events.push(Event { unit, change });
    }

    /// Returns whether the unit still stands.
    fn hurt(&mut self, id: UnitId, cause: Cause, damage: i32) -> bool {
        let hp = self.unit(id).hp;
        self.record(id, Change::Hurt(cause, damage.min(hp)));
        if damage >= hp {
            self.record(id, Change::Fall);
        }
        damage < hp
    }

    fn heal(&mut self, id: UnitId, cause: Cause, most: i32) {
        let amount = most.min(self.battle.class(id).hp - self.unit(id).hp);
        if amount > 0 {
            self.record(id, Change::Heal(cause, amount));
        }
    }

    fn give_mana(&mut self, id: UnitId, cause: Cause, most: i32) {
        let amount = most.min(self.battle.class(id).mana - self.unit(id).mana);
        if amount > 0 {
            self.record(id, Change::GainMana(cause, amount));
        }
    }

    fn restore(&mut self, cause: Cause, percent: i32) {
        let class = self.battle.class(self.id);
        self.heal(self.id, cause, class.hp * percent / 100);
        self.give_mana(self.id, cause, class.mana * percent / 100);
    }

    fn blow(&self, force: i32, ignores_armour: bool, target: UnitId) -> i32 {
        let unit = self.unit(target);
        let armour = if ignores_armour { 0 } else { unit.defence(self.battle.class(target)) };
        self.battle.damage(force, armour, unit.at)
    }

    fn attack(&mut self, target: Tile) {
        let battle = self.battle;
        let Some(foe) = battle.occupant(target) else { return };
        let damage = self.blow(self.actor.attack(battle.class(self.id)), false, foe);
        if self.hurt(foe, Cause::Attack, damage)
            && battle.map().in_range(target, self.actor.at, battle.class(foe).range)
        {
            let full = self.blow(battle.units[foe].attack(battle.class(foe)), false, self.id);
            self.hurt(self.id, Cause::Counter, (full / 2).max(1));
        }
    }

    fn use_ability(&mut self, index: u8, target: Tile) {
        let (battle, id, to) = (self.battle, self.id, self.actor.at);
        let ability = battle.ability(index);
        match battle.item_slot(id, index) {
            Some(slot) => self.record(id, Change::SpendItem(slot)),
            None if ability.mana > 0 => self.record(id, Change::SpendMana(ability.mana)),
            None => {}
        }
        ability.each_covered(battle.map(), to, target, |tile| {
            if tile == to {
                self.touch(id, ability);
            } else if let Some(other) = battle.occupant(tile).filter(|&other| other != id) {
                self.touch(other, ability);
            }
        });
    }

    fn touch(&mut self, id: UnitId, ability: &Ability) {
        if let Some((kind, amount)) = ability.status() {
            let status = Status { amount: amount as i16, turns: ability.turns as u8 };
            self.record(id, Change::Receive(kind, status));
            if id == self.id {
                self.renewed = Some(kind);
            }
        }
        match ability.effect {
            Effect::Damage => {
                self.hurt(id, Cause::Ability, self.blow(ability.power, ability.spell, id));
            }
            Effect::Heal => self.heal(id, Cause::Ability, ability.power),
            Effect::Mana => self.give_mana(id, Cause::Ability, ability.power),
            Effect::Cure => {
                for &kind in StatusKind::ALL {
                    if self.unit(id).status(kind).is_ailment(kind) {
                        self.record(id, Change::Cure(kind));
                    }
                }
            }
            Effect::Poison | Effect::Buff | Effect::Debuff => {}
        }
    }

    /// The end of a turn: poison bites, statuses wear off, and a supply tile restores.
    fn finish(&mut self) {
        for &kind in StatusKind::ALL {
            let status = self.actor.status(kind);
            if status.turns > 0 && self.actor.hp > 0 && self.renewed != Some(kind) {
                let survives = kind != StatusKind::Poison
                    || self.hurt(self.id, Cause::Poison, status.amount.into());
                if survives {
                    self.record(self.id, Change::Wear(kind));
                }
            }
        }
        let supply = self.battle.map().terrain(self.actor.at).supply;
        if supply > 0 && self.actor.hp > 0 {
            self.restore(Cause::Supply, supply);
        }
    }
}
