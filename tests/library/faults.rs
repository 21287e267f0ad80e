//! What every reader's errors must do.

use diepath::InputError;

#[track_caller]
pub fn assert_points_at(error: &InputError, cause: &str, line: usize, column: usize) {
    assert!(error.cause().contains(cause), "{error}");
    assert_eq!(
        (error.line(), error.column()),
        (Some(line), Some(column)),
        "{error}"
    );
}
