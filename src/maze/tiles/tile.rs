//! One tile of a legend, and its keys.

use super::condition::{Condition, Proviso, compass, compass_name, parse_flag};
use crate::die::parse_switch;
use crate::error::quoted;
use crate::input::names::{choose, settings};
use crate::input::number;
use crate::maze::Square;
use crate::{Die, InputError, Move};

settings! {
    enum Key {
        Is = "is",
        Needs = "needs",
        Crumbles = "crumbles",
        When = "when",
        Once = "once",
        Set = "set",
        Clear = "clear",
        Toggle = "toggle",
        Turn = "turn",
        Jump = "jump",
        Slide = "slide",
        Falls = "falls",
    }
}

/// A quarter turn on the spot, as seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Left,
    Right,
}

impl Turn {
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

impl Slide {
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

/// What a symbol of the grid means. `docs/tiles.md` describes each key.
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
}

/// What a key of a tile is set to.
pub(crate) enum TileValue {
    On,
    Texts(Vec<String>),
}

impl Tile {
    pub(crate) const KEYS: &[&str] = Key::NAMES;

    /// Plain floor, until its keys are stated.
    pub(crate) fn new(symbol: &str) -> Result<Tile, InputError> {
        if symbol.is_empty()
            || symbol.contains(|letter: char| letter.is_whitespace() || letter.is_control())
        {
            return Err(
                InputError::new(format!("{} cannot be a symbol", quoted(symbol)))
                    .with_fix("a symbol is one character or a word, with no blanks"),
            );
        }
        Ok(Tile {
            symbol: symbol.into(),
            square: Square::Open(1),
            needs: None,
            crumbles: false,
            when: None,
            once: false,
            set: Vec::new(),
            clear: Vec::new(),
            toggle: Vec::new(),
            turn: None,
            jump: false,
            slide: None,
            falls: false,
        })
    }

    /// Whether a key may be a list.
    pub(crate) fn takes_list(key: &str) -> bool {
        matches!(
            Key::named(key),
            Ok(Key::Needs | Key::When | Key::Set | Key::Clear | Key::Toggle)
        )
    }

    /// Adds an item to a key that is a list, or sets any other of [`Tile::KEYS`].
    pub(crate) fn state(&mut self, key: &str, text: &str) -> Result<(), InputError> {
        match Key::named(key)? {
            Key::Is => self.square = parse_square(text)?,
            Key::Needs => self.needs.get_or_insert_default().push(text.parse()?),
            Key::Crumbles => self.crumbles = parse_switch(text)?,
            Key::When => self.when.get_or_insert_default().push(text.parse()?),
            Key::Once => self.once = parse_switch(text)?,
            Key::Set => self.set.push(parse_flag(text)?),
            Key::Clear => self.clear.push(parse_flag(text)?),
            Key::Toggle => self.toggle.push(parse_flag(text)?),
            Key::Turn => {
                let turns = [Turn::Left, Turn::Right].map(|turn| (turn.name(), turn));
                self.turn = Some(choose(text, "a way to turn", turns)?);
            }
            Key::Jump => self.jump = parse_switch(text)?,
            Key::Slide => {
                let fixed = compass().map(|(name, heading)| (name, Slide::Toward(heading)));
                let slides = [("onward", Slide::Onward)].into_iter().chain(fixed);
                self.slide = Some(choose(text, "a way to slide", slides)?);
            }
            Key::Falls => self.falls = parse_switch(text)?,
        }
        if self.jump && (self.slide.is_some() || self.crumbles) {
            let other = if self.crumbles { "crumble" } else { "slide" };
            return Err(
                InputError::new(format!("a tile cannot both jump and {other}"))
                    .with_fix("keep one, or put the other on a tile beside it"),
            );
        }
        Ok(())
    }

    /// Each key that differs from plain floor's.
    pub(crate) fn stated(&self) -> Vec<(&'static str, TileValue)> {
        let switch = |is_on: bool| is_on.then_some(TileValue::On);
        let text = |text: Option<&str>| text.map(|text| TileValue::Texts(vec![text.into()]));
        let list = |texts: Vec<String>| (!texts.is_empty()).then_some(TileValue::Texts(texts));
        let condition = |provisos: &Option<Condition>| {
            list(
                provisos
                    .iter()
                    .flatten()
                    .map(|proviso| proviso.text.clone())
                    .collect(),
            )
        };
        let values = [
            text((self.square != Square::Open(1)).then_some(&self.square.to_string())),
            condition(&self.needs),
            switch(self.crumbles),
            condition(&self.when),
            switch(self.once),
            list(self.set.clone()),
            list(self.clear.clone()),
            list(self.toggle.clone()),
            text(self.turn.map(Turn::name)),
            switch(self.jump),
            text(self.slide.map(Slide::name)),
            switch(self.falls),
        ];
        let keys = Key::NAMES.iter().zip(values);
        keys.filter_map(|(&key, value)| Some((key, value?)))
            .collect()
    }

    pub(crate) fn changed_flags(&self) -> impl Iterator<Item = &String> {
        self.set.iter().chain(&self.clear).chain(&self.toggle)
    }

    pub(crate) fn provisos(&self) -> impl Iterator<Item = &Proviso> {
        self.needs.iter().chain(&self.when).flatten()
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

fn parse_square(text: &str) -> Result<Square, InputError> {
    match Square::from_symbol(text.trim()) {
        Some(square) => Ok(square),
        None if number::is_number(text) => {
            number::whole(text, "number", 0..=Die::MAX_LABEL).map(Square::numbered)
        }
        None => Err(InputError::new(format!("{} is not a square", quoted(text)))
            .with_fix("use . # S G o or a number; a level's own keys go above [tiles]")),
    }
}
