//! Opens files and the standard streams.
//!
//! The streams are opened as `File`s. That bypasses the standard library's line buffer, lets two
//! threads share one input, and reports every I/O error.

use crate::Error;
use crate::text::{Quoted, Source};
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::{ffi::OsString, fmt::Display, path::Path};

/// Opens `path` for reading. Fails for a directory, and every error names the path.
pub fn open_file(path: &Path) -> Result<File, Error> {
    let result = File::open(path).and_then(|file| match file.metadata()?.is_dir() {
        true => Err(io::Error::from(ErrorKind::IsADirectory)),
        false => Ok(file),
    });
    result.map_err(|cause| Error::Open { name: Quoted::from_argument(path).to_string(), cause })
}

pub fn open_stdin() -> Result<File, Error> {
    duplicate_stream(io::stdin()).map_err(Error::Read)
}

pub fn open_stdout() -> Result<File, Error> {
    duplicate_stream(io::stdout()).map_err(Error::Write)
}

/// Returns `arguments` as a source of queries, or stdin if they are `None`.
pub fn open_source(arguments: Option<&[OsString]>) -> Result<Source<'_>, Error> {
    match arguments {
        Some(arguments) => Ok(Source::Arguments(arguments)),
        None => open_stdin().map(Source::from),
    }
}

/// Writes all of `text` to stdout, and ignores a broken pipe.
pub fn write_stdout(text: &[u8]) -> Result<(), Error> {
    match open_stdout()?.write_all(text).map_err(Error::Write) {
        Err(error) if error.is_closed_pipe() => Ok(()),
        result => result,
    }
}

/// Writes `line` and a newline to stderr. Unlike `eprintln!`, it ignores a write error.
pub fn eprint_line(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

#[cfg(not(windows))]
fn duplicate_stream(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

#[cfg(windows)]
fn duplicate_stream(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}
