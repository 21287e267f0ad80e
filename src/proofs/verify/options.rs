//! How much to judge.

use crate::InputError;
use crate::proofs::claim::Poses;

/// The largest side that searches may be asked to look at.
const MAX_UP_TO: u32 = 300;

/// How much to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(crate) up_to: u32,
    pub(crate) every_die: bool,
    pub(crate) every_pose: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            up_to: 24,
            every_die: false,
            every_pose: false,
        }
    }
}

impl Options {
    /// Sets the longest side of the boxes that the built-in rules are tried on, from 1 to 300, on a
    /// board where each sum needs a search. The default is 24. Elsewhere every size is decided.
    pub fn up_to(self, up_to: u32) -> Options {
        Options { up_to, ..self }
    }

    /// Sets whether each claim is made for every die. The built-in rules then gain the theorems about every
    /// die, which take a few seconds.
    pub fn every_die(self, every_die: bool) -> Options {
        Options { every_die, ..self }
    }

    /// Sets whether each claim is made for all 24 starting poses of the die.
    pub fn every_pose(self, every_pose: bool) -> Options {
        Options { every_pose, ..self }
    }

    pub(super) fn poses(&self) -> Poses {
        if self.every_pose {
            Poses::Every
        } else {
            Poses::AsStated
        }
    }

    pub(crate) fn check(&self) -> Result<(), InputError> {
        if (1..=MAX_UP_TO).contains(&self.up_to) {
            return Ok(());
        }
        let cause = format!(
            "searches can look at sides from 1 to {MAX_UP_TO}, not {}",
            self.up_to
        );
        Err(InputError::new(cause).for_setting("up-to"))
    }
}
