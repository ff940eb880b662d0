#![cfg_attr(feature = "std", doc = include_str!("../docs/library.md"))]
#![cfg_attr(not(feature = "std"), doc = "Smallest mates and rook's routes, as const data.")]
#![cfg_attr(not(feature = "std"), no_std)]
#![warn(missing_debug_implementations, clippy::missing_errors_doc)]
#![warn(clippy::must_use_candidate, clippy::return_self_not_must_use)]
// On targets with no OS, `cli` and `contest` are not compiled, so some helpers are unused.
#![cfg_attr(target_os = "unknown", allow(dead_code, unused_imports))]

pub mod chess;
pub mod mate;
pub mod rook;

pub use chess::{Army, Piece, Role, Square};

#[cfg(feature = "std")]
pub mod answer;
#[cfg(feature = "std")]
pub mod check;
#[cfg(feature = "std")]
mod diagram;
#[cfg(feature = "std")]
mod error;
#[cfg(feature = "std")]
mod fork_limits;
#[cfg(feature = "std")]
pub mod forks;
#[cfg(feature = "std")]
mod query;
#[cfg(feature = "std")]
mod simd;
#[cfg(feature = "std")]
mod text;

#[cfg(feature = "std")]
pub use {error::Error, text::Source};

// These modules are public only for the two binaries.
#[cfg(all(feature = "std", not(target_os = "unknown")))]
#[doc(hidden)]
pub mod cli;
#[cfg(all(feature = "std", not(target_os = "unknown")))]
#[doc(hidden)]
pub mod contest;

/// The total size of the generated tables in bytes.
pub const TABLE_BYTES: usize = mate::TABLE_BYTES + rook::TABLE_BYTES;
