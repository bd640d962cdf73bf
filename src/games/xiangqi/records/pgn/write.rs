//! Writes a game with its tags, comments and variations. Moves are in ICCS, which reads the same
//! whatever encoding another program expects.

use super::{PRIVATE, TAGS};
use crate::game::{Game, Outcome, Result};
use crate::games::record::{Notes, RecordTree};
use crate::games::xiangqi::records::end_of;
use crate::games::xiangqi::records::parsed::{RESULTS, is_usual};
use crate::games::xiangqi::square::{Move, RED};
use crate::games::xiangqi::{Xiangqi, fen};
use base64::prelude::{BASE64_STANDARD, Engine};

/// What is yet to be written.
enum Pending {
    /// `ply` is 0 for Red's first move of the game.
    Move {
        node: usize,
        ply: u32,
    },
    /// The moves after a node.
    Replies {
        node: usize,
        ply: u32,
    },
    Text(&'static str),
}

pub fn write(start: &Xiangqi, main_line: &[Move], tree: &RecordTree) -> Result<String> {
    let stated = tree.tags.get("result").and_then(|it| RESULTS.into_iter().find(|each| each == it));
    let result = match end_of(start, main_line).outcome() {
        Some(Outcome::Win(winner)) => RESULTS[winner],
        Some(_) => RESULTS[2],
        None => stated.unwrap_or("*"),
    };
    let mut text = tag("Game", "Chinese Chess");
    for (name, own) in TAGS {
        let value = tree.tags.get(own).map_or("", String::as_str);
        text += &tag(name, if own == "result" { result } else { value });
    }
    for (name, value) in &tree.tags {
        if TAGS.iter().all(|(_, own)| own != name)
            && name.chars().all(|each| each.is_alphanumeric() || each == '_')
        {
            text += &tag(name, value);
        }
    }
    if !is_usual(start) {
        text += &tag("FEN", &fen::write(start));
    }
    text += &tag("Format", "ICCS");
    text += &notes(&tree.nodes[0].notes);
    write_moves(&mut text, tree, 2 * (start.move_number - 1) + start.turn() as u32);
    Ok(format!("{text}\n{result}\n"))
}

fn write_moves(text: &mut String, tree: &RecordTree, first_ply: u32) {
    let children = tree.children();
    let mut pending = vec![Pending::Replies { node: 0, ply: first_ply }];
    while let Some(next) = pending.pop() {
        match next {
            Pending::Text(mark) => *text += mark,
            Pending::Move { node, ply } => {
                let played = &tree.nodes[node];
                let gap = if text.ends_with('(') { "" } else { "\n" };
                if played.side == RED {
                    *text += &format!("{gap}{}.", ply / 2 + 1);
                } else if !text.ends_with(|last: char| last.is_ascii_digit()) {
                    *text += &format!("{gap}{}...", ply / 2 + 1);
                }
                let (from, to) = played.choice.split_at_checked(2).unwrap_or_default();
                *text += &format!(" {from}-{to}").to_ascii_uppercase();
                *text += &notes(&played.notes);
            }
            Pending::Replies { node, ply } => {
                let Some((&main, others)) = children[node].split_first() else { continue };
                let replies = |node| Pending::Replies { node, ply: ply + 1 };
                pending.push(replies(main));
                for &node in others.iter().rev() {
                    let own = Pending::Move { node, ply };
                    pending.extend([Pending::Text(")"), replies(node), own, Pending::Text("\n(")]);
                }
                pending.push(Pending::Move { node: main, ply });
            }
        }
    }
}

/// Nothing for an empty value.
fn tag(name: &str, value: &str) -> String {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', " ");
    if value.is_empty() { escaped } else { format!("[{name} \"{escaped}\"]\n") }
}

fn notes(Notes { comment, private }: &Notes) -> String {
    let mut text = match comment {
        _ if comment.is_empty() => String::new(),
        // Nothing can escape a closing brace, but a comment to the end of the line may hold one.
        _ if comment.contains('}') => comment.lines().map(|line| format!(" ; {line}\n")).collect(),
        _ => format!(" {{{comment}}}"),
    };
    if !private.is_empty() {
        text += &format!(" {{{PRIVATE}{}]}}", BASE64_STANDARD.encode(private));
    }
    text
}
