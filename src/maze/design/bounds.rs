//! Showing at once that no level of a size can meet an aim.

use super::aim::Aim;
use super::draft::Draft;
use super::plain::Plain;
use super::solvability::Solvability;
use crate::die::{Pose, PoseSet};
use crate::maze::Square;
use crate::search::{Budget, Progress};
use crate::{Pay, SolveError, Unfinished};

/// Up to this many, every draft is tried. That takes a fraction of a second.
const MOST_DRAFTS_TRIED: usize = 1 << 14;

/// Fails if `aim` is certain to be out of reach.
pub(super) fn check(style: &Plain, aim: Aim, budget: &Budget) -> Result<(), SolveError> {
    let Some(reason) = reason_against(style, aim, budget)? else {
        return Ok(());
    };
    let cause = format!("there is no {} at this size: {reason}", aim.in_words());
    Err(Unfinished::of_generator(cause, "ask for less, or use another size").into())
}

fn reason_against(style: &Plain, aim: Aim, budget: &Budget) -> Result<Option<String>, SolveError> {
    let empty = style.empty_draft();
    let maze = empty.maze()?;
    let (model, cells) = (empty.puzzle(&maze)?.model, empty.pieces.len() as u64);
    // The shortest optimal route repeats no state, and half of the poses can occur on a cell.
    let states = cells * Pose::COUNT as u64 / 2;
    let is_pose_idle = model.has_one_fee()
        && style.basis.rules.matching.is_none()
        && [model.allowed, model.ends] == [PoseSet::ALL; 2];
    let longest = match (model.monotone, is_pose_idle) {
        (true, _) => style.fewest_rolls(),
        (false, true) => cells,
        (false, false) => states,
    };
    if aim.rolls.least > longest {
        return Ok(Some(format!(
            "no optimal route on this grid has more than {longest} rolls"
        )));
    }
    if aim
        .effort
        .is_some_and(|band| band.least.tenths > 10 * states)
    {
        return Ok(Some(format!(
            "the die has only {states} states to stray into"
        )));
    }
    let counting_rolls = style.basis.rules.clone().pay(Pay::Roll).free_start(true);
    let puzzle = empty.puzzle_under(counting_rolls, &maze)?;
    match puzzle
        .solve_on(&mut budget.aside())
        .map(|answer| answer.route().len() as u64)
    {
        Err(SolveError::NoRoute(_)) => Ok(Some("even an empty board has no route".into())),
        Ok(fewest) if fewest > aim.rolls.most => {
            Ok(Some(format!("even an empty board takes {fewest}")))
        }
        Ok(_) => by_trying_all(style, empty.clone(), aim, budget),
        Err(stopped) => Err(stopped),
    }
}

fn by_trying_all(
    style: &Plain,
    mut draft: Draft<'_>,
    aim: Aim,
    budget: &Budget,
) -> Result<Option<String>, SolveError> {
    let (mut choices, mut count) = (Vec::<Vec<Square>>::new(), 1);
    for (index, piece) in draft.pieces.iter().enumerate() {
        let others = style.other_squares(index).take(MOST_DRAFTS_TRIED);
        choices.push([piece.square].into_iter().chain(others).collect());
        count *= choices[index].len();
        if count > MOST_DRAFTS_TRIED {
            return Ok(None);
        }
    }
    let mut nearest: Option<u64> = None;
    // A draft's number has a digit for each cell.
    for mut number in 0..count {
        budget.check_now_and_then(Progress::new("trying every grid", number as u64, "grids"))?;
        for (piece, squares) in draft.pieces.iter_mut().zip(&choices) {
            piece.square = squares[number % squares.len()];
            number /= squares.len();
        }
        let verdict = Solvability::on(&draft, &mut budget.aside())?;
        let rolls = verdict.rolls.filter(|_| verdict.unwanted_rivals(aim) == 0);
        if rolls.is_some_and(|rolls| aim.rolls.miss(rolls) == 0) {
            return Ok(None);
        }
        nearest = nearest
            .into_iter()
            .chain(rolls)
            .min_by_key(|&rolls| aim.rolls.miss(rolls));
    }
    let nearest = nearest.map_or(String::new(), |rolls| {
        format!(", and the nearest has {rolls} rolls")
    });
    Ok(Some(format!("all {count} grids were tried{nearest}")))
}
