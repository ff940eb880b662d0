//! Writes an output directory through a hidden staging directory, so that a failure leaves no
//! partial output.

use super::error::PackageError;
use crate::contest::{sys, unique::generate_unique_name};
use crate::text::Quoted;
use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path};

const STAGING_PREFIX: &str = ".chesstab-draft-";

/// A file to write into the output directory.
pub struct OutputFile {
    /// The path relative to the output directory, with `/` as the separator.
    path: String,
    contents: Vec<u8>,
    is_executable: bool,
}

impl OutputFile {
    pub fn new(path: impl Into<String>, contents: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), contents: contents.into(), is_executable: false }
    }

    pub fn new_executable(path: String, contents: impl Into<Vec<u8>>) -> Self {
        Self { is_executable: true, ..Self::new(path, contents) }
    }
}

/// Writes `files` into `directory`, which is created if it does not exist. Returns an error if it
/// is not empty or a write fails.
pub fn write_directory(directory: &Path, files: &[OutputFile]) -> Result<(), PackageError> {
    path::absolute(directory)
        .and_then(|directory| {
            sys::with_deferred_signals(|| stage_and_commit_files(&directory, files))
        })
        .map_err(|cause| PackageError::WriteDirectory { path: directory.into(), cause })
}

/// Writes `files` to a staging directory, and renames that to `directory`. An existing `directory`
/// may be a working directory or a mount point, so the staged entries are moved into it instead.
fn stage_and_commit_files(directory: &Path, files: &[OutputFile]) -> io::Result<()> {
    let is_new = match require_empty_directory(directory, None) {
        Ok(()) => false,
        Err(error) if error.kind() == ErrorKind::NotFound => true,
        Err(error) => return Err(error),
    };
    let staging_parent = if is_new { directory.parent().unwrap_or(directory) } else { directory };
    let staging_directory = staging_parent.join(generate_unique_name(STAGING_PREFIX));
    fs::create_dir_all(staging_parent)?;
    fs::create_dir(&staging_directory)?;
    let result =
        files.iter().try_for_each(|file| write_file(&staging_directory, file)).and_then(|()| {
            if is_new {
                fs::rename(&staging_directory, directory)
            } else {
                move_entries(&staging_directory, directory)
            }
        });
    let _ = fs::remove_dir_all(&staging_directory);
    result
}

/// Returns an error that names the first entry of `directory` other than `ignored_path`, if any.
fn require_empty_directory(directory: &Path, ignored_path: Option<&Path>) -> io::Result<()> {
    for entry in fs::read_dir(directory)? {
        let entry = entry?;
        if ignored_path != Some(&entry.path()) {
            let name = Quoted::from_argument(&entry.file_name()).to_string();
            let message = format!("the directory is not empty: it contains {name}");
            return Err(io::Error::new(ErrorKind::DirectoryNotEmpty, message));
        }
    }
    Ok(())
}

/// Writes `file` under `staging_directory`, creating its subdirectories. It never recreates
/// `staging_directory` itself, which would hide the loss of the files written earlier.
fn write_file(staging_directory: &Path, file: &OutputFile) -> io::Result<()> {
    sys::check_pending_signals()?;
    for (separator_index, _) in file.path.match_indices('/') {
        let subdirectory = staging_directory.join(&file.path[..separator_index]);
        if !subdirectory.exists() {
            fs::create_dir(subdirectory)?;
        }
    }
    let mut options = OpenOptions::new();
    if file.is_executable {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
    }
    options
        .write(true)
        .create_new(true)
        .open(staging_directory.join(&file.path))?
        .write_all(&file.contents)
}

/// Moves every entry of `staging_directory` into its parent `directory`. If a rename fails, the
/// earlier renames are rolled back.
fn move_entries(staging_directory: &Path, directory: &Path) -> io::Result<()> {
    require_empty_directory(directory, Some(staging_directory))?;
    let entries = fs::read_dir(staging_directory)?.collect::<io::Result<Vec<_>>>()?;
    for (index, entry) in entries.iter().enumerate() {
        if let Err(error) = fs::rename(entry.path(), directory.join(entry.file_name())) {
            for moved_entry in &entries[..index] {
                let _ = fs::rename(directory.join(moved_entry.file_name()), moved_entry.path());
            }
            return Err(error);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
