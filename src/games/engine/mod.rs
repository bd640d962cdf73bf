//! Parts that the games' own engines share.

pub mod coroutine;
pub mod memory;
pub mod score;
pub mod table;

/// Maps `0..count` on all cores, and keeps the order.
#[cfg(feature = "cli")]
pub fn in_parallel<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let (share, work) = (count.div_ceil(cores).max(1), &work);
    std::thread::scope(|scope| {
        let spawn = |first: usize| {
            scope.spawn(move || (first..count.min(first + share)).map(work).collect::<Vec<_>>())
        };
        let threads: Vec<_> = (0..count).step_by(share).map(spawn).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("no worker panics")).collect()
    })
}

/// Copies numbers into the aligned vectors that hold as many bytes.
pub fn vectors<T: bytemuck::Pod>(weights: &[impl bytemuck::Pod]) -> Vec<T> {
    let bytes: &[u8] = bytemuck::cast_slice(weights);
    bytes.chunks_exact(size_of::<T>()).map(bytemuck::pod_read_unaligned).collect()
}

/// One generation of an engine's training.
#[cfg(feature = "cli")]
#[derive(Clone, Copy)]
pub struct Plan {
    pub games: u32,
    /// For each move.
    pub nodes: u64,
    /// Passes over the positions.
    pub epochs: u32,
}

/// Straight lines between the powers of two are near enough.
#[inline(always)]
pub fn log2_sixteenths(number: u32) -> i32 {
    let whole = (number | 1).ilog2();
    (16 * whole + ((number << 4) >> whole & 15)) as i32
}
