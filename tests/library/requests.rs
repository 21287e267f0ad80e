//! Requests: their options, and the one budget that their steps share.

use diepath::request::*;
use diepath::search::{Limit, Limits};
use diepath::{Route, SolveError, Solver};

fn limit_of<T: std::fmt::Debug>(result: Result<T, SolveError>) -> Limit {
    match result {
        Err(SolveError::Unfinished(stop)) => stop.limit(),
        other => panic!("{other:?}"),
    }
}

fn solver(options: &[(&str, &str)]) -> Solver {
    SolverRequest::default()
        .with(options.iter().copied())
        .unwrap()
        .run()
        .unwrap()
}

#[test]
fn a_misspelt_option_gets_a_suggestion() {
    let error = MazeRequest::default().with([("timeot", "1")]).unwrap_err();
    assert!(
        error.fix().unwrap().contains("did you mean timeout"),
        "{error}"
    );
    let limits = Limits::default().with([("MAX_STATES", "1e3"), ("max-memory", "3")]);
    assert_eq!(
        limits,
        Ok(Limits::default().max_states(1000).max_memory(3 << 20))
    );
}

#[test]
fn an_option_that_is_given_twice_is_used_twice_or_refused() {
    let both = solver(&[
        ("never-top", "5"),
        ("never_top", "6"),
        ("end", "top=1"),
        ("end", "south=2"),
    ]);
    assert_eq!(
        both.rules(),
        solver(&[("never-top", "5,6"), ("end", "top=1,south=2")]).rules()
    );
    for twice in [
        [("pay", "top"), ("pay", "roll")],
        [("end", "top=1"), ("end", "top=2")],
    ] {
        let error = SolverRequest::default().with(twice).unwrap_err();
        assert!(error.cause().contains("twice"), "{error}");
    }
}

#[test]
fn the_steps_of_a_request_share_its_states() {
    let text = format!("S2{}\n.#{}G", ".".repeat(30), ".".repeat(29));
    let solves_within = |most: u64| {
        let mut request = MazeRequest::default()
            .with([("max-states", most.to_string())])
            .unwrap();
        let level = request.read(LevelSource::Text(&text)).unwrap().into_value();
        let puzzle = request.puzzle(&level).unwrap();
        [(); 3].map(|()| {
            request
                .solve(&puzzle)
                .map(|solution| solution.answer().stats().unwrap().visited())
        })
    };
    let [Ok(each), ..] = solves_within(u64::MAX) else {
        panic!("the maze has a route")
    };
    let [first, second, third] = solves_within(3 * each - 1);
    assert_eq!(
        (first.ok(), second.ok(), limit_of(third)),
        (Some(each), Some(each), Limit::States)
    );
}

#[test]
fn every_kind_of_work_heeds_the_clock() {
    const NO_TIME: (&str, &str) = ("timeout", "0");
    let strip = || solver(&[NO_TIME, ("rows", "1..64"), ("die", "1,648,2,1,263,2")]);
    let along = FormulaRequest::default().with([("along", "0,1")]).unwrap();
    let generate = |options: &[(&str, &str)]| {
        let stated = options.iter().copied().chain([NO_TIME, ("seed", "1")]);
        limit_of(GenerateMazeRequest::default().with(stated).unwrap().run())
    };
    let city = GenerateCityRequest::default()
        .with([NO_TIME, ("size", "99x99")])
        .unwrap();
    let opened = |text: &str, moves: &str| {
        let mut request = MazeRequest::default()
            .with([NO_TIME, ("after", moves)])
            .unwrap();
        let level = request.read(LevelSource::Text(text)).unwrap().into_value();
        limit_of(request.puzzle(&level))
    };
    let limits = [
        limit_of(strip().sum((1, 1).into(), (5, 900).into())),
        limit_of(TableRequest::new("64x64".parse().unwrap()).run(&strip())),
        limit_of(along.run(&strip())),
        limit_of(VerifyRequest::default().run(&solver(&[NO_TIME]))),
        generate(&[("size", "99x99")]),
        generate(&[("size", "99x99"), ("solvable", "true")]),
        generate(&[("size", "5x5"), ("min-rolls", "40"), ("levels", "3")]),
        limit_of(city.run()),
        opened("S.G", &"RL".repeat(2000)),
        opened(&format!("SG\n{}", "..\n".repeat(2000)), "D"),
    ];
    assert_eq!(limits, [Limit::Time; 10]);
}

#[test]
fn free_rolls_on_a_large_board_are_counted_and_listed_within_few_states() {
    for (board, routes) in [
        (("rows", "1..70"), "R LRR"),
        (("board", "1000x1000"), "R RLR"),
        (("board", "1e18x1e18"), "R RLR"),
    ] {
        let solver = solver(&[board, ("die", "0,0,0,0,0,1"), ("max-states", "50000")]);
        let query = QueryRequest::new((1, 1).into(), (1, 2).into())
            .with([("count", "true"), ("list", "2")]);
        let solution = query.unwrap().run(&solver).unwrap();
        let listed: Vec<String> = solution
            .optima()
            .routes()
            .unwrap()
            .iter()
            .map(Route::to_string)
            .collect();
        assert!(solution.optima().count().unwrap().is_infinite());
        assert_eq!(listed.join(" "), routes);
    }
}

#[test]
fn a_table_with_free_travel_or_on_a_strip_equals_its_queries() {
    for rules in [
        &[
            ("board", "1e18x1e18"),
            ("die", "0,5,0,2,0,0"),
            ("end", "top=5"),
        ][..],
        &[("board", "1e18x1e18"), ("die", "0,0,5,3,0,0")],
        &[
            ("board", "90x1e9"),
            ("die", "0,1,0,0,70,0"),
            ("never-top", "70"),
        ],
        &[
            ("rows", "1..12"),
            ("die", "1,648,2,1,263,2"),
            ("never-top-between", "648"),
        ],
    ] {
        let table = solver(rules).sum_table("12x40".parse().unwrap()).unwrap();
        let queries = solver(rules);
        for to in (1..=12).flat_map(|row| (1..=40).map(move |col| (row, col).into())) {
            assert_eq!(
                table.sum(to),
                queries.sum((1, 1).into(), to).ok(),
                "{rules:?} to {to}"
            );
        }
    }
}
