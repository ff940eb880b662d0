//! Implements `chesstab mate` and `chesstab map`.

use super::format::{Format, write_json_strings};
use super::mate_sheet::{MateAnswer, find_least_irregular_mate, write_mate_sheet};
use super::stream;
use crate::Error;
use crate::chess::{Army, Square, notation};
use crate::diagram::{Diagram, DiagramKind, ascii, sheet};
use crate::mate::{self, Mate};
use crate::query;
use crate::text::{Source, Token, with_output_buffer};
use std::cell::OnceCell;
use std::io::{self, Write};

/// Selects which of the smallest mates for a king's square are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selection {
    /// Only the first mate in table order.
    First,
    /// All smallest mates, in table order.
    All,
}

/// The output that [`mates`] writes for each query.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MateView {
    /// The selected mates, in the given format.
    Mates(Selection, Format),
    /// The selected mates, as one FEN per line.
    Fens(Selection),
    /// The number of smallest mates, as a decimal integer.
    Count,
    /// The number of smallest mates, as a JSON object.
    JsonCount,
}

/// The output format of [`map`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Picture {
    /// An ASCII diagram.
    Board,
    /// An SVG image.
    Svg,
}

/// Writes the smallest mates by `army` for each king's square in `input`, as `view` specifies.
///
/// # Errors
///
/// Returns an error for the first invalid query, if `input` is empty, if a read, a write or an
/// allocation fails, or if an SVG image or a worksheet would exceed 10,000 diagrams.
pub fn mates<'a>(
    input: impl Into<Source<'a>>,
    output: &mut dyn Write,
    army: Army,
    view: MateView,
) -> Result<(), Error> {
    if let MateView::Mates(selection, format) = view
        && let Some(sheet) = format.to_sheet()
    {
        let answers = match (selection, format) {
            (Selection::First, Format::Worksheet) => collect_answer_key_mates(input.into(), army)?,
            _ => collect_selected_mates(input.into(), army, selection)?,
        };
        return write_mate_sheet(output, army, &answers, sheet);
    }
    // Queries with the same king share one rendered answer.
    let get_cache_key = |query: Token| Some(notation::parse_king(query.text).ok()?.index());
    stream::answer_queries(input.into(), output, get_cache_key, &|out, query| {
        Ok(write_answer(out, query::parse_king(query)?, army, view))
    })
}

fn collect_selected_mates(
    input: Source,
    army: Army,
    selection: Selection,
) -> Result<Vec<MateAnswer>, Error> {
    stream::collect_answers(input, |query| {
        let king = query::parse_king(query)?;
        Ok(select_mates(king, army, selection).map(move |mate| (king, mate)))
    })
}

fn collect_answer_key_mates(input: Source, army: Army) -> Result<Vec<MateAnswer>, Error> {
    // `find_least_irregular_mate` may scan thousands of mates, so its result is cached per square.
    let mates_by_king = [const { OnceCell::new() }; 64];
    stream::collect_answers(input, |query| {
        let king = query::parse_king(query)?;
        Ok([(
            king,
            *mates_by_king[king.index()].get_or_init(|| find_least_irregular_mate(king, army)),
        )])
    })
}

/// Writes a diagram that shows, on each square, the piece count of the smallest mate by `army`.
///
/// # Errors
///
/// Returns [`Error::Write`] if writing to `output` fails.
pub fn map(output: &mut dyn Write, army: Army, format: Picture) -> Result<(), Error> {
    with_output_buffer(output, |out| {
        match format {
            Picture::Board => ascii::write_diagram(out, &Diagram::from_army(army)),
            Picture::Svg => sheet::write_svg(out, 1, &|_| Diagram::from_army(army)),
        }
        .map_err(Error::Write)
    })
}

fn write_answer(out: &mut dyn Write, king: Square, army: Army, view: MateView) -> io::Result<()> {
    let mate_count = mate::all(king, army).len();
    match view {
        MateView::Count => writeln!(out, "{mate_count}"),
        MateView::JsonCount => writeln!(out, r#"{{"king":"{king}","count":{mate_count}}}"#),
        MateView::Mates(selection, _) | MateView::Fens(selection) => {
            select_mates(king, army, selection)
                .try_for_each(|mate| write_mate(out, king, army, mate, view))
        }
    }
}

/// Returns the mates that `selection` specifies, or a single `None` if `army` cannot mate `king`.
fn select_mates(
    king: Square,
    army: Army,
    selection: Selection,
) -> impl Iterator<Item = Option<Mate>> {
    let mut mates = mate::all(king, army);
    let first_mate = mates.next();
    [first_mate].into_iter().chain(mates.take_while(move |_| selection == Selection::All).map(Some))
}

fn write_mate(
    out: &mut dyn Write,
    king: Square,
    army: Army,
    mate: Option<Mate>,
    view: MateView,
) -> io::Result<()> {
    use MateView::{Fens, Mates};
    match (mate, view) {
        (None, Mates(Selection::All, Format::Text)) => Ok(()),
        (None, Mates(_, Format::Json)) => {
            writeln!(out, r#"{{"king":"{king}","pieces":null,"fen":null}}"#)
        }
        (None, _) => writeln!(out, "impossible"),
        (Some(mate), Fens(_)) => writeln!(out, "{}", mate.fen()),
        (Some(mate), Mates(_, Format::Json)) => {
            write!(out, r#"{{"king":"{king}","pieces":"#)?;
            write_json_strings(out, mate.pieces())?;
            writeln!(out, r#","fen":"{}"}}"#, mate.fen())
        }
        (Some(mate), Mates(_, Format::Board)) => {
            ascii::write_diagram(
                out,
                &Diagram::from_mate(king, army, Some(mate), DiagramKind::Answer),
            )?;
            let fen = mate.fen().to_string();
            writeln!(out, "{fen}\nhttps://lichess.org/editor/{}\n", fen.replace(' ', "_"))
        }
        (Some(mate), Mates(Selection::All, _)) => writeln!(out, "{mate}"),
        (Some(mate), _) => {
            writeln!(out, "{}", mate.pieces().len())?;
            mate.pieces().iter().try_for_each(|piece| writeln!(out, "{piece}"))
        }
    }
}
