//! Accumulates the forks of one board.

use crate::{chess::Point, error::try_push};
use std::collections::TryReserveError;

/// Selects which results of a solved case are stored.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum OutputDetail {
    /// The fork count only.
    Count,
    /// The count and the forking squares.
    Squares,
    /// The count, the forking squares, the board size and the queens.
    Board,
}

#[derive(Debug)]
pub struct ForkCollector {
    detail: OutputDetail,
    pub count: usize,
    /// The forking squares, or empty for [`OutputDetail::Count`].
    pub squares: Vec<Point>,
}

impl ForkCollector {
    pub fn new(detail: OutputDetail) -> Self {
        Self { detail, count: 0, squares: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.count = 0;
        self.squares.clear();
    }

    /// Adds `count` forks. `squares` must yield `count` items, and is not iterated for
    /// [`OutputDetail::Count`].
    #[inline(always)]
    pub fn add_forks(
        &mut self,
        count: usize,
        mut squares: impl Iterator<Item = Point>,
    ) -> Result<(), TryReserveError> {
        self.count += count;
        match self.detail {
            OutputDetail::Count => Ok(()),
            _ => squares.try_for_each(|square| try_push(&mut self.squares, square)),
        }
    }
}
