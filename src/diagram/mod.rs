//! Board diagrams: a format-independent description, its ASCII and SVG renderers, and sheet layout.

pub mod ascii;
mod description;
pub mod sheet;
mod svg;

pub use description::{Diagram, DiagramKind, MAX_SIZE};
