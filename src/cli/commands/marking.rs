//! `diepath maze --check`: a row for each route that was handed in.

use super::many_mazes::cause_at_its_line;
use crate::base::columns::{TextTable, yes_or_no};
use crate::cli::flags::PictureFlag;
use crate::cli::io::{Output, name_of, read_moves, terminal};
use crate::cli::{Failure, json};
use crate::files::Encoding;
use crate::maze::Puzzle;
use crate::request::MazeRequest;
use crate::{InputError, RouteCheck, SolveError, picture};
use std::io::Write;
use std::path::{Path, PathBuf};

/// The flags that only bear on a route that diepath finds, or on the level itself.
const FOR_SOLVING: [&str; 13] = [
    "after",
    "rate",
    "hints",
    "count",
    "modulo",
    "list",
    "algorithm",
    "depth",
    "heuristic",
    "stats",
    "par",
    "unique",
    "no-traps",
];

#[derive(clap::Args)]
pub(super) struct MarkingFlags {
    /// Mark the moves in each of these files instead of printing a route; - reads stdin
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = FOR_SOLVING)]
    check: Vec<PathBuf>,
    /// With --check, a route that is not the best fails too
    #[arg(long, requires = "check")]
    optimal: bool,
}

#[derive(serde::Serialize)]
struct RouteFile<'a> {
    file: &'a str,
}

pub(super) struct Marker<'a> {
    pub(super) request: MazeRequest,
    pub(super) puzzle: &'a Puzzle<'a>,
    pub(super) title: &'a str,
    pub(super) picture: &'a PictureFlag,
    pub(super) encoding: Encoding,
}

impl Marker<'_> {
    pub(super) fn run(
        mut self,
        flags: &MarkingFlags,
        is_json: bool,
        out: &mut Output,
    ) -> Result<(), Failure> {
        if flags.check.len() > 1 && self.picture.is_wanted() {
            let error = InputError::new("--picture writes one file, so it takes one route");
            return Err(error
                .with_fix("name just one, or leave the flag out")
                .into());
        }
        let mut table = TextTable::new(["file", "legal", "finished", "sum", "best", "fault"]);
        let (mut faults, mut unread) = (0, 0);
        for path in &flags.check {
            let file = name_of(path);
            let (first, none) = (RouteFile { file: &file }, || String::from("-"));
            match self.mark(path) {
                Ok(second) => {
                    let fault = if flags.optimal {
                        second.fault_if_optimal_is_required()
                    } else {
                        second.fault()
                    };
                    faults += usize::from(fault.is_some());
                    let verdicts = [second.is_legal(), second.arrives()]
                        .map(|verdict| yes_or_no(verdict).into());
                    let best = second.optimum().map_or_else(none, |best| best.to_string());
                    table.push([file.clone()].into_iter().chain(verdicts).chain([
                        second.sum().to_string(),
                        best,
                        fault.unwrap_or_default(),
                    ]));
                    if is_json {
                        json::print(out, &json::Joined { first, second })?;
                    }
                }
                Err(SolveError::Input(second)) => {
                    unread += 1;
                    table.push([
                        file.clone(),
                        none(),
                        none(),
                        none(),
                        none(),
                        cause_at_its_line(&second),
                    ]);
                    if is_json {
                        json::print(out, &json::Joined { first, second })?;
                    }
                }
                Err(stopped) => return Err(json::failing(stopped, is_json, out)),
            }
        }
        if !is_json {
            write!(out, "{table}")?;
        }
        let (count, wanted) = (
            flags.check.len(),
            if flags.optimal {
                "win with the best score"
            } else {
                "win the level"
            },
        );
        match (unread, faults) {
            (0, 0) => Ok(()),
            (0, _) => Err(Failure::Negative(format!(
                "{faults} of {count} routes do not {wanted}"
            ))),
            _ => Err(InputError::new(format!("{unread} of {count} files cannot be used")).into()),
        }
    }

    fn mark(&mut self, path: &Path) -> Result<RouteCheck, SolveError> {
        let route = terminal::heed(read_moves(path, self.encoding)?);
        let check = self.request.check(self.puzzle, &route)?;
        self.picture
            .write(|format| picture::played(self.title, self.puzzle, check.legal_part(), format))?;
        Ok(check)
    }
}
