//! First lines that are not rows: a size, or the column numbers that pandas writes.

use super::MazeReader;
use crate::base::input::{separator::is_separator, text::Line};
use crate::maze::Maze;
use crate::{InputError, Reading, SolveError};

/// The numbers on a line, if it holds nothing else. An `x` may stand between them.
fn numbers(line: &str) -> Option<Vec<usize>> {
    let words = line
        .split(|character| is_separator(character) || matches!(character, 'x' | 'X' | '×' | '"'));
    words
        .filter(|word| !word.is_empty())
        .take(crate::die::MAX_GRID_SIDE + 1)
        .map(|word| word.parse().ok())
        .collect()
}

fn warned(mut reading: Reading<Maze>, line: Line<'_>, warning: &str) -> Reading<Maze> {
    reading
        .warnings
        .push(format!("line {} {warning}", line.number));
    reading
}

impl MazeReader<'_> {
    pub(super) fn read_with_heading(
        &mut self,
        lines: &[Line<'_>],
    ) -> Result<Reading<Maze>, SolveError> {
        let [first, _, ..] = *lines else {
            return self.read_rows(lines);
        };
        // Excel names a file's separator so.
        if first
            .text
            .get(..4)
            .is_some_and(|start| start.eq_ignore_ascii_case("sep="))
        {
            return self.read_rows(self.trimmed(&lines[1..]));
        }
        match numbers(first.text).as_deref() {
            Some(counted @ [0, _, ..]) if counted.iter().copied().eq(0..counted.len()) => {
                self.read_under_column_numbers(lines)
            }
            Some(&[side]) if side > 1 => self.read_under_size(lines, [side, side]),
            Some(&[one, other]) => self.read_under_size(lines, [one, other]),
            _ => self.read_rows(lines),
        }
    }

    fn read_under_size(
        &mut self,
        lines: &[Line<'_>],
        size @ [one, other]: [usize; 2],
    ) -> Result<Reading<Maze>, SolveError> {
        let first = lines[0];
        let below = self.read_rows(self.trimmed(&lines[1..]));
        let found = below
            .as_ref()
            .ok()
            .map(|reading| [reading.value.rows, reading.value.cols]);
        let is_size = found == Some(size) || found == Some([other, one]);
        // Empty cells after a size do not make it a row.
        let is_full_row = |whole: &Maze| {
            whole.cols <= 2 || !first.text.ends_with(is_separator) && whole.cols <= first.text.len()
        };
        match (self.read_rows(lines), found) {
            (Ok(whole), _) if is_size && is_full_row(&whole.value) => Ok(warned(
                whole,
                first,
                "is read as a row of weights, though it could be the size; if it is, delete it",
            )),
            _ if is_size => below,
            (Err(SolveError::Input(_)), Some([rows, cols]))
                if first.text.trim().contains(is_separator) =>
            {
                let cause = format!(
                    "this is not a row, and the maze below is {rows} x {cols}, not {one} x {other}"
                );
                Err(first
                    .blame(
                        first.text,
                        InputError::new(cause).with_fix("correct the size, or delete this line"),
                    )
                    .into())
            }
            // Under a size, the fault is more likely in the rows than in their not matching the
            // first line.
            (Err(SolveError::Input(_)), None) if size.contains(&(lines.len() - 1)) => below,
            (whole, _) => whole,
        }
    }

    fn read_under_column_numbers(
        &mut self,
        lines: &[Line<'_>],
    ) -> Result<Reading<Maze>, SolveError> {
        let (first, rows) = (lines[0], &lines[1..]);
        let has_corner = first
            .text
            .trim_start_matches('"')
            .starts_with([',', ';', '\t']);
        let has_its_number = |(number, line): (usize, &Line<'_>)| {
            line.text
                .split(is_separator)
                .next()
                .is_some_and(|cell| cell.trim_matches('"').parse() == Ok(number))
        };
        if has_corner && rows.iter().enumerate().all(has_its_number) {
            let warning = "and the first column only number the cells, and are left out";
            return Ok(warned(self.read_from_column(rows, 1)?, first, warning));
        }
        let warning =
            "is read as a row of weights, though it could be column numbers; if it is, delete it";
        Ok(warned(self.read_rows(lines)?, first, warning))
    }
}
