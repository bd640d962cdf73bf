//! The board that the search plays on. A stone changes only the points in line with it, so their
//! patterns and threats are kept up to date move by move, and the changes are kept for undoing.
//!
//! Its key is a Zobrist hash: Zobrist, "A New Hashing Method with Application for Game Playing",
//! University of Wisconsin technical report 88, 1970.

use super::network::{Features, Network, Output};
use super::pattern::{Pattern, PatternCache, Threat};
use crate::game::{Game, Random, Side};
use crate::games::gomoku::lines::Lines;
use crate::games::gomoku::shape::REACH;
use crate::games::gomoku::{Gomoku, renju};
use wide::i8x16;

/// More than the largest board has.
const POINTS: usize = 512;
/// The moves that make each threat are counted in a field of this many bits.
const COUNT_BITS: usize = 10;
const WEAKEST_COUNTED: Threat = Threat::DoubleThree;

/// By threat, what one such move adds to the counts.
static COUNT_UNITS: [u64; 16] = {
    let (mut units, mut threat) = ([0; 16], WEAKEST_COUNTED as usize);
    while threat <= Threat::Five as usize {
        units[threat] = 1 << (COUNT_BITS * (threat - WEAKEST_COUNTED as usize));
        threat += 1;
    }
    units
};

/// What a move did to one point.
#[derive(Clone, Copy, Default)]
struct Change {
    point: u16,
    threats_before: [u8; 2],
    before: Pattern,
    after: Pattern,
}

/// A move, and how to take it back.
#[derive(Clone)]
struct Undo {
    point: usize,
    counts_before: [u64; 2],
    changed: usize,
    /// Room for the point and all in line with it.
    changes: [Change; 64],
}

pub struct Board {
    pub lines: Lines,
    pub turn: Side,
    pub free: usize,
    cache: PatternCache,
    stone_keys: [[u64; 2]; POINTS],
    hash: u64,
    is_free: [bool; POINTS],
    /// Nothing where there is a stone.
    patterns: [Pattern; POINTS],
    /// Each side's [`Threat`] on each point.
    threats: [[u8; POINTS]; 2],
    counts: [u64; 2],
    /// The first `ply` are the moves made. The rest are kept as room.
    undo_stack: Vec<Undo>,
    ply: usize,
    /// The network's features after 0, 1, 2… moves, as far as they have been asked for.
    features: Vec<Features>,
}

impl Board {
    /// `old` is a board whose tables may serve again.
    pub fn new(game: &Gomoku, network: &Network, old: Option<Self>) -> Self {
        let (lines, rule) = (game.lines.clone(), game.rule());
        let old = old.filter(|old| old.lines.rule == rule);
        let mut random = Random::stream(lines.size as u32, rule as u32);
        let mut key = || u64::from(random.next_u32()) << 32 | u64::from(random.next_u32());
        let mut board = Self {
            lines,
            turn: game.turn(),
            free: 0,
            cache: old.map_or_else(|| PatternCache::new(rule), |old| old.cache),
            hash: key(),
            stone_keys: std::array::from_fn(|_| [key(), key()]),
            is_free: [false; POINTS],
            patterns: [Pattern(0); POINTS],
            threats: [[0; POINTS]; 2],
            counts: [0; 2],
            undo_stack: Vec::new(),
            ply: 0,
            features: vec![Features::default()],
        };
        for (point, stone) in game.stones.iter().enumerate() {
            match *stone {
                Some(side) => board.hash ^= board.stone_keys[point][side],
                None => board.add_free_point(point, network),
            }
        }
        board
    }

    pub fn points(&self) -> usize {
        self.lines.size * self.lines.size
    }

    pub fn is_free(&self, point: usize) -> bool {
        self.is_free[point % POINTS]
    }

    #[inline(always)]
    pub fn pattern(&self, point: usize) -> Pattern {
        self.patterns[point % POINTS]
    }

    /// Whether a stone of `side` on a point would make at least this threat.
    #[inline(always)]
    pub fn makes(&self, point: usize, side: Side, least: Threat) -> bool {
        self.threats[side & 1][point % POINTS] >= least as u8
    }

    /// Whether `side` has a move that makes at least this threat, from a double three up.
    #[inline(always)]
    pub fn has(&self, side: Side, least: Threat) -> bool {
        self.counts[side & 1] >= COUNT_UNITS[least as usize]
    }

    /// How many moves of `side` make exactly this threat, from a double three up.
    #[inline(always)]
    pub fn count(&self, side: Side, threat: Threat) -> u64 {
        self.counts[side & 1] / COUNT_UNITS[threat as usize] % (1 << COUNT_BITS)
    }

    /// Visits each point where `side` would make at least this threat.
    #[inline(always)]
    pub fn each(&self, side: Side, least: Threat, visit: impl FnMut(usize)) {
        self.each_of([side, side], least, visit);
    }

    /// Visits each point that shares a live line with a stone.
    #[inline(always)]
    pub fn each_live(&self, visit: impl FnMut(usize)) {
        self.each_of([0, 1], Threat::Building, visit);
    }

    #[inline(always)]
    fn each_of(&self, [one, other]: [Side; 2], least: Threat, mut visit: impl FnMut(usize)) {
        let below = i8x16::splat(least as i8 - 1);
        for index in 0..self.points().div_ceil(16) {
            let run = |side: Side| {
                bytemuck::cast::<_, i8x16>(
                    self.threats[side & 1].as_chunks::<16>().0[index % (POINTS / 16)],
                )
            };
            let mut found = run(one).max(run(other)).simd_gt(below).to_bitmask();
            while found != 0 {
                visit(16 * index + found.trailing_zeros() as usize);
                found &= found - 1;
            }
        }
    }

    /// Whether the rules let `side` take a free point.
    #[inline(always)]
    pub fn allows(&self, point: usize, side: Side) -> bool {
        !self.lines.rule.has_fouls(side)
            || !self.makes(point, side, Threat::DoubleThree)
            || !self.is_foul(point)
    }

    /// A legal move with which `side` makes at least this threat, from a double three up.
    #[inline(always)]
    pub fn find(&self, side: Side, least: Threat) -> Option<usize> {
        let mut found = None;
        if self.has(side, least) {
            self.each(side, least, |point| {
                found = found.or_else(|| self.allows(point, side).then_some(point));
            });
        }
        found
    }

    /// The move made `ago` moves before the last one, if the search made it.
    #[inline(always)]
    pub fn recent(&self, ago: usize) -> Option<usize> {
        self.undo_stack[..self.ply].iter().nth_back(ago).map(|undo| undo.point)
    }

    /// Identifies the stones, the side to move, the size and the rule.
    pub fn key(&self) -> u64 {
        self.hash ^ self.turn as u64
    }

    #[inline(always)]
    pub fn key_after(&self, point: usize) -> u64 {
        self.key() ^ self.stone_keys[point % POINTS][self.turn & 1] ^ 1
    }

    /// Forcing lines are never evaluated, so the features catch up only here.
    pub fn evaluate(&mut self, network: &Network) -> Output {
        for done in self.features.len() - 1..self.ply {
            let (undo, mut features) = (&self.undo_stack[done], self.features[done]);
            for Change { before, after, .. } in &undo.changes[..undo.changed] {
                features = network.replace(features, before.if_live(), after.if_live());
            }
            self.features.push(features);
        }
        network.forward(&self.features[self.ply], self.turn)
    }

    pub fn play(&mut self, point: usize) {
        if self.ply == self.undo_stack.len() {
            let changes = [Change::default(); 64];
            self.undo_stack.push(Undo { point, counts_before: [0; 2], changed: 0, changes });
        }
        self.toggle(point);
        let undo = &mut self.undo_stack[self.ply];
        (undo.point, undo.counts_before) = (point, self.counts);
        self.ply += 1;
        self.free -= 1;
        self.turn = 1 - self.turn;

        let change = |point: usize, before, after| Change {
            point: point as u16,
            threats_before: [0; 2],
            before,
            after,
        };
        undo.changes[0] = change(point, self.patterns[point % POINTS], Pattern(0));
        let mut changed = 1;
        let near = self.cache.neighbours();
        for (direction, (line, place)) in self.lines.through(point).into_iter().enumerate() {
            let stride = self.lines.stride(direction);
            let mut free = !((line | line >> 32) >> place) as u32 & near;
            while free != 0 {
                let distance = free.trailing_zeros() as i32 - REACH;
                free &= free - 1;
                let neighbour = (point as i32 + distance * stride) as usize % POINTS;
                let before = self.patterns[neighbour];
                let after =
                    before.with(direction, self.cache.pair(line >> (place as i32 + distance)));
                // Written either way, because a branch here could not be predicted.
                undo.changes[changed % 64] = change(neighbour, before, after);
                changed += usize::from(after != before);
            }
        }
        undo.changed = changed;

        let [mut black, mut white] = self.counts;
        for Change { point, threats_before, after, .. } in &mut undo.changes[..changed] {
            let point = usize::from(*point) % POINTS;
            let old = [self.threats[0][point], self.threats[1][point]];
            let new = self.cache.threats(*after);
            (*threats_before, self.patterns[point]) = (old, *after);
            [self.threats[0][point], self.threats[1][point]] = new;
            black = black + count_unit(new[0]) - count_unit(old[0]);
            white = white + count_unit(new[1]) - count_unit(old[1]);
        }
        self.counts = [black, white];
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        self.ply -= 1;
        let undo = &self.undo_stack[self.ply];
        for change in &undo.changes[..undo.changed] {
            let point = usize::from(change.point) % POINTS;
            self.patterns[point] = change.before;
            [self.threats[0][point], self.threats[1][point]] = change.threats_before;
        }
        self.features.truncate(self.ply + 1);
        self.counts = undo.counts_before;
        self.turn = 1 - self.turn;
        self.free += 1;
        self.toggle(undo.point);
    }

    /// Places or lifts a stone of the side to move.
    #[inline(always)]
    fn toggle(&mut self, point: usize) {
        self.lines.toggle(point, self.turn);
        self.hash ^= self.stone_keys[point % POINTS][self.turn & 1];
        self.is_free[point % POINTS] ^= true;
    }

    #[cold]
    fn is_foul(&self, point: usize) -> bool {
        renju::foul(&mut self.lines.clone(), point).is_some()
    }

    fn add_free_point(&mut self, point: usize, network: &Network) {
        let pairs = self.lines.through(point).map(|(line, place)| self.cache.pair(line >> place));
        let pattern = Pattern(u32::from_le_bytes(pairs));
        for (side, threat) in self.cache.threats(pattern).into_iter().enumerate() {
            self.threats[side][point] = threat;
            self.counts[side] += count_unit(threat);
        }
        self.features[0] = network.replace(self.features[0], Pattern(0), pattern.if_live());
        (self.patterns[point], self.is_free[point]) = (pattern, true);
        self.free += 1;
    }
}

#[inline(always)]
fn count_unit(threat: u8) -> u64 {
    COUNT_UNITS[usize::from(threat & 15)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::gomoku::Rule;

    #[test]
    fn moves_and_their_undoing_leave_what_a_fresh_board_has() {
        let network = Network::shipped();
        let summary = |board: &mut Board| {
            let score = board.evaluate(&network).score;
            (board.key(), board.patterns, board.threats, board.counts, score)
        };
        for (size, rule) in [(22, Rule::Freestyle), (9, Rule::Standard), (11, Rule::Renju)] {
            let mut random = Random::new(size as u32);
            let mut game = Gomoku::new(size, rule, vec![None; size * size], 0).unwrap();
            let mut board = Board::new(&game, &network, None);
            let mut before = Vec::new();
            while game.outcome().is_none() {
                before.push(summary(&mut Board::new(&game, &network, None)));
                let moves = game.legal_moves();
                let point = moves[random.below(moves.len())];
                game.play(point);
                board.play(point);
            }
            assert!(summary(&mut board) == summary(&mut Board::new(&game, &network, None)));
            while let Some(expected) = before.pop() {
                board.undo();
                assert!(summary(&mut board) == expected, "{rule:?} after {} moves", before.len());
            }
        }
    }
}
