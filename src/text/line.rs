//! A zero-copy line reader: each line borrows from the read buffer.

use super::token::{Location, Token};
use super::{lexer::Separators, reader::Reader};
use crate::Error;
use std::{io::Read, ops::Range};

/// Maximum length of a [`Line`] in bytes. A longer line is split into fragments, which bounds
/// memory use.
const MAX_FRAGMENT_LENGTH: usize = 1 << 13;

/// One line of input, or one fragment of a long line.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The line's text, without the terminator, and its line number.
    pub token: Token<'a>,
    pub end: LineEnd,
}

/// The terminator of a [`Line`].
#[derive(Clone, Copy, PartialEq)]
pub enum LineEnd {
    Lf,
    /// CR or CRLF.
    Cr,
    EndOfInput,
    /// The line is a fragment, and continues in the next [`Line`].
    Incomplete,
}

/// Splits a stream into lines at LF, CR and CRLF.
pub struct Lines<'a> {
    reader: Reader<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self { reader: Reader::new(source, Separators::Ascii) }
    }

    /// Returns the 1-based number of the next line.
    pub fn next_line_number(&self) -> u64 {
        self.reader.cursor.line
    }

    /// Returns the next line, or `None` at the end of input. Calls `before_read` before each read,
    /// since a read may block.
    #[inline(always)]
    pub fn next(
        &mut self,
        mut before_read: impl FnMut() -> Result<(), Error>,
    ) -> Result<Option<Line<'_>>, Error> {
        let (line_range, end) = loop {
            if let Some(line) = self.find_buffered_line() {
                break line;
            }
            before_read()?;
            if !self.reader.refill_buffer()? {
                return Ok(None);
            }
        };
        let cursor = &mut self.reader.cursor;
        let location = Location::Line(cursor.line);
        let has_terminator = matches!(end, LineEnd::Lf | LineEnd::Cr);
        cursor.offset = line_range.end + usize::from(has_terminator);
        cursor.line += u64::from(has_terminator);
        Ok(Some(Line {
            token: Token { text: &self.reader.buffered_bytes()[line_range], location },
            end,
        }))
    }

    /// Returns the buffer range and the terminator of the next line, or `None` if that requires a
    /// read.
    #[inline(always)]
    fn find_buffered_line(&self) -> Option<(Range<usize>, LineEnd)> {
        let text = self.reader.buffered_bytes();
        let mut start = self.reader.cursor.offset;
        if text.get(start) == Some(&b'\n') && text[..start].ends_with(b"\r") {
            start += 1;
        }
        let window = &text[start..text.len().min(start + MAX_FRAGMENT_LENGTH)];
        let (length, end) = match find_line_end(window) {
            Some(length) if window[length] == b'\n' => (length, LineEnd::Lf),
            Some(length) => (length, LineEnd::Cr),
            None if window.len() == MAX_FRAGMENT_LENGTH => (window.len(), LineEnd::Incomplete),
            None if self.reader.is_eof && !window.is_empty() => (window.len(), LineEnd::EndOfInput),
            None => return None,
        };
        Some((start..start + length, end))
    }
}

/// Returns the offset of the first LF or CR in `text`. Scans eight bytes per iteration (SWAR).
#[inline(always)]
fn find_line_end(text: &[u8]) -> Option<usize> {
    // Subtracting 1 sets the high bit of a zero byte. The borrow can cause false positives only in
    // later bytes.
    let mark_zero_bytes = |word: u64| word.wrapping_sub(splat(1)) & !word & splat(0x80);
    let (words, tail) = text.as_chunks::<8>();
    for (word_index, &bytes) in words.iter().enumerate() {
        let word = u64::from_le_bytes(bytes);
        let terminator_mask =
            mark_zero_bytes(word ^ splat(b'\n')) | mark_zero_bytes(word ^ splat(b'\r'));
        if terminator_mask != 0 {
            return Some(8 * word_index + terminator_mask.trailing_zeros() as usize / 8);
        }
    }
    let tail_offset = tail.iter().position(|&byte| byte == b'\n' || byte == b'\r')?;
    Some(8 * words.len() + tail_offset)
}

/// Returns a word that contains `byte` in each of its eight bytes, for SWAR operations.
#[inline(always)]
pub const fn splat(byte: u8) -> u64 {
    u64::from_ne_bytes([byte; 8])
}

/// Returns whether any byte of `text` satisfies `predicate`. Scans sixteen bytes per iteration.
#[inline(always)]
pub fn has_byte(text: &[u8], predicate: impl Fn(u8) -> bool) -> bool {
    // The fold has no early exit, so the compiler vectorizes it.
    let has_match =
        |bytes: &[u8]| bytes.iter().fold(false, |has_found, &byte| has_found | predicate(byte));
    match text.last_chunk::<16>() {
        // The last chunk overlaps the previous one, so no scalar tail loop is needed.
        Some(last_chunk) => {
            text.as_chunks::<16>().0.iter().any(|chunk| has_match(chunk)) || has_match(last_chunk)
        }
        None => has_match(text),
    }
}
