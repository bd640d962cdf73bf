use super::{RULE_SETS, ask, hp, open, play_out, scenario, skirmish, units};
use plylab::game::{Error, Random};
use plylab::lab::{Game, Link};
use serde_json::{Value, json};

const SAMPLE: &str = include_str!("../../data/scenario-v1.json");
/// On each line a battle's name, and a game that side 0 has won against the tactician at its best.
const WINS: &str = include_str!("../../data/tactics-wins.txt");

fn refusal(scenario: impl Into<Value>) -> Error {
    Game::new("tactics", json!({ "scenario": scenario.into() })).unwrap_err()
}

fn source(game: &Game) -> String {
    game.inspect(&json!({ "ask": "source" })).unwrap().as_str().unwrap().into()
}

/// FNV-1a of what decides how a scenario plays.
fn fingerprint(text: &str) -> u32 {
    let mut value: Value = text.parse().unwrap();
    let members = value.as_object_mut().unwrap();
    members.retain(|key, _| !["title", "briefing", "guide", "weights"].contains(&key.as_str()));
    value
        .to_string()
        .bytes()
        .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Links name these, so a change here breaks old links: give the changed scenario a new name.
#[test]
fn released_scenarios_never_change() {
    let released: &[(&str, u32)] = &[
        ("first-steps", 38933091),
        ("the-bridge", 181255775),
        ("crossfire", 880710680),
        ("the-warlock", 3650865008),
        ("the-last-word", 1780355048),
        ("bitter-marsh", 4044637458),
        ("two-fords", 1904439599),
        ("scoring", 2871583840),
        ("out-of-reach", 3612568630),
        ("clean-kill", 629077518),
        ("resupply", 474630224),
        ("choke-point", 1692272999),
        ("careful-leader", 2947899820),
        ("running-buff", 141923728),
        ("no-stalling", 3456963184),
    ];
    let listed = ask(&open("scoring"), json!({ "ask": "scenarios" }));
    let names = listed
        .iter()
        .map(|entry| entry["name"].as_str().unwrap())
        .filter(|&name| name != "skirmish");
    let actual: Vec<_> = names.map(|name| (name, fingerprint(&source(&open(name))))).collect();
    let basics = fingerprint(include_str!("../../../src/games/tactics/scenarios/basics.json"));
    let skirmishes =
        (0..200).fold(0, |sum, seed| sum ^ fingerprint(&source(&skirmish(seed, "phases"))));
    assert_eq!((actual.as_slice(), basics, skirmishes), (released, 2565421384, 1360781568));
}

#[test]
fn each_small_battle_is_won_by_its_recorded_game_which_fits_a_link() {
    let listed = ask(&open("scoring"), json!({ "ask": "scenarios" }));
    let is_small = |entry: &&Value| entry["kind"] == "battle" && entry["name"] != "two-fords";
    let battles: Vec<_> = listed.iter().filter(is_small).collect();
    assert_eq!(battles.len(), WINS.lines().count());
    for rules in RULE_SETS {
        assert!(battles.iter().filter(|entry| entry["rules"] == rules).count() >= 2);
    }
    for (entry, line) in battles.iter().zip(WINS.lines()) {
        let (name, moves) = line.split_once(' ').unwrap();
        let mut game = open(name);
        game.play_all(moves).unwrap();
        assert_eq!((&entry["name"], game.winner()), (&json!(name), Some(0)));
        assert_eq!(game.history().join(" "), moves);
        assert!(Link::new(game).to_fragment().unwrap().len() <= 1_850, "{name}");
    }
}

#[test]
fn the_large_battle_is_won_by_better_play_on_either_side() {
    for (side, agents) in [["greedy", "nearest"], ["nearest", "greedy"]].into_iter().enumerate() {
        let mut game = open("two-fords");
        play_out(&mut game, agents, |_| {});
        assert_eq!(game.winner(), Some(side));
    }
}

#[test]
fn the_first_battle_guides_each_move_of_its_first_round() {
    let mut game = open("first-steps");
    while let Some(choice) = game.state()["guide"]["move"].as_str() {
        game.play(choice).unwrap();
    }
    assert_eq!((game.ply(), game.turn()), (3, 1));
    play_out(&mut game, ["nearest", "greedy"], |_| {});
    assert_eq!(game.winner(), Some(0));
}

#[test]
fn the_first_battle_has_no_guide_under_other_rules() {
    let options = json!({ "scenario": "first-steps", "rules": "initiative" });
    assert_eq!(Game::new("tactics", options).unwrap().state()["guide"], Value::Null);
}

#[test]
fn a_skirmish_is_its_own_mirror_image() {
    for seed in 0..50 {
        let game = skirmish(seed, "phases");
        let (map, units) = (game.state()["map"].as_array().unwrap().clone(), units(&game));
        assert_eq!((map.len(), units.len()), (12, 12));
        assert!(map.iter().all(|row| (0..12).all(|x| row[x] == row[11 - x])));
        for (left, right) in units[..6].iter().zip(&units[6..]) {
            assert_eq!(
                (&left["class"], &left["side"], &right["side"]),
                (&right["class"], &json!(0), &json!(1))
            );
            assert_eq!(right["at"], json!([11 - left["at"][0].as_i64().unwrap(), left["at"][1]]));
        }
    }
}

#[test]
fn a_version_1_file_plays_the_same_as_text_object_position_and_link() {
    let mut game = open(SAMPLE);
    assert_eq!(source(&game), SAMPLE);
    assert_eq!(game.state()["title"], "<b>Ford</b> & \"fen\" 渡");
    assert_eq!(game.state()["weights"]["archer"]["danger"], 0.9);
    assert_eq!(game.state()["weights"]["healer"]["kill"], 150.0);
    assert_eq!(open(SAMPLE.parse::<Value>().unwrap()).state(), game.state());

    game.play_all("a1:frost:d2 d2-d3 a3-c3xd3 a1-b1:tonic").unwrap();
    assert_eq!([0, 1, 2].map(|id| hp(&game, id)), [120, 280 - 45 + 14, 360 - 10 - 90]);
    let from_position = Game::new("tactics", json!({ "position": game.position() })).unwrap();
    let from_link = Link::parse(&Link::new(game.clone()).to_fragment().unwrap()).unwrap().game;
    assert_eq!((from_position.state(), from_link.state()), (game.state(), game.state()));
}

#[test]
fn a_bom_crlf_comments_and_trailing_commas_are_accepted() {
    let loose = SAMPLE
        .replace("\"rounds\": 4,", "\"rounds\" /* \"a\" } */ : 4.0, // ends, it's short")
        .replace("\"heal\"]", "\"heal\",]")
        .replace("}]\n}", "},],\n} // the end")
        .replace('\n', "\r\n");
    assert_eq!(open(format!("\u{feff}// mine\r\n{loose}")).state(), open(SAMPLE).state());
    let slashes = SAMPLE.replace("A scenario", r#"// \\\" /* ,] "#);
    assert!(open(slashes).state()["briefing"].as_str().unwrap().starts_with(r#"// \" /* ,] "#));
}

#[test]
fn a_mistake_is_named_with_its_path_line_and_column() {
    let cases = [
        ("\"rounds\"", "\"ronuds\"", "scenario-unknown-key", "ronuds"),
        ("\"at\": \"a3\"", "\"ta\": \"a3\"", "scenario-unknown-key", "units[1].ta"),
        ("\"heal\"]", "\"hael\"]", "scenario-unknown-skill", "classes.witch.skills[1]"),
        ("\"tonic\": 2", "\"tonik\": 2", "scenario-unknown-item", "classes.witch.items.tonik"),
        ("\".f~+\"", "\".f~\"", "scenario-ragged-map", "map[1]"),
        ("\".f~+\"", "\".f?+\"", "scenario-unknown-terrain", "map[1]"),
        ("\"at\": \"d2\"", "\"at\": \"a1\"", "scenario-shared-tile", "units[2].at"),
        ("\"at\": \"d2\"", "\"at\": \"e2\"", "off-board", "units[2].at"),
        ("\"class\": \"rider\"", "\"class\": \"ridr\"", "scenario-not-choice", "units[1].class"),
        ("\"wounds\": 30", "\"wounds\": 150", "scenario-not-integer", "units[0].wounds"),
        ("\"range\": [1, 4]", "\"range\": [1]", "scenario-not-range", "skills.frost.range"),
        ("\"frost\": {", "\"Frost bite\": {", "scenario-key-not-plain", "skills.Frost bite"),
        ("\"frost\": {", "\"rest\": {", "scenario-key-taken", "skills.rest"),
        (
            "\"effect\": \"buff\"",
            "\"effect\": \"damage\"",
            "scenario-not-choice",
            "items.tonic.effect",
        ),
        (
            "\"objective\": \"hold\"",
            "\"objective\": \"rout\"",
            "scenario-leader-in-rout",
            "objective",
        ),
        ("\"kill\": 150", "\"kill\": \"lots\"", "scenario-not-weight", "weights.all.kill"),
        (
            "\"move\": \"a1:frost:d2\"",
            "\"move\": \"a1:fr\"",
            "tactics-unknown-action",
            "guide[0].move",
        ),
        ("\"version\": 1", "\"version\": 2, \"magic\": 1", "scenario-too-new", "version"),
    ];
    for (right, wrong, code, path) in cases {
        let before = &SAMPLE[..SAMPLE.find(right).unwrap()];
        let place = json!([
            path,
            before.split('\n').count(),
            before.split('\n').next_back().unwrap().len() + 1
        ]);
        let text = SAMPLE.replacen(right, wrong, 1);
        let args =
            Value::from(refusal(format!("\u{feff}{}", text.replace('\n', "\r\n"))).args().clone());
        assert_eq!(
            (&args["cause"]["code"], json!([args["path"], args["line"], args["column"]])),
            (&json!(code), place)
        );
        assert!(
            refusal(text.parse::<Value>().unwrap())
                .to_string()
                .starts_with(&format!("At {path}: "))
        );
    }
}

#[test]
fn a_wrong_value_has_a_cause_to_translate() {
    let not_integer = |min: i32, max: i32, value: &str| {
        ("scenario-not-integer", json!({ "min": min, "max": max, "value": value }))
    };
    let not = |code, value: &str| (code, json!({ "value": value }));
    let missing = |key: &str| ("scenario-missing", json!({ "key": key }));
    let too_many =
        |size: u32, limit: u32| ("scenario-too-many", json!({ "size": size, "limit": limit }));
    let roles = ["attacker", "defender", "healer", "archer"];
    let statuses = ["attack", "defence", "move", "poison"];
    let cases = [
        ("/rounds", json!("4"), "rounds", not_integer(1, 200, "\"4\"")),
        ("/holder", json!(0.5), "holder", not_integer(0, 1, "0.5")),
        ("/units/1/arrives", json!(500), "units[1].arrives", not_integer(1, 4, "500")),
        ("/guide/0/round", json!([]), "guide[0].round", not_integer(1, 4, "[]")),
        ("/skills/frost/range", json!([3, 2]), "skills.frost.range[1]", not_integer(3, 8, "2")),
        ("/classes/witch/range", json!(0), "classes.witch.range", not_integer(1, 8, "0")),
        (
            "/units/2/statuses/poison/amount",
            json!(-1),
            "units[2].statuses.poison.amount",
            not_integer(1, 9999, "-1"),
        ),
        ("/title", json!(7), "title", not("scenario-not-text", "7")),
        ("/units/2/leader", json!(1), "units[2].leader", not("scenario-not-flag", "1")),
        ("/units", json!({}), "units", not("scenario-not-list", "{}")),
        ("/units/0", json!([0]), "units[0]", not("scenario-not-object", "[0]")),
        ("/skills", json!([]), "skills", not("scenario-not-object", "[]")),
        ("/map", json!(null), "scenario", missing("map")),
        ("/units/0/side", json!(null), "units[0]", missing("side")),
        ("/skills/frost/effect", json!(null), "skills.frost", missing("effect")),
        ("/title", json!("渡".repeat(81)), "title", too_many(81, 80)),
        ("/classes/witch/skills", json!(vec!["heal"; 5]), "classes.witch.skills", too_many(5, 4)),
        (
            "/classes/witch/items",
            json!({ "a": 1, "b": 1, "c": 1, "d": 1, "e": 1 }),
            "classes.witch.items",
            too_many(5, 4),
        ),
        (
            "/classes/witch/role",
            json!(2),
            "classes.witch.role",
            ("scenario-not-choice", json!({ "valid": roles, "value": "2" })),
        ),
        (
            "/units/2/statuses",
            json!({ "sleep": null }),
            "units[2].statuses.sleep",
            ("scenario-unknown-key", json!({ "valid": statuses, "key": "sleep" })),
        ),
    ];
    for (pointer, value, path, (code, args)) in cases {
        let mut scenario: Value = SAMPLE.parse().unwrap();
        *scenario.pointer_mut(pointer).unwrap() = value;
        let error = refusal(scenario);
        let cause = &error.args()["cause"];
        assert_eq!(
            json!([error.args()["path"], cause["code"], cause["args"]]),
            json!([path, code, args])
        );
    }
}

#[test]
fn no_value_in_any_place_gets_a_message_without_a_code() {
    fn pointers(value: &Value, pointer: String, all: &mut Vec<String>) {
        for (key, member) in value.as_object().into_iter().flatten() {
            pointers(member, format!("{pointer}/{}", key.replace('~', "~0")), all);
        }
        for (index, element) in value.as_array().into_iter().flatten().enumerate() {
            pointers(element, format!("{pointer}/{index}"), all);
        }
        all.push(pointer);
    }
    let (sample, mut all): (Value, _) = (SAMPLE.parse().unwrap(), Vec::new());
    pointers(&sample, String::new(), &mut all);
    for pointer in &all {
        for odd in [json!(-1e30), json!("?".repeat(2_001)), json!([[], 1, 2]), json!({ "?!": 1 })] {
            let mut scenario = sample.clone();
            *scenario.pointer_mut(pointer).unwrap() = odd;
            let error = refusal(format!("// [\n{scenario}"));
            assert!(error.args()["cause"]["code"].is_string(), "{pointer}: {error}");
        }
    }
}

#[test]
fn null_counts_as_left_out() {
    let plain = scenario("...", &["0 mage a1", "1 mage c1"], json!({}));
    let mut nulls = plain.clone();
    for key in ["title", "guide", "rules", "rounds", "items"] {
        nulls[key] = Value::Null;
    }
    nulls["terrain"] = json!({ ".": null });
    nulls["classes"] = json!({ "mage": { "hp": null, "range": [null, 2] } });
    nulls["weights"] = json!({ "all": { "kill": null }, "archer": null });
    nulls["units"][0]["statuses"] = json!({ "poison": null });
    assert_eq!(open(nulls).state(), open(plain).state());
}

#[test]
fn a_position_spells_a_scenario_the_same_in_every_release() {
    let text = r#"{ "version": 1.0, "map": [".."], "$schema": 5, "title": "\u6e21\/",
        "units": [{ "side": 0, "at": "a1", "class": "mage" }, { "side": 1, "at": "B1", "class": "mage" }],
        "weights": { "all": { "kill": 1e2, "heal": -0, "buff": 0.10 } } }"#;
    let compact = concat!(
        r#"{"$schema":5,"map":[".."],"title":"渡/","units":[{"at":"a1","class":"mage","side":0},"#,
        r#"{"at":"B1","class":"mage","side":1}],"version":1.0,"#,
        r#""weights":{"all":{"buff":0.1,"heal":-0.0,"kill":100.0}}}"#,
    );
    assert_eq!(open(text).position(), format!("rules:phases round:1 {compact}"));
}

#[test]
fn broken_json_is_named_with_its_line_and_column() {
    let (key, value) = ("\"…\" }", "\"…\" 123 true false [ {");
    for (text, code, place, expected) in [
        ("{\n\"version\": 1\n\"map\": []}", "json-unexpected", [3, 1], Some(", }")),
        ("{\n'version': 1}", "json-unexpected", [2, 1], Some(key)),
        ("{\r“version”: 1}", "json-unexpected", [2, 1], Some(key)),
        ("{\"version\"：1}", "json-unexpected", [1, 11], Some(":")),
        ("{\"map\": [\"渡\"，\"..\"]}", "json-unexpected", [1, 13], Some(", ]")),
        ("{\"title\": \"Ford,\n\"map\": []}", "json-unexpected", [1, 11], Some(value)),
        ("{\"leader\": True}", "json-unexpected", [1, 12], Some(value)),
        ("{\"rounds\": 0x10}", "json-unexpected", [1, 12], Some(value)),
        ("{\"title\": 1e999}", "json-unexpected", [1, 11], Some(value)),
        ("{ /* open", "json-unexpected", [1, 3], Some(key)),
        ("{\"version\": 1,\n\"version\": 1}", "json-repeated-key", [2, 1], None),
        ("{\"map\": [\n", "json-cut-short", [2, 1], None),
        ("", "json-empty", [1, 1], None),
        ("// {}\n", "json-empty", [2, 1], None),
        ("{}\n}", "json-goes-on", [2, 1], None),
        (&"[".repeat(100_000), "json-too-deep", [1, 18], None),
        (&"{\"a\":".repeat(100_000), "json-too-deep", [1, 86], None),
    ] {
        let args = Value::from(refusal(text).args().clone());
        let cause = &args["cause"];
        assert_eq!(
            json!([cause["code"], [args["line"], args["column"]], cause["args"]["expected"]]),
            json!([code, place, expected]),
            "{text:.40}"
        );
    }
    assert!(refusal("skirmsh").to_string().contains("first-steps"));
    for odd in [json!(7), json!([]), json!({}), json!(true), json!("")] {
        assert!(refusal(odd).to_string().contains("scenario"));
    }
}

#[test]
fn the_limits_are_allowed_and_one_more_is_refused() {
    let sized = |columns: usize, rows: usize, count: usize| {
        let army: Vec<_> = (0..count)
            .map(|id| {
                format!("{} mage {}{}", id % 2, char::from(b'a' + (id / 50) as u8), id % 50 + 1)
            })
            .collect();
        let army: Vec<_> = army.iter().map(String::as_str).collect();
        scenario(&vec![".".repeat(columns); rows].join(" "), &army, json!({}))
    };
    let largest = open(sized(64, 64, 200));
    assert!(largest.legal_moves().contains(&super::think(&largest, "tactician").choice));
    for (scenario, limit) in
        [(sized(65, 64, 2), 64), (sized(64, 65, 2), 64), (sized(64, 64, 201), 200)]
    {
        assert_eq!(refusal(scenario).args()["cause"]["args"]["limit"], limit);
    }
    assert_eq!(refusal(SAMPLE.to_owned() + &" ".repeat(1_000_000)).code(), "scenario-too-large");
}

#[test]
fn a_damaged_file_is_refused_or_plays_to_its_end() {
    let marks: Vec<_> = "0123456789-\"{}[],:/*é. ".chars().collect();
    let (mut random, mut played) = (Random::new(1), 0);
    for _ in 0..1_500 {
        let mut letters: Vec<_> = SAMPLE.chars().collect();
        let place = random.below(letters.len());
        letters[place] = marks[random.below(marks.len())];
        if let Ok(mut game) =
            Game::new("tactics", json!({ "scenario": String::from_iter(letters) }))
        {
            play_out(&mut game, ["greedy", "random"], |_| {});
            played += 1;
        }
    }
    assert!((30..1_000).contains(&played), "{played}");
}

#[test]
fn an_enormous_key_is_cut_short_in_the_path() {
    let text = format!(r#"{{ "{}": [{}0] }}"#, "k".repeat(400_000), "0,".repeat(200_000));
    assert_eq!(refusal(text).args()["path"], "k".repeat(40));
}

#[test]
fn the_largest_figures_overflow_nothing() {
    let figures = r#""hp": 9999, "mana": 9999, "attack": 9999, "defence": 9999, "range": 8"#;
    let army: Vec<_> = (0..60)
        .map(|id| format!("{} mage {}{} {figures}", id % 2, char::from(b'a' + id / 8), id % 8 + 1))
        .collect();
    let army: Vec<_> = army.iter().map(String::as_str).collect();
    let more = json!({
        "terrain": { ".": { "defence": -100 } },
        "skills": { "venom": { "power": 9999, "turns": 99, "range": 8 } },
        "classes": { "mage": { "skills": ["venom"] } },
    });
    let game = open(scenario(&["........"; 8].join(" "), &army, more));
    assert!(super::think(&game, "tactician").candidates[0].score.is_finite());
}

#[test]
fn the_example_in_the_manual_opens() {
    let manual = include_str!("../../../docs/tactics-scenarios.md");
    let example = manual.split("```").nth(1).unwrap().strip_prefix("jsonc").unwrap().trim_start();
    assert_eq!(units(&open(example)).len(), 3);
    let message = refusal(example.replace("knight", "knihgt")).to_string();
    assert!(manual.contains(message.split_once(": ").unwrap().0), "{message}");
}
