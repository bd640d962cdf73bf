//! Moves as text. ICCS names two points. WXF and Chinese are two scripts for one [`Description`].

mod description;
mod scripts;

use super::board::Board;
use super::refusal;
use super::rules::Xiangqi;
use super::square::{Move, Square};
use crate::game::{Error, Result};
use crate::games::narrowed;
use crate::games::notation::Notation;
use description::Description;

pub const NOTATIONS: &[Notation<Xiangqi>] = &[
    Notation { name: "iccs", write: |_, choice| choice.to_string() },
    Notation { name: "wxf", write: |game, choice| scripts::wxf(&game.board, choice) },
    Notation { name: "chinese", write: |game, choice| scripts::chinese(&game.board, choice) },
];

/// A move as far as its text tells, without a board.
pub enum Spelling {
    Points(Move),
    Described(Description),
}

impl Spelling {
    pub fn of(text: &str) -> Option<Self> {
        let text: String = narrowed(text).split_whitespace().collect();
        iccs(&text).map(Self::Points).or_else(|| scripts::read(&text).map(Self::Described))
    }
}

/// Reads a legal move in any notation.
pub fn read(board: &Board, text: &str) -> Result<Move> {
    match Spelling::of(text) {
        Some(Spelling::Points(choice)) => refusal::check(board, choice, text),
        Some(Spelling::Described(description)) => description.resolve(board, text),
        None => Err(Error::new(
            "xiangqi-unreadable",
            "\"{move}\" is not a move. Write one like h2e2, C2=5 or 炮二平五.",
        )
        .with("move", text)),
    }
}

fn iccs(text: &str) -> Option<Move> {
    let text = text.to_ascii_lowercase();
    let (from, rest) = text.as_bytes().split_at_checked(2)?;
    let to = rest.strip_prefix(b"-").unwrap_or(rest);
    Some(Move { from: Square::named(from)?, to: Square::named(to)? })
}
