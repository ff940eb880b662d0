//! Snapshot tests that compare `tables/` with the compiled tables. `UPDATE_TABLES=1` rewrites the
//! snapshots.

use chesstab::{Army, Square, chess::Symmetry, mate, rook};
use itertools::Itertools;
use std::{env, fs, path::Path};

/// Asserts that `tables/{file_name}` consists of `heading`, a blank line and `rows`.
fn assert_snapshot(file_name: &str, heading: &str, mut rows: impl Iterator<Item = String>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tables").join(file_name);
    let expected = format!("{heading}\n\n{}\n", rows.join("\n"));
    if env::var_os("UPDATE_TABLES").is_some() {
        fs::write(&path, &expected).unwrap();
    }
    let update_hint = "is stale: run UPDATE_TABLES=1 cargo test --test integration tables::";
    assert!(fs::read_to_string(path).unwrap() == expected, "tables/{file_name} {update_hint}");
}

#[test]
fn mates_snapshot_is_current() {
    let rows = Square::ALL.into_iter().map(|king| mate::smallest(king).to_string());
    assert_snapshot(
        "mates.txt",
        "The black king, then the default smallest mate with the full army.",
        rows,
    );
}

#[test]
fn armies_snapshot_is_current() {
    let format_row = |label: String, format_cell: &dyn Fn(Square) -> String| {
        format!("{label:8}{:>8}", Symmetry::CANONICAL_SQUARES.map(format_cell).iter().format(""))
    };
    let rows = Army::all().skip(1).sorted_by_key(|army| army.size()).map(|army| {
        format_row(army.to_string(), &|king| {
            let mates = mate::all(king, army);
            mates
                .peek()
                .map_or(".".into(), |mate| format!("{}:{}", mate.pieces().len(), mates.len()))
        })
    });
    let heading = "Smallest mates by army and king square, as size:count; \".\" where there is none.\n\
        Every other square is a rotation or reflection of one of these ten.";
    assert_snapshot(
        "armies.txt",
        heading,
        [format_row("army".into(), &|king| king.to_string())].into_iter().chain(rows),
    );
}

#[test]
fn routes_snapshot_is_current() {
    let routes = [Square::H8, Square::H1].into_iter().cartesian_product(0..64);
    let routes =
        routes.filter_map(|(to, move_count)| rook::route_between(Square::A1, to, move_count).ok());
    let heading = "The number of moves, then the route: from a1 to h8, then from a1 to h1.";
    assert_snapshot(
        "routes.txt",
        heading,
        routes.map(|route| format!("{:2}  {route}", route.moves())),
    );
}

#[test]
fn total_table_size_is_below_256_kib() {
    assert_eq!(chesstab::TABLE_BYTES, 146_342);
    const { assert!(chesstab::TABLE_BYTES < 256 * 1024) };
}
