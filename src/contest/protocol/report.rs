//! Writes report files, and protects other files from being overwritten by one.

use crate::check::{Verdict, XML_PREFIX, XML_SUFFIX};
use crate::text::Quoted;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

/// The prefix that identifies a plain-text report.
const TEXT_PREFIX: &str = "chesstab-check: ";
/// An upper bound on the length of a report, in bytes.
const MAX_REPORT_LENGTH: usize = 1 << 14;

/// An error that prevents writing the report at `path`.
pub struct ReportError {
    path: PathBuf,
    kind: ReportErrorKind,
}

enum ReportErrorKind {
    Io(io::Error),
    /// The path refers to INPUT, OUTPUT or ANSWER.
    IsTestFile,
    /// The file exists, and is neither empty nor a report.
    HasOtherData,
}

impl fmt::Display for ReportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = Quoted::from_argument(&self.path);
        match &self.kind {
            ReportErrorKind::Io(error) => write!(f, "cannot write {path}: {error}"),
            ReportErrorKind::IsTestFile => {
                write!(f, "cannot write REPORT {path}: it is also INPUT, OUTPUT or ANSWER")
            }
            ReportErrorKind::HasOtherData => write!(
                f,
                "cannot overwrite REPORT {path}: expected an empty file or an earlier report; \
                 check the argument order, or delete the file"
            ),
        }
    }
}

/// Returns the contents of testlib's REPORT for `verdict`, as XML if `is_xml`.
pub fn format_report(verdict: &Verdict, is_xml: bool) -> String {
    if is_xml { verdict.to_xml() } else { format!("{TEXT_PREFIX}{}", verdict.message) }
}

/// Creates or overwrites the file at `path` with `text`.
pub fn write_file(path: &Path, text: &str) -> Result<(), ReportError> {
    fs::write(path, text)
        .map_err(|error| ReportError { path: path.to_owned(), kind: ReportErrorKind::Io(error) })
}

/// Returns an error if writing to `path` would lose data, as it would if the arguments were in the
/// wrong order. `test_files` are the files that the checker reads.
pub fn check_overwrite<'a>(
    path: &Path,
    mut test_files: impl Iterator<Item = &'a Path>,
) -> Result<(), ReportError> {
    // A device or a pipe has no stored contents, and reading it could block.
    if path.exists() && !path.is_file() {
        return Ok(());
    }
    let kind = if test_files.any(|test_file| is_same_file(path, test_file)) {
        ReportErrorKind::IsTestFile
    } else {
        match read_prefix(path) {
            Ok(contents) if is_replaceable(&contents) => return Ok(()),
            Ok(_) => ReportErrorKind::HasOtherData,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            Err(error) => ReportErrorKind::Io(error),
        }
    };
    Err(ReportError { path: path.to_owned(), kind })
}

/// Reads the file at `path`, up to one byte more than [`MAX_REPORT_LENGTH`].
fn read_prefix(path: &Path) -> io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    File::open(path)?.take(MAX_REPORT_LENGTH as u64 + 1).read_to_end(&mut contents)?;
    Ok(contents)
}

/// Returns whether both paths refer to the same file, which need not exist.
fn is_same_file(first_path: &Path, second_path: &Path) -> bool {
    #[cfg(unix)]
    if let (Ok(first), Ok(second)) = (fs::metadata(first_path), fs::metadata(second_path)) {
        use std::os::unix::fs::MetadataExt;
        return first.dev() == second.dev() && first.ino() == second.ino();
    }
    let resolve_path = |path| fs::canonicalize(path).or_else(|_| path::absolute(path)).ok();
    resolve_path(first_path) == resolve_path(second_path)
}

/// Returns whether a file with these `contents` may be overwritten: it is empty, or is one line in
/// a format of [`format_report`]. A final LF or CRLF, which an editor may append, is ignored.
fn is_replaceable(contents: &[u8]) -> bool {
    let line = contents.trim_suffix(b"\n").trim_suffix(b"\r");
    let is_one_line = !line.contains(&b'\n') && !line.contains(&b'\r');
    let is_text_report = line.starts_with(TEXT_PREFIX.as_bytes());
    let is_xml_report =
        line.starts_with(XML_PREFIX.as_bytes()) && line.ends_with(XML_SUFFIX.as_bytes());
    contents.is_empty()
        || (is_one_line && contents.len() <= MAX_REPORT_LENGTH && (is_text_report || is_xml_report))
}
