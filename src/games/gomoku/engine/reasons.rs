//! Names what a move makes or blocks, as a player would see it. The plainest true thing comes first.

use crate::game::{Game, Mark, Reason, Side};
use crate::games::gomoku::shape::Shape;
use crate::games::gomoku::{Gomoku, renju};

/// A stone is close to another within this many points, across and down.
const CLOSE: i32 = 2;

/// A free point, and what each side's stone would make there in each direction.
struct Point<'a> {
    game: &'a Gomoku,
    point: usize,
    shapes: [[Shape; 4]; 2],
}

/// The sentence and the marks for playing `point`.
pub fn explain(game: &Gomoku, point: usize) -> (Reason, Vec<Mark>) {
    let played = Point { game, point, shapes: [0, 1].map(|side| shapes(game, point, side)) };
    let (reason, marks) = played.explain();
    (reason.with("point", game.grid.name(point)), marks)
}

/// Under renju, black makes nothing on a forbidden point, and a three that cannot open is not open.
fn shapes(game: &Gomoku, point: usize, side: Side) -> [Shape; 4] {
    let (mut lines, has_fouls) = (game.lines.clone(), game.rule().has_fouls(side));
    if has_fouls && renju::foul(&mut lines, point).is_some() {
        return [Shape::Dead; 4];
    }
    lines.toggle(point, side);
    std::array::from_fn(|direction| match lines.window(point, direction, side).shape() {
        shape if shape.is_open_three() && has_fouls => {
            if renju::can_open(&mut lines, point, direction) { shape } else { Shape::Three }
        }
        shape => shape,
    })
}

impl Point<'_> {
    fn explain(&self) -> (Reason, Vec<Mark>) {
        let (me, opponent) = (self.game.turn(), 1 - self.game.turn());
        let makes = |shape: &str, least| {
            (Reason::new("gomoku.make").with("shape", shape), self.rows(me, least))
        };
        let stops = |reason: Reason, shape: &str, least| {
            let marks = [self.rows(me, Shape::OpenThree), self.rows(opponent, least)].concat();
            (reason.with("shape", shape), marks)
        };
        let blocks = |shape, least| stops(Reason::new("gomoku.block"), shape, least);
        let prevents = |shape, least| stops(Reason::new("gomoku.prevent"), shape, least);

        match (self.best(me), self.threat(me), self.best(opponent), self.threat(opponent)) {
            (Shape::Five, ..) => (Reason::new("gomoku.five"), self.rows(me, Shape::Five)),
            (_, _, Shape::Five, _) => blocks("four", Shape::Five),
            (_, Some(win @ ("open-four" | "double-four")), ..) => makes(win, Shape::OpenThree),
            _ if self.blocks_open_three() => blocks("open-three", Shape::Four),
            (_, Some(threat), ..) => makes(threat, Shape::OpenThree),
            (.., Some("four")) if self.spoils(Shape::Three) => blocks("three", Shape::Four),
            (.., Some("open-three")) if self.spoils(Shape::OpenTwo) => {
                blocks("open-two", Shape::OpenThree)
            }
            (.., Some(threat)) => prevents(threat, Shape::OpenThree),
            (Shape::Three, ..) => makes("three", Shape::Three),
            (own, ..) if own >= Shape::OpenTwo => makes("open-two", own),
            _ if self.is_close_to(opponent) => (Reason::new("gomoku.crowd"), Vec::new()),
            (Shape::Dead, ..) => (Reason::new("gomoku.idle"), Vec::new()),
            _ => (Reason::new("gomoku.room"), Vec::new()),
        }
    }

    fn best(&self, side: Side) -> Shape {
        self.shapes[side].into_iter().max().unwrap_or(Shape::Dead)
    }

    /// What a side's stone would make here that must be answered.
    fn threat(&self, side: Side) -> Option<&'static str> {
        let count = |test: fn(&Shape) -> bool| self.shapes[side].into_iter().filter(test).count();
        match (count(|&shape| shape >= Shape::Four), count(|shape| shape.is_open_three())) {
            _ if self.best(side) == Shape::OpenFour => Some(self.kind_of_open_four(side)),
            (2.., _) => Some("double-four"),
            (1, 0) => Some("four"),
            (1, _) => Some("four-three"),
            (_, 2..) => Some("double-three"),
            (_, 1) => Some("open-three"),
            _ => None,
        }
    }

    /// Two broken fours in one line are as good as an open four, but look nothing like it.
    fn kind_of_open_four(&self, side: Side) -> &'static str {
        let is_open =
            |direction| self.game.lines.window(self.point, direction, side).is_open_four();
        if (0..4).any(is_open) { "open-four" } else { "double-four" }
    }

    fn blocks_open_three(&self) -> bool {
        let count = |game: &Gomoku| {
            let threats = game.threats().into_iter();
            threats
                .filter(|each| each.side != self.game.turn() && each.shape == "open-three")
                .count()
        };
        self.best(1 - self.game.turn()) >= Shape::Four
            && count(&self.game.after(self.point)) < count(self.game)
    }

    /// Whether the opponent's best row through the point is less than `shape` once the stone is there.
    fn spoils(&self, shape: Shape) -> bool {
        let (opponent, lines) = (1 - self.game.turn(), self.game.after(self.point).lines);
        self.directions(opponent, self.best(opponent)).all(|direction| {
            let stones = self.game.lines.window(self.point, direction, opponent).stones();
            stones.filter(|&distance| distance != 0).all(|distance| {
                let stone = lines.along(self.point, direction, distance);
                lines.window(stone, direction, opponent).shape() < shape
            })
        })
    }

    fn is_close_to(&self, side: Side) -> bool {
        let [x, y] = self.game.grid.cell(self.point);
        self.game.stones.iter().enumerate().any(|(other, &stone)| {
            let [other_x, other_y] = self.game.grid.cell(other);
            stone == Some(side) && (x - other_x).abs().max((y - other_y).abs()) <= CLOSE
        })
    }

    fn directions(&self, side: Side, least: Shape) -> impl Iterator<Item = usize> {
        (0..4).filter(move |&direction| self.shapes[side][direction] >= least)
    }

    fn rows(&self, side: Side, least: Shape) -> Vec<Mark> {
        let kind = if side == self.game.turn() { "made" } else { "blocked" };
        let row = |direction| Mark::new(kind, self.game.shape_cells(self.point, direction, side));
        self.directions(side, least).map(row).collect()
    }
}
