//! The JSON Schema of a scenario, for editors. It is made in tests only, so that it costs the
//! download nothing; `UPDATE_SCHEMA=1 cargo test --lib schema` writes it anew.

#![expect(dead_code, reason = "these types exist for their schema")]

use super::library::{
    self, LARGEST_AREA, LONGEST_KEY, LONGEST_NAME, LONGEST_RANGE, MOST_ENTRIES, MOST_ITEMS,
};
use super::read::{self, LONGEST_TEXT, MOST_STEPS};
use super::weights::{ALL_ROLES, HEAVIEST, Weight};
use super::{
    LONGEST_SIDE, MOST_POINTS, MOST_ROUNDS, MOST_TURNS, MOST_UNITS, Objective, Rules, VERSION,
};
use crate::games::tactics::ability::{Area, Effect, Stat};
use crate::games::tactics::map::TerrainLook;
use crate::games::tactics::unit::{MOST_MOVEMENT, Role, SLOTS, StatusKind, UnitLook};
use crate::games::tactics::word::Word;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

const PATH: &str = "docs/scenario.schema.json";

/// A battle of Plylab's tactics game.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields, title = "Plylab scenario")]
struct Scenario {
    /// Where an editor finds this schema.
    #[schemars(rename = "$schema")]
    schema: Option<String>,
    /// The version of the format.
    #[schemars(range(min = 1, max = VERSION))]
    version: i32,
    #[schemars(length(max = LONGEST_NAME))]
    title: Option<String>,
    /// What the player is told before the battle.
    #[schemars(length(max = LONGEST_TEXT))]
    briefing: Option<String>,
    /// Advice during the battle. The first step that applies is shown.
    #[schemars(length(max = MOST_STEPS))]
    guide: Option<Vec<Step>>,
    rules: Option<Rules>,
    objective: Option<Objective>,
    /// The side that wins at the round limit, if the objective is "hold".
    #[schemars(range(min = 0, max = 1))]
    holder: Option<i32>,
    /// The last round.
    #[schemars(range(min = 1, max = MOST_ROUNDS))]
    rounds: Option<i32>,
    /// Rows of equal length, top first, with one character of terrain for each tile.
    #[schemars(length(min = 1, max = LONGEST_SIDE), inner(length(min = 1, max = LONGEST_SIDE)))]
    map: Vec<String>,
    /// Terrain by its character, added to the built-in . = f ^ , ~ # + or changing it.
    #[schemars(extend("maxProperties" = MOST_ENTRIES, "propertyNames" = { "minLength": 1, "maxLength": 1 }))]
    terrain: Option<BTreeMap<String, Terrain>>,
    /// Skills by key, added to the built-in ones or changing them.
    #[schemars(extend("maxProperties" = MOST_ENTRIES, "propertyNames" = plain_key()))]
    skills: Option<BTreeMap<String, Skill>>,
    /// Items by key, added to the built-in ones or changing them.
    #[schemars(extend("maxProperties" = MOST_ENTRIES, "propertyNames" = plain_key()))]
    items: Option<BTreeMap<String, Item>>,
    /// Classes by key, added to the built-in ones or changing them.
    #[schemars(extend("maxProperties" = MOST_ENTRIES))]
    classes: Option<BTreeMap<String, Class>>,
    #[schemars(length(min = 2, max = MOST_UNITS))]
    units: Vec<Unit>,
    /// The AI's weights for each role, or for "all".
    #[schemars(default, schema_with = "weights")]
    weights: Option<Value>,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Step {
    /// The round in which it applies.
    #[schemars(range(min = 1, max = MOST_ROUNDS))]
    round: Option<i32>,
    #[schemars(length(max = LONGEST_TEXT))]
    text: String,
    /// A move to suggest, such as "b2-b4". The step applies only while it is legal.
    r#move: Option<String>,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Terrain {
    #[schemars(length(max = LONGEST_NAME))]
    name: Option<String>,
    look: Option<TerrainLook>,
    /// The movement that entering takes.
    #[schemars(range(min = 1, max = MOST_MOVEMENT))]
    cost: Option<i32>,
    passable: Option<bool>,
    /// The percentage of damage that a unit here is spared.
    #[schemars(range(min = -100, max = 100))]
    defence: Option<i32>,
    /// The percentage of its full health and mana that a unit regains by ending its turn here.
    #[schemars(range(min = 0, max = 100))]
    supply: Option<i32>,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Item {
    #[schemars(length(max = LONGEST_NAME))]
    name: Option<String>,
    effect: Option<Effect>,
    /// The damage, healing, mana, poison a turn, or change of a figure.
    #[schemars(range(min = 1, max = MOST_POINTS))]
    power: Option<i32>,
    stat: Option<Stat>,
    /// How many of its bearer's turns a buff, debuff or poison lasts.
    #[schemars(range(min = 1, max = MOST_TURNS))]
    turns: Option<i32>,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Skill {
    #[schemars(flatten)]
    effect: Item,
    /// What it costs.
    #[schemars(range(min = 0, max = MOST_POINTS))]
    mana: Option<i32>,
    /// A spell ignores a unit's defence, and under stand-to-cast cannot follow a move.
    spell: Option<bool>,
    range: Option<Range>,
    area: Option<Area>,
    /// How far the area extends beyond the target point.
    #[schemars(range(min = 1, max = LARGEST_AREA))]
    size: Option<i32>,
}

/// The most steps to a target, or the least and the most.
#[derive(JsonSchema)]
#[schemars(untagged)]
enum Range {
    Most(#[schemars(range(min = 0, max = LONGEST_RANGE))] i32),
    Both(#[schemars(inner(range(min = 0, max = LONGEST_RANGE)))] [i32; 2]),
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Class {
    #[schemars(length(max = LONGEST_NAME))]
    name: Option<String>,
    look: Option<UnitLook>,
    role: Option<Role>,
    /// Full health.
    #[schemars(range(min = 1, max = MOST_POINTS))]
    hp: Option<i32>,
    #[schemars(range(min = 0, max = MOST_POINTS))]
    mana: Option<i32>,
    #[schemars(range(min = 0, max = MOST_POINTS))]
    attack: Option<i32>,
    #[schemars(range(min = 0, max = MOST_POINTS))]
    defence: Option<i32>,
    #[schemars(range(min = 0, max = MOST_MOVEMENT))]
    r#move: Option<i32>,
    /// Under initiative rules, the faster unit acts first.
    #[schemars(range(min = 0, max = MOST_POINTS))]
    speed: Option<i32>,
    range: Option<Range>,
    /// Keys of skills.
    #[schemars(length(max = SLOTS))]
    skills: Option<Vec<String>>,
    /// How many of each item, by key.
    #[schemars(extend(
        "maxProperties" = SLOTS,
        "additionalProperties" = { "type": "integer", "minimum": 0, "maximum": MOST_ITEMS }
    ))]
    items: Option<BTreeMap<String, i32>>,
}

/// A unit has its class's figures, except for those that it states.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Unit {
    #[schemars(range(min = 0, max = 1))]
    side: i32,
    /// A point such as "b2": a column letter, and a row from 1 at the bottom.
    at: String,
    /// A key of "classes", or soldier, knight, archer, mage, healer, rider, rogue or captain.
    class: String,
    /// Its side loses when it falls.
    leader: Option<bool>,
    /// The round in which it enters the field.
    #[schemars(range(min = 1, max = MOST_ROUNDS))]
    arrives: Option<i32>,
    /// The health that it lacks at the start.
    #[schemars(range(min = 0, max = MOST_POINTS - 1))]
    wounds: Option<i32>,
    statuses: Option<BTreeMap<StatusKind, Status>>,
    #[schemars(flatten)]
    figures: Class,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Status {
    /// The change of the figure, or the health that poison takes each turn.
    #[schemars(range(min = -MOST_POINTS, max = MOST_POINTS))]
    amount: i32,
    #[schemars(range(min = 1, max = MOST_TURNS))]
    turns: i32,
}

fn plain_key() -> Value {
    json!({ "pattern": format!("^[a-z0-9-]{{1,{LONGEST_KEY}}}$") })
}

fn weights(_: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "type": "object",
        "propertyNames": { "enum": ([&[ALL_ROLES], Role::WORDS].concat()) },
        "additionalProperties": {
            "type": "object",
            "propertyNames": { "enum": Weight::WORDS },
            "additionalProperties": { "type": "number", "minimum": -HEAVIEST, "maximum": HEAVIEST },
        },
    })
}

/// Draft 7, which every editor reads, without the Rust number formats that validators warn of.
fn schema() -> Value {
    let plain = schemars::transform::RecursiveTransform(|schema: &mut Schema| {
        drop(schema.remove("format"))
    });
    SchemaSettings::draft07()
        .with_transform(plain)
        .into_generator()
        .into_root_schema_for::<Scenario>()
        .into()
}

#[test]
fn the_committed_schema_is_current() {
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(PATH, format!("{:#}\n", schema())).unwrap();
    }
    let committed: Value = serde_json::from_str(&std::fs::read_to_string(PATH).unwrap()).unwrap();
    assert!(committed == schema(), "Run UPDATE_SCHEMA=1 cargo test --lib schema");
}

#[test]
fn the_schema_has_the_keys_that_the_reader_takes() {
    let schema = schema();
    let check = |object: &Value, lists: &[&[&str]]| {
        let described: BTreeSet<_> =
            object["properties"].as_object().unwrap().keys().map(String::as_str).collect();
        assert_eq!(described, lists.concat().into_iter().collect());
        assert_eq!(object["additionalProperties"], false);
    };
    let part = |name: &str| &schema["definitions"][name];
    check(&schema, &[read::KEYS]);
    check(part("Step"), &[read::STEP_KEYS]);
    check(part("Terrain"), &[library::TERRAIN_KEYS]);
    check(part("Item"), &[library::ITEM_KEYS]);
    check(part("Skill"), &[library::ITEM_KEYS, library::SKILL_KEYS]);
    check(part("Class"), &[library::CLASS_KEYS]);
    check(part("Unit"), &[read::UNIT_KEYS, library::CLASS_KEYS]);
    check(part("Status"), &[read::STATUS_KEYS]);
}
