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

/// The items of a list of labels, as they were given.
pub(super) fn listed(value: &Value) -> Result<Vec<Value>, InputError> {
    match (value, value.items()) {
        (Value::Text(text), _) => Ok(items(text).map(Value::from).collect()),
        (_, Some(items)) => Ok(items.into_owned()),
        (Value::Range { .. }, _) => Err(InputError::new(
            "this range is too long to be a list of labels",
        )),
        (one, _) => Ok(vec![one.clone()]),
    }
}

/// The same for labels by face.
pub(super) fn by_face(value: &Value) -> Result<Vec<(Face, Value)>, InputError> {
    const FIX: &str = "write faces as in top=1,south=2";
    match value {
        Value::Text(text) => {
            let tight: Vec<&str> = text.split('=').map(str::trim).collect();
            let read = |item: &str| match item.split_once('=') {
                Some((face, label)) => Ok((face.parse()?, label.into())),
                None => Err(
                    InputError::new(format!("{} is not FACE=LABEL", quoted(item))).with_fix(FIX),
                ),
            };
            items(&tight.join("=")).map(read).collect()
        }
        Value::Named(items) => items
            .iter()
            .map(|(face, label)| Ok((face.parse()?, label.clone())))
            .collect(),
        Value::List(items) => Ok(items
            .iter()
            .map(by_face)
            .collect::<Result<Vec<_>, _>>()?
            .concat()),
        other => Err(other.is_not("FACE=LABEL").with_fix(FIX)),
    }
}

pub(super) fn names_faces(value: &Value) -> bool {
    match value {
        Value::Text(text) => text.contains('='),
        Value::List(items) => items.first().is_some_and(names_faces),
        other => matches!(other, Value::Named(_)),
    }
}

pub(super) fn is_name(label: &Value) -> bool {
    matches!(label, Value::Text(text) if text.starts_with(char::is_alphabetic))
}

pub(super) fn is_range(label: &Value) -> bool {
    matches!(label, Value::Range { .. })
        || matches!(label, Value::Text(text) if text.contains(".."))
}

/// If a die has six labels, the first name or range among them.
pub(super) fn name_or_range_in(die: &Value) -> Option<Value> {
    let labels = match names_faces(die) {
        true => by_face(die).map(|faces| faces.into_iter().map(|(_, label)| label).collect()),
        false => listed(die),
    };
    let six = labels
        .ok()
        .filter(|labels: &Vec<Value>| labels.len() == Face::ALL.len())?;
    six.into_iter()
        .find(|label| is_name(label) || is_range(label))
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
        let labels: Result<Vec<u32>, InputError> = listed(value)?.iter().map(read_label).collect();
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
        let mut faces = Faces::default();
        for (face, label) in by_face(value)? {
            faces.push(face, read_label(&label)?)?;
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
