//! The table generator: the searches return data, and `emit` formats it as Rust source.

mod emit;
mod mate_search;
mod route_search;

use crate::chess::{Square, Symmetry};

/// Runs the searches, and returns the name and the Rust source of each generated file.
pub fn generate_files() -> [(&'static str, String); 2] {
    let families_by_king = Symmetry::CANONICAL_SQUARES.map(mate_search::search_mates);
    let same_rank_routes = route_search::search_routes(Square::A1, Square::H1);
    let opposite_corner_routes = route_search::search_routes(Square::A1, Square::H8);
    [
        ("mates.rs", emit::format_mate_tables(&families_by_king)),
        ("routes.rs", emit::format_route_tables(&same_rank_routes, &opposite_corner_routes)),
    ]
}
