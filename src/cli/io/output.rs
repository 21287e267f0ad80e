//! Standard output, as the commands write their results to it.

use super::terminal;
use std::io::{self, BufWriter, IsTerminal, Write};

/// No larger than the chunks of a streamed route, so that those bypass it.
const BUFFER_BYTES: usize = 8 * 1024;

/// Buffered standard output. If its reader goes, the rest is dropped and the command carries on, so
/// that the exit code still gives the verdict.
pub(in crate::cli) struct Output {
    writer: BufWriter<Box<dyn Write>>,
    is_closed: bool,
    stops_when_closed: bool,
}

impl Output {
    pub(in crate::cli) fn stdout() -> Output {
        let stdout = unbuffered_stdout().unwrap_or_else(|| Box::new(io::stdout()));
        Output {
            writer: BufWriter::with_capacity(BUFFER_BYTES, stdout),
            is_closed: false,
            stops_when_closed: false,
        }
    }

    /// For output that may be all but endless: writing then fails once its reader has gone.
    pub(in crate::cli) fn stop_when_closed(&mut self) {
        self.stops_when_closed = true;
    }

    /// `dropped` is the result if there is no reader.
    #[inline]
    fn attempt<T>(
        &mut self,
        dropped: T,
        write: impl FnOnce(&mut BufWriter<Box<dyn Write>>) -> io::Result<T>,
    ) -> io::Result<T> {
        if !self.is_closed {
            match write(&mut self.writer) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
                result => return result,
            }
        }
        match self.stops_when_closed {
            true => Err(io::ErrorKind::BrokenPipe.into()),
            false => Ok(dropped),
        }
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
        self.attempt(bytes.len(), |writer| writer.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt((), |writer| writer.flush())
    }
}
