//! The pieces and the turn: what attacks what, and which moves there are.

use super::geometry::GEOMETRY;
use super::piece::{Kind, Piece};
use super::square::{BLACK, Move, RED, SQUARES, Square, Squares};
use crate::game::{Side, scramble};

#[derive(Clone, Copy)]
pub struct Board {
    /// The last is [`Square::NOWHERE`].
    pieces: [Option<Piece>; SQUARES + 1],
    /// The occupied places of each rank and file, as bits.
    ranks: [u16; 10],
    files: [u16; 9],
    sides: [Squares; 2],
    generals: [Square; 2],
    /// A Zobrist hash of the pieces.
    hash: u64,
    pub turn: Side,
}

/// What lies in one direction from a square.
#[derive(Clone, Copy)]
struct Ray {
    /// From one square to the next.
    stride: i8,
    /// How many empty squares come first.
    room: i8,
    /// The first two pieces. In place of a missing one stands the square itself.
    first: Square,
    second: Square,
}

impl Board {
    pub fn empty(turn: Side) -> Self {
        Self {
            pieces: [None; SQUARES + 1],
            ranks: [0; 10],
            files: [0; 9],
            sides: Default::default(),
            generals: Default::default(),
            hash: 0,
            turn,
        }
    }

    #[inline(always)]
    pub fn at(&self, square: Square) -> Option<Piece> {
        self.pieces[square.index()]
    }

    /// The piece that makes a move.
    #[inline(always)]
    pub fn mover(&self, choice: Move) -> Piece {
        self.at(choice.from).expect("a move starts from a piece")
    }

    #[inline(always)]
    pub fn pieces_of(&self, side: Side) -> impl Iterator<Item = (Square, Piece)> {
        self.sides[side].filter_map(|square| Some((square, self.at(square)?)))
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces_of(RED).chain(self.pieces_of(BLACK))
    }

    /// Whether either side has a piece that could ever give check.
    pub fn has_attackers(&self) -> bool {
        self.pieces().any(|(_, piece)| piece.kind().is_attacker())
    }

    #[inline(always)]
    pub fn general(&self, side: Side) -> Square {
        self.generals[side]
    }

    /// The same for the same pieces and turn, and almost never otherwise.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.hash ^ (self.turn as u64).wrapping_neg()
    }

    /// Puts a piece on an empty square.
    #[inline(always)]
    pub fn put(&mut self, square: Square, piece: Piece) {
        self.pieces[square.index()] = Some(piece);
        self.toggle(square, piece);
        if piece == Piece::new(piece.side(), Kind::General) {
            self.generals[piece.side()] = square;
        }
    }

    #[inline(always)]
    pub fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.pieces[square.index()].take()?;
        self.toggle(square, piece);
        Some(piece)
    }

    #[inline(always)]
    fn toggle(&mut self, square: Square, piece: Piece) {
        self.ranks[square.y()] ^= 1 << square.x();
        self.files[square.x()] ^= 1 << square.y();
        self.sides[piece.side()].toggle(square);
        self.hash ^= scramble((piece.index() * SQUARES + square.index()) as u64);
    }

    /// Moves a piece and passes the turn. Returns what it captured.
    #[inline(always)]
    pub fn play(&mut self, choice: Move) -> Option<Piece> {
        let captured = self.take(choice.to);
        if let Some(piece) = self.take(choice.from) {
            self.put(choice.to, piece);
        }
        self.turn = 1 - self.turn;
        captured
    }

    #[inline(always)]
    pub fn after(mut self, choice: Move) -> Self {
        self.play(choice);
        self
    }

    pub fn with_turn(self, turn: Side) -> Self {
        Self { turn, ..self }
    }

    #[inline(always)]
    fn rays(&self, from: Square) -> [Ray; 4] {
        let (x, y) = (from.x(), from.y());
        let [left, right] = GEOMETRY.blockers(x, self.ranks[y]);
        let [up, down] = GEOMETRY.blockers(y, self.files[x]);
        let ray = |stride: i8, [first, second]: [i8; 2], to_edge: usize| Ray {
            stride,
            room: if first == 0 { to_edge as i8 } else { first - 1 },
            first: from.plus(stride * first),
            second: from.plus(stride * second),
        };
        [ray(-1, left, x), ray(1, right, 8 - x), ray(-9, up, y), ray(9, down, 9 - y)]
    }

    /// Where a piece of this kind stands that attacks a square, which holds none of its own side.
    #[inline(always)]
    fn attacker(&self, square: Square, side: Side, kind: Kind) -> Option<Square> {
        let piece = Piece::new(side, kind);
        let holds = |square: Square| self.at(square) == Some(piece);
        if let Kind::Chariot | Kind::Cannon = kind {
            for ray in &self.rays(square) {
                let from = if kind == Kind::Chariot { ray.first } else { ray.second };
                if holds(from) {
                    return Some(from);
                }
            }
            return None;
        }
        let steps = GEOMETRY.steps_onto(piece, square);
        if steps.ends.meets(self.sides[side]) {
            for step in steps.list() {
                if holds(step.end) && self.at(step.via).is_none() {
                    return Some(step.end);
                }
            }
        }
        None
    }

    /// The least valuable piece of a side that attacks a square, be it pinned or not.
    pub fn least_attacker(&self, square: Square, side: Side) -> Option<Square> {
        let attacker = |kind| self.attacker(square, side, kind);
        if let Some(pawn) = self.attacker(square, side, Kind::Pawn) {
            return Some(pawn);
        }
        let is_at_home = square.is_in_half_of(side);
        is_at_home
            .then(|| attacker(Kind::Advisor).or_else(|| attacker(Kind::Elephant)))
            .flatten()
            .or_else(|| self.attacker(square, side, Kind::Horse))
            .or_else(|| self.attacker(square, side, Kind::Cannon))
            .or_else(|| self.attacker(square, side, Kind::Chariot))
            .or_else(|| is_at_home.then(|| attacker(Kind::General)).flatten())
    }

    /// Whether a side's general is attacked, or faces the other on an open file.
    pub fn is_in_check(&self, side: Side) -> bool {
        let (general, enemy) = (self.general(side), 1 - side);
        let holds = |square, kind| self.at(square) == Some(Piece::new(enemy, kind));
        let mut is_attacked = false;
        for ray in &self.rays(general) {
            is_attacked |= holds(ray.first, Kind::Chariot)
                | holds(ray.first, Kind::General)
                | holds(ray.second, Kind::Cannon);
        }
        is_attacked
            || self.attacker(general, enemy, Kind::Horse).is_some()
            || self.attacker(general, enemy, Kind::Pawn).is_some()
    }

    /// By kind, the squares from which a piece of the side to move would give check, if they are empty.
    #[inline(always)]
    pub fn checking_squares(&self) -> [Squares; Kind::ALL.len()] {
        let (general, mut squares) = (self.general(1 - self.turn), [Squares::default(); _]);
        for ray in &self.rays(general) {
            for distance in 1..ray.room + 1 {
                squares[Kind::Chariot as usize].toggle(general.plus(ray.stride * distance));
            }
        }
        for (direction, screen) in self.rays(general).iter().enumerate() {
            if screen.first != general {
                let ray = self.rays(screen.first)[direction];
                for distance in 1..ray.room + 1 {
                    squares[Kind::Cannon as usize].toggle(screen.first.plus(ray.stride * distance));
                }
            }
        }
        for kind in [Kind::Pawn, Kind::Horse] {
            for step in GEOMETRY.steps_onto(Piece::new(self.turn, kind), general).list() {
                if self.at(step.via).is_none() {
                    squares[kind as usize].toggle(step.end);
                }
            }
        }
        squares
    }

    pub fn generals_face(&self) -> bool {
        self.rays(self.general(RED)).iter().any(|ray| ray.first == self.general(BLACK))
    }

    /// Visits the piece's captures, or else its other moves, whatever they leave in check.
    #[inline(always)]
    pub fn each_target<const CAPTURES: bool>(
        &self,
        from: Square,
        piece: Piece,
        mut visit: impl FnMut(Square),
    ) {
        let is_enemy = |square| self.at(square).is_some_and(|other| other.side() != piece.side());
        let kind = piece.kind();
        if let Kind::Chariot | Kind::Cannon = kind {
            for ray in &self.rays(from) {
                let target = if kind == Kind::Chariot { ray.first } else { ray.second };
                if !CAPTURES {
                    for distance in 1..ray.room + 1 {
                        visit(from.plus(ray.stride * distance));
                    }
                } else if is_enemy(target) {
                    visit(target);
                }
            }
            return;
        }
        let steps = GEOMETRY.steps_from(piece, from);
        if CAPTURES && !steps.ends.meets(self.sides[1 - piece.side()]) {
            return;
        }
        for step in steps.list() {
            let fits = if CAPTURES { is_enemy(step.end) } else { self.at(step.end).is_none() };
            if fits && self.at(step.via).is_none() {
                visit(step.end);
            }
        }
    }

    /// Whether the side to move has such a move, whatever it leaves in check.
    pub fn has_move(&self, Move { from, to }: Move) -> bool {
        let Some(piece) = self.at(from).filter(|piece| piece.side() == self.turn) else {
            return false;
        };
        let mut is_found = false;
        match self.at(to) {
            Some(_) => self.each_target::<true>(from, piece, |target| is_found |= target == to),
            None => self.each_target::<false>(from, piece, |target| is_found |= target == to),
        }
        is_found
    }

    /// Whether a move leaves its own general out of check.
    pub fn is_safe(&self, choice: Move) -> bool {
        !self.after(choice).is_in_check(self.mover(choice).side())
    }

    /// A side's legal captures, as if it were to move.
    pub fn captures(&self, side: Side) -> Vec<Move> {
        self.safe_moves::<true>(side)
    }

    /// Captures first.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = self.captures(self.turn);
        moves.extend(self.safe_moves::<false>(self.turn));
        moves
    }

    pub fn can_move(&self) -> bool {
        let mut can_move = false;
        for (from, piece) in self.pieces_of(self.turn) {
            let mut try_move = |to| can_move = can_move || self.is_safe(Move { from, to });
            self.each_target::<false>(from, piece, &mut try_move);
            self.each_target::<true>(from, piece, &mut try_move);
            if can_move {
                break;
            }
        }
        can_move
    }

    fn safe_moves<const CAPTURES: bool>(&self, side: Side) -> Vec<Move> {
        let mut moves = Vec::new();
        for (from, piece) in self.pieces_of(side) {
            self.each_target::<CAPTURES>(from, piece, |to| moves.push(Move { from, to }));
        }
        moves.retain(|&choice| self.is_safe(choice));
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::Board;
    use crate::games::xiangqi::fen;
    use serde_json::Value;

    fn perft(board: &Board, depth: usize) -> usize {
        let moves = board.legal_moves();
        assert_eq!(board.can_move(), !moves.is_empty());
        match depth {
            1 => moves.len(),
            _ => moves.into_iter().map(|choice| perft(&board.after(choice), depth - 1)).sum(),
        }
    }

    #[test]
    fn move_counts_agree_with_other_programs() {
        let lines = include_str!("../../../tests/data/xiangqi/perft.jsonl").lines();
        for case in lines.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
            let board = fen::read(case["fen"].as_str().unwrap()).unwrap().board;
            for (depth, count) in (1..).zip(case["counts"].as_array().unwrap()) {
                assert_eq!(*count, perft(&board, depth), "depth {depth} of {}", case["fen"]);
            }
        }
    }
}
