//! How a game declares the files that its games are kept in.
//!
//! A format only turns a file into [`Record`]s. The game's own rules then judge every move.

mod file;
mod parsed;
mod tree;

pub use file::{LARGEST_RECORD, RecordFile};
pub use parsed::Parsed;
pub use tree::{Notes, RecordNode, RecordTree, Tags};

use crate::game::{Error, Game, Result, Side};
use serde::Serialize;
use serde_json::{Map, Value};

const LONGEST_OMISSION: usize = 60;

/// A kind of file that holds games.
pub struct Format<G: Game> {
    pub name: &'static str,
    pub extension: &'static str,
    pub has_variations: bool,
    pub detect: fn(&RecordFile) -> Likelihood,
    /// Each game in the file, or why it cannot start. `G` is a new game with the caller's options,
    /// for what the file leaves unsaid.
    pub read: fn(&RecordFile, &G) -> Result<Vec<Result<Record>>>,
    /// Writes a start, the main line, and the tree of which that is part. `None` for a format that is only read.
    pub write: Option<Write<G>>,
}

type Write<G> = fn(&G, &[<G as Game>::Move], &RecordTree) -> Result<String>;

/// Whether a file is in a format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likelihood {
    No,
    /// The format has no mark of its own, so it gets the file only if no other knows it.
    Possible,
    Certain,
}

impl Likelihood {
    pub fn certain_if(has_mark: bool) -> Self {
        if has_mark { Self::Certain } else { Self::No }
    }
}

/// One game as a file tells it, not yet checked against the rules.
pub struct Record {
    /// The options that the file states, which take the place of the caller's.
    pub options: Map<String, Value>,
    pub tags: Tags,
    /// About the start.
    pub notes: Notes,
    /// Each after the move that it follows.
    pub moves: Vec<RecordedMove>,
    /// Why the file cannot be followed past these moves.
    pub fault: Option<Error>,
    pub omitted: Vec<Omission>,
}

pub struct RecordedMove {
    /// The move that it follows, counted from 1; 0 for the start.
    pub parent: usize,
    pub is_variation: bool,
    pub notes: Notes,
    /// The move as it stands in the file.
    pub written: String,
    /// Who plays it, where the file says.
    pub side: Option<Side>,
    /// Text that the game reads as this move, or why it is no move at all.
    pub text: Result<String>,
}

/// A part of a record that is no part of its game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Omission {
    /// `text` around the game, its `variations`, a `faulty-variation`, `rules` that are not known,
    /// or the break between two lines that were `joined` into one game.
    pub kind: &'static str,
    /// How that part starts.
    pub text: String,
}

impl Omission {
    /// Quotes the start of `part`, unless that is blank or the list has one of its kind.
    pub(crate) fn note(list: &mut Vec<Self>, kind: &'static str, part: &str) {
        let is_new = list.iter().all(|each| each.kind != kind);
        if let Some(line) = part.trim().lines().next().filter(|_| is_new) {
            let mut letters = line.trim_end().chars();
            let mut text: String = letters.by_ref().take(LONGEST_OMISSION).collect();
            text.extend(letters.next().map(|_| '…'));
            list.push(Self { kind, text });
        }
    }
}

/// The code is from a release in which only one game had records.
pub fn no_formats(game: &str) -> Error {
    Error::new("record-not-gomoku", "There is no record format for {game}. Use a link.")
        .with("game", game)
}
