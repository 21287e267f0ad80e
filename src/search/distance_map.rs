//! Dijkstra's algorithm on numbered places, such as the cells of a board or the states of a graph.
//!
//! The caller offers costs to places and takes the places back cheapest first, so it decides what
//! is next to what, and when to stop.

use super::{Cost, Fringe};

/// The least cost that has been offered to each place.
pub(crate) struct DistanceMap<C> {
    /// The largest cost stands for none.
    costs: Vec<C>,
    reached: Vec<u32>,
    fringe: Fringe<C, u32>,
}

impl<C: Cost> DistanceMap<C> {
    pub(crate) fn new(places: usize) -> Self {
        DistanceMap {
            costs: vec![C::MAX; places],
            reached: Vec::new(),
            fringe: Fringe::default(),
        }
    }

    /// Makes room for this many places in all.
    #[inline]
    pub(crate) fn grow_to(&mut self, places: usize) {
        self.costs.resize(places, C::MAX);
    }

    /// Forgets every offer, in time that grows with the places that had one.
    pub(crate) fn clear(&mut self) {
        for place in self.reached.drain(..) {
            self.costs[place as usize] = C::MAX;
        }
        self.fringe.clear();
    }

    /// Frees all but the costs. It cannot be cleared after that.
    pub(crate) fn finish(&mut self) {
        (self.reached, self.fringe) = Default::default();
    }

    /// Says whether `cost` is the least so far.
    #[inline]
    pub(crate) fn offer(&mut self, place: u32, cost: C) -> bool {
        let known = &mut self.costs[place as usize];
        if cost >= *known {
            return false;
        }
        if std::mem::replace(known, cost) == C::MAX {
            self.reached.push(place);
        }
        self.fringe.push(cost, place);
        true
    }

    /// The cheapest place that has not been taken at its present cost, and that cost.
    #[inline]
    pub(crate) fn take(&mut self) -> Option<(u32, C)> {
        loop {
            let (cost, place) = self.fringe.pop()?;
            if cost == self.costs[place as usize] {
                return Some((place, cost));
            }
        }
    }

    #[inline]
    pub(crate) fn cost(&self, place: u32) -> Option<C> {
        Some(self.costs[place as usize]).filter(|&cost| cost != C::MAX)
    }
}
