//! The Python literal in a `config.py`. It is parsed, never run.

use crate::error::quoted;
use crate::{InputError, number, text};
use winnow::combinator::{alt, opt, repeat};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, one_of, take_till, take_while};

/// The most bytes in a config.
pub(crate) const MAX_BYTES: usize = 1 << 20;
const MAX_DEPTH: usize = 32;

/// A value, and the byte offset where it starts.
#[derive(Clone, Debug)]
pub(super) struct Literal<'a> {
    pub(super) offset: usize,
    pub(super) value: Value<'a>,
}

#[derive(Clone, Debug)]
pub(super) enum Value<'a> {
    None,
    Bool(bool),
    /// As written, so that decimals stay exact.
    Number(&'a str),
    Text(String),
    /// A list or a tuple.
    List(Vec<Literal<'a>>),
    Dict(Vec<(Literal<'a>, Literal<'a>)>),
}

/// Reads `configuration = LITERAL`, with nothing around it but comments and docstrings.
pub(super) fn parse(text: &str) -> Result<Literal<'_>, InputError> {
    if text.len() > MAX_BYTES {
        return Err(InputError::new(
            "the config is larger than the limit of 1 MiB",
        ));
    }
    let body = text::unmarked(text);
    let mut reader = Reader { text, rest: body };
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

type Token<T> = Result<T, EmptyError>;

fn blanks(input: &mut &str) -> Token<()> {
    let comment = ('#', take_till(0.., ['\n', '\r'])).void();
    let continuation = ('\\', one_of(['\n', '\r'])).void();
    repeat(
        0..,
        alt((
            take_while(1.., char::is_whitespace).void(),
            comment,
            continuation,
        )),
    )
    .parse_next(input)
}

fn word<'a>(input: &mut &'a str) -> Token<&'a str> {
    take_while(1.., |character: char| {
        character.is_alphanumeric() || character == '_'
    })
    .parse_next(input)
}

fn numeral<'a>(input: &mut &'a str) -> Token<&'a str> {
    let exponent = (
        one_of(['e', 'E']),
        opt(one_of(['+', '-'])),
        take_while(1.., '0'..='9'),
    );
    let digits = (
        opt(one_of(['+', '-'])),
        take_while(1.., ('0'..='9', '.', '_')),
        opt(exponent),
    )
        .take();
    // Python 2 writes long integers as 10L.
    (
        digits.verify(|digits: &str| number::is_number(digits)),
        opt(one_of(['L', 'l'])),
    )
        .map(|(digits, _)| digits)
        .parse_next(input)
}

/// A string's prefix letters and its opening quotes.
fn opening<'a>(input: &mut &'a str) -> Token<(&'a str, &'a str)> {
    (
        take_while(0..=2, ['u', 'U', 'r', 'R', 'b', 'B']),
        alt(("\"\"\"", "'''", "\"", "'")),
    )
        .parse_next(input)
}

/// What follows a backslash. As in Python, an unknown escape keeps its backslash.
fn escape(input: &mut &str) -> Token<String> {
    let code = |digits: usize| {
        take_while(digits, |character: char| character.is_ascii_hexdigit()).verify_map(
            |digits: &str| char::from_u32(u32::from_str_radix(digits, 16).ok()?).map(String::from),
        )
    };
    let simple = any.map(|character: char| match character {
        'n' => "\n".into(),
        't' => "\t".into(),
        '\n' => String::new(),
        '\\' | '\'' | '"' => character.into(),
        _ => format!("\\{character}"),
    });
    alt((
        ('x', code(2)).map(|(_, text)| text),
        ('u', code(4)).map(|(_, text)| text),
        "\r\n".value(String::new()),
        simple,
    ))
    .parse_next(input)
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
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
        .with_fix("a config is one assignment of plain values; it is read, never run")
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

    fn value(&mut self, depth: usize) -> Result<Literal<'a>, InputError> {
        self.take(blanks);
        let offset = self.offset();
        if depth == MAX_DEPTH && self.rest.starts_with(['{', '[', '(']) {
            return Err(InputError::new(format!(
                "nesting is deeper than the limit of {MAX_DEPTH}"
            ))
            .at(self.text, offset));
        }
        let constant = word.verify_map(|word| match word {
            "True" => Some(Value::Bool(true)),
            "False" => Some(Value::Bool(false)),
            "None" => Some(Value::None),
            _ => None,
        });
        let value = if self.eat("{") {
            Value::Dict(self.items("}", |reader| {
                let key = reader.value(depth + 1)?;
                if reader.eat(":") {
                    Ok((key, reader.value(depth + 1)?))
                } else {
                    Err(reader.expected("':'"))
                }
            })?)
        } else if self.eat("[") {
            Value::List(self.items("]", |reader| reader.value(depth + 1))?)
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
                Value::List(items)
            }
        } else if let Some(mut content) = self.string()? {
            while let Some(more) = self.string()? {
                content += &more;
            }
            Value::Text(content)
        } else {
            self.take(alt((numeral.map(Value::Number), constant)))
                .ok_or_else(|| self.expected("a value"))?
        };
        Ok(Literal { offset, value })
    }

    fn items<T>(
        &mut self,
        close: &'static str,
        mut item: impl FnMut(&mut Self) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let mut items: Vec<T> = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            if !self.eat(",") && !self.rest.starts_with(close) {
                return Err(self.expected(&format!("',' or '{close}'")));
            }
        }
        Ok(items)
    }
}
