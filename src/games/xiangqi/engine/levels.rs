//! What sets the five levels apart.

#[derive(Clone, Copy)]
pub struct Level {
    /// The most iterations.
    pub depth: u32,
    /// No iteration starts after this many nodes.
    pub nodes: u64,
    /// How many of the best moves get an exact score. Each costs about one more search.
    pub exact: usize,
    /// The most that chance adds to a move's score, so that no winning line can be learned by rote.
    pub noise: usize,
    /// In percent, how often it overlooks a capture by the opponent, for each point of distance.
    pub oversight: usize,
    pub table_bits: u32,
}

const ALL: u64 = u64::MAX;

#[rustfmt::skip]
pub const LEVELS: [Level; 5] = [
    Level { depth: 1, nodes: ALL, exact: 5, noise: 260, oversight: 22, table_bits: 10 },
    Level { depth: 1, nodes: ALL, exact: 5, noise: 60, oversight: 0, table_bits: 10 },
    Level { depth: 4, nodes: ALL, exact: 4, noise: 40, oversight: 0, table_bits: 14 },
    Level { depth: 20, nodes: 15_000, exact: 3, noise: 15, oversight: 0, table_bits: 16 },
    Level { depth: 64, nodes: ALL, exact: 1, noise: 0, oversight: 0, table_bits: 20 },
];

/// Up to this move of the game, every level has at least this noise, so that its openings vary.
pub const OPENING_MOVES: u32 = 4;
pub const OPENING_NOISE: usize = 25;
