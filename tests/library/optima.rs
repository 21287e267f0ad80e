//! Counts and lists on open boards, and generated levels, against the levels' slow twin.

use crate::level_mixtures::twin_of;
use crate::level_twin::Twin;
use crate::oracle::{cell, spell};
use crate::strategies::{pipped, seeded};
use diepath::maze::{Design, Level, Recipe};
use diepath::{Die, Face, Match, Pay, Rules, SolveError, Solver, Tally};
use proptest::prelude::*;

/// Short routes between cells this far inside a board do not feel its walls.
const MARGIN: i64 = 9;

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn open_boards_are_counted_and_listed(
        die in prop_oneof![pipped(), prop::array::uniform6(2..7u32), prop::array::uniform6(0..3u32)],
        travel in (0..4i64, -3..4i64),
        (board, mode) in (0..3, 0..8),
        face in 0..6usize,
    ) {
        let margins = [(MARGIN, MARGIN), (0, MARGIN), (0, 0)][board as usize];
        let (rows, cols) = (4 + 2 * margins.0, 7 + 2 * margins.1);
        let row = ".".repeat(cols as usize);
        let from = (1 + margins.0, 4 + margins.1);
        let twin = Twin {
            die,
            pay: "top",
            from,
            goals: vec![(from.0 + travel.0, from.1 + travel.1)],
            monotone: mode == 0,
            maximize: mode == 1,
            between: (mode == 2).then_some(die[face]),
            end: (mode == 3).then_some((2, die[face])),
            ..twin_of(&vec![row.as_str(); rows as usize])
        };
        let mut level: Level = twin.toml().parse().unwrap();
        level.set("rows", (board > 0).then_some("1..4")).unwrap();
        level.set("cols", (board > 1).then_some("1..7")).unwrap();
        let solver = Solver::new(level.puzzle().unwrap().rules()).unwrap();
        let ask = |tally: Tally| solver.optima(cell(from), cell(twin.goals[0]), &tally);
        let map = twin.map();
        prop_assert_eq!(ask(Tally::default()).is_ok(), map.to_go[0].is_some());
        if let Ok(optima) = ask(Tally::default().count().list(5)) {
            let count = map.count(&twin);
            prop_assert_eq!(optima.count().unwrap().to_u64().map(u128::from), count);
            let routes: Vec<String> = optima.routes().unwrap().iter().map(|route| spell(&route.to_string())).collect();
            prop_assert_eq!(routes, map.list(&twin, 5));
            let reduced = ask(Tally::default().modulo(3.try_into().unwrap())).unwrap();
            prop_assert_eq!(reduced.count().unwrap().to_u64().map(u128::from), count.map(|count| count % 3));
        }
    }
}

#[test]
fn the_standard_die_has_its_known_counts() {
    let solver = Solver::new(&Rules::default()).unwrap();
    let count =
        |side: i64| solver.optima(cell((1, 1)), cell((side, side)), &Tally::default().count());
    let known = [5, 10, 20].map(|side| count(side).unwrap().count().unwrap().to_string());
    assert_eq!(known, ["18", "12418", "8836089218"]);
    assert!(
        matches!(count(5_000), Err(SolveError::Unfinished(stop)) if stop.fixed_limit().is_some())
    );
}

/// The rolls of a generated level's first optimal route, and how many such routes it has.
fn judged(level: &Level) -> (usize, Option<u128>) {
    let puzzle = level.puzzle().unwrap();
    let (rules, text) = (
        puzzle.rules(),
        format!("{:#}", level.maze()).replace(['S', 'G'], "."),
    );
    let square = |cell: diepath::Cell| (cell.row(), cell.col());
    let twin = Twin {
        die: rules.get_die().labels(),
        pay: rules.get_pay().name(),
        matching: rules.get_matching().map(Match::name),
        never: rules.get_never_top().first().copied(),
        end: rules
            .get_end()
            .first()
            .map(|&(_, label)| (Face::Top as usize, label)),
        from: square(puzzle.from()),
        goals: vec![square(puzzle.to())],
        must_move: puzzle.from() == puzzle.to(),
        ..twin_of(&text.lines().rev().collect::<Vec<_>>())
    };
    let map = twin.map();
    (map.list(&twin, 1)[0].len(), map.count(&twin))
}

#[test]
fn designed_levels_are_long_and_unique() {
    let weighed = Rules::default().die(Die::new([0, 5, 1, 3, 2, 4]).unwrap());
    let bottom = Rules::default()
        .pay(Pay::Roll)
        .matching(Some(Match::Bottom));
    for seed in 0..4 {
        for (size, rules, rolls) in [
            ("7x7", Rules::classic(), 40),
            ("6x5", Rules::abbott(), 50),
            ("4x5", weighed.clone(), 11),
            ("4x4", bottom.clone(), 14),
        ] {
            let design = Design::new(Recipe::new(size.parse().unwrap(), seed))
                .unique(true)
                .min_rolls(rolls as u64);
            let (length, count) = judged(&design.generate(&rules).unwrap());
            assert!(
                length >= rolls && count == Some(1),
                "{size} {seed}: {length} rolls, {count:?} routes"
            );
        }
    }
}

#[test]
fn a_pack_rises_and_a_seed_repeats() {
    let design = Design::new(Recipe::new("5x5".parse().unwrap(), 3))
        .unique(true)
        .from(cell((3, 3)))
        .to(cell((3, 3)))
        .min_rolls(9)
        .max_rolls(30);
    let pack = design.pack(&Rules::abbott(), 5).unwrap();
    let verdicts: Vec<_> = pack.iter().map(judged).collect();
    assert!(
        verdicts
            .iter()
            .all(|&(rolls, count)| (9..=30).contains(&rolls) && count == Some(1))
    );
    assert!(
        verdicts.len() == 5 && verdicts.is_sorted_by(|one, other| one.0 < other.0),
        "{verdicts:?}"
    );
    assert_eq!(
        pack[4].to_string(),
        design.pack(&Rules::abbott(), 5).unwrap()[4].to_string()
    );
    assert!(matches!(
        design.pack(&Rules::abbott(), 12),
        Err(SolveError::Input(_))
    ));
}
