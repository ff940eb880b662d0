//! Selects the questions of a `rook` lesson.

use super::round_robin::interleave_groups;
use crate::rook::{self, Route};
use crate::{chess::Square, contest::testgen::random::Random};
use std::ops::RangeInclusive;

const MOVE_COUNTS: RangeInclusive<usize> = 2..=12;

/// Lazily generates the route of every question, with the move counts in round-robin order. If
/// `from` or `to` is `None`, that endpoint ranges over all squares.
pub fn generate_routes(
    random: &mut Random,
    from: Option<Square>,
    to: Option<Square>,
) -> impl Iterator<Item = Route> {
    let list_squares =
        |endpoint: Option<Square>| endpoint.map_or(Square::ALL.to_vec(), |square| vec![square]);
    let mut endpoints = Vec::new();
    for from in list_squares(from) {
        endpoints
            .extend(list_squares(to).into_iter().filter(|&to| to != from).map(|to| (from, to)));
    }
    let mut groups = Vec::new();
    for move_count in MOVE_COUNTS {
        groups.push(random.shuffle(endpoints.iter().map(|&(from, to)| (from, to, move_count))));
    }
    let questions = interleave_groups(random.shuffle(groups)).into_iter();
    questions.flat_map(|(from, to, move_count)| rook::route_between(from, to, move_count))
}
