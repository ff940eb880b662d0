//! Checks that the tests of every seed contain every edge case. The edge cases are specified here
//! independently, by the queens around a square. These are unit tests because only the lazy
//! iterator can skip the full boards, which are slow to generate.

use itertools::{Itertools, iproduct};
use std::collections::{BTreeMap, BTreeSet};
use std::{ops::Range, ptr};

/// A square or an offset, as signed X and Y.
type Vector = [i32; 2];

/// A file or rank, as the axis whose coordinate is fixed, and its midpoint.
type Line = (usize, Vector);

fn add_vectors(first: Vector, second: Vector) -> Vector {
    [first[0] + second[0], first[1] + second[1]]
}

fn is_on_board(square: Vector, size: i32) -> bool {
    square.iter().all(|coordinate| (1..=size).contains(coordinate))
}

fn is_collinear(first: Vector, second: Vector) -> bool {
    let [dx, dy] = [first[0].abs_diff(second[0]), first[1].abs_diff(second[1])];
    dx == 0 || dy == 0 || dx == dy
}

fn list_jumps() -> Vec<Vector> {
    iproduct!(-2..=2, -2..=2).filter(|(dx, dy)| i32::abs(dx * dy) == 2).map(Vector::from).collect()
}

fn list_directions() -> Vec<Vector> {
    iproduct!(-1..=1, -1..=1).filter(|&step| step != (0, 0)).map(Vector::from).collect()
}

fn list_corners(size: i32) -> Vec<Vector> {
    iproduct!([1, size], [1, size]).map(Vector::from).collect()
}

/// Returns the file and the rank at each of `coordinates`.
fn list_lines(size: i32, coordinates: impl Iterator<Item = i32>) -> Vec<Line> {
    let to_lines = |coordinate| [(0, [coordinate, size / 2]), (1, [size / 2, coordinate])];
    coordinates.flat_map(to_lines).collect()
}

/// Returns the files and ranks at each of `depths` from an edge. A negative depth is outside.
fn list_edge_lines(size: i32, depths: Range<i32>) -> Vec<Line> {
    list_lines(size, depths.flat_map(|depth| [1 + depth, size - depth]))
}

/// A square that is a jump from at least one queen.
struct Candidate<'a> {
    square: Vector,
    /// The jumps that reach a queen, in ascending order.
    target_jumps: Vec<Vector>,
    board: &'a Board,
}

impl Candidate<'_> {
    fn iter_attackers(&self) -> impl Iterator<Item = Vector> {
        self.board.queens.iter().copied().filter(|&queen| is_collinear(queen, self.square))
    }

    fn is_safe_with_targets(&self, target_count: usize) -> bool {
        self.target_jumps.len() == target_count && self.iter_attackers().next().is_none()
    }

    fn is_fork_attacked_only_by(&self, queen: Vector) -> bool {
        self.target_jumps.len() == 2 && self.iter_attackers().eq([queen])
    }

    /// Returns whether the square is on `line`, between the two edges that cross it.
    fn is_on_line(&self, (axis, midpoint): Line) -> bool {
        self.square[axis] == midpoint[axis]
            && (1..=self.board.size).contains(&self.square[1 - axis])
    }
}

struct Board {
    test_name: String,
    size: i32,
    queens: Vec<Vector>,
    /// The queens of the previous case in the same test.
    previous_queens: Vec<Vector>,
}

struct TestSuite {
    seed: u64,
    boards: Vec<Board>,
}

impl TestSuite {
    fn from_seed(seed: u64) -> Self {
        let tests = super::generate_fork_tests(seed);
        let tests = tests.take_while(|(name, _)| !name.ends_with("large-clusters")).collect_vec();
        assert_eq!(tests.len(), 73, "seed {seed}");
        let mut boards = Vec::new();
        for (test_name, cases) in tests {
            let mut previous_queens = Vec::new();
            for case in cases {
                let queens = case.queens.iter().map(|queen| [queen.x as i32, queen.y as i32]);
                let queens = queens.collect_vec();
                boards.push(Board {
                    test_name: test_name.clone(),
                    size: case.size as i32,
                    queens: queens.clone(),
                    previous_queens,
                });
                previous_queens = queens;
            }
        }
        Self { seed, boards }
    }

    /// Returns the candidates of the boards of N = `size` in the tests whose names end with
    /// `group`. Dense boards are skipped. For speed, squares of a large board that are more than 2
    /// lines from every edge are skipped too.
    fn find_candidates(&self, group: &str, size: i32) -> Vec<Candidate<'_>> {
        let is_selected = |board: &&Board| {
            board.test_name.ends_with(group)
                && board.size == size
                && board.queens.len() < 4 * size as usize
        };
        let is_in_range = |square: Vector, max_depth| {
            size <= 500
                || square
                    .iter()
                    .any(|&coordinate| (coordinate - 1).min(size - coordinate) <= max_depth)
        };
        let mut candidates = Vec::new();
        for board in self.boards.iter().filter(is_selected) {
            let mut target_jumps_by_square = BTreeMap::<Vector, Vec<Vector>>::new();
            let queens = board.queens.iter().filter(|&&queen| is_in_range(queen, 4)).collect_vec();
            for ([dx, dy], &&queen) in iproduct!(list_jumps(), &queens) {
                target_jumps_by_square
                    .entry(add_vectors(queen, [-dx, -dy]))
                    .or_default()
                    .push([dx, dy]);
            }
            target_jumps_by_square.retain(|&square, _| is_in_range(square, 2));
            let to_candidate = |(square, target_jumps)| Candidate { square, target_jumps, board };
            candidates.extend(target_jumps_by_square.into_iter().map(to_candidate));
        }
        candidates
    }

    /// Asserts that, for each of `steps` that leaves the board and each stride and carry, a safe
    /// square with `target_count` targets has a queen on the wrapped square.
    fn assert_wraparound(&self, group: &str, size: i32, steps: &[Vector], target_count: usize) {
        let candidates = self.find_candidates(group, size);
        let mut edge_case_count = 0;
        for (line @ (axis, midpoint), &step, stride, has_carry) in
            iproduct!(list_edge_lines(size, 0..2), steps, [size, size + 1], [false, true])
        {
            let compute_alias = |square| {
                let mut alias = add_vectors(square, step);
                let index = alias[axis] - 1;
                alias[axis] = index.rem_euclid(stride) + 1;
                alias[1 - axis] += i32::from(has_carry) * index.div_euclid(stride);
                alias
            };
            if is_on_board(add_vectors(midpoint, step), size)
                || !is_on_board(compute_alias(midpoint), size)
                || is_collinear(compute_alias(midpoint), midpoint)
            {
                continue;
            }
            let is_edge_case = |candidate: &Candidate| {
                candidate.is_on_line(line)
                    && candidate.is_safe_with_targets(target_count)
                    && candidate.board.queens.contains(&compute_alias(candidate.square))
            };
            let assertion_label = (self.seed, group, midpoint, step, stride, has_carry);
            assert!(candidates.iter().any(is_edge_case), "{assertion_label:?}");
            edge_case_count += 1;
        }
        assert!(edge_case_count >= 3 * steps.len() / 2, "only {edge_case_count} edge cases");
    }

    /// Asserts each kind of collision of the key `stride * square[1 - axis] + square[axis]`.
    fn assert_stride_collisions(&self, candidates: &[Candidate], stride: i32, axis: usize) {
        let to_key = |square: Vector| stride * square[1 - axis] + square[axis];
        let has_alias = |board: &Board, square| {
            !board.queens.contains(&square)
                && board.queens.iter().any(|&queen| to_key(queen) == to_key(square))
        };
        let assertion_label = (self.seed, stride, axis);
        let lines = list_edge_lines(1000, 0..3).into_iter().filter(|line| line.0 == axis);
        for (line @ (_, midpoint), jump) in iproduct!(lines, list_jumps()) {
            let target = add_vectors(midpoint, jump);
            // An alias is on the next or the previous line. If that is the square's own line, the
            // alias attacks it.
            let can_collide = [-1, 1].into_iter().any(|carry| {
                (1..=1000).contains(&(target[axis] - carry * stride)) && jump[1 - axis] != -carry
            });
            let is_edge_case = |candidate: &Candidate| {
                candidate.is_on_line(line)
                    && candidate.is_safe_with_targets(1)
                    && has_alias(candidate.board, add_vectors(candidate.square, jump))
            };
            assert!(
                !can_collide || candidates.iter().any(is_edge_case),
                "{assertion_label:?} {midpoint:?} {jump:?}"
            );
        }
        let forks = candidates
            .iter()
            .filter(|candidate| {
                is_on_board(candidate.square, 1000) && candidate.is_safe_with_targets(2)
            })
            .collect_vec();
        for edge in [1, 1000] {
            let has_aliased_queen =
                |fork: &&Candidate| fork.square[axis] == edge && has_alias(fork.board, fork.square);
            assert!(forks.iter().any(has_aliased_queen), "{assertion_label:?} {edge}");
        }
        let mut fork_keys =
            forks.iter().map(|fork| (ptr::from_ref(fork.board), to_key(fork.square)));
        assert!(!fork_keys.all_unique(), "{assertion_label:?}");
    }

    /// Asserts that both axes have a fork on each of the last two lines and the next two, for every
    /// residue of N modulo 64.
    fn assert_word_tails(&self) {
        for size in 61..=128 {
            let candidates = self.find_candidates("word-tail", size);
            for line in list_lines(size, size - 1..=size + 2) {
                let is_fork = |candidate: &Candidate| {
                    candidate.is_on_line(line) && candidate.is_safe_with_targets(2)
                };
                assert!(candidates.iter().any(is_fork), "{:?}", (self.seed, size, line));
            }
        }
    }

    fn assert_stale_corners(&self, size: i32) {
        let candidates = self.find_candidates("stale-state", size);
        for corner in list_corners(size) {
            let has_edge_case = |square, target_count| {
                candidates.iter().any(|candidate| {
                    candidate.square == square
                        && candidate.is_safe_with_targets(target_count)
                        && candidate.board.previous_queens.contains(&corner)
                        && !candidate.board.queens.contains(&corner)
                })
            };
            assert!(has_edge_case(corner, 2), "{:?}", (self.seed, size, corner));
            let squares = list_jumps().into_iter().map(|jump| add_vectors(corner, jump));
            for square in squares.filter(|&square| is_on_board(square, size)) {
                assert!(has_edge_case(square, 1), "{:?}", (self.seed, size, square));
            }
        }
    }

    fn assert_stale_padding(&self, size: i32) {
        let candidates = self.find_candidates("stale-state", size);
        for (line @ (axis, midpoint), jump) in iproduct!(list_edge_lines(size, 0..2), list_jumps())
        {
            let is_edge_case = |candidate: &Candidate| {
                candidate.is_on_line(line)
                    && candidate.is_safe_with_targets(1)
                    && candidate
                        .board
                        .previous_queens
                        .contains(&add_vectors(candidate.square, jump))
            };
            if add_vectors(midpoint, jump)[axis] > size {
                assert!(candidates.iter().any(is_edge_case), "{:?}", (self.seed, midpoint, jump));
            }
        }
    }

    /// Asserts that, on each of `lines`, each set of `jump_count` jumps that land on the board is
    /// required by some fork of two queens.
    fn assert_forks_on_lines(&self, group: &str, size: i32, lines: &[Line], jump_count: usize) {
        let candidates = self.find_candidates(group, size);
        for &line @ (_, midpoint) in lines {
            let forks = candidates.iter().filter(|candidate| {
                candidate.is_on_line(line) && candidate.is_safe_with_targets(2)
            });
            let jump_sets = BTreeSet::from_iter(forks.map(|fork| &fork.target_jumps));
            let mut valid_jumps = list_jumps();
            valid_jumps.retain(|&jump| is_on_board(add_vectors(midpoint, jump), size));
            for jumps in valid_jumps.iter().combinations(jump_count) {
                let is_covered = jump_sets
                    .iter()
                    .any(|target_jumps| jumps.iter().all(|jump| target_jumps.contains(jump)));
                assert!(is_covered, "{:?}", (self.seed, group, size, midpoint, jumps));
            }
        }
    }

    fn assert_corner_forks(&self, size: i32) {
        let mut forks = self.find_candidates("boundary", size);
        forks.retain(|candidate| candidate.is_safe_with_targets(2));
        for corner in list_corners(size) {
            let assertion_label = (self.seed, size, corner);
            assert!(forks.iter().any(|fork| fork.square == corner), "{assertion_label:?}");
            for [dx, dy] in list_jumps() {
                let square = add_vectors(corner, [dx, dy]);
                let requires_corner = |fork: &Candidate| {
                    fork.square == square && fork.target_jumps.contains(&[-dx, -dy])
                };
                assert!(
                    !is_on_board(square, size) || forks.iter().any(requires_corner),
                    "{assertion_label:?}"
                );
            }
        }
    }

    fn assert_corner_attackers(&self, size: i32) {
        let candidates = self.find_candidates("far-attackers", size);
        let assert_attacked_candidate = |square, attacker| {
            let is_edge_case = |candidate: &Candidate| {
                candidate.square == square && candidate.is_fork_attacked_only_by(attacker)
            };
            assert!(candidates.iter().any(is_edge_case), "{:?}", (self.seed, square, attacker));
        };
        for corner in list_corners(size) {
            for attacker in list_corners(size).into_iter().filter(|&attacker| attacker != corner) {
                assert_attacked_candidate(corner, attacker);
            }
            let [x, y] = corner.map(|coordinate| if coordinate == 1 { 2 } else { size - 1 });
            assert_attacked_candidate([x, corner[1]], [corner[0], y]);
            assert_attacked_candidate([corner[0], y], [x, corner[1]]);
        }
    }

    fn assert_all_jump_sets(&self) {
        let mut jump_sets = BTreeSet::new();
        for candidate in self.find_candidates("jump-sets", 500) {
            if !jump_sets.contains(&candidate.target_jumps)
                && is_on_board(candidate.square, 500)
                && candidate.iter_attackers().next().is_none()
            {
                jump_sets.insert(candidate.target_jumps);
            }
        }
        assert_eq!(jump_sets.len(), 255, "seed {}", self.seed);
    }

    fn assert_concatenated_key_collisions(&self) {
        let mut candidates = self.find_candidates("concatenated-keys", 20);
        candidates.retain(|candidate| {
            is_on_board(candidate.square, 20) && candidate.is_safe_with_targets(1)
        });
        for [first_axis, second_axis] in [[0, 1], [1, 0]] {
            let to_key = |square: Vector| format!("{}{}", square[first_axis], square[second_axis]);
            let has_collision = |candidate: &Candidate| {
                let queen_keys = candidate.board.queens.iter().copied().map(to_key).collect_vec();
                let targets =
                    list_jumps().into_iter().map(|jump| add_vectors(candidate.square, jump));
                targets.filter(|&target| queen_keys.contains(&to_key(target))).count() > 1
            };
            assert!(candidates.iter().any(has_collision), "seed {}", self.seed);
        }
    }

    /// Asserts that each edge has an attacked fork for each direction. `select_attacker` selects
    /// the attacker among the squares of the ray.
    fn assert_edge_attackers(
        &self,
        group: &str,
        size: i32,
        select_attacker: fn(&[Vector]) -> Option<&Vector>,
    ) {
        let candidates = self.find_candidates(group, size);
        for (line @ (_, midpoint), [dx, dy]) in
            iproduct!(list_edge_lines(size, 0..1), list_directions())
        {
            let find_attacker = |origin| {
                let ray = (1..).map(|distance| add_vectors(origin, [distance * dx, distance * dy]));
                let ray = ray.take_while(|&square| is_on_board(square, size)).collect_vec();
                select_attacker(&ray).copied()
            };
            let is_edge_case = |candidate: &Candidate| {
                candidate.is_on_line(line)
                    && find_attacker(candidate.square)
                        .is_some_and(|attacker| candidate.is_fork_attacked_only_by(attacker))
            };
            if find_attacker(midpoint).is_some() {
                assert!(candidates.iter().any(is_edge_case), "{:?}", (self.seed, midpoint, dx, dy));
            }
        }
    }
}

fn assert_all_edge_cases(seeds: Range<u64>) {
    for suite in seeds.map(TestSuite::from_seed) {
        for (size, jump_count) in [(8, 1), (1000, 2)] {
            suite.assert_wraparound("wraparound", size, &list_jumps(), 1);
            for (group, depths) in [("boundary", 0..3), ("out-of-bounds", -2..0)] {
                suite.assert_forks_on_lines(
                    group,
                    size,
                    &list_edge_lines(size, depths),
                    jump_count,
                );
            }
            suite.assert_corner_forks(size);
            suite.assert_corner_attackers(size);
        }
        for size in [8, 60, 1000] {
            suite.assert_stale_corners(size);
            suite.assert_stale_padding(size - 2);
        }
        suite.assert_edge_attackers("far-attackers", 8, <[Vector]>::last);
        suite.assert_edge_attackers("edge-attackers", 60, <[Vector]>::last);
        suite.assert_edge_attackers("edge-attackers", 60, <[Vector]>::first);
        suite.assert_wraparound("edge-attackers", 60, &list_directions(), 2);
        suite.assert_forks_on_lines("word-boundary", 300, &list_lines(300, 62..=66), 2);
        suite.assert_word_tails();
        let candidates = suite.find_candidates("key-stride", 1000);
        for (stride, axis) in iproduct!(997..=999, 0..2) {
            suite.assert_stride_collisions(&candidates, stride, axis);
        }
        suite.assert_all_jump_sets();
        suite.assert_concatenated_key_collisions();
    }
}

#[test]
fn every_queen_of_count_overflow_boards_is_required_by_a_fork() {
    for board in super::generate_queen_count_overflows(&mut super::Random(0)) {
        let mut targets_by_square = board.find_candidates();
        let mut required_queens = BTreeSet::new();
        for fork in board.find_forks() {
            let targets = targets_by_square.remove(&fork).unwrap();
            assert_eq!(targets.len(), 2, "{fork}");
            required_queens.extend(targets);
        }
        assert!(board.queens.len() > usize::from(u16::MAX));
        assert_eq!(required_queens.len(), board.queens.len());
    }
}

#[test]
fn first_100_seeds_contain_every_edge_case() {
    assert_all_edge_cases(0..100);
}

#[test]
fn last_100_seeds_contain_every_edge_case() {
    assert_all_edge_cases(u64::MAX - 100..u64::MAX);
}
