//! From a file's bytes to plain lines. A declared encoding is often wrong, so none is believed.

use super::LARGEST_RECORD;
use crate::game::{Error, Result};

/// The full-width forms of ASCII, which East Asian keyboards type, lie this far above it.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
/// A UTF-8 byte-order mark that was read as Latin-1.
const MISREAD_MARK: &str = "ï»¿";

/// The text, with `\n` for every line end. Moves are ASCII in every format, so bytes that are
/// neither UTF-8 nor UTF-16 can only be names and comments, and become U+FFFD.
pub fn decode(bytes: &[u8]) -> Result<String> {
    if bytes.len() > LARGEST_RECORD {
        return Err(Error::new(
            "record-too-large",
            "This record is larger than the limit of {limit} bytes.",
        )
        .with("limit", LARGEST_RECORD));
    }
    let text = match utf16_order(bytes) {
        Some(unit) => {
            let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
            String::from_utf16_lossy(&units.collect::<Vec<_>>())
        }
        None => String::from_utf8_lossy(bytes).into_owned(),
    };
    let plain = |letter| match letter {
        // Padding, the end-of-file mark of DOS, and what takes no room.
        '\0' | '\x1A' | '\u{200B}'..='\u{200F}' | '\u{FEFF}' => None,
        '\r' | '\u{85}' | '\u{2028}' => Some('\n'),
        _ => Some(letter),
    };
    let text = text.trim_start_matches(MISREAD_MARK).replace("\r\n", "\n");
    Ok(text.chars().filter_map(plain).collect())
}

/// The text with ASCII in place of its full-width forms.
pub fn narrowed(text: &str) -> String {
    let narrow = |letter| match letter {
        '！'..='～' => char::from((letter as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => letter,
    };
    text.chars().map(narrow).collect()
}

/// Without a byte-order mark, UTF-16 shows by the zero in every other byte of its ASCII.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match bytes {
        [0xFF, 0xFE, ..] => Some(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => Some(u16::from_be_bytes),
        _ if zeros(1) > zeros(0) + 1 => Some(u16::from_le_bytes),
        _ if zeros(0) > zeros(1) + 1 => Some(u16::from_be_bytes),
        _ => None,
    }
}
