//! Compact routes against their plain letters.

use crate::faults::assert_points_at;
use crate::oracle::{Game, cell, spell, turn};
use crate::strategies::{any_die, mutated, noise, seeded};
use diepath::{Board, Face, Move, Route, Rules};
use proptest::prelude::*;

const PIECES: &[&str] = &[
    "R",
    "u",
    "N",
    "(",
    ")",
    ")^",
    "^",
    "3",
    "0",
    "99999999999999999999",
    " ",
    ",",
    "\n",
    "_",
];

fn compact() -> impl Strategy<Value = String> {
    let group = ("[UDLR]{1,7}", prop_oneof![0..14u32, 0..5000u32])
        .prop_map(|(moves, count)| format!("({moves})^{count}"));
    prop::collection::vec(prop_oneof!["[UDLR]{0,5}", group], 0..5).prop_map(|parts| parts.concat())
}

fn letters(route: &Route) -> String {
    route.moves().map(Move::letter).collect()
}

#[test]
fn moves_as_other_programs_print_them() {
    for text in [
        "RRUD",
        "rrud",
        "E E N S",
        "['R', 'R', 'U', 'D']",
        "(\"R\",\"R\",\"U\",\"D\")",
        "\u{feff}RR\r\nUD\r\n",
        "(e) ^ 2ns",
    ] {
        assert_eq!(letters(&text.parse().unwrap()), "RRUD", "{text}");
    }
}

#[test]
fn bad_moves_are_pointed_at() {
    for (text, cause, line, column) in [
        ("RRx", "unknown move 'x'", 1, 3),
        ("RR\r\nU3", "unknown move '3'", 2, 2),
        ("R(R(U)^2)^2", "do not nest", 1, 4),
        ("R(RU", "never closed", 1, 2),
        ("RU)^2", "closes no group", 1, 3),
        ("(R)^", "not a whole number", 1, 5),
        ("(R)^18446744073709551616", "out of range", 1, 5),
    ] {
        let error = text.parse::<Route>().unwrap_err();
        assert_points_at(&error, cause, line, column);
    }
}

#[test]
fn huge_counts_neither_wrap_nor_take_time() {
    let rules = Game::new([1_000_000_000; 6]).rules();
    let roll = |text: &str| rules.roll((1, 1).into(), &text.parse().unwrap());
    assert_eq!(
        roll("(RL)^18446744073709551615").unwrap().sum(),
        (2 * u128::from(u64::MAX) + 1) * 1_000_000_000
    );
    assert!(roll("(R)^999999999999999999").is_ok());
    for text in [
        "(R)^1000000000000000000",
        "(RRRRU)^18446744073709551615",
        "(D)^9223372036854775808(U)^9223372036854775808",
    ] {
        assert!(
            roll(text).unwrap_err().cause().contains("out of range"),
            "{text}"
        );
    }
}

#[test]
fn a_replay_names_the_rule_that_is_broken() {
    for (rules, route, cause) in [
        (
            Rules::default().never_top([6]),
            "(R)^100",
            "roll 2 brings 6",
        ),
        (
            Rules::default().board(Board::new(9, 50).unwrap()),
            "(RRL)^49",
            "leaves the board",
        ),
        (Rules::default().monotone(true), "RUL", "doubles back"),
        (Rules::default().end([(Face::Top, 1)]), "R", "end rule"),
    ] {
        assert!(
            rules
                .roll((1, 1).into(), &route.parse().unwrap())
                .unwrap_err()
                .cause()
                .contains(cause),
            "{cause}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_replay_stops_before_its_first_bad_roll(text in compact(), never in 1..12u32, between in 1..12u32, monotone in 0..4, side in 1..40i64) {
        let labels = |label: u32| (label <= 6).then_some(label);
        let rules = Rules::default().never_top(labels(never)).never_top_between(labels(between)).monotone(monotone == 0)
            .end([(diepath::Face::Top, 1)]).board(diepath::Board::new(2 * side, 3 * side).unwrap());
        let (mut at, mut faces, mut rolls, mut sum) = ((side, side), crate::oracle::STANDARD, 0, 1);
        let letters = spell(&text);
        for letter in letters.chars() {
            let (rows, cols) = [(1, 0), (-1, 0), (0, -1), (0, 1)]["UDLR".find(letter).unwrap()];
            let (next, turned) = ((at.0 + rows, at.1 + cols), crate::oracle::turn(faces, letter));
            let gone = |(row, col): (i64, i64)| (row - side).abs() + (col - side).abs();
            let is_on_board = (1..=2 * side).contains(&next.0) && (1..=3 * side).contains(&next.1);
            if !is_on_board || turned[2] == never || (rolls > 0 && faces[2] == between) || (monotone == 0 && gone(next) < gone(at)) {
                break;
            }
            (at, faces, rolls, sum) = (next, turned, rolls + 1, sum + u128::from(turned[2]));
        }
        let replay = rules.replay(cell((side, side)), &text.parse().unwrap()).unwrap();
        prop_assert_eq!((replay.rolls(), replay.sum(), replay.end_cell()), (rolls as u128, sum, cell(at)));
        prop_assert_eq!(replay.is_legal(), rolls == letters.len());
        prop_assert_eq!(replay.is_finished(), rolls == letters.len() && faces[2] == 1);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_view_of_a_route_agrees(text in compact(), skip in 0..60usize, take in 0..30_000usize) {
        let (route, plain) = (text.parse::<Route>().unwrap(), spell(&text));
        prop_assert_eq!(
            (letters(&route), route.len()),
            (plain.clone(), plain.len() as u128)
        );
        prop_assert_eq!(route.to_string().parse(), Ok(route.clone()));
        let mut streamed = Vec::new();
        route.write_letters(&mut streamed).unwrap();
        prop_assert_eq!(&streamed, plain.as_bytes());
        let mut buffer = vec![0; take];
        let written = route.expand_into(&mut buffer);
        prop_assert_eq!(
            &buffer[..written],
            &plain.as_bytes()[..take.min(plain.len())]
        );
        for take in [take, take % 20] {
            let slice = route.slice(skip as u128, take as u128);
            prop_assert_eq!(
                spell(&slice.to_string()),
                plain.chars().skip(skip).take(take).collect::<String>()
            );
        }
        let mut rebuilt = Route::new();
        route.segments().for_each(|segment| {
            rebuilt
                .push_repeated(segment.moves(), segment.count())
                .unwrap()
        });
        prop_assert_eq!(rebuilt, route);
    }

    #[test]
    fn a_compact_replay_equals_a_roll_by_roll_one(text in compact(), die in any_die()) {
        let (route, plain) = (text.parse::<Route>().unwrap(), spell(&text));
        let squares: Vec<_> = plain
            .chars()
            .scan((0, 0), |at, letter| {
                *at = (
                    at.0 + i64::from(letter == 'U') - i64::from(letter == 'D'),
                    at.1 + i64::from(letter == 'R') - i64::from(letter == 'L'),
                );
                Some(*at)
            })
            .collect();
        let end = squares.last().copied().unwrap_or((0, 0));
        let (lowest, highest) = squares.iter().fold((0, 0), |(low, high), square| {
            (square.0.min(low), square.0.max(high))
        });
        let game = Game {
            rows: Some((lowest, highest)),
            ..Game::new(die)
        };
        let replay = game.rules().roll(cell((0, 0)), &route).unwrap();
        prop_assert_eq!(
            (replay.sum(), replay.end_cell()),
            (game.replay((0, 0), end, &route), cell(end))
        );
        prop_assert_eq!(replay.end_die().labels(), plain.chars().fold(die, turn));
        let narrower = Game {
            rows: Some((lowest, highest - 1)),
            ..game
        };
        prop_assert!(highest == 0 || narrower.rules().roll(cell((0, 0)), &route).is_err());
    }

    #[test]
    fn any_text_parses_or_is_pointed_at(
        text in prop_oneof![noise(PIECES), mutated("RRU(RRRR)^42U(UUUU)^63", PIECES)],
    ) {
        match text.parse::<Route>() {
            Ok(route) => prop_assert!(
                Rules::default()
                    .roll((1, 1).into(), &route)
                    .iter()
                    .all(|replay| replay.rolls() == route.len())
            ),
            Err(error) => prop_assert!(error.line().is_some()),
        }
    }
}
