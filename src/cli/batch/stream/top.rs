//! The top of a batch file: finding the header or first query, which sets the layout.

use super::{RowText, Stream, numbered, too_long};
use crate::InputError;
use crate::cli::Failure;
use crate::cli::batch::cells::Separator;
use crate::cli::batch::detect::{Detector, named_separator};
use crate::cli::batch::layout::Layout;
use crate::cli::batch::lines::Next;
use crate::request::columns::COORDINATES;

/// The most lines, and bytes, before the header or the first query.
const MAX_TITLE_LINES: usize = 100;
const MAX_TITLE_BYTES: usize = 64 * 1024;

pub(super) fn holds_no_cell(text: &str) -> bool {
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
pub(super) struct Top {
    /// From a `sep=` line.
    pub(super) separator: Option<Separator>,
    pub(super) titles: Vec<RowText>,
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
        let name = self.lines.input.source.name.clone();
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
            return self.open_without_header(layout, &top, &first).map(Some);
        }
        self.advance(span, lines);
        self.open_with_header(layout, &top, &first).map(Some)
    }
}
