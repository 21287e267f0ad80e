//! A maze or a level, from its text to its answer.

use super::method::{Choice, METHOD, Shared, Solved, TALLY};
use super::options::{LIMITS, Settable, options};
use crate::maze::{Hints, Level, Puzzle, Rating};
use crate::search::Limits;
use crate::{Heuristic, InputError, Optima, Reading, Route, Settings, SolveError, Tally};

/// Where a level comes from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum LevelSource<'a> {
    /// The text of a level file or of a plain maze.
    Text(&'a str),
    /// A [game of Cube](Level::from_game_id).
    GameId(&'a str),
    /// A [file](crate::files::read_level). A browser has none, and is spared the decoders.
    #[cfg(all(feature = "files", not(target_os = "unknown")))]
    File(&'a std::path::Path),
    /// One that has been read already.
    Level(Box<Level>),
}

/// Rules that beat a level's own, each with a text for each time that it was stated.
#[derive(Clone, Debug, Default)]
pub(super) struct Overrides(Vec<(&'static str, Vec<String>)>);

impl Settable for Overrides {
    #[cfg(feature = "cli")]
    fn takes_items_apart(&self, name: &str) -> bool {
        Level::is_list(name)
    }

    fn read(&mut self, name: &'static str, text: &str) -> Result<(), InputError> {
        // An empty item states an empty list.
        let item = (!Level::is_list(name) || !text.is_empty()).then(|| text.into());
        match self.0.iter_mut().find(|(stated, _)| *stated == name) {
            Some((_, texts)) => texts.extend(item),
            None => self.0.push((name, Vec::from_iter(item))),
        }
        // A preset replaces the rules that it sets, so it goes first.
        self.0.sort_by_key(|&(name, _)| name != "preset");
        Ok(())
    }
}

impl Overrides {
    pub(super) fn names() -> Vec<&'static str> {
        Level::names().chain(["title"]).collect()
    }

    /// What they come to with no level, where they are all rules of the die.
    pub(super) fn settings(&self) -> Result<Settings, InputError> {
        let mut settings = Settings::default();
        for (name, texts) in &self.0 {
            texts.iter().try_for_each(|text| settings.set(name, text))?;
        }
        Ok(settings)
    }

    pub(super) fn applied_to(
        &self,
        source: LevelSource<'_>,
        limits: &Limits,
    ) -> Result<Reading<Level>, SolveError> {
        let mut reading = match source {
            LevelSource::Text(text) => Level::read_any(text, limits)?,
            LevelSource::GameId(id) => Reading::sure(Level::from_game_id(id)?),
            #[cfg(all(feature = "files", not(target_os = "unknown")))]
            LevelSource::File(path) => crate::files::read_level(path, limits)?,
            LevelSource::Level(level) => Reading::sure(*level),
        };
        for (name, texts) in &self.0 {
            match *name {
                "title" => reading.value.set_title(texts.concat()),
                name => reading.value.set(name, texts)?,
            }
        }
        Ok(reading)
    }
}

/// The options are a [level's rules](Level::names) and `title`, which beat its own; the opening
/// moves, `after`; `rate`; those of a [`QueryRequest`](super::QueryRequest); and the limits.
#[derive(Debug, Default)]
pub struct MazeRequest {
    overrides: Overrides,
    after: Option<Route>,
    rate: bool,
    choice: Choice<Heuristic>,
    tally: Tally,
    shared: Shared,
}

options!(MazeRequest, |request| {
    Overrides::names() => request.overrides,
    ["after"] => request.after,
    ["rate"] => request.rate,
    METHOD => request.choice,
    TALLY => request.tally,
    LIMITS => request.shared.limits,
}, request.choice.forced());

impl MazeRequest {
    /// The level, with the request's rules.
    ///
    /// # Errors
    /// It cannot be read, a rule's text does not suit it, or a limit was met.
    pub fn read(&mut self, source: LevelSource<'_>) -> Result<Reading<Level>, SolveError> {
        self.shared
            .step(|limits| self.overrides.applied_to(source, limits))
    }

    /// The level once the opening moves have been played.
    ///
    /// # Errors
    /// As for [`Level::puzzle`] and [`Puzzle::after`], or a limit was met.
    pub fn puzzle<'a>(&mut self, level: &'a Level) -> Result<Puzzle<'a>, SolveError> {
        let puzzle = level.puzzle()?;
        match self.after.as_ref().filter(|moves| !moves.is_empty()) {
            Some(moves) => self.shared.step(|_| puzzle.opened_by(moves)),
            None => Ok(puzzle),
        }
    }

    /// A route, by the best method or by the search that was named.
    ///
    /// # Errors
    /// No route exists, or a limit was met.
    pub fn solve(&mut self, puzzle: &Puzzle<'_>) -> Result<Solved, SolveError> {
        let forced = self.choice.forced()?;
        let answer = self.shared.step(|limits| match forced {
            Some((algorithm, heuristic)) => puzzle.search(algorithm, heuristic, limits),
            None => puzzle.solve_within(limits),
        })?;
        Ok(Solved {
            answer,
            optima: self.optima(puzzle)?,
            rating: self.rate.then(|| self.rating(puzzle)).transpose()?,
        })
    }

    /// Reads a level and solves it, within limits of its own. So one request can serve many levels.
    ///
    /// # Errors
    /// As for [`MazeRequest::read`], [`MazeRequest::puzzle`] and [`MazeRequest::solve`].
    pub fn run(&self, source: LevelSource<'_>) -> Result<Reading<Solved>, SolveError> {
        let mut request = MazeRequest {
            overrides: self.overrides.clone(),
            after: self.after.clone(),
            rate: self.rate,
            choice: self.choice.clone(),
            tally: self.tally,
            shared: self.shared.afresh(),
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

    /// The count and the list alone.
    ///
    /// # Errors
    /// As for [`MazeRequest::solve`].
    pub fn optima(&mut self, puzzle: &Puzzle<'_>) -> Result<Optima, SolveError> {
        if self.tally == Tally::default() {
            return Ok(Optima::default());
        }
        self.shared
            .step(|limits| puzzle.optima(&self.tally, limits))
    }

    /// The rating alone. The level need not be solvable.
    ///
    /// # Errors
    /// A limit was met.
    pub fn rating(&mut self, puzzle: &Puzzle<'_>) -> Result<Rating, SolveError> {
        self.shared.step(|limits| puzzle.rate(limits))
    }

    /// The best moves from every state.
    ///
    /// # Errors
    /// As for [`Level::hints`].
    pub fn hints<'a>(&mut self, level: &'a Level) -> Result<Hints<'a>, SolveError> {
        self.shared.step(|limits| level.hints(limits))
    }
}
