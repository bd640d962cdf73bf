//! The XML of the Renju International Federation's database: `<game>` elements, each with its
//! `<move>` list, which name their players and rules by id.

use super::parsed::{ParsedGame, RESULTS};
use crate::game::{Error, Result};
use crate::games::gomoku::Gomoku;
use crate::games::record::{Format, Likelihood, Record, RecordFile};
use roxmltree::{Document, Node};
use std::collections::BTreeMap;

pub const FORMAT: Format<Gomoku> = Format {
    name: "rif",
    extension: "rif",
    has_variations: false,
    detect: |file| {
        Likelihood::certain_if(["<game", "<move>"].iter().all(|tag| file.text().contains(tag)))
    },
    read,
    write: None,
};

/// The parser recurses, and the format nests four deep.
const DEEPEST: usize = 100;

type ById<'a> = BTreeMap<(&'a str, &'a str), Node<'a, 'a>>;

fn read(file: &RecordFile, default: &Gomoku) -> Result<Vec<Result<Record>>> {
    let broken = |line: u32| {
        Error::new("record-xml", "This XML cannot be read from line {line} on.").with("line", line)
    };
    let text = file.text().trim_start();
    if nesting(text) > DEEPEST {
        return Err(broken(1));
    }
    let document = Document::parse(text).map_err(|fault| broken(fault.pos().row))?;
    let with_id = |node| Some(((Node::tag_name(&node).name(), node.attribute("id")?), node));
    let by_id: ById = document.descendants().filter_map(with_id).collect();
    let games = document.descendants().filter(|node| node.has_tag_name("game"));
    let records: Vec<_> = games.map(|node| parse_game(node, &by_id).into_record(default)).collect();
    if records.is_empty() { Err(broken(1)) } else { Ok(records) }
}

fn nesting(text: &str) -> usize {
    let depths = text.split('<').skip(1).scan(0_usize, |depth, tag| {
        if tag.starts_with('/') {
            *depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !tag.trim_end().ends_with("/>") {
            *depth += 1;
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn parse_game<'a>(node: Node<'a, 'a>, by_id: &ById<'a>) -> ParsedGame<'a> {
    let mut game = ParsedGame::default();
    game.start.size = Some(["15"; 2]);
    let named = |element, attribute| by_id.get(&(element, node.attribute(attribute)?));
    for (tag, element, attribute) in [
        ("first", "player", "black"),
        ("second", "player", "white"),
        ("event", "tournament", "tournament"),
    ] {
        let part = |name| named(element, attribute)?.attribute(name);
        game.tag(tag, &["name", "surname"].map(|name| part(name).unwrap_or_default()).join(" "));
    }
    // Category 1 holds renju's opening rules.
    if named("rule", "rule").is_some_and(|rule| rule.attribute("category") == Some("1")) {
        game.start.rules = Some("renju");
    }
    let result =
        ["1", "0", "0.5"].iter().position(|&points| node.attribute("bresult") == Some(points));
    game.tag("result", result.map_or("", |index| RESULTS[index]));
    let moves = node.children().find(|child| child.has_tag_name("move"));
    game.push_points(moves.and_then(|moves| moves.text()).unwrap_or_default());
    game
}
