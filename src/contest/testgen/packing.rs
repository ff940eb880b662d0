//! Packs edge cases onto few boards, so that no two on one board interfere.

use super::edge_cases::{EdgeCase, ExtraQueen};
use super::fork_case::{ForkCase, apply_step, find_shared_line};
use super::{boards::iter_ray_squares, random::Random};
use crate::chess::{Point, attacks::JUMPS};
use crate::contest::subtasks::SMALL_BOARD_SIZE;

/// The number of random placements that are sampled for each edge case.
const ATTEMPT_COUNT: usize = 64;
/// Maximum N of a board without filler queens, which reduce the cost of a larger board.
const MAX_UNFILLED_SIZE: u32 = 500;

/// Packs `edge_cases` onto boards of N = `size` by first fit. An edge case that does not fit on an
/// empty board is discarded.
pub fn pack_edge_cases(random: &mut Random, size: u32, edge_cases: &[EdgeCase]) -> Vec<ForkCase> {
    // On small boards, the number of edge cases per board depends on the placements. A fixed seed
    // keeps the number of tests constant.
    let mut fixed_random = Random(0);
    let random = if size <= SMALL_BOARD_SIZE { &mut fixed_random } else { random };
    let mut boards: Vec<PackedBoard> = Vec::new();
    for edge_case in edge_cases {
        let placements =
            Vec::from_iter((0..ATTEMPT_COUNT).filter_map(|attempt_index| {
                Placement::new(random, size, edge_case, attempt_index)
            }));
        let first_fit = boards.iter_mut().find_map(|board| {
            let placement =
                placements.iter().find(|placement| board.can_add_placement(placement))?;
            Some((board, placement))
        });
        match (first_fit, placements.first()) {
            (Some((board, placement)), _) => board.0.push(placement.clone()),
            (None, Some(placement)) => boards.push(PackedBoard(vec![placement.clone()])),
            (None, None) => {}
        }
    }
    let to_case =
        |board: &PackedBoard| ForkCase { size, queens: random.shuffle(board.list_queens(size)) };
    boards.iter().map(to_case).collect()
}

struct PackedBoard(Vec<Placement>);

impl PackedBoard {
    fn can_add_placement(&self, new_placement: &Placement) -> bool {
        self.0.iter().all(|placement| {
            !placement.interferes_with(new_placement) && !new_placement.interferes_with(placement)
        })
    }

    fn list_queens(&self, size: u32) -> Vec<Point> {
        let queens = self.0.iter().flat_map(|placement| placement.queens.iter().copied());
        let mut queens = Vec::from_iter(queens);
        if size > MAX_UNFILLED_SIZE {
            queens.extend(self.list_filler_queens(size));
        }
        queens.sort_unstable();
        queens.dedup();
        queens
    }

    /// Returns the squares of one central rank that affect no edge case. Queens on them attack most
    /// files, so that the board's cost is far below that of an empty board.
    fn list_filler_queens(&self, size: u32) -> Vec<Point> {
        let squares = self.0.iter().map(|placement| placement.square);
        let y = (size / 2..size).find(|&y| squares.clone().all(|square| square.y != y));
        let rank_squares = y.into_iter().flat_map(|y| (1..=size).map(move |x| Point { x, y }));
        rank_squares
            .filter(|&queen| !squares.clone().any(|square| affects_square(queen, square)))
            .collect()
    }
}

/// An edge case with concrete coordinates for its square and its queens.
#[derive(Clone)]
struct Placement {
    square: Point,
    queens: Vec<Point>,
}

impl Placement {
    /// Places `edge_case` on a random square that matches its pattern. Returns `None` if it does
    /// not fit there. `attempt_index` selects the arbitrary jumps, so that `random` affects only
    /// the square.
    fn new(
        random: &mut Random,
        size: u32,
        edge_case: &EdgeCase,
        attempt_index: usize,
    ) -> Option<Self> {
        // The margin reserves the lines near the edges for the edge cases that require them.
        let margin = (size / 16).max(2);
        let square = Point::from(edge_case.pattern.map(|coordinate| {
            coordinate.unwrap_or_else(|| random.next_in_range(1 + margin..=size - margin))
        }));

        let arbitrary_jumps =
            JUMPS.iter().cycle().skip(attempt_index % 8).take(8).filter(|&&jump| {
                !edge_case.required_jumps.contains(&jump)
                    && apply_step(square, jump).is_on_board(size)
            });
        let arbitrary_jumps = arbitrary_jumps.take(edge_case.arbitrary_jump_count);
        let jumps = edge_case.required_jumps.iter().chain(arbitrary_jumps);
        let mut queens = Vec::from_iter(jumps.map(|&jump| apply_step(square, jump)));
        if let Some(extra_queen) = edge_case.extra_queen {
            queens.push(locate_extra_queen(size, square, extra_queen)?);
        }
        queens.iter().all(|queen| queen.is_on_board(size)).then_some(Self { square, queens })
    }

    /// Returns whether a queen of `self` that `other` does not share affects the square of `other`.
    fn interferes_with(&self, other: &Self) -> bool {
        let is_interfering =
            |&queen| affects_square(queen, other.square) && !other.queens.contains(&queen);
        self.queens.iter().any(is_interfering)
    }
}

/// Returns the square of `extra_queen` for an edge case on `square`. Returns `None` if an alias
/// would affect `square`, or if a far attacker's ray is empty.
fn locate_extra_queen(size: u32, square: Point, extra_queen: ExtraQueen) -> Option<Point> {
    match extra_queen {
        ExtraQueen::Alias([dx, dy]) => {
            let x = square.x.wrapping_add_signed(dx);
            let y = square.y.wrapping_add_signed(dy);
            Some(Point { x, y }).filter(|&alias| !affects_square(alias, square))
        }
        ExtraQueen::NearAttacker(step) => Some(apply_step(square, step)),
        ExtraQueen::FarAttacker(step) => iter_ray_squares(size, square, step).last(),
    }
}

/// Returns whether `queen` occupies `square`, attacks it, or is a jump from it.
fn affects_square(queen: Point, square: Point) -> bool {
    find_shared_line(queen, square).is_some()
        || JUMPS.iter().any(|&jump| apply_step(square, jump) == queen)
}
