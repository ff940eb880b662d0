//! Splits the input of `position` into non-blank lines.

use super::line_error::{LineError, LineErrorKind, MAX_LINE_LENGTH};
use crate::Error;
use crate::text::{BYTE_ORDER_MARK, LineEnd, Lines, Output, Source};
use crate::text::{has_byte, is_separator, skip_separators};
use std::io::{Read, Write};

/// The maximum number of bytes to skip in an overlong line, so that the command terminates on
/// infinite input.
const MAX_SKIPPED_BYTES: usize = 64 << 20;

/// The bytes of a line, which may be invalid UTF-8, or the error that prevents parsing it.
pub type LineResult<'a> = Result<&'a [u8], LineError>;

/// Calls `visit_line` with each non-blank line of `source` and its 1-based number, and flushes
/// `output` before each read. Command-line arguments are joined with spaces.
pub fn for_each_line(
    source: Source,
    output: &mut Output,
    mut visit_line: impl FnMut(&mut Output, LineResult, u64) -> Result<(), Error>,
) -> Result<(), Error> {
    let joined_arguments;
    let mut stream: Box<dyn Read> = match source {
        Source::Reader(stream) => stream,
        Source::Arguments(arguments) => {
            joined_arguments = arguments.join(" ".as_ref());
            Box::new(joined_arguments.as_encoded_bytes())
        }
    };
    let mut lines = Lines::new(&mut stream);
    let mut is_empty = true;
    loop {
        let line_number = lines.next_line_number();
        let Some(line) = lines.next(|| output.flush().map_err(Error::Write))? else {
            return if is_empty { Err(Error::Empty) } else { Ok(()) };
        };
        let text = line.token.text;
        let mut emit_line = |result: LineResult| {
            is_empty = false;
            visit_line(output, result, line_number)
        };
        if line.end == LineEnd::Incomplete {
            let fatal_error = line.token.to_error(LineErrorKind::TooLong);
            emit_line(Err(LineError::new(text, LineErrorKind::TooLong)))?;
            if !skip_rest_of_line(&mut lines)? {
                return Err(fatal_error);
            }
            continue;
        }
        // Fast path: one vectorized pass rules out both a NUL and a byte-order mark in an ASCII
        // line.
        let is_ascii_without_nul = !has_byte(text, |byte| byte == 0 || !byte.is_ascii());
        // UTF-16 encodes each ASCII character with a NUL byte.
        if !is_ascii_without_nul && text.contains(&0) {
            emit_line(Err(LineError::new(text, LineErrorKind::InvalidEncoding)))?;
            continue;
        }
        let mut remaining_text = Some(text);
        while let Some(text) = remaining_text {
            let split_parts =
                if is_ascii_without_nul { None } else { split_at_byte_order_mark(text) };
            remaining_text = split_parts.map(|(_, suffix)| suffix);
            let segment = skip_separators(split_parts.map_or(text, |(prefix, _)| prefix));
            if !segment.is_empty() {
                emit_line(check_length(segment))?;
            }
        }
    }
}

/// Splits `text` around its first byte-order mark. In concatenated files, a byte-order mark starts
/// a new line even if the previous file has no final newline.
fn split_at_byte_order_mark(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let bom_bytes = BYTE_ORDER_MARK.as_bytes();
    let offset = text.windows(bom_bytes.len()).position(|window| window == bom_bytes)?;
    Some((&text[..offset], &text[offset + bom_bytes.len()..]))
}

#[inline]
fn check_length(text: &[u8]) -> LineResult<'_> {
    if text.len() > MAX_LINE_LENGTH && text.len() - count_separator_bytes(text) > MAX_LINE_LENGTH {
        return Err(LineError::new(text, LineErrorKind::TooLong));
    }
    Ok(text)
}

fn count_separator_bytes(text: &[u8]) -> usize {
    String::from_utf8_lossy(text).matches(is_separator).map(str::len).sum()
}

/// Skips to the end of the current line. Returns `false` if that exceeds [`MAX_SKIPPED_BYTES`].
fn skip_rest_of_line(lines: &mut Lines) -> Result<bool, Error> {
    let mut skipped_bytes = 0;
    while skipped_bytes <= MAX_SKIPPED_BYTES {
        match lines.next(|| Ok(()))? {
            Some(chunk) if chunk.end == LineEnd::Incomplete => {
                skipped_bytes += chunk.token.text.len();
            }
            _ => return Ok(true),
        }
    }
    Ok(false)
}
