//! Static exchange evaluation: what a move gains if both sides then only capture on its square.

use crate::games::engine::score::Score;
use crate::games::xiangqi::board::Board;
use crate::games::xiangqi::square::Move;

/// Whether the exchange gains at least `least`. Pins are not seen.
#[inline(always)]
pub fn gains(board: &Board, choice: Move, least: Score) -> bool {
    let surplus = board.at(choice.to).map_or(0, |piece| piece.kind().value()) - least;
    let at_stake = board.mover(choice).kind().value();
    surplus >= 0 && (surplus >= at_stake || survives_recaptures(board, choice, surplus, at_stake))
}

fn survives_recaptures(board: &Board, choice: Move, surplus: Score, at_stake: Score) -> bool {
    let (me, square) = (board.turn, choice.to);
    // The pieces really leave the board, since that gives and takes the screens of cannons.
    let mut board = board.after(choice);
    let (mut surplus, mut at_stake) = (surplus, at_stake);
    while let Some(from) = board.least_attacker(square, board.turn) {
        let is_mine = board.turn == me;
        surplus += if is_mine { at_stake } else { -at_stake };
        at_stake = board.take(from).map_or(0, |piece| piece.kind().value());
        // Whoever is still behind after capturing has lost, and whoever can spare the piece has won.
        let (if_it_stands, if_taken) =
            (surplus >= 0, surplus + if is_mine { -at_stake } else { at_stake } >= 0);
        if if_it_stands == if_taken {
            return if_it_stands;
        }
        board.turn = 1 - board.turn;
    }
    surplus >= 0
}
