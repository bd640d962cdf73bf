//! The four signs of a move, in WXF's letters and in Chinese.

use super::description::{Description, Direction, Place, Standing, course};
use crate::games::xiangqi::board::Board;
use crate::games::xiangqi::piece::{Kind, Piece};
use crate::games::xiangqi::square::{Move, RED};

/// By kind: Red's character, Black's, and then the others that are read.
const CHARACTERS: [&str; 7] =
    ["兵卒", "仕士", "相象", "马马馬傌", "炮炮砲包", "车车車俥", "帅将帥將"];
const LETTERS: &str = "PAEHCRK";
/// By side.
const NUMERALS: [&str; 2] = ["一二三四五六七八九", "１２３４５６７８９"];
/// Each with its sign in WXF, its character, and then the others that are read.
const DIRECTIONS: [(Direction, &str); 3] =
    [(Direction::Forward, "+进進"), (Direction::Backward, "-退−–"), (Direction::Sideways, "=平.")];
const PLACES: [(Place, &str); 3] =
    [(Place::Front, "+前"), (Place::Rear, "-后後−–"), (Place::Middle, "=中.")];

fn nth(signs: &str, place: usize) -> char {
    signs.chars().nth(place).unwrap_or('?')
}

fn digit(number: usize) -> char {
    char::from(b'0' + number as u8)
}

/// Advisors and elephants need no place, since the direction tells them apart.
fn needs_place(piece: Piece, standing: &Standing) -> bool {
    standing.sharing_file > 1 && piece.kind().is_attacker()
}

fn place_signs(standing: &Standing) -> &'static str {
    PLACES.iter().find(|(place, _)| standing.is_at(*place)).map_or("", |(_, signs)| signs)
}

pub fn wxf(board: &Board, choice: Move) -> String {
    let piece = board.mover(choice);
    let standing = Standing::of(board, choice.from, piece);
    let (letter, (direction, number)) =
        (nth(LETTERS, piece.kind() as usize), course(piece, choice));
    let [first, second] = match standing.sharing_any {
        _ if !needs_place(piece, &standing) => [letter, digit(standing.file)],
        2 => [letter, nth(place_signs(&standing), 0)],
        _ => [digit(standing.on_file), digit(standing.file)],
    };
    String::from_iter([first, second, nth(DIRECTIONS[direction as usize].1, 0), digit(number)])
}

pub fn chinese(board: &Board, choice: Move) -> String {
    let piece = board.mover(choice);
    let standing = Standing::of(board, choice.from, piece);
    let name = nth(CHARACTERS[piece.kind() as usize], piece.side());
    let numeral = |number: usize| nth(NUMERALS[piece.side()], number - 1);
    let [first, second] = match standing.sharing_any {
        _ if !needs_place(piece, &standing) => [name, numeral(standing.file)],
        2 | 3 => [nth(place_signs(&standing), 1), name],
        _ => [nth(NUMERALS[RED], standing.overall - 1), name],
    };
    let (direction, number) = course(piece, choice);
    String::from_iter([first, second, nth(DIRECTIONS[direction as usize].1, 1), numeral(number)])
}

/// Either script, or a mixture. Full-width letters and digits have been narrowed.
pub fn read(text: &str) -> Option<Description> {
    let [first, second, direction, last] = text.chars().collect::<Vec<_>>().try_into().ok()?;
    let lettered = || "abcde".find(second.to_ascii_lowercase()).map(|at| Place::Overall(at + 1));
    let (kind, file, place) = match (kind(first), kind(second), number(second)) {
        (Some(kind), _, Some(file)) => (kind, Some(file), None),
        (Some(Kind::Pawn), ..) => {
            (Kind::Pawn, None, Some(find(&PLACES, second).or_else(lettered)?))
        }
        (Some(kind), ..) => (kind, None, Some(find(&PLACES, second)?)),
        (None, Some(kind), _) => {
            let place = find(&PLACES, first).or(number(first).map(Place::Overall))?;
            (kind, None, Some(place))
        }
        (None, None, file) => {
            let place = find(&PLACES, first).or(number(first).map(Place::OnFile))?;
            (Kind::Pawn, Some(file?), Some(place))
        }
    };
    let (direction, number) = (find(&DIRECTIONS, direction)?, number(last)?);
    Some(Description { kind, file, place, direction, number })
}

fn find<T: Copy>(meanings: &[(T, &str)], sign: char) -> Option<T> {
    meanings.iter().find(|(_, signs)| signs.contains(sign)).map(|(meaning, _)| *meaning)
}

fn kind(sign: char) -> Option<Kind> {
    let place = CHARACTERS.iter().position(|characters| characters.contains(sign));
    place.map(|place| Kind::ALL[place]).or(Kind::of_letter(sign))
}

fn number(sign: char) -> Option<usize> {
    let place = |numerals: &str| numerals.chars().position(|each| each == sign);
    place("123456789").or(place(NUMERALS[RED])).map(|place| place + 1)
}
