//! Replaces `unix.rs` on other systems, such as Windows. That file documents each item.
//!
//! Here a run is measured in wall-clock time, and has no resource limits.

use super::ChildExit;
use std::process::{Child, Command};
use std::{ffi::c_int, io};

pub const MEASURES_CPU_TIME: bool = false;
pub const SIGTSTP: Option<c_int> = None;

pub fn reset_sigchld() {}

pub fn become_subreaper() -> bool {
    false
}

#[cfg(unix)]
pub fn force_fork(_: &mut Command) {}

pub fn set_resource_limits(
    _: &mut Command,
    _stack_bytes: u64,
    _cpu_seconds: u64,
) -> io::Result<()> {
    #[cfg(windows)]
    disable_error_dialogs();
    Ok(())
}

/// Disables the dialog of Windows Error Reporting, which would keep a crashed program alive until
/// its timeout. Child processes inherit the error mode.
#[cfg(windows)]
#[allow(unsafe_code, reason = "it calls the Windows API")]
fn disable_error_dialogs() {
    const SEM_FAILCRITICALERRORS: u32 = 1;
    const SEM_NOGPFAULTERRORBOX: u32 = 2;
    // The function is safe because it takes an integer and only sets flags of this process.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn SetErrorMode(mode: u32) -> u32;
    }
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

pub fn get_max_stack_bytes() -> Option<u64> {
    None
}

pub fn try_wait(child: &mut Child) -> io::Result<Option<ChildExit>> {
    Ok(child.try_wait()?.map(|status| ChildExit { status, cpu_time: None }))
}

pub fn kill_process(_pid: u32) -> io::Result<ChildExit> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn kill_child(child: &mut Child) -> io::Result<ChildExit> {
    child.kill()?;
    Ok(ChildExit { status: child.wait()?, cpu_time: None })
}

pub fn kill_group(leader: &Child) {
    let _ = Command::new("/bin/sh").args(["-c", &format!("kill -9 -{}", leader.id())]).output();
}

pub fn reap_any_child() -> bool {
    false
}
