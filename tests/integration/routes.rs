//! Tests of the route tables against the oracle.

use crate::oracle;
use crate::oracle::route::is_valid_route;
use crate::support;
use chesstab::{Square, rook};
use itertools::Itertools;

#[test]
fn contest_answer_is_valid_for_every_move_count() {
    let output = support::run_chesstab("rook", (2..=63).join("\n")).expect_success();
    for (move_count, route) in (2..64).zip_eq(output.lines()) {
        assert!(is_valid_route(route, "a1", "h8", move_count), "{move_count}: {route}");
    }
}

#[test]
fn route_exists_exactly_for_feasible_endpoints_and_move_counts() {
    let squares = oracle::list_squares();
    let mut route_count = 0;
    for (from, to) in squares.iter().cartesian_product(&squares) {
        let min_move_count = if from[..1] == to[..1] || from[1..] == to[1..] { 1 } else { 2 };
        for move_count in (0..=64).chain([usize::MAX]) {
            let route = rook::route_between(from.parse().unwrap(), to.parse().unwrap(), move_count);
            assert_eq!(route.is_ok(), from != to && (min_move_count..=63).contains(&move_count));
            if let Ok(route) = route {
                assert!(
                    is_valid_route(&route.to_string(), from, to, move_count),
                    "{from} {to} {move_count}"
                );
                route_count += 1;
            }
        }
    }
    assert_eq!(route_count, 250_880);
}

#[test]
fn no_route_error_states_valid_range() {
    let format_error =
        |to, move_count| rook::route_between(Square::C3, to, move_count).unwrap_err().to_string();
    assert_eq!(format_error(Square::C5, 64), "a route from c3 to c5 has 1 to 63 moves");
    assert_eq!(format_error(Square::D5, 1), "a route from c3 to d5 has 2 to 63 moves");
    assert_eq!(format_error(Square::C3, 4), "a route cannot both start and end on c3");
}

#[test]
fn route_iterators_yield_its_squares_without_padding() {
    for move_count in 2..=63 {
        let route = rook::route(move_count).unwrap();
        assert!(is_valid_route(&route.into_iter().join(" "), "a1", "h8", move_count));
        assert!(is_valid_route(&route.into_iter().rev().join(" "), "h8", "a1", move_count));
        assert_eq!(route.into_iter().len(), move_count + 1);
        itertools::assert_equal(&route, route.squares());
    }
}
