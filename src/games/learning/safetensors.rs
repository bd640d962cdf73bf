//! The safetensors format, for `f32` only: the header's length in eight bytes, a JSON header that
//! places each tensor, and then the numbers. It is written here to keep the download small, and a
//! test checks it against the crate of that name.

use super::damaged;
use crate::game::{Error, Result};
use serde_json::{Map, Value};

const METADATA: &str = "__metadata__";

pub struct Tensor {
    pub name: String,
    pub shape: Vec<usize>,
    pub numbers: Vec<f32>,
}

/// Every value of `metadata` must be text.
pub fn write(metadata: Map<String, Value>, tensors: &[Tensor]) -> Vec<u8> {
    let (mut header, mut data) = (Map::new(), Vec::new());
    header.insert(METADATA.into(), metadata.into());
    for Tensor { name, shape, numbers } in tensors {
        let start = data.len();
        numbers.iter().for_each(|number| data.extend_from_slice(&number.to_le_bytes()));
        let mut entry = Map::new();
        entry.insert("dtype".into(), "F32".into());
        entry.insert("shape".into(), shape.as_slice().into());
        entry.insert("data_offsets".into(), [start, data.len()].as_slice().into());
        header.insert(name.clone(), entry.into());
    }
    let mut header = Value::from(header).to_string().into_bytes();
    header.resize(header.len().next_multiple_of(8), b' ');
    [&(header.len() as u64).to_le_bytes()[..], &header, &data].concat()
}

/// The metadata, and the rest of the file, whose tensors are not yet read.
pub fn read_header(bytes: &[u8]) -> Result<(Map<String, Value>, Contents<'_>)> {
    let Some((length, rest @ [b'{', ..])) = bytes.split_first_chunk() else {
        return Err(Error::new("weights-not-safetensors", "This is not a safetensors file."));
    };
    let length = usize::try_from(u64::from_le_bytes(*length)).unwrap_or(usize::MAX);
    let (header, data) = rest.split_at_checked(length).ok_or_else(cut_short)?;
    let header = str::from_utf8(header).ok().and_then(|text| serde_json::from_str(text).ok());
    let Some(Value::Object(mut entries)) = header else { return Err(damaged("header")) };
    let metadata = match entries.remove(METADATA) {
        Some(Value::Object(metadata)) => metadata,
        _ => Map::new(),
    };
    Ok((metadata, Contents { entries, data }))
}

pub struct Contents<'a> {
    entries: Map<String, Value>,
    data: &'a [u8],
}

impl Contents<'_> {
    pub fn tensors(&self) -> Result<Vec<Tensor>> {
        let (mut tensors, mut unclaimed) = (Vec::new(), self.data.len());
        for (name, entry) in &self.entries {
            if entry["dtype"] != "F32" {
                return Err(Error::new(
                    "weights-type",
                    "The file's {part} holds {type} numbers, not F32.",
                )
                .with("part", name.as_str())
                .with("type", entry["dtype"].clone()));
            }
            let (shape, start, end) = placement(entry).ok_or_else(|| damaged(name))?;
            let bytes = self.data.get(start..end).ok_or_else(cut_short)?;
            unclaimed = unclaimed.checked_sub(bytes.len()).ok_or_else(|| damaged(name))?;
            let numbers =
                bytes.as_chunks().0.iter().map(|&each| f32::from_le_bytes(each)).collect();
            tensors.push(Tensor { name: name.clone(), shape, numbers });
        }
        if unclaimed > 0 { Err(damaged("length")) } else { Ok(tensors) }
    }
}

/// A tensor's shape and its range of bytes, if they agree.
fn placement(entry: &Value) -> Option<(Vec<usize>, usize, usize)> {
    let counts = |list: &Value| -> Option<Vec<usize>> {
        list.as_array()?.iter().map(|count| count.as_u64()?.try_into().ok()).collect()
    };
    let shape = counts(&entry["shape"])?;
    let [start, end] = counts(&entry["data_offsets"])?[..] else { return None };
    let length =
        shape.iter().try_fold(size_of::<f32>(), |length, &side| length.checked_mul(side))?;
    (end.checked_sub(start)? == length).then_some((shape, start, end))
}

fn cut_short() -> Error {
    Error::new(
        "weights-cut-short",
        "The file is cut short: it ends before its header says it does.",
    )
}
