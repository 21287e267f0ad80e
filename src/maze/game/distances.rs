//! The fewest rolls from every cell to some targets, if the die's pose never mattered.
//!
//! A slide or a jump can carry the die any distance for one roll, so no bound that goes by distance
//! holds. Here each tile is taken to carry the die, for nothing, wherever it might.

use super::Game;
use crate::Move;
use crate::die::Offset;
use crate::search::{Budget, DistanceMap, Limit, Progress};
use rustc_hash::FxHashMap;

/// The fewest rolls from each cell, by the move table's numbers.
pub(super) fn rolls_to(
    targets: &[Offset],
    game: &Game<'_>,
    budget: &mut Budget,
) -> Result<DistanceMap<u32>, Limit> {
    let (move_table, tiles) = (&game.move_table, game.tiles.as_ref());
    budget.reserve(move_table.len() * size_of::<u32>())?;
    budget.hold(2 * move_table.len() * size_of::<u32>())?;
    let jumps = tiles.iter().flat_map(|tiles| &tiles.jumps);
    let jumps_into: FxHashMap<u32, u32> = jumps.map(|(&from, &to)| (to, from)).collect();
    let (mut map, mut done) = (DistanceMap::new(move_table.len()), 0);
    for &at in targets {
        map.offer(move_table.number(at), 0);
    }
    while let Some((cell, rolls)) = map.take() {
        done += 1;
        budget.check_now_and_then(Progress::new("measuring the level", done, "cells"))?;
        if let Some(&from) = jumps_into.get(&cell) {
            map.offer(from, rolls);
        }
        for heading in Move::ALL {
            let from = move_table.beside(cell, heading.reversed());
            if move_table.has_exit(from, heading) {
                let slide = tiles.and_then(|tiles| tiles.at(move_table.offset(from))?.0.slide);
                let is_carried = slide.is_some_and(|slide| slide.heading(heading) == heading);
                map.offer(from, rolls + u32::from(!is_carried));
            }
        }
    }
    map.finish();
    Ok(map)
}
