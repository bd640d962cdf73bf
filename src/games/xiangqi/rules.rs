//! A game of xiangqi: the board, as much of the past as the rules ask about, and how it ends.

use super::board::Board;
use super::repetition::{self, Played, Ruling};
use super::square::{BLACK, Move, Square};
use crate::game::{Game, Outcome, Side};

/// Sixty moves by each side.
pub const MOST_QUIET_PLIES: u32 = 120;
pub const USUAL_REPETITIONS: usize = 3;
/// A cycle takes four moves, so no position comes this often before the game is drawn.
pub const MOST_REPETITIONS: u32 = MOST_QUIET_PLIES / 4 + 2;

#[derive(Clone)]
pub struct Xiangqi {
    pub(super) board: Board,
    /// The moves since the last capture, or since the start.
    pub(super) past: Vec<Played>,
    /// Moves by both sides since the last capture, which may lie before the start.
    pub(super) quiet_plies: u32,
    /// From 1, and one more after each of Black's moves.
    pub(super) move_number: u32,
    /// Where the last move captured, if it did.
    pub(super) last_capture: Option<Square>,
    /// How often a position must occur for a ruling.
    pub(super) repetitions: usize,
    pub(super) ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate,
    Stalemate,
    Repetition(Ruling),
    NoCapture,
    NoAttackers,
}

impl Xiangqi {
    /// Starts from a board that [`super::fen::check`] has passed.
    pub(super) fn from_board(board: Board, quiet_plies: u32, move_number: u32) -> Self {
        let mut game = Self {
            board,
            past: Vec::new(),
            quiet_plies,
            move_number,
            last_capture: None,
            repetitions: USUAL_REPETITIONS,
            ending: None,
        };
        game.ending = game.find_ending();
        game
    }

    fn find_ending(&self) -> Option<Ending> {
        let board = &self.board;
        if !board.can_move() {
            let is_mate = board.is_in_check(board.turn);
            Some(if is_mate { Ending::Checkmate } else { Ending::Stalemate })
        } else if let Some(first) =
            repetition::occurrences(&self.past, board.key()).nth(self.repetitions - 2)
        {
            Some(Ending::Repetition(repetition::judge(board, &self.past[first..])))
        } else if self.quiet_plies >= MOST_QUIET_PLIES {
            Some(Ending::NoCapture)
        } else {
            (!board.has_attackers()).then_some(Ending::NoAttackers)
        }
    }

    /// Sets aside any ending but the lack of a move, for a board with rules of its own.
    #[cfg(feature = "cli")]
    pub fn played_on(self) -> Self {
        let ending = self.ending.filter(|_| !self.board.can_move());
        Self { ending, quiet_plies: self.quiet_plies % MOST_QUIET_PLIES, ..self }
    }

    /// A set-up position counts its moves from 1 too, so this also asks for a nearly full board.
    pub(super) fn is_within_first_moves(&self, moves: u32) -> bool {
        self.move_number <= moves && self.board.pieces().count() >= 29
    }

    /// The legal moves that would bring a position about once too often.
    pub(super) fn repeating_moves(&self) -> impl Iterator<Item = Move> {
        self.legal_moves().into_iter().filter(|&choice| {
            let key = self.board.after(choice).key();
            self.past.iter().filter(|each| each.key == key).count() + 1 >= self.repetitions
        })
    }
}

impl Game for Xiangqi {
    type Move = Move;

    fn turn(&self) -> Side {
        self.board.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.ending? {
            Ending::Checkmate | Ending::Stalemate => Outcome::Win(1 - self.turn()),
            Ending::Repetition(Ruling::PerpetualCheck(side) | Ruling::PerpetualChase(side, _)) => {
                Outcome::Win(1 - side)
            }
            Ending::Repetition(Ruling::Draw) | Ending::NoCapture | Ending::NoAttackers => {
                Outcome::Draw
            }
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.ending.is_some() { Vec::new() } else { self.board.legal_moves() }
    }

    fn play(&mut self, choice: Move) {
        let key = self.board.key();
        self.move_number += u32::from(self.turn() == BLACK);
        self.last_capture = self.board.play(choice).map(|_| choice.to);
        if self.last_capture.is_some() {
            self.past.clear();
            self.quiet_plies = 0;
        } else {
            self.past.push(Played { key, choice, gave_check: self.board.is_in_check(self.turn()) });
            self.quiet_plies += 1;
        }
        self.ending = self.find_ending();
    }
}
