//! Mazes and levels: reading, solving and generating them.

use crate::failure::{Fallible, warn};
use crate::outcome::Outcome;
use crate::route::Route;
use crate::values::{Stated, encoding_named};
use crate::work::{Interruption, work, work_aloud};
use diepath::files::{self, Encoding};
use diepath::maze::LevelSituation;
use diepath::request::{GenerateMazeRequest, LevelSource, MazeRequest};
use diepath::{maze, picture};
use pyo3::prelude::*;
use std::{path::PathBuf, sync::Arc};

#[pyclass(frozen, module = "diepath._native")]
pub(crate) struct Level(Arc<maze::Level>);

/// What is stated of a level from outside: its options, and perhaps a rules file.
#[derive(FromPyObject)]
struct Context(Stated, Option<PathBuf>);

fn read(
    py: Python<'_>,
    source: LevelSource<'_>,
    Context(options, rules): Context,
    encoding: Encoding,
) -> Fallible<Level> {
    let reading = work(py, || {
        let rulebook = rules
            .map(|path| files::read_rules(&path, encoding))
            .transpose()?;
        Ok(MazeRequest::default()
            .with(options)?
            .under(rulebook)
            .read(source)?)
    })?;
    warn(py, reading.warnings())?;
    Ok(Level(reading.into_value().into()))
}

/// Hands a situation to a heuristic that is written in Python, as JSON.
fn asking(own: Py<PyAny>, interruption: &Interruption) -> impl Fn(&LevelSituation) -> f64 {
    move |now| interruption.estimate(&own, (Outcome::of(now).json,))
}

fn title(level: &maze::Level) -> &str {
    level.title().unwrap_or("Level")
}

#[pymethods]
impl Level {
    #[new]
    fn new(py: Python<'_>, text: &str, context: Context) -> Fallible<Level> {
        read(py, LevelSource::Text(text), context, Encoding::default())
    }

    #[staticmethod]
    fn read(
        py: Python<'_>,
        path: PathBuf,
        encoding: Option<&str>,
        context: Context,
    ) -> Fallible<Level> {
        let encoding = encoding_named(encoding)?;
        read(
            py,
            LevelSource::EncodedFile(&path, encoding),
            context,
            encoding,
        )
    }

    #[staticmethod]
    fn from_game_id(py: Python<'_>, id: &str, context: Context) -> Fallible<Level> {
        read(py, LevelSource::GameId(id), context, Encoding::default())
    }

    fn with_rules(&self, py: Python<'_>, context: Context) -> Fallible<Level> {
        if context.0.is_empty() && context.1.is_none() {
            return Ok(Level(Arc::clone(&self.0)));
        }
        read(
            py,
            LevelSource::Level(Box::new((*self.0).clone())),
            context,
            Encoding::default(),
        )
    }

    fn size(&self) -> (usize, usize) {
        (self.0.maze().rows(), self.0.maze().cols())
    }

    fn describe(&self) -> Outcome {
        let level = Arc::clone(&self.0);
        Outcome::report(&*level)
            .drawn(move |format| Ok(picture::level(title(&level), &level.puzzle()?, format)))
    }

    fn solve(&self, py: Python<'_>, options: Stated, own: Option<Py<PyAny>>) -> Fallible<Outcome> {
        let (mut request, level) = (MazeRequest::default().with(options)?, Arc::clone(&self.0));
        let interruption = Interruption::default();
        interruption.work(py, || {
            let puzzle = request.puzzle(&self.0)?;
            let (outcome, answer) = match own {
                Some(own) => request
                    .search_with(&puzzle, asking(own, &interruption))
                    .map(|answer| (Outcome::of(&answer), answer))?,
                None => request
                    .solve(&puzzle)
                    .map(|solved| (Outcome::of(&solved), solved.answer().clone()))?,
            };
            Ok(outcome.drawn(move |format| {
                Ok(picture::maze(
                    title(&level),
                    &level.puzzle()?,
                    &answer,
                    format,
                )?)
            }))
        })
    }

    fn audit(&self, py: Python<'_>, options: Stated, own: Py<PyAny>) -> Fallible<Outcome> {
        let (mut request, interruption) = (
            MazeRequest::default().with(options)?,
            Interruption::default(),
        );
        interruption.work(py, || {
            let puzzle = request.puzzle(&self.0)?;
            Ok(Outcome::report(
                &request.audit(&puzzle, asking(own, &interruption))?,
            ))
        })
    }

    fn check(&self, py: Python<'_>, route: &Route, options: Stated) -> Fallible<Outcome> {
        let (mut request, level) = (MazeRequest::default().with(options)?, Arc::clone(&self.0));
        work(py, || {
            let check = request.check(&self.0.puzzle()?, &route.0)?;
            Ok(Outcome::report(&check).drawn(move |format| {
                Ok(picture::played(
                    title(&level),
                    &level.puzzle()?,
                    check.legal_part(),
                    format,
                )?)
            }))
        })
    }

    fn optima(&self, py: Python<'_>, options: Stated) -> Fallible<Outcome> {
        let mut request = MazeRequest::default().with(options)?;
        work(py, || {
            let puzzle = request.puzzle(&self.0)?;
            Ok(Outcome::of(&request.optima(&puzzle)?))
        })
    }

    fn rate(
        &self,
        py: Python<'_>,
        options: Stated,
        listener: Option<Py<PyAny>>,
    ) -> Fallible<Outcome> {
        let mut request = MazeRequest::default().with(options)?;
        work_aloud(py, listener, || {
            let puzzle = request.puzzle(&self.0)?;
            Ok(Outcome::report(&request.rating(&puzzle)?))
        })
    }

    fn hints(&self, py: Python<'_>, options: Stated) -> Fallible<Outcome> {
        let mut request = MazeRequest::default().with(options)?;
        work(py, || Ok(Outcome::of(&request.hints(&self.0)?)))
    }
}

#[pyfunction]
pub(crate) fn generate_levels(
    py: Python<'_>,
    options: Stated,
    model: Option<&Level>,
    listener: Option<Py<PyAny>>,
) -> Fallible<Vec<Level>> {
    let mut request = GenerateMazeRequest::default().with(options)?;
    if let Some(model) = model {
        request = request.like((*model.0).clone());
    }
    let levels = work_aloud(py, listener, || Ok(request.run()?))?;
    Ok(levels
        .into_iter()
        .map(|level| Level(level.into()))
        .collect())
}
