//! The AVX-512 and portable scans, which convert each 64-byte window as soon as it is classified.
//!
//! Consecutive windows overlap, so that the digits of a short number are all in the window that
//! has its end.

use super::ScanResult;
use super::digits::{self, MAX_SHORT_DIGITS, Window, WindowOutput};
use crate::text::Cursor;
use std::hint::black_box;

/// The number of bytes that a window shares with the previous window.
const OVERLAP: usize = 8;
/// The mask of the bytes after the overlap.
const NEW_BYTES: u64 = !0 << OVERLAP;

/// Parses `text` from `start` into `numbers`.
///
/// The caller supplies two SIMD steps. `match_range` returns the mask of a window's bytes in an
/// inclusive range. `convert_short_numbers` converts the numbers of up to 4 digits whose ends are
/// in a mask.
#[inline(always)]
pub fn scan_windows(
    text: &[u8],
    start: Cursor,
    numbers: &mut [u32],
    match_range: impl Fn(&Window, u8, u8) -> u64,
    convert_short_numbers: impl Fn(&Window, u64, &mut WindowOutput),
) -> ScanResult {
    let mut count = 0;
    let mut offset = start.offset;
    let mut line = start.line;
    // The valid end positions. A number that ends exactly at `start` has already been parsed.
    let mut valid_ends = NEW_BYTES << 1;
    while let Some(window) = text[offset - OVERLAP..].first_chunk()
        && let Some(output) = numbers[count..].first_chunk_mut()
    {
        let match_byte = |byte| match_range(window, byte, byte);
        let digits = match_range(window, b'0', b'9');
        let mut line_ends = match_byte(b'\n');
        // `black_box` forces this mask into a general-purpose register. Without it, the compiler
        // keeps the mask in SIMD registers and rebuilds it from them, which is slower.
        let common_bytes = black_box(digits | line_ends | match_byte(b' '));
        if common_bytes != !0 {
            // A CR ends a line, and then an LF directly after it does not.
            let carriage_returns = match_byte(b'\r');
            line_ends = carriage_returns | (line_ends & !(carriage_returns << 1));
            let other_separators =
                match_range(window, b'\t', b'\r') | match_byte(b',') | match_byte(b';');
            if common_bytes | other_separators != !0 {
                break;
            }
        }
        let ends = (digits << 1) & !digits & valid_ends;
        // The mask of the bytes that follow more than `MAX_SHORT_DIGITS` digits.
        let after_long =
            (1..=MAX_SHORT_DIGITS + 1).fold(!0, |mask, distance| mask & (digits << distance));
        if ends & after_long == 0 {
            convert_short_numbers(window, ends, output);
        } else if digits::convert_long_numbers(text, offset - OVERLAP, ends, output).is_none() {
            break;
        }
        count += ends.count_ones() as usize;
        line += u64::from((line_ends & NEW_BYTES).count_ones());
        offset += window.len() - OVERLAP;
        valid_ends = NEW_BYTES;
    }
    ScanResult { count, end: Cursor { offset, line } }
}

/// Runs the scan without intrinsics. The compiler vectorises what it can.
pub fn scan_portable(text: &[u8], start: Cursor, numbers: &mut [u32]) -> ScanResult {
    let match_range = |window: &Window, min: u8, max: u8| {
        let flags = window.map(|byte| u8::from(byte.wrapping_sub(min) <= max - min));
        flags.as_chunks().0.iter().rev().fold(0, |mask, &group| {
            // The multiplication gathers the low bit of each byte into the top byte.
            (mask << 8) | (u64::from_le_bytes(group).wrapping_mul(0x0102_0408_1020_4080) >> 56)
        })
    };
    scan_windows(text, start, numbers, match_range, digits::convert_short_numbers)
}
