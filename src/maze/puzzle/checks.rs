//! Checking that a level's rules fit its grid, each other and the limits.

use crate::base::error::{ValuePart, quoted};
use crate::base::input::OptionType;
use crate::die::{Offset, spell_named_labels};
use crate::maze::level_rules::{MAX_PAINT_SIDE, MAX_STOPS, MAX_STOPS_IN_ANY_ORDER, MAX_TOUR_CELLS};
use crate::maze::tiles::{Condition, Jump, Proviso, Tile};
use crate::maze::{Maze, Puzzle, Square, StopOrder};
use crate::{Cell, Die, Face, InputError};

impl Puzzle<'_> {
    pub(super) fn inside(&self, cell: Cell) -> Result<Offset, InputError> {
        let (at, Maze { rows, cols, .. }) = (self.offset(cell), self.maze);
        if self.maze.region().contains(at) {
            Ok(at)
        } else {
            Err(misplaced(format!(
                "cell {cell} is outside the {rows} x {cols} maze"
            )))
        }
    }

    /// A cell that the die may stand on.
    pub(super) fn locate(&self, cell: Cell) -> Result<Offset, InputError> {
        let at = self.inside(cell)?;
        self.maze
            .weight(at)
            .ok_or_else(|| misplaced(format!("cell {cell} is blocked")))?;
        self.rules.board.check(cell).map(|()| at)
    }

    pub(super) fn check_places(&self) -> Result<(), InputError> {
        for (item, wall) in self.level_rules.walls.iter().enumerate() {
            let inside = wall
                .0
                .into_iter()
                .try_for_each(|cell| self.inside(cell).map(drop));
            inside.map_err(|error| error.about("wall").misplacing("wall", item))?;
        }
        for (item, stop) in self.level_rules.stops.iter().enumerate() {
            let labels = stop.labels.iter().map(|&(_, label)| label);
            let fits = self
                .locate(stop.cell)
                .and_then(|_| self.rules.die.check_labels("stop", labels))
                .and_then(|()| self.check_can_show(&stop.labels));
            fits.map_err(|error| error.about("stop").misplacing("stop", item))?;
        }
        for &(at, _) in &self.stop_tiles {
            self.rules
                .board
                .check(self.cell(at))
                .map_err(|error| error.about("stop"))?;
        }
        for cell in self.painted().map(|at| self.cell(at)) {
            if !self.level_rules.paint {
                let error = InputError::new(format!(
                    "cell {cell} is painted (o), but the paint rule is off"
                ));
                return Err(error
                    .with_fix("turn it on, or write . for an open cell")
                    .for_setting("paint"));
            }
            self.rules.board.check(cell)?;
        }
        Ok(())
    }

    fn check_can_show(&self, labels: &[(Face, u32)]) -> Result<(), InputError> {
        match self.rules.die.poses().any(|die| die.shows(labels)) {
            true => Ok(()),
            false => Err(never_holds(&spell_named_labels(labels), self.rules.die)),
        }
    }

    /// A condition that nothing can meet is a slip, and a search would take long to find no route.
    fn check_conditions(&self) -> Result<(), InputError> {
        let check = |key: &str, condition: &Condition| {
            if condition.is_empty()
                || condition
                    .iter()
                    .any(|proviso| proviso.can_hold(self.rules.die))
            {
                return Ok(());
            }
            let error = never_holds(&Proviso::any_in_words(condition), self.rules.die);
            Err(error.about(key).in_item(key, 0))
        };
        check("finish", &self.level_rules.finish)?;
        for tile in self.maze.tiling.iter().flat_map(|tiling| tiling.laid()) {
            let checked = tile
                .conditions()
                .try_for_each(|(key, condition)| check(key, condition))
                .and_then(|()| self.landing(tile).map(drop));
            let in_tile = |error: InputError| {
                error
                    .within(ValuePart::Value(tile.symbol.clone()))
                    .within(ValuePart::Value("tiles".into()))
            };
            checked.map_err(in_tile)?;
        }
        Ok(())
    }

    /// Where a tile's jump leads, if that is one cell.
    pub(crate) fn landing(&self, tile: &Tile) -> Result<Option<Offset>, InputError> {
        let (Some(Jump::To(symbol)), Some(tiling)) = (&tile.jump, &self.maze.tiling) else {
            return Ok(None);
        };
        let (is_own, usual) = (
            tiling.laid().any(|tile| tile.symbol == *symbol),
            Square::read(&symbol.into()).ok(),
        );
        let has_symbol = |&at: &Offset| match tiling.tile_at(at) {
            Some(tile) => tile.symbol == *symbol,
            None => !is_own && usual == Some(self.maze.written_at(at)),
        };
        let mut cells = self.maze.region().cells().filter(has_symbol);
        let (fault, fix) = match (cells.next(), cells.next()) {
            (None, _) => (
                "no cell has that symbol".into(),
                "put it on the cell where the die lands",
            ),
            (Some(one), Some(other)) => (
                format!(
                    "both {} and {} have that symbol",
                    self.cell(one),
                    self.cell(other)
                ),
                "give the cell where the die lands a symbol of its own",
            ),
            (Some(at), None) => match self.locate(self.cell(at)) {
                Ok(at) => return Ok(Some(at)),
                Err(error) => (
                    error.cause().into(),
                    "the die must be able to stand there, so give its symbol a meaning such as \".\"",
                ),
            },
        };
        let cause = format!(
            "tile {} jumps to {}, but {fault}",
            quoted(&tile.symbol),
            quoted(symbol)
        );
        Err(InputError::new(cause)
            .with_fix(fix)
            .within(ValuePart::Value("jump".into())))
    }

    pub(super) fn check_tiles(&self) -> Result<(), InputError> {
        self.check_conditions()?;
        for (item, proviso) in self.level_rules.finish.iter().enumerate() {
            let checked =
                check_at_rest(proviso).and_then(|()| self.maze.legend().check_flags(proviso));
            checked.map_err(|error| error.about("finish").in_item("finish", item))?;
        }
        let rules = [
            ("tour", self.level_rules.tour),
            ("paint", self.level_rules.paint),
            ("maximize", self.model.ceiling.is_some()),
        ];
        match rules.into_iter().find(|&(_, is_on)| is_on) {
            Some((rule, _)) if self.maze.has_tile(Tile::carries) => {
                let cause = format!("the {rule} rule cannot be used with tiles that slide or jump");
                Err(InputError::new(cause).for_setting(rule))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn check_limits(&self) -> Result<(), InputError> {
        let refuse =
            |setting: &'static str, cause: String| Err(InputError::new(cause).for_setting(setting));
        let (level_rules, listed) = (self.level_rules, self.level_rules.stops.len());
        let loose = self.stop_tiles.len()
            + if level_rules.stop_order == StopOrder::Any {
                listed
            } else {
                0
            };
        if loose > MAX_STOPS_IN_ANY_ORDER {
            return refuse(
                "stop",
                format!(
                    "{loose} stops in any order are past the limit of {MAX_STOPS_IN_ANY_ORDER}"
                ),
            );
        }
        if listed > MAX_STOPS {
            return refuse(
                "stop",
                format!("{listed} stops are past the limit of {MAX_STOPS}"),
            );
        }
        if let Some(frame) = (level_rules.tour || level_rules.paint).then(|| self.frame()) {
            let (rows, cols) = (frame.height(), frame.width());
            let past = |limit: String| {
                format!("the open cells span {rows} x {cols}, past the limit of {limit}")
            };
            if level_rules.tour && frame.area() > MAX_TOUR_CELLS as u128 {
                return refuse(
                    "tour",
                    past(format!("{MAX_TOUR_CELLS} cells for the tour rule")),
                );
            }
            if level_rules.paint && rows.max(cols) > MAX_PAINT_SIDE {
                return refuse(
                    "paint",
                    past(format!("{MAX_PAINT_SIDE} a side for the paint rule")),
                );
            }
        }
        // Only routes of one length can be ranked by what they fall short of the largest fee.
        let distance = |goal: &Offset| (*goal - self.start).distance();
        let distances = self.goals.iter().map(distance);
        if self.model.ceiling.is_some()
            && self.is_closed_tour()
            && self.goals.iter().any(|&goal| goal != self.start)
        {
            return refuse(
                "maximize",
                "maximizing needs tours of one length, so a closed tour can have no other goal"
                    .into(),
            );
        }
        if self.model.ceiling.is_some()
            && !level_rules.tour
            && (self.goals.is_empty() || distances.clone().min() != distances.max())
        {
            return refuse(
                "maximize",
                "maximizing needs a goal, and any others equally far from the start".into(),
            );
        }
        Ok(())
    }
}

fn never_holds(condition: &str, die: Die) -> InputError {
    InputError::new(format!("{condition} can never hold")).with_fix(format!(
        "the die is {die}; ask for something that it can show"
    ))
}

fn check_at_rest(proviso: &Proviso) -> Result<(), InputError> {
    if proviso.minds_heading() {
        return Err(InputError::new("a die that has finished is not moving")
            .with_fix("make the goal a tile that needs that heading"));
    }
    Ok(())
}

impl InputError {
    /// Blames one item of a rule that names cells, unless another setting is to blame already.
    pub(super) fn misplacing(self, rule: &'static str, item: usize) -> InputError {
        let setting = self.setting().unwrap_or(rule);
        self.for_setting(setting).in_item(rule, item)
    }
}

fn misplaced(cause: String) -> InputError {
    InputError::new(cause)
        .with_fix("name an open cell, as ROW,COL; row 1 is the last line, unless the rows are numbered from the top")
}
