//! A saved run: a safetensors file whose metadata holds a version and a checksum.

use super::safetensors::{self, Tensor};
use crate::game::{Error, Result};
use serde_json::{Map, Value};

/// It goes up when a name, an input or an action changes its meaning. Old files must still open.
const VERSION: &str = "1";
const VERSION_KEY: &str = "plylab";
const CHECKSUM_KEY: &str = "checksum";

#[derive(Default)]
pub struct File {
    notes: Map<String, Value>,
    tensors: Vec<Tensor>,
}

/// The failure for a part of a file that is missing or makes no sense.
pub fn damaged(part: &str) -> Error {
    Error::new("weights-damaged", "The file is damaged: its {part} is missing or cannot be read.")
        .with("part", part)
}

impl File {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let (mut notes, contents) = safetensors::read_header(bytes)?;
        let version = notes.remove(VERSION_KEY).ok_or_else(|| {
            Error::new("weights-foreign", "This safetensors file was not saved by Plylab.")
        })?;
        if version != VERSION {
            return Err(Error::new(
                "weights-version",
                "The file is of version {version}, and this release of Plylab reads version {known}.",
            )
            .with("version", version)
            .with("known", VERSION));
        }
        // Whoever edits a file on purpose removes the checksum.
        let stated = notes.remove(CHECKSUM_KEY);
        let file = Self { notes, tensors: contents.tensors()? };
        if stated.is_some_and(|stated| stated != file.checksum()) {
            return Err(Error::new(
                "weights-checksum",
                "The file is damaged: its contents do not match its checksum.",
            ));
        }
        Ok(file)
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.set_text(CHECKSUM_KEY, self.checksum());
        self.set_text(VERSION_KEY, VERSION.into());
        safetensors::write(self.notes, &self.tensors)
    }

    pub fn set_text(&mut self, name: &str, text: String) {
        self.notes.insert(name.into(), text.into());
    }

    pub fn set_tensor(&mut self, name: String, shape: &[usize], numbers: Vec<f32>) {
        self.tensors.push(Tensor { name, shape: shape.to_vec(), numbers });
    }

    pub fn text(&self, name: &str) -> Result<&str> {
        self.notes.get(name).and_then(Value::as_str).ok_or_else(|| damaged(name))
    }

    pub fn json(&self, name: &str) -> Result<Value> {
        serde_json::from_str(self.text(name)?).map_err(|_| damaged(name))
    }

    /// A count that JavaScript can hold exactly.
    pub fn count(&self, name: &str) -> Result<u64> {
        self.json(name)?.as_u64().filter(|&count| count < 1 << 53).ok_or_else(|| damaged(name))
    }

    pub fn shape(&self, name: &str) -> Option<&[usize]> {
        Some(&self.find(name)?.shape)
    }

    /// A tensor that must have this shape, and no number that is infinite or NaN.
    pub fn tensor(&self, name: &str, shape: &[usize]) -> Result<&[f32]> {
        let tensor = self.find(name).ok_or_else(|| damaged(name))?;
        if tensor.shape != shape {
            return Err(Error::new(
                "weights-shape",
                "The file's {part} has the shape [{actual}], but its settings call for [{expected}].",
            )
            .with("part", name)
            .with("actual", tensor.shape.as_slice())
            .with("expected", shape));
        }
        if !tensor.numbers.iter().all(|number| number.is_finite()) {
            return Err(Error::new(
                "weights-number",
                "The file's {part} holds a number that is not finite.",
            )
            .with("part", name));
        }
        Ok(&tensor.numbers)
    }

    fn find(&self, name: &str) -> Option<&Tensor> {
        self.tensors.iter().find(|tensor| tensor.name == name)
    }

    /// The sum of each entry's FNV-1a hash, so that another program may reorder the entries.
    fn checksum(&self) -> String {
        let hash = |start: u32, bytes: &[u8]| {
            bytes
                .iter()
                .fold(start, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
        };
        let named = |name: &str| hash(0x811c_9dc5, name.as_bytes());
        let mut sum = 0_u32;
        for (name, text) in &self.notes {
            sum = sum.wrapping_add(hash(named(name), text.as_str().unwrap_or_default().as_bytes()));
        }
        for Tensor { name, numbers, .. } in &self.tensors {
            sum = sum.wrapping_add(
                numbers
                    .iter()
                    .fold(named(name), |so_far, number| hash(so_far, &number.to_le_bytes())),
            );
        }
        sum.to_string()
    }
}
