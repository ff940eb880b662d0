//! Stores the queens of one case and selects the counting algorithm.

use super::collector::{ForkCollector, OutputDetail};
use super::grid::{self, Grid};
use super::jumps::{self, JumpCounter};
use super::medium::{self, MediumBoard};
use super::small::{self, SmallBoard};
use super::{dense, sparse, thresholds};
use crate::{Error, error::try_extend, simd::SimdLevel};
use crate::{chess::Point, fork_limits::BadBoard};
use std::{collections::TryReserveError, iter, mem};

/// The data structures that hold the queens.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Storage {
    Small,
    Medium,
    /// The queens are copied to the grid when their count exceeds `max_length`.
    List {
        max_length: usize,
    },
    /// The grid detects duplicates, and the list serves the jump counter. The list is abandoned
    /// when the queen count exceeds `max_length`.
    GridAndList {
        max_length: usize,
    },
    Grid,
}

/// One solved case: its size, queens and forking squares.
#[derive(Debug)]
pub struct Board {
    simd_level: SimdLevel,
    size: u32,
    /// The 1-based case number, if the board was parsed from text.
    case: Option<u32>,
    /// Selects among the next four fields. The others keep their allocations for later cases.
    storage: Storage,
    small: SmallBoard,
    medium: MediumBoard,
    list: Vec<Point>,
    grid: Grid,
    jump_counter: JumpCounter,
    collector: ForkCollector,
    defers_duplicate_check: bool,
}

impl Board {
    /// Returns N, the side length in squares.
    #[must_use]
    pub fn size(&self) -> u32 {
        self.size
    }

    /// Returns the queens, sorted by X and then by Y.
    pub fn queens(&self) -> impl Iterator<Item = Point> {
        let queens: Box<dyn Iterator<Item = Point> + Send + Sync> = match self.storage {
            Storage::Small => Box::new(self.small.queens()),
            Storage::Medium => Box::new(self.medium.queens()),
            Storage::List { .. } => Box::new(self.list.iter().copied()),
            Storage::GridAndList { .. } | Storage::Grid => Box::new(self.grid.queens()),
        };
        queens
    }

    /// Returns the forking squares, sorted by X and then by Y.
    #[must_use]
    pub fn forks(&self) -> &[Point] {
        &self.collector.squares
    }

    pub(crate) fn fork_count(&self) -> usize {
        self.collector.count
    }

    pub(crate) fn into_forks(self) -> Vec<Point> {
        self.collector.squares
    }

    pub(crate) fn new(
        simd_level: SimdLevel,
        detail: OutputDetail,
        defers_duplicate_check: bool,
    ) -> Self {
        Self {
            simd_level,
            size: 0,
            case: None,
            storage: Storage::Small,
            small: SmallBoard::default(),
            medium: MediumBoard::EMPTY,
            list: Vec::new(),
            grid: Grid::default(),
            jump_counter: JumpCounter::default(),
            collector: ForkCollector::new(detail),
            defers_duplicate_check,
        }
    }

    /// Resets the board to an empty one of `size`, for the given case number.
    #[inline(always)]
    pub(crate) fn reset(&mut self, size: u32, case: Option<u32>) {
        self.size = size;
        self.case = case;
        self.collector.clear();
        if size <= small::MAX_SIZE {
            self.storage = Storage::Small;
            self.small = SmallBoard::default();
        } else {
            self.reset_large_board();
        }
    }

    #[inline(never)]
    fn reset_large_board(&mut self) {
        if let Storage::GridAndList { .. } = self.storage {
            self.grid.remove_queens(&self.list);
        }
        self.grid.free_if_larger_than(thresholds::MAX_CACHED_SIZE);
        if self.size <= medium::MAX_SIZE {
            self.storage = Storage::Medium;
            self.medium = MediumBoard::EMPTY;
        } else {
            self.storage =
                Storage::List { max_length: thresholds::compute_max_list_length(self.size) };
            self.list.clear();
        }
    }

    /// Adds `queens` up to the first that is out of bounds, and returns the number added.
    ///
    /// A duplicate queen is an error; in the list, only [`Board::find_forks`] detects it.
    #[inline(always)]
    pub(crate) fn add_queens(&mut self, queens: &[[u32; 2]]) -> Result<usize, Error> {
        let added_count = match self.storage {
            Storage::Small => self.small.add_queens(self.size, queens),
            Storage::Medium => self.medium.add_queens(self.size, queens),
            Storage::List { max_length } => return self.add_to_list(queens, max_length),
            Storage::GridAndList { .. } | Storage::Grid => self.add_to_grid(queens),
        };
        match queens.get(added_count).map(|&queen| Point::from(queen)) {
            Some(queen) if queen.is_on_board(self.size) => Err(self.make_duplicate_error(queen)),
            _ => Ok(added_count),
        }
    }

    /// Appends `queens` to the list, or switches to the grid if the list would exceed `max_length`.
    #[inline(never)]
    fn add_to_list(&mut self, queens: &[[u32; 2]], max_length: usize) -> Result<usize, Error> {
        // Only in-bounds queens count towards `max_length`, so that the first reported error does
        // not depend on the batch size.
        let capacity = max_length - self.list.len();
        let is_in_bounds = |&&queen: &&[u32; 2]| Point::from(queen).is_on_board(self.size);
        let valid_count =
            queens.iter().take(capacity.saturating_add(1)).take_while(is_in_bounds).count();
        if valid_count > capacity {
            self.switch_to_grid()?;
            return self.add_queens(queens);
        }
        try_extend(&mut self.list, queens[..valid_count].iter().map(|&queen| queen.into()))?;
        Ok(valid_count)
    }

    #[inline(never)]
    fn switch_to_grid(&mut self) -> Result<(), Error> {
        if self.grid.reset(self.size).is_err() {
            // The grid cannot be allocated, but the list alone may still fit in memory.
            self.storage = Storage::List { max_length: usize::MAX };
            return Ok(());
        }
        self.storage = Storage::Grid;
        let list = mem::take(&mut self.list);
        for chunk in list.chunks(grid::QUEENS_PER_CHUNK) {
            let mut pairs = [[0; 2]; grid::QUEENS_PER_CHUNK];
            for (pair, queen) in iter::zip(&mut pairs, chunk) {
                *pair = [queen.x, queen.y];
            }
            self.add_queens(&pairs[..chunk.len()])?;
        }
        if self.size <= jumps::MAX_SIZE {
            self.list = list;
            self.storage =
                Storage::GridAndList { max_length: thresholds::compute_max_jump_queens(self.size) };
        }
        Ok(())
    }

    /// Adds `queens` to the grid, and to the list while that is kept. Returns the number added.
    #[inline(never)]
    fn add_to_grid(&mut self, queens: &[[u32; 2]]) -> usize {
        let added_count =
            self.grid.add_queens(self.simd_level, queens, self.defers_duplicate_check);
        if let Storage::GridAndList { max_length } = self.storage {
            let added_queens = queens[..added_count].iter().map(|&queen| queen.into());
            if self.list.len() + added_count > max_length
                || try_extend(&mut self.list, added_queens).is_err()
            {
                self.storage = Storage::Grid;
            }
        }
        added_count
    }

    #[inline(always)]
    pub(crate) fn find_forks(&mut self) -> Result<(), Error> {
        match self.storage {
            Storage::Small => Ok(self.small.find_forks(self.size, &mut self.collector)?),
            Storage::Medium => Ok(self.medium.find_forks(self.size, &mut self.collector)?),
            _ => self.find_forks_on_large_board(),
        }
    }

    #[inline(never)]
    fn find_forks_on_large_board(&mut self) -> Result<(), Error> {
        match self.storage {
            Storage::List { .. } => self.find_forks_in_list()?,
            _ => self.find_forks_in_grid()?,
        }
        self.collector.squares.sort_unstable();
        Ok(())
    }

    fn find_forks_in_list(&mut self) -> Result<(), Error> {
        self.list.sort_unstable();
        if let Some(&[queen, _]) = self.list.array_windows().find(|[left, right]| left == right) {
            return Err(self.make_duplicate_error(queen));
        }
        if thresholds::is_jump_counter_faster_than_sparse(self.size, &self.list) {
            self.try_jump_counter(usize::MAX)?;
        } else {
            sparse::find_forks(self.size, &self.list, &mut self.collector)?;
        }
        Ok(())
    }

    fn find_forks_in_grid(&mut self) -> Result<(), TryReserveError> {
        if let Storage::GridAndList { .. } = self.storage
            && thresholds::is_jump_counter_faster_than_dense(self.size, &self.list)
            && self.try_jump_counter(thresholds::compute_max_jump_count(self.size))?
        {
            return Ok(());
        }
        // The dense algorithm writes to the grid, so removing the listed queens would not zero it.
        self.storage = Storage::Grid;
        dense::find_forks(self.simd_level, &mut self.grid, &mut self.collector)
    }

    /// Runs the jump counter on the list. Returns `false` if over `max_jump_count` jumps are safe.
    #[inline(never)]
    fn try_jump_counter(&mut self, max_jump_count: usize) -> Result<bool, TryReserveError> {
        self.jump_counter.try_find_forks(self.size, &self.list, max_jump_count, &mut self.collector)
    }

    /// Returns whether the deferred check detects a duplicate queen. It cannot identify the queen.
    #[inline(always)]
    pub(crate) fn has_unreported_duplicate(&self) -> bool {
        matches!(self.storage, Storage::GridAndList { .. } | Storage::Grid)
            && self.defers_duplicate_check
            && self.grid.has_duplicate(self.simd_level)
    }

    #[cold]
    fn make_duplicate_error(&self, queen: Point) -> Error {
        Error::Board { case: self.case, fault: BadBoard::Repeated(queen) }
    }
}
