//! The error type of the `tests` and `package` commands.

use crate::{Army, Error, text::Quoted};
use std::{fmt, io, path::PathBuf};

/// The hint for building a validator binary that runs on any x86-64 judge.
pub const STATIC_BUILD_HINT: &str = "on Linux, run `cargo build --release --target \
    x86_64-unknown-linux-musl` and pass its chesstab-check as --checker";

/// An error in writing the tests or a problem package.
#[derive(Debug)]
pub enum PackageError {
    /// Computing the expected output of a test failed.
    Solve(Error),
    /// The army has no mate on any square.
    NoMate(Army),
    /// The path of the running executable is unavailable.
    LocateExecutable(io::Error),
    /// Opening the validators' binary failed.
    OpenBinary(Error),
    /// Reading the validators' binary failed.
    ReadBinary { path: PathBuf, cause: io::Error },
    /// The validators' binary at this path is not a Linux ELF file.
    NotLinuxBinary(PathBuf),
    /// The output directory is not empty, or writing to it failed.
    WriteDirectory { path: PathBuf, cause: io::Error },
}

impl fmt::Display for PackageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solve(error) | Self::OpenBinary(error) => error.fmt(f),
            Self::NoMate(army) => write!(
                f,
                "invalid --with: {army} mates on no square, so every answer would be \"impossible\""
            ),
            Self::LocateExecutable(cause) => {
                write!(f, "cannot locate the running executable: {cause}")
            }
            Self::ReadBinary { path, cause } => {
                write!(f, "cannot read {}: {cause}", Quoted::from_argument(path))
            }
            Self::NotLinuxBinary(path) => write!(
                f,
                "{} is not a Linux executable, which judges require; {STATIC_BUILD_HINT}",
                Quoted::from_argument(path)
            ),
            Self::WriteDirectory { path, cause } => {
                write!(f, "cannot write {}: {cause}", Quoted::from_argument(path))
            }
        }
    }
}

impl std::error::Error for PackageError {}
