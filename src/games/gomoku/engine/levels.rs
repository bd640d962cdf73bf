//! What sets the five levels apart.

#[derive(Clone, Copy)]
pub struct Level {
    /// The most iterations.
    pub depth: u32,
    /// How many of the network's favourites it weighs, unless they all lose.
    pub breadth: usize,
    /// How many of the best moves get an exact score. Each costs about one more search.
    pub exact: usize,
    pub sees_combinations: bool,
    /// The most that chance adds to a move's score, so that no winning line can be learned by rote.
    pub noise: usize,
    pub table_bits: u32,
}

const ALL: usize = usize::MAX;

#[rustfmt::skip]
pub const LEVELS: [Level; 5] = [
    Level { depth: 1, breadth: 30, exact: 30, sees_combinations: false, noise: 4000, table_bits: 10 },
    Level { depth: 1, breadth: ALL, exact: 5, sees_combinations: false, noise: 300, table_bits: 10 },
    Level { depth: 3, breadth: ALL, exact: 5, sees_combinations: false, noise: 80, table_bits: 14 },
    Level { depth: 7, breadth: ALL, exact: 3, sees_combinations: true, noise: 30, table_bits: 16 },
    Level { depth: 99, breadth: ALL, exact: 1, sees_combinations: true, noise: 8, table_bits: 20 },
];
