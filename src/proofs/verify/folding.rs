//! The standard die's tables and fold, checked against a search and proved for every size.

use super::{Counterexample, Judgement, Verdict};
use crate::die::{CostModel, Offset, Pose, Region};
use crate::search::Budget;
use crate::solve::flood::Spread;
use crate::solve::table::{FoldedTable, SIDE, Tables};
use crate::{Die, Face, Move, Rules, Size, SolveError};

/// The equations are checked this far each way. One step further, each is the one four cells nearer
/// plus a block.
const PROOF_RADIUS: i64 = 9;

/// No entry is above 45 and any three rolls of progress cost 6, so no optimal route strays this far
/// from its box.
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
        die = die.rolled(if bits >> index & 1 == 1 {
            Move::Up
        } else {
            Move::Right
        });
        sum += die.label(Face::Top);
    }
    (bits.count_ones() as usize == row && bits >> (row + col) == 0).then_some(sum)
}

/// Compares each entry's sum and route with a search in all four directions, and then checks the
/// equations that extend them to every distance.
pub(super) fn judge(tables: &Tables, budget: &Budget) -> Result<Judgement, SolveError> {
    let model = CostModel::new(&Rules::default())?;
    let floods = Spread::from_each_pose(&model, SEARCH_RADIUS, budget)?;
    let mut by_size: Vec<(Pose, usize, usize)> = boxes().collect();
    by_size.sort_by_key(|&(_, row, col)| (row + col, row));
    for (examined, &(pose, row, col)) in (1..).zip(&by_size) {
        let cost = floods[pose.index()].cost(Offset::new(row as i64, col as i64));
        let actual = cost.map(|cost| i128::from(model.fee(pose)) + cost as i128);
        let stored = [
            ("sum", Some(tables.sums[pose.index()][row][col].into())),
            ("route", route_sum(tables, pose, row, col).map(i128::from)),
        ];
        if let Some((part, claimed)) = stored.into_iter().find(|&(_, claimed)| claimed != actual) {
            let (rows, cols) = (row as i64 + 1, col as i64 + 1);
            let [stored, truth] =
                [claimed, actual].map(|sum| sum.map_or("no route".into(), |sum| sum.to_string()));
            let die = Die::STANDARD.in_pose(pose);
            let detail = format!(
                "at {rows} x {cols}, the table's {part} for {die} gives {stored} against the true {truth}"
            );
            let size = Some(Size { rows, cols });
            let found = Counterexample {
                size,
                claimed,
                actual,
                ..Counterexample::default()
            };
            return Ok(Judgement::refuted(detail, found, examined));
        }
    }
    let entries = by_size.len() as u64;
    Ok(match balanced_equations(tables) {
        Some(equations) => {
            let detail = format!(
                "all {entries} sums and routes agree, and {equations} equations extend them to every distance"
            );
            Judgement::new(Verdict::Holds, detail, entries)
        }
        None => Judgement::new(Verdict::False, "the folded sums are not optimal", entries),
    })
}

/// The folded cost is optimal if it is 0 at the target and elsewhere the least of a roll's face
/// plus the cost after that roll: faces are positive, so those equations have one solution. Returns
/// how many there are, if they all hold.
///
/// They are checked on [`FoldedTable::cost`], the very function that answers a query.
pub(super) fn balanced_equations(tables: &Tables) -> Option<usize> {
    let folds: Vec<FoldedTable> = Die::STANDARD
        .poses()
        .map(|die| FoldedTable::from_tables(tables, die, 0))
        .collect();
    let to_go = |pose: Pose, travel: Offset| folds[pose.index()].cost(travel);
    let balanced = |&(pose, travel): &(Pose, Offset)| {
        let after = |roll: Move| {
            u64::from(Die::STANDARD.in_pose(pose).rolled(roll).label(Face::Top))
                + to_go(pose.rolled(roll), travel - Offset::of(roll))
        };
        let optimum = if travel == Offset::ZERO {
            Some(0)
        } else {
            Move::ALL.into_iter().map(after).min()
        };
        optimum == Some(to_go(pose, travel))
    };
    let offsets = Region::point(Offset::ZERO).grown(PROOF_RADIUS).cells();
    let equations: Vec<(Pose, Offset)> = Pose::all()
        .flat_map(|pose| offsets.clone().map(move |travel| (pose, travel)))
        .collect();
    equations.iter().all(balanced).then_some(equations.len())
}
