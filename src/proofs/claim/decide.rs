//! The decision procedure: judge one point, strike out every point that must agree with it, and go
//! on until none is left.
//!
//! ```text
//!  +-----------+      +-----------+      +-----+-----+
//!  |           |      |     /\    |      |  2  /\  1 |     The point at * cuts out a part of its
//!  |      *    |  ->  |    / *\   |  ->  |    /  \   |     region. The rest is listed as convex
//!  |           |      |   '----'  |      +---'----'--+     regions, and each gets a point of its own.
//!  +-----------+      +-----------+      +-----3-----+
//! ```
//!
//! Once a counterexample is known, only offsets that are as near are looked at.

use super::geometry::{Int, LatticeRegion, Linear, Point};
use super::question::{Question, Truth};
use super::sums::{RouteKind, Sums, start_cell};
use super::symbolic_point::{Interruption, NumberOrNone, SymbolicPoint};
use crate::die::Pose;
use crate::proofs::shift::Shift;
use crate::search::{Budget, Limit, Progress};
use crate::{Cell, Die, Face, InputError, Move, Rules, SolveError};

/// The farthest that a target can be from a start, along one axis.
pub(super) const REACH: i128 = 2 * Cell::LIMIT as i128;

/// Most false claims fail this near, and looking there first spares all the rest.
const NEARBY: i128 = 8;

/// The most regions to judge, unless the limits allow some other number of states.
const MAX_REGIONS: u64 = 5_000_000;

/// After this many regions, the share of the plane that is done tells whether that will be enough.
const TRIAL_REGIONS: u64 = 200_000;

/// The starting poses that a question is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Poses {
    AsStated,
    Every,
    /// One for each face on top. That is as good as every pose for a question that a quarter turn of
    /// the board does not change.
    EachTop,
}

impl Poses {
    fn of(self, die: Die) -> Vec<Pose> {
        let with_top = |face: Face| Pose::all().find(|pose| pose.face_at(Face::Top) == face);
        match self {
            Poses::AsStated => vec![Pose::START],
            Poses::Every => die.distinct_poses(),
            Poses::EachTop => Face::ALL.into_iter().filter_map(with_top).collect(),
        }
    }
}

pub(crate) struct Decision {
    /// How many regions the question applied to.
    pub(crate) regions: u64,
    pub(crate) refutation: Option<Refutation>,
}

/// A least counterexample.
pub(crate) struct Refutation {
    pub(crate) offset: Shift,
    pub(crate) die: Die,
    /// The left and right sides of the comparison that settled it, with `None` for no route.
    pub(crate) sides: Option<[Option<i128>; 2]>,
    pub(crate) roll: Option<Move>,
    pub(crate) start: Cell,
    /// The target of the first sum in that comparison, if it has one and that is in range.
    pub(crate) target: Option<Cell>,
    pub(crate) route_kind: RouteKind,
}

pub(crate) fn decide(
    question: Question<'_>,
    sums: &mut Sums<'_>,
    poses: Poses,
    budget: &mut Budget,
) -> Result<Decision, SolveError> {
    let solver = sums.solver();
    let starts = poses.of(solver.rules.die);
    let mut search = Search {
        question,
        sums,
        budget,
        judged: 0,
        regions: 0,
        least: None,
    };
    for distance in [NEARBY, 2 * REACH] {
        search.regions = 0;
        for &pose in &starts {
            search.cover(pose, distance)?;
        }
        if search.least.is_some() {
            break;
        }
    }
    Ok(Decision {
        regions: search.regions,
        refutation: search
            .least
            .map(|found| found.refutation(&solver.rules))
            .transpose()?,
    })
}

struct Search<'a, 'b> {
    question: Question<'a>,
    sums: &'a mut Sums<'b>,
    budget: &'a mut Budget,
    /// How many regions have been looked at, for every pose together.
    judged: u64,
    /// To how many of them the question applied.
    regions: u64,
    least: Option<Candidate>,
}

impl Search<'_, '_> {
    /// Judges every offset within `distance` that could be a lesser counterexample.
    fn cover(&mut self, pose: Pose, distance: i128) -> Result<(), SolveError> {
        let (mut waiting, mut judged) = (vec![LatticeRegion::square(REACH)], 0);
        while let Some(mut region) = waiting.pop() {
            let distance = self.least.as_ref().map_or(distance, Candidate::distance);
            if distance < 2 * REACH {
                region.keep_within(distance);
            }
            let Some(sample) = region.any_point() else {
                continue;
            };
            self.spend(waiting.len() * region.bytes())?;
            judged += 1;
            let is_too_many =
                self.judged > MAX_REGIONS || judged == TRIAL_REGIONS && is_hopeless(&waiting);
            if self.budget.limits.states.is_none() && is_too_many {
                return Err(Limit::States.into());
            }
            let mut point = SymbolicPoint::new(region.clone(), sample);
            let outcome = self
                .question
                .judge(&mut point, self.sums, pose, self.budget);
            region.without(&mut point.region, &mut waiting);
            match outcome {
                Ok(Truth::Silent) => {}
                Ok(Truth::True) => self.regions += 1,
                Ok(Truth::False(evidence)) => {
                    self.regions += 1;
                    let found = point.region.nearest_points().map(|sample| Candidate {
                        offset: offset_of(&point.region, &sample),
                        pose,
                        sides: (evidence.compared.as_ref())
                            .map(|sides| sides.each_ref().map(|side| value_at(side, &sample))),
                        target: (evidence.target.as_ref()).map(|(kind, target)| {
                            (*kind, target.each_ref().map(|axis| axis.at(&sample)))
                        }),
                        roll: evidence.roll,
                    });
                    self.least = found.chain(self.least.take()).min_by_key(Candidate::rank);
                }
                Err(Interruption::Split(lattice)) => waiting.extend(point.region.split(lattice)),
                Err(Interruption::TooManyParts) => return Err(Limit::Size.into()),
                Err(Interruption::Failed(error)) => return Err(error),
            }
        }
        Ok(())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Limit> {
        self.budget.visit()?;
        self.budget.hold(bytes + self.sums.bytes())?;
        self.judged += 1;
        self.budget
            .check(Progress::new("deciding a claim", self.judged, "regions"))
    }
}

/// Whether the regions that wait after the trial have so much more of the plane than those that are
/// done that, at this rate, they would take four times the limit.
fn is_hopeless(waiting: &[LatticeRegion]) -> bool {
    let share_done = 1.0 - waiting.iter().map(LatticeRegion::share).sum::<f64>();
    share_done * 4.0 * (MAX_REGIONS as f64) < TRIAL_REGIONS as f64
}

/// A counterexample that may yet be bettered.
struct Candidate {
    offset: Shift,
    pose: Pose,
    sides: Option<[Option<Int>; 2]>,
    target: Option<(RouteKind, [Int; 2])>,
    roll: Option<Move>,
}

fn offset_of(region: &LatticeRegion, sample: &Point) -> Shift {
    let coordinate = |axis: &Linear| axis.at(sample).to_i128().expect("it is within reach") as i64;
    Shift::new(coordinate(&region.offset[0]), coordinate(&region.offset[1]))
}

fn value_at(value: &NumberOrNone, sample: &Point) -> Option<Int> {
    value.as_ref().map(|number| number.at(sample))
}

fn cell_beyond(start: Cell, [rows, cols]: [Int; 2]) -> Option<Cell> {
    let moved = |from: i64, by: Int| from.checked_add(by.to_i128()?.try_into().ok()?);
    Cell::in_range(moved(start.row(), rows)?, moved(start.col(), cols)?)
}

impl Candidate {
    fn distance(&self) -> i128 {
        i128::from(self.offset.rows.abs() + self.offset.cols.abs())
    }

    /// Ties are broken in full, so the answer does not depend on the order of the search.
    fn rank(&self) -> impl Ord + use<> {
        let Shift { rows, cols } = self.offset;
        (
            self.distance(),
            self.pose.index(),
            rows < 0,
            cols < 0,
            rows.abs(),
        )
    }

    fn refutation(self, rules: &Rules) -> Result<Refutation, InputError> {
        let Shift { rows, cols } = self.offset;
        let too_large = || {
            let cause = format!(
                "the claim is false at r = {rows}, c = {cols}, but a side there passes the limit of 10^38"
            );
            InputError::new(cause).with_fix("scale both sides down")
        };
        let narrowed = |side: Option<Int>| {
            side.map(|side| side.to_i128().ok_or_else(too_large))
                .transpose()
        };
        let sides = match self.sides {
            Some([left, right]) => Some([narrowed(left)?, narrowed(right)?]),
            None => None,
        };
        let start = start_cell(&rules.board);
        Ok(Refutation {
            offset: self.offset,
            die: rules.die.in_pose(self.pose),
            sides,
            roll: self.roll,
            start,
            route_kind: self
                .target
                .as_ref()
                .map_or(RouteKind::AsStated, |&(kind, _)| kind),
            target: self
                .target
                .and_then(|(_, target)| cell_beyond(start, target)),
        })
    }
}
