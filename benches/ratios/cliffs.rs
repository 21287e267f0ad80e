//! What a rule costs when it does not change the route, and tables whose travel is free.

use crate::race::{Race, Target};
use diepath::maze::{Level, Recipe};
use diepath::{Answer, Rules, Settings, Solver};

fn rules(stated: &[(&str, &str)]) -> Rules {
    let mut settings = Settings::default();
    for (name, text) in stated {
        settings.set(name, text).expect("the rule is well formed");
    }
    settings.rules().expect("the rules agree")
}

fn solve(level: &Level) -> Answer {
    let puzzle = level.puzzle().expect("the rules fit the maze");
    puzzle.solve().expect("the maze is solvable")
}

fn needless_rules(race: &mut Race, name: &str, side: u32, rules: &Rules) {
    if !race.wants(&format!("cliffs/{name}")) {
        return;
    }
    let recipe = Recipe::new(format!("{side}x{side}").parse().expect("it is a size"), 1);
    let maze = recipe
        .density(0.1)
        .generate_solvable(rules)
        .expect("a maze can be drawn");
    let plain = Level::with_rules(maze, rules);
    let best = solve(&plain);
    let share = |tenths: u128| best.route().slice(0, best.route().len() * tenths / 10);
    let stop = |tenths: u128| {
        let replay = rules.replay((1, 1).into(), &share(tenths));
        replay
            .expect("the route is in range")
            .end_cell()
            .to_string()
    };
    let with = |stated: &[(&str, Vec<String>)]| {
        let mut level = plain.clone();
        for (name, texts) in stated {
            level.set(name, texts).expect("the rule is well formed");
        }
        solve(&level)
    };
    let three_stops = || ("stop", [2, 5, 7].map(stop).into());
    let opened = plain
        .puzzle()
        .and_then(|puzzle| puzzle.after(&best.route().slice(0, 5)));
    for (rule, answer) in [
        ("must-move", with(&[("must-move", vec!["true".into()])])),
        (
            "a far wall",
            with(&[("wall", vec![format!("{side},1/{side},2")])]),
        ),
        (
            "five opening moves",
            opened
                .expect("the moves are legal")
                .solve()
                .expect("they lead on"),
        ),
        ("a stop on the route", with(&[("stop", vec![stop(5)])])),
        ("three stops", with(&[three_stops()])),
        (
            "three in any order",
            with(&[three_stops(), ("stop-order", vec!["any".into()])]),
        ),
    ] {
        assert_eq!(answer.sum(), best.sum());
        let [ours, plain] =
            [&answer, &best].map(|answer| answer.stats().expect("a maze is searched").visited());
        race.figure(
            &format!("states with {rule} / without, {name}"),
            ours as f64 / plain as f64,
            &format!("{ours} / {plain}"),
            Target::AtMost(3.0),
        );
    }
}

pub(crate) fn run(race: &mut Race) {
    needless_rules(race, "the standard die", 2000, &Rules::default());
    needless_rules(race, "close labels", 500, &rules(&[("die", "2,3,4,5,6,9")]));

    let table = |stated: &[(&str, &str)]| {
        let solver = Solver::new(&rules(stated)).expect("the die has the labels");
        let size = "1000x1000".parse().expect("it is a size");
        Race::time_once(|| {
            solver
                .sum_table(size)
                .expect("the table is within the limits")
        })
    };
    if race.wants("cliffs/tables with free travel") {
        for (die, rule, target) in [
            ("0,5,0,2,0,0", ("end", "top=5"), Target::AtMost(5.0)),
            ("0,1,0,0,70,0", ("never-top", "70"), Target::Reported),
        ] {
            let seconds = table(&[("board", "1e18x1e18"), ("die", die), rule]);
            race.figure(
                &format!("seconds for table 1000x1000 on a huge board, die {die}"),
                seconds.unwrap_or_default(),
                "once",
                target,
            );
        }
    }
}
