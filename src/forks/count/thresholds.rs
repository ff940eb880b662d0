//! The break-even points between the counting algorithms, measured on an AMD Zen 3 CPU.
//!
//! They affect speed and memory use, but never a count. `cargo bench -- sweep` tests them.

use super::{grid, jumps, sparse};
use crate::chess::Point;

/// The maximum N whose grid (2 MiB) fits in the CPU cache and is negligible in memory.
pub const MAX_CACHED_SIZE: u32 = 4096;

/// Returns the queen count above which a board of `size` switches from the list to the grid.
pub fn compute_max_list_length(size: u32) -> usize {
    let square_count = u64::from(size).pow(2);
    match size {
        // Above this, sorting the list takes longer than filling the grid.
        ..=MAX_CACHED_SIZE => (square_count / 8192 + u64::from(size) / 32) as usize,
        // The grid is then no larger than the list: a square takes 1 bit, and a listed queen 64.
        _ if size <= grid::MAX_SIZE => (square_count / 64) as usize,
        _ => usize::MAX,
    }
}

/// Returns the queen count above which the dense algorithm always beats the jump counter. `size`
/// must not exceed [`jumps::MAX_SIZE`].
pub fn compute_max_jump_queens(size: u32) -> usize {
    // The subtraction accounts for the jump counter's fixed cost.
    (size.pow(2) / 320).saturating_sub(48) as usize
}

/// Returns the number of safe jumps above which the dense algorithm beats the jump counter.
pub fn compute_max_jump_count(size: u32) -> usize {
    size.pow(2) as usize / 128
}

/// Returns whether the jump counter is likely to beat the dense algorithm, which skips attacked
/// files. `size` must not exceed [`jumps::MAX_SIZE`].
pub fn is_jump_counter_faster_than_dense(size: u32, queens: &[Point]) -> bool {
    queens.len() <= size.pow(2) as usize / 1024 || jumps::count_free_files(size, queens) > size / 16
}

/// Returns whether the jump counter is likely to beat the sparse algorithm, which skips isolated
/// queens. It samples the first 16 of the sorted `queens`.
pub fn is_jump_counter_faster_than_sparse(size: u32, queens: &[Point]) -> bool {
    let is_clustered = |&index: &usize| sparse::may_share_fork(queens[index], &queens[index + 1..]);
    size <= jumps::MAX_SIZE
        && queens.len() > size as usize / 32
        && (0..queens.len().min(16)).filter(is_clustered).count() >= 4
}
