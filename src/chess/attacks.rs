//! Attack generation with bitboards.

use super::{Bitboard, Role, Square};

/// A displacement as (file offset, rank offset).
pub(crate) type Step = (i8, i8);

/// The eight displacements of a king's move.
pub(crate) const KING_STEPS: &[Step] =
    &[(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
/// The eight displacements of a knight's move.
pub(crate) const JUMPS: &[Step] =
    &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The squares attacked from one square of an empty board, as raw [`Bitboard`] bits.
#[derive(Clone, Copy)]
struct AttackMasks {
    king: u64,
    knight: u64,
    rank: u64,
    file: u64,
    diagonal: u64,
    anti_diagonal: u64,
}

/// The attack masks of each square, indexed by [`Square::index`].
static ATTACK_MASKS: [AttackMasks; 64] = {
    let mut table = [AttackMasks::new(Square::A1); 64];
    let mut index = 0;
    while index < table.len() {
        table[index] = AttackMasks::new(Square::ALL[index]);
        index += 1;
    }
    table
};

impl AttackMasks {
    const fn new(square: Square) -> Self {
        Self {
            king: cast_rays(square, KING_STEPS, 1),
            knight: cast_rays(square, JUMPS, 1),
            rank: cast_rays(square, &[(1, 0), (-1, 0)], 7),
            file: cast_rays(square, &[(0, 1), (0, -1)], 7),
            diagonal: cast_rays(square, &[(1, 1), (-1, -1)], 7),
            anti_diagonal: cast_rays(square, &[(1, -1), (-1, 1)], 7),
        }
    }
}

/// Returns the squares reached from `from` by repeating each of `steps` 1 to `max_distance` times.
const fn cast_rays(from: Square, mut steps: &[Step], max_distance: i8) -> u64 {
    let mut targets = Bitboard::EMPTY;
    while let [(file_offset, rank_offset), remaining_steps @ ..] = steps {
        let mut distance = 1;
        while distance <= max_distance {
            let file = from.file().wrapping_add_signed(distance * *file_offset);
            let rank = from.rank().wrapping_add_signed(distance * *rank_offset);
            if let Some(square) = Square::new(file, rank) {
                targets = targets.with(square);
            }
            distance += 1;
        }
        steps = remaining_steps;
    }
    targets.0
}

impl Role {
    /// Returns the squares that a piece of this role attacks from `from`. A sliding piece's ray
    /// ends at, and includes, the first square in `blockers`.
    #[inline]
    #[must_use]
    pub const fn attacks(self, from: Square, blockers: Bitboard) -> Bitboard {
        let masks = &ATTACK_MASKS[from.index()];
        let orthogonals = [masks.rank, masks.file];
        let diagonals = [masks.diagonal, masks.anti_diagonal];
        Bitboard(match self {
            Self::King => masks.king,
            Self::Queen => {
                compute_slider_attacks(from, orthogonals, blockers)
                    | compute_slider_attacks(from, diagonals, blockers)
            }
            Self::Rook => compute_slider_attacks(from, orthogonals, blockers),
            Self::Bishop => compute_slider_attacks(from, diagonals, blockers),
            Self::Knight => masks.knight,
        })
    }
}

#[inline]
const fn compute_slider_attacks(from: Square, lines: [u64; 2], blockers: Bitboard) -> u64 {
    compute_line_attacks(from, lines[0], blockers) | compute_line_attacks(from, lines[1], blockers)
}

/// Returns the segment of `line_mask` between the nearest blockers on either side of `from`,
/// inclusive. Bit indices increase monotonically along any line, so the segment is the intersection
/// of `line_mask` and a contiguous bit range:
///
/// ```text
/// square                           h g f e d c b a     a rook on d, blockers on b, f and h
/// upper_blockers                   1 . 1 . . . . .
/// nearest_lower                    . . . . . . 1 .
/// upper_blockers - nearest_lower   1 . . 1 1 1 1 .     the borrow propagates from b to f
/// ... ^ upper_blockers             . . 1 1 1 1 1 .
/// ```
#[inline]
const fn compute_line_attacks(from: Square, line_mask: u64, blockers: Bitboard) -> u64 {
    let lower_bits = (1 << from.index()) - 1;
    let lower_blockers = line_mask & blockers.0 & lower_bits;
    let upper_blockers = line_mask & blockers.0 & !lower_bits;
    // If `lower_blockers` is empty, the range starts at the lowest bit. If `upper_blockers` is
    // empty, the borrow propagates to the highest bit.
    let nearest_lower = 1 << (lower_blockers | 1).ilog2();
    line_mask & (upper_blockers.wrapping_sub(nearest_lower) ^ upper_blockers)
}
