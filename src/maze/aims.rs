//! What a level asks of a route, beyond the die's own rules.

use crate::die::{parse_named_labels, parse_switch, spell_named_labels};
use crate::error::quoted;
use crate::input::names::{choose, settings};
use crate::{Cell, Face, InputError};
use std::{fmt, str::FromStr};

/// A state has a bit for each stop in any order, and for each cell of a tour or of paint.
pub(super) const MAX_STOPS_IN_ANY_ORDER: usize = u16::BITS as usize;
pub(super) const MAX_TOUR_CELLS: usize = u128::BITS as usize;
pub(super) const MAX_PAINT_CELLS: usize = u64::BITS as usize;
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
    };

    pub(super) const NAMES: &[&str] = Aim::NAMES;

    /// Those that may be stated many times over.
    pub(super) const LISTS: &[&str] = &["to", "wall", "stop"];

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
        }
        Ok(())
    }

    /// Whether a state has to remember what the die has done. The goal is then optional.
    pub(crate) fn track_progress(&self) -> bool {
        self.tour || self.paint || !self.stops.is_empty()
    }
}

/// No roll crosses between these two neighbours.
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

/// It is made by rolling onto its cell with these labels showing.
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
