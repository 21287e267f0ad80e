//! Text that is not UTF-8. Nothing in such a file says which code page it is in.

use encoding_rs::WINDOWS_1252;
use std::borrow::Cow;

/// Text that is not valid UTF-8 is read as Windows-1252, which gives every byte a character of its
/// own.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(bytes).map_or_else(
        |_| WINDOWS_1252.decode_without_bom_handling(bytes).0,
        Cow::Borrowed,
    )
}

/// Appends what [`decode`] makes of text that is not UTF-8.
pub(crate) fn decode_latin_into(bytes: &[u8], out: &mut Vec<u8>) {
    const MAX_BYTES_EACH: usize = 3;
    let start = out.len();
    out.resize(start + MAX_BYTES_EACH * bytes.len(), 0);
    let mut decoder = WINDOWS_1252.new_decoder_without_bom_handling();
    let (_, _, written, _) = decoder.decode_to_utf8(bytes, &mut out[start..], true);
    out.truncate(start + written);
}

/// Gives back the bytes that [`decode`] read as Windows-1252, whatever code page they were really
/// in.
pub(crate) fn restore(decoded: &[u8]) -> Vec<u8> {
    WINDOWS_1252
        .encode(&String::from_utf8_lossy(decoded))
        .0
        .into_owned()
}

/// Whether text in a code page is in another alphabet. Latin words have only a few bytes that are
/// not ASCII.
pub(crate) fn is_other_alphabet(bytes: &[u8]) -> bool {
    bytes.split(u8::is_ascii).any(|run| run.len() >= 3)
}

/// Whether `bytes` are in a code page, and read the same in the Western, Central European and
/// Turkish ones.
pub(super) fn is_surely_latin(bytes: &[u8]) -> bool {
    const SHARED_LETTERS: &[u8] =
        b"\xc1\xc4\xc7\xc9\xd3\xd6\xda\xdc\xdf\xe1\xe2\xe4\xe7\xe9\xeb\xed\xee\xf3\xf4\xf6\xfa\xfc";
    let is_latin_word = |word: &[u8]| {
        let accented = word.iter().filter(|byte| !byte.is_ascii());
        accented.clone().all(|byte| SHARED_LETTERS.contains(byte))
            && 3 * accented.count() <= word.len()
    };
    !bytes.is_ascii()
        && bytes
            .split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
            .all(is_latin_word)
}
