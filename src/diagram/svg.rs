//! Renders a diagram as an SVG group, called a tile. Pieces are paths, so no chess font is needed.
//!
//! Lengths are in SVG user units unless stated otherwise.

use super::description::{Diagram, Mark};
use crate::{chess::Point, text::escape_xml};
use std::io::{self, Write};

/// The presentation attributes that tiles inherit from their `svg` element.
pub const ROOT_ATTRIBUTES: &str = r#"font-family="sans-serif" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round""#;
pub const TILE_WIDTH: usize = 380;
pub const TILE_HEIGHT: usize = 396;

/// The width of a square before scaling, for which the pieces in `shapes.svg` are drawn.
const SQUARE_WIDTH: u32 = 40;
/// The width of every board after scaling, excluding its coordinate labels.
const BOARD_WIDTH: u32 = 8 * SQUARE_WIDTH;
const ROUTE_COLOUR: &str = "#123f8c";

/// A point relative to the top-left corner of the board, before scaling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SvgPoint {
    x: i32,
    y: i32,
}

/// The font sizes and text spacing of a tile.
#[derive(Clone, Copy)]
pub struct TextStyle {
    caption_size: u32,
    /// The distance from the caption's baseline to the top of the board.
    caption_margin: u32,
    coordinate_size: u32,
    move_number_size: u32,
}

impl TextStyle {
    pub const SCREEN: Self =
        Self { caption_size: 16, caption_margin: 14, coordinate_size: 12, move_number_size: 11 };
    /// The style for worksheets, on which 20.2 user units print as 9 pt.
    pub const PRINT: Self =
        Self { caption_size: 21, caption_margin: 8, coordinate_size: 19, move_number_size: 17 };
}

/// Writes the `defs` element that tiles reference. Call it once per document.
pub fn write_shapes(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<defs>\n{}</defs>", include_str!("shapes.svg"))
}

/// Writes `diagram` as a tile whose top-left corner is at (`left`, `top`).
pub fn write_tile(
    out: &mut dyn Write,
    (left, top): (usize, usize),
    diagram: &Diagram,
    style: TextStyle,
) -> io::Result<()> {
    writeln!(out, r#"<g transform="translate({} {})">"#, left + 34, top + 42)?;
    // `font_size` is reduced for a long caption, so that it does not overflow the tile.
    let font_size = (640 / diagram.caption.len().max(1)).min(style.caption_size as usize);
    let caption = escape_xml(&diagram.caption);
    let margin = style.caption_margin;
    writeln!(out, r#"<text x="160" y="-{margin}" font-size="{font_size}">{caption}</text>"#)?;
    write_coordinates(out, diagram, style.coordinate_size)?;
    // Fixed-point arithmetic avoids linking the float formatting code.
    let scale_millionths = 1_000_000 * BOARD_WIDTH / (diagram.size * SQUARE_WIDTH);
    let integer_part = scale_millionths / 1_000_000;
    let fractional_part = scale_millionths % 1_000_000;
    writeln!(
        out,
        r#"<g transform="scale({integer_part}.{fractional_part:06})" stroke-width="1.4">"#
    )?;
    write_squares(out, diagram.size)?;
    write_route(out, diagram)?;
    write_marks(out, diagram, style.move_number_size)?;
    for &point in &diagram.highlighted_squares {
        let SvgPoint { x, y } = compute_square_centre(diagram, point);
        writeln!(out, r##"<use xlink:href="#flag" x="{x}" y="{y}"/>"##)?;
    }
    for (y, line) in (100..).step_by(20).zip(&diagram.note) {
        writeln!(out, r#"<text x="160" y="{y}" font-size="14">{}</text>"#, escape_xml(line))?;
    }
    writeln!(out, "</g></g>")
}

/// Writes the file and rank labels.
///
/// A board larger than 16×16 with numbered files labels only every fifth or tenth coordinate, so
/// that the labels stay legible.
fn write_coordinates(out: &mut dyn Write, diagram: &Diagram, max_font_size: u32) -> io::Result<()> {
    let is_fully_labelled = diagram.size <= 16 || diagram.has_file_letters;
    let font_size =
        if is_fully_labelled { max_font_size.min(360 / diagram.size) } else { max_font_size };
    let label_step = if 5 * BOARD_WIDTH / diagram.size < 2 * font_size { 10 } else { 5 };
    let has_label =
        |&coordinate: &u32| is_fully_labelled || coordinate % label_step == 0 || coordinate == 1;
    write!(out, r#"<g font-size="{font_size}">"#)?;
    for coordinate in (1..=diagram.size).filter(has_label) {
        let centre = (2 * coordinate - 1) * BOARD_WIDTH / (2 * diagram.size);
        // The baseline of a label is a third of the font size below its vertical centre.
        let file_baseline = BOARD_WIDTH + 12 + font_size / 3;
        let rank_baseline = BOARD_WIDTH - centre + font_size / 3;
        let file_label = diagram.format_file_label(coordinate);
        write!(out, r#"<text x="{centre}" y="{file_baseline}">{file_label}</text>"#)?;
        write!(out, r#"<text x="-12" y="{rank_baseline}">{coordinate}</text>"#)?;
    }
    writeln!(out, "</g>")
}

/// Writes the squares of a `size`×`size` board.
///
/// The dark squares are one path of alternate files and ranks, whose intersections the `evenodd`
/// fill rule leaves unfilled.
fn write_squares(out: &mut dyn Write, size: u32) -> io::Result<()> {
    let width = size * SQUARE_WIDTH;
    write!(out, r##"<rect width="{width}" height="{width}" fill="#f4ecd8"/>"##)?;
    write!(out, r##"<path fill="#bfa27c" fill-rule="evenodd" d=""##)?;
    for index in 0..size {
        let offset = index * SQUARE_WIDTH;
        match index % 2 {
            0 => write!(out, "M{offset} 0h{SQUARE_WIDTH}V{width}h-{SQUARE_WIDTH}z"),
            _ => write!(out, "M0 {}v-{SQUARE_WIDTH}H{width}v{SQUARE_WIDTH}z", width - offset),
        }?;
    }
    writeln!(out, r##""/><rect width="{width}" height="{width}" fill="none" stroke="#000"/>"##)
}

/// Writes the path of the route of `diagram`, if it has one.
///
/// A move that crosses other squares of the route is offset to its left, so that it does not
/// overlap the moves between those squares.
fn write_route(out: &mut dyn Write, diagram: &Diagram) -> io::Result<()> {
    let vertices =
        Vec::from_iter(diagram.route.iter().map(|&point| compute_square_centre(diagram, point)));
    let Some(SvgPoint { x, y }) = vertices.first() else { return Ok(()) };
    write!(out, r#"<path fill="none" stroke="{ROUTE_COLOUR}" stroke-width="2.5" d="M{x} {y}"#)?;
    for &[from, to] in vertices.array_windows() {
        let dx = (to.x - from.x).signum();
        let dy = (to.y - from.y).signum();
        let is_crossed = |&vertex: &SvgPoint| {
            let is_collinear = (vertex.x - from.x) * dy == (vertex.y - from.y) * dx;
            is_collinear && from.min(to) < vertex && vertex < from.max(to)
        };
        if vertices.iter().any(is_crossed) {
            // Formats the point `distance` units along the move from `vertex` and 16 to its left.
            let format_offset_point = |vertex: SvgPoint, distance| {
                let x = vertex.x + distance * dx + 16 * dy;
                let y = vertex.y + distance * dy - 16 * dx;
                format!("{x} {y}")
            };
            // Two quadratic Bézier curves join the offset segment to `from` and `to`.
            write!(out, "Q{} {}", format_offset_point(from, 12), format_offset_point(from, 32))?;
            write!(out, "L{}Q{} ", format_offset_point(to, -32), format_offset_point(to, -12))?;
        } else {
            write!(out, "L")?;
        }
        write!(out, "{} {}", to.x, to.y)?;
    }
    writeln!(out, r#""/>"#)
}

/// Writes the marks of `diagram`. `font_size` applies to move numbers.
fn write_marks(out: &mut dyn Write, diagram: &Diagram, font_size: u32) -> io::Result<()> {
    for &(point, mark) in &diagram.marks {
        let SvgPoint { x, y } = compute_square_centre(diagram, point);
        let write_shape = |out: &mut dyn Write, id: &str, fill: &str, stroke: &str| {
            let colour_attributes = format_args!(r#"fill="{fill}" stroke="{stroke}""#);
            writeln!(out, r##"<use xlink:href="#{id}" x="{x}" y="{y}" {colour_attributes}/>"##)
        };
        let write_move_number =
            |out: &mut dyn Write, number: usize, fill: &str, text_fill: &str| {
                let colour_attributes = format_args!(r#"fill="{fill}" stroke="{ROUTE_COLOUR}""#);
                let font_attributes = format_args!(r#"font-size="{font_size}" fill="{text_fill}""#);
                let baseline = y + (font_size as i32 + 1) / 3;
                write!(
                    out,
                    r#"<circle cx="{x}" cy="{y}" r="{}.5" {colour_attributes}/>"#,
                    5 + font_size / 2
                )?;
                writeln!(out, r#"<text x="{x}" y="{baseline}" {font_attributes}>{number}</text>"#)
            };
        match mark {
            Mark::WhitePiece(role) => write_shape(out, role.name(), "#fff", "#000"),
            Mark::BlackKing => write_shape(out, "king", "#000", "#000"),
            Mark::Fork => write_shape(out, "fork", "#000", "#fff"),
            Mark::PieceCount(count) => {
                writeln!(out, r#"<text x="{x}" y="{}" font-size="22">{count}</text>"#, y + 8)
            }
            Mark::Waypoint(number) => write_move_number(out, number, "#fff", "#000"),
            Mark::Endpoint(number) => write_move_number(out, number, ROUTE_COLOUR, "#fff"),
        }?;
    }
    Ok(())
}

fn compute_square_centre(diagram: &Diagram, point: Point) -> SvgPoint {
    let to_centre = |index: u32| (index * SQUARE_WIDTH + SQUARE_WIDTH / 2) as i32;
    SvgPoint { x: to_centre(point.x - 1), y: to_centre(diagram.size - point.y) }
}
