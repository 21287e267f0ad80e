//! An audit in words.

use super::Audit;
use crate::base::columns::yes_or_no;
use std::fmt::{self, Display};

impl<S, A: Copy + Display, C: Copy + Display> Audit<S, A, C> {
    /// `write_place` ends the sentence about a fault, given its state and the path there.
    pub(crate) fn write_report(
        &self,
        out: &mut fmt::Formatter<'_>,
        write_place: impl Fn(&mut fmt::Formatter<'_>, &S, &[A]) -> fmt::Result,
    ) -> fmt::Result {
        writeln!(out, "states      {}", self.states())?;
        writeln!(out, "admissible  {}", yes_or_no(self.is_admissible()))?;
        writeln!(out, "consistent  {}", yes_or_no(self.is_consistent()))?;
        if let Some(closeness) = self.closeness() {
            writeln!(
                out,
                "closeness   {:.1}% of the true cost, on average",
                100.0 * closeness
            )?;
        }
        if let Some(fault) = self.overestimate() {
            let estimate =
                (fault.estimate()).map_or("infinite".into(), |estimate| estimate.to_string());
            writeln!(
                out,
                "\nThe estimate is {estimate}, but the true cost is {},",
                fault.true_cost()
            )?;
            write_place(out, fault.state(), fault.path())?;
        }
        if let Some(fault) = self.inconsistency() {
            let (action, cost) = (fault.action(), fault.cost());
            let (before, after) = (fault.estimate(), fault.next_estimate());
            writeln!(
                out,
                "\n{action} costs {cost}, but takes the estimate from {before} to {after},"
            )?;
            write_place(out, fault.state(), fault.path())?;
        }
        Ok(())
    }
}
