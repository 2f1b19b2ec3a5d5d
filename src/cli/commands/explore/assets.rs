//! The page's files, embedded in the binary.

use include_dir::{Dir, include_dir};

pub const INDEX: &str = "index.html";

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");

pub fn find(name: &str) -> Option<&'static str> {
    PAGE.get_file(name)?.contents_utf8()
}

/// The name and text of each file of one kind, in the order of their names, as the index links to the style sheets.
pub fn ending(extension: &str) -> Vec<(String, &'static str)> {
    let (mut folders, mut found) = (vec![&PAGE], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let files = folder
            .files()
            .filter(|file| file.path().extension().is_some_and(|own| own == extension));
        found.extend(files.filter_map(|file| {
            Some((
                file.path().to_str()?.replace('\\', "/"),
                file.contents_utf8()?,
            ))
        }));
    }
    found.sort_unstable();
    found
}

pub fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    }
}
