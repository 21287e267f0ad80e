//! Claims about MFS(r, c), the optimal sum across a box of r rows and c columns, tried on every small box in turn.
//!
//! The sums come from derived forms even for the standard die, so no claim about the tables is checked by the tables.

use super::{Counterexample, Verdict};
use crate::die::{CostModel, Pose, PoseSet};
use crate::{Cell, Face, Move, Rules, SolveError, Solver};
use once_cell::unsync::OnceCell;

/// With the period proved, every box reduces to one with sides no longer than this.
const PROOF_SIDE: i64 = 12;

/// Doubling is dear to judge, so it looks no further than this.
const MAX_DOUBLED_SIDE: i64 = 12;

/// A sum, or `None` for no route.
type Sum = Option<i128>;

/// A box's rows and columns.
type Sides = [i64; 2];

/// The cheapest belt of four faces, or the dearest when maximizing.
pub(super) fn best_belt(model: &CostModel) -> u64 {
    let pair = |face: Face| u64::from(model.fees.label(face)) + u64::from(model.fees.label(face.opposite()));
    let mut pairs = [Face::Top, Face::West, Face::South].map(pair);
    pairs.sort_unstable();
    pairs[1] + if model.ceiling.is_some() { pairs[2] } else { pairs[0] }
}

pub(super) struct Conjectures<'a> {
    rules: &'a Rules,
    model: &'a CostModel,
    solver: Solver,
    /// The first cell of every box: 1,1, or the board's cell nearest to it.
    origin: Sides,
    up_to: i64,
    belt: i128,
}

impl<'a> Conjectures<'a> {
    pub(super) fn new(rules: &'a Rules, model: &'a CostModel, up_to: i64, belt: u64, period_proved: bool) -> Self {
        let origin = [rules.board.rows(), rules.board.cols()]
            .map(|span| span.map_or(1, |span| 1.clamp(*span.start(), *span.end())));
        let up_to = if period_proved { up_to.max(PROOF_SIDE) } else { up_to };
        Conjectures {
            rules,
            model,
            solver: Solver::without_tables(rules, model.clone()),
            origin,
            up_to,
            belt: belt.into(),
        }
    }

    /// The far corner of a box, if it is on the board.
    fn corner(&self, [rows, cols]: Sides) -> Option<Cell> {
        Cell::new(self.origin[0] + rows - 1, self.origin[1] + cols - 1)
            .ok()
            .filter(|&cell| self.rules.board.contains(cell))
    }

    fn fits(&self, boxes: &[Sides]) -> bool {
        boxes.iter().all(|&sides| self.corner(sides).is_some())
    }

    fn sum_between(&self, solver: &Solver, from: Sides, to: Sides) -> Result<Sum, SolveError> {
        let (Some(from), Some(to)) = (self.corner(from), self.corner(to)) else { return Ok(None) };
        Ok(solver.sum_if_any(from, to)?.map(|sum| sum as i128))
    }

    fn mfs(&self, sides: Sides) -> Result<Sum, SolveError> {
        self.sum_between(&self.solver, [1, 1], sides)
    }

    /// Tries each box on the board with sides from `least` to `most`, smallest first.
    fn search(
        &self,
        least: i64,
        most: i64,
        mut refute: impl FnMut(Sides) -> Result<Option<Counterexample>, SolveError>,
    ) -> Result<Verdict, SolveError> {
        let boxes = (2 * least..=2 * most).flat_map(|total| {
            (least.max(total - most)..=most.min(total - least)).map(move |rows| [rows, total - rows])
        });
        for sides in boxes.filter(|&sides| self.fits(&[sides])) {
            if let Some(found) = refute(sides)? {
                return Ok(Verdict::False(Counterexample { size: Some(sides), ..found }));
            }
        }
        Ok(Verdict::Holds(format!("no counterexample with sides up to {most}")))
    }

    /// Refutes "this box's sum is that of `other` plus `blocks` belts".
    fn against(&self, sides: Sides, other: Sides, blocks: i64) -> Result<Option<Counterexample>, SolveError> {
        if !self.fits(&[other]) {
            return Ok(None);
        }
        let claimed = self.mfs(other)?.map(|sum| sum + i128::from(blocks) * self.belt);
        let mut detail = format!("the {} x {} box", other[0], other[1]);
        if blocks != 0 {
            detail += &format!(" {} {} x {}", if blocks > 0 { '+' } else { '-' }, blocks.abs(), self.belt);
        }
        Ok(differing(claimed, self.mfs(sides)?, detail))
    }

    pub(super) fn period(&self) -> Result<Verdict, SolveError> {
        self.search(1, self.up_to, |[rows, cols]| {
            let shorter = if rows > 7 { self.against([rows, cols], [rows - 4, cols], 1)? } else { None };
            if shorter.is_none() && cols > 7 { self.against([rows, cols], [rows, cols - 4], 1) } else { Ok(shorter) }
        })
    }

    pub(super) fn monotone(&self) -> Result<Verdict, SolveError> {
        let monotone = Solver::without_tables(self.rules, CostModel { monotone: true, ..self.model.clone() });
        self.search(1, self.up_to, |sides| {
            Ok(differing(
                self.sum_between(&monotone, [1, 1], sides)?,
                self.mfs(sides)?,
                "the best monotone route".into(),
            ))
        })
    }

    pub(super) fn transpose(&self) -> Result<Verdict, SolveError> {
        self.search(3, self.up_to, |[rows, cols]| self.against([rows, cols], [cols, rows], 0))
    }

    pub(super) fn anti_diagonal(&self) -> Result<Verdict, SolveError> {
        self.search(3, self.up_to, |[rows, cols]| {
            if cols > 3 { self.against([rows, cols], [rows + 1, cols - 1], 0) } else { Ok(None) }
        })
    }

    pub(super) fn floor_formula(&self) -> Result<Verdict, SolveError> {
        self.search(1, self.up_to, |sides| {
            let blocks = sides.map(|side| side / 4 - 1);
            self.against(sides, [sides[0] - 4 * blocks[0], sides[1] - 4 * blocks[1]], blocks[0] + blocks[1])
        })
    }

    /// The claim gets every benefit of the doubt: the best of all optimal first boxes, and of both second ones.
    pub(super) fn doubling(&self) -> Result<Verdict, SolveError> {
        let model = self.model;
        let solvers = || Pose::all().map(|_| OnceCell::new()).collect::<Vec<OnceCell<Solver>>>();
        let (ending_in, starting_in) = (solvers(), solvers());
        let solver = |model: CostModel| Solver::without_tables(self.rules, model);

        self.search(3, self.up_to.min(MAX_DOUBLED_SIDE), |[rows, cols]| {
            let Some(first) = self.mfs([rows, cols])? else { return Ok(None) };
            for (roll, seam) in [(Move::Right, [rows, cols + 1]), (self.rules.next_row(), [rows + 1, cols])] {
                let ends =
                    [[rows, cols], [cols, rows]].map(|second| [seam[0] + second[0] - 1, seam[1] + second[1] - 1]);
                if !self.fits(&[ends[0], [2 * rows - 1, 2 * cols], [2 * rows, 2 * cols - 1]]) {
                    continue;
                }
                let mut joined: Vec<i128> = Vec::new();
                for (pose, start) in model.ends.iter().filter_map(|pose| Some((pose, model.step(pose, roll)?))) {
                    let to_pose = ending_in[pose.index()]
                        .get_or_init(|| solver(CostModel { ends: PoseSet::only(pose), ..model.clone() }));
                    if self.sum_between(to_pose, [1, 1], [rows, cols])? == Some(first) {
                        let onward = starting_in[start.index()]
                            .get_or_init(|| solver(CostModel { start, pays_start: true, ..model.clone() }));
                        for end in ends {
                            joined.extend(self.sum_between(onward, seam, end)?.map(|second| first + second));
                        }
                    }
                }
                let best = if model.ceiling.is_some() { joined.into_iter().max() } else { joined.into_iter().min() };
                let detail = format!("two boxes joined by {}, across {} x {},", roll.letter(), ends[0][0], ends[0][1]);
                let joined_wrong = differing(best, self.mfs(ends[0])?, detail);
                if joined_wrong.is_some() {
                    return Ok(joined_wrong);
                }
            }
            let doubled = [2 * rows - 1, 2 * cols];
            if self.fits(&[doubled]) { self.against(doubled, [2 * rows, 2 * cols - 1], 0) } else { Ok(None) }
        })
    }
}

fn differing(claimed: Sum, actual: Sum, detail: String) -> Option<Counterexample> {
    (claimed != actual).then_some(Counterexample { size: None, claimed, actual, detail })
}
