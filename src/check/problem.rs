//! The puzzles and their variants.

use crate::chess::{Army, Square};
use std::{error::Error, fmt, str::FromStr};

/// One of the three puzzles, as its contest defines it.
///
/// `Display` and `FromStr` use its name on the command line: `mate`, `rook` or `forks`.
///
/// ```
/// use chesstab::check::{ParsePuzzleError, Puzzle};
///
/// assert_eq!("forks".parse(), Ok(Puzzle::Forks));
/// assert_eq!("queen".parse::<Puzzle>(), Err(ParsePuzzleError));
/// assert_eq!(format!("{} {:>5}", Puzzle::Mate, Puzzle::Rook), "mate  rook");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// The smallest mate.
    Mate,
    /// The rook's route from a1 to h8.
    Rook,
    /// The number of knight forks.
    Forks,
}

impl Puzzle {
    const fn name(self) -> &'static str {
        match self {
            Self::Mate => "mate",
            Self::Rook => "rook",
            Self::Forks => "forks",
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let puzzles = [Self::Mate, Self::Rook, Self::Forks];
        puzzles.into_iter().find(|puzzle| puzzle.name() == name).ok_or(ParsePuzzleError)
    }
}

/// The error returned when a string is not the name of a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParsePuzzleError;

impl fmt::Display for ParsePuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected mate, rook or forks")
    }
}

impl Error for ParsePuzzleError {}

/// A puzzle or a variant of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// The smallest mate by this army, or `impossible`.
    Mate(Army),
    /// The rook's route between two different squares.
    Rook {
        /// The first square of the route.
        from: Square,
        /// The last square of the route.
        to: Square,
    },
    /// The number of knight forks.
    Forks,
}

impl From<Puzzle> for Problem {
    fn from(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Mate => Self::Mate(Army::FULL),
            Puzzle::Rook => Self::Rook { from: Square::A1, to: Square::H8 },
            Puzzle::Forks => Self::Forks,
        }
    }
}
