//! The moves of one game, with their comments and variations.

use super::PRIVATE;
use super::tokens::{self, Token, Tokens};
use crate::game::{Error, Side};
use crate::games::narrow;
use crate::games::record::Notes;
use crate::games::xiangqi::notation::Spelling;
use crate::games::xiangqi::records::parsed::ParsedGame;
use crate::games::xiangqi::square::{BLACK, RED};
use base64::prelude::{BASE64_STANDARD, Engine};

/// Reads up to the game's result or the next game's tags, and gives what follows.
pub fn read_moves<'a>(game: &mut ParsedGame, text: &'a str) -> &'a str {
    let mut tokens = Tokens(text);
    // The move that each open variation stands in place of.
    let mut replaced = Vec::new();
    // What a variation says before its first move.
    let mut early: Option<Notes> = None;
    while tokens::tag(tokens.0.trim_start()).is_none() {
        let Some(token) = tokens.next() else {
            tokens.0 = "";
            break;
        };
        match token {
            Token::Move(written, spelling) => {
                game.push_move(written, writer(written, &spelling), Ok(written.into()));
                game.annotate(early.take().unwrap_or_default());
            }
            Token::Word(written) => game.push_move(written, None, Ok(written.into())),
            Token::Comment(text) => match &mut early {
                Some(early) => early.append(notes(text)),
                None => game.annotate(notes(text)),
            },
            Token::Open if game.tip > 0 => {
                replaced.push(game.tip);
                (game.tip, early) = (game.moves[game.tip - 1].parent, Some(Notes::default()));
            }
            Token::Close if !replaced.is_empty() => {
                game.tip = replaced.pop().unwrap_or_default();
                game.annotate(early.take().unwrap_or_default());
            }
            Token::Open | Token::Close | Token::Unclosed => game.stop(unmatched),
            Token::Result(result) if replaced.is_empty() => {
                game.tag("result", result);
                break;
            }
            Token::Number | Token::Result(_) => {}
        }
        game.is_in_variation = !replaced.is_empty();
    }
    if !replaced.is_empty() {
        game.stop(unmatched);
    }
    trust_sides_if_told_apart(game);
    tokens.0
}

fn unmatched() -> Error {
    Error::new(
        "xiangqi-record-bracket",
        "A bracket in this record is out of place, or never closed.",
    )
}

fn notes(comment: &str) -> Notes {
    let encoded = comment.strip_prefix(PRIVATE).and_then(|rest| rest.strip_suffix(']'));
    let bytes = encoded.and_then(|encoded| BASE64_STANDARD.decode(encoded).ok());
    match bytes.and_then(|bytes| String::from_utf8(bytes).ok()) {
        Some(private) => Notes { private, ..Notes::default() },
        None => Notes { comment: comment.trim().into(), ..Notes::default() },
    }
}

/// Red writes Chinese numerals and Black digits. In PlayOK's WXF, Black is in lower case.
fn writer(written: &str, spelling: &Spelling) -> Option<Side> {
    let Spelling::Described(_) = spelling else { return None };
    let signs = || written.chars().map(narrow);
    let is_red = match signs().all(|sign| !sign.is_alphabetic() || sign.is_ascii()) {
        true => signs().find(char::is_ascii_alphabetic)?.is_ascii_uppercase(),
        false => !signs().next_back()?.is_ascii_digit(),
    };
    Some(if is_red { RED } else { BLACK })
}

/// Either side could play `炮２平５`, so a move that is left out would otherwise go unnoticed. But
/// some records write both sides alike.
fn trust_sides_if_told_apart(game: &mut ParsedGame) {
    let count = |side| game.moves.iter().filter(|each| each.side == Some(side)).count();
    if 4 * count(RED).min(count(BLACK)) < game.moves.len() {
        game.moves.iter_mut().for_each(|each| each.side = None);
    }
}
