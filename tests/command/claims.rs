//! `verify --claim`, `verify --heuristic` and `route --check`. The arguments are split at spaces, so
//! the claims here have none.

use crate::shell::{Shell, run};
use serde_json::json;

#[test]
fn a_false_claim_exits_with_1_and_an_untested_one_with_2() {
    let report = run("verify --json --claim -r<=abs(r) --claim (r<1e17)for(c==-3)")
        .fails_with_json(1, "a claim is false");
    let [first, second] = [0, 1].map(|index| &report["rules"][index]);
    assert_eq!(
        json!([first["name"], first["claim"], first["verdict"]]),
        json!(["claim", "-r<=abs(r)", "proved"])
    );
    let found = &second["counterexample"];
    assert_eq!(
        json!([found["r_text"], found["c"], found["pose"]]),
        json!(["100000000000000000", -3, null])
    );
    assert!(
        run("verify --claim (r>0)for(r<r)")
            .fails(2, "never holds")
            .contains("untested")
    );
    run("verify --claim r*c>0").fails(2, "  |  ^");
}

#[test]
fn a_heuristic_is_refuted_in_a_state_that_can_be_replayed() {
    let report =
        run("verify --json --heuristic 2*(abs(r)+abs(c))").fails_with_json(1, "not admissible");
    let found = &report["rules"][0]["counterexample"];
    let pose = found["pose"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(face, label)| format!("{face}={label}"));
    let die = pose.collect::<Vec<_>>().join(",");
    let truth = run(&format!(
        "sum 0,0 {},{} --free-start --die {die}",
        found["r"], found["c"]
    ))
    .ok();
    assert_eq!(
        json!([found["claimed"], found["actual"], truth]),
        json!([2, 1, "1\n"])
    );
    assert!(report["rules"][1]["counterexample"]["roll"].is_string());
    run("verify --heuristic 0 --maximize").fails(2, "seek the largest");
}

#[test]
fn a_submitted_route_is_marked() {
    let shell = Shell::new();
    shell
        .write("best.txt", "\u{feff}U R R\r\n")
        .write("bad.txt", "U?");
    let report = shell
        .run("route 1,1 2,3 --check best.txt --picture best.svg")
        .ok();
    assert_eq!(
        report,
        "legal    yes\narrives  yes\nsum      12\noptimum  12\ngap      0\n"
    );
    assert!(shell.read("best.svg").contains("as given"));
    shell
        .run("route 1,1 2,3 --check best.txt --end top=1")
        .fails(1, "the end rule");
    shell
        .run("route 1,1 1,3 --check best.txt --monotone")
        .fails(1, "roll 1 leads away");
    shell
        .run("route 1,1 2,3 --check bad.txt")
        .fails(2, "bad.txt");
    shell
        .run("route 1,1 2,3 --check best.txt --count")
        .fails(2, "cannot be used with");
}

#[test]
fn a_flag_that_is_given_twice_is_used_twice_or_refused() {
    let report = run("verify --json --heuristic 9*abs(r) --heuristic 0")
        .fails_with_json(1, "not admissible");
    let verdicts: Vec<_> = (0..4)
        .map(|place| &report["rules"][place]["verdict"])
        .collect();
    assert_eq!(verdicts, ["false", "false", "proved", "proved"]);

    let shell = Shell::new();
    shell.write("map.txt", "WZ1").write("bad.txt", "North");
    shell.write("good.txt", "East Load East Unload West West");
    let both = "deliver map.txt --check bad.txt --check good.txt";
    let text = shell.run(both).fails(1, "error: bad.txt: ");
    assert!(text.starts_with("bad.txt\n") && text.contains("\n\ngood.txt\n"));
    let lines = shell.run(&format!("{both} --json")).fails(1, "bad.txt");
    let verdict = |line: &str| {
        serde_json::from_str::<serde_json::Value>(line)
            .map(|check| json!([check["file"], check["legal"]]))
    };
    assert_eq!(
        lines.lines().flat_map(verdict).collect::<Vec<_>>(),
        [json!(["bad.txt", false]), json!(["good.txt", true])]
    );

    for twice in [
        "sum 1,1 2,2 --pay top --pay roll",
        "route 1,1 2,2 --check good.txt --check bad.txt",
        "batch -o a -o b",
    ] {
        shell.run(twice).fails(2, "cannot be used multiple times");
    }
}

#[test]
fn every_verdict_says_what_it_is_about() {
    let command = "verify --die top=2,south=1 --never-top 6 --rows 3..9";
    let die = "the die top=2,bottom=5,north=6,south=1,east=4,west=3";
    let about = format!(
        "about {die}; never-top 6; rows 3..9; every r and c, from -2e18 to 2e18, starting on 3,1\n"
    );
    assert!(
        run(&format!("{command} --claim r==r"))
            .ok()
            .ends_with(&about)
    );
    let report = run(&format!("{command} --json")).json();
    for finding in report["rules"].as_array().unwrap() {
        // The built-in tables are the standard die's, whatever the flags say.
        let (top, never) = if finding["name"] == "table" {
            (1, None)
        } else {
            (2, Some("6"))
        };
        assert_eq!(
            json!([finding["die"]["top"], finding["rules"]["never-top"]]),
            json!([top, never])
        );
        assert!(finding["range"].is_string());
    }
    run("verify --claim r==r --up-to 5").fails(2, "only the built-in rules");
}
