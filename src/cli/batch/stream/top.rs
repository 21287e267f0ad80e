//! The top of a batch file: any titles, the header, and what the first row says about the columns.

use super::{Destination, Stream, numbered, too_long};
use crate::InputError;
use crate::base::input::separator::Separator;
use crate::cli::Failure;
use crate::cli::batch::cells::Cells;
use crate::cli::batch::header::{RowNames, named_separator};
use crate::cli::batch::layout::TableLayout;
use crate::cli::batch::lines::{NextLine, Span};
use crate::request::QueryColumns;

/// The most rows, and bytes, above the header.
const MAX_TITLE_ROWS: usize = 100;
const MAX_TITLE_BYTES: usize = 64 * 1024;

fn holds_no_cell(text: &str) -> bool {
    text.chars()
        .all(|character| character.is_whitespace() || ",;\u{1a}".contains(character))
}

/// The rows above the header or the first query.
#[derive(Default)]
struct Top {
    /// From a `sep=` line.
    separator: Option<Separator>,
    rows: Vec<Vec<u8>>,
    /// What to say if no header follows a row that is not empty.
    without_header: Option<InputError>,
}

impl Stream<'_> {
    /// Reads up to the first query, and passes on what is above it. `None` means that the file is
    /// empty.
    pub(super) fn opening(&mut self) -> Result<Option<TableLayout>, Failure> {
        let mut top = Top::default();
        let found = self.find_table(&mut top)?;
        let has_header = found
            .as_ref()
            .is_some_and(|(layout, _)| layout.names.is_some());
        if let Some(error) = top.without_header.take().filter(|_| !has_header) {
            return Err(self.refusal(error));
        }
        let Some((layout, first)) = found else {
            return Ok(None);
        };
        if let (0, Err(error)) = (layout.columns.rules().len(), &self.workers.solvers.usual) {
            return Err(error.clone().into());
        }
        if !self.style.json {
            self.begin_output(&top, &layout, first);
        }
        if !has_header {
            let doubt = layout.doubt_without_header(&self.text_of(first));
            doubt.into_iter().for_each(|doubt| self.warn(doubt));
            return Ok(Some(layout));
        }
        self.check_is_text(first)?;
        self.advance(first);
        self.fit_to_first_row(layout).map(Some)
    }

    /// The layout, with its header or its first query, which is left unread.
    fn find_table(&mut self, top: &mut Top) -> Result<Option<(TableLayout, Span)>, Failure> {
        while top.rows.len() <= MAX_TITLE_ROWS
            && top.rows.iter().map(Vec::len).sum::<usize>() <= MAX_TITLE_BYTES
        {
            let line = match self.line_at(0)? {
                NextLine::Line(line) => line,
                NextLine::TooLong => return Err(self.refusal(too_long(self.line))),
                _ => break,
            };
            let text = self.text_of(line);
            if let Some(separator) = named_separator(&text).filter(|_| top.without_header.is_none())
            {
                top.separator = Some(separator);
                self.advance(line);
                continue;
            }
            let mut title = line;
            for separator in Separator::ALL
                .into_iter()
                .filter(|&own| top.separator.is_none_or(|named| own == named))
            {
                let row = self.whole_row(separator, |_| false, line)?;
                let begun = TableLayout::begun_by(
                    numbered(self.line, &self.text_of(row)),
                    separator,
                    self.style.rule_columns,
                );
                if let Some(layout) = begun.map_err(|error| self.refusal(error))? {
                    return Ok(Some((layout, row)));
                }
                title = if row.end > title.end { row } else { title };
            }
            if !holds_no_cell(&text) || top.rows.len() == MAX_TITLE_ROWS {
                let error = match text.contains('\0') {
                    true => self.lines.input.encoding.does_not_fit(),
                    false => QueryColumns::not_named(),
                };
                top.without_header
                    .get_or_insert(error.on_line(self.line, &text, 0));
            }
            top.rows.push(self.lines.unread()[..title.end].into());
            self.advance(title);
        }
        Ok(None)
    }

    fn begin_output(&mut self, top: &Top, layout: &TableLayout, first: Span) {
        if self.destination == Destination::File {
            self.line_end = if first.next - first.end > 1 {
                b"\r\n"
            } else {
                b"\n"
            };
            self.pending
                .extend("\u{feff}".bytes().filter(|_| self.lines.input.is_marked));
        }
        if let Some(separator) = top.separator {
            self.pending
                .extend([b"sep=", &[separator.byte()][..], self.line_end].concat());
        }
        top.rows
            .iter()
            .for_each(|title| self.copy_row(title, None, layout));
        if layout.names.is_some() {
            let (header, separator) = (
                self.lines.unread()[..first.end].to_vec(),
                layout.separator.byte(),
            );
            let names = [&b"sum"[..], b"route"]
                .into_iter()
                .take(1 + usize::from(self.style.route));
            let added: Vec<u8> = names
                .flat_map(|name| [&[separator], name].concat())
                .collect();
            self.copy_row(&header, Some(&added), layout);
        }
    }

    /// The first row that has a cell, and that begins `start` bytes or more into the unread ones.
    fn filled_line(&mut self, mut start: usize) -> Result<Option<(usize, Span)>, Failure> {
        while let NextLine::Line(line) = self.line_at(start)? {
            if !holds_no_cell(
                &self
                    .lines
                    .input
                    .text(&self.lines.unread()[start..line.end])
                    .0,
            ) {
                return Ok(Some((start, line)));
            }
            start = line.next;
        }
        Ok(None)
    }

    /// The layout of the rows, which may have one cell fewer or more than the header.
    fn fit_to_first_row(&mut self, layout: TableLayout) -> Result<TableLayout, Failure> {
        while matches!(self.line_at(0)?, NextLine::Line(line) if holds_no_cell(&self.text_of(line)))
        {
            self.answer_one(&layout)?;
        }
        let NextLine::Line(line) = self.line_at(0)? else {
            return Ok(layout);
        };
        let row = self.whole_row(layout.separator, |_| false, line)?;
        let text = self.text_of(row);
        let first = numbered(self.line, &text);
        if let Some(layout) = layout.without_comment_mark(first, self.style.rule_columns) {
            return Ok(layout);
        }
        let has_names = match layout.row_names(first) {
            RowNames::None => false,
            RowNames::Surely => true,
            RowNames::IfNumbered {
                first_is_one,
                reads_without,
            } => {
                let second = first_is_one
                    .then(|| self.filled_line(row.next))
                    .transpose()?
                    .flatten();
                let is_numbered = second.is_some_and(|(start, line)| {
                    let (text, _) = self.lines.input.text(&self.lines.unread()[start..line.end]);
                    Cells::of(&text, layout.separator).cells[0].text() == "2"
                });
                if reads_without && !is_numbered {
                    self.warn("the rows end with a separator that the header lacks; if they begin with a name instead, give the header a cell for it");
                }
                is_numbered
            }
        };
        if has_names && !text.trim_start().starts_with('"') {
            self.warn(
                "the header is one cell short, so the first cell of each row is read as its name",
            );
        }
        Ok(if has_names {
            layout.with_row_names()
        } else {
            layout
        })
    }
}
