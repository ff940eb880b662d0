//! Stores the queens as one bit per square, and detects duplicates.

use super::attacked_lines::AttackedLines;
use super::bits::{FILES_PER_VECTOR, round_to_vectors, to_points};
use crate::{chess::Point, error::try_extend, simd::SimdLevel};
use std::{collections::TryReserveError, iter, mem};

/// The maximum N for which every square's bit index is below [`OUT_OF_BOUNDS`].
pub const MAX_SIZE: u32 = 65_000;
/// The number of empty files on each side of a strip, which is the range of a knight.
pub const MARGIN: usize = 2;
/// The number of queens whose bit indices are computed together.
pub const QUEENS_PER_CHUNK: usize = 128;
/// The sentinel bit index of an out-of-bounds queen. It is past the end of every grid.
const OUT_OF_BOUNDS: u32 = u32::MAX;
const _: () = assert!(Grid::count_words(MAX_SIZE as usize) < OUT_OF_BOUNDS as usize / 64);

/// The board, divided into strips of 64 ranks. A strip has one word for each file, with one bit for
/// each rank.
///
/// The margins, and an empty strip above and below the board, keep a knight's jump in bounds.
#[derive(Debug, Default)]
pub struct Grid {
    size: usize,
    /// The number of queens added, including undetected duplicates.
    queen_count: usize,
    /// The strips, then the storage of the attacked lines, so that one fill zeroes both.
    words: Vec<u64>,
    /// The number of leading `words` that may be nonzero.
    dirty_length: usize,
}

/// A read-only view of the strips of a [`Grid`].
#[derive(Clone, Copy)]
pub struct Strips<'a> {
    words: &'a [u64],
    strip_length: usize,
    strip_count: usize,
}

impl<'a> Strips<'a> {
    /// Returns the number of strips.
    pub fn len(self) -> usize {
        self.strip_count
    }

    /// Returns the words of the 0-based `strip`, without the margins.
    #[inline(always)]
    pub fn get_words(self, strip: usize) -> &'a [u64] {
        // The first stored strip is the empty one below the board.
        &self.words[(strip + 1) * self.strip_length + MARGIN..]
            [..round_to_vectors(self.strip_length - 2 * MARGIN)]
    }

    /// Returns the words of `file_count` files from `first_file` on, with [`MARGIN`] more on both
    /// sides, in the strips below, at and above `strip`.
    #[inline(always)]
    pub fn get_neighborhood(
        self,
        strip: usize,
        first_file: usize,
        file_count: usize,
    ) -> [&'a [u64]; 3] {
        let get_range = |stored_strip: usize| {
            &self.words[stored_strip * self.strip_length + first_file..][..file_count + 2 * MARGIN]
        };
        [get_range(strip), get_range(strip + 1), get_range(strip + 2)]
    }
}

impl Grid {
    /// Resets the grid to an empty board of `size`.
    pub fn reset(&mut self, size: u32) -> Result<(), TryReserveError> {
        self.words[..mem::take(&mut self.dirty_length)].fill(0);
        self.size = size as usize;
        self.queen_count = 0;
        let length = Self::count_words(self.size);
        let zeros = iter::repeat_n(0, length.saturating_sub(self.words.len()));
        try_extend(&mut self.words, zeros)?;
        self.dirty_length = length;
        Ok(())
    }

    /// Zeroes a sparse grid in O(M) time, which saves the next [`Grid::reset`] its O(N²) fill.
    /// `queens` must be all of the grid's queens, and [`Grid::split_lines`] must not have run.
    pub fn remove_queens(&mut self, queens: &[Point]) {
        // The fill writes about ten words in the time that this loop takes for one queen.
        if queens.len() > self.dirty_length / 10 {
            return;
        }
        let strip_length = self.strip_length();
        for queen in queens {
            let strip = (queen.y as usize - 1) / 64;
            self.words[(strip + 1) * strip_length + MARGIN + queen.x as usize - 1] = 0;
        }
        self.dirty_length = 0;
    }

    /// Frees a grid whose N exceeds `size`, since the next case may need that memory for a list.
    pub fn free_if_larger_than(&mut self, size: u32) {
        if self.size > size as usize {
            *self = Self::default();
        }
    }

    /// Adds `queens` up to the first that is out of bounds or a duplicate, and returns the number
    /// added. With `defers_duplicate_check`, a dense grid accepts duplicates, which
    /// [`Grid::has_duplicate`] then detects.
    #[inline(never)]
    pub fn add_queens(
        &mut self,
        simd_level: SimdLevel,
        queens: &[[u32; 2]],
        defers_duplicate_check: bool,
    ) -> usize {
        let added_count = simd_level.dispatch(
            #[inline(always)]
            || match defers_duplicate_check && self.is_dense() {
                true => self.set_bits::<false>(queens),
                false => self.set_bits::<true>(queens),
            },
        );
        self.queen_count += added_count;
        added_count
    }

    #[inline(always)]
    fn set_bits<const STOPS_AT_DUPLICATE: bool>(&mut self, queens: &[[u32; 2]]) -> usize {
        let size = self.size as u32;
        let strip_length = self.strip_length() as u32;
        // Skips the empty strip and the margin, minus 1 because X is 1-based.
        let words = &mut self.words[strip_length as usize + MARGIN - 1..];
        let mut bit_indices = [0; QUEENS_PER_CHUNK];
        for (chunk_start, chunk) in
            (0..).step_by(QUEENS_PER_CHUNK).zip(queens.chunks(QUEENS_PER_CHUNK))
        {
            // The arithmetic is a separate loop so that it vectorises.
            for (bit_index, &[x, y]) in bit_indices.iter_mut().zip(chunk) {
                let rank = y.wrapping_sub(1);
                let word_index = (rank / 64).wrapping_mul(strip_length).wrapping_add(x);
                let is_out_of_bounds = x.wrapping_sub(1).max(rank) >= size;
                *bit_index =
                    if is_out_of_bounds { OUT_OF_BOUNDS } else { (word_index << 6) | (rank % 64) };
            }
            // The loop below ignores the chunk length, so a partial chunk needs a sentinel.
            if let Some(end) = bit_indices.get_mut(chunk.len()) {
                *end = OUT_OF_BOUNDS;
            }
            // Eight indices are loaded at once, so that no load stalls on a store to the grid.
            let groups = bit_indices.as_chunks::<8>().0;
            for (group_start, &group) in (chunk_start..).step_by(8).zip(groups) {
                for (index, bit_index) in group.into_iter().enumerate() {
                    let bit = 1 << (bit_index % 64);
                    match words.get_mut(bit_index as usize / 64) {
                        Some(word) if !STOPS_AT_DUPLICATE || *word & bit == 0 => *word |= bit,
                        _ => return group_start + index,
                    }
                }
            }
        }
        queens.len()
    }

    /// Returns whether there are over two queens per word. One population count at the end is then
    /// faster than testing the bit of each queen.
    fn is_dense(&self) -> bool {
        self.queen_count > self.size.pow(2) / 32
    }

    /// Returns whether a dense grid has accepted a duplicate, and so has fewer bits than queens.
    pub fn has_duplicate(&self, simd_level: SimdLevel) -> bool {
        let words = &self.words[self.strip_length()..][..self.strip_count() * self.strip_length()];
        let count_bits = || {
            simd_level.dispatch(
                #[inline(always)]
                || words.iter().map(|word| word.count_ones() as usize).sum::<usize>(),
            )
        };
        self.is_dense() && count_bits() != self.queen_count
    }

    /// Returns the queens, sorted by X and then by Y.
    pub fn queens(&self) -> impl Iterator<Item = Point> {
        let strips = Strips {
            words: &self.words,
            strip_length: self.strip_length(),
            strip_count: self.strip_count(),
        };
        (0..self.size).flat_map(move |file| {
            (0..strips.len())
                .flat_map(move |strip| to_points(file, strip, strips.get_words(strip)[file]))
        })
    }

    /// Returns the strips, and the attacked lines of an empty board. Call it at most once per
    /// [`Grid::reset`], which zeroes the lines.
    #[inline(always)]
    pub fn split_lines(&mut self) -> (Strips<'_>, AttackedLines<'_>) {
        let strip_count = self.strip_count();
        let strip_length = self.strip_length();
        let (words, line_words) =
            self.words[..self.dirty_length].split_at_mut((strip_count + 2) * strip_length);
        (
            Strips { words, strip_length, strip_count },
            AttackedLines::new(self.size, strip_count, line_words),
        )
    }

    /// Returns the number of words in the grid of a board of `size`.
    const fn count_words(size: usize) -> usize {
        let strip_count = size.div_ceil(64);
        let file_count = size.next_multiple_of(FILES_PER_VECTOR);
        (strip_count + 2) * (file_count + 2 * MARGIN)
            + AttackedLines::count_words(file_count, strip_count)
    }

    fn strip_count(&self) -> usize {
        self.size.div_ceil(64)
    }

    /// Returns the number of words in a strip, including the margins and the padding.
    fn strip_length(&self) -> usize {
        self.size.next_multiple_of(FILES_PER_VECTOR) + 2 * MARGIN
    }
}
