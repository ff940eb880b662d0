//! Shrinks a failing `forks` input, in steps that keep it valid.

use crate::chess::Point;
use crate::contest::testgen::fork_case::ForkCase;
use std::iter;

/// The maximum number of gaps between queens that are tried on each axis.
const MAX_GAP_COUNT: usize = 4;
/// A board with more queens than this gets a coarse pass first, since removing them one at a time
/// would take too many runs.
const COARSE_PASS_THRESHOLD: usize = 64;
/// The maximum number of chunks into which the coarse pass splits the queens.
const MAX_COARSE_CHUNK_COUNT: usize = 8;

/// Returns whether an input still fails, or an error that stops the shrinking.
type Predicate<'a, E> = dyn FnMut(&[ForkCase]) -> Result<bool, E> + 'a;

/// Passes successively smaller versions of `cases` to `is_failing`, until no step makes progress.
/// The last input for which it returned `true` is the smallest.
pub fn shrink_input<E>(cases: Vec<ForkCase>, is_failing: &mut Predicate<E>) -> Result<(), E> {
    let mut shrinker = Shrinker { cases, is_failing };
    loop {
        let previous_cases = shrinker.cases.clone();
        shrinker.run_all_steps()?;
        if shrinker.cases == previous_cases {
            return Ok(());
        }
    }
}

struct Shrinker<'a, 'b, E> {
    /// The smallest failing input so far.
    cases: Vec<ForkCase>,
    is_failing: &'a mut Predicate<'b, E>,
}

impl<E> Shrinker<'_, '_, E> {
    fn run_all_steps(&mut self) -> Result<(), E> {
        self.remove_cases()?;
        for index in (0..self.cases.len()).rev() {
            if self.cases[index].queens.len() > COARSE_PASS_THRESHOLD {
                self.remove_queens(index, MAX_COARSE_CHUNK_COUNT)?;
            }
            if self.cases[index].queens.len() > COARSE_PASS_THRESHOLD {
                self.shrink_board(index)?;
            }
            self.remove_queens(index, usize::MAX)?;
            self.shrink_board(index)?;
        }
        Ok(())
    }

    /// Replaces the input with `candidate` if that still fails, and returns whether it did.
    fn try_input(&mut self, candidate: Vec<ForkCase>) -> Result<bool, E> {
        let is_failing = (self.is_failing)(&candidate)?;
        if is_failing {
            self.cases = candidate;
        }
        Ok(is_failing)
    }

    /// Calls [`Self::try_input`] with the case at `index` replaced by `case`.
    fn try_case(&mut self, index: usize, case: ForkCase) -> Result<bool, E> {
        self.try_input([&self.cases[..index], &[case], &self.cases[index + 1..]].concat())
    }

    /// Keeps one case if that fails alone, or else two consecutive cases, or else every case that
    /// the failure depends on.
    fn remove_cases(&mut self) -> Result<(), E> {
        for kept_count in 1..=2 {
            if self.cases.len() <= kept_count {
                return Ok(());
            }
            for start in 0..=self.cases.len() - kept_count {
                if self.try_input(self.cases[start..start + kept_count].to_vec())? {
                    return Ok(());
                }
            }
        }
        for index in (0..self.cases.len()).rev() {
            if self.cases.len() > 1 {
                self.try_input([&self.cases[..index], &self.cases[index + 1..]].concat())?;
            }
        }
        Ok(())
    }

    /// Removes chunks of queens from the case at `index`: first all queens, then halves, and so on
    /// down to single queens. Stops early if there would be more than `max_chunk_count` chunks.
    fn remove_queens(&mut self, index: usize, max_chunk_count: usize) -> Result<(), E> {
        // In sorted order, a chunk is a region of the board, so the queens of a fork stay together.
        if !self.cases[index].queens.is_sorted() {
            let mut sorted = self.cases[index].clone();
            sorted.queens.sort_unstable();
            self.try_case(index, sorted)?;
        }
        for chunk_length in halve_repeatedly(self.cases[index].queens.len()) {
            if self.cases[index].queens.len() / chunk_length > max_chunk_count {
                break;
            }
            let mut start = 0;
            while let ForkCase { size, queens } = &self.cases[index]
                && start < queens.len()
            {
                let rest = queens.get(start + chunk_length..).unwrap_or_default();
                let candidate = ForkCase { size: *size, queens: [&queens[..start], rest].concat() };
                if !self.try_case(index, candidate)? {
                    start += chunk_length;
                }
            }
        }
        Ok(())
    }

    /// Removes equally wide ranges of files and ranks from the case at `index`, the widest first.
    fn shrink_board(&mut self, index: usize) -> Result<(), E> {
        for width in halve_repeatedly(self.cases[index].size as usize - 1) {
            let width = width as u32;
            while self.cases[index].size > width && self.try_removing_lines(index, width)? {}
        }
        Ok(())
    }

    /// Returns whether the input still fails with some `width` files and ranks removed.
    fn try_removing_lines(&mut self, index: usize, width: u32) -> Result<bool, E> {
        let case = self.cases[index].clone();
        let rank_starts = list_range_starts(&case, width, |queen| queen.y);
        for x in list_range_starts(&case, width, |queen| queen.x) {
            for &y in &rank_starts {
                if self.try_case(index, remove_lines(&case, Point { x, y }, width))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

/// Yields `start`, then half of it rounded up, and so on down to 1.
fn halve_repeatedly(start: usize) -> impl Iterator<Item = usize> {
    iter::successors((start > 0).then_some(start), |&last| (last > 1).then_some(last.div_ceil(2)))
}

/// Returns the candidate starts of a range of `width` lines on one axis: at either edge of the
/// board, or in a gap between queens.
fn list_range_starts(case: &ForkCase, width: u32, get_coordinate: fn(&Point) -> u32) -> Vec<u32> {
    let mut coordinates = Vec::from_iter(case.queens.iter().map(get_coordinate));
    coordinates.sort_unstable();
    let gaps = coordinates.array_windows().filter(|&&[low, high]| high - low > width);
    // The middle of a gap is the least likely to contain a fork.
    let centered_starts = gaps.map(|[low, high]| (low + high + 1 - width).div_ceil(2));
    [case.size - width + 1, 1].into_iter().chain(centered_starts.take(MAX_GAP_COUNT)).collect()
}

/// Returns `case` without the `width` files and ranks from `start`, and without the queens on them.
fn remove_lines(case: &ForkCase, start: Point, width: u32) -> ForkCase {
    let shift_coordinate = |coordinate: u32, range_start: u32| {
        if coordinate < range_start {
            Some(coordinate)
        } else if coordinate < range_start + width {
            None
        } else {
            Some(coordinate - width)
        }
    };
    let shift_queen = |queen: &Point| {
        Some(Point {
            x: shift_coordinate(queen.x, start.x)?,
            y: shift_coordinate(queen.y, start.y)?,
        })
    };
    ForkCase {
        size: case.size - width,
        queens: case.queens.iter().filter_map(shift_queen).collect(),
    }
}

#[cfg(test)]
mod tests;
