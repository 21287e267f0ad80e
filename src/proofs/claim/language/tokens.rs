//! The numerals, words and signs of a claim.

use winnow::ascii::digit1;
use winnow::combinator::{alt, opt};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, one_of, take_while};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    Numeral,
    Word,
    /// Any other character, or a pair such as `<=`.
    Sign,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: TokenKind,
    pub(super) text: &'a str,
    /// Its byte offset in the claim.
    pub(super) place: usize,
}

impl<'a> Token<'a> {
    /// The first token at or after byte `place`.
    pub(super) fn from(claim: &'a str, place: usize) -> Token<'a> {
        let mut rest = claim[place..].trim_start();
        let place = claim.len() - rest.len();
        let (kind, text) = kind
            .with_taken()
            .parse_next(&mut rest)
            .unwrap_or((TokenKind::End, ""));
        Token { kind, text, place }
    }

    /// The byte after it.
    pub(super) fn end(self) -> usize {
        self.place + self.text.len()
    }
}

fn kind(input: &mut &str) -> Result<TokenKind, EmptyError> {
    let digits = take_while(0.., ('0'..='9', '_', '.'));
    let exponent = opt((one_of(['e', 'E']), digit1));
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    let pair = alt(("==", "!=", "<=", ">=", "//", "**", "&&", "||"));
    alt((
        (digit1, digits, exponent).value(TokenKind::Numeral),
        take_while(1.., is_in_word).value(TokenKind::Word),
        pair.value(TokenKind::Sign),
        any.value(TokenKind::Sign),
    ))
    .parse_next(input)
}
