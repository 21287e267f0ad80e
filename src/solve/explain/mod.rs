//! The working behind a sum: enough to redo it on paper.
//!
//! ```
//! use diepath::explain::{Reasoning, explain};
//! use diepath::{Rules, Solver};
//!
//! let explanation = explain(&Solver::new(&Rules::default())?, (23, 25).into(), (282, 199).into())?;
//! let Reasoning::Fold(fold) = explanation.reasoning() else { panic!("the standard die has a table") };
//! assert_eq!(fold.table_entry + fold.block_cost * (fold.row_blocks + fold.col_blocks), 1515);
//! println!("{explanation}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "serde")]
mod json;
mod reasoning;
mod text;

pub use reasoning::{Direction, Fold, Pump, Pumps, Reasoning, Walk};

use crate::die::Offset;
use crate::route::Walker;
use crate::{Answer, Cell, Die, Segment, SolveError, Solver, Step};

/// An answer with its working. It prints as that working, for people.
#[derive(Clone, Debug)]
pub struct Explanation {
    answer: Answer,
    from: Cell,
    travel: Offset,
    aim: &'static str,
    reasoning: Reasoning,
    directions: Vec<Direction>,
    /// The die at the start, and after each of the route's segments.
    segment_ends: Vec<Step>,
}

/// One of a route's segments, and what it does.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Stage<'a> {
    /// The moves, and how often they repeat.
    pub segment: Segment<'a>,
    /// What they add to the sum.
    pub adds: u128,
    /// The die after them.
    pub end: Step,
}

/// Answers a query, and shows how.
///
/// # Errors
/// As for [`Solver::route`].
pub fn explain(solver: &Solver, from: Cell, to: Cell) -> Result<Explanation, SolveError> {
    let budget = &mut solver.budget();
    let answer = solver.route_on(from, to, budget)?;
    let (rules, model) = (solver.rules(), &solver.model);
    let travel = rules.travel(from, to);
    let (reasoning, directions) = if solver.table.is_some() {
        (
            Reasoning::Fold(Fold::new(model, travel, answer.sum())),
            Vec::new(),
        )
    } else {
        let (form, least_cost) = solver.relaxed(travel, to, budget)?;
        let reasoning = match solver.fitting_route(form, travel, to) {
            Some(pumped) => Reasoning::Pumps(Pumps::new(model, &pumped)),
            None => Reasoning::Search {
                form_bound: model.sum(least_cost, travel.distance()),
            },
        };
        (reasoning, Direction::all(model, form))
    };
    let last_moves = answer
        .route()
        .segments()
        .map(|segment| segment.moves().last().copied());
    let segment_ends = Walker::segment_ends(model, answer.route())
        .zip(std::iter::once(None).chain(last_moves))
        .map(|(die_at, last_move)| Step::new(rules, from, die_at, last_move))
        .collect();
    Ok(Explanation {
        answer,
        from,
        travel,
        aim: rules.aim(),
        reasoning,
        directions,
        segment_ends,
    })
}

impl Explanation {
    /// The answer.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// What the start cell adds to the sum.
    pub fn start_cost(&self) -> u128 {
        self.segment_ends[0].sum()
    }

    /// How the sum comes about.
    pub fn reasoning(&self) -> &Reasoning {
        &self.reasoning
    }

    /// What travel costs in the long run, in each direction that the die can go far in. It is empty
    /// for a fold.
    pub fn directions(&self) -> &[Direction] {
        &self.directions
    }

    /// The route, segment by segment. What they add, with the start's cost, is the sum.
    pub fn stages(&self) -> impl Iterator<Item = Stage<'_>> + Clone {
        let ends = self.segment_ends.windows(2);
        self.answer
            .route()
            .segments()
            .zip(ends)
            .map(|(segment, pair)| Stage {
                segment,
                adds: pair[1].sum() - pair[0].sum(),
                end: pair[1],
            })
    }

    fn start_die(&self) -> Die {
        self.segment_ends[0].die()
    }
}
