//! `diepath.sum`, which people call in loops.
//!
//! Reading the rules takes far longer than the sum does. So a call's keywords are boiled down to a
//! few bytes, without running any Python, and those find the solver of an earlier call.

use crate::failure::Fallible;
use crate::solver::{Solver, integer};
use crate::values::CellArgument;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple, PyType};

const MOST_KEPT: usize = 32;
/// A dict of keywords, a list or dict in it, and the items of that.
const DEEPEST: usize = 3;

/// The solvers of recent calls, by fingerprint.
fn kept(py: Python<'_>) -> &Bound<'_, PyDict> {
    static KEPT: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    KEPT.get_or_init(py, || PyDict::new(py).unbind()).bind(py)
}

#[pyfunction]
pub(crate) fn forget_solvers(py: Python<'_>) {
    kept(py).clear();
}

/// The optimal sum from one cell to another. Rules are keywords, as for Solver, and so is `any_start`.
#[pyfunction]
#[pyo3(signature = (start, end, /, **rules))]
pub(crate) fn sum<'py>(
    py: Python<'py>,
    start: CellArgument,
    end: CellArgument,
    rules: Option<&Bound<'py, PyDict>>,
) -> Fallible<Bound<'py, PyAny>> {
    let cell = |CellArgument(cell)| (cell.row(), cell.col());
    match rules {
        None => Ok(integer(py, diepath::sum(start.0, end.0))?),
        Some(rules) if rules.contains(pyo3::intern!(py, "any_start"))? => {
            let answer = py.import("diepath")?.call_method(
                "route",
                (cell(start), cell(end)),
                Some(rules),
            )?;
            Ok(answer.getattr("sum")?)
        }
        Some(rules) => solver_for(rules)?.get().sum(py, start, end),
    }
}

fn solver_for<'py>(rules: &Bound<'py, PyDict>) -> PyResult<Bound<'py, Solver>> {
    let (py, mut bytes) = (rules.py(), Vec::with_capacity(128));
    let key = fingerprint(rules, DEEPEST, &mut bytes).map(|()| PyBytes::new(py, &bytes));
    if let Some(solver) = key
        .as_ref()
        .map(|key| kept(py).get_item(key))
        .transpose()?
        .flatten()
    {
        return Ok(solver.cast_into()?);
    }
    let shared = py
        .import("diepath.queries")?
        .call_method1("_solver_for", (rules,))?;
    let solver = shared.getattr("_native")?;
    if let Some(key) = key {
        if kept(py).len() >= MOST_KEPT {
            kept(py).clear();
        }
        kept(py).set_item(key, &solver)?;
    }
    Ok(solver.cast_into()?)
}

/// Adds bytes that no different value gives. `None` means that the value is not of a plain type.
fn fingerprint(value: &Bound<'_, PyAny>, depth: usize, bytes: &mut Vec<u8>) -> Option<()> {
    static DIE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let inner = depth.checked_sub(1)?;
    let mut put = |tag: u8, number: u64| {
        bytes.push(tag);
        bytes.extend(number.to_le_bytes());
    };
    if let Ok(text) = value.cast_exact::<PyString>() {
        let text = text.to_str().ok()?;
        put(b's', text.len() as u64);
        bytes.extend(text.as_bytes());
    } else if let Ok(dict) = value.cast_exact::<PyDict>() {
        put(b'd', dict.len() as u64);
        for (key, item) in dict {
            fingerprint(&key, inner, bytes).and_then(|()| fingerprint(&item, inner, bytes))?;
        }
    } else if value.is_exact_instance_of::<PyInt>() {
        put(b'i', value.extract::<i64>().ok()? as u64);
    } else if let Ok(switch) = value.cast_exact::<PyBool>() {
        put(b'b', switch.is_true().into());
    } else if let Ok(list) = value.cast_exact::<PyList>() {
        put(b'l', list.len() as u64);
        list.iter()
            .try_for_each(|item| fingerprint(&item, inner, bytes))?;
    } else if let Ok(float) = value.cast_exact::<PyFloat>() {
        put(b'f', float.value().to_bits());
    } else if value.is_none() {
        put(b'n', 0);
    } else {
        // Another named tuple may have its fields in any order.
        let is_die = || {
            DIE.import(value.py(), "diepath", "Die")
                .is_ok_and(|die| value.is_exact_instance(die))
        };
        let is_plain = value.is_exact_instance_of::<PyTuple>();
        let tuple = value
            .cast::<PyTuple>()
            .ok()
            .filter(|_| is_plain || is_die())?;
        put(if is_plain { b't' } else { b'p' }, tuple.len() as u64);
        tuple
            .iter()
            .try_for_each(|item| fingerprint(&item, inner, bytes))?;
    }
    Some(())
}
