//! Counts knight forks: empty squares that no queen attacks, from which a knight attacks at least
//! two queens. This is the only puzzle that is computed at run time.
//!
//! ```
//! use chesstab::forks::{self, Point};
//!
//! let queens = [Point { x: 1, y: 1 }, Point { x: 3, y: 1 }];
//! assert_eq!(forks::count(5, queens)?, 1);
//! assert_eq!(forks::list(1_000_000_000, queens)?, [Point { x: 2, y: 3 }]);
//!
//! let contest_input = "2\n5 2\n1 1\n3 1\n8 0\n";
//! assert_eq!(forks::count_cases(contest_input.as_bytes())?, [1, 0]);
//! # Ok::<(), chesstab::Error>(())
//! ```

mod count;
mod read;

#[doc(inline)]
pub use crate::fork_limits::{BadBoard, MAX_CASES, MAX_QUEENS, MAX_SIZE};
#[doc(hidden)]
pub use crate::simd::SimdLevel;
pub use {crate::chess::Point, count::Board};

pub(crate) use count::OutputDetail;
pub(crate) use read::{
    Field, Header, InputLimits, ParserSettings, SolvedCase, SolvedInput, parse_boards, solve_file,
};

use crate::{Error, error::try_extend};
use read::Parser;
use std::{fs::File, io::Read};

/// Returns the number of forks of `queens` on a board of `size` × `size` squares.
///
/// # Errors
///
/// Returns [`Error::Board`] if `size` is out of range or a queen is off the board or a duplicate,
/// and [`Error::OutOfMemory`] if an allocation fails.
pub fn count(size: u32, queens: impl IntoIterator<Item = Point>) -> Result<usize, Error> {
    Ok(solve_board(size, queens, OutputDetail::Count)?.fork_count())
}

/// Returns the forking squares of `queens` on a board of `size` × `size` squares, sorted by X and
/// then by Y.
///
/// # Errors
///
/// Returns the same errors as [`count()`].
pub fn list(size: u32, queens: impl IntoIterator<Item = Point>) -> Result<Vec<Point>, Error> {
    Ok(solve_board(size, queens, OutputDetail::Squares)?.into_forks())
}

/// Returns the fork count of each case of `input`, which is in the contest's format. Reads are
/// buffered internally.
///
/// # Errors
///
/// Returns the first parse, validation or I/O error, or [`Error::OutOfMemory`].
pub fn count_cases(mut input: impl Read) -> Result<Vec<usize>, Error> {
    collect_counts(SolvedInput::read(ParserSettings::new(OutputDetail::Count), &mut input)?)
}

/// Returns the same counts as [`count_cases`], but parses a large `file` on two threads.
///
/// # Errors
///
/// Returns the same errors as [`count_cases`].
pub fn count_file(file: &File) -> Result<Vec<usize>, Error> {
    count_file_with(SimdLevel::default(), file)
}

/// Runs [`count_file`] at the given `simd_level`, for tests and benchmarks.
#[doc(hidden)]
pub fn count_file_with(simd_level: SimdLevel, file: &File) -> Result<Vec<usize>, Error> {
    collect_counts(solve_file(
        ParserSettings { simd_level, ..ParserSettings::new(OutputDetail::Count) },
        file,
    )?)
}

/// Passes each solved case of `input`, which is in the contest's format, to `visit` in input order.
/// A later case may still be invalid.
///
/// # Errors
///
/// Returns the same errors as [`count_cases`], or the first error from `visit`.
pub fn for_each_case(
    input: impl Read,
    visit: impl FnMut(&Board) -> Result<(), Error>,
) -> Result<(), Error> {
    for_each_case_with(SimdLevel::default(), input, visit)
}

/// Runs [`for_each_case`] at the given `simd_level`, for tests.
#[doc(hidden)]
pub fn for_each_case_with(
    simd_level: SimdLevel,
    mut input: impl Read,
    mut visit: impl FnMut(&Board) -> Result<(), Error>,
) -> Result<(), Error> {
    let settings = ParserSettings { simd_level, ..ParserSettings::new(OutputDetail::Squares) };
    Parser::new(settings, &mut input).solve_cases(&mut visit, &mut |_, _| false)
}

fn collect_counts(solved: SolvedInput) -> Result<Vec<usize>, Error> {
    let mut counts = Vec::new();
    try_extend(&mut counts, solved.counts.into_iter().map(|count| count as usize))?;
    Ok(counts)
}

fn solve_board(
    size: u32,
    queens: impl IntoIterator<Item = Point>,
    detail: OutputDetail,
) -> Result<Board, Error> {
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(BadBoard::Size(size).into());
    }
    let mut board = Board::new(SimdLevel::default(), detail, false);
    board.reset(size, None);
    let mut queens = queens.into_iter().peekable();
    let mut chunk = Vec::new();
    while queens.peek().is_some() {
        chunk.clear();
        chunk.extend(queens.by_ref().take(1024).map(|Point { x, y }| [x, y]));
        let added_count = board.add_queens(&chunk)?;
        if let Some(&queen) = chunk.get(added_count) {
            return Err(BadBoard::OffBoard(queen.into()).into());
        }
    }
    board.find_forks()?;
    Ok(board)
}
