//! Helpers for the words of the bit grid.

use crate::chess::Point;
use std::iter;

/// The grid's file count is padded to a multiple of this, the number of words in 512 bits.
pub const FILES_PER_VECTOR: usize = 8;

/// Returns `file_count`, which must be a multiple of [`FILES_PER_VECTOR`], in a form that proves
/// this to the compiler. SIMD loops then need no scalar epilogue.
#[inline(always)]
pub fn round_to_vectors(file_count: usize) -> usize {
    file_count / FILES_PER_VECTOR * FILES_PER_VECTOR
}

/// Returns the squares of the set bits of `word`. `file` and `strip` are 0-based.
#[inline(always)]
pub fn to_points(file: usize, strip: usize, word: u64) -> impl Iterator<Item = Point> {
    set_bit_indices(word)
        .map(move |rank| Point::new(file as u32 + 1, (64 * strip + rank) as u32 + 1))
}

/// Returns the indices of the set bits of `word` in ascending order.
#[inline(always)]
pub fn set_bit_indices(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let index = word.lowest_one()? as usize;
        word &= word - 1;
        Some(index)
    })
}
