//! `plylab uci`: the xiangqi engine, by UCI or by UCCI, whichever the board greets it in.

mod go;

use crate::game::{Agent, Budget, Decision, Game, Limits, Random};
use crate::games::Definition;
use crate::games::options::Options;
use crate::games::xiangqi::{Engine, Move, Xiangqi};
use go::Go;
use serde_json::Value;
use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// A search looks for a command this often.
const SLICE_MS: f64 = 2.0;
const TOP_LEVEL: usize = 5;

struct Session<W> {
    commands: Receiver<String>,
    /// Those that came during a search, and were not about it.
    postponed: VecDeque<String>,
    output: W,
    is_ucci: bool,
    /// What a clock's 1 stands for. UCCI counts in seconds unless it is told otherwise.
    clock_unit_ms: f64,
    engine: Engine,
    /// None after a position that could not be read, so that no move is given for another.
    game: Option<Xiangqi>,
}

/// `weights` is a file that training wrote, in place of the built-in network.
pub fn serve(weights: Option<&[u8]>) -> io::Result<()> {
    let mut engine = Engine::at_level(
        TOP_LEVEL,
        Random::new(
            Options::new(Value::Null).and_then(|mut it| it.seed()).map_err(io::Error::other)?,
        ),
    );
    if weights.is_some_and(|file| !engine.load(file)) {
        return Err(io::Error::other("--weights does not name a file of this network's weights"));
    }
    let (sender, commands) = mpsc::channel();
    std::thread::spawn(move || {
        let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| {
            sender.send(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned())
        })
    });
    let (postponed, output, game) =
        (VecDeque::new(), io::stdout().lock(), position(&["startpos"]).ok());
    Session { commands, postponed, output, is_ucci: false, clock_unit_ms: 1.0, engine, game }.run()
}

impl<W: Write> Session<W> {
    fn run(&mut self) -> io::Result<()> {
        while let Some(line) = self.postponed.pop_front().or_else(|| self.commands.recv().ok()) {
            match line.split_whitespace().collect::<Vec<_>>().as_slice() {
                &[protocol @ ("uci" | "ucci")] => self.greet(protocol)?,
                ["isready"] => self.say("readyok")?,
                ["ucinewgame"] | ["setoption", "newgame"] => self.engine.forget(),
                ["setoption", words @ ..] => self.set_option(words)?,
                ["position", words @ ..] => {
                    self.engine.banned.clear();
                    let game = position(words);
                    self.game = self.report(game)?;
                }
                ["banmoves", moves @ ..] => {
                    self.engine.banned =
                        self.game.iter().flat_map(|game| legal(game, moves)).collect();
                }
                ["go", words @ ..] => self.go(words)?,
                ["quit"] if self.is_ucci => return self.say("bye"),
                ["quit"] => break,
                [] | ["stop" | "ponderhit" | "debug", ..] => {}
                [command, ..] => {
                    self.say(&format!("info string there is no command \"{command}\""))?
                }
            }
        }
        Ok(())
    }

    fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.output, "{line}")?;
        self.output.flush()
    }

    fn report<T>(&mut self, result: Result<T, String>) -> io::Result<Option<T>> {
        if let Err(cause) = &result {
            self.say(&format!("info string {cause}"))?;
        }
        Ok(result.ok())
    }

    fn greet(&mut self, protocol: &str) -> io::Result<()> {
        self.is_ucci = protocol == "ucci";
        self.clock_unit_ms = if self.is_ucci { 1_000.0 } else { 1.0 };
        self.say(concat!("id name Plylab ", env!("CARGO_PKG_VERSION")))?;
        self.say("id author the Plylab developers")?;
        let (name, own) = match self.is_ucci {
            true => ("level", "usemillisec type check default false"),
            false => ("name Level", "name Ponder type check default false"),
        };
        self.say(&format!("option {name} type spin default {TOP_LEVEL} min 1 max {TOP_LEVEL}"))?;
        self.say(&format!("option {own}"))?;
        self.say(&format!("{protocol}ok"))
    }

    /// Boards set options that they have not been offered, so an unknown one is passed over.
    fn set_option(&mut self, words: &[&str]) -> io::Result<()> {
        let (["name", name, "value", value] | [name, value]) = words else { return Ok(()) };
        match name.to_ascii_lowercase().as_str() {
            "usemillisec" if self.is_ucci => {
                self.clock_unit_ms = if matches!(*value, "true" | "on") { 1.0 } else { 1_000.0 };
            }
            "level" => match value.parse() {
                Ok(level @ 1..=TOP_LEVEL) => self.engine.set_level(level),
                _ => self
                    .say(&format!("info string the level is from 1 to {TOP_LEVEL}, not {value}"))?,
            },
            _ => {}
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> io::Result<()> {
        let asked = match &self.game {
            Some(game) => {
                Go::read(words, game.turn(), self.clock_unit_ms).map(|go| (game.clone(), go))
            }
            None => Err("the last position could not be read".into()),
        };
        let Some((game, go)) = self.report(asked)?.filter(|(game, _)| game.outcome().is_none())
        else {
            return self.say(if self.is_ucci { "nobestmove" } else { "bestmove (none)" });
        };
        let banned = self.engine.banned.clone();
        if let Some(at) = words.iter().position(|&word| word == "searchmoves") {
            let wanted: Vec<_> = legal(&game, &words[at + 1..]).collect();
            self.engine
                .banned
                .extend(game.legal_moves().into_iter().filter(|each| !wanted.contains(each)));
        }
        let decision = self.search(&game, go)?;
        self.engine.banned = banned;
        let reply = decision.candidates.first().and_then(|best| best.line.get(1));
        let ponder = reply.map(|reply| format!(" ponder {reply}")).unwrap_or_default();
        self.say(&format!("bestmove {}{ponder}", decision.choice))
    }

    fn search(&mut self, game: &Xiangqi, mut go: Go) -> io::Result<Decision<Move>> {
        let mut budget = Budget::new(go.limits).explaining(false);
        let slice = Limits::ms(SLICE_MS);
        budget.start_slice(slice);
        let mut decision = self.engine.think(game, &mut budget);
        let (mut told, mut is_stopped) = (0, false);
        loop {
            let is_done = is_stopped || !budget.is_paused() || go.is_late(decision.stats.ms);
            if decision.stats.depth > told || is_done {
                told = decision.stats.depth;
                self.tell(&decision)?;
            }
            if is_done {
                break;
            }
            budget.start_slice(slice);
            decision = self.engine.resume(game, &mut budget);
            is_stopped = match self.commands.try_recv() {
                Ok(line) => self.interrupt(line, &mut go, decision.stats.ms)?,
                Err(TryRecvError::Disconnected) => go.must_wait(),
                Err(TryRecvError::Empty) => false,
            };
        }
        while !is_stopped && go.must_wait() {
            let Ok(line) = self.commands.recv() else { break };
            is_stopped = self.interrupt(line, &mut go, decision.stats.ms)?;
        }
        Ok(decision)
    }

    /// Takes a command during a search, and says whether the search ends.
    fn interrupt(&mut self, line: String, go: &mut Go, elapsed_ms: f64) -> io::Result<bool> {
        // What follows a postponed command is about a later search.
        let is_next = self.postponed.is_empty() || go.must_wait();
        match line.split_whitespace().next() {
            Some("stop") if is_next => return Ok(true),
            Some("isready") if is_next => self.say("readyok")?,
            Some("ponderhit") if is_next => go.start_clock(elapsed_ms),
            Some("quit") => {
                self.postponed = [line].into();
                return Ok(true);
            }
            Some(_) => self.postponed.push_back(line),
            None => {}
        }
        Ok(false)
    }

    fn tell(&mut self, Decision { candidates, stats, .. }: &Decision<Move>) -> io::Result<()> {
        let Some(best) = candidates.first() else { return Ok(()) };
        let score = match (self.is_ucci, best.win_in) {
            (true, Some(plies)) => (plies.signum() * 10_000 - plies).to_string(),
            (true, None) => best.score.clamp(-9_000.0, 9_000.0).to_string(),
            (false, Some(plies)) => format!("mate {}", (plies + plies.signum()) / 2),
            (false, None) => format!("cp {}", best.score),
        };
        let line: Vec<_> = best.line.iter().map(Move::to_string).collect();
        let (depth, nodes, ms) = (stats.depth, stats.nodes, stats.ms as u64);
        self.say(&format!(
            "info depth {depth} score {score} time {ms} nodes {nodes} pv {}",
            line.join(" ")
        ))
    }
}

/// The board's own rules may go on where ours would end the game.
fn position(words: &[&str]) -> Result<Xiangqi, String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let fen = match parts.next() {
        Some(["startpos"]) => None,
        Some(["fen", fen @ ..]) => Some(fen.join(" ")),
        _ => return Err("position takes startpos, or fen and a FEN".into()),
    };
    let read = || -> crate::game::Result<_> {
        let mut game = Xiangqi::new(&mut Options::new(Value::Null)?, fen.as_deref(), 0)?;
        for choice in parts.flatten() {
            game.play(game.parse_move(choice)?);
        }
        Ok(game.played_on())
    };
    read().map_err(|error| error.to_string())
}

fn legal(game: &Xiangqi, moves: &[&str]) -> impl Iterator<Item = Move> {
    moves.iter().filter_map(|choice| game.parse_move(choice).ok())
}
