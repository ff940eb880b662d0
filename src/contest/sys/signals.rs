//! Defers signals such as Ctrl-C until the current operation has cleaned up.
#![allow(unsafe_code, reason = "it calls the C library")]

use super::SIGTSTP;
use std::ffi::c_int;
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGTERM: c_int = 15;
const SIG_IGN: usize = 1;

/// The catchable signals that terminate this process.
const TERMINATION_SIGNALS: &[c_int] =
    if cfg!(unix) { &[SIGHUP, SIGINT, SIGQUIT, SIGTERM] } else { &[SIGINT] };

// Both functions are standard C, so Windows has them too. `raise` is safe because it takes no
// pointer and returns an error for an invalid argument.
unsafe extern "C" {
    safe fn raise(signal: c_int) -> c_int;
    pub(super) fn signal(signal: c_int, handler: usize) -> usize;
}

/// Has bit `1 << signal` set for each deferred signal that has arrived.
static PENDING_SIGNALS: AtomicU32 = AtomicU32::new(0);

extern "C" fn record_signal(signal: c_int) {
    PENDING_SIGNALS.fetch_or(1 << signal, SeqCst);
}

/// Defers signals while it is alive. Dropping it restores their handlers and raises the pending
/// ones, so an enclosing guard defers those again.
pub struct SignalGuard {
    previous_handlers: Vec<(c_int, usize)>,
}

impl SignalGuard {
    pub fn for_termination_signals() -> Self {
        Self::new(TERMINATION_SIGNALS.iter().copied())
    }

    fn new(signals: impl Iterator<Item = c_int>) -> Self {
        let install_handler = |number| {
            let previous = set_handler(number, record_signal as extern "C" fn(c_int) as usize);
            // A signal that the parent ignores, as `nohup` does, stays ignored.
            if previous == SIG_IGN {
                set_handler(number, SIG_IGN);
            }
            (number, previous)
        };
        Self { previous_handlers: signals.map(install_handler).collect() }
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        for &(number, handler) in &self.previous_handlers {
            set_handler(number, handler);
        }
        for &(number, _) in &self.previous_handlers {
            if PENDING_SIGNALS.fetch_and(!(1 << number), SeqCst) & (1 << number) != 0 {
                raise(number);
            }
        }
    }
}

fn set_handler(number: c_int, handler: usize) -> usize {
    // SAFETY: `handler` is `SIG_IGN`, a handler that was installed before, or `record_signal`,
    // which only updates an atomic.
    unsafe { signal(number, handler) }
}

/// Runs `operation` with the termination signals and Ctrl-Z deferred. It should clean up and return
/// an error as soon as [`check_pending_signals`] fails. After Ctrl-Z, it is restarted.
pub fn with_deferred_signals<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        let guard = SignalGuard::new(TERMINATION_SIGNALS.iter().copied().chain(SIGTSTP));
        let result = operation();
        let was_interrupted = check_pending_signals().is_err();
        drop(guard);
        // A signal that is still pending belongs to an enclosing guard, and will terminate.
        check_pending_signals()?;
        if result.is_ok() || !was_interrupted {
            return result;
        }
    }
}

/// Returns an `Interrupted` error if a deferred signal is pending.
pub fn check_pending_signals() -> io::Result<()> {
    if PENDING_SIGNALS.load(SeqCst) == 0 { Ok(()) } else { Err(ErrorKind::Interrupted.into()) }
}
