//! The moves of a move string, with their numbers, variations in brackets and comments in braces.

use super::super::parsed::{ParsedGame, Target};
use super::{is_points, points, words};
use crate::game::{Error, Side};
use crate::games::point::split_points;

/// A line of play that a variation has interrupted.
struct Interrupted {
    tip: usize,
    ply: usize,
}

struct Reader<'a, 'b> {
    game: &'a mut ParsedGame<'b>,
    interrupted: Vec<Interrupted>,
    /// The moves up to the tip.
    ply: usize,
    /// A player has just chosen a colour, as PlayOK's swap rule lets them, and may skip a turn.
    has_swapped: bool,
}

pub fn read(game: &mut ParsedGame, mut text: &str) {
    // Where even the first move is in brackets, they only group the moves.
    let marks = ['(', '[', '{', ')', ']'];
    let is_grouped = text
        .find(['(', '[', '{'])
        .is_some_and(|at| points(&text[..at]).next().is_none() && !is_comment(&text[at..]));
    let mut reader = Reader { game, interrupted: Vec::new(), ply: 0, has_swapped: false };
    while let Some(at) = text.find(marks).filter(|_| !is_grouped) {
        reader.moves(&text[..at]);
        text = reader.bracket(&text[at..]);
    }
    reader.moves(text);
    if !reader.interrupted.is_empty() {
        game.stop(unclosed);
    }
}

impl Reader<'_, '_> {
    /// Takes a bracket from the start of `text`, and returns the rest.
    fn bracket<'t>(&mut self, text: &'t str) -> &'t str {
        let (inside, after) = enclosed(text).unwrap_or_default();
        if is_comment(text) {
            self.game.comment(inside);
            return after;
        }
        if inside.trim().parse::<usize>().is_ok() {
            // A move's number, before the move or after it.
            return after;
        }
        if text.starts_with('{') {
            let fault = Error::new(
                "record-braces",
                "The points \"{text}\" are in braces, which may mean stones that are set up. Only SGF can hold those.",
            );
            self.game
                .stop(|| if inside.is_empty() { unclosed() } else { fault.with("text", inside) });
            return "";
        }
        if text.starts_with([')', ']']) {
            if let Some(Interrupted { tip, ply }) = self.interrupted.pop() {
                (self.game.tip, self.ply) = (tip, ply);
            }
        } else if self.game.tip > 0 {
            // A variation takes the place of the move before it.
            self.interrupted.push(Interrupted { tip: self.game.tip, ply: self.ply });
            (self.game.tip, self.ply) = (self.game.moves[self.game.tip - 1].parent, self.ply - 1);
        }
        self.game.is_in_variation = !self.interrupted.is_empty();
        &text[1..]
    }

    fn moves(&mut self, text: &str) {
        for part in text.split(|letter: char| letter.is_whitespace() || ",;.".contains(letter)) {
            let is_dashes = part.chars().all(|letter| "-–—".contains(letter));
            if is_dashes && (2..=3).contains(&part.chars().count()) {
                self.push(part, None, Target::Pass);
            }
            for word in words(part) {
                let (side, word) = split_colour(word);
                split_points(word).for_each(|word| self.word(word, side));
            }
        }
    }

    fn word(&mut self, word: &str, side: Option<Side>) {
        // A sheet numbers either each move or each pair. Any other number hides a lost move.
        match word.parse::<usize>() {
            Ok(number) if number == self.ply + 1 || number == self.ply / 2 + 1 => {}
            Ok(_) => self.push(word, None, Target::Unreadable(misnumbered())),
            Err(_) if ["black", "white"].contains(&word) && !self.game.moves.is_empty() => {
                (self.ply, self.has_swapped) = (self.ply + 1, true);
            }
            Err(_) => self.push(word, side, Target::Named),
        }
    }

    fn push(&mut self, written: &str, side: Option<Side>, target: Target) {
        self.ply += 1;
        if !(std::mem::take(&mut self.has_swapped) && matches!(target, Target::Pass)) {
            self.game.push_move(written, side, target);
        }
    }
}

/// Takes the Chinese for black or white off the front of a point.
pub fn split_colour(word: &str) -> (Option<Side>, &str) {
    let with = |(side, colour)| {
        Some((Some(side), word.strip_prefix(colour).filter(|rest| is_points(rest))?))
    };
    ['黑', '白'].into_iter().enumerate().find_map(with).unwrap_or((None, word))
}

/// What lies between the bracket that `text` starts with and the next, and what follows that.
fn enclosed(text: &str) -> Option<(&str, &str)> {
    match text.split_at_checked(1)? {
        ("{", rest) => rest.split_once('}'),
        ("(" | "[", rest) => {
            let (inside, after) = rest.split_at(rest.find(['(', '[', '{', ')', ']'])?);
            Some((inside, after.strip_prefix([')', ']'])?))
        }
        _ => None,
    }
}

/// Braces hold a comment unless they hold only points. Brackets do if they hold words and no point.
fn is_comment(text: &str) -> bool {
    enclosed(text).is_some_and(|(inside, _)| match text.starts_with('{') {
        true => inside.trim().is_empty() || !words(inside).all(is_points),
        false => points(inside).next().is_none() && inside.contains(char::is_alphabetic),
    })
}

fn misnumbered() -> Error {
    Error::new("record-move-number", "\"{move}\" is neither a point nor this move's number.")
}

fn unclosed() -> Error {
    Error::new("record-unclosed", "A bracket in this record is never closed.")
}
