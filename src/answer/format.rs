//! The output formats, and the sheet and JSON writers that the commands share.

use crate::diagram::sheet::{self, Headings};
use crate::diagram::{Diagram, DiagramKind};
use crate::{Error, text::with_output_buffer};
use std::fmt::Display;
use std::io::{self, Write};

/// The output format of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Plain text in the contest's output format.
    Text,
    /// An ASCII diagram for each answer.
    Board,
    /// One SVG image that contains all answers.
    Svg,
    /// One JSON object per line.
    Json,
    /// A printable HTML file with the questions, followed by the answer key.
    Worksheet,
}

impl Format {
    /// Returns the corresponding sheet, or `None` if this format streams its answers.
    pub(super) fn to_sheet(self) -> Option<Sheet<'static>> {
        match self {
            Self::Svg => Some(Sheet::Svg),
            Self::Worksheet => Some(Sheet::Worksheet { command_line: None }),
            Self::Text | Self::Board | Self::Json => None,
        }
    }
}

/// A format that lays out all answers in one document.
#[derive(Clone, Copy, PartialEq)]
pub enum Sheet<'a> {
    Svg,
    Worksheet {
        /// The command line that reproduces a lesson. It is printed on every page.
        command_line: Option<&'a str>,
    },
}

impl Sheet<'_> {
    /// Writes the diagrams that `create_diagram` returns for the indices `0..diagram_count`.
    ///
    /// [`Sheet::Svg`] ignores `headings`.
    pub(super) fn write_diagrams(
        self,
        output: &mut dyn Write,
        headings: &Headings,
        diagram_count: usize,
        create_diagram: &dyn Fn(usize, DiagramKind) -> Diagram,
    ) -> Result<(), Error> {
        with_output_buffer(output, |out| {
            let result = match self {
                Self::Svg => sheet::write_svg(out, diagram_count, &|index| {
                    create_diagram(index, DiagramKind::Answer)
                }),
                Self::Worksheet { command_line } => sheet::write_worksheet(
                    out,
                    headings,
                    command_line,
                    diagram_count,
                    create_diagram,
                ),
            };
            result.map_err(Error::Write)
        })
    }
}

/// Writes `values` as a JSON array of strings.
///
/// The values are not escaped, so they must not come from user input.
pub fn write_json_strings(out: &mut dyn Write, values: &[impl Display]) -> io::Result<()> {
    write_json_array(out, values, |out, value| write!(out, "\"{value}\""))
}

/// Writes `items` as a JSON array, calling `write_item` to serialize each element.
pub fn write_json_array<T>(
    out: &mut dyn Write,
    items: &[T],
    write_item: impl Fn(&mut dyn Write, &T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        write_item(out, item)?;
    }
    out.write_all(b"]")
}
