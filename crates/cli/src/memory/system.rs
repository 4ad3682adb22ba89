//! The limits that the system sets on this process's memory.

use std::fs;
use std::path::Path;

/// In bytes, with `usize::MAX` for no limit.
#[derive(Debug)]
pub(super) struct System {
    /// `ulimit -v`.
    pub(super) addresses: usize,
    /// `ulimit -d`.
    pub(super) data: usize,
    /// That of a control group, as in a container.
    pub(super) resident: usize,
}

impl System {
    pub(super) fn read() -> System {
        let [addresses, data] = resource_limits();
        let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
        let resident = group_limit(Path::new("/sys/fs/cgroup"), &groups).unwrap_or(usize::MAX);
        System { addresses, data, resident }
    }
}

#[cfg(unix)]
fn resource_limits() -> [usize; 2] {
    [rlimit::Resource::AS, rlimit::Resource::DATA].map(|resource| {
        resource.get_soft().ok().and_then(|soft| soft.try_into().ok()).unwrap_or(usize::MAX)
    })
}

#[cfg(not(unix))]
fn resource_limits() -> [usize; 2] {
    [usize::MAX; 2]
}

/// The least limit of the `groups` that the process is in, and of those above them.
fn group_limit(root: &Path, groups: &str) -> Option<usize> {
    let limit_of = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (root, file) = match controllers {
            "" => (root.to_owned(), "memory.max"),
            "memory" => (root.join("memory"), "memory.limit_in_bytes"),
            _ => return None,
        };
        let read =
            |group| fs::read_to_string(root.join(group).join(file)).ok()?.trim().parse().ok();
        Path::new(group.trim_start_matches('/')).ancestors().filter_map(read).min()
    };
    groups.lines().filter_map(limit_of).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_is_held_to_the_limits_above_it() {
        let root = tempfile::tempdir().unwrap();
        for (file, limit) in [
            ("a/b/memory.max", "max\n"),
            ("a/memory.max", "500\n"),
            ("memory/memory.limit_in_bytes", "70\n"),
        ] {
            let path = root.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, limit).unwrap();
        }
        assert_eq!(group_limit(root.path(), "0::/a/b\n"), Some(500));
        assert_eq!(group_limit(root.path(), "3:cpu:/a\n2:memory:/box\n"), Some(70));
        assert_eq!(group_limit(root.path(), "0::/\n"), None);
    }
}
