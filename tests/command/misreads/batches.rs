//! Batch files.

use crate::shell::{Shell, run};

const HEADER: &str = "from_row,from_col,to_row,to_col";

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
