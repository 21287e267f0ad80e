//! The finite check behind the theorem that saturation ends on the plane, whatever the die.
//!
//! Every simple cycle of poses, made four times over, can be replaced by table pumps that are
//! offered along it and show no face more often. `tables/combinations.txt` holds the replacements.
//! Nothing here trusts that file: each line is added up, and each cycle is looked for in it.
//! `docs/mathematics.md` has the rest of the proof.

mod combinations;
mod cycles;
mod offers;

use super::{Judgement, Verdict};
use crate::die::Offset;
use crate::route::letters;
use crate::search::{Budget, Limit};
use crate::solve::form::{PUMP_TABLE, TablePump};
use combinations::{Combination, Replacements};
use offers::Offers;
use std::ops::ControlFlow;

const COMBINATIONS: &str = include_str!("../../../../tables/combinations.txt");

/// How often each face comes up, in the order of [`Face::ALL`](crate::Face::ALL).
type Counts = [u8; 6];

/// All that matters about a walk, whatever the labels are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Effect {
    /// In cells for a cycle, and in blocks of four for a pump.
    shift: Offset,
    counts: Counts,
}

pub(super) fn judge(budget: &Budget) -> Result<Judgement, Limit> {
    judge_tables(&PUMP_TABLE, COMBINATIONS, budget)
}

/// The tables are arguments so that tests can corrupt them.
fn judge_tables(
    pumps: &[&[TablePump]; 4],
    text: &str,
    budget: &Budget,
) -> Result<Judgement, Limit> {
    let prepared = Offers::new(pumps)
        .and_then(|offers| Replacements::new(&Combination::parse_all(text)?, &offers));
    let replacements = match prepared {
        Ok(replacements) => replacements,
        Err(fault) => return Ok(Judgement::new(Verdict::False, fault, 0)),
    };
    let (mut all, mut unreplaced) = (0, None);
    cycles::for_each(budget, |cycle| {
        all += 1;
        if cycle.is_in_octant() && !replacements.serve(cycle) {
            unreplaced = Some(letters(&cycle.moves));
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok(match unreplaced {
        Some(moves) => Judgement::new(
            Verdict::False,
            format!("no combination of pumps replaces the cycle {moves}"),
            all,
        ),
        None => {
            let pumps: usize = pumps.iter().map(|pumps| pumps.len()).sum();
            let detail = format!(
                "each of {all} cycles, or its mirror image, is replaced by a combination of the \
                 {pumps} pumps"
            );
            Judgement::new(Verdict::Proved, detail, all)
        }
    })
}

#[cfg(test)]
mod tests;
