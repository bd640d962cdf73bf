//! Share links, such as `v=1&game=NAME&moves=h8,i9&level=3`. `docs/formats.md` has the format.

mod fields;

use super::game::Game;
use crate::game::{Error, Result};
use fields::Fields;
use serde_json::{Map, Value};

const VERSION: u32 = 1;
/// Leaves room for the page's address within 2,000 characters.
const COMFORTABLE_LENGTH: usize = 1_850;
const LONGEST: usize = 100_000;
const MOST_MOVES: usize = 1_000_000;
/// More than any game has.
const MOST_OPTIONS: usize = 32;

/// The element's settings that a link may carry. None of them is ever fetched as an address.
const SETTINGS: &[&str] = &[
    "human",
    "ai",
    "level",
    "ai-options",
    "train-options",
    "autoplay",
    "loop",
    "speed",
    "readonly",
    "show",
    "only",
    "controls",
    "task",
    "tree",
    "tree-options",
    "tree-step",
    "marks",
    "coords",
    "lang",
    "theme",
];

/// A game, and how to show it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Link {
    /// The game with all its moves played.
    pub game: Game,
    /// How many of the moves are on the board when the link opens; `None` for all.
    pub at: Option<usize>,
    /// The element's attributes, as names and values.
    pub settings: Vec<(String, String)>,
}

impl Link {
    /// A link to the game as it stands.
    pub fn new(game: Game) -> Self {
        Self { game, at: None, settings: Vec::new() }
    }

    /// Reads a fragment or a whole URL.
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > LONGEST + COMFORTABLE_LENGTH {
            return Err(too_long());
        }
        let trimmed = fields::without_trailing_punctuation(text);
        // Full stops at the end are usually a sentence's, but may be a position's empty points.
        match Self::parse_exactly(trimmed) {
            Err(fault) if trimmed != text.trim_end() => {
                Self::parse_exactly(text.trim_end()).map_err(|_| fault)
            }
            link => link,
        }
    }

    fn parse_exactly(text: &str) -> Result<Self> {
        let mut fields = fields::read(text);
        check_version(take(&mut fields, "v")?, text)?;
        if let Some(packed) = take(&mut fields, "z")? {
            fields.extend(fields::inflate(&packed)?);
        }
        let name = take(&mut fields, "game")?.ok_or_else(|| not_a_link(text))?;
        let moves = take(&mut fields, "moves")?.unwrap_or_default();
        let at = take(&mut fields, "at")?;
        let mut settings = Vec::new();
        for name in SETTINGS {
            settings.extend(take(&mut fields, name)?.map(|value| (name.to_string(), value)));
        }
        if fields.len() > MOST_OPTIONS {
            return Err(not_a_link(text));
        }
        let mut options = Map::new();
        while let Some((name, _)) = fields.first().cloned() {
            let value = take(&mut fields, &name)?.unwrap_or_default();
            options.insert(name, value.parse::<u32>().map_or(Value::String(value), Value::from));
        }

        let mut game = Game::new(&name, options.into())?;
        if (game.entry.split_moves)(&moves).nth(MOST_MOVES).is_some() {
            return Err(too_many_moves());
        }
        game.play_all(&moves)?;
        let at = at.map(|at| viewed_move(&at, &game)).transpose()?;
        Ok(Self { game, at, settings })
    }

    /// Writes what follows `#`: readable if that is short enough, and compressed otherwise.
    pub fn to_fragment(&self) -> Result<String> {
        if let Some((name, _)) =
            self.settings.iter().find(|(name, _)| !SETTINGS.contains(&name.as_str()))
        {
            return Err(Error::new(
                "unknown-setting",
                "A link cannot hold the setting \"{setting}\". It can hold {valid}.",
            )
            .with("setting", name.as_str())
            .with("valid", SETTINGS));
        }
        if self.game.ply() > MOST_MOVES {
            return self.without_history()?.to_fragment();
        }
        let fits = |fragment: &String| fragment.len() <= COMFORTABLE_LENGTH;
        let fields = self.fields();
        let readable = versioned(&fields);
        if fits(&readable) {
            return Ok(readable);
        }
        let compressed = fields::compress(&fields).map(|packed| versioned(&[("z".into(), packed)]));
        if self.game.entry.shares_position
            && self.game.ply() > 0
            && !compressed.as_ref().is_some_and(fits)
        {
            return self.without_history()?.to_fragment();
        }
        compressed.filter(|fragment| fragment.len() <= LONGEST).ok_or_else(too_long)
    }

    fn fields(&self) -> Fields {
        let mut fields = vec![("game".into(), self.game.name().into())];
        for (name, value) in self.game.options() {
            fields.push((
                name.clone(),
                value.as_str().map_or_else(|| value.to_string(), String::from),
            ));
        }
        if self.game.ply() > 0 {
            fields.push(("moves".into(), (self.game.entry.join_moves)(&self.game.history())));
        }
        fields.extend(
            self.at.filter(|&at| at < self.game.ply()).map(|at| ("at".into(), at.to_string())),
        );
        fields.extend(self.settings.iter().cloned());
        fields
    }

    /// The link to the position being viewed, with the same seed.
    fn without_history(&self) -> Result<Self> {
        let mut viewed = self.game.clone();
        viewed.rewind(self.at.unwrap_or(usize::MAX));
        let mut options = viewed.options.clone();
        options.insert("position".into(), viewed.position().into());
        Ok(Self {
            game: Game::new(viewed.name(), options.into())?,
            at: None,
            settings: self.settings.clone(),
        })
    }
}

fn versioned(fields: &[(String, String)]) -> String {
    fields::write(&[&[("v".into(), VERSION.to_string())], fields].concat())
}

/// Removes a field, which must not be there twice.
fn take(fields: &mut Fields, name: &str) -> Result<Option<String>> {
    let value =
        fields.iter().position(|(each, _)| each == name).map(|index| fields.swap_remove(index).1);
    if fields.iter().any(|(each, _)| each == name) {
        return Err(Error::new("link-repeats-field", "This link gives \"{field}\" twice.")
            .with("field", name));
    }
    Ok(value)
}

fn check_version(version: Option<String>, text: &str) -> Result<()> {
    match version.and_then(|version| version.parse::<u32>().ok()) {
        Some(VERSION) => Ok(()),
        Some(newer) if newer > VERSION => Err(Error::new(
            "link-too-new",
            "This link has format version {version}, and this Plylab reads up to version {newest}. Open it in a newer Plylab.",
        )
        .with("version", newer)
        .with("newest", VERSION)),
        _ => Err(not_a_link(text)),
    }
}

fn viewed_move(at: &str, game: &Game) -> Result<usize> {
    at.parse().ok().filter(|&at| at <= game.ply()).ok_or_else(|| {
        Error::new(
            "link-viewed-move",
            "This link opens at move \"{at}\", but it has moves 0 to {last}.",
        )
        .with("at", at)
        .with("last", game.ply())
    })
}

fn not_a_link(text: &str) -> Error {
    Error::new("not-a-link", "\"{text}\" is not a Plylab link, which has \"v=1&game=\" and a game's name after its \"#\".")
        .with("text", text)
}

fn too_many_moves() -> Error {
    Error::new("link-too-many-moves", "This link has more than the limit of {limit} moves.")
        .with("limit", MOST_MOVES)
}

fn too_long() -> Error {
    Error::new("link-too-long", "This link is longer than the limit of {limit} characters.")
        .with("limit", LONGEST)
}

/// Gives the element the same list, beside the types that ts-rs writes.
#[test]
fn export_settings() -> std::io::Result<()> {
    let header = "// This file was generated from src/lab/link/mod.rs. Do not edit it manually.";
    let comment = "/** Attributes that a link can carry: how a game is played and shown. */";
    let text = format!("{header}\n\n{comment}\nexport const SETTINGS = {SETTINGS:#?} as const;\n");
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/www/engine/types/link.ts"), text)
}
