//! `diepath batch` on each kind of row, against `cut` on the same file.

use crate::peer::{DIEPATH, queries};
use crate::process::{measured, peak_memory, run_once};
use crate::race::{Race, Target};
use std::{cell::LazyCell, fs, path::Path};

const ROWS: usize = 2_000_000;
/// Of the rows that have a die each. With a route, each derives a form, so only a few are asked for one.
const DICE: usize = 500_000;
const DICE_WITH_ROUTES: usize = 1_000;

fn write_files(folder: &Path) {
    let nine_digits = |coordinate: i64| (550_000_000 + coordinate).to_string();
    let row = |[from, to]: &[diepath::Cell; 2]| {
        [from.row(), from.col(), to.row(), to.col()]
            .map(nine_digits)
            .join(",")
    };
    let rows: Vec<String> = queries(ROWS, 449_999_999).iter().map(row).collect();
    let write = |name: &str, count: usize, line: &dyn Fn(usize, &str) -> Vec<u8>| {
        let lines = rows[..count].iter().enumerate();
        let bytes: Vec<u8> = lines.flat_map(|(number, row)| line(number, row)).collect();
        fs::write(folder.join(name), bytes).expect("the disk has room");
    };
    for (name, count, ending) in [
        ("plain.csv", ROWS, &b"\n"[..]),
        ("tenth.csv", ROWS / 10, b"\n"),
        ("quoted.csv", ROWS, ",\"Café, Zürich\"\n".as_bytes()),
        ("latin.csv", ROWS, b",Caf\xe9 Z\xfcrich\n"),
        ("formulas.csv", ROWS / 10, b",=1+1\n"),
    ] {
        write(name, count, &|_, row| [row.as_bytes(), ending].concat());
    }
    let labels: Vec<i64> = queries(3 * DICE, 49)
        .iter()
        .flat_map(|[cell, _]| [cell.row() + 50, cell.col() + 50])
        .collect();
    for (name, count, different) in [
        ("dice.csv", DICE, DICE),
        ("few-dice.csv", DICE_WITH_ROUTES, DICE),
        ("one-die.csv", DICE, 1),
    ] {
        write(name, count, &|number, row| {
            let header = if number == 0 {
                "from_row,from_col,to_row,to_col,die\n"
            } else {
                ""
            };
            let die: Vec<String> = labels[6 * (number % different)..][..6]
                .iter()
                .map(i64::to_string)
                .collect();
            format!("{header}{row},\"{}\"\n", die.join(",")).into_bytes()
        });
    }
}

pub(crate) fn run(race: &mut Race) {
    let temporary = tempfile::tempdir().expect("there is a temporary folder");
    let folder = LazyCell::new(|| {
        write_files(temporary.path());
        temporary.path()
    });
    let batch =
        |arguments: &[&str]| run_once(&folder, &[&[DIEPATH, "batch"], arguments].concat(), false);
    for (name, arguments, target) in [
        ("plain rows", &["plain.csv"][..], Target::AtMost(1.0)),
        (
            "quoted and accented rows",
            &["quoted.csv"],
            Target::AtMost(1.5),
        ),
        ("rows in Windows-1252", &["latin.csv"], Target::AtMost(1.5)),
        ("--route", &["plain.csv", "--route"], Target::AtMost(3.0)),
        ("--json", &["plain.csv", "--json"], Target::AtMost(3.0)),
        (
            "--json with quoted rows",
            &["quoted.csv", "--json"],
            Target::Reported,
        ),
        ("a new die in each row", &["dice.csv"], Target::Reported),
        (
            "the same die in each row",
            &["one-die.csv"],
            Target::Reported,
        ),
        ("a formula in each row", &["formulas.csv"], Target::Reported),
    ] {
        let cut = || run_once(&folder, &["cut", "-d,", "-f1", arguments[0]], false);
        race.duel(
            &format!("batch/{name} against cut"),
            target,
            || batch(arguments),
            cut,
        );
    }
    race.duel(
        "batch/2 million rows against a tenth of them",
        Target::AtMost(11.0),
        || batch(&["plain.csv"]),
        || batch(&["tenth.csv"]),
    );
    race.duel(
        "batch/500 times the rows, with a die each, against deriving a form for each",
        Target::AtMost(1.0),
        || batch(&["dice.csv"]),
        || batch(&["few-dice.csv", "--route"]),
    );
    for arguments in [
        &["plain.csv"][..],
        &["plain.csv", "--json", "--route"],
        &["dice.csv"],
    ] {
        peak_memory(
            race,
            &format!("batch/MiB for {}", arguments.join(" ")),
            32.0,
            || measured(&folder, &[&[DIEPATH, "batch"], arguments].concat()),
        );
    }
}
