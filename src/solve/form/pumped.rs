//! From a piece back to a route: its walk, and which pumps to repeat where, and how often.

use super::rates::DIRECTIONS;
use super::shape::block;
use super::{Form, Link, Pump, Term};
use crate::die::{Offset, Pose};
use crate::{Move, Route};
use num_integer::Integer;

/// A piece written out in full.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    pub(crate) start: Offset,
    pub(crate) pose: Pose,
    pub(crate) moves: Vec<Move>,

    pub(crate) cost: u64,

    /// The cheapest pump along the walk in each of the [`DIRECTIONS`].
    pub(crate) pumps: [Option<PlacedPump>; 4],
}

#[derive(Clone, Debug)]
pub(crate) struct PlacedPump {
    /// How many of the walk's moves come before it.
    pub(crate) after: usize,
    pub(crate) pump: Pump,
}

/// A pump as a route uses it, turned the way the route goes.
#[derive(Clone, Debug)]
pub(crate) struct Repeat {
    pub(crate) after: usize,
    pub(crate) pump: Pump,
    pub(crate) count: u64,
}

/// An optimal route as a walk and repeated pumps.
#[derive(Clone, Debug)]
pub(crate) struct PumpedRoute {
    pub(crate) cost: u128,
    pub(crate) walk: Walk,
    /// In the order they occur.
    pub(crate) repeats: Vec<Repeat>,
}

impl PumpedRoute {
    pub(crate) fn route(&self) -> Route {
        let mut route = Route::new();
        let mut done = 0;
        for repeat in &self.repeats {
            route.push(&self.walk.moves[done..repeat.after], 1);
            route.push(&repeat.pump.moves, repeat.count);
            done = repeat.after;
        }
        route.push(&self.walk.moves[done..], 1);
        route
    }
}

impl Form {
    fn walk(&self, term: &Term) -> Walk {
        let mut moves: Vec<Move> = Vec::new();
        let mut link = term.link;
        let end = loop {
            match self.links[link as usize] {
                Link::End(pose) => break pose,
                Link::Roll { parent, outward } => {
                    moves.push(outward.reversed());
                    link = parent;
                }
            }
        };
        let mut walk_end = self.shape.walk_end(Offset::ZERO, end);
        let mut cheapest: [Option<(usize, &Pump)>; 4] = [None; 4];
        for after in (0..=moves.len()).rev() {
            if let Some(roll) = moves.get(after) {
                walk_end = self.shape.outward(walk_end, roll.reversed()).expect("a kept walk is legal");
            }
            // On a tie, the middle of the walk is the place least likely to touch a wall at either end.
            let rank = |after: usize, pump: &Pump| (pump.cost, after.abs_diff(moves.len() / 2));
            for (best, pump) in cheapest.iter_mut().zip(&self.pumps[self.shape.site(walk_end)]) {
                if let Some(pump) =
                    pump.as_ref().filter(|pump| best.is_none_or(|old| rank(after, pump) < rank(old.0, old.1)))
                {
                    *best = Some((after, pump));
                }
            }
        }
        let pumps = cheapest.map(|best| best.map(|(after, pump)| PlacedPump { after, pump: pump.clone() }));
        Walk { start: walk_end.at, pose: walk_end.pose, moves, cost: term.cost, pumps }
    }

    /// Every piece that queries use.
    pub(crate) fn walks(&self) -> impl Iterator<Item = Walk> {
        self.terms.iter().map(|term| self.walk(term))
    }

    /// An optimal route from each piece that has one, for a die at `at`.
    pub(crate) fn pumped_routes(&self, at: Offset, pose: Pose) -> impl Iterator<Item = PumpedRoute> {
        let cost = self.cost(at, pose);
        self.terms(at, pose).filter_map(move |term| {
            let cost = cost.filter(|&cost| self.term_cost(term, block(at)) == Some(cost))?;
            let walk = self.walk(term);
            let repeats = self.repeats(&walk, term.block() - block(at));
            Some(PumpedRoute { cost, walk, repeats })
        })
    }

    /// The cheapest mix of the walk's pumps that goes `blocks` further.
    fn repeats(&self, walk: &Walk, blocks: Offset) -> Vec<Repeat> {
        let Offset { north, east } = blocks;
        let (rising, falling) = (Integer::div_floor(&(north + east), &2), Integer::div_floor(&(north - east), &2));
        let diagonals = [(0, 0), (north, 0), (east, 0), (0, north), (0, -east)].into_iter();
        let diagonals =
            diagonals.chain([(0, 0), (0, 1), (1, 0), (1, 1)].map(|(up, down)| (rising + up, falling + down)));
        let mixes =
            diagonals.map(|(rising, falling)| [north - rising - falling, east - rising + falling, rising, falling]);
        let direct = |mix: &[i64; 4]| {
            mix.iter().zip(DIRECTIONS).map(|(count, way)| count.unsigned_abs() * way.distance()).sum::<u64>()
                == blocks.distance()
        };
        let cost_and_rolls = |mix: &[i64; 4]| {
            mix.iter().zip(&walk.pumps).filter(|(count, _)| **count != 0).try_fold(
                (0, 0),
                |(cost, rolls), (count, placed)| {
                    let (pump, count) = (&placed.as_ref()?.pump, u128::from(count.unsigned_abs()));
                    Some((cost + count * u128::from(pump.cost), rolls + count * pump.moves.len() as u128))
                },
            )
        };
        let legal = mixes.filter(|mix| self.shape.heading.is_none() || direct(mix));
        let (_, mix) =
            legal.filter_map(|mix| Some((cost_and_rolls(&mix)?, mix))).min().expect("a term with a cost has a mix");
        let used = mix.into_iter().zip(&walk.pumps).filter(|(count, _)| *count != 0);
        let mut repeats: Vec<Repeat> = used
            .filter_map(|(count, placed)| {
                let PlacedPump { after, mut pump } = placed.clone()?;
                if count < 0 {
                    pump.moves = pump.moves.iter().rev().map(|roll| roll.reversed()).collect();
                }
                Some(Repeat { after, pump, count: count.unsigned_abs() })
            })
            .collect();
        repeats.sort_by_key(|repeat| repeat.after);
        repeats
    }

    fn terms_from(&self, pose: Pose) -> &[Term] {
        let classes = self.shape.class_count() / Pose::COUNT;
        &self.terms[self.class_starts[pose.index() * classes] as usize
            ..self.class_starts[(pose.index() + 1) * classes] as usize]
    }

    /// The cheapest pump in each of the [`DIRECTIONS`] that a die starting in `pose` can reach.
    pub(crate) fn best_pumps(&self, pose: Pose) -> [Option<Pump>; 4] {
        let walks: Vec<Walk> = self.terms_from(pose).iter().map(|term| self.walk(term)).collect();
        std::array::from_fn(|way| {
            let pumps = walks.iter().filter_map(|walk| walk.pumps[way].as_ref()).map(|placed| &placed.pump);
            pumps.min_by_key(|pump| (pump.cost, pump.moves.len())).cloned()
        })
    }

    /// The least cost of two more blocks in each of the [`DIRECTIONS`], far from a die that starts in `pose`.
    pub(crate) fn far_rates(&self, pose: Pose) -> [Option<u128>; 4] {
        DIRECTIONS.map(|way| {
            let legal = self.shape.can_pump(way) || self.shape.can_pump(-way);
            let costs = self.terms_from(pose).iter().filter_map(|term| self.rates[term.rates as usize].cost(way + way));
            costs.min().filter(|_| legal)
        })
    }
}
