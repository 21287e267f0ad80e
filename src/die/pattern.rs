//! A die whose labels may be names or ranges, so that it stands for many dice.

use super::label_lists::{
    MAX_LABEL, by_face, is_name, is_range, listed, name_or_range_in, names_faces, read_label,
};
use super::{Die, Face, Pose};
use crate::base::input::{OptionType, Value, ends_of, names::same_name, option_types};
use crate::{InputError, base::error::quoted};
use std::{fmt, ops::RangeInclusive, str::FromStr};

const LONGEST_NAME: usize = 32;

/// What a pattern has on one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Label {
    Known(u32),
    /// The number of its name.
    Unknown(usize),
    /// The least and the greatest.
    Range([u32; 2]),
}

/// Six labels, each of which is a number, a name that stands for any label, or a range. Names and ranges
/// do not go together.
///
/// ```
/// let pattern: diepath::DiePattern = "x,x,y,y,1,6".parse()?;
/// assert_eq!(pattern.names(), ["x", "y"]);
/// # Ok::<(), diepath::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiePattern {
    pub(crate) labels: [Label; 6],
    names: Vec<String>,
}

impl DiePattern {
    /// Every die: each label is named after its face.
    pub fn every() -> DiePattern {
        DiePattern {
            labels: std::array::from_fn(Label::Unknown),
            names: Face::ALL.map(|face| face.name().into()).into(),
        }
    }

    /// The names, in the order of their first use from the west face to the north one.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub(crate) fn label(&self, face: Face) -> Label {
        self.labels[face as usize]
    }

    /// The first face that has this name.
    pub(crate) fn face_named(&self, name: &str) -> Option<Face> {
        let number = self.names.iter().position(|own| same_name(own, name))?;
        Face::ALL
            .into_iter()
            .find(|&face| self.label(face) == Label::Unknown(number))
    }

    pub(crate) fn has_ranges(&self) -> bool {
        self.labels
            .iter()
            .any(|label| matches!(label, Label::Range(_)))
    }

    /// The die with these `values` for its names, and the least label of each range.
    pub(crate) fn die_with(&self, values: &[u32]) -> Die {
        Die::STANDARD.relabelled(|face| match self.label(face) {
            Label::Known(label) | Label::Range([label, _]) => label,
            Label::Unknown(number) => values[number],
        })
    }

    pub(crate) fn in_pose(&self, pose: Pose) -> [Label; 6] {
        Face::ALL.map(|side| self.label(pose.face_at(side)))
    }

    fn spell(&self, label: Label) -> String {
        match label {
            Label::Known(label) => label.to_string(),
            Label::Unknown(number) => self.names[number].clone(),
            Label::Range([low, high]) => format!("{low}..{high}"),
        }
    }

    /// As a [`Die`] prints.
    pub(crate) fn by_name(&self) -> String {
        let named = Die::STANDARD
            .by_name()
            .map(|(face, _)| format!("{face}={}", self.spell(self.label(face))));
        named.join(",")
    }

    fn read_label(&mut self, value: &Value) -> Result<Label, InputError> {
        if is_range(value) {
            let [low, high] = ends_of(value)?.map(|end| read_label(&end));
            return match [low?, high?] {
                [low, high] if low > high => {
                    Err(InputError::new(format!("the range {low}..{high} is empty"))
                        .with_fix("write the smaller end first"))
                }
                ends => Ok(Label::Range(ends)),
            };
        }
        if !is_name(value) {
            return read_label(value).map(Label::Known);
        }
        let name = value.text("a name")?;
        if name.len() > LONGEST_NAME
            || !name
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        {
            let fix = format!(
                "write a number, a range such as 1..6, or a name of up to {LONGEST_NAME} letters from a to z, digits and _"
            );
            return Err(InputError::new(format!("{} is not a label", quoted(name))).with_fix(fix));
        }
        match self.names.iter().position(|own| same_name(own, name)) {
            Some(number) if self.names[number] == name => Ok(Label::Unknown(number)),
            Some(number) => Err(InputError::new(format!(
                "{} and {name} differ only in letter case, which does not count in a claim",
                self.names[number]
            ))
            .with_fix("write them alike for one label, or choose another name")),
            None => {
                self.names.push(name.into());
                Ok(Label::Unknown(self.names.len() - 1))
            }
        }
    }

    fn read_many(value: &Value) -> Result<DiePattern, InputError> {
        let labels: Vec<(Face, Value)> = match names_faces(value) {
            true => by_face(value)?,
            false => Face::ALL.into_iter().zip(listed(value)?).collect(),
        };
        let mut pattern = DiePattern::from(Die::STANDARD);
        for face in Face::ALL {
            let Some((_, label)) = labels.iter().find(|(own, _)| *own == face) else {
                return Err(InputError::new(format!(
                    "the {face} face has no label, and another is named twice"
                )));
            };
            pattern.labels[face as usize] = pattern.read_label(label)?;
        }
        if pattern.has_ranges() && !pattern.names.is_empty() {
            return Err(InputError::new("this die has both a name and a range")
                .with_fix("use only ranges, or only names; a claim can bound a name, as in 'for 1 <= x <= 50'"));
        }
        Ok(pattern)
    }
}

impl Label {
    pub(crate) fn values(self) -> RangeInclusive<u32> {
        match self {
            Label::Known(label) => label..=label,
            Label::Unknown(_) => 0..=MAX_LABEL,
            Label::Range([low, high]) => low..=high,
        }
    }
}

impl From<Die> for DiePattern {
    fn from(die: Die) -> DiePattern {
        DiePattern {
            labels: die.labels().map(Label::Known),
            names: Vec::new(),
        }
    }
}

/// Prints the six labels, in a form that parses back.
impl fmt::Display for DiePattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.labels.map(|label| self.spell(label)).join(","))
    }
}

/// Reads `4,3,1,x,2,5`, `4,3,1,1..50,2,5`, the same with all six faces by name, or any [`Die`].
impl FromStr for DiePattern {
    type Err = InputError;

    fn from_str(text: &str) -> Result<DiePattern, InputError> {
        DiePattern::read(&text.into())
    }
}

option_types!(DiePattern => Dice, |value| match name_or_range_in(value) {
    Some(_) => DiePattern::read_many(value),
    None => Die::read(value).map(DiePattern::from),
};);
