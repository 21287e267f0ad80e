//! Rows that are more than one ordinary line: a quoted cell that spans lines, or a line past the
//! limit.

use super::{Stream, too_long};
use crate::cli::Failure;

use crate::base::input::separator::Separator;
use crate::cli::batch::cells::Cells;
use crate::cli::batch::layout::TableLayout;
use crate::cli::batch::lines::{NextLine, Span};
use crate::cli::batch::rows::Reply;

/// The most lines that one quoted cell may span.
const MAX_QUOTED_LINES: usize = 100;

impl Stream<'_> {
    /// The row that begins with `line`, which has more lines if a quoted cell spans them. A stray quote
    /// must not swallow the rows after it, so lines are joined only if the quote is closed properly, at
    /// the end of a cell, and never in a column that `is_input`.
    pub(super) fn whole_row(
        &mut self,
        separator: Separator,
        is_input: impl Fn(usize) -> bool,
        line: Span,
    ) -> Result<Span, Failure> {
        let mut span = line;
        let (mut start, mut open_cell): (usize, Option<usize>) = (0, None);
        for lines in 1..=MAX_QUOTED_LINES {
            if self.lines.unread()[start..span.end].contains(&b'"') {
                let text = self.text_of(span);
                let row = Cells::of(&text, separator);
                let still_open = row.unclosed.then(|| row.cells.len() - 1);
                let closed_badly = |&cell: &usize| {
                    still_open != Some(cell)
                        && !row.cells.get(cell).is_some_and(|cell| cell.is_quoted())
                };
                if open_cell.as_ref().is_some_and(closed_badly) {
                    break;
                }
                open_cell = still_open;
            }
            match open_cell {
                None => return Ok(Span { lines, ..span }),
                Some(cell) if is_input(cell) => break,
                Some(_) => start = span.next,
            }
            let NextLine::Line(next) = self.line_at(start)? else {
                break;
            };
            span = next;
        }
        Ok(line)
    }

    /// A line too long to hold is a bad row. Its text streams through as one quoted cell, so that
    /// nothing is lost.
    pub(super) fn pass_on_long_line(&mut self, layout: &TableLayout) -> Result<(), Failure> {
        let reply = Reply::bad(too_long(self.line));
        self.count(self.line, &reply);
        let kept = !self.style.json;
        let is_guarded = kept && self.style.guards;
        self.pending.extend(
            kept.then_some(b'"')
                .into_iter()
                .chain(is_guarded.then_some(b'\'')),
        );
        self.tally.guarded += u64::from(is_guarded);
        loop {
            let last = if let NextLine::Line(span) = self.lines.line_at(0) {
                Some(span)
            } else {
                None
            };
            let unread = self.lines.unread();
            let length = memchr::memchr2(b'\n', b'\r', unread).unwrap_or(unread.len());
            let quoted = unread[..length]
                .iter()
                .flat_map(|&byte| std::iter::repeat_n(byte, 1 + usize::from(byte == b'"')));
            self.pending.extend(quoted.filter(|_| kept));
            if let Some(span) = last {
                self.lines.take(span.next);
                break;
            }
            self.lines.take(length);
            if matches!(self.line_at(0)?, NextLine::End) {
                break;
            }
        }
        self.line += 1;
        if kept {
            self.pending.push(b'"');
            self.copy_answered(b"", &reply, layout);
            return Ok(());
        }
        reply.write_json(
            self.line - 1,
            std::iter::empty(),
            layout,
            self.style,
            &mut self.pending,
        )
    }
}
