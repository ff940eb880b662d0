//! The integration tests, as modules of one binary so that it links once.

#[path = "../oracle/mod.rs"]
pub mod oracle;
#[path = "../support/mod.rs"]
pub mod support;

mod check_protocols;
mod check_rules;
mod diagrams;
#[cfg(unix)]
mod docs;
mod forks;
mod formats;
mod input;
mod lessons;
mod library;
mod mates;
#[cfg(target_os = "linux")]
mod packages;
mod positions;
#[cfg(target_os = "linux")]
mod process;
mod routes;
mod tables;
#[cfg(unix)]
mod threads;
mod validate;
#[cfg(unix)]
mod wrong_solutions;
