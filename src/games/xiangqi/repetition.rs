//! Judges a repetition by the Asian rules of the World Xiangqi Federation.

use super::board::Board;
use super::piece::Kind;
use super::square::{Move, Square};
use crate::game::Side;

/// A move since the last capture.
#[derive(Clone, Copy, Default)]
pub struct Played {
    /// Of the position that it was played in.
    pub key: u64,
    pub choice: Move,
    pub gave_check: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Draw,
    /// This side loses.
    PerpetualCheck(Side),
    /// This side loses, for chasing the piece that now stands on this square.
    PerpetualChase(Side, Square),
}

/// The places in `past` of the moves that were played in this very position, latest first.
#[inline(always)]
pub fn occurrences(past: &[Played], key: u64) -> impl Iterator<Item = usize> {
    (2..past.len() / 2 + 1)
        .map(|turns| past.len() - 2 * turns)
        .filter(move |&place| past[place].key == key)
}

/// `cycle` has led from this board back to it.
pub fn judge(board: &Board, cycle: &[Played]) -> Ruling {
    let (first, second) = (board.turn, 1 - board.turn);
    let always_checks = |start| cycle[start..].iter().step_by(2).all(|each| each.gave_check);
    match (always_checks(0), always_checks(1)) {
        (true, true) => Ruling::Draw,
        (true, false) => Ruling::PerpetualCheck(first),
        (false, true) => Ruling::PerpetualCheck(second),
        (false, false) => match [first, second].map(|side| always_chased(board, cycle, side)) {
            [Some(target), None] => Ruling::PerpetualChase(first, target),
            [None, Some(target)] => Ruling::PerpetualChase(second, target),
            _ => Ruling::Draw,
        },
    }
}

/// A piece that the side chased with every one of its moves.
fn always_chased(start: &Board, cycle: &[Played], side: Side) -> Option<Square> {
    let mut board = *start;
    let mut targets: Option<Vec<Square>> = None;
    for &Played { choice, gave_check, .. } in cycle {
        let after = board.after(choice);
        let follow = |square| if square == choice.from { choice.to } else { square };
        if board.turn != side {
            targets.iter_mut().flatten().for_each(|target| *target = follow(*target));
        } else if gave_check {
            return None;
        } else {
            let mut new = threats(&after, side);
            new.retain(|threat| targets.as_ref().is_none_or(|old| old.contains(&threat.to)));
            if !new.is_empty() {
                for old in threats(&board, side) {
                    new.retain(|&threat| threat != Move { from: follow(old.from), ..old });
                }
            }
            if new.is_empty() {
                return None;
            }
            targets = Some(new.into_iter().map(|threat| threat.to).collect());
        }
        board = after;
    }
    targets?.first().copied()
}

/// The side's captures that count as chasing.
fn threats(board: &Board, side: Side) -> Vec<Move> {
    let mut captures = board.captures(side);
    captures.retain(|&capture| is_chase(board, capture));
    captures
}

fn is_chase(board: &Board, capture: Move) -> bool {
    let (attacker, target) = (board.mover(capture).kind(), board.mover(capture.reversed()));
    let defender = target.side();
    match (attacker, target.kind()) {
        (Kind::General | Kind::Pawn, _) | (_, Kind::General) => false,
        (_, Kind::Pawn) if capture.to.is_in_half_of(defender) => false,
        (Kind::Horse | Kind::Cannon, Kind::Chariot) => true,
        (_, kind) => {
            let is_trade =
                kind == attacker && board.captures(defender).contains(&capture.reversed());
            let recaptures = || board.after(capture).captures(defender);
            !is_trade && recaptures().iter().all(|reply| reply.to != capture.to)
        }
    }
}
