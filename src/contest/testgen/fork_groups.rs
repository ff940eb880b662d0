//! The test groups of `forks`, derived from the puzzle's rules and limits.

use super::boards::*;
use super::cost::split_into_tests;
use super::edge_cases::*;
use super::{fork_case::ForkCase, packing::pack_edge_cases, random::Random};
use crate::chess::Point;
use crate::chess::attacks::{JUMPS, KING_STEPS, Step};
use crate::contest::subtasks::SMALL_BOARD_SIZE as SMALL_SIZE;
use crate::forks::InputLimits;

const MAX_SIZE: u32 = InputLimits::CONTEST.max_size;
/// A board size with capacity for many edge cases and a low cost.
const MEDIUM_SIZE: u32 = 60;

/// A generator for boards of one kind, which are split into one or more tests.
struct Group {
    name: &'static str,
    generate_boards: fn(&mut Random) -> Vec<ForkCase>,
    /// The number of consecutive boards that must be in the same test.
    chunk_length: usize,
}

impl Group {
    const fn new(name: &'static str, generate_boards: fn(&mut Random) -> Vec<ForkCase>) -> Self {
        Self { name, generate_boards, chunk_length: 1 }
    }

    /// Creates a group of board pairs. The second board of a pair detects stale state from the
    /// first.
    const fn from_pairs(
        name: &'static str,
        generate_boards: fn(&mut Random) -> Vec<ForkCase>,
    ) -> Self {
        Self { name, generate_boards, chunk_length: 2 }
    }
}

/// The groups in test order, small boards first. A group that exceeds the limits of one test is
/// split.
const GROUPS: &[Group] = &[
    Group::new("sample", |_| {
        vec![ForkCase { size: 5, queens: vec![[1, 1].into(), [3, 1].into()] }]
    }),
    Group::new("single-case", |random| vec![generate_board_with_fork(random, SMALL_SIZE)]),
    Group::new("min-size", |random| vec![generate_full_board(random, 1)]),
    Group::new("jump-pairs", generate_jump_pairs),
    Group::new("one-to-eight-queens", |random| {
        (1..=8).map(|queen_count| generate_fork(random, 5, [3, 3].into(), queen_count)).collect()
    }),
    Group::new("near-attackers", |random| generate_near_attackers(random, 5, 1)),
    Group::new("two-attackers", |random| generate_near_attackers(random, 7, 2)),
    Group::new("far-attackers", |random| {
        generate_far_attackers(random, SMALL_SIZE, &list_edge_patterns(SMALL_SIZE, 0..=0))
    }),
    Group::new("occupied-square", generate_occupied_forks),
    Group::new("boundary", |random| generate_boundary_forks(random, SMALL_SIZE, list_single_jumps)),
    Group::new("out-of-bounds", |random| generate_out_of_bounds_forks(random, SMALL_SIZE)),
    Group::new("wraparound", |random| {
        pack_edge_cases(random, SMALL_SIZE, &list_wrapping_jumps(SMALL_SIZE))
    }),
    Group::new("three-by-three", generate_smallest_forks),
    Group::from_pairs("trivial-boards", generate_trivial_boards),
    Group::from_pairs("stale-state", |random| {
        generate_stale_state_pairs(random, SMALL_SIZE, generate_full_board)
    }),
    Group::new("small-clusters", |random| {
        (0..60).map(|index| generate_clusters(random, 4 + index % 5, 1 + index % 3)).collect()
    }),
    Group::new("small-sorted", generate_sorted_boards),
    Group::new("small-dense", generate_small_dense_boards),
    Group::new("medium-clusters", |random| {
        (9..=28).map(|size| generate_board_with_fork(random, size)).collect()
    }),
    Group::new("partial-lattice", |random| {
        (0..50).map(|index| generate_partial_lattice(random, 12 + index / 2)).collect()
    }),
    Group::new("medium-partial-lattice", |random| {
        (40..=130).step_by(10).map(|size| generate_partial_lattice(random, size)).collect()
    }),
    Group::new("medium-dense", |random| {
        let generate_board = |index: u32| {
            generate_dense_board(random, 10 + 5 * index, 100 - 4 * index, 1 + index / 2)
        };
        (0..20).map(generate_board).collect()
    }),
    Group::new("jump-sets", |random| {
        pack_edge_cases(random, 500, &list_jump_sets(&[[None, None]], 1..=8))
    }),
    Group::new("concatenated-keys", |random| {
        pack_edge_cases(random, 20, &list_concatenated_key_cases())
    }),
    Group::new("edge-attackers", generate_edge_attackers),
    Group::new("power-of-two-sizes", generate_power_of_two_sizes),
    Group::new("word-boundary", |random| {
        pack_edge_cases(random, 300, &list_jump_pairs(&list_line_patterns(62..=66)))
    }),
    Group::new("word-tail", generate_word_tails),
    Group::from_pairs("medium-stale-state", |random| {
        generate_stale_state_pairs(random, MEDIUM_SIZE, generate_full_board)
    }),
    Group::new("line-count-overflow", generate_line_count_overflows),
    Group::new("large-boundary", |random| {
        generate_boundary_forks(random, MAX_SIZE, list_jump_pairs)
    }),
    Group::new("large-out-of-bounds", |random| generate_out_of_bounds_forks(random, MAX_SIZE)),
    Group::new("large-far-attackers", |random| generate_far_attackers(random, MAX_SIZE, &[])),
    Group::new("large-wraparound", |random| {
        pack_edge_cases(random, MAX_SIZE, &expand_arbitrary_jump(&list_wrapping_jumps(MAX_SIZE)))
    }),
    Group::new("large-key-stride", generate_key_stride_collisions),
    Group::from_pairs("large-stale-state", |random| {
        generate_stale_state_pairs(random, MAX_SIZE, |_, size| create_border_board(size))
    }),
    Group::new("large-clusters", |random| {
        let generate_board = |cluster_count: u32| {
            generate_clusters(random, MAX_SIZE - cluster_count % 2, cluster_count)
        };
        [245, 220, 195, 170, 145, 120, 45].map(generate_board).into()
    }),
    Group::new("queen-count-overflow", generate_queen_count_overflows),
    Group::new("large-empty", |_| vec![create_empty_board(MAX_SIZE)]),
    Group::new("large-dense", |random| {
        let generate_board =
            |index: u32| generate_dense_board(random, MAX_SIZE - 100 * index, 25, 400 - 40 * index);
        (0..8).map(generate_board).collect()
    }),
    Group::new("max-forks", |random| {
        let sizes = [24, 40, 397, 398, 999, MAX_SIZE];
        sizes.map(|size| generate_lattice(random, size)).into()
    }),
    Group::from_pairs("full-board", |random| {
        vec![generate_full_board(random, MAX_SIZE), generate_board_with_fork(random, MEDIUM_SIZE)]
    }),
    Group::new("nearly-full-board", |random| {
        vec![
            generate_densest_fork(random, MAX_SIZE),
            generate_dense_board(random, MAX_SIZE, 60, 12),
        ]
    }),
];

/// Lazily generates the name and the cases of each test.
pub fn generate_fork_tests(seed: u64) -> impl Iterator<Item = (String, Vec<ForkCase>)> {
    let mut random = Random(seed);
    let tests = GROUPS.iter().flat_map(move |group| {
        let tests = split_into_tests(&(group.generate_boards)(&mut random), group.chunk_length);
        tests.into_iter().map(|cases| (group.name, cases))
    });
    (1..)
        .zip(tests)
        .map(|(number, (group_name, cases))| (format!("{number:02}-{group_name}"), cases))
}

/// Generates a board with a fork for each pair of the eight jumps.
fn generate_jump_pairs(random: &mut Random) -> Vec<ForkCase> {
    let pairs = (0..8).flat_map(|second_index| {
        (0..second_index).map(move |first_index| [JUMPS[first_index], JUMPS[second_index]])
    });
    let generate_board = |pair: [Step; 2]| {
        let size = random.next_in_range(5..=SMALL_SIZE);
        ForkCase { size, queens: list_step_targets(size, choose_square(random, size, 2), &pair) }
    };
    pairs.map(generate_board).collect()
}

/// Generates, for each direction, a board whose centre is a fork candidate attacked only by queens
/// on the nearest `attacker_count` squares in that direction.
fn generate_near_attackers(random: &mut Random, size: u32, attacker_count: usize) -> Vec<ForkCase> {
    let centre = [size.div_ceil(2); 2].into();
    let generate_board = |&step| {
        let attackers = Vec::from_iter(iter_ray_squares(size, centre, step).take(attacker_count));
        generate_attacked_fork(random, size, centre, &attackers)
    };
    KING_STEPS.iter().map(generate_board).collect()
}

/// Generates fork candidates that are attacked only from the opposite end of a line: in the
/// corners, on the shortest diagonals, and on `extra_patterns`.
fn generate_far_attackers(
    random: &mut Random,
    size: u32,
    extra_patterns: &[SquarePattern],
) -> Vec<ForkCase> {
    let patterns = [&list_corner_patterns(size, 0, 0), extra_patterns].concat();
    let mut edge_cases = list_attacked_forks(&patterns, ExtraQueen::FarAttacker);
    edge_cases.extend(list_shortest_diagonal_attacks(size));
    pack_edge_cases(random, size, &edge_cases)
}

/// Generates far attackers, near attackers and wrapping rays for squares on each edge.
fn generate_edge_attackers(random: &mut Random) -> Vec<ForkCase> {
    let patterns = list_edge_patterns(MEDIUM_SIZE, 0..=0);
    let mut edge_cases = list_attacked_forks(&patterns, ExtraQueen::FarAttacker);
    edge_cases.extend(list_attacked_forks(&patterns, ExtraQueen::NearAttacker));
    edge_cases.extend(list_wrapping_rays(MEDIUM_SIZE));
    pack_edge_cases(random, MEDIUM_SIZE, &edge_cases)
}

/// Generates boards on which the number of queens on one line overflows an `i8` or a `u8`.
fn generate_line_count_overflows(random: &mut Random) -> Vec<ForkCase> {
    let size = 300;
    let mut boards = Vec::new();
    for step @ (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        // The ray is longest from this corner.
        let corner = Point::from([dx, dy].map(|delta| if delta < 0 { size } else { 1 }));
        for queen_count in [128, 256] {
            let attackers =
                Vec::from_iter(iter_ray_squares(size, corner, step).skip(9).take(queen_count));
            boards.push(generate_attacked_fork(random, size, corner, &attackers));
        }
    }
    boards
}

/// Generates boards on which a queen occupies a fork candidate that no other queen attacks.
fn generate_occupied_forks(random: &mut Random) -> Vec<ForkCase> {
    let generate_board = |size| {
        let mut board = generate_board_with_fork(random, size);
        board.queens.push(board.find_forks()[0]);
        board
    };
    (3..=SMALL_SIZE).map(generate_board).collect()
}

/// Generates forks in the corners, forks that require a corner queen, and the forks that
/// `list_forks` returns for each line from which a jump can reach an edge.
fn generate_boundary_forks(
    random: &mut Random,
    size: u32,
    list_forks: fn(&[SquarePattern]) -> Vec<EdgeCase>,
) -> Vec<ForkCase> {
    let mut edge_cases = list_jump_pairs(&list_corner_patterns(size, 0, 0));
    edge_cases.extend(list_corner_queen_forks(size));
    edge_cases.extend(list_forks(&list_edge_patterns(size, 0..=2)));
    pack_edge_cases(random, size, &edge_cases)
}

/// Generates unattacked fork candidates outside the board.
fn generate_out_of_bounds_forks(random: &mut Random, size: u32) -> Vec<ForkCase> {
    let patterns = [list_corner_patterns(size, -1, -1), list_edge_patterns(size, -2..=-1)].concat();
    pack_edge_cases(random, size, &list_jump_pairs(&patterns))
}

/// Generates every fork of a 3×3 board, the smallest that has one. Only its centre has no jumps.
fn generate_smallest_forks(random: &mut Random) -> Vec<ForkCase> {
    let squares = list_step_targets(3, [2, 2].into(), KING_STEPS);
    squares.into_iter().map(|square| generate_fork(random, 3, square, 2)).collect()
}

/// Generates boards for which a solution may return early. Each is followed by a board with a fork,
/// which detects unread input.
fn generate_trivial_boards(random: &mut Random) -> Vec<ForkCase> {
    let full_boards = [1, 2, 3, SMALL_SIZE].map(|size| generate_full_board(random, size));
    let partial_boards = [(1, 2), (3, 1), (3, 63)].map(|(index, queen_count)| {
        let mut board = full_boards[index].clone();
        board.queens.truncate(queen_count);
        board
    });
    let empty_boards = [1, 2, SMALL_SIZE].map(create_empty_board);
    let boards = empty_boards.into_iter().chain(full_boards).chain(partial_boards);
    boards.flat_map(|board| [board, generate_board_with_fork(random, 6)]).collect()
}

/// Generates pairs of boards. The first, from `generate_filled_board`, fills a solution's arrays.
/// The second has the same, a smaller or a larger size, and its count changes if stale state
/// remains.
fn generate_stale_state_pairs(
    random: &mut Random,
    size: u32,
    generate_filled_board: fn(&mut Random, u32) -> ForkCase,
) -> Vec<ForkCase> {
    let corner_forks = list_jump_pairs(&list_corner_patterns(size, 0, 0));
    let mut second_boards = vec![create_empty_board(size)];
    second_boards.extend(pack_edge_cases(random, size, &corner_forks));
    second_boards.extend(pack_edge_cases(random, size, &list_stale_corner_cases(size)));
    second_boards.extend(pack_edge_cases(random, size - 2, &list_stale_padding_cases(size - 2)));
    let mut boards =
        vec![generate_filled_board(random, size - 1), generate_board_with_fork(random, size)];
    boards.extend(
        second_boards.into_iter().flat_map(|board| [generate_filled_board(random, size), board]),
    );
    boards
}

fn generate_small_dense_boards(random: &mut Random) -> Vec<ForkCase> {
    let mut boards =
        Vec::from_iter((3..=SMALL_SIZE).map(|size| generate_densest_fork(random, size)));
    for index in 0..14 {
        boards.push(generate_dense_board(random, 4 + index % 5, 100 - 6 * index, 1));
    }
    boards
}

/// Generates boards whose queens are in ascending or descending order. Most other groups shuffle
/// them.
fn generate_sorted_boards(random: &mut Random) -> Vec<ForkCase> {
    let generate_board = |index| {
        let mut board = generate_board_with_fork(random, SMALL_SIZE);
        board.queens.sort_unstable();
        if index % 2 == 1 {
            board.queens.reverse();
        }
        board
    };
    (0..10).map(generate_board).collect()
}

/// Generates two boards for each size 2^k and 2^k + 1: one with a fork on (N, N), and one with
/// random clusters.
fn generate_power_of_two_sizes(random: &mut Random) -> Vec<ForkCase> {
    let mut boards = Vec::new();
    for size in [32, 64, 128, 256, 512].into_iter().flat_map(|size| [size, size + 1]) {
        boards.push(generate_fork(random, size, [size; 2].into(), 2));
        boards.push(generate_clusters(random, size, size / 6));
    }
    boards
}

/// Generates two boards for every residue of N modulo 64: one with forks on the last two files and
/// ranks, and one with out-of-bounds fork candidates on the next two. They are separate, so that a
/// false negative cannot cancel a false positive.
fn generate_word_tails(random: &mut Random) -> Vec<ForkCase> {
    let mut boards = Vec::new();
    // The range includes the sizes around both one and two full 64-bit words.
    for size in 60..=129 {
        for coordinate in [size - 1, size + 1] {
            boards.extend(pack_edge_cases(random, size, &list_forks_on_adjacent_lines(coordinate)));
        }
    }
    boards
}

/// Generates the collisions of keys whose stride is 1 to 3 less than the maximum N. False positives
/// and false negatives are on separate boards, so that they cannot cancel.
fn generate_key_stride_collisions(random: &mut Random) -> Vec<ForkCase> {
    let strides = MAX_SIZE - 3..MAX_SIZE;
    let mut boards = Vec::new();
    for list_collisions in [list_stride_target_collisions, list_stride_occupancy_collisions] {
        let edge_cases = strides.clone().flat_map(|stride| list_collisions(MAX_SIZE, stride));
        boards.extend(pack_edge_cases(random, MAX_SIZE, &Vec::from_iter(edge_cases)));
    }
    for stride in strides {
        boards.extend(pack_edge_cases(
            random,
            MAX_SIZE,
            &list_stride_fork_collisions(MAX_SIZE, stride),
        ));
    }
    boards
}

/// Generates boards with more than 65,535 queens, each of which a fork requires. The queens are
/// sorted on one board and shuffled on the other.
fn generate_queen_count_overflows(random: &mut Random) -> Vec<ForkCase> {
    let mut sorted_board = generate_fork_grid(random, MAX_SIZE);
    sorted_board.queens.sort_unstable();
    let queens = generate_fork_grid(random, MAX_SIZE).queens;
    vec![sorted_board, ForkCase { size: MAX_SIZE, queens: random.shuffle(queens) }]
}

#[cfg(test)]
mod tests;
