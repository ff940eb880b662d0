//! A source file whose language has a row in the table.

use super::{detect::find_by_source_extension, table::Language};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::{fmt, fs};

/// The maximum size of a source file, which is far above any judge's limit.
const MAX_SOURCE_MIB: u64 = 16;

/// A readable source file in a language that can be run.
pub struct SourceFile {
    /// The path is absolute, so no compiler can mistake it for an option.
    pub(super) path: PathBuf,
    pub(super) contents: Vec<u8>,
    pub language: &'static Language,
    pub(super) run_command: &'static [&'static str],
}

/// The reason why a path is not a usable SOURCE.
#[derive(Debug)]
pub enum SourceError {
    Unreadable(io::Error),
    TooLarge,
    UnknownExtension,
    /// The language with this name has no command in the table.
    UnsupportedLanguage(&'static str),
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, SourceError> {
        let metadata = path.metadata()?;
        if metadata.is_dir() {
            return Err(io::Error::from(ErrorKind::IsADirectory).into());
        }
        // Opening a FIFO would block.
        if !metadata.is_file() {
            return Err(io::Error::other("not a regular file").into());
        }
        let language = find_by_source_extension(path).ok_or(SourceError::UnknownExtension)?;
        let run_command =
            language.run_command.ok_or(SourceError::UnsupportedLanguage(language.name))?;
        if metadata.len() > MAX_SOURCE_MIB << 20 {
            return Err(SourceError::TooLarge);
        }
        Ok(Self { path: path::absolute(path)?, contents: fs::read(path)?, language, run_command })
    }
}

impl From<io::Error> for SourceError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl fmt::Display for SourceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const HINT: &str = "pass the command that runs it, as in `try PUZZLE -- COMMAND`";
        match self {
            Self::Unreadable(error) => error.fmt(f),
            Self::TooLarge => write!(f, "expected a source file of at most {MAX_SOURCE_MIB} MiB"),
            Self::UnknownExtension => write!(f, "unknown source file extension; {HINT}"),
            Self::UnsupportedLanguage(name) => write!(f, "{name} has no default command; {HINT}"),
        }
    }
}
