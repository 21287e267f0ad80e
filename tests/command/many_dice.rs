//! Unknown labels and sets of dice, from the shell.

use crate::shell::{Shell, run};
use serde_json::json;

#[test]
fn an_expression_has_its_terms_in_json() {
    let terms = json!([{"constant": 5, "coefficients": {"x": 1}}, {"constant": 13, "coefficients": {"x": 0}}]);
    assert_eq!(
        run("sum 1,1 1,3 --die 4,3,1,x,2,5 --json").json(),
        json!({"expression": "min(5 + x, 13)", "terms": terms})
    );
    let by_face = "--die top=1,bottom=x,south=2,north=5,east=3,west=4";
    assert_eq!(
        run(&format!("sum 1,1 1,3 {by_face}")).ok(),
        "min(5 + x, 13)\n"
    );
    assert_eq!(
        run(&format!("explain 1,1 1,3 {by_face} --json")).json()["terms"][1]["best_for"],
        json!([9, 1_000_000_000])
    );
    let far = run("sum 1,1 1e18,1 --die x,x,x,x,x,x --json").json();
    assert_eq!(
        far["terms"][0]["coefficients_text"]["x"],
        "1000000000000000000"
    );
    assert_eq!(
        run("sum 1,1 2,3 --every-die").ok(),
        run("sum 1,1 2,3 --die west,east,top,bottom,south,north").ok()
    );
}

#[test]
fn the_table_of_a_set_is_a_batch_file_once_it_has_a_query() {
    let table = run("sum 1,1 9,5 --die 4,3,1,5..7,2,5 --never-top 6").ok();
    assert_eq!(table.lines().count(), 4);
    let rows = table.lines().skip(1).map(|row| format!("1,1,9,5,{row}\n"));
    let batch = Shell::new()
        .feed(
            "batch -",
            format!(
                "from_row,from_col,to_row,to_col,die,under_the_rule\n{}",
                String::from_iter(rows)
            ),
        )
        .ok();
    let are_equal = |row: &str| row.rsplit(',').next() == row.rsplit(',').nth(1);
    // Only the die that has a 6 is held back by the rule.
    assert_eq!(
        Vec::from_iter(batch.lines().skip(1).map(are_equal)),
        [true, false, true]
    );
    let row = run("sum 1,1 1,2 --die 4..5,3,1,6,2,5 --end top=4 --worst 1 --json").json();
    assert_eq!(
        row,
        json!({"die": "5,3,1,6,2,5", "sum": null, "sum_text": null})
    );
}

#[test]
fn a_claim_about_many_dice_names_the_die_that_breaks_it() {
    let claim = "--claim sum(0,2)==5+bottom --json";
    for dice in ["--die 4,3,1,x,2,5", "--die 4,3,1,0..20,2,5"] {
        let report = run(&format!("verify {dice} {claim}")).fails_with_json(1, "a claim is false");
        assert_eq!(report["rules"][0]["counterexample"]["die"], "4,3,1,9,2,5");
        assert!(report["rules"][0]["die"].is_null());
    }
    let counted = run(&format!("verify --die 4,3,1,0..20,2,5 {claim}")).fails_with_json(1, "false");
    assert_eq!(
        [
            &counted["rules"][0]["dice"],
            &counted["rules"][0]["dice_holding"]
        ],
        [21, 9]
    );
    assert!(
        run("verify --every-die --claim top*top>=0")
            .fails(3, "undecided")
            .contains("multiplies")
    );
    assert_eq!(
        run("verify --die 4,3,1,5..7,2,5 --json").json()["rules"][0]["dice"],
        3
    );
}

#[test]
fn what_many_dice_cannot_do_is_refused_with_advice() {
    for (arguments, advice) in [
        (
            "sum 1,1 2,2 --die a,b,c,d,e,f",
            "c cannot name a label, since it is a word of claims",
        ),
        ("sum 1,1 2,2 --die top,1,1,1,1,1", "choose another name"),
        ("sum 1,1 2,2 --die in,1,1,1,1,1", "word of Python"),
        ("sum 1,1 2,2 --die x,X,1,1,1,1", "letter case"),
        ("sum 1,1 2,2 --die x+1,1,1,1,1,1", "is not a label"),
        (
            "sum 1,1 2,2 --die x,1..2,1,1,1,1",
            "both a name and a range",
        ),
        ("sum 1,1 2,2 --die 5..2,1,1,1,1,1", "5..2 is empty"),
        (
            "sum 1,1 2,2 --die 0..31,0..31,0..31,0..31,0..31,0..31",
            "limit of 10^9",
        ),
        (
            "sum 1,1 2,2 --die 1..2,1,1,1,1,1 --never-top 3",
            "none of these dice",
        ),
        ("sum 1,1 2,2 --every-die --monotone", "as a range"),
        ("sum 1,1 2,2 --every-die --preset classic", "as a range"),
        ("sum 1,1 2,2 --every-die --best 1", "a number or a range"),
        (
            "sum 1,1 2,2 --every-die --every-arrangement",
            "a number or a range",
        ),
        (
            "sum 1,1 2,2 --every-arrangement --algorithm astar",
            "with one die",
        ),
        (
            "sum 1,1 9,9 --every-arrangement --board 3x3",
            "off the board",
        ),
        (
            "route 1,1 2,2 --die 4,3,1,x,2,5",
            "sum and verify take names",
        ),
        (
            "explain 1,1 2,2 --die 4,3,1,1..2,2,5",
            "only sum and verify",
        ),
        ("formula --every-die --complete", "emit a program"),
        (
            "formula --every-die --picture shape.svg",
            "a number for every label",
        ),
        (
            "verify --every-die --die 4,3,1,6,2,5 --claim r==r",
            "drop one of them",
        ),
        ("verify --die 4,3,1,x,2,5 --claim y>0", "'y' is not a name"),
        (
            "verify --every-die --claim r//top==0",
            "for the die 0,0,0,0,0,0",
        ),
    ] {
        assert_eq!(run(arguments).fails(2, advice), "", "{arguments}");
    }
}
