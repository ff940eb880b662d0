//! Table lookup of the smallest mates of a lone king.
//!
//! The puzzle makes the white king optional, so a smallest mate may be illegal in standard chess,
//! and other chess libraries then reject its FEN. A [`Role::King`] in the [`Army`] allows the white
//! king but does not require it; to require it, filter the mates by their pieces.
//!
//! ```
//! use chesstab::{Square, mate};
//!
//! const CENTRE: mate::Mate = mate::smallest(Square::E4);
//! assert_eq!(CENTRE.pieces().len(), 2);
//!
//! assert_eq!(mate::all(Square::B2, "KBBNN".parse()?).len(), 1716);
//! assert_eq!(mate::all(Square::E4, "KR".parse()?).next(), None);
//! # Ok::<(), chesstab::chess::ParseArmyError>(())
//! ```

use crate::chess::{Army, Piece, Position, Role, Square, Symmetry, notation};
use core::{fmt, iter::FusedIterator};
use generated::MAX_PIECES;

#[expect(clippy::large_const_arrays, reason = "each is used once, to initialize a static")]
mod generated {
    use super::{Family, Role::*};
    include!(concat!(env!("OUT_DIR"), "/mates.rs"));
}

// These are statics, not consts, so that each array is linked into a binary only once.
/// The square indices of the pieces of all stored mates, concatenated.
static SQUARES: [u8; generated::SQUARES.len()] = generated::SQUARES;
static FAMILIES: [Family; generated::FAMILIES.len()] = generated::FAMILIES;
/// For each canonical king square and army, the indices in `FAMILIES` of its smallest mates.
static FAMILY_INDICES: [u16; generated::FAMILY_INDICES.len()] = generated::FAMILY_INDICES;
/// For each canonical king square and army, its start offset in `FAMILY_INDICES`; then that
/// array's length.
static FAMILY_OFFSETS: [u16; generated::FAMILY_OFFSETS.len()] = generated::FAMILY_OFFSETS;
/// The contest's answer for each king square. It is evaluated at compile time, so that a program
/// that calls only [`smallest`] links none of the arrays above.
static CONTEST_ANSWERS: [Mate; 64] = {
    let mut mates = [Mate { king: Square::A1, pieces: PADDING_PIECES, piece_count: 0 }; 64];
    let mut index = 0;
    while index < mates.len() {
        mates[index] =
            all(Square::ALL[index], Army::FULL).peek().expect("Army::FULL mates on every square");
        index += 1;
    }
    mates
};

/// The values of the unused elements of `Mate::pieces`.
const PADDING_PIECES: [Piece; MAX_PIECES] =
    [Piece { role: Role::King, square: Square::A1 }; MAX_PIECES];

pub(crate) const TABLE_BYTES: usize = size_of_val(&SQUARES)
    + size_of_val(&CONTEST_ANSWERS)
    + size_of_val(&FAMILIES)
    + size_of_val(&FAMILY_INDICES)
    + size_of_val(&FAMILY_OFFSETS);

/// A contiguous group of stored mates that have the same king square and the same roles.
struct Family {
    roles: [Role; MAX_PIECES],
    piece_count: u8,
    /// The offset of the first mate in `SQUARES`.
    square_offset: u32,
    mate_count: u16,
}

impl Family {
    const fn new(piece_roles: &[Role], square_offset: u32, mate_count: u16) -> Self {
        let mut roles = [Role::King; MAX_PIECES];
        roles.split_at_mut(piece_roles.len()).0.copy_from_slice(piece_roles);
        Self { roles, piece_count: piece_roles.len() as u8, square_offset, mate_count }
    }
}

/// Returns the contest's answer for the black king on `king`: the first item of [`all`] with
/// [`Army::FULL`]. The mate may have no white king.
#[must_use]
pub const fn smallest(king: Square) -> Mate {
    CONTEST_ANSWERS[king.index()]
}

/// Returns an iterator over every smallest mate of the black king on `king` that uses a subset of
/// `army`. Single checks precede double checks.
///
/// The iterator is empty if `army` cannot mate there. Its `len` does not iterate over the mates.
#[must_use]
pub const fn all(king: Square, army: Army) -> Mates {
    let (canonical_index, symmetry) = Symmetry::canonicalize_square(king);
    let entry_index = canonical_index * Army::COUNT + army.index();
    let start = FAMILY_OFFSETS[entry_index] as usize;
    let end = FAMILY_OFFSETS[entry_index + 1] as usize;
    // This is `FAMILY_INDICES[start..end]`, which is not allowed in a `const fn`.
    let family_indices = FAMILY_INDICES.split_at(end).0.split_at(start).1;
    Mates { king, symmetry, family_indices, mate_index: 0 }
}

/// The iterator that [`all`] returns.
#[derive(Clone, Debug)]
pub struct Mates {
    king: Square,
    /// Maps the stored mates of the canonical square to mates of `king`.
    symmetry: Symmetry,
    /// The indices in `FAMILIES` of the families that are not yet exhausted.
    family_indices: &'static [u16],
    /// The index of the next mate within the first of those families.
    mate_index: u16,
}

impl Mates {
    /// Returns the next mate without advancing the iterator. Unlike `next`, it is a `const fn`.
    #[must_use]
    pub const fn peek(&self) -> Option<Mate> {
        let [family_index, ..] = *self.family_indices else { return None };
        let Family { roles, piece_count, square_offset, .. } = FAMILIES[family_index as usize];
        let start = square_offset as usize + self.mate_index as usize * piece_count as usize;
        let mut pieces = PADDING_PIECES;
        let mut index = 0;
        while index < piece_count as usize {
            let square =
                self.symmetry.transform_square(Square::ALL[SQUARES[start + index] as usize]);
            pieces[index] = Piece { role: roles[index], square };
            index += 1;
        }
        Some(Mate { king: self.king, pieces, piece_count })
    }
}

impl Iterator for Mates {
    type Item = Mate;

    fn next(&mut self) -> Option<Mate> {
        let mate = self.peek()?;
        self.mate_index += 1;
        if self.mate_index == FAMILIES[usize::from(self.family_indices[0])].mate_count {
            self.family_indices = &self.family_indices[1..];
            self.mate_index = 0;
        }
        Some(mate)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let mate_counts =
            self.family_indices.iter().map(|&index| FAMILIES[usize::from(index)].mate_count);
        let remaining_count = usize::from(mate_counts.sum::<u16>() - self.mate_index);
        (remaining_count, Some(remaining_count))
    }
}

impl ExactSizeIterator for Mates {}

impl FusedIterator for Mates {}

/// A checkmated black king and the white pieces, displayed king first: `e8 Qe7 Ng6`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mate {
    king: Square,
    pieces: [Piece; MAX_PIECES],
    piece_count: u8,
}

impl Mate {
    /// Returns the black king's square.
    #[must_use]
    pub const fn king(&self) -> Square {
        self.king
    }

    /// Returns White's pieces in the order of [`Role::ALL`].
    #[must_use]
    pub const fn pieces(&self) -> &[Piece] {
        self.pieces.split_at(self.piece_count as usize).0
    }

    /// Returns the army that consists of exactly this mate's pieces.
    #[must_use]
    pub fn army(&self) -> Army {
        let mut roles = self.pieces().iter().map(|piece| piece.role);
        roles.try_fold(Army::EMPTY, Army::with).expect("a stored mate uses a subset of Army::FULL")
    }

    /// Returns the position in Forsyth–Edwards Notation, with Black to move.
    ///
    /// ```
    /// let mate = chesstab::mate::smallest(chesstab::Square::E8);
    /// assert_eq!(mate.fen().to_string(), "4k3/4Q3/4K3/8/8/8/8/8 b - - 0 1");
    /// ```
    #[must_use]
    pub const fn fen(&self) -> impl fmt::Display + use<> {
        self.to_position().fen()
    }

    const fn to_position(self) -> Position {
        let mut position = Position::new(self.king);
        let mut pieces = self.pieces();
        while let [piece, rest @ ..] = pieces {
            position = position.with_unchecked(*piece);
            pieces = rest;
        }
        position
    }
}

impl From<Mate> for Position {
    fn from(mate: Mate) -> Self {
        mate.to_position()
    }
}

impl fmt::Display for Mate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write_piece_list(f, self.king, self.pieces().iter().copied())
    }
}

impl fmt::Debug for Mate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mate({self})")
    }
}
