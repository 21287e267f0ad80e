//! Local search for a good plan. It takes some orders out of their trips, puts them back where they
//! cost least, and keeps the result with a chance that favours a cheaper plan.
//!
//! The method is Christiaens and Vanden Berghe's *slack induction by string removals*
//! (Transportation Science 54, 2020): take a few strings of visits out of neighbouring trips, and
//! put each order back where it costs least. The result is kept unless it is worse by more than a
//! random tolerance, which shrinks as the run cools. Only basic arithmetic is used, so every
//! machine finds the same plan.

mod construct;
mod legs;
mod recreate;
mod reorder;
mod ring;
mod ruin;
mod splice;

use super::{Stops, Trip, WorkBudget};
use crate::base::random::Random;
use crate::search::Progress;
use legs::Legs;
use ring::{Ring, Visit, Visits};

/// The work of the first run: so much for each order, up to a limit.
const WORK_EACH_ORDER: u64 = 5_500_000;
const MAX_FIRST_WORK: u64 = 2_400_000_000;

/// With a timeout, each run is this many times longer than the one before.
const GROWTH: u64 = 4;

/// A run cools in this many stages, each by this factor.
const STAGES: u64 = 256;
const COOLING: f64 = 0.989;

const WORK_BETWEEN_CHECKS: u64 = 1_000_000;

/// One change in so many reorders trips, and one moves the focus to another district.
const REORDER_ONE_IN: usize = 16;
const JUMP_ONE_IN: usize = 16;

/// Trips of so many visits are spliced too, and the longer the more often.
const LONG_TRIP: usize = 6;
const MAX_SPLICES_EACH_RUIN: usize = 10;

/// Up to this many orders, copying each new best plan takes no time to speak of.
const FEW_ORDERS: u32 = 1000;

/// A plan that is being improved, and the best that it has been.
pub(super) struct Improver<'a> {
    ring: Ring<'a>,
    random: Random,
    /// The customer that the last change was made around.
    focus: usize,
    /// The orders that a ruin has taken out.
    absent: Vec<Visit>,
    /// The trips that they may be put into.
    candidates: Vec<usize>,
    best: Vec<Visits>,
    best_travel: u64,
    splices_each_ruin: usize,
}

impl<'a> Improver<'a> {
    pub(super) fn new(stops: &'a Stops<'a>) -> Improver<'a> {
        let row = construct::first_row(stops);
        let ring = Ring::new(Legs::new(stops), &row);
        let usual_visits = row.iter().map(Vec::len).sum::<usize>() / row.len();
        Improver {
            best_travel: ring.travel(),
            splices_each_ruin: if usual_visits < LONG_TRIP {
                0
            } else {
                (usual_visits / 2).min(MAX_SPLICES_EACH_RUIN)
            },
            best: row,
            ring,
            random: Random::new(1),
            focus: 0,
            absent: Vec::new(),
            candidates: Vec::new(),
        }
    }

    /// The cost of the best plan so far.
    pub(super) fn cost(&self) -> u64 {
        let delivery = self.ring.legs.stops.delivery;
        self.best_travel + delivery.handling(delivery.orders, 0)
    }

    /// Searches until the budget is spent or the cost is down to `lower_bound`.
    pub(super) fn improve(mut self, lower_bound: u64, budget: &mut WorkBudget) -> Vec<Trip> {
        let stops = self.ring.legs.stops;
        let mut work = u64::from(stops.delivery.orders) * WORK_EACH_ORDER;
        work = work.min(MAX_FIRST_WORK).min(budget.work_left());
        while self.anneal(work, lower_bound, budget).is_some() && budget.time_left().is_some() {
            self.ring.reset(&self.best);
            work = work.saturating_mul(GROWTH).max(WORK_BETWEEN_CHECKS);
        }
        let customers = |visits: &Visits| visits.iter().flat_map(Visit::each_order).collect();
        stops.trips(self.best.iter().map(customers).collect())
    }

    /// One run from hot to cold. It hurries if the time is short. `None` means that no more runs
    /// are wanted.
    fn anneal(&mut self, work: u64, lower_bound: u64, budget: &mut WorkBudget) -> Option<()> {
        let (work_before, time) = (self.ring.work, budget.time_left());
        let mut temperature = self.ring.legs.spacing as f64;
        for stage in 1..=STAGES {
            let stage_end = work_before.saturating_add(work / STAGES * stage);
            let time_after = time.map(|time| time / STAGES as u32 * (STAGES - stage) as u32);
            while self.ring.work < stage_end {
                let progress = Progress::new("improving the plan", stage, "stages").of(STAGES);
                if self.cost() == lower_bound || budget.must_stop(progress) {
                    return None;
                }
                if budget.time_left() < time_after {
                    break;
                }
                let pause = stage_end.min(self.ring.work + WORK_BETWEEN_CHECKS);
                while self.ring.work < pause {
                    self.try_change(temperature);
                    budget.shared.counters.generated += 1;
                }
                self.keep_if_best();
            }
            temperature *= COOLING;
        }
        Some(())
    }

    fn try_change(&mut self, temperature: f64) {
        self.move_focus();
        if self.splices_each_ruin > 0 && self.random.below(self.splices_each_ruin + 1) > 0 {
            self.splice();
        } else if self.random.below(REORDER_ONE_IN) == 0 {
            self.reorder();
        } else {
            self.ruin();
            self.recreate();
        }
        let tolerance = (temperature * self.random.halvings()) as u64;
        self.ring.settle(tolerance);
        if self.ring.legs.stops.delivery.orders <= FEW_ORDERS {
            self.keep_if_best();
        }
    }

    /// The focus mostly stays in one district, whose tolls are then in the processor's cache.
    fn move_focus(&mut self) {
        let legs = &self.ring.legs;
        self.focus = if self.random.below(JUMP_ONE_IN) == 0 {
            self.random.below(legs.stops.home())
        } else {
            self.random.pick(legs.neighbours(self.focus)) as usize
        };
    }

    fn keep_if_best(&mut self) {
        if self.ring.travel() < self.best_travel {
            (self.best_travel, self.best) = (self.ring.travel(), self.ring.row());
        }
    }
}
