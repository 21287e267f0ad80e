//! The top of a batch file: titles, and the header or first query that sets the layout.

use super::{Destination, RowText, Stream, numbered, too_long};
use crate::InputError;
use crate::cli::Failure;
use crate::cli::batch::cells::Separator;
use crate::cli::batch::detect::{Detector, named_separator};
use crate::cli::batch::layout::{COORDINATES, Layout};
use crate::cli::batch::lines::{Next, Span};
use crate::cli::batch::row_names::{RowNames, doubt_without_header};
use crate::cli::io::decode;

/// The most lines, and bytes, before the header or the first query.
const MAX_TITLE_LINES: usize = 100;
const MAX_TITLE_BYTES: usize = 64 * 1024;

fn holds_no_cell(text: &str) -> bool {
    text.chars()
        .all(|character| character.is_whitespace() || ",;\u{1a}".contains(character))
}

fn unrecognised(first_title: &RowText) -> InputError {
    InputError::new("neither a header nor a query was found")
        .with_fix(format!(
            "write four numbers or two chess squares on each line, or a header that names {}",
            COORDINATES.join(", ")
        ))
        .on_line(first_title.number, &first_title.text, 0)
}

/// The lines above the header or the first query.
#[derive(Default)]
struct Top {
    /// From a `sep=` line.
    separator: Option<Separator>,
    titles: Vec<RowText>,
}

impl Top {
    fn is_too_long(&self) -> bool {
        let bytes: usize = self.titles.iter().map(|title| title.text.len()).sum();
        self.titles.len() > MAX_TITLE_LINES || bytes > MAX_TITLE_BYTES
    }
}

impl Stream<'_> {
    /// Reads up to the first query, and passes on what is above it. `None` means that the file is
    /// empty.
    pub(super) fn opening(&mut self) -> Result<Option<Layout>, Failure> {
        let name = self.lines.input.name.clone();
        let named = |error: InputError| Failure::from(error.in_file(&name));
        let mut detector = Detector {
            separators: Separator::ALL.into(),
            rule_columns: self.style.rule_columns,
        };
        let mut top = Top::default();
        let (layout, span) = loop {
            let span = match self.line_at(0)? {
                Next::Line(span) => span,
                Next::TooLong => return Err(named(too_long(self.line))),
                _ => {
                    return top
                        .titles
                        .first()
                        .map_or(Ok(None), |title| Err(named(unrecognised(title))));
                }
            };
            let row = self.text_up_to(span);
            if let Some(separator) = named_separator(&row.text).filter(|_| top.titles.is_empty()) {
                (top.separator, detector.separators) = (Some(separator), vec![separator]);
            } else if let Some(layout) = detector
                .detect(numbered(row.number, &row.text))
                .map_err(named)?
            {
                break (layout, span);
            } else if !holds_no_cell(&row.text) {
                top.titles.push(row);
            }
            if top.is_too_long() {
                return Err(named(unrecognised(&top.titles[0])));
            }
            self.advance(span, 1);
        };
        // A heading or a note may be quoted over several lines, with more columns after it.
        let (span, lines) = self.whole_row(&layout, span)?.unwrap_or((span, 1));
        let first = self.text_up_to(span);
        let layout = detector
            .detect(numbered(first.number, &first.text))
            .map_err(named)?
            .unwrap_or(layout);
        if let (true, Err(error)) = (layout.rules.is_empty(), &self.workers.solvers.usual) {
            return Err(error.clone().into());
        }
        self.begin_output(&top, span);
        if layout.names.is_none() {
            return self
                .open_without_header(layout, &top, &first, span)
                .map(Some);
        }
        self.advance(span, lines);
        self.open_with_header(layout, &top, &first).map(Some)
    }

    fn begin_output(&mut self, top: &Top, first: Span) {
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

    /// The line after `span`, if it has arrived. Waiting for it could stall a program that waits
    /// for an answer.
    fn line_after(&self, span: Span) -> Option<String> {
        let Next::Line(next) = self.lines.line_at(span.next) else {
            return None;
        };
        Some(decode(&self.lines.unread()[span.next..next.end]).into_owned())
            .filter(|text| !holds_no_cell(text))
    }

    /// With no header, the lines above the first query are bad rows.
    fn open_without_header(
        &mut self,
        layout: Layout,
        top: &Top,
        first: &RowText,
        span: Span,
    ) -> Result<Layout, Failure> {
        if let Some(doubt) =
            doubt_without_header(&layout, &first.text, self.line_after(span).as_deref())
        {
            self.warn(doubt);
        }
        for title in &top.titles {
            self.pass_through(title, |stream, line| stream.answer_row(&layout, line))?;
        }
        Ok(layout)
    }

    fn open_with_header(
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
        let row_names = self.row_names(&layout)?;
        if let Some(warning) = row_names.warning() {
            self.warn(warning);
        }
        Ok(
            if matches!(row_names, RowNames::Surely | RowNames::Probably) {
                layout.with_row_names()
            } else {
                layout
            },
        )
    }

    /// Judges by the first row under the header.
    fn row_names(&mut self, layout: &Layout) -> Result<RowNames, Failure> {
        while let Next::Line(span) = self.line_at(0)? {
            if holds_no_cell(&decode(&self.lines.unread()[..span.end])) {
                self.advance(span, 1);
                continue;
            }
            let (span, _) = self
                .whole_row(&layout.with_row_names(), span)?
                .unwrap_or((span, 1));
            let first = decode(&self.lines.unread()[..span.end]);
            return Ok(RowNames::of(
                layout,
                numbered(self.line, &first),
                self.line_after(span).as_deref(),
            ));
        }
        Ok(RowNames::No)
    }
}
