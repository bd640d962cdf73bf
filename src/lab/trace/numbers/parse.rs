//! Reads a tree as people type it.
//!
//! A branch is a list in brackets of any shape, and a leaf is a number. Commas, semicolons or
//! spaces separate them. A label stands before its node, as in `A: [3, 5]`, `A[3, 5]` and `A [3, 5]`, or
//! first in its list, as in `('D', 3)`. It is a name, a probability, or who moves there.

use super::tokens::{LARGEST, Token, tokens};
use super::{DEEPEST, Mover, UNIT, Vertex};
use crate::game::{Error, Result};
use crate::games::narrowed;
use std::iter::Peekable;

const MOST_LEAVES: usize = 1_024;
const LONGEST_NAME: usize = 24;
/// Three times 0.33 is meant as a whole.
const ROUNDING: f64 = 0.015;

pub fn parse(text: &str) -> Result<Vertex> {
    let text = &narrowed(text);
    let mut parser = Parser { text, tokens: tokens(text).peekable(), leaves: 0 };
    let root = parser.node(0)?;
    let Some(more) = parser.tokens.next() else { return Ok(root) };
    let fault = Error::new(
        "tree-trailing",
        "The tree is complete before \"{found}\" at character {at}. One pair of brackets must hold all of it.",
    );
    Err(parser.placed(fault, more))
}

struct Parser<'a, I: Iterator<Item = Token<'a>>> {
    text: &'a str,
    tokens: Peekable<I>,
    leaves: usize,
}

impl<'a, I: Iterator<Item = Token<'a>> + Clone> Parser<'a, I> {
    /// `depth` is how many lists it lies in.
    fn node(&mut self, depth: u32) -> Result<Vertex> {
        let mut labels = Vec::new();
        let mut token = self.tokens.next().ok_or_else(no_tree)?;
        while token.is_word() {
            let text = self.text;
            let is_its_list =
                |&next: &Token| touches(token, next) || is_spaced_label(text, token, next);
            match self.tokens.next_if(|next| next.ends_label()) {
                // `tree = […]` names a variable, and not the root.
                Some(sign) if sign.text == "=" && depth == 0 && !token.is_name() => {}
                Some(_) => labels.push(token),
                None if token.hundredths().is_none()
                    && self.tokens.peek().is_some_and(is_its_list) =>
                {
                    labels.push(token);
                }
                None => break,
            }
            token = self.tokens.next().unwrap_or(token);
            if labels.last().is_some_and(|last| last.at == token.at) {
                break;
            }
        }
        let mut vertex = match token.closer() {
            Some(closer) => self.list(token, closer, depth, &labels)?,
            None if depth == 0 => return Err(no_tree()),
            None => self.leaf(token)?,
        };
        labels.into_iter().for_each(|label| vertex.label(label));
        self.settle_chances(&mut vertex, token)?;
        Ok(vertex)
    }

    fn leaf(&mut self, token: Token) -> Result<Vertex> {
        self.leaves += 1;
        let fault = match token.hundredths() {
            _ if self.leaves > MOST_LEAVES => {
                Error::new("tree-too-large", "The tree has more than {limit} leaves.")
                    .with("limit", MOST_LEAVES)
            }
            Some(score) => return Ok(Vertex { score, ..Vertex::default() }),
            None => Error::new(
                "tree-leaf",
                "\"{found}\" at character {at} is not a leaf. A leaf is a number from {min} to {max}, with at most two decimals.",
            )
            .with("min", -LARGEST)
            .with("max", LARGEST),
        };
        Err(self.placed(fault, token))
    }

    fn list(
        &mut self,
        opener: Token,
        closer: &str,
        depth: u32,
        labels: &[Token],
    ) -> Result<Vertex> {
        if depth == DEEPEST {
            let fault = Error::new("tree-too-deep", "The tree is more than {limit} moves deep.");
            return Err(self.placed(fault.with("limit", DEEPEST), opener));
        }
        let has_name = labels.iter().any(|it| it.mover().is_none() && it.probability().is_none());
        let (mut list, name) =
            (Vertex::default(), if has_name { None } else { self.leading_name() });
        let end = loop {
            match self.tokens.peek().copied() {
                Some(token) if token.is_closer() => break token,
                Some(_) => list.children.push(self.node(depth + 1)?),
                None => {
                    let fault = Error::new(
                        "tree-unclosed",
                        "The tree ends before its closing \"{expected}\".",
                    );
                    return Err(fault.with("expected", closer));
                }
            }
        };
        self.tokens.next();
        let fault = match &list.children[..] {
            _ if end.text != closer => Error::new(
                "tree-wrong-bracket",
                "The \"{found}\" at character {at} should be \"{expected}\".",
            )
            .with("expected", closer),
            [] => Error::new(
                "tree-empty-branch",
                "The brackets that close at character {at} are empty. Every branch needs a number.",
            ),
            children => {
                // In `('D', 3)`, `('B', [3, 5])` and `{'B': [3, 5]}`, the brackets only join a name to its node.
                let is_pair = |only: &Vertex| match name {
                    Some(name) => {
                        !only.is_labelled() && (name.mover().is_none() || !only.is_leaf())
                    }
                    None => closer == "}" && labels.is_empty() && !only.name.is_empty(),
                };
                if matches!(children, [only] if is_pair(only) && (depth > 0 || !only.is_leaf())) {
                    list = list.children.remove(0);
                }
                let is_fraction =
                    |first: &Vertex| first.is_leaf() && (1..UNIT).contains(&first.score);
                list.is_weighted =
                    closer == ")" && matches!(&list.children[..], [first, _] if is_fraction(first));
                name.into_iter().for_each(|name| list.label(name));
                return Ok(list);
            }
        };
        Err(self.placed(fault, end))
    }

    /// A name that opens a list and is the list's own, rather than its first child's.
    fn leading_name(&mut self) -> Option<Token<'a>> {
        let mut ahead = self.tokens.clone();
        let (name, next) = (ahead.next()?, ahead.next()?);
        let is_first_childs = next.ends_label()
            || touches(name, next)
            || (is_spaced_label(self.text, name, next) && self.has_spaced_sibling(next, ahead));
        let is_own = name.is_name() && !next.is_closer() && !is_first_childs;
        self.tokens.next_if(|_| is_own)
    }

    /// Whether a later child is written as `B [2, 9]`. Only that tells `[A [3, 5], B [2, 9]]` from
    /// `(A (3 5) (2 9))`, where the name is the whole list's. `opener` is the first child's.
    fn has_spaced_sibling(&self, opener: Token<'a>, rest: Peekable<I>) -> bool {
        let (mut last, mut depth) = (opener, 1);
        for token in rest {
            if depth == 0 && (token.is_closer() || is_spaced_label(self.text, last, token)) {
                return !token.is_closer();
            }
            depth += i32::from(token.closer().is_some()) - i32::from(token.is_closer());
            last = token;
        }
        false
    }

    /// Children with probabilities make a chance node. Those without are equally likely.
    fn settle_chances(&self, vertex: &mut Vertex, opener: Token) -> Result<()> {
        let is_stated = vertex.mover == Some(Mover::Chance);
        vertex.take_weights(is_stated, opener.text != "(");
        let given: Vec<_> = vertex.children.iter().filter_map(|child| child.probability).collect();
        let (count, sum) = (vertex.children.len(), given.iter().sum::<f64>());
        if given.is_empty() && !is_stated {
            return Ok(());
        }
        let is_whole = given.len() == count && (sum - 1.0).abs() <= ROUNDING;
        if !given.is_empty() && (!is_whole || matches!(vertex.mover, Some(Mover::Max | Mover::Min)))
        {
            let fault = Error::new(
                "tree-probabilities",
                "The list at character {at} is no chance node: every branch needs a probability, and they must add up to 1.",
            );
            return Err(self.placed(fault, opener));
        }
        vertex.mover = Some(Mover::Chance);
        for child in &mut vertex.children {
            child.probability = Some(child.probability.map_or(1.0 / count as f64, |it| it / sum));
        }
        Ok(())
    }

    fn placed(&self, fault: Error, token: Token) -> Error {
        fault.with("found", token.text).with("at", self.text[..token.at].chars().count() + 1)
    }
}

impl Vertex {
    fn label(&mut self, token: Token) {
        match (token.mover().filter(|_| !self.is_leaf()), token.probability()) {
            (Some(mover), _) => self.mover = Some(mover),
            (_, Some(probability)) => self.probability = Some(probability),
            _ => self.name = token.unquoted().chars().take(LONGEST_NAME).collect(),
        }
    }

    /// Reads `chance[(0.2, 3), (0.8, 7)]`. Without the word, the pairs must stand out and add up.
    fn take_weights(&mut self, is_stated: bool, stand_out: bool) {
        let weight = |pair: &Vertex| f64::from(pair.children[0].score) / f64::from(UNIT);
        let is_whole = || (self.children.iter().map(weight).sum::<f64>() - 1.0).abs() <= ROUNDING;
        let are_pairs = self.children.iter().all(|child| child.is_weighted);
        if are_pairs && (is_stated || (stand_out && self.mover.is_none() && is_whole())) {
            for pair in &mut self.children {
                *pair = Vertex { probability: Some(weight(pair)), ..pair.children.remove(1) };
            }
        }
    }

    fn is_labelled(&self) -> bool {
        !self.name.is_empty() || self.probability.is_some()
    }
}

/// As in `A[`.
fn touches(word: Token, next: Token) -> bool {
    next.closer().is_some() && next.at == word.at + word.text.len()
}

/// As in `A [`, with no comma between them.
fn is_spaced_label(text: &str, word: Token, next: Token) -> bool {
    let gap = &text[word.at + word.text.len()..next.at];
    word.is_name() && next.closer().is_some() && !gap.is_empty() && gap.trim().is_empty()
}

fn no_tree() -> Error {
    Error::new("tree-missing", "A tree is a list in brackets, such as [[3,12,8],[2,4,6],[14,5,2]].")
}
