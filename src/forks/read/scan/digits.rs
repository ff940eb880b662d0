//! Converts decimal digits to integers with SWAR arithmetic. The parent module has an example.

use crate::text::splat;

/// The maximum number of digits in a short number.
pub const MAX_SHORT_DIGITS: usize = 4;
/// The number of bytes loaded for a long number, which must have fewer digits than this.
pub const LONG_LOAD_BYTES: usize = 16;

pub type Window = [u8; 64];
/// The output of one window. 32 elements would suffice, but 64 eliminate the bounds checks.
pub type WindowOutput = [u32; 64];

/// Clears the lowest set bit of `mask` and returns its index, or 64 if `mask` is 0.
#[inline(always)]
fn pop_lowest_bit(mask: &mut u64) -> usize {
    let index = mask.trailing_zeros() as usize;
    *mask &= mask.wrapping_sub(1);
    index
}

/// Converts the short numbers that end at the set bits of `ends`. It always converts groups of 8,
/// even past the last number, which keeps the branches predictable.
#[inline(always)]
pub fn convert_short_numbers(window: &Window, ends: u64, output: &mut WindowOutput) {
    // Each number is read from the four bytes before its end.
    let mut starts = ends >> MAX_SHORT_DIGITS;
    for group in output.as_chunks_mut::<8>().0 {
        let mut lanes = [0; 8];
        lanes.fill_with(|| {
            let start = pop_lowest_bit(&mut starts).min(window.len() - MAX_SHORT_DIGITS);
            u32::from_le_bytes(window[start..].first_chunk().copied().unwrap_or_default())
        });
        // The 32-bit arithmetic is a separate loop so that it vectorises.
        for (number, text) in group.iter_mut().zip(lanes) {
            // Maps each digit to its value and each separator to a value above 9.
            let values = text ^ 0x3030_3030;
            // The top bit of each separator. All bytes are ASCII, so none carries into the next.
            let separators = (values + 0x7676_7676) & 0x8080_8080;
            // The top bit of the last separator and of every byte before it.
            let prefix = separators | (separators >> 8) | (separators >> 16) | (separators >> 24);
            // The subtraction expands each bit of `prefix` to a mask of the 7 bits below it.
            let digits = values & !(prefix - (prefix >> 7));
            let pairs = digits.wrapping_mul(10).wrapping_add(digits >> 8) & 0x00ff_00ff;
            *number = (pairs & 0xff) * 100 + (pairs >> 16);
        }
        if starts == 0 {
            break;
        }
    }
}

/// Converts the numbers that end at the set bits of `ends`, which are relative to `text[start]`.
/// Returns `None` if one has too many digits or overflows a `u32`.
#[inline(always)]
pub fn convert_long_numbers(
    text: &[u8],
    start: usize,
    mut ends: u64,
    output: &mut WindowOutput,
) -> Option<()> {
    for number in &mut output[..ends.count_ones() as usize] {
        let end = start + pop_lowest_bit(&mut ends);
        let bytes = u128::from_le_bytes(*text[..end].last_chunk::<LONG_LOAD_BYTES>()?);
        let (last_digits, has_more_digits) = extract_trailing_digits((bytes >> 64) as u64);
        let (first_digits, is_too_long) =
            if has_more_digits { extract_trailing_digits(bytes as u64) } else { (0, false) };
        if is_too_long {
            return None;
        }
        *number = (combine_digits(first_digits) * 100_000_000 + combine_digits(last_digits))
            .try_into()
            .ok()?;
    }
    Some(())
}

/// Returns the values of the trailing digits of 8 bytes of text, with the other bytes zeroed, and
/// whether all 8 bytes are digits.
#[inline(always)]
fn extract_trailing_digits(bytes: u64) -> (u64, bool) {
    let values = bytes ^ splat(b'0');
    // The top bit of each byte that is above 9.
    let sums = (values & splat(0x7f)) + splat(0x80 - 10);
    let non_digits = (sums | values) & splat(0x80);
    (values & !u64::MAX.unbounded_shr(non_digits.leading_zeros()), non_digits == 0)
}

/// Converts 8 digit values to an integer. Each multiplication combines adjacent groups of digits.
#[inline(always)]
fn combine_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul((10 << 8) | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let quads = (pairs.wrapping_mul((100 << 16) | 1) >> 16) & 0x0000_ffff_0000_ffff;
    quads.wrapping_mul((10_000 << 32) | 1) >> 32
}
