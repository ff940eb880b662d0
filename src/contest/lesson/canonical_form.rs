//! Identifies positions that are equal up to rotation, reflection and translation.

use crate::chess::{Point, Square, Symmetry};
use crate::mate::Mate;
use std::collections::BTreeSet;

/// The sorted letter, file and rank of each piece, normalized so that the value is invariant under
/// rotation, reflection and translation.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct CanonicalForm(Vec<(char, u8, u8)>);

impl CanonicalForm {
    /// Translates each of the eight symmetric images of `pieces` to the a1 corner, and returns the
    /// lexicographic minimum.
    fn from_pieces(pieces: &[(char, Square)]) -> Self {
        let normalize_image = |symmetry: Symmetry| {
            let image =
                pieces.iter().map(|&(letter, square)| (letter, symmetry.transform_square(square)));
            let min_file = image.clone().map(|(_, square)| square.file()).min().unwrap_or(0);
            let min_rank = image.clone().map(|(_, square)| square.rank()).min().unwrap_or(0);
            let translated_image = image.map(|(letter, square)| {
                (letter, square.file() - min_file, square.rank() - min_rank)
            });
            Vec::from_iter(BTreeSet::from_iter(translated_image))
        };
        Self(Symmetry::all().map(normalize_image).min().unwrap_or_default())
    }

    pub fn from_mate(mate: &Mate) -> Self {
        let white_pieces = mate.pieces().iter().map(|piece| (piece.role.letter(), piece.square));
        Self::from_pieces(&Vec::from_iter(white_pieces.chain([('k', mate.king())])))
    }

    /// Returns the canonical form of `queens`, which must be on an 8×8 board.
    pub fn from_queens(queens: &[Point]) -> Self {
        let squares = queens.iter().flat_map(|&queen| Square::try_from(queen));
        Self::from_pieces(&Vec::from_iter(squares.map(|square| ('Q', square))))
    }
}
