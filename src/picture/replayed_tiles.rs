//! What a replay is told of a level's tiles. The page knows none of their rules, only what happened.

use super::MAX_MAP_SIDE;
use super::marks::place_name;
use super::tile_looks::{TileLook, TileLooks};
use super::tiles::laid;
use crate::die::Offset;
use crate::maze::{Moment, Motion, Puzzle};
use rustc_hash::FxHashSet;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TileData {
    /// By place in the legend.
    kinds: BTreeMap<usize, TileKind>,
    /// Each cell's kind.
    cells: BTreeMap<String, usize>,
    has_flags: bool,
    /// One for the start, and one for each roll.
    steps: Vec<StepData>,
}

#[derive(Serialize)]
struct TileKind {
    symbol: String,
    crumbles: bool,
    #[serde(flatten)]
    look: TileLook,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StepData {
    motions: Vec<MotionData>,
    used_up: Vec<String>,
    flags: Vec<String>,
    shut: Vec<usize>,
}

#[derive(Serialize)]
struct MotionData {
    /// `slide`, `jump`, `left` or `right`.
    kind: &'static str,
    east: i64,
    north: i64,
}

impl TileData {
    /// Of a large level it has only the tiles that the die touches.
    pub(super) fn new(puzzle: &Puzzle<'_>, moments: &[Moment]) -> Option<TileData> {
        let (maze, tiling) = (puzzle.maze, puzzle.maze.active_tiling()?);
        let touched: FxHashSet<Offset> = moments
            .iter()
            .flat_map(|moment| [moment.rolled_onto, moment.die.at])
            .collect();
        let is_shown =
            |at: &Offset| maze.rows().max(maze.cols()) <= MAX_MAP_SIDE || touched.contains(at);
        let looks = TileLooks::new(maze.legend());
        let kinds = tiling.active().map(|(number, tile)| {
            (
                number,
                TileKind {
                    symbol: tile.symbol.clone(),
                    crumbles: tile.crumbles,
                    look: looks.of(tile).clone(),
                },
            )
        });
        let flags = tiling.legend.flags();
        let step = |moment: &Moment| StepData {
            motions: moment
                .motions
                .iter()
                .map(|&(motion, at)| MotionData::new(motion, at))
                .collect(),
            used_up: moment.used_up.iter().copied().map(place_name).collect(),
            flags: moment
                .flags
                .iter()
                .map(|&number| flags[number].clone())
                .collect(),
            shut: moment.shut.clone(),
        };
        Some(TileData {
            kinds: kinds.collect(),
            cells: laid(puzzle)
                .filter(|(at, ..)| is_shown(at))
                .map(|(at, number, _)| (place_name(at), number))
                .collect(),
            has_flags: !flags.is_empty(),
            steps: moments.iter().map(step).collect(),
        })
    }
}

impl MotionData {
    fn new(motion: Motion, Offset { north, east }: Offset) -> MotionData {
        let kind = match motion {
            Motion::Slide(_) => "slide",
            Motion::Jump => "jump",
            Motion::Turn(turn) => turn.name(),
        };
        MotionData { kind, east, north }
    }
}
