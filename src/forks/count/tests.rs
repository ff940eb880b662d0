//! The public API selects the algorithm, so only a unit test can run them all on the same board.

use super::collector::{ForkCollector, OutputDetail};
use super::grid::{self, Grid};
use super::jumps::{self, JumpCounter};
use super::medium::{self, MediumBoard};
use super::{Board, dense, sparse, thresholds};
use crate::{chess::Point, fork_limits::MAX_QUEENS, simd::SimdLevel};
use itertools::{Itertools, iproduct};

const JUMPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// Returns the index of the file, the rank and both diagonals of `square`, all distinct and less
/// than 8 × `size` + 4.
fn list_lines(size: u32, Point { x, y }: Point) -> [usize; 4] {
    [4 * x, 4 * y + 1, 4 * (size + x - y) + 2, 4 * (x + y) + 3].map(|line| line as usize)
}

/// Returns a predicate for the squares that share no line with any of `queens`.
fn make_safety_test(size: u32, queens: &[Point]) -> impl Fn(&Point) -> bool + use<> {
    let mut is_attacked = vec![false; 8 * size as usize + 4];
    queens
        .iter()
        .flat_map(|&queen| list_lines(size, queen))
        .for_each(|line| is_attacked[line] = true);
    move |&square| list_lines(size, square).iter().all(|&line| !is_attacked[line])
}

fn list_jumps(size: u32, Point { x, y }: Point) -> impl Iterator<Item = Point> {
    let jump = move |(dx, dy)| Point::new(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
    JUMPS.into_iter().map(jump).filter(move |square| square.is_on_board(size))
}

/// Returns the destination of each jump from `queens` that is not attacked.
fn list_safe_jumps(size: u32, queens: &[Point]) -> Vec<Point> {
    let destinations = queens.iter().flat_map(|&queen| list_jumps(size, queen));
    destinations.filter(make_safety_test(size, queens)).collect()
}

/// The oracle: returns the sorted forks by their definition.
fn find_forks_by_definition(size: u32, queens: &[Point]) -> Vec<Point> {
    list_safe_jumps(size, queens).into_iter().duplicates().sorted().collect()
}

fn to_pairs(queens: &[Point]) -> Vec<[u32; 2]> {
    queens.iter().map(|queen| [queen.x, queen.y]).collect()
}

/// A seeded generator of boards.
struct BoardGenerator(u64);

impl BoardGenerator {
    fn next_below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as u32 % limit
    }

    /// Returns a square that is, on each axis, often at an edge of the board or of a word.
    fn next_square(&mut self, size: u32) -> Point {
        let boundaries = [1, 2, 63, 64, 65, 66, 128, 129, size - 1, size];
        let coordinates = [(); 2].map(|()| match boundaries.get(self.next_below(30) as usize) {
            Some(&boundary) if (1..=size).contains(&boundary) => boundary,
            _ => 1 + self.next_below(size),
        });
        coordinates.into()
    }

    /// Returns sorted queens: up to `scattered_count` at random, and a random subset of the jumps
    /// from each of `center_count` squares. No queen attacks the first three of those squares.
    fn generate_queens(
        &mut self,
        size: u32,
        center_count: u32,
        scattered_count: u32,
    ) -> Vec<Point> {
        let centers = (0..center_count).map(|_| self.next_square(size)).collect_vec();
        let jumps = centers.iter().flat_map(|&center| list_jumps(size, center));
        let mut queens = jumps.filter(|_| self.next_below(3) == 0).collect_vec();
        queens.extend((0..scattered_count).map(|_| self.next_square(size)));
        queens.retain(make_safety_test(size, &centers[..centers.len().min(3)]));
        queens.into_iter().sorted().dedup().collect()
    }
}

#[track_caller]
fn assert_forks(algorithm: &str, expected: &[Point], find_forks: impl FnOnce(&mut ForkCollector)) {
    let mut actual = ForkCollector::new(OutputDetail::Squares);
    find_forks(&mut actual);
    actual.squares.sort_unstable();
    assert_eq!((actual.count, &actual.squares[..]), (expected.len(), expected), "{algorithm}");
}

#[test]
fn every_algorithm_matches_oracle_at_every_density() {
    let mut generator = BoardGenerator(1);
    // These are reused, so that stale state from an earlier board would change a result.
    let mut grid = Grid::default();
    let mut jump_counter = JumpCounter::default();
    let mut boards_with_forks = 0;
    for size in (1..=140).chain([191, 192, 193, 256, 300]).chain((3..=40).rev()) {
        for (center_count, scattered_count) in
            [(2, 0), (size / 6, 0), (size / 2, size / 4), (3, 3 * size), (3, size * size / 4)]
        {
            let queens = generator.generate_queens(size, center_count, scattered_count);
            let pairs = to_pairs(&queens);
            let expected = find_forks_by_definition(size, &queens);
            for simd_level in SimdLevel::available() {
                assert_forks(
                    &format!("dense, {simd_level}, size {size}"),
                    &expected,
                    |collector| {
                        grid.reset(size).unwrap();
                        assert_eq!(grid.add_queens(simd_level, &pairs, false), pairs.len());
                        dense::find_forks(simd_level, &mut grid, collector).unwrap();
                    },
                );
            }
            assert_forks(&format!("sparse, size {size}"), &expected, |collector| {
                sparse::find_forks(size, &queens, collector).unwrap();
            });
            assert_forks(&format!("jumps, size {size}"), &expected, |collector| {
                assert!(jump_counter.try_find_forks(size, &queens, usize::MAX, collector).unwrap());
            });
            if size <= medium::MAX_SIZE {
                assert_forks(&format!("medium, size {size}"), &expected, |collector| {
                    let mut board = MediumBoard::EMPTY;
                    assert_eq!(board.add_queens(size, &pairs), pairs.len());
                    board.find_forks(size, collector).unwrap();
                });
            }
            boards_with_forks += usize::from(!expected.is_empty());
        }
    }
    assert!(boards_with_forks > 600, "only {boards_with_forks} boards have a fork");
}

#[test]
fn dense_finds_forks_in_strip_without_queens() {
    for rank in [64, 65, 128, 129] {
        let queens = (1..=60).step_by(4).map(|x| Point::new(x, rank)).collect_vec();
        assert_forks(
            &format!("rank {rank}"),
            &find_forks_by_definition(192, &queens),
            |collector| {
                let mut grid = Grid::default();
                grid.reset(192).unwrap();
                grid.add_queens(SimdLevel::default(), &to_pairs(&queens), false);
                dense::find_forks(SimdLevel::default(), &mut grid, collector).unwrap();
            },
        );
    }
}

#[test]
fn sparse_finds_fork_of_queens_four_files_apart() {
    assert_forks("sparse", &[Point::new(3, 2)], |collector| {
        sparse::find_forks(9, &[Point::new(1, 1), Point::new(5, 1)], collector).unwrap();
    });
}

#[test]
fn board_detects_duplicate_with_deferred_check() {
    let pairs = to_pairs(&BoardGenerator(5).generate_queens(200, 0, 4000));
    let mut board = Board::new(SimdLevel::default(), OutputDetail::Count, true);
    board.reset(200, None);
    for batch in pairs.chunks(7).chain([&pairs[..1]]) {
        assert!(!board.has_unreported_duplicate());
        assert_eq!(board.add_queens(batch).unwrap(), batch.len());
    }
    assert!(board.has_unreported_duplicate());
}

#[test]
fn reused_board_matches_oracle_across_storage_changes() {
    let mut generator = BoardGenerator(2);
    let mut board = Board::new(SimdLevel::default(), OutputDetail::Squares, true);
    let sizes = [8, 9, 32, 33, 130, 200, 500, 1000, 1001, jumps::MAX_SIZE, jumps::MAX_SIZE + 1];
    for case in 0..400 {
        let size = sizes[generator.next_below(sizes.len() as u32) as usize];
        let [center_count, scattered_count] =
            [(); 2].map(|()| size.min(2000) >> generator.next_below(7));
        let queens = generator.generate_queens(size, center_count, scattered_count * (case % 3));
        board.reset(size, None);
        for batch in to_pairs(&queens).rchunks(1 + generator.next_below(300) as usize) {
            assert_eq!(board.add_queens(batch).unwrap(), batch.len(), "case {case}");
        }
        board.find_forks().unwrap();
        assert_eq!(board.forks(), find_forks_by_definition(size, &queens), "case {case}");
        assert_eq!((board.size(), board.fork_count()), (size, board.forks().len()), "case {case}");
        assert!(!board.has_unreported_duplicate(), "case {case}");
        if case % 4 == 0 {
            assert_eq!(board.queens().collect_vec(), queens, "case {case}");
        }
    }
}

#[test]
fn board_stops_at_out_of_bounds_queen_and_rejects_duplicate() {
    let mut generator = BoardGenerator(3);
    let mut board = Board::new(SimdLevel::default(), OutputDetail::Count, false);
    for (size, queen_count) in iproduct!([8, 9, 32, 33, 500], [3, 20, 200, 2000]) {
        let pairs = to_pairs(&generator.generate_queens(size, 0, queen_count));
        for invalid_queen in [[0, 1], [1, 0], [size + 1, 1], [1, size + 1]] {
            board.reset(size, None);
            let batch = [&pairs[..], &[invalid_queen, [1, 1]]].concat();
            assert_eq!(board.add_queens(&batch).unwrap(), pairs.len(), "{invalid_queen:?}");
        }
        board.reset(size, None);
        let result = board.add_queens(&[&pairs[..], &pairs[1..2]].concat());
        let error = result.and_then(|_| board.find_forks()).unwrap_err();
        assert_eq!(error.to_string(), format!("duplicate queen at {}", Point::from(pairs[1])));
    }
}

#[test]
fn jump_counter_adds_no_fork_above_max_jump_count() {
    let queens = BoardGenerator(4).generate_queens(300, 40, 0);
    let jump_count = list_safe_jumps(300, &queens).len();
    let mut collector = ForkCollector::new(OutputDetail::Count);
    let mut jump_counter = JumpCounter::default();
    assert!(!jump_counter.try_find_forks(300, &queens, jump_count - 1, &mut collector).unwrap());
    assert_eq!(collector.count, 0);
    assert!(jump_counter.try_find_forks(300, &queens, jump_count, &mut collector).unwrap());
    assert_eq!(collector.count, find_forks_by_definition(300, &queens).len());
}

#[test]
fn grid_detects_duplicate_at_every_density() {
    let queens = Vec::from_iter(iproduct!(1..=16, 1..=16).map(|(x, y)| [x, y]));
    let simd_level = SimdLevel::default();
    for queen_count in 1..queens.len() {
        let mut grid = Grid::default();
        grid.reset(16).unwrap();
        assert_eq!(grid.add_queens(simd_level, &queens[..queen_count], true), queen_count);
        assert!(!grid.has_duplicate(simd_level), "false positive after {queen_count} queens");
        let is_rejected = grid.add_queens(simd_level, &queens[..1], true) == 0;
        assert!(is_rejected || grid.has_duplicate(simd_level), "missed after {queen_count} queens");
    }
}

#[test]
fn large_grid_replaces_list_of_equal_memory() {
    for size in [4097, 12_000, 45_000, grid::MAX_SIZE] {
        let list_bytes = thresholds::compute_max_list_length(size) * size_of::<Point>();
        let grid_bytes = (size as usize).pow(2) / 8;
        assert!(list_bytes.abs_diff(grid_bytes) < 8, "size {size}");
    }
    assert!(thresholds::compute_max_list_length(grid::MAX_SIZE + 1) > MAX_QUEENS as usize);
}
