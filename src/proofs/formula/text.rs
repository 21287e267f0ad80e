//! Formulas and sequences in words.

use super::notation::Notation;
use super::{Formula, Sector, Sequence, Shift};
use std::fmt::{self, Formatter};

fn or_none(value: Option<impl ToString>) -> String {
    value.map_or("none".into(), |value| value.to_string())
}

impl Sector {
    /// Its two edges, as in `r >= 2` and `r + c <= -4`.
    fn conditions(&self) -> [String; 2] {
        let (first, last) = (self.first(), self.last());
        let least = i128::from(self.margin()) * first.cross(last);
        let mut normals = [
            Shift::new(first.cols, -first.rows),
            Shift::new(-last.cols, last.rows),
        ];
        normals.sort_by_key(|normal| (normal.cols != 0, normal.rows != 0));
        let linear = |per_row, per_col| Notation::Mathematics.linear(per_row, per_col);
        normals.map(|normal| {
            let (per_row, per_col) = (i128::from(normal.rows), i128::from(normal.cols));
            if per_row <= 0 && per_col <= 0 {
                format!("{} <= {}", linear(-per_row, -per_col), -least)
            } else {
                format!("{} >= {least}", linear(per_row, per_col))
            }
        })
    }
}

impl fmt::Display for Sector {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let ([one, other], (expression, table)) = (self.conditions(), self.sum.written());
        writeln!(out, "For {one} and {other}:\n    {expression}")?;
        let width = table
            .iter()
            .flatten()
            .map(|&entry| or_none(entry).len())
            .max()
            .unwrap_or(0);
        for (index, row) in table.iter().enumerate() {
            let entries: Vec<String> = row
                .iter()
                .map(|&entry| format!("{:>width$}", or_none(entry)))
                .collect();
            let (opening, ending) = (
                if index == 0 { "T = [" } else { "" },
                if index + 1 == table.len() { "]" } else { "," },
            );
            writeln!(out, "    {opening:5}[{}]{ending}", entries.join(", "))?;
        }
        Ok(())
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.rules())?;
        writeln!(
            out,
            "Let r and c be the target's row and column less the start's. The {} sum is:",
            self.rules().aim()
        )?;
        for sector in self.sectors() {
            write!(out, "\n{sector}")?;
        }
        let tables: Vec<_> = self
            .sectors()
            .iter()
            .flat_map(|sector| sector.sum.written().1)
            .collect();
        if !tables.is_empty() {
            let no_route = if tables.iter().flatten().any(Option::is_none) {
                ", and none means no route"
            } else {
                ""
            };
            writeln!(out, "\nA remainder is never negative{no_route}.")?;
        }
        Ok(())
    }
}

/// As in `1 + 2*n`.
fn coordinate(first: i64, step: i64) -> String {
    let steps = if step.abs() == 1 {
        "n".into()
    } else {
        format!("{}*n", step.abs())
    };
    if step == 0 {
        first.to_string()
    } else {
        format!("{first} {} {steps}", if step < 0 { '-' } else { '+' })
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (from, to, step) = (self.path.from, self.path.first_target(), self.path.step);
        let (row, col) = (
            coordinate(to.row(), step.rows),
            coordinate(to.col(), step.cols),
        );
        writeln!(out, "{}", self.rules)?;
        writeln!(
            out,
            "a(n) is the {} sum from ({}, {}) to ({row}, {col}), for n >= 0.\n",
            self.rules.aim(),
            from.row(),
            from.col()
        )?;
        let terms: Vec<String> = self
            .terms()
            .iter()
            .map(|&term| or_none(term))
            .chain(["...".into()])
            .collect();
        for line in terms.chunks(16) {
            writeln!(
                out,
                "{}{}",
                line.join(", "),
                if line[line.len() - 1] == "..." {
                    "\n"
                } else {
                    ","
                }
            )?;
        }
        let (period, from_n) = (self.period(), self.start() + self.period() as u128);
        let added = if self.step() == 0 {
            String::new()
        } else {
            format!(" + {}", self.step())
        };
        match self.routes_in_eight {
            0 => writeln!(out, "No route exists for n >= {}.", self.start()),
            8 => writeln!(out, "a(n) = a(n-{period}){added} for n >= {from_n}."),
            _ => writeln!(
                out,
                "a(n) = a(n-{period}){added} for n >= {from_n}, or neither has a route."
            ),
        }
    }
}
