//! Reads process information from Linux's `/proc`. On other systems, every list is empty.

use std::{fs, path::Path, time::Duration};

/// The indices, among the fields after the name, of `utime`, `stime`, `cutime` and `cstime`.
const CPU_TIME_FIELDS: std::ops::Range<usize> = 11..15;
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// The contents of the `stat` file of a process or a thread.
pub struct ProcessStat {
    pub pid: u32,
    pub parent_pid: u32,
    pub group_id: u32,
    /// The name that the process was started under, truncated to 15 bytes.
    name: String,
    /// Whether it is running or waiting for a CPU.
    pub is_runnable: bool,
    /// Whether it is in uninterruptible sleep, which usually means disk I/O.
    pub is_waiting_for_disk: bool,
    /// The CPU time of the process and of the children that it has waited for.
    pub cpu_time: Duration,
}

pub fn list_processes() -> Vec<ProcessStat> {
    read_stat_files("/proc")
}

pub fn list_threads(pid: u32) -> Vec<ProcessStat> {
    read_stat_files(&format!("/proc/{pid}/task"))
}

fn read_stat_files(directory: &str) -> Vec<ProcessStat> {
    // A `/proc` of another system, such as the host's under Wine, has unrelated PIDs.
    if !cfg!(target_os = "linux") {
        return Vec::new();
    }
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    entries.filter_map(|entry| ProcessStat::read(&entry.path())).collect()
}

impl ProcessStat {
    /// Returns the name of the process, followed by the file names of its memory mappings: its
    /// executable and its libraries.
    pub fn list_executable_names(&self) -> Vec<String> {
        let maps = fs::read(format!("/proc/{}/maps", self.pid)).unwrap_or_default();
        let mut names = vec![self.name.clone()];
        for line in String::from_utf8_lossy(&maps).lines() {
            names.extend(line.rsplit_once('/').map(|(_, file_name)| file_name.to_owned()));
        }
        names
    }

    /// Returns `None` if `directory` does not describe a process, or if the process has exited.
    fn read(directory: &Path) -> Option<Self> {
        let pid = directory.file_name()?.to_str()?.parse().ok()?;
        let text = String::from_utf8_lossy_owned(fs::read(directory.join("stat")).ok()?);
        // The format is `PID (NAME) STATE PPID PGRP ...`, and NAME may contain any character.
        let (name, fields) = text.split_once('(')?.1.rsplit_once(") ")?;
        let fields = Vec::from_iter(fields.split(' '));
        let tick_counts = fields.get(CPU_TIME_FIELDS)?.iter().flat_map(|field| field.parse());
        Some(Self {
            pid,
            parent_pid: fields[1].parse().ok()?,
            group_id: fields[2].parse().ok()?,
            name: name.to_owned(),
            is_runnable: fields[0] == "R",
            is_waiting_for_disk: fields[0] == "D",
            cpu_time: tick_counts.map(|tick_count: u32| tick_count * CLOCK_TICK).sum(),
        })
    }
}
