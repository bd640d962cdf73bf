use super::game_at;
use crate::cli::PROGRAM;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

const MATE_IN_2: &str = "1C1k1ab2/2P2P3/3cb4/9/p3c4/1N2C1B2/P1N5P/B2K5/n3A4/5A3 w";
const ONE_MOVE: &str = "3k5/9/9/9/9/9/9/9/r8/4K4 w";

struct Engine(Child, Lines<BufReader<ChildStdout>>);

impl Engine {
    fn start() -> Self {
        let mut command = Command::new(PROGRAM);
        let mut child =
            command.arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    /// What it says, up to the line that holds `last`.
    fn ask(&mut self, commands: &str, last: &str) -> String {
        write!(self.0.stdin.as_ref().unwrap(), "{commands}\r\n").unwrap();
        let mut said = String::new();
        while !said.contains(last) {
            said += &(self.1.next().expect(&said).unwrap() + "\n");
        }
        said
    }

    fn best(&mut self, commands: &str) -> String {
        self.ask(commands, "bestmove").split_once("bestmove ").unwrap().1[..4].into()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        drop(self.0.stdin.take());
        assert!(self.0.wait().unwrap().success());
    }
}

#[test]
fn it_answers_in_the_protocol_that_it_is_greeted_in() {
    let mated = "position fen 3k5/9/9/9/9/9/9/9/r8/r3K4 w\ngo depth 1";
    for (protocol, score, no_move) in
        [("uci", "score mate 2 ", "bestmove (none)"), ("ucci", "score 9997 ", "nobestmove")]
    {
        let mut engine = Engine::start();
        assert!(engine.ask(protocol, &format!("{protocol}ok")).starts_with("id name Plylab"));
        let said = engine.ask(&format!("position fen {MATE_IN_2}\ngo depth 6"), "bestmove");
        assert!(said.contains(score) && said.ends_with("bestmove c8c9 ponder d9d8\n"), "{said}");
        assert_eq!(engine.ask(mated, "bestmove").trim(), no_move);
    }
    Engine::start().ask("ucci\nquit", "bye");
}

#[test]
fn an_open_search_answers_only_when_it_is_told_to() {
    let mut engine = Engine::start();
    for (go, end) in
        [("infinite", "stop"), ("depth infinite", "stop"), ("ponder movetime 1", "ponderhit")]
    {
        for position in ["startpos".into(), format!("fen {MATE_IN_2}")] {
            let said = engine.ask(&format!("position {position}\ngo {go}"), "info depth")
                + &engine.ask("isready", "readyok");
            assert!(!said.contains("bestmove"), "{said}");
            engine.best(end);
        }
    }
}

#[test]
fn it_moves_on_any_clock() {
    let mut engine = Engine::start();
    let game = game_at(super::START, "h2e2");
    engine.ask("position startpos moves h2e2\nisready", "readyok");
    for go in [
        "go wtime 99999999 btime 100 winc 99999999 binc 1",
        "go btime -5 movestogo 1",
        "go movetime 0",
        "go nodes 1",
        "ucci\ngo time 1 movestogo 200 opptime 9999999",
        "setoption usemillisec true\ngo time 900 increment 0",
    ] {
        assert!(game.legal_moves().contains(&engine.best(go)), "{go}");
    }
}

#[test]
fn it_keeps_to_the_moves_that_the_board_allows() {
    let mut engine = Engine::start();
    assert_eq!(engine.best("go depth 2 searchmoves a0a1"), "a0a1");
    assert_ne!(
        engine.best(&format!("position fen {MATE_IN_2}\nbanmoves c8c9\ngo depth 5")),
        "c8c9"
    );
    assert_eq!(engine.best(&format!("position fen {MATE_IN_2}\ngo depth 5")), "c8c9");
    assert_eq!(engine.best(&format!("position fen {ONE_MOVE}\nbanmoves e0f0\ngo nodes 1")), "e0f0");
    // The board may not end the game where our rules would.
    engine
        .best(&format!("position startpos moves {}\ngo depth 2", "h0g2 h9g7 g2h0 g7h9 ".repeat(3)));
}

#[test]
fn it_gives_no_move_for_a_position_that_it_cannot_read() {
    let mut engine = Engine::start();
    let said = engine.ask("position startpos moves h2e2 b9d8\ngo depth 1", "bestmove");
    assert!(said.contains("horse's leg") && said.ends_with("bestmove (none)\n"), "{said}");
    assert!(
        engine.ask("position startpos\ngo depth x", "bestmove").contains("depth takes a number")
    );
}
