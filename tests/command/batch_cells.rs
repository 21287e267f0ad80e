//! `batch` uses each column that it knows by name, and gives every other cell back as it came.

use crate::shell::{Shell, fault};

/// The last cell of the last row.
fn last_sum(output: &str) -> &str {
    output.trim_end().rsplit([',', ' ']).next().unwrap()
}

fn bytes_of(shell: &Shell, name: &str) -> Vec<u8> {
    std::fs::read(shell.path(name)).unwrap()
}

/// The file with a sum at the end of each line.
fn with_sums(file: &[u8], sums: &[&str]) -> Vec<u8> {
    let lines = file.split_inclusive(|&byte| byte == b'\n').zip(sums);
    let with_sum = |(line, sum): (&[u8], &&str)| {
        let (cells, end) = line.split_at(line.trim_ascii_end().len());
        [cells, sum.as_bytes(), end].concat()
    };
    lines.flat_map(with_sum).collect()
}

#[test]
fn each_column_counts_by_its_name() {
    for (input, sum) in [
        (fault("face-columns.csv"), "8090"),
        (fault("rule-column.csv"), "16"),
        (fault("numpy-header.txt"), "12"),
        (fault("two-line-header.csv"), "12"),
        ("# from_row,from_col,to_row,to_col\n1,1,2,3\n".into(), "12"),
        (
            "# from_row from_col to_row to_col\n7 1 1 2 3\n".into(),
            "12",
        ),
        ("fromRow,toRow,fromCol,toCol\n1,2,1,3\n".into(), "12"),
        ("from,to,end.top\na1,c2,1\n".into(), "16"),
        ("from,to,die_top,Die South\na1,a2,6,3\n".into(), "9"),
        ("\"A title\nof two lines\"\nfrom,to\na1,c2\n".into(), "12"),
    ] {
        assert_eq!(last_sum(&Shell::new().feed("batch", &input).warns("")), sum);
    }
    for (input, cause) in [
        (
            "from,to,die,top,south\na1,c2,1 2 3 4 5 6,1,2\n",
            "given twice",
        ),
        ("from,to,end\na1,c2,Friday\n", "--no-rule-columns"),
        (
            "id from to my note\n7 a1 c2 x\n",
            "4 cells, and the header has 5",
        ),
    ] {
        Shell::new().feed("batch", input).fails(2, cause);
    }
    let copied = Shell::new().feed("batch --no-rule-columns", fault("rule-column.csv"));
    assert_eq!(copied.warns(""), "from,to,end,sum\na1,c2,top=1,12\n");
}

#[test]
fn a_file_that_replaces_itself_only_gains_its_sums() {
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<u8>>()
    };
    let [signs, empty, header] =
        ["leading-signs.csv", "empty-row.csv", "two-line-header.csv"].map(fault);
    let polish = fault("code-page-1250.csv");
    let japanese = b"1,1,2,3,\x83\x40\x83\x5c\x85\r\n";
    for (file, answered) in [
        (
            signs.clone(),
            with_sums(&signs, &[",sum", ",12", ",12", ",12", ",12"]),
        ),
        (
            empty.clone(),
            with_sums(&empty, &[",sum", ",14", ",", ",21"]),
        ),
        (header.clone(), with_sums(&header, &["", ",sum", ",12"])),
        (polish.clone(), with_sums(&polish, &[",sum", ",12", ",21"])),
        (japanese.into(), with_sums(japanese, &[",12"])),
        (
            utf16("\u{feff}1\t1\t2\t3\tŁódź🎲\r\n"),
            utf16("\u{feff}1\t1\t2\t3\tŁódź🎲\t12\r\n"),
        ),
    ] {
        let shell = Shell::new();
        let ran = shell.write("a.csv", &file).run("batch a.csv -o ./a.csv");
        assert_eq!(
            (ran.code, ran.err, bytes_of(&shell, "a.csv")),
            (0, String::new(), answered)
        );
    }
}

#[test]
fn a_code_page_is_copied_unread_and_is_decoded_only_by_name() {
    let (shell, file) = (Shell::new(), fault("code-page-1250.csv"));
    let output = shell
        .write("a.csv", &file)
        .command("batch a.csv")
        .output()
        .unwrap();
    let without_returns = |mut bytes: Vec<u8>| {
        bytes.retain(|&byte| byte != b'\r');
        bytes
    };
    assert_eq!(
        output.stdout,
        without_returns(with_sums(&file, &[",sum", ",12", ",21"]))
    );
    shell.run("batch a.csv --json").fails(2, "--encoding");
    assert!(
        shell
            .run("batch a.csv --json --encoding windows-1250")
            .ok()
            .contains("Łódź")
    );
    shell
        .run("batch a.csv --encoding klingon")
        .fails(2, "not an encoding");
    let lone_surrogate = b"\xff\xfe1\0 \x001\0 \x001\0 \x001\0 \0\0\xd8\n\0";
    shell
        .write("b.csv", lone_surrogate)
        .run("batch b.csv -o b.csv")
        .fails(2, "not text in UTF-16LE");
    assert_eq!(bytes_of(&shell, "b.csv"), lone_surrogate);
}

#[test]
fn the_guard_says_what_it_changed_and_can_be_turned_off() {
    let (shell, file) = (Shell::new(), fault("leading-signs.csv"));
    let ran = shell.write("a.csv", &file).run("batch a.csv -o b.csv");
    assert!(
        ran.err.contains("changed 4 cells") && ran.err.contains("--no-guard"),
        "{ran:?}"
    );
    assert_eq!(shell.read("b.csv").matches(",'").count(), 4);
    let ran = shell.run("batch a.csv --no-guard");
    assert!(ran.err.is_empty() && !ran.ok().contains('\''));
}

#[test]
fn a_run_with_a_bad_row_writes_a_new_file_but_leaves_its_input() {
    let (shell, file) = (Shell::new(), "1,1,2,3\n1,1,x,3\n");
    shell
        .write("a.csv", file)
        .run("batch a.csv -o a.csv")
        .fails(2, "left as it was");
    shell
        .run("batch a.csv -o b.csv")
        .fails(2, "keeps its place");
    assert_eq!(
        [shell.read("a.csv"), shell.read("b.csv")],
        [file, "1,1,2,3,12\n1,1,x,3,\n"]
    );
    assert_eq!(shell.path("").read_dir().unwrap().count(), 2);
}
