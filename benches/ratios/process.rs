//! Whole processes, against the system's own tools. Peak memory comes from GNU `time`, where that
//! is installed.

use crate::peer::DIEPATH;
use crate::race::{Race, Target};
use std::path::Path;
use std::process::{Command, Stdio};

/// Runs a command line with its output thrown away, or piped into `cat` first.
pub(crate) fn run_once(folder: &Path, line: &[&str], piped: bool) {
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
pub(crate) fn measured(folder: &Path, line: &[&str]) -> Option<f64> {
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

pub(crate) fn peak_memory(
    race: &mut Race,
    name: &str,
    most: f64,
    measure: impl Fn() -> Option<f64>,
) {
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
}
