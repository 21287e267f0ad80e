//! Lists of labels, bare or by face, as a rule states them.

use super::Face;
use crate::base::input::{OptionKind, OptionType, Value};
use crate::{InputError, base::error::quoted};

pub(super) const MAX_LABEL: u32 = 1_000_000_000;

/// Labels such as `5,6`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Labels(pub(crate) Vec<u32>);

/// Labels by face, such as `top=1,south=2`. No face is named twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Faces(pub(crate) Vec<(Face, u32)>);

fn items(text: &str) -> impl Iterator<Item = &str> {
    let inside = text
        .trim()
        .trim_start_matches(['(', '['])
        .trim_end_matches([')', ']']);
    inside
        .split([',', ';', ' ', '\t'])
        .filter(|item| !item.is_empty())
}

pub(crate) fn read_label(value: &Value) -> Result<u32, InputError> {
    value.whole("label", 0..=MAX_LABEL)
}

pub(super) fn spell_labels(labels: &[u32], joint: &str) -> String {
    let items: Vec<String> = labels.iter().map(u32::to_string).collect();
    items.join(joint)
}

pub(crate) fn spell_named_labels(named: &[(Face, u32)]) -> String {
    let items: Vec<String> = named
        .iter()
        .map(|(face, label)| format!("{face}={label}"))
        .collect();
    items.join(",")
}

impl OptionType for Labels {
    fn kind() -> OptionKind {
        OptionKind::Labels
    }

    fn read(value: &Value) -> Result<Labels, InputError> {
        let labels: Result<Vec<u32>, InputError> = match (value, value.items()) {
            (Value::Text(text), _) => items(text).map(|item| read_label(&item.into())).collect(),
            (_, Some(items)) => items.iter().map(read_label).collect(),
            (Value::Range { .. }, _) => Err(InputError::new(
                "this range is too long to be a list of labels",
            )),
            (one, _) => read_label(one).map(|label| vec![label]),
        };
        labels.map(Labels)
    }

    fn spelled(&self) -> Value {
        Value::Text(spell_labels(&self.0, ","))
    }

    fn add(&mut self, more: Labels) -> Result<(), InputError> {
        self.0.extend(more.0);
        Ok(())
    }
}

impl Faces {
    fn push(&mut self, face: Face, label: u32) -> Result<(), InputError> {
        if self.0.iter().any(|&(earlier, _)| earlier == face) {
            return Err(InputError::new(format!("the {face} face is named twice")));
        }
        self.0.push((face, label));
        Ok(())
    }
}

impl OptionType for Faces {
    fn kind() -> OptionKind {
        OptionKind::Faces
    }

    fn read(value: &Value) -> Result<Faces, InputError> {
        const FIX: &str = "write faces as in top=1,south=2";
        let mut faces = Faces::default();
        match value {
            Value::Text(text) => {
                let tight: Vec<&str> = text.split('=').map(str::trim).collect();
                for item in items(&tight.join("=")) {
                    let (face, label) = item.split_once('=').ok_or_else(|| {
                        InputError::new(format!("{} is not FACE=LABEL", quoted(item))).with_fix(FIX)
                    })?;
                    faces.push(face.parse()?, read_label(&label.into())?)?;
                }
            }
            Value::Named(items) => {
                for (face, label) in items {
                    faces.push(face.parse()?, read_label(label)?)?;
                }
            }
            Value::List(items) => {
                for item in items {
                    faces.add(Faces::read(item)?)?;
                }
            }
            other => return Err(other.is_not("FACE=LABEL").with_fix(FIX)),
        }
        Ok(faces)
    }

    fn spelled(&self) -> Value {
        Value::Text(spell_named_labels(&self.0))
    }

    fn add(&mut self, more: Faces) -> Result<(), InputError> {
        (more.0.into_iter()).try_for_each(|(face, label)| self.push(face, label))
    }
}
