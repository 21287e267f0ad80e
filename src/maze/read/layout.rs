//! How a maze file's lines split into cells.

use crate::InputError;
use crate::input::spreadsheet;
use crate::input::text::{self, Line};
use crate::maze::{Maze, Square};

pub(super) fn is_separator(character: char) -> bool {
    character == ',' || character == ';' || character.is_whitespace()
}

/// Whether a line holds no cell that is written out.
pub(super) fn is_empty(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// What stands between cells. It is the same for the whole file.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    Nothing,
    Blanks,
    /// One tab, semicolon or comma, so that a cell can be empty.
    Mark(char),
}

impl Separator {
    pub(super) fn of(lines: &[Line<'_>]) -> Separator {
        let anywhere = |mark: char| lines.iter().any(|line| line.text.contains(mark));
        let between_cells = |mark: char| {
            lines
                .iter()
                .any(|line| line.text.trim_matches(is_separator).contains(mark))
        };
        let has_blanks = lines.iter().any(|line| {
            let line = line.text.trim();
            line == "-1"
                || line.contains(' ')
                || line.contains('\t')
                || (!line.is_ascii() && line.contains(char::is_whitespace))
        });
        let separates = |mark: char| match mark {
            '\t' => !lines.iter().any(|line| {
                [",\t", ";\t"]
                    .iter()
                    .any(|padded| line.text.contains(padded))
            }),
            ',' => {
                !has_blanks
                    || lines
                        .iter()
                        .any(|line| has_comma_outside_numbers(line.text))
            }
            _ => true,
        };
        let present = ['\t', ';', ',']
            .into_iter()
            .filter(|&mark| anywhere(mark) && separates(mark));
        // A tab that only indents the rows, or only ends them, separates nothing.
        let has_columns =
            |mark: char| mark != '\t' || (!has_blanks && UsedColumns::of(mark, lines).count > 1);
        let mark = present
            .clone()
            .find(|&mark| between_cells(mark))
            .or_else(|| present.rev().find(|&mark| has_columns(mark)));
        mark.map_or(
            if has_blanks {
                Separator::Blanks
            } else {
                Separator::Nothing
            },
            Separator::Mark,
        )
    }

    /// Whether some cell is a number that a looser split would cut in two.
    pub(super) fn keeps_a_number_whole(self, lines: &[Line<'_>]) -> bool {
        let could_be_cut = |cell: &str| {
            cell.contains(is_separator) && spreadsheet::has_marks(cell.trim_matches('"'))
        };
        lines.iter().any(|line| match self {
            Separator::Mark(mark) => {
                fields(line.text, mark).any(|cell| could_be_cut(cell) && !is_list(cell))
            }
            _ => line.text.split_whitespace().any(could_be_cut),
        })
    }
}

/// Whether a cell is several numbers with blanks between them that cannot be thousands marks, as in
/// `1 2 3`.
fn is_list(cell: &str) -> bool {
    !cell.contains(',')
        && cell
            .split_whitespace()
            .skip(1)
            .any(|group| group.len() != 3)
}

fn has_comma_outside_numbers(line: &str) -> bool {
    let is_digit = |index: usize| line.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    line.match_indices(',')
        .any(|(index, _)| !is_digit(index.wrapping_sub(1)) || !is_digit(index + 1))
}

/// The cells between marks, without the blanks around them. A mark inside quotes is part of its
/// cell.
fn fields(line: &str, mark: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let ends_cell = move |character: char| {
        quoted ^= character == '"';
        character == mark && !quoted
    };
    line.split(ends_cell).map(str::trim)
}

/// The columns that hold anything. A separator that indents or ends every row adds none.
#[derive(Clone, Copy)]
pub(super) struct UsedColumns {
    first: usize,
    count: usize,
}

impl UsedColumns {
    fn spanning(filled: impl Iterator<Item = usize>) -> UsedColumns {
        let (first, end) = filled.fold((usize::MAX, 0), |(first, end), column| {
            (column.min(first), end.max(column + 1))
        });
        UsedColumns {
            first: first.min(end),
            count: end.saturating_sub(first),
        }
    }

    fn of(mark: char, lines: &[Line<'_>]) -> UsedColumns {
        let cells = lines
            .iter()
            .flat_map(|line| fields(line.text, mark).enumerate());
        UsedColumns::spanning(
            cells
                .filter(|(_, cell)| !cell.is_empty())
                .map(|(column, _)| column),
        )
    }
}

/// One way to split every line.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// A character for each cell.
    Packed,
    Blanks,
    Marked {
        mark: char,
        columns: UsedColumns,
    },
    /// Any run of blanks, commas and semicolons, for a file that mixes them.
    Mixed {
        mark: char,
    },
    /// A character for each cell, where a blank is open.
    Corridors(UsedColumns),
}

impl Layout {
    pub(super) fn strict(separator: Separator, lines: &[Line<'_>]) -> Layout {
        match separator {
            Separator::Nothing => Layout::Packed,
            Separator::Blanks => Layout::Blanks,
            Separator::Mark('\t') if is_spaced_out(lines) => Layout::Blanks,
            Separator::Mark(mark) => Layout::Marked {
                mark,
                columns: UsedColumns::of(mark, lines),
            },
        }
    }

    /// What to try when the strict layout fails.
    pub(super) fn looser(separator: Separator, lines: &[Line<'_>]) -> Vec<Layout> {
        let any = |test: &dyn Fn(&str) -> bool| lines.iter().any(|line| test(line.text));
        if let Separator::Mark(mark) = separator {
            // With an empty cell between commas or semicolons, the marks are surely not just
            // padding.
            let has_empty_cell = mark != '\t'
                && any(&|line| {
                    fields(line.trim_end_matches(is_separator), mark).any(str::is_empty)
                });
            let only_edges = mark == '\t' && !any(&|line| line.trim().contains(is_separator));
            return if has_empty_cell {
                Vec::new()
            } else {
                vec![if only_edges {
                    Layout::Packed
                } else {
                    Layout::Mixed { mark }
                }]
            };
        }
        let is_wall = |cell: &str| Square::from_symbol(cell) == Some(Square::Blocked);
        let has_solid_wall = any(&|line| {
            line.split_whitespace()
                .any(|run| run.len() > 1 && characters(run).any(is_wall))
        });
        let is_walled_in = |line: &str| {
            characters(line.trim())
                .take(1)
                .chain(characters(line.trim()).last())
                .all(is_wall)
        };
        let blanks_are_open = !any(&|line| line.contains('.')) || !any(&|line| !is_walled_in(line));
        if !has_solid_wall || !blanks_are_open || !any(&|line| line.trim_end().contains(' ')) {
            return Vec::new();
        }
        let cells = lines.iter().flat_map(|line| line.text.chars().enumerate());
        vec![Layout::Corridors(UsedColumns::spanning(
            cells
                .filter(|(_, cell)| *cell != ' ')
                .map(|(column, _)| column),
        ))]
    }

    pub(super) fn is_corridors(self) -> bool {
        matches!(self, Layout::Corridors(_))
    }

    /// Whether a line between two rows is no row itself.
    pub(super) fn is_gap(self, line: &str) -> bool {
        match self {
            Layout::Marked { mark, columns } => {
                is_empty(line) && (columns.count == 1 || !line.contains(mark))
            }
            Layout::Corridors(_) => line.is_empty(),
            _ => is_empty(line),
        }
    }

    /// Calls `take` with each cell of `line`.
    pub(super) fn split<'a>(
        self,
        line: &'a str,
        take: impl FnMut(&'a str) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        match self {
            Layout::Packed => characters(line.trim()).try_for_each(take),
            Layout::Blanks => line.split_whitespace().try_for_each(take),
            Layout::Marked { mark, columns } => fields(line, mark)
                .skip(columns.first)
                .take(columns.count)
                .try_for_each(take),
            Layout::Mixed { .. } => line
                .split(is_separator)
                .filter(|cell| !cell.is_empty())
                .try_for_each(take),
            Layout::Corridors(columns) => {
                // Editors drop the blanks that end a line.
                let padded = characters(line).chain(std::iter::repeat(&line[line.len()..]));
                padded
                    .skip(columns.first)
                    .take(columns.count)
                    .map(str::trim)
                    .try_for_each(take)
            }
        }
    }

    /// What is doubtful about having read `maze` this way.
    pub(super) fn warning(self, lines: &[Line<'_>], maze: &Maze) -> Option<String> {
        let could_be_weight = |line: &Line<'_>| {
            let digits = line.text.trim();
            !digits.starts_with('0')
                && digits
                    .parse::<u32>()
                    .is_ok_and(|weight| weight <= crate::Die::MAX_LABEL)
        };
        match self {
            Layout::Packed if maze.cols() > 1 && lines.iter().all(could_be_weight) => Some(
                "each digit is read as a cell; for one column of weights, end each line with a \
                 comma"
                    .into(),
            ),
            Layout::Mixed { .. } => Some(
                "the separators are mixed or uneven, so any run of them is read as one, and no \
                 cell as empty"
                    .into(),
            ),
            Layout::Corridors(UsedColumns { first, count }) => {
                let short = lines
                    .iter()
                    .find(|line| line.text.chars().count() < first + count)?;
                Some(format!(
                    "line {} is shorter than the longest, and is filled with open cells",
                    short.number
                ))
            }
            _ => None,
        }
    }
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices()
        .map(|(start, character)| &text[start..start + character.len_utf8()])
}

/// Whether open cells are written as `.`, and every two cells have the same run of several tabs
/// between them.
fn is_spaced_out(lines: &[Line<'_>]) -> bool {
    let mut runs = lines
        .iter()
        .flat_map(|line| line.text.trim().split(|character| character != '\t'))
        .filter(|run| !run.is_empty());
    let Some(first) = runs.next().filter(|run| run.len() > 1) else {
        return false;
    };
    runs.all(|run| run == first)
        && lines
            .iter()
            .any(|line| line.text.split_whitespace().any(|cell| cell == "."))
}

/// Warns if rows or columns of empty cells were left off the edges of a maze whose open cells are
/// empty too. `rows` are the lines of `text` that were read.
pub(super) fn dropped_edges(text: &str, rows: &[Line<'_>]) -> Option<String> {
    if text.contains(|character: char| character == '.' || character.is_ascii_digit()) {
        return None;
    }
    let Separator::Mark(mark) = Separator::of(rows) else {
        return None;
    };
    let count = UsedColumns::of(mark, rows).count;
    let full_rows =
        text::lines(text).filter(|line| fields(line.text, mark).count() >= count.max(2));
    let has_more_columns = count > 1
        && rows
            .iter()
            .all(|line| fields(line.text, mark).count() > count);
    (full_rows.count() > rows.len() || has_more_columns).then(|| {
        "rows and columns at the edges that are wholly empty are left out; write . in one cell to \
         keep one"
            .into()
    })
}
