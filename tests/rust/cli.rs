use std::io::Write;
use std::process::{Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_plylab");

/// The replies to a manager's commands, all at a few milliseconds a move.
fn replies(commands: &str) -> Vec<String> {
    let mut brain = Command::new(PROGRAM)
        .arg("gomocup")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    write!(brain.stdin.take().unwrap(), "INFO timeout_turn 0\r\n{commands}").unwrap();
    let output = brain.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn board(own: &str, opponent: &str) -> String {
    let stones = |points: &str, owner| {
        points.split(' ').map(|at| format!("{at},{owner}\n")).collect::<String>()
    };
    format!("BOARD\n{}{}DONE\n", stones(own, 1), stones(opponent, 2))
}

#[test]
fn it_speaks_every_required_command() {
    let said = replies(
        "START 15\r\nBEGIN\r\nTAKEBACK 7,7\nINFO folder x\n\nBEGIN\nSTART 20\nBEGIN\nRESTART\nBEGIN\nSWAP9\nEND\nABOUT\n",
    );
    assert_eq!(said, ["OK", "7,7", "OK", "7,7", "OK", "10,10", "OK", "10,10", "UNKNOWN"]);
    assert!(replies("ABOUT")[0].starts_with(r#"name="Plylab", version=""#));
}

#[test]
fn it_blocks_after_a_board_and_after_a_turn() {
    let start = board("2,9 0,0 14,0", "3,9 4,9 5,9 6,9");
    assert_eq!(replies(&format!("START 15\n{start}")), ["OK", "7,9"]);
    let said = replies(&format!("START 15\n{start}TAKEBACK 7,9\nTAKEBACK 6,9\nTURN 7,9\n"));
    assert_eq!(said[4], "6,9");
}

#[test]
fn it_keeps_the_rule() {
    let overline = board("1,1 2,1 3,1 5,1 6,1", "9,5 9,6 9,7 9,8 0,14")
        .replace("DONE", "9,4,1\n14,14,2\nDONE");
    for (rule, reply) in [(0, "4,1"), (1, "9,9"), (4, "9,9")] {
        assert_eq!(replies(&format!("START 15\nINFO rule {rule}\n{overline}"))[1], reply);
    }
    assert!(replies("START 15\nINFO rule 8\nBEGIN\n")[1].starts_with("ERROR rule 8"));
}

#[test]
fn a_wrong_command_is_an_error_and_changes_nothing() {
    let said = replies(
        "BEGIN\nSTART 4\nSTART 15\nTURN 15,0\nTURN x\nBOARD\n1,1,1\n1,1,2\nDONE\nTAKEBACK 1,1\nBEGIN\nTURN 7,7\n",
    );
    let errors: Vec<_> = said.iter().map(|reply| reply.starts_with("ERROR ")).collect();
    assert_eq!(errors, [true, true, false, true, true, true, true, false, true], "{said:?}");
    assert_eq!(said[7], "7,7");
}

#[test]
fn training_is_repeatable_and_lowers_the_loss() {
    let train = |name: &str| {
        let out = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
        let run = Command::new(PROGRAM)
            .args(["train-gomoku", "--out", &out, "8:200:40", "8:200:0"])
            .output()
            .unwrap();
        (String::from_utf8(run.stdout).unwrap(), std::fs::read(out).unwrap())
    };
    let (report, weights) = train("first.bin");
    assert_eq!(train("second.bin"), (report.clone(), weights));
    let move_loss = |line: &str| line.split(' ').nth_back(2).unwrap().parse::<f32>().unwrap();
    let losses: Vec<_> = report.lines().map(move_loss).collect();
    assert!(losses[1] < losses[0], "{report}");
}

#[test]
fn it_keeps_to_a_depth_and_to_a_number_of_nodes() {
    // With no other limit, this move would take the hour.
    for limit in ["max_depth 2", "max_node 500"] {
        let said =
            replies(&format!("INFO timeout_turn 3600000\nINFO {limit}\nSTART 15\nTURN 7,7\n"));
        assert_eq!(said.len(), 2, "{limit}");
    }
}
