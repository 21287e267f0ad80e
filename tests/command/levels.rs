//! Levels, counts, hints and the level generator, as commands.

use crate::shell::{Shell, number, run};
use serde_json::{Value, json};

const LEVEL: &str =
    "title = '<b>&'\npay = 'roll'\nwall = ['1,1/1,2']\ngrid = '''\n. . .\nS . G\n'''\n";

fn shell() -> Shell {
    let shell = Shell::new();
    shell.write("a.toml", LEVEL);
    shell
}

#[test]
fn a_flag_beats_the_file() {
    let sum =
        |flags: &str| number(&shell().run(&format!("maze a.toml --json{flags}")).json()["sum"]);
    assert_eq!(
        ["", " --wall 2,1/2,2", " --to 2,1 --to 2,3"].map(sum),
        [4, 2, 1]
    );
}

#[test]
fn a_level_under_another_name_is_recognised() {
    let shell = Shell::new();
    shell
        .write("a.txt", LEVEL)
        .run("maze a.txt")
        .fails(2, "ends in .toml");
    for text in [
        LEVEL,
        "\"grid\" = \"S...G\"\n'pay' = 'roll'",
        "Pay='roll'\rGRID=['S...G']",
    ] {
        assert_eq!(number(&shell.feed("maze - --json", text).json()["sum"]), 4);
    }
}

#[test]
fn counts_and_lists_join_the_answer() {
    let answer = shell().run("maze a.toml --count --list 5 --json").json();
    assert_eq!(
        (&answer["count"], &answer["routes"]),
        (&json!("2"), &json!(["URDR", "URRD"]))
    );
    assert_eq!(
        run("route 1,1 10,10 --modulo 1000 --json").json()["count"],
        "418"
    );
    assert_eq!(
        run("route 1,1 3,3 --die 0,0,0,0,0,0 --count --json").json()["count"],
        "infinite"
    );
    run("route 1,1 1e9,1e9 --count --json").fails_with_json(3, "2^24 cells");
    run("route 1,1 3,3 --modulo 0").fails(2, "modulus");
}

#[test]
fn opening_moves_are_illegal_or_a_dead_end_or_completed() {
    assert_eq!(
        shell().run("maze a.toml --after URR --json").json()["route"],
        "URRD"
    );
    shell()
        .run("maze a.toml --after UDR")
        .fails(2, "roll 3 crosses a wall (R to 1,2)");
    shell()
        .run("maze a.toml --never-top-between 2 --after U --json")
        .fails_with_json(1, "dead end");
}

#[test]
fn an_engine_that_follows_the_hints_finishes() {
    let shell = shell();
    shell
        .run("maze a.toml --hints a.toml")
        .fails(2, "must end in .json");
    shell.run("maze a.toml --hints hints.json").ok();
    let hints: Value = serde_json::from_str(&shell.read("hints.json")).unwrap();
    assert_eq!(
        hints["level"]["grid"],
        json!([[".", ".", "."], ["S", ".", "G"]])
    );
    let mut state = &hints["states"][0];
    for to_go in (1..=4).rev() {
        assert_eq!(state["cost_to_go"], to_go);
        let next = &state["next"][state["best_moves"][0].as_str().unwrap()];
        state = &hints["states"][number(next) as usize];
    }
    assert_eq!(state["cell"], json!({"row": 1, "col": 3}));
}

#[test]
fn an_unsolvable_level_is_drawn() {
    let shell = shell();
    for name in ["a.svg", "a.html"] {
        shell
            .run(&format!(
                "maze a.toml --wall 1,1/1,2 --wall 1,1/2,1 --picture {name} --json"
            ))
            .fails_with_json(1, "no route");
        assert!(shell.read(name).contains("&lt;b&gt;&amp;") && !shell.read(name).contains("<b>"));
    }
}

#[test]
fn levels_and_games_can_be_compared() {
    let rows = shell()
        .run("compare maze a.toml --game-id c3x3:FA0,7 --algorithm bfs,astar --csv")
        .ok();
    assert_eq!(
        rows.lines()
            .filter(|row| row.contains(",found,4,4,true"))
            .count(),
        5
    );
    assert_eq!(
        rows.lines()
            .filter(|row| row.contains("c3x3") && row.contains(",found,"))
            .count(),
        5
    );
}

#[test]
fn a_generated_pack_rises_and_keeps_its_rules() {
    let shell = Shell::new();
    shell.run("generate maze --size 5x5 --preset abbott --unique --min-rolls 12 --levels 3 --seed 1 -o pack").ok();
    let solved = [1, 2, 3].map(|level| {
        shell
            .run(&format!("maze pack/level-0{level}.toml --count --json"))
            .json()
    });
    assert!(solved.iter().all(|answer| answer["count"] == "1"));
    let [first, second, third] = solved.map(|answer| number(&answer["rolls"]));
    assert!(12 <= first && first < second && second < third);
    run("generate maze --size 5x5 --min-rolls 9 --max-rolls 9 --seed 1")
        .fails(2, "even number more");
    run("generate maze --size 200x200 --unique --seed 1").fails(2, "past the limit");
    run("generate maze --size 3x3 --min-rolls 200 --seed 1").fails(3, "more than 108 rolls");
}

#[test]
fn a_seed_gives_the_same_grid_as_a_maze_and_as_a_level() {
    let (shell, flags) = (
        Shell::new(),
        "generate maze --size 4x6 --max-weight 3 --seed 1 --solvable",
    );
    shell.run(&format!("{flags} -o a.toml")).ok();
    assert!(
        shell
            .read("a.toml")
            .replace(' ', "")
            .contains(&shell.run(flags).ok())
    );
}

/// Under these rules no route between the corners is as short as their distance.
#[test]
fn a_pack_begins_at_a_length_that_the_rules_allow() {
    let shell = Shell::new();
    shell
        .run("generate maze --size 6x6 --levels 2 --preset classic --seed 1 -o pack")
        .ok();
    let rolls = ["01", "02"].map(|number| {
        shell
            .run(&format!("maze pack/level-{number}.toml --json"))
            .json()["rolls"]
            .as_u64()
    });
    assert!(Some(10) < rolls[0] && rolls[0] < rolls[1], "{rolls:?}");
}

#[test]
fn a_level_like_another_is_rated_beside_it() {
    let shell = Shell::new();
    shell.write(
        "ice.toml",
        include_str!("../../samples/levels/thin-ice.toml"),
    );
    shell
        .run("generate maze --like ice.toml --effort 30..40 --seed 1 -o more.toml")
        .ok();
    let effort = shell.run("maze more.toml --rate --json").json()["rating"]["effort"].as_f64();
    assert!((30.0..=40.0).contains(&effort.unwrap()), "{effort:?}");
    let rows = shell.run("maze ice.toml more.toml --rate").ok();
    assert!(
        rows.contains("effort") && rows.contains(&format!("{:.1}", effort.unwrap())),
        "{rows}"
    );
    shell
        .run("generate maze --like ice.toml -o more.txt")
        .fails(2, "would be another puzzle");
    run("generate maze --effort 5").fails(2, "write both ends");
}

#[cfg(target_os = "linux")]
#[test]
fn a_pack_is_the_same_on_one_core() {
    let (shell, flags) = (
        Shell::new(),
        "generate maze --size 5x5 --preset abbott --effort 5..40 --levels 6 --seed 2 -o",
    );
    shell.run(&format!("{flags} all")).ok();
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let cores = status
        .split("Cpus_allowed_list:")
        .nth(1)
        .unwrap()
        .trim_start();
    let mut pinned = std::process::Command::new("taskset");
    pinned.args([
        "-c",
        cores.split(['-', ',', '\n']).next().unwrap(),
        env!("CARGO_BIN_EXE_diepath"),
    ]);
    assert!(
        pinned
            .args(flags.split(' '))
            .arg(shell.path("one"))
            .status()
            .unwrap()
            .success()
    );
    for number in 1..=6 {
        let [all, one] =
            ["all", "one"].map(|folder| shell.read(&format!("{folder}/level-0{number}.toml")));
        assert_eq!(all, one);
    }
}

#[test]
fn what_is_generated_reads_back_as_the_same_puzzle_or_is_not_written() {
    let shell = Shell::new();
    for flags in [
        "--preset abbott --unique --min-rolls 20",
        "--from 2,2 --to 2,2",
        "--solvable --never-top 6",
    ] {
        let generate = |output: &str| {
            shell.run(&format!(
                "generate maze --size 6x5 --seed 1 --force {flags} -o {output}"
            ))
        };
        generate("bare.txt").fails(2, "ends in .toml");
        assert!(!shell.path("bare.txt").exists());
        generate("level.toml").ok();
        assert_eq!(generate("-").ok(), shell.read("level.toml"));
    }
}
