//! A JSON value that knows its path, so that a mistake in it can be named with its place.

use super::json;
use crate::game::Error;
use crate::games::tactics::word::Word;
use serde_json::Value;

pub type Checked<T> = Result<T, Box<Mistake>>;

pub struct Mistake {
    path: String,
    cause: Error,
}

impl Mistake {
    pub fn named(self) -> Error {
        let path = self.shown_path();
        Error::new("scenario-mistake", "At {path}: {cause}").with("path", path).because(self.cause)
    }

    /// With the line and column in the text that the value was parsed from.
    pub fn located(self, text: &str) -> Error {
        let (line, column) = json::locate(text, &self.path);
        Error::new("scenario-mistake-in-text", "At {path} (line {line}, column {column}): {cause}")
            .with("path", self.shown_path())
            .with("line", line)
            .with("column", column)
            .because(self.cause)
    }

    fn shown_path(&self) -> String {
        if self.path.is_empty() { "scenario" } else { &self.path }.into()
    }
}

/// A value, or null where one was left out.
pub struct Node<'a> {
    pub value: &'a Value,
    path: String,
}

impl<'a> Node<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, path: String::new() }
    }

    pub fn named(name: &str, value: &'a Value) -> Self {
        Self { value, path: name.into() }
    }

    pub fn get(&self, key: &str) -> Self {
        Self { value: &self.value[key], path: json::member_path(&self.path, key) }
    }

    pub fn require(&self, key: &str) -> Checked<Self> {
        let node = self.get(key);
        if node.is_given() {
            return Ok(node);
        }
        Err(self.mistake(Error::new("scenario-missing", "\"{key}\" is missing.").with("key", key)))
    }

    pub fn is_given(&self) -> bool {
        !self.value.is_null()
    }

    pub fn mistake(&self, cause: Error) -> Box<Mistake> {
        Box::new(Mistake { path: self.path.clone(), cause })
    }

    /// A mistake whose message quotes the value.
    pub fn wrong(&self, cause: Error) -> Box<Mistake> {
        self.mistake(cause.with("value", self.value.to_string()))
    }

    /// Refuses anything but an object with some of these keys.
    pub fn check_keys(&self, valid: &[&str]) -> Checked<()> {
        let members = self.members(usize::MAX)?;
        let Some((key, node)) = members.iter().find(|(key, _)| !valid.contains(key)) else {
            return Ok(());
        };
        let cause =
            Error::new("scenario-unknown-key", "There is no key \"{key}\". The keys are {valid}.");
        Err(node.mistake(cause.with("key", *key).with("valid", valid)))
    }

    pub fn members(&self, most: usize) -> Checked<Vec<(&'a str, Self)>> {
        match self.value {
            Value::Null => Ok(Vec::new()),
            Value::Object(members) => {
                self.check_count(members.len(), most)?;
                Ok(members.keys().map(|key| (key.as_str(), self.get(key))).collect())
            }
            _ => Err(self
                .wrong(Error::new("scenario-not-object", "This must be an object, not {value}."))),
        }
    }

    pub fn elements(&self, most: usize) -> Checked<Vec<Self>> {
        match self.value {
            Value::Null => Ok(Vec::new()),
            Value::Array(elements) => {
                self.check_count(elements.len(), most)?;
                let node =
                    |(index, value)| Self { value, path: json::element_path(&self.path, index) };
                Ok(elements.iter().enumerate().map(node).collect())
            }
            _ => {
                Err(self
                    .wrong(Error::new("scenario-not-list", "This must be a list, not {value}.")))
            }
        }
    }

    pub fn check_count(&self, count: usize, most: usize) -> Checked<()> {
        if count <= most {
            return Ok(());
        }
        let cause =
            Error::new("scenario-too-many", "This has a length of {size}. The limit is {limit}.");
        Err(self.mistake(cause.with("size", count).with("limit", most)))
    }

    pub fn integer(&self, [min, max]: [i32; 2], default: i32) -> Checked<i32> {
        let fits =
            |number: &f64| number.fract() == 0.0 && (min.into()..=max.into()).contains(number);
        match self.value.as_f64().filter(fits) {
            Some(number) => Ok(number as i32),
            None if !self.is_given() => Ok(default),
            None => {
                let cause = Error::new(
                    "scenario-not-integer",
                    "This must be a whole number from {min} to {max}, not {value}.",
                );
                Err(self.wrong(cause.with("min", min).with("max", max)))
            }
        }
    }

    pub fn flag(&self, default: bool) -> Checked<bool> {
        let cause = || Error::new("scenario-not-flag", "This must be true or false, not {value}.");
        let flag = if self.is_given() { self.value.as_bool() } else { Some(default) };
        flag.ok_or_else(|| self.wrong(cause()))
    }

    /// Text of at most `longest` characters.
    pub fn text(&self, longest: usize) -> Checked<Option<&'a str>> {
        match self.value {
            Value::Null => Ok(None),
            Value::String(text) => {
                self.check_count(text.chars().count(), longest).map(|_| Some(&**text))
            }
            _ => {
                Err(self.wrong(Error::new("scenario-not-text", "This must be text, not {value}.")))
            }
        }
    }

    pub fn word<W: Word>(&self, default: W) -> Checked<W> {
        if self.is_given() { Ok(W::ALL[self.one_of(W::WORDS)?]) } else { Ok(default) }
    }

    /// The index of the value among `valid`.
    pub fn one_of(&self, valid: &[&str]) -> Checked<usize> {
        valid.iter().position(|word| self.value == word).ok_or_else(|| {
            let cause =
                Error::new("scenario-not-choice", "This must be one of {valid}, not {value}.");
            self.wrong(cause.with("valid", valid))
        })
    }
}
