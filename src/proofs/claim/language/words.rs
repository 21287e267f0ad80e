//! The vocabulary of claims: what each word and sign means.

use super::tree::{Function, Number, Operator, Relation};
use crate::base::input::names::{choose_or_suggest, same_name};
use crate::{DiePattern, Face, InputError};
use std::ops::RangeInclusive;

pub(super) const RELATIONS: [(&str, Relation); 6] = [
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
    ("<", Relation::Below),
    ("<=", Relation::AtMost),
    (">", Relation::Above),
    (">=", Relation::AtLeast),
];

pub(super) const ADDING: [(&str, Operator); 2] = [("+", Operator::Add), ("-", Operator::Subtract)];

pub(super) const MULTIPLYING: [(&str, Operator); 4] = [
    ("*", Operator::Multiply),
    ("//", Operator::Divide),
    ("%", Operator::Remainder),
    ("mod", Operator::Remainder),
];

/// What a word that begins a phrase stands for.
#[derive(Clone)]
pub(super) enum Word {
    Number(Number),
    Truth(bool),
    Function(Function),
    Floor,
}

static WORDS: [(&str, Word); 21] = [
    ("r", Word::Number(Number::Rows)),
    ("c", Word::Number(Number::Cols)),
    ("sum", Word::Function(Function::Sum)),
    ("mfs", Word::Function(Function::Mfs)),
    ("monotone", Word::Function(Function::Monotone)),
    ("maximum", Word::Function(Function::Maximum)),
    ("join_rows", Word::Function(Function::JoinRows)),
    ("join_cols", Word::Function(Function::JoinCols)),
    label(Face::Top),
    label(Face::Bottom),
    label(Face::North),
    label(Face::South),
    label(Face::East),
    label(Face::West),
    ("abs", Word::Function(Function::Abs)),
    ("min", Word::Function(Function::Min)),
    ("max", Word::Function(Function::Max)),
    ("floor", Word::Floor),
    ("none", Word::Number(Number::NoRoute)),
    ("true", Word::Truth(true)),
    ("false", Word::Truth(false)),
];

const fn label(face: Face) -> (&'static str, Word) {
    (face.name(), Word::Number(Number::Label(face)))
}

/// Letter case does not count, so Python's `None` and `True` are read too.
pub(super) fn meaning(text: &str, die: Option<&DiePattern>) -> Result<Word, InputError> {
    if let Some(face) = die
        .and_then(|die| die.face_named(text))
        .filter(|_| !is_word(text))
    {
        return Ok(Word::Number(Number::Named(face)));
    }
    let name = choose_or_suggest(
        text,
        "a name that claims know",
        WORDS.iter().map(|word| word.0),
    )?;
    let (_, word) = (WORDS.iter().find(|word| word.0 == name)).expect("the name is from this list");
    Ok(word.clone())
}

/// Whether the language has a use of its own for a name.
pub(crate) fn is_word(text: &str) -> bool {
    is_joining(&text.to_lowercase()) || WORDS.iter().any(|(word, _)| same_name(word, text))
}

/// Whether a word stands between phrases.
pub(super) fn is_joining(text: &str) -> bool {
    matches!(text, "for" | "if" | "else" | "and" | "or" | "not" | "mod")
}

/// How many arguments a function takes, and the same in words.
pub(super) fn arguments_of(function: Function) -> (RangeInclusive<usize>, &'static str) {
    match function {
        Function::Abs => (1..=1, "1 number"),
        Function::Min | Function::Max => (2..=usize::MAX, "2 or more numbers"),
        Function::Sum | Function::Mfs | Function::Monotone | Function::Maximum => {
            (2..=2, "2 numbers")
        }
        Function::JoinRows | Function::JoinCols => (4..=4, "4 numbers"),
    }
}

/// What to write in place of a sign or word from some other notation.
pub(super) fn fix_for(text: &str) -> Option<&'static str> {
    Some(match text {
        "=" => "write == to compare",
        "/" => "write x // n, or floor(x / n), to divide and round down",
        "**" | "^" => "there are no powers; a large number may be written as 1e18",
        "&&" | "&" | "||" | "!" => "write and, or and not as words",
        "|" => "write abs(x) for the size of x, and the word or between comparisons",
        "," => "join conditions with the word and",
        "when" | "where" => "write CLAIM for CONDITION",
        "≤" | "≥" | "≠" | "−" | "×" => "write <=, >=, !=, - and * as Python does",
        _ => return None,
    })
}
