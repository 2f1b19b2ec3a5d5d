//! What the operating system says about memory, in bytes. Each figure is `None` where it has none.

use std::fs;
use std::path::Path;

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

#[derive(Default)]
pub struct Used {
    /// All that is reserved, touched or not. This is what `ulimit -v` limits.
    pub addresses: u64,
    /// What is really in memory. This is what a container limits.
    pub resident: u64,
}

pub fn free_on_machine() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    // The library gives 0 on a system that it does not know, such as WebAssembly.
    Some(system.available_memory()).filter(|&bytes| bytes > 0)
}

pub fn used_by_this_process() -> Option<Used> {
    let id = sysinfo::get_current_pid().ok()?;
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, wanted);
    let process = system.process(id)?;
    Some(Used {
        addresses: process.virtual_memory(),
        resident: process.memory(),
    })
}

/// The limit of `ulimit -v`.
#[cfg(unix)]
pub fn address_limit() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::As).current
}

#[cfg(not(unix))]
pub fn address_limit() -> Option<u64> {
    None
}

/// The limit of the container or the Slurm job that this process runs in.
///
/// sysinfo reads only the root control group, and Slurm sets its limits several levels below that.
pub(crate) fn container_limit() -> Option<u64> {
    let groups = fs::read_to_string("/proc/self/cgroup").ok()?;
    tightest_limit(&groups, Path::new("/sys/fs/cgroup"))
}

/// The tightest limit on the listed control groups and their parents.
fn tightest_limit(groups: &str, root: &Path) -> Option<u64> {
    groups
        .lines()
        .filter_map(|line| limit_of_group(line, root))
        .min()
}

/// The line is `NUMBER:CONTROLLERS:/GROUP`.
fn limit_of_group(line: &str, root: &Path) -> Option<u64> {
    let (_number, rest) = line.split_once(':')?;
    let (controllers, group) = rest.split_once(":/")?;
    // Version 2 of the interface names no controller, and version 1 has a folder for each.
    let files: &[&str] = match controllers {
        "" => &["memory.max", "memory.high"],
        "memory" => &["memory.limit_in_bytes"],
        _ => return None,
    };
    let mut limits = Vec::new();
    for group in Path::new(group).ancestors() {
        for file in files {
            let text = fs::read_to_string(root.join(controllers).join(group).join(file));
            // Where there is no limit, the file is missing or says "max".
            limits.extend(text.ok().and_then(|text| text.trim().parse::<u64>().ok()));
        }
    }
    limits.into_iter().min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parent_control_group_limits_its_children() {
        let root = tempfile::tempdir().unwrap();
        let write = |file: &str, text: &str| {
            let path = root.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        };
        write("job/step/memory.max", "max\n");
        assert_eq!(tightest_limit("0::/job/step\n", root.path()), None);
        write("job/memory.max", "5000\n");
        assert_eq!(tightest_limit("0::/job/step\n", root.path()), Some(5000));
        write("job/step/memory.high", "4500\n");
        assert_eq!(tightest_limit("0::/job/step\n", root.path()), Some(4500));
        write("memory/memory.limit_in_bytes", "4000\n");
        let both_versions = "5:cpu:/\n4:memory:/unmounted\n0::/job\n";
        assert_eq!(tightest_limit(both_versions, root.path()), Some(4000));
    }

    #[test]
    fn the_machine_tells_its_memory() {
        let used = used_by_this_process().unwrap();
        assert!(used.resident > 0 && free_on_machine().is_some());
    }
}
