//! Files that could be read in more than one way: each gets the right value, a warning or a
//! refusal.

use crate::shell::{Ran, Shell, run};

const HEADER: &str = "from_row,from_col,to_row,to_col";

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
            include_str!("../faults/blank-corridors.txt"),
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
    shell.write("a.csv", include_str!("../faults/zero-one.csv"));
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

#[test]
fn a_batch_as_r_and_pandas_write_it() {
    for (input, sums, doubt) in [
        (
            "1,1,1e+05,9\n1,1,\"1,000,000\",1 000\n".into(),
            "350024 3503493",
            "",
        ),
        (format!("{HEADER},die\n1,1,7,7,NA\n"), "sum 42", ""),
        (
            "\"from_row\" \"from_col\" \"to_row\" \"to_col\"\n\"1\" 1 1 7 7\n\"5\" 1 1 3 3\n"
                .into(),
            "sum 42 14",
            "",
        ),
        (
            format!("{HEADER},note\n\"1\",1,1,7,7,\n\"2\",1,1,3,3,x\n"),
            "sum 42 14",
            "",
        ),
        (
            format!("{HEADER},note\n1,1,1,7,7,\n2,1,1,3,3,\n"),
            "sum 42 14",
            "one cell short",
        ),
        (
            format!("id,{HEADER}\n1,9,1,1,7,7\n2,8,1,1,3,3\n"),
            "sum 42 14",
            "one cell short",
        ),
        (
            format!("{HEADER},note\n1,1,7,7,5,\n1,1,3,3,6,\n"),
            "sum 42 14",
            "end with a separator",
        ),
        (format!("{HEADER}\n1,1,7,7,\n"), "sum 42", ""),
        ("0,1,1,5,9\n1,23,25,282,199\n".into(), "17 990", "row index"),
        (",0,1,2,3\n0,1,1,7,7\n".into(), "sum 42", ""),
        ("sep=;\n1;1;7;7\n".into(), " 42", ""),
        ("e2 e3\n23,25 282,199\n".into(), "3 1515", ""),
        (
            "To,From\ng7,a1\n\"282,199\",\"(23, 25)\"\n".into(),
            "sum 42 1515",
            "",
        ),
        (
            format!("Routes from here to there\n{HEADER}\n1,1,7,7\n"),
            "there sum 42",
            "",
        ),
        (
            format!("{HEADER},Board,never_top\n1,1,1,3,1x3,6\n"),
            "sum none",
            "",
        ),
    ] {
        let output = Shell::new().feed("batch", &input).warns(doubt);
        let last_cells: Vec<&str> = output
            .lines()
            .map(|line| line.rsplit([',', ';', ' ']).next().unwrap())
            .collect();
        assert_eq!(last_cells.join(" "), sums, "{input:?}");
    }
    for rounded in ["1.23457E+17", "1.23457e+11", "1E+11", "1.00E+05", "1e+17"] {
        Shell::new()
            .feed("batch", format!("1,1,{rounded},9"))
            .fails(2, "rounded");
    }
    Shell::new()
        .feed("batch", format!("{HEADER}\n1,1,1,000,3\n"))
        .fails(2, "5 cells");
}

#[test]
fn rule_columns_do_what_their_flags_do() {
    let input = "from;to;pay;end;board;free_start;preset;never-top;die\n\
        e2;e3;bottom;;8x8;;;;south=0,north=8,top=1,east=2,bottom=1,west=1\n\
        a1;i9;;top=2;;TRUE;;5,4;NA\n\
        a1;i9;;;;;classic;;\n";
    let output = Shell::new()
        .feed("batch --rule-columns --rows-down", input)
        .warns("");
    let flags = [
        "e2 e3 --pay bottom --board 8x8 --die south=0,north=8,top=1,east=2,bottom=1,west=1",
        "a1 i9 --end top=2 --free-start --never-top 5,4",
        "a1 i9 --preset classic",
    ];
    for (line, flags) in output.lines().skip(1).zip(flags) {
        assert_eq!(
            line.rsplit(';').next(),
            Some(run(&format!("sum {flags} --rows-down")).ok().trim())
        );
    }
    assert_eq!(output.lines().count(), 4);
    Shell::new()
        .feed("batch --rule-columns", "from,to,pay\na1,b2,side")
        .fails(2, "line 2, column 7: pay:");
}

#[test]
fn a_quoted_cell_may_hold_lines_that_look_like_queries() {
    let row = "1,1,3,3,\"first\n1,1,7,7\nlast\"";
    assert_eq!(
        Shell::new().feed("batch", format!("{row}\n1,1,2,2\n")).ok(),
        format!("{row},14\n1,1,2,2,7\n")
    );
    let strays = Shell::new()
        .feed("batch", "1,1,3,3,\"stray\n1,1,7,7,\"a\"\n")
        .fails(2, "never closed");
    assert!(strays.ends_with("\n1,1,7,7,\"a\",42\n"));
}

#[test]
fn the_formula_guard_spares_amounts() {
    for (cell, written) in [
        ("＝1+1", "'＝1+1"),
        ("a;=1+1", "\"a;=1+1\""),
        ("a;=1+1;b", "\"a;'=1+1;b\""),
        ("a\t@b", "\"a\t@b\""),
        ("-1-1", "'-1-1"),
        ("-5%", "-5%"),
        ("\"-1,234.50\"", "\"-1,234.50\""),
        ("-$3", "-$3"),
        ("a;-3; -b", "a;-3; -b"),
    ] {
        let output = Shell::new()
            .feed("batch", format!("1,1,1,1,{cell}\n").repeat(40))
            .ok();
        assert_eq!(output, format!("1,1,1,1,{written},1\n").repeat(40));
    }
}

#[test]
fn moves_as_words_and_arrows() {
    for moves in ["north,east,east", "↑→→", "UpRightRIGHT", "⬆️(➡️)^2", "NEE"] {
        assert!(
            run(&format!("roll {moves}"))
                .warns("")
                .starts_with("sum       12\n"),
            "{moves}"
        );
    }
    for moves in ["R2,D,R3,D", "E2S1E3S", "right2down(R3)D", "R2DR0R3D"] {
        assert_eq!(
            run(&format!("roll {moves}")).warns(""),
            run("roll RRDRRRD").ok(),
            "{moves}"
        );
    }
    for (moves, cause) in [
        ("2R", "unknown move '2'"),
        ("R1e3", "no exponent"),
        ("(N)^1e3", "no exponent"),
        ("(R99999999)^2", "too large"),
    ] {
        run(&format!("roll {moves}")).fails(2, cause);
    }
    run("roll wwdds").warns("game keys");
    run("roll R --preset classic").fails(2, "--unfinished");
    assert!(
        run("roll R --preset classic --unfinished")
            .ok()
            .starts_with("sum       1\n")
    );
    run("roll RR --preset classic --unfinished").fails(2, "never-top");
}

#[test]
fn a_link_to_a_game_is_its_id() {
    for link in [
        "cube.html#c4x4:1C61,8",
        "https://example.org/js/cube.html#c4x4%3A1C61%2C8",
    ] {
        assert_eq!(
            run(&format!("maze --game-id {link} --json")).json()["rolls"],
            13
        );
    }
    for seed in ["c4x4#123", "cube.html#c4x4%23123", "cube.html#c4x4#123"] {
        run(&format!("maze --game-id {seed}")).fails(2, "random seed");
    }
}

/// The command's stdout and stderr, when `input` comes in these parts with pauses between them.
fn batch_in_parts(parts: &[&[u8]]) -> (Vec<u8>, Vec<u8>) {
    let shell = Shell::new();
    let mut child = shell.command("batch").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    for part in parts {
        std::io::Write::write_all(&mut stdin, part).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(30));
    }
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    (output.stdout, output.stderr)
}

#[test]
fn no_answer_depends_on_when_its_input_arrives() {
    let noted = b"from_row,from_col,to_row,to_col,note\n";
    let cases: [(&[&[u8]], &str); 6] = [
        (
            &[noted, b"1,1,3,3,7,\n", b"5,5,9,9,7,\n"],
            ",14\n5,5,9,9,7,28\n",
        ),
        (
            &[noted, b"1,1,1,3,3,\n", b"\n", b"2,5,5,9,9,\n"],
            ",14\n\n2,5,5,9,9,,28\n",
        ),
        (&[b"1,1,1,3,3\n", b"2,5,5,9,9\n"], "\n"),
        (
            &[b"1,1,3,3,caf\xe9\n", b"1,1,3,3,\xcf\xf0\xe8\xe2\xe5\xf2\n"],
            ",14\n",
        ),
        (&[b"1,1,3,3\n", b"1,1,3,3,\0\n"], ",14\n"),
        (
            &[b"\xff", b"\xfe1\0", b" \x001\0 \x003\0 \x003\0\n\0"],
            "1 1 3 3 14\n",
        ),
    ];
    for (parts, ending) in cases {
        let at_once = batch_in_parts(&[&parts.concat()]);
        assert_eq!(batch_in_parts(parts), at_once, "{parts:?}");
        assert!(
            at_once.0.ends_with(ending.as_bytes()),
            "{}",
            String::from_utf8_lossy(&at_once.0)
        );
    }
}

fn config(entries: &str, street: &str) -> String {
    format!(
        "configuration = {{'file': 'map.txt', 'basicTile': 't', {entries} 'maptiles': {{\n't': {{'marker': {street}}},\n\
         'pizza': {{'marker': 'Z'}}, 'c': {{'marker': '1', 'attributes': {{'objects': 1}}}}}}}}"
    )
}

#[test]
fn python_literals_have_their_python_values() {
    let shell = Shell::new();
    shell.write("map.txt", "TZ1");
    for (cost, value) in [
        ("0xFF", 255),
        ("0o17", 15),
        ("0b1", 1),
        ("010", 8),
        ("010.0", 10),
        ("+ 0x10L", 16),
    ] {
        let entries = format!("'loadCost': {cost}, 'unused': [{{1, 2}}, - 1, {{}}],");
        for marker in ["'\\124'", "'\\U00000054'"] {
            let plan = shell
                .write("config.py", config(&entries, marker))
                .run("deliver . --json")
                .json();
            assert_eq!(plan["cost"], 5 + value, "{cost}");
        }
    }
    for (entries, cause) in [
        ("'loadCost': 09,", "expected a value"),
        ("'agent': {'start': {0, 1}},", "two numbers"),
        ("'a': {1: 2, 3},", "':'"),
    ] {
        shell
            .write("config.py", config(entries, "'T'"))
            .run("deliver .")
            .fails(2, cause);
    }
    let thirds = config("", "'T', 'attributes': {'cost': 1.3333333333333333}");
    shell
        .write("map.txt", format!("TZ1{}", "T".repeat(40)))
        .write("config.py", thirds);
    shell.run("deliver .").fails(
        2,
        "config.py, line 2, column 45: with a cost of 1.3333333333333333",
    );
}

#[test]
fn a_city_that_may_not_be_the_one_meant_is_pointed_out() {
    let shell = Shell::new();
    let drone = "configuration = {'agentInit': (0, 0), 'agentType': 'drone', 'basicTile': 'plains', 'maptiles': {
        'plains': {'marker': 'P'}, 'goal': {'marker': 'G'}}}";
    shell
        .write("drone/config.py", drone)
        .run("deliver drone")
        .fails(2, "drone edition");
    shell.feed("deliver -", "WZ0").warns("no customers");
    shell
        .write("a/config.py", config("", "'T'"))
        .write("a/map.txt", "TZ1")
        .run("deliver a")
        .warns("");
    shell
        .run("deliver a/map.txt")
        .warns("without the config.py beside it");
    shell
        .write("deep/b/config.py", config("", "'T'"))
        .write("map.txt", "TZ1");
    shell
        .run("deliver deep/b")
        .warns("deep/b/map.txt is missing");
}
