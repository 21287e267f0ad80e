//! Arguments that many calls share.

use crate::failure::{Fallible, bad_input};
use diepath::request::Value;
use diepath::{Cell, InputError, files::Encoding};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyRange, PyString, PyTuple};

/// A value that `_arguments.plain` has made.
#[derive(Clone)]
pub(crate) struct Plain(Value);

/// Each option's name and value, as a request takes them.
pub(crate) type Stated = Vec<(String, Plain)>;

impl From<Plain> for Value {
    fn from(plain: Plain) -> Value {
        plain.0
    }
}

impl Plain {
    pub(crate) fn read<T: for<'a> TryFrom<&'a Value, Error = InputError>>(
        &self,
    ) -> Result<T, InputError> {
        T::try_from(&self.0)
    }
}

impl FromPyObject<'_, '_> for Plain {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Plain> {
        value_of(&value).map(Plain)
    }
}

fn value_of(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    Ok(if value.is_none() {
        Value::Nothing
    } else if value.is_instance_of::<PyBool>() {
        Value::Switch(value.extract()?)
    } else if value.is_instance_of::<PyInt>() {
        Value::Whole(value.extract()?)
    } else if value.is_instance_of::<PyFloat>() {
        Value::Real(value.extract()?)
    } else if value.is_instance_of::<PyString>() {
        Value::Text(value.extract()?)
    } else if value.is_instance_of::<PyRange>() {
        let part = |name: &str| {
            value
                .getattr(name)?
                .extract()
                .map_err(|_| bad_input("this range is out of range"))
        };
        Value::Range {
            start: part("start")?,
            end: part("stop")?,
            step: part("step")?,
        }
    } else if let Ok(items) = value.cast::<PyDict>() {
        let items = items
            .iter()
            .map(|(name, item)| Ok((name.extract()?, value_of(&item)?)));
        Value::Named(items.collect::<PyResult<_>>()?)
    } else {
        let items = value.cast::<PyList>()?.iter().map(|item| value_of(&item));
        Value::List(items.collect::<PyResult<_>>()?)
    })
}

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
    let arguments = value.py().import("diepath._arguments")?;
    let plain = value_of(&arguments.call_method1("plain", (value,))?)?;
    let has_its_type = match &plain {
        Value::Text(_) => true,
        Value::List(items) => matches!(items[..], [Value::Whole(_), Value::Whole(_)]),
        Value::Named(items) => !items.iter().any(|(_, item)| matches!(item, Value::Real(_))),
        _ => false,
    };
    if !has_its_type {
        let cause = format!("a cell is two integers, as (row, col), not {value:?}");
        return Err(PyTypeError::new_err(cause).into());
    }
    Ok(Cell::try_from(&plain)?)
}

pub(crate) fn encoding_named(label: Option<&str>) -> Result<Encoding, InputError> {
    label.map_or(Ok(Encoding::default()), str::parse)
}
