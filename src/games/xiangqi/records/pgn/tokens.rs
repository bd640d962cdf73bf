//! Splits PGN into its parts, with or without spaces between them.

use crate::games::xiangqi::notation::Spelling;
use crate::games::xiangqi::records::parsed::result_named;
use crate::games::{narrow, narrowed};

/// What may stand between moves and says nothing of them, besides white space.
const PUNCTUATION: &str = ",.…、。!?#|\"'`“”‘’";
/// What ends a word, besides white space.
const DELIMITERS: &str = "(){},;";

pub enum Token<'a> {
    Move(&'a str, Spelling),
    /// A move's number, or the number of a sign such as `$2`.
    Number,
    Result(&'static str),
    Comment(&'a str),
    /// A comment that never ends.
    Unclosed,
    Open,
    Close,
    /// Anything else.
    Word(&'a str),
}

impl<'a> Token<'a> {
    pub fn into_move(self) -> Option<(&'a str, Spelling)> {
        let Self::Move(written, spelling) = self else { return None };
        Some((written, spelling))
    }
}

/// Holds the text that is left.
pub struct Tokens<'a>(pub &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let text = self.0.trim_start_matches(|each: char| {
            each.is_whitespace() || PUNCTUATION.contains(narrow(each))
        });
        let first = text.chars().next()?;
        let after = &text[first.len_utf8()..];
        let (token, rest) = match narrow(first) {
            '(' => (Token::Open, after),
            ')' => (Token::Close, after),
            '{' => match after.split_once(if first == '{' { '}' } else { '｝' }) {
                Some((comment, rest)) => (Token::Comment(comment), rest),
                None => (Token::Unclosed, ""),
            },
            ';' => {
                let (comment, rest) = after.split_once('\n').unwrap_or((after, ""));
                // Some people put one between moves.
                match Tokens(comment.trim_start_matches([';', '；', ' '])).word() {
                    Some((Token::Move(..) | Token::Number, _))
                        if !self.0.starts_with(char::is_whitespace) =>
                    {
                        (Token::Number, after)
                    }
                    _ => (Token::Comment(comment), rest),
                }
            }
            _ => Tokens(text).word()?,
        };
        self.0 = rest;
        Some(token)
    }
}

impl<'a> Tokens<'a> {
    fn word(&self) -> Option<(Token<'a>, &'a str)> {
        let text = self.0;
        let first = text.chars().next()?.len_utf8();
        if let Some((length, spelling)) = leading_move(text) {
            let (written, rest) = text.split_at(length);
            // A check may be marked, but `+R=5` is the next move.
            let unmarked = rest.strip_prefix('+').filter(|_| leading_move(rest).is_none());
            return Some((Token::Move(written, spelling), unmarked.unwrap_or(rest)));
        }
        let is_end = |each: char| each.is_whitespace() || DELIMITERS.contains(narrow(each));
        let is_digit = |each: char| narrow(each).is_ascii_digit();
        let unsigned = text.strip_prefix('$').unwrap_or(text);
        let after_number = unsigned.trim_start_matches(is_digit);
        let is_number = after_number.len() < unsigned.len()
            && after_number
                .chars()
                .next()
                .is_none_or(|next| is_end(next) || ".、…".contains(narrow(next)));
        // A result is short, and so a long word is not walked for each number in it.
        let short = text.char_indices().take(9).find(|&(_, each)| is_end(each)).map(|(at, _)| at);
        let short = short.or((text.len() < 16).then_some(text.len()));
        if let Some((result, at)) =
            short.and_then(|at| Some((result_named(&narrowed(&text[..at]))?, at)))
        {
            return Some((Token::Result(result), &text[at..]));
        }
        if is_number {
            return Some((Token::Number, after_number));
        }
        let (word, rest) =
            text.split_at(text[first..].find(is_end).map_or(text.len(), |at| first + at));
        Some((Token::Word(word), rest))
    }
}

/// A move has four signs, or five with the dash of `H2-E2`. Chinese may have spaces between them.
fn leading_move(text: &str) -> Option<(usize, Spelling)> {
    let is_chinese = !narrow(text.chars().next()?).is_ascii();
    let signs = text
        .char_indices()
        .take(12)
        .take_while(|&(_, each)| each != '\n' && (is_chinese || !each.is_whitespace()));
    let ends =
        signs.filter(|(_, each)| !each.is_whitespace()).map(|(at, each)| at + each.len_utf8());
    ends.skip(3).take(2).find_map(|end| {
        let goes_on = text[end..].starts_with(|next| narrow(next).is_ascii_digit());
        Some((end, Spelling::of(&text[..end]).filter(|_| !goes_on)?))
    })
}

/// The name and the value of a leading `[Red "Lee"]`, and what follows it.
pub fn tag(text: &str) -> Option<(&str, String, &str)> {
    let inner = text.strip_prefix('[')?;
    let (name, rest) =
        inner.split_at(inner.find(|each: char| !each.is_alphanumeric() && each != '_')?);
    let rest = rest.trim_start_matches(' ').strip_prefix(['"', '“'])?;
    let (mut value, mut letters) = (String::new(), rest.chars());
    // Few programs escape a quote, so only one that is followed by the bracket ends the value.
    while let Some(letter) = letters.next().filter(|&letter| letter != '\n') {
        match (letter, letters.as_str()) {
            ('\\', rest) if rest.starts_with(['"', '\\']) => value.extend(letters.next()),
            ('"' | '”', rest) if rest.trim_start_matches(' ').starts_with(']') => {
                return Some((name, value, &rest.trim_start_matches(' ')[1..]))
                    .filter(|_| !name.is_empty());
            }
            _ => value.push(letter),
        }
    }
    None
}
