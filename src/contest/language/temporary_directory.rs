//! A temporary directory that is removed on drop, and on Ctrl-C.

use crate::contest::{sys::SignalGuard, unique::generate_unique_name};
use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

/// A new directory under the system's temporary directory. While it exists, termination signals
/// are deferred, so its owner must stop when `sys::check_pending_signals` fails.
pub struct TemporaryDirectory {
    path: PathBuf,
    /// Fields are dropped after `Drop::drop`, so a pending signal is raised after the removal.
    _signal_guard: SignalGuard,
}

impl TemporaryDirectory {
    pub fn new() -> io::Result<Self> {
        let signal_guard = SignalGuard::for_termination_signals();
        let path = path::absolute(env::temp_dir().join(generate_unique_name("chesstab-build-")))?;
        let builder = &mut fs::DirBuilder::new();
        // Other users must not read a submission.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&path)?;
        Ok(Self { path, _signal_guard: signal_guard })
    }

    /// Returns the absolute path of the directory.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for TemporaryDirectory {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
