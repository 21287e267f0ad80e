//! The working behind an expression: the fold, and where each term comes from.

use super::expression::{Expression, Term};
use super::terms::{Candidate, needed};
use crate::base::columns::TextTable;
use crate::die::Offset;
use crate::solve::every_die::octant::into_octant;
use crate::solve::every_die::table::{FoldedCell, PieceAt, TABLE};
use crate::{Cell, Die, DiePattern, Face, Rules};
use std::{fmt, ops::RangeInclusive};

/// So many blocks out, nearly every term is the best for a die whose steps are the cheapest too.
const NEARER_BLOCKS: u64 = 64;

/// One term of a sum, and how the fold makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WorkedTerm {
    /// The whole term.
    pub term: Term,
    /// What its route costs to the table's cell, with the start if that is paid.
    pub base: Term,
    /// What each straight block adds, if there are any.
    pub straight: Option<Term>,
    /// What each diagonal block adds, likewise.
    pub diagonal: Option<Term>,
    /// If there is one unknown label, the values for which this is the first term that is best.
    pub best_for: Option<RangeInclusive<u32>>,
}

/// An [`Expression`] with its working. It prints as the command's report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    pub(super) die: DiePattern,
    from: Cell,
    to: Cell,
    travel: Offset,
    folded: FoldedCell,
    terms: Vec<WorkedTerm>,
}

impl Working {
    pub(super) fn new(rules: &Rules, die: &DiePattern, from: Cell, to: Cell) -> Working {
        let travel = rules.travel(from, to);
        let (target, mirrors) = into_octant(travel.north, travel.east);
        let folded @ FoldedCell { cell, blocks } = FoldedCell::new(target);
        let fees = mirrors.faces().map(|face| rules.fees_of(die.labels)[face]);
        let step =
            |piece: PieceAt, axis: usize| TABLE.step(axis, piece.steps[axis]).map(u128::from);
        let term_of = |counts: [u128; 6]| Term::new(counts, fees, die.names());
        let after = |piece: PieceAt, blocks: [u64; 2]| {
            let mut counts = piece.counts.map(u128::from);
            counts[Face::Top as usize] += u128::from(rules.pays_start());
            for (axis, blocks) in blocks.into_iter().enumerate() {
                (counts.iter_mut().zip(step(piece, axis)))
                    .for_each(|(count, more)| *count += more * u128::from(blocks));
            }
            term_of(counts)
        };
        let candidate = |piece: PieceAt| {
            let far_axes = (0..2).filter(|&axis| blocks[axis] > NEARER_BLOCKS);
            let mut nearer: Vec<Term> = far_axes.map(|axis| term_of(step(piece, axis))).collect();
            if !nearer.is_empty() {
                nearer.insert(
                    0,
                    after(piece, blocks.map(|blocks| blocks.min(NEARER_BLOCKS))),
                );
            }
            Candidate {
                term: after(piece, blocks),
                nearer,
                source: piece,
            }
        };
        let worked = |Candidate { term, source, .. }: Candidate<PieceAt>| {
            let [straight, diagonal] =
                [0, 1].map(|axis| (blocks[axis] > 0).then(|| term_of(step(source, axis))));
            WorkedTerm {
                term,
                base: after(source, [0; 2]),
                straight,
                diagonal,
                best_for: None,
            }
        };
        let mut terms: Vec<WorkedTerm> = needed(TABLE.pieces_at(cell).map(candidate).collect())
            .into_iter()
            .map(worked)
            .collect();
        if die.names().len() == 1 {
            set_ranges(&mut terms);
        }
        Working {
            die: die.clone(),
            from,
            to,
            travel,
            folded,
            terms,
        }
    }

    /// The sum.
    pub fn expression(&self) -> Expression {
        Expression {
            terms: self
                .terms
                .iter()
                .map(|worked| worked.term.clone())
                .collect(),
        }
    }

    /// Its terms, in the same order.
    pub fn terms(&self) -> &[WorkedTerm] {
        &self.terms
    }

    /// The table's cell that the target folds onto: so many cells straight on, and so many along the diagonal.
    pub fn table_cell(&self) -> [u64; 2] {
        [self.folded.cell.straight, self.folded.cell.diagonal]
    }

    /// How many blocks of four were taken off each of those.
    pub fn blocks(&self) -> [u64; 2] {
        self.folded.blocks
    }
}

/// Each term has a larger constant than the one before, and so a smaller coefficient.
fn set_ranges(terms: &mut [WorkedTerm]) {
    let mut least = 0;
    for number in 0..terms.len() {
        let (own, slope) = (&terms[number].term, |term: &Term| term.coefficients()[0].1);
        let crossing = |next: &WorkedTerm| {
            (next.term.constant() - own.constant()) / (slope(own) - slope(&next.term))
        };
        let greatest = terms
            .get(number + 1)
            .map_or(u128::MAX, crossing)
            .min(Die::MAX_LABEL.into()) as u32;
        terms[number].best_for = Some(least..=greatest);
        least = greatest + 1;
    }
}

impl fmt::Display for Working {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "From {} to {} is {}.",
            self.from,
            self.to,
            self.travel.in_words()
        )?;
        writeln!(out, "The die starts with {}.\n", self.die.by_name())?;
        writeln!(
            out,
            "Mirrors only rename the faces, so what counts is how far that is straight on and along a diagonal."
        )?;
        writeln!(
            out,
            "Past the edge of the table for every die, each folds by blocks of four."
        )?;
        for ((axis, cells), blocks) in ["straight", "diagonal"]
            .into_iter()
            .zip(self.table_cell())
            .zip(self.blocks())
        {
            writeln!(
                out,
                "  {axis}  {} = {cells} + 4 x {blocks}",
                cells + 4 * blocks
            )?;
        }
        writeln!(
            out,
            "\nEach term is a route of the table that is the only best for some labels.\n"
        )?;
        let columns = |worked: &WorkedTerm| {
            let text = |term: &Option<Term>| term.as_ref().map(Term::to_string);
            let range = |range: &RangeInclusive<u32>| match (range.start(), *range.end()) {
                (least, Die::MAX_LABEL) => format!("{} >= {least}", self.die.names()[0]),
                (least, greatest) => format!("{least} <= {} <= {greatest}", self.die.names()[0]),
            };
            let all = [
                ("term", Some(worked.term.to_string())),
                (
                    "in the table",
                    (self.blocks() != [0; 2]).then(|| worked.base.to_string()),
                ),
                ("each straight block", text(&worked.straight)),
                ("each diagonal block", text(&worked.diagonal)),
                ("best for", worked.best_for.as_ref().map(range)),
            ];
            all.into_iter()
                .filter_map(|(heading, cell)| Some((heading, cell?)))
        };
        let mut table = TextTable::new(columns(&self.terms[0]).map(|(heading, _)| heading));
        self.terms
            .iter()
            .for_each(|worked| table.push(columns(worked).map(|(_, cell)| cell)));
        writeln!(out, "{table}\nThe smallest sum is {}.", self.expression())
    }
}
