//! Finds forks from the sorted list of queens, in O(M log M) time for any board size.
//!
//! A candidate is a square that is a knight's jump from two queens, on a file without a queen.
//! The forks are the candidates that are not on an attacked rank or diagonal.

use super::collector::ForkCollector;
use crate::chess::Point;
use crate::error::{try_extend, try_push};
use std::collections::TryReserveError;

/// The maximum candidate count for which a linear search of the attacked lines beats sorting them.
const MAX_LINEAR_SEARCH_CANDIDATES: usize = 16;
/// The number of later queens that [`may_share_fork`] compares before it assumes a match.
const MAX_COMPARISONS: usize = 8;

/// Adds the forks of a board of `size` to `collector`. `queens` must be sorted and distinct.
pub fn find_forks(
    size: u32,
    queens: &[Point],
    collector: &mut ForkCollector,
) -> Result<(), TryReserveError> {
    // Candidates are filtered in a few batches, so that they take less memory than the queens.
    let batch_size = queens.len() / 2 + 1024;
    let mut candidates = Vec::new();
    // The destination rank of each jump onto the current file.
    let mut hit_ranks = Vec::new();
    for_each_free_file(size, queens, |x, nearby_queens| {
        hit_ranks.clear();
        for queen in nearby_queens {
            // A jump is two files and one rank, or one file and two ranks.
            let dy = 3 - queen.x.abs_diff(x);
            try_extend(&mut hit_ranks, [queen.y.wrapping_sub(dy), queen.y + dy].into_iter())?;
        }
        hit_ranks.sort_unstable();
        let hit_twice = hit_ranks.chunk_by(u32::eq).filter(|hits| hits.len() > 1);
        let squares = hit_twice.map(|hits| Point { x, y: hits[0] });
        for square in squares.filter(|square| square.is_on_board(size)) {
            try_push(&mut candidates, to_sheared(square, 0))?;
            if candidates.len() == batch_size {
                filter_candidates(&mut candidates, queens, collector)?;
            }
        }
        Ok(())
    })?;
    filter_candidates(&mut candidates, queens, collector)
}

/// Returns the key that all squares share on the rank (`slope` 0) or diagonal (`slope` ±1) through
/// `square`.
fn compute_line_key(square: Point, slope: i32) -> u32 {
    square.y.wrapping_add_signed(slope * square.x as i32)
}

/// Maps `square` to its line key for `slope` and its X, so that sorting groups the squares by line.
fn to_sheared(square: Point, slope: i32) -> Point {
    Point { x: compute_line_key(square, slope), y: square.x }
}

/// Inverts [`to_sheared`] for the same `slope`.
fn from_sheared(Point { x: line_key, y: x }: Point, slope: i32) -> Point {
    Point { x, y: line_key.wrapping_add_signed(-slope * x as i32) }
}

/// Drains `candidates`, which must be sheared with slope 0, and adds the unattacked ones to
/// `collector`.
#[inline(never)]
fn filter_candidates(
    candidates: &mut Vec<Point>,
    queens: &[Point],
    collector: &mut ForkCollector,
) -> Result<(), TryReserveError> {
    let mut attacked_keys = Vec::new();
    let mut previous_slope = 0;
    for slope in [0, 1, -1] {
        if candidates.is_empty() {
            return Ok(());
        }
        for candidate in candidates.iter_mut() {
            *candidate = to_sheared(from_sheared(*candidate, previous_slope), slope);
        }
        previous_slope = slope;
        attacked_keys.clear();
        try_extend(&mut attacked_keys, queens.iter().map(|&queen| compute_line_key(queen, slope)))?;
        remove_attacked(candidates, &mut attacked_keys);
    }
    let fork_count = candidates.len();
    collector
        .add_forks(fork_count, candidates.drain(..).map(|fork| from_sheared(fork, previous_slope)))
}

/// Removes the sheared `candidates` whose line key is in `attacked_keys`.
fn remove_attacked(candidates: &mut Vec<Point>, attacked_keys: &mut [u32]) {
    if candidates.len() <= MAX_LINEAR_SEARCH_CANDIDATES {
        candidates.retain(|candidate| !attacked_keys.contains(&candidate.x));
        return;
    }
    // A sort-merge join has better cache locality than a binary search for each candidate.
    attacked_keys.sort_unstable();
    candidates.sort_unstable();
    let mut attacked_keys = attacked_keys.iter().copied().peekable();
    candidates.retain(|candidate| {
        while attacked_keys.next_if(|&key| key < candidate.x).is_some() {}
        attacked_keys.peek() != Some(&candidate.x)
    });
}

/// Calls `visit`, in ascending order, for each file that has no queen and may have a fork. The
/// arguments are the file's X and the queens at most two files from it.
fn for_each_free_file(
    size: u32,
    queens: &[Point],
    mut visit: impl FnMut(u32, &[Point]) -> Result<(), TryReserveError>,
) -> Result<(), TryReserveError> {
    let mut next_file = 1;
    // A sliding window over `queens`: both bounds only increase.
    let mut window = 0..0;
    for (index, &queen) in queens.iter().enumerate() {
        if !may_share_fork(queen, &queens[index + 1..]) {
            continue;
        }
        for x in next_file.max(queen.x.saturating_sub(2))..=size.min(queen.x + 2) {
            next_file = x + 1;
            window.start +=
                queens[window.start..].iter().take_while(|other| other.x + 2 < x).count();
            window.end += queens[window.end..].iter().take_while(|other| other.x <= x + 2).count();
            let nearby_queens = &queens[window.clone()];
            if nearby_queens.iter().all(|other| other.x != x) {
                visit(x, nearby_queens)?;
            }
        }
    }
    Ok(())
}

/// Returns whether one knight might attack both `queen` and one of `later_queens`, which requires
/// a distance of at most 4 on each axis. A false positive costs only time.
#[inline(always)]
pub fn may_share_fork(queen: Point, later_queens: &[Point]) -> bool {
    let nearby_queens = later_queens.iter().take_while(|other| other.x <= queen.x + 4);
    nearby_queens
        .enumerate()
        .any(|(index, other)| other.y.abs_diff(queen.y) <= 4 || index >= MAX_COMPARISONS)
}
