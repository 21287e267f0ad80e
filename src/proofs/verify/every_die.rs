//! The certificate of the table for every die. Two checks make it exact at every distance.
//!
//! - *Every piece is a real route.* It is some neighbour's piece with one more roll in front, or else the
//!   empty route. That has fewer rolls, so the argument ends.
//! - *No route does better.* Each neighbour's piece with one more roll in front costs at least as much as
//!   one of this cell's pieces, whatever the die. So does every route, by induction on its rolls.
//!
//! Past the last base, a cell stands for a whole ray or cone of cells, with the blocks as variables.

use super::{Judgement, Verdict};
use crate::die::Offset;
use crate::proofs::exact::{Corners, Inequalities, Refuter};
use crate::search::{Budget, Limit, Progress, workers};
use crate::solve::every_die::octant::{OctantCell, into_octant};
use crate::solve::every_die::table::{FOLD_FROM, Table};
use crate::{Face, Move};

/// A roll moves a cell by at most one along each axis of the octant. From here on, its neighbours are past
/// every base too.
const RAYS_FROM: [u64; 2] = [FOLD_FROM[0] + 1, FOLD_FROM[1] + 1];

/// A value for each face, and then a constant.
const WIDTH: usize = 7;

/// Some cells, which are a corner and any number of blocks along some axes.
struct Patch {
    corner: OctantCell,
    axes: Vec<usize>,
}

/// A route's counts at a patch's corner, and then for a block along each of its axes.
type RouteCounts = Vec<i64>;

pub(super) fn judge(table: &Table<'_>, budget: &Budget) -> Result<Judgement, Limit> {
    let [straights, diagonals] = RAYS_FROM.map(|from| 0..from + 4);
    let cells = straights.flat_map(|straight| {
        diagonals
            .clone()
            .map(move |diagonal| OctantCell { straight, diagonal })
    });
    judge_cells(table, &Vec::from_iter(cells), budget)
}

fn judge_cells(
    table: &Table<'_>,
    cells: &[OctantCell],
    budget: &Budget,
) -> Result<Judgement, Limit> {
    let refuted = |fault: String| Ok(Judgement::new(Verdict::False, fault, 0));
    if (table.pieces.iter())
        .any(|piece| (0..2).any(|axis| u64::from(piece.base[axis]) >= FOLD_FROM[axis]))
    {
        return refuted("a piece begins past the fold".into());
    }
    let progress = |done: usize| {
        Progress::new("proving the table", done as u64, "cells").of(cells.len() as u64)
    };
    let checks = workers::each(cells.len(), budget, progress, |number| {
        Ok::<_, Limit>(Patch::at(cells[number]).check(table))
    })?;
    let mut offers = 0;
    for (OctantCell { straight, diagonal }, check) in cells.iter().zip(checks) {
        match check {
            Ok(checked) => offers += checked,
            Err(fault) => {
                return refuted(format!(
                    "at r = {}, c = {diagonal}, {fault}",
                    straight + diagonal
                ));
            }
        }
    }
    let detail = format!(
        "all {} pieces are real routes, and none of {offers} routes that are one roll longer does better for any die",
        table.pieces.len()
    );
    Ok(Judgement::new(Verdict::Proved, detail, offers))
}

impl Patch {
    fn at(corner: OctantCell) -> Patch {
        let along = [corner.straight, corner.diagonal];
        Patch {
            corner,
            axes: (0..2)
                .filter(|&axis| along[axis] >= RAYS_FROM[axis])
                .collect(),
        }
    }

    /// The routes of the table that make `travel`, and go on in step with this patch. They mirror alike
    /// all the way, since no ray begins beside a mirror that it leaves.
    fn routes(&self, table: &Table<'_>, travel: Offset) -> Vec<RouteCounts> {
        let (cell, mirrors) = into_octant(travel.north, travel.east);
        let routes = table.pieces_at(cell).map(|piece| {
            let steps = self
                .axes
                .iter()
                .map(|&axis| table.step(axis, piece.steps[axis]).map(u32::from));
            let all = [piece.counts].into_iter().chain(steps);
            all.flat_map(|counts| renamed(counts.map(i64::from), mirrors.faces()))
                .collect()
        });
        routes.collect()
    }

    /// Each neighbour's routes, with the roll to that neighbour in front.
    fn offers(&self, table: &Table<'_>, travel: Offset) -> Vec<RouteCounts> {
        let mut offers: Vec<RouteCounts> = Vec::new();
        for roll in Move::ALL {
            let sources = roll.sources().map(|face| face as usize);
            for rest in self.routes(table, travel - Offset::of(roll)) {
                let mut offer: RouteCounts = rest
                    .chunks(WIDTH)
                    .flat_map(|counts| renamed(counts.iter().copied(), sources))
                    .collect();
                offer[sources[Face::Top as usize]] += 1;
                offers.push(offer);
            }
        }
        offers.extend((travel == Offset::ZERO).then(|| vec![0; WIDTH]));
        offers
    }

    /// How many offers were beaten, or else the fault.
    fn check(&self, table: &Table<'_>) -> Result<u64, &'static str> {
        let OctantCell { straight, diagonal } = self.corner;
        let travel = Offset::new((straight + diagonal) as i64, diagonal as i64);
        let (own, offers) = (self.routes(table, travel), self.offers(table, travel));
        if !own.iter().all(|route| offers.contains(route)) {
            return Err("a piece is not a real route");
        }
        let mut refuter = Refuter::new(Corners {
            places: (0..=self.axes.len()).map(|place| place == 0).collect(),
            dice: (0..WIDTH).map(|die| die == WIDTH - 1).collect(),
        });
        let terms = &own.concat();
        for offer in &offers {
            // Suppose that every piece costs at least 1 more.
            let mut shared: Vec<i64> = offer.iter().map(|count| -count).collect();
            shared[WIDTH - 1] = -1;
            if !refuter.refutes(&[Inequalities { terms, shared }]) {
                return Err("a route may do better than every piece");
            }
        }
        Ok(offers.len() as u64)
    }
}

/// The counts, each moved to the face that `faces` names for it.
fn renamed(counts: impl IntoIterator<Item = i64>, faces: [usize; 6]) -> [i64; WIDTH] {
    let mut renamed = [0; WIDTH];
    for (face, count) in faces.into_iter().zip(counts) {
        renamed[face] = count;
    }
    renamed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::every_die::table::{Piece, TABLE};

    /// The verdict on a piece's base cell, and on the patch that its steps lead to.
    fn verdict(table: &Table<'_>, piece: Piece) -> Verdict {
        let far = |axis: usize, blocks: u64| {
            let beyond = (RAYS_FROM[axis] - u64::from(piece.base[axis])).next_multiple_of(4);
            u64::from(piece.base[axis]) + blocks * beyond * u64::from(piece.steps[axis] > 0)
        };
        let cells = [0, 1].map(|blocks| OctantCell {
            straight: far(0, blocks),
            diagonal: far(1, blocks),
        });
        judge_cells(table, &cells, &Budget::default())
            .unwrap()
            .verdict
    }

    #[test]
    fn a_missing_piece_or_a_changed_number_is_found() {
        for (number, &piece) in TABLE.pieces.iter().enumerate().step_by(157) {
            let with = |change: &dyn Fn(&mut Vec<Piece>)| {
                let mut pieces = TABLE.pieces.to_vec();
                change(&mut pieces);
                verdict(
                    &Table {
                        pieces: &pieces,
                        ..TABLE
                    },
                    piece,
                )
            };
            let most = (0..6).max_by_key(|&face| piece.counts[face]).unwrap();
            assert_eq!(with(&|_| ()), Verdict::Proved);
            assert_eq!(with(&|pieces| _ = pieces.remove(number)), Verdict::False);
            assert_eq!(
                with(&|pieces| pieces[number].counts[number % 6] += 1),
                Verdict::False
            );
            if number > 0 {
                assert_eq!(
                    with(&|pieces| pieces[number].counts[most] -= 1),
                    Verdict::False
                );
            }
            if piece.steps[0] > 0 {
                assert_eq!(
                    with(&|pieces| pieces[number].steps[0] = piece.steps[0] % 15 + 1),
                    Verdict::False
                );
            }
        }
    }
}
