//! A *case*: a region of offsets, and some facts about the labels there.

use super::value::Value;
use crate::proofs::claim::geometry::LatticeRegion;
use crate::proofs::exact::Cone;
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Case {
    pub(super) region: LatticeRegion,
    pub(super) facts: Facts,
    /// How often it has been cut for want of a proof.
    pub(super) cuts: usize,
}

#[derive(Clone)]
pub(super) struct Facts {
    /// Each is zero or more.
    pub(super) values: Vec<Arc<Value>>,
    /// It holds every die that meets them.
    pub(super) dice: Arc<Cone>,
    pub(super) names: usize,
}

impl Facts {
    pub(super) fn none(names: usize) -> Facts {
        Facts {
            values: Vec::new(),
            dice: Cone::positive(names).into(),
            names,
        }
    }

    /// Whether it is plain that `value` is zero or more.
    pub(super) fn imply(&self, value: &Value) -> bool {
        self.values.iter().any(|fact| **fact == *value)
            || value
                .as_row(self.names)
                .is_some_and(|row| self.dice.meets(&row))
    }

    /// `None` means that plainly no die meets them all.
    pub(super) fn and(&self, more: Vec<Value>) -> Option<Facts> {
        let mut facts = self.clone();
        for value in more {
            if let Some(row) = value.as_row(self.names) {
                Arc::make_mut(&mut facts.dice).narrow(&row);
            }
            facts.values.push(value.into());
        }
        let has_dice = facts.dice.corners().any(Cone::is_point);
        has_dice.then_some(facts)
    }

    /// Those that still make sense once a region has other coordinates.
    pub(super) fn about_labels_alone(mut self) -> Facts {
        self.values.retain(|fact| fact.as_row(self.names).is_some());
        self
    }
}
