//! The address of a game on another site, which holds the moves. It is read, and never fetched.

use super::parsed::ParsedGame;
use crate::game::Result;
use crate::games::gomoku::Gomoku;
use crate::games::record::{Format, Likelihood, Record, RecordFile};

pub const FORMAT: Format<Gomoku> = Format {
    name: "site-link",
    extension: "txt",
    has_variations: false,
    detect: |file| Likelihood::certain_if(moves_in(file).is_some()),
    read,
    write: None,
};

/// Each site's host, and what stands before the moves.
const SITES: [(&str, &[&str]); 2] =
    [("playok.com/", &["g=gm+", "g=gm%2B"]), ("gomocalc.com/", &["#/"])];

fn read(file: &RecordFile, default: &Gomoku) -> Result<Vec<Result<Record>>> {
    let mut game = ParsedGame::default();
    game.push_points(moves_in(file).unwrap_or_default());
    Ok(vec![game.into_record(default)])
}

fn moves_in<'a>(file: &'a RecordFile) -> Option<&'a str> {
    let address = Some(file.text().trim()).filter(|text| !text.contains(char::is_whitespace))?;
    let (_, marks) = SITES.iter().find(|(host, _)| address.contains(host))?;
    let (_, rest) = marks.iter().find_map(|mark| address.split_once(mark))?;
    rest.split(['#', '&', '?']).next().filter(|moves| !moves.is_empty())
}
