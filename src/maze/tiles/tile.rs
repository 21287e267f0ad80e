//! One tile of a legend, and its keys.

use super::condition::{Condition, Flag, Proviso, compass_name};
use crate::base::error::{ValuePart, quoted};
use crate::base::input::names::known_by_name;
use crate::base::input::{OptionSet, Value, number, option_types, options::options};
use crate::die::read_label;
use crate::maze::Square;
use crate::{InputError, Move};

options! {
    /// The keys of a tile. `docs/tiles.md` describes each.
    #[derive(PartialEq, Eq)]
    pub(crate) struct TileKeys {
        /// The usual square that it also is
        "is" => square: Square,
        /// Unless this holds, the die may not come here
        "needs" => needs: Vec<Proviso>,
        /// Each such cell may be entered only once
        "crumbles" => crumbles: bool,
        /// Unless this holds, the effects do not happen
        "when" => when: Vec<Proviso>,
        /// Each such cell has its effects only one time
        "once" => once: bool,
        /// The flags that it turns on
        "set" => set: Vec<Flag>,
        /// The flags that it turns off
        "clear" => clear: Vec<Flag>,
        /// The flags that it turns over
        "toggle" => toggle: Vec<Flag>,
        /// It turns the die on the spot
        "turn" => turn: Turn,
        /// It sends the die to the next cell with its symbol
        "jump" => jump: bool,
        /// It slides the die
        "slide" => slide: Slide,
        /// If that slide meets a blocked cell, a wall or the edge, the move is illegal
        "falls" => falls: bool,
    }
}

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

/// What a symbol of the grid means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) symbol: String,
    pub(crate) square: Square,
    pub(crate) needs: Option<Condition>,
    pub(crate) crumbles: bool,
    pub(crate) when: Option<Condition>,
    pub(crate) once: bool,
    pub(crate) set: Vec<String>,
    pub(crate) clear: Vec<String>,
    pub(crate) toggle: Vec<String>,
    pub(crate) turn: Option<Turn>,
    pub(crate) jump: bool,
    pub(crate) slide: Option<Slide>,
    pub(crate) falls: bool,
    keys: TileKeys,
}

impl Tile {
    /// `value` is the tile's keys, or else the square that it is another name for.
    pub(crate) fn read(symbol: &str, value: &Value) -> Result<Tile, InputError> {
        let is_invisible = |letter: char| letter.is_whitespace() || letter.is_control();
        if symbol.is_empty() || symbol.contains(is_invisible) {
            return Err(
                InputError::new(format!("{} cannot be a symbol", quoted(symbol)))
                    .with_fix("a symbol is one character or a word, with no blanks")
                    .within(ValuePart::Name(symbol.into())),
            );
        }
        let mut keys = TileKeys::default();
        let stated = match value {
            Value::Named(items) => items
                .iter()
                .map(|(key, value)| (key.as_str(), value))
                .collect(),
            square => vec![("is", square)],
        };
        // These are not options of the command, so an error names none.
        let tile = keys
            .state("a key of a tile", stated)
            .and_then(|()| Tile::new(symbol, keys));
        tile.map_err(|error| {
            error
                .for_no_setting()
                .within(ValuePart::Value(symbol.into()))
        })
    }

    fn new(symbol: &str, keys: TileKeys) -> Result<Tile, InputError> {
        for (key, condition) in [("needs", &keys.needs), ("when", &keys.when)] {
            if condition.as_ref().is_some_and(Vec::is_empty) {
                let cause = format!("{key}: an empty list of conditions can never hold");
                let error = InputError::new(cause).with_fix("leave the key out");
                return Err(error.within(ValuePart::Value(key.into())));
            }
        }
        let names =
            |flags: &Option<Vec<Flag>>| flags.iter().flatten().map(Flag::to_string).collect();
        let tile = Tile {
            symbol: symbol.into(),
            square: keys.square.unwrap_or(Square::Open(1)),
            needs: keys.needs.clone(),
            crumbles: keys.crumbles == Some(true),
            when: keys.when.clone(),
            once: keys.once == Some(true),
            set: names(&keys.set),
            clear: names(&keys.clear),
            toggle: names(&keys.toggle),
            turn: keys.turn,
            jump: keys.jump == Some(true),
            slide: keys.slide,
            falls: keys.falls == Some(true),
            keys,
        };
        if tile.jump && (tile.slide.is_some() || tile.crumbles) {
            let (other, key) = if tile.crumbles {
                ("crumble", "crumbles")
            } else {
                ("slide", "slide")
            };
            return Err(
                InputError::new(format!("a tile cannot both jump and {other}"))
                    .with_fix("keep one, or put the other on a tile beside it")
                    .within(ValuePart::Value(key.into())),
            );
        }
        Ok(tile)
    }

    /// Each key that differs from plain floor's.
    pub(crate) fn stated(&self) -> Vec<(&'static str, Value)> {
        let mut stated = self.keys.stated();
        stated.retain(|(key, value)| match value {
            Value::Switch(is_on) => *is_on,
            Value::List(items) => !items.is_empty(),
            _ => *key != "is" || self.square != Square::Open(1),
        });
        stated
    }

    /// Each of its conditions, with its key.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = (&'static str, &Condition)> {
        let keyed = [("needs", &self.needs), ("when", &self.when)].into_iter();
        keyed.filter_map(|(key, condition)| Some((key, condition.as_ref()?)))
    }

    pub(crate) fn changed_flags(&self) -> impl Iterator<Item = &String> {
        self.set.iter().chain(&self.clear).chain(&self.toggle)
    }

    /// Whether it can move the die to another cell.
    pub(crate) fn carries(&self) -> bool {
        self.jump || self.slide.is_some()
    }

    pub(crate) fn has_effects(&self) -> bool {
        self.carries() || self.turn.is_some() || self.changed_flags().next().is_some()
    }

    /// Whether a state must remember that the die has been on each such cell.
    pub(crate) fn wears_out(&self) -> bool {
        self.crumbles || self.once && self.has_effects()
    }

    /// Whether the die can enter it, and it is more than another name for a square.
    pub(crate) fn is_active(&self) -> bool {
        self.square != Square::Blocked
            && (self.needs.is_some() || self.crumbles || self.has_effects())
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
