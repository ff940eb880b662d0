//! Renders a diagram as ASCII text.

use super::description::{Diagram, Mark};
use crate::chess::Point;
use std::fmt::Display;
use std::io::{self, Write};

/// Writes the caption of `diagram`, its ranks in descending order, and the file labels.
///
/// A highlighted square shows `x`, as a prefix if the square has a mark.
pub fn write_diagram(out: &mut dyn Write, diagram: &Diagram) -> io::Result<()> {
    let size = diagram.size as usize;
    let label_width = if size > 9 { 2 } else { 1 };
    let cell_width = if size > 9 || !diagram.route.is_empty() { 3 } else { 2 };
    let mut cells = format!("{:>cell_width$}", '.').repeat(size * size).into_bytes();
    let to_offset =
        |point: Point| ((point.y as usize - 1) * size + point.x as usize - 1) * cell_width;
    for &(point, mark) in &diagram.marks {
        let symbol: &dyn Display = match &mark {
            Mark::WhitePiece(role) => &role.letter(),
            Mark::BlackKing => &'k',
            Mark::PieceCount(number) | Mark::Waypoint(number) | Mark::Endpoint(number) => number,
            Mark::Fork => &'*',
        };
        write!(&mut cells[to_offset(point)..][..cell_width], "{symbol:>cell_width$}")?;
    }
    for &point in &diagram.highlighted_squares {
        let cell = &mut cells[to_offset(point)..][..cell_width];
        if let Some(last_blank_byte) = cell.iter_mut().rfind(|byte| matches!(byte, b' ' | b'.')) {
            *last_blank_byte = b'x';
        }
    }
    writeln!(out, "{}", diagram.caption)?;
    for (rank, row) in cells.chunks(size * cell_width).enumerate().rev() {
        write!(out, "{:>label_width$} |", rank + 1)?;
        out.write_all(row)?;
        writeln!(out)?;
    }
    writeln!(out, "{:label_width$} +{}", "", "-".repeat(size * cell_width))?;
    write!(out, "{:label_width$}  ", "")?;
    for x in 1..=diagram.size {
        write!(out, "{:>cell_width$}", diagram.format_file_label(x))?;
    }
    writeln!(out)
}
