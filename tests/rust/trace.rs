//! The recorded search that the stepper replays.

use crate::support::{decide, game_after};
use plylab::ai::minimax::INFINITY;
use plylab::game::{Limits, Random};
use plylab::lab::Game;
use plylab::lab::trace::{Node, Subject, Trace, count, trace};
use serde_json::{Value, json};

const HOMEWORK: &str = "[[3,12,8],[2,4,6],[14,5,2]]";

fn numbers(text: &str, options: Value) -> Trace {
    trace(Subject::Numbers(text), options).unwrap()
}

fn of_game(game: &Game, options: Value) -> Trace {
    trace(Subject::Game(game), options).unwrap()
}

fn has(node: &Node, flags: u8) -> bool {
    node.flags & flags == flags
}

fn skipped_leaves(trace: &Trace) -> Vec<i32> {
    let skipped = trace.nodes.iter().filter(|node| has(node, Node::SKIPPED | Node::FINAL));
    skipped.map(|leaf| leaf.score / 100).collect()
}

fn children(nodes: &[Node], parent: usize) -> Vec<usize> {
    let is_inside = |&child: &usize| child < nodes[parent].end as usize;
    let first = Some(parent + 1).filter(is_inside);
    std::iter::successors(first, |&child| Some(nodes[child].end as usize).filter(is_inside))
        .collect()
}

fn true_value(nodes: &[Node], index: usize, is_max: bool) -> i32 {
    let below = children(nodes, index).into_iter().map(|child| true_value(nodes, child, !is_max));
    if is_max { below.max() } else { below.min() }.unwrap_or(nodes[index].score)
}

#[test]
fn the_homework_tree_is_worth_three_and_loses_two_leaves() {
    let trace = numbers(HOMEWORK, json!({}));
    assert_eq!((trace.nodes[0].score, trace.summary.visited), (300, 11));
    assert_eq!(skipped_leaves(&trace), [4, 6]);
    let cut = trace.nodes[5];
    assert!(cut.score == 200 && has(&cut, Node::MAY_BE_LOWER) && !has(&cut, Node::MAY_BE_HIGHER));
    assert_eq!((trace.nodes[6].alpha, trace.nodes[6].beta), (300, 200));
}

#[test]
fn steps_keep_the_numbers_that_links_hold() {
    let nodes = numbers(HOMEWORK, json!({})).nodes;
    let entered: Vec<_> = nodes.iter().map(|node| node.entered).collect();
    assert_eq!(entered, [1, 2, 3, 5, 7, 11, 12, 14, 14, 17, 18, 20, 22]);
    assert_eq!([0, 1, 5, 9].map(|inner| nodes[inner].returned), [26, 9, 15, 24]);
}

#[test]
fn min_at_the_root_lowers_beta() {
    let trace = numbers(HOMEWORK, json!({ "root": "min" }));
    assert_eq!((trace.nodes[0].score, skipped_leaves(&trace)), (600, vec![5, 2]));
    assert_eq!((trace.nodes[1].alpha, trace.nodes[1].beta), (-INFINITY, 1200));
}

#[test]
fn the_switches_change_what_is_skipped() {
    let skipped = |text, options| skipped_leaves(&numbers(text, options));
    assert_eq!(skipped(HOMEWORK, json!({ "pruning": false })), [0; 0]);
    assert_eq!(skipped(HOMEWORK, json!({ "order": "best" })), [4, 6, 5, 14]);
    assert_eq!(skipped(HOMEWORK, json!({ "order": "worst" })), [0; 0]);
    assert_eq!(skipped("[[3],[3,9]]", json!({})), [9]);
    assert_eq!(skipped("[[3],[3,9]]", json!({ "pruneOnEqual": false })), [0; 0]);
}

fn random_tree(random: &mut Random, depth: usize) -> Value {
    let child = |random: &mut Random| match depth == 1 || random.below(6) == 0 {
        true => json!(random.below(9) as i32 - 4),
        false => random_tree(random, depth - 1),
    };
    (0..=random.below(3)).map(|_| child(random)).collect()
}

/// Checks each claim that the figure makes of a node against plain minimax.
fn check_claims(nodes: &[Node], index: usize, is_max: bool) {
    let (node, truth) = (&nodes[index], true_value(nodes, index, is_max));
    assert!(truth <= node.score || has(node, Node::MAY_BE_HIGHER));
    assert!(truth >= node.score || has(node, Node::MAY_BE_LOWER));
    assert!(!has(node, Node::MAY_BE_HIGHER | Node::MAY_BE_LOWER));
    for child in children(nodes, index) {
        if has(&nodes[child], Node::BEST_IS_SURE) {
            assert!(if is_max { truth >= nodes[child].best } else { truth <= nodes[child].best });
        }
        if !has(&nodes[child], Node::SKIPPED) {
            check_claims(nodes, child, !is_max);
        }
    }
}

#[test]
fn every_value_and_bound_holds_in_random_trees() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let text = random_tree(&mut random, 5).to_string();
        let is_max = random.below(2) == 0;
        let order = ["given", "best", "worst"][random.below(3)];
        let options = json!({
            "root": if is_max { "max" } else { "min" },
            "pruneOnEqual": random.below(2) == 0,
            "order": order,
        });
        let Trace { nodes, summary } = numbers(&text, options);
        assert_eq!(nodes[0].score, true_value(&nodes, 0, is_max), "{text}");
        assert_eq!(nodes[0].flags, 0, "the root's value is exact in {text}");
        let visited = nodes.iter().filter(|node| !has(node, Node::SKIPPED)).count();
        assert_eq!(visited as u64, summary.visited);
        check_claims(&nodes, 0, is_max);
    }
}

#[test]
fn tic_tac_toe_records_the_nodes_that_the_agents_count() {
    let textbook = |moves, agent, switch: Value, depth| {
        let game = game_after("tictactoe", json!({}), moves);
        let (mut options, mut switches) = (switch.clone(), switch);
        options["textbook"] = true.into();
        switches["pruning"] = (agent == "alphabeta").into();
        switches["depth"] = json!(depth);
        let nodes = of_game(&game, switches.clone()).nodes;
        let recorded = nodes.iter().filter(|node| !has(node, Node::SKIPPED)).count() as u64;
        let decision = decide(&game, agent, options, Limits::depth(depth));
        let subject = Subject::Game(&game);
        assert_eq!([decision.stats.nodes, count(subject, switches).unwrap()], [recorded; 2]);
        assert_eq!(f64::from(nodes[0].score), decision.candidates[0].score);
        recorded
    };
    assert_eq!(textbook("", "minimax", json!({}), 9), 549_946);
    assert_eq!(textbook("", "alphabeta", json!({}), 9), 18_297);
    assert_eq!(textbook("", "alphabeta", json!({ "pruneOnEqual": false }), 9), 146_120);
    assert_eq!(textbook("", "minimax", json!({}), 2), 1 + 9 + 72);
    textbook("a1 a2 b2", "alphabeta", json!({}), 5);
}

#[test]
fn better_ordering_visits_fewer_nodes_for_the_same_value() {
    for (name, moves) in [("tictactoe", ""), ("gomoku", "h8 i9 i8 g8 h9")] {
        let game = game_after(name, json!({}), moves);
        let [best, given, worst] =
            ["best", "given", "worst"].map(|order| of_game(&game, json!({ "order": order })));
        assert!(best.summary.visited < given.summary.visited, "{name}");
        assert!(given.summary.visited < worst.summary.visited, "{name}");
        assert_eq!([best.nodes[0].score, worst.nodes[0].score], [given.nodes[0].score; 2]);
    }
}

#[test]
fn gomoku_counts_lines_and_sees_wins_and_blocks() {
    let best = |moves, depth: u32| {
        let Trace { nodes, summary } =
            of_game(&game_after("gomoku", json!({}), moves), json!({ "depth": depth }));
        let tried = children(&nodes, 0);
        assert_eq!(tried.len(), 6);
        let chosen = tried.into_iter().find(|&child| nodes[child].score == nodes[0].score).unwrap();
        (summary.moves[usize::from(nodes[chosen].last_move)].clone(), nodes[0].score)
    };
    // Twenty lines pass through a point in the open.
    assert_eq!(best("", 1).1, 20);
    assert_eq!(best("a1 h8 a2 h9 a3 h10 a4 h11", 3), ("a5".into(), 9_999));
    assert_eq!(best("a1 h8 a2 h9 a3 h10 a4", 2).0, "a5");
}

/// A checksum of all that the stepper shows under the root.
fn checksum(Trace { nodes, summary }: &Trace) -> i32 {
    let numbers = nodes[1..].iter().flat_map(|node| {
        let name = summary.moves[usize::from(node.last_move)].bytes().map(i32::from);
        let steps = [node.end, node.entered, node.returned].map(|number| number as i32);
        name.chain(steps).chain([node.flags.into(), node.score, node.best, node.alpha, node.beta])
    });
    numbers.fold(0, |sum, number| sum.wrapping_mul(31).wrapping_add(number))
}

/// A link holds a position, the switches and a step, so these trees must not change.
#[test]
fn the_released_trees_stay_the_same() {
    for (name, options, moves, switches, released) in [
        ("tictactoe", json!({}), "", json!({ "order": "best" }), (1638, 0, -2009030200)),
        (
            "tictactoe",
            json!({}),
            "b2",
            json!({ "order": "worst", "root": "min", "depth": 6 }),
            (4498, 0, 1311281994),
        ),
        ("gomoku", json!({}), "", json!({}), (60, 32, -2014507198)),
        (
            "gomoku",
            json!({}),
            "h8 i9 i8 g8 h9",
            json!({ "order": "best", "depth": 5 }),
            (662, 18, 1053441402),
        ),
        (
            "gomoku",
            json!({ "size": 6 }),
            "a1 c3 a2 c4 a3 c5",
            json!({ "order": "worst", "depth": 4, "root": "min" }),
            (1236, 19, -1914853894),
        ),
        (
            "gomoku",
            json!({ "rules": "renju" }),
            "h8 a1 i8 a3 j9 a5 j10 a7",
            json!({ "pruning": false, "depth": 4 }),
            (1555, 98, -764994870),
        ),
    ] {
        let trace = of_game(&game_after(name, options, moves), switches);
        let found = (trace.summary.visited, trace.nodes[0].score, checksum(&trace));
        assert_eq!(found, released, "{name} after {moves}");
    }
}

#[test]
fn a_tree_may_be_written_as_people_write_it() {
    let leaves = |text: &str| -> Vec<i32> {
        let nodes = numbers(text, json!({})).nodes;
        nodes.iter().filter(|node| has(node, Node::FINAL)).map(|leaf| leaf.score).collect()
    };
    assert_eq!(leaves(" ((1 −2)\n(+3，.5) -0.25, 99999)"), [100, -200, 300, 50, -25, 9_999_900]);
    assert_eq!(leaves(&format!("{}7{}", "[".repeat(12), "]".repeat(12))), [700]);
    assert_eq!(leaves(&format!("[{}]", "1,".repeat(1024))).len(), 1024);
}

#[test]
fn a_bad_tree_is_refused_with_its_fault_and_place() {
    let refusal = |text: &str| trace(Subject::Numbers(text), json!({})).unwrap_err();
    for (text, code) in [
        ("", "tree-missing"),
        ("3", "tree-missing"),
        ("]", "tree-missing"),
        ("[[1,2]", "tree-unclosed"),
        ("[1,2)", "tree-wrong-bracket"),
        ("[1,[]]", "tree-empty-branch"),
        ("[1],[2]", "tree-trailing"),
        (&"[".repeat(100_000), "tree-too-deep"),
        (&format!("[{}]", "1,".repeat(1025)), "tree-too-large"),
    ] {
        assert_eq!(refusal(text).code(), code);
    }
    for leaf in ["x", "-", ".", "--1", "+-1", "1.234", "1e3", "100000", "99999999999", "∞∞", "1.-2"]
    {
        assert_eq!(refusal(&format!("[{leaf}]")).code(), "tree-leaf", "{leaf}");
    }
    assert!(refusal("[−1, два]").to_string().starts_with("\"два\" at character 6 is not a leaf."));
}

#[test]
fn a_tree_opens_as_people_type_it() {
    let typed = include_str!("../data/records/trees.txt").lines();
    let values: Vec<_> = typed.map(|text| numbers(text, json!({})).nodes[0].score / 100).collect();
    assert_eq!(values, [3, 3, 2, 3, 3, 3, 3]);
    let named = numbers("['A', ('B', 3), ['C', ('D', 4)]]", json!({ "pruning": false }));
    assert_eq!(named.summary.visited, 4);
    assert_eq!(numbers("[[-inf], [−∞]]", json!({})).nodes[0].score, -INFINITY);
}

fn names(trace: &Trace) -> String {
    let label = |node: &Node| &trace.summary.labels[usize::from(node.last_move)];
    trace.nodes.iter().map(|node| label(node).name.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn nodes_keep_their_names_however_they_are_written() {
    for text in [
        "A: [B: [D: 3, E: 12], C: [F: 2, G: 4]]",
        "A[B[D=3 E=12] C[F=2 G=4]]",
        "A [B [D: 3, E: 12], C [F: 2, G: 4]]",
        "(A (B (D 3) (E 12)) (C (F 2) (G 4)))",
        "tree = {'A': {'B': {'D': 3, 'E': 12}, 'C': {'F': 2, 'G': 4}}}",
        r#"{"A": [{"B": [{"D": 3}, {"E": 12}]}, {"C": [{"F": 2}, {"G": 4}]}]}"#,
        "('A', [('B', [('D', 3), ('E', 12)]), ('C', [('F', 2), ('G', 4)])])",
        "“A”：［“B”：［D：3，E：12］，“C”：［F：2，G：4］］",
    ] {
        let trace = numbers(text, json!({}));
        assert_eq!(
            (names(&trace).as_str(), trace.nodes[0].score),
            ("A B D E C F G", 300),
            "{text}"
        );
        assert!(has(&trace.nodes[6], Node::SKIPPED), "{text}");
    }
    let reordered = numbers("A[B[3,1], 'far right'[5,4]]", json!({ "order": "best" }));
    assert_eq!(names(&reordered), "A far right   B  ");
}

#[test]
fn a_spaced_name_is_the_first_childs_only_if_a_later_child_has_one() {
    for (text, expected) in [
        ("[A [3,5], B [2,9]]", " A   B  "),
        ("[A [3,5], 7, B [2,9]]", " A    B  "),
        ("[A [3,5], [2,9]]", "A      "),
        ("[A [3,5], B[2,9]]", "A    B  "),
        ("[A [3,5], [2, B [9]]]", "A      B "),
    ] {
        assert_eq!(names(&numbers(text, json!({}))), expected, "{text}");
    }
}

#[test]
fn a_tree_may_say_who_moves_and_where_chance_does() {
    for (text, root, value) in [
        ("[chance[3,12,9], chance[2,4,6], chance[15,6,0]]", "max", 800),
        ("[chance[3,12,9], chance[2,4,6], chance[15,6,0]]", "min", 400),
        ("[[0.5: [2,4], 0.5: [7,4]], [1/4: [6,0], 75%: [5,-2]]]", "max", 300),
        ("[[0.5: max[2,4], 0.5: max[7,4]], 5]", "max", 550),
        ("chance[(0.25, 3), (0.75, 7)]", "max", 600),
        ("[[(0.25, 3), (0.75, [7, 9])], 1]", "max", 600),
        ("((0.25, 3), (0.75, 7))", "max", 75),
        ("[(0.25, 3), (0.5, 7)]", "max", 50),
        ("random(3, 5)", "max", 400),
        ("avg[[1,2],[3,4]]", "max", 300),
        ("[0.33: 1, 0.33: 1, 0.33: 2]", "min", 133),
        ("[[0.0: -inf, 1.0: 2], [0.5: -inf, 0.5: 9]]", "max", 200),
        ("min[[1,5],[3,4]]", "max", 400),
        ("[max[1,5], min[7,4]]", "max", 500),
    ] {
        let trace = numbers(text, json!({ "root": root }));
        assert_eq!(trace.nodes[0].score, value, "{text} for {root}");
        if trace.nodes.iter().any(|node| has(node, Node::CHANCE)) {
            let unsure = Node::SKIPPED | Node::MAY_BE_HIGHER | Node::MAY_BE_LOWER;
            assert!(trace.nodes.iter().all(|node| node.flags & unsure == 0), "{text}");
        }
    }
    for (text, code) in [
        ("[0.5: 1, 0.4: 2]", "tree-probabilities"),
        ("[0.5: 1, 2]", "tree-probabilities"),
        ("[1/0: 1]", "tree-probabilities"),
        ("max[0.5: 1, 0.5: 2]", "tree-probabilities"),
        ("chance[inf, -inf]", "tree-no-mean"),
        ("chance[(0.5, 3), (0.4, 7)]", "tree-probabilities"),
        ("Root[Left branch: [3,5], Right: [2,9]]", "tree-leaf"),
        ("[A, [3,5], B, [2,9]]", "tree-leaf"),
        ("[l2, 3]", "tree-leaf"),
        ("[A:", "tree-leaf"),
        ("{'A': ['B', 'C'], 'B': [3, 5], 'C': [2, 9]}", "tree-leaf"),
    ] {
        assert_eq!(trace(Subject::Numbers(text), json!({})).unwrap_err().code(), code, "{text}");
    }
}

#[test]
fn no_text_panics_the_reader_of_trees() {
    let parts = "[ ] [ ] ( ) { } : = 1 -2 0.5 1/2 inf A 'b ‘c’ chance min , 随机".split(' ');
    let (parts, mut random) = (Vec::from_iter(parts), Random::new(1));
    let mut opened = 0;
    for _ in 0..20_000 {
        let inner = (0..random.below(9)).map(|_| parts[random.below(parts.len())]);
        let text = format!("[{}]", Vec::from_iter(inner).join(" "));
        opened += usize::from(trace(Subject::Numbers(&text), json!({})).is_ok());
    }
    assert!(opened > 100, "{opened}");
}

#[test]
fn what_cannot_be_searched_says_why() {
    let code = |name, position, options| {
        let game = Game::new(name, json!({ "position": position })).unwrap();
        let code = trace(Subject::Game(&game), options).unwrap_err().code();
        assert_eq!(game.has_evaluation(), code != "tree-game");
        code
    };
    assert_eq!(code("snake", "", json!({})), "tree-game");
    assert_eq!(code("tictactoe", "xxx/oo./...", json!({})), "tree-game-over");
    assert_eq!(code("tictactoe", "3/3/3", json!({ "prune": false })), "unknown-option");
    assert_eq!(code("gomoku", "5/5/5/5/5", json!({ "depth": 6 })), "option-not-integer");
}
