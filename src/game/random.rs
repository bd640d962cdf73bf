//! Seeded chance that is the same on every machine.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A seeded random generator. It samples in `u32` only, so wasm and native builds agree.
///
/// Links replay food placement and generated battles from it, so its output must never change.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// The generator for a seed.
    pub fn new(seed: u32) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated generators for the same seed.
    pub fn stream(seed: u32, stream: u32) -> Self {
        let key = u64::from(seed) << 32 | u64::from(stream);
        Self(Pcg32::new(scramble(key), scramble(!key)))
    }

    /// Any `u32`.
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..count`, each equally likely. `count` must be from 1 to `u32::MAX`.
    pub fn below(&mut self, count: usize) -> usize {
        let count = count as u32;
        let fair_limit = u32::MAX - u32::MAX % count;
        loop {
            let sample = self.next_u32();
            if sample < fair_limit {
                return (sample % count) as usize;
            }
        }
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The SplitMix64 finaliser: neighbouring keys give unrelated results.
#[inline(always)]
pub fn scramble(key: u64) -> u64 {
    let mut bits = key.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
