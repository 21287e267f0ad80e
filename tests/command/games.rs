//! Levels as games and courses keep them: rules apart from grids, expectations and marking.

use crate::shell::{Shell, fault, run};
use serde_json::{Value, json};

fn with_files(names: &[&str]) -> Shell {
    let shell = Shell::new();
    shell.write(
        "pacman.toml",
        include_str!("../../samples/rules/pacman.toml"),
    );
    names
        .iter()
        .for_each(|name| _ = shell.write(name, fault(name)));
    shell
}

fn lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn levels_are_solved_as_they_are_kept() {
    for (file, flags, key, expected) in [
        ("blank-void.toml", "", "/rolls", 6),
        ("percent-walls.lay", "--rules pacman.toml", "/rolls", 5),
        ("seventeen-stops.toml", "", "/rolls", 17),
        (
            "open-room.txt",
            "--pay roll --algorithm bfs",
            "/stats/visited",
            25,
        ),
        ("all-zero.csv", "--weights --from 1,1 --to 4,4", "/rolls", 6),
        (
            "zero-one.csv",
            "--tile 0=. --tile 1=# --from 1,1 --to 1,1",
            "/rolls",
            0,
        ),
        (
            "past-the-goal.toml",
            "--rate --no-traps",
            "/rating/dead_states",
            0,
        ),
    ] {
        let found = with_files(&[file])
            .run(&format!("maze {file} {flags} --json"))
            .json();
        assert_eq!(found.pointer(key).unwrap(), expected, "{file}");
    }
}

#[test]
fn rules_serve_every_command_that_reads_a_level() {
    let shell = with_files(&["percent-walls.lay"]);
    let given = "percent-walls.lay --rules pacman.toml --tile .=G";
    assert_eq!(
        shell
            .run(&format!("compare maze {given} --algorithm bfs --json"))
            .json()["rows"][0]["cost"],
        5
    );
    let made = shell
        .run(&format!("generate maze --seed 1 --like {given}"))
        .ok();
    assert!(
        made.contains("\".\" = \"G\"")
            && shell.feed("maze - --json", &made).json()["optimal"] == true,
        "{made}"
    );
    shell
        .write("level.toml", "grid = 'SG'")
        .run("maze percent-walls.lay --rules level.toml")
        .fails(2, "level.toml, line 1");
    shell
        .feed("maze - --tile 1=#", "S,0\n1,G")
        .fails(2, "--tile 0=.");
    shell.run("maze pacman.toml").fails(2, "see --rules");
    shell.run("generate maze --tile 1=#").fails(2, "--like");
}

#[test]
fn an_unmet_expectation_fails_with_its_evidence() {
    let shell = Shell::new();
    shell
        .write("good.txt", "S.G")
        .write("tied.txt", "S.\n.G")
        .write("long.toml", "par = 2\ngrid = 'S..G'");
    let rows = lines(
        &shell
            .run("maze good.txt tied.txt long.toml --pay roll --unique --json")
            .fails(1, "not met in 2 of 3"),
    );
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row["status"].as_str().unwrap())),
        ["optimal", "unmet", "unmet"]
    );
    assert_eq!(
        rows[1]["unmet"][0]["evidence"],
        json!([{"route": "DR"}, {"route": "RD"}])
    );
    assert!(
        shell
            .run("maze long.toml --pay roll --after R --algorithm dfs")
            .fails(1, "expects: par")
            .contains("par is 2, but the best score is 3, by RRR")
    );
    assert_eq!(
        shell.run("maze long.toml --pay roll --par 3 --json").json()["status"],
        "optimal"
    );
    let trapped = shell.write("pit.txt", "vS.G").run(
        "maze pit.txt --tile v={crumbles=true} --tile S={is='S',crumbles=true} --no-traps --json",
    );
    assert_eq!(
        trapped.fails_with_json(1, "no-traps")["unmet"][0]["evidence"][0]["route"],
        "L"
    );
}

#[test]
fn each_route_that_is_handed_in_gets_a_row() {
    let shell = Shell::new();
    shell
        .write("level.toml", "pay = 'roll'\ngrid = 'S.G'")
        .write("best", "right, right")
        .write("long", "RLRR")
        .write("short", "R")
        .write("off", "RU")
        .write("junk", "?");
    let mark = |files: &str| shell.run(&format!("maze level.toml --check {files}"));
    assert_eq!(mark("best long").ok().lines().count(), 3);
    assert!(
        mark("best --check long --optimal")
            .fails(1, "1 of 2 routes")
            .contains("scores 4, but the best is 2")
    );
    let rows = lines(&mark("long short off --json").fails(1, "2 of 3 routes"));
    let brief = rows.iter().map(|row| {
        json!([
            row["file"],
            row["legal"],
            row["finished"],
            row["sum"],
            row["optimum"]
        ])
    });
    assert_eq!(
        Value::from_iter(brief),
        json!([
            ["long", true, true, 4, 2],
            ["short", true, false, 1, 2],
            ["off", false, false, 1, 2]
        ])
    );
    assert_eq!(
        mark("junk best").fails(2, "1 of 2 files").lines().count(),
        3
    );
    shell.run("route 1,1 1,3 --check long").ok();
    shell
        .run("route 1,1 1,3 --check long --optimal")
        .fails(1, "the best is 11");
}

#[test]
fn an_unsolved_picture_gives_nothing_away() {
    let shell = Shell::new();
    shell
        .write("maze.txt", "S.\n#G")
        .run("maze maze.txt --picture solved.svg")
        .ok();
    shell
        .run("maze maze.txt --picture unsolved.svg --unsolved")
        .ok();
    assert_eq!(
        ["solved.svg", "unsolved.svg"].map(|name| shell.read(name).contains("in 2 rolls")),
        [true, false]
    );
}

#[test]
fn a_published_problem_lets_the_die_start_any_way() {
    let query = "1,1 50,50 --pay bottom --monotone --any-start";
    assert_eq!(run(&format!("sum {query} --json")).json()["sum"], 342);
    let most = run(&format!("route {query} --maximize --json")).json();
    assert!(most["sum"] == 351 && most["start_pose"].is_object());
    run("sum 1,1 2,2 --any-start --every-arrangement").fails(2, "with one die");
}
