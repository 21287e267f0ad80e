//! Random claims, and what they mean at one offset, worked out the slow, obvious way. The sums come
//! from the ordinary solver, one query at a time.

use crate::oracle::{Faces, Game, Square};
use diepath::{Cell, SolveError, Solver};
use proptest::prelude::*;
use proptest::sample::select;
use std::cmp::Ordering;
use std::fmt;

/// `None` is no route.
pub type Value = Option<i128>;

#[derive(Clone, Debug)]
pub enum Term {
    Number(i128),
    Name(&'static str),
    Operation(Box<Term>, &'static str, Box<Term>),
    Call(&'static str, Vec<Term>),
    /// One of these, chosen by a remainder.
    Pick(Vec<Term>, Box<Term>),
    /// The first if the second is below the third, and otherwise the fourth.
    If(Box<[Term; 4]>),
}

#[derive(Clone, Debug)]
pub enum Sentence {
    Compare(Term, &'static str, Term),
    Between(Term, Term, Term),
    Join(Box<Sentence>, &'static str, Box<Sentence>),
    Not(Box<Sentence>),
}

fn listed(terms: &[Term]) -> String {
    terms
        .iter()
        .map(Term::to_string)
        .collect::<Vec<_>>()
        .join(", ")
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Term::Number(number) => write!(out, "{number}"),
            Term::Name(name) => write!(out, "{name}"),
            Term::Operation(left, sign, right) => write!(out, "({left} {sign} {right})"),
            Term::Call(name, terms) => write!(out, "{name}({})", listed(terms)),
            Term::If(terms) => {
                let [first, low, high, other] = &**terms;
                write!(out, "({first} if {low} < {high} else {other})")
            }
            Term::Pick(terms, index) => {
                write!(out, "[{}][{index} % {}]", listed(terms), terms.len())
            }
        }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sentence::Compare(left, sign, right) => write!(out, "{left} {sign} {right}"),
            Sentence::Between(low, middle, high) => write!(out, "{low} <= {middle} < {high}"),
            Sentence::Join(left, word, right) => write!(out, "({left} {word} {right})"),
            Sentence::Not(sentence) => write!(out, "(not {sentence})"),
        }
    }
}

pub fn order(one: Value, other: Value) -> Ordering {
    (one.is_none(), one).cmp(&(other.is_none(), other))
}

fn rounded_down(dividend: i128, divisor: i128) -> i128 {
    (dividend * divisor.signum()).div_euclid(divisor.abs())
}

/// A game's sums, as stated, with monotone routes, and with the largest sought.
pub struct Twin {
    game: Game,
    solvers: [Solver; 3],
    /// The sides of the latest comparison.
    pub compared: [Value; 2],
}

impl Twin {
    pub fn new(game: &Game) -> Twin {
        let rules = [
            game.rules(),
            game.rules().monotone(true),
            game.rules().maximize(true),
        ];
        Twin {
            game: game.clone(),
            solvers: rules.map(|rules| Solver::new(&rules).unwrap()),
            compared: [None; 2],
        }
    }

    pub fn posed(game: &Game, die: Faces) -> Twin {
        Twin::new(&Game {
            die,
            ..game.clone()
        })
    }

    pub fn sum(&self, kind: usize, rows: i128, cols: i128) -> Value {
        // Without edges a route may start anywhere, and the farthest targets need all the room.
        let ends = |span: Option<(i64, i64)>, offset: i128| {
            let start = span.map_or(-offset / 2, |(low, high)| 1.clamp(low, high).into());
            let on_board = span
                .is_none_or(|(low, high)| (low.into()..=high.into()).contains(&(start + offset)));
            on_board.then(|| [start, start + offset].map(|end| i64::try_from(end).unwrap()))
        };
        let (rows, cols) = (ends(self.game.rows, rows)?, ends(self.game.cols, cols)?);
        let [from, to] = [0, 1].map(|end| Cell::new(rows[end], cols[end]).unwrap());
        match self.solvers[kind].sum(from, to) {
            Err(SolveError::NoRoute(_)) => None,
            sum => Some(sum.unwrap() as i128),
        }
    }

    pub fn value(&self, term: &Term, at: Square) -> Value {
        match term {
            Term::Number(number) => Some(*number),
            Term::Name("r") => Some(at.0.into()),
            Term::Name("c") => Some(at.1.into()),
            Term::Name(name) => {
                let faces = ["west", "east", "top", "bottom", "south", "north"];
                Some(self.game.die[faces.iter().position(|face| face == name)?].into())
            }
            Term::Operation(left, sign, right) => {
                let (left, right) = (self.value(left, at)?, self.value(right, at)?);
                Some(match *sign {
                    "+" => left + right,
                    "-" => left - right,
                    "*" => left * right,
                    "//" => rounded_down(left, right),
                    _ => left - right * rounded_down(left, right),
                })
            }
            Term::Call(name, terms) => {
                let values: Vec<Value> = terms.iter().map(|term| self.value(term, at)).collect();
                match *name {
                    "abs" => Some(values[0]?.abs()),
                    "min" => values
                        .into_iter()
                        .min_by(|&one, &other| order(one, other))?,
                    "max" => values
                        .into_iter()
                        .max_by(|&one, &other| order(one, other))?,
                    "mfs" => self.sum(0, values[0]? - 1, values[1]? - 1),
                    "sum" => self.sum(0, values[0]?, values[1]?),
                    "monotone" => self.sum(1, values[0]?, values[1]?),
                    _ => self.sum(2, values[0]?, values[1]?),
                }
            }
            Term::If(terms) => {
                let holds = order(self.value(&terms[1], at), self.value(&terms[2], at)).is_lt();
                self.value(&terms[if holds { 0 } else { 3 }], at)
            }
            Term::Pick(terms, index) => {
                let index = self.value(index, at)?.rem_euclid(terms.len() as i128);
                self.value(&terms[index as usize], at)
            }
        }
    }

    fn compare(&mut self, left: &Term, sign: &str, right: &Term, at: Square) -> bool {
        self.compared = [self.value(left, at), self.value(right, at)];
        let order = order(self.compared[0], self.compared[1]);
        match sign {
            "==" => order.is_eq(),
            "!=" => order.is_ne(),
            "<" => order.is_lt(),
            "<=" => order.is_le(),
            ">" => order.is_gt(),
            _ => order.is_ge(),
        }
    }

    pub fn is_true(&mut self, sentence: &Sentence, at: Square) -> bool {
        match sentence {
            Sentence::Compare(left, sign, right) => self.compare(left, sign, right, at),
            Sentence::Between(low, middle, high) => {
                self.compare(low, "<=", middle, at) && self.compare(middle, "<", high, at)
            }
            Sentence::Join(left, "and", right) => self.is_true(left, at) && self.is_true(right, at),
            Sentence::Join(left, _, right) => self.is_true(left, at) || self.is_true(right, at),
            Sentence::Not(sentence) => !self.is_true(sentence, at),
        }
    }
}

fn operation(left: Term, sign: &'static str, right: Term) -> Term {
    // To negate `none` is refused, so what is negated is kept below a bound that no sum reaches.
    let bounded = |term: Term| Term::Call("min", vec![term, Term::Number(10i128.pow(30))]);
    let (left, right) = match (left, sign, right) {
        (left, "-", right) | (left @ Term::Number(..0), "*", right) => (left, bounded(right)),
        (left, "//", right @ Term::Number(..0)) => (bounded(left), right),
        (left, _, right) => (left, right),
    };
    Term::Operation(left.into(), sign, right.into())
}

/// Arithmetic on these leaves, with factors of at most 3 at each level.
fn arithmetic(leaf: impl Strategy<Value = Term> + 'static, depth: u32) -> BoxedStrategy<Term> {
    let grown = leaf.prop_recursive(depth, 8, 2, |part| {
        let pair = || (part.clone(), part.clone());
        let divisor = select(vec![2, 2, 3, 4, 5, 7, -2, -3]).prop_map(Term::Number);
        prop_oneof![
            4 => (pair(), select(vec!["+", "-"])).prop_map(|((left, right), sign)| operation(left, sign, right)),
            2 => (-3..=3i128, part.clone()).prop_map(|(factor, term)| operation(Term::Number(factor), "*", term)),
            2 => (part.clone(), select(vec!["//", "%"]), divisor).prop_map(|(left, sign, right)| operation(left, sign, right)),
            1 => prop::array::uniform4(part.clone()).prop_map(|terms| Term::If(terms.into())),
            1 => part.clone().prop_map(|term| Term::Call("abs", vec![term])),
            2 => (select(vec!["min", "max"]), prop::collection::vec(part.clone(), 2..4)).prop_map(|(name, terms)| Term::Call(name, terms)),
            1 => (prop::collection::vec(part.clone(), 1..4), part.clone()).prop_map(|(terms, index)| Term::Pick(terms, index.into())),
        ]
    });
    grown.boxed()
}

fn plain_leaf() -> impl Strategy<Value = Term> {
    prop_oneof![3 => select(vec!["r", "c"]).prop_map(Term::Name), 1 => (-9..=9i128).prop_map(Term::Number)]
}

pub fn any_sum() -> impl Strategy<Value = Term> {
    let shifted =
        |name| (-4..=4i128).prop_map(move |by| operation(Term::Name(name), "+", Term::Number(by)));
    let argument = |name| prop_oneof![2 => Just(Term::Name(name)), 2 => shifted(name), 1 => arithmetic(plain_leaf(), 2)];
    let name = select(vec!["sum", "sum", "sum", "mfs", "monotone", "maximum"]);
    (name, argument("r"), argument("c"))
        .prop_map(|(name, rows, cols)| Term::Call(name, vec![rows, cols]))
}

fn label() -> impl Strategy<Value = Term> {
    select(vec![
        "west", "east", "top", "bottom", "south", "north", "none",
    ])
    .prop_map(Term::Name)
}

pub fn any_estimate() -> impl Strategy<Value = Term> {
    arithmetic(prop_oneof![4 => plain_leaf(), 1 => label()], 3)
}

pub fn any_term() -> impl Strategy<Value = Term> {
    arithmetic(
        prop_oneof![4 => any_sum(), 3 => plain_leaf(), 1 => label()],
        2,
    )
}

pub fn any_sentence() -> impl Strategy<Value = Sentence> {
    let sign = select(vec!["==", "!=", "!=", "<", "<=", ">", ">="]);
    let leaf = prop_oneof![
        6 => (any_term(), sign, any_term()).prop_map(|(left, sign, right)| Sentence::Compare(left, sign, right)),
        1 => (any_term(), any_term(), any_term()).prop_map(|(low, middle, high)| Sentence::Between(low, middle, high)),
    ];
    leaf.prop_recursive(2, 3, 2, |part| {
        prop_oneof![
            3 => (part.clone(), select(vec!["and", "or", "or"]), part.clone())
                .prop_map(|(left, word, right)| Sentence::Join(left.into(), word, right.into())),
            1 => part.prop_map(|sentence| Sentence::Not(sentence.into())),
        ]
    })
}
