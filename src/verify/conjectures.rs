//! Claims about MFS(r, c), the optimal sum across a box of r rows and c columns, tried on every
//! small box in turn.
//!
//! The sums come from derived forms even for the standard die, so no claim about the tables is
//! checked by the tables.

use super::{Counterexample, Judgement, Verdict};
use crate::die::{CostModel, Pose, PoseSet};
use crate::search::{Budget, Progress};
use crate::{Cell, Face, Move, Rules, Size, SolveError, Solver};
use once_cell::unsync::OnceCell;

/// Doubling is dear to judge, so it looks no further than this.
const MAX_DOUBLED_SIDE: i64 = 12;

/// A sum, or `None` for no route.
type Sum = Option<i128>;

/// A box's rows and columns.
type Sides = [i64; 2];

/// What one box says about a claim.
enum Evidence {
    /// The claim does not apply to it, or needs a box that is not on the board.
    Silent,
    Agrees,
    Refutes {
        /// What gives the claimed sum.
        source: String,
        claimed: Sum,
        actual: Sum,
    },
}

impl Evidence {
    fn comparing(claimed: Sum, actual: Sum, source: String) -> Evidence {
        if claimed == actual {
            Evidence::Agrees
        } else {
            Evidence::Refutes {
                source,
                claimed,
                actual,
            }
        }
    }

    /// This, together with what `more` finds unless this refutes the claim already.
    fn and(
        self,
        more: impl FnOnce() -> Result<Evidence, SolveError>,
    ) -> Result<Evidence, SolveError> {
        if matches!(self, Evidence::Refutes { .. }) {
            return Ok(self);
        }
        Ok(match more()? {
            Evidence::Silent => self,
            more => more,
        })
    }
}

/// The cheapest belt of four faces, or the dearest when maximizing.
pub(super) fn best_belt(model: &CostModel) -> u64 {
    let pair = |face: Face| {
        u64::from(model.fees.label(face)) + u64::from(model.fees.label(face.opposite()))
    };
    let mut pairs = [Face::Top, Face::West, Face::South].map(pair);
    pairs.sort_unstable();
    pairs[1]
        + if model.ceiling.is_some() {
            pairs[2]
        } else {
            pairs[0]
        }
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
    pub(super) fn new(rules: &'a Rules, model: &'a CostModel, up_to: i64, belt: u64) -> Self {
        let origin = [rules.board.rows(), rules.board.cols()]
            .map(|span| span.map_or(1, |span| 1.clamp(*span.start(), *span.end())));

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
        let (Some(from), Some(to)) = (self.corner(from), self.corner(to)) else {
            return Ok(None);
        };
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
        mut examine: impl FnMut(Sides) -> Result<Evidence, SolveError>,
    ) -> Result<Judgement, SolveError> {
        let boxes = (2 * least..=2 * most).flat_map(|total| {
            (least.max(total - most)..=most.min(total - least))
                .map(move |rows| [rows, total - rows])
        });
        let (mut examined, mut longest) = (0, [0, 0]);
        for [rows, cols] in boxes.filter(|&sides| self.fits(&[sides])) {
            let progress = Progress::new("looking for counterexamples", examined, "boxes");
            match Budget::of_job().during(progress, || examine([rows, cols]))?? {
                Evidence::Silent => {}
                Evidence::Agrees => {
                    (examined, longest) =
                        (examined + 1, [rows.max(longest[0]), cols.max(longest[1])])
                }
                Evidence::Refutes {
                    source,
                    claimed,
                    actual,
                } => {
                    let found = Counterexample {
                        size: Some(Size { rows, cols }),
                        claimed,
                        actual,
                    };
                    return Ok(Judgement::refuted(&source, found, examined + 1));
                }
            }
        }
        if examined == 0 {
            let detail = format!("it applies to no box on this board with sides up to {most}");
            return Ok(Judgement::new(Verdict::Untested, detail, 0));
        }
        let ([rows, cols], boxes) = (longest, if examined == 1 { "box" } else { "boxes" });
        let detail = format!(
            "no counterexample in {examined} {boxes}, of up to {rows} rows and {cols} columns"
        );
        Ok(Judgement::new(Verdict::Holds, detail, examined))
    }

    /// Examines "this box's sum is that of `other` plus `blocks` belts".
    fn against(&self, sides: Sides, other: Sides, blocks: i64) -> Result<Evidence, SolveError> {
        // A box's likeness to itself is no evidence.
        if sides == other || !self.fits(&[sides, other]) {
            return Ok(Evidence::Silent);
        }
        let claimed = self
            .mfs(other)?
            .map(|sum| sum + i128::from(blocks) * self.belt);
        let mut source = format!("the {} x {} box", other[0], other[1]);
        if blocks != 0 {
            source += &format!(
                " {} {} x {}",
                if blocks > 0 { '+' } else { '-' },
                blocks.abs(),
                self.belt
            );
        }
        Ok(Evidence::comparing(claimed, self.mfs(sides)?, source))
    }

    pub(super) fn period(&self) -> Result<Judgement, SolveError> {
        self.search(1, self.up_to, |[rows, cols]| {
            let shorter_by = |side: i64, other: Sides| {
                if side > 7 {
                    self.against([rows, cols], other, 1)
                } else {
                    Ok(Evidence::Silent)
                }
            };
            shorter_by(rows, [rows - 4, cols])?.and(|| shorter_by(cols, [rows, cols - 4]))
        })
    }

    pub(super) fn monotone(&self) -> Result<Judgement, SolveError> {
        let monotone = Solver::without_tables(
            self.rules,
            CostModel {
                monotone: true,
                ..self.model.clone()
            },
        );
        self.search(1, self.up_to, |sides| {
            let claimed = self.sum_between(&monotone, [1, 1], sides)?;
            Ok(Evidence::comparing(
                claimed,
                self.mfs(sides)?,
                "the best monotone route".into(),
            ))
        })
    }

    pub(super) fn transpose(&self) -> Result<Judgement, SolveError> {
        self.search(3, self.up_to, |[rows, cols]| {
            self.against([rows, cols], [cols, rows], 0)
        })
    }

    pub(super) fn anti_diagonal(&self) -> Result<Judgement, SolveError> {
        self.search(3, self.up_to, |[rows, cols]| {
            if cols > 3 {
                self.against([rows, cols], [rows + 1, cols - 1], 0)
            } else {
                Ok(Evidence::Silent)
            }
        })
    }

    pub(super) fn floor_formula(&self) -> Result<Judgement, SolveError> {
        self.search(1, self.up_to, |sides| {
            let blocks = sides.map(|side| side / 4 - 1);
            self.against(
                sides,
                [sides[0] - 4 * blocks[0], sides[1] - 4 * blocks[1]],
                blocks[0] + blocks[1],
            )
        })
    }

    pub(super) fn doubling(&self) -> Result<Judgement, SolveError> {
        let solvers = PoseSolvers::default();
        self.search(3, self.up_to.min(MAX_DOUBLED_SIDE), |[rows, cols]| {
            let doubled = [[2 * rows - 1, 2 * cols], [2 * rows, 2 * cols - 1]];
            if !self.fits(&doubled) || self.mfs([rows, cols])?.is_none() {
                return Ok(Evidence::Silent);
            }
            self.joined(&solvers, [rows, cols], Move::Right, [rows, cols + 1])?
                .and(|| {
                    self.joined(
                        &solvers,
                        [rows, cols],
                        self.rules.next_row(),
                        [rows + 1, cols],
                    )
                })?
                .and(|| self.against(doubled[0], doubled[1], 0))
        })
    }

    /// Examines an optimal box, then `roll` onto the cell `seam`, then a second box. The claim gets
    /// every benefit of the doubt: the best of all optimal first boxes, and of both second ones.
    fn joined(
        &self,
        solvers: &PoseSolvers,
        sides: Sides,
        roll: Move,
        seam: Sides,
    ) -> Result<Evidence, SolveError> {
        let (model, [rows, cols]) = (self.model, sides);
        let ends = [[rows, cols], [cols, rows]]
            .map(|second| [seam[0] + second[0] - 1, seam[1] + second[1] - 1]);
        let Some(first) = self.mfs(sides)?.filter(|_| self.fits(&ends[..1])) else {
            return Ok(Evidence::Silent);
        };
        let solver = |model: CostModel| Solver::without_tables(self.rules, model);
        let mut sums: Vec<i128> = Vec::new();
        for pose in model.ends.iter() {
            let Some(start) = model.step(pose, roll) else {
                continue;
            };
            let to_pose = solvers.ending_in[pose.index()].get_or_init(|| {
                solver(CostModel {
                    ends: PoseSet::only(pose),
                    allowed_last: model.allowed,
                    ..model.clone()
                })
            });
            if self.sum_between(to_pose, [1, 1], sides)? != Some(first) {
                continue;
            }
            let onward = solvers.starting_in[start.index()].get_or_init(|| {
                solver(CostModel {
                    start,
                    pays_start: true,
                    ..model.clone()
                })
            });
            for end in ends {
                sums.extend(
                    self.sum_between(onward, seam, end)?
                        .map(|second| first + second),
                );
            }
        }
        let best = if model.ceiling.is_some() {
            sums.into_iter().max()
        } else {
            sums.into_iter().min()
        };
        let source = format!(
            "two boxes joined by {roll}, across {} x {},",
            ends[0][0], ends[0][1]
        );
        Ok(Evidence::comparing(best, self.mfs(ends[0])?, source))
    }
}

/// By pose, each made when it is first needed.
#[derive(Default)]
struct PoseSolvers {
    ending_in: [OnceCell<Solver>; Pose::COUNT],
    starting_in: [OnceCell<Solver>; Pose::COUNT],
}
