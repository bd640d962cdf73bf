//! A position as a view or a reader's code gets it.

use super::piece::Kind;
use super::repetition::Ruling;
use super::rules::{Ending, Xiangqi};
use super::square::{GRID, Move, Square};
use crate::game::{Game, Side};
use crate::games::picture::{BoardLook, Picture, PieceLook};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "xiangqi.ts"))]
pub struct XiangqiState {
    /// Row by row from Black's side, nine points a row: from a9 to i0.
    board: Vec<Option<XiangqiPiece>>,
    /// Whether the side to move is in check.
    check: bool,
    /// Moves by both sides since the last capture. At 120 the game is drawn.
    quiet_plies: u32,
    /// Why the game is over, or null.
    ending: Option<XiangqiEnding>,
    /// The legal moves that would end the game by a third repetition.
    repetitions: Vec<XiangqiRepetition>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "xiangqi.ts"))]
struct XiangqiPiece {
    #[cfg_attr(test, ts(type = "0 | 1"))]
    side: Side,
    kind: Kind,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "xiangqi.ts"))]
enum XiangqiEnding {
    Checkmate,
    Stalemate,
    /// A draw.
    Repetition,
    PerpetualCheck {
        loser: Side,
    },
    PerpetualChase {
        loser: Side,
        piece: Kind,
    },
    NoCapture,
    NoAttackers,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "xiangqi.ts"))]
struct XiangqiRepetition {
    r#move: String,
    ending: XiangqiEnding,
}

pub fn state(game: &Xiangqi) -> XiangqiState {
    let piece = |square| {
        game.board.at(square).map(|piece| XiangqiPiece { side: piece.side(), kind: piece.kind() })
    };
    let repetition = |choice: Move| {
        Some(XiangqiRepetition { ending: ending(&game.after(choice))?, r#move: choice.to_string() })
    };
    XiangqiState {
        board: Square::all().map(piece).collect(),
        check: game.board.is_in_check(game.turn()),
        quiet_plies: game.quiet_plies,
        ending: ending(game),
        repetitions: game.repeating_moves().filter_map(repetition).collect(),
    }
}

fn ending(game: &Xiangqi) -> Option<XiangqiEnding> {
    Some(match game.ending? {
        Ending::Checkmate => XiangqiEnding::Checkmate,
        Ending::Stalemate => XiangqiEnding::Stalemate,
        Ending::Repetition(Ruling::Draw) => XiangqiEnding::Repetition,
        Ending::Repetition(Ruling::PerpetualCheck(loser)) => {
            XiangqiEnding::PerpetualCheck { loser }
        }
        Ending::Repetition(Ruling::PerpetualChase(loser, target)) => {
            XiangqiEnding::PerpetualChase { loser, piece: game.board.at(target)?.kind() }
        }
        Ending::NoCapture => XiangqiEnding::NoCapture,
        Ending::NoAttackers => XiangqiEnding::NoAttackers,
    })
}

pub fn picture(game: &Xiangqi) -> Picture {
    let mut picture = Picture::new(GRID, BoardLook::Points);
    for (square, piece) in game.board.pieces() {
        picture.place(square.index(), Some(piece.side()), PieceLook::Disc);
    }
    picture
}
