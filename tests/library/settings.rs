//! Rules by name, and values that parse, print and serialize.

use crate::strategies::{any_game, seeded};
use diepath::search::Algorithm;
use diepath::{
    Board, Cell, Decimal, Die, Face, Heuristic, Move, Pay, Query, Route, Rules, Settings, delivery,
};
use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;
use std::fmt::{Debug, Display};

fn assert_round_trips<T>(values: impl IntoIterator<Item = T>)
where
    T: Serialize + DeserializeOwned + Display + std::str::FromStr + PartialEq + Debug,
{
    for value in values {
        assert_eq!(
            format!("{value:#}").parse::<T>().ok().as_ref(),
            Some(&value)
        );
        assert_eq!(
            serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(),
            value
        );
    }
}

#[test]
fn every_value_reads_back() {
    assert_round_trips(Move::ALL);
    assert_round_trips(Face::ALL);
    assert_round_trips(Pay::ALL.to_vec());
    assert_round_trips(Algorithm::all(17));
    assert_round_trips(Heuristic::ALL.to_vec());
    assert_round_trips(delivery::Heuristic::ALL.to_vec());
    assert_round_trips(delivery::Action::ALL.to_vec());
    assert_round_trips(Die::STANDARD.poses());
    assert_round_trips([Cell::from((3, -4)), Cell::new(Cell::LIMIT - 1, 0).unwrap()]);
    assert_round_trips(["R(RU)^99".parse::<Route>().unwrap()]);
    assert_eq!(
        ("North".parse(), "Breadth-First".parse()),
        (Ok(Move::Up), Ok(Algorithm::BreadthFirst))
    );
    assert_eq!(
        "dls".parse::<Algorithm>().unwrap_err().setting(),
        Some("depth")
    );
}

#[test]
fn a_twin_beats_a_number_that_was_rounded() {
    let cell: Cell = serde_json::from_value(
        json!({"row": 1_000_000_000_000_000_000u64, "row_text": "999999999999999999", "col": 2}),
    )
    .unwrap();
    assert_eq!(cell.row(), Cell::LIMIT - 1);
}

#[test]
fn decimals_serialize_digit_for_digit() {
    for text in [
        "0",
        "6.1",
        "0.001",
        "123456789.123456789",
        "4000000000000000001000000000",
    ] {
        assert_eq!(
            serde_json::to_string(&text.parse::<Decimal>().unwrap()).unwrap(),
            text
        );
    }
}

#[test]
fn cells_step_and_queries_read_back() {
    let (from, edge) = (Cell::from((2, 3)), Cell::new(Cell::LIMIT, 1).unwrap());
    assert_eq!(
        Move::ALL.map(|roll| from.step(roll)),
        [(3, 3), (1, 3), (2, 2), (2, 4)].map(|to| Some(to.into()))
    );
    let rules = Rules::default()
        .rows_down(true)
        .board(Board::new(2, 3).unwrap());
    assert_eq!(
        Move::ALL.map(|roll| rules.step(from, roll)),
        [Some((1, 3).into()), None, Some((2, 2).into()), None]
    );
    assert_eq!(
        (
            edge.step(Move::Up),
            Query::new(from, edge).from(),
            Query::new(from, edge).to()
        ),
        (None, from, edge)
    );
}

#[test]
fn rules_as_programs_write_them() {
    let read = |value| serde_json::from_str::<Rules>(&serde_json::to_string(&value).unwrap());
    let expected = Rules::classic()
        .die(Die::STANDARD)
        .never_top([5, 6])
        .board(Board::new(4, 4).unwrap());
    for value in [
        json!({"preset": "classic", "die": "top=1,south=2", "never-top": "5,6", "board": "4x4"}),
        json!({"die": [4, 3, 1, 6, 2, 5], "never_top": [5, "6"], "rows": "1..4", "cols": "1..4", "preset": "classic"}),
        json!({"die": {"top": 1, "south": 2}, "pay": "roll", "end": ["top=1"], "never-top": [5, 6], "board": "4x4", "maximize": null}),
    ] {
        assert_eq!(read(value).unwrap(), expected);
    }
    assert_eq!(
        json!(expected),
        json!({"pay": "roll", "end": "top=1", "never-top": "5,6", "board": "4x4"})
    );
    assert_eq!(
        read(json!({"preset": "classic", "end": []})).unwrap(),
        Rules::classic().end([])
    );
    assert!(
        read(json!({"bored": "4x4"}))
            .unwrap_err()
            .to_string()
            .contains("'bored' is not the name of a rule")
    );
}

#[test]
fn an_error_names_its_setting_and_no_flag() {
    for name in Settings::NAMES {
        let error = Settings::default().set(name, "?").unwrap_err();
        assert!(
            error.setting() == Some(name) && !error.to_string().contains("--"),
            "{error}"
        );
    }
    let error = ".."
        .parse::<diepath::maze::Maze>()
        .unwrap()
        .puzzle(&Rules::default())
        .unwrap_err();
    assert!(error.setting() == Some("from") && !error.to_string().contains("--"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_rules_read_back(
        mut game in any_game(),
        rows in prop::option::of((-1..2i64, 2..9i64)),
        cols in prop::option::of((0..2i64, 2..9i64)),
    ) {
        game.end.dedup();
        (game.rows, game.cols) = (rows, cols);
        let rules = game.rules();
        prop_assert_eq!(
            &serde_json::from_str::<Rules>(&serde_json::to_string(&rules).unwrap()).unwrap(),
            &rules
        );
        let rebuilt = Rules::default()
            .die(rules.get_die())
            .pay(rules.get_pay())
            .free_start(rules.get_free_start())
            .end(rules.get_end().to_vec())
            .never_top(rules.get_never_top().to_vec())
            .never_top_between(rules.get_never_top_between().to_vec())
            .monotone(rules.get_monotone())
            .maximize(rules.get_maximize())
            .board(rules.get_board().clone())
            .rows_down(rules.get_rows_down());
        prop_assert_eq!(rebuilt, rules);
    }
}
