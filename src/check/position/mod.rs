//! The `chesstab-check position` command, which classifies the position on each input line.

mod board_search;
mod embedded_fen;
mod king_moves;
mod line_error;
mod line_verdict;
mod lines;
mod piece_list;
mod tokens;

use super::verdict::Outcome;
use crate::diagram::{ascii, sheet};
use crate::text::{Source, with_output_buffer};
use crate::{Error, chess::Army};
use line_verdict::LineVerdict;
use std::io::{self, Write};

/// The output format of [`positions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// One line for each verdict.
    Text,
    /// Each verdict's line, followed by an ASCII diagram with the king's escapes marked.
    Board,
    /// The diagrams of all verdicts in one SVG image.
    Svg,
    /// One JSON object per line: `{"line":3,"status":"check","reason":"…","fen":"…"}`.
    ///
    /// `line` is the 1-based input line. `fen` is null if the line is unreadable or two pieces
    /// share a square.
    Json,
}

/// Judges the position on each line of `input`, and writes the verdicts to `output`, which is
/// flushed before each read.
///
/// A line lists the black king and any white pieces (`e8 Qe7 Ng6`), or contains a FEN: bare, in a
/// URL, in a PGN tag or as EPD. If `army` is `Some`, a position with a white piece that the army
/// lacks is illegal.
///
/// Returns [`Outcome::WrongFormat`] if any line is unreadable, [`Outcome::Accepted`] if all are
/// checkmate, and otherwise [`Outcome::WrongAnswer`].
///
/// # Errors
///
/// Returns an error if `input` is empty or has too many lines for [`View::Svg`], or on an I/O
/// error.
pub fn positions<'a>(
    input: impl Into<Source<'a>>,
    output: &mut dyn Write,
    army: Option<Army>,
    view: View,
) -> Result<Outcome, Error> {
    let input = input.into();
    // JSON output has a separate `line` key, so its reason omits the line number.
    let has_line_prefix = matches!(input, Source::Reader(_)) && view != View::Json;
    let mut worst_outcome = Outcome::Accepted;
    // Reusing `text_buffer` avoids one allocation per line.
    let mut text_buffer = String::new();
    let mut svg_verdicts = Vec::new();
    with_output_buffer(output, |output| {
        lines::for_each_line(input, output, |output, line, line_number| {
            let verdict = LineVerdict::new(line, has_line_prefix.then_some(line_number), army);
            worst_outcome = worst_outcome.max(verdict.outcome());
            match view {
                View::Text => {
                    text_buffer.clear();
                    verdict.append_text(&mut text_buffer);
                    text_buffer.push('\n');
                    output.write_all(text_buffer.as_bytes()).map_err(Error::Write)
                }
                View::Json => verdict.write_json(output, line_number).map_err(Error::Write),
                View::Board => write_board(output, &verdict).map_err(Error::Write),
                View::Svg if svg_verdicts.len() == sheet::MAX_DIAGRAMS => {
                    Err(Error::SheetFull(sheet::MAX_DIAGRAMS))
                }
                View::Svg => {
                    svg_verdicts.push(verdict);
                    Ok(())
                }
            }
        })?;
        if view == View::Svg {
            let create_diagram = |index: usize| svg_verdicts[index].to_diagram();
            sheet::write_svg(output, svg_verdicts.len(), &create_diagram).map_err(Error::Write)?;
        }
        Ok(worst_outcome)
    })
}

fn write_board(output: &mut dyn Write, verdict: &LineVerdict) -> io::Result<()> {
    match verdict {
        LineVerdict::Unreadable { .. } => writeln!(output, "{}", verdict.to_text())?,
        LineVerdict::Judged { .. } => ascii::write_diagram(output, &verdict.to_diagram())?,
    }
    writeln!(output)
}
