//! The depth-first search for rook routes.

use crate::chess::{Bitboard, Square, Trail};
use itertools::Itertools;

/// The squares of a route, including both endpoints.
pub type Route = Vec<Square>;

/// Returns a route from `from` to `to` for each move count from 0 to 63, or `None` where no route
/// exists.
pub fn search_routes(from: Square, to: Square) -> Vec<Option<Route>> {
    let find_route = |move_count| {
        let mut route = vec![from];
        extend_route(Trail::new(from), to, move_count, &mut route).then_some(route)
    };
    (0..Square::ALL.len()).map(find_route).collect()
}

/// Appends exactly `move_count` moves that end on `goal` to `route`, by depth-first search. Returns
/// `false`, and leaves `route` unchanged, if no such moves exist.
fn extend_route(trail: Trail, goal: Square, move_count: usize, route: &mut Route) -> bool {
    let rook = trail.rook();
    if move_count == 0 || rook == goal {
        return move_count == 0 && rook == goal;
    }
    let reachable_squares = find_reachable_squares(trail, goal);
    if !reachable_squares.contains(goal) || reachable_squares.len() < move_count {
        return false;
    }
    // Order the moves by ascending Manhattan distance, which keeps the printed route readable.
    let destinations = trail.list_destinations(rook).squares();
    for square in destinations.sorted_by_key(|&square| rook.manhattan_distance(square)) {
        route.push(square);
        if trail
            .moved(square)
            .is_ok_and(|next_trail| extend_route(next_trail, goal, move_count - 1, route))
        {
            return true;
        }
        route.pop();
    }
    false
}

/// Returns the unvisited squares that the rook can reach, with `goal` as a terminal node.
fn find_reachable_squares(trail: Trail, goal: Square) -> Bitboard {
    let mut reached_squares = trail.list_destinations(trail.rook());
    let mut explored_squares = Bitboard::from(goal);
    while let Some(square) = (reached_squares - explored_squares).first() {
        explored_squares |= square.into();
        reached_squares |= trail.list_destinations(square);
    }
    reached_squares
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_route_for_every_feasible_move_count() {
        let list_missing_counts =
            |from, to| search_routes(from, to).iter().positions(Option::is_none).collect_vec();
        assert_eq!(list_missing_counts(Square::C3, Square::F7), [0, 1]);
        assert_eq!(list_missing_counts(Square::D4, Square::D5), [0]);
    }
}
