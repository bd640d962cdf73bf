//! The board that the search plays on. A stone changes only the 32 points in line with it, so their
//! shapes, the lists of threats and the evaluation are all kept up to date move by move.

use super::prospect::{self, Combination, DIGIT, Prospect, THREATS, Threat};
use super::shape::{self, Neighbours, REACH, Shape};
use crate::game::{Game, Random, Side};
use crate::games::gomoku::Gomoku;
use crate::games::gomoku::lines::DIRECTIONS;
use std::sync::OnceLock;

/// The largest board fits in this square with a wall all round, so no step needs a bounds test.
const WIDTH: usize = 32;
const SPOTS: usize = WIDTH * WIDTH;
const MARGIN: usize = REACH as usize;

/// A place in the padded square, row by row.
pub type Spot = usize;

/// Spots as one bit each, a word for each row.
type Rows = [u32; WIDTH];

struct Tables {
    shapes: Box<[[Shape; 2]; 1 << 16]>,
    prospects: Vec<Prospect>,
    stone_keys: Vec<[u64; 2]>,
}

fn tables() -> &'static Tables {
    static TABLES: OnceLock<Tables> = OnceLock::new();
    TABLES.get_or_init(|| {
        let mut random = Random::new(0);
        let mut key = || u64::from(random.next_u32()) << 32 | u64::from(random.next_u32());
        let stone_keys = (0..SPOTS).map(|_| [key(), key()]).collect();
        Tables { shapes: shape::shape_table(), prospects: prospect::prospect_table(), stone_keys }
    })
}

#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    neighbours: [Neighbours; 4],
    combinations: [Combination; 2],
    /// Nothing, unless the cell is free.
    prospects: [Prospect; 2],
    is_free: bool,
}

pub struct Board {
    tables: &'static Tables,
    size: usize,
    cells: Box<[Cell; SPOTS]>,
    threats: Box<[[Rows; THREATS]; 2]>,
    threat_counts: [[i32; THREATS]; 2],
    values: [i32; 2],
    pub turn: Side,
    pub free: usize,
    hash: u64,
}

impl Board {
    pub fn new(game: &Gomoku) -> Self {
        let size = game.grid.columns;
        let mut board = Self {
            tables: tables(),
            size,
            cells: Box::new([Cell::default(); SPOTS]),
            threats: Box::new([[[0; WIDTH]; THREATS]; 2]),
            threat_counts: [[0; THREATS]; 2],
            values: [0; 2],
            turn: 0,
            free: size * size,
            hash: (size as u64) << 1,
        };
        for point in 0..size * size {
            board.lay_empty_cell(game, point);
        }
        for (point, stone) in game.stones.iter().enumerate() {
            if let Some(side) = *stone {
                board.turn = side;
                board.play(board.spot(point));
            }
        }
        board.turn = game.turn();
        board
    }

    /// The spot of one of the game's points.
    pub fn spot(&self, point: usize) -> Spot {
        (point / self.size + MARGIN) * WIDTH + point % self.size + MARGIN
    }

    pub fn point(&self, spot: Spot) -> usize {
        (spot / WIDTH - MARGIN) * self.size + spot % WIDTH - MARGIN
    }

    /// The free spot nearest the centre.
    pub fn central_free_spot(&self) -> Option<Spot> {
        let centre = MARGIN + self.size / 2;
        let distance = |spot: &Spot| {
            (spot % WIDTH).abs_diff(centre).pow(2) + (spot / WIDTH).abs_diff(centre).pow(2)
        };
        (0..SPOTS).filter(|&spot| self.cells[spot].is_free).min_by_key(distance)
    }

    #[inline(always)]
    pub fn prospect(&self, spot: Spot, side: Side) -> Prospect {
        self.cells[spot % SPOTS].prospects[side & 1]
    }

    /// What `side` would make on a spot, by direction.
    pub fn shapes(&self, spot: Spot, side: Side) -> [Shape; 4] {
        prospect::shapes_of(self.cells[spot].combinations[side])
    }

    /// Whether `side` has a move that makes exactly this threat.
    #[inline(always)]
    pub fn has(&self, side: Side, threat: Threat) -> bool {
        self.count(side, threat) > 0
    }

    #[inline(always)]
    pub fn count(&self, side: Side, threat: Threat) -> i32 {
        self.threat_counts[side & 1][threat as usize]
    }

    /// Visits each spot where the mover would make at least `own`, or the opponent `theirs`.
    #[inline(always)]
    pub fn each_threat(
        &self,
        own: Option<Threat>,
        theirs: Option<Threat>,
        mut visit: impl FnMut(Spot),
    ) {
        let mut wanted = [0; WIDTH];
        for (side, least) in [(self.turn, own), (1 - self.turn, theirs)] {
            for threat in least.map_or(THREATS, |least| least as usize)..THREATS {
                if self.threat_counts[side & 1][threat] > 0 {
                    wanted
                        .iter_mut()
                        .zip(&self.threats[side & 1][threat])
                        .for_each(|(all, row)| *all |= row);
                }
            }
        }
        for (y, mut row) in wanted.into_iter().enumerate().skip(MARGIN).take(self.size) {
            while row != 0 {
                visit(y * WIDTH + row.trailing_zeros() as usize);
                row &= row - 1;
            }
        }
    }

    /// A spot where `side` would make five.
    pub fn five(&self, side: Side) -> Option<Spot> {
        if !self.has(side, Threat::Five) {
            return None;
        }
        let rows = &self.threats[side][Threat::Five as usize];
        rows.iter().position(|&row| row != 0).map(|y| y * WIDTH + rows[y].trailing_zeros() as usize)
    }

    /// The position's worth to the mover, whose prospects count for more because it acts first.
    pub fn evaluate(&self) -> i32 {
        let (own, theirs) = (self.values[self.turn], self.values[1 - self.turn]);
        own - theirs + (own + theirs) / 8
    }

    /// Identifies the stones and the side to move.
    pub fn key(&self) -> u64 {
        self.hash ^ self.turn as u64
    }

    pub fn play(&mut self, spot: Spot) {
        self.toggle(spot);
        self.free -= 1;
        self.turn = 1 - self.turn;
    }

    /// Takes back the last move, which was on `spot`.
    pub fn undo(&mut self, spot: Spot) {
        self.turn = 1 - self.turn;
        self.free += 1;
        self.toggle(spot);
    }

    /// Places or lifts a stone of the side to move.
    fn toggle(&mut self, spot: Spot) {
        let side = self.turn & 1;
        self.hash ^= self.tables.stone_keys[spot][side];
        self.cells[spot].is_free ^= true;
        self.refresh(spot);
        for (direction, [dx, dy]) in DIRECTIONS.into_iter().enumerate() {
            let step = dy * WIDTH as i32 + dx;
            for distance in [-4, -3, -2, -1, 1, 2, 3, 4] {
                let neighbour = (spot as i32 - distance * step) as usize % SPOTS;
                self.flip_neighbour(neighbour, direction, shape::neighbour_bit(side, distance));
            }
        }
    }

    #[inline(always)]
    fn flip_neighbour(&mut self, spot: Spot, direction: usize, bit: Neighbours) {
        let cell = &mut self.cells[spot];
        let before = self.tables.shapes[usize::from(cell.neighbours[direction])];
        cell.neighbours[direction] ^= bit;
        let after = self.tables.shapes[usize::from(cell.neighbours[direction])];
        for side in [0, 1] {
            let change = (after[side] as u16).wrapping_sub(before[side] as u16);
            // The walls' combinations mean nothing, and may wrap.
            cell.combinations[side] =
                cell.combinations[side].wrapping_add(change.wrapping_mul(DIGIT[direction]));
        }
        if cell.is_free && before != after {
            self.refresh(spot);
        }
    }

    /// Brings a cell's prospects, and the totals that they feed, in line with its shapes.
    #[inline(always)]
    fn refresh(&mut self, spot: Spot) {
        let cell = &mut self.cells[spot % SPOTS];
        for side in [0, 1] {
            let combination = if cell.is_free { cell.combinations[side] } else { 0 };
            let new = self.tables.prospects[usize::from(combination)];
            let old = std::mem::replace(&mut cell.prospects[side], new);
            self.values[side] += i32::from(new.value - old.value);
            if old.threat != new.threat {
                let (row, bit) = (spot / WIDTH % WIDTH, 1 << (spot % WIDTH));
                self.threats[side][old.threat as usize][row] &= !bit;
                self.threats[side][new.threat as usize][row] |= bit;
                self.threat_counts[side][old.threat as usize] -= 1;
                self.threat_counts[side][new.threat as usize] += 1;
            }
        }
    }

    fn lay_empty_cell(&mut self, game: &Gomoku, point: usize) {
        let [x, y] = game.grid.cell(point);
        let mut cell = Cell { is_free: true, ..Cell::default() };
        for (direction, [dx, dy]) in DIRECTIONS.into_iter().enumerate() {
            for distance in -REACH..=REACH {
                if game.grid.point([x + distance * dx, y + distance * dy]).is_none() {
                    cell.neighbours[direction] |=
                        shape::neighbour_bit(0, distance) | shape::neighbour_bit(1, distance);
                }
            }
            let shapes = self.tables.shapes[usize::from(cell.neighbours[direction])];
            for side in [0, 1] {
                cell.combinations[side] += shapes[side] as u16 * DIGIT[direction];
            }
        }
        let spot = self.spot(point);
        self.cells[spot] = cell;
    }
}

/// Whether two spots can be part of one five.
pub fn are_in_line(a: Spot, b: Spot) -> bool {
    let (dx, dy) = ((a % WIDTH).abs_diff(b % WIDTH), (a / WIDTH).abs_diff(b / WIDTH));
    dx.max(dy) <= MARGIN && (dx == 0 || dy == 0 || dx == dy)
}
