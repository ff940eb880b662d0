//! Parses the integers of a stream in batches, and returns them singly or as a slice of pairs.
//!
//! The SIMD scan handles ordinary text. Wherever it stops, the scalar tokenizer continues. Only the
//! tokenizer produces errors, so every SIMD level gives the same results and the same messages.

use super::scan::scan_numbers;
use crate::text::{Cursor, Reader, Separators};
use crate::{Error, simd::SimdLevel};
use std::{fmt::Display, io::Read};

/// The maximum number of integers in a batch, chosen so that a batch stays in the L1 cache.
const BATCH_CAPACITY: usize = 4096;
/// The number of tokens that the scalar tokenizer parses before the SIMD scan is retried.
const SCALAR_BATCH_LENGTH: usize = 16;

/// Returns any token that is not a valid `u32` as `u32::MAX`, which exceeds every limit.
pub struct NumberReader<'a> {
    /// The scalar tokenizer, whose cursor is at the end of the batch.
    pub reader: Reader<'a>,
    simd_level: SimdLevel,
    batch: [u32; BATCH_CAPACITY],
    batch_length: usize,
    /// The index in `batch` of the next number to return.
    next_index: usize,
    /// The location of the batch's first token in the read buffer.
    batch_start: Cursor,
}

impl<'a> NumberReader<'a> {
    pub fn new(source: &'a mut dyn Read, simd_level: SimdLevel) -> Self {
        let reader = Reader::new(source, Separators::Any);
        Self {
            batch_start: reader.cursor,
            reader,
            simd_level,
            batch: [0; BATCH_CAPACITY],
            batch_length: 0,
            next_index: 0,
        }
    }

    /// Returns the next number, or `None` at the end of the input.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<u32>, Error> {
        if self.next_index == self.batch_length && !self.read_batch()? {
            return Ok(None);
        }
        self.next_index += 1;
        Ok(Some(self.batch[self.next_index - 1]))
    }

    /// Returns the buffered pairs of numbers, possibly none, without consuming them.
    #[inline(always)]
    pub fn peek_pairs(&mut self) -> Result<&[[u32; 2]], Error> {
        if self.next_index == self.batch_length {
            self.read_batch()?;
        }
        Ok(self.batch[self.next_index..self.batch_length].as_chunks().0)
    }

    #[inline(always)]
    pub fn consume_pairs(&mut self, pair_count: usize) {
        self.next_index += 2 * pair_count;
    }

    /// Returns an error that quotes the last token with `cause`, or with its syntax error if it is
    /// not an integer.
    #[cold]
    pub fn reject_last_token(&mut self, cause: &dyn Display) -> Error {
        self.truncate_batch(self.next_index - 1);
        let token =
            self.reader.next_buffered_token().expect("the batch's tokens are still buffered");
        match token.check_length().and_then(|token| token.parse_number()) {
            Ok(_) => token.to_error(cause),
            Err(syntax_error) => syntax_error,
        }
    }

    /// Returns the byte offset in the stream of the end of the last number returned.
    pub fn compute_position(&mut self) -> u64 {
        self.truncate_batch(self.next_index);
        self.reader.stream_offset()
    }

    /// Truncates the batch to `length` numbers, and moves the tokenizer's cursor to their end.
    fn truncate_batch(&mut self, length: usize) {
        self.reader.cursor = self.batch_start;
        for _ in 0..length {
            self.reader.next_buffered_token();
        }
        self.batch_length = length;
    }

    /// Replaces the batch with the next one. Returns `false` at the end of the input.
    #[inline(never)]
    fn read_batch(&mut self) -> Result<bool, Error> {
        self.next_index = 0;
        loop {
            self.batch_start = self.reader.cursor;
            let text = self.reader.buffered_bytes();
            let result = scan_numbers(self.simd_level, text, self.batch_start, &mut self.batch);
            self.batch_length = result.count;
            self.reader.cursor = result.end;
            if self.batch_length == 0 {
                self.read_scalar_batch();
            }
            if self.batch_length > 0 || !self.reader.refill_buffer()? {
                return Ok(self.batch_length > 0);
            }
        }
    }

    fn read_scalar_batch(&mut self) {
        while self.batch_length < SCALAR_BATCH_LENGTH
            && let Some(token) = self.reader.next_buffered_token()
        {
            let number = token.check_length().ok().and_then(|token| token.parse_digits());
            self.batch[self.batch_length] =
                number.and_then(|number| number.try_into().ok()).unwrap_or(u32::MAX);
            self.batch_length += 1;
        }
    }
}
