//! Positions as FEN: ten ranks from Black's side, the turn, two dashes and two counters.

use super::board::Board;
use super::piece::{Kind, Piece};
use super::rules::Xiangqi;
use super::square::{BLACK, GRID, RED, Square};
use crate::game::{Error, Result, Side};
use crate::games::narrowed;

pub const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
const SIDES: [&str; 2] = ["red", "black"];
/// So that no game can count past the end of its counters.
const HIGHEST_COUNT: u32 = 1_000_000;

/// The fields after the ranks may be missing.
pub fn read(text: &str) -> Result<Xiangqi> {
    let text = narrowed(text);
    let mut fields = text.split_whitespace().peekable();
    let mut board = read_ranks(fields.next().unwrap_or_default())?;
    let unreadable = |field: &str| {
        Error::new("xiangqi-fen-field", "\"{field}\" has no place in a FEN. After the ranks come w or b, and then \"- - 0 1\" or the like.")
            .with("field", field)
    };
    board.turn = match fields.next() {
        None | Some("w" | "r" | "W" | "R") => RED,
        Some("b" | "B") => BLACK,
        Some(other) => return Err(unreadable(other)),
    };
    while fields.next_if_eq(&"-").is_some() {}
    let mut counters = [0, 1];
    for (counter, field) in counters.iter_mut().zip(&mut fields) {
        let count = field.parse().ok().filter(|&count| count <= HIGHEST_COUNT);
        *counter = count.ok_or_else(|| unreadable(field))?;
    }
    if let Some(field) = fields.next() {
        return Err(unreadable(field));
    }
    check(&board)?;
    Ok(Xiangqi::from_board(board, counters[0], counters[1].max(1)))
}

fn read_ranks(text: &str) -> Result<Board> {
    let ranks: Vec<_> = text.split('/').collect();
    if ranks.len() != GRID.rows {
        return Err(Error::new(
            "xiangqi-fen-ranks",
            "A FEN has 10 ranks, separated by \"/\", and this has {count}.",
        )
        .with("count", ranks.len()));
    }
    let mut board = Board::empty(RED);
    for (y, rank) in (0..).zip(ranks) {
        let fault = || {
            Error::new("xiangqi-fen-rank", "The rank \"{rank}\" must hold 9 points, written as the letters RNBAKCP or a number of empty points.")
                .with("rank", rank)
        };
        let mut x = 0;
        for letter in rank.chars() {
            if let Some(gap) = letter.to_digit(10).filter(|&gap| gap > 0) {
                x += gap as i32;
                continue;
            }
            let (kind, square) =
                Kind::of_letter(letter).zip(Square::at([x, y])).ok_or_else(fault)?;
            board.put(square, Piece::new(Side::from(letter.is_lowercase()), kind));
            x += 1;
        }
        if x != GRID.columns as i32 {
            return Err(fault());
        }
    }
    Ok(board)
}

/// Refuses a board that no game could reach.
pub fn check(board: &Board) -> Result<()> {
    for piece in Piece::all() {
        let (side, kind) = (piece.side(), piece.kind());
        let squares = || board.pieces_of(side).filter(|each| each.1 == piece).map(|each| each.0);
        let fault = if kind == Kind::General && squares().count() == 0 {
            Error::new("xiangqi-no-general", "The {side} general is missing.")
        } else if squares().count() > kind.count() {
            Error::new(
                "xiangqi-too-many",
                "There are {count} {side} {piece}s, and a side has at most {most}.",
            )
            .with("count", squares().count())
            .with("most", kind.count())
        } else if let Some(square) = squares().find(|&square| !piece.can_stand_on(square)) {
            Error::new("xiangqi-misplaced", "A {side} {piece} can never stand on {point}.")
                .with("point", square.to_string())
        } else if let Some(square) = squares().find(|&square| is_doubled_pawn(board, square)) {
            Error::new(
                "xiangqi-doubled-pawns",
                "The {side} pawn on {point} shares its file with another before the river.",
            )
            .with("point", square.to_string())
        } else {
            continue;
        };
        return Err(fault.with("side", SIDES[side]).with("piece", kind.name()));
    }
    if board.generals_face() {
        return Err(Error::new("xiangqi-facing", "The generals face each other on an open file."));
    }
    if board.is_in_check(1 - board.turn) {
        return Err(Error::new(
            "xiangqi-idle-check",
            "The {side} general is in check, but it is the other side's turn.",
        )
        .with("side", SIDES[1 - board.turn]));
    }
    Ok(())
}

fn is_doubled_pawn(board: &Board, square: Square) -> bool {
    board.at(square).is_some_and(|piece| {
        piece.kind() == Kind::Pawn
            && square.seen_by(piece.side()).y() == 5
            && board.at(square.plus(if piece.side() == RED { 9 } else { -9 })) == Some(piece)
    })
}

pub fn write(game: &Xiangqi) -> String {
    let mut ranks = String::new();
    for square in Square::all() {
        if square.x() == 0 && square.y() > 0 {
            ranks.push('/');
        }
        match (game.board.at(square), ranks.bytes().last()) {
            (Some(piece), _) => ranks.push(piece.letter()),
            (None, Some(gap @ b'1'..=b'8')) => {
                ranks.pop();
                ranks.push(char::from(gap + 1));
            }
            (None, _) => ranks.push('1'),
        }
    }
    let turn = ["w", "b"][game.board.turn];
    format!("{ranks} {turn} - - {} {}", game.quiet_plies, game.move_number)
}
