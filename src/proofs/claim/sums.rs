//! The optimal sums that a claim can ask for, on any board.
//!
//! On the plane a closed form gives them all. On a strip each goal row has a form of its own, so the
//! region is held to one row. Where edges call for a search there is no formula, and the region is
//! held to one cell, so that the claim is judged cell by cell.

use super::geometry::{Int, Linear};
use super::piecewise_sum::PiecewiseSum;
use super::symbolic_point::{NumberOrNone, Symbolic, SymbolicPoint};
use crate::die::{CostModel, Pose, PoseSet};
use crate::proofs::pieces::Pieces;
use crate::search::Budget;
use crate::solve::if_any;
use crate::{Board, Cell, InputError, Rules, SolveError, Solver};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::ops::RangeInclusive;

/// The most cells that a claim may ask about, where each needs a search of its own.
const MAX_SEARCHED: i128 = 100_000;

const MAX_KEPT_BYTES: usize = 128 << 20;

/// Which routes a sum is the best of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RouteKind {
    AsStated,
    Monotone,
    Maximum,
    /// Those that end in this pose, and may roll on.
    EndingIn(Pose),
}

impl RouteKind {
    /// The rules that such a route is the best under, but for any pose that it must end in.
    pub(crate) fn rules(self, stated: Rules) -> Rules {
        match self {
            RouteKind::AsStated | RouteKind::EndingIn(_) => stated,
            RouteKind::Monotone => stated.monotone(true),
            RouteKind::Maximum => stated.maximize(true),
        }
    }
}

/// How the die begins a route.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Start {
    pub(super) pose: Pose,
    pub(super) is_paid: bool,
}

/// Where a claim's routes begin: on 1,1, or on the board's cell that is nearest to it.
pub(crate) fn start_cell(board: &Board) -> Cell {
    let [row, col] =
        spans(board).map(|span| span.map_or(1, |span| 1.clamp(*span.start(), *span.end())));
    Cell::in_range(row, col).expect("a board's cells are in range")
}

fn spans(board: &Board) -> [Option<RangeInclusive<i64>>; 2] {
    [board.rows(), board.cols()]
}

/// Solvers and piecewise sums, each made when it is first needed.
pub(crate) struct Sums<'a> {
    solver: &'a Solver,
    origin: Cell,
    by_aim: FxHashMap<RouteKind, Solver>,
    /// The cell is the origin, moved across a strip to the goal's lane.
    piecewise_sums: FxHashMap<(RouteKind, Start, Cell), PiecewiseSum>,
    form_bytes: usize,
    piecewise_sum_bytes: usize,
}

impl<'a> Sums<'a> {
    pub(crate) fn new(solver: &'a Solver) -> Sums<'a> {
        Sums {
            solver,
            origin: start_cell(&solver.rules.board),
            by_aim: FxHashMap::default(),
            piecewise_sums: FxHashMap::default(),
            form_bytes: 0,
            piecewise_sum_bytes: 0,
        }
    }

    pub(crate) fn solver(&self) -> &'a Solver {
        self.solver
    }

    /// The optimal sum between two cells, each given by its rows and columns from the claim's start.
    pub(super) fn between(
        &mut self,
        point: &mut SymbolicPoint,
        (aim, start): (RouteKind, Start),
        [from, to]: [&[Linear; 2]; 2],
        budget: &mut Budget,
    ) -> Symbolic<NumberOrNone> {
        if !self.is_on_board(point, from) || !self.is_on_board(point, to) {
            return Ok(None);
        }
        if let Entry::Vacant(place) = self.by_aim.entry(aim) {
            place.insert(solver_for(self.solver, aim)?);
        }
        let solver = &self.by_aim[&aim];
        if !solver.never_searches() {
            require_few_searches(point, [from, to], &solver.rules.board)?;
            let [from, to] = [from, to].map(|cell| pinned(point, self.origin, cell, [true; 2]));
            let turned = solver.turned(start.pose, start.is_paid);
            let sum = if_any(budget.step(|budget| turned.sum_on(from, to, budget)))?;
            return Ok(sum.map(|sum| Linear::fixed(sum as i128)));
        }
        let is_bounded = spans(&solver.rules.board).map(|span| span.is_some());
        let key = (aim, start, pinned(point, self.origin, to, is_bounded));
        if !self.piecewise_sums.contains_key(&key) {
            self.add_piecewise_sum(key, budget)?;
        }
        self.piecewise_sums[&key].sum(point, &[0, 1].map(|axis| &to[axis] - &from[axis]))
    }

    /// A strip needs one for each lane and pose. Each is quick to make again from its forms, so they
    /// are dropped once they take too much room.
    fn add_piecewise_sum(
        &mut self,
        key: (RouteKind, Start, Cell),
        budget: &Budget,
    ) -> Result<(), SolveError> {
        if self.piecewise_sum_bytes > MAX_KEPT_BYTES.min(budget.limits.bytes / 4) {
            (self.piecewise_sums, self.piecewise_sum_bytes) = Default::default();
        }
        let ((aim, start, goal), mut budget) = (key, budget.aside());
        let solver = self.by_aim[&aim].turned(start.pose, start.is_paid);
        // Deriving a form allows for the solver's own.
        budget.reserve(self.bytes().saturating_sub(solver.forms.bytes()))?;
        let pieces = Pieces::new(&solver, solver.rules.board_from(goal), &budget)?;
        budget.hold(solver.forms.bytes() + PiecewiseSum::most_bytes(&pieces))?;
        let piecewise_sum = PiecewiseSum::new(&pieces);
        self.form_bytes = self
            .by_aim
            .values()
            .map(|solver| solver.forms.bytes())
            .sum();
        self.piecewise_sum_bytes += piecewise_sum.bytes();
        self.piecewise_sums.insert(key, piecewise_sum);
        Ok(())
    }

    /// The memory of all that it keeps.
    pub(super) fn bytes(&self) -> usize {
        self.form_bytes + self.piecewise_sum_bytes
    }

    fn is_on_board(&self, point: &mut SymbolicPoint, cell: &[Linear; 2]) -> bool {
        let origin = [self.origin.row(), self.origin.col()];
        let spans = spans(&self.solver.rules.board);
        (0..2).all(|axis| {
            let past = |edge: i64| cell[axis].clone().plus((origin[axis] - edge).into());
            spans[axis].as_ref().is_none_or(|span| {
                !point.is_negative(&past(*span.start())) && !point.is_negative(&-&past(*span.end()))
            })
        })
    }
}

/// A solver whose board has edges only if they can change a sum.
fn solver_for(stated: &Solver, aim: RouteKind) -> Result<Solver, InputError> {
    let rules = stated.rules.clone();
    let model = match aim {
        RouteKind::AsStated => stated.model.clone(),
        RouteKind::Monotone | RouteKind::Maximum => CostModel::new(&aim.rules(rules.clone()))?,
        RouteKind::EndingIn(pose) => CostModel {
            ends: PoseSet::only(pose),
            allowed_last: stated.model.allowed,
            ..stated.model.clone()
        },
    };
    let fits_any_board = model.monotone || model.is_standard();
    let rules = if fits_any_board {
        rules.board(Board::PLANE)
    } else {
        rules
    };
    if aim == RouteKind::AsStated && rules == stated.rules {
        return Ok(stated.clone());
    }
    Ok(Solver::without_tables(&rules, model))
}

/// `origin`, moved along the chosen axes to the row or column of `cell`, which is on the board.
fn pinned(point: &mut SymbolicPoint, origin: Cell, cell: &[Linear; 2], axes: [bool; 2]) -> Cell {
    let [rows, cols] = [0, 1].map(|axis| match axes[axis] {
        true => point.pin(&cell[axis]).to_i128().unwrap_or(i128::MAX),
        false => 0,
    });
    Cell::in_range(origin.row() + rows as i64, origin.col() + cols as i64)
        .expect("it is on the board")
}

fn require_few_searches(
    point: &SymbolicPoint,
    ends: [&[Linear; 2]; 2],
    board: &Board,
) -> Result<(), SolveError> {
    let values = |axis: &Linear| {
        let bounds = point.region.bounds(axis);
        bounds.map_or(Int::ZERO, |[low, high]| &(&high - &low) + &Int::ONE)
    };
    let cells = |[rows, cols]: &[Linear; 2]| &values(rows) * &values(cols);
    let searches = cells(&point.region.offset).min(&cells(ends[0]) * &cells(ends[1]));
    if searches <= MAX_SEARCHED.into() {
        return Ok(());
    }
    let cause = format!(
        "this cannot be decided: on this board ({board}) no formula gives the sums, and the claim \
         asks about more than {MAX_SEARCHED} cells"
    );
    let fix = "drop the bounds, or narrow the claim, as with 'for 0 <= r < 100 and 0 <= c < 100'";
    Err(InputError::new(cause).with_fix(fix).into())
}
