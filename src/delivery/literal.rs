//! The Python literal in a `config.py`, or the JSON of a plan. It is parsed, never run.

use super::tokens::{blanks, escape, numeral, opening, word};
use crate::InputError;
use crate::base::error::quoted;
use crate::base::input::text;
use winnow::combinator::alt;
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::any;

/// The most bytes in a config.
pub(crate) const MAX_BYTES: usize = 1 << 20;
const MAX_DEPTH: usize = 32;

/// A value, and the byte offset where it starts.
#[derive(Clone, Debug)]
pub(super) struct Literal {
    pub(super) offset: usize,
    pub(super) value: PythonValue,
}

#[derive(Clone, Debug)]
pub(super) enum PythonValue {
    None,
    Bool(bool),
    /// In decimal digits, so that it stays exact.
    Number(String),
    Text(String),
    /// A list or a tuple.
    List(Vec<Literal>),
    /// No key that is read may be a set, so its items are not kept.
    Set,
    Dict(Vec<(Literal, Literal)>),
}

/// Reads `configuration = LITERAL`, with nothing around it but comments and docstrings.
pub(super) fn parse(text: &str) -> Result<Literal, InputError> {
    if text.len() > MAX_BYTES {
        return Err(InputError::new(
            "the config is larger than the limit of 1 MiB",
        ));
    }
    let body = text::unmarked(text);
    let mut reader = LiteralReader {
        text,
        rest: body,
        found: None,
    };
    reader.docstrings()?;
    if !(reader.eat("configuration") && reader.eat("=")) {
        return Err(reader.expected("configuration = {...}"));
    }
    let literal = reader.value(0)?;
    reader.eat(";");
    reader.docstrings()?;
    if reader.rest.is_empty() {
        Ok(literal)
    } else {
        Err(reader.expected("the end of the file"))
    }
}

/// The text of each value that has the key `wanted` in a JSON object or a Python dict, with how
/// deeply it is nested.
pub(super) fn values_of<'a>(
    text: &'a str,
    wanted: &'a str,
) -> Result<Vec<(usize, &'a str)>, InputError> {
    let mut reader = LiteralReader {
        text,
        rest: text,
        found: Some(KeyedValues {
            wanted,
            values: Vec::new(),
        }),
    };
    reader.value(0)?;
    reader.take(blanks);
    if !reader.rest.is_empty() {
        return Err(reader.expected("the end of the file"));
    }
    Ok(reader.found.map_or(Vec::new(), |found| found.values))
}

struct KeyedValues<'a> {
    wanted: &'a str,
    values: Vec<(usize, &'a str)>,
}

struct LiteralReader<'a> {
    text: &'a str,
    rest: &'a str,
    /// If one key is being looked for, no list or dict keeps its items, and JSON's words are read.
    found: Option<KeyedValues<'a>>,
}

impl<'a> LiteralReader<'a> {
    fn offset(&self) -> usize {
        self.rest.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// Runs a token parser, and moves on only if it matches.
    fn take<T>(&mut self, mut token: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
        let (rest, found) = token.parse_peek(self.rest).ok()?;
        self.rest = rest;
        Some(found)
    }

    fn eat(&mut self, token: &'static str) -> bool {
        self.take(blanks);
        self.take(token).is_some()
    }

    fn expected(&self, what: &str) -> InputError {
        let next = word
            .parse_peek(self.rest)
            .ok()
            .map(|(_, word)| word)
            .or(self.rest.split_inclusive(|_| true).next());
        InputError::new(format!(
            "expected {what}, found {}",
            next.map_or("the end of the file".into(), quoted)
        ))
        .with_fix(match self.found {
            Some(_) => "a plan that begins with { is one JSON object",
            None => "a config is one assignment of plain values; it is read, never run",
        })
        .at(self.text, self.offset())
    }

    fn docstrings(&mut self) -> Result<(), InputError> {
        while self.string()?.is_some() {}
        Ok(())
    }

    fn string(&mut self) -> Result<Option<String>, InputError> {
        self.take(blanks);
        let offset = self.offset();
        let Some((prefix, quotes)) = self.take(opening) else {
            return Ok(None);
        };
        let mut content = String::new();
        while self.take(quotes).is_none() {
            match self
                .take(any)
                .filter(|&character| quotes.len() == 3 || !matches!(character, '\n' | '\r'))
            {
                Some('\\') if prefix.contains(['r', 'R']) => {
                    content.extend(['\\'].into_iter().chain(self.take(any)))
                }
                Some('\\') => content.extend(self.take(escape)),
                Some(character) => content.push(character),
                None => {
                    return Err(
                        InputError::new("this string is never closed").at(self.text, offset)
                    );
                }
            }
        }
        Ok(Some(content))
    }

    fn value(&mut self, depth: usize) -> Result<Literal, InputError> {
        self.take(blanks);
        let offset = self.offset();
        if depth == MAX_DEPTH && self.rest.starts_with(['{', '[', '(']) {
            return Err(InputError::new(format!(
                "nesting is deeper than the limit of {MAX_DEPTH}"
            ))
            .at(self.text, offset));
        }
        let is_json = self.found.is_some();
        let constant = word.verify_map(|word| match word {
            "True" => Some(PythonValue::Bool(true)),
            "False" => Some(PythonValue::Bool(false)),
            "None" => Some(PythonValue::None),
            "true" | "false" | "null" | "NaN" | "Infinity" if is_json => Some(PythonValue::None),
            _ => None,
        });
        let value = if self.eat("{") {
            self.dict_or_set(depth + 1)?
        } else if self.eat("[") {
            PythonValue::List(self.items("]", |reader| reader.value(depth + 1))?)
        } else if self.eat("(") {
            // Without a comma, parentheses only group.
            let mut grouping = false;
            let mut items = self.items(")", |reader| {
                let item = reader.value(depth + 1)?;
                reader.take(blanks);
                grouping = reader.rest.starts_with(')');
                Ok(item)
            })?;
            if grouping && items.len() == 1 {
                items.remove(0).value
            } else {
                PythonValue::List(items)
            }
        } else if let Some(mut content) = self.string()? {
            while let Some(more) = self.string()? {
                content += &more;
            }
            PythonValue::Text(content)
        } else {
            self.take(alt((numeral.map(PythonValue::Number), constant)))
                .ok_or_else(|| self.expected("a value"))?
        };
        Ok(Literal { offset, value })
    }

    /// What follows `{`. The first item tells which it is.
    fn dict_or_set(&mut self, depth: usize) -> Result<PythonValue, InputError> {
        let mut is_dict: Option<bool> = None;
        let pairs = self.items("}", |reader| {
            let key = reader.value(depth)?;
            let has_colon = reader.eat(":");
            if *is_dict.get_or_insert(has_colon) != has_colon {
                return Err(reader.expected(if has_colon {
                    "a set's ',' before this ':'"
                } else {
                    "':'"
                }));
            }
            if !has_colon {
                return Ok(None);
            }
            let value = reader.value(depth)?;
            let written = &reader.text[value.offset..reader.offset()];
            if let (Some(found), PythonValue::Text(name)) = (&mut reader.found, &key.value)
                && name == found.wanted
            {
                found.values.push((depth, written));
            }
            Ok(Some((key, value)))
        })?;
        Ok(pairs
            .into_iter()
            .collect::<Option<_>>()
            .map_or(PythonValue::Set, PythonValue::Dict))
    }

    fn items<T>(
        &mut self,
        close: &'static str,
        mut item: impl FnMut(&mut Self) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let mut items: Vec<T> = Vec::new();
        while !self.eat(close) {
            let read = item(self)?;
            items.extend(self.found.is_none().then_some(read));
            if !self.eat(",") && !self.rest.starts_with(close) {
                return Err(self.expected(&format!("',' or '{close}'")));
            }
        }
        Ok(items)
    }
}
