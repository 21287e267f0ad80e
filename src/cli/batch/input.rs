//! A batch file's bytes as a stream.
//!
//! A row is split at bytes that mean the same in UTF-8 and in every code page, so its cells can be
//! copied without being decoded. Only UTF-16 is turned into UTF-8 first.

use crate::InputError;
use crate::base::file::{OpenFile, unreadable};
use crate::files::Encoding;
use encoding_rs::{UTF_8, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::borrow::Cow;
use std::io::{self, Cursor, Read};

const LONGEST_MARK: u64 = 3;

/// It reads as UTF-8 or a code page, without a byte order mark.
pub(super) struct Input {
    pub(super) source: OpenFile,
    /// That of the file itself.
    pub(super) encoding: Encoding,
    pub(super) is_marked: bool,
}

impl Input {
    pub(super) fn new(mut source: OpenFile, stated: Encoding) -> Result<Input, InputError> {
        let mut head: Vec<u8> = Vec::new();
        let read = source
            .reader
            .by_ref()
            .take(LONGEST_MARK)
            .read_to_end(&mut head);
        read.map_err(|error| unreadable(&source.name, &error))?;
        let (encoding, mark) = encoding_rs::Encoding::for_bom(&head).unwrap_or((stated.0, 0));
        let bytes = Cursor::new(head.split_off(mark)).chain(source.reader);
        source.reader = match Encoding(encoding).is_utf16() {
            true => Box::new(
                DecodeReaderBytesBuilder::new()
                    .encoding(Some(encoding))
                    .build(bytes),
            ),
            false => Box::new(bytes),
        };
        Ok(Input {
            source,
            encoding: Encoding(encoding),
            is_marked: mark > 0,
        })
    }

    /// Reads what is ready, waiting only if nothing is. 0 means the end.
    pub(super) fn read_some(&mut self, buffer: &mut [u8]) -> Result<usize, InputError> {
        loop {
            match self.source.reader.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result.map_err(|error| unreadable(&self.source.name, &error)),
            }
        }
    }

    /// Refuses bytes in which the decoder of UTF-16 has replaced some that it could not read.
    pub(super) fn check_decoded(&self, bytes: &[u8]) -> Result<(), InputError> {
        match self.encoding.is_utf16()
            && memchr::memmem::find(bytes, "\u{fffd}".as_bytes()).is_some()
        {
            true => Err(self.encoding.does_not_fit().in_file(&self.source.name)),
            false => Ok(()),
        }
    }

    /// Whether the stream's text is UTF-8.
    pub(super) fn reads_as_utf8(&self) -> bool {
        self.encoding.0 == UTF_8 || self.encoding.is_utf16()
    }

    /// What some of the stream's bytes say, and whether any of them could not be decoded.
    pub(super) fn text<'a>(&self, bytes: &'a [u8]) -> (Cow<'a, str>, bool) {
        let encoding = if self.reads_as_utf8() {
            UTF_8
        } else {
            self.encoding.0
        };
        encoding.decode_without_bom_handling(bytes)
    }

    /// Takes the whole characters of `output`, as the bytes of the file's own encoding.
    pub(super) fn take_as_utf16(&self, output: &mut Vec<u8>) -> Vec<u8> {
        let text = output
            .utf8_chunks()
            .next()
            .map_or("", |chunk| chunk.valid());
        let in_order = if self.encoding.0 == UTF_16LE {
            u16::to_le_bytes
        } else {
            u16::to_be_bytes
        };
        let (bytes, taken) = (text.encode_utf16().flat_map(in_order).collect(), text.len());
        output.drain(..taken);
        bytes
    }
}
