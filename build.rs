//! Names the build after the counters' source, so that a recorded result says which code found it.

use std::fs;
use std::path::Path;

fn main() {
    // The command embeds the explorer's folder, so a new file there must build it again.
    println!("cargo::rerun-if-changed=web/page");
    let mut checksum = crc32fast::Hasher::new();
    for folder in ["src/count", "src/tables"] {
        println!("cargo::rerun-if-changed={folder}");
        add(Path::new(folder), &mut checksum);
    }
    println!("cargo::rustc-env=QUEENS_SOURCE={:08x}", checksum.finalize());
}

/// Adds a file, or all that a folder holds, in the order of the names.
fn add(path: &Path, checksum: &mut crc32fast::Hasher) {
    if path.is_file() {
        checksum.update(&fs::read(path).expect("the source can be read"));
        return;
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(path).expect("the source can be listed") {
        paths.push(entry.expect("the source can be listed").path());
    }
    paths.sort();
    for path in &paths {
        add(path, checksum);
    }
}
