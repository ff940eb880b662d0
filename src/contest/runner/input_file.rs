//! Provides a test's input as a regular file on stdin, as judges do.

use crate::contest::unique::generate_unique_name;
use std::fs::{self, File, FileTimes};
use std::io::{self, Read, Seek, Write};
use std::{env, time::Duration, time::SystemTime};

/// A temporary file that is unlinked as soon as it is open, so that it needs no cleanup.
pub struct InputFile {
    file: File,
    /// The file's access time before any read, if the system reports it.
    initial_access_time: Option<SystemTime>,
}

impl InputFile {
    pub fn new(contents: &[u8]) -> io::Result<Self> {
        let path = env::temp_dir().join(generate_unique_name("chesstab-input-"));
        let mut writer = File::create_new(&path)?;
        // An error from `open` is returned later, so that the file is unlinked in that case too.
        let reader = File::open(&path);
        fs::remove_file(path)?;
        writer.write_all(contents)?;
        // With an access time in the past, even a read within the same clock tick changes it.
        let week_ago = SystemTime::now() - Duration::from_hours(7 * 24);
        let _ = writer.set_times(FileTimes::new().set_accessed(week_ago));
        let file = reader?;
        Ok(Self { initial_access_time: get_access_time(&file), file })
    }

    /// Rewinds the file, and returns a handle that shares its offset.
    pub fn open_handle(&self) -> io::Result<File> {
        (&self.file).rewind()?;
        self.file.try_clone()
    }

    /// Returns whether the program did not read the file, or `false` if that is unknown. Call it
    /// only once, after the run.
    pub fn is_unread(&self) -> bool {
        let mut file = &self.file;
        if file.stream_position().ok() != Some(0) {
            return false;
        }
        if !cfg!(target_os = "linux") {
            return true;
        }
        // Reading through `/dev/stdin` or `mmap` updates the access time, but not the offset.
        if get_access_time(file) != self.initial_access_time {
            return false;
        }
        // Some file systems do not record access times, so a read here verifies that this one does.
        file.read_exact(&mut [0]).is_ok() && get_access_time(file) != self.initial_access_time
    }
}

fn get_access_time(file: &File) -> Option<SystemTime> {
    file.metadata().and_then(|metadata| metadata.accessed()).ok()
}
