//! The results of requests in JSON.

use super::{ClosedForm, Solved};
use crate::base::json::object;

// The answer's keys, and those of whatever else was asked for.
object!(Solved, |solved, object| {
    solved.answer().write_keys(object)?;
    solved.optima().write_keys(object)?;
    solved
        .rating()
        .map_or(Ok(()), |rating| object.put("rating", rating))
});

object!(ClosedForm, |closed_form, object| {
    match closed_form {
        ClosedForm::Formula(formula) => formula.write_keys(object),
        ClosedForm::Sequence(sequence) => sequence.write_keys(object),
        ClosedForm::Program(program) => program.write_keys(object),
        ClosedForm::Complete(formula) => formula.write_keys(object),
    }
});
