//! Armies: subsets of White's standard set of pieces.

use super::Role;
use core::{error::Error, fmt, str::FromStr};

/// A subset of the standard set: one king, one queen, two rooks, two bishops and two knights.
///
/// `FromStr` accepts the piece letters in any order or case, and ignores whitespace, commas and
/// semicolons. `Display` writes them in the order of [`Role::ALL`]: `KRBN`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Army([u8; 5]);

impl Army {
    /// The army with no pieces.
    pub const EMPTY: Self = Self([0; 5]);
    /// The full standard set, `KQRRBBNN`.
    pub const FULL: Self = Self([1, 1, 2, 2, 2]);
    /// The number of distinct armies, including the empty one.
    #[doc(hidden)]
    pub const COUNT: usize = Self::FULL.index() + 1;

    /// Returns an iterator over all armies, in topological order: every army is yielded after its
    /// proper subsets.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(|mut index| {
            Self(Self::FULL.0.map(|max_count| {
                let count = index % (max_count + 1);
                index /= max_count + 1;
                count
            }))
        })
    }

    /// Returns the army's index in [`Army::all`].
    #[doc(hidden)]
    #[must_use]
    pub const fn index(self) -> usize {
        // The counts are the digits of a mixed-radix number. Each role's radix is its count in
        // `FULL` plus one.
        let mut index = 0;
        let mut role_index = Role::ALL.len();
        while role_index > 0 {
            role_index -= 1;
            index = index * (Self::FULL.0[role_index] + 1) + self.0[role_index];
        }
        index as usize
    }

    /// Returns the number of pieces of `role` in the army.
    #[must_use]
    pub const fn count(self, role: Role) -> usize {
        self.0[role as usize] as usize
    }

    /// Returns the total number of pieces in the army.
    #[must_use]
    pub fn size(self) -> usize {
        self.roles().count()
    }

    /// Returns an iterator over the role of each piece, in the order of [`Role::ALL`].
    pub fn roles(self) -> impl Iterator<Item = Role> {
        Role::ALL.into_iter().flat_map(move |role| core::iter::repeat_n(role, self.count(role)))
    }

    /// Returns an iterator over the army's roles without duplicates, in the order of [`Role::ALL`].
    pub fn distinct_roles(self) -> impl Iterator<Item = Role> {
        Role::ALL.into_iter().filter(move |&role| self.count(role) > 0)
    }

    /// Returns whether `subset` is a subset of this army.
    #[must_use]
    pub fn includes(self, subset: Self) -> bool {
        Role::ALL.into_iter().all(|role| subset.count(role) <= self.count(role))
    }

    /// Returns the army with one piece of `role` added, or `None` if that exceeds the standard set.
    #[must_use]
    pub const fn with(mut self, role: Role) -> Option<Self> {
        self.0[role as usize] += 1;
        if self.count(role) <= Self::FULL.count(role) { Some(self) } else { None }
    }

    /// Returns the army with one piece of `role` removed, or `None` if it has no such piece.
    #[must_use]
    pub const fn without(mut self, role: Role) -> Option<Self> {
        if self.count(role) == 0 {
            return None;
        }
        self.0[role as usize] -= 1;
        Some(self)
    }
}

impl fmt::Display for Army {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.roles().try_for_each(|role| write!(f, "{role}"))
    }
}

/// Writes the army's letters.
///
/// ```
/// assert_eq!(format!("{:?}", chesstab::Army::FULL), "Army(KQRRBBNN)");
/// ```
impl fmt::Debug for Army {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Army({self})")
    }
}

impl FromStr for Army {
    type Err = ParseArmyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut army = Self::EMPTY;
        let is_separator =
            |character: char| character.is_whitespace() || matches!(character, ',' | ';');
        for letter in text.chars().filter(|&character| !is_separator(character)) {
            let role = Role::from_letter(letter.to_ascii_uppercase())
                .ok_or(ParseArmyError::UnknownLetter(letter))?;
            army = army.with(role).ok_or(ParseArmyError::TooMany(role))?;
        }
        if army == Self::EMPTY { Err(ParseArmyError::Empty) } else { Ok(army) }
    }
}

/// The error returned when a string is not a non-empty subset of the standard set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseArmyError {
    /// The string contains no piece letter.
    Empty,
    /// This character is not `K`, `Q`, `R`, `B` or `N` in either case.
    UnknownLetter(char),
    /// The string has more pieces of this role than the standard set.
    TooMany(Role),
}

impl fmt::Display for ParseArmyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "no piece is specified")?,
            Self::UnknownLetter(letter) => write!(f, "{letter:?} is not a piece letter")?,
            Self::TooMany(role) => write!(f, "too many {}s", role.name())?,
        }
        write!(f, "; expected letters from {}", Army::FULL)
    }
}

impl Error for ParseArmyError {}
