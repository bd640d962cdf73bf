//! The tuned arithmetic under [`super::Network`]: matrix products, four numbers at a time.
//!
//! No multiply is fused with an add and every sum has a fixed order, so all machines get the same
//! bits. The loops are unrolled by hand, because the wasm is compiled for size.

use bytemuck::{cast_slice, cast_slice_mut};
use wide::f32x4;

/// Vectors that are summed side by side: enough to hide an addition's latency, and few enough to
/// stay in registers.
const BLOCK: usize = 8;

/// Repeats a statement for each index.
macro_rules! unroll {
    ($index:ident in $($value:literal)+ => $body:expr) => { $({ let $index = $value; $body; })+ };
}

/// Numbers in rows. A row is padded with zeros to one vector, or to whole blocks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    vectors_per_row: usize,
    vectors: Vec<f32x4>,
}

/// A matrix as the left side of a product, which may be read transposed at no cost.
#[derive(Clone, Copy)]
pub struct View<'a> {
    numbers: &'a [f32],
    rows: usize,
    row_step: usize,
    column_step: usize,
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        let mut matrix = Self::default();
        matrix.reshape(rows, columns);
        matrix
    }

    /// Changes the size. The contents are then left to be overwritten.
    pub fn reshape(&mut self, rows: usize, columns: usize) {
        let vectors_per_row = if columns <= 4 { 1 } else { columns.div_ceil(4 * BLOCK) * BLOCK };
        (self.rows, self.columns, self.vectors_per_row) = (rows, columns, vectors_per_row);
        self.vectors.resize(rows * vectors_per_row, f32x4::ZERO);
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[f32] {
        &cast_slice(&self.vectors)[row * self.vectors_per_row * 4..][..self.columns]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut cast_slice_mut(&mut self.vectors)[row * self.vectors_per_row * 4..][..self.columns]
    }

    pub fn vectors(&self) -> &[f32x4] {
        &self.vectors
    }

    pub fn vectors_mut(&mut self) -> &mut [f32x4] {
        &mut self.vectors
    }

    pub fn view(&self) -> View<'_> {
        let row_step = self.vectors_per_row * 4;
        View { numbers: cast_slice(&self.vectors), rows: self.rows, row_step, column_step: 1 }
    }

    pub fn transposed(&self) -> View<'_> {
        let view = self.view();
        View { rows: self.columns, row_step: 1, column_step: view.row_step, ..view }
    }

    /// Becomes the transpose of `other`.
    pub fn set_transpose(&mut self, other: &Self) {
        self.vectors.clear();
        self.reshape(other.columns, other.rows);
        let (from_step, to_step) = (other.vectors_per_row, self.vectors_per_row);
        for row in (0..other.rows).step_by(4) {
            for vector in 0..other.columns.div_ceil(4) {
                let mut tile = [f32x4::ZERO; 4];
                unroll!(i in 0 1 2 3 => if let Some(from) = other.vectors.get((row + i) * from_step + vector) {
                    tile[i] = *from;
                });
                let tile = f32x4::transpose(tile);
                unroll!(i in 0 1 2 3 => if let Some(to) = self.vectors.get_mut((vector * 4 + i) * to_step + row / 4) {
                    *to = tile[i];
                });
            }
        }
    }

    /// Becomes `left × right`, plus the row `bias` if there is one, with no number below `floor`.
    pub fn set_product(&mut self, left: View, right: &Self, bias: Option<&Self>, floor: f32) {
        self.reshape(left.rows, right.columns);
        let bias = bias.map_or(&[][..], Self::vectors);
        if self.vectors_per_row == 1 {
            narrow_product(&mut self.vectors, left, &right.vectors, bias, f32x4::splat(floor));
        } else {
            wide_product(&mut self.vectors, left, right, bias, f32x4::splat(floor));
        }
    }

    /// Becomes one row: the sum of the rows of `other`.
    pub fn set_sum_of_rows(&mut self, other: &Self) {
        self.vectors.fill(f32x4::ZERO);
        for row in other.vectors.chunks_exact(other.vectors_per_row) {
            let (sums, odd_sums) = self.vectors.as_chunks_mut::<BLOCK>();
            for (sum, block) in sums.iter_mut().zip(row.as_chunks::<BLOCK>().0) {
                unroll!(i in 0 1 2 3 4 5 6 7 => sum[i] += block[i]);
            }
            if let [sum] = odd_sums {
                *sum += row[0];
            }
        }
    }

    /// Sets to zero each number whose counterpart in `gate` is not positive.
    pub fn keep_where_positive(&mut self, gate: &Self) {
        for (vector, gate) in self.vectors.iter_mut().zip(&gate.vectors) {
            *vector &= gate.simd_gt(f32x4::ZERO);
        }
    }
}

/// After a ReLU most of `left` is zero, so each row first lists the numbers that are not.
#[inline(never)]
fn wide_product(out: &mut [f32x4], left: View, right: &Matrix, bias: &[f32x4], floor: f32x4) {
    let blocks_per_row = right.vectors_per_row / BLOCK;
    let blocks = right.vectors.as_chunks::<BLOCK>().0;
    let bias = bias.as_chunks::<BLOCK>().0;
    let mut listed = vec![(0.0, 0); right.rows];

    for (row, out) in out.chunks_exact_mut(right.vectors_per_row).enumerate() {
        let (mut count, mut from, mut first_block) = (0, row * left.row_step, 0);
        while first_block < blocks.len() {
            let factor = left.numbers[from];
            // Written either way and kept only if it counts: a branch here would be unpredictable.
            listed[count] = (factor, first_block);
            count += usize::from(factor.to_bits() != 0);
            from += left.column_step;
            first_block += blocks_per_row;
        }
        for (column, out) in out.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sums = [f32x4::ZERO; BLOCK];
            if let Some(bias) = bias.get(column) {
                unroll!(i in 0 1 2 3 4 5 6 7 => sums[i] = bias[i]);
            }
            let blocks = &blocks[column..];
            for (factor, first_block) in &listed[..count] {
                let (factor, block) = (f32x4::splat(*factor), &blocks[*first_block]);
                unroll!(i in 0 1 2 3 4 5 6 7 => sums[i] += factor * block[i]);
            }
            unroll!(i in 0 1 2 3 4 5 6 7 => out[i] = sums[i].fast_max(floor));
        }
    }
}

/// A row of the result is a single vector, so several rows are summed side by side.
#[inline(never)]
fn narrow_product(out: &mut [f32x4], left: View, right: &[f32x4], bias: &[f32x4], floor: f32x4) {
    let bias = bias.first().copied().unwrap_or(f32x4::ZERO);
    let span = (right.len() - 1) * left.column_step + 1;
    for (group, out) in out.chunks_mut(4).enumerate() {
        // A group that is short of rows repeats its last.
        let row =
            |i: usize| &left.numbers[(group * 4 + i.min(out.len() - 1)) * left.row_step..][..span];
        let rows = [row(0), row(1), row(2), row(3)];
        let (mut sums, mut from) = ([bias; 4], 0);
        for &vector in right {
            unroll!(i in 0 1 2 3 => sums[i] += f32x4::splat(rows[i][from]) * vector);
            from += left.column_step;
        }
        unroll!(i in 0 1 2 3 => if let Some(out) = out.get_mut(i) {
            *out = sums[i].fast_max(floor);
        });
    }
}
