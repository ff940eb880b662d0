//! One case of the fork puzzle, its geometry and its serialization.

use crate::chess::{Point, attacks::JUMPS, attacks::Step};
use crate::forks;
use std::{collections::BTreeMap, io::Write};

/// The board size N and the queens, in input order. The queens are distinct and on the board.
#[derive(Clone, PartialEq)]
pub struct ForkCase {
    pub size: u32,
    pub queens: Vec<Point>,
}

impl ForkCase {
    /// Returns the forking squares in ascending order.
    pub fn find_forks(&self) -> Vec<Point> {
        forks::list(self.size, self.queens.iter().copied())
            .expect("the queens of a ForkCase are distinct and on the board")
    }

    /// Maps each fork candidate, a square that is a jump from at least two queens, to those queens.
    /// The keys include squares outside the board.
    pub fn find_candidates(&self) -> BTreeMap<Point, Vec<Point>> {
        let mut candidates = BTreeMap::<Point, Vec<Point>>::new();
        for &queen in &self.queens {
            for &jump in JUMPS {
                candidates.entry(apply_step(queen, jump)).or_default().push(queen);
            }
        }
        candidates.retain(|_, targets| targets.len() >= 2);
        candidates
    }

    /// Returns the empty fork candidates on the board that a queen attacks.
    pub fn find_attacked_candidates(&self) -> Vec<Point> {
        let forks = self.find_forks();
        let is_empty =
            |square: &Point| square.is_on_board(self.size) && !self.queens.contains(square);
        let candidates = self.find_candidates().into_keys();
        candidates.filter(|square| is_empty(square) && !forks.contains(square)).collect()
    }
}

/// Serializes `cases` as one input in the contest's format.
pub fn format_input(cases: &[ForkCase]) -> Vec<u8> {
    let mut input = format!("{}\n", cases.len()).into_bytes();
    for ForkCase { size, queens } in cases {
        let _ = writeln!(input, "{size} {}", queens.len());
        for Point { x, y } in queens {
            let _ = writeln!(input, "{x} {y}");
        }
    }
    input
}

/// Returns `origin` translated by a step. A negative coordinate wraps around to a value outside
/// every board.
pub fn apply_step(origin: Point, (dx, dy): Step) -> Point {
    Point { x: origin.x.wrapping_add_signed(dx.into()), y: origin.y.wrapping_add_signed(dy.into()) }
}

const LINE_NAMES: [&str; 4] = ["column", "row", "diagonal", "diagonal"];

/// Returns a key for each of the four lines through a square, in the order of [`LINE_NAMES`].
pub fn compute_line_keys(Point { x, y }: Point) -> [u32; 4] {
    [x, y, x.wrapping_add(y), x.wrapping_sub(y)]
}

/// Returns the name of the line through both `first` and `second`, or `None` if there is none.
pub fn find_shared_line(first: Point, second: Point) -> Option<&'static str> {
    let first_keys = compute_line_keys(first);
    let second_keys = compute_line_keys(second);
    (0..4)
        .find(|&line_kind| first_keys[line_kind] == second_keys[line_kind])
        .map(|line_kind| LINE_NAMES[line_kind])
}
