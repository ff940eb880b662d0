//! Splits a group of boards into tests that a correct solution in a slow language can pass.
//!
//! The run time of the editorial's algorithm is dominated by reading queens and testing eight jumps
//! from each unattacked square. In `tests/solutions/editorial.py`, each takes about 3.5 µs, which
//! is one unit of cost.

use super::fork_case::ForkCase;
use crate::forks::InputLimits;

/// The maximum cost of a test. It is slightly above the cost of an empty or a full board of the
/// maximum size, so that no single board exceeds it. A full board also makes O(N·M) marking time
/// out.
const MAX_TEST_COST: usize = 1_100_000;
/// The number of squares that can be tested against the marked lines for one unit of cost.
const SQUARES_PER_COST_UNIT: usize = 32;

/// Splits `boards`, in order, into tests within the maximum T and [`MAX_TEST_COST`]. Each chunk of
/// `chunk_length` consecutive boards stays in one test, and must itself be within those limits.
pub fn split_into_tests(boards: &[ForkCase], chunk_length: usize) -> Vec<Vec<ForkCase>> {
    let max_cases = InputLimits::CONTEST.max_cases as usize;
    let mut tests: Vec<Vec<ForkCase>> = Vec::new();
    let mut test_cost = 0;
    for chunk in boards.chunks(chunk_length) {
        let chunk_cost: usize = chunk.iter().map(compute_cost).sum();
        if let Some(test) = tests.last_mut()
            && test.len() + chunk.len() <= max_cases
            && test_cost + chunk_cost <= MAX_TEST_COST
        {
            test.extend_from_slice(chunk);
            test_cost += chunk_cost;
        } else {
            tests.push(chunk.to_vec());
            test_cost = chunk_cost;
        }
    }
    tests
}

fn compute_cost(board: &ForkCase) -> usize {
    let square_count = (board.size as usize).pow(2);
    board.queens.len() + count_unattacked_squares(board) + square_count / SQUARES_PER_COST_UNIT
}

fn count_unattacked_squares(board: &ForkCase) -> usize {
    let size = board.size as usize;
    // The indices use 0-based coordinates, and increase with y on every kind of line but a file.
    let mut is_file_safe = vec![true; size];
    let mut is_rank_safe = vec![true; size];
    let mut is_diagonal_safe = vec![true; 2 * size];
    let mut is_anti_diagonal_safe = vec![true; 2 * size];
    for queen in &board.queens {
        let x = queen.x as usize - 1;
        let y = queen.y as usize - 1;
        is_file_safe[x] = false;
        is_rank_safe[y] = false;
        is_diagonal_safe[size - x + y] = false;
        is_anti_diagonal_safe[x + y] = false;
    }
    let count_safe_squares_in_file = |x: usize| {
        let diagonals = is_diagonal_safe[size - x..].iter().zip(&is_anti_diagonal_safe[x..]);
        let lines = is_rank_safe.iter().zip(diagonals);
        lines.filter(|&(rank, (diagonal, anti_diagonal))| rank & diagonal & anti_diagonal).count()
    };
    (0..size).filter(|&x| is_file_safe[x]).map(count_safe_squares_in_file).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Point;
    use crate::contest::testgen::boards::{create_empty_board, generate_clusters, iter_squares};
    use crate::contest::testgen::random::Random;

    fn list_case_counts(sizes: &[u32], chunk_length: usize) -> Vec<usize> {
        let boards = Vec::from_iter(sizes.iter().copied().map(create_empty_board));
        split_into_tests(&boards, chunk_length).iter().map(Vec::len).collect()
    }

    #[test]
    fn unattacked_square_count_matches_brute_force() {
        let random = &mut Random(0);
        for size in 1..=40 {
            let board = generate_clusters(random, size, size % 4);
            let is_unattacked = |square: &Point| {
                board.queens.iter().all(|queen| {
                    let dx = queen.x.abs_diff(square.x);
                    let dy = queen.y.abs_diff(square.y);
                    dx != 0 && dy != 0 && dx != dy
                })
            };
            let expected = iter_squares(size).filter(is_unattacked).count();
            assert_eq!(count_unattacked_squares(&board), expected, "N = {size}");
        }
    }

    #[test]
    fn splits_at_maximum_case_count() {
        assert_eq!(list_case_counts(&[8; 21], 1), [10, 10, 1]);
    }

    #[test]
    fn splits_at_maximum_cost() {
        assert_eq!(list_case_counts(&[1000, 100, 600, 600, 600, 1000], 1), [2, 2, 1, 1]);
    }

    #[test]
    fn does_not_split_within_chunk() {
        assert_eq!(list_case_counts(&[8, 1000, 8, 1000], 2), [2, 2]);
    }
}
