//! One clock and one memory budget for a whole command.

use crate::shell::{Shell, run};

#[test]
fn what_is_read_counts_toward_the_memory_limit() {
    let shell = Shell::new();
    shell
        .run("generate maze --size 1500x1500 --density 0 --seed 1 -o m.txt")
        .ok();
    shell
        .run("maze m.txt --max-memory 2 --json")
        .fails_with_json(3, "--max-memory");
    shell
        .run("maze m.txt --max-memory 4")
        .fails(3, "--max-memory");
    shell.run("maze m.txt --max-memory 20").ok();
    shell.run("generate city --size 400x400 --seed 1").ok();
    for method in ["", "--algorithm astar"] {
        shell
            .run(&format!("deliver city --max-memory 4 {method}"))
            .fails(3, "--max-memory");
    }
}

#[test]
fn the_clock_runs_while_a_maze_is_read_and_a_city_is_measured() {
    let shell = Shell::new();
    shell
        .run("generate maze --size 1500x1500 --density 0 --seed 1 -o m.txt")
        .ok();
    shell
        .run("maze m.txt --to 1,2 --timeout 0")
        .fails(3, "--timeout");
    shell.run("generate city --size 400x400 --seed 1").ok();
    shell
        .run("deliver city --algorithm greedy --timeout 0")
        .fails(3, "--timeout");
    run("table 300x300 --board 4000x4000 --die 4,5,23,2,50,7 --timeout 0").fails(3, "--timeout");
}

#[test]
fn more_memory_is_advised_only_where_it_can_help() {
    let ran = run("sum 1,1 1e9,1 --algorithm astar");
    assert!(
        ran.code == 3 && ran.err.contains("2^28 rolls") && !ran.err.contains("--max-memory"),
        "{ran:?}"
    );
    run("sum 1,1 1e6,1 --algorithm astar --max-memory 5").fails(3, "--max-memory");
}
