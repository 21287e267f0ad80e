//! A value as it comes through any door, before it is read as what an option needs.
//!
//! A flag or a table's cell gives text. TOML, JSON, Python and JavaScript also have numbers, lists
//! and named items, and those arrive as they are.

use super::number;
use crate::{InputError, base::error::quoted};
use std::{borrow::Cow, fmt, ops::RangeInclusive};

/// Above this, a float may stand for several whole numbers.
const LARGEST_EXACT_FLOAT: f64 = ((1u64 << f64::MANTISSA_DIGITS) - 1) as f64;

/// A range may be of any length, and is spelled out as a list only up to this one.
const LONGEST_LISTED_RANGE: usize = 1000;

/// What an option is set to. Any text converts to one.
///
/// ```
/// use diepath::request::{SolverRequest, Value};
///
/// let board = Value::List(vec![Value::Whole(8), Value::Whole(8)]);
/// let solver = SolverRequest::default().with([("board", board), ("pay", "roll".into())])?.run()?;
/// assert_eq!(solver.rules().get_board(), &diepath::Board::new(8, 8)?);
/// # Ok::<(), diepath::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// It states nothing, as null does.
    Nothing,
    /// True or false.
    Switch(bool),
    /// A whole number.
    Whole(i128),
    /// A float.
    Real(f64),
    /// The value as a flag would be written.
    Text(String),
    /// Items that are known by their places.
    List(Vec<Value>),
    /// Items that are known by their names.
    Named(Vec<(String, Value)>),
    /// Whole numbers from `start` up to but not including `end`, as in Python's `range`.
    Range {
        /// The first.
        start: i64,
        /// The first that is left out.
        end: i64,
        /// What is added each time.
        step: i64,
    },
}

impl<T: AsRef<str>> From<T> for Value {
    fn from(text: T) -> Value {
        Value::Text(text.as_ref().into())
    }
}

/// What the two numbers of some kind of pair may be called. The usual name comes first.
pub(crate) type PairNames = [&'static [&'static str]; 2];

impl Value {
    pub(crate) fn printed(value: impl fmt::Display) -> Value {
        Value::Text(value.to_string())
    }

    /// The error for a value of the wrong type.
    pub(crate) fn is_not(&self, wanted: &str) -> InputError {
        let found = match self {
            Value::Nothing => "an empty value".into(),
            Value::Switch(switch) => switch.to_string(),
            Value::Whole(number) => format!("the number {number}"),
            Value::Real(number) => format!("the number {number:?}"),
            Value::Text(text) => quoted(text),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Named(items) => format!("a value with the names {}", listed_names(items)),
            Value::Range { .. } => "this range".into(),
        };
        InputError::new(format!("{found} is not {wanted}"))
    }

    pub(crate) fn text(&self, wanted: &str) -> Result<&str, InputError> {
        match self {
            Value::Text(text) => Ok(text),
            other => Err(other.is_not(wanted)),
        }
    }

    /// A name or a title, which may be all digits.
    pub(crate) fn word(&self, wanted: &str) -> Result<Cow<'_, str>, InputError> {
        match self {
            Value::Whole(number) => Ok(number.to_string().into()),
            other => other.text(wanted).map(Cow::Borrowed),
        }
    }

    /// A whole number in `range`. `what` names it in the error.
    pub(crate) fn whole<T>(&self, what: &str, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: TryFrom<i128> + PartialOrd + fmt::Display,
    {
        match *self {
            Value::Text(ref text) => number::whole(text, what, range),
            Value::Whole(whole) => number::within(whole, what, range),
            Value::Real(real) if real.abs() > LARGEST_EXACT_FLOAT => {
                let cause = format!("{what} {real:?} is a float, so it may have been rounded");
                Err(InputError::new(cause).with_fix("write it as an integer, or as text"))
            }
            Value::Real(real) if real.fract() == 0.0 => number::within(real as i128, what, range),
            _ => Err(self.is_not("a whole number").about(what)),
        }
    }

    pub(crate) fn real(&self) -> Option<f64> {
        match *self {
            Value::Whole(whole) => Some(whole as f64),
            Value::Real(real) => Some(real),
            Value::Text(ref text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    /// The items of a list or of a short range.
    pub(crate) fn items(&self) -> Option<Cow<'_, [Value]>> {
        match *self {
            Value::List(ref items) => Some(items.into()),
            Value::Range { start, end, step } => {
                let numbers = std::iter::successors(Some(start), |last| last.checked_add(step))
                    .take_while(|number| end.cmp(number) == step.cmp(&0))
                    .map(|number| Value::Whole(number.into()));
                let items: Vec<Value> = numbers.take(LONGEST_LISTED_RANGE + 1).collect();
                (items.len() <= LONGEST_LISTED_RANGE).then_some(items.into())
            }
            _ => None,
        }
    }

    /// Whether it is a list that begins with a number, as one cell is and a list of cells is not.
    pub(crate) fn lists_numbers(&self) -> bool {
        matches!(self, Value::List(items) if matches!(items[..], [Value::Whole(_) | Value::Real(_), ..]))
    }

    /// Two items, by their places or by their `names`. A name counts by its last word, so `from_row`
    /// is a row.
    pub(crate) fn pair(&self, wanted: &str, names: PairNames) -> Result<[&Value; 2], InputError> {
        let items = match self {
            Value::List(items) if items.len() == 2 => return Ok([&items[0], &items[1]]),
            Value::Named(items) => items,
            other => return Err(other.is_not(wanted)),
        };
        let last_word = |name: &str| super::names::words(name).pop().unwrap_or_default();
        let only = |own: &[&str]| {
            let mut found = items
                .iter()
                .filter(|(name, _)| own.contains(&last_word(name).as_str()));
            let (name, item) = found.next().filter(|_| found.next().is_none())?;
            // A number that JSON may have rounded has a twin with all of its digits.
            let twin = items
                .iter()
                .find(|(other, _)| other.strip_suffix("_text") == Some(name));
            Some(twin.map_or(item, |(_, digits)| digits))
        };
        let [first, second] = names.map(|own| own[0]);
        let fix = format!("name one item {first} and one {second}, or give a plain pair");
        match names.map(only) {
            [Some(first), Some(second)] => Ok([first, second]),
            _ => Err(self.is_not(wanted).with_fix(fix)),
        }
    }
}

fn listed_names(items: &[(String, Value)]) -> String {
    const MOST_SHOWN: usize = 8;
    let names = items.iter().take(MOST_SHOWN).map(|(name, _)| quoted(name));
    let more = (items.len() > MOST_SHOWN).then(|| "...".into());
    names.chain(more).collect::<Vec<String>>().join(", ")
}
