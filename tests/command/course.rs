//! What a teacher runs: marking plans, audits and a class's experiments.

use crate::shell::Shell;
use serde_json::{Value, json};

fn keys(object: &Value, keys: &[&str]) -> Value {
    keys.iter().map(|&key| object[key].clone()).collect()
}

#[test]
fn a_submission_gets_its_verdict_and_exit_code() {
    let shell = Shell::new();
    shell.write("map.txt", "WZ1\nTXT");
    let check = |plan: &str| shell.feed("deliver map.txt --check - --json", plan);
    let verdict = |report: Value| {
        keys(
            &report,
            &["legal", "finished", "cost", "first_bad_step", "gap_percent"],
        )
    };
    assert_eq!(
        verdict(check("e load e deliver w w").json()),
        json!([true, true, 6, null, 0.0])
    );
    assert_eq!(
        verdict(check("s n e load e deliver w w").json()),
        json!([true, true, 8, null, 33.33])
    );
    let unfinished = check("e load").fails_with_json(1, "1 order is not delivered");
    assert_eq!(verdict(unfinished), json!([true, false, 2, null, null]));
    for (plan, step, reason) in [
        ("e s", 2, "blocked"),
        ("n", 1, "map ends"),
        ("e load load load", 4, "full"),
    ] {
        let report = check(plan).fails_with_json(1, reason);
        assert_eq!(verdict(report), json!([false, false, step - 1, step, null]));
    }
    check("e fly").fails(2, "column 3");

    let own = shell.run("deliver map.txt --json").ok();
    assert_eq!(check(&own).json()["optimal"], true);
    let traced = shell.feed(
        "deliver map.txt --check - --trace --json --picture x.svg",
        "e s e",
    );
    assert_eq!(
        traced.fails_with_json(1, "action 2")["trace"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    assert!(shell.read("x.svg").contains("illegal at action 2"));
}

#[test]
fn a_gap_to_a_bound_is_not_called_a_gap_to_the_optimum() {
    let shell = Shell::new();
    shell
        .run("generate city --size 12x12 --customers 9 --capacity 5 --seed 4")
        .ok();
    shell.write("plan.json", shell.run("deliver city --json").ok());
    let report = shell
        .run("deliver city --check plan.json --max-memory 0")
        .ok();
    assert!(report.contains("above the lower bound of"), "{report}");
}

#[test]
fn an_audit_in_json() {
    let shell = Shell::new();
    shell.write("map.txt", "WZ1");
    let report = shell
        .run("deliver map.txt --audit --heuristic zero --json")
        .json();
    assert_eq!(
        keys(
            &report,
            &["states", "admissible", "consistent", "closeness"]
        ),
        json!([18, true, true, 0.0])
    );
    shell
        .run("deliver map.txt --audit --max-states 2")
        .fails(3, "--max-states");
}

#[test]
fn every_map_runs_under_every_condition() {
    let shell = Shell::new();
    shell.run("generate city --seed 1").ok();
    shell
        .write("a.txt", "WX2\nZTT")
        .write("b.txt", "W?")
        .write("c.txt", "WZ1");
    let command = "compare deliver city --map a.txt --map b.txt --map c.txt --start 0,0 --algorithm ucs \
                   --capacity 1,2 --load-factor 0,0.5 --obstacles on,off";
    let report = shell
        .run(&format!("{command} --json --chart x.svg"))
        .fails_with_json(2, "unknown marker");
    let rows = report["rows"].as_array().unwrap();
    assert_eq!(rows.len(), 8 + 1 + 8);
    assert_eq!(
        keys(&rows[8], &["file", "status"]),
        json!(["b.txt", "error"])
    );
    assert!(
        rows[8]["error"]
            .as_str()
            .unwrap()
            .contains("line 1, column 2: unknown marker")
    );
    shell.write("opened.txt", "WT2\nZTT");
    for row in &rows[..8] {
        let map = if row["obstacles"] == "on" {
            "a.txt"
        } else {
            "opened.txt"
        };
        let flags = format!(
            "--capacity {} --load-factor {}",
            row["capacity"], row["load_factor"]
        );
        let alone = shell.run(&format!(
            "deliver city --map {map} --start 0,0 {flags} --json"
        ));
        assert_eq!(alone.json()["cost"], row["cost"]);
    }
    assert_ne!(rows[0]["cost"], rows[1]["cost"]);
    assert!(
        shell
            .read("x.svg")
            .contains("ucs, bag 2, load factor 0.5, obstacles off")
    );
    let csv = shell.run(&format!("{command} --csv")).fails(2, "b.txt");
    assert!(
        csv.lines()
            .next()
            .unwrap()
            .ends_with("seconds,capacity,load_factor,obstacles,error")
    );
}
