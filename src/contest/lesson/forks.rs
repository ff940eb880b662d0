//! Selects the questions of a `forks` lesson by rejection sampling.

use super::canonical_form::CanonicalForm;
use crate::contest::testgen::{boards::generate_clusters, fork_case::ForkCase, random::Random};
use std::{collections::BTreeSet, iter, ops::RangeInclusive};

const QUEEN_COUNTS: RangeInclusive<usize> = 3..=6;
const FORK_COUNTS: RangeInclusive<usize> = 1..=3;
/// The number of rejected samples after which the generator advances to the next queen count.
const MAX_ATTEMPTS: usize = 2000;

/// Lazily generates boards with distinct canonical forms, cycling through the queen counts. Only
/// about 20 forms have three queens, but the number with five or six far exceeds the maximum
/// `--count`.
pub fn generate_boards(random: &mut Random) -> impl Iterator<Item = ForkCase> {
    let mut seen_forms = BTreeSet::new();
    QUEEN_COUNTS.cycle().filter_map(move |queen_count| {
        iter::repeat_with(|| sample_board(random)).take(MAX_ATTEMPTS).find(|board| {
            board.queens.len() == queen_count
                && FORK_COUNTS.contains(&board.find_forks().len())
                && !board.find_attacked_candidates().is_empty()
                && seen_forms.insert(CanonicalForm::from_queens(&board.queens))
        })
    })
}

fn sample_board(random: &mut Random) -> ForkCase {
    let cluster_count = random.next_in_range(1..=3);
    let mut board = generate_clusters(random, 8, cluster_count);
    board.queens.sort_unstable();
    board
}
