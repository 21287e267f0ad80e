//! A maze or a level, from its text to its answer.

use super::options::{LimitOptions, SearchOptions, TallyOptions, request};
use super::{solved::Solved, steps::Steps};
use crate::base::input::{Value, options::options};
use crate::maze::{
    Hints, Level, LevelAudit, LevelOptions, LevelSituation, Puzzle, Rating, Rulebook,
};
use crate::search::Budget;
use crate::{Answer, Heuristic, Optima, Reading, Route, RouteCheck, SolveError, Tally};

/// Where a level comes from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum LevelSource<'a> {
    /// The text of a level file or of a plain maze.
    Text(&'a str),
    /// The [keys](Level::from_keys) of a level.
    Keys(&'a Value),
    /// A [game of Cube](Level::from_game_id).
    GameId(&'a str),
    /// A [file](crate::files::read_level). A browser has none, and is spared the decoders.
    #[cfg(all(feature = "files", not(target_os = "unknown")))]
    File(&'a std::path::Path),
    /// The same, in an encoding that may not be UTF-8.
    #[cfg(all(feature = "files", not(target_os = "unknown")))]
    EncodedFile(&'a std::path::Path, crate::files::Encoding),
    /// One that has been read already.
    Level(Box<Level>),
}

impl LevelSource<'_> {
    pub(super) fn read(
        self,
        options: &LevelOptions,
        budget: &Budget,
    ) -> Result<Reading<Level>, SolveError> {
        match self {
            LevelSource::Text(text) => Level::read_any_on(text, options, budget),
            LevelSource::Keys(keys) => Level::from_keys_at(keys, None, options, budget),
            LevelSource::GameId(id) => Ok(options.applied_to(Level::from_game_id(id)?)?),
            #[cfg(all(feature = "files", not(target_os = "unknown")))]
            LevelSource::File(path) => {
                LevelSource::EncodedFile(path, Default::default()).read(options, budget)
            }
            #[cfg(all(feature = "files", not(target_os = "unknown")))]
            LevelSource::EncodedFile(path, encoding) => {
                crate::maze::files::read_level_on(path, encoding, options, budget)
            }
            LevelSource::Level(level) => Ok(options.applied_to(*level)?),
        }
    }
}

options! {
    pub(crate) struct MazeOptions {
        /// Play these moves first, and answer with the best whole route that begins with them
        "after" "MOVES" => after: Route,
        /// Also rate its effort: the wrong turns of a player who rolls at random
        "rate" => rate: bool,
        ..tally: TallyOptions,
        ..level: LevelOptions,
        ..search: SearchOptions<Heuristic>,
        ..limits: LimitOptions,
    }
}

/// The options are a [level's rules](Level::set) and `title`, which beat its own; `tile`, and `rules` as the text of a
/// [`Rulebook`]; the opening moves, `after`; `rate`; those of a [`QueryRequest`](super::QueryRequest); and the limits.
#[derive(Debug, Default)]
pub struct MazeRequest {
    options: MazeOptions,
    steps: Steps,
}

request!(MazeRequest, |request| request.options => MazeOptions, request.options.search.forced());

impl MazeRequest {
    fn step<T>(&mut self, step: impl FnOnce(&MazeOptions, &mut Budget) -> T) -> T {
        let limits = self.options.limits.limits();
        self.steps
            .take(limits, |budget| step(&self.options, budget))
    }

    /// Has each level read under these rules, as the option `rules` does.
    #[must_use]
    pub fn under(mut self, rulebook: Option<Rulebook>) -> MazeRequest {
        self.options.level.rulebook = rulebook.or(self.options.level.rulebook);
        self
    }

    /// The level, with the request's rules.
    ///
    /// # Errors
    /// It cannot be read, or a limit was met.
    pub fn read(&mut self, source: LevelSource<'_>) -> Result<Reading<Level>, SolveError> {
        self.step(|options, budget| source.read(&options.level, budget))
    }

    /// The level once the opening moves have been played.
    ///
    /// # Errors
    /// As for [`Level::puzzle`] and [`Puzzle::after`], or a limit was met.
    pub fn puzzle<'a>(&mut self, level: &'a Level) -> Result<Puzzle<'a>, SolveError> {
        let puzzle = level.puzzle()?;
        self.step(|options, budget| match &options.after {
            Some(moves) if !moves.is_empty() => puzzle.opened_by(moves, budget),
            _ => Ok(puzzle),
        })
    }

    /// A route, by the best method or by the search that was named, and any expectations that are not met.
    ///
    /// # Errors
    /// No route exists, or a limit was met.
    pub fn solve(&mut self, puzzle: &Puzzle<'_>) -> Result<Solved, SolveError> {
        let forced = self.options.search.forced()?;
        let answer = self.step(|_, budget| match forced {
            Some((algorithm, heuristic)) => puzzle.search_on(algorithm, heuristic, budget),
            None => puzzle.solve_on(budget),
        })?;
        let unmet = puzzle
            .level_rules
            .expected
            .has_any()
            .then(|| self.step(|_, budget| puzzle.unmet_on(Some(&answer), budget)));
        Ok(Solved {
            answer,
            unmet: unmet.transpose()?,
            optima: self.optima(puzzle)?,
            rating: (self.options.rate == Some(true))
                .then(|| self.rating(puzzle))
                .transpose()?,
        })
    }

    /// Reads a level and solves it, within limits of its own. So one request can serve many levels.
    ///
    /// # Errors
    /// As for [`MazeRequest::read`], [`MazeRequest::puzzle`] and [`MazeRequest::solve`].
    pub fn run(&self, source: LevelSource<'_>) -> Result<Reading<Solved>, SolveError> {
        let mut request = MazeRequest {
            options: self.options.clone(),
            steps: Steps::default(),
        };
        let Reading {
            value: level,
            warnings,
        } = request.read(source)?;
        let puzzle = request.puzzle(&level)?;
        Ok(Reading {
            value: request.solve(&puzzle)?,
            warnings,
        })
    }

    /// The route that a plain search finds with a heuristic of one's `own`.
    ///
    /// # Errors
    /// As for [`Puzzle::search_with`].
    pub fn search_with(
        &mut self,
        puzzle: &Puzzle<'_>,
        own: impl FnMut(&LevelSituation) -> f64,
    ) -> Result<Answer, SolveError> {
        let algorithm = self.options.search.algorithm()?;
        self.step(|_, budget| puzzle.search_with_on(algorithm, own, budget))
    }

    /// The verdict on such a heuristic.
    ///
    /// # Errors
    /// As for [`Puzzle::audit`].
    pub fn audit(
        &mut self,
        puzzle: &Puzzle<'_>,
        own: impl FnMut(&LevelSituation) -> f64,
    ) -> Result<LevelAudit, SolveError> {
        self.step(|_, budget| puzzle.audit_on(own, budget))
    }

    /// The verdict on someone's route.
    ///
    /// # Errors
    /// As for [`Puzzle::check`].
    pub fn check(&mut self, puzzle: &Puzzle<'_>, route: &Route) -> Result<RouteCheck, SolveError> {
        self.step(|_, budget| puzzle.check_on(route, budget))
    }

    /// The count and the list alone.
    ///
    /// # Errors
    /// As for [`MazeRequest::solve`].
    pub fn optima(&mut self, puzzle: &Puzzle<'_>) -> Result<Optima, SolveError> {
        let tally = self.options.tally.tally();
        if tally == Tally::default() {
            return Ok(Optima::default());
        }
        self.step(|_, budget| puzzle.optima_on(&tally, budget))
    }

    /// The rating alone. The level need not be solvable.
    ///
    /// # Errors
    /// A limit was met.
    pub fn rating(&mut self, puzzle: &Puzzle<'_>) -> Result<Rating, SolveError> {
        self.step(|_, budget| puzzle.rate_on(budget))
    }

    /// The best moves from every state.
    ///
    /// # Errors
    /// As for [`Level::hints`].
    pub fn hints<'a>(&mut self, level: &'a Level) -> Result<Hints<'a>, SolveError> {
        self.hints_of(level, &level.puzzle()?)
    }

    /// The same, from the level's puzzle.
    pub(crate) fn hints_of<'a>(
        &mut self,
        level: &'a Level,
        puzzle: &Puzzle<'a>,
    ) -> Result<Hints<'a>, SolveError> {
        self.step(|_, budget| level.hints_on(puzzle, budget))
    }
}
