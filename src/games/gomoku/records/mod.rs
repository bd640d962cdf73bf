//! Gomoku's files: `docs/gomoku-records.md` has the formats.

mod ccgc;
mod moves;
mod parsed;
mod psq;
mod rif;
mod sgf;
mod site_link;
mod yixin;

use super::Gomoku;
use crate::game::{Error, Game, Result};
use crate::games::record::Format;

pub const FORMATS: &[Format<Gomoku>] = &[
    moves::FORMAT,
    psq::FORMAT,
    sgf::FORMAT,
    rif::FORMAT,
    ccgc::FORMAT,
    yixin::FORMAT,
    site_link::FORMAT,
];

/// Those that are not blank, trimmed.
fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

fn is_set_up(start: &Gomoku) -> bool {
    start.turn() != 0 || start.stones.iter().any(Option::is_some)
}

fn expect_empty_board(start: &Gomoku) -> Result<()> {
    if is_set_up(start) {
        return Err(Error::new(
            "record-needs-sgf",
            "This game starts from a set-up position, which only SGF can hold.",
        ));
    }
    Ok(())
}
