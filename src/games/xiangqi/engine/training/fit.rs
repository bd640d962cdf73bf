//! Fits the network to positions, by Adam on the squared error in the chance to win.

use super::super::network::{
    self, FEATURES, HIDDEN, OUTPUT_UNIT, ROW_UNIT, SCORE_UNIT, feature, layout,
};
use crate::game::Random;
use crate::games::engine::score::Score;
use crate::games::xiangqi::board::Board;
use crate::games::xiangqi::evaluation::worth;
use crate::games::xiangqi::piece::Piece;
use crate::games::xiangqi::square::{BLACK, RED, SQUARES, Square};
use std::array::from_fn;

const BATCH: usize = 2_048;
const RATE: f32 = 0.002;
/// How fast a piece's weights on each square are drawn towards their mean over all squares.
const DECAY: f32 = 0.1;
/// Keeps every sum within its whole numbers.
const LARGEST_WEIGHT: f32 = 6.0;

type Row = [f32; HIDDEN];

/// A position as the mover sees it.
pub struct Sample {
    features: [u16; 32],
    count: u8,
    phase: u8,
    /// The mover's chance to win, where a draw counts half.
    target: f32,
}

impl Sample {
    pub fn new(board: &Board, target: f32) -> Self {
        let strength = board.pieces().map(|(_, piece)| piece.strength()).sum();
        let mut sample =
            Self { features: [0; 32], count: 0, phase: network::phase(strength) as u8, target };
        for (place, (square, piece)) in sample.features.iter_mut().zip(board.pieces()) {
            *place = feature(board.turn, piece, square) as u16;
            sample.count += 1;
        }
        sample
    }

    /// Each piece's feature for the mover and for the opponent. A mirror image is as good a position.
    fn views(&self, is_mirrored: bool) -> impl Iterator<Item = [usize; 2]> {
        self.features[..self.count.into()].iter().map(move |&feature| {
            let (piece, square) = (usize::from(feature) / SQUARES, usize::from(feature) % SQUARES);
            let square = if is_mirrored { square + 8 - 2 * (square % 9) } else { square };
            [piece * SQUARES + square, (piece ^ 1) * SQUARES + 89 - square]
        })
    }
}

pub fn chance(score: Score) -> f32 {
    sigmoid(score as f32 / f32::from(SCORE_UNIT))
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn unit(place: usize) -> f32 {
    f32::from(match place {
        _ if layout::ROWS.contains(&place) => ROW_UNIT,
        _ if layout::OUTPUT.contains(&place) => OUTPUT_UNIT,
        _ => SCORE_UNIT,
    })
}

pub fn whole(weights: &[f32]) -> Vec<i16> {
    weights
        .iter()
        .enumerate()
        .map(|(place, weight)| (weight * unit(place)).round() as i16)
        .collect()
}

pub fn fractional(weights: &[i16]) -> Vec<f32> {
    weights.iter().enumerate().map(|(place, &weight)| f32::from(weight) / unit(place)).collect()
}

/// A piece's features for the squares that it can reach. The other rows stay zero.
fn features_of(piece: Piece) -> impl Iterator<Item = (Square, usize)> {
    let squares = Square::all().filter(move |&square| piece.can_stand_on(square));
    squares.map(move |square| (square, feature(RED, piece, square)))
}

/// The usual values of the pieces, and a hidden layer that says next to nothing.
pub fn first_weights(random: &mut Random) -> Vec<f32> {
    let mut within = |limit: f32| limit * (random.below(2_001) as f32 / 1_000.0 - 1.0);
    let mut weights = vec![0.0; layout::TEMPO.end];
    for piece in Piece::all() {
        for (square, feature) in features_of(piece) {
            weights[feature * HIDDEN..][..HIDDEN].fill_with(|| 0.01 + within(0.05));
            if piece.side() != BLACK {
                weights[layout::VALUES][feature] =
                    worth(piece, square) as f32 / f32::from(SCORE_UNIT);
            }
        }
    }
    weights[layout::OUTPUT].fill_with(|| within(0.05));
    weights
}

pub fn loss(weights: &[f32], samples: &[Sample]) -> f32 {
    let error = |sample| forward(weights, sample, false).1 - sample.target;
    samples.iter().map(|sample| f64::from(error(sample)).powi(2)).sum::<f64>() as f32
        / samples.len() as f32
}

pub fn fit(weights: &mut [f32], samples: &mut [Sample], epochs: u32, random: &mut Random) {
    let [mut gradient, mut means, mut squares] = [(); 3].map(|()| vec![0.0_f32; weights.len()]);
    let (steps, mut step) = (epochs as usize * samples.len().div_ceil(BATCH), 0);
    let pieces: Vec<Vec<_>> =
        Piece::all().map(|piece| features_of(piece).map(|each| each.1).collect()).collect();
    for _ in 0..epochs {
        random.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            for (place, sample) in batch.iter().enumerate() {
                backward(weights, sample, place % 2 == 0, &mut gradient);
            }
            step += 1;
            let rate = RATE * (1.0 - step as f32 / steps as f32).min(step as f32 / 50.0);
            let correction = (1.0 - 0.999_f32.powi(step)).sqrt();
            let averages = means.iter_mut().zip(&mut squares);
            for ((weight, gradient), (mean, square)) in
                weights.iter_mut().zip(&mut gradient).zip(averages)
            {
                // The small terms keep an idle weight's averages from slow, subnormal numbers.
                *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
                *square = 0.999 * *square + 0.001 * *gradient * *gradient + 1e-9;
                *weight = (*weight - rate * correction * *mean / square.sqrt())
                    .clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
                *gradient = 0.0;
            }
            decay(weights[layout::ROWS].as_chunks_mut().0, &pieces, rate * DECAY);
        }
    }
}

/// So that a square on which a piece is seldom seen is judged like the others.
fn decay(rows: &mut [Row], pieces: &[Vec<usize>], rate: f32) {
    for features in pieces {
        let mut mean = [0.0; HIDDEN];
        features.iter().for_each(|&feature| add(&mut mean, &rows[feature]));
        let pull: Row = from_fn(|at| rate * mean[at] / features.len() as f32);
        for &feature in features {
            rows[feature] = from_fn(|at| (1.0 - rate) * rows[feature][at] + pull[at]);
        }
    }
}

/// The clipped sums, and the chance to win.
fn forward(weights: &[f32], sample: &Sample, is_mirrored: bool) -> ([Row; 2], f32) {
    let rows: &[Row] = weights[layout::ROWS].as_chunks().0;
    let mut logit = weights[layout::TEMPO][usize::from(sample.phase)];
    for view in sample.views(is_mirrored) {
        let (place, sign) = value_of(view);
        logit += sign * weights[place];
    }
    let clipped = [0, 1].map(|viewer| {
        let mut sums = [0.0; HIDDEN];
        sample.views(is_mirrored).for_each(|view| add(&mut sums, &rows[view[viewer]]));
        sums.map(|sum| sum.clamp(0.0, 1.0))
    });
    let output = &weights[output_of(sample)..][..2 * HIDDEN];
    // In lanes, since the compiler may not reorder one long sum.
    let mut lanes = [0.0; 16];
    for (units, weights) in
        clipped.as_flattened().as_chunks::<16>().0.iter().zip(output.as_chunks::<16>().0)
    {
        add(&mut lanes, &from_fn(|at| units[at] * units[at] * weights[at]));
    }
    (clipped, sigmoid(logit + lanes.iter().sum::<f32>()))
}

fn backward(weights: &[f32], sample: &Sample, is_mirrored: bool, gradient: &mut [f32]) {
    let (clipped, chance) = forward(weights, sample, is_mirrored);
    let slope = (chance - sample.target) * chance * (1.0 - chance);
    gradient[layout::TEMPO][usize::from(sample.phase)] += slope;
    for view in sample.views(is_mirrored) {
        let (place, sign) = value_of(view);
        gradient[place] += sign * slope;
    }
    for (viewer, units) in clipped.iter().enumerate() {
        let output = output_of(sample) + viewer * HIDDEN;
        let to_output = &weights[output..][..HIDDEN];
        let slopes: Row =
            from_fn(
                |at| if units[at] < 1.0 { 2.0 * slope * units[at] * to_output[at] } else { 0.0 },
            );
        let rows: &mut [Row] = gradient[..layout::OUTPUT.end].as_chunks_mut().0;
        add(&mut rows[output / HIDDEN], &from_fn(|at| slope * units[at] * units[at]));
        sample
            .views(is_mirrored)
            .for_each(|view| add(&mut rows[..FEATURES][view[viewer]], &slopes));
    }
}

/// Where a piece's plain value lies among the weights, and whether it counts for the mover.
fn value_of([mover, opponent]: [usize; 2]) -> (usize, f32) {
    let is_own = (mover / SQUARES).is_multiple_of(2);
    if is_own {
        (layout::VALUES.start + mover, 1.0)
    } else {
        (layout::VALUES.start + opponent, -1.0)
    }
}

fn output_of(sample: &Sample) -> usize {
    layout::OUTPUT.start + usize::from(sample.phase) * 2 * HIDDEN
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N]) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight;
    }
}
