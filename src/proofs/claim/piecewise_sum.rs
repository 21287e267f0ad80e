//! A piecewise sum: a form, rewritten so that a symbolic point can read a sum from it. The sum is
//! the least of some convex functions.
//!
//! Among the targets with given remainders, a piece's score is linear in each octant round its end.
//! Two mixes of pumps can be made one after the other, so the score never bends downward. It is
//! therefore the highest of those eight planes, everywhere:
//!
//! ```text
//!   \           /        To be below one, it is enough to be below any one
//!     \_     _/          of its planes. So a piece that does not win costs a
//!   . . .\_/. . .        region one cut, whichever octant the target is in.
//! ```
//!
//! Scores are kept in eighths here, which makes every slope whole.

use super::geometry::{Int, Linear, Point};
use super::symbolic_point::{NumberOrNone, Symbolic, SymbolicPoint};
use crate::proofs::pieces::{Pieces, ScoredPiece};
use crate::proofs::shift::Shift;

/// Scores for the targets that lie within some rims.
#[derive(PartialEq)]
struct ConvexPiece {
    /// Half-planes that a target must be in.
    rims: Vec<Linear>,
    /// Its score is the highest of these.
    planes: Vec<Linear>,
}

/// The convex pieces for the targets with one remainder of the row and one of the column, by four.
enum ClassPieces {
    Uniform(Vec<ConvexPiece>),
    /// For an even number of whole blocks in the target's row and column together, and for an odd.
    ByParity([Vec<ConvexPiece>; 2]),
}

/// The optimal sum to every target, for one start.
pub(super) struct PiecewiseSum {
    classes: [ClassPieces; 16],
    /// 1, or -1 when maximizing. A score times this is a sum.
    sign: Int,
}

impl PiecewiseSum {
    pub(super) fn new(pieces: &Pieces) -> PiecewiseSum {
        let class = |pieces: &Vec<ScoredPiece>| {
            let [even, odd] = [false, true].map(|is_odd| {
                let convex_pieces = pieces.iter().flat_map(|piece| convex_pieces(piece, is_odd));
                convex_pieces.collect::<Vec<ConvexPiece>>()
            });
            match even == odd {
                true => ClassPieces::Uniform(even),
                false => ClassPieces::ByParity([even, odd]),
            }
        };
        PiecewiseSum {
            classes: pieces.by_class.each_ref().map(class),
            sign: pieces.sign.into(),
        }
    }

    /// The most that making one takes at once: up to eight planes for each piece and parity.
    pub(super) fn most_bytes(pieces: &Pieces) -> usize {
        let each_convex_piece = 2 * size_of::<ConvexPiece>() + Octant::COUNT * size_of::<Linear>();
        let count: usize = pieces.by_class.iter().map(Vec::len).sum();
        count * (size_of::<ScoredPiece>() + 2 * each_convex_piece)
    }

    pub(super) fn bytes(&self) -> usize {
        let lists = self.classes.iter().flat_map(|class| match class {
            ClassPieces::Uniform(convex_pieces) => std::slice::from_ref(convex_pieces),
            ClassPieces::ByParity(convex_pieces) => convex_pieces,
        });
        let lines = |convex_piece: &ConvexPiece| {
            convex_piece.rims.capacity() + convex_piece.planes.capacity()
        };
        let bytes = |convex_pieces: &Vec<ConvexPiece>| {
            convex_pieces.capacity() * size_of::<ConvexPiece>()
                + convex_pieces.iter().map(lines).sum::<usize>() * size_of::<Linear>()
        };
        lists.map(bytes).sum()
    }

    /// The sum to the target that is so many rows and columns from the start.
    pub(super) fn sum(
        &self,
        point: &mut SymbolicPoint,
        target: &[Linear; 2],
    ) -> Symbolic<NumberOrNone> {
        let (row, col) = (
            point.remainder(&target[0], 4)?,
            point.remainder(&target[1], 4)?,
        );
        let convex_pieces = match &self.classes[(4 * row + col) as usize] {
            ClassPieces::Uniform(convex_pieces) => convex_pieces,
            ClassPieces::ByParity(convex_pieces) => {
                let whole_blocks = (&target[0] + &target[1]).plus(-row - col);
                &convex_pieces[usize::from(point.remainder(&whole_blocks, 8)? != 0)]
            }
        };
        let Some(eighths) = least_score(convex_pieces, point, target) else {
            return Ok(None);
        };
        Ok(Some(point.quotient(&eighths, &8.into())?.times(&self.sign)))
    }
}

fn least_score(
    convex_pieces: &[ConvexPiece],
    point: &mut SymbolicPoint,
    target: &[Linear; 2],
) -> NumberOrNone {
    let [x, y] = target.each_ref().map(|axis| point.peek(axis));
    let here = Point { x, y };
    let mut within: Vec<(&ConvexPiece, &Linear, Int)> = Vec::with_capacity(convex_pieces.len());
    for convex_piece in convex_pieces {
        let heights = convex_piece
            .planes
            .iter()
            .map(|plane| (convex_piece, plane, plane.at(&here)));
        let depths = convex_piece.rims.iter().map(|rim| (rim, rim.at(&here)));
        // The rim that shuts this target out by most shuts out most of its neighbours.
        match depths.min_by(|one, other| one.1.cmp(&other.1)) {
            Some((rim, depth)) if depth.is_negative() => {
                point.require(&rim.of(target).complement())
            }
            _ => within.extend(heights.max_by(|one, other| one.2.cmp(&other.2))),
        }
    }
    let &(winner, least, _) = within.iter().min_by(|one, other| one.2.cmp(&other.2))?;
    for rim in &winner.rims {
        point.require(&rim.of(target));
    }
    for plane in &winner.planes {
        point.require(&(least - plane).of(target));
    }
    for (_, plane, _) in within {
        point.require(&(plane - least).of(target));
    }
    Some(least.of(target))
}

/// A piece's scores, at targets with an odd or an even number of whole blocks. They make one convex piece,
/// unless a pump is missing.
fn convex_pieces(piece: &ScoredPiece, is_odd: bool) -> Vec<ConvexPiece> {
    let blocks_to_end = (piece.end.rows >> 2) + (piece.end.cols >> 2);
    let has_last_block = is_odd != (blocks_to_end % 2 != 0);
    let octants = Octant::all(piece.heading);
    let parts: Vec<Option<ConvexPiece>> = octants
        .map(|octant| octant.part(piece, has_last_block))
        .collect();
    let is_whole =
        |part: &Option<ConvexPiece>| part.as_ref().is_some_and(|part| part.rims.len() == 2);
    if !parts.iter().all(is_whole) {
        return parts.into_iter().flatten().collect();
    }
    let mut planes: Vec<Linear> = Vec::new();
    for plane in parts.into_iter().flatten().flat_map(|part| part.planes) {
        if !planes.contains(&plane) {
            planes.push(plane);
        }
    }
    let rims = match piece.heading == Shift::new(0, 0) {
        true => Vec::new(),
        false => beyond(piece.end, piece.heading).into(),
    };
    vec![ConvexPiece { rims, planes }]
}

/// How many rows and columns a target is past `end`, counted the way that `signs` point.
fn beyond(end: Shift, signs: Shift) -> [Linear; 2] {
    [
        Linear::new(signs.rows.into(), 0, (-signs.rows * end.rows).into()),
        Linear::new(0, signs.cols.into(), (-signs.cols * end.cols).into()),
    ]
}

/// An eighth of the plane round a piece's end.
#[derive(Clone, Copy)]
struct Octant {
    signs: Shift,
    /// 0 if its targets are more rows away than columns, and otherwise 1.
    longer_axis: usize,
}

impl Octant {
    const COUNT: usize = 8;

    /// Those that a piece's pumps may lead into.
    fn all(heading: Shift) -> impl Iterator<Item = Octant> {
        let quadrants =
            [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(rows, cols)| Shift::new(rows, cols));
        (quadrants.into_iter())
            .filter(move |&signs| heading == signs || heading == Shift::new(0, 0))
            .flat_map(|signs| [0, 1].map(|longer_axis| Octant { signs, longer_axis }))
    }

    /// [`ScoredPiece::score_at`] in this octant: diagonal blocks, then straight pairs, then perhaps a last
    /// block. It has two rims, and one more for each missing pump, which must not be needed.
    fn part(self, piece: &ScoredPiece, has_last_block: bool) -> Option<ConvexPiece> {
        let (rates, axis) = (piece.rates, self.longer_axis);
        let (last_cells, last_score) = match has_last_block {
            true => (4, rates.one[axis]?),
            false => (0, 0),
        };
        let cells = beyond(piece.end, self.signs);
        let diagonal_cells = cells[1 - axis].clone();
        let paired_cells = (&cells[axis] - &diagonal_cells).plus(-last_cells);
        let diagonal_rate = rates.diagonal[usize::from(self.signs.rows != self.signs.cols)];

        let mut plane = Linear::fixed(8 * (piece.score + last_score));
        let mut rims: Vec<Linear> = Vec::new();
        let eighths_each_cell = [diagonal_rate.map(|rate| 2 * rate), rates.two[axis]];
        for (cells, rate) in [diagonal_cells, paired_cells]
            .into_iter()
            .zip(eighths_each_cell)
        {
            match rate {
                Some(rate) => plane = &plane + &cells.times(&rate.into()),
                None => rims.push(-&cells),
            }
            rims.push(cells);
        }
        Some(ConvexPiece {
            rims,
            planes: vec![plane],
        })
    }
}
