//! The two SIMD steps of the windowed scan, in AVX-512 intrinsics.
#![allow(unsafe_code, reason = "SIMD loads and stores are unsafe")]

use super::digits::{Window, WindowOutput};
use super::{ScanResult, windowed};
use crate::text::Cursor;
use std::{arch::x86_64::*, array};

/// Parses `text` from `start` into `numbers`.
#[inline]
#[target_feature(enable = "avx512vbmi,avx512vbmi2")]
pub fn scan_windows(text: &[u8], start: Cursor, numbers: &mut [u32]) -> ScanResult {
    let splat = |byte: u8| _mm512_set1_epi8(byte as i8);
    // SAFETY: the array holds the 64 bytes that are read; they need no alignment.
    let load = |bytes: &[u8; 64]| unsafe { _mm512_loadu_si512(bytes.as_ptr().cast()) };
    let match_range = |window: &Window, min: u8, max: u8| {
        _mm512_cmple_epu8_mask(_mm512_sub_epi8(load(window), splat(min)), splat(max - min))
    };
    let byte_indices = load(&array::from_fn(|index| index as u8));
    let lane_indices = load(&array::from_fn(|index| index as u8 / 4));
    let digit_offsets = _mm512_set1_epi32(i32::from_le_bytes([1, 2, 3, 4]));
    windowed::scan_windows(
        text,
        start,
        numbers,
        match_range,
        |window: &Window, ends: u64, output: &mut WindowOutput| {
            // Maps each digit to its value and each separator to the flag 0x80.
            let values = _mm512_sub_epi8(load(window), splat(b'0'));
            let values = _mm512_mask_mov_epi8(splat(0x80), match_range(window, b'0', b'9'), values);
            let end_indices = _mm512_maskz_compress_epi8(ends, byte_indices);
            for (group, first_lane) in output.as_chunks_mut::<16>().0.iter_mut().zip([0, 16]) {
                // Each 32-bit lane gets the last four bytes of a number, least significant first.
                let lanes = _mm512_add_epi8(lane_indices, splat(first_lane));
                let sources =
                    _mm512_sub_epi8(_mm512_permutexvar_epi8(lanes, end_indices), digit_offsets);
                let lanes = _mm512_permutexvar_epi8(sources, values);
                // Subtracting 1 from the separator flags sets every bit below the first flag.
                let digit_mask =
                    _mm512_sub_epi32(_mm512_and_si512(lanes, splat(0x80)), _mm512_set1_epi32(1));
                let digits = _mm512_and_si512(_mm512_and_si512(lanes, splat(0x0f)), digit_mask);
                let pairs = _mm512_maddubs_epi16(digits, _mm512_set1_epi16(10 << 8 | 1));
                let numbers = _mm512_madd_epi16(pairs, _mm512_set1_epi32(100 << 16 | 1));
                // SAFETY: the array holds the 64 bytes that are written; they need no alignment.
                unsafe { _mm512_storeu_si512(group.as_mut_ptr().cast(), numbers) };
                if ends.count_ones() <= 16 {
                    break;
                }
            }
        },
    )
}
