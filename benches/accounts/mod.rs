//! Linux's accounts of processor time and memory. Elsewhere there are none.

use std::fs;

/// The unit of the time accounts, in seconds.
pub const TICK: f64 = 0.01;

/// The processor seconds of this process, and those of its children that have ended.
pub fn own_and_children_seconds() -> Option<(f64, f64)> {
    let accounts = fs::read_to_string("/proc/self/stat").ok()?;
    let mut ticks = accounts
        .rsplit_once(')')?
        .1
        .split_whitespace()
        .skip(11)
        .map(|ticks| ticks.parse::<f64>().ok());
    let mut user_and_system = || Some(TICK * (ticks.next()?? + ticks.next()??));
    Some((user_and_system()?, user_and_system()?))
}

pub fn peak_bytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: u64 = status
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(1024 * kibibytes)
}
