//! Lays out multiple diagrams as one SVG image or as the pages of an HTML worksheet.

use super::description::{Diagram, DiagramKind};
use super::svg::{self, ROOT_ATTRIBUTES, TILE_HEIGHT, TILE_WIDTH, TextStyle};
use crate::text::escape_xml;
use std::io::{self, Write};

/// Maximum number of diagrams in an SVG image, and of questions in a worksheet.
pub const MAX_DIAGRAMS: usize = 10_000;

/// Maximum height of an SVG image. Renderers fail or slow down severely at a small multiple of this
/// height.
const MAX_HEIGHT_PIXELS: usize = 10_000;
/// The page layout in `worksheet.html` fits three columns and four rows.
const DIAGRAMS_PER_PAGE: usize = 12;

/// Writes one SVG image with the diagrams that `create_diagram` returns for `0..diagram_count`.
///
/// The diagrams fill an approximately square grid in row-major order.
pub fn write_svg(
    out: &mut dyn Write,
    diagram_count: usize,
    create_diagram: &dyn Fn(usize) -> Diagram,
) -> io::Result<()> {
    let column_count = diagram_count.saturating_sub(1).isqrt() + 1;
    let width = column_count * TILE_WIDTH;
    let height = diagram_count.div_ceil(column_count).max(1) * TILE_HEIGHT;
    let namespaces =
        r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
    write!(out, r#"<svg {namespaces} viewBox="0 0 {width} {height}" "#)?;
    // Without `width` and `height`, a renderer fills its viewport or uses one pixel per user unit.
    if let divisor @ 2.. = height.div_ceil(MAX_HEIGHT_PIXELS) {
        write!(out, r#"width="{}" height="{}" "#, width / divisor, height / divisor)?;
    }
    writeln!(out, "{ROOT_ATTRIBUTES}>")?;
    svg::write_shapes(out)?;
    writeln!(out, r##"<rect width="{width}" height="{height}" fill="#fff"/>"##)?;
    for index in 0..diagram_count {
        let top_left = (index % column_count * TILE_WIDTH, index / column_count * TILE_HEIGHT);
        svg::write_tile(out, top_left, &create_diagram(index), TextStyle::SCREEN)?;
    }
    writeln!(out, "</svg>")
}

/// The header text of a worksheet's pages. It is not escaped, so it must not contain user input.
pub struct Headings<'a> {
    pub title: &'a str,
    /// The paragraph under the title of each question page.
    pub instructions: &'a str,
    /// The paragraph under the title of each answer key page.
    pub answer_key_note: &'a str,
}

/// Writes a printable HTML file with `question_count` numbered questions, then the answer key.
///
/// `command_line`, if present, is the command that reproduces the worksheet, and is printed on
/// every page.
pub fn write_worksheet(
    out: &mut dyn Write,
    headings: &Headings,
    command_line: Option<&str>,
    question_count: usize,
    create_diagram: &dyn Fn(usize, DiagramKind) -> Diagram,
) -> io::Result<()> {
    let Headings { title, instructions, answer_key_note } = headings;
    writeln!(out, "{}<title>{title}</title>\n<body>", include_str!("worksheet.html"))?;
    writeln!(out, r#"<svg class="shapes">"#)?;
    svg::write_shapes(out)?;
    writeln!(out, "</svg>")?;
    let name_field = "<span>Name: ______________________________</span>";
    let page_types = [
        (DiagramKind::Question, "questions", name_field, instructions),
        (DiagramKind::AnswerKey, "key", ": answer key", answer_key_note),
    ];
    for (kind, css_class, title_suffix, paragraph) in page_types {
        for page_start in (0..question_count).step_by(DIAGRAMS_PER_PAGE) {
            write!(out, r#"<section class="{css_class}">"#)?;
            write!(out, "<header><h1>{title}{title_suffix}</h1><p>{paragraph}</p>")?;
            if let Some(command_line) = command_line {
                write!(out, "<small>{}</small>", escape_xml(command_line))?;
            }
            writeln!(out, "</header>")?;
            for index in page_start..question_count.min(page_start + DIAGRAMS_PER_PAGE) {
                write_numbered_diagram(out, index + 1, create_diagram(index, kind))?;
            }
            writeln!(out, "</section>")?;
        }
    }
    writeln!(out, "</body></html>")
}

fn write_numbered_diagram(
    out: &mut dyn Write,
    question_number: usize,
    mut diagram: Diagram,
) -> io::Result<()> {
    diagram.caption = format!("{question_number}. {}", diagram.caption);
    // The border groups each caption with its board.
    let border_attributes = r##"x="-11" y="13" width="394" height="374" rx="8" stroke="#777""##;
    writeln!(
        out,
        r#"<svg viewBox="-17 11 406 378" {ROOT_ATTRIBUTES}><rect {border_attributes} fill="none"/>"#
    )?;
    if let Some(footer) = &diagram.footer {
        // The tile is scaled down about the top of the border, so that the page layout is
        // unchanged.
        writeln!(out, r#"<g transform="translate(13 1) scale(.93)">"#)?;
        svg::write_tile(out, (0, 0), &diagram, TextStyle::PRINT)?;
        writeln!(out, r#"</g><text x="186" y="379" font-size="19">{}</text>"#, escape_xml(footer))?;
    } else {
        svg::write_tile(out, (0, 0), &diagram, TextStyle::PRINT)?;
    }
    writeln!(out, "</svg>")
}
