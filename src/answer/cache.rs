//! A cache from the raw bytes of a query to its rendered answer, which bypasses the tokenizer.
//!
//! A long stream has few distinct raw queries. A raw query, such as `\n40\n`, is the separators
//! after the previous token, the token itself, and the separator that terminates it. The tokenizer
//! handles its first occurrence. After that, its bytes alone determine how far the cursor advances
//! and which answer is written.

use crate::simd::SimdLevel;
use crate::text::{Cursor, Output, splat};
use std::sync::atomic::{Ordering, compiler_fence};
use std::{iter::zip, num::NonZero, ops::Range};

/// Maximum length of a cached answer in bytes. No route in text format exceeds it.
const MAX_ANSWER_BYTES: usize = 192;
const SLOT_COUNT: usize = 512;

/// A direct-mapped cache from raw queries to rendered answers.
pub struct AnswerCache {
    /// The rendered answers, indexed by cache key.
    answers: Vec<PaddedAnswer>,
    /// The hash table, indexed by [`RawQuery::slot_index`].
    slots: Vec<CacheEntry>,
    /// The SIMD level for copying answers, which is the highest that the CPU supports.
    simd_level: SimdLevel,
}

/// An answer padded to a fixed length, so that copying it needs no branch on its length.
#[derive(Clone)]
#[repr(align(64))]
struct PaddedAnswer([u8; MAX_ANSWER_BYTES]);

/// A hash table slot. The default entry never matches, since [`RawQuery::bytes`] is never 0.
#[derive(Clone, Default)]
struct CacheEntry {
    query_bytes: u64,
    newline_count: u8,
    key: u8,
    answer_length: u8,
}

impl AnswerCache {
    #[cold]
    pub fn new() -> Self {
        Self {
            answers: Vec::new(),
            slots: vec![CacheEntry::default(); SLOT_COUNT],
            simd_level: SimdLevel::default(),
        }
    }

    /// Caches `answer` under `key` for the query that the tokenizer has just read from `input`.
    ///
    /// `consumed_range` spans from the end of the previous token to the end of this one. Nothing is
    /// cached if the raw query is not ASCII or does not match `consumed_range`, or if `answer` is
    /// longer than [`MAX_ANSWER_BYTES`].
    pub fn insert(
        &mut self,
        input: &[u8],
        consumed_range: Range<Cursor>,
        key: usize,
        answer: &[u8],
    ) {
        self.answers.resize(self.answers.len().max(key + 1), PaddedAnswer([0; MAX_ANSWER_BYTES]));
        let Some(query) = RawQuery::from_input(input, consumed_range.start.offset) else { return };
        let matches_tokenizer =
            consumed_range.start.offset + query.stride == consumed_range.end.offset;
        if matches_tokenizer
            && query.bytes.to_le_bytes().is_ascii()
            && answer.len() <= MAX_ANSWER_BYTES
        {
            self.answers[key].0[..answer.len()].copy_from_slice(answer);
            self.slots[query.slot_index()] = CacheEntry {
                query_bytes: query.bytes,
                newline_count: (consumed_range.end.line - consumed_range.start.line) as u8,
                key: key as u8,
                answer_length: answer.len() as u8,
            };
        }
    }

    /// Writes the answers to the queries after `start`, which must be the end of a token in
    /// `input`.
    ///
    /// Stops at the first cache miss, or when the buffer of `output` is full. Returns the cursor at
    /// the end of the last token answered.
    pub fn write_cached_answers(&self, input: &[u8], start: Cursor, output: &mut Output) -> Cursor {
        self.simd_level.dispatch(
            #[inline(always)]
            || self.copy_answers(input, start, output),
        )
    }

    #[inline(always)]
    fn copy_answers(&self, input: &[u8], mut cursor: Cursor, output: &mut Output) -> Cursor {
        let answers = &self.answers[..];
        // Slicing to a constant length removes the bounds check from the loop.
        let slots = &self.slots[..SLOT_COUNT];
        let buffer = output.spare_capacity();
        let mut bytes_written = 0;
        while let Some(query) = RawQuery::from_input(input, cursor.offset)
            && let entry = &slots[query.slot_index()]
            && entry.query_bytes == query.bytes
            && let Some(answer_buffer) =
                buffer.get_mut(bytes_written..bytes_written + MAX_ANSWER_BYTES)
        {
            // The padding is copied too, and the next answer overwrites it.
            bytes_written += usize::from(entry.answer_length);
            cursor.offset += query.stride;
            cursor.line += u64::from(entry.newline_count);
            let answer = &answers[usize::from(entry.key)].0;
            let chunk_pairs = zip(answer_buffer.as_chunks_mut::<32>().0, answer.as_chunks().0);
            for (buffer_chunk, answer_chunk) in chunk_pairs {
                *buffer_chunk = *answer_chunk;
                // Without the fence, the compiler emits the stores in descending address order,
                // which is much slower.
                compiler_fence(Ordering::Release);
            }
        }
        output.advance(bytes_written);
        cursor
    }
}

/// A token with its leading separators and the separator that terminates it.
#[derive(Clone, Copy)]
struct RawQuery {
    /// Up to eight input bytes in little-endian order, padded with zeros.
    bytes: u64,
    /// The offset of the terminating separator, which is the first byte of the next raw query.
    stride: usize,
}

impl RawQuery {
    /// Speculatively delimits the raw query at `offset`: `\n40\n7\n...` gives `\n40\n`, stride 3.
    ///
    /// In ASCII, spaces, newlines and commas are below `0`, and a token's digits and letters are
    /// not, so the first byte below `0` is assumed to be the terminator. The search skips the first
    /// two bytes, which may be a leading CRLF. [`AnswerCache::insert`] verifies the assumption
    /// against the tokenizer.
    ///
    /// Returns `None` if fewer than eight bytes remain, or if they contain no terminator.
    #[inline(always)]
    fn from_input(input: &[u8], offset: usize) -> Option<Self> {
        let word = u64::from_le_bytes(*input.get(offset..offset + 8)?.first_chunk()?);
        // The addition sets the high bit of exactly those ASCII bytes that are at least `0`.
        let separator_bits = !word.wrapping_add(splat(0x80 - b'0')) & splat(0x80);
        let terminator_bits = NonZero::new(separator_bits & (u64::MAX << 16))?;
        let query_mask = terminator_bits.get() ^ (terminator_bits.get() - 1);
        let stride = terminator_bits.trailing_zeros() as usize / 8;
        Some(Self { bytes: word & query_mask, stride })
    }

    /// Returns a multiplicative hash of `bytes` below [`SLOT_COUNT`].
    ///
    /// The multiplier gives no collisions among the queries of a stream that uses one separator. A
    /// collision only causes a cache miss.
    fn slot_index(self) -> usize {
        (self.bytes.wrapping_mul(0xb222_1a58_008a_05a7) >> (64 - SLOT_COUNT.ilog2())) as usize
    }
}
