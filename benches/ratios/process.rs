//! Whole processes, against the system's own tools. Peak memory comes from GNU `time`, where that is installed.

use crate::peer::{DIEPATH, queries};
use crate::race::{Race, Target};
use std::process::{Command, Stdio};
use std::{cell::LazyCell, fs, path::Path};

/// Runs a command line with its output thrown away, or piped into `cat` first.
fn run_once(folder: &Path, line: &[&str], piped: bool) {
    let mut command = Command::new(line[0]);
    command.args(&line[1..]).current_dir(folder).stdout(if piped { Stdio::piped() } else { Stdio::null() });
    let mut child = command.spawn().expect("the command exists");
    if let Some(pipe) = child.stdout.take() {
        assert!(Command::new("cat").stdin(pipe).stdout(Stdio::null()).status().is_ok_and(|status| status.success()));
    }
    assert!(child.wait().is_ok_and(|status| status.success()));
}

fn peak_memory(race: &mut Race, claim: &str, folder: &Path, line: &[&str], most: f64) {
    let output = Command::new("time").args(["-f", "%M"]).args(line).current_dir(folder).stdout(Stdio::null()).output();
    if let Some(kibibytes) = output.ok().and_then(|output| String::from_utf8_lossy(&output.stderr).trim().parse::<f64>().ok()) {
        race.figure(claim, kibibytes / 1024.0, "peak resident", Target::AtMost(most));
    }
}

pub(crate) fn run(race: &mut Race) {
    let temporary = tempfile::tempdir().expect("there is a temporary folder");
    let folder = temporary.path();
    let nothing = race.time("process/true", || run_once(folder, &["/bin/true"], false));
    let sum = race.time("process/sum", || run_once(folder, &[DIEPATH, "sum", "23,25", "282,199"], false));
    race.ratio("diepath sum / true", sum, nothing, Target::AtMost(3.0));

    let route = [DIEPATH, "route", "0,0", "250000000,250000000"];
    let zeros = race.time("process/head", || run_once(folder, &["head", "-c", "500000000", "/dev/zero"], true));
    let letters = race.time("process/route", || run_once(folder, &route, true));
    race.ratio("500 MB of route in a pipe / head -c", letters, zeros, Target::AtMost(1.1));
    if letters.is_some() {
        peak_memory(race, "MiB to stream 10^10 letters", folder, &[DIEPATH, "route", "0,0", "5e9,5e9"], 16.0);
    }

    let files = LazyCell::new(|| {
        let nine_digits = |coordinate: i64| 550_000_000 + coordinate;
        let row = |cells: &[diepath::Cell; 2]| cells.map(|cell| format!("{},{}", nine_digits(cell.row()), nine_digits(cell.col()))).join(",") + "\n";
        let rows: Vec<String> = queries(2_000_000, 449_999_999).iter().map(row).collect();
        for (name, count) in [("large.csv", rows.len()), ("small.csv", rows.len() / 10)] {
            fs::write(folder.join(name), rows[..count].concat()).expect("the disk has room");
        }
    });
    let mut on_files = |name: &str, line: &[&str]| race.time(name, || (*files, run_once(folder, line, false)));
    let cut = on_files("batch/cut", &["cut", "-d,", "-f1", "large.csv"]);
    let (large, small) = (on_files("batch/large", &[DIEPATH, "batch", "large.csv"]), on_files("batch/small", &[DIEPATH, "batch", "small.csv"]));
    race.ratio("batch / cut, 2 million rows", large, cut, Target::AtMost(1.0));
    race.ratio("batch on 10 times the rows", large, small, Target::AtMost(11.0));
    if large.is_some() {
        peak_memory(race, "MiB for batch", folder, &[DIEPATH, "batch", "large.csv"], 32.0);
    }
}
