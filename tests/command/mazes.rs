//! `maze`, `generate maze` and `compare maze`.

use crate::shell::{Shell, number, run};

#[test]
fn the_route_is_drawn_on_the_map() {
    assert_eq!(
        Shell::new().feed("maze -", "S.#\n#.G").ok(),
        "sum    16\nrolls  3\nroute  RDR\n\nSv#\n#>G\n"
    );
}

#[test]
fn failures_have_their_exit_codes() {
    assert!(
        Shell::new()
            .feed("maze - --json", "S#G")
            .fails_with_json(1, "no route")["sum"]
            .is_null()
    );
    Shell::new()
        .write("m.txt", "S.\n.?")
        .run("maze m.txt")
        .fails(2, "m.txt, line 2, column 2: unknown cell '?'");
    Shell::new()
        .feed("maze - --max-states 2", "S...G")
        .fails(3, "at least 15");
}

#[test]
fn generated_mazes_are_solvable_on_request() {
    for (density, rules, walls) in [
        ("0.3", "", 270),
        ("0.7", "", 630),
        ("0.4", "--preset classic", 360),
    ] {
        let maze = run(&format!(
            "generate maze --size 30x30 --density {density} --seed 5 --solvable {rules}"
        ))
        .ok();
        assert_eq!(maze.matches('#').count(), walls);
        assert_eq!(
            Shell::new()
                .feed(&format!("maze - --json {rules}"), maze)
                .json()["optimal"],
            true
        );
    }
    run("generate maze --size 1x9 --solvable --preset classic").fails(1, "no route");
    run("generate maze --size 4097x2").fails(2, "4096");
}

#[test]
fn a_different_file_is_replaced_only_by_force() {
    let shell = Shell::new();
    shell
        .write("m.txt", "mine")
        .run("generate maze --seed 1 -o m.txt")
        .fails(2, "--force");
    assert_eq!(shell.read("m.txt"), "mine");
    shell.run("generate maze --seed 1 -o m.txt --force").ok();
    assert_eq!(shell.read("m.txt"), run("generate maze --seed 1").ok());
}

#[test]
fn a_comparison_goes_on_past_limits_and_dead_ends() {
    let shell = Shell::new();
    shell
        .write("=a,b.txt", format!("S{0}\n{0}G", ".".repeat(20)))
        .write("closed.txt", "S#G");
    let report = shell
        .run("compare maze =a,b.txt closed.txt --max-states 60 --json")
        .json();
    let rows = report["rows"].as_array().unwrap();
    let status = |index: usize| rows[index]["status"].as_str().unwrap();
    assert_eq!(
        (rows.len(), status(0), status(12), status(13)),
        (26, "state-limit", "found", "no-route")
    );
    assert_eq!(
        rows[12]["cost"],
        shell.run("maze =a,b.txt --json").json()["sum"]
    );
    assert!(
        rows.iter()
            .all(|row| number(&row["visited"]) <= 60 && number(&row["memory_bytes"]) > 0)
    );
    let csv = shell
        .run("compare maze =a,b.txt --algorithm bfs,astar --heuristic thirds --csv")
        .ok();
    assert!(
        csv.lines().count() == 3 && csv.contains("\n\"'=a,b.txt\",42,astar,thirds,found,"),
        "{csv}"
    );
}
