//! An author's game by self-play. The table finds a position by a hash of its state, and an action is a
//! place in the list of that position's moves.

use super::rules::MoveId;
use super::{Custom, or_fault};
use crate::ai::learning::{Actions, Feedback};
use crate::game::{Error, Game, Outcome, Random, scramble};
use crate::games::Definition;
use crate::games::learning::self_play::{self, Rewards};
use crate::games::learning::{Layout, Preset, Task, TestResult};
use std::rc::Rc;

#[rustfmt::skip]
const PLACES: &[&str] = &[
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
    "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31", "32",
];
/// An `f32` holds whole numbers of this many bits.
const BITS_AN_INPUT: u32 = 24;
const TEST_GAMES: usize = 60;
/// A table has a row for each position that it meets, and some games have billions.
const MOST_ROWS: usize = 30_000;

pub const PRESETS: &[Preset<Custom>] =
    &[self_play::preset(0.9999, |settings| Ok(Rc::new(SelfPlay(Rewards::read(settings)?))))];

struct SelfPlay(Rewards);

impl Task<Custom> for SelfPlay {
    fn layout(&self) -> Layout {
        Layout { inputs: vec![("hash", &["1", "2"])], actions: PLACES }
    }

    fn observe(&self, game: &Custom, inputs: &mut [f32]) -> Actions {
        let hash = game.position().bytes().fold(0, |hash, byte| scramble(hash ^ u64::from(byte)));
        for (part, input) in (0..).zip(inputs) {
            *input = ((hash >> (part * BITS_AN_INPUT)) % (1 << BITS_AN_INPUT)) as f32;
        }
        let count = game.legal_moves().len();
        let too_many = || {
            Error::new(
                "table-too-wide",
                "A table learns positions of up to {limit} moves, and one here has {count}.",
            )
            .with("limit", PLACES.len())
            .with("count", count)
        };
        let count = Some(count.max(1)).filter(|&count| count <= PLACES.len()).ok_or_else(too_many);
        Actions::all(or_fault(count, || PLACES.len()))
    }

    fn choice(&self, game: &Custom, action: usize) -> MoveId {
        game.legal_moves().get(action).copied().unwrap_or(MoveId::NONE)
    }

    fn play(&self, game: &mut Custom, choice: MoveId, _: &mut usize) -> Feedback {
        self.0.play(game, choice)
    }

    fn score(&self, _: &Custom) -> Option<f64> {
        None
    }

    /// The percentage of games that it does not lose to random moves, taking each side in turn.
    fn evaluate(&self, start: Custom, player: &mut dyn FnMut(&Custom) -> MoveId) -> TestResult {
        let is_held = |&number: &usize| {
            let (mut game, side, mut random) =
                (start.clone(), number % 2, Random::new(number as u32));
            while game.outcome().is_none() {
                let choice =
                    if game.turn() == side { player(&game) } else { any_move(&game, &mut random) };
                game.play(choice);
            }
            game.outcome() != Some(Outcome::Win(1 - side))
        };
        let held = (0..TEST_GAMES).filter(is_held).count();
        TestResult { score: 100.0 * held as f64 / TEST_GAMES as f64, stalled: false }
    }

    fn baseline(&self, start: Custom) -> f64 {
        let mut random = Random::new(u32::MAX);
        self.evaluate(start, &mut |game| any_move(game, &mut random)).score
    }

    fn most_rows(&self) -> Option<usize> {
        Some(MOST_ROWS)
    }
}

fn any_move(game: &Custom, random: &mut Random) -> MoveId {
    let moves = game.legal_moves();
    moves[random.below(moves.len())]
}
