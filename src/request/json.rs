//! The results of requests in JSON.

#[cfg(feature = "proofs")]
use super::ClosedForm;
use super::Solved;
use crate::base::json::object;

// The answer's keys, and those of whatever else was asked for.
object!(Solved, |solved, object| {
    solved.answer().write_keys(object)?;
    solved.optima().write_keys(object)?;
    #[cfg(feature = "maze")]
    if let Some(rating) = solved.rating() {
        object.put("rating", rating)?;
    }
    #[cfg(feature = "maze")]
    if let Some(unmet) = solved.unmet() {
        object.put("unmet", unmet)?;
    }
    Ok(())
});

#[cfg(feature = "proofs")]
object!(ClosedForm, |closed_form, object| {
    match closed_form {
        ClosedForm::Formula(formula) => formula.write_keys(object),
        ClosedForm::Sequence(sequence) => sequence.write_keys(object),
        ClosedForm::Program(program) => program.write_keys(object),
        ClosedForm::Complete(formula) => formula.write_keys(object),
        ClosedForm::Rates(rates) => rates.write_keys(object),
    }
});
