//! What is particular to tiles, any start, and large tours and paint. `levels.rs` solves, counts and
//! hints random legends along with every other rule.

use crate::level_mixtures::twin_of;
use crate::level_twin::Twin;
use crate::oracle::{cell, poses, spell};
use crate::strategies::{mutated, seeded};
use crate::tile_twin::{Tile, any_tiled_level};
use diepath::maze::Level;
use diepath::picture::{self, Format};
use diepath::search::{Algorithm, Limit, Limits};
use diepath::{Answer, Heuristic, SolveError, Tally};
use proptest::prelude::*;

fn level(text: &str) -> Level {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

fn solved(text: &str) -> Answer {
    level(text).puzzle().unwrap().solve().unwrap()
}

fn counted(level: &Level) -> Option<(u128, String)> {
    let puzzle = level.puzzle().unwrap();
    let optima = puzzle
        .optima(&Tally::default().count(), &Limits::default())
        .ok()?;
    Some((
        puzzle.solve().unwrap().sum(),
        optima.count().unwrap().to_string(),
    ))
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_start_is_the_best_of_every_pose(twin in any_tiled_level().prop_filter("quick", |twin| !twin.paint), opening in "[UDLR]?") {
        let level = level(&format!("any-start = true\n{}", twin.toml()));
        let posed: Vec<_> = poses(twin.die).into_iter().map(|die| Twin { die, ..twin.clone() }).map(|twin| (twin.map(), twin)).collect();
        let score = |(map, twin): &(crate::map_twin::Map, Twin)| {
            let (state, cost) = map.play(&opening).ok()?;
            Some(twin.sign() * twin.start_fee() + cost + map.to_go[state]?)
        };
        let best = posed.iter().filter_map(score).min();
        let Ok(puzzle) = level.puzzle().unwrap().after(&opening.parse().unwrap()) else {
            prop_assert!(posed.iter().all(|(map, _)| map.play(&opening).is_err()));
            return Ok(());
        };
        for algorithm in Algorithm::all(u32::MAX) {
            let answer = match puzzle.search(algorithm, Heuristic::ClosedForm, &Limits::default()) {
                Err(SolveError::NoRoute(_)) => None,
                result => Some(result.unwrap()),
            };
            prop_assert_eq!(answer.is_some(), best.is_some());
            let Some(answer) = answer else { continue };
            let (map, twin) = posed.iter().find(|(_, twin)| twin.die == answer.chosen_start().unwrap().labels()).unwrap();
            let (end, cost) = map.play(&spell(&answer.route().to_string())).unwrap();
            let score = twin.sign() * twin.start_fee() + cost;
            prop_assert!(twin.is_end(&map.states[end]) && (!answer.is_optimal() || Some(score) == best));
            prop_assert_eq!((answer.sum(), answer.end_cell(), answer.end_die().labels()), (score.unsigned_abs(), cell(map.states[end].at), map.states[end].faces));
        }
        if best.is_none() || !opening.is_empty() {
            return Ok(());
        }
        let optima = puzzle.optima(&Tally::default().count().list(5), &Limits::default()).unwrap();
        let winners = || posed.iter().filter(|posed| score(posed) == best);
        let count: Option<u128> = winners().map(|(map, twin)| map.count(twin)).sum();
        prop_assert_eq!(optima.count().unwrap().to_string(), count.map_or("infinite".into(), |count| count.to_string()));
        let mut routes: Vec<_> = winners().flat_map(|(map, twin)| map.list(twin, 5).into_iter().map(|letters| (letters, twin.die))).collect();
        routes.sort_by_key(|(letters, _)| (letters.len(), letters.clone()));
        let listed = optima.routes().unwrap().iter().zip(optima.chosen_starts().unwrap());
        let listed: Vec<_> = listed.map(|(route, die)| (spell(&route.to_string()), die.labels())).collect();
        prop_assert!(listed.iter().map(|route| &route.0).eq(routes.iter().take(5).map(|route| &route.0)));
        prop_assert!(listed.iter().all(|route| routes.contains(route) && listed.iter().filter(|&other| other == route).count() == 1));
        prop_assert_eq!(level.hints(&Limits::default()).unwrap().start_count(), posed.len());
    }

    /// Cells that can crumble but never be reached are too many for a state to hold.
    #[test]
    fn a_large_memory_changes_no_answer(twin in any_tiled_level().prop_filter("no tour", |twin| !twin.tour)) {
        let mut padded = twin.clone();
        padded.legend.insert('%', Tile { is: '.', crumbles: true, ..Tile::default() });
        padded.grid.iter_mut().for_each(|row| row.extend(['#'].into_iter().chain(['%'; 130])));
        prop_assert_eq!(counted(&level(&padded.toml())), counted(&level(&twin.toml())));
    }

    #[test]
    fn every_picture_of_a_route_can_be_drawn(twin in any_tiled_level()) {
        let level = level(&twin.toml());
        let puzzle = level.puzzle().unwrap();
        prop_assert!(picture::level_text(&puzzle).is_ok());
        let Ok(answer) = puzzle.solve() else { return Ok(()) };
        let text = picture::maze_text(&puzzle, &answer).unwrap().to_string();
        let drawing = picture::maze("", &puzzle, &answer, Format::Svg).unwrap();
        prop_assert_eq!(text.contains("the die slides to"), drawing.as_str().contains("the die slides to"));
        prop_assert!(picture::maze("", &puzzle, &answer, Format::Html).is_ok());
    }

    #[test]
    fn no_legend_causes_a_panic(text in mutated(
        "finish = 'a'\ngrid = '''\nS~k\nx.G\n'''\n[tiles]\n'~' = { slide = 'onward' }\nx = { crumbles = true }\nk = { when = 'top=1..3|5, !a', set = 'a' }",
        &["jump = true", "needs", "=", "|", "..", ",", "[", "]", "'", "{", "}", "\n", "0", "turn = 'left', "],
    )) {
        if let Ok(level) = text.parse::<Level>() {
            prop_assert_eq!(level.to_string().parse::<Level>().unwrap().to_string(), level.to_string());
            _ = level.puzzle().map(|puzzle| puzzle.solve());
        }
    }
}

#[test]
fn a_mistake_in_a_legend_is_pointed_at() {
    for (keys, legend, place, says) in [
        ("", "k = { sets = 'door' }", (4, 7), "did you mean set?"),
        (
            "",
            "k = { set = 'door', needs = ['top=1', 'dor'] }",
            (4, 39),
            "the tiles change door",
        ),
        (
            "",
            "k = { needs = 'tip=1' }",
            (4, 15),
            "not something to test",
        ),
        ("", "k = { needs = 'top=4..2' }", (4, 15), "is empty"),
        ("", "k = { needs = 'top=1,' }", (4, 15), "name of a flag"),
        ("", "k = { when = [] }", (4, 14), "can never hold"),
        ("", "k = { slide = 'up' }", (4, 15), "onward, north"),
        ("", "k = { turn = 'around' }", (4, 14), "left, right"),
        ("", "k = { crumbles = 'sometimes' }", (4, 18), "crumbles"),
        (
            "",
            "k = { jump = true, slide = 'east' }",
            (4, 28),
            "both jump and slide",
        ),
        (
            "",
            "k = { jump = true, crumbles = true }",
            (4, 31),
            "both jump and crumble",
        ),
        ("", "k = '.'\npay = 'roll'", (5, 7), "go above [tiles]"),
        ("", "'a b' = '.'", (4, 1), "cannot be a symbol"),
        ("", "K = '.'", (2, 8), "letter case counts"),
        ("finish = 'lit'", "k = '.'", (1, 10), "no tile sets"),
        ("finish = 'moving=east'", "k = '.'", (1, 10), "not moving"),
        (
            "tour = true",
            "k = { jump = true }",
            (1, 8),
            "slide or jump",
        ),
        (
            "paint = true",
            "k = { slide = 'onward' }",
            (1, 9),
            "slide or jump",
        ),
        (
            "maximize = true",
            "k = { slide = 'onward' }",
            (1, 12),
            "slide or jump",
        ),
    ] {
        let text = format!("{keys}\ngrid = 'SkG'\n[tiles]\n{legend}");
        let error = text
            .parse::<Level>()
            .and_then(|level| level.puzzle().map(drop))
            .unwrap_err();
        assert!(
            error.line().zip(error.column()) == Some(place) && error.to_string().contains(says),
            "{error}"
        );
    }
    let idle = Level::read("flags-on = 'dor'\ngrid = 'SG'", &Limits::default()).unwrap();
    assert!(idle.warnings()[0].contains("dor, which no tile changes"));
}

#[test]
fn a_legend_beats_the_usual_symbols_and_prints_back() {
    let text = "pay = 'roll'\ngrid = '''\nb # \"\nX . \\\nG S ,\n'''\n[tiles]\nb = 'S'\n'#' = '.'\n'.' = '#'\nS = 7\n'\"' = '.'\n'\\' = '.'\n',' = '.'";
    let printed = level(text).to_string();
    assert_eq!(level(&printed).maze(), level(text).maze());
    assert_eq!(
        (solved(&printed).route().to_string(), solved(&printed).sum()),
        ("RRDDLL".into(), 12)
    );
}

#[test]
fn a_move_that_goes_wrong_says_how() {
    let legend = "[tiles]\n'>' = { slide = 'east', falls = true }\n'<' = { slide = 'west' }\nx = { crumbles = true }\nn = { needs = ['top=6', 'top=5, south=1'] }";
    for (grid, moves, says) in [
        ("GS><", "R", "for ever"),
        ("GS>#", "R", "slides to 1,3, and falls"),
        ("GS>2", "R", "slides onto 1,4 without"),
        ("GSx.", "RRL", "1,3, which has crumbled"),
        ("GSn.", "R", "needs top=6, or top=5 and south=1"),
    ] {
        let level = level(&format!("match = 'top'\ngrid = '{grid}'\n{legend}"));
        let error = level
            .puzzle()
            .unwrap()
            .after(&moves.parse().unwrap())
            .unwrap_err();
        assert!(error.cause().contains(says), "{error}");
    }
}

/// Every cell of the two outer rows leads onto one belt, which passes several landmarks.
#[test]
fn shortcuts_along_a_belt_change_no_cost() {
    let belt = |slide| Tile {
        is: '.',
        slide: Some(slide),
        ..Tile::default()
    };
    let side = ".".repeat(300);
    let middle = format!(".{}.{}.", ">".repeat(170), "<".repeat(127));
    let twin = Twin {
        pay: "top",
        goals: vec![(3, 290)],
        legend: [('>', belt("east")), ('<', belt("west"))].into(),
        ..twin_of(&[&side, &middle, &side])
    };
    let (map, level) = (twin.map(), level(&twin.toml()));
    let best = (twin.start_fee() + map.to_go[0].unwrap()) as u128;
    assert_eq!(
        counted(&level),
        Some((best, map.count(&twin).unwrap().to_string()))
    );
    for column in (1..300).step_by(7) {
        let opening = "R".repeat(column) + "U";
        let (state, cost) = map.play(&opening).unwrap();
        let answer = level
            .puzzle()
            .unwrap()
            .after(&opening.parse().unwrap())
            .unwrap()
            .solve()
            .unwrap();
        assert_eq!(
            answer.sum() as i128,
            twin.start_fee() + cost + map.to_go[state].unwrap()
        );
    }
}

fn open_board(side: usize) -> Twin {
    twin_of(&vec![".".repeat(side).as_str(); side])
}

#[test]
fn closed_tours_come_home() {
    let closed = |side: usize| Twin {
        tour: true,
        must_move: true,
        goals: vec![(1, 1)],
        ..open_board(side)
    };
    // The Hamiltonian cycles of a square grid, each taken in both directions.
    for (side, cycles) in [(2, 1), (4, 6), (6, 1072)] {
        assert_eq!(
            counted(&level(&closed(side).toml())),
            Some(((side * side) as u128, (2 * cycles).to_string()))
        );
    }
    assert_eq!(counted(&level(&closed(5).toml())), None);
    for side in [12, 16, 32] {
        let route = solved(&closed(side).toml()).into_route();
        assert!(closed(side).is_won_by(&spell(&route.to_string())), "{side}");
    }
}

#[test]
fn greedy_search_collects_paint_on_a_large_board() {
    for (side, painted, goals) in [
        (
            50,
            [(1, 50), (50, 1), (50, 50), (25, 25), (2, 1), (30, 3)],
            vec![],
        ),
        (
            50,
            [(1, 2), (1, 3), (2, 1), (49, 50), (50, 49), (50, 50)],
            vec![(20, 1)],
        ),
        (
            12,
            [(1, 12), (12, 1), (12, 12), (6, 6), (2, 1), (7, 3)],
            vec![],
        ),
    ] {
        let mut twin = Twin {
            paint: true,
            goals,
            ..open_board(side)
        };
        painted
            .iter()
            .for_each(|&(row, col)| twin.grid[row - 1][col - 1] = 'o');
        let level = level(&twin.toml());
        let limits = Limits::default().max_states(300_000);
        let answer = level
            .puzzle()
            .unwrap()
            .search(Algorithm::Greedy, Heuristic::ClosedForm, &limits)
            .unwrap();
        assert!(!answer.is_optimal() && twin.is_won_by(&spell(&answer.route().to_string())));
    }
}

#[test]
fn a_roll_that_cannot_be_judged_is_a_limit_and_not_a_dead_end() {
    let limit =
        |text: String, limits: Limits| match level(&text).puzzle().unwrap().solve_within(&limits) {
            Err(SolveError::Unfinished(stop)) => stop.limit(),
            other => panic!("{other:?}"),
        };
    let floor = format!("{}\n", "x".repeat(200)).repeat(200);
    let crumbling = format!(
        "from = '1,1'\nfinish = 'shut'\ngrid = '''\n{floor}'''\n[tiles]\nx = {{ crumbles = true }}\nunlaid.set = 'shut'"
    );
    assert_eq!(
        limit(crumbling, Limits::default().max_memory(8 << 20)),
        Limit::Memory
    );
}
