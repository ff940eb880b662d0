//! Roles, white pieces and their algebraic notation.

use super::Square;
use core::{error::Error, fmt, str::FromStr};

/// A piece type. The puzzles have no pawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// The king, `K`.
    King,
    /// The queen, `Q`.
    Queen,
    /// The rook, `R`.
    Rook,
    /// The bishop, `B`.
    Bishop,
    /// The knight, `N`.
    Knight,
}

impl Role {
    /// All roles, in the order in which answers list their pieces.
    pub const ALL: [Self; 5] = [Self::King, Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// Returns the role's uppercase letter in algebraic notation.
    #[must_use]
    pub const fn letter(self) -> char {
        b"KQRBN"[self as usize] as char
    }

    /// Returns the role for `letter`, or `None` unless it is `K`, `Q`, `R`, `B` or `N` (uppercase).
    #[must_use]
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.letter() == letter)
    }

    /// Returns the role's English name in lowercase.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["king", "queen", "rook", "bishop", "knight"][self as usize]
    }
}

/// Writes the role's uppercase letter. For the English name, use [`Role::name`].
///
/// ```
/// assert_eq!(chesstab::Role::Knight.to_string(), "N");
/// ```
impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.letter(), f)
    }
}

/// Parses one role letter, case-insensitively.
///
/// ```
/// use chesstab::Role;
///
/// assert_eq!("n".parse(), Ok(Role::Knight));
/// assert!("P".parse::<Role>().is_err());
/// ```
impl FromStr for Role {
    type Err = ParseRoleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [letter] = text.as_bytes() else { return Err(ParseRoleError) };
        Self::from_letter(letter.to_ascii_uppercase().into()).ok_or(ParseRoleError)
    }
}

/// The error returned when a string is not exactly one role letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseRoleError;

impl fmt::Display for ParseRoleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected one of the role letters K, Q, R, B and N")
    }
}

impl Error for ParseRoleError {}

/// A white piece on a square, displayed as `Qe7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// The piece type.
    pub role: Role,
    /// The square that the piece occupies.
    pub square: Square,
}

impl Piece {
    /// Parses `name` in the contest's case-sensitive format, `Qe7`. Returns `None` if it is
    /// malformed.
    #[must_use]
    pub fn from_name(name: &[u8]) -> Option<Self> {
        let (&letter, square) = name.split_first()?;
        Some(Self { role: Role::from_letter(letter.into())?, square: Square::from_name(square)? })
    }

    pub(super) const fn name(self) -> [u8; 3] {
        let [file, rank] = self.square.name();
        [self.role.letter() as u8, file, rank]
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.name()).map_err(|_| fmt::Error)?)
    }
}

/// Parses a piece such as `Qe7`, case-insensitively.
impl FromStr for Piece {
    type Err = ParsePieceError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (letter, square) = text.as_bytes().split_first().ok_or(ParsePieceError)?;
        let role = Role::from_letter(letter.to_ascii_uppercase().into()).ok_or(ParsePieceError)?;
        Ok(Self { role, square: Square::from_name_ignore_case(square).ok_or(ParsePieceError)? })
    }
}

/// The error returned when a string is not a role letter followed by a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParsePieceError;

impl fmt::Display for ParsePieceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a piece such as Qe7 (K, Q, R, B or N, then a square from a1 to h8)")
    }
}

impl Error for ParsePieceError {}
