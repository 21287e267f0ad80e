//! Arguments that many calls share.

use crate::failure::Fallible;
use diepath::search::{Algorithm, Limits};
use diepath::{Cell, InputError, Rules, Settings, Tally};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use std::{num::NonZeroU64, str::FromStr, time::Duration};

/// A pair of integers of any kind, or text such as `e2`.
#[derive(Clone, Copy)]
pub(crate) struct CellArgument(pub(crate) Cell);

impl FromPyObject<'_, '_> for CellArgument {
    type Error = PyErr;

    #[inline]
    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<CellArgument> {
        let usual = value
            .cast_exact::<PyTuple>()
            .ok()
            .and_then(|pair| pair.extract().ok());
        Ok(CellArgument(match usual {
            Some((row, col)) => Cell::new(row, col).map_err(crate::failure::Failure::from)?,
            None => unusual_cell(&value)?,
        }))
    }
}

#[cold]
fn unusual_cell(value: &Bound<'_, PyAny>) -> Fallible<Cell> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(text.to_str()?.parse()?);
    }
    let not_a_cell = |_| {
        PyTypeError::new_err(format!(
            "a cell is two integers, as (row, col), not {value:?}"
        ))
    };
    let index = value.py().import("operator")?.getattr("index")?;
    let [row, col]: [Bound<'_, PyAny>; 2] = value.extract().map_err(not_a_cell)?;
    let [row, col] = [row, col].map(|number| index.call1((number,)).map_err(not_a_cell));
    // As text, so that a number of any size gets the library's own error.
    Ok(format!("{},{}", row?.str()?, col?.str()?).parse()?)
}

/// Each setting's name and text.
pub(crate) type Stated = Vec<(String, String)>;

pub(crate) fn rules(stated: &Stated) -> Result<Rules, InputError> {
    let mut settings = Settings::default();
    stated
        .iter()
        .try_for_each(|(name, text)| settings.set(name, text))?;
    settings.rules()
}

#[derive(FromPyObject)]
pub(crate) struct LimitsArgument {
    max_states: Option<u64>,
    timeout: Option<f64>,
    max_memory: Option<usize>,
}

impl LimitsArgument {
    pub(crate) fn limits(&self) -> PyResult<Limits> {
        const MIB: usize = 1 << 20;
        let mut limits = Limits::default();
        if let Some(states) = self.max_states {
            limits = limits.max_states(states);
        }
        if let Some(seconds) = self.timeout {
            let time = Duration::try_from_secs_f64(seconds);
            limits = limits.timeout(
                time.map_err(|_| PyValueError::new_err("timeout is not a number of seconds"))?,
            );
        }
        Ok((self.max_memory).map_or(limits, |mebibytes| {
            limits.max_memory(mebibytes.saturating_mul(MIB))
        }))
    }
}

/// A plain search, if any part of one is named.
#[derive(FromPyObject)]
pub(crate) struct SearchArgument {
    algorithm: Option<String>,
    heuristic: Option<String>,
    depth: Option<u32>,
}

impl SearchArgument {
    pub(crate) fn algorithm(&self) -> Result<Algorithm, InputError> {
        Algorithm::named(self.algorithm.as_deref().unwrap_or("astar"), self.depth)
    }

    pub(crate) fn forced<H: FromStr<Err = InputError> + Default>(
        &self,
    ) -> Result<Option<(Algorithm, H)>, InputError> {
        if self.algorithm.is_none() && self.heuristic.is_none() && self.depth.is_none() {
            return Ok(None);
        }
        let heuristic = self.heuristic.as_deref().map(str::parse).transpose()?;
        Ok(Some((self.algorithm()?, heuristic.unwrap_or_default())))
    }
}

/// A list of so many routes, or else a count.
pub(crate) fn tally(listed: Option<usize>, modulo: Option<NonZeroU64>) -> Tally {
    match (listed, modulo) {
        (Some(routes), _) => Tally::default().list(routes),
        (None, Some(modulo)) => Tally::default().modulo(modulo),
        (None, None) => Tally::default().count(),
    }
}
