//! Standard output, files written atomically, and text that must stay text.

use super::terminal;
use crate::{InputError, number};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::{borrow::Cow, fs, fs::File};
use tempfile::NamedTempFile;

/// No larger than the chunks of a streamed route, so that those bypass it.
const BUFFER_BYTES: usize = 8 * 1024;

/// Buffered standard output.
pub(in crate::cli) struct Output(BufWriter<Box<dyn Write>>);

impl Output {
    pub(in crate::cli) fn stdout() -> Output {
        Output(BufWriter::with_capacity(
            BUFFER_BYTES,
            unbuffered_stdout().unwrap_or_else(|| Box::new(io::stdout())),
        ))
    }

    pub(in crate::cli) fn is_terminal(&self) -> bool {
        io::stdout().is_terminal()
    }
}

/// The standard library's stdout scans everything for newlines, which is a large part of streaming
/// a long route.
#[cfg(unix)]
fn unbuffered_stdout() -> Option<Box<dyn Write>> {
    use std::os::fd::AsFd;
    Some(Box::new(File::from(
        io::stdout().as_fd().try_clone_to_owned().ok()?,
    )))
}

#[cfg(not(unix))]
fn unbuffered_stdout() -> Option<Box<dyn Write>> {
    None
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        terminal::make_way_for_output();
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A file that takes its name only when it is complete. Dropped before that, it leaves nothing
/// behind.
pub(in crate::cli) struct AtomicFile {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    Temporary(NamedTempFile),
    /// A device or a pipe, which cannot be replaced.
    Direct(File),
}

fn unwritable(path: &Path, error: &io::Error) -> InputError {
    match error.kind() {
        io::ErrorKind::NotFound => InputError::new("cannot write it: its folder does not exist"),
        io::ErrorKind::IsADirectory => InputError::new("cannot write it: this is a folder"),
        _ => InputError::new(format!("cannot write it: {error}")),
    }
    .in_file(path.display())
}

impl AtomicFile {
    pub(in crate::cli) fn create(path: &Path) -> Result<AtomicFile, InputError> {
        AtomicFile::try_create(path).map_err(|error| unwritable(path, &error))
    }

    fn try_create(path: &Path) -> io::Result<AtomicFile> {
        let existing = fs::metadata(path).ok();
        if existing
            .as_ref()
            .is_some_and(|metadata| !metadata.is_file())
        {
            return Ok(AtomicFile {
                path: path.into(),
                sink: Sink::Direct(File::options().write(true).open(path)?),
            });
        }
        // Replace the file that a link points to, not the link.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let create =
            |temporary: &Path| File::options().write(true).create_new(true).open(temporary);
        let file = tempfile::Builder::new()
            .prefix(".diepath-")
            .make_in(path.parent().unwrap_or(&path), create)?;
        if let Some(metadata) = existing {
            file.as_file().set_permissions(metadata.permissions())?;
        }
        Ok(AtomicFile {
            path,
            sink: Sink::Temporary(file),
        })
    }

    pub(in crate::cli) fn file(&mut self) -> &mut File {
        match &mut self.sink {
            Sink::Temporary(file) => file.as_file_mut(),
            Sink::Direct(file) => file,
        }
    }

    pub(in crate::cli) fn commit(self) -> Result<(), InputError> {
        let Sink::Temporary(file) = self.sink else {
            return Ok(());
        };
        let committed = file
            .as_file()
            .sync_data()
            .and_then(|()| file.persist(&self.path).map_err(|error| error.error));
        committed
            .map(drop)
            .map_err(|error| unwritable(&self.path, &error))
    }
}

pub(in crate::cli) fn write_file(path: &Path, text: &str) -> Result<(), InputError> {
    let mut file = AtomicFile::create(path)?;
    file.file()
        .write_all(text.as_bytes())
        .map_err(|error| unwritable(path, &error))?;
    file.commit()
}

/// Whether `text` is a number, where a comma may stand for the point.
pub(in crate::cli) fn is_spreadsheet_number(text: &str) -> bool {
    number::is_number(&text.replacen(',', ".", 1))
}

/// Whether a spreadsheet would run a cell with this text. An apostrophe in front stops that.
pub(in crate::cli) fn is_formula(text: &str) -> bool {
    let visible = text.trim();
    visible.starts_with(['=', '+', '-', '@']) && visible != "-" && !is_spreadsheet_number(visible)
}

/// `text` as one cell of a comma-separated file.
pub(in crate::cli) fn spreadsheet_cell(text: &str) -> Cow<'_, str> {
    let text: Cow<'_, str> = if is_formula(text) {
        format!("'{text}").into()
    } else {
        text.into()
    };
    if text.contains([',', '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\"")).into()
    } else {
        text
    }
}
