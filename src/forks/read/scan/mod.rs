//! Parses the integers in a text with SIMD instructions.
//!
//! The text is converted to bitmasks with one bit per byte. This example has 16 bytes, the first on
//! the left, so that `<< 1` moves a mask to the right:
//!
//! ```text
//! text                          1 2 _ 3 4 5 ¶ 6 _ 1 0 0 0 ¶ 7 8     (_ is a space, ¶ an LF)
//! digits                        1 1 . 1 1 1 . 1 . 1 1 1 1 . 1 1
//! ends = digits << 1 & !digits  . . 1 . . . 1 . 1 . . . . 1 . .
//! ```
//!
//! Each bit of `ends` marks the byte after a number. The four bytes before the second are `_345`,
//! and are gathered into a 32-bit lane. Zeroing the last separator and all bytes before it leaves
//! 0, 3, 4, 5, and two multiplications combine those into 03 and 45, then 345. SIMD does this for 8
//! or 16 lanes at once. Text that has a number of over four digits is converted one number at a
//! time. The end of `78` is not in these bytes, so it is parsed with the next ones.
//!
//! The scan never fails: it stops before text that has anything but ASCII separators and valid
//! `u32` values, and the scalar tokenizer continues from there.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod digits;
#[cfg(test)]
mod tests;
mod windowed;

#[cfg(target_arch = "x86_64")]
use crate::simd::x86::{call_with_avx2, call_with_avx512};
use crate::simd::{InstructionSet, SimdLevel};
use crate::text::Cursor;

pub struct ScanResult {
    /// The number of integers parsed.
    pub count: usize,
    /// The location from which parsing continues.
    pub end: Cursor,
}

/// Parses `text` from `start`, which must not be inside a token, into `numbers`.
#[allow(unsafe_code, reason = "calling a `#[target_feature]` function is unsafe")]
pub fn scan_numbers(
    simd_level: SimdLevel,
    text: &[u8],
    start: Cursor,
    numbers: &mut [u32],
) -> ScanResult {
    // Conversion loads preceding bytes, so the scalar tokenizer parses the start of a buffer.
    if start.offset < digits::LONG_LOAD_BYTES {
        return ScanResult { count: 0, end: start };
    }
    // Each x86 function enables only the features that its intrinsics require. It is inlined into
    // its level's wrapper, which enables the rest.
    let mut result = match simd_level.instruction_set() {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a `SimdLevel` has this instruction set only if its features were detected.
        InstructionSet::Avx512 => unsafe {
            call_with_avx512(
                #[inline(always)]
                || avx512::scan_windows(text, start, numbers),
            )
        },
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a `SimdLevel` has this instruction set only if its features were detected.
        InstructionSet::Avx2 => unsafe {
            call_with_avx2(
                #[inline(always)]
                || avx2::scan_blocks(text, start, numbers),
            )
        },
        InstructionSet::Portable => windowed::scan_portable(text, start, numbers),
    };
    // The digits of a number whose end has not been scanned are left for the next call.
    let scanned_bytes = text[start.offset..result.end.offset].iter();
    result.end.offset -= scanned_bytes.rev().take_while(|byte| byte.is_ascii_digit()).count();
    result
}
