//! Formats search results as the const arrays that `src/mate.rs` and `src/rook.rs` include.

use super::mate_search::{self, Family};
use super::route_search::Route;
use crate::chess::{Army, Square};
use itertools::Itertools;

/// Returns the Rust source of the mate tables. `families_by_king` has one element for each
/// canonical king square.
pub fn format_mate_tables(families_by_king: &[Vec<Family>]) -> String {
    // `src/mate.rs` documents these four arrays.
    let mut squares = Vec::new();
    let mut family_entries = Vec::new();
    let mut family_indices = Vec::new();
    let mut family_offsets = vec![0];
    for families in families_by_king {
        for army in Army::all() {
            // `families` is appended to `family_entries` below, so its indices start at that
            // length.
            let local_indices = mate_search::find_smallest_families(army, families);
            family_indices.extend(local_indices.iter().map(|index| family_entries.len() + index));
            family_offsets.push(family_indices.len());
        }
        for Family { army, mates, .. } in families {
            let role_list = army.roles().format_with(", ", |role, f| f(&format_args!("{role:?}")));
            family_entries.push(format!(
                "Family::new(&[{role_list}], {}, {})",
                squares.len(),
                mates.len()
            ));
            squares.extend(mates.iter().flat_map(|mate| mate.pieces()).map(|piece| piece.square));
        }
    }
    let max_pieces =
        families_by_king.iter().flatten().map(|family| family.army.size()).max().unwrap_or(0);
    [
        format!("pub const MAX_PIECES: usize = {max_pieces};\n"),
        // A byte string compiles far faster than an array of integer literals.
        format!("pub const SQUARES: [u8; {}] = {};\n", squares.len(), format_byte_string(&squares)),
        format_array("FAMILIES", "Family", &family_entries),
        format_array("FAMILY_INDICES", "u16", &family_indices),
        format_array("FAMILY_OFFSETS", "u16", &family_offsets),
    ]
    .concat()
}

/// Returns the Rust source of the two route tables. Each route is padded to 64 squares.
pub fn format_route_tables(
    same_rank_routes: &[Option<Route>],
    opposite_corner_routes: &[Option<Route>],
) -> String {
    let format_entry = |route: &Option<Route>| match route {
        Some(route) => {
            let padded_route = route.iter().copied().pad_using(Square::ALL.len(), |_| Square::A1);
            format!("Some({})", format_byte_string(&padded_route.collect_vec()))
        }
        None => "None".to_owned(),
    };
    [("SAME_RANK_ROUTES", same_rank_routes), ("OPPOSITE_CORNER_ROUTES", opposite_corner_routes)]
        .map(|(name, routes)| {
            format_array(name, "Option<[u8; 64]>", &routes.iter().map(format_entry).collect_vec())
        })
        .concat()
}

fn format_array(name: &str, element_type: &str, items: &[impl std::fmt::Display]) -> String {
    let length = items.len();
    let items = items.iter().format(",\n    ");
    format!("pub const {name}: [{element_type}; {length}] = [\n    {items},\n];\n")
}

fn format_byte_string(squares: &[Square]) -> String {
    let indices = squares.iter().map(|&square| square as u8).collect_vec();
    format!("*b\"{}\"", indices.escape_ascii())
}
