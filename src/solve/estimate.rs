//! The four heuristics for a rolling die.

use super::form::{Form, Forms};
use super::table::FoldedTable;
use crate::base::input::names::known_by_name;
use crate::die::{CostModel, Offset, Pose, Region};
use crate::search::{Algorithm, Budget, Limit};

/// An estimate of the cost still to come. None of them ever overestimates, under any rules or
/// weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// No estimate.
    Zero,
    /// The cheapest face, once for each cell of distance.
    Manhattan,
    /// The three cheapest faces for each three cells of distance, and the cheapest for the rest.
    Thirds,
    /// The exact cost if there were no obstacles.
    #[default]
    ClosedForm,
}

impl Heuristic {
    /// Every heuristic, weakest first.
    pub const ALL: &[Heuristic] = &[
        Heuristic::Zero,
        Heuristic::Manhattan,
        Heuristic::Thirds,
        Heuristic::ClosedForm,
    ];

    /// The name that it parses from and prints as.
    pub fn name(self) -> &'static str {
        ["zero", "manhattan", "thirds", "closed-form"][self as usize]
    }

    /// This, or none if `algorithm` would not look at it.
    pub(crate) fn for_algorithm(self, algorithm: Algorithm) -> Heuristic {
        if algorithm.uses_heuristic() {
            self
        } else {
            Heuristic::Zero
        }
    }
}

known_by_name!(Heuristic, "a heuristic for a die");

/// A heuristic made ready for one goal.
pub(crate) enum Estimator<'a> {
    EachCell(u64),
    /// With only two faces up, a die stays on two cells. So three cells of progress show three
    /// different faces.
    EachThree {
        three: u64,
        one: u64,
    },
    Table(&'static [FoldedTable]),
    Form(&'a Form),
}

impl<'a> Estimator<'a> {
    /// `board` is the board as seen from the goal.
    pub(crate) fn new(
        heuristic: Heuristic,
        model: &CostModel,
        forms: &'a Forms,
        travel: Offset,
        board: Region,
        budget: &Budget,
    ) -> Result<Estimator<'a>, Limit> {
        Ok(match heuristic {
            Heuristic::Zero => Estimator::EachCell(0),
            Heuristic::Manhattan => {
                Estimator::EachCell(model.face_costs().first().copied().unwrap_or(0))
            }
            Heuristic::Thirds => Estimator::thirds(model),
            Heuristic::ClosedForm if model.is_standard() => {
                Estimator::Table(FoldedTable::by_pose(model.fees))
            }
            Heuristic::ClosedForm => {
                Estimator::Form(forms.get(model.start, travel, board, budget)?)
            }
        })
    }

    pub(crate) fn thirds(model: &CostModel) -> Estimator<'a> {
        let costs = model.face_costs();
        let one = costs.first().copied().unwrap_or(0);
        Estimator::EachThree {
            three: costs.iter().take(3).sum::<u64>().max(3 * one),
            one,
        }
    }

    #[inline]
    pub(crate) fn is_closed_form(&self) -> bool {
        matches!(self, Estimator::Table(_) | Estimator::Form(_))
    }

    /// The estimate for a die less than 2^32 cells from the goal, or `None` if it cannot get there.
    #[inline(always)]
    pub(crate) fn estimate(&self, at: Offset, pose: Pose) -> Option<u128> {
        match self {
            Estimator::EachCell(cost) => Some((at.distance() * cost).into()),
            Estimator::EachThree { three, one } => {
                Some((at.distance() / 3 * three + at.distance() % 3 * one).into())
            }
            Estimator::Table(folds) => Some(folds[pose.index()].cost(-at).into()),
            Estimator::Form(form) => form.cost(at, pose),
        }
    }
}
