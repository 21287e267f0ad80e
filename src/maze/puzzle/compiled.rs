//! The tables that a puzzle's games are played by. They take a look at every cell, so they are made
//! once, when they are first needed, and solving, drawing and telling all share them.

use super::{MoveTable, Puzzle, TileTable};
use crate::die::Region;
use crate::search::{Budget, Limit};
use std::sync::Arc;

#[derive(Clone)]
pub(in crate::maze) struct Compiled {
    pub(in crate::maze) move_table: Arc<MoveTable>,
    pub(in crate::maze) tiles: Option<Arc<TileTable>>,
    /// The smallest rectangle with every open cell, if there is a tour or paint. Those number its cells.
    pub(in crate::maze) frame: Region,
}

impl Puzzle<'_> {
    /// Their memory and the maze's are charged to each step that asks for them.
    pub(in crate::maze) fn compiled(&self, budget: &mut Budget) -> Result<Compiled, Limit> {
        let maze = self.maze;
        let tiling_bytes = maze.tiling.as_ref().map_or(0, |tiling| tiling.bytes());
        budget.reserve(maze.weights.bytes() + tiling_bytes + maze.rows * maze.cols)?;
        let compiled = self.compiled.get_or_try_init(|| self.compile(budget))?;
        budget.reserve(compiled.tiles.as_ref().map_or(0, |tiles| tiles.bytes()))?;
        Ok(compiled.clone())
    }

    fn compile(&self, budget: &mut Budget) -> Result<Compiled, Limit> {
        let move_table = MoveTable::new(self, budget)?;
        let frame = match self.level_rules.tour || self.level_rules.paint {
            true => self.frame(),
            false => Region::point(self.start),
        };
        let toured = if self.level_rules.tour {
            frame.area() as usize
        } else {
            0
        };
        let tiling = self
            .maze
            .tiling
            .as_ref()
            .filter(|_| self.maze.active_tiling().is_some());
        let tiles = tiling.map(|tiling| TileTable::new(self, tiling, &move_table, toured, budget));
        Ok(Compiled {
            tiles: tiles.transpose()?.map(Arc::new),
            move_table: Arc::new(move_table),
            frame,
        })
    }
}
