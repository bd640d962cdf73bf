//! Checks a reader's code on mates in one, on exchanges, and on a lead in material.

use super::piece::Kind;
use super::square::Move;
use super::{Xiangqi, fen};
use crate::game::{Game, Random};
use crate::games::check::{self, Case, Check, Line, winning_moves};

pub const CHECKS: &[Check<Xiangqi>] =
    &[Check { task: "move", cases: move_cases }, Check { task: "evaluate", cases: evaluate_cases }];

/// A topic, a board with Red to move, and which moves are right there.
type Puzzle = (&'static str, &'static str, fn(&Xiangqi, Move) -> bool);

const PUZZLES: [Puzzle; 5] = [
    ("xiangqi.free", "3aka3/9/9/9/1r7/9/2N6/9/9/3K5", wins_chariot),
    ("xiangqi.protected", "3aka3/9/2n6/4p4/9/9/4R4/9/9/3K5", leaves_pawn),
    ("xiangqi.exchange", "3aka3/9/3n5/4p4/R3r4/9/3N5/9/9/3K5", wins_chariot),
    ("xiangqi.mate", "4k4/R8/1R7/8p/9/9/9/9/9/3K5", wins),
    ("xiangqi.mate", "3aka3/9/9/8p/4C4/9/9/1C7/9/3K5", wins),
];

/// Each is clearly better for Red than the one before, whoever is to move.
const EVER_BETTER: [&str; 5] = [
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/1NBAKABN1 w",
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/1NBAKABNR b",
    fen::START,
    "1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b",
    "1nbakabn1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
];

fn wins(game: &Xiangqi, choice: Move) -> bool {
    winning_moves(game).contains(&choice)
}

fn wins_chariot(game: &Xiangqi, choice: Move) -> bool {
    game.board.mover(choice).kind() == Kind::Horse && victim(game, choice) == Some(Kind::Chariot)
}

fn leaves_pawn(game: &Xiangqi, choice: Move) -> bool {
    victim(game, choice) != Some(Kind::Pawn)
}

fn victim(game: &Xiangqi, choice: Move) -> Option<Kind> {
    game.board.at(choice.to).map(|piece| piece.kind())
}

fn line_at(position: &str) -> Line<Xiangqi> {
    Line::at(fen::read(position).expect("a case has a sound position"))
}

/// The same board from the other side, with Black to move.
fn for_black(ranks: &str) -> String {
    let swapped = |letter: char| {
        if letter.is_ascii_uppercase() {
            letter.to_ascii_lowercase()
        } else {
            letter.to_ascii_uppercase()
        }
    };
    ranks.chars().rev().map(swapped).chain(" b".chars()).collect()
}

fn move_cases(start: &Xiangqi, random: &mut Random) -> Vec<Case<Xiangqi>> {
    let mut cases = check::legal_move_cases(start, random);
    for (topic, ranks, is_right) in PUZZLES {
        for line in [line_at(ranks), line_at(&for_black(ranks))] {
            let mut accepted = line.end.legal_moves();
            accepted.retain(|&choice| is_right(&line.end, choice));
            cases.push(line.expecting_one_of(topic, accepted));
        }
    }
    cases
}

fn evaluate_cases(start: &Xiangqi, random: &mut Random) -> Vec<Case<Xiangqi>> {
    let mut cases = check::number_cases(start, random);
    cases.extend(check::ordered_cases(EVER_BETTER.map(line_at)));
    cases
}
