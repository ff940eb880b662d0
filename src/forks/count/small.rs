//! Finds the forks of a board of at most 8 × 8 squares with bitboards, in O(M) time.

use super::collector::ForkCollector;
use crate::chess::{Bitboard, Point, Role, Square};
use std::collections::TryReserveError;

/// The maximum N that fits in a bitboard.
pub const MAX_SIZE: u32 = 8;

/// The precomputed bitboards of a queen on one square.
#[derive(Clone, Copy)]
struct QueenMasks {
    /// The squares that the queen attacks.
    attacks: Bitboard,
    /// The squares from which a knight attacks the queen.
    jumps: Bitboard,
}

/// The masks of each square, indexed by [`Square::index`].
static QUEEN_MASKS: [QueenMasks; 64] = {
    let mut table = [QueenMasks { attacks: Bitboard::EMPTY, jumps: Bitboard::EMPTY }; 64];
    let mut index = 0;
    while index < table.len() {
        table[index].attacks = Role::Queen.attacks(Square::ALL[index], Bitboard::EMPTY);
        table[index].jumps = Role::Knight.attacks(Square::ALL[index], Bitboard::EMPTY);
        index += 1;
    }
    table
};

/// Maps X to the rank and Y to the file, so that bit order equals the sort order of [`Point`].
///
/// The field order affects speed. The compiler updates `attacked` and `hit_once` as one SIMD
/// vector, whose first load stalls unless a single store has zeroed both. That is the case when
/// they are the first two fields.
#[derive(Clone, Copy, Debug, Default)]
pub struct SmallBoard {
    /// The squares that share a line with a queen.
    attacked: Bitboard,
    /// The squares that are a knight's jump from at least one queen.
    hit_once: Bitboard,
    queens: Bitboard,
    /// The squares that are a knight's jump from at least two queens.
    hit_twice: Bitboard,
}

impl SmallBoard {
    /// Adds `queens` up to the first that is out of bounds or a duplicate, and returns the number
    /// added.
    #[inline(always)]
    pub fn add_queens(&mut self, size: u32, queens: &[[u32; 2]]) -> usize {
        for (index, &[x, y]) in queens.iter().enumerate() {
            if !(Point { x, y }).is_on_board(size) {
                return index;
            }
            // `% 64` does not change the index, but eliminates the bounds check.
            let square = Square::ALL[(8 * (x - 1) + (y - 1)) as usize % 64];
            if self.queens.contains(square) {
                return index;
            }
            let QueenMasks { attacks, jumps } = QUEEN_MASKS[square.index()];
            self.queens = self.queens.with(square);
            self.attacked |= attacks;
            self.hit_twice |= self.hit_once & jumps;
            self.hit_once |= jumps;
        }
        queens.len()
    }

    pub fn queens(&self) -> impl Iterator<Item = Point> {
        to_points(self.queens)
    }

    #[inline(always)]
    pub fn find_forks(
        &self,
        size: u32,
        collector: &mut ForkCollector,
    ) -> Result<(), TryReserveError> {
        let rank_mask = u64::MAX >> (64 - 8 * size);
        let file_mask = u64::from_ne_bytes([u8::MAX >> (8 - size); 8]);
        let board_mask = Bitboard::from(rank_mask & file_mask);
        let forks = (self.hit_twice - self.attacked - self.queens) & board_mask;
        collector.add_forks(forks.len(), to_points(forks))
    }
}

fn to_points(squares: Bitboard) -> impl Iterator<Item = Point> {
    squares.into_iter().map(|square| square.transposed().into())
}
