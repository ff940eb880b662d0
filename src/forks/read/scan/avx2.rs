//! The AVX2 scan, which passes each block of text through three stages.
//!
//! 1. [`classify_block`] validates the bytes, counts the lines and stores the digit masks.
//! 2. [`gather_lanes`] copies the last four bytes of each number to the output.
//! 3. [`convert_lanes`] converts those lanes to integers, in place.
//!
//! AVX2 cannot compact bytes across a vector, so the lanes of stage 2 are about half empty. Storing
//! them first lets stage 3 work on full vectors.
#![allow(unsafe_code, reason = "SIMD loads and stores are unsafe")]

use super::ScanResult;
use super::digits::{self, MAX_SHORT_DIGITS};
use crate::text::Cursor;
use std::{arch::x86_64::*, array, iter};

/// The number of bytes that one `u64` mask covers.
const CHUNK_BYTES: usize = 64;
const MAX_CHUNKS_PER_BLOCK: usize = 16;
/// The number of bytes before a chunk that stages 1 and 2 may load.
const LOOKBEHIND: usize = 8;
/// A block has at most one number per two bytes. The rest is padding for whole-vector stores.
const OUTPUT_CAPACITY: usize = MAX_CHUNKS_PER_BLOCK * CHUNK_BYTES / 2 + 64;

/// A chunk of text, preceded by [`LOOKBEHIND`] bytes.
type Chunk = [u8; LOOKBEHIND + CHUNK_BYTES];
/// One mask for each chunk of a block.
type BlockMasks = [u64; MAX_CHUNKS_PER_BLOCK];
type BlockOutput = [u32; OUTPUT_CAPACITY];

/// Parses `text` from `start` into `numbers`.
#[inline]
#[target_feature(enable = "avx2")]
pub fn scan_blocks(text: &[u8], start: Cursor, numbers: &mut [u32]) -> ScanResult {
    let mut count = 0;
    let mut cursor = start;
    // The first block is short, so that little work is lost on text that the scan rejects.
    let mut max_chunk_count = 1;
    // The digit mask of the previous chunk. A number that ends at `start` is already parsed.
    let mut previous_digits = 0;
    while let Some(output) = numbers[count..].first_chunk_mut() {
        let chunk_count = max_chunk_count.min((text.len() - cursor.offset) / CHUNK_BYTES);
        if chunk_count == 0 {
            break;
        }
        let block_end = cursor.offset + chunk_count * CHUNK_BYTES;
        let block = &text[cursor.offset - LOOKBEHIND..block_end];
        let mut digit_masks = [0; 1 + MAX_CHUNKS_PER_BLOCK];
        digit_masks[0] = previous_digits;
        let Some(line_count) = classify_block(block, &mut digit_masks[1..]) else { break };
        let (end_masks, has_long_token) = find_ends(&digit_masks);
        let end_masks = &end_masks[..chunk_count];
        let has_long_number = has_long_token && {
            // A token that ends in this block may start in the previous chunk.
            let offset = start.offset.max(cursor.offset.saturating_sub(CHUNK_BYTES));
            !is_only_zero_padded(&text[offset - LOOKBEHIND..block_end], &digit_masks)
        };
        if has_long_number {
            let Some(length) = convert_long_block(text, cursor.offset, end_masks, output) else {
                break;
            };
            count += length;
        } else {
            let length = gather_lanes(block, end_masks, output);
            convert_lanes(&mut output[..length.next_multiple_of(8)]);
            count += length;
        }
        cursor.offset = block_end;
        cursor.line += line_count;
        previous_digits = digit_masks[chunk_count];
        max_chunk_count = MAX_CHUNKS_PER_BLOCK;
    }
    ScanResult { count, end: cursor }
}

/// Returns the chunks of `block`, which starts with [`LOOKBEHIND`] bytes.
#[inline(always)]
fn split_chunks(mut block: &[u8]) -> impl Iterator<Item = &Chunk> {
    iter::from_fn(move || {
        let chunk = block.first_chunk()?;
        block = &block[CHUNK_BYTES..];
        Some(chunk)
    })
}

/// Stage 1: stores the digit mask of each chunk of `block`, and returns the number of line endings.
/// Returns `None` if a byte is neither a digit nor an ASCII separator.
#[inline]
#[target_feature(enable = "avx2")]
fn classify_block(block: &[u8], digit_masks: &mut [u64]) -> Option<u64> {
    let [low_table, high_table] =
        NIBBLE_CLASSES.map(|table| _mm256_broadcastsi128_si256(load_128(&table)));
    let mut min_classes = splat(u8::MAX);
    let mut line_counts = splat(0);
    for (chunk, digit_mask) in split_chunks(block).zip(digit_masks) {
        let mut classify_half = |offset: usize| {
            let bytes = load_256(&chunk[offset..]);
            let high_nibbles = _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), splat(0x0f));
            let classes = _mm256_and_si256(
                _mm256_shuffle_epi8(low_table, bytes),
                _mm256_shuffle_epi8(high_table, high_nibbles),
            );
            min_classes = _mm256_min_epu8(min_classes, classes);
            // Counting each byte that is an LF or follows a CR counts a CRLF once.
            let follows_cr = _mm256_cmpeq_epi8(load_256(&chunk[offset - 1..]), splat(b'\r'));
            let is_lf = _mm256_cmpeq_epi8(bytes, splat(b'\n'));
            line_counts = _mm256_sub_epi8(line_counts, _mm256_or_si256(follows_cr, is_lf));
            u64::from(_mm256_movemask_epi8(classes) as u32)
        };
        *digit_mask = classify_half(LOOKBEHIND) | classify_half(LOOKBEHIND + 32) << 32;
    }
    if _mm256_movemask_epi8(_mm256_cmpeq_epi8(min_classes, splat(0))) != 0 {
        return None;
    }
    let sums = _mm256_sad_epu8(line_counts, splat(0));
    let sums = _mm_add_epi64(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
    let line_count = (_mm_extract_epi64::<0>(sums) + _mm_extract_epi64::<1>(sums)) as u64;
    // The loop counts a CR at the byte after it, but a cursor counts it at the CR itself.
    let count_final_cr = |text: &[u8]| u64::from(text.last() == Some(&b'\r'));
    Some(line_count + count_final_cr(block) - count_final_cr(&block[..LOOKBEHIND]))
}

/// Two lookup tables, indexed by the low and the high nibble of a byte. The AND of the two entries
/// is 0x80 for a digit, another nonzero value for an ASCII separator, and 0 for any other byte.
const NIBBLE_CLASSES: [[u8; 16]; 2] = {
    let valid_bytes = b"0123456789\t\n\x0b\x0c\r ,;";
    let mut tables = [[0; 16]; 2];
    let mut index = 0;
    while index < valid_bytes.len() {
        let byte = valid_bytes[index];
        // All bytes of a class have the same high nibble, so the AND has no false positives.
        let class = if byte.is_ascii_digit() { 0x80 } else { 1 << (byte >> 4) };
        tables[0][byte as usize % 16] |= class;
        tables[1][byte as usize / 16] |= class;
        index += 1;
    }
    tables
};

/// Returns the end masks of a block, and whether it has a token of over [`MAX_SHORT_DIGITS`]
/// digits. The first element of `digit_masks` belongs to the chunk before the block.
#[inline(always)]
fn find_ends(digit_masks: &[u64; 1 + MAX_CHUNKS_PER_BLOCK]) -> (BlockMasks, bool) {
    let mut long_ends = 0;
    let end_masks = array::from_fn(|index| {
        let digits = digit_masks[index + 1];
        let shift_digits = |distance| digits << distance | digit_masks[index] >> (64 - distance);
        let ends = shift_digits(1) & !digits;
        long_ends |=
            (2..=MAX_SHORT_DIGITS + 1).map(shift_digits).fold(ends, |mask, next| mask & next);
        ends
    });
    (end_masks, long_ends != 0)
}

/// Returns whether the numbers in `text`, whose digits are `digit_masks`, are all short apart from
/// leading zeros, and within the token length limit. A false negative costs only time.
#[inline(always)]
fn is_only_zero_padded(text: &[u8], digit_masks: &[u64]) -> bool {
    let starts_long_number = |[first, rest @ ..]: &[u8; MAX_SHORT_DIGITS + 1]| {
        rest.iter().fold(matches!(first, b'1'..=b'9'), |all, byte| all & byte.is_ascii_digit())
    };
    // `fold` has no early exit, so it vectorises.
    let has_long_number = |chunk: &Chunk| {
        let windows = chunk[LOOKBEHIND - MAX_SHORT_DIGITS..].array_windows();
        windows.fold(false, |any, bytes| any | starts_long_number(bytes))
    };
    // Without 32 digits in an aligned half of a chunk, no token has over 62 bytes.
    let has_full_half = |&mask: &u64| mask as u32 == !0 || (mask >> 32) as u32 == !0;
    !split_chunks(text).any(has_long_number) && !digit_masks.iter().any(has_full_half)
}

/// Stage 2: stores one lane for each set bit of `end_masks`, and returns the number of lanes.
#[inline]
#[target_feature(enable = "avx2")]
fn gather_lanes(block: &[u8], end_masks: &[u64], output: &mut BlockOutput) -> usize {
    let mut length = 0;
    for (chunk, end_mask) in split_chunks(block).zip(end_masks) {
        // 32 elements would suffice, but 64 eliminate the bounds checks.
        let lanes = &mut output[length..][..64];
        let mut lane_count = 0;
        for index in 0..8 {
            // Extracts byte `index` of the mask, multiplied by the shuffle size of 16 bytes.
            let shuffle_offset =
                end_mask.rotate_left(4).rotate_right(8 * index as u32) as usize & 0xff0;
            let shuffle = load_128(&SHUFFLES.as_flattened()[shuffle_offset..]);
            let group = _mm_shuffle_epi8(load_128(&chunk[8 * index..]), shuffle);
            // SAFETY: the slice holds the 16 bytes that are written; they need no alignment.
            unsafe { _mm_storeu_si128(lanes[lane_count..][..4].as_mut_ptr().cast(), group) };
            lane_count += shuffle_offset.count_ones() as usize;
        }
        length += lane_count;
    }
    length
}

/// For each value of one byte of an end mask, the shuffle that gives each 32-bit lane the last 4
/// bytes of a number, least significant digit first. Its source starts [`LOOKBEHIND`] bytes early.
static SHUFFLES: [[u8; 16]; 256] = {
    let mut shuffles = [[0; 16]; 256];
    let mut index = 0;
    while index < shuffles.len() {
        let lanes = shuffles[index].as_chunks_mut().0;
        let mut ends = index;
        let mut lane = 0;
        while ends != 0 && lane < lanes.len() {
            let end = LOOKBEHIND as u8 + ends.trailing_zeros() as u8;
            lanes[lane] = [end - 1, end - 2, end - 3, end - 4];
            ends &= ends - 1;
            lane += 1;
        }
        index += 1;
    }
    shuffles
};

/// Stage 3: replaces each lane with its number. The length of `lanes` must be a multiple of 8.
#[inline]
#[target_feature(enable = "avx2")]
fn convert_lanes(lanes: &mut [u32]) {
    for group in lanes.as_chunks_mut::<8>().0 {
        // SAFETY: the array holds the 32 bytes that are read; they need no alignment.
        let bytes = unsafe { _mm256_loadu_si256(group.as_ptr().cast()) };
        // Maps the digits to the ten lowest signed byte values.
        let bytes = _mm256_add_epi8(bytes, splat(0x80 - b'0'));
        let flags = _mm256_cmpgt_epi8(bytes, splat(0x80 + 9));
        // Subtracting 1 from the separator flags sets every bit below the first flag.
        let digit_mask = _mm256_andnot_si256(flags, _mm256_sub_epi32(flags, _mm256_set1_epi32(1)));
        let digits = _mm256_and_si256(_mm256_and_si256(bytes, splat(0x0f)), digit_mask);
        let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
        let numbers = _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1));
        // SAFETY: the array holds the 32 bytes that are written; they need no alignment.
        unsafe { _mm256_storeu_si256(group.as_mut_ptr().cast(), numbers) };
    }
}

/// Replaces stages 2 and 3 for the block at `offset`, and returns its count of numbers. Returns
/// `None` if a number has too many digits or overflows a `u32`.
#[inline(always)]
fn convert_long_block(
    text: &[u8],
    offset: usize,
    end_masks: &[u64],
    output: &mut BlockOutput,
) -> Option<usize> {
    let mut length = 0;
    for (chunk_offset, &ends) in (offset..).step_by(CHUNK_BYTES).zip(end_masks) {
        digits::convert_long_numbers(
            text,
            chunk_offset,
            ends,
            output[length..].first_chunk_mut()?,
        )?;
        length += ends.count_ones() as usize;
    }
    Some(length)
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}

/// Loads the first 16 bytes of `bytes`.
#[inline(always)]
fn load_128(bytes: &[u8]) -> __m128i {
    // SAFETY: the slice holds the 16 bytes that are read; they need no alignment.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}

/// Loads the first 32 bytes of `bytes`.
#[inline]
#[target_feature(enable = "avx2")]
fn load_256(bytes: &[u8]) -> __m256i {
    // SAFETY: the slice holds the 32 bytes that are read; they need no alignment.
    unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
}
