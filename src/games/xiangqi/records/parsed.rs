//! What the formats have in common.

use crate::game::{Error, Result, Side};
use crate::games::record::{Parsed, Record, RecordedMove};
use crate::games::xiangqi::board::Board;
use crate::games::xiangqi::piece::{Kind, Piece};
use crate::games::xiangqi::rules::{MOST_QUIET_PLIES, MOST_REPETITIONS, USUAL_REPETITIONS};
use crate::games::xiangqi::square::{BLACK, Move, RED, Square};
use crate::games::xiangqi::{Xiangqi, fen, notation};
use serde_json::{Map, Value};
use std::iter::successors;

/// A result's tag, as PGN writes it: a win for each side, and a draw.
pub const RESULTS: [&str; 3] = ["1-0", "0-1", "1/2-1/2"];
/// The other words for each of [`RESULTS`], and those that name no winner.
const RESULT_WORDS: [&[&str]; 4] = [
    &["1:0", "红胜", "紅勝", "红先胜", "紅先勝", "黑负", "黑負"],
    &["0:1", "黑胜", "黑勝", "红先负", "紅先負", "红负", "紅負"],
    &["½-½", "0.5-0.5", "1/2", "和棋", "和局", "红先和", "紅先和"],
    &["*", "未知"],
];
/// The order in which DhtmlXQ and XQF list each side's pieces.
const LISTED: &str = "RNBAKABNRCCPPPPP";

/// The start is a FEN, or `None` for the usual one. A move is text that the game reads.
pub type ParsedGame = Parsed<Option<String>, Result<String>>;

impl ParsedGame {
    pub fn push_points(&mut self, written: &str, choice: Option<Move>) {
        match choice.map(|choice| choice.to_string()) {
            Some(name) => self.push_move(&name.clone(), None, Ok(name)),
            None => {
                let fault = Error::new(
                    "xiangqi-record-points",
                    "\"{move}\" is not two points of the board.",
                );
                self.push_move(written, None, Err(fault));
            }
        }
    }

    /// Starts from the points of the 32 pieces. The first piece to move tells whose turn it is.
    pub fn set_up(&mut self, points: [Option<Square>; 32], first: Option<Move>) -> Result<()> {
        let mut board = Board::empty(RED);
        let kinds = || LISTED.chars().filter_map(Kind::of_letter);
        let pieces = [RED, BLACK]
            .into_iter()
            .flat_map(|side| kinds().map(move |kind| Piece::new(side, kind)));
        for (piece, square) in pieces.zip(points).filter_map(|(piece, at)| Some((piece, at?))) {
            if board.at(square).is_some() {
                let fault = Error::new(
                    "xiangqi-record-shared-point",
                    "This record sets up two pieces on {point}.",
                );
                return Err(fault.with("point", square.to_string()));
            }
            board.put(square, piece);
        }
        let mover = first.and_then(|first| board.at(first.from));
        board.turn = mover.map_or(Side::from(fen::check(&board).is_err()), Piece::side);
        fen::check(&board)?;
        self.start = Some(fen::write(&Xiangqi::from_board(board, 0, 1)));
        Ok(())
    }

    /// A record tells all of its options, so none of the caller's apply.
    pub fn into_record(self) -> Result<Record> {
        let start = fen::read(self.start.as_deref().unwrap_or(fen::START))?;
        let mut record = self.finish(Map::new(), |_, text| text);
        let position = (!is_usual(&start)).then(|| fen::write(&start));
        let repetitions =
            repetitions_needed(start.board, &record.moves).min(MOST_REPETITIONS as usize);
        record.options.extend([
            ("handicap".into(), Value::Null),
            ("position".into(), position.into()),
            ("repetitions".into(), (repetitions > USUAL_REPETITIONS).then_some(repetitions).into()),
        ]);
        Ok(record)
    }
}

/// People often play on after a third repetition. This is the least count that lets them.
fn repetitions_needed(start: Board, moves: &[RecordedMove]) -> usize {
    let (mut boards, mut most) = (vec![Some(start)], 0);
    for RecordedMove { parent, text, .. } in moves {
        let play =
            |board: Board| Some(board.after(notation::read(&board, text.as_ref().ok()?).ok()?));
        boards.push(boards[*parent].and_then(play));
        let key = |place: usize| boards[place].as_ref().map(Board::key);
        if key(boards.len() - 1).is_some() {
            let earlier =
                successors(Some(*parent), |place| Some(moves[place.checked_sub(1)?].parent));
            let recent = earlier.take(MOST_QUIET_PLIES as usize);
            most = most.max(recent.filter(|&place| key(place) == key(*parent)).count());
        }
    }
    most + 1
}

pub fn is_usual(start: &Xiangqi) -> bool {
    fen::write(start).strip_prefix(fen::START) == Some(" - - 0 1")
}

/// A result as its tag. It is empty for one that does not name the winner.
pub fn result_named(text: &str) -> Option<&'static str> {
    let place = RESULTS.iter().position(|&result| result == text);
    let place = place.or(RESULT_WORDS.iter().position(|words| words.contains(&text)))?;
    Some(RESULTS.get(place).unwrap_or(&""))
}

pub fn cut_short() -> Error {
    Error::new("xiangqi-record-cut-short", "This record is cut short, or damaged.")
}
