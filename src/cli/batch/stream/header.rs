//! The start of a batch's output, and what its first rows say about the columns.

use super::top::{Top, holds_no_cell};
use super::{Destination, RowText, Stream, numbered};
use crate::cli::Failure;
use crate::cli::batch::detect::Detector;
use crate::cli::batch::input::narrow_text;
use crate::cli::batch::layout::Layout;
use crate::cli::batch::lines::{Next, Span};
use crate::cli::batch::row_names::{FirstRow, doubt_without_header, first_number};

impl Stream<'_> {
    pub(super) fn begin_output(&mut self, top: &Top, first: Span) {
        if self.style.json {
            return;
        }
        if self.destination == Destination::File {
            self.line_end = if first.next - first.end > 1 {
                b"\r\n"
            } else {
                b"\n"
            };
            if self.lines.input.is_marked || self.lines.input.is_surely_latin {
                self.pending.extend("\u{feff}".bytes());
            }
        }
        if let Some(separator) = top.separator {
            self.pending
                .extend([b"sep=", &[separator.byte()][..], self.line_end].concat());
        }
    }

    /// Waits for the first row that begins `start` bytes or more into the unread ones, and says
    /// whether it begins with `number`. `None` means that there is none.
    fn next_row_begins_with(
        &mut self,
        number: u64,
        mut start: usize,
        layout: &Layout,
    ) -> Result<Option<bool>, Failure> {
        while let Next::Line(span) = self.line_at(start)? {
            let text = narrow_text(&self.lines.unread()[start..span.end]);
            if !holds_no_cell(&text) {
                return Ok(Some(first_number(layout, &text) == Some(number)));
            }
            start = span.next;
        }
        Ok(None)
    }

    /// With no header, the lines above the first query are bad rows.
    pub(super) fn open_without_header(
        &mut self,
        layout: Layout,
        top: &Top,
        first: &RowText,
    ) -> Result<Layout, Failure> {
        for title in &top.titles {
            self.pass_through(title, |stream, line| stream.answer_row(&layout, line))?;
        }
        // The first row is answered before the second is waited for.
        self.answer_one(&layout)?;
        let counts_on = |number: u64| self.next_row_begins_with(number, 0, &layout);
        if let Some(doubt) = doubt_without_header(&layout, &first.text, counts_on)? {
            self.warn(doubt);
        }
        Ok(layout)
    }

    pub(super) fn open_with_header(
        &mut self,
        layout: Layout,
        top: &Top,
        header: &RowText,
    ) -> Result<Layout, Failure> {
        let ignored = Detector::ignored_rules(&layout);
        if !ignored.is_empty() {
            self.warn(format!(
                "columns named after rules ({}) are only passed through; --rule-columns makes \
                 them count",
                ignored.join(", ")
            ));
        }
        if !self.style.json {
            let separator = char::from(layout.separator.byte());
            let mut added = format!("{separator}sum");
            if self.style.route {
                added += &format!("{separator}route");
            }
            for (row, added) in top
                .titles
                .iter()
                .map(|title| (title, None))
                .chain([(header, Some(added.as_bytes()))])
            {
                self.pass_through(row, |stream, line| {
                    stream.write(&layout.separator.split(line.text), added, &layout);
                    Ok(())
                })?;
            }
        }
        self.judge_row_names(layout)
    }

    /// The layout of the rows, judged by the first under the header.
    fn judge_row_names(&mut self, layout: Layout) -> Result<Layout, Failure> {
        while let Next::Line(span) = self.line_at(0)? {
            if holds_no_cell(&narrow_text(&self.lines.unread()[..span.end])) {
                self.advance(span, 1);
                continue;
            }
            let (span, _) = self
                .whole_row(&layout.with_row_names(), span)?
                .unwrap_or((span, 1));
            let text = narrow_text(&self.lines.unread()[..span.end]).into_owned();
            let Some(first) = FirstRow::with_extra_cell(&layout, numbered(self.line, &text)) else {
                break;
            };
            let has_name = first.has_name(|| self.next_row_begins_with(2, span.next, &layout))?;
            if let Some(doubt) = first.doubt(has_name) {
                self.warn(doubt);
            }
            return Ok(if has_name {
                layout.with_row_names()
            } else {
                layout
            });
        }
        Ok(layout)
    }
}
