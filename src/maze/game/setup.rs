//! From a puzzle to its game.

use super::cell_sets::{CellSets, Memory};
use super::paint::Paint;
use super::shortcuts::Shortcuts;
use super::{Game, LevelState, LooseStops};
use crate::Face;
use crate::die::{Looks, Offset, Pose, Symmetries};
use crate::maze::puzzle::{Compiled, Gates, TileTable, flags_named};
use crate::maze::{Puzzle, StopOrder};
use crate::search::{Budget, Limit};

use smallvec::SmallVec;

impl<'a> Game<'a> {
    /// The game as a player sees it, where each pose is another state. Paint alone hides the labels, unless
    /// some rule looks at them.
    pub(in crate::maze) fn new(
        puzzle: &Puzzle<'a>,
        budget: &mut Budget,
    ) -> Result<Game<'a>, Limit> {
        let looks = |game: &Game<'_>| {
            let is_blind =
                game.has_paint && !game.is_any_start && game.symmetries(puzzle) == Symmetries::ALL;
            if is_blind {
                Looks::BLIND
            } else {
                Looks::EVERY_POSE
            }
        };
        Game::with_looks(puzzle, looks, budget)
    }

    /// The same, even under paint.
    pub(in crate::maze) fn in_every_pose(
        puzzle: &Puzzle<'a>,
        budget: &mut Budget,
    ) -> Result<Game<'a>, Limit> {
        Game::with_looks(puzzle, |_| Looks::EVERY_POSE, budget)
    }

    /// The same game in the fewest states, which keep only what the rules can see of a pose.
    pub(in crate::maze) fn for_search(
        puzzle: &Puzzle<'a>,
        budget: &mut Budget,
    ) -> Result<Game<'a>, Limit> {
        Game::with_looks(puzzle, |game| game.symmetries(puzzle).looks(), budget)
    }

    fn with_looks(
        puzzle: &Puzzle<'a>,
        looks: impl FnOnce(&Game<'_>) -> Looks,
        budget: &mut Budget,
    ) -> Result<Game<'a>, Limit> {
        let (maze, model, level_rules) = (puzzle.maze, &puzzle.model, puzzle.level_rules);
        let Compiled {
            move_table,
            tiles,
            frame,
        } = puzzle.compiled(budget)?;
        let is_toured = |&at: &Offset| level_rules.tour && maze.weight(at).is_some();
        let tour_entries = if level_rules.tour {
            frame.area() as usize
        } else {
            0
        };
        let entries = tour_entries + tiles.as_ref().map_or(0, |tiles| tiles.entries.len());
        let (stops, loose_stops) = LooseStops::split(puzzle, &move_table, entries);
        let is_weighted = puzzle.has_weights();
        let (ceiling, scale) = if is_weighted {
            model.weighted(maze.lightest, maze.heaviest)
        } else {
            model.weighted(1, 1)
        };
        let mut game = Game {
            maze,
            model: model.clone(),
            ceiling,
            scale,
            is_weighted,
            has_odd_corner: model.start.is_odd() != puzzle.start.is_odd(),
            must_move: level_rules.must_move,
            is_strict: level_rules.stop_order == StopOrder::Strict,
            frame,
            to_tour: frame.cells().filter(is_toured).count() as u32,
            tour_home: puzzle
                .is_closed_tour()
                .then(|| move_table.number(puzzle.start)),
            has_paint: level_rules.paint,
            tiles,
            finish: (!level_rules.finish.is_empty())
                .then(|| Gates::new(Some(&level_rules.finish), puzzle.rules.die, maze.legend())),
            cell_sets: CellSets::new(
                entries + loose_stops.len(),
                maze.legend().flags().len(),
                budget,
            )?,
            shortcuts: maze
                .has_tile(|tile| tile.slide.is_some())
                .then(|| Shortcuts::new(move_table.len(), budget))
                .transpose()?,
            looks: Looks::EVERY_POSE,
            starts: SmallVec::new(),
            is_any_start: level_rules.any_start,
            stops,
            loose_stops,
            move_table,
        };
        game.looks = looks(&game);
        game.starts = game.starts(puzzle).ok_or(Limit::Memory)?;
        Ok(game)
    }

    fn symmetries(&self, puzzle: &Puzzle<'_>) -> Symmetries {
        let of_tiles = self
            .tiles
            .iter()
            .flat_map(|tiles| tiles.rules.iter().flatten());
        let gates = of_tiles
            .flat_map(|rules| [&rules.needs, &rules.when])
            .chain(&self.finish)
            .chain(&self.loose_stops.needs);
        let symmetries = Symmetries::of(&self.model)
            .telling_apart(gates.flat_map(Gates::pose_sets))
            .telling_apart(self.stops.iter().map(|stop| stop.poses));
        match self.move_table.has_demands() {
            true => symmetries.seeing(|pose| puzzle.rules.die.label(pose.face_at(Face::Top))),
            false => symmetries,
        }
    }

    /// The start is toured, and crumbles. No other effect happens there.
    fn starts(&self, puzzle: &Puzzle<'_>) -> Option<SmallVec<[LevelState; 1]>> {
        let cell = self.move_table.number(puzzle.start);
        let crumbles = |tiles: &&TileTable| {
            tiles
                .at(puzzle.start)
                .is_some_and(|(tile, _)| tile.crumbles)
        };
        let crumbling =
            (self.tiles.as_deref().filter(crumbles)).map(|tiles| tiles.entries[&cell] as usize);
        let mut entries = (self.to_tour != 0)
            .then(|| self.place(cell))
            .into_iter()
            .chain(crumbling);
        let memory = Memory::default().with_flags(flags_named(
            self.maze.legend(),
            &puzzle.level_rules.flags_on,
        ));
        let memory =
            entries.try_fold(memory, |memory, entry| self.cell_sets.with(memory, entry))?;
        let start = |pose: Pose| LevelState {
            cell,
            pose,
            look: self
                .looks
                .of(pose)
                .fresh_if(self.must_move || !self.model.may_roll_on(pose)),
            stops: 0,
            paint: Paint::on_floor(puzzle.painted(), self.frame),
            memory,
        };
        Some(match self.is_any_start {
            true => puzzle
                .rules
                .die
                .distinct_poses()
                .into_iter()
                .map(start)
                .collect(),
            false => SmallVec::from_buf([start(self.model.start)]),
        })
    }
}
