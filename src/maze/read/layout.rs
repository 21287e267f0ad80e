//! How a maze file's lines split into cells.
//!
//! The separator is the first of comma, semicolon, tab and blanks that stands between cells, and that
//! leaves no other separator inside a cell. With none, each character is a cell.

use crate::InputError;
use crate::base::input::separator::Separator::{self, Blanks, Comma, Semicolon, Tab};
use crate::base::input::text::{self, Line};
use crate::base::input::{separator::is_separator, spreadsheet};
use crate::maze::tiles::{Legend, symbols};
use crate::maze::{Maze, Square};

/// Whether a line holds no cell that is written out.
fn is_empty(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// Whether a line before or after the others is a row.
pub(in crate::maze) fn is_row(line: &Line<'_>, legend: &Legend) -> bool {
    line.text
        .chars()
        .any(|character| !is_separator(character) || legend.uses(character))
}

fn every_mark() -> impl Iterator<Item = Separator> {
    Separator::ALL
        .into_iter()
        .filter(|&separator| separator != Blanks)
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices()
        .map(|(start, character)| &text[start..start + character.len_utf8()])
}

/// Editors drop the blanks that end a line, so empty cells follow without end.
fn padded(line: &str) -> impl Iterator<Item = &str> {
    characters(line).chain(std::iter::repeat(&line[line.len()..]))
}

/// The cells between marks, without the blanks around them.
fn fields(line: &str, mark: Separator) -> impl Iterator<Item = &str> {
    mark.split(line).map(str::trim)
}

/// Only a number such as `1,000` may hold a separator.
fn is_one_cell(piece: &str) -> bool {
    !piece.contains(is_separator) || spreadsheet::is_number(piece.trim_matches('"').trim())
}

fn is_wall(cell: &str) -> bool {
    Square::from_symbol(cell) == Some(Square::Blocked)
}

/// The columns that hold anything. A separator that indents or ends every row adds none.
#[derive(Clone, Copy)]
pub(in crate::maze) struct UsedColumns {
    first: usize,
    count: usize,
}

impl UsedColumns {
    fn of<'a, C: Iterator<Item = &'a str>>(
        lines: &[Line<'a>],
        cells: impl Fn(&'a str) -> C,
    ) -> UsedColumns {
        let cells = lines.iter().flat_map(|line| cells(line.text).enumerate());
        let filled = cells.filter(|(_, cell)| !cell.trim().is_empty());
        let (first, end) = filled.fold((usize::MAX, 0), |(first, end), (column, _)| {
            (column.min(first), end.max(column + 1))
        });
        UsedColumns {
            first: first.min(end),
            count: end.saturating_sub(first),
        }
    }
}

/// One way to split every line.
#[derive(Clone, Copy)]
pub(in crate::maze) enum GridLayout {
    /// A character for each cell.
    Packed,
    /// The same, where a blank is open.
    Corridors(UsedColumns),
    Blanks,
    /// One tab, semicolon or comma, so that a cell can be empty.
    Marked(Separator, UsedColumns),
    /// Any run of blanks, commas and semicolons, for a file that mixes them.
    Mixed,
    /// Under a legend: each row is split at its blanks, or else into characters.
    Symbols,
    /// Under a legend where a blank is a symbol: each character is a cell. Shorter rows are filled with blanks.
    Drawn {
        least_width: usize,
    },
}

impl GridLayout {
    /// A character that is part of a symbol is no separator.
    pub(in crate::maze) fn under(
        legend: &Legend,
        lines: &[Line<'_>],
        is_level: bool,
    ) -> Result<GridLayout, InputError> {
        if legend.tiles().is_empty() {
            return GridLayout::of(lines, is_level);
        }
        let texts = || lines.iter().map(|line| line.text);
        let separates = |mark: Separator| {
            !legend.uses(mark.mark()) && texts().any(|text| text.trim().contains(mark.mark()))
        };
        let marked = |mark: Separator| {
            GridLayout::Marked(mark, UsedColumns::of(lines, |text| fields(text, mark)))
        };
        let widths = || texts().map(|text| symbols(text).count());
        // A level's own rows may be lined up by runs of tabs.
        let is_lined_up = || is_level && !legend.has_blank() && widths().min() == widths().max();
        Ok(
            match [Semicolon, Comma].into_iter().find(|&mark| separates(mark)) {
                Some(mark) => marked(mark),
                None if separates(Tab) && !is_lined_up() => marked(Tab),
                None if legend.has_blank() => {
                    let widths = texts()
                        .map(|text| text.chars().count())
                        .filter(|_| legend.uses(' '));
                    GridLayout::Drawn {
                        least_width: widths.max().unwrap_or(0),
                    }
                }
                None => GridLayout::Symbols,
            },
        )
    }

    /// The grid of a level is printed with one blank between its cells, so there that is no corridor.
    fn of(lines: &[Line<'_>], is_level: bool) -> Result<GridLayout, InputError> {
        let texts = || lines.iter().map(|line| line.text);
        let anywhere = |mark: Separator| texts().any(|text| text.contains(mark.mark()));
        let is_between = |mark: Separator| {
            texts().any(|text| text.trim_matches(is_separator).contains(mark.mark()))
        };
        let marked = |mark: Separator| {
            GridLayout::Marked(mark, UsedColumns::of(lines, |text| fields(text, mark)))
        };
        let cuts_cleanly = |mark: Separator| {
            let has_no_other = |text: &str| {
                text.is_ascii()
                    && !Separator::ALL
                        .iter()
                        .any(|&other| other != mark && text.contains(other.mark()))
            };
            texts().all(|text| has_no_other(text) || fields(text, mark).all(is_one_cell))
        };
        if let Some(mark) = every_mark().find(|&mark| is_between(mark) && cuts_cleanly(mark)) {
            let aligned = (mark == Tab).then(|| aligned_by_tabs(lines)).flatten();
            return Ok(aligned.unwrap_or_else(|| marked(mark)));
        }
        let has_blanks = |text: &str| {
            text.contains([' ', '\t']) || !text.is_ascii() && text.contains(char::is_whitespace)
        };
        let has_cells_apart = texts().any(|text| has_blanks(text.trim_matches(is_separator)));
        let marks = || {
            [Semicolon, Comma]
                .into_iter()
                .filter(|&mark| is_between(mark) || has_cells_apart && anywhere(mark))
        };
        if marks().next().is_some() && !texts().all(|text| text.split_whitespace().all(is_one_cell))
        {
            // With an empty cell between them, the marks are surely not just padding.
            let has_empty_cell = |&mark: &Separator| {
                texts().any(|text| {
                    fields(text.trim_end_matches(is_separator), mark).any(str::is_empty)
                })
            };
            return match marks().find(has_empty_cell) {
                Some(mark) => Ok(marked(mark)),
                None => lines
                    .iter()
                    .try_for_each(check_has_no_thousands)
                    .map(|()| GridLayout::Mixed),
            };
        }
        if has_cells_apart || texts().any(|text| text.trim() == "-1") {
            return GridLayout::with_blanks(lines, is_level);
        }
        let indent = |text: &str| text.find(|other| other != ' ');
        let is_drawn = |text: &str| text.chars().all(|cell| " #*XxSsGgo".contains(cell));
        if texts().any(|text| indent(text) != indent(lines[0].text))
            && texts().all(is_drawn)
            && texts().flat_map(characters).any(is_wall)
        {
            return Ok(GridLayout::Corridors(UsedColumns::of(lines, characters)));
        }
        // No row has two cells written out. A tab that only indents the rows separates nothing.
        let edge = every_mark().find(|&mark| anywhere(mark)).map(marked);
        let is_indent = |layout: &GridLayout| {
            matches!(
                layout,
                GridLayout::Marked(Tab, UsedColumns { count: 1, .. })
            )
        };
        Ok(edge
            .filter(|layout| !is_indent(layout))
            .unwrap_or(GridLayout::Packed))
    }

    /// Blanks separate the cells, unless the walls are drawn solid around them.
    fn with_blanks(lines: &[Line<'_>], is_level: bool) -> Result<GridLayout, InputError> {
        let words = || lines.iter().flat_map(|line| line.text.split_whitespace());
        let is_walled_in = |line: &Line<'_>| {
            let row = line.text.trim();
            characters(row)
                .take(1)
                .chain(characters(row).last())
                .all(is_wall)
        };
        if words().any(|run| run.len() > 1 && characters(run).any(is_wall))
            && !lines.iter().any(|line| line.text.contains('\t'))
            && (!words().any(|run| run.contains('.')) || lines.iter().all(is_walled_in))
        {
            return Ok(GridLayout::Corridors(UsedColumns::of(lines, characters)));
        }
        let is_drawn = |word: &str| {
            word.len() == 1
                && !word.starts_with(|first: char| first == '.' || first.is_ascii_digit())
        };
        let gap = if is_level { "  " } else { " " };
        match lines
            .iter()
            .find_map(|line| Some((line, line.text.trim().matches(gap).next()?)))
        {
            Some((line, blank)) if words().all(is_drawn) && words().any(is_wall) => {
                let error =
                    InputError::new("the blanks may be open cells, or may only separate the cells");
                Err(line.blame(
                    blank,
                    error.with_fix("write each open cell as . and leave out any other blanks"),
                ))
            }
            _ => Ok(GridLayout::Blanks),
        }
    }

    /// Whether a line between two rows is no row itself.
    pub(super) fn is_gap(self, line: &str) -> bool {
        match self {
            GridLayout::Marked(mark, columns) => {
                is_empty(line) && (columns.count == 1 || !line.contains(mark.mark()))
            }
            GridLayout::Corridors(_) => line.is_empty(),
            GridLayout::Symbols => line.trim().is_empty(),
            GridLayout::Drawn { .. } => false,
            _ => is_empty(line),
        }
    }

    /// The cells of a row, each a slice of `line`.
    pub(in crate::maze) fn cells(self, line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            GridLayout::Packed => Box::new(characters(line.trim())),
            GridLayout::Blanks => Box::new(line.split_whitespace()),
            GridLayout::Marked(mark, used) => {
                Box::new(fields(line, mark).skip(used.first).take(used.count))
            }
            GridLayout::Mixed => Box::new(line.split(is_separator).filter(|cell| !cell.is_empty())),
            GridLayout::Symbols => symbols(line),
            GridLayout::Corridors(used) => Box::new(padded(line).skip(used.first).take(used.count)),
            GridLayout::Drawn { least_width } => {
                Box::new(padded(line).take(least_width.max(line.chars().count())))
            }
        }
    }

    /// What is doubtful about having read `maze` this way from `rows`, which are among the lines of `text`.
    pub(super) fn warning(self, text: &str, rows: &[Line<'_>], maze: &Maze) -> Option<String> {
        let could_be_weight = |line: &Line<'_>| {
            let digits = line.text.trim();
            !digits.starts_with('0')
                && digits
                    .parse::<u32>()
                    .is_ok_and(|weight| weight <= crate::Die::MAX_LABEL)
        };
        match self {
            GridLayout::Packed if maze.cols() > 1 && rows.iter().all(could_be_weight) => {
                Some("each digit is read as a cell; for one column of weights, end each line with a comma".into())
            }
            GridLayout::Symbols if rows.iter().any(|line| line.text.trim().contains("\t\t")) => {
                Some("a run of tabs is read as one separator, and no cell as empty".into())
            }
            GridLayout::Mixed => Some("the separators are mixed or uneven, so any run of them is read as one, and no cell as empty".into()),
            GridLayout::Corridors(UsedColumns { first, count }) => {
                let short = rows.iter().find(|line| line.text.chars().count() < first + count)?;
                Some(format!("line {} is shorter than the longest, and is filled with open cells", short.number))
            }
            // Where the open cells are empty, an empty edge may have been meant.
            GridLayout::Marked(mark, UsedColumns { count, .. }) if !text.contains(|cell: char| cell == '.' || cell.is_ascii_digit()) => {
                let width = |line: &Line<'_>| fields(line.text, mark).count();
                let has_more_rows = text::lines(text).filter(|line| width(line) >= count.max(2)).count() > rows.len();
                (has_more_rows || count > 1 && rows.iter().all(|line| width(line) > count)).then(|| {
                    "rows and columns at the edges that are wholly empty are left out; write . in one cell to keep one".into()
                })
            }
            _ => None,
        }
    }
}

/// Where open cells are written as dots, tabs only line the cells up if every two have the same run of
/// several between them, or if the rows would otherwise differ in length.
fn aligned_by_tabs(lines: &[Line<'_>]) -> Option<GridLayout> {
    lines
        .iter()
        .find(|line| fields(line.text, Tab).any(|cell| cell == "."))?;
    let runs = lines
        .iter()
        .flat_map(|line| line.text.trim().split(|other| other != '\t'));
    let mut runs = runs.filter(|run| !run.is_empty());
    if runs
        .next()
        .is_some_and(|first| first.len() > 1 && runs.all(|run| run == first))
    {
        return Some(GridLayout::Blanks);
    }
    let used = UsedColumns::of(lines, |text| fields(text, Tab));
    let is_short = |line: &Line<'_>| fields(line.text, Tab).count() < used.first + used.count;
    lines.iter().any(is_short).then_some(GridLayout::Mixed)
}

/// Where any separator cuts, `1,000` would be two cells.
fn check_has_no_thousands(line: &Line<'_>) -> Result<(), InputError> {
    let pieces = || line.text.split(is_separator);
    let is_digits =
        |piece: &str| !piece.is_empty() && piece.bytes().all(|byte| byte.is_ascii_digit());
    match pieces()
        .zip(pieces().skip(1))
        .find(|&(one, next)| is_digits(one) && next.len() == 3 && is_digits(next))
    {
        Some((number, _)) => {
            let error = InputError::new(
                "the separators are mixed, so this is ambiguous: it may be one number or two",
            );
            Err(line.blame(
                number,
                error.with_fix("use one separator throughout the file"),
            ))
        }
        None => Ok(()),
    }
}
