//! The columns of a table of queries, as its header names them.
//!
//! A column that is named after something that shapes a query is used, or else the table is refused.

use super::SolverRequest;
use crate::base::input::{OptionSet, Value, names};
use crate::{Face, InputError, Reading, Settings};

#[cfg(feature = "maze")]
const LEVEL_RULES: &[&str] = crate::maze::LevelSettings::OWN_NAMES;
#[cfg(not(feature = "maze"))]
const LEVEL_RULES: &[&str] = &[];

pub(crate) const COORDINATES: [&str; 4] = ["from_row", "from_col", "to_row", "to_col"];
pub(crate) const ENDS: [&str; 2] = ["from", "to"];

/// The setting that has such columns copied, and not read.
const RULE_COLUMNS: &str = "rule-columns";

/// How R writes an empty cell.
const NOT_AVAILABLE: &str = "NA";

/// Where a table keeps its queries and their rules. Columns are counted from 0.
///
/// ```
/// use diepath::request::QueryColumns;
///
/// let columns = QueryColumns::named(&["From Row", "to_row", "fromCol", "to_col"])?.into_value();
/// assert_eq!(columns.unwrap().query(), [0, 2, 1, 3]);
/// # Ok::<(), diepath::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueryColumns {
    pub(crate) query: Vec<usize>,
    rules: Vec<(usize, RulePart)>,
}

/// What a column states: a whole rule, or one face of the die or of the end rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct RulePart {
    rule: &'static str,
    face: Option<Face>,
}

/// Whether a header's columns that are named after rules are read as rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RuleColumns {
    /// Each sets its rule for its row.
    #[default]
    Read,
    /// They are the user's own, like any other column.
    Copied,
}

/// One spelling for all the ways that people write a column's name.
fn plain_name(name: &str) -> String {
    names::words(name).concat().replace("column", "col")
}

fn rule_named(name: &str, mut rules: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    rules.find(|rule| plain_name(rule) == name)
}

impl RulePart {
    /// `name` is plain. A face alone is one of the die's.
    fn named(name: &str) -> Option<RulePart> {
        let rules = Settings::NAMES
            .iter()
            .copied()
            .filter(|&rule| rule != Settings::FOR_MAZES);
        let face_of = |(prefix, rule): (&str, &'static str)| {
            let face = Some(name.strip_prefix(prefix)?.parse().ok()?);
            Some(RulePart { rule, face })
        };
        let whole = rule_named(name, rules).map(|rule| RulePart { rule, face: None });
        whole.or_else(|| {
            [("", "die"), ("die", "die"), ("end", "end")]
                .into_iter()
                .find_map(face_of)
        })
    }
}

impl QueryColumns {
    /// Reads a header as a batch file's is read. `None` means that it does not name a query's columns.
    ///
    /// # Errors
    /// As for [`QueryColumns::read`].
    pub fn named(header: &[impl AsRef<str>]) -> Result<Reading<Option<QueryColumns>>, InputError> {
        QueryColumns::read(header, RuleColumns::Read).map(Reading::sure)
    }

    /// The same, with a choice about the columns that are named after rules.
    ///
    /// # Errors
    /// It names only some of a query's columns, names something twice, or names a rule that only a
    /// maze has.
    pub fn read(
        header: &[impl AsRef<str>],
        rule_columns: RuleColumns,
    ) -> Result<Option<QueryColumns>, InputError> {
        let names: Vec<String> = header
            .iter()
            .map(|name| plain_name(name.as_ref()))
            .collect();
        let place = |name: &str| names.iter().position(|own| *own == plain_name(name));
        let is_named = |wanted: &&[&str]| wanted.iter().filter_map(|name| place(name)).count() >= 2;
        let Some(wanted) = [&COORDINATES[..], &ENDS].into_iter().find(is_named) else {
            return Ok(None);
        };
        let twice = |name: &str| {
            InputError::new(format!("the header has two {name} columns")).with_fix("rename one")
        };
        let mut columns = QueryColumns::at(Vec::new());
        for name in wanted {
            if names.iter().filter(|own| **own == plain_name(name)).count() > 1 {
                return Err(twice(name));
            }
            let missing = || InputError::new(format!("the header has no {name} column"));
            let place = place(name)
                .ok_or_else(|| missing().with_fix(format!("it needs {}", wanted.join(", "))));
            columns.query.push(place?);
        }
        if rule_columns == RuleColumns::Copied {
            return Ok(Some(columns));
        }
        let of_mazes = LEVEL_RULES.iter().copied().filter(|&rule| rule != "title");
        let unusable = of_mazes.chain([Settings::FOR_MAZES]).chain(COORDINATES);
        for (column, name) in names
            .iter()
            .enumerate()
            .filter(|(column, _)| !columns.query.contains(column))
        {
            if let Some(rule) = rule_named(name, unusable.clone()) {
                let cause = match COORDINATES.contains(&rule) || ENDS.contains(&rule) {
                    true => format!(
                        "the column {rule} is part of a query, but other columns give all of it"
                    ),
                    false => {
                        format!("the column {rule} is named after a rule that only a maze has")
                    }
                };
                return Err(InputError::new(cause)
                    .with_fix("rename it")
                    .for_setting(RULE_COLUMNS));
            }
            let part = RulePart::named(name);
            if columns
                .rules
                .iter()
                .any(|&(_, earlier)| Some(earlier) == part)
            {
                return Err(twice(header[column].as_ref()).for_setting(RULE_COLUMNS));
            }
            columns.rules.extend(part.map(|part| (column, part)));
        }
        Ok(Some(columns))
    }

    /// The error for a table whose names do not say where its queries are.
    pub fn not_named() -> InputError {
        InputError::new("the names of the columns do not say where the query is").with_fix(format!(
            "name them {}, or else {}",
            COORDINATES.join(", "),
            ENDS.join(" and ")
        ))
    }

    /// A query at these places, with no rules.
    pub(crate) fn at(query: Vec<usize>) -> QueryColumns {
        QueryColumns {
            query,
            rules: Vec::new(),
        }
    }

    /// The same, once a column has been put before them all.
    pub(crate) fn shifted(mut self) -> QueryColumns {
        let rules = self.rules.iter_mut().map(|(column, _)| column);
        self.query
            .iter_mut()
            .chain(rules)
            .for_each(|column| *column += 1);
        self
    }

    /// The four columns of from_row, from_col, to_row and to_col, or else two that hold whole cells.
    pub fn query(&self) -> &[usize] {
        &self.query
    }

    /// The column that gives a row its whole die, if there is one.
    pub fn die(&self) -> Option<usize> {
        let whole = RulePart {
            rule: "die",
            face: None,
        };
        self.rules
            .iter()
            .find(|&&(_, part)| part == whole)
            .map(|&(column, _)| column)
    }

    /// If a row's only rule is its die: the one column that has it, or the six that have its faces, in the
    /// order of [`Face::ALL`].
    pub fn only_die(&self) -> Option<Vec<usize>> {
        let of_face = |face: Face| {
            self.rules.iter().find(|(_, part)| {
                *part
                    == RulePart {
                        rule: "die",
                        face: Some(face),
                    }
            })
        };
        let columns = match self.die() {
            Some(column) => vec![column],
            None => Face::ALL
                .into_iter()
                .map(|face| Some(of_face(face)?.0))
                .collect::<Option<_>>()?,
        };
        (columns.len() == self.rules.len()).then_some(columns)
    }

    /// The columns that give a row rules of its own.
    pub fn rules(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.rules.iter().map(|&(column, _)| column)
    }

    /// `usual` with the rules of one row, whose `cells` are those of [`QueryColumns::rules`]. A cell
    /// that is empty, `NA` or NaN leaves its rule as it is.
    ///
    /// # Errors
    /// A cell does not suit its rule, or the row states a rule both whole and by its faces.
    pub fn request_for(
        &self,
        usual: &SolverRequest,
        cells: impl IntoIterator<Item = Value>,
    ) -> Result<SolverRequest, InputError> {
        let mut stated: Vec<(&str, Value)> = Vec::new();
        let mut faces = [("die", Vec::new()), ("end", Vec::new())];
        for (&(_, RulePart { rule, face }), cell) in self.rules.iter().zip(cells) {
            match (face, cell) {
                (_, Value::Nothing) => {}
                (_, Value::Real(number)) if number.is_nan() => {}
                (_, Value::Text(text)) if ["", NOT_AVAILABLE].contains(&text.trim()) => {}
                (None, cell) => stated.push((rule, cell)),
                (Some(face), cell) => faces[usize::from(rule == "end")]
                    .1
                    .push((face.name().into(), cell)),
            }
        }
        let by_face = faces.into_iter().filter(|(_, faces)| !faces.is_empty());
        stated.extend(by_face.map(|(rule, faces)| (rule, Value::Named(faces))));
        usual
            .clone()
            .with(stated)
            .map_err(|error| error.for_setting(RULE_COLUMNS))
    }

    /// The first column that states part of `rule`.
    pub(crate) fn column_of(&self, rule: &str) -> Option<usize> {
        self.rules
            .iter()
            .find(|(_, part)| part.rule == rule)
            .map(|&(column, _)| column)
    }
}
