use super::Checked;
use crate::support::after;
use plylab::game::Decision;
use plylab::lab::Game;
use serde_json::json;

const DIRECTIONS: [[i32; 2]; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];
const CENTRE: usize = 9;

/// The points in line with the move as one side sees them: `x` its own, `.` free and `#` neither.
#[derive(Clone)]
struct Row {
    points: Vec<u8>,
    needs_exactly_five: bool,
}

impl Row {
    fn with(&self, at: usize, stone: u8) -> Self {
        let mut row = self.clone();
        row.points[at] = stone;
        row
    }

    /// The stretches of five through a point that could become a five and hold this many stones.
    fn fives(&self, through: usize, stones: usize) -> impl Iterator<Item = usize> {
        (through - 4..=through).filter(move |&first| {
            let five = &self.points[first..first + 5];
            let is_flanked = self.points[first - 1] == b'x' || self.points[first + 5] == b'x';
            five.iter().filter(|&&point| point == b'x').count() == stones
                && !five.contains(&b'#')
                && !(is_flanked && self.needs_exactly_five)
        })
    }

    fn has(&self, stones: usize) -> bool {
        self.fives(CENTRE, stones).next().is_some()
    }

    /// Whether so many stones, one of them on this point, can become four with a five at each end.
    fn is_open_at(&self, through: usize, stones: usize) -> bool {
        let firsts: Vec<_> = self.fives(through, stones).collect();
        firsts.windows(2).any(|pair| pair[1] == pair[0] + 1 && self.points[pair[0]] == b'.')
    }

    fn is_open(&self, stones: usize) -> bool {
        self.is_open_at(CENTRE, stones) && !self.has(stones + 1)
    }

    /// Whether the other side's stone at the centre leaves fewer stones in open rows of this length.
    fn is_closed(&self, stones: usize) -> bool {
        let open = |row: Self| {
            let near = (CENTRE - 4..=CENTRE + 4).filter(|&at| row.points[at] == b'x');
            near.filter(|&at| row.is_open_at(at, stones)).count()
        };
        open(self.with(CENTRE, b'#')) < open(self.with(CENTRE, b'.'))
    }
}

fn makes(rows: &[Row], shape: &str) -> bool {
    let count = |test: fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    let (fours, threes) = (count(|row| row.has(4)), count(|row| row.is_open(3)));
    match shape {
        "open-four" => count(|row| row.is_open(4)) > 0,
        "double-four" => fours > 1 || count(|row| row.fives(CENTRE, 4).count() > 1) > 0,
        "four-three" => fours > 0 && threes > 0,
        "four" => fours > 0,
        "double-three" => threes > 1,
        "open-three" => threes > 0,
        "three" => count(|row| row.has(3)) > 0,
        "open-two" => count(|row| row.is_open(2)) > 0,
        _ => false,
    }
}

fn is_true(game: &Game, Decision { choice, reason, .. }: &Decision<String>) -> bool {
    let (state, me) = (game.state(), game.turn());
    let size = state["size"].as_i64().unwrap() as i32;
    let [x, y] =
        [i32::from(choice.as_bytes()[0] - b'a'), size - choice[1..].parse::<i32>().unwrap()];
    let seen_by = |side: usize, [x, y]: [i32; 2]| {
        let is_inside = (0..size).contains(&x) && (0..size).contains(&y);
        match is_inside.then(|| state["board"][(y * size + x) as usize].as_u64()) {
            Some(None) => b'.',
            Some(Some(owner)) if owner == side as u64 => b'x',
            _ => b'#',
        }
    };
    let [own, theirs] = [me, 1 - me].map(|side| {
        let needs_exactly_five =
            state["rules"] == "standard" || (state["rules"] == "renju" && side == 0);
        DIRECTIONS.map(|[dx, dy]| {
            let points = (-9..=9).map(|step| seen_by(side, [x + step * dx, y + step * dy]));
            Row { points: points.collect(), needs_exactly_five }.with(CENTRE, b'x')
        })
    });
    let shape = reason.args.get("shape").map_or("", |shape| shape.as_str().unwrap());
    let is_black_blocked = state["rules"] == "renju" && me == 1;
    let stops_five = theirs.iter().any(|row| row.has(5));
    let stops_three = theirs.iter().any(|row| row.is_closed(3) && row.has(4) && !row.has(5));
    match (reason.code, shape) {
        _ if reason.args["point"] != *choice => false,
        ("gomoku.five", _) => after(game, choice).winner() == Some(me),
        ("gomoku.block", "four") => stops_five,
        _ if stops_five => false,
        ("gomoku.make", "open-four" | "double-four") => makes(&own, shape),
        ("gomoku.block", "open-three") => stops_three,
        // Under renju, a three that black may not extend needs no block.
        _ if stops_three && !is_black_blocked => false,
        ("gomoku.make", _) => makes(&own, shape),
        ("gomoku.prevent", _) => makes(&theirs, shape),
        ("gomoku.block", "three") => makes(&theirs, "four"),
        ("gomoku.block", "open-two") => theirs.iter().any(|row| row.is_closed(2)),
        ("gomoku.crowd", _) => {
            (0..25).any(|at| seen_by(1 - me, [x + at % 5 - 2, y + at / 5 - 2]) == b'x')
        }
        ("gomoku.room", _) => own.iter().any(|row| (1..5).any(|stones| row.has(stones))),
        ("gomoku.idle", _) => own.iter().all(|row| (1..5).all(|stones| !row.has(stones))),
        _ => false,
    }
}

#[test]
fn every_reason_is_true() {
    let mut checked = Checked::default();
    for seed in 0..90 {
        let rules = ["freestyle", "standard", "renju"][seed as usize % 3];
        let size = [6, 15, 9, 15][seed as usize % 4];
        let game = Game::new("gomoku", json!({ "rules": rules, "size": size })).unwrap();
        let sides = [seed, seed + seed / 45].map(|turn| ("alphabeta", 1 + turn % 5));
        checked.play(game, (sides, seed), (90, 1_500), is_true);
    }
    // Only a board that fills up leaves a move with nothing to do.
    for seed in 0..200 {
        let game = Game::new("gomoku", json!({ "size": 5 + seed % 3 })).unwrap();
        checked.play(game, ([("alphabeta", 1); 2], seed), (90, 100), is_true);
    }
    checked.include("five crowd room idle block:four block:open-three block:three block:open-two");
    checked.include("make:open-four make:four-three make:double-three make:four make:open-three");
    checked.include("make:three make:open-two prevent:double-three prevent:four-three");
}
