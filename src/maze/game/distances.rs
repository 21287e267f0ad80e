//! The fewest rolls from every cell to some targets, if the die's pose never mattered.
//!
//! A slide or a jump can carry the die any distance for one roll, so no bound that goes by distance
//! holds. Here each tile is taken to carry the die, for nothing, wherever it might.

use super::Game;
use crate::Move;
use crate::die::Offset;
use crate::search::{Budget, Limit, Progress};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

const NO_WAY: u32 = u32::MAX;

/// The fewest rolls from each cell, by the floor's numbers.
pub(super) struct Distances(Vec<u32>);

impl Distances {
    pub(super) fn to(
        targets: &[Offset],
        game: &Game<'_>,
        budget: &mut Budget,
    ) -> Result<Distances, Limit> {
        let (floor, tiles) = (&game.floor, game.tiles.as_ref());
        budget.reserve(floor.len() * size_of::<u32>())?;
        let jumps = tiles.iter().flat_map(|tiles| &tiles.jumps);
        let jumps_into: FxHashMap<u32, u32> = jumps.map(|(&from, &to)| (to, from)).collect();
        let mut rolls = vec![NO_WAY; floor.len()];
        let mut queue: VecDeque<(u32, u32)> =
            targets.iter().map(|&at| (floor.number(at), 0)).collect();
        let mut done = 0;
        while let Some((cell, distance)) = queue.pop_front() {
            if rolls[cell as usize] != NO_WAY {
                continue;
            }
            (rolls[cell as usize], done) = (distance, done + 1);
            budget.check_now_and_then(Progress::new("measuring the level", done, "cells"))?;
            if let Some(&from) = jumps_into.get(&cell) {
                queue.push_front((from, distance));
            }
            for heading in Move::ALL {
                let from = floor.beside(cell, heading.reversed());
                if !floor.has_exit(from, heading) {
                    continue;
                }
                match tiles.and_then(|tiles| tiles.at(floor.offset(from))?.0.slide) {
                    Some(slide) if slide.heading(heading) == heading => {
                        queue.push_front((from, distance))
                    }
                    _ => queue.push_back((from, distance + 1)),
                }
            }
        }
        Ok(Distances(rolls))
    }

    #[inline]
    pub(super) fn from(&self, cell: u32) -> Option<u32> {
        Some(self.0[cell as usize]).filter(|&rolls| rolls != NO_WAY)
    }
}
