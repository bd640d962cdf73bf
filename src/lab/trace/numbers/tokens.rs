//! The words of a tree's text, and what each can mean.

use super::{Mover, UNIT};
use crate::ai::minimax::{INFINITY, Score};

pub const LARGEST: Score = 99_999;
const BRACKETS: [(&str, &str); 3] = [("[", "]"), ("(", ")"), ("{", "}")];
const QUOTES: [(char, char); 5] = [('\'', '\''), ('"', '"'), ('‘', '’'), ('“', '”'), ('«', '»')];
const CHANCE: [&str; 12] = [
    "chance",
    "avg",
    "average",
    "mean",
    "random",
    "exp",
    "expect",
    "expectation",
    "随机",
    "隨機",
    "机会",
    "случай",
];

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// In bytes.
    pub at: usize,
}

/// Each bracket, colon, equals sign, quoted name and word.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let is_gap = |letter: char| letter.is_whitespace() || ",;、".contains(letter);
    let is_end = move |letter: char| is_gap(letter) || "[](){}:=".contains(letter);
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_gap);
        let at = text.len() - rest.len();
        let quoted = QUOTES.iter().find_map(|&(opener, closer)| {
            let inner = rest.strip_prefix(opener)?;
            let end = inner
                .find([closer, '[', '(', '{'])
                .filter(|&end| inner[end..].starts_with(closer))?;
            Some(opener.len_utf8() + end + closer.len_utf8())
        });
        let length = quoted.or(rest.find(is_end)).unwrap_or(rest.len());
        let text;
        (text, rest) = rest.split_at_checked(length.max(1))?;
        Some(Token { text, at })
    })
}

impl<'a> Token<'a> {
    /// The bracket that closes this one.
    pub fn closer(self) -> Option<&'static str> {
        BRACKETS.iter().find(|(opener, _)| *opener == self.text).map(|&(_, closer)| closer)
    }

    pub fn is_closer(self) -> bool {
        BRACKETS.iter().any(|(_, closer)| *closer == self.text)
    }

    pub fn is_word(self) -> bool {
        self.closer().is_none() && !self.is_closer() && !self.ends_label()
    }

    pub fn ends_label(self) -> bool {
        matches!(self.text, ":" | "=")
    }

    /// A small letter among numbers is more likely a slip than a name.
    pub fn is_name(self) -> bool {
        let is_marked =
            |first: char| first.is_uppercase() || QUOTES.iter().any(|quotes| quotes.0 == first);
        self.hundredths().is_none() && (self.text.starts_with(is_marked) || self.mover().is_some())
    }

    pub fn unquoted(self) -> &'a str {
        self.text.trim_matches(|each| {
            QUOTES.iter().any(|&quotes| <[char; 2]>::from(quotes).contains(&each))
        })
    }

    pub fn mover(self) -> Option<Mover> {
        match self.unquoted().to_lowercase().as_str() {
            "max" => Some(Mover::Max),
            "min" => Some(Mover::Min),
            word => CHANCE.contains(&word).then_some(Mover::Chance),
        }
    }

    /// `0.25`, `1/4` or `25%`. Any other whole number is a name, such as a node's in a textbook.
    pub fn probability(self) -> Option<f64> {
        let text = self.unquoted();
        let (part, whole) = match (text.split_once('/'), text.strip_suffix('%')) {
            (Some(fraction), _) => fraction,
            (_, Some(percent)) => (percent, "100"),
            _ => (text.contains('.').then_some(text)?, "1"),
        };
        Some(f64::from(fixed_point(part, 6)?) / f64::from(fixed_point(whole, 6)?))
    }

    pub fn hundredths(self) -> Option<Score> {
        // Text copied from a textbook has a true minus sign, or a dash.
        let (sign, digits) = match self.text.strip_prefix(['-', '−', '–']) {
            Some(digits) => (-1, digits),
            None => (1, self.text.strip_prefix('+').unwrap_or(self.text)),
        };
        if ["∞", "inf", "infinity"].iter().any(|word| word.eq_ignore_ascii_case(digits)) {
            return Some(sign * INFINITY);
        }
        fixed_point(digits, 2).filter(|&score| score <= LARGEST * UNIT).map(|score| sign * score)
    }
}

/// The number times ten to the power of `places`, if it has no more decimals than that.
fn fixed_point(digits: &str, places: usize) -> Option<i32> {
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let is_plain = whole.bytes().chain(decimals.bytes()).all(|digit| digit.is_ascii_digit());
    let has_digits = whole.len() + decimals.len() > 0;
    let number = format!("{whole}{decimals:0<places$}").parse().ok()?;
    (is_plain && has_digits && decimals.len() <= places).then_some(number)
}
