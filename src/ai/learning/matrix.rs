//! The tuned arithmetic under [`super::Network`]: matrix products, four numbers at a time.
//!
//! No multiply is fused with an add and every sum has a fixed order, so all machines get the same
//! bits. The loops are unrolled by hand, because the wasm is compiled for size.

use bytemuck::{cast_slice, cast_slice_mut};
use wide::f32x4;

/// The vectors that one turn of an unrolled loop handles.
const BLOCK: usize = 8;
const ZERO: f32x4 = f32x4::ZERO;

/// Repeats a statement for each index.
macro_rules! unroll {
    ($index:ident in $($value:literal)+ => $body:expr) => { $({ let $index = $value; $body; })+ };
}

/// Compiled for size, `f32x4::splat` and `[x; N]` become loops through memory, several times slower.
#[inline(always)]
pub fn splat(number: f32) -> f32x4 {
    f32x4::from_array([number, number, number, number])
}

/// Numbers in rows. A row is padded with zeros to one vector, or to whole blocks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    vectors_per_row: usize,
    vectors: Vec<f32x4>,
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
        self.vectors.resize(rows * vectors_per_row, ZERO);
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

    /// Becomes the transpose of `other`.
    pub fn set_transpose(&mut self, other: &Self) {
        self.vectors.clear();
        self.reshape(other.columns, other.rows);
        let (from_step, to_step) = (other.vectors_per_row, self.vectors_per_row);
        for row in (0..other.rows).step_by(4) {
            for vector in 0..other.columns.div_ceil(4) {
                let mut tile = [ZERO, ZERO, ZERO, ZERO];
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

    /// Becomes `left × right`, plus the row `bias` if there is one.
    pub fn set_product(&mut self, left: &Self, right: &Self, bias: Option<&Self>) {
        self.reshape(left.rows, right.columns);
        let bias = bias.map_or(&[][..], Self::vectors);
        if self.vectors_per_row == 1 {
            narrow_product(&mut self.vectors, left, &right.vectors, bias);
        } else {
            wide_product(&mut self.vectors, left, right, bias);
        }
    }

    /// Becomes `leftᵀ × right`.
    pub fn set_transposed_product(&mut self, left: &Self, right: &Self, scratch: &mut [Self; 2]) {
        let [turned, product] = scratch;
        if right.vectors_per_row == 1 {
            // As `(rightᵀ × left)ᵀ`, there is less to transpose and the zeros of `right` are skipped.
            turned.set_transpose(right);
            product.set_product(turned, left, None);
            self.set_transpose(product);
        } else {
            turned.set_transpose(left);
            self.set_product(turned, right, None);
        }
    }

    /// Becomes one row: the sum of the rows of `other`.
    pub fn set_sum_of_rows(&mut self, other: &Self) {
        self.vectors.fill(ZERO);
        for row in other.vectors.chunks_exact(other.vectors_per_row) {
            combine(&mut self.vectors, row, |sum, vector| sum + vector);
        }
    }

    /// ReLU: sets each negative number to zero.
    pub fn keep_positive(&mut self) {
        let (blocks, rest) = self.vectors.as_chunks_mut::<BLOCK>();
        for block in blocks {
            unroll!(i in 0 1 2 3 4 5 6 7 => block[i] &= block[i].simd_gt(ZERO));
        }
        rest.iter_mut().for_each(|vector| *vector &= vector.simd_gt(ZERO));
    }

    /// Sets to zero each number whose counterpart in `gate` is not positive.
    pub fn keep_where_positive(&mut self, gate: &Self) {
        combine(&mut self.vectors, &gate.vectors, |vector, gate| vector & gate.simd_gt(ZERO));
    }
}

/// Replaces each vector with what `merge` makes of it and its counterpart.
#[inline(always)]
fn combine(vectors: &mut [f32x4], others: &[f32x4], merge: impl Fn(f32x4, f32x4) -> f32x4) {
    let ((blocks, rest), (other_blocks, other_rest)) =
        (vectors.as_chunks_mut::<BLOCK>(), others.as_chunks::<BLOCK>());
    for (block, other) in blocks.iter_mut().zip(other_blocks) {
        unroll!(i in 0 1 2 3 4 5 6 7 => block[i] = merge(block[i], other[i]));
    }
    for (vector, other) in rest.iter_mut().zip(other_rest) {
        *vector = merge(*vector, *other);
    }
}

/// A row of the result is a weighted sum of the rows of `right`. After a ReLU most of the weights
/// are zero, and those rows are skipped. The sums are kept in memory and take four rows at a time,
/// because V8 runs out of registers if they are kept there.
#[inline(never)]
fn wide_product(out: &mut [f32x4], left: &Matrix, right: &Matrix, bias: &[f32x4]) {
    let blocks_per_row = right.vectors_per_row / BLOCK;
    let blocks = right.vectors.as_chunks::<BLOCK>().0;
    if bias.is_empty() {
        out.fill(ZERO);
    }
    for (row, out) in out.chunks_exact_mut(right.vectors_per_row).enumerate() {
        // Adding zero keeps this from becoming a call to copy memory, which costs more than it saves.
        combine(out, bias, |_, bias| bias + ZERO);
        let sums = &mut out.as_chunks_mut::<BLOCK>().0[..blocks_per_row];
        let factors = &left.vectors[row * left.vectors_per_row..][..left.columns.div_ceil(4)];
        for (part, factors) in factors.chunks(u64::BITS as usize / 4).enumerate() {
            let mut pending = not_zero(factors);
            let count = pending.count_ones();
            let factors: &[f32] = cast_slice(factors);
            macro_rules! next_term {
                () => {{
                    let place = pending.trailing_zeros() as usize;
                    pending &= pending - 1;
                    let first = (part * u64::BITS as usize + place) * blocks_per_row;
                    (splat(factors[place]), &blocks[first..first + blocks_per_row])
                }};
            }
            for _ in 0..count / 4 {
                let [a, b, c, d] = [next_term!(), next_term!(), next_term!(), next_term!()];
                for (at, sum) in sums.iter_mut().enumerate() {
                    unroll!(i in 0 1 2 3 4 5 6 7 => sum[i] +=
                        (a.0 * a.1[at][i] + b.0 * b.1[at][i]) + (c.0 * c.1[at][i] + d.0 * d.1[at][i]));
                }
            }
            for _ in 0..count % 4 {
                let (factor, blocks) = next_term!();
                for (at, sum) in sums.iter_mut().enumerate() {
                    unroll!(i in 0 1 2 3 4 5 6 7 => sum[i] += factor * blocks[at][i]);
                }
            }
        }
    }
}

/// A bit for each of up to 64 numbers: set if it is not zero.
#[inline(always)]
fn not_zero(vectors: &[f32x4]) -> u64 {
    let mut bits = 0;
    for vector in vectors.iter().rev() {
        bits = bits << 4 | u64::from(vector.simd_ne(ZERO).to_bitmask());
    }
    bits
}

/// A row of the result is a single vector, too little work to be worth looking for zeros.
#[inline(never)]
fn narrow_product(out: &mut [f32x4], left: &Matrix, right: &[f32x4], bias: &[f32x4]) {
    let (fours, rest) = right.as_chunks::<4>();
    for (row, out) in out.iter_mut().enumerate() {
        let (factors, other_factors) = left.row(row).as_chunks::<4>();
        let mut sum = bias.first().copied().unwrap_or(ZERO);
        for (x, rows) in factors.iter().zip(fours) {
            sum += (splat(x[0]) * rows[0] + splat(x[1]) * rows[1])
                + (splat(x[2]) * rows[2] + splat(x[3]) * rows[3]);
        }
        for (&factor, &vector) in other_factors.iter().zip(rest) {
            sum += splat(factor) * vector;
        }
        *out = sum;
    }
}
