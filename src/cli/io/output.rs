//! Standard output, as the commands write their results to it.

use super::terminal;
use std::io::{self, BufWriter, IsTerminal, Write};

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
    Some(Box::new(std::fs::File::from(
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
