//! Watching, cancelling and limiting every kind of long job.

use crate::oracle::cell;
use diepath::compare::{self, Trial};
use diepath::delivery::{self, Delivery, Options};
use diepath::search::{Algorithm, Limit, Limits, Progress, watch};
use diepath::{Board, Heuristic, Rules, SolveError, Solver, maze, verify};
use std::{cell::RefCell, fmt::Debug, ops::ControlFlow, rc::Rc};

fn awkward() -> Rules {
    Rules::default().die("4,5,23,2,50,7".parse().unwrap())
}

/// Runs a job, cancelling at the first report that `stops` accepts. Returns the reports too.
pub fn watched<T>(stops: fn(&Progress) -> bool, job: impl FnOnce() -> T) -> (T, Vec<Progress>) {
    let seen = Rc::new(RefCell::new(Vec::new()));
    let log = Rc::clone(&seen);
    let watcher = move |progress: &Progress| {
        log.borrow_mut().push(*progress);
        if stops(progress) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    (watch(watcher, job), seen.take())
}

#[track_caller]
fn limit_of<T: Debug, B: Copy + Debug>(result: Result<T, SolveError<B>>) -> Limit {
    match result {
        Err(SolveError::Unfinished(stop)) => stop.limit(),
        other => panic!("no limit was met: {other:?}"),
    }
}

#[test]
fn every_long_job_can_be_cancelled() {
    let board = Solver::new(&awkward().board(Board::new(300, 300).unwrap())).unwrap();
    let strip = Solver::new(&awkward().board(Board::PLANE.with_rows(1..=64).unwrap())).unwrap();
    let recipe = maze::Recipe::new("300x300".parse().unwrap(), 1).density(0.3);
    let maze = recipe.generate_solvable(&Rules::default()).unwrap();
    let puzzle = maze.puzzle(&awkward()).unwrap();
    let city = delivery::Recipe::new("300x300".parse().unwrap(), 1)
        .generate()
        .unwrap();
    let delivery = Delivery::new(city.city(), &Options::default()).unwrap();
    let (from, to) = (cell((1, 1)), cell((60, 290)));
    let jobs: [&dyn Fn() -> Limit; 9] = [
        &|| limit_of(board.search(from, to, Algorithm::UniformCost, Heuristic::Zero)),
        &|| limit_of(board.sum_table("300x300".parse().unwrap())),
        &|| limit_of(strip.sum(from, to)),
        &|| limit_of(puzzle.solve()),
        &|| limit_of(recipe.density(0.35).generate_solvable(&Rules::classic())),
        &|| limit_of(verify::verify(&awkward(), &Default::default())),
        &|| limit_of(compare::mazes([("a", Ok(&puzzle))], &Trial::default())),
        &|| limit_of(delivery.plan(&Limits::default())),
        &|| limit_of(delivery.search(Algorithm::AStar, Default::default(), &Limits::default())),
    ];
    for (index, job) in jobs.into_iter().enumerate() {
        let (limit, reports) = watched(|_| true, job);
        assert_eq!((limit, reports.len()), (Limit::Cancelled, 1), "job {index}");
    }
    assert!(
        strip.sum(from, to).is_ok(),
        "a cancelled solver is still good"
    );
}

#[test]
fn progress_climbs_toward_its_total() {
    let solver = Solver::new(&Rules::default()).unwrap();
    let (table, reports) = watched(|_| false, || solver.sum_table("300x300".parse().unwrap()));
    assert!(
        table.is_ok()
            && reports.len() > 2
            && reports.is_sorted_by(|one, next| one.done() < next.done())
    );
    assert!(
        reports
            .iter()
            .all(|report| report.total() == Some(90_000) && report.unit() == "cells")
    );
}

#[test]
fn a_cancelled_planner_gives_the_best_plan_that_it_has() {
    let city = delivery::Recipe::new("30x30".parse().unwrap(), 1)
        .customers(40)
        .capacity(5)
        .generate()
        .unwrap();
    let delivery = Delivery::new(city.city(), &Options::default()).unwrap();
    let (plan, reports) = watched(
        |progress| progress.unit() == "rounds",
        || delivery.plan(&Limits::default()),
    );
    let plan = plan.unwrap();
    let end = delivery
        .trace(plan.actions())
        .unwrap()
        .steps()
        .last()
        .unwrap();
    assert_eq!(
        (end.pending(), end.position(), end.cost()),
        (0, plan.start(), plan.cost())
    );
    assert!(
        !plan.is_optimal()
            && reports
                .iter()
                .filter(|report| report.unit() == "rounds")
                .count()
                == 1
    );
}

#[test]
fn a_watcher_may_use_the_library_and_ends_with_its_job() {
    let search = || {
        Solver::new(&Rules::default())?.search(
            cell((1, 1)),
            cell((30, 30)),
            Algorithm::UniformCost,
            Heuristic::Zero,
        )
    };
    let nested = watch(
        move |_| search().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(())),
        search,
    );
    assert_eq!(
        limit_of(watched(|_| true, || watched(|_| false, search).0).0),
        Limit::Cancelled
    );
    assert_eq!(nested.unwrap().sum(), search().unwrap().sum());
}

#[test]
fn the_route_behind_a_bound_shows_that_bound() {
    for rules in [awkward(), awkward().maximize(true)] {
        let solver = Solver::new(&rules)
            .unwrap()
            .with_limits(Limits::default().max_states(5));
        let result = solver.search(
            cell((1, 1)),
            cell((50, 60)),
            Algorithm::UniformCost,
            Heuristic::Zero,
        );
        let Err(SolveError::Unfinished(stop)) = result else {
            panic!("5 states are too few")
        };
        let replay = rules.roll(cell((1, 1)), stop.route().unwrap()).unwrap();
        let bound = if rules.get_maximize() {
            stop.lower_bound()
        } else {
            stop.upper_bound()
        };
        assert_eq!(
            (Some(replay.sum()), replay.end_cell()),
            (bound, cell((50, 60)))
        );
    }
}

#[test]
fn a_table_keeps_to_its_limits_as_a_whole() {
    let solver = Solver::new(&awkward().board(Board::new(600, 600).unwrap())).unwrap();
    for (limits, limit) in [
        (Limits::default().max_states(1000), Limit::States),
        (Limits::default().max_memory(1 << 20), Limit::Memory),
        (
            Limits::default().timeout(std::time::Duration::ZERO),
            Limit::Time,
        ),
    ] {
        assert_eq!(
            limit_of(
                solver
                    .clone()
                    .with_limits(limits)
                    .sum_table("600x600".parse().unwrap())
            ),
            limit
        );
    }
}
