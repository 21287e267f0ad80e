//! One expression for a sector or a strip: the least of a few *terms*, each of which is linear but
//! for a table.
//!
//! Nearly always there is one term. When labels nearly tie, a piece with a cheap start can beat the
//! one with the best rate for millions of cells, and each rate gets a term.

use super::grid::{Index, Measure, TableShape};
use super::notation::{NO_ROUTE, Notation, plus};
use super::patches::{Patch, Plane, rates_between};
use crate::proofs::pieces::Pieces;
use crate::proofs::shift::Shift;
use num_integer::Integer;

/// A score of `(per_row r + per_col c + offsets[place]) / 8`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FitTerm {
    pub(super) rates: [i128; 2],
    /// By place in the grid. Under forbidden faces some targets may have none.
    pub(super) offsets: Vec<Option<i128>>,
}

impl FitTerm {
    fn linear_part(&self, target: Shift) -> i128 {
        self.rates[0] * i128::from(target.rows) + self.rates[1] * i128::from(target.cols)
    }
}

/// The scores on some patches, which are all alike but for their corners.
#[derive(Clone)]
pub(super) struct Fit {
    grid: TableShape,
    /// A target for each place in the grid.
    corners: Vec<Shift>,
    terms: Vec<FitTerm>,
}

/// The targets of a fit that have the same terms, and their sum.
pub(super) struct Group {
    /// How to tell them from the rest, unless there is no rest.
    pub(super) class: Option<RemainderTest>,
    pub(super) sum: String,
}

/// A condition on a target's remainders.
pub(super) struct RemainderTest {
    pub(super) text: String,
    /// It can be asked of any target, and not only of the fit's own.
    pub(super) suits_any_target: bool,
}

/// The planes that no other is always below.
fn lowest(planes: Vec<Plane>) -> Vec<Plane> {
    let mut kept: Vec<Plane> = Vec::new();
    for plane in planes {
        if !kept.iter().any(|other| other.is_nowhere_above(&plane)) {
            kept.retain(|other| !plane.is_nowhere_above(other));
            kept.push(plane);
        }
    }
    kept
}

impl Fit {
    /// There must be a patch for each place in `grid`. `rates` turns slopes along a patch's steps into
    /// eighths for each row and column.
    pub(super) fn new(
        pieces: &Pieces,
        grid: TableShape,
        patches: &[Patch],
        rates: impl Fn([i128; 2]) -> [i128; 2],
    ) -> Fit {
        let planes: Vec<Vec<Plane>> = patches
            .iter()
            .map(|patch| lowest(patch.planes(pieces)))
            .collect();
        let steps_back = i128::from(pieces.reach / 8 + 2);
        let mut terms: Vec<FitTerm> = Vec::new();
        for &Plane { slopes, .. } in planes.iter().flatten() {
            let mut term = FitTerm {
                rates: rates(slopes),
                offsets: vec![None; grid.len()],
            };
            let Err(rank) = terms.binary_search_by_key(&term.rates, |term| term.rates) else {
                continue;
            };
            for (patch, planes) in patches.iter().zip(&planes) {
                // Where the term is not needed, it is lifted clear of a plane that rises no faster.
                let above = |plane: &Plane| {
                    let steeper = [0, 1].map(|axis| slopes[axis] - plane.slopes[axis]);
                    (steeper[0].min(steeper[1]) >= 0)
                        .then(|| plane.score + steps_back * (steeper[0] + steeper[1]))
                };
                let own = planes.iter().find(|plane| plane.slopes == slopes);
                let score = own
                    .map(|plane| plane.score)
                    .or_else(|| planes.iter().find_map(above));
                term.offsets[grid.place(patch.corner)] =
                    score.map(|score| 8 * score - term.linear_part(patch.corner));
            }
            terms.insert(rank, term);
        }
        Fit {
            grid,
            corners: patches.iter().map(|patch| patch.corner).collect(),
            terms,
        }
    }

    /// The scores deep inside an octant. A target's place is its row and then its column, modulo 8.
    pub(super) fn in_octant(pieces: &Pieces, octant: usize) -> Fit {
        let wedges = Vec::from_iter(Patch::in_octant(pieces, octant).filter(Patch::is_wedge));
        let grid = TableShape([Measure::ROWS, Measure::COLS].map(Index::repeating));
        Fit::new(pieces, grid, &wedges, |slopes| {
            rates_between(octant, slopes)
        })
    }

    /// The term that wins in the end everywhere in its `octant`, if one does. A term that is better
    /// along just one of the rays, or that alone reaches some targets, would win in a part of it.
    pub(super) fn far_term(&self, octant: usize) -> Option<FitTerm> {
        let beats = |term: &FitTerm, other: &FitTerm| {
            let rises_no_faster = |ray: Shift| term.linear_part(ray) <= other.linear_part(ray);
            let mut offsets = term.offsets.iter().zip(&other.offsets);
            [octant, octant + 1]
                .map(Shift::ray)
                .into_iter()
                .all(rises_no_faster)
                && offsets.all(|(own, other)| own.is_some() || other.is_none())
        };
        if self.terms.is_empty() {
            return Some(FitTerm {
                rates: [0; 2],
                offsets: vec![None; self.grid.len()],
            });
        }
        self.terms
            .iter()
            .find(|term| self.terms.iter().all(|other| beats(term, other)))
            .cloned()
    }

    fn term_score(&self, term: &FitTerm, target: Shift) -> Option<i128> {
        Some((term.linear_part(target) + term.offsets[self.grid.place(target)]?) / 8)
    }

    pub(super) fn score(&self, target: Shift) -> Option<i128> {
        self.terms
            .iter()
            .filter_map(|term| self.term_score(term, target))
            .min()
    }

    /// Whether it is sure to give every target of `patch` its best score.
    pub(super) fn is_right_on(&self, pieces: &Pieces, patch: &Patch) -> bool {
        let plane = |term: &FitTerm| patch.plane(|target| self.term_score(term, target));
        let own = lowest(self.terms.iter().filter_map(plane).collect());
        let truth = lowest(patch.planes(pieces));
        own.len() == truth.len() && own.iter().all(|plane| truth.contains(plane))
    }

    pub(super) fn is_same_as(&self, other: &Fit) -> bool {
        self.grid == other.grid && self.terms == other.terms
    }

    /// `sign` turns a score into a sum.
    pub(super) fn groups(&self, sign: i128) -> Vec<Group> {
        let terms_at = |target: Shift| -> Vec<&FitTerm> {
            self.terms
                .iter()
                .filter(|term| self.term_score(term, target).is_some())
                .collect()
        };
        let (mut groups, mut rest) = (Vec::new(), self.corners.clone());
        while let Some(&first) = rest.first() {
            let terms = terms_at(first);
            let members: Vec<Shift> = rest
                .extract_if(.., |target| terms_at(*target) == terms)
                .collect();
            let written: Vec<String> = terms
                .iter()
                .map(|term| self.written(term, &members, sign))
                .collect();
            let sum = match &written[..] {
                [] => NO_ROUTE.into(),
                [term] => term.clone(),
                _ => format!(
                    "{}({})",
                    if sign > 0 { "min" } else { "max" },
                    written.join(", ")
                ),
            };
            let class = (members.len() < self.corners.len()).then(|| self.class(&members));
            groups.push(Group { class, sum });
        }
        groups
    }

    /// Rounding down can do some or all of a table's job, so each way to round is tried.
    fn written(&self, term: &FitTerm, targets: &[Shift], sign: i128) -> String {
        let table = |added: i128| {
            let rest = |&target: &Shift| {
                let rounded = Integer::div_floor(&(sign * term.linear_part(target) + added), &8);
                Some((target, sign * self.term_score(term, target)? - rounded))
            };
            (
                added,
                self.grid
                    .table(&targets.iter().filter_map(rest).collect::<Vec<_>>()),
            )
        };
        let (added, table) = (0..8)
            .map(table)
            .min_by_key(|(_, table)| table.len())
            .expect("there are eight");
        let rounded = Notation::Python.rounded(term.rates.map(|rate| sign * rate), added);
        match table.constant() {
            Some(constant) => plus(rounded, constant),
            None if rounded == "0" => table.text(|entry| entry.to_string()),
            None => format!("{rounded} + {}", table.text(|entry| entry.to_string())),
        }
    }

    /// One remainder tells them if it can, and otherwise a table does.
    fn class(&self, members: &[Shift]) -> RemainderTest {
        let verdicts: Vec<(Shift, bool)> = self
            .corners
            .iter()
            .map(|target| (*target, members.contains(target)))
            .collect();
        // Along a ray several of these are the same test. The first is the likeliest to hold elsewhere.
        let measures =
            [(1, 1), (1, 0), (0, 1), (1, -1)].map(|(rows, cols)| Measure(Shift::new(rows, cols)));
        for (period, sign, when_equal) in [(2, "==", true), (4, "==", true), (4, "!=", false)] {
            for measure in measures {
                let tells = |remainder: &i64| {
                    let is_equal =
                        |target: Shift| measure.of(target).rem_euclid(period) == *remainder;
                    verdicts
                        .iter()
                        .all(|&(target, is_member)| (is_equal(target) == when_equal) == is_member)
                };
                if let Some(remainder) = (0..period).find(tells) {
                    let text = format!("{} {sign} {remainder}", measure.modulo(period));
                    return RemainderTest {
                        text,
                        suits_any_target: true,
                    };
                }
            }
        }
        let table = self
            .grid
            .table(&verdicts)
            .text(|is_member| u8::from(is_member).to_string());
        RemainderTest {
            text: format!("{table} == 1"),
            suits_any_target: false,
        }
    }
}
