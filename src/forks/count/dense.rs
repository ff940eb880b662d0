//! Finds forks on the grid, 64 squares per word, in O(N²) time.
//!
//! One pass marks the attacked files and ranks. Shifting the words of the four neighbouring files
//! then gives the squares of a free file that are hit twice. The diagonals are marked only if such
//! a square is also on a free rank, which is rare on a dense board.

use super::attacked_lines::AttackedDiagonals;
use super::bits::{round_to_vectors, set_bit_indices, to_points};
use super::collector::ForkCollector;
use super::grid::{Grid, MARGIN, Strips};
use crate::simd::SimdLevel;
use std::collections::TryReserveError;

/// The number of files that are tested together: one for each bit of a mask.
const FILES_PER_BLOCK: usize = 64;
/// The ranks of a strip that a knight can reach from another strip.
const BORDER_RANKS: u64 = 0b11 << 62 | 0b11;

/// The words of one block and its margins, in the strips below, at and above it.
type Neighborhood<'a> = [&'a [u64]; 3];

/// Adds the forks of `grid` to `collector`. Call it at most once per [`Grid::reset`].
pub fn find_forks(
    simd_level: SimdLevel,
    grid: &mut Grid,
    collector: &mut ForkCollector,
) -> Result<(), TryReserveError> {
    let (strips, mut lines) = grid.split_lines();
    simd_level.dispatch(
        #[inline(always)]
        || {
            for strip in 0..strips.len() {
                lines.mark_files_and_ranks(strip, strips.get_words(strip));
            }
        },
    );
    let mut hits = [0; FILES_PER_BLOCK];
    for (block, files) in lines.files.chunks(FILES_PER_BLOCK).enumerate() {
        let block_start = block * FILES_PER_BLOCK;
        let free_files = files.iter().rfold(0, |mask, &queens| mask << 1 | u64::from(queens == 0));
        if free_files == 0 {
            continue;
        }
        // The SIMD loop tests every file, but is about four times as fast per file.
        let has_many_free_files = 4 * free_files.count_ones() as usize > files.len();
        for (strip, &attacked_ranks) in lines.ranks.iter().enumerate() {
            if attacked_ranks == !0 {
                continue;
            }
            let neighborhood = strips.get_neighborhood(strip, block_start, files.len());
            let hits = &mut hits[..files.len()];
            let files_with_hits = if has_many_free_files {
                free_files
                    & simd_level.dispatch(
                        #[inline(always)]
                        || find_hits_in_all_files(neighborhood, !attacked_ranks, hits),
                    )
            } else {
                find_hits_in_free_files(neighborhood, free_files, !attacked_ranks, hits)
            };
            if files_with_hits != 0 && !lines.diagonals.is_marked {
                mark_diagonals(simd_level, strips, &mut lines.diagonals);
            }
            for index in set_bit_indices(files_with_hits) {
                let file = block_start + index;
                let forks = hits[index] & !lines.diagonals.get_mask(file, strip);
                collector.add_forks(forks.count_ones() as usize, to_points(file, strip, forks))?;
            }
        }
    }
    Ok(())
}

#[inline(never)]
fn mark_diagonals(simd_level: SimdLevel, strips: Strips, diagonals: &mut AttackedDiagonals) {
    simd_level.dispatch(
        #[inline(always)]
        || {
            for strip in 0..strips.len() {
                diagonals.mark_strip(strip, strips.get_words(strip));
            }
        },
    );
    diagonals.is_marked = true;
}

/// For each file of a block, stores in `hits` the squares on `free_ranks` that are hit twice.
/// Returns the mask of the files that have such a square.
#[inline(always)]
fn find_hits_in_all_files(neighborhood: Neighborhood, free_ranks: u64, hits: &mut [u64]) -> u64 {
    // Reslicing to one known length eliminates the bounds checks, so that the loop vectorises.
    let file_count = round_to_vectors(hits.len());
    let length = file_count + 2 * MARGIN;
    let [below, middle, above] = neighborhood;
    let (below, middle, above) = (&below[..length], &middle[..length], &above[..length]);
    let mut files_with_hits = 0;
    for (index, hits) in hits[..file_count].iter_mut().enumerate() {
        *hits =
            free_ranks & find_double_hits(index, |file| [below[file], middle[file], above[file]]);
        files_with_hits |= u64::from(*hits != 0) << index;
    }
    files_with_hits
}

/// Does the same as [`find_hits_in_all_files`] for the files in the mask `free_files` only.
#[inline(always)]
fn find_hits_in_free_files(
    [below, middle, above]: Neighborhood,
    free_files: u64,
    free_ranks: u64,
    hits: &mut [u64],
) -> u64 {
    let mut files_with_hits = 0;
    for index in set_bit_indices(free_files) {
        let [below, middle, above] = [below, middle, above].map(|words| &words[index..][..5]);
        hits[index] = free_ranks
            & if free_ranks & BORDER_RANKS == 0 {
                find_double_hits(0, |file| [0, middle[file], 0])
            } else {
                find_double_hits(0, |file| [below[file], middle[file], above[file]])
            };
        files_with_hits |= u64::from(hits[index] != 0) << index;
    }
    files_with_hits
}

/// Returns the squares of the word of file `first_file + 2` that are a knight's jump from at least
/// two queens. `get_words` returns a file's words in the strips below, at and above that word.
#[inline(always)]
fn find_double_hits(first_file: usize, get_words: impl Fn(usize) -> [u64; 3]) -> u64 {
    let mut hit_once = 0;
    let mut hit_twice = 0;
    // Adds the jumps from the queens of `file` that are `rank_distance` ranks lower or higher.
    let mut add_jumps = |file: usize, rank_distance: u32| {
        let [below, middle, above] = get_words(file);
        let from_lower = (middle << rank_distance) | (below >> (64 - rank_distance));
        let from_higher = (middle >> rank_distance) | (above << (64 - rank_distance));
        hit_twice |= (from_lower & from_higher) | (hit_once & (from_lower | from_higher));
        hit_once |= from_lower | from_higher;
    };
    add_jumps(first_file, 1);
    add_jumps(first_file + 1, 2);
    add_jumps(first_file + 3, 2);
    add_jumps(first_file + 4, 1);
    hit_twice
}
