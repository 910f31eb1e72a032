//! Figures from `/proc`. Where there is none, they are not measured.

use std::fs;
use std::time::Duration;

/// The unit of CPU time in `/proc`, whatever the kernel's own tick.
const TICK: Duration = Duration::from_millis(10);

pub(super) fn processor() -> Option<String> {
    field("/proc/cpuinfo", "model name")
}

/// What this process has read, with all the children that it has waited for.
pub(super) fn bytes_read() -> Option<u64> {
    field("/proc/self/io", "rchar")?.parse().ok()
}

pub(super) fn resident_memory(process: u32) -> Option<u64> {
    memory(process, "VmRSS")
}

pub(super) fn peak_memory(process: u32) -> Option<u64> {
    memory(process, "VmHWM")
}

/// The user and system time of all of a process's threads.
pub(super) fn cpu_time(process: u32) -> Option<Duration> {
    const AFTER_NAME: usize = 11;
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(AFTER_NAME).take(2);
    times.map(|ticks| Some(TICK * ticks.parse().ok()?)).sum()
}

fn memory(process: u32, name: &str) -> Option<u64> {
    let text = field(&format!("/proc/{process}/status"), name)?;
    Some(text.strip_suffix(" kB")?.parse::<u64>().ok()? * 1024)
}

fn field(path: &str, name: &str) -> Option<String> {
    let text = fs::read_to_string(path).ok()?;
    let mut fields = text.lines().filter_map(|line| line.split_once(':'));
    fields.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim().to_owned())
}
