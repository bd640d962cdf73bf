//! Tic-tac-toe by self-play. One table serves both sides, since it sees "mine" and "theirs", and
//! all eight turns and mirror images of a position share a row.

use super::TicTacToe;
use crate::ai::learning::{Actions, Feedback};
use crate::game::{Game, Outcome, Side};
use crate::games::learning::self_play::{self, Rewards};
use crate::games::learning::{Layout, Preset, Task, TestResult};
use std::rc::Rc;

const CELL_NAMES: &[&str] = &["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"];

/// For each way to turn or mirror the board: the real cell that shows at each place.
const SYMMETRIES: [[u8; 9]; 8] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [2, 5, 8, 1, 4, 7, 0, 3, 6],
    [8, 7, 6, 5, 4, 3, 2, 1, 0],
    [6, 3, 0, 7, 4, 1, 8, 5, 2],
    [2, 1, 0, 5, 4, 3, 8, 7, 6],
    [0, 3, 6, 1, 4, 7, 2, 5, 8],
    [6, 7, 8, 3, 4, 5, 0, 1, 2],
    [8, 5, 2, 7, 4, 1, 6, 3, 0],
];

pub const PRESETS: &[Preset<TicTacToe>] =
    &[self_play::preset(0.99998, |settings| Ok(Rc::new(SelfPlay(Rewards::read(settings)?))))];

/// The `table` agent's. `npm run train` trains its table again.
pub const WEIGHTS: &[u8] = include_bytes!("table.safetensors");

struct SelfPlay(Rewards);

impl Task<TicTacToe> for SelfPlay {
    fn layout(&self) -> Layout {
        Layout { inputs: vec![("board", CELL_NAMES)], actions: CELL_NAMES }
    }

    fn observe(&self, game: &TicTacToe, inputs: &mut [f32]) -> Actions {
        let mut free = 0;
        for (place, &cell) in canonical_symmetry(game).iter().enumerate() {
            inputs[place] = owner(game, cell) as f32;
            free |= u32::from(owner(game, cell) == 0) << place;
        }
        Actions(free)
    }

    fn choice(&self, game: &TicTacToe, action: usize) -> usize {
        canonical_symmetry(game)[action].into()
    }

    fn play(&self, game: &mut TicTacToe, cell: usize, _: &mut usize) -> Feedback {
        self.0.play(game, cell)
    }

    fn score(&self, _: &TicTacToe) -> Option<f64> {
        None
    }

    /// The exact percentage of games that it would not lose to random moves, taking each side in
    /// turn. That is 100 only if no sequence of replies beats it.
    fn evaluate(
        &self,
        start: TicTacToe,
        player: &mut dyn FnMut(&TicTacToe) -> usize,
    ) -> TestResult {
        let losses = chance_of_loss(start, 0, player) + chance_of_loss(start, 1, player);
        TestResult { score: 100.0 - 50.0 * losses, stalled: false }
    }

    /// Perfect play from an empty board.
    fn baseline(&self, _: TicTacToe) -> f64 {
        100.0
    }
}

/// 1 for the mover's mark, −1 for the opponent's and 0 for none.
fn owner(game: &TicTacToe, cell: u8) -> i32 {
    i32::from(game.marks[game.turn] >> cell & 1) - i32::from(game.marks[1 - game.turn] >> cell & 1)
}

/// The symmetry under which the board reads as the least number in base 3.
fn canonical_symmetry(game: &TicTacToe) -> &'static [u8; 9] {
    let number =
        |view: &&[u8; 9]| view.iter().fold(0, |number, &cell| number * 3 + owner(game, cell));
    SYMMETRIES.iter().min_by_key(number).unwrap_or(&SYMMETRIES[0])
}

fn chance_of_loss(game: TicTacToe, side: Side, player: &mut dyn FnMut(&TicTacToe) -> usize) -> f64 {
    if let Some(outcome) = game.outcome() {
        return f64::from(outcome == Outcome::Win(1 - side));
    }
    let moves = if game.turn == side { vec![player(&game)] } else { game.legal_moves() };
    let losses = moves.iter().map(|&cell| chance_of_loss(game.after(cell), side, player));
    losses.sum::<f64>() / moves.len() as f64
}
