//! Queries in which the die may start in any pose, against a solver for each pose.

use crate::oracle::{poses, spell};
use crate::strategies::{pipped, seeded};
use diepath::request::{QueryRequest, SolverRequest};
use diepath::{Cell, Die, Solver, Tally};
use proptest::{prelude::*, sample::select};

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_best_pose_is_found_and_every_best_pose_is_counted(
        labels in prop_oneof![pipped(), prop::array::uniform6(1..4u32)],
        (rule, value) in select(vec![("pay", "bottom"), ("maximize", "true"), ("board", "4x4"), ("rows-down", "true"), ("free-start", "true"), ("end", "")]),
        (row, col) in (1..5i32, 1..5i32),
        algorithm in select(vec![None, Some(("algorithm", "ucs"))]),
    ) {
        let (from, to): (Cell, Cell) = ((2, 1).into(), (row, col).into());
        let value = if rule == "end" { format!("top={}", labels[0]) } else { value.into() };
        let rules = SolverRequest::default().with([("die", Die::new(labels).unwrap().to_string()), (rule, value)]).unwrap().run().unwrap().rules().clone();
        let each = poses(labels).into_iter().map(|labels| Solver::new(&rules.clone().die(Die::new(labels).unwrap())).unwrap());
        let sums: Vec<(u128, Solver)> = each.filter_map(|solver| Some((solver.sum(from, to).ok()?, solver))).collect();
        let all = sums.iter().map(|(sum, _)| *sum);
        let best = if rule == "maximize" { all.max() } else { all.min() }.unwrap();
        let winners = sums.iter().filter(|(sum, _)| *sum == best).map(|(_, solver)| solver.optima(from, to, &Tally::default().count().list(3)).unwrap());
        let (count, mut routes) = winners.fold((0, vec![]), |(count, mut routes), optima| {
            routes.extend(optima.routes().unwrap().iter().map(|route| spell(&route.to_string())));
            (count + optima.count().unwrap().to_u64().unwrap(), routes)
        });
        routes.sort_by_key(|route| (route.len(), route.clone()));

        let options = [("any-start", "true"), ("count", "true"), ("list", "3")].into_iter().chain(algorithm);
        let (request, solver) = (QueryRequest::new(from, to).with(options).unwrap(), Solver::new(&rules).unwrap());
        let solved = request.run(&solver).unwrap();
        let (answer, optima) = (solved.answer(), solved.optima());
        prop_assert_eq!((answer.sum(), answer.is_optimal(), optima.count().unwrap().to_u64()), (best, true, Some(count)));
        prop_assert!(optima.routes().unwrap().iter().map(|route| spell(&route.to_string())).eq(routes.into_iter().take(3)));
        let listed = optima.routes().unwrap().iter().zip(optima.chosen_starts().unwrap().iter().copied());
        for (route, start) in listed.chain([(answer.route(), answer.chosen_start().unwrap())]) {
            let replay = rules.clone().die(start).roll(from, route).unwrap();
            prop_assert_eq!((replay.sum(), replay.end_cell()), (best, to));
            prop_assert!(request.check(&solver, route).unwrap().is_optimal());
        }
    }
}
