//! Starts, waits for and kills processes on 64-bit Linux, macOS and FreeBSD.
#![allow(unsafe_code, reason = "it calls the C library")]

use super::{ChildExit, signals::signal};
use std::ffi::{CString, OsStr, c_char, c_int, c_long};
use std::io::{self, ErrorKind};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::{collections::BTreeMap, env, iter, time::Duration};

/// Whether a run is measured in CPU time rather than in wall-clock time.
pub const MEASURES_CPU_TIME: bool = true;

const IS_LINUX: bool = cfg!(target_os = "linux");
const SIGKILL: c_int = 9;
const SIGCHLD: c_int = if IS_LINUX { 17 } else { 20 };
pub const SIGTSTP: Option<c_int> = Some(if IS_LINUX { 20 } else { 18 });
const SIG_DFL: usize = 0;
const RLIMIT_CPU: c_int = 0;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const WNOHANG: c_int = 1;
const ANY_CHILD: c_int = -1;
const ENOEXEC: c_int = 8;

#[repr(C)]
struct Rlimit {
    rlim_cur: u64,
    rlim_max: u64,
}

#[derive(Default)]
#[repr(C)]
struct Timeval {
    tv_sec: c_long,
    /// macOS writes only the low 32 bits of this field.
    tv_usec: c_long,
}

impl Timeval {
    fn to_duration(&self) -> Duration {
        Duration::new(self.tv_sec as u64, self.tv_usec as u32 * 1000)
    }
}

#[derive(Default)]
#[repr(C)]
struct Rusage {
    ru_utime: Timeval,
    ru_stime: Timeval,
    /// Reserves space for the remaining fields, on the system where they are largest.
    padding: [c_long; 30],
}

// `kill` is safe because it takes no pointer and returns an error for an invalid argument.
unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    fn getrlimit(resource: c_int, limit: *mut Rlimit) -> c_int;
    fn setrlimit(resource: c_int, limit: *const Rlimit) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, rusage: *mut Rusage) -> c_int;
    fn execve(path: *const c_char, argv: *const usize, envp: *const usize) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

/// Restores the default action of `SIGCHLD`. If the parent ignored it, `wait4` would fail.
pub fn reset_sigchld() {
    // SAFETY: `SIG_DFL` installs no handler.
    unsafe { signal(SIGCHLD, SIG_DFL) };
}

/// On Linux, makes this process the parent of its orphaned descendants. Returns whether it did.
///
/// It does not if this process already has children, as after a shell's `exec`, because their
/// orphans would be indistinguishable from those of the program.
pub fn become_subreaper() -> bool {
    #[cfg(target_os = "linux")]
    if !reap_any_child() {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one integer argument.
        return unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_long) } == 0;
    }
    false
}

/// Makes `command` spawn through `fork`, which the standard library uses if there is a hook.
///
/// With the alternative, `vfork`, the parent blocks indefinitely if Ctrl-Z stops the child before
/// `exec`. Under an emulator, `vfork` also returns before the child has joined its process group or
/// has failed to start.
pub fn force_fork(command: &mut Command) {
    // SAFETY: the hook does nothing.
    unsafe { command.pre_exec(|| Ok(())) };
}

/// Makes `command` spawn as with [`force_fork`], with no core dump and with a stack limit of
/// `stack_bytes` or the hard limit, whichever is lower. The kernel kills the process, or any of its
/// descendants, once it has used `cpu_seconds`.
pub fn set_resource_limits(
    command: &mut Command,
    stack_bytes: u64,
    cpu_seconds: u64,
) -> io::Result<()> {
    let exec_arguments = ExecArguments::from_command(command)?;
    let hook = move || {
        set_rlimit(RLIMIT_CORE, 0, u64::MAX);
        set_rlimit(RLIMIT_STACK, stack_bytes, u64::MAX);
        set_rlimit(RLIMIT_CPU, cpu_seconds, cpu_seconds);
        exec_arguments.exec()
    };
    // SAFETY: the hook only makes system calls. It takes no lock and does not allocate.
    unsafe { command.pre_exec(hook) };
    Ok(())
}

/// Returns the hard limit on the stack size, in bytes.
pub fn get_max_stack_bytes() -> Option<u64> {
    get_hard_limit(RLIMIT_STACK)
}

fn get_hard_limit(resource: c_int) -> Option<u64> {
    let mut limit = Rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: `limit` is valid for writes.
    let return_code = unsafe { getrlimit(resource, &mut limit) };
    (return_code == 0).then_some(limit.rlim_max)
}

/// Sets the `soft` and `hard` limits of `resource`, each capped at the current hard limit.
fn set_rlimit(resource: c_int, soft: u64, hard: u64) {
    let Some(max) = get_hard_limit(resource) else { return };
    let limit = Rlimit { rlim_cur: soft.min(max), rlim_max: hard.min(max) };
    // SAFETY: `limit` is valid for reads.
    unsafe { setrlimit(resource, &limit) };
}

/// A null-terminated array of C strings.
struct CStringArray {
    addresses: Vec<usize>,
    _strings: Vec<CString>,
}

impl CStringArray {
    fn new(items: impl Iterator<Item: AsRef<OsStr>>) -> io::Result<Self> {
        let strings =
            items.map(|item| to_c_string(item.as_ref())).collect::<io::Result<Vec<_>>>()?;
        let addresses = strings.iter().map(|string| string.as_ptr().expose_provenance());
        Ok(Self { addresses: addresses.chain([0]).collect(), _strings: strings })
    }
}

fn to_c_string(text: &OsStr) -> io::Result<CString> {
    Ok(CString::new(text.as_encoded_bytes())?)
}

/// The arguments of `execve` for one command.
///
/// After `fork`, the standard library calls `execvp`, which passes a file with an unknown format to
/// the shell. That would run Python or C source as shell commands, so the hook calls `execve` first.
struct ExecArguments {
    /// The candidate paths of the executable, in search order.
    paths: Vec<CString>,
    argv: CStringArray,
    envp: CStringArray,
}

impl ExecArguments {
    fn from_command(command: &Command) -> io::Result<Self> {
        let program = command.get_program();
        let paths: Result<_, _> = if program.as_encoded_bytes().contains(&b'/') {
            to_c_string(program).map(|path| vec![path])
        } else {
            // If PATH is unset, `execvp` searches the system's directories. An empty entry means
            // the current directory.
            let search_path = env::var_os("PATH");
            let directories = search_path.iter().flat_map(env::split_paths);
            directories.map(|directory| to_c_string(directory.join(program).as_os_str())).collect()
        };
        let argv = CStringArray::new(iter::once(program).chain(command.get_args()))?;
        let mut variables = BTreeMap::from_iter(env::vars_os());
        variables.extend(
            command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into()))),
        );
        let assignments =
            variables.into_iter().map(|(name, value)| [name, value].join(OsStr::new("=")));
        Ok(Self { paths: paths?, argv, envp: CStringArray::new(assignments)? })
    }

    /// Replaces this process with the program, or fails with `ENOEXEC`. After any other error it
    /// returns `Ok`, so that `execvp` gets the same error and reports it.
    fn exec(&self) -> io::Result<()> {
        for path in &self.paths {
            // SAFETY: `path`, both arrays and their strings are null-terminated and alive.
            unsafe {
                execve(path.as_ptr(), self.argv.addresses.as_ptr(), self.envp.addresses.as_ptr())
            };
            let error = io::Error::last_os_error();
            if error.raw_os_error() == Some(ENOEXEC) {
                return Err(error);
            }
        }
        Ok(())
    }
}

/// Calls `wait4`. Returns `None` if `options` has `WNOHANG` and no matching child has exited.
fn wait_for_pid(pid: c_int, options: c_int) -> io::Result<Option<ChildExit>> {
    let mut status = 0;
    let mut rusage = Rusage::default();
    // SAFETY: `status` and `rusage` are valid for writes of their C types.
    match unsafe { wait4(pid, &mut status, options, &mut rusage) } {
        -1 => Err(io::Error::last_os_error()),
        0 => Ok(None),
        _ => Ok(Some(ChildExit {
            status: ExitStatus::from_raw(status),
            cpu_time: Some(rusage.ru_utime.to_duration() + rusage.ru_stime.to_duration()),
        })),
    }
}

/// Reaps `child` if it has exited. Do not call it again after it has returned `Some`.
pub fn try_wait(child: &mut Child) -> io::Result<Option<ChildExit>> {
    wait_for_pid(child.id() as c_int, WNOHANG)
}

/// Kills and reaps the process `pid`. Fails without killing it if it is not a child.
pub fn kill_process(pid: u32) -> io::Result<ChildExit> {
    let pid = pid as c_int;
    if let Some(exit) = wait_for_pid(pid, WNOHANG)? {
        return Ok(exit);
    }
    if kill(pid, SIGKILL) != 0 {
        return Err(io::Error::last_os_error());
    }
    wait_for_pid(pid, 0)?.ok_or_else(|| ErrorKind::WouldBlock.into())
}

/// Kills and reaps `child`.
pub fn kill_child(child: &mut Child) -> io::Result<ChildExit> {
    kill_process(child.id())
}

/// Kills every process in the process group of `leader`.
pub fn kill_group(leader: &Child) {
    kill(-(leader.id() as c_int), SIGKILL);
}

/// Reaps one exited child, if there is one. Returns `false` if this process had no children.
pub fn reap_any_child() -> bool {
    wait_for_pid(ANY_CHILD, WNOHANG).is_ok()
}
