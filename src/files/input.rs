//! The one way that every reader gets its text, whatever saved the file.

use super::encoding;
use crate::search::{Limit, Limits};
use crate::{InputError, SolveError};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Cursor, Read};
use std::{fs::File, path::Path};

pub(crate) const MIB: usize = 1 << 20;

/// How much of a file is looked at to tell what it is.
const SNIFFED_BYTES: usize = 64 * 1024;

/// An open file or stdin. It reads as UTF-8 or Windows-1252, without a byte order mark;
/// [`encoding::decode`] tells those apart.
pub(crate) struct Input {
    pub(crate) name: String,
    /// The size on disk, for a regular file.
    pub(crate) size: Option<u64>,
    /// It is UTF-16, or has a byte order mark, so whatever saved it may need one to open UTF-8.
    pub(crate) is_marked: bool,
    /// It is short, and is Latin text in a code page, with only letters that all such code pages
    /// share.
    pub(crate) is_surely_latin: bool,
    reader: Box<dyn Read>,
}

pub(crate) fn name_of(path: &Path) -> String {
    if path == Path::new("-") {
        "stdin".into()
    } else {
        path.display().to_string()
    }
}

fn unreadable(name: &str, error: &io::Error) -> InputError {
    let error = match error.kind() {
        io::ErrorKind::NotFound => {
            InputError::new("no such file").with_fix("check the name and the folder you are in")
        }
        io::ErrorKind::IsADirectory => {
            InputError::new("this is a folder, not a file").with_fix("name a file inside it")
        }
        _ => InputError::new(format!("cannot read it: {error}")),
    };
    error.in_file(name)
}

fn not_text(kind: &str) -> InputError {
    InputError::new(format!("this is {kind}, not text"))
        .with_fix("save it as plain text or CSV, in UTF-8")
}

/// The encoding that the first bytes show, and the length of its byte order mark.
fn sniff(head: &[u8]) -> Result<(&'static Encoding, usize), InputError> {
    let zeros = |parity: usize| {
        head.iter()
            .skip(parity)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let mostly_zero =
        |parity: usize| 3 * zeros(parity) > head.len() && 8 * zeros(1 - parity) < zeros(parity);
    let controls = head
        .iter()
        .filter(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31))
        .count();
    match (head, Encoding::for_bom(head)) {
        ([0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..], _) => {
            Err(InputError::new("this file is in UTF-32").with_fix("save it in UTF-8"))
        }
        (_, Some(marked)) => Ok(marked),
        ([b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..], _) => Err(not_text(
            "a binary file (a workbook, document or zip archive)",
        )),
        ([0x1f, 0x8b, ..], _) => Err(not_text("a binary file (gzip)")),
        ([b'{', b'\\', b'r', b't', b'f', ..], _) => Err(not_text("an RTF document")),
        _ if mostly_zero(1) => Ok((UTF_16LE, 0)),
        _ if mostly_zero(0) => Ok((UTF_16BE, 0)),
        _ if head.contains(&0) || 32 * controls > head.len().max(64) => {
            Err(not_text("a binary file"))
        }
        _ => Ok((UTF_8, 0)),
    }
}

impl Input {
    pub(crate) fn open(path: &Path) -> Result<Input, InputError> {
        let name = name_of(path);
        if path == Path::new("-") {
            return Input::new(name, None, Box::new(io::stdin()));
        }
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        let size = file
            .metadata()
            .ok()
            .filter(|metadata| metadata.is_file())
            .map(|metadata| metadata.len());
        Input::new(name, size, Box::new(file))
    }

    pub(crate) fn new(
        name: String,
        size: Option<u64>,
        reader: Box<dyn Read>,
    ) -> Result<Input, InputError> {
        let mut input = Input {
            name,
            size,
            is_marked: false,
            is_surely_latin: false,
            reader,
        };
        let mut head = vec![0; SNIFFED_BYTES];
        let mut length = 0;
        // Never wait for more than is needed: the writer may be waiting for an answer to its first
        // line.
        while length < 4 && !head[..length].contains(&b'\n') {
            match input.read_some(&mut head[length..])? {
                0 => break,
                more => length += more,
            }
        }
        head.truncate(length);
        let (encoding, mark) = sniff(&head).map_err(|error| error.in_file(&input.name))?;
        let is_marked = mark > 0 || encoding != UTF_8;
        let is_surely_latin = size == Some(length as u64) && encoding::is_surely_latin(&head);
        let bytes = Cursor::new(head.split_off(mark)).chain(input.reader);
        let reader: Box<dyn Read> = match encoding == UTF_8 {
            true => Box::new(bytes),
            false => Box::new(
                DecodeReaderBytesBuilder::new()
                    .encoding(Some(encoding))
                    .build(bytes),
            ),
        };
        Ok(Input {
            reader,
            is_marked,
            is_surely_latin,
            ..input
        })
    }

    /// Reads what is ready, waiting only if nothing is. 0 means the end.
    pub(crate) fn read_some(&mut self, buffer: &mut [u8]) -> Result<usize, InputError> {
        loop {
            match self.reader.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result.map_err(|error| unreadable(&self.name, &error)),
            }
        }
    }
}

/// Whether the file's name ends in a dot and `ending`, in any case.
pub(crate) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// A whole file's text. `what` names the kind of file that may have at most `max_bytes`.
pub(crate) fn read_text(path: &Path, what: &str, max_bytes: usize) -> Result<String, InputError> {
    let Input {
        name, size, reader, ..
    } = Input::open(path)?;
    let too_large = || {
        InputError::new(format!(
            "this is larger than the limit of {} MiB for {what}",
            max_bytes / MIB
        ))
        .in_file(&name)
    };
    if size.is_some_and(|size| size > max_bytes as u64) {
        return Err(too_large());
    }
    let mut bytes: Vec<u8> = Vec::with_capacity(size.unwrap_or(0) as usize);
    reader
        .take(max_bytes as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(&name, &error))?;
    if bytes.len() > max_bytes {
        return Err(too_large());
    }
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| encoding::decode(error.as_bytes()).into_owned()))
}

/// Like [`read_text`], but a file that alone would pass the limit on memory is left unread.
pub(super) fn read_within(
    path: &Path,
    what: &str,
    max_bytes: usize,
    limits: &Limits,
) -> Result<String, SolveError> {
    let size = path.metadata().map_or(0, |metadata| metadata.len());
    if (limits.get_max_memory().max(MIB) as u64..=max_bytes as u64).contains(&size) {
        return Err(SolveError::from(Limit::Memory));
    }
    Ok(read_text(path, what, max_bytes)?)
}

/// Reads a whole file and parses it. Errors name the file.
pub(crate) fn read_parsed<T>(
    path: &Path,
    what: &str,
    max_bytes: usize,
    parse: impl FnOnce(&str) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let text = read_text(path, what, max_bytes)?;
    let parsed = parse(&text);
    release(text);
    parsed.map_err(|error| error.in_file(name_of(path)))
}

/// Frees a file's text by shrinking it first. Once glibc has seen a large block freed whole, it
/// grows later ones by copying, which took a search 30 MiB past its limit.
pub(super) fn release(mut text: String) {
    text.truncate(text.chars().next().map_or(0, char::len_utf8));
    text.shrink_to_fit();
    drop(std::hint::black_box(text));
}
