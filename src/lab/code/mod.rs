//! What the engine does for a reader's code: it gives cases to check it on, and searches by its
//! evaluation.

mod cases;
mod search;

pub use cases::{Case, Expectation};
pub use search::Evaluate;

use super::Game;
use crate::game::{Decision, Result};
use crate::games::Definition;

/// The tools of one game, with its type erased.
#[derive(Clone, Copy)]
pub(super) struct CodeTools {
    cases: fn(&Game, &str) -> Result<Vec<Case>>,
    search: fn(&Game, usize, Evaluate) -> Decision<String>,
}

impl CodeTools {
    pub fn of<G: Definition>() -> Self {
        Self {
            cases: |game, task| cases::cases(game.current::<G>(), task),
            search: |game, depth, evaluate| search::decide(game.current::<G>(), depth, evaluate),
        }
    }
}

fn tools(game: &Game) -> Result<CodeTools> {
    game.entry.code_tools.ok_or_else(|| crate::games::needs_tools(game.name()))
}

/// The cases for a task under this game's rules, from simple to hard. They are always the same.
pub fn cases(game: &Game, task: &str) -> Result<Vec<Case>> {
    (tools(game)?.cases)(game, task)
}

/// Chooses a move by alpha-beta over `evaluate`. A game that declares no evaluation of its own has
/// too many moves for that, so each of them is scored once.
pub fn search(game: &Game, depth: usize, evaluate: Evaluate) -> Result<Decision<String>> {
    if game.is_over() {
        return Err(super::agent::nothing_to_decide());
    }
    Ok((tools(game)?.search)(game, depth, evaluate))
}
