//! The solver: one entry point that picks the fastest exact method for a set of rules.

mod answer;
mod any_pose;
mod any_start;
mod board;
mod check;
pub(crate) mod conclusion;
mod cutover;
mod derived;
mod die_space;
pub(crate) mod driver;
mod estimate;
pub(crate) mod every_die;
pub mod explain;
mod failure;
pub(crate) mod flood;
mod forced;
pub(crate) mod form;
mod guide;
#[cfg(feature = "serde")]
pub(crate) mod json;
pub(crate) mod optima;
mod own_heuristic;
mod set_solver;
pub(crate) mod space;
mod standard;
mod sum_table;
pub(crate) mod table;

pub(crate) use answer::Found;
pub use answer::{Answer, Method};
pub use check::RouteCheck;
pub(crate) use cutover::FloodCutover;
pub(crate) use derived::why_no_route;
pub(crate) use die_space::{DieSpace, Terrain};
pub(crate) use estimate::Estimator;
pub use estimate::Heuristic;
pub use failure::{NoRoute, SolveError, Unfinished};
pub(crate) use failure::{if_any, uninterrupted};
pub(crate) use guide::Guide;
pub use own_heuristic::DieSituation;
pub use set_solver::{DieSum, Ranking, SetSolver};
pub use standard::sum;
pub use sum_table::SumTable;
pub(crate) use sum_table::TableExtras;

use crate::die::{CostModel, Offset};
use crate::search::{Budget, Limits};
use crate::{Board, Cell, Die, Face, InputError, Rules};
pub(crate) use board::REACHES;
use board::WallForms;
use form::Forms;
use once_cell::sync::OnceCell;
use standard::StandardTable;
use std::{fmt, sync::Arc};

/// A start and a target, for [`Solver::sums`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Query {
    from: Cell,
    to: Cell,
}

impl Query {
    /// The query from one cell to another.
    #[inline]
    pub fn new(from: Cell, to: Cell) -> Query {
        Query { from, to }
    }

    /// The start.
    #[inline]
    pub fn from(self) -> Cell {
        self.from
    }

    /// The target.
    #[inline]
    pub fn to(self) -> Cell {
        self.to
    }
}

/// Answers queries under one set of [`Rules`], exactly.
///
/// Make one and keep it: closed forms are derived when queries first need them, and later queries
/// take constant time. Threads can share it, and clones share its forms.
///
/// ```
/// use diepath::{Cell, Method, Rules, Solver};
///
/// let solver = Solver::new(&Rules::default().die("4,5,23,2,50,7".parse()?))?;
/// assert_eq!(solver.sum((1, 1).into(), (40, 40).into())?, 687);
///
/// let far = solver.route((1, 1).into(), Cell::new(Cell::LIMIT, Cell::LIMIT)?)?;
/// assert_eq!(far.method(), Method::Form);
/// println!("{} by {}", far.sum(), far.route());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    pub(crate) rules: Rules,
    pub(crate) limits: Limits,
    pub(crate) table: Option<StandardTable>,
    pub(crate) model: CostModel,
    start_die: Die,
    pub(crate) forms: Arc<Forms>,
    /// The board is the whole plane, so cells need no check.
    unbounded: bool,
    /// The table for every die covers these rules.
    pub(crate) is_plain: bool,
    /// The forms' routes never leave the board.
    always_fits: bool,
    wall_forms: Arc<WallForms>,
    /// For each pose, a solver that starts in it for nothing and shares these forms.
    by_pose: OnceCell<Box<[OnceCell<Solver>]>>,
}

impl Solver {
    /// A solver for `rules`.
    ///
    /// # Errors
    /// The rules name a label that the die does not have.
    pub fn new(rules: &Rules) -> Result<Solver, InputError> {
        let model = CostModel::new(rules)?;
        let table = StandardTable::new(&model, rules);
        Ok(Solver {
            table,
            is_plain: rules.beyond_the_table().is_none(),
            ..Solver::without_tables(rules, model)
        })
    }

    /// A solver that derives a form whatever the die. Only the board and row order are
    /// taken from `rules`.
    pub(crate) fn without_tables(rules: &Rules, model: CostModel) -> Solver {
        let board = rules.board_from(Cell::FIRST);
        let forms = Arc::new(Forms::new(model.clone(), board));
        Solver {
            rules: rules.clone(),
            limits: Limits::default(),
            table: None,
            start_die: rules.die.in_pose(model.start),
            model,
            unbounded: rules.board == Board::PLANE,
            is_plain: false,
            always_fits: forms.fit_always(board),
            forms,
            wall_forms: Arc::default(),
            by_pose: OnceCell::new(),
        }
    }

    /// Sets the limits of each query. Deriving a form takes time and memory, but no states.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Solver {
        Solver {
            limits,
            by_pose: OnceCell::new(),
            ..self
        }
    }

    /// The rules that it answers for.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    fn travel(&self, from: Cell, to: Cell) -> Result<Offset, InputError> {
        if !self.unbounded {
            self.rules.board.check(from)?;
            self.rules.board.check(to)?;
        }
        Ok(self.rules.travel(from, to))
    }

    /// The optimal sum from one cell to another. It takes constant time unless a board's edges call
    /// for a search.
    ///
    /// # Errors
    /// A cell is off the board, no route exists, or a search met its limit.
    #[inline]
    pub fn sum(&self, from: Cell, to: Cell) -> Result<u128, SolveError> {
        match self.plane_table() {
            Some(table) => Ok(table.sum(from, to)),
            None => self.checked_sum(from, to),
        }
    }

    /// The tables, if they answer every query with no check at all.
    #[inline]
    pub(crate) fn plane_table(&self) -> Option<&StandardTable> {
        self.table.as_ref().filter(|_| self.unbounded)
    }

    /// Appends each query's optimal sum to `sums`, or `None` where no route exists.
    ///
    /// For the standard die, the method is chosen once and the loop is the table lookup alone.
    ///
    /// ```
    /// use diepath::{Query, Rules, Solver};
    ///
    /// let queries = [Query::new((1, 1).into(), (3, 3).into()), Query::new((1, 1).into(), (7, 7).into())];
    /// let mut sums = Vec::new();
    /// Solver::new(&Rules::default())?.sums(&queries, &mut sums)?;
    /// assert_eq!(sums, [Some(14), Some(42)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A cell is off the board, or a search met its limit. The sums before that query have been
    /// appended.
    pub fn sums(&self, queries: &[Query], sums: &mut Vec<Option<u128>>) -> Result<(), SolveError> {
        if let Some(table) = self.plane_table() {
            sums.extend(
                queries
                    .iter()
                    .map(|query| Some(table.sum(query.from, query.to))),
            );
            return Ok(());
        }
        sums.reserve(queries.len());
        queries
            .iter()
            .try_for_each(|query| if_any(self.sum(query.from, query.to)).map(|sum| sums.push(sum)))
    }

    /// An optimal route from one cell to another, with its sum and the method that found it.
    ///
    /// # Errors
    /// A cell is off the board, no route exists, or a search met its limit.
    #[inline]
    pub fn route(&self, from: Cell, to: Cell) -> Result<Answer, SolveError> {
        match &self.table {
            Some(table) => self.table_route(table, from, to),
            None => self.route_on(from, to, &mut self.budget()),
        }
    }

    #[inline]
    fn table_route(
        &self,
        table: &StandardTable,
        from: Cell,
        to: Cell,
    ) -> Result<Answer, SolveError> {
        self.travel(from, to)?;
        let found = Found::exact(table.sum(from, to), table.route(from, to), Method::Table);
        Ok(found.into_answer(self.start_die, to))
    }

    pub(crate) fn route_on(
        &self,
        from: Cell,
        to: Cell,
        budget: &mut Budget,
    ) -> Result<Answer, SolveError> {
        if let Some(table) = &self.table {
            return self.table_route(table, from, to);
        }
        let found = self.derived_route(self.travel(from, to)?, to, budget)?;
        Ok(found.into_answer(self.start_die, to))
    }

    /// Starts the budget of one query.
    pub(crate) fn budget(&self) -> Budget {
        Budget::new(&self.limits)
    }

    /// Reading the clock would take as long as a query does, so a budget is opened only if there is
    /// work to do.
    fn checked_sum(&self, from: Cell, to: Cell) -> Result<u128, SolveError> {
        match self.known_sum(from, to)? {
            Some(sum) => Ok(sum),
            None if self.is_plain => Ok(self.plain_sum(from, to)),
            None => self.sum_on(from, to, &mut self.budget()),
        }
    }

    /// The table for every die needs no derivation. A form answers a few times as fast, so one is derived
    /// once the queries have paid for it, unless a limit forbids that.
    fn plain_sum(&self, from: Cell, to: Cell) -> u128 {
        const QUERIES_EACH_FORM: u32 = 1024;
        let travel = self.rules.travel(from, to);
        if self.forms.count_miss().is_multiple_of(QUERIES_EACH_FORM) {
            _ = self.relaxed(travel, to, &self.budget());
        }
        let fees = self.model.fees.in_pose(self.model.start);
        u128::from(self.model.start_fee()) + every_die::least_cost(fees, travel)
    }

    /// The optimal sum for another die, under this solver's other rules.
    ///
    /// On the open plane, with no rule but for what is paid, one table answers for every die in a fraction
    /// of a microsecond. Under other rules this is as slow as making a new solver.
    ///
    /// ```
    /// let solver = diepath::Solver::new(&diepath::Rules::default())?;
    /// assert_eq!(solver.sum_for("4,5,23,2,50,7".parse()?, (1, 1).into(), (40, 40).into())?, 687);
    /// # Ok::<(), diepath::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::new`] and [`Solver::sum`].
    #[inline]
    pub fn sum_for(&self, die: Die, from: Cell, to: Cell) -> Result<u128, SolveError> {
        if !self.is_plain {
            return Solver::new(&self.rules.clone().die(die))?
                .with_limits(self.limits)
                .sum(from, to);
        }
        let fees = self.rules.fees(die);
        let start = u128::from(fees.label(Face::Top)) * u128::from(self.model.pays_start);
        Ok(start + every_die::least_cost(fees, self.rules.travel(from, to)))
    }

    /// The sum, if the tables or a form that is derived already can tell it.
    #[inline]
    fn known_sum(&self, from: Cell, to: Cell) -> Result<Option<u128>, InputError> {
        let (travel, start) = (self.travel(from, to)?, self.model.start);
        if let Some(table) = &self.table {
            return Ok(Some(table.sum(from, to)));
        }
        let form = self.forms.kept(start, travel, || self.rules.board_from(to));
        let cost = form
            .filter(|_| self.always_fits)
            .and_then(|form| form.cost(-travel, start));
        Ok(cost.map(|cost| self.model.sum(cost, travel.distance())))
    }

    pub(crate) fn sum_on(
        &self,
        from: Cell,
        to: Cell,
        budget: &mut Budget,
    ) -> Result<u128, SolveError> {
        if let Some(sum) = self.known_sum(from, to)? {
            return Ok(sum);
        }
        let travel = self.rules.travel(from, to);
        if !self.always_fits {
            return Ok(self.derived_route(travel, to, budget)?.sum);
        }
        let (_, cost) = self.relaxed(travel, to, budget)?;
        Ok(self.model.sum(cost, travel.distance()))
    }

    /// Whether every query takes constant time.
    pub(crate) fn never_searches(&self) -> bool {
        self.table.is_some() || self.always_fits
    }

    /// About how many bytes it holds. That grows as queries derive forms.
    pub fn memory(&self) -> usize {
        const BEFORE_ANY_FORM: usize = 8 * 1024;
        let poses = self.by_pose.get().map_or(0, |solvers| solvers.len());
        (1 + poses) * BEFORE_ANY_FORM + self.forms.bytes() + self.wall_forms.bytes()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solver")
            .field("rules", &self.rules)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
