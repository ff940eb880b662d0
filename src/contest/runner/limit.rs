//! The time limit of one run.

use std::time::Duration;

/// The ratio of the wall-clock timeout to the time limit.
pub const WALL_TIMEOUT_FACTOR: u32 = 3;

/// A time limit that may increase during a run, depending on which executables the run uses.
pub trait Limit {
    /// Returns the current limit.
    fn duration(&self) -> Duration;

    /// Returns an upper bound on [`Limit::duration`] for the whole run.
    fn max_duration(&self) -> Duration {
        self.duration()
    }

    /// Receives the `name` of an executable or a library that the run was seen to use.
    fn observe_executable(&mut self, _name: &str) {}

    /// Returns whether the limit is on CPU time rather than on wall-clock time.
    fn is_cpu_time(&self) -> bool {
        crate::contest::sys::MEASURES_CPU_TIME
    }

    /// Returns the wall-clock time after which an idle program is killed.
    fn wall_timeout(&self) -> Duration {
        WALL_TIMEOUT_FACTOR * self.duration()
    }

    /// Returns the CPU seconds after which the kernel kills a process. This is the fallback for
    /// when the monitor is stopped or cannot see the process.
    ///
    /// It is far above the maximum limit, because under load the kernel's count for `RLIMIT_CPU`
    /// grows faster than the CPU time that it reports.
    fn rlimit_cpu_seconds(&self) -> u64 {
        (3 * self.max_duration()).as_secs_f64().ceil() as u64
    }
}

/// A fixed limit on wall-clock time.
pub struct WallClockLimit(pub Duration);

impl Limit for WallClockLimit {
    fn duration(&self) -> Duration {
        self.0
    }

    fn is_cpu_time(&self) -> bool {
        false
    }
}
