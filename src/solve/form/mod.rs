//! A form, which is short for closed form: a finite list of pieces that gives the exact cost to a
//! goal from everywhere, for any die.
//!
//! A *piece* is a real walk to the goal, with the cheapest pump in each direction found anywhere
//! along it. It stands for every route made by repeating those pumps. `docs/mathematics.md` says why
//! the cheapest such route is optimal.
//!
//! Pieces are grown backward from the goal, so one form serves every start pose, as an A* heuristic
//! must.

mod axis;
mod cache;
mod lane_pumps;
mod outlook;
mod pump;
mod pumped;
mod pumps;
mod rates;
mod saturate;
mod shape;

pub(crate) use axis::{Axis, AxisEdge, Zone};
pub(crate) use cache::Forms;
pub(crate) use pump::Pump;
pub(crate) use pumped::{PumpedRoute, Walk};
pub(crate) use pumps::{PUMP_TABLE, TablePump};
pub(crate) use rates::{DIRECTIONS, PieceRates};
pub(crate) use shape::{Shape, WalkEnd};

use crate::Move;
use crate::die::{CostModel, Offset, Pose};
use crate::search::{Budget, Limit};
use pump::PumpSet;
use rates::Rates;
use saturate::saturate;

/// How a piece's walk grew.
#[derive(Clone, Copy)]
enum Link {
    /// It is empty, and stands on the goal in this pose.
    End(Pose),
    Roll {
        parent: u32,
        outward: Move,
        /// Which of the roll's possible outcomes it took.
        choice: u8,
    },
}

/// What a query needs of a piece.
#[derive(Clone, Copy)]
struct Term {
    cost: u64,
    north: i16,
    east: i16,
    rates: u32,
    link: u32,
}

impl Term {
    /// The block where the piece's walk starts.
    #[inline]
    fn block(&self) -> Offset {
        Offset::new(self.north.into(), self.east.into())
    }
}

pub(crate) struct Form {
    pub(crate) shape: Shape,
    links: Box<[Link]>,
    /// By site.
    pumps: Vec<PumpSet>,
    rates: Vec<Rates>,
    /// Grouped by class, at the positions in `class_starts`.
    terms: Box<[Term]>,
    class_starts: Vec<u32>,
    /// It is for the plane, and every piece can be pumped in every direction, so queries need not
    /// check.
    unrestricted: bool,
}

impl Form {
    /// The form for reaching the goal in the model's odd end poses, or in its even ones.
    pub(crate) fn derive(
        model: &CostModel,
        shape: Shape,
        odd: bool,
        budget: &mut Budget,
    ) -> Result<Form, Limit> {
        let ends = model.ends.iter().filter(|pose| pose.is_odd() == odd);
        Form::ending_at_costs(
            model,
            shape,
            &ends.map(|pose| (pose, 0)).collect::<Vec<_>>(),
            budget,
        )
    }

    /// The form for reaching the goal in one of these poses, each of which adds its cost.
    pub(crate) fn ending_at_costs(
        model: &CostModel,
        shape: Shape,
        ends: &[(Pose, u64)],
        budget: &mut Budget,
    ) -> Result<Form, Limit> {
        if shape == Shape::PLANE {
            saturate::<true>(model, shape, ends, budget)
        } else {
            saturate::<false>(model, shape, ends, budget)
        }
    }

    #[inline]
    fn terms_in(&self, class: usize) -> &[Term] {
        &self.terms[self.class_starts[class] as usize..self.class_starts[class + 1] as usize]
    }

    #[inline]
    fn term_cost(&self, term: &Term, block: Offset) -> Option<u128> {
        let blocks = Some(block - term.block()).filter(|&blocks| self.shape.can_pump(blocks))?;
        Some(u128::from(term.cost) + self.rates[term.rates as usize].cost(blocks)?)
    }

    /// The least cost to the goal for a die at `at`, which is measured from the goal and lies
    /// between the edges. A wall form is asked by [`Form::least_cost`] instead.
    #[inline]
    pub(crate) fn cost(&self, at: Offset, pose: Pose) -> Option<u128> {
        let block = shape::block(at);
        if self.unrestricted {
            let cost = |term: &Term| {
                u128::from(term.cost)
                    + self.rates[term.rates as usize].complete_cost(block - term.block())
            };
            self.terms_in(Shape::PLANE.class(Shape::PLANE.walk_end(at, pose)))
                .iter()
                .map(cost)
                .min()
        } else {
            self.restricted_cost(at, pose)
        }
    }

    /// Kept apart so that the plane's query stays small enough to inline.
    #[inline(never)]
    fn restricted_cost(&self, at: Offset, pose: Pose) -> Option<u128> {
        let terms = self.terms_in(self.shape.class(self.shape.walk_end(at, pose)));
        terms
            .iter()
            .filter_map(|term| self.term_cost(term, shape::block(at)))
            .min()
    }

    /// The memory it holds.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.links[..])
            + size_of_val(&self.pumps[..])
            + size_of_val(&self.rates[..])
            + size_of_val(&self.terms[..])
            + size_of_val(&self.class_starts[..])
    }
}
