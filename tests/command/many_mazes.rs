//! `maze` on several files.

use crate::shell::Shell;
use serde_json::{Value, json};

fn with_levels() -> Shell {
    let shell = Shell::new();
    shell.write("good.txt", "S.\n.G").write("stuck.txt", "S#G");
    shell.write(
        "turn.toml",
        "any-start = true\ngrid = 'StG'\n[tiles]\nt = { turn = 'left' }",
    );
    shell.write("bad.toml", "grid = 'S?G'");
    shell
}

#[test]
fn each_file_gets_a_line_in_order_and_the_worst_sets_the_exit_code() {
    let shell = with_levels();
    let lines = shell
        .run("maze bad.toml stuck.txt gone.txt turn.toml good.txt --json --count")
        .fails(2, "2 of 5 files");
    let lines: Vec<Value> = lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let rows: Vec<Value> = lines
        .iter()
        .map(|line| json!([line["file"], line["status"], line["sum"]]))
        .collect();
    let expected = json!([
        ["bad.toml", "error", null],
        ["stuck.txt", "no-route", null],
        ["gone.txt", "error", null],
        ["turn.toml", "optimal", 6],
        ["good.txt", "optimal", 10]
    ]);
    assert_eq!(json!(rows), expected);
    let mut alone = shell.run("maze turn.toml --json --count").json();
    (alone["file"], alone["status"]) = (json!("turn.toml"), json!("optimal"));
    assert_eq!(lines[3], alone);

    let table = shell
        .run("maze good.txt stuck.txt --pay roll")
        .fails(1, "no route exists in 1 of 2");
    assert!(
        table.contains("good.txt   optimal          2      2  "),
        "{table}"
    );
    let limited = shell
        .run("maze good.txt stuck.txt good.txt --max-states 2 --algorithm bfs")
        .fails(3, "2 of 3");
    assert_eq!(limited.matches("unfinished").count(), 2);
    assert!(
        shell
            .run("maze good.txt good.txt --algorithm dfs")
            .ok()
            .contains("unproved")
    );
    shell
        .run("maze good.txt good.txt --picture a.svg")
        .fails(2, "takes one level");
}
