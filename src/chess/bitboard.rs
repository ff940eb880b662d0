//! Sets of squares.

use super::Square;
use core::iter::FusedIterator;
use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

/// A set of squares. As a `u64`, a1 is bit 0, b1 is bit 1 and h8 is bit 63.
///
/// ```
/// use chesstab::{Square, chess::Bitboard};
///
/// let corners = Bitboard::from_iter([Square::H8, Square::A1]);
/// assert_eq!(u64::from(corners), 1 << 63 | 1);
/// assert!(corners.into_iter().eq([Square::A1, Square::H8]));
/// ```
///
/// The operators are union (`|`), intersection (`&`), symmetric difference (`^`), difference (`-`)
/// and complement (`!`). Each binary operator has an assignment form.
///
/// ```
/// use chesstab::{Square::*, chess::Bitboard};
///
/// let mut squares = Bitboard::from_iter([A1, B1]) ^ Bitboard::from_iter([B1, C1]);
/// squares |= D1.into();
/// squares -= A1.into();
/// squares ^= Bitboard::from_iter([C1, E1]);
/// squares &= !Bitboard::from(E1);
/// assert!(squares.into_iter().eq([D1]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(pub(super) u64);

impl Bitboard {
    /// The empty set.
    pub const EMPTY: Self = Self(0);

    /// Returns the set with `square` added.
    #[must_use]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | (1 << square.index()))
    }

    /// Returns whether the set contains `square`.
    #[must_use]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & (1 << square.index()) != 0
    }

    /// Returns the number of squares in the set.
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Returns whether the set is empty.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the square with the lowest index, or `None` if the set is empty.
    #[must_use]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::ALL[self.0.trailing_zeros() as usize]) }
    }

    /// Returns an iterator over the squares in ascending index order.
    #[must_use]
    pub const fn squares(self) -> Squares {
        Squares(self)
    }
}

impl From<u64> for Bitboard {
    fn from(bits: u64) -> Self {
        Self(bits)
    }
}

/// Creates the set that contains only `square`.
///
/// ```
/// use chesstab::{Square, chess::Bitboard};
///
/// assert_eq!(Bitboard::from(Square::C1), Bitboard::from(0b100));
/// ```
impl From<Square> for Bitboard {
    fn from(square: Square) -> Self {
        Self::EMPTY.with(square)
    }
}

impl From<Bitboard> for u64 {
    fn from(bitboard: Bitboard) -> Self {
        bitboard.0
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitXor for Bitboard {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Not for Bitboard {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Sub for Bitboard {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Bitboard {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAndAssign for Bitboard {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitXorAssign for Bitboard {
    fn bitxor_assign(&mut self, other: Self) {
        *self = *self ^ other;
    }
}

impl SubAssign for Bitboard {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        self.squares()
    }
}

/// An iterator over the squares of a [`Bitboard`] in ascending index order.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        let Bitboard(bits) = &mut self.0;
        // Clear the lowest set bit.
        *bits &= *bits - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}
