//! Where bytes become text.

use crate::InputError;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How much of a file is looked at to tell what it is.
pub(crate) const HEAD_BYTES: usize = 64 * 1024;

/// The encoding of a file, by the name that browsers know it by: UTF-8, UTF-16LE, UTF-16BE or
/// windows-1252.
///
/// ```
/// assert_eq!(diepath::files::encoding_name(b"caf\xe9")?, "windows-1252");
/// # Ok::<(), diepath::InputError>(())
/// ```
///
/// # Errors
/// The bytes are not text. The error names what they seem to be.
pub fn encoding_name(bytes: &[u8]) -> Result<&'static str, InputError> {
    Ok(encoding_of_whole(bytes)?.0.name())
}

/// The text of a file, without its byte order mark.
pub(crate) fn decode(mut bytes: Vec<u8>) -> Result<String, InputError> {
    let (encoding, mark) = encoding_of_whole(&bytes)?;
    bytes.drain(..mark);
    if encoding == UTF_8 {
        // A maze may have hundreds of megabytes, so they are not copied.
        return String::from_utf8(bytes).map_err(|_| not_text("a binary file"));
    }
    Ok(encoding.decode_without_bom_handling(&bytes).0.into())
}

fn encoding_of_whole(bytes: &[u8]) -> Result<(&'static Encoding, usize), InputError> {
    let (encoding, mark) = encoding_of(&bytes[..bytes.len().min(HEAD_BYTES)])?;
    let is_narrow = encoding == UTF_8 && std::str::from_utf8(bytes).is_err();
    Ok((if is_narrow { WINDOWS_1252 } else { encoding }, mark))
}

fn not_text(kind: &str) -> InputError {
    InputError::new(format!("this is {kind}, not text"))
        .with_fix("save it as plain text or CSV, in UTF-8")
}

/// The encoding that the first bytes show, and the length of its byte order mark. UTF-8 stands for
/// any encoding that extends ASCII.
pub(crate) fn encoding_of(head: &[u8]) -> Result<(&'static Encoding, usize), InputError> {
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
