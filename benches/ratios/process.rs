//! Whole processes, against the system's own tools. Peak memory comes from GNU `time`, where that
//! is installed.

use crate::peer::{DIEPATH, queries};
use crate::race::{Race, Target};
use std::process::{Command, Stdio};
use std::{cell::LazyCell, fs, path::Path};

/// Runs a command line with its output thrown away, or piped into `cat` first.
fn run_once(folder: &Path, line: &[&str], piped: bool) {
    let mut command = Command::new(line[0]);
    command
        .args(&line[1..])
        .current_dir(folder)
        .stdout(if piped { Stdio::piped() } else { Stdio::null() });
    let mut child = command.spawn().expect("the command exists");
    if let Some(pipe) = child.stdout.take() {
        assert!(
            Command::new("cat")
                .stdin(pipe)
                .stdout(Stdio::null())
                .status()
                .is_ok_and(|status| status.success())
        );
    }
    assert!(child.wait().is_ok_and(|status| status.success()));
}

/// A command's peak resident memory in MiB.
fn measured(folder: &Path, line: &[&str]) -> Option<f64> {
    let output = Command::new("time")
        .args(["-f", "%M"])
        .args(line)
        .current_dir(folder)
        .stdout(Stdio::null())
        .output();
    Some(
        String::from_utf8_lossy(&output.ok()?.stderr)
            .trim()
            .parse::<f64>()
            .ok()?
            / 1024.0,
    )
}

fn peak_memory(race: &mut Race, name: &str, most: f64, measure: impl Fn() -> Option<f64>) {
    let mut peak: Option<f64> = None;
    race.time(name, || peak = measure());
    if let Some(peak) = peak {
        race.figure(
            name.split_once('/').map_or(name, |(_, claim)| claim),
            peak,
            "peak resident",
            Target::AtMost(most),
        );
    }
}

pub(crate) fn run(race: &mut Race) {
    let temporary = tempfile::tempdir().expect("there is a temporary folder");
    let folder = temporary.path();
    let sum = || run_once(folder, &[DIEPATH, "sum", "23,25", "282,199"], false);
    race.duel(
        "process/diepath sum against true",
        Target::AtMost(3.0),
        sum,
        || run_once(folder, &["/bin/true"], false),
    );

    let count = [DIEPATH, "route", "1,1", "1000,1000", "--count"];
    peak_memory(
        race,
        "process/MiB to count the routes to 1000,1000",
        64.0,
        || measured(folder, &count),
    );

    let letters = || run_once(folder, &[DIEPATH, "route", "0,0", "25e7,25e7"], true);
    let zeros = || run_once(folder, &["head", "-c", "500000000", "/dev/zero"], true);
    race.duel(
        "process/500 MB of route in a pipe against head",
        Target::AtMost(1.1),
        letters,
        zeros,
    );
    peak_memory(race, "process/MiB to stream 10^10 letters", 16.0, || {
        measured(folder, &[DIEPATH, "route", "0,0", "5e9,5e9"])
    });

    let files = LazyCell::new(|| {
        let nine_digits = |coordinate: i64| 550_000_000 + coordinate;
        let row = |cells: &[diepath::Cell; 2]| {
            cells
                .map(|cell| format!("{},{}", nine_digits(cell.row()), nine_digits(cell.col())))
                .join(",")
                + "\n"
        };
        let rows: Vec<String> = queries(2_000_000, 449_999_999).iter().map(row).collect();
        let quoted = rows[..rows.len() / 10]
            .iter()
            .map(|row| format!("{},\"Café, Zürich\"\n", row.trim_end()));
        fs::write(folder.join("quoted.csv"), quoted.collect::<String>())
            .expect("the disk has room");
        for (name, count) in [("large.csv", rows.len()), ("small.csv", rows.len() / 10)] {
            fs::write(folder.join(name), rows[..count].concat()).expect("the disk has room");
        }
    });
    let on_files = |line: &[&str]| (*files, run_once(folder, line, false));
    let large = || on_files(&[DIEPATH, "batch", "large.csv"]);
    race.duel(
        "batch/2 million rows against cut",
        Target::AtMost(1.0),
        large,
        || on_files(&["cut", "-d,", "-f1", "large.csv"]),
    );
    race.duel(
        "batch/2 million rows against a tenth of them",
        Target::AtMost(11.0),
        large,
        || on_files(&[DIEPATH, "batch", "small.csv"]),
    );
    for (name, arguments) in [
        ("quoted rows", &["quoted.csv"][..]),
        ("--route", &["small.csv", "--route"]),
        ("--json", &["small.csv", "--json"]),
    ] {
        let ours = || on_files(&[&[DIEPATH, "batch"], arguments].concat());
        race.duel(
            &format!("batch/{name} against cut"),
            Target::Reported,
            ours,
            || on_files(&["cut", "-d,", "-f1", arguments[0]]),
        );
    }
    peak_memory(race, "batch/MiB for 2 million rows", 32.0, || {
        LazyCell::force(&files);
        measured(folder, &[DIEPATH, "batch", "large.csv"])
    });
}
