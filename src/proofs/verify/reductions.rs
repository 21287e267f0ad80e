//! The built-in rules, each written as a claim.
//!
//! Most are about `mfs(r, c)`, the optimal sum across a box of `r` rows and `c` columns. Their sums
//! come from derived forms even for the standard die, so no claim about the tables is checked by the
//! tables.

use super::subject::{BuiltIn, Subject};
use super::thirds::judge_thirds;
use super::{Finding, Options, Role, Verdict};
use crate::die::CostModel;
use crate::proofs::claim::{Claim, Poses, Question, Sums, decide, start_cell};
use crate::search::Budget;
use crate::solve::Estimator;
use crate::{Board, Cell, Face, InputError, Pay, SolveError, Solver};

/// A rule that is false even of boxes this large is not said to hold from any size on.
const FAR_SIDE: i64 = 10i64.pow(15);

/// A rule about boxes, in words and as a claim.
struct Reduction {
    name: &'static str,
    meaning: String,
    claim: String,
    /// The fewest rows and columns that it speaks of.
    least_sides: [i64; 2],
    /// A box's side is this much more than `r` or `c`.
    side_over_offset: i64,
    /// The further conditions, where it speaks only of some boxes.
    condition: Option<&'static str>,
    /// The most rows and columns that it needs, in terms of `r` and `c`, if that is not just those.
    needs: Option<[&'static str; 2]>,
}

impl Reduction {
    fn new(name: &'static str, meaning: impl Into<String>, claim: impl Into<String>) -> Reduction {
        Reduction {
            name,
            meaning: meaning.into(),
            claim: claim.into(),
            least_sides: [1, 1],
            side_over_offset: 0,
            condition: None,
            needs: None,
        }
    }
}

/// What four more rows or columns are said to add.
struct Belt {
    in_words: String,
    in_claims: String,
}

fn reductions(model: &CostModel, belt: &Belt) -> [Reduction; 6] {
    let Belt {
        in_words,
        in_claims: belt,
    } = belt;
    // The best of two sums. No route is above every number, so only `min` passes over it.
    let joins = |join: &str| {
        let both = format!("({join}(r, c, r, c), {join}(r, c, c, r))");
        match model.ceiling {
            Some(_) => format!("(max{both} if max{both} != none else min{both})"),
            None => format!("min{both}"),
        }
    };
    [
        Reduction {
            condition: Some("max(r, c) > 7"),
            ..Reduction::new(
                "period",
                format!("Four more rows or columns add {in_words}, for a side above 7"),
                format!(
                    "(r <= 7 or mfs(r, c) == mfs(r - 4, c) + {belt}) and \
                     (c <= 7 or mfs(r, c) == mfs(r, c - 4) + {belt})"
                ),
            )
        },
        Reduction {
            side_over_offset: 1,
            ..Reduction::new(
                "monotone",
                "Across any box, some optimal route only rolls toward the target",
                "sum(r, c) == monotone(r, c)",
            )
        },
        Reduction {
            least_sides: [3, 3],
            needs: Some(["c", "r"]),
            ..Reduction::new(
                "transpose",
                "An r x c box has the same sum as a c x r box, for sides above 2",
                "mfs(r, c) == mfs(c, r)",
            )
        },
        Reduction {
            least_sides: [3, 4],
            needs: Some(["r + 1", "c - 1"]),
            ..Reduction::new(
                "anti-diagonal",
                "The sum depends only on r + c, for sides above 2",
                "mfs(r, c) == mfs(r + 1, c - 1)",
            )
        },
        Reduction {
            needs: Some(["r % 4 + 4", "c % 4 + 4"]),
            ..Reduction::new(
                "floor-formula",
                "Any box reduces by floor(r/4) - 1 and floor(c/4) - 1 blocks",
                format!("mfs(r, c) == mfs(r % 4 + 4, c % 4 + 4) + {belt} * (r // 4 + c // 4 - 2)"),
            )
        },
        Reduction {
            least_sides: [3, 3],
            condition: Some("mfs(r, c) != none"),
            needs: Some(["2r", "2c"]),
            ..Reduction::new(
                "doubling",
                "Two optimal boxes and a roll between them make an optimal route",
                format!(
                    "mfs(2r - 1, 2c) == {} and mfs(2r, 2c - 1) == {} and mfs(2r - 1, 2c) == mfs(2r, 2c - 1)",
                    joins("join_cols"),
                    joins("join_rows")
                ),
            )
        },
    ]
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

pub(super) fn judge(
    solver: &Solver,
    options: &Options,
    belt: u64,
    budget: &mut Budget,
) -> Result<Vec<Finding>, SolveError> {
    let plane = match solver.rules.board == Board::PLANE {
        true => solver.clone(),
        false => Solver::new(&solver.rules.clone().board(Board::PLANE))?,
    };
    let (mut on_board, mut on_plane) = (Sums::new(solver), Sums::new(&plane));
    let mut findings: Vec<Finding> = Vec::new();
    let belt = Belt {
        in_words: belt.to_string(),
        in_claims: belt.to_string(),
    };
    for reduction in reductions(&solver.model, &belt) {
        // The tables rest on these two, and serve every board.
        let is_relied_on =
            solver.table.is_some() && matches!(reduction.name, "period" | "monotone");
        let (sums, role) = match is_relied_on {
            true => (&mut on_plane, Role::Foundation),
            false => (&mut on_board, Role::Conjecture),
        };
        findings.push(reduction.judge(sums, options, role, budget)?);
    }
    findings.push(judge_thirds(
        &mut on_plane,
        &Estimator::thirds(&solver.model),
        budget,
    )?);
    Ok(findings)
}

/// Has `judge` decide the rule for dice whose opposite faces have equal sums.
pub(super) fn equal_sums(
    poses: Poses,
    judge: impl FnOnce(&Subject<'_>) -> Result<Finding, SolveError>,
) -> Result<Finding, SolveError> {
    let claim = "sum(r + 4, c) == sum(r, c) + 2 * (top + bottom) for r >= 3 and top + bottom == north + south == east + west".parse()?;
    let meaning =
        "If opposite faces have equal sums, four more rows add twice that sum, from r = 3".into();
    let built_in = Some(BuiltIn {
        name: "equal-sums",
        meaning,
        side_over_offset: None,
        up_to: None,
    });
    judge(&Subject {
        question: Question::Claim(&claim),
        poses,
        role: Role::Conjecture,
        built_in,
    })
}

/// Has `judge` decide the rules about boxes, in words that suit any die. `solver` gives the other rules.
pub(super) fn for_many_dice(
    solver: &Solver,
    options: &Options,
    judge: impl FnOnce(&[Subject<'_>]) -> Result<Vec<Finding>, SolveError>,
) -> Result<Vec<Finding>, SolveError> {
    let rings =
        "(top + bottom + north + south, top + bottom + east + west, north + south + east + west)";
    let [in_words, in_claims] = match (solver.rules.get_pay(), solver.model.ceiling) {
        (Pay::Roll, _) => ["4".into(), "4".into()],
        (_, None) => [
            "the cheapest ring of four faces".into(),
            format!("min{rings}"),
        ],
        (_, Some(_)) => [
            "the dearest ring of four faces".into(),
            format!("max{rings}"),
        ],
    };
    let needs_search = !solver
        .forms
        .fit_always(solver.rules.board_from(Cell::FIRST));
    let all = reductions(
        &solver.model,
        &Belt {
            in_words,
            in_claims,
        },
    );
    let stated = all
        .iter()
        .map(|reduction| reduction.on_board(room_from_start(solver), needs_search, options));
    let (claims, built_ins): (Vec<Claim>, Vec<BuiltIn>) =
        stated.collect::<Result<_, InputError>>()?;
    let subjects = claims
        .iter()
        .zip(built_ins)
        .map(|(claim, built_in)| Subject {
            question: Question::Claim(claim),
            poses: options.poses(),
            role: Role::Conjecture,
            built_in: Some(built_in),
        });
    judge(&Vec::from_iter(subjects))
}

impl Reduction {
    /// Its claim for the boxes that fit, and that are few enough if each sum needs a search.
    fn on_board(
        &self,
        room: [Option<i64>; 2],
        needs_search: bool,
        options: &Options,
    ) -> Result<(Claim, BuiltIn), InputError> {
        let up_to = Some(i64::from(options.up_to)).filter(|&up_to| {
            needs_search && room.iter().any(|side| side.is_none_or(|side| side > up_to))
        });
        let built_in = BuiltIn {
            name: self.name,
            meaning: self.meaning.clone(),
            side_over_offset: Some(self.side_over_offset),
            up_to,
        };
        Ok((self.for_boxes(1, room, up_to)?, built_in))
    }

    fn judge(
        &self,
        sums: &mut Sums<'_>,
        options: &Options,
        role: Role,
        budget: &mut Budget,
    ) -> Result<Finding, SolveError> {
        let solver = sums.solver();
        let room = room_from_start(solver);
        // Joined boxes end in given poses, which the standard die's tables know nothing of.
        let needs_search = match self.name {
            "doubling" => !solver
                .forms
                .fit_always(solver.rules.board_from(Cell::FIRST)),
            _ => !solver.never_searches(),
        };
        let (claim, built_in) = self.on_board(room, needs_search, options)?;
        let subject = Subject {
            question: Question::Claim(&claim),
            poses: options.poses(),
            role,
            built_in: Some(built_in),
        };
        let mut finding = subject.judge(sums, budget)?;
        if finding.verdict() == Verdict::False && room == [None; 2] {
            finding.set_holds_from(self.least_true_side(sums, options, budget)?);
        }
        Ok(finding)
    }

    /// For a rule that is false on the plane: the least side from which on it is true, if there is one.
    fn least_true_side(
        &self,
        sums: &mut Sums<'_>,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Option<i64>, SolveError> {
        let mut holds = |least: i64, up_to: Option<i64>| {
            let claim = self.for_boxes(least, [None; 2], up_to)?;
            let decision = decide(Question::Claim(&claim), sums, options.poses(), budget)?;
            Ok::<bool, SolveError>(decision.refutation.is_none() && decision.regions > 0)
        };
        // Most false rules fail at every size, which a few boxes show soonest.
        if !holds(FAR_SIDE, Some(FAR_SIDE + 4))? || !holds(FAR_SIDE, None)? {
            return Ok(None);
        }
        let (mut fails_at, mut holds_at) = (1, FAR_SIDE);
        while holds_at - fails_at > 1 {
            let side = fails_at.midpoint(holds_at).min(2 * fails_at);
            match holds(side, None)? {
                true => holds_at = side,
                false => fails_at = side,
            }
        }
        Ok(Some(holds_at))
    }

    /// The claim for boxes with sides from `least` to `up_to`. Every box that it speaks of must fit
    /// the board.
    fn for_boxes(
        &self,
        least: i64,
        room: [Option<i64>; 2],
        up_to: Option<i64>,
    ) -> Result<Claim, InputError> {
        let mut conditions: Vec<String> = Vec::new();
        for (axis, name) in ["r", "c"].into_iter().enumerate() {
            let least = self.least_sides[axis].max(least) - self.side_over_offset;
            conditions.push(match room[axis].into_iter().chain(up_to).min() {
                Some(most) => format!("{least} <= {name} <= {}", most - self.side_over_offset),
                None => format!("{name} >= {least}"),
            });
            let needed = self.needs.zip(room[axis]);
            conditions.extend(needed.map(|(needs, room)| format!("{} <= {room}", needs[axis])));
        }
        conditions.extend(self.condition.map(String::from));
        format!("{} for {}", self.claim, conditions.join(" and ")).parse()
    }
}

/// The most rows and columns that a box can have, where there are edges.
fn room_from_start(solver: &Solver) -> [Option<i64>; 2] {
    let (board, start) = (&solver.rules.board, start_cell(&solver.rules.board));
    [
        board.rows().map(|rows| rows.end() - start.row() + 1),
        board.cols().map(|cols| cols.end() - start.col() + 1),
    ]
}
