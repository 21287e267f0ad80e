//! One tile of a legend, and its keys.

use super::condition::{Condition, Flag, Proviso};
use super::effects::{Jump, Slide, TileStop, Turn};
use crate::InputError;
use crate::base::error::{ValuePart, quoted};
use crate::base::input::{OptionSet, Value, options::options};
use crate::maze::Square;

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
        /// It sends the die to the next cell with its symbol, or to the one cell with another
        "jump" => jump: Jump,
        /// It slides the die
        "slide" => slide: Slide,
        /// If that slide meets a blocked cell, a wall or the edge, the move is illegal
        "falls" => falls: bool,
        /// Each such cell is a stop, which is made when this holds
        "stop" => stop: TileStop,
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
    pub(crate) jump: Option<Jump>,
    pub(crate) slide: Option<Slide>,
    pub(crate) falls: bool,
    pub(crate) is_stop: bool,
    pub(crate) stop_needs: Option<Condition>,
    keys: TileKeys,
}

impl Tile {
    /// `value` is the tile's keys, or else the square that it is another name for.
    pub(crate) fn read(symbol: &str, value: &Value) -> Result<Tile, InputError> {
        let is_word = symbol.chars().nth(1).is_some();
        let is_unfit = |letter: char| {
            is_word && letter.is_whitespace() || letter.is_control() && letter != '\t'
        };
        if symbol.is_empty() || symbol.contains(is_unfit) {
            return Err(
                InputError::new(format!("{} cannot be a symbol", quoted(symbol)))
                    .with_fix("a symbol is one character, or a word with no blanks in it")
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
            jump: keys.jump.clone().filter(|jump| *jump != Jump::Never),
            slide: keys.slide,
            falls: keys.falls == Some(true),
            is_stop: keys
                .stop
                .as_ref()
                .is_some_and(|stop| *stop != TileStop::Never),
            stop_needs: match &keys.stop {
                Some(TileStop::When(condition)) => Some(condition.clone()),
                _ => None,
            },
            keys,
        };
        tile.check().map(|()| tile)
    }

    /// Refuses keys that do not go together.
    fn check(&self) -> Result<(), InputError> {
        let refuse = |key: &str, cause: &str, fix: &str| {
            Err(InputError::new(cause)
                .with_fix(fix)
                .within(ValuePart::Value(key.into())))
        };
        let apart = "keep one, or put the other on a tile beside it";
        if let Some((key, _)) = self
            .conditions()
            .find(|(_, condition)| condition.is_empty())
        {
            refuse(
                key,
                &format!("{key}: an empty list of conditions can never hold"),
                "leave the key out",
            )
        } else if self.jump == Some(Jump::Next) && self.crumbles {
            refuse("crumbles", "a tile cannot both jump and crumble", apart)
        } else if self.jump.is_some() && self.slide.is_some() {
            refuse("slide", "a tile cannot both jump and slide", apart)
        } else if self.is_stop && self.square == Square::Blocked {
            refuse(
                "stop",
                "a blocked cell cannot be a stop",
                "leave out one of the two keys",
            )
        } else if self.stop_needs.iter().flatten().any(Proviso::minds_heading) {
            refuse(
                "stop",
                "a stop is made at rest, when the die is not moving",
                "put that heading in needs",
            )
        } else {
            Ok(())
        }
    }

    pub(crate) fn with_flag_renamed(&self, old: &str, new: &Flag) -> Result<Tile, InputError> {
        let mut keys = self.keys.clone();
        let stop = match &mut keys.stop {
            Some(TileStop::When(condition)) => Some(condition),
            _ => None,
        };
        let conditions = [keys.needs.as_mut(), keys.when.as_mut(), stop]
            .into_iter()
            .flatten();
        conditions
            .flatten()
            .for_each(|proviso| proviso.rename_flag(old, new));
        let changes = [&mut keys.set, &mut keys.clear, &mut keys.toggle]
            .into_iter()
            .flatten();
        changes.flatten().for_each(|flag| flag.rename(old, new));
        Tile::new(&self.symbol, keys)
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
        let keyed = [
            ("needs", &self.needs),
            ("when", &self.when),
            ("stop", &self.stop_needs),
        ]
        .into_iter();
        keyed.filter_map(|(key, condition)| Some((key, condition.as_ref()?)))
    }

    pub(crate) fn changed_flags(&self) -> impl Iterator<Item = &String> {
        self.set.iter().chain(&self.clear).chain(&self.toggle)
    }

    /// Whether it can move the die to another cell.
    pub(crate) fn carries(&self) -> bool {
        self.jump.is_some() || self.slide.is_some()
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
