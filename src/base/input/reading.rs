//! A reading: the value that a text was taken to mean, with a warning for each doubt about it.

/// A value read from text, with what was doubtful about the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading<T> {
    pub(crate) value: T,
    pub(crate) warnings: Vec<String>,
}

impl<T> Reading<T> {
    pub(crate) fn sure(value: T) -> Reading<T> {
        Reading {
            value,
            warnings: Vec::new(),
        }
    }

    /// The value.
    pub fn value(&self) -> &T {
        &self.value
    }

    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Reading<U> {
        Reading {
            value: change(self.value),
            warnings: self.warnings,
        }
    }

    /// The value, without the warnings.
    pub fn into_value(self) -> T {
        self.value
    }

    /// Each place where the text could have meant something else, and how it was read.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
