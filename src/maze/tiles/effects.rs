//! The values that a tile's keys can have.

use super::condition::{Condition, compass_name};
use crate::base::input::names::known_by_name;
use crate::base::input::{OptionKind, OptionType, Value, number, option_types};
use crate::die::read_label;
use crate::maze::Square;
use crate::{InputError, Move};

/// A quarter turn on the spot, as seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Left,
    Right,
}

known_by_name!(Turn, "a way to turn");

impl Turn {
    const ALL: &[Turn] = &[Turn::Left, Turn::Right];

    pub(crate) fn name(self) -> &'static str {
        ["left", "right"][self as usize]
    }

    /// Three rolls that turn a die the same way.
    pub(crate) fn as_rolls(self) -> [Move; 3] {
        match self {
            Turn::Left => [Move::Up, Move::Right, Move::Down],
            Turn::Right => [Move::Up, Move::Left, Move::Down],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slide {
    /// The way that the die arrived.
    Onward,
    Toward(Move),
}

known_by_name!(Slide, "a way to slide");

impl Slide {
    const ALL: &[Slide] = &[
        Slide::Onward,
        Slide::Toward(Move::Up),
        Slide::Toward(Move::Down),
        Slide::Toward(Move::Left),
        Slide::Toward(Move::Right),
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Slide::Onward => "onward",
            Slide::Toward(heading) => compass_name(heading),
        }
    }

    /// Which way a die slides that arrived with `heading`.
    pub(crate) fn heading(self, heading: Move) -> Move {
        match self {
            Slide::Onward => heading,
            Slide::Toward(own) => own,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Jump {
    Never,
    /// To the next cell with the same symbol, in reading order and round again.
    Next,
    /// To the one cell with this symbol.
    To(String),
}

impl OptionType for Jump {
    fn kind() -> OptionKind {
        OptionKind::Text
    }

    fn read(value: &Value) -> Result<Jump, InputError> {
        match (value, bool::read(value)) {
            (Value::Text(symbol), switch) if switch.is_err() || symbol.len() == 1 => {
                Ok(Jump::To(symbol.clone()))
            }
            (_, Ok(jumps)) => Ok(if jumps { Jump::Next } else { Jump::Never }),
            _ => Err(value
                .is_not("a jump")
                .with_fix("write true, or a symbol in quotes")),
        }
    }

    fn spelled(&self) -> Value {
        match self {
            Jump::To(symbol) => symbol.into(),
            other => Value::Switch(*other == Jump::Next),
        }
    }
}

/// When a tile's cells are stops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TileStop {
    Never,
    Always,
    When(Condition),
}

impl OptionType for TileStop {
    fn kind() -> OptionKind {
        Condition::kind()
    }

    fn read(value: &Value) -> Result<TileStop, InputError> {
        match value {
            Value::Switch(true) => Ok(TileStop::Always),
            Value::Switch(false) => Ok(TileStop::Never),
            condition => Condition::read(condition).map(TileStop::When),
        }
    }

    fn spelled(&self) -> Value {
        match self {
            TileStop::When(condition) => condition.spelled(),
            other => Value::Switch(*other == TileStop::Always),
        }
    }
}

option_types!(Square => Text, |value| match value {
    Value::Whole(-1) => Ok(Square::Blocked),
    Value::Text(text) if !number::is_number(text) || text.trim() == "-1" => {
        Square::from_symbol(text.trim()).ok_or_else(|| not_a_square(value))
    }
    Value::Text(_) | Value::Whole(_) | Value::Real(_) => read_label(value).map(Square::numbered),
    _ => Err(not_a_square(value)),
};);

fn not_a_square(value: &Value) -> InputError {
    value
        .is_not("a square")
        .with_fix("use . # S G o or a number")
}
