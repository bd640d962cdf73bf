//! JSON as people write it, with comments and trailing commas, and with a place for every value.

use crate::game::{Error, Result};
use serde_json::{Map, Value};

const BOM: char = '\u{feff}';
/// Far deeper than a scenario goes, and far shallower than the stack.
const DEEPEST: usize = 16;
/// Keeps paths short, and so the search for one quick, whatever the keys.
const LONGEST_KEY_SHOWN: usize = 40;

/// Tells a document from a scenario's name.
pub fn looks_like_json(text: &str) -> bool {
    text.contains(['{', '[', '"']) || text.trim_start_matches(BOM).trim().is_empty()
}

pub fn parse(text: &str) -> Result<Value> {
    let mut parser = Parser::new(text, "");
    parser.document().map_err(|cause| {
        let (line, column) = parser.line_and_column(parser.at);
        Error::new("scenario-syntax", "Line {line}, column {column} of the scenario: {cause}")
            .with("line", line)
            .with("column", column)
            .because(cause)
    })
}

/// The line and column, from 1, of the value at a path such as `units[2].at`.
pub fn locate(text: &str, path: &str) -> (usize, usize) {
    let mut parser = Parser::new(text, path);
    let offset = parser.document().map_or(0, |_| parser.found);
    parser.line_and_column(offset)
}

pub fn member_path(parent: &str, key: &str) -> String {
    let key = key.char_indices().nth(LONGEST_KEY_SHOWN).map_or(key, |(cut, _)| &key[..cut]);
    if parent.is_empty() { key.into() } else { format!("{parent}.{key}") }
}

pub fn element_path(parent: &str, index: usize) -> String {
    format!("{parent}[{index}]")
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    wanted: &'a str,
    /// Where the wanted value starts, or its key if it has one.
    found: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, wanted: &'a str) -> Self {
        Self { text: text.trim_start_matches(BOM), at: 0, wanted, found: 0 }
    }

    fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let before = self.text[..offset].replace("\r\n", "\n");
        let lines = before.split(['\n', '\r']);
        lines.fold((0, 0), |(line, _), text| (line + 1, text.chars().count() + 1))
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn document(&mut self) -> Result<Value> {
        self.skip_blanks();
        if self.rest().is_empty() {
            return Err(Error::new("json-empty", "The text is empty."));
        }
        self.found = self.at;
        let value = self.value(Some(""), 0)?;
        self.skip_blanks();
        if self.rest().is_empty() {
            return Ok(value);
        }
        Err(Error::new("json-goes-on", "The text goes on after the closing bracket."))
    }

    /// `path` is `None` once it has left the way to the wanted value.
    fn value(&mut self, path: Option<&str>, depth: usize) -> Result<Value> {
        if depth > DEEPEST {
            return Err(Error::new("json-too-deep", "Brackets are nested too deeply."));
        }
        if self.take('{') {
            let mut members = Map::new();
            while !self.take('}') {
                let start = self.at;
                let key = self.key(&members)?;
                let path = self.follow(path.map(|path| member_path(path, &key)), start);
                members.insert(key, self.value(path.as_deref(), depth + 1)?);
                self.comma_or('}')?;
            }
            Ok(members.into())
        } else if self.take('[') {
            let mut elements = Vec::new();
            while !self.take(']') {
                let path =
                    self.follow(path.map(|path| element_path(path, elements.len())), self.at);
                elements.push(self.value(path.as_deref(), depth + 1)?);
                self.comma_or(']')?;
            }
            Ok(elements.into())
        } else {
            self.scalar().ok_or_else(|| self.expected("\"…\" 123 true false [ {"))
        }
    }

    fn follow(&mut self, path: Option<String>, start: usize) -> Option<String> {
        let path = path.filter(|path| self.wanted.starts_with(path.as_str()))?;
        if path == self.wanted {
            self.found = start;
        }
        Some(path)
    }

    fn key(&mut self, earlier: &Map<String, Value>) -> Result<String> {
        let start = self.at;
        match self.scalar() {
            Some(Value::String(key)) if earlier.contains_key(&key) => {
                self.at = start;
                Err(Error::new("json-repeated-key", "\"{key}\" is given twice.").with("key", key))
            }
            Some(Value::String(key)) if self.take(':') => Ok(key),
            Some(Value::String(_)) => Err(self.expected(":")),
            _ => {
                self.at = start;
                Err(self.expected("\"…\" }"))
            }
        }
    }

    /// Finds where a string, number or constant ends, and leaves the reading to serde_json.
    fn scalar(&mut self) -> Option<Value> {
        let rest = self.rest();
        let length = if let Some(inside) = rest.strip_prefix('"') {
            let mut escaped = false;
            let closes = |byte| {
                let closes = byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            };
            inside.bytes().position(closes)? + 2
        } else {
            rest.bytes()
                .take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte))
                .count()
        };
        let value = serde_json::from_str(&rest[..length]).ok()?;
        self.at += length;
        Some(value)
    }

    fn comma_or(&mut self, close: char) -> Result<()> {
        if self.take(',') || self.rest().starts_with(close) {
            return Ok(());
        }
        Err(self.expected(&format!(", {close}")))
    }

    fn take(&mut self, mark: char) -> bool {
        self.skip_blanks();
        let found = self.rest().starts_with(mark);
        self.at += usize::from(found);
        found
    }

    fn skip_blanks(&mut self) {
        let mut rest = self.rest().trim_start();
        loop {
            let after = if rest.starts_with("//") {
                rest.trim_start_matches(|letter| letter != '\n' && letter != '\r')
            } else if let Some((_, after)) =
                rest.strip_prefix("/*").and_then(|rest| rest.split_once("*/"))
            {
                after
            } else {
                break;
            };
            rest = after.trim_start();
        }
        self.at = self.text.len() - rest.len();
    }

    fn expected(&self, marks: &str) -> Error {
        let found: String =
            self.rest().chars().take_while(|&letter| letter >= ' ').take(20).collect();
        if self.rest().is_empty() {
            return Error::new("json-cut-short", "The text ends before its brackets are closed.");
        }
        Error::new("json-unexpected", "Found {found} where JSON needs one of: {expected}")
            .with("found", found)
            .with("expected", marks)
    }
}
