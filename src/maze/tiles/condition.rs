//! Conditions on the die's pose, its heading and the level's flags.

use crate::base::error::quoted;
use crate::base::input::{OptionType, Value, names::choose, one_item_or_none, option_types};
use crate::die::{read_label, spell_named_labels};
use crate::{Die, Face, InputError, Move};
use rustc_hash::FxHashMap;
use std::{fmt, ops::RangeInclusive};

/// The compass directions, in the order of [`Move::ALL`].
const COMPASS: [&str; 4] = ["north", "south", "west", "east"];

pub(super) fn compass() -> impl Iterator<Item = (&'static str, Move)> + Clone {
    COMPASS.into_iter().zip(Move::ALL)
}

pub(crate) fn compass_name(heading: Move) -> &'static str {
    COMPASS[heading as usize]
}

/// Some alternatives, called provisos. It holds if any one of them does.
pub(crate) type Condition = Vec<Proviso>;

/// Tests that must all pass, such as `top=1|3, !door`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proviso {
    pub(crate) text: String,
    pub(crate) tests: Vec<TileTest>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TileTest {
    /// That side shows a label in one of these ranges.
    Shows(Face, Vec<RangeInclusive<u32>>),
    /// The die arrives heading one of these ways.
    Moving(Vec<Move>),
    Flag {
        name: String,
        is_on: bool,
    },
}

impl TileTest {
    /// Whether `die` passes it, if the heading and the flags are right.
    pub(crate) fn suits(&self, die: Die) -> bool {
        match self {
            TileTest::Shows(face, ranges) => {
                ranges.iter().any(|range| range.contains(&die.label(*face)))
            }
            TileTest::Moving(_) | TileTest::Flag { .. } => true,
        }
    }
}

impl Proviso {
    /// The condition that all of these labels show. It is empty if there are none.
    pub(crate) fn showing(labels: &[(Face, u32)]) -> Condition {
        let tests = labels
            .iter()
            .map(|&(face, label)| TileTest::Shows(face, vec![label..=label]));
        let proviso = Proviso {
            text: spell_named_labels(labels),
            tests: tests.collect(),
        };
        Vec::from_iter((!labels.is_empty()).then_some(proviso))
    }

    /// Its text keeps its spacing.
    pub(crate) fn rename_flag(&mut self, old: &str, new: &Flag) {
        let renamed = self
            .text
            .split(',')
            .zip(&mut self.tests)
            .map(|(text, test)| match test {
                TileTest::Flag { name, .. } if name == old => {
                    name.clone_from(&new.0);
                    text.replacen(old, name, 1)
                }
                _ => text.into(),
            });
        self.text = Vec::from_iter(renamed).join(",");
    }

    /// The flags that it looks at.
    pub(crate) fn flags(&self) -> impl Iterator<Item = &str> {
        self.tests.iter().filter_map(|test| match test {
            TileTest::Flag { name, .. } => Some(name.as_str()),
            _ => None,
        })
    }

    pub(crate) fn minds_heading(&self) -> bool {
        self.tests
            .iter()
            .any(|test| matches!(test, TileTest::Moving(_)))
    }

    /// Whether some pose of `die`, some heading and some state of the flags pass all of its tests.
    pub(crate) fn can_hold(&self, die: Die) -> bool {
        let passes = |die: Die, heading: Move| {
            self.tests.iter().all(|test| match test {
                TileTest::Moving(headings) => headings.contains(&heading),
                other => other.suits(die),
            })
        };
        let mut wanted: FxHashMap<&str, bool> = FxHashMap::default();
        let flags_agree = self.tests.iter().all(|test| match test {
            TileTest::Flag { name, is_on } => wanted.entry(name).or_insert(*is_on) == is_on,
            _ => true,
        });
        flags_agree
            && die
                .poses()
                .any(|die| Move::ALL.into_iter().any(|heading| passes(die, heading)))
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

impl fmt::Display for Proviso {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.text)
    }
}

/// The name of a flag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flag(pub(crate) String);

impl Flag {
    pub(crate) fn rename(&mut self, old: &str, new: &Flag) {
        if self.0 == old {
            self.clone_from(new);
        }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}

option_types! {
    Proviso => Condition, read_proviso, one_item_or_none;
    Flag => Text, |value| parse_flag(&value.word("the name of a flag")?).map(Flag),
        |text| if text.is_empty() { Vec::new() } else { text.split(',').collect() };
}

fn read_proviso(value: &Value) -> Result<Proviso, InputError> {
    let Value::Named(items) = value else {
        let text = value.word("a condition")?;
        let tests = text.split(',').map(parse_test).collect::<Result<_, _>>()?;
        return Ok(Proviso {
            text: text.into(),
            tests,
        });
    };
    let (mut texts, mut tests): (Vec<String>, Vec<TileTest>) = Default::default();
    for (subject, wanted) in items {
        tests.push(read_test(subject, wanted)?);
        texts.push(format!("{subject}={}", String::read(wanted)?));
    }
    if tests.is_empty() {
        return Err(InputError::new("this condition tests nothing").with_fix("leave it out"));
    }
    Ok(Proviso {
        text: texts.join(","),
        tests,
    })
}

fn parse_test(text: &str) -> Result<TileTest, InputError> {
    if let Some((subject, wanted)) = text.split_once('=') {
        return read_test(subject, &wanted.into());
    }
    let negated = text.trim().strip_prefix('!');
    Ok(TileTest::Flag {
        name: parse_flag(negated.unwrap_or(text))?,
        is_on: negated.is_none(),
    })
}

fn read_test(subject: &str, wanted: &Value) -> Result<TileTest, InputError> {
    let sides = Face::ALL.map(|face| (face.name(), Some(face)));
    let subjects = sides.into_iter().chain([("moving", None)]);
    Ok(
        match (choose(subject, "something to test", subjects)?, wanted) {
            (Some(side), Value::Text(text)) => TileTest::Shows(
                side,
                text.split('|')
                    .map(parse_labels)
                    .collect::<Result<_, _>>()?,
            ),
            (Some(side), number) => {
                TileTest::Shows(side, vec![read_label(number).map(|label| label..=label)?])
            }
            (None, _) => {
                let heading = |text: &str| choose(text, "a compass direction", compass());
                let headings = wanted.text("a compass direction")?.split('|');
                TileTest::Moving(headings.map(heading).collect::<Result<_, _>>()?)
            }
        },
    )
}

/// Reads `3` or `2..4`.
fn parse_labels(text: &str) -> Result<RangeInclusive<u32>, InputError> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let labels = read_label(&low.into())?..=read_label(&high.into())?;
    if labels.is_empty() {
        let error = InputError::new(format!("the range {} is empty", text.trim()));
        return Err(error.with_fix("put the smaller end first"));
    }
    Ok(labels)
}

fn parse_flag(text: &str) -> Result<String, InputError> {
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
