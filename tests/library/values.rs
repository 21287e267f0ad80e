//! Cells, dice and decimals as people type them.

use crate::oracle::{STANDARD, turn};
use crate::strategies::{any_die, noise, seeded};
use diepath::delivery::Decimal;
use diepath::{Board, Cell, Die, Move};
use proptest::prelude::*;

#[test]
fn cells_as_people_type_them() {
    let far = Cell::LIMIT;
    let spellings = [
        ("23,25", (23, 25)),
        ("(23, 25)", (23, 25)),
        ("[23 25]", (23, 25)),
        ("-5,+3", (-5, 3)),
        ("\u{2212}5,3.0", (-5, 3)),
    ];
    for (text, (row, col)) in spellings.into_iter().chain([
        ("1e18,1_000", (far, 1000)),
        ("-1E18,2.5e1", (-far, 25)),
        ("e2", (2, 5)),
        ("H8", (8, 8)),
    ]) {
        assert_eq!(text.parse(), Cell::new(row, col), "{text}");
    }
}

#[test]
fn bad_cells_name_their_cause() {
    let cases = [
        ("", "not a cell"),
        ("23", "not a cell"),
        ("1,2,3", "not a cell"),
        ("é2", "not a cell"),
        ("1.5,2", "whole"),
        ("1,x", "column"),
    ];
    let range = [
        "1000000000000000001,1",
        "1,-1e19",
        "1e400,1",
        "1e99999,1",
        "1,999999999999999999999999999999999999999999",
    ];
    for (text, cause) in cases
        .into_iter()
        .chain(range.map(|text| (text, "out of range")))
    {
        assert!(
            text.parse::<Cell>().unwrap_err().cause().contains(cause),
            "{text}"
        );
    }
    assert!(
        Cell::new(i64::MIN, 0).is_err()
            && Board::new(0, 1).is_err()
            && Board::new(1, Cell::LIMIT + 1).is_err()
    );
}

#[test]
fn dice_in_all_three_forms() {
    let labels = |text: &str| text.parse::<Die>().unwrap().labels();
    assert_eq!(labels("(4, 3, 1, 6, 2, 5)"), STANDARD);
    assert_eq!(labels("TOP = 1, front=2"), STANDARD);
    assert_eq!(labels("top=1,south=2,east=4"), [3, 4, 1, 6, 2, 5]);
    assert_eq!(
        labels("top=1,bottom=4,south=2,north=1,east=3,west=8"),
        [8, 3, 1, 4, 2, 1]
    );
    assert_eq!(labels("0,0,0,0,0,1e9"), [0, 0, 0, 0, 0, 1_000_000_000]);
}

#[test]
fn bad_dice_name_their_cause() {
    for (text, cause) in [
        ("1,2,3", "6 labels"),
        ("top=1", "do not fix"),
        ("top=1,bottom=6", "do not fix"),
        ("top=1,south=6", "impossible"),
        ("top=1,bottom=2,east=3", "impossible"),
        ("top=8,south=2", "impossible"),
        ("top=1,top=2", "twice"),
        ("side=1,top=2", "not a face"),
        ("1,2,3,4,5,-6", "out of range"),
        ("1,2,3,4,5,1000000001", "out of range"),
    ] {
        assert!(
            text.parse::<Die>().unwrap_err().cause().contains(cause),
            "{text}"
        );
    }
    assert!(Die::new([0, 0, 0, 0, 0, Die::MAX_LABEL + 1]).is_err());
}

#[test]
fn decimals_are_exact() {
    let decimal = |text: &str| text.parse::<Decimal>().unwrap();
    assert_eq!(
        ["1.50", "15e-1", ".05", "100", "0.0", "1e2"].map(|text| decimal(text).to_string()),
        ["1.5", "1.5", "0.05", "100", "0", "100"]
    );
    assert!(
        decimal("0.3") > decimal("0.299999999999999999")
            && decimal("1e38") > decimal("0.000000000000000001")
    );
    assert!(
        ["-1", "nan", "", "1e-19", "1e39"]
            .iter()
            .all(|text| text.parse::<Decimal>().is_err())
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_parses_prints_back(
        text in noise(&[
            "1", "0", "9", "e", "-", "+", ".", "_", ",", " ", "(", ")", "top=", "south=", "2",
        ]),
    ) {
        prop_assert!(
            text.parse::<Cell>()
                .iter()
                .all(|cell| cell.to_string().parse() == Ok(*cell))
        );
        prop_assert!(
            text.parse::<Die>()
                .iter()
                .all(|die| die.to_string().parse() == Ok(*die))
        );
        prop_assert!(
            text.parse::<Decimal>()
                .iter()
                .all(|decimal| decimal.to_string().parse() == Ok(*decimal))
        );
    }

    #[test]
    fn a_die_turns_as_a_cube_does(faces in any_die()) {
        let die = Die::new(faces).unwrap();
        prop_assert_eq!(die.to_string().parse(), Ok(die));
        for roll in Move::ALL {
            prop_assert_eq!(die.rolled(roll).labels(), turn(faces, roll.letter()));
        }
    }
}
