//! Implements `chesstab rook`.

use super::format::{Format, Sheet, write_json_strings};
use super::stream;
use crate::diagram::{Diagram, DiagramKind, ascii, sheet::Headings};
use crate::query;
use crate::text::{Source, Token};
use crate::{Error, Square, rook::Route};
use std::io::{self, Write};

const HEADINGS: Headings = Headings {
    title: "The rook's route",
    instructions: "Move a rook from the square marked 0 to the other marked square, in exactly as many \
        moves as that square shows. Never land on a square twice: the start counts as landed on, \
        but you may pass over any square. Write 1, 2, 3 and so on in the squares where you land.",
    answer_key_note: "Each diagram shows one route. Any other that keeps the rules is right too.",
};

/// Writes a route between the squares `from` and `to` for each move count in `input`.
///
/// # Errors
///
/// Returns an error for the first invalid query, if `input` is empty, if a read, a write or an
/// allocation fails, or if an SVG image or a worksheet would exceed 10,000 diagrams.
pub fn routes<'a>(
    input: impl Into<Source<'a>>,
    output: &mut dyn Write,
    from: Square,
    to: Square,
    format: Format,
) -> Result<(), Error> {
    let look_up_route = |query: Token| query::parse_route(query, from, to);
    if let Some(sheet) = format.to_sheet() {
        let routes = stream::collect_answers(input.into(), |query| Ok([look_up_route(query)?]))?;
        return write_route_sheet(output, &routes, sheet);
    }
    // Queries with the same move count share one rendered answer.
    let get_cache_key = |query: Token| query.parse_digits()?.try_into().ok();
    stream::answer_queries(input.into(), output, get_cache_key, &|out, query| {
        Ok(write_route(out, look_up_route(query)?, format))
    })
}

/// Writes a diagram of each of `routes`, laid out as `sheet`.
pub fn write_route_sheet(
    output: &mut dyn Write,
    routes: &[Route],
    sheet: Sheet,
) -> Result<(), Error> {
    let create_diagram = |index: usize, kind| Diagram::from_route(routes[index].squares(), kind);
    sheet.write_diagrams(output, &HEADINGS, routes.len(), &create_diagram)
}

fn write_route(out: &mut dyn Write, route: Route, format: Format) -> io::Result<()> {
    match format {
        Format::Json => {
            write!(out, r#"{{"moves":{},"route":"#, route.moves())?;
            write_json_strings(out, route.squares())?;
            writeln!(out, "}}")
        }
        Format::Board => {
            ascii::write_diagram(out, &Diagram::from_route(route.squares(), DiagramKind::Answer))?;
            writeln!(out)
        }
        _ => writeln!(out, "{route}"),
    }
}
