//! XQF, the binary files of XQStudio: a header, and then the tree of moves, depth first.

use super::parsed::{ParsedGame, RESULTS, cut_short};
use crate::game::Result;
use crate::games::record::{Format, Likelihood, Record, RecordFile};
use crate::games::xiangqi::Xiangqi;
use crate::games::xiangqi::square::{Move, Square};
use encoding_rs::GBK;
use std::array::from_fn;

pub const FORMAT: Format<Xiangqi> = Format {
    name: "xqf",
    extension: "xqf",
    has_variations: true,
    // Text can start with these letters too, but holds no zero.
    detect: |file| Likelihood::certain_if(file.bytes.starts_with(b"XQ") && file.bytes.contains(&0)),
    read,
    write: None,
};

const HEADER: usize = 0x400;
const POINTS: usize = 0x10;
const RESULT: usize = 0x33;
/// Where each text of the header starts, and the room that it has with its length.
const TAGS: [(usize, usize, &str); 9] = [
    (0x50, 64, "name"),
    (0xD0, 64, "event"),
    (0x110, 16, "date"),
    (0x120, 16, "place"),
    (0x130, 16, "first"),
    (0x140, 16, "second"),
    (0x150, 64, "time"),
    (0x1D0, 16, "annotator"),
    (0x1E0, 16, "source"),
];
/// From this version on, values are disguised.
const DISGUISED: u8 = 11;
/// From this version on, the pieces' points are rotated too.
const ROTATED: u8 = 12;
const MASK: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";

/// What was added to each kind of value.
#[derive(Default)]
struct Keys {
    point: u8,
    from: u8,
    to: u8,
    length: u32,
    stream: [u8; 4],
}

struct Node {
    points: [u8; 2],
    has_next: bool,
    has_variation: bool,
    comment: String,
}

fn read(file: &RecordFile, _: &Xiangqi) -> Result<Vec<Result<Record>>> {
    let (header, body) = file.bytes.split_at_checked(HEADER).ok_or_else(cut_short)?;
    let version = header[2];
    let keys = if version >= DISGUISED { Keys::new(header) } else { Keys::default() };
    let mut game = ParsedGame::default();
    for (at, room, tag) in TAGS {
        game.tag(tag, &text(&header[at + 1..][..usize::from(header[at]).min(room - 1)]));
    }
    let result = usize::from(header[RESULT]).checked_sub(1).and_then(|at| RESULTS.get(at));
    game.tag("result", result.unwrap_or(&""));

    let unmasked =
        |(at, byte): (usize, &u8)| byte.wrapping_sub(keys.stream[at % 4] & MASK[at % 32]);
    let body: Vec<u8> = body.iter().enumerate().map(unmasked).collect();
    let mut rest = body.as_slice();
    let first = read_tree(&mut game, || Node::read(&mut rest, version, &keys));

    let shift = if version >= ROTATED { usize::from(keys.point) + 1 } else { 0 };
    let stored = |piece: usize| header[POINTS + (piece + 32 - shift % 32) % 32];
    game.set_up(from_fn(|piece| square(stored(piece).wrapping_sub(keys.point))), first)?;
    Ok(vec![game.into_record()])
}

/// Gives the first move.
fn read_tree(game: &mut ParsedGame, mut next: impl FnMut() -> Option<Node>) -> Option<Move> {
    // The moves that are still to get another reply.
    let mut forks = Vec::new();
    // The first node stands for the start.
    let (mut first, mut is_start) = (None, true);
    while let Some(Node { points, has_next, has_variation, comment }) = next() {
        if !std::mem::take(&mut is_start) {
            let choice =
                square(points[0]).zip(square(points[1])).map(|(from, to)| Move { from, to });
            first = first.or(choice);
            forks.extend(has_variation.then_some(game.tip));
            game.push_points(&format!("{}-{}", points[0], points[1]), choice);
        }
        game.comment(&comment);
        if !has_next {
            let Some(fork) = forks.pop() else { return first };
            (game.tip, game.is_in_variation) = (fork, true);
        }
    }
    game.stop(cut_short);
    first
}

impl Keys {
    fn new(header: &[u8]) -> Self {
        let mixed = |byte: u8, by: u8| ((54 * u32::from(byte).pow(2) + 221) * u32::from(by)) as u8;
        let point = mixed(header[13], header[13]);
        let from = mixed(header[14], point);
        Self {
            point,
            from,
            to: mixed(header[15], from),
            length: (256 * u32::from(header[12]) + u32::from(header[13])) % 32_000 + 767,
            stream: from_fn(|at| header[8 + at] | (header[12 + at] & header[3])),
        }
    }
}

impl Node {
    fn read(rest: &mut &[u8], version: u8, keys: &Keys) -> Option<Self> {
        let mut take = |count: usize| rest.split_off(..count);
        let [from, to, flags, _] = take(4)?.try_into().ok()?;
        let (next, variation, has_comment) =
            if version >= DISGUISED { (0x80, 0x40, flags & 0x20 != 0) } else { (0xF0, 0x0F, true) };
        let mut comment = String::new();
        if has_comment {
            let length = u32::from_le_bytes(take(4)?.try_into().ok()?).checked_sub(keys.length)?;
            comment = text(take(length as usize)?);
        }
        Some(Self {
            points: [
                from.wrapping_sub(24).wrapping_sub(keys.from),
                to.wrapping_sub(32).wrapping_sub(keys.to),
            ],
            has_next: flags & next != 0,
            has_variation: flags & variation != 0,
            comment,
        })
    }
}

/// Ten times the file, plus the rank.
fn square(point: u8) -> Option<Square> {
    Square::at([(point / 10).into(), (9 - point % 10).into()])
}

fn text(bytes: &[u8]) -> String {
    GBK.decode(bytes).0.replace(['\r', '\0'], "")
}
