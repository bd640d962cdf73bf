//! The terrain, skills, items and classes that a scenario's map and units refer to.

use super::node::{Checked, Node};
use super::{MOST_POINTS, MOST_TURNS};
use crate::game::Error;
use crate::games::tactics::ability::{Ability, Area, Effect, Stat};
use crate::games::tactics::map::{Terrain, TerrainLook};
use crate::games::tactics::notation::RESERVED;
use crate::games::tactics::unit::{Class, MOST_MOVEMENT, Role, SLOTS, UnitLook};

/// What every scenario of version 1 starts from, so it can never change.
pub const BASICS: &str = include_str!("../scenarios/basics.json");

pub const MOST_ENTRIES: usize = 64;
pub const LONGEST_KEY: usize = 24;
pub const LONGEST_NAME: usize = 80;
pub const LONGEST_RANGE: i32 = 8;
pub const LARGEST_AREA: i32 = 3;
pub const MOST_ITEMS: i32 = 99;

pub const TERRAIN_KEYS: &[&str] = &["name", "look", "cost", "passable", "defence", "supply"];
pub const ITEM_KEYS: &[&str] = &["name", "effect", "power", "stat", "turns"];
pub const SKILL_KEYS: &[&str] = &["mana", "spell", "range", "area", "size"];
pub const CLASS_KEYS: &[&str] = &[
    "name", "look", "role", "hp", "mana", "attack", "defence", "move", "speed", "range", "skills",
    "items",
];

#[derive(Default)]
pub struct Library {
    pub terrains: Vec<Terrain>,
    pub abilities: Vec<Ability>,
    pub classes: Vec<Class>,
}

impl Library {
    /// Adds a document's entries. One whose key is known changes only the figures that it states.
    pub fn extend(&mut self, document: &Node) -> Checked<()> {
        for (symbol, node) in document.get("terrain").members(MOST_ENTRIES)? {
            let known = self.terrains.iter().position(|terrain| terrain.symbol == symbol);
            let base = known.map(|index| self.terrains.remove(index));
            self.terrains.push(terrain(&node, symbol, base)?);
        }
        for (section, item) in [("skills", false), ("items", true)] {
            for (key, node) in document.get(section).members(MOST_ENTRIES)? {
                check_key(&node, key)?;
                match self.abilities.iter_mut().find(|ability| ability.key == key) {
                    Some(known) if known.item != item => return Err(key_taken(&node, key)),
                    Some(known) => *known = ability(&node, known.clone())?,
                    None => {
                        self.abilities.push(ability(&node, blank_ability(key, item))?);
                        node.require("effect")?;
                    }
                }
            }
        }
        for (key, node) in document.get("classes").members(MOST_ENTRIES)? {
            node.check_keys(CLASS_KEYS)?;
            let known = self.classes.iter().position(|class| class.key == key);
            let base = known.map_or_else(|| blank_class(key), |index| self.classes.remove(index));
            self.classes.push(self.class(&node, base)?);
        }
        Ok(())
    }

    /// `base` with the figures that a class or a unit states.
    pub fn class(&self, node: &Node, mut base: Class) -> Checked<Class> {
        let points = |key, least, default| node.get(key).integer([least, MOST_POINTS], default);
        let (skills, items) = (node.get("skills"), node.get("items"));
        if skills.is_given() {
            base.skills.clear();
            for skill in skills.elements(SLOTS)? {
                let index =
                    self.find(&skill, skill.text(usize::MAX)?.unwrap_or_default(), false)?;
                base.skills.retain(|&earlier| earlier != index);
                base.skills.push(index);
            }
        }
        if items.is_given() {
            base.items.clear();
            for (key, count) in items.members(SLOTS)? {
                let index = self.find(&count, key, true)?;
                base.items.push((index, count.integer([0, MOST_ITEMS], 0)? as u8));
            }
        }
        Ok(Class {
            name: name(node, base.name)?,
            look: node.get("look").word(base.look)?,
            role: node.get("role").word(base.role)?,
            hp: points("hp", 1, base.hp)?,
            mana: points("mana", 0, base.mana)?,
            attack: points("attack", 0, base.attack)?,
            defence: points("defence", 0, base.defence)?,
            speed: points("speed", 0, base.speed)?,
            movement: node.get("move").integer([0, MOST_MOVEMENT], base.movement)?,
            range: range(&node.get("range"), 1, base.range)?,
            ..base
        })
    }

    fn find(&self, node: &Node, key: &str, item: bool) -> Checked<u8> {
        let index = self.abilities.iter().position(|each| each.key == key && each.item == item);
        index.map(|index| index as u8).ok_or_else(|| {
            let cause = if item {
                Error::new(
                    "scenario-unknown-item",
                    "There is no item \"{key}\". The items are {valid}.",
                )
            } else {
                Error::new(
                    "scenario-unknown-skill",
                    "There is no skill \"{key}\". The skills are {valid}.",
                )
            };
            let valid = self
                .abilities
                .iter()
                .filter(|each| each.item == item)
                .map(|each| each.key.as_str());
            node.mistake(cause.with("key", key).with("valid", valid.collect::<Vec<_>>()))
        })
    }
}

fn name(node: &Node, base: Option<String>) -> Checked<Option<String>> {
    Ok(node.get("name").text(LONGEST_NAME)?.map(String::from).or(base))
}

fn terrain(node: &Node, symbol: &str, base: Option<Terrain>) -> Checked<Terrain> {
    if symbol.chars().count() != 1 {
        let cause = Error::new(
            "scenario-terrain-symbol",
            "A terrain's key must be one character, not \"{key}\".",
        );
        return Err(node.mistake(cause.with("key", symbol)));
    }
    node.check_keys(TERRAIN_KEYS)?;
    let (look, symbol) = (TerrainLook::Plain, symbol.into());
    let base =
        base.unwrap_or(Terrain { symbol, name: None, look, cost: Some(1), defence: 0, supply: 0 });
    let cost = node.get("cost");
    let passable = node.get("passable").flag(base.cost.is_some() || cost.is_given())?;
    Ok(Terrain {
        name: name(node, base.name)?,
        look: node.get("look").word(base.look)?,
        cost: passable.then_some(cost.integer([1, MOST_MOVEMENT], base.cost.unwrap_or(1))?),
        defence: node.get("defence").integer([-100, 100], base.defence)?,
        supply: node.get("supply").integer([0, 100], base.supply)?,
        ..base
    })
}

/// A key becomes part of moves, and so of links.
fn check_key(node: &Node, key: &str) -> Checked<()> {
    if RESERVED.contains(&key) {
        return Err(key_taken(node, key));
    }
    let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    if (1..=LONGEST_KEY).contains(&key.len()) && key.bytes().all(is_plain) {
        return Ok(());
    }
    let cause = Error::new(
        "scenario-key-not-plain",
        "\"{key}\" is written in moves, so it may have only a-z, 0-9 and -, up to {limit} of them. Put any other text in \"name\".",
    );
    Err(node.mistake(cause.with("key", key).with("limit", LONGEST_KEY)))
}

fn key_taken(node: &Node, key: &str) -> Box<super::node::Mistake> {
    let cause = Error::new("scenario-key-taken", "\"{key}\" already names another kind of action.");
    node.mistake(cause.with("key", key))
}

fn blank_ability(key: &str, item: bool) -> Ability {
    Ability {
        key: key.into(),
        name: None,
        item,
        effect: Effect::Heal,
        power: 50,
        stat: Stat::Attack,
        turns: 3,
        mana: 0,
        spell: !item,
        range: [0, 1],
        area: Area::Single,
        size: 1,
    }
}

fn ability(node: &Node, base: Ability) -> Checked<Ability> {
    node.check_keys(&[ITEM_KEYS, if base.item { &[] } else { SKILL_KEYS }].concat())?;
    let ability = Ability {
        name: name(node, base.name)?,
        effect: node.get("effect").word(base.effect)?,
        power: node.get("power").integer([1, MOST_POINTS], base.power)?,
        stat: node.get("stat").word(base.stat)?,
        turns: node.get("turns").integer([1, MOST_TURNS], base.turns)?,
        mana: node.get("mana").integer([0, MOST_POINTS], base.mana)?,
        spell: node.get("spell").flag(base.spell)?,
        range: range(&node.get("range"), 0, base.range)?,
        area: node.get("area").word(base.area)?,
        size: node.get("size").integer([1, LARGEST_AREA], base.size)?,
        ..base
    };
    if ability.item && ability.is_harmful() {
        node.get("effect").one_of(&["heal", "mana", "cure", "buff"])?;
    }
    Ok(ability)
}

fn blank_class(key: &str) -> Class {
    Class {
        key: key.into(),
        name: None,
        look: UnitLook::Soldier,
        role: Role::Attacker,
        hp: 300,
        mana: 0,
        attack: 110,
        defence: 20,
        movement: 4,
        speed: 5,
        range: [1, 1],
        skills: Vec::new(),
        items: Vec::new(),
    }
}

/// `[min, max]`, or a lone maximum.
fn range(node: &Node, least: i32, default: [i32; 2]) -> Checked<[i32; 2]> {
    if !node.is_given() {
        return Ok(default);
    }
    if node.value.is_number() {
        return Ok([least, node.integer([least, LONGEST_RANGE], least)?]);
    }
    let Ok([min, max]) = <[Node; 2]>::try_from(node.elements(2).unwrap_or_default()) else {
        let cause =
            Error::new("scenario-not-range", "A range is a number or [least, most], not {value}.");
        return Err(node.wrong(cause));
    };
    let min = min.integer([least, LONGEST_RANGE], least)?;
    Ok([min, max.integer([min, LONGEST_RANGE], min)?])
}
