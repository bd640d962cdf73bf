//! What a `go` command asks for, and how much of a clock one move gets.

use crate::game::{Limits, Side};

/// How many more moves a game is expected to last, where the clock does not say.
const MOVES_TO_GO: f64 = 30.0;
/// A board's clock also runs while the answer is on its way.
const DELAY_MS: f64 = 10.0;

pub struct Go {
    /// Nodes and depth. The time is apart, since it may start later.
    pub limits: Limits,
    /// When the move is due, counted from the start of the search.
    due_ms: Option<f64>,
    is_pondering: bool,
    is_infinite: bool,
}

impl Go {
    pub fn read(words: &[&str], turn: Side, clock_unit_ms: f64) -> Result<Self, String> {
        let number = |name: &str| {
            let Some(at) = words.iter().position(|&word| word == name) else { return Ok(None) };
            match words.get(at + 1).copied().unwrap_or_default() {
                "infinite" => Ok(None),
                value => match value.parse::<f64>() {
                    Ok(number) if number.is_finite() => Ok(Some(number.max(0.0))),
                    _ => Err(format!("{name} takes a number, not \"{value}\"")),
                },
            }
        };
        let clock = |ucci, uci: [&str; 2]| {
            Ok::<_, String>(number(ucci)?.map(|it| it * clock_unit_ms).or(number(uci[turn])?))
        };
        let increment = clock("increment", ["winc", "binc"])?.unwrap_or(0.0);
        let moves = number("movestogo")?.filter(|&moves| moves > 0.0).unwrap_or(MOVES_TO_GO);
        let share = |left: f64| (left / moves + 0.75 * increment).min(0.8 * left - DELAY_MS);
        let due_ms = clock("time", ["wtime", "btime"])?
            .map(share)
            .into_iter()
            .chain(number("movetime")?)
            .reduce(f64::min);
        let nodes = number("nodes")?.map(|nodes| nodes as u64);
        let limits = Limits { ms: None, nodes, depth: number("depth")?.map(|depth| depth as u32) };
        let is_infinite = due_ms.is_none() && limits == Limits::default();
        Ok(Self { limits, due_ms, is_pondering: words.contains(&"ponder"), is_infinite })
    }

    /// Whether the board has yet to ask for the move.
    pub fn must_wait(&self) -> bool {
        self.is_pondering || self.is_infinite
    }

    /// The opponent has played the move that was pondered on.
    pub fn start_clock(&mut self, elapsed_ms: f64) {
        self.is_pondering = false;
        self.due_ms = self.due_ms.map(|ms| ms + elapsed_ms);
    }

    pub fn is_late(&self, elapsed_ms: f64) -> bool {
        !self.is_pondering && self.due_ms.is_some_and(|due| elapsed_ms >= due)
    }
}
