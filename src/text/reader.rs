//! A buffered, streaming tokenizer.

use super::lexer::{Cursor, Lexeme, Separators};
use super::token::{Location, Token};
use crate::Error;
use std::io::{ErrorKind, Read};

/// The buffer's initial size in bytes. It is small, so that a single query causes few page faults.
const INITIAL_BUFFER_SIZE: usize = 1 << 11;
/// The buffer's maximum size in bytes, which is the capacity of a pipe. A buffer of twice this size
/// is slightly faster on files, and much slower on pipes.
const MAX_BUFFER_SIZE: usize = 1 << 16;

/// Reads tokens from a stream. Each token borrows from the read buffer.
pub struct Reader<'a> {
    source: &'a mut dyn Read,
    separators: Separators,
    /// The 1-based number of the command-line argument that `source` reads, if any.
    pub argument_number: Option<usize>,
    buffer: Vec<u8>,
    /// The number of valid bytes at the start of `buffer`.
    buffered_length: usize,
    /// The stream offset of the first byte of `buffer`.
    buffer_offset: u64,
    pub is_eof: bool,
    pub has_read_token: bool,
    /// The read position in [`Reader::buffered_bytes`]. Between refills, the caller may move it to the
    /// start of any token.
    pub cursor: Cursor,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Read, separators: Separators) -> Self {
        Self {
            source,
            separators,
            argument_number: None,
            buffer: vec![0; INITIAL_BUFFER_SIZE],
            buffered_length: 0,
            buffer_offset: 0,
            is_eof: false,
            has_read_token: false,
            cursor: Cursor { offset: 0, line: 1 },
        }
    }

    /// Returns the next token, or `None` at the end of input. Fails on a read error, or if the
    /// token exceeds [`Token::MAX_LENGTH`].
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<Token<'_>>, Error> {
        loop {
            match self.next_lexeme() {
                Some(Lexeme::Token(start)) => {
                    return self.take_token(start).check_length().map(Some);
                }
                None if !self.refill_buffer()? => return Ok(None),
                _ => {}
            }
        }
    }

    /// Returns the next token, or `None` if that requires a read. Does not check its length.
    #[inline(always)]
    pub fn next_buffered_token(&mut self) -> Option<Token<'_>> {
        loop {
            if let Lexeme::Token(start) = self.next_lexeme()? {
                return Some(self.take_token(start));
            }
        }
    }

    /// Returns the valid bytes of the buffer.
    pub fn buffered_bytes(&self) -> &[u8] {
        &self.buffer[..self.buffered_length]
    }

    /// Returns the cursor's byte offset in the stream.
    pub fn stream_offset(&self) -> u64 {
        self.buffer_offset + self.cursor.offset as u64
    }

    /// Returns the 1-based number of the last line. Valid only at the end of input.
    pub fn last_line_number(&self) -> u64 {
        self.cursor.line - u64::from(matches!(self.buffered_bytes(), [.., b'\n' | b'\r']))
    }

    /// Discards the consumed bytes and reads once from the source. Returns `false` if an earlier
    /// call reached the end of input.
    #[cold]
    pub fn refill_buffer(&mut self) -> Result<bool, Error> {
        if self.is_eof {
            return Ok(false);
        }
        if self.buffered_length == self.buffer.len() && self.buffered_length < MAX_BUFFER_SIZE {
            self.buffer.resize(2 * self.buffered_length, 0);
        }
        // Keep the last consumed byte, to detect a CRLF that is split across two reads.
        let discard_count = self.cursor.offset.saturating_sub(1);
        self.buffer.copy_within(discard_count..self.buffered_length, 0);
        self.cursor.offset -= discard_count;
        self.buffered_length -= discard_count;
        self.buffer_offset += discard_count as u64;
        loop {
            match self.source.read(&mut self.buffer[self.buffered_length..]) {
                Ok(byte_count) => {
                    self.buffered_length += byte_count;
                    self.is_eof = byte_count == 0;
                    return Ok(true);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::Read(error)),
            }
        }
    }

    /// Consumes one token or separator. Returns `None` if that requires a read.
    #[inline(always)]
    fn next_lexeme(&mut self) -> Option<Lexeme> {
        self.cursor.next_lexeme(&self.buffer[..self.buffered_length], self.is_eof, self.separators)
    }

    /// Returns the token from the buffer offset `start` to the cursor, and sets `has_read_token`.
    #[inline(always)]
    fn take_token(&mut self, start: usize) -> Token<'_> {
        self.has_read_token = true;
        let location =
            self.argument_number.map_or(Location::Line(self.cursor.line), Location::Argument);
        Token { text: &self.buffer[start..self.cursor.offset], location }
    }
}
