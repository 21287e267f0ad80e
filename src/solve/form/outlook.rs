//! An outlook: the pieces of a form that serve a die which starts in one pose, laid out for quick
//! queries.

use super::{DIRECTIONS, Form, PieceRates, Pump, Term, Walk};
use crate::die::{Offset, Pose};

/// All that a query needs of a piece.
pub(crate) struct PieceSummary {
    /// Measured from the goal.
    pub(crate) start: Offset,
    pub(crate) cost: u64,
    pub(crate) rates: PieceRates,
}

impl Form {
    pub(crate) fn pieces_from(&self, pose: Pose) -> impl Iterator<Item = PieceSummary> {
        self.terms_from(pose).iter().map(|term| PieceSummary {
            start: self.walk(term).start.at,
            cost: term.cost,
            rates: self.rates[term.rates as usize].listed(),
        })
    }

    fn terms_from(&self, pose: Pose) -> &[Term] {
        let classes = self.shape.class_count() / Pose::COUNT;
        &self.terms[self.class_starts[pose.index() * classes] as usize
            ..self.class_starts[(pose.index() + 1) * classes] as usize]
    }

    /// The cheapest pump in each of the [`DIRECTIONS`] that a die starting in `pose` can reach.
    pub(crate) fn best_pumps(&self, pose: Pose) -> [Option<Pump>; 4] {
        let walks: Vec<Walk> = self
            .terms_from(pose)
            .iter()
            .map(|term| self.walk(term))
            .collect();
        std::array::from_fn(|way| {
            let pumps = walks
                .iter()
                .filter_map(|walk| walk.pumps[way].as_ref())
                .map(|placed| &placed.pump);
            pumps
                .min_by_key(|pump| (pump.cost, pump.moves.len()))
                .cloned()
        })
    }

    /// The least cost of two more blocks in each of the [`DIRECTIONS`], far from a die that starts
    /// in `pose`.
    pub(crate) fn far_rates(&self, pose: Pose) -> [Option<u128>; 4] {
        DIRECTIONS.map(|way| {
            let legal = self.shape.can_pump(way) || self.shape.can_pump(-way);
            let costs = self
                .terms_from(pose)
                .iter()
                .filter_map(|term| self.rates[term.rates as usize].cost(way + way));
            costs.min().filter(|_| legal)
        })
    }
}
