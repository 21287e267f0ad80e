//! The meaning of each part of a claim, worked out on a symbolic point.

use super::geometry::{Int, Linear};
use super::language::{Function, Number, Operation, Operator, Relation, Table, Test};
use super::sums::{RouteKind, Start, Sums};
use super::symbolic_point::{Interruption, MAX_PARTS, NumberOrNone, Symbolic, SymbolicPoint};
use crate::search::Budget;
use crate::{InputError, Move};

/// The most binary digits in a product.
const MAX_BITS: u64 = 512;

/// What the names in a claim stand for.
#[derive(Clone)]
pub(super) struct Bindings {
    pub(super) start: Start,
    /// `r` and `c`.
    pub(super) offset: [Linear; 2],
}

pub(super) struct Evaluation<'a, 'b> {
    pub(super) point: &'a mut SymbolicPoint,
    pub(super) sums: &'a mut Sums<'b>,
    pub(super) budget: &'a mut Budget,
    /// What is being evaluated, for errors to point into.
    pub(super) text: &'a str,
    pub(super) scope: Bindings,
    /// The sides of the latest comparison, which is the one that settled the verdict.
    pub(super) compared: Option<[NumberOrNone; 2]>,
    /// The kind and the target of the first sum in that comparison.
    pub(super) target: Option<(RouteKind, [Linear; 2])>,
}

impl Evaluation<'_, '_> {
    pub(super) fn test(&mut self, test: &Test) -> Symbolic<bool> {
        Ok(match test {
            Test::Literal(truth) => *truth,
            Test::Not(test) => !self.test(test)?,
            Test::All(tests) => !self.any_is(false, tests)?,
            Test::Any(tests) => self.any_is(true, tests)?,
            Test::If(test, tests) => {
                let chosen = usize::from(!self.test(test)?);
                self.test(&tests[chosen])?
            }
            Test::Compare(first, rest) => {
                self.target = None;
                let mut left = self.number(first)?;
                for (relation, number) in rest {
                    let right = self.number(number)?;
                    if !self.compare(left, *relation, right.clone()) {
                        return Ok(false);
                    }
                    left = right;
                }
                true
            }
        })
    }

    fn any_is(&mut self, sought: bool, tests: &[Test]) -> Symbolic<bool> {
        for test in tests {
            if self.test(test)? == sought {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn compare(
        &mut self,
        left: NumberOrNone,
        relation: Relation,
        right: NumberOrNone,
    ) -> bool {
        let is_true = match relation {
            Relation::Equal => self.point.is_equal(&left, &right),
            Relation::Unequal => !self.point.is_equal(&left, &right),
            Relation::Below => self.point.is_below(&left, &right),
            Relation::AtLeast => !self.point.is_below(&left, &right),
            Relation::Above => self.point.is_below(&right, &left),
            Relation::AtMost => !self.point.is_below(&right, &left),
        };
        self.compared = Some([left, right]);
        is_true
    }

    pub(super) fn number(&mut self, number: &Number) -> Symbolic<NumberOrNone> {
        Ok(match number {
            Number::Literal(value) => Some(Linear::fixed(*value)),
            Number::NoRoute => None,
            Number::Rows => Some(self.scope.offset[0].clone()),
            Number::Cols => Some(self.scope.offset[1].clone()),
            Number::Label(face) => {
                let die = self.sums.solver().rules.die.in_pose(self.scope.start.pose);
                Some(Linear::fixed(i128::from(die.label(*face))))
            }
            Number::Named(face) => Some(Linear::fixed(i128::from(
                self.sums.solver().rules.die.label(*face),
            ))),
            Number::Arithmetic(first, steps) => {
                let first = self.number(first)?;
                steps
                    .iter()
                    .try_fold(first, |left, step| self.step(left, step))?
            }
            Number::Call(function, arguments) => {
                let values = arguments.iter().map(|argument| self.number(argument));
                let values = values.collect::<Symbolic<Vec<NumberOrNone>>>()?;
                self.call(*function, values)?
            }
            Number::Lookup(table) => self.lookup(table)?,
            Number::If(test, numbers) => {
                // The sums that only choose are not the ones to show.
                let target = self.target.take();
                let chosen = usize::from(!self.test(test)?);
                self.target = target;
                self.number(&numbers[chosen])?
            }
        })
    }

    fn step(&mut self, left: NumberOrNone, step: &Operation) -> Symbolic<NumberOrNone> {
        let (left, right) = match (left, self.number(&step.operand)?) {
            (Some(left), Some(right)) => (left, right),
            (left, right) => return self.check_keeps_sign(&left, &right, step).map(|()| None),
        };
        Ok(Some(match step.operator {
            Operator::Add => &left + &right,
            Operator::Subtract => &left - &right,
            Operator::Multiply if right.is_fixed() => self.product(&left, &right.constant, step)?,
            Operator::Multiply => self.product(&right, &left.constant, step)?,
            Operator::Divide => self.quotient(&left, &right.constant, step)?,
            Operator::Remainder => {
                &left
                    - &self
                        .quotient(&left, &right.constant, step)?
                        .times(&right.constant)
            }
        }))
    }

    /// `none` is above every number, so its negative would have to be below them all, and nothing is.
    fn check_keeps_sign(
        &mut self,
        left: &NumberOrNone,
        right: &NumberOrNone,
        step: &Operation,
    ) -> Symbolic<()> {
        let negates = match (step.operator, left, right) {
            (Operator::Subtract, _, None) => true,
            (Operator::Multiply, Some(factor), None)
            | (Operator::Multiply | Operator::Divide, None, Some(factor)) => {
                self.point.is_negative(factor)
            }
            _ => false,
        };
        if !negates {
            return Ok(());
        }
        let error = InputError::new("this subtracts or negates a sum that is none where no route exists")
            .with_fix("move it to the other side, as in a >= b in place of a - b >= 0, or leave those cells out with a condition such as 'for b != none'");
        Err(error.at(self.text, step.place).into())
    }

    fn product(&self, number: &Linear, factor: &Int, step: &Operation) -> Symbolic<Linear> {
        let product = number.times(factor);
        let coefficients = [&product.per_x, &product.per_y, &product.constant];
        if coefficients.iter().any(|whole| whole.bits() > MAX_BITS) {
            let cause = format!("this product passes the limit of 2^{MAX_BITS}");
            return Err(InputError::new(cause).at(self.text, step.place).into());
        }
        Ok(product)
    }

    fn quotient(&mut self, dividend: &Linear, divisor: &Int, step: &Operation) -> Symbolic<Linear> {
        let fault = |error: InputError| error.at(self.text, step.place).into();
        let quotient = match divisor.is_negative() {
            _ if divisor.is_zero() => return Err(fault(InputError::new("this divides by zero"))),
            true => self.point.quotient(&-dividend, &-divisor),
            false => self.point.quotient(dividend, divisor),
        };
        quotient.map_err(|interruption| match interruption {
            Interruption::TooManyParts => fault(
                InputError::new(format!("this divisor is past the limit of {MAX_PARTS}"))
                    .with_fix("use a smaller divisor, or multiply the other side instead"),
            ),
            other => other,
        })
    }

    fn call(&mut self, function: Function, values: Vec<NumberOrNone>) -> Symbolic<NumberOrNone> {
        let given = values.len();
        let numbers: Vec<Linear> = values.into_iter().flatten().collect();
        let cell = |first: usize, less: i128| {
            [first, first + 1].map(|index| numbers[index].clone().plus(-less))
        };
        let aim = match function {
            Function::Min => return Ok(self.point.least(&numbers)),
            _ if numbers.len() < given => return Ok(None),
            Function::Max => return Ok(self.greatest(&numbers)),
            Function::Abs => return Ok(self.greatest(&[numbers[0].clone(), -&numbers[0]])),
            Function::Mfs => return self.sum(RouteKind::AsStated, &cell(0, 1)),
            Function::JoinRows => return self.joined(&cell(0, 1), JoinAxis::Rows, &cell(2, 1)),
            Function::JoinCols => return self.joined(&cell(0, 1), JoinAxis::Cols, &cell(2, 1)),
            Function::Sum => RouteKind::AsStated,
            Function::Monotone => RouteKind::Monotone,
            Function::Maximum => RouteKind::Maximum,
        };
        self.sum(aim, &cell(0, 0))
    }

    fn greatest(&mut self, numbers: &[Linear]) -> NumberOrNone {
        let negated: Vec<Linear> = numbers.iter().map(|number| -number).collect();
        self.point.least(&negated).map(|least| -&least)
    }

    /// The optimal sum from the start.
    pub(super) fn sum(&mut self, aim: RouteKind, target: &[Linear; 2]) -> Symbolic<NumberOrNone> {
        self.target.get_or_insert_with(|| (aim, target.clone()));
        self.sum_from_start(aim, target)
    }

    /// The same, where it is only a part of what the claim names.
    fn sum_from_start(&mut self, aim: RouteKind, target: &[Linear; 2]) -> Symbolic<NumberOrNone> {
        let from = [Linear::fixed(0), Linear::fixed(0)];
        self.sums.between(
            self.point,
            (aim, self.scope.start),
            [&from, target],
            self.budget,
        )
    }

    /// The best sum of an optimal route to `first`, one roll along `axis`, and an optimal route that
    /// travels `second` further. Optimal routes may end in several poses, and each is tried.
    fn joined(
        &mut self,
        first: &[Linear; 2],
        axis: JoinAxis,
        second: &[Linear; 2],
    ) -> Symbolic<NumberOrNone> {
        let (solver, optimum) = (
            self.sums.solver(),
            self.sum_from_start(RouteKind::AsStated, first)?,
        );
        let Some(before) = &optimum else {
            return Ok(None);
        };
        let [rows, cols] = first.clone();
        let (roll, seam) = match axis {
            JoinAxis::Rows => (solver.rules.next_row(), [rows.plus(1), cols]),
            JoinAxis::Cols => (Move::Right, [rows, cols.plus(1)]),
        };
        let end = [&seam[0] + &second[0], &seam[1] + &second[1]];
        let is_odd = self.point.remainder(&(&first[0] + &first[1]), 2)? == 1;
        let is_odd = is_odd != self.scope.start.pose.is_odd();
        let mut totals: Vec<Linear> = Vec::new();
        for pose in solver
            .model
            .ends
            .iter()
            .filter(|pose| pose.is_odd() == is_odd)
        {
            let Some(next) = solver.model.step(pose, roll) else {
                continue;
            };
            let to_pose = self.sum_from_start(RouteKind::EndingIn(pose), first)?;
            if self.point.is_equal(&to_pose, &optimum) {
                let onward = (
                    RouteKind::AsStated,
                    Start {
                        pose: next,
                        is_paid: true,
                    },
                );
                let after = self
                    .sums
                    .between(self.point, onward, [&seam, &end], self.budget)?;
                totals.extend(after.map(|after| before + &after));
            }
        }
        Ok(match solver.model.ceiling {
            Some(_) => self.greatest(&totals),
            None => self.point.least(&totals),
        })
    }

    fn lookup(&mut self, table: &Table) -> Symbolic<NumberOrNone> {
        let mut entry = 0;
        for (index, &length) in table.indices.iter().zip(&table.lengths) {
            let Some(index) = self.number(index)? else {
                return Ok(None);
            };
            let length = length as i128;
            // As in Python, a negative index counts from the end.
            let index = self.point.pin(&index).to_i128();
            let Some(index) = index.filter(|index| (-length..length).contains(index)) else {
                let error = InputError::new("an index can fall outside this table")
                    .with_fix("take the index modulo the table's length, or narrow the condition");
                return Err(error.at(self.text, table.place).into());
            };
            entry = entry * length + index.rem_euclid(length);
        }
        self.number(&table.entries[entry as usize])
    }
}

#[derive(Clone, Copy)]
enum JoinAxis {
    Rows,
    Cols,
}
