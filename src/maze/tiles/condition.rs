//! Conditions on the die's pose, its heading and the level's flags.

use crate::die::parse_label;
use crate::error::quoted;
use crate::input::names::choose;
use crate::{Face, InputError, Move};
use std::{ops::RangeInclusive, str::FromStr};

/// The compass directions, in the order of [`Move::ALL`].
const COMPASS: [&str; 4] = ["north", "south", "west", "east"];

pub(super) fn compass() -> impl Iterator<Item = (&'static str, Move)> + Clone {
    COMPASS.into_iter().zip(Move::ALL)
}

pub(super) fn compass_name(heading: Move) -> &'static str {
    COMPASS[heading as usize]
}

/// Some alternatives, called provisos. It holds if any one of them does.
pub(crate) type Condition = Vec<Proviso>;

/// Tests that must all pass, such as `top=1|3, !door`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proviso {
    pub(crate) text: String,
    pub(crate) tests: Vec<Test>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    /// That side shows a label in one of these ranges.
    Shows(Face, Vec<RangeInclusive<u32>>),
    /// The die arrives heading one of these ways.
    Moving(Vec<Move>),
    Flag {
        name: String,
        is_on: bool,
    },
}

impl Proviso {
    /// The flags that it looks at.
    pub(crate) fn flags(&self) -> impl Iterator<Item = &str> {
        self.tests.iter().filter_map(|test| match test {
            Test::Flag { name, .. } => Some(name.as_str()),
            _ => None,
        })
    }

    /// A condition in words, as in `top=1 and door, or top=2`.
    pub(crate) fn any_in_words(provisos: &[Proviso]) -> String {
        let in_words = |proviso: &Proviso| {
            let tests: Vec<&str> = proviso.text.split(',').map(str::trim).collect();
            tests.join(" and ")
        };
        provisos
            .iter()
            .map(in_words)
            .collect::<Vec<String>>()
            .join(", or ")
    }
}

impl FromStr for Proviso {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Proviso, InputError> {
        Ok(Proviso {
            text: text.into(),
            tests: text.split(',').map(parse_test).collect::<Result<_, _>>()?,
        })
    }
}

fn parse_test(text: &str) -> Result<Test, InputError> {
    let Some((subject, values)) = text.split_once('=') else {
        let negated = text.trim().strip_prefix('!');
        let name = parse_flag(negated.unwrap_or(text))?;
        return Ok(Test::Flag {
            name,
            is_on: negated.is_none(),
        });
    };
    let sides = Face::ALL.map(|face| (face.name(), Some(face)));
    let subjects = sides.into_iter().chain([("moving", None)]);
    let values = values.split('|');
    Ok(match choose(subject, "something to test", subjects)? {
        Some(side) => Test::Shows(side, values.map(parse_labels).collect::<Result<_, _>>()?),
        None => {
            let heading = |text: &str| choose(text, "a compass direction", compass());
            Test::Moving(values.map(heading).collect::<Result<_, _>>()?)
        }
    })
}

/// Reads `3` or `2..4`.
fn parse_labels(text: &str) -> Result<RangeInclusive<u32>, InputError> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let labels = parse_label(low)?..=parse_label(high)?;
    if labels.is_empty() {
        let error = InputError::new(format!("the range {} is empty", text.trim()));
        return Err(error.with_fix("put the smaller end first"));
    }
    Ok(labels)
}

pub(crate) fn parse_flag(text: &str) -> Result<String, InputError> {
    let name = text.trim();
    if name.is_empty()
        || !name
            .chars()
            .all(|letter| letter.is_alphanumeric() || "_-.".contains(letter))
    {
        return Err(InputError::new(format!("{} is not the name of a flag", quoted(name)))
            .with_fix("a flag is one word, such as door; a test of the die is like top=1|3 or moving=north"));
    }
    Ok(name.into())
}
