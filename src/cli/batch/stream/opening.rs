//! The top of a batch file: titles, and the header or first query that sets the layout.

use super::{Destination, Stream, numbered, too_long};
use crate::cli::Failure;
use crate::cli::batch::layout::{COORDINATES, Layout};
use crate::cli::batch::lines::{Next, Span};
use crate::cli::io::{decode, terminal};
use crate::{Die, InputError};

/// The most lines, and bytes, before the header or the first query.
const MAX_TITLE_LINES: usize = 100;
const MAX_TITLE_BYTES: usize = 64 * 1024;

impl Stream<'_> {
    /// Reads up to the first query, and passes on what is above it. `None` means that the file is
    /// empty.
    pub(super) fn opening(&mut self) -> Result<Option<Layout>, Failure> {
        let name = self.lines.input.name.clone();
        let mut titles: Vec<(usize, String)> = Vec::new();
        let unrecognised = |titles: &[(usize, String)]| {
            let error = InputError::new("neither a header nor a row of four numbers was found")
                .with_fix(format!(
                    "write four numbers on each line, or a header that names {}",
                    COORDINATES.join(", ")
                ));
            Failure::from(error.on_line(titles[0].0, &titles[0].1, 0).in_file(&name))
        };
        let (layout, span) = loop {
            let span = match self.line_at(0)? {
                Next::Line(span) => span,
                Next::TooLong => return Err(too_long(self.line).in_file(&name).into()),
                _ => {
                    return if titles.is_empty() {
                        Ok(None)
                    } else {
                        Err(unrecognised(&titles))
                    };
                }
            };
            let text = decode(&self.lines.unread()[..span.end]).into_owned();
            if let Some(layout) =
                Layout::detect(numbered(self.line, &text)).map_err(|error| error.in_file(&name))?
            {
                break (layout, span);
            }
            if !text
                .trim_matches(|character: char| {
                    character.is_whitespace() || ",;\u{1a}".contains(character)
                })
                .is_empty()
            {
                titles.push((self.line, text));
            }
            if titles.len() > MAX_TITLE_LINES
                || titles.iter().map(|(_, title)| title.len()).sum::<usize>() > MAX_TITLE_BYTES
            {
                return Err(unrecognised(&titles));
            }
            self.advance(span, 1);
        };
        // A heading or a note may be quoted over several lines, with more columns after it.
        let (span, lines) = self.whole_row(&layout, span)?.unwrap_or((span, 1));
        let whole = decode(&self.lines.unread()[..span.end]);
        let layout = Layout::detect(numbered(self.line, &whole))
            .map_err(|error| error.in_file(&name))?
            .unwrap_or(layout);
        if let (None, Err(error)) = (layout.die, &self.solvers.usual) {
            return Err(error.clone().into());
        }
        if self.destination == Destination::File && !self.style.json {
            self.line_end = if span.next - span.end > 1 {
                b"\r\n"
            } else {
                b"\n"
            };
            self.pending
                .extend("\u{feff}".bytes().filter(|_| self.lines.input.wants_mark));
        }
        self.pass_on_top(&layout, &titles, span)?;
        if layout.names.is_some() {
            self.advance(span, lines);
        }
        Ok(Some(layout))
    }

    /// Above a header, lines are titles. With no header, they are bad rows.
    fn pass_on_top(
        &mut self,
        layout: &Layout,
        titles: &[(usize, String)],
        first: Span,
    ) -> Result<(), Failure> {
        let text = decode(&self.lines.unread()[..first.end]).into_owned();
        let cells = layout.separator.split(&text);
        if layout.names.is_none() {
            if cells
                .cells
                .get(4)
                .is_some_and(|cell| cell.text().parse::<Die>().is_ok())
            {
                terminal::warn(
                    "the fifth column looks like a die, but is only passed through; a header with \
                     a die column makes it count",
                );
            }
            return titles
                .iter()
                .try_for_each(|(number, title)| self.answer_row(layout, numbered(*number, title)));
        }
        if !self.style.json {
            titles
                .iter()
                .for_each(|(_, title)| self.write(&layout.separator.split(title), &[], layout));
            self.write(&cells, &["sum".into(), "route".into()], layout);
        }

        Ok(())
    }
}
