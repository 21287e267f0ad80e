//! A level's expectations, the marking of routes and a user's heuristic, against the slow twin.

use crate::level_twin::Twin;
use crate::levels::{letters, with_or_without_tiles};
use crate::oracle::cell;
use crate::strategies::seeded;
use diepath::maze::{Level, LevelSituation, Unmet};
use diepath::search::{Algorithm, Limits};
use proptest::prelude::*;

fn level(keys: &str, twin: &Twin) -> Level {
    format!("{keys}\n{}", twin.toml()).parse().unwrap()
}

fn sum(twin: &Twin, cost: i128) -> u128 {
    (twin.start_fee() + twin.sign() * cost) as u128
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_expectation_is_unmet_just_when_its_evidence_is_real(twin in with_or_without_tiles(), par in 0..8u128) {
        let (level, map) = (level(&format!("par = {par}\nunique = true\nno-traps = true"), &twin), twin.map());
        let unmet = level.puzzle().unwrap().unmet(&Limits::default());
        prop_assert_eq!(unmet.is_ok(), map.to_go[0].is_some());
        let (Ok(unmet), Some(best)) = (unmet, map.to_go[0]) else { return Ok(()) };
        let traps = map.in_play(&twin).into_iter().filter(|&(state, _)| map.to_go[state].is_none());
        let nearest_trap = traps.map(|(_, rolls)| rolls).min();
        let verdicts = [("par", sum(&twin, best) != par), ("unique", map.count(&twin) != Some(1)), ("no-traps", nearest_trap.is_some())];
        prop_assert!(unmet.iter().map(Unmet::name).eq(verdicts.iter().filter(|verdict| verdict.1).map(|verdict| verdict.0)), "{unmet:?}");
        for unmet in &unmet {
            let routes: Vec<String> = unmet.evidence().iter().map(|moves| letters(&moves.route)).collect();
            prop_assert!(routes.len() == 1 || routes[0] != routes[1]);
            for route in routes {
                let (end, cost) = map.play(&route).unwrap();
                match unmet {
                    Unmet::NoTraps(_) => prop_assert_eq!((map.to_go[end], Some(route.len())), (None, nearest_trap)),
                    _ => prop_assert!(twin.is_end(&map.states[end]) && cost == best),
                }
            }
        }
    }

    #[test]
    fn a_route_is_marked_as_the_twin_plays_it(twin in with_or_without_tiles(), moves in "[UDLR]{0,4}") {
        let (level, map) = (level("", &twin), twin.map());
        let puzzle = level.puzzle().unwrap();
        for moves in map.list(&twin, 1).into_iter().chain([moves]) {
            let (check, played) = (puzzle.check(&moves.parse().unwrap(), &Limits::default()).unwrap(), map.play(&moves));
            prop_assert_eq!(check.optimum(), map.to_go[0].map(|best| sum(&twin, best)));
            prop_assert_eq!(check.first_bad_roll(), played.err().map(|roll| roll as u128));
            prop_assert_eq!([check.arrives(), check.fault().is_none()], [twin.is_won_by(&moves); 2]);
            if let Ok((_, cost)) = played {
                prop_assert_eq!(check.sum(), sum(&twin, cost));
                let is_best = twin.is_won_by(&moves) && Some(cost) == map.to_go[0];
                prop_assert_eq!(check.fault_if_optimal_is_required().is_none(), is_best);
            }
        }
    }

    #[test]
    fn a_heuristic_is_audited_in_every_state(twin in with_or_without_tiles().prop_filter("it minimizes", |twin| !twin.maximize), slope in 0..4i64) {
        let (level, map, puzzle_limits) = (level("", &twin), twin.map(), Limits::default());
        let puzzle = level.puzzle().unwrap();
        // In halves. It looks at the die, even where no rule does.
        let halves = |row: i64, top: u32| i128::from(slope * (row - 1) * i64::from(top % 2));
        let own = |now: &LevelSituation| halves(now.cell.row(), now.die.labels()[2]) as f64 / 2.0;
        let of_state = |state: usize| halves(map.states[state].at.0, map.states[state].faces[2]);
        let in_play = map.in_play(&twin);
        let is_admissible = in_play.keys().all(|&state| map.to_go[state].is_none_or(|to_go| of_state(state) <= 2 * to_go));
        let rolling = in_play.keys().filter(|&&state| !twin.is_end(&map.states[state]));
        let falls_slowly = rolling.into_iter().all(|&state| map.rolls[state].iter().all(|roll| of_state(state) - of_state(roll.1) <= 2 * roll.2));
        let audit = puzzle.audit(own, &puzzle_limits).unwrap();
        prop_assert_eq!((audit.is_admissible(), audit.inconsistency().is_none()), (is_admissible, falls_slowly));
        if let Some(fault) = audit.overestimate() {
            let (state, _) = map.play(&String::from_iter(fault.path().iter().map(|roll| roll.letter()))).unwrap();
            prop_assert_eq!((fault.state().cell, Some(fault.true_cost() as i128)), (cell(map.states[state].at), map.to_go[state]));
        }
        let found = puzzle.search_with(Algorithm::AStar, own, &puzzle_limits).ok();
        prop_assert_eq!(found.is_some(), map.to_go[0].is_some());
        if let Some(answer) = found {
            prop_assert!(twin.is_won_by(&letters(answer.route())) && !answer.is_optimal());
            prop_assert!(!is_admissible || Some(answer.sum()) == map.to_go[0].map(|best| sum(&twin, best)));
        }
    }
}

#[test]
fn under_any_start_the_evidence_names_its_pose() {
    let level: Level =
        "any-start = true\nno-traps = true\npay = 'roll'\nend = 'top=1'\ngrid = 'SG'"
            .parse()
            .unwrap();
    let (puzzle, limits) = (level.puzzle().unwrap(), Limits::default());
    let trap = puzzle.unmet(&limits).unwrap()[0].evidence()[0].clone();
    assert!(trap.route.is_empty() && trap.chosen_start.unwrap().labels()[0] != 1);
    let audit = puzzle
        .audit(|now| 2.0 - now.cell.col() as f64, &limits)
        .unwrap();
    assert_eq!((audit.states(), audit.closeness()), (48, Some(1.0)));
}
