//! Emitted programs, compiled and run. Only Rust's compiler is sure to be there, so run the others
//! with `cargo test --test library -- --ignored`.

use crate::oracle::{Game, STANDARD, cell};
use crate::strategies::{any_game, seeded};
use diepath::formula::{Language, program};
use diepath::{Cell, Solver};
use proptest::{prelude::*, test_runner::TestRunner};
use std::{fs, process::Command};

/// `commands` build the file `source` and then run it.
fn check(language: Language, source: &str, commands: &[&str], cases: u32) {
    let agrees = |game: Game, far: Vec<[i64; 4]>| {
        let (solver, folder) = (
            Solver::new(&game.rules()).unwrap(),
            tempfile::tempdir().unwrap(),
        );
        let near = (-14..=14).flat_map(|row| (-14..=14).map(move |col| [2, -3, row, col]));
        let by_rays = (0..400).map(|index| {
            [
                0,
                0,
                [0, 1, -1, 1, 1][index % 5] * (1 << (index % 53)) + index as i64 % 7 - 3,
                [1, 0, 1, -1, 1][index % 5] * (1 << (index % 53)),
            ]
        });
        let corners = [[-Cell::LIMIT, Cell::LIMIT, Cell::LIMIT, -Cell::LIMIT]];
        let queries: Vec<[i64; 4]> = near.chain(by_rays).chain(far).chain(corners).collect();
        let lines: String = queries
            .iter()
            .map(|[a, b, c, d]| format!("{a} {b} {c} {d}\r\n"))
            .collect();
        fs::write(folder.path().join("queries"), lines + "\n").unwrap();
        fs::write(
            folder.path().join(source),
            program(&solver, language).unwrap().source(),
        )
        .unwrap();
        let mut printed = Vec::new();
        for command in commands {
            let words: Vec<&str> = command.split(' ').collect();
            let name = words[0]
                .strip_prefix("./")
                .map_or(words[0].into(), |built| folder.path().join(built));
            let queries = fs::File::open(folder.path().join("queries")).unwrap();
            let output = Command::new(name)
                .args(&words[1..])
                .current_dir(&folder)
                .stdin(queries)
                .output()
                .unwrap();
            assert!(
                output.status.success(),
                "{}",
                String::from_utf8_lossy(&output.stderr)
            );
            printed = output.stdout;
        }
        let sum = |&[a, b, c, d]: &[i64; 4]| {
            solver
                .sum(cell((a, b)), cell((c, d)))
                .map_or("none".into(), |sum| sum.to_string())
        };
        assert!(
            String::from_utf8(printed)
                .unwrap()
                .lines()
                .eq(queries.iter().map(sum)),
            "{game:?}"
        );
    };
    agrees(Game::new([1_000_000_000; 6]), vec![]);
    agrees(
        Game {
            end: vec![(2, 1), (3, 2)],
            ..Game::new(STANDARD)
        },
        vec![],
    );
    agrees(
        Game {
            maximize: true,
            rows_down: true,
            never_top: vec![7],
            ..Game::new([4, 5, 23, 2, 50, 7])
        },
        vec![],
    );
    let far = prop::collection::vec(prop::array::uniform4(-Cell::LIMIT..=Cell::LIMIT), 200);
    let result = TestRunner::new(seeded(cases)).run(&(any_game(), far), |(game, far)| {
        agrees(game, far);
        Ok(())
    });
    result.unwrap();
}

#[test]
fn rust_programs_agree_with_the_solver() {
    check(
        Language::Rust,
        "main.rs",
        &["rustc -D warnings main.rs", "./main"],
        6,
    );
}

#[test]
#[ignore = "needs Python"]
fn python_programs_agree_with_the_solver() {
    check(Language::Python, "main.py", &["python3 main.py"], 40);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_programs_agree_with_the_solver() {
    check(
        Language::Cpp,
        "main.cpp",
        &[
            "c++ -std=c++11 -Wall -Wextra -pedantic -Werror main.cpp -o main",
            "./main",
        ],
        6,
    );
}

#[test]
#[ignore = "needs Node"]
fn javascript_programs_agree_with_the_solver() {
    check(Language::JavaScript, "main.js", &["node main.js"], 20);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_program_fits_its_limit(game in any_game()) {
        let source = program(&Solver::new(&game.rules()).unwrap(), Language::Cpp).unwrap();
        prop_assert!(source.source().len() <= 16 * 1024);
    }
}
