//! The 64 squares and their algebraic notation.

use core::{error::Error, fmt, str::FromStr};

macro_rules! define_squares {
    ($($name:ident)*) => {
        /// A square of the 8×8 board, ordered a1, b1, …, h8.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Square {
            $(#[doc = concat!("The square ", stringify!($name), ".")] $name,)*
        }

        impl Square {
            /// All squares, in ascending index order.
            pub const ALL: [Self; 64] = [$(Self::$name,)*];
        }
    };
}

define_squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// Returns the square at the 0-based `file` and `rank`, or `None` if either exceeds 7.
    #[must_use]
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self::ALL[(8 * rank + file) as usize]) } else { None }
    }

    /// Parses `name` in the contests' lowercase format, `e8`. Returns `None` if it is malformed.
    #[must_use]
    pub const fn from_name(name: &[u8]) -> Option<Self> {
        match *name {
            [file, rank] => Self::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
            _ => None,
        }
    }

    pub(crate) fn from_name_ignore_case(name: &[u8]) -> Option<Self> {
        let [file, rank] = name.try_into().ok()?;
        Self::from_name(&[u8::to_ascii_lowercase(&file), rank])
    }

    pub(super) const fn name(self) -> [u8; 2] {
        [b'a' + self.file(), b'1' + self.rank()]
    }

    /// Returns the square's index in [`Square::ALL`].
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns the 0-based file: 0 for a, 7 for h.
    #[must_use]
    pub const fn file(self) -> u8 {
        self as u8 % 8
    }

    /// Returns the 0-based rank: 0 for rank 1, 7 for rank 8.
    #[must_use]
    pub const fn rank(self) -> u8 {
        self as u8 / 8
    }

    /// Returns the sum of the file distance and the rank distance to `other`: 14 from a1 to h8.
    #[must_use]
    pub const fn manhattan_distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()) + self.rank().abs_diff(other.rank())
    }

    /// Returns the square's reflection in the a1–h8 diagonal, which swaps its file and rank.
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self::ALL[(8 * self.file() + self.rank()) as usize]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.name()).map_err(|_| fmt::Error)?)
    }
}

/// Parses a square such as `e8`, case-insensitively.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_name_ignore_case(text.as_bytes()).ok_or(ParseSquareError)
    }
}

/// The error returned when a string is not a square from `a1` to `h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseSquareError;

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected a square from a1 to h8")
    }
}

impl Error for ParseSquareError {}
