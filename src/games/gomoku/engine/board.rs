//! The board that the search plays on. A stone changes only the points in line with it, so their
//! prospects and threats are kept up to date move by move, and a journal takes the changes back.

use super::network::{Features, Network, Verdict};
use super::prospect::{Lexicon, Prospect, Threat};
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
const COUNT_UNITS: [u64; 16] = {
    let (mut units, mut threat) = ([0; 16], WEAKEST_COUNTED as usize);
    while threat <= Threat::Five as usize {
        units[threat] = 1 << (COUNT_BITS * (threat - WEAKEST_COUNTED as usize));
        threat += 1;
    }
    units
};

/// What a move did to one point.
#[derive(Clone, Copy)]
struct Change {
    point: u16,
    threats_before: [u8; 2],
    before: Prospect,
    after: Prospect,
}

/// A move, and how to take it back.
struct Step {
    point: usize,
    first_change: usize,
    counts_before: [u64; 2],
}

pub struct Board {
    pub lines: Lines,
    pub turn: Side,
    pub free: usize,
    lexicon: Lexicon,
    stone_keys: Box<[[u64; 2]; POINTS]>,
    hash: u64,
    is_free: Box<[bool; POINTS]>,
    /// Nothing where there is a stone.
    prospects: Box<[Prospect; POINTS]>,
    /// Each side's [`Threat`] on each point.
    threats: Box<[[u8; POINTS]; 2]>,
    counts: [u64; 2],
    steps: Vec<Step>,
    journal: Vec<Change>,
    /// The network's features after 0, 1, 2… steps, as far as they have been asked for.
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
            lexicon: old.map_or_else(|| Lexicon::new(rule), |old| old.lexicon),
            hash: key(),
            stone_keys: Box::new(std::array::from_fn(|_| [key(), key()])),
            is_free: Box::new([false; POINTS]),
            prospects: Box::new([Prospect(0); POINTS]),
            threats: Box::new([[0; POINTS]; 2]),
            counts: [0; 2],
            steps: Vec::new(),
            journal: Vec::new(),
            features: Vec::new(),
        };
        for (point, stone) in game.stones.iter().enumerate() {
            match *stone {
                Some(side) => board.hash ^= board.stone_keys[point][side],
                None => board.lay_free_point(point),
            }
        }
        board.features.push(with_changes(Features::default(), &board.journal, network));
        board.journal.clear();
        board
    }

    pub fn points(&self) -> usize {
        self.lines.size * self.lines.size
    }

    pub fn is_free(&self, point: usize) -> bool {
        self.is_free[point % POINTS]
    }

    #[inline(always)]
    pub fn prospect(&self, point: usize) -> Prospect {
        self.prospects[point % POINTS]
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
    pub fn each(&self, side: Side, least: Threat, mut visit: impl FnMut(usize)) {
        let below = i8x16::splat(least as i8 - 1);
        let (runs, _) = self.threats[side & 1].as_chunks::<16>();
        for (index, run) in runs[..self.points().div_ceil(16)].iter().enumerate() {
            let mut found = bytemuck::cast::<_, i8x16>(*run).simd_gt(below).to_bitmask();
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
        self.steps.iter().nth_back(ago).map(|step| step.point)
    }

    /// Identifies the stones, the side to move, the size and the rule.
    pub fn key(&self) -> u64 {
        self.hash ^ self.turn as u64
    }

    /// Forcing lines are never evaluated, so the features catch up only here.
    pub fn evaluate(&mut self, network: &Network) -> Verdict {
        for done in self.features.len() - 1..self.steps.len() {
            let end = self.steps.get(done + 1).map_or(self.journal.len(), |next| next.first_change);
            let changes = &self.journal[self.steps[done].first_change..end];
            self.features.push(with_changes(self.features[done], changes, network));
        }
        network.judge(&self.features[self.steps.len()], self.turn)
    }

    pub fn play(&mut self, point: usize) {
        self.steps.push(Step {
            point,
            first_change: self.journal.len(),
            counts_before: self.counts,
        });
        self.toggle(point);
        self.free -= 1;
        self.turn = 1 - self.turn;
        self.change(point, Prospect(0));

        let reach = self.lexicon.reach;
        let near = ((2 << (2 * reach)) - 1) << (REACH as usize - reach);
        for (direction, (line, place)) in self.lines.through(point).into_iter().enumerate() {
            let stride = self.lines.stride(direction);
            let mut free = !((line | line >> 32) >> place) as u32 & near;
            while free != 0 {
                let distance = free.trailing_zeros() as i32 - REACH;
                free &= free - 1;
                let neighbour = (point as i32 + distance * stride) as usize;
                let pair = self.lexicon.pair(line >> (place as i32 + distance));
                let after = self.prospect(neighbour).with(direction, pair);
                if after != self.prospect(neighbour) {
                    self.change(neighbour, after);
                }
            }
        }
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        let Some(step) = self.steps.pop() else { return };
        for change in &self.journal[step.first_change..] {
            let point = usize::from(change.point) % POINTS;
            self.prospects[point] = change.before;
            [self.threats[0][point], self.threats[1][point]] = change.threats_before;
        }
        self.journal.truncate(step.first_change);
        self.features.truncate(self.steps.len() + 1);
        self.counts = step.counts_before;
        self.turn = 1 - self.turn;
        self.free += 1;
        self.toggle(step.point);
    }

    /// Places or lifts a stone of the side to move.
    #[inline(always)]
    fn toggle(&mut self, point: usize) {
        self.lines.toggle(point, self.turn);
        self.hash ^= self.stone_keys[point % POINTS][self.turn & 1];
        self.is_free[point % POINTS] ^= true;
    }

    #[inline(always)]
    fn change(&mut self, point: usize, after: Prospect) {
        let point = point % POINTS;
        let before = std::mem::replace(&mut self.prospects[point], after);
        let threats_before = [self.rate(point, after, 0), self.rate(point, after, 1)];
        self.journal.push(Change { point: point as u16, threats_before, before, after });
    }

    /// Notes a side's threat on a point, and returns the one before.
    #[inline(always)]
    fn rate(&mut self, point: usize, prospect: Prospect, side: Side) -> u8 {
        let threat = self.lexicon.threat(prospect, side) as u8;
        let old = std::mem::replace(&mut self.threats[side][point], threat);
        self.counts[side] += COUNT_UNITS[usize::from(threat & 15)];
        self.counts[side] -= COUNT_UNITS[usize::from(old & 15)];
        old
    }

    #[cold]
    fn is_foul(&self, point: usize) -> bool {
        renju::foul(&mut self.lines.clone(), point).is_some()
    }

    fn lay_free_point(&mut self, point: usize) {
        let pairs = self.lines.through(point).map(|(line, place)| self.lexicon.pair(line >> place));
        self.change(point, Prospect(u32::from_le_bytes(pairs)));
        self.is_free[point] = true;
        self.free += 1;
    }
}

fn with_changes(mut features: Features, changes: &[Change], network: &Network) -> Features {
    for Change { before, after, .. } in changes {
        features = network.replace(features, before.if_live(), after.if_live());
    }
    features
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
            (board.key(), board.prospects.clone(), board.threats.clone(), board.counts, score)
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
