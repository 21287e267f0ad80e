//! The meaning of each part of a claim, in one case.
//!
//! A step that turns on the offset alone narrows the region, as it does for one die. A step that turns on
//! the labels needs a fact. If the case lacks it, the working stops, and begins again in each of the cases
//! that there could be.

use super::case::Facts;
use super::value::{TableSum, Unknown, Value};
use crate::die::{Label, Offset, Pose};
use crate::proofs::claim::geometry::{Int, Linear};
use crate::proofs::claim::language::{
    Function, Number, Operation, Operator, Relation, Table, Test,
};
use crate::proofs::claim::question::Question;
use crate::proofs::claim::symbolic_point::{Interruption, SymbolicPoint};
use crate::solve::every_die::octant::{Mirrors, OctantCell};
use crate::solve::every_die::table::FOLD_FROM;
use crate::{DiePattern, Face, Move, Rules};
use std::sync::Arc;

/// The most binary digits in a factor.
const MAX_BITS: u64 = 128;

/// Why a case has no verdict yet.
pub(super) enum Halt {
    Region(Interruption),
    /// Each of these lists of further facts makes a case, and together they cover this one.
    Cases(Vec<Vec<Value>>),
    /// The claim does this, which no proof covers.
    Beyond(&'static str),
}

impl From<Interruption> for Halt {
    fn from(interruption: Interruption) -> Halt {
        Halt::Region(interruption)
    }
}

type Worked<T> = Result<T, Halt>;

pub(super) struct Evaluation<'a> {
    pub(super) point: &'a mut SymbolicPoint,
    pub(super) facts: &'a Facts,
    pub(super) rules: &'a Rules,
    pub(super) die: &'a DiePattern,
    pub(super) pose: Pose,
    /// `r` and `c`.
    pub(super) offset: [Linear; 2],
    pub(super) pays_start: bool,
}

impl Evaluation<'_> {
    /// A claim is true where its condition fails.
    pub(super) fn is_true(&mut self, question: Question<'_>) -> Worked<bool> {
        match question {
            Question::Claim(claim) => {
                Ok(!self.test(&claim.statement.condition)? || self.test(&claim.statement.claim)?)
            }
            Question::Admissible(estimate) => {
                let (estimate, truth) = (
                    self.number(&estimate.number)?,
                    self.sum(Function::Sum, self.offset.clone())?,
                );
                self.compare(&estimate, Relation::AtMost, &Some(truth))
            }
            Question::Consistent(estimate) => {
                let (before, pose, offset) = (
                    self.number(&estimate.number)?,
                    self.pose,
                    self.offset.clone(),
                );
                for roll in Move::ALL {
                    let step = [
                        Offset::of(roll).north * i64::from(self.northward()),
                        Offset::of(roll).east,
                    ];
                    self.pose = pose.rolled(roll);
                    self.offset =
                        [0, 1].map(|axis| offset[axis].clone().plus((-step[axis]).into()));
                    let fee = Value::from(self.fees()[Face::Top as usize]);
                    let after = self.number(&estimate.number)?.map(|after| &after + &fee);
                    if !self.compare(&before, Relation::AtMost, &after)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
        }
    }

    fn northward(&self) -> i8 {
        if self.rules.rows_down { -1 } else { 1 }
    }

    fn fees(&self) -> [Label; 6] {
        self.rules.fees_of(self.die.in_pose(self.pose))
    }

    fn test(&mut self, test: &Test) -> Worked<bool> {
        Ok(match test {
            Test::Literal(truth) => *truth,
            Test::Not(test) => !self.test(test)?,
            Test::All(tests) | Test::Any(tests) => {
                let settling = matches!(test, Test::Any(_));
                for test in tests {
                    if self.test(test)? == settling {
                        return Ok(settling);
                    }
                }
                !settling
            }
            Test::If(test, tests) => {
                let chosen = usize::from(!self.test(test)?);
                self.test(&tests[chosen])?
            }
            Test::Compare(first, rest) => {
                let mut left = self.number(first)?;
                for (relation, number) in rest {
                    let right = self.number(number)?;
                    if !self.compare(&left, *relation, &right)? {
                        return Ok(false);
                    }
                    left = right;
                }
                true
            }
        })
    }

    fn compare(
        &mut self,
        left: &Option<Value>,
        relation: Relation,
        right: &Option<Value>,
    ) -> Worked<bool> {
        // No route is above every number.
        let mut is_below = |one: &Option<Value>, other: &Option<Value>| match (one, other) {
            (Some(one), Some(other)) => self.is_negative(&(one - other)),
            _ => Ok(one.is_some()),
        };
        Ok(match relation {
            Relation::Below => is_below(left, right)?,
            Relation::AtLeast => !is_below(left, right)?,
            Relation::Above => is_below(right, left)?,
            Relation::AtMost => !is_below(right, left)?,
            Relation::Unequal => is_below(left, right)? || is_below(right, left)?,
            Relation::Equal => !(is_below(left, right)? || is_below(right, left)?),
        })
    }

    fn is_negative(&mut self, value: &Value) -> Worked<bool> {
        if let Some(linear) = value.as_linear() {
            return Ok(self.point.is_negative(&linear));
        }
        let outcomes = [value.clone(), value.complement()];
        match outcomes.iter().position(|fact| self.facts.imply(fact)) {
            Some(outcome) => Ok(outcome == 1),
            None => Err(Halt::Cases(outcomes.map(|fact| vec![fact]).into())),
        }
    }

    fn least(&mut self, values: &[Value]) -> Worked<Option<Value>> {
        if let Some(linears) = values
            .iter()
            .map(Value::as_linear)
            .collect::<Option<Vec<Linear>>>()
        {
            return Ok(self.point.least(&linears).map(Value::from));
        }
        let wanted = |least: usize| {
            values
                .iter()
                .map(move |other| other - &values[least])
                .filter(|fact| !self.facts.imply(fact))
        };
        match (0..values.len()).find(|&least| wanted(least).next().is_none()) {
            Some(least) => Ok(Some(values[least].clone())),
            None => Err(Halt::Cases(
                (0..values.len())
                    .map(|least| wanted(least).collect())
                    .collect(),
            )),
        }
    }

    fn greatest(&mut self, values: &[Value]) -> Worked<Option<Value>> {
        let negated: Vec<Value> = values.iter().map(|value| -value).collect();
        Ok(self.least(&negated)?.map(|least| -&least))
    }

    /// `None` is no route.
    fn number(&mut self, number: &Number) -> Worked<Option<Value>> {
        Ok(Some(match number {
            Number::Literal(value) => Value::fixed(*value),
            Number::NoRoute => return Ok(None),
            Number::Rows => self.offset[0].clone().into(),
            Number::Cols => self.offset[1].clone().into(),
            Number::Label(side) => self.die.label(self.pose.face_at(*side)).into(),
            Number::Named(face) => self.die.label(*face).into(),
            Number::Arithmetic(first, steps) => {
                let first = self.some_number(first)?;
                steps
                    .iter()
                    .try_fold(first, |left, step| self.step(&left, step))?
            }
            Number::Call(function, arguments) => return self.call(*function, arguments),
            Number::Lookup(table) => return self.lookup(table),
            Number::If(test, numbers) => {
                let chosen = usize::from(!self.test(test)?);
                return self.number(&numbers[chosen]);
            }
        }))
    }

    fn some_number(&mut self, number: &Number) -> Worked<Value> {
        self.number(number)?
            .ok_or(Halt::Beyond("calculates with none"))
    }

    fn step(&mut self, left: &Value, step: &Operation) -> Worked<Value> {
        let right = self.some_number(&step.operand)?;
        match step.operator {
            Operator::Add => Ok(left + &right),
            Operator::Subtract => Ok(left - &right),
            Operator::Multiply => {
                let times = |one: &Value, other: &Value| one.times_linear(&other.as_linear()?);
                let is_modest = |product: &Value| {
                    product.parts().all(|(_, own)| {
                        [&own.per_x, &own.per_y, &own.constant]
                            .iter()
                            .all(|whole| whole.bits() <= MAX_BITS)
                    })
                };
                let product = times(left, &right).or_else(|| times(&right, left));
                product.filter(is_modest).ok_or(Halt::Beyond(
                    "multiplies two numbers that depend on the labels, or very large ones",
                ))
            }
            Operator::Divide | Operator::Remainder => {
                let divisor = right
                    .as_linear()
                    .filter(|divisor| divisor.is_fixed() && !divisor.constant.is_zero());
                let divisor = divisor
                    .ok_or(Halt::Beyond("divides by an unknown label"))?
                    .constant;
                let quotient = match divisor.is_negative() {
                    true => self.quotient(&-left, &-&divisor)?,
                    false => self.quotient(left, &divisor)?,
                };
                Ok(if step.operator == Operator::Divide {
                    quotient
                } else {
                    left - &quotient.times(&divisor)
                })
            }
        }
    }

    /// Rounded down. `divisor` is positive.
    fn quotient(&mut self, dividend: &Value, divisor: &Int) -> Worked<Value> {
        if let Some(linear) = dividend.as_linear() {
            return Ok(self.point.quotient(&linear, divisor)?.into());
        }
        let of =
            |dividend: Value| Value::from(Unknown::Quotient(Arc::new((dividend, divisor.clone()))));
        Ok(match self.is_negative(dividend)? {
            true => of(dividend.complement()).complement(),
            false => of(dividend.clone()),
        })
    }

    fn call(&mut self, function: Function, arguments: &[Number]) -> Worked<Option<Value>> {
        let values = arguments.iter().map(|argument| self.number(argument));
        let values: Vec<Value> = values
            .collect::<Worked<Vec<Option<Value>>>>()?
            .into_iter()
            .flatten()
            .collect();
        match function {
            Function::Min => self.least(&values),
            _ if values.len() < arguments.len() => Ok(None),
            Function::Max => self.greatest(&values),
            Function::Abs => self.greatest(&[values[0].clone(), -&values[0]]),
            Function::JoinRows | Function::JoinCols => Err(Halt::Beyond("joins routes")),
            Function::Sum | Function::Mfs | Function::Monotone | Function::Maximum => {
                let less = i128::from(function == Function::Mfs);
                let [Some(rows), Some(cols)] = [0, 1].map(|axis| values[axis].as_linear()) else {
                    return Err(Halt::Beyond("has a target that depends on the labels"));
                };
                self.sum(function, [rows.plus(-less), cols.plus(-less)])
                    .map(Some)
            }
        }
    }

    /// The region is narrowed to targets that fold onto one cell of the table.
    fn sum(&mut self, function: Function, [rows, east]: [Linear; 2]) -> Worked<Value> {
        let north = rows.times(&i128::from(self.northward()).into());
        let mut size = |number: Linear| match self.point.is_negative(&number) {
            true => (true, -&number),
            false => (false, number),
        };
        let ((is_south, rows), (is_west, cols)) = (size(north), size(east));
        let (is_wide, straight) = size(&rows - &cols);
        let (straight, straight_blocks) = self.fold(straight, FOLD_FROM[0])?;
        let (diagonal, diagonal_blocks) =
            self.fold(if is_wide { rows } else { cols }, FOLD_FROM[1])?;
        let (faces, fees) = (
            Mirrors {
                is_south,
                is_west,
                is_wide,
            }
            .faces(),
            self.fees(),
        );
        let sum = Arc::new(TableSum {
            cell: OctantCell { straight, diagonal },
            blocks: [straight_blocks, diagonal_blocks],
            fees: faces.map(|face| fees[face]),
            faces,
        });
        let parts = [
            self.pays_start.then(|| fees[Face::Top as usize].into()),
            matches!(function, Function::Monotone | Function::Maximum)
                .then(|| Unknown::MonotoneExcess(sum.clone()).into()),
            (function == Function::Maximum).then(|| Unknown::MaximumExcess(sum.clone()).into()),
        ];
        Ok(parts
            .iter()
            .flatten()
            .fold(Unknown::Sum(sum).into(), |total, part| &total + part))
    }

    /// One axis of the table's cell, and the blocks that are taken off.
    fn fold(&mut self, cells: Linear, fold_from: u64) -> Worked<(u64, Linear)> {
        let beyond = cells.clone().plus(-i128::from(fold_from));
        let blocks = match self.point.is_negative(&beyond) {
            true => Linear::fixed(0),
            false => self.point.quotient(&beyond, &4.into())?,
        };
        let folded = self.point.pin(&(&cells - &blocks.times(&4.into())));
        Ok((folded.to_i64().expect("it is on the table") as u64, blocks))
    }

    fn lookup(&mut self, table: &Table) -> Worked<Option<Value>> {
        let mut entry = 0;
        for (index, &length) in table.indices.iter().zip(&table.lengths) {
            let (index, length) = (self.some_number(index)?, length as i128);
            // The index is from `low` up to but not including `high`, or else outside the table.
            let (mut low, mut high) = (-length - 1, length + 1);
            while high - low > 1 {
                let middle = low.midpoint(high);
                match self.is_negative(&(&index - &Value::fixed(middle)))? {
                    true => high = middle,
                    false => low = middle,
                }
            }
            if !(-length..length).contains(&low) {
                return Err(Halt::Beyond("may read outside a table"));
            }
            entry = entry * length + low.rem_euclid(length);
        }
        self.number(&table.entries[entry as usize])
    }
}
