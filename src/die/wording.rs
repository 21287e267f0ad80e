//! Rules in words, so that a formula or a program can say what it is for.

use super::label_lists::{spell_labels, spell_named_labels};
use super::{Board, Pay, Rules};
use std::fmt;

impl Rules {
    /// Which sum is sought.
    pub(crate) fn aim(&self) -> &'static str {
        if self.maximize { "largest" } else { "smallest" }
    }
}

/// Prints a sentence for each rule, each on a line of its own.
impl fmt::Display for Rules {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_for(self.die, out)
    }
}

impl Rules {
    /// The same, with other words for the die.
    pub(crate) fn write_for(
        &self,
        die: impl fmt::Display,
        out: &mut impl fmt::Write,
    ) -> fmt::Result {
        let start = if self.free_start {
            "but the start is free"
        } else {
            "the start included"
        };
        write!(out, "The die starts with {die}.")?;
        write!(
            out,
            "\nRows grow {}, and columns eastward.",
            if self.rows_down {
                "southward"
            } else {
                "northward"
            }
        )?;
        match self.pay {
            Pay::Roll => write!(out, "\nEach roll adds 1.")?,
            face => write!(out, "\nEach cell adds the {face} label, {start}.")?,
        }
        if !self.never_top.is_empty() {
            let labels = spell_labels(&self.never_top, " or ");
            write!(out, "\nNo roll may bring {labels} on top.")?;
        }
        if !self.never_top_between.is_empty() {
            let labels = spell_labels(&self.never_top_between, " or ");
            write!(out, "\nOnly the last roll may bring {labels} on top.")?;
        }
        if let Some(matching) = self.matching {
            write!(
                out,
                "\nA numbered cell needs its label {}.",
                matching.in_words()
            )?;
        }
        if !self.end.is_empty() {
            write!(
                out,
                "\nThe die must end with {}.",
                spell_named_labels(&self.end)
            )?;
        }
        if self.monotone || self.maximize {
            write!(out, "\nEvery roll goes toward the target.")?;
        }
        if self.board != Board::PLANE {
            write!(out, "\nThe die stays on {}.", self.board)?;
        }
        Ok(())
    }
}
