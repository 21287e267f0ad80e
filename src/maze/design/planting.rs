//! Giving a first draft a route, by writing labels that suit one.
//!
//! With labels drawn at random, a die can seldom get more than a few cells from its start. So a route is
//! found with no labels at all, and those along it are then written to suit.

use super::draft::Draft;
use super::reviewer::MAX_STATES;
use super::solvability::{WORK_EACH_CELL, WORK_EACH_GRAPH_STATE};
use crate::base::random::Random;
use crate::maze::Square;
use crate::search::{Algorithm, Budget};
use crate::{Heuristic, Pay, SolveError};

/// The route is the lightest over weights this uneven, in powers of two, which makes it wind.
const HEAVIEST_POWER: usize = 16;

/// Gives the work that it took. The draft stays as it is if it has no match rule, or no route even so.
pub(super) fn plant_route(
    draft: &mut Draft<'_>,
    random: &mut Random,
    budget: &Budget,
) -> Result<u64, SolveError> {
    let (basis, mut free) = (draft.basis, draft.clone());
    let Some(matching) = basis.rules.matching else {
        return Ok(0);
    };
    // A tour or paint would be slow to solve over weights, and winds without them.
    let powers = if draft.level_rules.tour || draft.level_rules.paint {
        0
    } else {
        HEAVIEST_POWER
    };
    for piece in free
        .pieces
        .iter_mut()
        .filter(|piece| piece.is_number() || piece.square == Square::Open(1))
    {
        piece.square = Square::Open(1 << random.below(powers));
    }
    let (maze, mut work) = (free.maze()?, WORK_EACH_CELL * draft.pieces.len() as u64);
    let Ok(puzzle) = free.puzzle_under(basis.rules.clone().matching(None).pay(Pay::Roll), &maze)
    else {
        return Ok(work);
    };
    let found = puzzle.search_on(
        Algorithm::AStar,
        Heuristic::Manhattan,
        &mut budget.trial(MAX_STATES),
    );
    let stats = found
        .as_ref()
        .map_or_else(SolveError::stats, |answer| answer.stats());
    work += WORK_EACH_GRAPH_STATE * stats.unwrap_or_default().visited;
    let route = match found {
        Ok(answer) => answer.route().clone(),
        Err(error) if error.ends_the_job() => return Err(error),
        Err(_) => return Ok(work),
    };
    let (game, played) = puzzle.play(&route, &mut budget.aside())?;
    for ((die, _), roll) in game.steps(played.start, &route).skip(1).zip(route.moves()) {
        let label = basis
            .rules
            .die
            .in_pose(die.pose)
            .label(matching.side_after(roll));
        let piece = &mut draft.pieces[basis.index(die.at)];
        if let Some(planted) = basis.numbered(label).filter(|_| piece.is_number()) {
            *piece = planted;
        }
    }
    Ok(work)
}
