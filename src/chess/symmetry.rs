//! The board's eight rotations and reflections, all of which preserve checkmate.

use super::Square::{self, *};

/// XOR with this mask reflects the file of a square index: a ↔ h.
const FILE_FLIP_MASK: usize = 0o07;
/// XOR with this mask reflects the rank of a square index: 1 ↔ 8.
const RANK_FLIP_MASK: usize = 0o70;

/// A rotation or reflection of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    is_transposed: bool,
    /// The XOR mask that is applied to the square index after any transposition.
    flip_mask: usize,
}

impl Symmetry {
    /// The ten canonical squares. Every square is the image of exactly one of them.
    pub const CANONICAL_SQUARES: [Square; 10] = [A1, B1, B2, C1, C2, C3, D1, D2, D3, D4];

    /// Returns an iterator over all eight symmetries, including the identity.
    pub fn all() -> impl Iterator<Item = Self> {
        let flip_masks = [0, FILE_FLIP_MASK, RANK_FLIP_MASK, FILE_FLIP_MASK | RANK_FLIP_MASK];
        flip_masks.into_iter().flat_map(|flip_mask| {
            [false, true].map(|is_transposed| Self { is_transposed, flip_mask })
        })
    }

    /// Returns the index in [`Symmetry::CANONICAL_SQUARES`] of the canonical square for `square`,
    /// and the symmetry that maps that canonical square to `square`.
    #[must_use]
    pub const fn canonicalize_square(square: Square) -> (usize, Self) {
        // Reflection maps the square into the a1–d4 quadrant, and transposition into the triangle
        // where rank <= file.
        let file_mask = if square.file() >= 4 { FILE_FLIP_MASK } else { 0 };
        let rank_mask = if square.rank() >= 4 { RANK_FLIP_MASK } else { 0 };
        let flip_mask = file_mask | rank_mask;
        let reflected_square = Square::ALL[square.index() ^ flip_mask];
        let is_transposed = reflected_square.rank() > reflected_square.file();
        let canonical_square =
            if is_transposed { reflected_square.transposed() } else { reflected_square };
        // `CANONICAL_SQUARES` has one square of file a, two of file b, and so on, so each file
        // starts at a triangular number.
        let index =
            canonical_square.file() * (canonical_square.file() + 1) / 2 + canonical_square.rank();
        (index as usize, Self { is_transposed, flip_mask })
    }

    /// Returns the image of `square` under this symmetry.
    #[must_use]
    pub const fn transform_square(self, square: Square) -> Square {
        let square = if self.is_transposed { square.transposed() } else { square };
        Square::ALL[square.index() ^ self.flip_mask]
    }
}
