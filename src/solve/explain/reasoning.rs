//! The parts of an explanation, in the user's sums rather than the solvers' costs.

use crate::die::{CostModel, Offset};
use crate::solve::form::{DIRECTIONS, Form, PumpedRoute};
use crate::solve::table::{BLOCK_COST, Folded};
use crate::{Decimal, Move, Size};

/// The names of the [`DIRECTIONS`], with their opposites.
const DIRECTION_NAMES: [&str; 4] = [
    "north-south",
    "east-west",
    "northeast-southwest",
    "northwest-southeast",
];

/// How a sum comes about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reasoning {
    /// The standard die's table, and blocks of four rolls.
    Fold(Fold),
    /// A walk with cycles that repeat.
    Pumps(Pumps),
    /// The closed form's route leaves the board, so this one was searched for.
    #[non_exhaustive]
    Search {
        /// What the closed form gives, which no route beats.
        form_bound: u128,
    },
}

/// The sum is `table_entry` + `block_cost` x (`row_blocks` + `col_blocks`) - `start_waived`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fold {
    /// The box from the start to the target. A side may be up to twice
    /// [`Cell::LIMIT`](crate::Cell::LIMIT), plus 1.
    pub whole_box: Size,
    /// What is left of it without the blocks.
    pub reduced_box: Size,
    /// The table's sum for the reduced box, with the start cell.
    pub table_entry: u64,
    /// The blocks of four rows that were taken out.
    pub row_blocks: u64,
    /// The blocks of four columns that were taken out.
    pub col_blocks: u64,
    /// What a block adds.
    pub block_cost: u64,
    /// The part of the table's entry that a free start does not pay; otherwise 0.
    pub start_waived: u64,
}

impl Fold {
    pub(super) fn new(model: &CostModel, travel: Offset, sum: u128) -> Fold {
        let Folded {
            rows,
            cols,
            row_blocks,
            col_blocks,
            ..
        } = Folded::new(travel);
        let start_waived = model.fee(model.start) - model.start_fee();
        let in_blocks = u128::from(BLOCK_COST * (row_blocks + col_blocks));
        Fold {
            whole_box: Size {
                rows: travel.north.abs() + 1,
                cols: travel.east.abs() + 1,
            },
            reduced_box: Size {
                rows: rows as i64 + 1,
                cols: cols as i64 + 1,
            },
            table_entry: (sum - in_blocks) as u64 + start_waived,
            row_blocks,
            col_blocks,
            block_cost: BLOCK_COST,
            start_waived,
        }
    }
}

/// Some moves, and what they add to the sum.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walk {
    /// The moves.
    pub moves: Vec<Move>,
    /// What they add.
    pub cost: u128,
}

impl Walk {
    pub(crate) fn new(model: &CostModel, moves: &[Move], cost: u64) -> Walk {
        Walk {
            moves: moves.to_vec(),
            cost: model.fees_for(cost.into(), moves.len() as u64),
        }
    }
}

/// A cycle that restores the pose, as a route repeats it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pump {
    /// The cycle, once.
    pub cycle: Walk,
    /// How many times it is made.
    pub count: u64,
    /// How many of the base walk's rolls come before it.
    pub after: usize,
}

/// The sum is the start's cost, plus the base walk's, plus each pump's cost times its count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pumps {
    /// The route without its pumps.
    pub base_walk: Walk,
    /// The pumps, in the order they occur.
    pub pumps: Vec<Pump>,
}

impl Pumps {
    pub(super) fn new(model: &CostModel, PumpedRoute { walk, repeats, .. }: &PumpedRoute) -> Pumps {
        let pumps = repeats.iter().map(|repeat| Pump {
            cycle: Walk::new(model, &repeat.pump.moves, repeat.pump.cost),
            count: repeat.count,
            after: repeat.after,
        });
        Pumps {
            base_walk: Walk::new(model, &walk.moves, walk.cost),
            pumps: pumps.collect(),
        }
    }
}

/// What travel one way costs, far from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Direction {
    /// The direction with its opposite, such as `north-south`.
    pub name: &'static str,
    /// What one cell of Manhattan distance adds. It is exact.
    pub cost_per_step: Decimal,
    /// The cheapest single cycle that leads this way, if there is one.
    pub cycle: Option<Walk>,
    /// If no such cycle is as cheap as `cost_per_step`, the two directions whose cycles mix to give it.
    pub mix: Option<[&'static str; 2]>,
}

impl Direction {
    pub(super) fn all(model: &CostModel, form: &Form) -> Vec<Direction> {
        // Two blocks are 8 or 16 steps, so four decimal places hold any share of them.
        const PLACES: u32 = 4;
        let (pumps, two_block_costs) = (form.best_pumps(model.start), form.far_rates(model.start));
        let own_rates = std::array::from_fn(|way| {
            let own = 2 * u128::from(pumps[way].as_ref()?.cost);
            two_block_costs[way].filter(|&best| best == own)
        });
        let direction = |way: usize| {
            let steps = 8 * DIRECTIONS[way].distance();
            let two_blocks = model.fees_for(two_block_costs[way]?, steps);
            Some(Direction {
                name: DIRECTION_NAMES[way],
                cost_per_step: Decimal::from_units(
                    two_blocks * 10u128.pow(PLACES) / u128::from(steps),
                    PLACES,
                ),
                cycle: pumps[way]
                    .as_ref()
                    .map(|pump| Walk::new(model, &pump.moves, pump.cost)),
                mix: mix_for(way, two_block_costs[way]?, own_rates),
            })
        };
        (0..DIRECTIONS.len()).filter_map(direction).collect()
    }
}

/// `own_rates` has the rate of each direction whose own cycle is the best way to go.
fn mix_for(way: usize, rate: u128, own_rates: [Option<u128>; 4]) -> Option<[&'static str; 2]> {
    // By Cramer's rule, these areas are the shares that two directions have in a third.
    let area = |one: usize, other: usize| {
        let [one, other] = [DIRECTIONS[one], DIRECTIONS[other]];
        u128::from((one.north * other.east).abs_diff(one.east * other.north))
    };
    let mixes = |[one, other]: [usize; 2]| {
        let cost = area(way, other) * own_rates[one]? + area(way, one) * own_rates[other]?;
        (cost == area(one, other) * rate).then(|| [one, other].map(|way| DIRECTION_NAMES[way]))
    };
    let pairs = (0..DIRECTIONS.len()).flat_map(|other| (0..other).map(move |one| [one, other]));
    pairs.filter(|_| own_rates[way].is_none()).find_map(mixes)
}
