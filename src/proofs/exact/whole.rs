//! Whole numbers that meet some linear inequalities, by branch and bound.

use super::Int;
use super::simplex::{self, Solved};

/// The most linear programs for one question.
const MAX_BRANCHES: usize = 200;

/// A factor for each unknown, and then a constant. It says that their total is zero or more.
pub(crate) type Row = Vec<Int>;

/// The row which says that one of the unknowns is at most `bound`.
pub(crate) fn at_most(unknown: usize, unknowns: usize, bound: u32) -> Row {
    let mut row = vec![Int::ZERO; unknowns + 1];
    (row[unknown], row[unknowns]) = (Int::from(-1), Int::from(i128::from(bound)));
    row
}

pub(crate) enum WholePoint {
    /// None of its numbers is negative.
    Found(Vec<Int>),
    Impossible,
    Unsure,
}

pub(crate) fn whole_point(mut rows: Vec<Row>, unknowns: usize) -> WholePoint {
    rows.retain(|row| row.iter().any(Int::is_negative));
    rows.iter_mut().for_each(|row| Int::reduce(row, unknowns));
    let (given, mut waiting) = (rows.len(), vec![Vec::<Row>::new()]);
    for _ in 0..MAX_BRANCHES {
        let Some(bounds) = waiting.pop() else {
            return WholePoint::Impossible;
        };
        rows.truncate(given);
        rows.extend_from_slice(&bounds);
        let mut point = match fractional_point(&rows, unknowns) {
            WholePoint::Found(point) => point,
            WholePoint::Impossible => continue,
            WholePoint::Unsure => break,
        };
        Int::reduce(&mut point, unknowns + 1);
        // The numerators alone will do if the point is whole, and also if scale is of no account.
        let divisor = std::mem::replace(&mut point[unknowns], Int::ONE);
        if rows[..given]
            .iter()
            .all(|row| !Int::inner(row, &point).is_negative())
        {
            point.pop();
            return WholePoint::Found(point);
        }
        let Some(unknown) =
            (0..unknowns).find(|&unknown| !point[unknown].mod_floor(&divisor).is_zero())
        else {
            break;
        };
        let below = point[unknown].div_floor(&divisor);
        for (factor, constant) in [(1, -&(&below + &Int::ONE)), (-1, below)] {
            let mut bound = vec![Int::ZERO; unknowns + 1];
            (bound[unknown], bound[unknowns]) = (factor.into(), constant);
            waiting.push([&bounds[..], &[bound]].concat());
        }
    }
    WholePoint::Unsure
}

/// A point as its numerators and then its divisor. Floats guess which rows matter, and any that they
/// overlook is added once the exact point breaks it.
fn fractional_point(rows: &[Row], unknowns: usize) -> WholePoint {
    let mut required = vec![Int::ZERO; unknowns + 1];
    required[unknowns] = Int::ONE;
    let all = [&required].into_iter().chain(rows);
    let rough: Vec<f64> = all.flatten().map(|number| -number.to_f64()).collect();
    let guessed: Vec<usize> = match simplex::solve(&rough, unknowns + 1, 1) {
        Some(Solved::Mixture(weights)) => weights.into_iter().map(|(vector, _)| vector).collect(),
        Some(Solved::Separation { basis, .. }) => basis,
        None => Vec::new(),
    };
    let mut chosen: Vec<&Row> = vec![&required];
    chosen.extend(
        guessed
            .into_iter()
            .filter_map(|vector| Some(&rows[vector.checked_sub(1)?])),
    );
    loop {
        let vectors: Vec<Int> = chosen
            .iter()
            .copied()
            .flatten()
            .map(|number| -number)
            .collect();
        let point = match simplex::solve(&vectors, unknowns + 1, 1) {
            Some(Solved::Separation { weights, .. }) => weights,
            Some(Solved::Mixture(weights)) if is_contradiction(&chosen, &weights) => {
                return WholePoint::Impossible;
            }
            _ => return WholePoint::Unsure,
        };
        let margins = rows.iter().map(|row| (Int::inner(row, &point), row));
        match margins.filter(|(margin, _)| margin.is_negative()).min() {
            Some((_, broken)) => chosen.push(broken),
            None => return WholePoint::Found(point),
        }
    }
}

/// Whether the rows after the first add up to no positive factor and a negative constant.
fn is_contradiction(rows: &[&Row], weights: &[(usize, Int)]) -> bool {
    let mut total = vec![Int::ZERO; rows[0].len()];
    for (row, weight) in weights
        .iter()
        .filter(|(row, weight)| *row > 0 && !weight.is_negative())
    {
        for (total, number) in total.iter_mut().zip(rows[*row]) {
            *total = &*total + &(weight * number);
        }
    }
    total.iter().all(|number| *number <= Int::ZERO) && total.last().is_some_and(Int::is_negative)
}
