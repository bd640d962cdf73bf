//! Checks a reader's code on rows of stones, in positions that play can reach.

use super::Gomoku;
use super::evaluation::remoteness;
use super::lines::DIRECTIONS;
use crate::game::{Game, Random, Side};
use crate::games::check::{self, Case, Check, Line, winning_moves};
use crate::games::point::Grid;

pub const CHECKS: &[Check<Gomoku>] = &[
    Check { task: "move", cases: move_cases },
    Check { task: "winner", cases: winner_cases },
    Check { task: "evaluate", cases: evaluate_cases },
];

/// In the order of [`DIRECTIONS`].
const FIVES: [&str; 4] = ["gomoku.row", "gomoku.column", "gomoku.diagonal", "gomoku.antidiagonal"];
/// In a pattern, `x` is one side's stone, `o` the other's and `.` a point that stays empty.
const PATTERNS: [(&str, &[&str]); 5] = [
    ("gomoku.four", &["xxxx"]),
    ("gomoku.gap", &["x.xxxx", "xx.xxx", "xxx.xx", "xxxx.x", "xx.xx"]),
    ("gomoku.mixed", &["xoxxxx", "xxoxxx", "xxxoxx", "xxxxox", "xxoxx", "oxxxx", "xxxxo"]),
    ("gomoku.flanked", &["oxxxxx", "xxxxxo"]),
    ("gomoku.overline", &["xxxxxx", "xxxxxxx"]),
];
const FOURS: [&str; 6] = [".xxxxo", "x.xxx", "xx.xx", "xxx.x", "oxxxx.", "xxx.xx"];
/// How often each pattern is tried in each direction, and in all how many lines that wrap.
const PLACES_PER_PATTERN: usize = 6;
const WRAPPED_LINES: usize = 160;
const WRAPPED_FOURS: usize = 48;
const RANDOM_GAMES: usize = 10;

/// Some of a position's stones by side, and the points that the others must leave empty.
#[derive(Default)]
struct Setup {
    stones: [Vec<usize>; 2],
    clear: Vec<usize>,
    /// Each side has at least this many.
    fewest: usize,
}

impl Setup {
    fn with(mut self, pattern: &str, points: &[usize], side: Side) -> Self {
        for (mark, &point) in pattern.bytes().zip(points) {
            match mark {
                b'x' => self.stones[side].push(point),
                b'o' => self.stones[1 - side].push(point),
                _ => self.clear.push(point),
            }
        }
        self
    }

    /// Plays the stones in turn, adding strays until it is `turn`'s move. The rules may forbid it.
    fn play(mut self, empty: &Gomoku, turn: Side, random: &mut Random) -> Option<Line<Gomoku>> {
        let whites =
            self.stones[1].len().max(self.stones[0].len().saturating_sub(turn)).max(self.fewest);
        for (side, count) in [whites + turn, whites].into_iter().enumerate() {
            // The middle of a row comes last, so that an overline is not a five on the way.
            let middle = self.stones[side].len() / 2;
            self.stones[side].rotate_left(middle);
            self.stones[side].reverse();
            while self.stones[side].len() < count {
                let stray = self.stray(empty.grid, random)?;
                self.stones[side].insert(0, stray);
            }
        }
        let mut line = Line::at(empty.clone());
        for ply in 0..2 * whites + turn {
            let point = self.stones[ply % 2][ply / 2];
            let game = &line.end;
            if game.outcome().is_some()
                || game.stones[point].is_some()
                || game.foul(point).is_some()
            {
                return None;
            }
            line.play(point);
        }
        Some(line)
    }

    /// A free point that, where the board has room, touches no other.
    fn stray(&self, grid: Grid, random: &mut Random) -> Option<usize> {
        let taken = || self.stones.iter().flatten().chain(&self.clear);
        let distance = |&point: &usize| {
            let [x, y] = grid.cell(point);
            let cells = taken().map(|&other| grid.cell(other));
            cells.map(|[a, b]| (x - a).abs().max((y - b).abs())).min().unwrap_or(2).min(2)
        };
        let tries = (0..20).map(|_| random.below(grid.len()));
        tries.max_by_key(distance).filter(|point| distance(point) > 0)
    }
}

fn empty_board(like: &Gomoku) -> Gomoku {
    let (size, stones) = (like.grid.columns, vec![None; like.grid.len()]);
    Gomoku::new(size, like.rule(), stones, 0).expect("nobody has five on an empty board")
}

/// Every row of this length in one direction, from the centre outwards.
fn rows(grid: Grid, [dx, dy]: [i32; 2], length: usize) -> Vec<Vec<usize>> {
    let row = |start| {
        let [x, y] = grid.cell(start);
        (0..length as i32).map(|step| grid.point([x + step * dx, y + step * dy])).collect()
    };
    let mut rows: Vec<Vec<usize>> = (0..grid.len()).filter_map(row).collect();
    rows.sort_by_cached_key(|row| remoteness(grid, row[length / 2]));
    rows
}

/// The central row, then some that end at an edge, and then any.
fn some_rows(
    grid: Grid,
    direction: [i32; 2],
    length: usize,
    random: &mut Random,
) -> Vec<Vec<usize>> {
    let mut rows = rows(grid, direction, length);
    let ends_at_edge = |row: &Vec<usize>, end: usize, sign: i32| {
        let [x, y] = grid.cell(row[end]);
        grid.point([x + sign * direction[0], y + sign * direction[1]]).is_none()
    };
    let central = rows.first().cloned();
    random.shuffle(&mut rows);
    let at_edges = [(0, -1), (length - 1, 1)]
        .map(|(end, sign)| rows.iter().find(|row| ends_at_edge(row, end, sign)).cloned());
    central.into_iter().chain(at_edges.into_iter().flatten()).chain(rows).collect()
}

/// Five points that follow each other only if an index runs past an edge and comes in at another.
fn wrapped_rows(grid: Grid) -> Vec<Vec<usize>> {
    let size = grid.columns as i32;
    let mut rows = Vec::new();
    for [dx, dy] in DIRECTIONS {
        for [x, y] in (0..grid.len()).map(|start| grid.cell(start)) {
            if grid.point([x + 4 * dx, y + 4 * dy]).is_some() {
                continue;
            }
            let cells = || (0..5).map(|step| [x + step * dx, y + step * dy]);
            let in_rows = cells().map(|cell| grid.point(cell.map(|place| place.rem_euclid(size))));
            let in_one_list = cells().map(|[x, y]| usize::try_from(y * size + x).ok());
            let in_one_list = in_one_list.map(|point| point.filter(|&point| point < grid.len()));
            rows.extend(
                [in_rows.collect(), in_one_list.collect::<Option<_>>()].into_iter().flatten(),
            );
        }
    }
    rows
}

fn winner_cases(like: &Gomoku, random: &mut Random) -> Vec<Case<Gomoku>> {
    let (empty, grid) = (empty_board(like), like.grid);
    let mut drawings = Vec::new();
    for (topic, direction) in FIVES.into_iter().zip(DIRECTIONS) {
        for row in rows(grid, direction, 5) {
            drawings.extend([0, 1].map(|side| (topic, "xxxxx", row.clone(), side)));
        }
    }
    drawings.sort_by_cached_key(|(_, _, row, _)| remoteness(grid, row[2]));
    for (topic, patterns) in PATTERNS {
        for (pattern, direction) in patterns.iter().flat_map(|&it| DIRECTIONS.map(|to| (it, to))) {
            let rows = some_rows(grid, direction, pattern.len(), random);
            let places = rows.into_iter().take(PLACES_PER_PATTERN).enumerate();
            drawings.extend(places.map(|(place, row)| (topic, pattern, row, place % 2)));
        }
    }
    let mut wrapped = wrapped_rows(grid);
    random.shuffle(&mut wrapped);
    let wrapped = wrapped.into_iter().take(WRAPPED_LINES).enumerate();
    drawings.extend(wrapped.map(|(place, row)| ("gomoku.wrapped", "xxxxx", row, place % 2)));

    let mut cases = vec![Line::at(empty.clone()).expecting_its_winner("gomoku.empty")];
    for (topic, pattern, row, side) in drawings {
        let line = Setup::default().with(pattern, &row, side).play(&empty, 1 - side, random);
        cases.extend(line.map(|line| line.expecting_its_winner(topic)));
    }
    for _ in 0..RANDOM_GAMES {
        let mut line = Line::at(empty.clone());
        line.play_randomly(grid.len(), random);
        cases.push(line.expecting_its_winner("gomoku.game"));
    }
    cases
}

fn move_cases(like: &Gomoku, random: &mut Random) -> Vec<Case<Gomoku>> {
    let (empty, grid) = (empty_board(like), like.grid);
    let fours = fours(grid, random);
    let mut setups = Vec::new();
    for is_own in [true, false] {
        for (place, (pattern, row)) in fours.iter().enumerate() {
            let side = place / 3 % 2;
            let setup = Setup::default().with(pattern, row, side);
            setups.push((setup, if is_own { side } else { 1 - side }));
        }
    }
    // The side to move has a row too: one that wins, with no need to block, or one that wraps.
    let mut own = Vec::new();
    for (pattern, direction) in
        ["xx.xx", "xxx.xx"].into_iter().flat_map(|it| DIRECTIONS.map(|to| (it, to)))
    {
        own.extend(rows(grid, direction, pattern.len()).pop().map(|row| (pattern, row)));
    }
    let mut wrapped = wrapped_rows(grid);
    random.shuffle(&mut wrapped);
    // An index may wrap in one direction only, so the gap is tried on each side of the edge.
    own.extend(["xxx.x", "x.xxx", "xxxx."].into_iter().cycle().zip(wrapped).take(WRAPPED_FOURS));
    let pairs = own.iter().zip(fours.iter().cycle());
    for (place, ((pattern, row), (four, other))) in pairs.enumerate() {
        let turn = place % 2;
        setups.push((Setup::default().with(pattern, row, turn).with(four, other, 1 - turn), turn));
    }
    let mut cases = check::legal_move_cases(&empty, random);
    let forced = setups.into_iter().filter_map(|(setup, turn)| setup.play(&empty, turn, random));
    cases.splice(1..1, forced.filter_map(forced_move));
    cases
}

/// Each four in the centre, and then fours that are completed in each corner and on each edge.
fn fours(grid: Grid, random: &mut Random) -> Vec<(&'static str, Vec<usize>)> {
    let mut fours = Vec::new();
    for (pattern, direction) in FOURS.into_iter().flat_map(|it| DIRECTIONS.map(|to| (it, to))) {
        fours.extend(
            rows(grid, direction, pattern.len()).into_iter().take(1).map(|row| (pattern, row)),
        );
    }
    let places = [0, grid.columns / 2, grid.columns - 1];
    for point in places.into_iter().flat_map(|y| places.map(|x| y * grid.columns + x)) {
        for direction in DIRECTIONS {
            let mut through = rows(grid, direction, 5);
            through.retain(|row| row.contains(&point));
            random.shuffle(&mut through);
            for row in through.into_iter().take(1) {
                let gap = row.iter().position(|&each| each == point).unwrap_or(0);
                fours.push(([".xxxx", "x.xxx", "xx.xx", "xxx.x", "xxxx."][gap], row));
            }
        }
    }
    fours
}

/// The case of a position in which the side to move can make five, or must take one point.
fn forced_move(line: Line<Gomoku>) -> Option<Case<Gomoku>> {
    let game = &line.end;
    let fives = winning_moves(game);
    if !fives.is_empty() {
        return Some(line.expecting_one_of("gomoku.five", fives));
    }
    let passed = Gomoku::new(game.grid.columns, game.rule(), game.stones.clone(), 1 - game.turn())?;
    let threats = winning_moves(&passed);
    let can_block = matches!(threats[..], [point] if game.foul(point).is_none());
    can_block.then(|| line.expecting_one_of("gomoku.block", threats))
}

/// Having an open four beats stray stones alone, which beats facing one, whoever is to move.
fn evaluate_cases(like: &Gomoku, random: &mut Random) -> Vec<Case<Gomoku>> {
    let empty = empty_board(like);
    let mut cases = check::number_cases(&empty, random);
    for row in rows(like.grid, DIRECTIONS[0], 6).iter().take(1) {
        for turn in 0..2 {
            // Strays fill up each position to the same number of stones.
            let setups = [".oooo.", "......", ".xxxx."]
                .map(|pattern| Setup { fewest: 4, ..Setup::default() }.with(pattern, row, 0));
            let lines: Option<Vec<_>> =
                setups.into_iter().map(|it| it.play(&empty, turn, random)).collect();
            cases.extend(lines.into_iter().flat_map(check::ordered_cases));
        }
    }
    cases
}
