//! Opening a file or stdin, and reading it whole.

mod encoding;

pub use encoding::Encoding;

use crate::InputError;
use std::io::{self, Read};
use std::{fs::File, path::Path};

pub(crate) const MIB: usize = 1 << 20;

/// An open file or stdin.
pub(crate) struct OpenFile {
    pub(crate) name: String,
    /// The size on disk, for a regular file.
    pub(crate) size: Option<u64>,
    pub(crate) reader: Box<dyn Read>,
}

pub(crate) fn name_of(path: &Path) -> String {
    if path == Path::new("-") {
        "stdin".into()
    } else {
        path.display().to_string()
    }
}

pub(crate) fn unreadable(name: &str, error: &io::Error) -> InputError {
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

impl OpenFile {
    pub(crate) fn open(path: &Path) -> Result<OpenFile, InputError> {
        let name = name_of(path);
        if path == Path::new("-") {
            return Ok(OpenFile {
                name,
                size: None,
                reader: Box::new(io::stdin()),
            });
        }
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        let size = file
            .metadata()
            .ok()
            .filter(|metadata| metadata.is_file())
            .map(|metadata| metadata.len());
        Ok(OpenFile {
            name,
            size,
            reader: Box::new(file),
        })
    }
}

/// Whether the file's name ends in a dot and `ending`, in any case.
pub(crate) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// A whole file's text. `what` names the kind of file that may have at most `max_bytes`.
pub(crate) fn read_text(
    path: &Path,
    encoding: Encoding,
    what: &str,
    max_bytes: usize,
) -> Result<String, InputError> {
    let OpenFile { name, size, reader } = OpenFile::open(path)?;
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
    encoding.decode(bytes).map_err(|error| error.in_file(&name))
}

/// Reads a whole file and parses it. Errors name the file.
pub(crate) fn read_parsed<T>(
    path: &Path,
    encoding: Encoding,
    what: &str,
    max_bytes: usize,
    parse: impl FnOnce(&str) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let text = read_text(path, encoding, what, max_bytes)?;
    let parsed = parse(&text);
    release(text);
    parsed.map_err(|error| error.in_file(name_of(path)))
}

/// Frees a file's text by shrinking it first. Once glibc has seen a large block freed whole, it
/// grows later ones by copying, which took a search 30 MiB past its limit.
pub(crate) fn release(mut text: String) {
    text.truncate(text.chars().next().map_or(0, char::len_utf8));
    text.shrink_to_fit();
    drop(std::hint::black_box(text));
}
