//! The results of all cases of an input.

use super::parser::{Parser, ParserSettings};
use crate::error::{try_extend, try_push};
use crate::forks::count::{Board, OutputDetail};
use crate::{Error, chess::Point};
use std::io::Read;

/// The results of each case at the requested [`OutputDetail`], concatenated into flat vectors.
#[derive(Default)]
pub struct SolvedInput {
    /// The fork count of each case. A queen is part of at most 8 forks, so it fits in a `u32`.
    pub counts: Vec<u32>,
    forks: Vec<Point>,
    /// The size and the queen count of each board.
    boards: Vec<(u32, usize)>,
    queens: Vec<Point>,
}

/// The results of one case. Fields that the [`OutputDetail`] excludes are empty or 0.
pub struct SolvedCase<'a> {
    pub count: u32,
    pub forks: &'a [Point],
    pub size: u32,
    pub queens: &'a [Point],
}

impl SolvedInput {
    /// Parses and solves every case of `input` on the current thread.
    pub fn read(settings: ParserSettings, input: &mut dyn Read) -> Result<Self, Error> {
        let mut solved = Self::default();
        let mut store_case = |board: &Board| solved.push_case(board, settings.detail);
        Parser::new(settings, input).solve_cases(&mut store_case, &mut |_, _| false)?;
        Ok(solved)
    }

    #[inline]
    pub(super) fn push_case(&mut self, board: &Board, detail: OutputDetail) -> Result<(), Error> {
        try_push(&mut self.counts, board.fork_count() as u32)?;
        if detail >= OutputDetail::Squares {
            try_extend(&mut self.forks, board.forks().iter().copied())?;
        }
        if detail == OutputDetail::Board {
            let previous_length = self.queens.len();
            board.queens().try_for_each(|queen| try_push(&mut self.queens, queen))?;
            try_push(&mut self.boards, (board.size(), self.queens.len() - previous_length))?;
        }
        Ok(())
    }

    pub(super) fn append_cases(mut self, other: Self) -> Result<Self, Error> {
        try_extend(&mut self.counts, other.counts.into_iter())?;
        try_extend(&mut self.forks, other.forks.into_iter())?;
        try_extend(&mut self.boards, other.boards.into_iter())?;
        try_extend(&mut self.queens, other.queens.into_iter())?;
        Ok(self)
    }

    pub fn cases(&self) -> impl ExactSizeIterator<Item = SolvedCase<'_>> + Clone {
        let mut remaining_forks = &self.forks[..];
        let mut remaining_queens = &self.queens[..];
        self.counts.iter().enumerate().map(move |(index, &count)| {
            let (size, queen_count) = self.boards.get(index).copied().unwrap_or_default();
            let forks = remaining_forks.split_off(..count as usize).unwrap_or_default();
            let queens = remaining_queens.split_off(..queen_count).unwrap_or_default();
            SolvedCase { count, forks, size, queens }
        })
    }
}
