//! What a level asks of a route, beyond the die's own rules.

use super::tiles::{Condition, Flag, Proviso};
use crate::base::input::names::known_by_name;
use crate::base::input::{
    OptionKind, OptionType, Value, one_item_or_none, option_types, options::options,
};
use crate::die::{Faces, spell_named_labels};
use crate::{Cell, Face, InputError, Settings};
use std::fmt;

/// A state has a bit for each stop in any order.
pub(super) const MAX_STOPS_IN_ANY_ORDER: usize = u64::BITS as usize;
pub(super) const MAX_TOUR_CELLS: usize = 1024;
/// A painted cell's row and column are a byte each.
pub(super) const MAX_PAINT_SIDE: u64 = u8::MAX as u64;
pub(super) const MAX_STOPS: usize = u16::MAX as usize;

options! {
    /// All that a level can state, but for its grid and its tiles.
    pub(crate) struct LevelSettings under "Level" {
        /// The level's name, which its pictures show
        "title" "TEXT" => title: String,
        /// Start here instead of on S
        "from" "CELL" => from: Cell,
        /// End here instead of on G, or on any one of several cells
        "to" "CELL" => to: Vec<Cell>,
        /// Roll at least once, so that the goal may be the start
        "must-move" => must_move: bool,
        /// No roll crosses between these neighbours, as in 2,3/2,4
        "wall" "CELL/CELL" => walls: Vec<Wall>,
        /// Roll onto this cell on the way, with any labels given, as in 2,3:top=3
        "stop" "CELL[:FACE=LABEL]" => stops: Vec<Stop>,
        /// The order of the stops; under strict, a stop's cell is entered only to make it
        "stop-order" "ORDER" => stop_order: StopOrder = LevelRules::NONE.stop_order,
        /// Visit every open cell exactly once
        "tour" => tour: bool,
        /// Pick up the paint on the cells marked o; the bottom face and its cell swap paint at each roll
        "paint" => paint: bool,
        /// The end must meet this condition, as in top=6,door, or any one of several
        "finish" "CONDITION" => finish: Vec<Proviso>,
        /// The flags of the level's tiles that begin on
        "flags-on" "FLAGS" => flags_on: Vec<Flag>,
        /// The die may start in any pose, that is, lying any way
        "any-start" => any_start: bool,
        /// The numbers are weights, even in a grid of only 0 and 1
        "weights" => weights: bool,
        ..expected: Expectations,
        ..settings: Settings,
    }
}

options! {
    /// What a level's author expects of it.
    #[derive(PartialEq, Eq)]
    pub(crate) struct Expectations under "Expectations (one that is unmet exits with 1)" {
        /// The best score is N
        "par" "N" => par: u128,
        /// Exactly one route is the best
        "unique" => unique: bool,
        /// The level can be won from every position that a player can reach
        "no-traps" => no_traps: bool,
    }
}

impl Expectations {
    pub(crate) const NONE: Expectations = Expectations {
        par: None,
        unique: None,
        no_traps: None,
    };

    pub(crate) fn has_any(&self) -> bool {
        self.par.is_some() || self.unique == Some(true) || self.no_traps == Some(true)
    }
}

impl LevelSettings {
    pub(super) fn level_rules(&self) -> LevelRules {
        let flags_on = self.flags_on.iter().flatten();
        LevelRules {
            from: self.from,
            to: self.to.clone().unwrap_or_default(),
            must_move: self.must_move == Some(true),
            walls: self.walls.clone().unwrap_or_default(),
            stops: self.stops.clone().unwrap_or_default(),
            stop_order: self.stop_order.unwrap_or(LevelRules::NONE.stop_order),
            tour: self.tour == Some(true),
            paint: self.paint == Some(true),
            flags_on: flags_on.map(|flag| flag.0.clone()).collect(),
            finish: self.finish.clone().unwrap_or_default(),
            any_start: self.any_start == Some(true),
            expected: self.expected.clone(),
        }
    }

    /// The same rules, with each cell that they name put where `moved` says.
    pub(super) fn with_cells(mut self, moved: impl Fn(Cell) -> Cell) -> LevelSettings {
        let ends = self.from.iter_mut().chain(self.to.iter_mut().flatten());
        let walls = self.walls.iter_mut().flatten().flat_map(|wall| &mut wall.0);
        let stops = self.stops.iter_mut().flatten().map(|stop| &mut stop.cell);
        (ends.chain(walls).chain(stops)).for_each(|cell| *cell = moved(*cell));
        self
    }
}

/// The rules that belong to one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelRules {
    pub(crate) from: Option<Cell>,
    pub(crate) to: Vec<Cell>,
    pub(crate) must_move: bool,
    pub(crate) walls: Vec<Wall>,
    pub(crate) stops: Vec<Stop>,
    pub(crate) stop_order: StopOrder,
    pub(crate) tour: bool,
    pub(crate) paint: bool,
    pub(crate) flags_on: Vec<String>,
    /// If it is empty, there is no such condition.
    pub(crate) finish: Condition,
    pub(crate) any_start: bool,
    pub(crate) expected: Expectations,
}

impl LevelRules {
    pub(crate) const NONE: LevelRules = LevelRules {
        from: None,
        to: Vec::new(),
        must_move: false,
        walls: Vec::new(),
        stops: Vec::new(),
        stop_order: StopOrder::Listed,
        tour: false,
        paint: false,
        flags_on: Vec::new(),
        finish: Vec::new(),
        any_start: false,
        expected: Expectations::NONE,
    };
}

/// A barrier between two neighbours, which no roll crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wall(pub(crate) [Cell; 2]);

fn read_wall(value: &Value) -> Result<Wall, InputError> {
    let fix = "name two cells that share a side, as in 2,3/2,4";
    let cells: Option<[Value; 2]> = match value {
        Value::Text(text) => text
            .split_once('/')
            .map(|(one, other)| [one.into(), other.into()]),
        Value::List(cells) => cells.clone().try_into().ok(),
        _ => None,
    };
    let [one, other] = cells.ok_or_else(|| value.is_not("a wall").with_fix(fix))?;
    let (one, other) = (Cell::read(&one)?, Cell::read(&other)?);
    if one.row().abs_diff(other.row()) + one.col().abs_diff(other.col()) != 1 {
        let cause = format!("{one} and {other} are not neighbours");
        return Err(InputError::new(cause).with_fix(fix));
    }
    Ok(Wall([one, other]))
}

option_types!(Wall => Wall, read_wall, one_item_or_none;);

impl fmt::Display for Wall {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.0[0], self.0[1])
    }
}

/// A cell that a route must visit. The stop is made by rolling onto it with these labels showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    pub(crate) cell: Cell,
    pub(crate) labels: Vec<(Face, u32)>,
}

impl OptionType for Stop {
    fn kind() -> OptionKind {
        OptionKind::Cell
    }

    fn read(value: &Value) -> Result<Stop, InputError> {
        let with_labels = value
            .text("text")
            .ok()
            .and_then(|text| text.split_once(':'));
        let (cell, Faces(labels)) = match with_labels {
            Some((cell, labels)) => (cell.parse()?, Faces::read(&labels.into())?),
            None => (Cell::read(value)?, Faces::default()),
        };
        Ok(Stop { cell, labels })
    }

    fn spelled(&self) -> Value {
        match &self.labels[..] {
            [] => self.cell.spelled(),
            labels => Value::Text(format!("{}:{}", self.cell, spell_named_labels(labels))),
        }
    }

    fn items_in(text: &str) -> Vec<&str> {
        one_item_or_none(text)
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.labels[..] {
            [] => write!(out, "{}", self.cell),
            labels => write!(out, "{} with {}", self.cell, spell_named_labels(labels)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StopOrder {
    /// A stop counts only once those before it are made.
    Listed,
    Any,
    /// As listed, and a stop's cell may be entered only to make it.
    Strict,
}

impl StopOrder {
    const ALL: &[StopOrder] = &[StopOrder::Listed, StopOrder::Any, StopOrder::Strict];

    fn name(self) -> &'static str {
        ["listed", "any", "strict"][self as usize]
    }
}

known_by_name!(StopOrder, "an order of stops");
