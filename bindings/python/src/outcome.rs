//! Any of the library's results, in the three forms that Python shows.

use crate::failure::Fallible;
use crate::work::work;
use diepath::picture::{Format, Picture};
use pyo3::prelude::*;
use serde::Serialize;
use std::fmt::Display;

type Draw = dyn Fn(Format) -> Fallible<Picture> + Send + Sync;

#[pyclass(frozen, module = "diepath._native")]
pub(crate) struct Outcome {
    #[pyo3(get)]
    pub(crate) json: String,
    /// What the command prints, for results that have a report of their own.
    #[pyo3(get)]
    text: Option<String>,
    draw: Option<Box<Draw>>,
}

impl Outcome {
    pub(crate) fn of(result: &impl Serialize) -> Outcome {
        let json = serde_json::to_string(result).expect("every result is plain data");
        Outcome {
            json,
            text: None,
            draw: None,
        }
    }

    pub(crate) fn report(result: &(impl Serialize + Display)) -> Outcome {
        Outcome {
            text: Some(result.to_string()),
            ..Outcome::of(result)
        }
    }

    pub(crate) fn drawn(
        self,
        draw: impl Fn(Format) -> Fallible<Picture> + Send + Sync + 'static,
    ) -> Outcome {
        Outcome {
            draw: Some(Box::new(draw)),
            ..self
        }
    }
}

#[pymethods]
impl Outcome {
    fn picture(&self, py: Python<'_>, as_replay: bool) -> Fallible<Option<String>> {
        let format = if as_replay { Format::Html } else { Format::Svg };
        work(py, || {
            self.draw
                .as_ref()
                .map(|draw| Ok(draw(format)?.to_string()))
                .transpose()
        })
    }
}
