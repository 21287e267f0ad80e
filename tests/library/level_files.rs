//! Reading level files, and where their errors point.

use crate::strategies::{mutated, seeded};
use diepath::maze::Level;
use diepath::search::Limits;
use diepath::{InputError, Pay};
use proptest::prelude::*;

const LEVEL: &str = "title = \"Out and back\"\npreset = \"abbott\"\nto = \"3,1\"\nmust-move = true\nwall = [\"1,1/1,2\"]\ngrid = \"\"\"\nS 1 .\n. # 3\n. . .\n\"\"\"\n";

fn fault(text: &str) -> InputError {
    text.parse::<Level>()
        .and_then(|level| level.puzzle().map(drop))
        .unwrap_err()
}

#[test]
fn errors_point_into_the_file() {
    for (old, new, place, cause) in [
        ("must-move", "mustmove", (4, 1), "not a key"),
        ("true", "maybe", (4, 13), "not TOML"),
        ("\"3,1\"", "[\"3,1\", \"2,2\"]", (3, 14), "blocked"),
        (
            "\"1,1/1,2\"",
            "\"1,1/1,2\",\n  \"1,1/1,3\"",
            (6, 3),
            "not neighbours",
        ),
        ("1,1/1,2", "1,3/1,4", (5, 9), "outside"),
        (
            "must-move = true",
            "stop = \"1,1:top=9\"",
            (4, 8),
            "label 9",
        ),
        ("must-move = true", "never-top = 7", (4, 13), "label 7"),
        (
            "must-move = true",
            "Preset = \"classic\"",
            (4, 1),
            "a second preset",
        ),
        ("# 3", "# ?", (8, 5), "unknown cell"),
        ("S 1", ". 1", (7, 1), "no S"),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let error = fault(&LEVEL.replace(old, new).replace('\n', ending));
            assert_eq!(error.line().zip(error.column()), Some(place), "{error}");
            assert!(error.cause().contains(cause), "{error}");
        }
    }
    assert!(
        fault(&LEVEL.replace("wall", "walls"))
            .fix()
            .unwrap()
            .starts_with("did you mean wall?")
    );
    assert!(
        fault("pay = 'roll'\ngrid = \"S.\\n.?\"")
            .cause()
            .starts_with("line 2 of the grid")
    );
}

#[test]
fn a_key_that_is_misplaced_or_impossible_is_refused_at_its_line() {
    let below = include_str!("../faults/rule-below-tiles.toml");
    let tiled = |keys: &str| format!("grid = 'SkG'\n[tiles.k]\nset = 'door'\n{keys}");
    for (text, cause, line) in [
        (below.into(), "never-top is a rule", 8),
        (
            below.replace("never-top = 6", "end = { top = 1 }"),
            "go above [tiles]",
            8,
        ),
        (tiled("never-top = 6"), "go above [tiles]", 4),
        (
            include_str!("../faults/needs-absent-label.toml").into(),
            "top=7 can never hold",
            13,
        ),
        (
            tiled("when = ['top=7..9', 'top=1, bottom=2']"),
            "can never hold",
            4,
        ),
        (tiled("needs = 'door, !door'"), "can never hold", 4),
        (
            tiled("needs = 'moving=east, moving=west'"),
            "can never hold",
            4,
        ),
        ("grid = 'S.'\nfinish = 'top=0'".into(), "can never hold", 2),
        (
            "grid = 'S.'\nstop = '1,2:top=1,south=6'".into(),
            "can never hold",
            2,
        ),
    ] {
        let error = fault(&text);
        assert!(
            error.to_string().contains(cause) && error.line() == Some(line),
            "{error}"
        );
    }
    let sum = |text: &str| {
        text.parse::<Level>()
            .unwrap()
            .puzzle()
            .unwrap()
            .solve()
            .unwrap()
            .sum()
    };
    assert_eq!(
        sum(&format!(
            "never-top = 6\n{}",
            below.replace("never-top = 6", "")
        )),
        5
    );
    assert_eq!(
        sum("grid = 'S never-top G'\n[tiles]\nnever-top = 6"),
        1 + 6 * 4 + 6
    );
    assert_eq!(sum(&tiled("needs = 'top=4|7'")), 11);
}

#[test]
fn toml_means_what_toml_says() {
    let keys = |text: &str| serde_json::to_value(text.parse::<Level>().unwrap()).unwrap();
    for (typed, plain) in [
        (
            "die = [0x1, 0o2, 0b11, 4.0, 5_0, +6]\ngrid = 'SG'",
            "die = '1,2,3,4,50,6'\ngrid = 'SG'",
        ),
        ("grid = [[12], [34]]", "grid = '''\n12,\n34,\n'''"),
        ("grid = [['S', -1], ['', 0x10]]", "grid = ['S #', '. 16']"),
        (
            "board = [8, 9]\nrows = [1, 4]\ngrid = 'SG'",
            "board = '8x9'\nrows = '1..4'\ngrid = 'SG'",
        ),
        (
            "from = { col = 2, row = 1 }\nto = [[1, 1]]\ngrid = '..'",
            "from = '1,2'\nto = '1,1'\ngrid = '..'",
        ),
        (
            "wall = [[[1, 1], 'b1']]\nfinish.top = 0x2\ngrid = 'SG'",
            "wall = '1,1/1,2'\nfinish = 'top=2'\ngrid = 'SG'",
        ),
    ] {
        assert_eq!(keys(typed), keys(plain), "{typed}");
    }
    for (text, cause, column) in [
        ("grid = [12, 34]", "the number 12 is not a row", 9),
        ("grid = [[1], [2, 3]]", "longer", 18),
        (
            "die = [[1, 2, 3], [4, 5, 6]]\ngrid = 'SG'",
            "a list of 3 is not",
            7,
        ),
        (
            "pay = ['roll', 'top']\ngrid = 'SG'",
            "a list of 2 is not a way to pay",
            7,
        ),
        (
            "from = { x = 1, y = 2 }\ngrid = 'SG'",
            "'x', 'y' is not a cell",
            8,
        ),
    ] {
        crate::faults::assert_points_at(&fault(text), cause, 1, column);
    }
}

#[test]
fn a_written_one_is_a_label_and_a_dot_is_not() {
    let rolls = |grid: &str| {
        let level: Level = format!("preset = 'abbott'\ngrid = '{grid}'")
            .parse()
            .unwrap();
        let level: Level = level.to_string().parse().unwrap();
        level
            .puzzle()
            .unwrap()
            .solve()
            .ok()
            .map(|answer| answer.sum())
    };
    assert_eq!(
        ["S..G", "S.1G", "S14G"].map(rolls),
        [Some(3), None, Some(3)]
    );
}

#[test]
fn a_later_setting_beats_the_file() {
    let mut level: Level = "pay = 'bottom'\nto = ['1,2', '1,3']\ngrid = 'S...'"
        .parse()
        .unwrap();
    assert_eq!(level.puzzle().unwrap().goals().count(), 2);
    level.set("to", ["1,4"]).unwrap();
    level.set("preset", ["abbott"]).unwrap();
    assert!(level.set("to", ["nowhere"]).is_err());
    let puzzle = level.puzzle().unwrap();
    assert_eq!(
        (puzzle.rules().get_pay(), puzzle.solve().unwrap().sum()),
        (Pay::Roll, 3)
    );
}

#[test]
fn each_limit_is_refused_by_name() {
    let open = |rows: usize, cols: usize| {
        format!(
            "from = '1,1'\ngrid = '''\n{}'''",
            (".".repeat(cols) + "\n").repeat(rows)
        )
    };
    let stops = |count: usize| {
        format!(
            "stop-order = 'any'\nstop = {:?}\n",
            (1..=count)
                .map(|col| format!("2,{col}"))
                .collect::<Vec<_>>()
        )
    };
    for (within, past, cause) in [
        (
            stops(64) + &open(2, 65),
            stops(65) + &open(2, 65),
            "limit of 64",
        ),
        (
            format!("tour = true\n{}", open(1, 1024)),
            format!("tour = true\n{}", open(1, 1025)),
            "limit of 1024",
        ),
        (
            format!("paint = true\n{}", open(255, 255)),
            format!("paint = true\n{}", open(2, 256)),
            "limit of 255",
        ),
    ] {
        assert!(
            within
                .parse::<Level>()
                .unwrap()
                .puzzle()
                .unwrap()
                .solve()
                .is_ok()
        );
        assert!(fault(&past).cause().contains(cause));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_level_is_refused_or_reads_back(
        text in mutated(
            LEVEL,
            &[
                "\"",
                "\n",
                "=",
                "[",
                "]",
                ",",
                "o",
                "G",
                "9",
                "tour = true\n",
                "\\",
                "é",
            ],
        ),
    ) {
        if let Ok(level) = text.parse::<Level>() {
            let again: Level = level.to_string().parse().unwrap();
            let sum = |level: &Level| {
                level
                    .puzzle()
                    .ok()?
                    .solve_within(&Limits::default())
                    .ok()
                    .map(|answer| answer.sum())
            };
            prop_assert_eq!((again.title(), sum(&again)), (level.title(), sum(&level)));
        }
    }
}
