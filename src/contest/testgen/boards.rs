//! Generates boards that are constructed to contain forks, because uniformly random queens rarely
//! leave a square unattacked. In every function, `size` is the board size N.

use super::fork_case::{ForkCase, apply_step, compute_line_keys};
use super::random::Random;
use crate::chess::{Point, attacks::JUMPS, attacks::Step};
use std::iter;

pub fn create_empty_board(size: u32) -> ForkCase {
    ForkCase { size, queens: Vec::new() }
}

/// Iterates over all squares in ascending order.
pub fn iter_squares(size: u32) -> impl Iterator<Item = Point> {
    (1..=size).flat_map(move |x| iter_file_squares(size, x))
}

fn iter_file_squares(size: u32, x: u32) -> impl Iterator<Item = Point> {
    (1..=size).map(move |y| Point { x, y })
}

/// Iterates from the square after `origin` to the edge of the board, in the direction of `step`.
pub fn iter_ray_squares(size: u32, origin: Point, step: Step) -> impl Iterator<Item = Point> {
    let squares = iter::successors(Some(origin), move |&square| Some(apply_step(square, step)));
    squares.skip(1).take_while(move |square| square.is_on_board(size))
}

/// Returns the squares on the board that are one of `steps` from `origin`.
pub fn list_step_targets(size: u32, origin: Point, steps: &[Step]) -> Vec<Point> {
    let targets = steps.iter().map(|&step| apply_step(origin, step));
    targets.filter(|target| target.is_on_board(size)).collect()
}

/// Returns a random square with at least `margin` lines between it and each edge.
pub fn choose_square(random: &mut Random, size: u32, margin: u32) -> Point {
    [(); 2].map(|()| random.next_in_range(1 + margin..=size - margin)).into()
}

/// Generates a board with up to `queen_count` queens, all a jump from `centre`.
pub fn generate_fork(
    random: &mut Random,
    size: u32,
    centre: Point,
    queen_count: usize,
) -> ForkCase {
    let mut queens = random.shuffle(list_step_targets(size, centre, JUMPS));
    queens.truncate(queen_count);
    ForkCase { size, queens }
}

/// Generates a board with two queens a jump from `centre`, and a queen on each of `attackers`.
/// No attacker may be a jump from `centre`.
pub fn generate_attacked_fork(
    random: &mut Random,
    size: u32,
    centre: Point,
    attackers: &[Point],
) -> ForkCase {
    let targets = generate_fork(random, size, centre, 2).queens;
    ForkCase { size, queens: random.shuffle([&targets, attackers].concat()) }
}

/// Generates `cluster_count` clusters, each of two to four queens a jump from a random square. Many
/// of those squares are attacked by another cluster along exactly one line.
///
/// Lessons call this function, so its result for a given state of `random` must never change.
pub fn generate_clusters(random: &mut Random, size: u32, cluster_count: u32) -> ForkCase {
    let mut queens = Vec::new();
    for _ in 0..cluster_count {
        let centre = choose_square(random, size, 0);
        // Two queens have probability 1/2; three and four have 1/4 each.
        let queen_count = random.next_in_range(1..=4).max(2);
        queens.extend(generate_fork(random, size, centre, queen_count as usize).queens);
    }
    queens.sort_unstable();
    queens.dedup();
    ForkCase { size, queens: random.shuffle(queens) }
}

/// Generates clusters by rejection sampling until the board has a fork. `size` must be at least 3.
pub fn generate_board_with_fork(random: &mut Random, size: u32) -> ForkCase {
    loop {
        let board = generate_clusters(random, size, size.div_ceil(5));
        if !board.find_forks().is_empty() {
            return board;
        }
    }
}

/// Generates a board on which `safe_square_count` random squares are unattacked. Each square that
/// shares no line with them has a queen with a probability of `density_percent`.
pub fn generate_dense_board(
    random: &mut Random,
    size: u32,
    density_percent: u32,
    safe_square_count: u32,
) -> ForkCase {
    // Adding `size` makes the key x - y non-negative.
    let to_index = |line_key: u32| line_key.wrapping_add(size) as usize;
    // The first index is the line's key, and the second is its kind.
    let mut is_reserved = vec![[false; 4]; 3 * size as usize + 1];
    for _ in 0..safe_square_count {
        let line_keys = compute_line_keys(choose_square(random, size, 0));
        for (line_kind, line_key) in line_keys.into_iter().enumerate() {
            is_reserved[to_index(line_key)][line_kind] = true;
        }
    }
    let is_allowed = |&square: &Point| {
        (0..4).all(|line_kind| {
            !is_reserved[to_index(compute_line_keys(square)[line_kind])][line_kind]
        })
    };
    let allowed_squares = iter_squares(size).filter(is_allowed);
    let queens = allowed_squares.filter(|_| random.next_in_range(1..=100) <= density_percent);
    let queens = Vec::from_iter(queens);
    ForkCase { size, queens: random.shuffle(queens) }
}

/// Generates a board with a queen on every square, in random order.
pub fn generate_full_board(random: &mut Random, size: u32) -> ForkCase {
    generate_dense_board(random, size, 100, 0)
}

/// Generates the board with the maximum number of queens that still has a fork: a queen is on every
/// square that shares no line with (N, N).
pub fn generate_densest_fork(random: &mut Random, size: u32) -> ForkCase {
    let queens = iter_squares(size).filter(|&Point { x, y }| x != size && y != size && x != y);
    ForkCase { size, queens: random.shuffle(queens) }
}

/// Returns the board with queens on the two outermost lines of each side. They attack every line,
/// although there are only O(N) of them.
pub fn create_border_board(size: u32) -> ForkCase {
    let outer_lines = [1, 2, size - 1, size];
    let mut queens =
        Vec::from_iter(outer_lines.into_iter().flat_map(|x| iter_file_squares(size, x)));
    queens.extend((3..=size - 2).flat_map(|x| outer_lines.map(|y| Point { x, y })));
    ForkCase { size, queens }
}

/// Generates a lattice of queens with period 4 on both axes and a random offset, in ascending
/// order. A quarter of all squares are forks.
pub fn generate_lattice(random: &mut Random, size: u32) -> ForkCase {
    let offset = choose_square(random, 4, 0);
    let queens =
        iter_squares(size).filter(|Point { x, y }| x % 4 == offset.x % 4 && y % 4 == offset.y % 4);
    ForkCase { size, queens: queens.collect() }
}

/// Generates a random 30% to 80% of a lattice. Its unattacked squares have varied sets of jumps to
/// queens, and are distributed over the whole board.
pub fn generate_partial_lattice(random: &mut Random, size: u32) -> ForkCase {
    let mut queens = generate_lattice(random, size).queens;
    let retained_percent = random.next_in_range(30..=80);
    queens.retain(|_| random.next_in_range(1..=100) <= retained_percent);
    ForkCase { size, queens: random.shuffle(queens) }
}

/// Generates a fork of two random queens in the centre of every 5×5 block, in ascending order of
/// the blocks. No jump lands on a line through any centre, so all centres are forks, and removing
/// any queen removes a fork. The pattern is aperiodic, so no queen can substitute for another.
pub fn generate_fork_grid(random: &mut Random, size: u32) -> ForkCase {
    let centres = iter_squares(size / 5).map(|block| Point::new(5 * block.x - 2, 5 * block.y - 2));
    let queens = centres.flat_map(|centre| generate_fork(random, size, centre, 2).queens);
    ForkCase { size, queens: queens.collect() }
}
