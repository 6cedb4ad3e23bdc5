//! What the benchmarks share.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::time::Instant;

use ortho_arcade::internals::{AdapterChoice, Gpu};

/// The device on the backend that `WGPU_BACKEND` names, or else on the default one.
pub fn gpu() -> Gpu {
    AdapterChoice::from_env(None)
        .and_then(|choice| Gpu::headless(&choice))
        .unwrap_or_else(|error| panic!("{error}"))
}

/// Whether the command line names this part. If it names no part, all parts run.
pub fn is_wanted(part: &str) -> bool {
    let mut named = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).peekable();
    named.peek().is_none() || named.any(|name| name == part)
}

/// The result, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64() * 1000.0)
}

/// The value that this fraction of the values does not exceed.
pub fn quantile(values: &[f64], fraction: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * fraction).round() as usize]
}

pub fn median(values: &[f64]) -> f64 {
    quantile(values, 0.5)
}

/// This process's memory in MB: `VmRSS` is the current use and `VmHWM` the peak. It is NaN on systems other
/// than Linux.
pub fn memory(field: &str) -> f64 {
    memory_of(std::process::id(), field)
}

pub fn memory_of(process: u32, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1)?.parse().ok());
    kilobytes.unwrap_or(f64::NAN) * 1024.0 / 1e6
}
