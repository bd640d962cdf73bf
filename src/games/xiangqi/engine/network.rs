//! A network with one hidden layer, which scores a position for the side to move.
//!
//! Each piece on each square has a row of weights. The rows of all the pieces are summed twice, once
//! as each side sees the board, so a move changes the sums by two or three rows: Nasu, "Efficiently
//! Updatable Neural-Network-based Evaluation Functions for Computer Shogi", 2018. The score is a
//! weighted sum of their clipped squares, plus a plain value for each piece where it stands.

use crate::game::Side;
use crate::games::engine::score::{self, Score};
use crate::games::engine::vectors;
use crate::games::xiangqi::board::Board;
use crate::games::xiangqi::piece::{PIECES, Piece};
use crate::games::xiangqi::square::{BLACK, Move, RED, SQUARES, Square};
use std::sync::{Arc, OnceLock};
use wide::{i16x32, i32x16};

pub const HIDDEN: usize = 128;
pub const FEATURES: usize = PIECES * SQUARES;
/// The output weights change as chariots, horses and cannons leave the board.
pub const PHASES: usize = 4;

/// Where each layer's weights lie among all of them. The file holds little-endian 16-bit numbers.
pub mod layout {
    use super::{FEATURES, HIDDEN, PHASES};
    use std::ops::Range;

    /// By feature. Both generals are always there, so their rows serve as biases.
    pub const ROWS: Range<usize> = 0..FEATURES * HIDDEN;
    /// By phase, for the mover's sums and then the opponent's.
    pub const OUTPUT: Range<usize> = ROWS.end..ROWS.end + PHASES * 2 * HIDDEN;
    /// By feature, of which only the viewer's own pieces count.
    pub const VALUES: Range<usize> = OUTPUT.end..OUTPUT.end + FEATURES;
    /// By phase, what having the move is worth.
    pub const TEMPO: Range<usize> = VALUES.end..VALUES.end + PHASES;
}

/// A weight of 1 in a row, and so the sum at which a hidden unit is clipped.
pub const ROW_UNIT: i16 = 128;
/// A weight of 1 in the output layer.
pub const OUTPUT_UNIT: i16 = 128;
/// The score at which the odds of winning are e to 1, and a weight of 1 among values and tempos.
pub const SCORE_UNIT: i16 = 200;

type Row = [i16x32; HIDDEN / 32];

pub struct Network {
    rows: Vec<Row>,
    output: Vec<[Row; 2]>,
    values: Vec<i16>,
    tempo: Vec<i16>,
}

/// What the network keeps of a position.
#[derive(Clone, Copy, Default)]
pub struct Accumulator {
    /// As each side sees the board.
    sums: [Row; 2],
    /// Red's pieces' values less Black's.
    balance: Score,
}

/// A piece on a square as `viewer` sees it, who takes Red's place.
#[inline(always)]
pub fn feature(viewer: Side, piece: Piece, square: Square) -> usize {
    (piece.index() ^ viewer) * SQUARES + square.seen_by(viewer).index()
}

/// From both sides' [`Piece::strength`], which starts at 16.
#[inline(always)]
pub fn phase(strength: u8) -> usize {
    usize::from(strength.saturating_sub(1) / 4)
}

/// None if the file has the wrong length.
pub fn decode(file: &[u8]) -> Option<Vec<i16>> {
    let weights = file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
    (file.len() == 2 * layout::TEMPO.end).then(|| weights.collect())
}

impl Network {
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: OnceLock<Arc<Network>> = OnceLock::new();
        let weights = || decode(include_bytes!("network.bin")).expect("training wrote the file");
        SHIPPED.get_or_init(|| Self::new(&weights()).into()).clone()
    }

    pub fn new(weights: &[i16]) -> Self {
        Self {
            rows: vectors(&weights[layout::ROWS]),
            output: vectors(&weights[layout::OUTPUT]),
            values: weights[layout::VALUES].to_vec(),
            tempo: weights[layout::TEMPO].to_vec(),
        }
    }

    pub fn accumulate(&self, board: &Board) -> Accumulator {
        let mut accumulator = Accumulator::default();
        for (square, piece) in board.pieces() {
            accumulator.balance += self.value(piece, square);
            for (viewer, sums) in accumulator.sums.iter_mut().enumerate() {
                for (sum, &weight) in sums.iter_mut().zip(self.row(viewer, piece, square)) {
                    *sum += weight;
                }
            }
        }
        accumulator
    }

    /// Makes `after` the accumulator of the position that a move on `board` leads to.
    pub fn update(
        &self,
        before: &Accumulator,
        board: &Board,
        choice: Move,
        after: &mut Accumulator,
    ) {
        let (piece, captured, Move { from, to }) =
            (board.mover(choice), board.at(choice.to), choice);
        after.balance = before.balance + self.value(piece, to)
            - self.value(piece, from)
            - captured.map_or(0, |captured| self.value(captured, to));
        for viewer in [RED, BLACK] {
            let (old, new) = (&before.sums[viewer], &mut after.sums[viewer]);
            let (left, reached) = (self.row(viewer, piece, from), self.row(viewer, piece, to));
            for at in 0..new.len() {
                new[at] = old[at] + reached[at] - left[at];
            }
            if let Some(captured) = captured {
                let lost = self.row(viewer, captured, to);
                for at in 0..new.len() {
                    new[at] -= lost[at];
                }
            }
        }
    }

    pub fn evaluate(&self, accumulator: &Accumulator, turn: Side, phase: usize) -> Score {
        let mut total = i32x16::default();
        for (place, weights) in self.output[phase].iter().enumerate() {
            let sums = &accumulator.sums[turn ^ place];
            for at in 0..sums.len() {
                let clipped = sums[at].max(i16x32::ZERO).min(const { i16x32::splat(ROW_UNIT) });
                total += (clipped * clipped).dot(weights[at]);
            }
        }
        let unit = i64::from(ROW_UNIT).pow(2) * i64::from(OUTPUT_UNIT);
        let hidden = i64::from(total.reduce_add()) * i64::from(SCORE_UNIT) / unit;
        let balance = if turn == RED { accumulator.balance } else { -accumulator.balance };
        score::undecided(hidden as Score + balance + Score::from(self.tempo[phase]))
    }

    #[inline(always)]
    fn row(&self, viewer: Side, piece: Piece, square: Square) -> &Row {
        &self.rows[feature(viewer, piece, square)]
    }

    /// To Red.
    #[inline(always)]
    fn value(&self, piece: Piece, square: Square) -> Score {
        let value = Score::from(self.values[feature(piece.side(), piece, square)]);
        if piece.side() == RED { value } else { -value }
    }
}
