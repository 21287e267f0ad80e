//! Queries from the middle of a game, with the die lying any way.

use super::standard::StandardTable;
use super::{Answer, SolveError, Solver};
use crate::die::{CostModel, Pose};
use crate::{Cell, Die, InputError, Move};
use once_cell::sync::OnceCell;
use std::sync::Arc;

impl Solver {
    /// What the best route adds to the sum from here on, for a die that stands on `from` and lies
    /// as `die`. The cell that it stands on is not counted. It takes constant time wherever
    /// [`Solver::sum`] does.
    ///
    /// On a board with obstacles this never overestimates, so one solver is a game's whole A*
    /// heuristic:
    ///
    /// ```
    /// use diepath::search::{Algorithm, Limits, Outcome, Problem, Searcher};
    /// use diepath::{Cell, Die, Face, Move, Rules, Solver};
    ///
    /// /// Cross a river that runs along column 5, by its one bridge.
    /// struct Crossing { solver: Solver, goal: Cell }
    ///
    /// impl Problem for Crossing {
    ///     type State = (Cell, Die);
    ///     type Action = Move;
    ///     type Cost = u128;
    ///
    ///     fn start(&self) -> (Cell, Die) { ((1, 1).into(), self.solver.rules().get_die()) }
    ///     fn actions(&self, (cell, _): &(Cell, Die), offer: impl FnMut(Move)) {
    ///         let is_dry = |next: Cell| next.col() != 5 || next.row() == 7;
    ///         Move::ALL.into_iter().filter(|&roll| cell.step(roll).is_some_and(is_dry)).for_each(offer);
    ///     }
    ///     fn result(&self, (cell, die): &(Cell, Die), roll: Move) -> (Cell, Die) {
    ///         (cell.step(roll).unwrap(), die.rolled(roll))
    ///     }
    ///     fn cost(&self, _: &(Cell, Die), _: Move, (_, die): &(Cell, Die)) -> u128 {
    ///         die.label(Face::Top).into()
    ///     }
    ///     fn is_goal(&self, (cell, _): &(Cell, Die)) -> bool { *cell == self.goal }
    ///     fn heuristic(&self, &(cell, die): &(Cell, Die)) -> Option<u128> {
    ///         self.solver.cost_to_go(cell, die, self.goal).ok()
    ///     }
    /// }
    ///
    /// let rules = Rules::default().die("4,5,23,2,50,7".parse()?);
    /// let game = Crossing { solver: Solver::new(&rules)?, goal: (2, 9).into() };
    /// let [guided, blind] = [Algorithm::AStar, Algorithm::UniformCost]
    ///     .map(|algorithm| Searcher::new().run(&game, algorithm, &Limits::default()));
    /// assert!(matches!(guided.outcome(), Outcome::Found(plan) if plan.cost() == blind.lower_bound()));
    /// assert!(guided.stats().visited() < blind.stats().visited() / 2);
    /// # Ok::<(), diepath::InputError>(())
    /// ```
    ///
    /// # Errors
    /// `die` is not the rules' die in any pose, or as for [`Solver::sum`].
    #[inline]
    pub fn cost_to_go(&self, from: Cell, die: Die, to: Cell) -> Result<u128, SolveError> {
        self.starting_as(die)?.sum(from, to)
    }

    /// An optimal route for a die that stands on `from` and lies as `die`. Its sum is the [cost to
    /// go](Solver::cost_to_go).
    ///
    /// # Errors
    /// As for [`Solver::cost_to_go`].
    pub fn route_from(&self, from: Cell, die: Die, to: Cell) -> Result<Answer, SolveError> {
        self.starting_as(die)?.route(from, to)
    }

    /// The first roll of an optimal route, or `None` if the die may end where it is.
    ///
    /// Where a face costs nothing, a detour can be free, and best moves asked for one by one may go
    /// round in a circle. To steer a die all the way, follow one [`Solver::route_from`].
    ///
    /// # Errors
    /// As for [`Solver::cost_to_go`].
    pub fn best_move(&self, from: Cell, die: Die, to: Cell) -> Result<Option<Move>, SolveError> {
        let answer = self.route_from(from, die, to)?;
        let has_arrived = from == to && die.shows(self.rules.get_end());
        Ok(answer.route().moves().next().filter(|_| !has_arrived))
    }

    #[inline]
    fn starting_as(&self, die: Die) -> Result<&Solver, InputError> {
        let pose = self
            .rules
            .die
            .pose_of(die)
            .ok_or_else(|| self.not_a_pose(die))?;
        let solvers = self
            .by_pose
            .get_or_init(|| Pose::all().map(|_| OnceCell::new()).collect());
        Ok(solvers[pose.index()].get_or_init(|| self.turned(pose, false)))
    }

    /// A solver that starts in `pose`, and shares these forms.
    pub(crate) fn turned(&self, pose: Pose, pays_start: bool) -> Solver {
        let model = CostModel {
            start: pose,
            pays_start,
            ..self.model.clone()
        };
        Solver {
            rules: self.rules.clone(),
            table: StandardTable::new(&model, &self.rules),
            model,
            start_die: self.rules.die.in_pose(pose),
            forms: Arc::clone(&self.forms),
            wall_forms: Arc::clone(&self.wall_forms),
            by_pose: OnceCell::new(),
            ..*self
        }
    }

    #[cold]
    fn not_a_pose(&self, die: Die) -> InputError {
        InputError::new(format!(
            "no roll turns the die {} into {die}",
            self.rules.die
        ))
        .with_fix("get the die by rolling the rules' own; a mirror image is another die")
    }
}
