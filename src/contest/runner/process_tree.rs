//! Lists and kills the processes that a program starts.

use super::procfs::{ProcessStat, list_processes};
use crate::contest::sys;
use std::io;
use std::process::{self, Child, Command};

/// The processes of one run. Dropping it kills them all.
pub struct ProcessTree {
    /// On Unix, the shell that leads the program's process group.
    group_leader: Option<Child>,
    /// Whether the program's orphans become children of this process. If so, all of its children
    /// belong to this run.
    is_subreaper: bool,
}

impl ProcessTree {
    /// Creates the process group that `command` will join. Call it before spawning `command`.
    pub fn new(command: &mut Command, is_subreaper: bool) -> io::Result<Self> {
        Ok(Self { group_leader: spawn_group_leader(command)?, is_subreaper })
    }

    /// Returns the process `program_pid` and those of its descendants that the system can list.
    pub fn list_members(&self, program_pid: u32) -> Vec<ProcessStat> {
        let group_id = self.group_leader.as_ref().map(Child::id);
        let is_root = |stat: &ProcessStat| match self.is_subreaper {
            true => stat.parent_pid == process::id(),
            false => stat.pid == program_pid || Some(stat.group_id) == group_id,
        };
        let (mut members, mut others): (Vec<_>, Vec<_>) =
            list_processes().into_iter().partition(is_root);
        let mut index = 0;
        while let Some(parent_pid) = members.get(index).map(|stat| stat.pid) {
            members.extend(others.extract_if(.., |stat| stat.parent_pid == parent_pid));
            index += 1;
        }
        members
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if let Some(leader) = &mut self.group_leader {
            sys::kill_group(leader);
            let _ = leader.wait();
        }
        if self.is_subreaper {
            // A process that left the group becomes a child of this one when its parent dies.
            while sys::reap_any_child() && kill_children() > 0 {}
        }
    }
}

/// Kills all children of this process, and returns their count.
fn kill_children() -> usize {
    let children = list_processes().into_iter().filter(|stat| stat.parent_pid == process::id());
    children.filter(|child| sys::kill_process(child.pid).is_ok()).count()
}

/// Spawns a shell in a new process group, which `command` will join. The shell kills the group when
/// its stdin, a pipe from this process, closes. So the program dies even if this one gets SIGKILL.
#[cfg(unix)]
fn spawn_group_leader(command: &mut Command) -> io::Result<Option<Child>> {
    use std::{os::unix::process::CommandExt, process::Stdio};
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "trap '' TERM TTIN TTOU; read line; kill -9 0"]).process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    sys::force_fork(&mut shell);
    let leader = shell.spawn()?;
    command.process_group(leader.id() as i32);
    Ok(Some(leader))
}

#[cfg(not(unix))]
fn spawn_group_leader(_: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}
