//! Table lookup of a rook's route of exactly n moves.
//!
//! ```
//! use chesstab::{Square, rook};
//!
//! const TOUR: Result<rook::Route, rook::NoRoute> = rook::route(63);
//! assert_eq!(TOUR?.squares().len(), 64);
//!
//! assert_eq!(rook::route_between(Square::C3, Square::C7, 1)?.to_string(), "c3 c7");
//! assert!(rook::route_between(Square::C3, Square::D7, 1).is_err());
//! # Ok::<(), rook::NoRoute>(())
//! ```

use crate::chess::Square;
use core::{array, error::Error, fmt, iter::Take, slice};

mod generated {
    include!(concat!(env!("OUT_DIR"), "/routes.rs"));
}

/// The square indices of one route for each move count, padded to 64 elements; `None` where no
/// route exists.
type RouteTable = [Option<[u8; 64]>; 64];

/// The routes from a1 to h1, used for endpoints that share a rank or a file.
static SAME_RANK_ROUTES: RouteTable = generated::SAME_RANK_ROUTES;
/// The routes from a1 to h8, used for all other endpoints.
static OPPOSITE_CORNER_ROUTES: RouteTable = generated::OPPOSITE_CORNER_ROUTES;

pub(crate) const TABLE_BYTES: usize =
    size_of_val(&SAME_RANK_ROUTES) + size_of_val(&OPPOSITE_CORNER_ROUTES);

/// Returns the contest's answer: a route from a1 to h8 with exactly `move_count` moves.
///
/// # Errors
///
/// Returns [`NoRoute`] unless `move_count` is from 2 to 63.
pub const fn route(move_count: usize) -> Result<Route, NoRoute> {
    route_between(Square::A1, Square::H8, move_count)
}

/// Returns a route from `from` to `to` with exactly `move_count` moves.
///
/// # Errors
///
/// Returns [`NoRoute`] if `from` equals `to`, or if `move_count` is out of range. The range is 1 to
/// 63 if the squares share a rank or a file, and 2 to 63 otherwise.
pub const fn route_between(from: Square, to: Square, move_count: usize) -> Result<Route, NoRoute> {
    // Permuting files, permuting ranks and transposing all preserve a route's validity, so one
    // permutation of each maps a stored route's endpoints to `from` and `to`. Endpoints on the same
    // file are first transposed onto the same rank.
    let is_transposed = from.file() == to.file();
    let start = if is_transposed { from.transposed() } else { from };
    let end = if is_transposed { to.transposed() } else { to };
    let table =
        if start.rank() == end.rank() { &SAME_RANK_ROUTES } else { &OPPOSITE_CORNER_ROUTES };
    if from.index() == to.index() || move_count >= table.len() {
        return Err(NoRoute { from, to });
    }
    let Some(stored_route) = &table[move_count] else { return Err(NoRoute { from, to }) };
    let file_permutation = build_permutation(start.file(), end.file());
    let rank_permutation = build_permutation(start.rank(), end.rank());
    let mut squares = [to; 64];
    let mut index = 0;
    while index <= move_count {
        let stored_square = Square::ALL[stored_route[index] as usize];
        let file = file_permutation[stored_square.file() as usize];
        let rank = rank_permutation[stored_square.rank() as usize];
        let square = Square::new(file, rank).expect("permuted coordinates are in 0..8");
        squares[index] = if is_transposed { square.transposed() } else { square };
        index += 1;
    }
    Ok(Route { squares, move_count: move_count as u8 })
}

/// Returns a permutation of `0..8` that starts with `first` and, if `last` differs, ends with it.
/// The other coordinates ascend if `first <= last`, and descend otherwise.
const fn build_permutation(first: u8, last: u8) -> [u8; 8] {
    let mut permutation = [last; 8];
    permutation[0] = first;
    let mut length = 1;
    let mut step = 0;
    while step < 8 {
        let coordinate = if first <= last { step } else { 7 - step };
        if coordinate != first && coordinate != last {
            permutation[length] = coordinate;
            length += 1;
        }
        step += 1;
    }
    permutation
}

/// A rook's route with no duplicate square, displayed as `a1 h1 h8`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Route {
    squares: [Square; 64],
    move_count: u8,
}

impl Route {
    /// Returns the number of moves.
    #[must_use]
    pub const fn moves(&self) -> usize {
        self.move_count as usize
    }

    /// Returns the start square, followed by the destination of each move.
    #[must_use]
    pub const fn squares(&self) -> &[Square] {
        self.squares.split_at(self.moves() + 1).0
    }
}

/// Iterates over [`Route::squares`] by value.
///
/// ```
/// use chesstab::{Square, rook};
///
/// assert!(rook::route(2)?.into_iter().eq([Square::A1, Square::H1, Square::H8]));
/// # Ok::<(), rook::NoRoute>(())
/// ```
impl IntoIterator for Route {
    type Item = Square;
    type IntoIter = Take<array::IntoIter<Square, 64>>;

    fn into_iter(self) -> Self::IntoIter {
        self.squares.into_iter().take(self.squares().len())
    }
}

/// Iterates over [`Route::squares`] by reference.
impl<'a> IntoIterator for &'a Route {
    type Item = &'a Square;
    type IntoIter = slice::Iter<'a, Square>;

    fn into_iter(self) -> Self::IntoIter {
        self.squares().iter()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.squares[0])?;
        self.squares()[1..].iter().try_for_each(|square| write!(f, " {square}"))
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Route({self})")
    }
}

/// The error returned when no route between the endpoints has the requested number of moves.
///
/// `Display` states the valid range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NoRoute {
    from: Square,
    to: Square,
}

impl fmt::Display for NoRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to } = *self;
        let mut valid_counts = (0..OPPOSITE_CORNER_ROUTES.len())
            .filter(|&count| route_between(from, to, count).is_ok());
        match (valid_counts.next(), valid_counts.next_back()) {
            (Some(min), Some(max)) => {
                write!(f, "a route from {from} to {to} has {min} to {max} moves")
            }
            _ => write!(f, "a route cannot both start and end on {from}"),
        }
    }
}

impl Error for NoRoute {}
