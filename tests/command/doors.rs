//! The cases that every door must agree on. Python's tests and JavaScript's run the same file.

use crate::shell::{Ran, Shell};
use serde_json::{Value, json};

/// Runs a case's job. The result is its keys, or the text that it wrote.
fn run(job: &str, given: &[&str], flags: &str) -> (Ran, Value) {
    let (shell, words) = (Shell::new(), given.join(" "));
    let (command, written) = match job {
        "claims" => ("verify --json".into(), None),
        "expression" => (format!("sum {words} --json"), None),
        "complete" => ("formula --complete --json".into(), None),
        "mark" => (
            format!("route {} --check - --json", given[1..].join(" ")),
            None,
        ),
        "maze" => ("maze - --json".into(), None),
        "count" => ("maze - --count --json".into(), None),
        "rate" => ("maze - --rate --json".into(), None),
        "like" => ("generate maze --like - -o a.toml".into(), Some("a.toml")),
        "generate" | "design" => (
            format!("generate maze --size {words} -o a.toml"),
            Some("a.toml"),
        ),
        "city" => (
            format!("generate city --size {words}"),
            Some("city/map.txt"),
        ),
        "deliver" if given[0].is_empty() => ("deliver second.py --json".into(), None),
        "deliver" => ("deliver - --json".into(), None),
        "check" => ("deliver - --check second.py --json".into(), None),
        _ => (format!("{job} {words} --json"), None),
    };
    shell.write("second.py", given.get(1).unwrap_or(&""));
    let ran = shell.feed(&format!("{command} {flags}"), given.first().unwrap_or(&""));
    let result = match written {
        Some(name) if ran.code == 0 => json!({"text": shell.read(name)}),
        _ => serde_json::from_str(&ran.out).unwrap_or_default(),
    };
    let keys = match job {
        "claims" => verdicts(&result),
        "rate" => result["rating"].clone(),
        _ => result,
    };
    (ran, keys)
}

/// Each verdict of a report, and the keys of the first rule's counterexample.
fn verdicts(report: &Value) -> Value {
    let mut keys = report["rules"][0]["counterexample"].clone();
    let rules = report["rules"].as_array().into_iter().flatten();
    keys["verdicts"] = rules.map(|rule| rule["verdict"].clone()).collect();
    keys
}

fn text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

#[test]
fn the_command_agrees_with_the_other_doors() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../doors.json")).unwrap();
    for case in &cases {
        let given: Vec<&str> = case["given"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_str)
            .collect();
        let flag = |(name, value): (&String, &Value)| match value {
            Value::Bool(true) => format!("--{name} "),
            Value::Array(items) => items
                .iter()
                .map(|item| format!("--{name} {} ", text(item)))
                .collect(),
            value => format!("--{name} {} ", text(value)),
        };
        let flags: String = case["options"]
            .as_object()
            .unwrap()
            .iter()
            .map(flag)
            .collect();
        let (ran, result) = run(&text(&case["job"]), &given, &flags);
        if let Some(kind) = case["error"]["kind"].as_str() {
            let code = ["no-route", "input", "unfinished"]
                .iter()
                .position(|&known| known == kind);
            ran.fails(1 + code.unwrap() as i32, &text(&case["error"]["says"]));
            continue;
        }
        match case["exits_with_1"].as_str() {
            Some(cause) => ran.fails(1, cause),
            None => ran.warns(case["warns"].as_str().unwrap_or("")),
        };
        if let Some(part) = case["text_has"].as_str() {
            assert!(text(&result["text"]).contains(part), "{}", case["name"]);
        }
        for (key, expected) in case["keys"].as_object().unwrap() {
            assert_eq!(
                text(&result[key]),
                text(expected),
                "{key} of {}",
                case["name"]
            );
        }
    }
}
