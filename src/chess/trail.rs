//! Move validation for rook routes.

use super::{Bitboard, Role, Square};
use core::{error::Error, fmt};

/// The state of a partial route: the rook's current square and the set of visited squares.
///
/// A square is visited when the rook starts or lands on it, not when the rook crosses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trail {
    rook: Square,
    visited: Bitboard,
}

impl Trail {
    /// Creates a trail with the rook on `start`, which counts as visited.
    #[must_use]
    pub const fn new(start: Square) -> Self {
        Self { rook: start, visited: Bitboard::EMPTY.with(start) }
    }

    /// Returns the rook's current square.
    #[must_use]
    pub const fn rook(self) -> Square {
        self.rook
    }

    /// Returns the unvisited squares on the rank and file of `from`. Visited squares do not block.
    #[doc(hidden)]
    #[must_use]
    pub fn list_destinations(self, from: Square) -> Bitboard {
        Role::Rook.attacks(from, Bitboard::EMPTY) - self.visited
    }

    /// Returns the trail after the rook moves to `to`.
    ///
    /// # Errors
    ///
    /// Returns [`BadMove::SecondLanding`] if `to` is already visited, or [`BadMove::OffLine`] if it
    /// shares neither a rank nor a file with the rook.
    pub fn moved(self, to: Square) -> Result<Self, BadMove> {
        if self.list_destinations(self.rook).contains(to) {
            Ok(Self { rook: to, visited: self.visited.with(to) })
        } else if self.visited.contains(to) {
            Err(BadMove::SecondLanding(to))
        } else {
            Err(BadMove::OffLine(self.rook, to))
        }
    }
}

/// The error returned for an invalid move in a route.
///
/// `Display` writes a phrase that follows a prefix such as "move 7".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BadMove {
    /// The destination square is already visited.
    SecondLanding(Square),
    /// The origin and the destination, in that order, share neither a rank nor a file.
    OffLine(Square, Square),
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SecondLanding(square) => write!(f, "lands on {square} again"),
            Self::OffLine(from, to) => write!(f, "from {from} to {to} is not a rook's move"),
        }
    }
}

impl Error for BadMove {}
