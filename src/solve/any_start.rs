//! Queries in which the die may start in any pose. Each pose that looks different is solved in turn, and all
//! share the same forms.

use super::{Answer, Query, RouteCheck, SolveError, Solver, if_any};
use crate::search::Budget;
use crate::{Cell, Optima, Replay, Route, Tally};
use std::cmp::Reverse;

impl Solver {
    /// The best route from any pose of the die. The answer has [that pose](Answer::chosen_start).
    ///
    /// ```
    /// let answer = diepath::Solver::new(&diepath::Rules::default())?.route_from_any_start((1, 1).into(), (1, 2).into())?;
    /// assert_eq!(answer.sum(), 1 + 2);
    /// # Ok::<(), diepath::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::route`].
    pub fn route_from_any_start(&self, from: Cell, to: Cell) -> Result<Answer, SolveError> {
        self.best_start(&mut self.budget(), |solver, budget| {
            solver.route_on(from, to, budget)
        })
    }

    fn each_start(&self) -> impl Iterator<Item = Solver> {
        let poses = self.rules.die.distinct_poses().into_iter();
        poses.map(|pose| self.turned(pose, self.model.pays_start))
    }

    /// The first of the best answers that `solve` gives for the starts.
    pub(crate) fn best_start(
        &self,
        budget: &mut Budget,
        mut solve: impl FnMut(&Solver, &mut Budget) -> Result<Answer, SolveError>,
    ) -> Result<Answer, SolveError> {
        let mut answers: Vec<Answer> = Vec::new();
        for solver in self.each_start() {
            match if_any(budget.step(|budget| solve(&solver, budget))) {
                // Its bounds are only for one pose.
                Err(SolveError::Unfinished(stop)) => Err(stop
                    .between(None, None)
                    .with_route(None)
                    .after(budget.spent()))?,
                answer => answers.extend(answer?),
            }
        }
        let (optimal, has_searched) = (
            answers.iter().all(Answer::is_optimal),
            answers.iter().any(|answer| answer.stats.is_some()),
        );
        let best = answers
            .into_iter()
            .min_by_key(|answer| self.model.rank_of(answer.sum));
        let best = best.ok_or_else(|| {
            SolveError::no_route(
                "under these rules no pose of the die can reach the target",
                None,
            )
        })?;
        let replay = Replay {
            sum: best.sum,
            rolls: best.route.len(),
            end_cell: best.end_cell,
            end_die: best.end_die(),
            chosen_start: Some(best.start_die),
            is_legal: true,
            is_finished: true,
        };
        Ok(Answer {
            optimal,
            stats: has_searched.then(|| budget.spent().into()),
            replay: Some(replay.into()),
            ..best
        })
    }

    /// The optimal routes from every start that has the `best` sum.
    pub(crate) fn optima_from_any_start(
        &self,
        query: Query,
        best: u128,
        tally: &Tally,
        budget: &mut Budget,
    ) -> Result<Optima, SolveError> {
        let mut by_start = Vec::new();
        for solver in self.each_start() {
            let answer =
                if_any(budget.step(|budget| solver.route_on(query.from(), query.to(), budget)))?;
            if let Some(answer) = answer.filter(|answer| answer.sum == best) {
                let optima = budget
                    .step(|budget| solver.optima_beside(answer, query.from(), tally, budget))?;
                by_start.push((solver.start_die, optima));
            }
        }
        Ok(Optima::of_starts(by_start, tally))
    }

    /// Marks a route from the pose that suits it best: where it arrives with the best sum, or else where it is
    /// legal for longest.
    pub(crate) fn check_from_any_start(
        &self,
        query: Query,
        route: &Route,
    ) -> Result<RouteCheck, SolveError> {
        let optimum =
            if_any(self.route_from_any_start(query.from(), query.to()))?.map(|best| best.sum);
        let mut checks: Vec<RouteCheck> = Vec::new();
        for die in self.each_start().map(|solver| solver.start_die) {
            let mut check = RouteCheck::new(&self.rules.clone().die(die), query, route, optimum)?;
            check.replay.chosen_start = Some(die);
            checks.push(check);
        }
        let rank = |check: &RouteCheck| {
            (
                !check.arrives(),
                Reverse(check.replay.rolls),
                self.model.rank_of(check.sum()),
            )
        };
        Ok(checks
            .into_iter()
            .min_by_key(rank)
            .expect("a die has some pose"))
    }
}
