//! The scenarios that ship with the game. Links name them, so a released one never changes.
//!
//! They are read ahead of time, which spares most pages the download of the reader.
//! `UPDATE_SCENARIOS=1 cargo test --lib named` writes `compiled.bin` anew.

use super::{Origin, Scenario, skirmish};
use crate::game::{Error, Result};
use crate::games::tactics::word::words;
use ScenarioKind::{Battle, Generated, Puzzle};

pub const SKIRMISH: &str = "skirmish";

words! {
    /// What a named scenario is for: to be played, or to show how an AI thinks.
    ScenarioKind { Battle = "battle", Generated = "generated", Puzzle = "puzzle" }
}

macro_rules! files {
    ($($kind:ident $name:literal),+ $(,)?) => {
        pub const ALL: &[(&str, ScenarioKind)] = &[$(($name, $kind),)+ (SKIRMISH, Generated)];

        /// The JSON of a scenario that exists.
        pub fn text(name: &str, seed: u32) -> String {
            match name {
                $($name => include_str!(concat!("../scenarios/", $name, ".json")).into(),)+
                _ => skirmish::text(seed),
            }
        }
    };
}

// Battles in the order to play them.
files![
    Battle "first-steps",
    Battle "the-bridge",
    Battle "crossfire",
    Battle "the-warlock",
    Battle "the-last-word",
    Battle "bitter-marsh",
    Battle "two-fords",
    Puzzle "scoring",
    Puzzle "out-of-reach",
    Puzzle "clean-kill",
    Puzzle "resupply",
    Puzzle "choke-point",
    Puzzle "careful-leader",
    Puzzle "running-buff",
    Puzzle "no-stalling",
];

pub fn is_puzzle(scenario: &Scenario) -> bool {
    matches!(scenario.origin, Origin::Named(name) if ALL.contains(&(name, Puzzle)))
}

/// The bytes of each scenario, in the order of [`ALL`].
const COMPILED: &[u8] = include_bytes!("../scenarios/compiled.bin");

pub fn open(wanted: &str, seed: u32) -> Result<Box<Scenario>> {
    let index = ALL.iter().position(|(name, _)| *name == wanted).ok_or_else(|| {
        Error::new(
            "unknown-scenario",
            "There is no scenario \"{scenario}\". The scenarios are {valid}.",
        )
        .with("scenario", wanted)
        .with("valid", ALL.iter().map(|&(name, _)| name).collect::<Vec<_>>())
    })?;
    let mut scenario: Box<Scenario> = postcard::from_bytes::<Vec<&[u8]>>(COMPILED)
        .and_then(|each| postcard::from_bytes(each[index]))
        .expect("a test keeps the compiled scenarios current");
    match ALL[index] {
        (_, Generated) => skirmish::generate(&mut scenario, seed),
        (name, _) => scenario.origin = Origin::Named(name),
    }
    Ok(scenario)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PATH: &str = "src/games/tactics/scenarios/compiled.bin";

    fn bytes(scenario: Result<Box<Scenario>>) -> Vec<u8> {
        postcard::to_allocvec(&scenario.unwrap()).unwrap()
    }

    #[test]
    fn the_compiled_scenarios_are_current() {
        let compile = |&(name, kind): &(&str, ScenarioKind)| {
            bytes(Scenario::read(&match kind {
                Generated => skirmish::template(),
                _ => text(name, 0),
            }))
        };
        let compiled = postcard::to_allocvec(&ALL.iter().map(compile).collect::<Vec<_>>()).unwrap();
        if std::env::var_os("UPDATE_SCENARIOS").is_some() {
            return std::fs::write(PATH, compiled).unwrap();
        }
        assert!(compiled == COMPILED, "Run UPDATE_SCENARIOS=1 cargo test --lib named");
    }

    #[test]
    fn a_skirmish_is_what_its_text_says() {
        for seed in 0..100 {
            let text = text(SKIRMISH, seed);
            assert!(bytes(open(SKIRMISH, seed)) == bytes(Scenario::read(&text)), "seed {seed}");
        }
    }
}
