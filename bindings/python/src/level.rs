//! Mazes and levels: reading, solving and generating them.

use crate::failure::{Fallible, warn};
use crate::outcome::Outcome;
use crate::values::{Stated, encoding_named};
use crate::work::{work, work_aloud};
use diepath::request::{GenerateMazeRequest, LevelSource, MazeRequest};
use diepath::{maze, picture};
use pyo3::prelude::*;
use std::{path::PathBuf, sync::Arc};

#[pyclass(frozen, module = "diepath._native")]
pub(crate) struct Level(Arc<maze::Level>);

fn read(py: Python<'_>, source: LevelSource<'_>, options: Stated) -> Fallible<Level> {
    let reading = work(py, || {
        Ok(MazeRequest::default().with(options)?.read(source)?)
    })?;
    warn(py, reading.warnings())?;
    Ok(Level(reading.into_value().into()))
}

fn title(level: &maze::Level) -> &str {
    level.title().unwrap_or("Level")
}

#[pymethods]
impl Level {
    #[new]
    fn new(py: Python<'_>, text: &str) -> Fallible<Level> {
        read(py, LevelSource::Text(text), Stated::new())
    }

    #[staticmethod]
    fn read(py: Python<'_>, path: PathBuf, encoding: Option<&str>) -> Fallible<Level> {
        read(
            py,
            LevelSource::EncodedFile(&path, encoding_named(encoding)?),
            Stated::new(),
        )
    }

    #[staticmethod]
    fn from_game_id(py: Python<'_>, id: &str) -> Fallible<Level> {
        read(py, LevelSource::GameId(id), Stated::new())
    }

    fn with_rules(&self, py: Python<'_>, rules: Stated) -> Fallible<Level> {
        if rules.is_empty() {
            return Ok(Level(Arc::clone(&self.0)));
        }
        read(py, LevelSource::Level(Box::new((*self.0).clone())), rules)
    }

    fn size(&self) -> (usize, usize) {
        (self.0.maze().rows(), self.0.maze().cols())
    }

    fn describe(&self) -> Outcome {
        let level = Arc::clone(&self.0);
        Outcome::report(&*level)
            .drawn(move |format| Ok(picture::level(title(&level), &level.puzzle()?, format)))
    }

    fn solve(&self, py: Python<'_>, options: Stated) -> Fallible<Outcome> {
        let (mut request, level) = (MazeRequest::default().with(options)?, Arc::clone(&self.0));
        work(py, || {
            let puzzle = request.puzzle(&self.0)?;
            let answer = request.solve(&puzzle)?.answer().clone();
            Ok(Outcome::of(&answer).drawn(move |format| {
                Ok(picture::maze(
                    title(&level),
                    &level.puzzle()?,
                    &answer,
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
