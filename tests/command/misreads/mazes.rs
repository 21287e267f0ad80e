//! Mazes.

use crate::shell::{Ran, Shell};

fn maze(text: &str) -> Ran {
    Shell::new().feed("maze -", text)
}

#[test]
fn a_maze_reads_like_its_plain_twin() {
    for (text, plain, doubt) in [
        ("S\t\t\tG", "S..G", ""),
        ("sep=;\nS;;;G", "S..G", ""),
        ("S,,,G", "S..G", ""),
        ("S;;;G\r\n", "S..G", ""),
        ("S\t#\t\n\t\t\n#\t\tG", "S#.\n...\n#.G", ""),
        ("\t#\tG\nS\t\t", ".#G\nS..", ""),
        ("S\t\n\tG", "S.\n.G", ""),
        ("S,,#\n.,,G", "S.#\n..G", "empty cell is read as open"),
        ("S,,G\n,,", "S.G", "wholly empty"),
        ("\tS\t.\t#\t\n\t.\t7\tG\t", "S.#\n.7G", ""),
        (",S,.,#\n,.,7,G", "S.#\n.7G", ""),
        ("\tS.#\n\t.7G", "S.#\n.7G", ""),
        ("S\t\t.\t\tG\n.\t\t#\t\t.", "S.G\n.#.", ""),
        ("S\t\t.\n1000000000\tG", "S .\n1e9 G", "uneven"),
        ("S,\t.,\tG", "S.G", ""),
        ("S\t\t2.0\t\tG", "S.2.G", ""),
        ("  G\n ##\nS##", "..G\n.##\nS##", ""),
        ("S,.,#\n. 7 G", "S.#\n.7G", "mixed"),
        ("S;1 000;G", "S 1000 G", ""),
        ("S\t1,000,000\tG", "S 1000000 G", ""),
        ("S,\"1,000.00\",G", "S 1000 G", ""),
        ("S;1.000,00;G", "S 1000 G", ""),
        ("S;2,0;G\n-1,0;.;.", "S2G\n#..", ""),
        ("S\t2.000\tG", "S2G", "decimal point"),
        ("S 1e+05 G", "S 100000 G", ""),
        ("S 1E+09 G", "S 1e9 G", "rounded"),
        ("S,2,000,G", "S20G", "two cells"),
        ("3 4\n...G\n.#..\nS...", "...G\n.#..\nS...", ""),
        ("4x3\n\n...G\n.#..\nS...", "...G\n.#..\nS...", ""),
        ("2,3,\nS,.,#\n.,7,G", "S.#\n.7G", ""),
        ("3\nS..\n...\n..G", "S..\n...\n..G", ""),
        ("2 2\nS .\n. G", "22\nS.\n.G", "could be the size"),
        ("0,1,2\nS,.,G", "012\nS.G", "column numbers"),
        (",0,1,2\n0,S,.,#\n1,.,7,G", "S.#\n.7G", "left out"),
        (
            "#####\n#S  #\n# # #\n#  G#\n#####",
            "#####\n#S..#\n#.#.#\n#..G#\n#####",
            "",
        ),
        ("  ### #\n  #S  G\n  #", "###.#\n#S..G\n#....", "shorter"),
    ] {
        assert_eq!(maze(text).warns(doubt), maze(plain).warns(""), "{text:?}");
    }
    assert!(
        maze("S..G").ok().starts_with("sum    14\n")
            && maze("S 1000 G").ok().starts_with("sum    4007\n")
    );
    assert!(
        maze("#####\n#S  #\n# # #\n#  G#\n#####")
            .ok()
            .contains("rolls  4\n")
    );
    let digits = Shell::new().feed("maze - --from 1,1 --to 3,2", "12\n40\n61");
    assert!(
        digits
            .warns("each digit is read as a cell")
            .contains("rolls  3\n")
    );
}

#[test]
fn an_ambiguous_maze_is_refused() {
    for (text, cause) in [
        ("S\t1,000\tG", "ambiguous"),
        ("S 1,000 G", "ambiguous"),
        ("S,\"1,000\",G", "ambiguous"),
        ("S;1.000;G", "ambiguous"),
        ("S;1,5;G", "not a whole number"),
        ("S\t1.23457E+08\tG", "rounded"),
        (
            "3 5\n...G\n.#..\nS...",
            "line 1, column 1: this is not a row, and the maze below is 3 x 4",
        ),
        ("3 4\n...G\n.?..\nS...", "line 3, column 2"),
        ("S # G\n.   .", "has 2 of"),
        (
            include_str!("../../faults/blank-corridors.txt"),
            "the blanks may be open cells",
        ),
        ("S #\n# G", "the blanks may be open cells"),
        ("S;1,000 G", "may be one number or two"),
    ] {
        maze(text).fails(2, cause);
    }
}

#[test]
fn a_grid_of_zeros_and_ones_must_say_what_they_are() {
    let (shell, ends) = (Shell::new(), "--from 3,1 --to 3,3 --pay roll");
    shell.write("a.csv", include_str!("../../faults/zero-one.csv"));
    shell
        .run(&format!("maze a.csv {ends}"))
        .fails(2, "--weights");
    maze("S1G\n000").fails(2, "may be a map of walls");
    assert_eq!(
        shell
            .run(&format!("maze a.csv {ends} --weights --json"))
            .json()["sum"],
        0
    );
    shell.write(
        "a.toml",
        "grid = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]\ntiles = { 0 = '.', 1 = '#' }",
    );
    assert_eq!(
        shell.run(&format!("maze a.toml {ends} --json")).json()["sum"],
        6
    );
}
