//! The language of claims: from text to a tree that is known to be linear in `r` and `c`.

mod parse;
mod tokens;
mod tree;
mod words;

pub(super) use parse::{parse_claim, parse_number};
pub(super) use tree::{Function, Number, Operation, Operator, Relation, Statement, Table, Test};
pub(crate) use words::is_word;

/// The most bytes in a claim.
const MAX_LENGTH: usize = 100_000;
/// How deep brackets, signs and `not` may nest.
const MAX_DEPTH: usize = 40;
/// The largest number that a claim may spell.
const MAX_NUMERAL: i128 = 10i128.pow(38);
