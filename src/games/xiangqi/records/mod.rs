//! Xiangqi's files: `docs/xiangqi-records.md` has the formats.

mod dhtmlxq;
mod parsed;
mod pgn;
mod playok;
mod xqf;

use super::{Move, Xiangqi, fen};
use crate::game::Game;
use crate::games::record::{Format, Likelihood};

pub const FORMATS: &[Format<Xiangqi>] =
    &[xqf::FORMAT, dhtmlxq::FORMAT, playok::FORMAT, pgn::FORMAT, FEN];

/// It holds the last position. PGN's reader takes a FEN too, with or without moves after it.
const FEN: Format<Xiangqi> = Format {
    name: "fen",
    extension: "fen",
    has_variations: false,
    detect: |_| Likelihood::No,
    read: pgn::FORMAT.read,
    write: Some(|start, moves, _| Ok(fen::write(&end_of(start, moves)) + "\n")),
};

fn end_of(start: &Xiangqi, moves: &[Move]) -> Xiangqi {
    moves.iter().fold(start.clone(), |game, &choice| game.after(choice))
}
