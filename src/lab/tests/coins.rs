//! A game that is unlike the built-in ones: its moves are no points, its turns do not alternate,
//! its notation depends on the position, and its files are binary.

use crate::game::{Error, Game, Outcome, Result, Side};
use crate::games::evaluation::Evaluation;
use crate::games::notation::Notation;
use crate::games::options::Options;
use crate::games::picture::{BoardLook, Picture};
use crate::games::point::Grid;
use crate::games::record::{Format, Likelihood, Parsed, Record, RecordFile};
use crate::games::{AgentKind, Definition, random_agent};
use std::cmp::Ordering;

/// How a file starts. It is no text in any encoding.
pub const MAGIC: &[u8] = b"\xFF\xFE\x00\xD8";

/// Players take a coin from either end of a row, and move again if it is odd. The richer one wins.
#[derive(Clone)]
pub struct Coins {
    pub row: Vec<i32>,
    /// What side 0 has taken, less side 1.
    pub lead: i32,
    pub turn: Side,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Left,
    Right,
}

impl Coins {
    pub fn of(row: &[i32]) -> Self {
        Self { row: row.into(), lead: 0, turn: 0 }
    }

    fn place(&self, end: End) -> usize {
        if end == End::Left { 0 } else { self.row.len() - 1 }
    }
}

impl Game for Coins {
    type Move = End;

    fn turn(&self) -> Side {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.row.is_empty().then(|| match self.lead.cmp(&0) {
            Ordering::Greater => Outcome::Win(0),
            Ordering::Less => Outcome::Win(1),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn legal_moves(&self) -> Vec<End> {
        [End::Left, End::Right].into_iter().take(self.row.len()).collect()
    }

    fn play(&mut self, end: End) {
        let coin = self.row.remove(self.place(end));
        self.lead += if self.turn == 0 { coin } else { -coin };
        if coin % 2 == 0 {
            self.turn = 1 - self.turn;
        }
    }
}

impl Definition for Coins {
    const NAME: &'static str = "coins";
    const AGENTS: &'static [(&'static str, AgentKind<Self>)] =
        &[("random", AgentKind::Coded(random_agent))];
    const NOTATIONS: &'static [Notation<Self>] = &[
        Notation { name: "ends", write: Self::move_name },
        Notation { name: "values", write: |game, end| game.row[game.place(end)].to_string() },
    ];
    const FORMATS: &'static [Format<Self>] = &[Format {
        name: "binary",
        extension: "bin",
        has_variations: false,
        detect: |file| Likelihood::certain_if(file.bytes.starts_with(MAGIC)),
        read,
        write: None,
    }];
    const EVALUATION: Option<Evaluation<Self>> = Some(Evaluation {
        estimate: |game| game.lead,
        win: |_| 100,
        moves: Self::legal_moves,
        promise: |game, end| game.row[game.place(end)],
        usual_depth: 2,
        deepest: 8,
        unit: 1,
    });
    type State = ();

    fn new(_: &mut Options, _: Option<&str>, _: u32) -> Result<Self> {
        Ok(Self::of(&[1, 2]))
    }

    fn state(&self) {}

    fn picture(&self) -> Picture {
        Picture::new(Grid { columns: self.row.len(), rows: 1 }, BoardLook::Cells)
    }

    fn position(&self) -> String {
        format!("{:?}", self.row)
    }

    fn move_name(&self, end: End) -> String {
        if end == End::Left { "left" } else { "right" }.into()
    }

    fn parse_move(&self, text: &str) -> Result<End> {
        let is_meant =
            |&end: &End| Self::NOTATIONS.iter().any(|each| (each.write)(self, end) == text);
        self.legal_moves()
            .into_iter()
            .find(is_meant)
            .ok_or(Error::new(Self::NAME, "There is none."))
    }
}

/// After the magic number comes a byte for each move: 0 for left, and 1 for right.
fn read(file: &RecordFile, start: &Coins) -> Result<Vec<Result<Record>>> {
    let mut game = Parsed::<(), End>::default();
    for &byte in &file.bytes[MAGIC.len()..] {
        game.push_move(&byte.to_string(), None, if byte == 0 { End::Left } else { End::Right });
    }
    Ok(vec![Ok(game.finish(Default::default(), |_, end| Ok(start.move_name(end))))])
}
