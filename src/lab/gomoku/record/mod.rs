//! Game records: move strings, .psq and SGF. `docs/gomoku-records.md` has the formats.
//!
//! Each format only turns text into [`Script`]s. The game's own rules then judge every move.

mod moves;
mod psq;
mod script;
mod sgf;
mod text;

use crate::game::{Error, Result};
use crate::games::options::Options;
use crate::lab::{Game, Link};
use script::{Script, Sheet};
use serde::Serialize;
use serde_json::{Value, json};

/// The most bytes that a record may have.
pub const LARGEST_RECORD: usize = 1_000_000;
const FORMATS: [&str; 3] = ["moves", "psq", "sgf"];

/// A record, read as far as it can be.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The game up to the fault, or all of it.
    pub game: Game,
    /// Why the game stops before the record does.
    pub fault: Option<Error>,
    /// What the record holds besides the game.
    pub omitted: Vec<Omission>,
    /// How many games the record holds.
    pub count: usize,
}

/// A part of a record that is no part of its game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Omission {
    /// `text` around the game, its `variations`, or `rules` that are not known.
    pub kind: &'static str,
    /// How that part starts.
    pub text: String,
}

impl Reading {
    /// Like [`Game::open`], but it keeps the game up to a fault, and takes the first of several.
    pub fn new(record: &[u8], options: Value) -> Result<Self> {
        let mut options = Options::new(options)?;
        let size = options.value("size").cloned();
        let rules = options.value("rules").cloned();
        let number = options.value("number").cloned();
        options.finish()?;
        // A wrong option is refused even where the record overrides it.
        let blank = Game::new("gomoku", json!({ "size": size, "rules": rules }))?;
        let chosen = |count: usize| -> Result<usize> {
            let mut options = Options::new(json!({ "number": number }))?;
            Ok(options.integer("number", 1..=count as u32)?.unwrap_or(1) as usize - 1)
        };

        let text = text::decode(record)?;
        let mut scripts = match sgf::read(&text).or_else(|| psq::read(&text)) {
            Some(scripts) => scripts,
            None => match link(&text)? {
                Some(game) => {
                    chosen(1)?;
                    return Ok(Self { game, fault: None, omitted: Vec::new(), count: 1 });
                }
                None => moves::read(&text)?,
            },
        };
        let count = scripts.len();
        let Script { start, steps, omitted } = scripts.swap_remove(chosen(count)?);
        let mut game = start.open(&blank, &steps)?;
        let fault = script::play(&mut game, steps).err();
        Ok(Self { game, fault, omitted, count })
    }
}

impl Game {
    /// Opens a link, or a gomoku record: a move string, .psq or SGF, in any common encoding.
    ///
    /// The options `size` and `rules` apply where the record names none. `number` picks one of
    /// several games, from 1.
    ///
    /// ```
    /// # use {plylab::lab::Game, serde_json::json};
    /// let game = Game::open(b"(;GM[4]SZ[15];B[hh];W[ig])", json!({}))?;
    /// assert_eq!(game.to_record("moves")?, "h8i9");
    /// # Ok::<(), plylab::game::Error>(())
    /// ```
    pub fn open(record: &[u8], options: Value) -> Result<Self> {
        let has_chosen = !options["number"].is_null();
        let Reading { game, fault, count, .. } = Reading::new(record, options)?;
        if count > 1 && !has_chosen {
            return Err(Error::new(
                "record-several-games",
                "This record holds {count} games. Choose one with the option \"number\".",
            )
            .with("count", count));
        }
        fault.map_or(Ok(game), Err)
    }

    /// Writes a game of gomoku as `moves`, `psq` or `sgf`.
    pub fn to_record(&self, format: &str) -> Result<String> {
        Options::new(json!({ "format": format }))?.choice("format", &FORMATS)?;
        let sheet = Sheet::of(self)?;
        match format {
            "sgf" => Ok(sgf::write(&sheet)),
            _ if sheet.is_set_up() => Err(Error::new(
                "record-needs-sgf",
                "This game starts from a set-up position, which only SGF can hold.",
            )),
            "psq" => Ok(psq::write(&sheet)),
            _ => Ok(self.history().concat()),
        }
    }
}

/// The game of a link, or `None` if the text is not meant as one.
fn link(text: &str) -> Result<Option<Game>> {
    let is_address = text.split_whitespace().count() == 1 && text.contains(['=', '#']);
    match Link::parse(text) {
        Ok(link) => Ok(Some(link.game)),
        Err(fault) if !is_address && ["not-a-link", "link-too-long"].contains(&fault.code()) => {
            Ok(None)
        }
        Err(fault) => Err(fault),
    }
}
