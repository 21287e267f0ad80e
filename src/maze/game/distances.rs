//! The least cost from every cell to some targets, under easier rules that need no memory.
//!
//! A slide or a jump can carry the die any distance for one roll, so no bound that goes by distance
//! holds. Here each tile is taken to carry or turn the die, for nothing, wherever it might.

use super::Game;
use crate::Move;
use crate::die::{Looks, Offset, Pose, PoseSet};
use crate::maze::tiles::Tile;
use crate::search::{Budget, Cost, DistanceMap, Limit, Progress};
use rustc_hash::FxHashMap;

/// The least cost from each cell, by the move table's numbers, and each look.
pub(super) struct Distances<C> {
    costs: DistanceMap<C>,
    looks: Looks,
    each_cell: u32,
}

impl<C: Cost> Distances<C> {
    #[inline]
    fn place(&self, cell: u32, pose: Pose) -> u32 {
        cell * self.each_cell + self.looks.of(pose).index() as u32
    }

    #[inline]
    pub(super) fn from(&self, cell: u32, pose: Pose) -> Option<C> {
        self.costs.cost(self.place(cell, pose))
    }
}

/// The fewest rolls to any of `targets`, as if the die's pose never mattered.
pub(super) fn rolls_to(
    targets: &[Offset],
    game: &Game<'_>,
    budget: &mut Budget,
) -> Result<Distances<u32>, Limit> {
    let targets = targets
        .iter()
        .map(|&at| (game.move_table.number(at), PoseSet::only(Pose::START)));
    measure(targets, game, Looks::BLIND, |_, _, _| Some(1), budget)
}

/// The least cost to any of `targets`, each a cell with the poses that will do there.
pub(super) fn costs_to(
    targets: impl Iterator<Item = (u32, PoseSet)>,
    game: &Game<'_>,
    budget: &mut Budget,
) -> Result<Distances<u64>, Limit> {
    let (move_table, tiles) = (&game.move_table, game.tiles.as_ref());
    // A move pays for the cell where it ends, which a tile may make another.
    let least = game
        .maze
        .has_tile(Tile::carries)
        .then(|| game.cheapest_roll() * u64::from(game.scale));
    let cost_onto = |cell: u32, roll: Move, pose: Pose| {
        let tile = tiles.and_then(|tiles| tiles.at(move_table.offset(cell)));
        let is_legal = move_table
            .entering(cell, roll)
            .and(game.model.allowed_last)
            .contains(pose)
            && tile.is_none_or(|(_, rules)| rules.needs.might_pass(pose, roll));
        // Less than the truth is still a bound, and these cannot overflow.
        is_legal.then(|| {
            least
                .unwrap_or_else(|| game.cost_on(cell, pose))
                .min(u32::MAX.into())
        })
    };
    measure(targets, game, game.looks, cost_onto, budget)
}

/// `cost_onto` gives the cost of a roll that leaves the die on a cell in a pose, if that may be legal.
fn measure<C>(
    targets: impl Iterator<Item = (u32, PoseSet)>,
    game: &Game<'_>,
    looks: Looks,
    cost_onto: impl Fn(u32, Move, Pose) -> Option<C>,
    budget: &mut Budget,
) -> Result<Distances<C>, Limit>
where
    C: Cost + std::ops::Add<Output = C>,
{
    let (move_table, tiles) = (&game.move_table, game.tiles.as_ref());
    let mut pose_with = [Pose::START; Pose::COUNT];
    Pose::all().for_each(|pose| pose_with[looks.of(pose).index()] = pose);
    let each_cell = looks.count() as u32;
    let places = move_table.len() * looks.count();
    budget.reserve(places * size_of::<C>())?;
    budget.hold(2 * places * size_of::<u32>())?;
    let mut jumps_into: FxHashMap<u32, Vec<u32>> = FxHashMap::default();
    for (&from, &to) in tiles.iter().flat_map(|tiles| &tiles.jumps) {
        jumps_into.entry(to).or_default().push(from);
    }
    let (mut map, mut done) = (
        Distances {
            costs: DistanceMap::new(places),
            looks,
            each_cell,
        },
        0,
    );
    for (cell, poses) in targets {
        poses
            .iter()
            .for_each(|pose| _ = map.costs.offer(map.place(cell, pose), C::ZERO));
    }
    while let Some((place, cost)) = map.costs.take() {
        done += 1;
        budget.check_now_and_then(Progress::new("measuring the level", done, "states"))?;
        let (cell, pose) = (place / each_cell, pose_with[(place % each_cell) as usize]);
        let tile_on =
            |cell: u32| tiles.and_then(|tiles| Some(tiles.at(move_table.offset(cell))?.0));
        let mut offer =
            |cell: u32, pose: Pose, cost: C| _ = map.costs.offer(map.place(cell, pose), cost);
        for &from in jumps_into.get(&cell).into_iter().flatten() {
            offer(from, pose, cost);
        }
        if let Some(turn) = tile_on(cell).and_then(|tile| tile.turn) {
            let undone = turn.as_rolls().into_iter().rev().map(Move::reversed);
            offer(cell, undone.fold(pose, Pose::rolled), cost);
        }
        for heading in Move::ALL {
            let from = move_table.beside(cell, heading.reversed());
            if !move_table.has_exit(from, heading) {
                continue;
            }
            if tile_on(from)
                .and_then(|tile| tile.slide)
                .is_some_and(|slide| slide.heading(heading) == heading)
            {
                offer(from, pose, cost);
            }
            if let Some(step) = cost_onto(cell, heading, pose) {
                offer(from, pose.rolled(heading.reversed()), cost + step);
            }
        }
    }
    map.costs.finish();
    Ok(map)
}
