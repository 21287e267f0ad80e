//! Levels against their slow twin: solving, counting, listing and hints.

use crate::level_mixtures::{any_level, twin_of};
use crate::level_twin::Twin;
use crate::oracle::{cell, spell};
use crate::strategies::seeded;
use crate::tile_twin::any_tiled_level;
use diepath::maze::Level;
use diepath::picture::{self, Format};
use diepath::search::{Algorithm, Limits};
use diepath::{Heuristic, Route, SolveError, Tally};
use proptest::prelude::*;
use std::collections::HashSet;

pub fn letters(route: &Route) -> String {
    spell(&route.to_string())
}

pub fn with_or_without_tiles() -> impl Strategy<Value = Twin> {
    prop_oneof![any_level(), any_tiled_level()]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_mixture_of_rules_is_solved_counted_and_listed(twin in with_or_without_tiles()) {
        let (level, map) = (twin.toml().parse::<Level>().unwrap(), twin.map());
        let (puzzle, limits) = (level.puzzle().unwrap(), Limits::default());
        let sum = |cost: i128| (twin.start_fee() + twin.sign() * cost) as u128;
        let forced = Heuristic::ALL
            .iter()
            .map(|&heuristic| puzzle.search(Algorithm::AStar, heuristic, &limits));
        let reprinted: Level = level.to_string().parse().unwrap();
        for result in forced.chain([puzzle.solve(), reprinted.puzzle().unwrap().solve()]) {
            let Some(best) = map.to_go[0] else {
                prop_assert!(matches!(result, Err(SolveError::NoRoute(_))), "{result:?}");
                continue;
            };
            let answer = result.unwrap();
            let (end, cost) = map.play(&letters(answer.route())).unwrap();
            prop_assert!(twin.is_end(&map.states[end]) && answer.is_optimal());
            prop_assert_eq!((answer.sum(), cost), (sum(best), best));
            prop_assert_eq!(answer.end_cell(), cell(map.states[end].at));
            prop_assert_eq!(answer.end_die().labels(), map.states[end].faces);
            prop_assert_eq!(
                puzzle.trace(answer.route()).unwrap().replay().sum(),
                sum(best)
            );
        }
        let optima = puzzle.optima(&Tally::default().count().list(6), &limits);
        prop_assert_eq!(optima.is_ok(), map.to_go[0].is_some());
        if let Ok(optima) = optima {
            let bound = puzzle.bound(Heuristic::ClosedForm).unwrap() as i128;
            prop_assert!(twin.sign() * bound <= twin.sign() * sum(map.to_go[0].unwrap()) as i128);
            let count = map
                .count(&twin)
                .map_or("infinite".into(), |count| count.to_string());
            prop_assert_eq!(optima.count().unwrap().to_string(), count);
            let routes: Vec<String> = optima.routes().unwrap().iter().map(letters).collect();
            if optima.count().unwrap().is_infinite() {
                prop_assert_eq!(puzzle.solve().unwrap().route().len(), routes[0].len() as u128);
            }
            prop_assert_eq!(routes, map.list(&twin, 6));
        }
    }

    #[test]
    fn opening_moves_are_judged_and_completed(twin in with_or_without_tiles(), moves in "[UDLR]{1,3}") {
        let (level, map) = (twin.toml().parse::<Level>().unwrap(), twin.map());
        let after = level.puzzle().unwrap().after(&moves.parse().unwrap());
        match map.play(&moves) {
            Err(roll) => {
                let named = format!("roll {roll} ");
                prop_assert!(after.unwrap_err().cause().starts_with(&named));
            }
            Ok((state, cost)) => {
                let puzzle = after.unwrap();
                let best =
                    map.to_go[state].map(|rest| twin.start_fee() + twin.sign() * (cost + rest));
                let answer = puzzle.solve().ok();
                prop_assert_eq!(answer.as_ref().map(|answer| answer.sum() as i128), best);
                let listed = puzzle
                    .optima(&Tally::default().list(2), &Limits::default())
                    .unwrap_or_default();
                for route in answer
                    .iter()
                    .map(|answer| answer.route())
                    .chain(listed.routes().unwrap_or_default())
                {
                    let (end, whole) = map.play(&letters(route)).unwrap();
                    prop_assert!(
                        letters(route).starts_with(&moves) && twin.is_end(&map.states[end])
                    );
                    prop_assert_eq!(Some(whole - cost), map.to_go[state]);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn hints_cover_every_state_that_can_be_reached(twin in with_or_without_tiles()) {
        let (level, map) = (twin.toml().parse::<Level>().unwrap(), twin.map());
        let hints = level.hints(&Limits::default()).unwrap();
        let (mut waiting, mut seen) = (
            vec![(0, hints.states().next().unwrap())],
            HashSet::from([0]),
        );
        while let Some((state, hint)) = waiting.pop() {
            prop_assert_eq!(hint.cell(), cell(map.states[state].at));
            prop_assert!(
                hint.die()
                    .is_none_or(|die| die.labels() == map.states[state].faces)
            );
            prop_assert_eq!(hint.cost_to_go(), map.to_go[state].map(i128::unsigned_abs));
            prop_assert!(map.states[state].flags.iter().copied().eq(std::collections::BTreeSet::from_iter(hint.flags())));
            prop_assert_eq!(hint.crumbled().len(), map.states[state].crumbled.len());
            let is_end = twin.is_end(&map.states[state]);
            let mut best: Vec<char> = hint.best_moves().iter().map(|roll| roll.letter()).collect();
            if let Some(&first) = hint.best_moves().first() {
                prop_assert_eq!(
                    hint.after(first)
                        .unwrap()
                        .rolls_to_go()
                        .map(|rolls| rolls + 1),
                    hint.rolls_to_go()
                );
            }
            best.sort_unstable();
            prop_assert_eq!(
                best,
                map.best_rolls(state)
                    .map(|roll| roll.0)
                    .filter(|_| !is_end)
                    .collect::<Vec<_>>()
            );
            for roll in diepath::Move::ALL {
                let next = map.rolls[state]
                    .iter()
                    .find(|known| known.0 == roll.letter());
                prop_assert_eq!(next.is_some(), hint.after(roll).is_some());
                waiting.extend(
                    next.map(|next| next.1)
                        .filter(|&next| seen.insert(next))
                        .zip(hint.after(roll)),
                );
            }
        }
    }

    #[test]
    fn any_level_can_be_drawn_with_its_rules(twin in with_or_without_tiles()) {
        let level: Level = twin.toml().parse().unwrap();
        let puzzle = level.puzzle().unwrap();
        let text = picture::level_text(&puzzle).unwrap().to_string();
        let grid = text.split("The die starts").next().unwrap();
        prop_assert_eq!(grid.contains(['|', '-']), !twin.walls.is_empty());
        prop_assert_eq!(grid.matches('@').count(), twin.stops.len() + twin.plates().len());
        prop_assert_eq!(grid.contains('o'), twin.paint);
        for drawn in [
            text.clone(),
            picture::level("a", &puzzle, Format::Svg).to_string(),
            picture::level("a", &puzzle, Format::Html).to_string(),
        ] {
            prop_assert_eq!(drawn.contains("exactly once"), twin.tour);
            prop_assert_eq!(drawn.contains("needs its label"), twin.matching.is_some());
            prop_assert_eq!(drawn.contains("Only the last roll"), twin.between.is_some());
        }
        if let Ok(answer) = puzzle.solve() {
            prop_assert!(picture::maze_text(&puzzle, &answer).is_ok());
            prop_assert!(picture::maze("a", &puzzle, &answer, Format::Svg).is_ok());
        }
    }
}

fn check(twin: &Twin, level: &Level) {
    let (map, puzzle) = (twin.map(), level.puzzle().unwrap());
    let optima = puzzle
        .optima(&Tally::default().count(), &Limits::default())
        .unwrap();
    assert_eq!(Some(puzzle.solve().unwrap().sum() as i128), map.to_go[0]);
    assert_eq!(
        optima.count().unwrap().to_u64().map(u128::from),
        map.count(twin)
    );
}

#[test]
fn a_game_id_is_its_painted_grid() {
    let twin = Twin {
        paint: true,
        rows_down: true,
        goals: vec![],
        from: (2, 1),
        ..twin_of(&["o.o", ".oo", "oo."])
    };
    check(
        &Twin {
            die: [1; 6],
            ..twin
        },
        &Level::from_game_id("c3x3:AF0,3").unwrap(),
    );
    for (id, cause) in [
        ("c4x4#123", "random seed"),
        ("t2x1:F0,1", "not for a cube"),
        ("c4x4:82,7", "needs 4"),
        ("c4x4:824B,16", "outside"),
        ("c256x1:0,0", "from 1 to 255"),
        ("c4x4:FF00,9", "seventh"),
        ("", "malformed"),
    ] {
        assert!(
            Level::from_game_id(id).unwrap_err().cause().contains(cause),
            "{id}"
        );
    }
}

#[test]
fn pruning_loses_no_tour() {
    let twin = Twin {
        tour: true,
        goals: vec![],
        die: [1; 6],
        ..twin_of(&[".....", ".....", "..#..", ".....", "....."])
    };
    check(&twin, &twin.toml().parse().unwrap());
}
