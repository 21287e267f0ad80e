//! What a level asks of a route, beyond the die's own rules.

use super::tiles::{Condition, Proviso, Test, parse_flag};
use crate::die::{parse_named_labels, parse_switch, spell_named_labels};
use crate::error::quoted;
use crate::input::names::{choose, settings};
use crate::{Cell, Face, InputError};
use std::{fmt, str::FromStr};

/// A state has a bit for each stop in any order.
pub(super) const MAX_STOPS_IN_ANY_ORDER: usize = u16::BITS as usize;
pub(super) const MAX_TOUR_CELLS: usize = 1024;
/// A painted cell's row and column are a byte each.
pub(super) const MAX_PAINT_SIDE: u64 = u8::MAX as u64;
pub(super) const MAX_STOPS: usize = u16::MAX as usize;
/// The die can carry no more.
pub(super) const MAX_PAINTED: usize = Face::ALL.len();

settings! {
    enum Aim {
        From = "from",
        To = "to",
        MustMove = "must-move",
        Wall = "wall",
        Stop = "stop",
        StopOrder = "stop-order",
        Tour = "tour",
        Paint = "paint",
        FlagsOn = "flags-on",
        Finish = "finish",
        AnyStart = "any-start",
    }
}

/// The rules that belong to one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Aims {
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
}

impl Aims {
    pub(crate) const NONE: Aims = Aims {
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
    };

    pub(super) const NAMES: &[&str] = Aim::NAMES;

    /// Those that may be stated many times over.
    pub(super) const LISTS: &[&str] = &["to", "wall", "stop", "flags-on", "finish"];

    /// Adds an item to a list, or sets any other of [`Aims::NAMES`].
    pub(super) fn state(&mut self, name: &str, text: &str) -> Result<(), InputError> {
        match Aim::named(name)? {
            Aim::From => self.from = Some(text.parse()?),
            Aim::To => self.to.push(text.parse()?),
            Aim::MustMove => self.must_move = parse_switch(text)?,
            Aim::Wall => self.walls.push(text.parse()?),
            Aim::Stop => self.stops.push(text.parse()?),
            Aim::StopOrder => self.stop_order = text.parse()?,
            Aim::Tour => self.tour = parse_switch(text)?,
            Aim::Paint => self.paint = parse_switch(text)?,
            Aim::FlagsOn => text
                .split(',')
                .try_for_each(|name| parse_flag(name).map(|name| self.flags_on.push(name)))?,
            Aim::Finish => self.finish.push(parse_finish(text)?),
            Aim::AnyStart => self.any_start = parse_switch(text)?,
        }
        Ok(())
    }

    /// Each end, wall and stop, as the name and the text that would state it.
    pub(super) fn places(&self) -> Vec<(&'static str, String)> {
        let stop_text = |stop: &Stop| match &stop.labels[..] {
            [] => stop.cell.to_string(),
            labels => format!("{}:{}", stop.cell, spell_named_labels(labels)),
        };
        let from = self.from.iter().map(|cell| ("from", cell.to_string()));
        let to = self.to.iter().map(|cell| ("to", cell.to_string()));
        let walls = self
            .walls
            .iter()
            .map(|Wall([one, other])| ("wall", format!("{one}/{other}")));
        let stops = self.stops.iter().map(|stop| ("stop", stop_text(stop)));
        from.chain(to).chain(walls).chain(stops).collect()
    }

    /// Whether there is more to do than reach a goal. The goal is then optional.
    pub(crate) fn has_tasks(&self) -> bool {
        self.tour || self.paint || !self.stops.is_empty() || !self.finish.is_empty()
    }
}

fn parse_finish(text: &str) -> Result<Proviso, InputError> {
    let proviso: Proviso = text.parse()?;
    if proviso
        .tests
        .iter()
        .any(|test| matches!(test, Test::Moving(_)))
    {
        return Err(InputError::new("a die that has finished is not moving")
            .with_fix("make the goal a tile that needs that heading"));
    }
    Ok(proviso)
}

/// A barrier between two neighbours, which no roll crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wall(pub(crate) [Cell; 2]);

impl FromStr for Wall {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Wall, InputError> {
        let fix = "name two cells that share a side, as in 2,3/2,4";
        let (one, other) = text.split_once('/').ok_or_else(|| {
            InputError::new(format!("{} is not a wall", quoted(text))).with_fix(fix)
        })?;
        let (one, other): (Cell, Cell) = (one.trim().parse()?, other.trim().parse()?);
        if one.row().abs_diff(other.row()) + one.col().abs_diff(other.col()) != 1 {
            return Err(
                InputError::new(format!("{one} and {other} are not neighbours")).with_fix(fix),
            );
        }
        Ok(Wall([one, other]))
    }
}

/// A cell that a route must visit. The stop is made by rolling onto it with these labels showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    pub(crate) cell: Cell,
    pub(crate) labels: Vec<(Face, u32)>,
}

impl FromStr for Stop {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Stop, InputError> {
        let (cell, labels) = text
            .split_once(':')
            .map_or((text, None), |(cell, labels)| (cell, Some(labels)));
        Ok(Stop {
            cell: cell.trim().parse()?,
            labels: labels
                .map(parse_named_labels)
                .transpose()?
                .unwrap_or_default(),
        })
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

impl FromStr for StopOrder {
    type Err = InputError;

    fn from_str(text: &str) -> Result<StopOrder, InputError> {
        choose(
            text,
            "an order of stops",
            [
                ("listed", StopOrder::Listed),
                ("any", StopOrder::Any),
                ("strict", StopOrder::Strict),
            ],
        )
    }
}

/// An error in one item of a rule.
pub(super) struct Fault {
    pub(super) setting: Option<&'static str>,
    pub(super) item: usize,
    pub(super) error: InputError,
}

impl Fault {
    pub(super) fn of(setting: &'static str, item: usize) -> impl Fn(InputError) -> Fault {
        move |error| Fault {
            setting: Some(setting),
            item,
            error,
        }
    }
}

impl From<InputError> for Fault {
    fn from(error: InputError) -> Fault {
        Fault {
            setting: error.setting(),
            item: 0,
            error,
        }
    }
}
