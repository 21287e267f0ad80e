//! A level in the making: its squares, how they change, and how good they are.

use super::Design;
use crate::maze::game::{Game, Guided, Sweep};
use crate::maze::{Level, Maze, Puzzle, Recipe, Square};
use crate::random::Random;
use crate::search::{Budget, Limit};
use crate::solve::optima::{Graph, Reach, count};
use crate::solve::space::{Exact, Space};
use crate::{Heuristic, InputError, Rules, SolveError};

/// Each step solves the whole level, so a larger one would get too few steps.
const MAX_CELLS: usize = 1 << 14;

/// About how many states a sweep visits in the time that a graph takes over one.
const WORK_EACH_GRAPH_STATE: u64 = 20;

/// Under a match rule, one change in this many leaves a cell that takes any face.
const ONE_FREE_CELL_IN: usize = 12;

pub(super) struct Draft {
    recipe: Recipe,
    rules: Rules,
    /// In reading order.
    pub(super) squares: Vec<Square>,
    /// Every rule, over the first grid.
    level: Level,
    distance: u64,
    /// The start of a round trip under a match rule. It takes a label, or any die could roll
    /// straight back; and it is never blocked.
    home: Option<usize>,
}

/// What solving a draft shows.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    /// Of the shortest optimal route, if there is one.
    pub(super) rolls: Option<u64>,
    /// Zero if it is the only optimal route, and more the more others there are.
    pub(super) rivals: u64,
    pub(super) reached: u64,
    pub(super) work: u64,
}

impl Draft {
    pub(super) fn new(
        design: &Design,
        rules: &Rules,
        random: &mut Random,
    ) -> Result<Draft, SolveError> {
        let recipe = design.recipe;
        if rules.matching.is_some() && recipe.max_weight > 1 {
            let error =
                InputError::new("under a match rule numbers are labels, so cells have no weights");
            return Err(error.for_setting("max-weight").into());
        }
        recipe.check()?;
        if recipe.size.grid_cells()? > MAX_CELLS {
            let error = InputError::new(format!(
                "{} is past the limit of {MAX_CELLS} cells for a designed level",
                recipe.size
            ));
            return Err(error.for_setting("size").into());
        }
        let open = recipe.density(0.0).drawn()?;
        let ends = open.puzzle_between(rules, design.from, design.to)?;
        if !ends.model.may_end_after(ends.goals[0] - ends.start) {
            return Err(SolveError::no_route(ends.dead_end(), None));
        }
        let (start, goal) = (ends.start, ends.goals[0]);
        let mut draft = Draft {
            recipe,
            rules: rules.clone(),
            squares: Vec::new(),
            level: Level::with_rules(open.clone(), rules)?,
            distance: (goal - start).distance(),
            home: None,
        };
        if start == goal {
            draft
                .level
                .make_round_trip(ends.to(), rules.matching.is_some());
        }
        draft.squares = vec![Square::Start; open.rows * open.cols];
        if start == goal && rules.matching.is_some() {
            draft.home = Some(open.reading_index(start));
            draft.squares[open.reading_index(start)] = draft.open_square(random);
        }
        for at in open.region().cells().filter(|&at| at != start) {
            let index = open.reading_index(at);
            let is_blocked = random.below(1 << 20) < (recipe.density * f64::from(1 << 20)) as usize;
            draft.squares[index] = if at == goal {
                Square::Goal
            } else if is_blocked {
                Square::Blocked
            } else {
                draft.open_square(random)
            };
        }
        Ok(draft)
    }

    /// No route is shorter.
    pub(super) fn fewest_rolls(&self) -> u64 {
        if self.distance == 0 { 2 } else { self.distance }
    }

    /// No shortest optimal route is longer, since it repeats no state.
    pub(super) fn states(&self) -> u64 {
        12 * self.squares.len() as u64
    }

    fn open_square(&self, random: &mut Random) -> Square {
        if self.rules.matching.is_none() {
            return Square::Open(1 + random.below_u64(self.recipe.max_weight.into()) as u32);
        }
        match self.rules.die.labels()[random.below(6)] {
            _ if random.below(ONE_FREE_CELL_IN) == 0 => Square::Open(1),
            1 => Square::One,
            label => Square::Open(label),
        }
    }

    /// A square to try in place of the one at `index`.
    pub(super) fn other_square(&self, index: usize, random: &mut Random) -> Square {
        let old = self.squares[index];
        let kinds = if self.rules.matching.is_some() {
            8
        } else {
            self.recipe.max_weight.min(4) as usize
        };
        match old {
            Square::Start | Square::Goal => old,
            _ if old != Square::Blocked && self.home != Some(index) && random.below(kinds) == 0 => {
                Square::Blocked
            }
            _ => self.open_square(random),
        }
    }

    fn maze(&self) -> Result<Maze, InputError> {
        Maze::from_rows(
            self.squares
                .chunks(self.level.maze().cols)
                .map(|row| row.iter().copied()),
        )
    }

    pub(super) fn into_level(self) -> Result<Level, InputError> {
        let maze = self.maze()?;
        Ok(self.level.with_maze(maze))
    }

    pub(super) fn verdict(&self) -> Result<Verdict, SolveError> {
        let maze = self.maze()?;
        let puzzle = self.level.puzzle_on(&maze)?;
        let mut budget = Budget::of_job();
        let game = Game::new(&puzzle, &mut budget)?;
        // Rolls that cost nothing can be repeated for free, which a sweep would not notice.
        let sweep = Sweep::new(&game, game.starts[0])
            .filter(|_| puzzle.model.monotone || puzzle.model.cost(puzzle.model.start) > 0);
        let verdict = match sweep {
            Some(sweep) => {
                let reached = sweep.stats().visited;
                Verdict {
                    rolls: sweep.moves().map(|moves| moves.len() as u64),
                    rivals: sweep.rivals(&game) as u64,
                    reached,
                    work: reached,
                }
            }
            None => verdict_by_graph(&puzzle, &game, &mut budget)?,
        };
        Ok(Verdict {
            work: verdict.work + 4 * self.squares.len() as u64,
            ..verdict
        })
    }
}

fn verdict_by_graph(
    puzzle: &Puzzle<'_>,
    game: &Game<'_>,
    budget: &mut Budget,
) -> Result<Verdict, Limit> {
    let space = Guided::new(puzzle, game, Heuristic::Thirds, budget)?;
    let graph = Graph::new(&space, Reach::OptimalRoutes, budget)?;
    let rolls = graph
        .estimate(&graph.start())
        .map(|_| graph.fewest_rolls(&graph.start()));
    let rivals = count(&graph, None, budget)?
        .to_u64()
        .map_or(u64::BITS, |count| {
            u64::BITS - count.saturating_sub(1).leading_zeros()
        });
    let reached = graph.states.len() as u64;
    Ok(Verdict {
        rolls,
        rivals: rivals.into(),
        reached,
        work: WORK_EACH_GRAPH_STATE * reached,
    })
}
