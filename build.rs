//! The command embeds the explorer's folder, so a new file there must build it again.

fn main() {
    println!("cargo::rerun-if-changed=web/page");
}
