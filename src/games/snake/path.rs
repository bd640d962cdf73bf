//! The short way to write a series of steps: `r3ul2` is right three times, up, then left twice.

use super::direction::Direction;

pub fn write(steps: &[Direction]) -> String {
    let mut text = String::new();
    for run in steps.chunk_by(|a, b| a == b) {
        text += &run[0].name()[..1];
        if run.len() > 1 {
            text += &run.len().to_string();
        }
    }
    text
}

/// Reads a path as runs of steps. No run is longer than a board, so a count has at most two digits.
pub fn parse(mut text: &str) -> Option<Vec<(Direction, usize)>> {
    let mut runs = Vec::new();
    while let Some(letter) = text.bytes().next() {
        let direction = Direction::ALL
            .into_iter()
            .find(|each| each.name().as_bytes()[0] == letter.to_ascii_lowercase())?;
        let digits = text[1..].bytes().take(2).take_while(u8::is_ascii_digit).count();
        let count = if digits == 0 {
            1
        } else {
            text[1..=digits].parse().ok().filter(|&count| count > 0)?
        };
        runs.push((direction, count));
        text = &text[1 + digits..];
    }
    Some(runs)
}
