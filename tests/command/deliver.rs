//! `deliver`, `generate city` and `compare deliver`.

use crate::shell::{Shell, number};
use serde_json::json;

fn config(entries: &str) -> String {
    format!(
        "configuration = {{{entries}, 'basicTile': 'street', 'agent': {{'start': [0, 0]}}, 'maptiles': {{
        'street': {{'marker': 'T', 'attributes': {{'cost': 0.1}}}}, 'start': {{'marker': 'W', 'num': 1}}, 'pizza': {{'marker': 'Z', 'num': 2}},
        'customer': {{'marker': '1', 'num': 3, 'attributes': {{'objects': 1}}}}}}}}"
    )
}

#[test]
fn a_plan_in_json() {
    let plan = Shell::new()
        .feed("deliver - --json --trace --load-factor 0.1", "WZ1")
        .json();
    assert_eq!(
        plan["actions"],
        json!(["East", "Load", "East", "Unload", "West", "West"])
    );
    assert_eq!(
        ["cost", "lower_bound", "length", "optimal"].map(|key| plan[key].to_string()),
        ["6.1", "6.1", "6", "true"]
    );
    assert_eq!(
        plan["trace"][3].to_string(),
        r#"{"action":"East","x":2,"y":0,"load":1,"pending":1,"cost":3.1}"#
    );
}

/// On `WZ1` with a bag of 1: three tiles empty, three loaded, and three after the delivery.
#[test]
fn breadth_first_counts_as_the_old_tool_does() {
    let plan = Shell::new()
        .feed(
            "deliver - --json --algorithm breadth_first --capacity 1",
            "WZ1",
        )
        .json();
    assert_eq!(
        (
            &plan["stats"]["visited"],
            &plan["stats"]["max_fringe"],
            &plan["optimal"]
        ),
        (&json!(9), &json!(2), &json!(true))
    );
}

#[test]
fn failures_have_their_exit_codes() {
    assert!(
        Shell::new()
            .feed("deliver - --json", "WZX1")
            .fails_with_json(1, "x=3, y=0")["cost"]
            .is_null()
    );
    let stopped = Shell::new()
        .feed("deliver - --json --algorithm ucs --max-states 2", "WZ1")
        .fails_with_json(3, "--max-states");
    assert_eq!(
        (&stopped["cost"], &stopped["lower_bound"]),
        (&json!(null), &json!(6))
    );
    Shell::new()
        .feed("deliver - --start 2,0", "WZX1")
        .fails(2, "blocked");
    Shell::new()
        .feed("deliver - --capacity 0", "WZ1")
        .fails(2, "capacity");
}

#[test]
fn the_map_is_looked_for_in_four_places_in_order() {
    let shell = Shell::new();
    shell.write(
        "game/copy/config.py",
        config(r"'file': '.\\student\\map.txt'"),
    );
    shell.run("deliver game/copy").fails(2, "not found");
    for (streets, place) in [
        "student/map.txt",
        "game/student/map.txt",
        "game/copy/map.txt",
        "game/copy/student/map.txt",
    ]
    .into_iter()
    .enumerate()
    {
        let ran = shell
            .write(place, format!("WZ{}1", "T".repeat(streets)))
            .run("deliver game/copy --json");
        assert!(ran.err.contains("read the map"));
        assert_eq!(ran.json()["length"], 6 + 2 * streets);
    }
}

#[test]
fn oddities_are_warned_about() {
    let ran = Shell::new()
        .write("config.py", config("'file': 'map.txt'"))
        .write("map.txt", "TZW\n1")
        .run("deliver .");
    assert!(
        ran.code == 0
            && ran.err.contains("padded")
            && ran.err.contains("not on the base at x=2, y=0"),
        "{ran:?}"
    );
}

#[test]
fn random_maps_are_seeded_and_saved_with_care() {
    let shell = Shell::new();
    let random = |seed: &str, size: &str| {
        config(&format!(
            "'type': 'random', 'seed': {seed}, 'map_size': {size}, 'save': True, 'file': 'x/map.txt'"
        ))
    };
    let first = shell
        .write("config.py", random("1", "[5, 3]"))
        .run("deliver .")
        .ok();
    let map = shell.read("map.txt");
    assert_eq!(
        (
            map.len(),
            &map[..1],
            map.matches('Z').count(),
            map.matches('1').count()
        ),
        (18, "W", 2, 3)
    );
    assert_eq!(
        (
            shell.run("deliver .").ok(),
            shell.run("deliver . --map map.txt").ok()
        ),
        (first.clone(), first)
    );
    shell
        .write("config.py", random("2", "[5, 3]"))
        .run("deliver .")
        .fails(2, "--force");
    assert_eq!(shell.read("map.txt"), map);
    let ran = shell
        .write("config.py", random("None", "[50, 3]"))
        .run("deliver . --force");
    assert!(ran.err.contains("seed") && shell.read("map.txt") != map);
    shell
        .write("config.py", random("1", "[5, 1]"))
        .run("deliver .")
        .fails(2, "too many tiles");
}

#[test]
fn a_large_city_gets_an_honest_plan() {
    let shell = Shell::new();
    shell.run("generate city --size 40x40 --density 0.3 --terrain 0.2 --customers 30 --orders 31 --shops 3 --capacity 4 --seed 1").ok();
    let plan = shell.run("deliver city --json").json();
    let [cost, bound] = ["cost", "lower_bound"].map(|key| plan[key].as_f64().unwrap());
    assert!(
        plan["optimal"] == false && bound < cost && cost < 1.25 * bound,
        "{cost} {bound}"
    );
    assert!(
        shell
            .run("deliver city --timeout 0")
            .ok()
            .contains("not proved optimal; lower bound")
    );
    shell
        .run("generate city --size 2x2 --customers 9")
        .fails(2, "connected");
    shell.run("generate city --seed 2").fails(2, "--force");
}

#[test]
fn a_comparison_has_the_planner_and_stronger_heuristics_visit_less() {
    let shell = Shell::new();
    shell.run("generate city --size 8x8 --seed 1").ok();
    let report = shell
        .run("compare deliver city --algorithm astar,planner --json")
        .json();
    let rows = report["rows"].as_array().unwrap();
    assert!(
        rows.len() == 4
            && rows
                .iter()
                .all(|row| row["cost"] == rows[0]["cost"] && row["optimal"] == true)
    );
    assert!(
        rows[..3].is_sorted_by(
            |weaker, stronger| number(&weaker["visited"]) > number(&stronger["visited"])
        )
    );
}
