//! A number in a claim about unknown labels. It is a total of unknowns, each times a linear function of
//! the offset.

use crate::die::Label;
use crate::proofs::claim::geometry::{Int, Linear};
use crate::proofs::exact::Row;
use crate::solve::every_die::octant::OctantCell;
use std::collections::BTreeMap;
use std::ops::{Add, Neg, Sub};
use std::sync::Arc;

/// Each is a whole number that is not negative.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unknown {
    One,
    /// By the number of its name.
    Label(usize),
    /// Its factor is always a constant.
    Sum(Arc<TableSum>),
    /// How far the best monotone route is above the best route. Nothing more is known of it.
    MonotoneExcess(Arc<TableSum>),
    /// How far the dearest monotone route is above the best one.
    MaximumExcess(Arc<TableSum>),
    /// A dividend that is not negative, over a positive divisor, rounded down.
    Quotient(Arc<(Value, Int)>),
}

/// The least cost of the table's pieces at a cell, with some blocks added.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TableSum {
    pub(super) cell: OctantCell,
    pub(super) blocks: [Linear; 2],
    /// For the faces as the octant names them.
    pub(super) fees: [Label; 6],
    /// Which mirror image of the cell is meant.
    pub(super) faces: [usize; 6],
}

/// No factor is zero, so values that are written alike are equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Value(BTreeMap<Unknown, Linear>);

impl Value {
    pub(super) fn fixed(constant: i128) -> Value {
        Linear::fixed(constant).into()
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = (&Unknown, &Linear)> {
        self.0.iter()
    }

    /// The same, if it depends on the offset alone.
    pub(super) fn as_linear(&self) -> Option<Linear> {
        let is_plain = self.0.keys().all(|unknown| *unknown == Unknown::One);
        is_plain.then(|| self.0.values().next().cloned().unwrap_or(Linear::fixed(0)))
    }

    /// A factor for each of so many names and then a constant, if it depends on the labels alone.
    pub(super) fn as_row(&self, names: usize) -> Option<Row> {
        let mut row = vec![Int::ZERO; names + 1];
        for (unknown, factor) in &self.0 {
            let place = match unknown {
                _ if !factor.is_fixed() => return None,
                Unknown::One => names,
                Unknown::Label(number) => *number,
                _ => return None,
            };
            row[place] = factor.constant.clone();
        }
        Int::reduce(&mut row, names);
        Some(row)
    }

    pub(super) fn varies_with_offset(&self) -> bool {
        self.0.iter().any(|(unknown, factor)| {
            !factor.is_fixed()
                || match unknown {
                    Unknown::Sum(sum) => !sum.blocks.iter().all(Linear::is_fixed),
                    Unknown::Quotient(quotient) => quotient.0.varies_with_offset(),
                    _ => false,
                }
        })
    }

    pub(super) fn times(&self, factor: &Int) -> Value {
        let parts = self.0.iter().filter(|_| !factor.is_zero());
        Value(
            parts
                .map(|(unknown, own)| (unknown.clone(), own.times(factor)))
                .collect(),
        )
    }

    /// The product, if it is a value too.
    pub(super) fn times_linear(&self, factor: &Linear) -> Option<Value> {
        if factor.is_fixed() {
            return Some(self.times(&factor.constant));
        }
        let product = |(unknown, own): (&Unknown, &Linear)| {
            (own.is_fixed() && !matches!(unknown, Unknown::Sum(_)))
                .then(|| (unknown.clone(), factor.times(&own.constant)))
        };
        self.0.iter().map(product).collect::<Option<_>>().map(Value)
    }

    /// It is zero or more exactly where this is negative.
    pub(super) fn complement(&self) -> Value {
        &Value::fixed(-1) - self
    }
}

impl From<Linear> for Value {
    fn from(linear: Linear) -> Value {
        Value(
            [(Unknown::One, linear)]
                .into_iter()
                .filter(|(_, own)| *own != Linear::fixed(0))
                .collect(),
        )
    }
}

impl From<Unknown> for Value {
    fn from(unknown: Unknown) -> Value {
        Value([(unknown, Linear::fixed(1))].into())
    }
}

impl From<Label> for Value {
    fn from(label: Label) -> Value {
        match label {
            Label::Unknown(number) => Unknown::Label(number).into(),
            known => Value::fixed((*known.values().start()).into()),
        }
    }
}

impl Add for &Value {
    type Output = Value;

    fn add(self, other: &Value) -> Value {
        let mut total = self.0.clone();
        for (unknown, more) in &other.0 {
            let own = total.entry(unknown.clone()).or_insert(Linear::fixed(0));
            *own = &*own + more;
        }
        total.retain(|_, own| *own != Linear::fixed(0));
        Value(total)
    }
}

impl Neg for &Value {
    type Output = Value;

    fn neg(self) -> Value {
        self.times(&Int::from(-1))
    }
}

impl Sub for &Value {
    type Output = Value;

    fn sub(self, other: &Value) -> Value {
        self + &-other
    }
}
