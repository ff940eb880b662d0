//! Implements `chesstab forks`.

use super::format::{Format, Sheet, write_json_array};
use crate::Error;
use crate::diagram::{self, Diagram, DiagramKind, ascii, sheet, sheet::Headings};
use crate::forks::{OutputDetail, ParserSettings, Point, SolvedCase, SolvedInput, solve_file};
use crate::text::{Output, with_output_buffer};
use std::fs::File;
use std::io::{self, Read, Write};

const HEADINGS: Headings = Headings {
    title: "Knight forks",
    instructions: "Mark every fork, if there is one: an empty square that no queen attacks, and from \
        which a knight would attack two or more queens.",
    answer_key_note: "A knight on a disc marks each fork.",
};

/// Writes the fork count of each case in `input`, and the forking squares if `list_squares` is set.
///
/// # Errors
///
/// Returns an error if `input` is invalid, in which case nothing is written, or if a read, a write
/// or an allocation fails.
pub fn forks(
    input: &mut dyn Read,
    output: &mut dyn Write,
    list_squares: bool,
    format: Format,
) -> Result<(), Error> {
    let solved = SolvedInput::read(create_settings(list_squares, format), input)?;
    write_cases(output, &solved, list_squares, format)
}

/// Writes the same output as [`forks`], but uses two threads if `input` is a large file.
///
/// # Errors
///
/// Returns the same errors as [`forks`].
pub fn forks_in_file(
    input: &File,
    output: &mut dyn Write,
    list_squares: bool,
    format: Format,
) -> Result<(), Error> {
    let solved = solve_file(create_settings(list_squares, format), input)?;
    write_cases(output, &solved, list_squares, format)
}

/// Returns the level of detail and the input limits that `list_squares` and `format` require.
fn create_settings(list_squares: bool, format: Format) -> ParserSettings {
    let mut settings =
        ParserSettings::new(if list_squares { OutputDetail::Squares } else { OutputDetail::Count });
    if format == Format::Board || format.to_sheet().is_some() {
        settings.detail = OutputDetail::Board;
        settings.limits.max_size = diagram::MAX_SIZE;
        settings.limits.message_suffix = " for a diagram";
    }
    if format.to_sheet().is_some() {
        settings.limits.max_cases = sheet::MAX_DIAGRAMS as u32;
        settings.limits.message_suffix = " for a sheet of diagrams";
    }
    settings
}

fn write_cases(
    output: &mut dyn Write,
    solved: &SolvedInput,
    list_squares: bool,
    format: Format,
) -> Result<(), Error> {
    if let Some(sheet) = format.to_sheet() {
        return write_fork_sheet(output, &Vec::from_iter(solved.cases()), sheet);
    }
    with_output_buffer(output, |out| {
        let mut cases = (1..).zip(solved.cases());
        let result = match format {
            Format::Json => cases.try_for_each(|(case_number, case)| {
                write_json(out, case_number, &case, list_squares)
            }),
            Format::Board => cases.try_for_each(|(case_number, case)| {
                write_board(out, case_number, &case, list_squares)
            }),
            _ => cases.try_for_each(|(_, case)| {
                write_count(out, case.count)?;
                write_squares(out, case.forks)
            }),
        };
        result.map_err(Error::Write)
    })
}

/// Writes a diagram of each of `cases`, laid out as `sheet`.
pub fn write_fork_sheet(
    output: &mut dyn Write,
    cases: &[SolvedCase],
    sheet: Sheet,
) -> Result<(), Error> {
    sheet.write_diagrams(output, &HEADINGS, cases.len(), &|index, kind| {
        create_diagram(index + 1, &cases[index], kind)
    })
}

fn create_diagram(case_number: usize, case: &SolvedCase, kind: DiagramKind) -> Diagram {
    Diagram::from_forks(case_number, case.size, case.queens, case.forks, kind)
}

fn write_json(
    out: &mut Output,
    case_number: usize,
    case: &SolvedCase,
    list_squares: bool,
) -> io::Result<()> {
    write!(out, r#"{{"case":{case_number},"count":{}"#, case.count)?;
    if list_squares {
        write!(out, r#","squares":"#)?;
        write_json_array(out, case.forks, |out, Point { x, y }| write!(out, "[{x},{y}]"))?;
    }
    writeln!(out, "}}")
}

fn write_board(
    out: &mut Output,
    case_number: usize,
    case: &SolvedCase,
    list_squares: bool,
) -> io::Result<()> {
    ascii::write_diagram(out, &create_diagram(case_number, case, DiagramKind::Answer))?;
    if list_squares {
        write_squares(out, case.forks)?;
    }
    writeln!(out)
}

/// Writes `count` and a newline.
///
/// A single digit bypasses `fmt`, which would dominate the run time on many small boards.
fn write_count(out: &mut Output, count: u32) -> io::Result<()> {
    if count < 10
        && let Some(line_buffer) = out.spare_capacity().first_chunk_mut()
    {
        *line_buffer = [b'0' + count as u8, b'\n'];
        out.advance(2);
        return Ok(());
    }
    writeln!(out, "{count}")
}

fn write_squares(out: &mut Output, squares: &[Point]) -> io::Result<()> {
    squares.iter().try_for_each(|Point { x, y }| writeln!(out, "{x} {y}"))
}
