//! The closed form for any die: a finite list of pieces that gives the exact cost to a goal from everywhere.
//!
//! A *piece* is a real walk to the goal, with the cheapest pump in each direction found anywhere along it. It stands
//! for every route made by repeating those pumps. `docs/any-die.md` says why the cheapest such route is optimal.
//!
//! Pieces are grown backward from the goal, so one form serves every start pose, as an A* heuristic must.

mod cache;
mod pumps;
mod rates;
mod saturate;
mod shape;
mod working;

pub(crate) use cache::Forms;
pub(crate) use pumps::Pump;
pub(crate) use rates::DIRECTIONS;
pub(crate) use shape::Shape;
pub(crate) use working::{Walk, Working};

use crate::Move;
use crate::die::{CostModel, Offset, Pose};
use crate::search::Limit;
use pumps::PumpSet;
use rates::Rates;

/// A state where walks may end, and what is still to pay there. Usually it is the goal itself, with nothing to pay.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seed {
    pub(crate) at: Offset,
    pub(crate) pose: Pose,
    pub(crate) cost: u64,
}

/// How a piece's walk grew.
#[derive(Clone, Copy)]
enum Link {
    Seed(u32),
    Roll { parent: u32, outward: Move },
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
    pub(crate) seeds: Vec<Seed>,
    links: Vec<Link>,
    /// By site.
    pumps: Vec<PumpSet>,
    rates: Vec<Rates>,
    /// Grouped by class, at the positions in `class_starts`.
    terms: Vec<Term>,
    class_starts: Vec<u32>,
    /// Every piece can be pumped in every direction, so queries need not check.
    unrestricted: bool,
}

impl Form {
    pub(crate) fn derive(model: &CostModel, shape: Shape, seeds: Vec<Seed>) -> Result<Form, Limit> {
        saturate::saturate(model, shape, seeds)
    }

    #[inline]
    fn terms(&self, at: Offset, pose: Pose) -> &[Term] {
        let class = self.shape.class(at, pose);
        &self.terms[self.class_starts[class] as usize..self.class_starts[class + 1] as usize]
    }

    #[inline]
    fn term_cost(&self, term: &Term, block: Offset) -> Option<u128> {
        let blocks = Some(block - term.block()).filter(|&blocks| self.shape.can_pump(blocks))?;
        Some(u128::from(term.cost) + self.rates[term.rates as usize].cost(blocks)?)
    }

    /// The least cost to the goal for a die at `at`, which is measured from the goal and lies between the walls.
    #[inline]
    pub(crate) fn cost(&self, at: Offset, pose: Pose) -> Option<u128> {
        let (terms, block) = (self.terms(at, pose).iter(), shape::block(at));
        if self.unrestricted {
            terms
                .map(|term| u128::from(term.cost) + self.rates[term.rates as usize].complete_cost(block - term.block()))
                .min()
        } else {
            terms.filter_map(|term| self.term_cost(term, block)).min()
        }
    }

    /// The memory it holds.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.links[..])
            + size_of_val(&self.pumps[..])
            + size_of_val(&self.terms[..])
            + size_of_val(&self.class_starts[..])
    }
}
