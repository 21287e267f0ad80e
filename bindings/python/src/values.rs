//! Arguments that many calls share.

use crate::failure::Fallible;
use diepath::Cell;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

/// A pair of integers of any kind, by position or by name, or text such as `e2`.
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
    let in_order = value
        .py()
        .import("diepath._names")?
        .call_method1("in_order", (value,))?;
    let [row, col]: [Bound<'_, PyAny>; 2] = in_order.extract().map_err(not_a_cell)?;
    let [row, col] = [row, col].map(|number| index.call1((number,)).map_err(not_a_cell));
    // As text, so that a number of any size gets the library's own error.
    let text = value
        .py()
        .import("diepath._arguments")?
        .call_method1("text_of", ((row?, col?),))?;
    Ok(text.extract::<&str>()?.parse()?)
}

/// Each option's name and text, as a request takes them.
pub(crate) type Stated = Vec<(String, String)>;
