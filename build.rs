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

fn add(path: &Path, checksum: &mut crc32fast::Hasher) {
    let Ok(entries) = fs::read_dir(path) else {
        return checksum.update(&fs::read(path).expect("it is source"));
    };
    let mut paths = Vec::from_iter(entries.map(|entry| entry.expect("it is source").path()));
    paths.sort();
    paths.iter().for_each(|path| add(path, checksum));
}
