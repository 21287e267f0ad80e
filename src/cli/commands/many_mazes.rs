//! `diepath maze` on several files: a row for each, in order.

use super::query::{listed_routes, with_start};
use crate::cli::flags::Stated;
use crate::cli::io::{Output, name_of, terminal};
use crate::cli::{Failure, json};
use crate::files::Encoding;
use crate::request::{LevelSource, MazeRequest, Solved};
use crate::search::Progress;
use crate::{InputError, SolveError};
use serde::Serialize;
use std::io::Write;
use std::path::{Path, PathBuf};

/// What a row shows.
#[derive(Clone, Copy)]
pub(super) struct RowStyle {
    is_json: bool,
    has_count: bool,
    has_effort: bool,
    has_stats: bool,
}

impl RowStyle {
    pub(super) fn of(stated: &Stated<'_>, is_json: bool) -> RowStyle {
        RowStyle {
            is_json,
            has_count: stated.has("count") || stated.has("modulo"),
            has_effort: stated.has("rate"),
            has_stats: stated.has("stats"),
        }
    }

    /// `cells` are the status, the sum, the rolls, the count, the effort, the visited states and the route.
    fn row(
        self,
        file: &str,
        file_width: usize,
        [status, sum, rolls, count, effort, visited, route]: [&str; 7],
    ) -> String {
        let optional = [
            (self.has_count, count),
            (self.has_effort, effort),
            (self.has_stats, visited),
        ]
        .into_iter();
        let optional: String = optional
            .filter(|&(is_shown, _)| is_shown)
            .map(|(_, cell)| format!("{cell:>7}  "))
            .collect();
        let row =
            format!("{file:file_width$}  {status:10}  {sum:>6}  {rolls:>5}  {optional}{route}");
        row.trim_end().replace(char::is_control, " ") + "\n"
    }
}

/// How a file fared, from best to worst. The worst of them sets the exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FileStatus {
    Optimal,
    Unproved,
    Unmet,
    NoRoute,
    Unfinished,
    Bad,
}

impl FileStatus {
    fn of(result: &Result<Solved, SolveError>) -> FileStatus {
        match result {
            Ok(solved) => FileStatus::of_solved(solved),
            Err(SolveError::NoRoute(_)) => FileStatus::NoRoute,
            Err(SolveError::Unfinished(_)) => FileStatus::Unfinished,
            Err(SolveError::Input(_)) => FileStatus::Bad,
        }
    }

    pub(super) fn of_solved(solved: &Solved) -> FileStatus {
        match solved.unmet() {
            Some([_, ..]) => FileStatus::Unmet,
            _ if solved.answer.is_optimal() => FileStatus::Optimal,
            _ => FileStatus::Unproved,
        }
    }

    pub(super) fn name(self) -> &'static str {
        [
            "optimal",
            "unproved",
            "unmet",
            "no-route",
            "unfinished",
            "error",
        ][self as usize]
    }
}

#[derive(Serialize)]
struct RowHead<'a> {
    file: &'a str,
    status: &'static str,
}

fn print_json(
    first: RowHead<'_>,
    result: &Result<Solved, SolveError>,
    out: &mut Output,
) -> Result<(), Failure> {
    match result {
        Ok(second) => json::print(out, &json::Joined { first, second }),
        Err(second) => json::print(out, &json::Joined { first, second }),
    }
}

/// The sum, the rolls, the count, and the route or else what is wrong.
fn cells(result: &Result<Solved, SolveError>) -> [String; 4] {
    let none = || String::from("-");
    let reason = match result {
        Ok(Solved {
            answer,
            optima,
            unmet,
            ..
        }) => {
            let routes = match (unmet.as_deref(), listed_routes(optima)) {
                (Some(unmet @ [_, ..]), _) => unmet.iter().map(ToString::to_string).collect(),
                (_, Some(listed)) => listed.collect(),
                (_, None) => vec![with_start(answer.route(), answer.chosen_start())],
            };
            let count = optima.count().map_or_else(none, |count| count.to_string());
            return [
                answer.sum().to_string(),
                answer.route().len().to_string(),
                count,
                routes.join("; "),
            ];
        }
        Err(SolveError::Input(error)) => cause_at_its_line(error),
        Err(error) => error.to_string(),
    };
    [none(), none(), none(), reason]
}

pub(super) fn cause_at_its_line(error: &InputError) -> String {
    match error.line().zip(error.column()) {
        Some((line, column)) => format!("line {line}, column {column}: {}", error.cause()),
        None => error.cause().into(),
    }
}

fn print_row(
    path: &Path,
    encoding: Encoding,
    request: &MazeRequest,
    style: RowStyle,
    file_width: usize,
    out: &mut Output,
) -> Result<FileStatus, Failure> {
    let (file, result) = (
        name_of(path),
        request
            .run(LevelSource::EncodedFile(path, encoding))
            .map(terminal::heed),
    );
    let status = FileStatus::of(&result);
    if style.is_json {
        print_json(
            RowHead {
                file: &file,
                status: status.name(),
            },
            &result,
            out,
        )?;
    } else {
        let [sum, rolls, count, route] = cells(&result);
        let stats = result
            .as_ref()
            .map_or_else(SolveError::stats, |solved| solved.answer.stats());
        let effort = result
            .as_ref()
            .ok()
            .and_then(|solved| solved.rating?.effort());
        let effort = effort.map_or("-".into(), |effort| format!("{effort:.1}"));
        let visited = stats.map_or("-".into(), |stats| stats.visited().to_string());
        out.write_all(
            style
                .row(
                    &file,
                    file_width,
                    [
                        status.name(),
                        &sum,
                        &rolls,
                        &count,
                        &effort,
                        &visited,
                        &route,
                    ],
                )
                .as_bytes(),
        )?;
    }

    Ok(status)
}

pub(super) fn run(
    files: &[PathBuf],
    encoding: Encoding,
    request: &MazeRequest,
    style: RowStyle,
    out: &mut Output,
) -> Result<(), Failure> {
    let widths = files.iter().map(|path| name_of(path).chars().count());
    let file_width = widths.max().unwrap_or(0).max("file".len());
    if !style.is_json {
        let heading = style.row(
            "file",
            file_width,
            [
                "status", "sum", "rolls", "count", "effort", "visited", "route",
            ],
        );
        out.write_all(heading.as_bytes())?;
    }
    let is_watched = out.is_terminal();
    let mut statuses: Vec<FileStatus> = Vec::with_capacity(files.len());
    for (done, path) in (0..).zip(files) {
        let progress = Progress::new("solving the levels", done, "files").of(files.len() as u64);
        terminal::progress(|| progress.to_string());
        statuses.push(
            progress.covering(|| print_row(path, encoding, request, style, file_width, out))?,
        );
        if is_watched {
            out.flush()?;
        }
    }
    let worst = statuses
        .iter()
        .copied()
        .max()
        .unwrap_or(FileStatus::Optimal);
    let count = statuses.iter().filter(|&&status| status == worst).count();
    let share = format!("{count} of {} files", files.len());
    match worst {
        FileStatus::Optimal | FileStatus::Unproved => Ok(()),
        FileStatus::Unmet => Err(Failure::Negative(format!(
            "an expectation is not met in {share}"
        ))),
        FileStatus::NoRoute => Err(Failure::Negative(format!("no route exists in {share}"))),
        FileStatus::Unfinished => Err(Failure::Limit(format!(
            "the work reached a limit in {share}"
        ))),
        FileStatus::Bad => Err(InputError::new(format!("{share} cannot be used"))
            .with_fix("run one alone to see all that is wrong with it")
            .into()),
    }
}
