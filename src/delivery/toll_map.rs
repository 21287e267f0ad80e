//! A toll map: the cheapest way from some sources to every tile of a city.
//!
//! A path pays the toll of each tile it enters. Walked backward it pays the same but for its two
//! ends, so one search from a tile gives the paths both from it and to it.

use super::problem::TileIndex;
use super::{Action, Decimal, Delivery};
use crate::SolveError;
use crate::search::{Budget, DistanceMap, Limit, Progress};
use std::ops::ControlFlow;

/// How many tiles are settled between looks at the clock.
const CHECK_EVERY: u64 = 1 << 15;

/// For each tile, the move that leads one step back toward the nearest source.
#[derive(Clone)]
pub(super) struct Trail(Vec<Option<Action>>);

impl Trail {
    /// Appends the moves from `tile` to its source, and returns the source.
    pub(super) fn follow(
        &self,
        delivery: &Delivery<'_>,
        mut tile: TileIndex,
        actions: &mut Vec<Action>,
    ) -> TileIndex {
        while let Some(action) = self.0[tile as usize] {
            actions.push(action);
            tile = delivery.after(tile, action);
        }
        tile
    }

    /// Appends the moves from the source to `tile`, and returns the source.
    pub(super) fn lead_to(
        &self,
        delivery: &Delivery<'_>,
        tile: TileIndex,
        actions: &mut Vec<Action>,
    ) -> TileIndex {
        let start = actions.len();
        let source = self.follow(delivery, tile, actions);
        actions[start..].reverse();
        actions[start..]
            .iter_mut()
            .for_each(|action| *action = action.reversed());
        source
    }
}

/// The least tolls from a set of sources. It can be spread again from others, at the cost of what
/// it last touched.
pub(super) struct TollMap {
    tolls: DistanceMap<u64>,
    pub(super) trail: Trail,
    /// In all of its spreads.
    settled_tiles: u64,
}

impl TollMap {
    pub(super) fn empty(delivery: &Delivery<'_>) -> TollMap {
        TollMap {
            tolls: DistanceMap::new(delivery.tile_count()),
            trail: Trail(vec![None; delivery.tile_count()]),
            settled_tiles: 0,
        }
    }

    /// Spreads over every tile that can be reached, once and for all. Each source comes with the
    /// toll already paid there.
    pub(super) fn whole(
        delivery: &Delivery<'_>,
        sources: impl IntoIterator<Item = (TileIndex, u64)>,
        budget: &Budget,
    ) -> Result<TollMap, Limit> {
        let mut toll_map = TollMap::empty(delivery);
        toll_map.spread(delivery, sources, budget, |_| ControlFlow::Continue(()))?;
        toll_map.tolls.finish();
        Ok(toll_map)
    }

    /// Spreads afresh, telling `settled` each tile in order of toll, until it says to stop.
    pub(super) fn spread(
        &mut self,
        delivery: &Delivery<'_>,
        sources: impl IntoIterator<Item = (TileIndex, u64)>,
        budget: &Budget,
        mut settled: impl FnMut(TileIndex) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        self.tolls.clear();
        sources
            .into_iter()
            .for_each(|(tile, toll)| self.reach(tile, toll, None));
        while let Some((tile, toll)) = self.tolls.take() {
            self.settled_tiles += 1;
            if self.settled_tiles.is_multiple_of(CHECK_EVERY) {
                budget.check(Progress::new(
                    "measuring distances",
                    self.settled_tiles,
                    "tiles",
                ))?;
            }
            if settled(tile).is_break() {
                break;
            }
            for action in Action::MOVES {
                let next = delivery.after(tile, action);
                if let Some(more) = delivery.toll(next) {
                    self.reach(next, toll + more, Some(action.reversed()));
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn reach(&mut self, tile: TileIndex, toll: u64, back: Option<Action>) {
        if self.tolls.offer(tile, toll) {
            self.trail.0[tile as usize] = back;
        }
    }

    pub(super) fn reaches(&self, tile: TileIndex) -> bool {
        self.tolls.cost(tile).is_some()
    }

    /// The least toll from a source to a settled tile.
    #[inline]
    pub(super) fn toll_to(&self, tile: TileIndex) -> u64 {
        self.tolls.cost(tile).unwrap_or(u64::MAX)
    }

    /// The least toll from a settled tile to a source, for a toll map whose sources began with their
    /// own tolls.
    #[inline]
    pub(super) fn toll_from(&self, delivery: &Delivery<'_>, tile: TileIndex) -> u64 {
        self.toll_to(tile) - delivery.open_toll(tile)
    }

    /// A whole toll map for [`TollMap::toll_from`].
    pub(super) fn toward(
        delivery: &Delivery<'_>,
        targets: impl IntoIterator<Item = TileIndex>,
        budget: &Budget,
    ) -> Result<TollMap, Limit> {
        TollMap::whole(
            delivery,
            targets
                .into_iter()
                .filter_map(|tile| Some((tile, delivery.toll(tile)?))),
            budget,
        )
    }
}

impl Delivery<'_> {
    /// The memory of the city, this problem and some toll maps, one of which is being spread.
    pub(super) fn bytes_with_toll_maps(&self, toll_maps: usize) -> usize {
        let each_toll_map = size_of::<u64>() + size_of::<Option<Action>>();
        let each_tile = 2 * size_of::<u16>() + size_of::<TileIndex>() + toll_maps * each_toll_map;
        self.tile_count().saturating_mul(each_tile)
    }

    /// The tolls from home to everywhere, once it is certain that a plan exists.
    pub(super) fn reach(&self, budget: &Budget) -> Result<TollMap, SolveError<Decimal>> {
        let toll_map = TollMap::whole(self, [(self.home, 0)], budget)?;
        let mut cut_off = self
            .customers
            .iter()
            .filter(|customer| !toll_map.reaches(customer.tile));
        let reason = if let Some(customer) = cut_off.next() {
            let others = match cut_off.count() {
                0 => String::new(),
                more => format!(" (nor can {more} more)"),
            };
            format!(
                "the customer at {} cannot be reached from {}{others}",
                self.position(customer.tile),
                self.start()
            )
        } else if self.orders == 0 || self.shops.iter().any(|&shop| toll_map.reaches(shop)) {
            return Ok(toll_map);
        } else if let Some(&shop) = self.shops.first() {
            format!(
                "the shop at {} cannot be reached from {}, and no other can",
                self.position(shop),
                self.start()
            )
        } else {
            "there are orders to deliver, but the map has no shop".into()
        };
        Err(SolveError::no_route(reason, None))
    }
}
