//! The grammar of claims, with one method for each level of Python's precedence, loosest first.

use super::tokens::{Token, TokenKind};
use super::tree::{Function, Number, Operation, Operator, Relation, Statement, Table, Test};
use super::words::{self, Word};
use super::{MAX_DEPTH, MAX_LENGTH, MAX_NUMERAL};
use crate::base::error::quoted;
use crate::base::input::number;
use crate::{DiePattern, InputError};

pub(in crate::proofs::claim) fn parse_claim(
    text: &str,
    die: Option<&DiePattern>,
) -> Result<Statement, InputError> {
    let mut parser = Parser::new(text, die)?;
    let claim = parser.test(Parser::conditional)?;
    let condition = match parser.take("for") {
        true => parser.test(Parser::conditional)?,
        false => Test::Literal(true),
    };
    parser.finish(Statement { claim, condition })
}

pub(in crate::proofs::claim) fn parse_number(
    text: &str,
    die: Option<&DiePattern>,
) -> Result<Number, InputError> {
    let mut parser = Parser::new(text, die)?;
    let number = match parser.conditional()? {
        // It would count as 1 or 0, but is more likely a claim that was given as an estimate.
        Phrase::Test(_) => {
            return Err(parser.fault(0, "this is true or false, where a number is needed"));
        }
        phrase => parser.as_number(phrase, 0)?,
    };
    parser.finish(number)
}

/// Brackets may hold any of these, so which is wanted is known only afterward.
enum Phrase {
    Number(Number),
    Test(Test),
    /// A table with no indices yet.
    List(Table),
}

type Parsed<T = Phrase> = Result<T, InputError>;
type Precedence<'a> = fn(&mut Parser<'a>) -> Parsed;

struct Parser<'a> {
    text: &'a str,
    /// Its names may be used too.
    die: Option<&'a DiePattern>,
    next: Token<'a>,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, die: Option<&'a DiePattern>) -> Parsed<Parser<'a>> {
        if text.len() > MAX_LENGTH {
            let cause = format!("this is longer than the limit of {MAX_LENGTH} bytes");
            return Err(InputError::new(cause));
        }
        let next = Token::from(text, 0);
        Ok(Parser {
            text,
            die,
            next,
            depth: 0,
        })
    }

    /// `A if TEST else B`, where both are numbers or both are tests.
    fn conditional(&mut self) -> Parsed {
        let (place, first) = (self.next.place, self.any()?);
        if !self.take("if") {
            return Ok(first);
        }
        let test = self.test(Parser::any)?;
        if !self.take("else") {
            let fix = "write A if TEST else B to choose, or CLAIM for CONDITION to narrow a claim";
            return Err(self.unexpected("'else'").with_fix(fix));
        }
        let (other_place, other) = (self.next.place, self.nested(Parser::conditional)?);
        Ok(match (first, other) {
            (Phrase::Test(first), Phrase::Test(other)) => {
                Phrase::Test(Test::If(test.into(), [first, other].into()))
            }
            (first, other) => {
                let numbers = [
                    self.as_number(first, place)?,
                    self.as_number(other, other_place)?,
                ];
                Phrase::Number(Number::If(test.into(), numbers.into()))
            }
        })
    }

    fn any(&mut self) -> Parsed {
        self.joined("or", Parser::all, Test::Any)
    }

    fn all(&mut self) -> Parsed {
        self.joined("and", Parser::negation, Test::All)
    }

    fn joined(&mut self, word: &str, part: Precedence<'a>, join: fn(Vec<Test>) -> Test) -> Parsed {
        let (place, first) = (self.next.place, part(self)?);
        if self.next.text != word {
            return Ok(first);
        }
        let mut parts = vec![self.as_test(first, place)?];
        while self.take(word) {
            parts.push(self.test(part)?);
        }
        Ok(Phrase::Test(join(parts)))
    }

    fn negation(&mut self) -> Parsed {
        if !self.take("not") {
            return self.comparison();
        }
        let test = self.nested(|parser| parser.test(Parser::negation))?;
        Ok(Phrase::Test(Test::Not(test.into())))
    }

    fn comparison(&mut self) -> Parsed {
        let (place, first) = (self.next.place, self.total()?);
        let mut rest: Vec<(Relation, Number)> = Vec::new();
        while let Some(relation) = self.take_one_of(&words::RELATIONS) {
            rest.push((relation, self.number(Parser::total)?));
        }
        if rest.is_empty() {
            return Ok(first);
        }
        Ok(Phrase::Test(Test::Compare(
            self.as_number(first, place)?,
            rest,
        )))
    }

    fn total(&mut self) -> Parsed {
        self.arithmetic(&words::ADDING, Parser::product)
    }

    fn product(&mut self) -> Parsed {
        self.arithmetic(&words::MULTIPLYING, Parser::signed)
    }

    fn arithmetic(&mut self, operators: &[(&str, Operator)], operand: Precedence<'a>) -> Parsed {
        let (start, first) = (self.next.place, operand(self)?);
        let mut steps: Vec<Operation> = Vec::new();
        while let (place, Some(operator)) = (self.next.place, self.take_one_of(operators)) {
            if matches!(operator, Operator::Divide | Operator::Remainder) {
                self.check_divisor()?;
            }
            let operand = self.number(operand)?;
            steps.push(Operation {
                operator,
                operand,
                place,
            });
        }
        if steps.is_empty() {
            return Ok(first);
        }
        self.linear(self.as_number(first, start)?, steps)
    }

    /// `12 // 2top` is `12 // (2 * top)` to one reader, and `12 // 2 * top` to another.
    fn check_divisor(&self) -> Parsed<()> {
        let mut tokens = std::iter::successors(Some(self.next), |token| {
            Some(Token::from(self.text, token.end()))
        });
        match tokens.find(|token| !["+", "-"].contains(&token.text)) {
            Some(numeral)
                if numeral.kind == TokenKind::Numeral && self.touches_a_factor(numeral) =>
            {
                let error = self.fault(
                    numeral.place,
                    "this could divide by the number alone, or by the whole product",
                );
                Err(error
                    .with_fix("write the * out, with brackets if need be, as in x // (2 * top)"))
            }
            _ => Ok(()),
        }
    }

    fn touches_a_factor(&self, numeral: Token<'_>) -> bool {
        let Token { kind, text, place } = Token::from(self.text, numeral.end());
        place == numeral.end()
            && (text == "(" || kind == TokenKind::Word && !words::is_joining(text))
    }

    /// The arithmetic, if it keeps a claim linear.
    fn linear(&self, first: Number, steps: Vec<Operation>) -> Parsed {
        let mut varies = first.varies();
        for step in steps.iter().filter(|step| step.operand.varies()) {
            let cause = match step.operator {
                Operator::Multiply if varies => "both factors depend on r or c",
                Operator::Divide | Operator::Remainder => "the divisor depends on r or c",
                _ => {
                    varies = true;
                    continue;
                }
            };
            let fix = "a claim must be linear: multiply and divide only by constants";
            return Err(self.fault(step.place, cause).with_fix(fix));
        }
        Ok(Phrase::Number(Number::Arithmetic(first.into(), steps)))
    }

    fn signed(&mut self) -> Parsed {
        let (place, Some(operator)) = (self.next.place, self.take_one_of(&words::ADDING)) else {
            return self.atom();
        };
        let operand = self.nested(|parser| parser.number(Parser::signed))?;
        self.linear(
            Number::Literal(0),
            vec![Operation {
                operator,
                operand,
                place,
            }],
        )
    }

    fn atom(&mut self) -> Parsed {
        match (self.next.kind, self.next.text) {
            (TokenKind::Numeral, _) => self.numeral(),
            (TokenKind::Word, name) if !words::is_joining(name) => self.word(),
            (_, "(") => self.bracketed(["(", ")"], Parser::conditional),
            (_, "[") => self.list(),
            _ => Err(self.unexpected("a number, a name or a bracket")),
        }
    }

    /// A numeral multiplies what touches it, as in `3r` and `7(r + c)`.
    fn numeral(&mut self) -> Parsed {
        let token = self.advance();
        let value = number::whole(token.text, "the number", 0..=MAX_NUMERAL);
        let numeral = Number::Literal(value.map_err(|error| error.at(self.text, token.place))?);
        let place = self.next.place;
        if !self.touches_a_factor(token) {
            return Ok(Phrase::Number(numeral));
        }
        let (operator, operand) = (Operator::Multiply, self.number(Parser::atom)?);
        self.linear(
            numeral,
            vec![Operation {
                operator,
                operand,
                place,
            }],
        )
    }

    fn word(&mut self) -> Parsed {
        let Token { text, place, .. } = self.advance();
        Ok(
            match words::meaning(text, self.die).map_err(|error| error.at(self.text, place))? {
                Word::Number(number) => Phrase::Number(number),
                Word::Truth(truth) => Phrase::Test(Test::Literal(truth)),
                Word::Floor => self.bracketed(["(", ")"], Parser::fraction)?,
                Word::Function(function) => Phrase::Number(self.call(function, text, place)?),
            },
        )
    }

    fn fraction(&mut self) -> Parsed {
        let (dividend, place) = (self.number(Parser::product)?, self.next.place);
        if !self.take("/") {
            let fix = "write floor(x / n), with brackets round any sum in x";
            return Err(self.unexpected("'/'").with_fix(fix));
        }
        self.check_divisor()?;
        let (operator, operand) = (Operator::Divide, self.number(Parser::signed)?);
        self.linear(
            dividend,
            vec![Operation {
                operator,
                operand,
                place,
            }],
        )
    }

    fn call(&mut self, function: Function, name: &str, place: usize) -> Parsed<Number> {
        let arguments = self.listed(["(", ")"], |parser| parser.number(Parser::conditional))?;
        let (counts, in_words) = words::arguments_of(function);
        if !counts.contains(&arguments.len()) {
            let cause = format!("{name} takes {in_words}, not {}", arguments.len());
            return Err(self.fault(place, cause));
        }
        Ok(Number::Call(function, arguments))
    }

    /// A list of numbers or of lists. If indices follow, it is the number that they pick.
    fn list(&mut self) -> Parsed {
        let place = self.next.place;
        let rows = self.listed(["[", "]"], |parser| {
            let (start, phrase) = (parser.next.place, parser.conditional()?);
            match phrase {
                Phrase::List(row) => Ok((row.lengths, row.entries)),
                entry => Ok((Vec::new(), vec![parser.as_number(entry, start)?])),
            }
        })?;
        if rows.iter().any(|(lengths, _)| *lengths != rows[0].0) {
            return Err(self.fault(place, "the rows of this table differ in length"));
        }
        let mut table = Table {
            lengths: [&[rows.len()], &rows[0].0[..]].concat(),
            entries: rows.into_iter().flat_map(|(_, entries)| entries).collect(),
            indices: Vec::new(),
            place,
        };
        if self.next.text != "[" {
            return Ok(Phrase::List(table));
        }
        while table.indices.len() < table.lengths.len() {
            table
                .indices
                .push(self.bracketed(["[", "]"], |parser| parser.number(Parser::conditional))?);
        }
        Ok(Phrase::Number(Number::Lookup(table)))
    }

    /// One or more items between brackets, with commas between them and perhaps one after.
    fn listed<T>(
        &mut self,
        brackets: [&str; 2],
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.bracketed(brackets, |parser| {
            let mut items = vec![item(parser)?];
            while parser.take(",") && parser.next.text != brackets[1] {
                items.push(item(parser)?);
            }
            Ok(items)
        })
    }

    fn bracketed<T>(
        &mut self,
        [opening, closing]: [&str; 2],
        inside: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        self.expect(opening)?;
        let inside = self.nested(inside)?;
        self.expect(closing).map(|()| inside)
    }

    fn nested<T>(&mut self, inside: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_DEPTH {
            let cause = format!("this is nested deeper than the limit of {MAX_DEPTH}");
            return Err(self.fault(self.next.place, cause));
        }
        self.depth += 1;
        inside(self).inspect(|_| self.depth -= 1)
    }

    fn number(&mut self, level: Precedence<'a>) -> Parsed<Number> {
        let (place, phrase) = (self.next.place, level(self)?);
        self.as_number(phrase, place)
    }

    fn test(&mut self, level: Precedence<'a>) -> Parsed<Test> {
        let (place, phrase) = (self.next.place, level(self)?);
        self.as_test(phrase, place)
    }

    fn as_number(&self, phrase: Phrase, place: usize) -> Parsed<Number> {
        match phrase {
            Phrase::Number(number) => Ok(number),
            Phrase::List(_) => {
                Err(self.fault(place, "this list needs an index, as in [5, 8][r % 2]"))
            }
            // As in Python, true is 1 and false is 0.
            Phrase::Test(test) => Ok(Number::If(test.into(), [1, 0].map(Number::Literal).into())),
        }
    }

    fn as_test(&self, phrase: Phrase, place: usize) -> Parsed<Test> {
        match phrase {
            Phrase::Test(test) => Ok(test),
            Phrase::Number(Number::If(..)) => {
                let error = self.fault(place, "this is a number, where a comparison is needed");
                Err(error
                    .with_fix("as in Python, if binds loosest, so write x == (a if TEST else b)"))
            }
            Phrase::Number(_)
                if self.next.kind == TokenKind::End || words::is_joining(self.next.text) =>
            {
                let error = self.fault(place, "this is a number, where a comparison is needed");
                Err(error.with_fix("compare it with something, as in sum(r, c) >= top"))
            }
            _ => Err(self.unexpected("a comparison, such as '==' or '<='")),
        }
    }

    fn advance(&mut self) -> Token<'a> {
        let after = Token::from(self.text, self.next.end());
        std::mem::replace(&mut self.next, after)
    }

    fn take(&mut self, text: &str) -> bool {
        self.take_one_of(&[(text, ())]).is_some()
    }

    fn take_one_of<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        let &(_, choice) = choices.iter().find(|(text, _)| *text == self.next.text)?;
        self.advance();
        Some(choice)
    }

    fn expect(&mut self, text: &str) -> Parsed<()> {
        match self.take(text) {
            true => Ok(()),
            false => Err(self.unexpected(&quoted(text))),
        }
    }

    fn finish<T>(self, whole: T) -> Parsed<T> {
        match self.next.kind {
            TokenKind::End => Ok(whole),
            _ => Err(self.unexpected("an operator or the end")),
        }
    }

    fn unexpected(&self, wanted: &str) -> InputError {
        let found = match self.next.kind {
            TokenKind::End => "the end".into(),
            _ => quoted(self.next.text),
        };
        let error = self.fault(
            self.next.place,
            format!("expected {wanted}, but found {found}"),
        );
        match words::fix_for(self.next.text) {
            Some(fix) => error.with_fix(fix),
            None => error,
        }
    }

    fn fault(&self, place: usize, cause: impl Into<String>) -> InputError {
        InputError::new(cause).at(self.text, place)
    }
}
