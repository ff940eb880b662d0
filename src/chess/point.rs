//! Coordinates on a board of any size.

use super::Square;
use core::{cmp::Ordering, error::Error, fmt};

/// A square of a board of any size, displayed as `(2, 3)`. Points are ordered by `x`, then `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// The 1-based file number.
    pub x: u32,
    /// The 1-based rank number.
    pub y: u32,
}

impl Point {
    /// Creates a point from the 1-based file `x` and rank `y`. It does not validate them.
    ///
    /// ```
    /// use chesstab::chess::{Point, Square};
    ///
    /// assert_eq!(Point::new(2, 3), Point::from(Square::B3));
    /// ```
    #[must_use]
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// Returns whether the point is on a board of `size` × `size` squares.
    #[must_use]
    pub const fn is_on_board(self, size: u32) -> bool {
        self.x.wrapping_sub(1) < size && self.y.wrapping_sub(1) < size
    }
}

impl From<[u32; 2]> for Point {
    fn from([x, y]: [u32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self::new(u32::from(square.file()) + 1, u32::from(square.rank()) + 1)
    }
}

/// Converts a point to the square with the same file and rank. Fails unless `x` and `y` are 1 to 8.
///
/// ```
/// use chesstab::chess::{Point, Square};
///
/// assert_eq!(Square::try_from(Point::new(2, 3)), Ok(Square::B3));
/// assert!(Square::try_from(Point::new(9, 1)).is_err());
/// ```
impl TryFrom<Point> for Square {
    type Error = OffChessboard;

    fn try_from(point: Point) -> Result<Self, Self::Error> {
        if !point.is_on_board(8) {
            return Err(OffChessboard(point));
        }
        Ok(Self::ALL[(8 * (point.y - 1) + (point.x - 1)) as usize])
    }
}

impl Ord for Point {
    fn cmp(&self, other: &Self) -> Ordering {
        // Sorting is much faster with one packed 64-bit comparison than with two 32-bit ones.
        let pack_key = |point: &Self| u64::from(point.x) << 32 | u64::from(point.y);
        pack_key(self).cmp(&pack_key(other))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// The error returned when the contained point is outside the 8×8 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OffChessboard(pub Point);

impl fmt::Display for OffChessboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is out of bounds: expected a point from (1, 1) to (8, 8)", self.0)
    }
}

impl Error for OffChessboard {}
