//! Rules that are kept apart from grids, and grids as games and programs write them.

use crate::faults::assert_points_at;
use crate::strategies::seeded;
use diepath::maze::{Level, Rulebook};
use diepath::request::{LevelSource, MazeRequest};
use diepath::{InputError, SolveError};
use proptest::prelude::*;

const BITS: &str = "tiles = { 0 = '.', 1 = '#', 2 = 'S', 3 = 'G' }";

fn read(text: &str, options: &[(&str, &str)]) -> Result<Level, InputError> {
    match MazeRequest::default()
        .with(options.iter().copied())?
        .read(LevelSource::Text(text))
    {
        Err(SolveError::Input(error)) => Err(error),
        reading => Ok(reading.unwrap().into_value()),
    }
}

fn squares(text: &str, options: &[(&str, &str)]) -> String {
    let level = read(text, options).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(
        level.to_string().parse::<Level>().unwrap().maze(),
        level.maze(),
        "{level}"
    );
    level.maze().to_string()
}

#[test]
fn a_matrix_needs_no_converting() {
    for text in [
        "210\n003",
        "2 1 0\r\n0 0 3\r\n",
        "\u{feff}2,1,0\n0,0,3\n",
        "2, 1, 0,\n0, 0, 3,\n",
        "sep=;\n2;1;0\n0;0;3",
        "2\t1\t\n\t\t3",
        "\"2\",\"1\",\"0\"\n\"0\",\"0\",\"3\"",
        "2 3\n2 1 0\n0 0 3",
        ",0,1,2\n0,2,1,0\n1,0,0,3",
        "2.0,1.0,0.0\n0.0,0.0,3.0",
        "2.000000000000000000e+00 1.000000000000000000e+00 0.000000000000000000e+00\n0.0 0.0 3.000000000000000000e+00",
    ] {
        assert_eq!(squares(text, &[("rules", BITS)]), "S#.\n..G\n", "{text:?}");
    }
}

#[test]
fn a_blank_that_is_a_symbol_is_a_cell_wherever_it_stands() {
    let void = [("tile", " =#")];
    assert_eq!(
        squares(" S.\n\n  G\n   \n\n", &void),
        "#S.\n###\n##G\n###\n"
    );
    assert_eq!(squares("grid = '''\nS .\n G\n  '''", &void), "S#.\n#G#\n");
    assert_eq!(squares("2 4\n S .\n...G", &void), "#S#.\n...G\n");
    assert_eq!(squares("S,,10\n., ,G", &void), "S # 10\n. # G\n");
    assert!(
        read("##\n#S G#", &[("tile", "1=#")])
            .unwrap_err()
            .fix()
            .unwrap()
            .contains("each blank")
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_character_can_be_a_symbol(wall in "[ -~\t\u{a0}é█]", floor in "[ -~\u{a0}·]") {
        prop_assume!(wall != floor && !"AB".contains(&wall) && !"AB".contains(&floor));
        let tiles = [format!("{wall}=#"), format!("{floor}=."), "A=S".into(), "B=G".into()];
        let text = format!("{wall}{wall}{wall}\nA{floor}B\n{floor}{wall}{floor}\n");
        prop_assert_eq!(squares(&text, &tiles.each_ref().map(|tile| ("tile", tile.as_str()))), "###\nS.G\n.#.\n");
    }
}

#[test]
fn a_flag_beats_the_level_and_the_level_beats_its_rules_file() {
    let rules = (
        "rules",
        "preset = 'classic'\nmust-move = true\npar = 1\ntiles = { a = 2, b = 2, c = 2 }",
    );
    let level = read(
        "par = 2\npay = 'top'\ngrid = 'SabcG'\ntiles = { b = 3, c = 3 }",
        &[rules, ("tile", "c = 4"), ("par", "3")],
    )
    .unwrap();
    assert_eq!(level.maze().to_string(), "S234G\n");
    assert!(
        level
            .to_string()
            .starts_with("preset = \"classic\"\npay = \"top\"\nmust-move = true\npar = 3\n"),
        "{level}"
    );
    let mut request = MazeRequest::default()
        .with([("tile", "'a'={ is = '#' }")])
        .unwrap();
    assert_eq!(
        request
            .read(LevelSource::Level(level.into()))
            .unwrap()
            .value()
            .maze()
            .to_string(),
        "S#34G\n"
    );
}

#[test]
fn a_mistake_names_its_cause() {
    let in_rules = |text: &str| text.parse::<Rulebook>().unwrap_err();
    assert_points_at(
        &in_rules("pay = 'roll'\ngrid = 'SG'"),
        "cannot have a grid",
        2,
        1,
    );
    assert_points_at(&in_rules("[tiles]\nnever-top = 6"), "is a rule", 2, 1);
    for (grid, tiles, cause) in [
        ("StG", &["t={jump='q'}"][..], "no cell has that symbol"),
        (
            "StqqG",
            &["t={jump='q'}", "q=."],
            "both 1,3 and 1,4 have that symbol",
        ),
        ("StxG", &["t={jump='x'}"], "1,3 is blocked"),
        ("StG", &["t={jump=2}"], "not a jump"),
        ("StG", &["t={stop='moving=east'}"], "at rest"),
        ("StG", &["t={stop='top=7'}"], "can never hold"),
        ("StG", &["t={stop='lit'}"], "no tile sets"),
        ("StG", &["t={stop=true, is='#'}"], "cannot be a stop"),
        ("StG", &["t=.", "t=#"], "given twice"),
        ("StG", &["t"], "is not a tile"),
        ("StG", &["t={slide=onward}"], "is not TOML"),
    ] {
        let options: Vec<_> = tiles.iter().map(|&tile| ("tile", tile)).collect();
        let error = read(grid, &options)
            .and_then(|level| level.puzzle().map(drop))
            .unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
}

#[test]
fn a_jump_may_lead_to_a_usual_square() {
    let level = read("St#7G", &[("tile", "t={jump='7'}"), ("pay", "roll")]).unwrap();
    assert_eq!(level.puzzle().unwrap().solve().unwrap().sum(), 7 + 1);
}
