//! Levels large enough for their stops to get forms and their legs to be flooded, against the slow
//! twin; and what a rule that changes nothing costs.

use crate::jobs::watched;
use crate::level_mixtures::{any_level, twin_of};
use crate::level_twin::Twin;
use crate::oracle::spell;
use crate::strategies::{pipped, seeded};
use diepath::maze::{Level, Recipe};
use diepath::search::{Algorithm, Limits};
use diepath::{Answer, Cell, Heuristic, Rules, SolveError};
use proptest::{prelude::*, sample::select, test_runner::TestRunner};

fn level_with_stops(side: usize, marks: &'static [u8]) -> impl Strategy<Value = Twin> {
    let place = || (1..=side as i64, 1..=side as i64);
    let die = prop_oneof![pipped(), prop::array::uniform6(0..30u32)];
    let stops = prop::collection::vec((place(), prop::option::weighted(0.3, 0..6usize)), 1..4);
    let grid = prop::collection::vec(select(marks), side * side);
    let order = select(vec!["listed", "listed", "any", "strict"]);
    (die, grid, stops, order, 0..14, 0..6usize).prop_map(
        move |(die, grid, mut stops, order, mode, face)| {
            let goal = (side as i64, side as i64);
            match mode {
                0 => stops.push(stops[stops.len() - 1]),
                1 => stops.push((goal, None)),
                2 | 3 => stops.iter_mut().for_each(|(at, _)| at.1 = at.0),
                _ => {}
            }
            if mode < 4 && order != "any" {
                stops.sort();
            }
            let rows: Vec<&str> = grid
                .chunks(side)
                .map(|row| str::from_utf8(row).unwrap())
                .collect();
            let mut twin = Twin {
                die,
                pay: "top",
                order,
                stops: stops
                    .iter()
                    .map(|&(at, face)| (at, face.map(|face| (2, die[face]))))
                    .collect(),
                goals: if mode == 4 { vec![] } else { vec![goal] },
                monotone: mode == 2,
                maximize: mode == 3,
                end: [4, 5].contains(&mode).then_some((2, die[face])),
                never: (mode == 6).then_some(die[face]),
                between: [1, 7].contains(&mode).then_some(die[face]),
                ..twin_of(&rows)
            };
            for (row, col) in stops.iter().map(|&(at, _)| at).chain([(1, 1), goal]) {
                twin.grid[row as usize - 1][col as usize - 1] = '.';
            }
            twin
        },
    )
}

fn agrees(twin: &Twin, result: Result<Answer, SolveError>) -> Result<(), TestCaseError> {
    let map = twin.map();
    let Some(best) = map.to_go[0] else {
        prop_assert!(matches!(result, Err(SolveError::NoRoute(_))), "{result:?}");
        return Ok(());
    };
    let answer = result.unwrap();
    let (end, cost) = map.play(&spell(&answer.route().to_string())).unwrap();
    prop_assert!(twin.is_end(&map.states[end]) && answer.is_optimal());
    prop_assert_eq!(
        (answer.sum() as i128, cost),
        (twin.start_fee() + twin.sign() * best, best)
    );
    Ok(())
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_forms_of_stops_never_overestimate(twin in level_with_stops(12, b"...........#")) {
        let level: Level = twin.toml().parse().unwrap();
        let puzzle = level.puzzle().unwrap();
        agrees(&twin, puzzle.search(Algorithm::AStar, Heuristic::ClosedForm, &Limits::default()))?;
    }

    #[test]
    fn repeated_moves_are_played_as_if_spelled_out(twin in any_level(), group in "(UD|RL|DU|LR|URDL|RULD|[UDLR]){1,2}", count in 1..60usize) {
        let (level, map) = (twin.toml().parse::<Level>().unwrap(), twin.map());
        let replay = level.puzzle().unwrap().replay(&format!("({group})^{count}").parse().unwrap()).unwrap();
        let letters = group.repeat(count);
        let legal = map.play(&letters).map_or_else(|bad_roll| bad_roll - 1, |_| letters.len());
        let (state, cost) = map.play(&letters[..legal]).unwrap();
        prop_assert_eq!((replay.rolls(), replay.sum() as i128), (legal as u128, twin.start_fee() + twin.sign() * cost));
        prop_assert_eq!(replay.is_legal(), legal == letters.len());
        prop_assert_eq!(replay.is_finished(), replay.is_legal() && twin.is_end(&map.states[state]));
    }
}

#[test]
fn legs_that_are_flooded_agree_with_the_twin() {
    let floods = std::cell::Cell::new(0);
    // With little memory, no flood is kept.
    let check = |(twin, bytes): (Twin, usize)| {
        let level: Level = Twin {
            order: "listed",
            ..twin.clone()
        }
        .toml()
        .parse()
        .unwrap();
        let solve = || {
            level
                .puzzle()
                .unwrap()
                .solve_within(&Limits::default().max_memory(bytes))
        };
        let (result, reports) = watched(|_| false, solve);
        floods.set(
            floods.get()
                + u32::from(
                    reports
                        .iter()
                        .any(|report| report.task() == "flooding the legs"),
                ),
        );
        agrees(
            &Twin {
                order: "listed",
                ..twin
            },
            result,
        )
    };
    let cases = (
        level_with_stops(26, b"0123456789#"),
        select(vec![600_000, 1 << 30]),
    );
    TestRunner::new(seeded(40)).run(&cases, check).unwrap();
    assert!(floods.get() >= 15, "only {} were flooded", floods.get());
}

#[test]
fn a_rule_that_leaves_the_route_alone_costs_few_states() {
    let classic = Rules::classic();
    for rules in [Rules::default(), Rules::default().maximize(true), classic] {
        let maze = Recipe::new("120x120".parse().unwrap(), 1)
            .density(0.1)
            .generate_solvable(&rules)
            .unwrap();
        let plain = Level::with_rules(maze, &rules);
        let best = plain.puzzle().unwrap().solve().unwrap();
        let on_route = |tenths: u128| {
            let moves = best.route().slice(0, best.route().len() * tenths / 10);
            rules
                .replay(Cell::from((1, 1)), &moves)
                .unwrap()
                .end_cell()
                .to_string()
        };
        let costs_little = |answer: Answer, rule: &str| {
            let [ours, theirs] = [&answer, &best].map(|answer| answer.stats().unwrap().visited());
            assert!(
                answer.sum() == best.sum() && ours <= 3 * theirs,
                "{rule}: {ours} against {theirs}"
            );
        };
        for (name, texts) in [
            ("must-move", vec!["true".into()]),
            ("wall", vec!["120,1/120,2".into()]),
            ("stop", vec![on_route(5)]),
            ("stop", vec![on_route(2), on_route(9)]),
        ] {
            let mut level = plain.clone();
            level.set(name, texts).unwrap();
            costs_little(level.puzzle().unwrap().solve().unwrap(), name);
        }
        let opened = plain
            .puzzle()
            .unwrap()
            .after(&best.route().slice(0, 3))
            .unwrap();
        costs_little(opened.solve().unwrap(), "after");
    }
}

#[test]
fn thousands_of_stops_need_little_memory() {
    let mut level = Level::new(
        format!("S{}", "........\n.".repeat(8))
            .trim_end_matches('.')
            .parse()
            .unwrap(),
    );
    let stops: Vec<String> = (0..2_000)
        .map(|n| format!("{},{}", 1 + n * n % 7, 1 + n * 5 % 9))
        .collect();
    level.set("stop", &stops).unwrap();
    let puzzle = level.puzzle().unwrap();
    let answer = puzzle
        .solve_within(&Limits::default().max_memory(4 << 20))
        .unwrap();
    let replay = puzzle.replay(answer.route()).unwrap();
    assert!(replay.is_finished() && replay.sum() == answer.sum());
    let searched = puzzle.search(Algorithm::UniformCost, Heuristic::Zero, &Limits::default());
    assert_eq!(searched.unwrap().sum(), answer.sum());
}
