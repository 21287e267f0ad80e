//! Fitting *pieces* to the terms. A piece is a term together with what each further four cells add to
//! it: straight on, along the diagonal, both or neither.

use crate::octant::OctantCell;
use crate::terms::Counts;
use std::collections::{BTreeMap, BTreeSet};

type Terms = BTreeMap<OctantCell, BTreeSet<Counts>>;

#[derive(Clone, Copy)]
pub(crate) struct Piece {
    cell: OctantCell,
    counts: Counts,
    /// Straight, and then diagonal.
    steps: [Option<Counts>; 2],
}

impl Piece {
    /// Each term that it stands for among the cells that were searched.
    fn members(self, terms: &Terms) -> impl Iterator<Item = (OctantCell, Counts)> {
        let most = move |axis: usize| {
            if self.steps[axis].is_some() {
                i32::MAX
            } else {
                0
            }
        };
        let [straight, diagonal] = self.steps.map(Option::unwrap_or_default);
        let member = move |i: i32, j: i32| {
            let cell = beyond(self.cell, [i, j]);
            let counts = std::array::from_fn(|face| {
                self.counts[face] + i * straight[face] + j * diagonal[face]
            });
            terms.contains_key(&cell).then_some((cell, counts))
        };
        (0..=most(0))
            .take_while(move |&i| member(i, 0).is_some())
            .flat_map(move |i| (0..=most(1)).map_while(move |j| member(i, j)))
    }

    fn fits(self, terms: &Terms) -> bool {
        self.members(terms)
            .all(|(cell, counts)| terms[&cell].contains(&counts))
    }
}

fn beyond(cell: OctantCell, [straight, diagonal]: [i32; 2]) -> OctantCell {
    OctantCell {
        straight: cell.straight + 4 * straight as u64,
        diagonal: cell.diagonal + 4 * diagonal as u64,
    }
}

/// Pieces that give exactly these terms. Each term that none has given yet begins the piece that gives
/// the most.
pub(crate) fn fit(terms: &Terms) -> Vec<Piece> {
    let (mut pieces, mut given) = (Vec::new(), BTreeSet::<(OctantCell, Counts)>::new());
    for (&cell, own) in terms {
        for &counts in own {
            if given.contains(&(cell, counts)) {
                continue;
            }
            let with = |steps: [Option<Counts>; 2]| Piece {
                cell,
                counts,
                steps,
            };
            let [straight, diagonal] = [0, 1].map(|axis: usize| {
                let next = terms
                    .get(&beyond(cell, [1 - axis as i32, axis as i32]))
                    .into_iter()
                    .flatten();
                let steps = next.map(|next| std::array::from_fn(|face| next[face] - counts[face]));
                let fits = |&step: &Counts| {
                    step.iter().all(|&more| more >= 0)
                        && with([0, 1].map(|own| (own == axis).then_some(step))).fits(terms)
                };
                Vec::from_iter([None].into_iter().chain(steps.filter(fits).map(Some)))
            });
            let options = straight.iter().flat_map(|&straight| {
                diagonal
                    .iter()
                    .map(move |&diagonal| with([straight, diagonal]))
            });
            let gain = |piece: &Piece| {
                piece
                    .members(terms)
                    .filter(|member| !given.contains(member))
                    .count()
            };
            let piece = options
                .filter(|piece| piece.fits(terms))
                .max_by_key(gain)
                .expect("a term alone fits");
            given.extend(piece.members(terms));
            pieces.push(piece);
        }
    }
    pieces
}

const HEADING: &str = "\
# The table for every die. docs/mathematics.md explains it, and says how to write it again.
#
# Six counts say how often the west, east, top, bottom, south and north faces come up. Faces are named as
# they lie at the start, and the start itself is not counted. A step is what four more cells add: an s step
# straight north, and a d step along the diagonal to the north-east.
#
# A line 'a c: counts s d' is a route to the cell a + c rows north and c columns east. If it names steps, it
# is also a route to each cell that repeating them leads to. The least sum for any die is the least over
# all such routes to the target.
";

pub(crate) fn as_text(pieces: &[Piece]) -> String {
    let written = |counts: Counts| counts.map(|count| format!("{count:3}")).concat();
    let steps =
        [0, 1].map(|axis| BTreeSet::from_iter(pieces.iter().filter_map(|piece| piece.steps[axis])));
    let mut text = String::from(HEADING);
    for (letter, steps) in ['s', 'd'].into_iter().zip(&steps) {
        text.push('\n');
        for (number, &step) in (1..).zip(steps) {
            text += &format!("{:>5}:{}\n", format!("{letter}{number}"), written(step));
        }
    }
    for same_cell in pieces.chunk_by(|one, next| one.cell == next.cell) {
        text.push('\n');
        for &Piece {
            cell,
            counts,
            steps: own,
        } in same_cell
        {
            text += &format!(
                "{:2} {:2}:{}",
                cell.straight,
                cell.diagonal,
                written(counts)
            );
            for (axis, letter) in ['s', 'd'].into_iter().enumerate() {
                let number = steps[axis].iter().position(|&step| Some(step) == own[axis]);
                text.extend(number.map(|number| format!("  {letter}{}", number + 1)));
            }
            text.push('\n');
        }
    }
    text
}
