//! An effort, held in tenths so that every machine compares two of them alike.

use crate::InputError;
use std::fmt;

/// A mean number of states. It is kept in whole tenths, so that every machine compares two alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::maze) struct Effort {
    pub(in crate::maze) tenths: u64,
}

impl Effort {
    /// No level that can be designed has so many states.
    const MOST: f64 = 1e9;

    /// The mean of `runs` runs that stray through `states` in all.
    pub(super) fn mean(states: u64, runs: u64) -> Effort {
        Effort {
            tenths: (10 * states + runs / 2) / runs,
        }
    }

    pub(in crate::maze) fn from_f64(effort: f64) -> Result<Effort, InputError> {
        if !(0.0..=Effort::MOST).contains(&effort) {
            return Err(InputError::new(format!(
                "an effort is from 0 to {}, not {effort}",
                Effort::MOST
            ))
            .for_setting("effort"));
        }
        Ok(Effort {
            tenths: (10.0 * effort).round() as u64,
        })
    }

    pub(super) fn to_f64(self) -> f64 {
        self.tenths as f64 / 10.0
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(out)
    }
}
