//! Every reader on files as they are really saved, and on things that are not files at all.

use crate::shell::Shell;
use std::io::Read;

const CONFIG: &str = "# café\nconfiguration = {'basicTile': 't', 'maptiles': {\n't': {'marker': 'é'}, 'pizza': {'marker': 'Z'},\n'c': {'marker': '1', 'attributes': {'objects': 1}}}}\n";

/// A command, and the name and text of the file that it reads. It gets the same bytes on stdin.
const READERS: [(&str, &str, &str); 5] = [
    (
        "batch f.csv",
        "f.csv",
        "name,from_row,from_col,to_row,to_col\ncafé,1,1,3,3\n",
    ),
    ("maze f.txt", "f.txt", "S.#\n.2G\n"),
    ("deliver f.txt", "f.txt", "WTZ\n1XT\n"),
    ("deliver f.py --map map.txt", "f.py", CONFIG),
    ("roll -", "unused", "RRU\n(UR)^3\n"),
];

/// Each way to save a text, with the flag that it needs.
fn savings(text: &str) -> Vec<(Vec<u8>, &'static str)> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let (crlf, marked) = (text.replace('\n', "\r\n"), format!("\u{feff}{text}"));
    let plain = [
        crlf.clone() + "\u{1a}",
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        text.trim_end().into(),
        format!("\n \n{text}\n\n"),
        marked.clone(),
    ];
    let others = [
        (utf16(&marked, u16::to_le_bytes), ""),
        (utf16(&marked, u16::to_be_bytes), "--encoding windows-1252"),
        (utf16(&crlf, u16::to_le_bytes), "--encoding utf-16le"),
        (
            crlf.chars().map(|character| character as u8).collect(),
            "--encoding latin1",
        ),
    ];
    plain
        .map(|text| (text.into_bytes(), ""))
        .into_iter()
        .chain(others)
        .collect()
}

#[test]
fn ordinary_files_read_like_clean_ones() {
    for (command, name, text) in READERS {
        let shell = Shell::new();
        let answer = |bytes: &[u8], flag: &str| {
            let command = format!("{command} --json {flag}");
            let mut answer = shell.write(name, bytes).feed(&command, bytes).json();
            answer["line"].take();
            answer
        };
        shell.write("map.txt", "\u{feff}éZé1");
        for (bytes, flag) in savings(text) {
            assert_eq!(
                answer(&bytes, flag),
                answer(text.as_bytes(), ""),
                "{command} on {bytes:?}"
            );
        }
    }
}

#[test]
fn what_is_not_text_is_refused_and_never_guessed_at() {
    for (command, name, _) in READERS {
        for bytes in [
            &b"PK\x03\x04\x14\0\xe9"[..],
            b"\xff\xfe\0\0S\0\0\0",
            b"S\0.\0G\0",
        ] {
            Shell::new()
                .write(name, bytes)
                .feed(command, bytes)
                .fails(2, "--encoding LABEL");
        }
    }
    let level = b"grid = 'S.G'\ntitle = 'caf\xe9'";
    Shell::new()
        .feed("maze -", level)
        .fails(2, "line 2, column 13: this is not text in UTF-8");
}

#[test]
fn missing_files_and_folders_are_named() {
    let shell = Shell::new();
    shell.write("folder/other.txt", "");
    for command in [
        "batch",
        "maze",
        "deliver",
        "compare maze",
        "compare deliver",
    ] {
        shell
            .run(&format!("{command} absent.txt"))
            .fails(2, "absent.txt: no such file");
        shell.run(&format!("{command} folder")).fails(
            2,
            if command.ends_with("deliver") {
                "config.py: no such file"
            } else {
                "a folder"
            },
        );
    }
    shell
        .run("route 1,1 2,2 --picture absent/a.svg")
        .fails(2, "folder does not exist");
    shell
        .feed("batch -o folder", "1,1,2,2")
        .fails(2, "a folder");
}

#[test]
fn a_file_past_its_limit_is_refused_unread() {
    for (command, name, mebibytes) in [
        ("maze", "f.txt", 256),
        ("deliver", "f.txt", 80),
        ("deliver", "f.py", 1),
    ] {
        let shell = Shell::new();
        shell.write(name, "#".repeat(1 << 16));
        std::fs::File::options()
            .write(true)
            .open(shell.path(name))
            .unwrap()
            .set_len((mebibytes << 20) + 1)
            .unwrap();
        shell
            .run(&format!("{command} {name}"))
            .fails(2, &format!("limit of {mebibytes} MiB"));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let shell = Shell::new();
    shell.write("rows.csv", "1,1,3,3\n".repeat(200_000));
    for command in [
        "route 0,0 0,1e10",
        "table 1000x1000 --json",
        "batch rows.csv",
        "generate maze --size 999x999 --seed 1",
    ] {
        let mut child = shell.command(command).spawn().unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{command}"
        );
    }
}

#[test]
fn a_closed_pipe_hides_no_verdict() {
    let shell = Shell::new();
    shell
        .write("moves.txt", "R")
        .write("shut.txt", "S#G")
        .write("rows.csv", "1,1,x,3\n");
    let long_report = format!("verify {} --claim r<0", "--claim r==r ".repeat(200));
    for (command, code) in [
        ("verify --claim r<0", 1),
        (&long_report, 1),
        ("route 1,1 2,2 --check moves.txt", 1),
        ("maze shut.txt --json", 1),
        ("maze shut.txt shut.txt", 1),
        ("batch rows.csv", 2),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = shell.command(command).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{command}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let shell = Shell::new();
    for command in ["sum 1,1 2,2", "route 1,1 1e6,1e6", "completions zsh", "man"] {
        let output = shell
            .command(command)
            .stdout(
                std::fs::File::options()
                    .write(true)
                    .open("/dev/full")
                    .unwrap(),
            )
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(2)
                && String::from_utf8_lossy(&output.stderr).contains("No space"),
            "{command}"
        );
    }
}
