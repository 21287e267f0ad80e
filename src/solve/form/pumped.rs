//! From a piece back to a route: its walk, and which pumps to repeat where, and how often.

use super::rates::DIRECTIONS;
use super::shape::block;
use super::{Form, Link, Pump, Term, WalkEnd};
use crate::die::{CostModel, Offset, Pose, Region};
use crate::route::Walker;
use crate::{Move, Route};
use num_integer::Integer;

/// A piece written out in full.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    pub(crate) start: WalkEnd,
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

    /// Whether a die that follows it stays in `room`, which is measured from its start.
    pub(crate) fn stays_in(&self, model: &CostModel, room: Region) -> bool {
        Walker::new(model, self.walk.start.pose, room)
            .refusal_along(&self.route())
            .is_none()
    }
}

/// How often to make the pump in each of the [`DIRECTIONS`]. A negative count walks it backward.
type Mix = [i64; 4];

/// The mixes that go `blocks` and can be cheapest: those with two pumps, and those next to all
/// diagonals.
fn candidate_mixes(Offset { north, east }: Offset) -> impl Iterator<Item = Mix> {
    let with_two_pumps = [(0, 0), (north, 0), (east, 0), (0, north), (0, -east)];
    let (rising, falling) = (
        Integer::div_floor(&(north + east), &2),
        Integer::div_floor(&(north - east), &2),
    );
    let nearly_all_diagonal = [
        (rising, falling),
        (rising, falling + 1),
        (rising + 1, falling),
        (rising + 1, falling + 1),
    ];
    let diagonals = with_two_pumps.into_iter().chain(nearly_all_diagonal);
    diagonals.map(move |(rising, falling)| {
        [
            north - rising - falling,
            east - rising + falling,
            rising,
            falling,
        ]
    })
}

impl Walk {
    fn repeats(&self, mix: Mix) -> Vec<Repeat> {
        let repeat = |(count, placed): (i64, &Option<PlacedPump>)| {
            let PlacedPump { after, pump } = placed.clone().filter(|_| count != 0)?;
            let pump = if count < 0 { pump.reversed() } else { pump };
            Some(Repeat {
                after,
                pump,
                count: count.unsigned_abs(),
            })
        };
        let mut repeats: Vec<Repeat> = mix
            .into_iter()
            .zip(&self.pumps)
            .filter_map(repeat)
            .collect();
        repeats.sort_by_key(|repeat| repeat.after);
        repeats
    }
}

impl Form {
    pub(super) fn walk(&self, term: &Term) -> Walk {
        let (mut moves, mut choices): (Vec<Move>, Vec<u8>) = Default::default();
        let mut link = term.link;
        let end = loop {
            match self.links[link as usize] {
                Link::End(pose) => break pose,
                Link::Roll {
                    parent,
                    outward,
                    choice,
                } => {
                    choices.push(choice);
                    moves.push(outward.reversed());
                    link = parent;
                }
            }
        };
        let mut walk_end = self.shape.walk_end(Offset::ZERO, end);
        let mut cheapest: [Option<(usize, &Pump)>; 4] = [None; 4];
        for after in (0..=moves.len()).rev() {
            if let Some(roll) = moves.get(after) {
                let outcomes = self.shape.outward(walk_end, roll.reversed());
                walk_end = outcomes[usize::from(choices[after])].expect("a kept walk is legal");
            }
            // On a tie, the middle of the walk is the place least likely to touch an edge at either
            // end.
            let rank = |after: usize, pump: &Pump| (pump.cost, after.abs_diff(moves.len() / 2));
            for (best, pump) in cheapest
                .iter_mut()
                .zip(&self.pumps[self.shape.site(walk_end)])
            {
                if let Some(pump) = pump
                    .as_ref()
                    .filter(|pump| best.is_none_or(|old| rank(after, pump) < rank(old.0, old.1)))
                {
                    *best = Some((after, pump));
                }
            }
        }
        let pumps = cheapest.map(|best| {
            best.map(|(after, pump)| PlacedPump {
                after,
                pump: pump.clone(),
            })
        });
        Walk {
            start: walk_end,
            moves,
            cost: term.cost,
            pumps,
        }
    }

    /// Every piece that queries use.
    pub(crate) fn walks(&self) -> impl Iterator<Item = Walk> {
        self.terms.iter().map(|term| self.walk(term))
    }

    /// Each piece that can be pumped to a die at `at`, with its cost there.
    fn costed(
        &self,
        at: Offset,
        pose: Pose,
        board: Region,
    ) -> impl Iterator<Item = (&Term, u128)> + Clone {
        let classes = self
            .shape
            .start_ends(at, pose, board)
            .map(|end| self.shape.class(end));
        let terms = classes.flat_map(|class| self.terms_in(class).iter().rev());
        terms.filter_map(move |term| Some((term, self.term_cost(term, block(at))?)))
    }

    /// Like [`Form::cost`], for any form.
    pub(crate) fn least_cost(&self, at: Offset, pose: Pose, board: Region) -> Option<u128> {
        self.costed(at, pose, board).map(|(_, cost)| cost).min()
    }

    /// The cheapest routes for a die at `at`, the most direct of each piece first. In a wall form
    /// they may leave `board`.
    pub(crate) fn pumped_routes(
        &self,
        at: Offset,
        pose: Pose,
        board: Region,
    ) -> impl Iterator<Item = PumpedRoute> {
        let least = self.least_cost(at, pose, board);
        self.costed(at, pose, board)
            .filter(move |&(_, cost)| Some(cost) == least)
            .flat_map(move |(term, cost)| {
                let walk = self.walk(term);
                let mixes = self.cheapest_mixes(&walk, term.block() - block(at));
                mixes.into_iter().map(move |mix| PumpedRoute {
                    cost,
                    repeats: walk.repeats(mix),
                    walk: walk.clone(),
                })
            })
    }

    /// The cheapest ways for the walk's pumps to go `blocks` further. Those that wander least come
    /// first.
    fn cheapest_mixes(&self, walk: &Walk, blocks: Offset) -> Vec<Mix> {
        let distance = |mix: &Mix| -> u64 {
            mix.iter()
                .zip(DIRECTIONS)
                .map(|(count, way)| count.unsigned_abs() * way.distance())
                .sum()
        };
        let ranked = |mix: Mix| {
            let (mut cost, mut rolls) = (0, 0);
            for (count, placed) in mix
                .iter()
                .zip(&walk.pumps)
                .filter(|(count, _)| **count != 0)
            {
                let (pump, count) = (&placed.as_ref()?.pump, u128::from(count.unsigned_abs()));
                cost += count * u128::from(pump.cost);
                rolls += count * pump.moves.len() as u128;
            }
            Some((cost, distance(&mix), rolls, mix))
        };
        let legal = candidate_mixes(blocks)
            .filter(|mix| self.shape.heading.is_none() || distance(mix) == blocks.distance());
        let mut mixes: Vec<_> = legal.filter_map(ranked).collect();
        mixes.sort_unstable();
        mixes.dedup();
        mixes
            .iter()
            .take_while(|(cost, ..)| *cost == mixes[0].0)
            .map(|&(.., mix)| mix)
            .collect()
    }
}
