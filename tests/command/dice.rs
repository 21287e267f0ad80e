//! `sum`, `route`, `explain`, `roll`, `table` and `verify`.

use crate::shell::{Shell, number, run};
use serde_json::{Value, json};

const RULES: [&str; 7] = [
    "",
    "--rows-down --free-start --pay bottom",
    "--die 4,5,23,2,50,7 --end top=2",
    "--die 1,648,2,1,263,2 --maximize --end top=263",
    "--preset classic --cols -9..3",
    "--die 4,5,23,2,50,7 --rows -5..400 --cols -7..3",
    "--die 4,5,23,2,50,7 --rows -5..150 --cols -100..3",
];

#[test]
fn json_has_the_promised_keys_and_whole_integers() {
    let far = run("sum -1e18,-1e18 1e18,1e18 --die 1e9,1e9,1e9,1e9,1e9,1e9 --json").json();
    assert_eq!(
        (far["sum"].to_string(), &far["sum_text"]),
        (
            "4000000000000000001000000000".into(),
            &json!("4000000000000000001000000000")
        )
    );
    let pose = json!({"top": 4, "bottom": 3, "north": 5, "south": 2, "east": 1, "west": 6});
    let expected = json!({"sum": 5, "sum_text": "5", "rolls": 1, "end_cell": {"row": 1, "col": 2}, "end_pose": pose, "route": "R", "method": "table", "optimal": true});
    assert_eq!(run("route 1,1 1,2 --json").json(), expected);
    assert_eq!(run("sum --json 1,1 b1").json(), expected);
}

#[test]
fn routes_replay_and_explanations_add_up() {
    for rules in RULES {
        let answer = run(&format!("explain -5,3 150,-7 --json {rules}")).json();
        let letters = run(&format!("route -5,3 150,-7 {rules}")).ok();
        let replay = Shell::new()
            .feed(
                &format!("roll - --from -5,3 --trace --json {rules}"),
                letters,
            )
            .json();
        for key in ["sum", "rolls", "end_cell", "end_pose"] {
            assert_eq!(answer[key], replay[key], "{key} with {rules}");
        }
        assert_eq!(
            replay["trace"][number(&replay["rolls"]) as usize]["sum"],
            answer["sum"]
        );
        let total = |list: &Value, each: &dyn Fn(&Value) -> u128| {
            list.as_array().unwrap().iter().map(each).sum::<u128>()
        };
        let (sum, start) = (number(&answer["sum"]), number(&answer["start_cost"]));
        assert_eq!(
            start + total(&answer["segments"], &|segment| number(&segment["adds"])),
            sum
        );
        if answer["pumps"].is_array() {
            let pumped = total(&answer["pumps"], &|pump| {
                number(&pump["cost"]) * number(&pump["count"])
            });
            assert_eq!(start + number(&answer["base_walk"]["cost"]) + pumped, sum);
        }
        assert!(
            run(&format!("explain -5,3 150,-7 {rules}"))
                .ok()
                .ends_with(&format!(" sum is {sum}.\n"))
        );
    }
}

#[test]
fn a_table_holds_the_sums() {
    for rules in [
        "",
        "--die 4,5,23,2,50,7 --board 4x5",
        "--die 4,5,23,2,50,7 --rows-down",
        "--preset classic --board 4x5",
    ] {
        let table = run(&format!("table 4x5 --json {rules}")).json();
        for (row, col) in [(1, 1), (1, 2), (2, 5), (4, 4)] {
            let sum: Value =
                serde_json::from_str(&run(&format!("sum 1,1 {row},{col} --json {rules}")).out)
                    .unwrap();
            assert_eq!(table["sums"][row - 1][col - 1], sum["sum"], "{rules}");
        }
    }
    assert_eq!(run("table 2x3 --csv").ok(), "1,5,11\n3,7,12\n");
    assert_eq!(run("table 1x2 --csv --end top=1,south=2").ok(), "1,none\n");
}

#[test]
fn an_explicit_flag_beats_the_preset_in_any_order() {
    let spelled = run("sum 1,1 9,9 --die top=1,north=2,east=3 --never-top 6 --end top=1").ok();
    assert_eq!(run("sum 1,1 9,9 --pay top --preset classic").ok(), spelled);
    assert_eq!(run("sum 1,1 9,9 --preset classic --pay top").ok(), spelled);
    assert_ne!(run("sum 1,1 9,9 --preset classic").ok(), spelled);
}

#[test]
fn a_slice_of_an_enormous_route() {
    let whole = run("route 1,1 30,50").ok();
    assert_eq!(
        run("route 1,1 30,50 --skip 40 --take 20").ok().trim(),
        &whole[40..60]
    );
    assert_eq!(
        run("route 1,1 1e18,1e18 --skip 1999999999999999995 --take 9")
            .ok()
            .trim()
            .len(),
        3
    );
    assert_eq!(run("route 0,0 0,10000000001").fails(3, "--compact"), "");
}

#[test]
fn no_route_and_limits_explain_themselves_with_json_too() {
    let none = run("sum 1,1 1,2 --end top=1,south=2 --json").fails_with_json(1, "parity");
    assert!(none["sum"].is_null());
    let stopped = run("sum 1,1 50,50 --algorithm uniform_cost --max-states 10 --json")
        .fails_with_json(3, "--max-states");
    assert!(
        stopped["sum"].is_null()
            && number(&stopped["lower_bound"]) <= 343
            && number(&stopped["upper_bound"]) >= 343
    );
    assert_eq!(stopped["stats"]["visited"], 10);
    assert_eq!(
        run("sum 1,1 5000,5000 --algorithm bfs --timeout 0").fails(3, "--timeout"),
        ""
    );
    run("sum 1,1 5000,5000 --algorithm bfs --max-memory 1").fails(3, "--max-memory");
    run("sum 1,1 9,9 --algorithm dls --depth 3").fails(3, "--depth");
    run("roll (RL)^5000000U --trace").fails(3, "--trace");
}

#[test]
fn a_route_with_no_guarantee_says_so() {
    assert_eq!(
        run("sum 1,1 5,5 --algorithm dfs --json").json()["optimal"],
        false
    );
    assert!(
        run("sum 1,1 5,5 --algorithm bfs")
            .err
            .contains("not proved optimal")
    );
    assert_eq!(
        run("sum 1,1 5,5 --algorithm bfs --pay roll --json").json()["optimal"],
        true
    );
}

#[test]
fn bad_input_exits_2_with_its_cause() {
    for (arguments, cause) in [
        ("sum 1 2,2", "ROW,COL"),
        ("sum 1,1 1000000000000000001,1", "out of range"),
        ("sum --jsno 1,1 2,2", "not a flag"),
        ("sum 1,1 9,9 --board 8x8", "off the board"),
        ("sum 1,1 2,2 --board 0x8", "out of range"),
        ("sum 1,1 2,2 --rows 4..1", "empty"),
        ("sum 1,1 2,2 --board 8x8 --rows 9..12", "no cell"),
        ("sum 1,1 2,2 --die top=1,south=6", "impossible die"),
        ("sum 1,1 2,2 --never-top 7", "does not have"),
        ("sum 1,1 2,2 --end up=1", "not a face"),
        ("sum 1,1 2,2 --algorithm dls", "--depth"),
        ("route 1,1 2,2 --take -1", "out of range"),
        ("route 1,1 2,2 --picture a.png", ".svg"),
        ("roll RRX", "unknown move"),
        ("roll (R)^99999999999999999999", "out of range"),
        ("table 2001x2000", "limit"),
        ("verify --up-to 301", "300"),
    ] {
        assert_eq!(run(&format!("{arguments} --json")).fails(2, cause), "");
    }
}

#[test]
fn verify_gives_a_verdict_for_each_rule() {
    let verdicts = |rules: &str| -> Vec<String> {
        let report = run(&format!("verify --up-to 9 --json {rules}")).json();
        let rules = report["rules"].as_array().unwrap();
        assert!(
            rules
                .iter()
                .all(|rule| (rule["verdict"] == "false") == rule["counterexample"].is_object())
        );
        rules
            .iter()
            .map(|rule| rule["verdict"].as_str().unwrap().into())
            .collect()
    };
    assert_eq!(
        verdicts(""),
        [
            "holds", "proved", "proved", "proved", "proved", "false", "false", "proved", "proved",
            "proved"
        ]
    );
    for rules in &RULES[1..5] {
        assert_eq!(verdicts(rules)[7..9], ["proved", "proved"], "{rules}");
    }
}

#[test]
fn help_leads_with_examples_and_the_manual_covers_every_command() {
    let (page, completions) = (run("man").ok(), run("completions bash").ok());
    let commands = "sum,route,explain,formula,roll,table,verify,batch,maze,deliver,compare maze,compare deliver,generate maze,generate city";
    for command in commands.split(',') {
        let help = run(&format!("{command} --help")).ok();
        assert!(
            help.find("Examples:").unwrap() < help.find("Usage:").unwrap(),
            "{command}"
        );
        assert!(
            page.contains(&format!(".SH \"DIEPATH {}\"", command.to_uppercase())),
            "{command}"
        );
    }
    assert!(completions.contains("--never-top") && completions.contains("--customers"));
}

#[test]
fn colour_only_when_asked_for() {
    assert!(!run("verify").ok().contains('\u{1b}'));
    assert!(
        run("verify --color always").ok().contains('\u{1b}')
            && run("--color=always roll X").err.contains('\u{1b}')
    );
}

/// Every number that a float would round has its digits beside it.
fn assert_twinned(value: &Value) {
    match value {
        Value::Array(items) => items.iter().for_each(assert_twinned),
        Value::Object(keys) => {
            for (key, value) in keys {
                if value.is_number() && value.as_f64().unwrap().abs() >= 2f64.powi(53) {
                    assert_eq!(
                        keys.get(&format!("{key}_text")),
                        Some(&json!(value.to_string())),
                        "{key}"
                    );
                }
                assert_twinned(value);
            }
        }
        _ => {}
    }
}

#[test]
fn large_numbers_have_string_twins() {
    for command in [
        "explain -1e18,3 1e18,-1e18",
        "explain 1,1 1e18,3e17 --die 4,5,23,2,50,1e9",
        "roll RRU --from 999999999999999000,5 --trace",
        "sum 1,1 1e18,1e18 --algorithm bfs",
        "batch",
    ] {
        let ran = Shell::new().feed(&format!("{command} --json"), "1,1,1000000000000000000,5");
        let value: Value = serde_json::from_str(&ran.out).unwrap();
        assert!(ran.out.matches("_text").count() > 1, "{command}");
        assert_twinned(&value);
    }
}

#[test]
fn a_fold_adds_up_from_its_keys() {
    for (rules, sum) in [("", 1515), ("--free-start", 1514)] {
        let fold = &run(&format!("explain 23,25 282,199 --json {rules}")).json()["fold"];
        let key = |name: &str| number(&fold[name]);
        assert_eq!(
            key("table_entry") + key("block_cost") * (key("row_blocks") + key("col_blocks"))
                - key("start_waived"),
            sum
        );
    }
}

#[test]
fn a_table_at_a_limit_still_prints_json() {
    let stopped = run("table 90x90 --board 90x90 --die 4,5,23,2,50,7 --max-states 9 --json")
        .fails_with_json(3, "--max-states");
    assert_eq!(
        (&stopped["rows"], &stopped["sums"], &stopped["optimal"]),
        (&json!(90), &Value::Null, &json!(false))
    );
}

#[test]
fn the_command_names_the_flag_that_mends_an_error() {
    Shell::new()
        .feed("maze -", "..G")
        .fails(2, "--from ROW,COL");
    Shell::new()
        .feed("deliver -", "XZ1")
        .fails(2, "--start X,Y");
    run("sum 1,1 2,2 --end top=x").fails(2, "--end");
}

#[test]
fn a_formula_as_sectors_a_sequence_a_program_and_a_picture() {
    let shell = Shell::new();
    assert_eq!(
        shell.run("formula --json --picture shape.svg").json()["sectors"][0]["per_row"],
        "7/2"
    );
    assert!(shell.read("shape.svg").contains("RRRR adds 14"));
    let sums = run("formula --along 0,-1 --from 2,0 --to 1,-5 --terms 3 --rows 1..4 --json").json();
    let sum = |col: i32| run(&format!("sum 2,0 1,{col} --rows 1..4 --json")).json()["sum"].clone();
    assert_eq!(
        (&sums["terms"], &sums["step"]),
        (&json!([sum(-5), sum(-6), sum(-7)]), &json!(7))
    );
    assert!(run("formula --emit CPP").ok().contains("int main()"));
    run("formula --rows 1..4").fails(2, "--along");
    run("formula --board 8x8 --emit js").fails(2, "open plane");
    run("formula --to 2,2").fails(2, "--along");
}

#[test]
fn the_wall_forms_are_checked_on_a_bounded_board() {
    let report = run("verify --up-to 3 --board 900x900 --die 4,5,23,2,50,7 --json").json();
    let last: Vec<_> = report["rules"].as_array().unwrap()[9..]
        .iter()
        .map(|rule| [&rule["name"], &rule["verdict"]])
        .collect();
    assert_eq!(json!(last), json!([["wall-form", "holds"]]));
}

#[test]
fn a_named_algorithm_checks_the_closed_form_without_it() {
    let visited = |flags: &str, heuristic: &str| {
        let answer = run(&format!("sum 1,1 40,30 --algorithm astar --json {flags}")).json();
        assert_eq!(
            (answer["sum"].as_u64(), answer["heuristic"].as_str()),
            (Some(238), Some(heuristic))
        );
        answer["stats"]["visited"].as_u64().unwrap()
    };
    assert!(visited("", "thirds") > 20 * visited("--heuristic closed-form", "closed-form"));
    run("route 1,1 4,4 --algorithm greedy --stats").fails(0, "heuristic thirds");
    assert!(
        !run("sum 1,1 4,4 --algorithm ucs --stats")
            .err
            .contains("heuristic")
    );
}

#[test]
fn a_table_gives_each_cell_a_best_route_and_their_number() {
    for rules in [
        "",
        "--die 4,5,23,2,50,7 --board 3x4",
        "--end top=1 --monotone",
        "--die 0,0,0,0,1,1",
    ] {
        let csv = run(&format!("table 3x4 --route --count --csv {rules}")).ok();
        assert_eq!(
            (csv.lines().next(), csv.lines().count()),
            (Some("row,col,sum,route,count"), 13)
        );
        for line in csv.lines().skip(1) {
            let [row, col, sum, route, count] = Vec::from_iter(line.split(','))[..] else {
                panic!("{line}")
            };
            let alone = run(&format!("route 1,1 {row},{col} --count --json {rules}"));
            if sum == "none" {
                assert_eq!((alone.code, route, count), (1, "none", "none"));
                continue;
            }
            assert_eq!(alone.json()["count"], count);
            let check = Shell::new()
                .feed(
                    &format!("route 1,1 {row},{col} --check - --json {rules}"),
                    route,
                )
                .json();
            assert_eq!(
                (check["optimal"].as_bool(), check["sum_text"].as_str()),
                (Some(true), Some(sum))
            );
        }
    }
    assert!(
        run("table 2x3 --route")
            .ok()
            .contains("  2 |   U  RU URR\n")
    );
    run("table 101x100 --count").fails(2, "10000 cells");
}
