//! A game in progress, opened by name.

use super::catalog::Entry;
use super::history::AnyHistory;
use crate::game::{Error, Result, Side};
use crate::games::Definition;
use crate::games::options::Options;
use crate::games::picture::Picture;
use crate::games::record::RecordTree;
use serde_json::{Map, Value};
use std::fmt;
use std::rc::Rc;

/// A game with its options and history.
pub struct Game {
    pub(super) entry: &'static Entry,
    pub(super) history: Box<dyn AnyHistory>,
    /// The options as given, with the seed where one had to be picked.
    pub(super) options: Map<String, Value>,
    /// The variations, comments and tags of the record that it came from.
    pub(crate) tree: Option<Rc<RecordTree>>,
}

impl Game {
    /// Starts a game. `options` is a JSON object; every game accepts `seed` and `position`.
    pub fn new(name: &str, options: Value) -> Result<Self> {
        let entry = Entry::named(name)?;
        let mut options = Options::new(options)?;
        let seed = options.seed()?;
        let position = options.text("position")?;
        let history = (entry.new_history)(&mut options, position.as_deref(), seed)?;
        let mut options = options.finish()?;
        if entry.has_chance {
            options.insert("seed".into(), seed.into());
        }
        Ok(Self { entry, history, options, tree: None })
    }

    /// The name that the game was opened by.
    pub fn name(&self) -> &'static str {
        self.entry.name
    }

    /// Options that start this very game again.
    pub fn options(&self) -> &Map<String, Value> {
        &self.options
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, choice: &str) -> Result<()> {
        self.expect_unfinished(choice)?;
        self.history.play(choice)
    }

    /// Plays a list of moves separated by spaces or commas. If one is illegal, none is played.
    pub fn play_all(&mut self, moves: &str) -> Result<()> {
        let start = self.ply();
        for (index, choice) in (self.entry.split_moves)(moves).enumerate() {
            if let Err(cause) = self.play(choice) {
                self.rewind(start);
                return Err(illegal_in_list(index + 1, choice, cause));
            }
        }
        Ok(())
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Result<()> {
        let ply = self.ply().checked_sub(1);
        self.rewind(ply.ok_or(Error::new("nothing-to-undo", "There is no move to undo."))?);
        Ok(())
    }

    /// Takes back every move after the first `ply`.
    pub fn rewind(&mut self, ply: usize) {
        self.history.rewind(ply);
    }

    /// How many moves have been played.
    pub fn ply(&self) -> usize {
        self.history.ply()
    }

    /// The moves so far.
    pub fn history(&self) -> Vec<String> {
        (0..self.ply()).map(|ply| self.history.move_name(ply)).collect()
    }

    /// The side that played each move.
    pub(crate) fn sides(&self) -> &[u8] {
        self.history.sides()
    }

    /// The move just played.
    pub fn last_move(&self) -> Option<String> {
        Some(self.history.move_name(self.ply().checked_sub(1)?))
    }

    /// Every legal move; none once the game is over.
    pub fn legal_moves(&self) -> Vec<String> {
        self.history.legal_moves()
    }

    /// The names of the ways to write a move. The first is that of [`Game::history`].
    pub fn notations(&self) -> &[&'static str] {
        &self.entry.notations
    }

    /// Writes a move that is legal here in one of the [`Game::notations`].
    pub fn move_text(&self, choice: &str, notation: &str) -> Result<String> {
        let notation = Options::place_of("notation", notation, self.notations())?;
        self.expect_unfinished(choice)?;
        self.history.move_text(choice, notation)
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.history.turn()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.history.outcome().is_some()
    }

    /// The winner; `None` for a game that is unfinished, drawn, or lost by its only player.
    pub fn winner(&self) -> Option<Side> {
        self.history.outcome()?.winner()
    }

    /// All that a view needs.
    pub fn state(&self) -> Value {
        self.history.state()
    }

    /// A small picture of the position.
    #[doc(hidden)]
    pub fn picture(&self) -> Picture {
        self.history.picture()
    }

    /// Whether the game declares an evaluation, so that its search can be traced.
    #[doc(hidden)]
    pub fn has_evaluation(&self) -> bool {
        self.entry.has_evaluation
    }

    /// Answers a view's question. The questions are each game's own, and may change.
    #[doc(hidden)]
    pub fn inspect(&self, query: &Value) -> Result<Value> {
        self.history.inspect(query)
    }

    /// Text that the `position` option starts from.
    pub fn position(&self) -> String {
        self.history.position()
    }

    /// A position and the moves from there to here, as a reader's code gets them. Where moves may
    /// bring chance there are none, since only the seed could play them again.
    pub(crate) fn start_and_moves(&self) -> (String, Vec<String>) {
        if self.entry.has_chance {
            return (self.position(), Vec::new());
        }
        let mut start = self.clone();
        start.rewind(0);
        (start.position(), self.history())
    }

    /// The position as its own type, for a tool that came from this game's entry.
    pub(super) fn current<G: Definition>(&self) -> &G {
        self.history.current().downcast_ref().expect("a game has its own entry")
    }

    fn expect_unfinished(&self, choice: &str) -> Result<()> {
        if self.is_over() {
            return Err(Error::new(
                "game-over",
                "The game is over, so \"{move}\" cannot be played.",
            )
            .with("move", choice));
        }
        Ok(())
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self {
            entry: self.entry,
            history: self.history.duplicate(),
            options: self.options.clone(),
            tree: self.tree.clone(),
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} at {}", self.name(), self.position())
    }
}

pub(super) fn illegal_in_list(number: usize, written: &str, cause: Error) -> Error {
    Error::new("illegal-move-in-list", "Move {number} is illegal. {cause}")
        .with("number", number)
        .with("move", written)
        .because(cause)
}
