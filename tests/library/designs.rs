//! Designed levels, judged by slow twins: for their effort, in the likeness of another, and when no
//! level can meet the aim.

use crate::level_mixtures::twin_of;
use crate::level_twin::Twin;
use crate::player_twin::effort;
use crate::ratings::rated;
use diepath::maze::{Design, Level, Recipe};
use diepath::search::watch;
use diepath::{Rules, SolveError, Tally};
use std::collections::HashSet;
use std::ops::ControlFlow;

fn design(size: &str, seed: u64) -> Design {
    Design::new(Recipe::new(size.parse().unwrap(), seed))
}

fn sample(name: &str) -> Level {
    let path = format!("{}/samples/levels/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

/// For a level under Abbott's rules, from corner to corner.
fn abbott_twin(level: &Level) -> Twin {
    let grid = format!("{:#}", level.maze()).replace(['S', 'G'], ".");
    Twin {
        matching: Some("top-before"),
        ..twin_of(&grid.lines().rev().collect::<Vec<_>>())
    }
}

/// Spearman's, between the values and their places.
fn rank_correlation(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let rank = |value: f64| values.iter().filter(|&&other| other < value).count() as f64;
    let squares = (0..)
        .zip(values)
        .map(|(place, &value)| (rank(value) - f64::from(place)).powi(2));
    1.0 - 6.0 * squares.sum::<f64>() / (count * (count * count - 1.0))
}

#[test]
fn a_pack_rises_in_effort_for_a_fresh_player() {
    let design = design("6x6", 1).unique(true).effort(5.0..=100.0);
    let judge = |level: &Level| {
        let twin = abbott_twin(level);
        let map = twin.map();
        let cells: HashSet<_> = map.states.iter().map(|state| state.at).collect();
        assert_eq!(
            (map.count(&twin), cells.len()),
            (Some(1), twin.cells().len()),
            "{level}"
        );
        effort(&twin, &map, 300).0
    };
    let efforts: Vec<f64> = design
        .pack(&Rules::abbott(), 20)
        .unwrap()
        .iter()
        .map(judge)
        .collect();
    assert!(
        rank_correlation(&efforts) >= 0.95 && efforts[19] >= 85.0,
        "{efforts:?}"
    );
}

#[test]
fn one_level_lands_in_its_range_of_effort() {
    for (seed, rules) in (0..).zip([Rules::abbott(), Rules::classic(), Rules::default()]) {
        let rating = rated(
            &design("6x6", seed)
                .effort(20.0..=24.0)
                .generate(&rules)
                .unwrap(),
        );
        assert!(
            (20.0..=24.0).contains(&rating.effort().unwrap()),
            "{rating}"
        );
        assert_eq!(rating.reached(), 1.0);
    }
}

#[test]
fn a_level_like_another_keeps_its_rules_and_needs_every_tile() {
    let sum = |text: &str| {
        text.parse::<Level>()
            .unwrap()
            .puzzle()
            .unwrap()
            .solve()
            .ok()
            .map(|answer| answer.sum())
    };
    for (name, symbols) in [
        ("thin-ice", "~"),
        ("locked-door", "kD"),
        ("crumbling-floor", "x"),
        ("teleports", "t"),
        ("turntables", "LR"),
        ("one-way", "v<="),
    ] {
        let model = sample(name);
        let level = design("1x2", 3)
            .unique(true)
            .min_rolls(9)
            .generate_like(&model)
            .unwrap();
        let (text, own) = (level.to_string(), model.to_string());
        let [rules, grid, legend] = text.split(r#"""""#).collect::<Vec<_>>()[..] else {
            panic!("{text}")
        };
        assert!(
            own.ends_with(legend) && own.contains(rules) && !own.contains(grid),
            "{text}"
        );
        let puzzle = level.puzzle().unwrap();
        let optima = puzzle.optima(&Tally::default().count(), &Default::default());
        assert_eq!(optima.unwrap().count().unwrap().to_u64(), Some(1));
        assert!(puzzle.solve().unwrap().route().len() >= 9);
        for symbol in symbols.chars() {
            // With the tile gone, its flag may be set by nothing, so it stays in the legend.
            let plain = text.replace(grid, &grid.replace(symbol, "."));
            assert_ne!(sum(&plain), sum(&text), "{symbol} in {text}");
        }
    }
}

#[test]
fn a_pack_like_a_level_rises_and_has_no_repeats() {
    let pack = design("1x2", 5)
        .effort(10.0..=60.0)
        .pack_like(&sample("errands"), 6)
        .unwrap();
    let efforts: Vec<f64> = pack
        .iter()
        .map(|level| rated(level).effort().unwrap())
        .collect();
    assert!(efforts.is_sorted_by(|one, next| one < next), "{efforts:?}");
    assert!(
        efforts[0] >= 10.0 && (47.5..=60.0).contains(&efforts[5]),
        "{efforts:?}"
    );
}

#[test]
fn ends_that_fill_the_board_change_places() {
    let model: Level = "from = '1,1'\nto = '1,2'\ngrid = '. .'".parse().unwrap();
    for seed in 0..10 {
        let level = design("1x2", seed).generate_like(&model).unwrap();
        let answer = level.puzzle().unwrap().solve().unwrap();
        assert_eq!((answer.route().to_string(), answer.sum()), ("L".into(), 4));
    }
}

#[test]
fn a_seed_gives_one_level_and_another_seed_another() {
    let level = |seed: u64| {
        let design = design("4x5", seed).unique(true).min_rolls(15);
        design.generate(&Rules::abbott()).unwrap().to_string()
    };
    assert_eq!(level(4), level(4));
    assert_ne!(level(4), level(5));
}

#[test]
fn the_usual_sizes_can_be_had_under_a_match_rule() {
    for size in ["12x20", "60x60"] {
        let level = design(size, 1)
            .effort(0.0..=1e6)
            .generate(&Rules::abbott())
            .unwrap();
        assert!(abbott_twin(&level).is_won_by(&crate::oracle::spell(
            &level.puzzle().unwrap().solve().unwrap().route().to_string()
        )));
    }
}

#[test]
fn an_aim_that_no_level_meets_is_refused_with_the_reason() {
    let counting_rolls = Rules::default().pay(diepath::Pay::Roll);
    for (design, rules, reason) in [
        (
            design("2x2", 1).min_rolls(12),
            Rules::default(),
            "all 4 grids were tried",
        ),
        (
            design("3x3", 1).min_rolls(200),
            Rules::default(),
            "more than 108 rolls",
        ),
        (
            design("3x3", 1).min_rolls(10),
            counting_rolls,
            "more than 9 rolls",
        ),
        (
            design("3x3", 1).effort(500.0..=600.0),
            Rules::abbott(),
            "only 108 states",
        ),
        (
            design("6x6", 1).max_rolls(10),
            Rules::classic(),
            "even an empty board takes",
        ),
    ] {
        let error = design.generate(&rules).unwrap_err();
        assert!(
            matches!(error, SolveError::Unfinished(_)) && error.to_string().contains(reason),
            "{error}"
        );
    }
}

#[test]
fn a_pack_reports_its_progress_and_can_be_cancelled() {
    let design = design("6x6", 1).unique(true).effort(300.0..=400.0);
    let cancel = |progress: &diepath::search::Progress| {
        assert_eq!((progress.unit(), progress.total()), ("levels", Some(20)));
        ControlFlow::Break(())
    };
    let error = watch(cancel, || design.pack(&Rules::abbott(), 20)).unwrap_err();
    assert!(
        matches!(error, SolveError::Unfinished(stop) if stop.limit() == diepath::search::Limit::Cancelled)
    );
}

#[test]
fn a_model_with_too_many_states_and_an_idle_tile_still_gets_a_level() {
    let model: Level = include_str!("../faults/all-crumbling.toml")
        .parse()
        .unwrap();
    let level = design("1x2", 1).generate_like(&model).unwrap();
    assert!(level.maze() != model.maze() && level.puzzle().unwrap().solve().is_ok());
    let error = design("1x2", 1)
        .effort(5.0..=9.0)
        .generate_like(&model)
        .unwrap_err();
    assert!(
        error.to_string().contains("more than 400000 states"),
        "{error}"
    );
}
