//! How much memory this process may take.

use std::fs;
use std::path::Path;

use crate::Message;
use crate::message::messages;

pub(crate) const MEGABYTE: u64 = 1 << 20;
/// Less than this is taken without asking, since asking reads several files.
const WORTH_ASKING: u64 = 16 * MEGABYTE;

messages! {
    needs_memory(what, least, free) = "{what} needs about {least} more memory, and only {free} is free";
}

/// Refuses work that would take more memory than is free. Running out would end the whole process.
pub(crate) fn require(what: &'static str, bytes: u64) -> Result<(), Message> {
    match (bytes >= WORTH_ASKING).then(free_now).flatten() {
        Some(free) if free < bytes => Err(needs_memory(what, format_bytes(bytes), format_bytes(free))),
        _ => Ok(()),
    }
}

/// Makes room for `more` items, if there is memory for them.
#[inline]
pub(crate) fn reserve<T>(what: &'static str, items: &mut Vec<T>, more: usize) -> Result<(), Message> {
    if items.capacity() - items.len() < more {
        let more = more.max(items.len());
        require(what, (more * size_of::<T>()) as u64)?;
        items.reserve(more);
    }
    Ok(())
}

/// An amount of memory as `--memory` takes it, rounded down.
pub(crate) fn format_bytes(bytes: u64) -> String {
    match bytes {
        MEGABYTE.. => format!("{}M", bytes / MEGABYTE),
        1024.. => format!("{}K", bytes / 1024),
        _ => format!("{bytes}B"),
    }
}

/// What many threads may plan to take. Growing vectors and the allocator's arenas reserve more addresses than they touch.
pub(crate) fn free() -> Option<u64> {
    [free_on_machine(), address_limit().map(|bytes| bytes / 2), container_limit()].into_iter().flatten().min()
}

/// What one more allocation may take.
fn free_now() -> Option<u64> {
    let less = |limit: Option<u64>, used: &str| {
        Some(limit?.saturating_sub(1024 * number_after("/proc/self/status", used)? + WORTH_ASKING))
    };
    [free_on_machine(), less(address_limit(), "VmSize:"), less(container_limit(), "VmRSS:")].into_iter().flatten().min()
}

fn number_after(file: &str, label: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

fn free_on_machine() -> Option<u64> {
    number_after("/proc/meminfo", "MemAvailable:").map(|kilobytes| kilobytes * 1024)
}

fn address_limit() -> Option<u64> {
    number_after("/proc/self/limits", "Max address space")
}

pub(crate) fn container_limit() -> Option<u64> {
    control_group_limit(&fs::read_to_string("/proc/self/cgroup").ok()?, Path::new("/sys/fs/cgroup"))
}

/// The tightest limit on the listed control groups and their parents, in either version of the interface.
fn control_group_limit(groups: &str, root: &Path) -> Option<u64> {
    let limit = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (folder, files) = match controllers {
            "" => ("", &["memory.max", "memory.high"][..]),
            "memory" => ("memory", &["memory.limit_in_bytes"][..]),
            _ => return None,
        };
        let paths = Path::new(group)
            .ancestors()
            .flat_map(|group| files.iter().map(move |file| root.join(folder).join(group).join(file)));
        paths.filter_map(|path| fs::read_to_string(path).ok()?.trim().parse().ok()).min()
    };
    groups.lines().filter_map(limit).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parent_control_group_limits_its_children() {
        let root = tempfile::tempdir().unwrap();
        let write = |file: &str, text: &str| {
            fs::create_dir_all(root.path().join(file).parent().unwrap()).unwrap();
            fs::write(root.path().join(file), text).unwrap();
        };
        write("job/step/memory.max", "max\n");
        assert_eq!(control_group_limit("0::/job/step\n", root.path()), None);
        write("job/memory.max", "5000\n");
        assert_eq!(control_group_limit("0::/job/step\n", root.path()), Some(5000));
        write("job/step/memory.high", "4500\n");
        assert_eq!(control_group_limit("0::/job/step\n", root.path()), Some(4500));
        write("memory/memory.limit_in_bytes", "4000\n");
        assert_eq!(control_group_limit("5:cpu:/\n4:memory:/unmounted\n0::/job\n", root.path()), Some(4000));
    }
}
