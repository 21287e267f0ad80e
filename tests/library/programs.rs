//! Emitted programs, compiled and run. Only Rust's compiler is sure to be there, so run the others
//! with `cargo test --test library -- --ignored`.

use crate::every_die::{any_target, by_form, plain_game};
use crate::oracle::{Game, STANDARD, cell};
use crate::strategies::{any_die, any_game, seeded};
use diepath::formula::{Language, Program, program};
use diepath::unknown::UnknownSolver;
use diepath::{Cell, Solver};
use proptest::{prelude::*, test_runner::TestRunner};
use std::{fs, process::Command};

/// `commands` build the file `source` and then run it.
fn output_of(program: &Program, source: &str, commands: &[&str], input: String) -> String {
    let (folder, mut printed) = (tempfile::tempdir().unwrap(), Vec::new());
    fs::write(folder.path().join("queries"), input + "\n").unwrap();
    fs::write(folder.path().join(source), program.source()).unwrap();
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
    String::from_utf8(printed).unwrap()
}

/// Each query has labels of its own, on its line or on the one before.
fn check_unknown_labels(language: Language, source: &str, commands: &[&str]) {
    let queries = prop::collection::vec((any_die(), any_target()), 100);
    let result = TestRunner::new(seeded(3)).run(
        &(plain_game(), any::<[bool; 6]>(), queries),
        |(mut game, hidden, queries)| {
            let labels = [0, 1, 2, 3, 4, 5].map(|face| {
                if hidden[face] {
                    format!("x{face}")
                } else {
                    game.die[face].to_string()
                }
            });
            let program = UnknownSolver::new(&game.rules(), labels.join(",").parse().unwrap())
                .unwrap()
                .program(language);
            let (mut input, mut sums) = (String::new(), String::new());
            for (die, to) in queries {
                for face in (0..6).filter(|&face| hidden[face]) {
                    game.die[face] = die[face];
                    input += &format!("{}{}", die[face], ["\r\n", " "][die[face] as usize % 2]);
                }
                input += &format!("-1 2 {} {}\n", to.0 - 1, to.1 + 2);
                sums += &format!("{}\n", by_form(&game, to));
            }
            prop_assert!(program.source().len() < 40_000);
            prop_assert_eq!(output_of(&program, source, commands, input), sums);
            Ok(())
        },
    );
    result.unwrap();
}

fn check(language: Language, source: &str, commands: &[&str], cases: u32) {
    check_unknown_labels(language, source, commands);
    let agrees = |game: Game, far: Vec<[i64; 4]>| {
        let solver = Solver::new(&game.rules()).unwrap();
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
        let lines = queries
            .iter()
            .map(|[a, b, c, d]| format!("{a} {b} {c} {d}\r\n"));
        let printed = output_of(
            &program(&solver, language).unwrap(),
            source,
            commands,
            lines.collect(),
        );
        let sum = |&[a, b, c, d]: &[i64; 4]| {
            solver
                .sum(cell((a, b)), cell((c, d)))
                .map_or("none".into(), |sum| sum.to_string())
        };
        assert!(printed.lines().eq(queries.iter().map(sum)), "{game:?}");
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
