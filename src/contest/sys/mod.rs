//! The system calls that the standard library lacks.

mod signals;

pub use signals::{SignalGuard, check_pending_signals, with_deferred_signals};

cfg_select! {
    // The constants and struct layouts in `unix.rs` are those of these targets.
    all(
        any(target_os = "linux", target_os = "macos", target_os = "freebsd"),
        any(target_arch = "x86_64", target_arch = "aarch64"),
        target_pointer_width = "64"
    ) => {
        mod unix;
        pub use unix::*;
    }
    _ => {
        mod fallback;
        pub use fallback::*;
    }
}

/// The status and the resource usage of a child process that has exited.
pub struct ChildExit {
    pub status: std::process::ExitStatus,
    /// The CPU time of the process and of the children that it waited for, or `None` if the system
    /// does not report it.
    pub cpu_time: Option<std::time::Duration>,
}
