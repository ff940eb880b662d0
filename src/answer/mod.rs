//! The commands of `chesstab` as functions that take any reader and writer.
//!
//! Input and output are buffered internally.
//!
//! ```
//! use chesstab::{Square, answer};
//!
//! let mut output = Vec::new();
//! answer::routes(&mut "2".as_bytes(), &mut output, Square::A1, Square::H8, answer::Format::Text)?;
//! assert_eq!(output, b"a1 h1 h8\n");
//! # Ok::<(), chesstab::Error>(())
//! ```

mod cache;
mod forks;
mod format;
mod irregularities;
mod mate;
mod mate_sheet;
mod rook;
mod stream;

pub use forks::{forks, forks_in_file};
pub use format::Format;
pub use mate::{MateView, Picture, Selection, map, mates};
pub use rook::routes;

pub(crate) use {forks::write_fork_sheet, mate_sheet::write_mate_sheet, rook::write_route_sheet};
pub(crate) use {format::Sheet, irregularities::Irregularities};
