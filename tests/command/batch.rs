//! `batch`.

use crate::shell::Shell;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};

const HEADER: &str = "from_row,from_col,to_row,to_col";

fn answered(input: &str) -> String {
    Shell::new().feed("batch -", input).ok()
}

#[test]
fn the_table_comes_back_in_its_own_shape() {
    for (input, output) in [
        (
            "1,1,3,3\n\n23.0,25,282,199",
            "1,1,3,3,14\n\n23.0,25,282,199,1515\n",
        ),
        ("1;1;3,0;3;note\r\n;;;\r\n", "1;1;3,0;3;note;14\n;;;;\n"),
        (
            "1\t1\t3\t3\ta b\r1\t1\t1\t1\t\r",
            "1\t1\t3\t3\ta b\t14\n1\t1\t1\t1\t\t1\n",
        ),
        ("  1  1 3 \t3 \n", "1 1 3 3 14\n"),
        ("23,25 282,199\n", "23,25 282,199 1515\n"),
        (
            "Round 3, 2026\n\nid,To_Col,TO ROW,from_col,from-row\n7,\"2\",1,1,1\n",
            "Round 3, 2026\n\nid,To_Col,TO ROW,from_col,from-row,sum\n7,\"2\",1,1,1,5\n",
        ),
        (
            "from_row,from_col,to_row,to_col,note\n1,1,3,3\n1,1,3,3,\"a,\n\"\"b\"\"\"\n",
            "from_row,from_col,to_row,to_col,note,sum\n1,1,3,3,,14\n1,1,3,3,\"a,\n\"\"b\"\"\",14\n",
        ),
        (
            "name,from_row,from_col,to_row,to_col,\"my\nnote\",die\n\"two\nlines\",1,1,1,2,,\"9,9,9,9,9,9\"\n",
            "name,from_row,from_col,to_row,to_col,\"my\nnote\",die,sum\n\"two\nlines\",1,1,1,2,,\"9,9,9,9,9,9\",18\n",
        ),
        (
            "2.300000000000000000e+01,2.5E+01,282,199\n",
            "2.300000000000000000e+01,2.5E+01,282,199,1515\n",
        ),
        ("", ""),
    ] {
        assert_eq!(answered(input), output);
    }
}

#[test]
fn the_die_column_overrides_the_flag() {
    let input =
        format!("{HEADER},die\n1,1,40,40,\"4,5,23,2,50,7\"\n1,1,1,2,\n1,1,1,2,top=1 south=2\n");
    let output = Shell::new()
        .feed("batch --die 9,9,9,9,9,9 --route", input)
        .ok();
    let rows: Vec<csv::StringRecord> = csv::Reader::from_reader(output.as_bytes())
        .records()
        .map(Result::unwrap)
        .collect();
    assert_eq!(
        rows.iter().map(|row| &row[5]).collect::<Vec<_>>(),
        ["687", "18", "5"]
    );
    assert_eq!(&rows[1][6], "R");
}

#[test]
fn dice_dropped_from_the_cache_give_the_same_sums() {
    let rows: String = (1..=600)
        .map(|label| format!("1;1;1;2;{label},5,23,2,50,7\n"))
        .collect();
    let output = answered(&format!(
        "from_row;from_col;to_row;to_col;die\n{rows}{rows}"
    ));
    let lines: Vec<&str> = output.lines().skip(1).collect();
    assert_eq!(
        (&lines[..600], lines[0]),
        (&lines[600..], "1;1;1;2;1,5,23,2,50,7;24")
    );
}

#[test]
fn a_bad_row_keeps_its_place() {
    for (row, shown, cause) in [
        ("1,1,x,3", "1,1,x,3,", "line 3, column 5: to_row 'x'"),
        ("1,1,3", "1,1,3,,", "to_col is missing"),
        ("1,1,1.23457E+17,3", "1,1,1.23457E+17,3,", "rounded"),
        ("1,1,1.23E+03,3", "1,1,1.23E+03,3,", "rounded"),
        (
            "1,1,1.234567890123456800e+17,3",
            "1,1,1.234567890123456800e+17,3,",
            "rounded",
        ),
        ("1,1,\"1,000\",3", "1,1,\"1,000\",3,", "ambiguous"),
        ("1,1,1,000,3", "1,1,1,000,,3", "5 cells"),
        ("1,1,\"3,3", "1,1,\"\"\"3,3\",,", "never closed"),
        ("1,1,3,3,\"stray", "1,1,3,3,,\"\"\"stray\"", "never closed"),
        ("1,1,10,3", "1,1,10,3,", "off the board"),
    ] {
        let output = Shell::new()
            .feed(
                "batch --board 9x9",
                format!("{HEADER}\n1,1,1,1\n{row}\n1,1,3,3\n"),
            )
            .fails(2, cause);
        assert_eq!(
            output,
            format!("{HEADER},sum\n1,1,1,1,1\n{shown}\n1,1,3,3,14\n")
        );
    }
}

#[test]
fn a_file_that_is_not_understood_is_refused() {
    for (input, cause) in [
        ("from_row,from_col,to_row\n1,2,3\n", "no to_col"),
        ("a,b\nc,d\n", "do not say where the query is"),
        (
            "start_col,start_row,end_col,end_row\n1,1,3,2\n",
            "name them from_row, from_col",
        ),
        ("# r c r c\n1 1 3 2\n", "name them from_row, from_col"),
        (
            &format!("{HEADER},from,to\n"),
            "other columns give all of it",
        ),
        (&format!("{HEADER},wall\n"), "only a maze has"),
        (&format!("{HEADER},west,left\n"), "two left"),
        (&format!("{HEADER},to_row\n"), "two to_row"),
    ] {
        assert_eq!(Shell::new().feed("batch", input).fails(2, cause), "");
    }
}

#[test]
fn no_route_is_an_answer_and_a_limit_is_not() {
    assert_eq!(
        Shell::new()
            .feed("batch --end top=1,south=2", "1,1,1,2\n")
            .ok(),
        "1,1,1,2,none\n"
    );
    let limited = Shell::new().feed(
        "batch --die 4,5,23,2,50,7 --board 80x80 --max-states 1",
        "1,1,80,80\n",
    );
    assert_eq!(limited.fails(3, "line 1"), "1,1,80,80,\n");
}

#[test]
fn a_line_past_the_limit_is_one_bad_row() {
    let input = |bytes: usize| format!("1,1,1,1\n1,1,1,1,{}\r\n1,1,3,3\n", "x".repeat(bytes - 8));
    assert!(answered(&input(1 << 20)).ends_with("x,1\n1,1,3,3,14\n"));
    for bytes in [(1 << 20) + 1, 3 << 20] {
        let output = Shell::new()
            .feed("batch", input(bytes))
            .fails(2, "line 2, column 1: this line is longer");
        assert!(
            output.ends_with("x\",,,,\n1,1,3,3,14\n") && output.matches('x').count() == bytes - 8
        );
    }
}

#[test]
fn formulas_stay_text() {
    let output = answered(&format!(
        "=title()\n{HEADER},@note\n-1,1,3,+3,=1+1\n1,1,1,1,\"-a,\"\"b\"\"\"\n1,1,1,1,-2.5\n"
    ));
    assert_eq!(
        output,
        format!(
            "'=title()\n{HEADER},'@note,sum\n-1,1,3,+3,'=1+1,21\n1,1,1,1,\"'-a,\"\"b\"\"\",1\n1,1,1,1,-2.5,1\n"
        )
    );
}

#[test]
fn json_lines() {
    let output = Shell::new()
        .feed(
            "batch --json --route",
            format!("name,{HEADER}\n=a,1,1,1,2\nb,1,1,1,x\n"),
        )
        .fails(2, "line 3");
    let rows: Vec<Value> = output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let first = json!({"line": 2, "from_row": 1, "from_col": 1, "to_row": 1, "to_col": 2, "sum": 5, "sum_text": "5", "route": "R", "columns": {"name": "=a"}});
    assert_eq!(
        (&rows[0], &rows[1]["sum"], rows[1]["error"].is_string()),
        (&first, &Value::Null, true)
    );
}

#[test]
fn each_line_is_answered_as_it_arrives() {
    let shell = Shell::new();
    let mut child = shell.command("batch -").spawn().unwrap();
    let (mut asking, mut answers) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    for (question, answer) in [
        ("1 1 3 3\n", "1 1 3 3 14"),
        ("1 1 x 3\r\n", "1 1 x 3 "),
        ("1 1 7 7\n", "1 1 7 7 42"),
    ] {
        asking.write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(asking);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}
