//! Moves as text.

use super::refusal;
use super::rules::Xiangqi;
use super::square::{Move, Square};
use crate::game::{Error, Result};
use crate::games::narrowed;
use crate::games::notation::Notation;

pub const NOTATIONS: &[Notation<Xiangqi>] =
    &[Notation { name: "iccs", write: |_, choice| choice.to_string() }];

/// Reads a legal move in any notation.
pub fn read(game: &Xiangqi, text: &str) -> Result<Move> {
    let choice = iccs(text).ok_or_else(|| {
        Error::new(
            "xiangqi-unreadable",
            "\"{move}\" is not a move. Write one like h2e2, C2=5 or 炮二平五.",
        )
        .with("move", text)
    })?;
    refusal::check(&game.board, choice, text)
}

fn iccs(text: &str) -> Option<Move> {
    let text = narrowed(text.trim()).to_ascii_lowercase();
    let (from, rest) = text.as_bytes().split_at_checked(2)?;
    let to = rest.strip_prefix(b"-").unwrap_or(rest);
    Some(Move { from: Square::named(from)?, to: Square::named(to)? })
}
