//! Draws a `forks` board, and explains why each candidate square is or is not a fork.

use crate::chess::Point;
use crate::contest::testgen::fork_case::{ForkCase, find_shared_line};
use crate::diagram::{Diagram, DiagramKind, ascii};
use crate::text::{join, pluralize};
use std::io::{self, Write};

/// The maximum N of a board that fits the width of a terminal.
const MAX_DRAWN_SIZE: u32 = 25;
/// The candidates are explained only on a board with at most this many queens.
const MAX_EXPLAINED_QUEENS: usize = 64;
const MAX_EXPLAINED_CANDIDATES: usize = 20;

/// Writes the diagram and the explanation of `case`. `case_number` is 1-based.
pub fn explain_board(out: &mut dyn Write, case_number: usize, case: &ForkCase) -> io::Result<()> {
    let ForkCase { size, queens } = case;
    let forks = case.find_forks();
    let explains_candidates = queens.len() <= MAX_EXPLAINED_QUEENS;
    if *size <= MAX_DRAWN_SIZE {
        let mut diagram =
            Diagram::from_forks(case_number, *size, queens, &forks, DiagramKind::Answer);
        if explains_candidates {
            diagram.highlighted_squares = case.find_attacked_candidates();
        }
        diagram.caption += " (Q a queen, * a fork, x an attacked candidate)";
        ascii::write_diagram(out, &diagram)?;
    } else {
        let forks = pluralize(forks.len(), "fork");
        let queens = pluralize(queens.len(), "queen");
        writeln!(out, "Case {case_number}: {forks}, with N = {size} and {queens}")?;
    }
    if !explains_candidates {
        return Ok(());
    }
    let mut candidates = Vec::from_iter(case.find_candidates());
    candidates.sort_by_key(|(square, _)| !square.is_on_board(*size));
    for &(square, ref targets) in candidates.iter().take(MAX_EXPLAINED_CANDIDATES) {
        // A negative coordinate is stored as a wrapped `u32`.
        let x = square.x.cast_signed();
        let y = square.y.cast_signed();
        let targets = join(targets, " and ");
        writeln!(out, "({x}, {y}) is a jump from {targets}, {}.", explain_square(case, square))?;
    }
    match candidates.len() {
        0 => writeln!(out, "No square is a jump from two queens."),
        1..=MAX_EXPLAINED_CANDIDATES => Ok(()),
        count => writeln!(out, "There are {} more such squares.", count - MAX_EXPLAINED_CANDIDATES),
    }
}

fn explain_square(case: &ForkCase, square: Point) -> String {
    // The nearest queen on a line is never blocked by another.
    let attacks = case.queens.iter().filter_map(|&queen| {
        let distance = queen.x.abs_diff(square.x).max(queen.y.abs_diff(square.y));
        Some((distance, queen, find_shared_line(queen, square)?))
    });
    match attacks.min() {
        _ if !square.is_on_board(case.size) => "but it is off the board: no fork".to_owned(),
        None => "and no queen attacks it: a fork".to_owned(),
        Some((0, ..)) => "but a queen stands on it: no fork".to_owned(),
        Some((_, queen, line)) => format!("but {queen} attacks it along a {line}: no fork"),
    }
}
