//! Finds the forks of a board of at most 32 × 32 squares, in O(N + M) time.
//!
//! It is the algorithm of [`super::dense`] with one `u32` for each file, and one word for each set
//! of lines. On such a board, the grid's setup would take longer than the count.

use super::bits::{set_bit_indices, to_points};
use super::{collector::ForkCollector, grid::MARGIN};
use crate::chess::Point;
use std::collections::TryReserveError;

/// The maximum N whose 2N − 1 diagonals fit in a `u64`.
pub const MAX_SIZE: u32 = 32;

#[derive(Clone, Copy, Debug)]
pub struct MediumBoard {
    /// One word for each file, with one bit for each rank, between two empty margins.
    words: [u32; MAX_SIZE as usize + 2 * MARGIN],
}

impl MediumBoard {
    pub const EMPTY: Self = Self { words: [0; _] };

    /// Adds `queens` up to the first that is out of bounds or a duplicate, and returns the number
    /// added.
    #[inline(never)]
    pub fn add_queens(&mut self, size: u32, queens: &[[u32; 2]]) -> usize {
        // `min` does not change `size`, but eliminates the bounds checks.
        let size = size.min(MAX_SIZE);
        let try_add_queen = |&[x, y]: &[u32; 2]| {
            let (file, rank) = (x.wrapping_sub(1), y.wrapping_sub(1));
            file < size && rank < size && {
                let word = &mut self.words[MARGIN + file as usize];
                let previous = *word;
                *word |= 1 << rank;
                *word != previous
            }
        };
        queens.iter().map(try_add_queen).position(|is_added| !is_added).unwrap_or(queens.len())
    }

    /// Returns the queens, sorted by X and then by Y.
    pub fn queens(&self) -> impl Iterator<Item = Point> {
        let words = self.words[MARGIN..].iter().enumerate();
        words.flat_map(|(file, &word)| to_points(file, 0, word.into()))
    }

    /// Adds the forks to `collector`, sorted by X and then by Y.
    #[inline(never)]
    pub fn find_forks(
        &self,
        size: u32,
        collector: &mut ForkCollector,
    ) -> Result<(), TryReserveError> {
        let size = size.min(MAX_SIZE) as usize;

        let out_of_bounds_ranks = u32::MAX.unbounded_shl(size as u32);
        let attacked_ranks =
            self.words.iter().fold(out_of_bounds_ranks, |ranks, word| ranks | word);
        if attacked_ranks == !0 {
            return Ok(());
        }
        // For each free file, the squares on free ranks that are hit twice. This loop vectorises.
        let mut hits = [0; MAX_SIZE as usize];
        for (file, hits) in hits.iter_mut().enumerate().take(size.next_multiple_of(4)) {
            let mut hit_once = 0;
            let mut hit_twice = 0;
            for (offset, rank_distance) in [(0, 1), (1, 2), (3, 2), (4, 1)] {
                let queens = self.words[file + offset];
                for jumps in [queens << rank_distance, queens >> rank_distance] {
                    hit_twice |= hit_once & jumps;
                    hit_once |= jumps;
                }
            }
            *hits = if self.words[MARGIN + file] == 0 { hit_twice & !attacked_ranks } else { 0 };
        }
        // By Horner's rule, the bit of a square ends at rank − file + 32, and at rank + file.
        let mut diagonals = 0;
        let mut anti_diagonals = 0;
        let mut files_with_hits = 0;
        for file in (0..size).rev() {
            let queens = u64::from(self.words[MARGIN + file]);
            diagonals = diagonals >> 1 | queens << 32;
            anti_diagonals = anti_diagonals << 1 | queens;
            files_with_hits = files_with_hits << 1 | u64::from(hits[file] != 0);
        }
        for file in set_bit_indices(files_with_hits) {
            let attacked = diagonals >> (32 - file) | anti_diagonals >> file;
            let forks = u64::from(hits[file]) & !attacked;
            collector.add_forks(forks.count_ones() as usize, to_points(file, 0, forks))?;
        }
        Ok(())
    }
}
