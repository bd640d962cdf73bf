//! The positions on which a reader's code is checked, each with what a right answer is.

use crate::game::{Game, Outcome, Random, Side};

/// Random play is cut off here, since a game for one need never end.
pub const LONGEST_SAMPLE: usize = 120;

/// How a game checks one of the functions that a reader can write.
pub struct Check<G: Game> {
    /// `move`, `winner`, `value`, `evaluate` or `observe`.
    pub task: &'static str,
    /// The cases under the rules of the given game, from simple to hard.
    pub cases: fn(&G, &mut Random) -> Vec<Case<G>>,
}

/// A position with the moves that led to it, for code that reads the history.
#[derive(Clone)]
pub struct Line<G: Game> {
    pub start: G,
    pub moves: Vec<G::Move>,
    pub end: G,
}

pub struct Case<G: Game> {
    pub line: Line<G>,
    /// Names a sentence on what the position shows.
    pub topic: &'static str,
    pub expected: Expected<G::Move>,
    /// Whether the code first runs from its top again, and so forgets what it has worked out.
    pub starts_afresh: bool,
}

pub enum Expected<M> {
    Winner(Option<Side>),
    /// The result of best play for the side to move: 1, 0 or −1.
    Value(i32),
    /// One of `accepted`. Any but the `quickest`, if there are such, earns a note.
    Move {
        accepted: Vec<M>,
        quickest: Vec<M>,
    },
    Number,
    /// A number no lower than the answer to the case before.
    NoLower,
    /// A list of numbers, of the same length in every case.
    Numbers,
}

impl<G: Game> Line<G> {
    pub fn at(start: G) -> Self {
        Self { end: start.clone(), start, moves: Vec::new() }
    }

    /// Plays one of the legal moves.
    pub fn play(&mut self, choice: G::Move) {
        self.end.play(choice);
        self.moves.push(choice);
    }

    pub fn after(&self, choice: G::Move) -> Self {
        let mut next = self.clone();
        next.play(choice);
        next
    }

    /// Plays at random, until the game is over or `count` moves are played.
    pub fn play_randomly(&mut self, count: usize, random: &mut Random) {
        for _ in 0..count {
            if self.end.outcome().is_some() {
                break;
            }
            let moves = self.end.sample_moves(random);
            self.play(moves[random.below(moves.len())]);
        }
    }

    pub fn expecting(self, topic: &'static str, expected: Expected<G::Move>) -> Case<G> {
        Case { line: self, topic, expected, starts_afresh: false }
    }

    pub fn expecting_one_of(self, topic: &'static str, accepted: Vec<G::Move>) -> Case<G> {
        self.expecting(topic, Expected::Move { accepted, quickest: Vec::new() })
    }

    pub fn expecting_its_winner(self, topic: &'static str) -> Case<G> {
        let winner = self.end.outcome().and_then(Outcome::winner);
        self.expecting(topic, Expected::Winner(winner))
    }
}

/// The moves that win at once.
pub fn winning_moves<G: Game>(game: &G) -> Vec<G::Move> {
    let wins = |&choice: &G::Move| game.after(choice).outcome() == Some(Outcome::Win(game.turn()));
    game.legal_moves().into_iter().filter(wins).collect()
}

/// Cases that any legal move passes.
pub fn legal_move_cases<G: Game>(start: &G, random: &mut Random) -> Vec<Case<G>> {
    let case = |line: Line<G>| {
        let legal = line.end.legal_moves();
        line.expecting_one_of("legal", legal)
    };
    samples(start, random).into_iter().map(case).collect()
}

/// Cases that any number passes.
pub fn number_cases<G: Game>(start: &G, random: &mut Random) -> Vec<Case<G>> {
    let case = |line: Line<G>| line.expecting("number", Expected::Number);
    samples(start, random).into_iter().map(case).collect()
}

/// Positions of which each is clearly better for side 0 than the one before.
pub fn ordered_cases<G: Game>(lines: impl IntoIterator<Item = Line<G>>) -> Vec<Case<G>> {
    let case = |(place, line): (usize, Line<G>)| match place {
        0 => line.expecting("number", Expected::Number),
        _ => line.expecting("better", Expected::NoLower),
    };
    lines.into_iter().enumerate().map(case).collect()
}

/// Unfinished positions of random games, the start first and then ever later ones.
fn samples<G: Game>(start: &G, random: &mut Random) -> Vec<Line<G>> {
    let lengths = (0..8).chain((10..=LONGEST_SAMPLE).step_by(11));
    let sample = |length| {
        let mut line = Line::at(start.clone());
        line.play_randomly(length, random);
        line.end.outcome().is_none().then_some(line)
    };
    lengths.filter_map(sample).collect()
}
