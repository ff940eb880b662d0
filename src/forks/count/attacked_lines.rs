//! The files, ranks and diagonals that queens attack, as bitsets.

use super::bits::round_to_vectors;

/// The attacked lines in grid coordinates: files are 0-based, and ranks are in strips of 64.
pub struct AttackedLines<'a> {
    /// One word for each file, which is 0 if the file has no queen.
    pub files: &'a mut [u64],
    /// One word for each strip.
    pub ranks: &'a mut [u64],
    pub diagonals: AttackedDiagonals<'a>,
}

/// The attacked diagonals of both directions, with two words for each strip.
pub struct AttackedDiagonals<'a> {
    /// A square's bit index is rank − file + 64 × the strip count − 1.
    main: &'a mut [u64],
    /// A square's bit index is rank + file.
    anti: &'a mut [u64],
    /// Whether every strip has been marked.
    pub is_marked: bool,
}

impl<'a> AttackedLines<'a> {
    /// Returns the number of zeroed words that [`AttackedLines::new`] requires.
    pub const fn count_words(file_count: usize, strip_count: usize) -> usize {
        file_count + 5 * strip_count
    }

    /// Returns the lines of an empty board of `size`. Out-of-bounds files and ranks are attacked.
    #[inline(always)]
    pub fn new(size: usize, strip_count: usize, zeroed_words: &'a mut [u64]) -> Self {
        let (files, rest) = zeroed_words.split_at_mut(zeroed_words.len() - 5 * strip_count);
        let (ranks, rest) = rest.split_at_mut(strip_count);
        let (main, anti) = rest.split_at_mut(2 * strip_count);
        ranks[strip_count - 1] = u64::MAX.unbounded_shl((size - 64 * (strip_count - 1)) as u32);
        files[size..].fill(!0);
        Self { files, ranks, diagonals: AttackedDiagonals { main, anti, is_marked: false } }
    }

    /// Marks the files and ranks of the queens in `strip`, whose `words` are one for each file.
    #[inline(always)]
    pub fn mark_files_and_ranks(&mut self, strip: usize, words: &[u64]) {
        let mut ranks = 0;
        for (file, &queens) in self.files[..words.len()].iter_mut().zip(words) {
            *file |= queens;
            ranks |= queens;
        }
        self.ranks[strip] |= ranks;
    }
}

impl AttackedDiagonals<'_> {
    /// Marks the diagonals of the queens in `strip`, whose `words` are one for each file.
    #[inline(always)]
    pub fn mark_strip(&mut self, strip: usize, words: &[u64]) {
        let last_strip = self.main.len() / 2 - 1;
        for (block, words) in words.chunks(64).enumerate() {
            // A block of 64 files and 64 ranks has 127 diagonals in each direction: two words.
            let mut main = [0; 2];
            let mut anti = [0; 2];
            // From one file to the next, each diagonal moves by one rank: a shift of its bitset.
            for (shift, &queens) in (0..64u64).zip(&words[..round_to_vectors(words.len())]) {
                // The second word receives the bits shifted out of the first. A shift by 64 would
                // overflow, so that shift is split in two.
                main[0] |= queens << (63 - shift);
                main[1] |= queens >> 1 >> shift;
                anti[0] |= queens << shift;
                anti[1] |= queens >> 1 >> (63 - shift);
            }
            for half in 0..2 {
                self.main[strip + last_strip - block + half] |= main[half];
                self.anti[strip + block + half] |= anti[half];
            }
        }
    }

    /// Returns the squares of `file` in `strip` that are on an attacked diagonal.
    #[inline(always)]
    pub fn get_mask(&self, file: usize, strip: usize) -> u64 {
        extract_word(self.main, 64 * strip + 32 * self.main.len() - 1 - file)
            | extract_word(self.anti, 64 * strip + file)
    }
}

/// Returns the 64 bits of `words` that start at `bit_index`.
#[inline(always)]
fn extract_word(words: &[u64], bit_index: usize) -> u64 {
    let index = bit_index / 64;
    let double_word = (u128::from(words[index + 1]) << 64) | u128::from(words[index]);
    (double_word >> (bit_index % 64)) as u64
}
