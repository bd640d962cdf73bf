//! What lies between the formats and a game: a [`Script`] on the way in, a [`Sheet`] on the way out.

use super::Omission;
use crate::game::{Error, Result, Side};
use crate::games::gomoku::SIZES;
use crate::games::point::Grid;
use crate::games::stones::{Diagram, usual_turn};
use crate::lab::Game;
use crate::lab::game::illegal_in_list;

const LONGEST_OMISSION: usize = 60;
/// More than the largest board has points, so a script is illegal before it gets this far.
const MOST_STEPS: usize = 1_000;

/// `[x, y]`, from 0 at the top left.
pub type Cell = [i32; 2];

/// One game as a record tells it, not yet checked.
#[derive(Default)]
pub struct Script<'a> {
    pub start: Start<'a>,
    pub steps: Vec<Step>,
    pub omitted: Vec<Omission>,
}

#[derive(Default)]
pub struct Start<'a> {
    /// As written: columns, and rows.
    pub size: Option<[&'a str; 2]>,
    pub rules: Option<&'static str>,
    pub stones: Vec<Patch<'a>>,
    pub turn: Option<Side>,
    /// Why no game can start.
    pub fault: Option<Error>,
}

/// A rectangle of points that is filled or cleared before the first move.
pub struct Patch<'a> {
    pub written: &'a str,
    pub corners: [Cell; 2],
    pub stone: Option<Side>,
}

pub enum Step {
    Move {
        written: String,
        /// Where the record says who plays it.
        side: Option<Side>,
        target: Target,
    },
    /// The record cannot be followed past here.
    Fault(Error),
}

pub enum Target {
    /// The move is written as the game itself names it.
    Named,
    Cell(Cell),
    Pass,
    /// Why it is no move at all.
    Unreadable(Error),
}

impl Script<'_> {
    pub fn push(&mut self, step: Step) {
        if self.steps.len() < MOST_STEPS {
            self.steps.push(step);
        }
    }

    pub fn push_move(&mut self, written: &str, side: Option<Side>, target: Target) {
        self.push(Step::Move { written: written.into(), side, target });
    }

    /// Notes what is left out, once for each kind.
    pub fn omit(&mut self, kind: &'static str, text: &str) {
        let line = text.trim().lines().next().unwrap_or_default().trim_end();
        if !line.is_empty() && self.omitted.iter().all(|each| each.kind != kind) {
            let mut letters = line.chars();
            let mut text: String = letters.by_ref().take(LONGEST_OMISSION).collect();
            text.extend(letters.next().map(|_| '…'));
            self.omitted.push(Omission { kind, text });
        }
    }
}

impl Start<'_> {
    /// The game before its first move. `blank` has the options for what the record leaves unsaid.
    pub fn open(self, blank: &Game, steps: &[Step]) -> Result<Game> {
        self.fault.map_or(Ok(()), Err)?;
        let mut options = blank.options().clone();
        options.extend(self.rules.map(|rules| ("rules".into(), rules.into())));
        if let Some(size) = self.size {
            options.insert("size".into(), square_size(size)?.into());
        }
        let empty = Game::new("gomoku", options.clone().into())?;
        if self.stones.is_empty() && self.turn != Some(1) {
            return Ok(empty);
        }

        let grid = grid_of(&empty);
        let mut stones = vec![None; grid.len()];
        for Patch { written, corners, stone } in self.stones {
            if corners.iter().any(|&corner| grid.point(corner).is_none()) {
                return Err(off_board(written, grid));
            }
            let [[left, top], [right, bottom]] = corners.map(|cell| cell.map(|at| at as usize));
            for row in top.min(bottom)..=top.max(bottom) {
                stones[row * grid.columns..][left.min(right)..=left.max(right)].fill(stone);
            }
        }
        let first_mover = match steps.first() {
            Some(Step::Move { side, .. }) => *side,
            _ => None,
        };
        let turn = first_mover.or(self.turn).unwrap_or(usual_turn(&stones));
        options.insert("position".into(), Diagram { size: grid.rows, stones, turn }.write().into());
        Game::new("gomoku", options.into())
    }
}

fn square_size([columns, rows]: [&str; 2]) -> Result<usize> {
    let number = |text: &str| text.trim().parse().ok().filter(|size| SIZES.contains(size));
    number(columns).filter(|&size| number(rows) == Some(size)).ok_or_else(|| {
        Error::new(
            "record-size",
            "This record's board is {columns}×{rows}. Gomoku needs a square one, from 5×5 to 22×22.",
        )
        .with("columns", columns)
        .with("rows", rows)
    })
}

/// Plays the steps, up to the first that cannot be played.
pub fn play(game: &mut Game, steps: Vec<Step>) -> Result<()> {
    let grid = grid_of(game);
    for step in steps {
        let (written, side, target) = match step {
            Step::Move { written, side, target } => (written, side, target),
            Step::Fault(fault) => return Err(fault),
        };
        name(game, grid, &written, side, target)
            .and_then(|name| game.play(&name))
            .map_err(|cause| illegal_in_list(game.ply() + 1, &written, cause))?;
    }
    Ok(())
}

/// A recorded move as the game names it.
fn name(
    game: &Game,
    grid: Grid,
    written: &str,
    side: Option<Side>,
    target: Target,
) -> Result<String> {
    let pass = || Error::new("record-pass", "\"{move}\" is a pass, and Plylab's gomoku has none.");
    let name = match target {
        Target::Named => written.into(),
        Target::Cell(cell) => grid.name(grid.point(cell).ok_or_else(|| off_board(written, grid))?),
        Target::Pass => return Err(pass().with("move", written)),
        Target::Unreadable(cause) => return Err(cause.with("move", written)),
    };
    if side.is_some_and(|side| side != game.turn()) && !game.is_over() {
        return Err(Error::new("record-out-of-turn", "\"{move}\" is played out of turn.")
            .with("move", written));
    }
    Ok(name)
}

fn off_board(written: &str, grid: Grid) -> Error {
    Error::new("record-off-board", "\"{move}\" is off the {size}×{size} board.")
        .with("move", written)
        .with("size", grid.columns)
}

fn grid_of(game: &Game) -> Grid {
    Grid::square(game.state()["size"].as_u64().unwrap_or_default() as usize)
}

/// All that any format writes of a game.
pub struct Sheet {
    pub size: usize,
    pub rules: String,
    /// Each side's stones before the first move.
    pub stones: [Vec<Cell>; 2],
    pub first: Side,
    pub moves: Vec<Cell>,
    /// The winner of a finished game, or `Some(None)` for a draw.
    pub result: Option<Option<Side>>,
}

impl Sheet {
    pub fn of(game: &Game) -> Result<Self> {
        if game.name() != "gomoku" {
            return Err(Error::new("record-not-gomoku", "Records are for gomoku, not {game}.")
                .with("game", game.name()));
        }
        let mut start = game.clone();
        start.rewind(0);
        let (grid, state) = (grid_of(game), start.state());
        let stones_of = |side: Side| {
            let points = (0..grid.len()).filter(|&point| state["board"][point] == side);
            points.map(|point| grid.cell(point)).collect()
        };
        let cell = |name: &String| Ok(grid.cell(grid.parse(name)?));
        Ok(Self {
            size: grid.columns,
            rules: state["rules"].as_str().unwrap_or_default().into(),
            stones: [0, 1].map(stones_of),
            first: start.turn(),
            moves: game.history().iter().map(cell).collect::<Result<_>>()?,
            result: game.is_over().then(|| game.winner()),
        })
    }

    pub fn is_set_up(&self) -> bool {
        self.first != 0 || self.stones.iter().any(|stones| !stones.is_empty())
    }
}
