//! A batch file's bytes as a stream, and what to do with cells that are not UTF-8.
//!
//! Nothing here may depend on how much of a pipe has arrived.

use crate::InputError;
use crate::files::encoding::{HEAD_BYTES, encoding_of};
use crate::files::input::{OpenFile, unreadable};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::borrow::Cow;
use std::io::{self, Cursor, Read};

/// A batch file as a stream of bytes. It reads as UTF-8 or a code page, without a byte order mark.
pub(super) struct Input {
    pub(super) source: OpenFile,
    /// It is UTF-16, or has a byte order mark, so whatever saved it may need one to open UTF-8.
    pub(super) is_marked: bool,
    /// It is short, and is in a code page, but reads the same in each Latin one.
    pub(super) is_surely_latin: bool,
}

impl Input {
    pub(super) fn new(mut source: OpenFile) -> Result<Input, InputError> {
        let (mut head, mut length) = (vec![0; HEAD_BYTES], 0);
        // A pipe is judged by its first line, since the writer may be waiting for the answer to it.
        let is_pipe = source.size.is_none();
        let first_line = |head: &[u8]| {
            Some(4 + memchr::memchr2(b'\n', b'\r', head.get(3..)?).filter(|_| is_pipe)?)
        };
        while first_line(&head[..length]).is_none() && length < HEAD_BYTES {
            match read_some(&mut source, &mut head[length..])? {
                0 => break,
                more => length += more,
            }
        }
        head.truncate(length);
        let judged = &head[..first_line(&head).unwrap_or(length)];
        let (encoding, mark) = encoding_of(judged).map_err(|error| error.in_file(&source.name))?;
        let reads_alike = |page: &&'static Encoding| {
            page.decode_without_bom_handling(&head).0 == narrow_text(&head)
        };
        let is_surely_latin = source.size == Some(length as u64)
            && !head.is_ascii()
            && [WINDOWS_1250, WINDOWS_1254].iter().all(reads_alike)
            && is_western(&head);
        let bytes = Cursor::new(head.split_off(mark)).chain(source.reader);
        source.reader = match encoding == UTF_8 {
            true => Box::new(bytes),
            false => Box::new(
                DecodeReaderBytesBuilder::new()
                    .encoding(Some(encoding))
                    .build(bytes),
            ),
        };
        Ok(Input {
            source,
            is_marked: mark > 0 || encoding != UTF_8,
            is_surely_latin,
        })
    }
}

/// Reads what is ready, waiting only if nothing is. 0 means the end.
pub(super) fn read_some(source: &mut OpenFile, buffer: &mut [u8]) -> Result<usize, InputError> {
    loop {
        match source.reader.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result.map_err(|error| unreadable(&source.name, &error)),
        }
    }
}

/// Bytes that are not valid UTF-8 are read as Windows-1252, which gives each a character of its
/// own.
pub(super) fn narrow_text(bytes: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(bytes).map_or_else(
        |_| WINDOWS_1252.decode_without_bom_handling(bytes).0,
        Cow::Borrowed,
    )
}

/// Whether text in a code page is rightly read as Windows-1252.
pub(super) fn is_western(bytes: &[u8]) -> bool {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The detector takes a country's domain as a hint of what to assume when in doubt.
    let page = detector.guess(Some(b"fr"), Utf8Detection::Deny);
    page.decode_without_bom_handling(bytes).0 == narrow_text(bytes)
}

/// Appends Windows-1252 text as UTF-8.
pub(super) fn append_decoded(bytes: &[u8], out: &mut Vec<u8>) {
    const MAX_BYTES_EACH: usize = 3;
    let start = out.len();
    out.resize(start + MAX_BYTES_EACH * bytes.len(), 0);
    let mut decoder = WINDOWS_1252.new_decoder_without_bom_handling();
    let (_, _, written, _) = decoder.decode_to_utf8(bytes, &mut out[start..], true);
    out.truncate(start + written);
}

/// Gives back the bytes that were read as Windows-1252, whatever code page they were really in.
pub(super) fn restore(decoded: &[u8]) -> Vec<u8> {
    WINDOWS_1252
        .encode(&String::from_utf8_lossy(decoded))
        .0
        .into_owned()
}
