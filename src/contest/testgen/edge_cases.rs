//! Enumerates edge cases: squares that a solution with one specific bug classifies incorrectly.
//!
//! Each enumeration is exhaustive, so the seed affects only the coordinates of an edge case.
//! Packing discards the edge cases that cannot exist, such as one that needs a queen outside the
//! board. In every function, `size` is the board size N.

use crate::chess::attacks::{JUMPS, KING_STEPS, Step};
use std::ops::RangeInclusive;

/// The X and Y of a square. `None` is a wildcard for any interior coordinate.
pub type SquarePattern = [Option<u32>; 2];

/// A square, and all queens that are a jump from it or share a line with it.
#[derive(Clone)]
pub struct EdgeCase {
    pub pattern: SquarePattern,
    /// The jumps from the square that must reach a queen.
    pub required_jumps: Vec<Step>,
    /// The number of additional jumps that must reach a queen. Packing chooses them.
    pub arbitrary_jump_count: usize,
    pub extra_queen: Option<ExtraQueen>,
}

/// A queen of an edge case that is not a jump from its square.
#[derive(Clone, Copy)]
pub enum ExtraQueen {
    /// The queen is at this X and Y offset from the square, and does not affect it. An indexing bug
    /// aliases it with a square that does.
    Alias([i32; 2]),
    /// The queen is one step from the square.
    NearAttacker(Step),
    /// The queen is on the last square of the ray in this direction.
    FarAttacker(Step),
}

impl EdgeCase {
    /// Returns an edge case in which exactly `jumps` reach queens.
    fn with_jumps(pattern: SquarePattern, jumps: &[Step]) -> Self {
        Self { pattern, required_jumps: jumps.to_vec(), arbitrary_jump_count: 0, extra_queen: None }
    }

    /// Returns a fork of two queens, one of which `jump` reaches.
    fn with_required_jump(pattern: SquarePattern, jump: Step) -> Self {
        Self { arbitrary_jump_count: 1, ..Self::with_jumps(pattern, &[jump]) }
    }

    /// Returns an edge case in which any `jump_count` jumps reach queens.
    fn with_jump_count(
        pattern: SquarePattern,
        jump_count: usize,
        extra_queen: Option<ExtraQueen>,
    ) -> Self {
        Self { pattern, required_jumps: Vec::new(), arbitrary_jump_count: jump_count, extra_queen }
    }
}

/// Iterates over the coordinates at each of `depths` from the low edge and from the high edge.
/// Depth 0 is the edge, and a negative depth is outside the board.
fn iter_edge_coordinates(
    size: u32,
    depths: RangeInclusive<i32>,
) -> impl Iterator<Item = u32> + Clone {
    depths
        .flat_map(move |depth| [1u32.wrapping_add_signed(depth), size.wrapping_add_signed(-depth)])
}

/// Returns a pattern for the file and for the rank at each of `coordinates`.
pub fn list_line_patterns(coordinates: impl IntoIterator<Item = u32>) -> Vec<SquarePattern> {
    let to_patterns = |coordinate| [[Some(coordinate), None], [None, Some(coordinate)]];
    coordinates.into_iter().flat_map(to_patterns).collect()
}

/// Returns a pattern for each line at one of `depths` from an edge.
pub fn list_edge_patterns(size: u32, depths: RangeInclusive<i32>) -> Vec<SquarePattern> {
    list_line_patterns(iter_edge_coordinates(size, depths))
}

/// Returns the axis (0 for X, 1 for Y) and the value of the fixed coordinate of a line's pattern.
fn get_fixed_coordinate(pattern: SquarePattern) -> (usize, u32) {
    match pattern {
        [Some(x), _] => (0, x),
        [_, y] => (1, y.unwrap_or_default()),
    }
}

/// Returns the squares at `first_depth` from one edge and `second_depth` from an adjacent edge.
pub fn list_corner_patterns(size: u32, first_depth: i32, second_depth: i32) -> Vec<SquarePattern> {
    let mut patterns = Vec::new();
    for first_coordinate in iter_edge_coordinates(size, first_depth..=first_depth) {
        for second_coordinate in iter_edge_coordinates(size, second_depth..=second_depth) {
            patterns.extend([
                [Some(first_coordinate), Some(second_coordinate)],
                [Some(second_coordinate), Some(first_coordinate)],
            ]);
        }
    }
    patterns.sort_unstable();
    patterns.dedup();
    patterns
}

/// Returns, for each pattern and each jump, a fork of two queens that requires that jump. An
/// off-by-one bounds check omits one of them.
pub fn list_single_jumps(patterns: &[SquarePattern]) -> Vec<EdgeCase> {
    let to_edge_cases =
        |pattern| JUMPS.iter().map(move |&jump| EdgeCase::with_required_jump(pattern, jump));
    patterns.iter().copied().flat_map(to_edge_cases).collect()
}

/// Returns an edge case for each pattern and each set of jumps whose length is in `jump_counts`.
pub fn list_jump_sets(
    patterns: &[SquarePattern],
    jump_counts: RangeInclusive<usize>,
) -> Vec<EdgeCase> {
    let mut edge_cases = Vec::new();
    for &pattern in patterns {
        for mask in 0..=u8::MAX {
            let jumps = (0..8).filter(|index| mask >> index & 1 == 1).map(|index| JUMPS[index]);
            edge_cases.push(EdgeCase::with_jumps(pattern, &Vec::from_iter(jumps)));
        }
    }
    edge_cases.retain(|edge_case| jump_counts.contains(&edge_case.required_jumps.len()));
    edge_cases
}

/// Returns a fork of two queens for each pattern and each pair of jumps.
pub fn list_jump_pairs(patterns: &[SquarePattern]) -> Vec<EdgeCase> {
    list_jump_sets(patterns, 2..=2)
}

/// Iterates over the squares that are a jump from a corner, each with its jump to that corner.
fn iter_jumps_to_corners(size: u32) -> impl Iterator<Item = (SquarePattern, Step)> {
    let compute_edge_offset = move |coordinate: u32| {
        if coordinate <= 3 { 1 - coordinate as i8 } else { (size - coordinate) as i8 }
    };
    list_corner_patterns(size, 1, 2).into_iter().map(move |pattern| {
        let [dx, dy] = pattern.map(|coordinate| coordinate.map_or(0, compute_edge_offset));
        (pattern, (dx, dy))
    })
}

/// Returns the forks that require a queen in a corner.
pub fn list_corner_queen_forks(size: u32) -> Vec<EdgeCase> {
    let to_edge_case = |(pattern, jump)| EdgeCase::with_required_jump(pattern, jump);
    iter_jumps_to_corners(size).map(to_edge_case).collect()
}

/// Returns squares that are a jump from one queen, and are miscounted as forks if a stale queen of
/// the previous case remains in a corner.
pub fn list_stale_corner_cases(size: u32) -> Vec<EdgeCase> {
    iter_jumps_to_corners(size)
        .map(|(pattern, (dx, dy))| EdgeCase::with_jumps(pattern, &[(-dx, -dy)]))
        .collect()
}

/// Returns squares that are a jump from one queen, and are miscounted as forks if a stale queen of
/// a larger board remains in the padding of this one.
pub fn list_stale_padding_cases(size: u32) -> Vec<EdgeCase> {
    let patterns = list_edge_patterns(size, 0..=1).into_iter();
    patterns.map(|pattern| EdgeCase::with_jump_count(pattern, 1, None)).collect()
}

/// Returns, for each pattern and each of the eight directions, a fork candidate that is attacked
/// only by the queen that `create_attacker` returns for that direction.
pub fn list_attacked_forks(
    patterns: &[SquarePattern],
    create_attacker: fn(Step) -> ExtraQueen,
) -> Vec<EdgeCase> {
    let to_edge_cases = |pattern| {
        let attackers = KING_STEPS.iter().copied().map(create_attacker);
        attackers.map(move |attacker| EdgeCase::with_jump_count(pattern, 2, Some(attacker)))
    };
    patterns.iter().copied().flat_map(to_edge_cases).collect()
}

/// Returns fork candidates next to a corner that are attacked only along a diagonal of length 2.
pub fn list_shortest_diagonal_attacks(size: u32) -> Vec<EdgeCase> {
    let compute_direction = |coordinate| match coordinate {
        Some(1) => 1,
        Some(2) => -1,
        _ if coordinate == Some(size) => -1,
        _ => 1,
    };
    let to_edge_case = |pattern: SquarePattern| {
        let attacker = ExtraQueen::NearAttacker(pattern.map(compute_direction).into());
        EdgeCase::with_jump_count(pattern, 2, Some(attacker))
    };
    list_corner_patterns(size, 0, 1).into_iter().map(to_edge_case).collect()
}

/// Returns squares that are a jump from one queen, and are miscounted as forks if a jump that
/// leaves the board wraps around.
pub fn list_wrapping_jumps(size: u32) -> Vec<EdgeCase> {
    list_wrapping_steps(size, JUMPS, 1)
}

/// Returns forks that are misclassified as attacked if a queen's ray wraps around at the edge.
pub fn list_wrapping_rays(size: u32) -> Vec<EdgeCase> {
    list_wrapping_steps(size, KING_STEPS, 2)
}

/// Returns, for each of `steps` that leaves the board, a square that is a jump from `jump_count`
/// queens, with an extra queen where the step would wrap around.
///
/// The stride of a row is N, or N + 1 in a solution with 1-based indices. An index either wraps
/// within its row, as a negative one does in Python, or carries into the next row of a flat array.
fn list_wrapping_steps(size: u32, steps: &[Step], jump_count: usize) -> Vec<EdgeCase> {
    let mut edge_cases = Vec::new();
    for pattern in list_edge_patterns(size, 0..=1) {
        let (axis, coordinate) = get_fixed_coordinate(pattern);
        for &(dx, dy) in steps {
            let step = [i32::from(dx), i32::from(dy)];
            if (1..=size).contains(&coordinate.wrapping_add_signed(step[axis])) {
                continue;
            }
            let sign = step[axis].signum();
            for (stride, carry) in [(size, 0), (size, 1), (size + 1, 0), (size + 1, 1)] {
                let mut offset = step;
                offset[axis] -= sign * stride as i32;
                offset[1 - axis] += sign * carry;
                let alias = Some(ExtraQueen::Alias(offset));
                edge_cases.push(EdgeCase::with_jump_count(pattern, jump_count, alias));
            }
        }
    }
    edge_cases
}

/// Returns squares that are a jump from one queen, and are miscounted as forks if the key
/// `stride * x + y` or `stride * y + x` indexes the queens or the target counts. `stride` is
/// slightly less than `size`, so keys collide even within the board: with a stride of 999,
/// (10, 1000) collides with (11, 1).
pub fn list_stride_target_collisions(size: u32, stride: u32) -> Vec<EdgeCase> {
    let mut edge_cases = Vec::new();
    for pattern in list_edge_patterns(size, 0..=2) {
        let (axis, sign, [offset_x, offset_y]) = compute_collision_offset(pattern, stride);
        for &(dx, dy) in JUMPS {
            let alias = ExtraQueen::Alias([offset_x + i32::from(dx), offset_y + i32::from(dy)]);
            // The target queen must be on the board, and on a different jump than the aliased one.
            let mut target_jump = [-dx, -dy];
            target_jump[axis] = -sign * target_jump[axis].abs();
            let edge_case = EdgeCase::with_jumps(pattern, &[target_jump.into()]);
            edge_cases.push(EdgeCase { extra_queen: Some(alias), ..edge_case });
        }
    }
    edge_cases
}

/// Returns forks on the edges that are misclassified as occupied, because a queen has the same key.
pub fn list_stride_occupancy_collisions(size: u32, stride: u32) -> Vec<EdgeCase> {
    let to_edge_case = |pattern| {
        let (_, _, offset) = compute_collision_offset(pattern, stride);
        EdgeCase::with_jump_count(pattern, 2, Some(ExtraQueen::Alias(offset)))
    };
    list_edge_patterns(size, 0..=0).into_iter().map(to_edge_case).collect()
}

/// Returns two forks with the same key for each axis, which a set of keys counts as one. The four
/// do not interfere, so they are packed onto one board. `size` must exceed 300.
pub fn list_stride_fork_collisions(size: u32, stride: u32) -> [EdgeCase; 4] {
    let descending_jumps = [(-1, -2), (-2, -1)];
    let ascending_jumps = [(1, 2), (2, 1)];
    [
        ([100, size], descending_jumps),
        ([101, size - stride], ascending_jumps),
        ([size, 300], descending_jumps),
        ([size - stride, 301], ascending_jumps),
    ]
    .map(|(square, jumps)| EdgeCase::with_jumps(square.map(Some), &jumps))
}

/// For the `pattern` of a line near an edge, returns its axis, the sign of the direction to that
/// edge, and the offset to the square near the opposite edge that has the same key for `stride`.
fn compute_collision_offset(pattern: SquarePattern, stride: u32) -> (usize, i8, [i32; 2]) {
    let (axis, coordinate) = get_fixed_coordinate(pattern);
    let sign = if coordinate > stride / 2 { 1 } else { -1 };
    let mut offset = [i32::from(sign); 2];
    offset[axis] *= -(stride as i32);
    (axis, sign, offset)
}

/// Returns a fork on the file and on the rank at `coordinate` and at `coordinate + 1`, which must
/// exceed 50. The queens are two lines lower and the forks are 10 lines apart, so the four do not
/// interfere and are packed onto one board.
pub fn list_forks_on_adjacent_lines(coordinate: u32) -> [EdgeCase; 4] {
    let lower_file_jumps = [(-2, -1), (-2, 1)];
    let lower_rank_jumps = [(-1, -2), (1, -2)];
    [
        ([coordinate, 10], lower_file_jumps),
        ([coordinate + 1, 20], lower_file_jumps),
        ([30, coordinate], lower_rank_jumps),
        ([40, coordinate + 1], lower_rank_jumps),
    ]
    .map(|(square, jumps)| EdgeCase::with_jumps(square.map(Some), &jumps))
}

/// Returns squares that are a jump from one queen, and are miscounted as forks if a key
/// concatenates the digits of X and Y, in either order. For example, a jump from (2, 11) reaches
/// (1, 13), whose key "113" is also that of (11, 3).
pub fn list_concatenated_key_cases() -> [EdgeCase; 2] {
    [([2, 11], [9, -8]), ([11, 2], [-8, 9])].map(|(square, offset)| {
        EdgeCase::with_jump_count(square.map(Some), 1, Some(ExtraQueen::Alias(offset)))
    })
}

/// Replaces each of `edge_cases`, which must have one arbitrary jump and no required one, with
/// eight copies that each require a different jump.
pub fn expand_arbitrary_jump(edge_cases: &[EdgeCase]) -> Vec<EdgeCase> {
    let mut expanded_edge_cases = Vec::new();
    for &EdgeCase { pattern, extra_queen, .. } in edge_cases {
        let to_edge_case =
            |&jump| EdgeCase { extra_queen, ..EdgeCase::with_jumps(pattern, &[jump]) };
        expanded_edge_cases.extend(JUMPS.iter().map(to_edge_case));
    }
    expanded_edge_cases
}
