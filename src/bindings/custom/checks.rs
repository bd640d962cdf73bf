//! Checks a reader's code in a game of which nothing but the rules is known.

use super::Custom;
use super::rules::MoveId;
use crate::game::{Game, Outcome, Random};
use crate::games::check::{self, Case, Check, LONGEST_SAMPLE, Line, winning_moves};

pub const CHECKS: &[Check<Custom>] = &[
    Check { task: "move", cases: move_cases },
    Check { task: "evaluate", cases: check::number_cases },
];

const SAMPLED_GAMES: usize = 20;

/// Any legal move, then a win in one where there is one, and then a move that allows none where that
/// can be avoided.
fn move_cases(start: &Custom, random: &mut Random) -> Vec<Case<Custom>> {
    let (mut wins, mut escapes) = (Vec::new(), Vec::new());
    for _ in 0..SAMPLED_GAMES {
        let mut line = Line::at(start.clone());
        while line.end.outcome().is_none() && line.moves.len() < LONGEST_SAMPLE {
            let (game, legal) = (&line.end, line.end.legal_moves());
            let winning = winning_moves(game);
            let is_safe = |&choice: &MoveId| {
                let next = game.after(choice);
                next.outcome() != Some(Outcome::Win(1 - game.turn()))
                    && (next.turn() == game.turn() || winning_moves(&next).is_empty())
            };
            let (cases, topic, accepted) = match winning.is_empty() {
                false => (&mut wins, "win-at-once", winning),
                true => {
                    (&mut escapes, "avoid-loss", legal.iter().copied().filter(is_safe).collect())
                }
            };
            if (1..legal.len()).contains(&accepted.len()) && cases.len() < SAMPLED_GAMES {
                cases.push(line.clone().expecting_one_of(topic, accepted));
            }
            line.play_randomly(1, random);
        }
    }
    check::legal_move_cases(start, random).into_iter().chain(wins).chain(escapes).collect()
}
