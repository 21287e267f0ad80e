//! The standard die's tables and fold, checked against a search and proved for every size.

use super::{Counterexample, Verdict};
use crate::die::{CostModel, Offset, Pose, Region};
use crate::solve::Flood;
use crate::solve::table::{Fold, SIDE, Tables};
use crate::{Die, Face, InputError, Move, Rules};

/// The equations are checked this far each way. One step further, each is the one four cells nearer plus a block.
const PROOF_RADIUS: i64 = 9;

/// No entry is above 45 and any three rolls of progress cost 6, so no optimal route strays this far from its box.
const SEARCH_RADIUS: i64 = 24;

fn boxes() -> impl Iterator<Item = (Pose, usize, usize)> {
    Pose::all().flat_map(|pose| (0..SIDE * SIDE).map(move |cell| (pose, cell / SIDE, cell % SIDE)))
}

/// The sum that an entry's route shows, if it ends where it should.
fn route_sum(tables: &Tables, pose: Pose, row: usize, col: usize) -> Option<u32> {
    let bits = tables.routes[pose.index()][row][col];
    let mut die = Die::STANDARD.in_pose(pose);
    let mut sum = die.label(Face::Top);
    for index in 0..row + col {
        die = die.rolled(if bits >> index & 1 == 1 { Move::Up } else { Move::Right });
        sum += die.label(Face::Top);
    }
    (bits.count_ones() as usize == row && bits >> (row + col) == 0).then_some(sum)
}

pub(super) fn routes_match(tables: &Tables) -> bool {
    boxes()
        .all(|(pose, row, col)| route_sum(tables, pose, row, col) == Some(tables.sums[pose.index()][row][col].into()))
}

/// Compares each entry's sum and route with a search in all four directions.
pub(super) fn compare_tables(tables: &Tables) -> Result<Verdict, InputError> {
    let model = CostModel::new(&Rules::default())?;
    let region = Region::point(Offset::ZERO).grown(SEARCH_RADIUS);
    let floods: Vec<Flood> = Pose::all().map(|pose| Flood::new(&model, region, pose, model.fee(pose))).collect();
    let faults = boxes().filter_map(|(pose, row, col)| {
        let actual = floods[pose.index()].cost(&model, Offset::new(row as i64, col as i64)).map(i128::from);
        let stored = [
            ("sum", Some(tables.sums[pose.index()][row][col].into())),
            ("route", route_sum(tables, pose, row, col).map(i128::from)),
        ];
        let (part, claimed) = stored.into_iter().find(|&(_, claimed)| claimed != actual)?;
        let detail = format!("the table's {part} for {}", Die::STANDARD.in_pose(pose));
        Some(Counterexample { size: Some([row as i64 + 1, col as i64 + 1]), claimed, actual, detail })
    });
    let smallest = faults.min_by_key(|fault| fault.size.map(|[rows, cols]| (rows + cols, rows)));
    Ok(smallest
        .map_or_else(|| Verdict::Holds(format!("all {} sums and routes agree", boxes().count())), Verdict::False))
}

/// The folded cost is optimal if it is 0 at the target and elsewhere the least of a roll's face plus the cost after
/// that roll: faces are positive, so those equations have one solution. Returns the reason if they all hold.
///
/// They are checked on [`Fold::cost`], the very function that answers a query.
pub(super) fn prove(tables: &Tables) -> Option<String> {
    let folds: Vec<Fold> = Die::STANDARD.poses().map(|die| Fold::from_tables(tables, die, 0)).collect();
    let to_go = |pose: Pose, travel: Offset| folds[pose.index()].cost(travel);
    let balanced = |&(pose, travel): &(Pose, Offset)| {
        let after = |roll: Move| {
            u64::from(Die::STANDARD.in_pose(pose).rolled(roll).label(Face::Top))
                + to_go(pose.rolled(roll), travel - Offset::of(roll))
        };
        Some(to_go(pose, travel))
            == if travel == Offset::ZERO { Some(0) } else { Move::ALL.into_iter().map(after).min() }
    };
    let offsets = Region::point(Offset::ZERO).grown(PROOF_RADIUS).cells();
    let equations: Vec<(Pose, Offset)> =
        Pose::all().flat_map(|pose| offsets.clone().map(move |travel| (pose, travel))).collect();
    equations
        .iter()
        .all(balanced)
        .then(|| format!("{} optimality equations hold, and all others repeat them", equations.len()))
}
