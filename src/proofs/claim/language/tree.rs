//! What a claim is made of. Each `place` is a byte offset in its text, for errors.

use crate::Face;

/// `CLAIM for CONDITION`.
#[derive(Clone, Debug)]
pub(in crate::proofs::claim) struct Statement {
    pub(in crate::proofs::claim) claim: Test,
    pub(in crate::proofs::claim) condition: Test,
}

/// Something that is true or false.
#[derive(Clone, Debug)]
pub(in crate::proofs::claim) enum Test {
    Literal(bool),
    /// A chain, such as `0 <= r < 4`.
    Compare(Number, Vec<(Relation, Number)>),
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
    /// The first of the two if the test holds, and otherwise the second.
    If(Box<Test>, Box<[Test; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::proofs::claim) enum Relation {
    Equal,
    Unequal,
    Below,
    AtMost,
    Above,
    AtLeast,
}

/// Something that is a whole number, or `none`.
#[derive(Clone, Debug)]
pub(in crate::proofs::claim) enum Number {
    Literal(i128),
    NoRoute,
    Rows,
    Cols,
    Label(Face),
    /// An unknown label, by a face that has it before the die is turned to any other pose.
    Named(Face),
    /// Steps that are taken from left to right.
    Arithmetic(Box<Number>, Vec<Operation>),
    Call(Function, Vec<Number>),
    Lookup(Table),
    /// The first of the two if the test holds, and otherwise the second.
    If(Box<Test>, Box<[Number; 2]>),
}

/// An operator with its right side.
#[derive(Clone, Debug)]
pub(in crate::proofs::claim) struct Operation {
    pub(in crate::proofs::claim) operator: Operator,
    pub(in crate::proofs::claim) operand: Number,
    pub(in crate::proofs::claim) place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::proofs::claim) enum Operator {
    Add,
    Subtract,
    /// One side is a constant.
    Multiply,
    /// The right side is a constant, as it is for a remainder.
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::proofs::claim) enum Function {
    Abs,
    Min,
    Max,
    Sum,
    Mfs,
    Monotone,
    Maximum,
    JoinRows,
    JoinCols,
}

/// Nested lists with an index for each level, as in `[[1, 2], [3, 4]][r % 2][c % 2]`.
#[derive(Clone, Debug)]
pub(in crate::proofs::claim) struct Table {
    /// The length of the lists at each level, outermost first.
    pub(in crate::proofs::claim) lengths: Vec<usize>,
    /// In reading order.
    pub(in crate::proofs::claim) entries: Vec<Number>,
    pub(in crate::proofs::claim) indices: Vec<Number>,
    pub(in crate::proofs::claim) place: usize,
}

impl Test {
    fn varies(&self) -> bool {
        match self {
            Test::Literal(_) => false,
            Test::Compare(first, rest) => {
                first.varies() || rest.iter().any(|(_, number)| number.varies())
            }
            Test::Not(test) => test.varies(),
            Test::All(tests) | Test::Any(tests) => tests.iter().any(Test::varies),
            Test::If(test, tests) => test.varies() || tests.iter().any(Test::varies),
        }
    }
}

impl Number {
    /// Whether it mentions `r` or `c`. If not, it is a constant.
    pub(super) fn varies(&self) -> bool {
        match self {
            Number::Rows | Number::Cols => true,
            Number::Literal(_) | Number::NoRoute | Number::Label(_) | Number::Named(_) => false,
            Number::Arithmetic(first, steps) => {
                first.varies() || steps.iter().any(|step| step.operand.varies())
            }
            Number::Call(_, arguments) => arguments.iter().any(Number::varies),
            Number::If(test, numbers) => test.varies() || numbers.iter().any(Number::varies),
            Number::Lookup(table) => table
                .indices
                .iter()
                .chain(&table.entries)
                .any(Number::varies),
        }
    }
}
