//! Names the shapes that a move makes or blocks, from the same tables that the search ran on.

use super::board::{Board, Spot};
use super::prospect::Threat;
use super::shape::{REACH, Shape};
use crate::game::{Mark, Reason, Side};
use crate::games::gomoku::Gomoku;
use crate::games::gomoku::lines::DIRECTIONS;

/// The sentence and the marks for playing `spot`.
pub fn explain(game: &Gomoku, board: &Board, spot: Spot) -> (Reason, Vec<Mark>) {
    let (me, opponent) = (board.turn, 1 - board.turn);
    let made = board.prospect(spot, me).threat;
    let denied = board.prospect(spot, opponent).threat;
    let lines = |side, least, kind| lines(game, board, spot, side, least, kind);
    let makes = |shape: &str| Reason::new("gomoku.make").with("shape", shape);
    let blocks = |shape: &str| Reason::new("gomoku.block").with("shape", shape);

    let mut marks =
        lines(me, if made == Threat::Five { Shape::Five } else { Shape::OpenThree }, "made");
    let reason = if made == Threat::Five {
        Reason::new("gomoku.five")
    } else if denied == Threat::Five {
        marks.extend(lines(opponent, Shape::Five, "blocked"));
        blocks("four")
    } else if made < Threat::Four && denied >= Threat::Four && board.has(opponent, Threat::OpenFour)
    {
        marks.extend(lines(opponent, Shape::Four, "blocked"));
        let mut is_open_three = false;
        board.each_threat(None, Some(Threat::OpenFour), |spot| {
            is_open_three |= board.shapes(spot, opponent).contains(&Shape::OpenFour)
        });
        if is_open_three {
            blocks("open-three")
        } else {
            Reason::new("gomoku.prevent").with("shape", "double-four")
        }
    } else if let Some(shape) = threat_name(made, board.shapes(spot, me)) {
        makes(shape)
    } else if matches!(denied, Threat::DoubleThree | Threat::FourThree) {
        marks.extend(lines(opponent, Shape::OpenThree, "blocked"));
        Reason::new("gomoku.prevent")
            .with("shape", threat_name(denied, board.shapes(spot, opponent)))
    } else {
        let best = |side| board.shapes(spot, side).into_iter().max().unwrap_or(Shape::Dead);
        match (best(me), best(opponent)) {
            (_, theirs @ (Shape::OpenThree | Shape::Four)) => {
                marks = lines(opponent, theirs, "blocked");
                blocks(if theirs == Shape::Four { "three" } else { "open-two" })
            }
            (own @ (Shape::OpenTwo | Shape::Three), _) => {
                marks = lines(me, own, "made");
                makes(if own == Shape::Three { "three" } else { "open-two" })
            }
            (_, theirs) if theirs >= Shape::Two => Reason::new("gomoku.crowd"),
            _ => Reason::new("gomoku.room"),
        }
    };
    (reason.with("point", game.grid.name(board.point(spot))), marks)
}

fn threat_name(threat: Threat, shapes: [Shape; 4]) -> Option<&'static str> {
    match threat {
        Threat::OpenFour if shapes.contains(&Shape::OpenFour) => Some("open-four"),
        Threat::OpenFour => Some("double-four"),
        Threat::FourThree => Some("four-three"),
        Threat::Four => Some("four"),
        Threat::DoubleThree => Some("double-three"),
        Threat::OpenThree => Some("open-three"),
        Threat::None | Threat::Building | Threat::Five => None,
    }
}

/// One mark for each line on which `side` would make at least `least`: the spot with its stones.
fn lines(
    game: &Gomoku,
    board: &Board,
    spot: Spot,
    side: Side,
    least: Shape,
    kind: &'static str,
) -> Vec<Mark> {
    let [x, y] = game.grid.cell(board.point(spot));
    let mut marks = Vec::new();
    for ([dx, dy], shape) in DIRECTIONS.into_iter().zip(board.shapes(spot, side)) {
        if shape < least {
            continue;
        }
        let cell = |distance: i32| [x + distance * dx, y + distance * dy];
        let stone = |distance| game.grid.point(cell(distance)).map(|point| game.stones[point]);
        let own = |distance: &i32| *distance == 0 || stone(*distance) == Some(Some(side));
        // The stones that count are those of the fullest five points in a row that are still open.
        let is_open = |first: &i32| {
            (*first..=first + REACH).all(|distance| own(&distance) || stone(distance) == Some(None))
        };
        let fullest = (-REACH..=0)
            .filter(is_open)
            .max_by_key(|&first| (first..=first + REACH).filter(own).count());
        marks.extend(
            fullest.map(|first| {
                Mark::new(kind, (first..=first + REACH).filter(own).map(cell).collect())
            }),
        );
    }
    marks
}
