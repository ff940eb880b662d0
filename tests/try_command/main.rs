//! The tests of `chesstab-check try` and `grade`. They measure time, so they are a separate binary,
//! which does not run concurrently with the other integration tests.
#![cfg(target_os = "linux")]

#[path = "../support/mod.rs"]
pub mod support;

mod descendants;
mod grade;
mod helpers;
mod hints;
mod limits;
mod processes;
mod reports;
mod shrinking;
mod sources;
mod start_errors;
