//! The page's files, embedded in the binary.

use std::path::Path;

use include_dir::{Dir, include_dir};

pub const INDEX: &str = "index.html";

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");

/// One file of the page.
pub struct Asset {
    /// Its path from the page's folder, with `/` on every system.
    pub name: String,
    pub text: &'static str,
}

pub fn find(name: &str) -> Option<&'static str> {
    PAGE.get_file(name)?.contents_utf8()
}

/// Every JavaScript file.
pub fn scripts() -> Vec<Asset> {
    let mut scripts = Vec::new();
    let mut folders = vec![&PAGE];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            let name = file.path().to_string_lossy().replace('\\', "/");
            if let Some(text) = file.contents_utf8()
                && name.ends_with(".js")
            {
                scripts.push(Asset { name, text });
            }
        }
    }
    scripts
}

pub fn media_type(name: &str) -> &'static str {
    let extension = Path::new(name).extension();
    match extension.and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    }
}
