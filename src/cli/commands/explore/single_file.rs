//! Makes the page one HTML file, without a bundler.
//!
//! What the index links to is written into it. Each module becomes a `data:` address in an import
//! map, under the name `page/` and its path.

use std::collections::BTreeMap;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::assets::{self, Asset};

/// The index links to its other files between these two comments, one to a line.
const LINKS_START: &str = "<!-- files -->";
const LINKS_END: &str = "<!-- /files -->";

/// Data that the page reads from the script element of this id, in place of asking a server.
pub struct Embedded {
    id: &'static str,
    /// Compressed with gzip, and in base 64, so nothing in it can end its element.
    packed: String,
}

impl Embedded {
    pub fn bytes(id: &'static str, bytes: &[u8]) -> Self {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let compressed = encoder.write_all(bytes).and_then(|()| encoder.finish());
        Self {
            id,
            packed: BASE64_STANDARD.encode(compressed.expect("a vector takes any bytes")),
        }
    }

    pub fn json(id: &'static str, value: &impl Serialize) -> Self {
        let json = serde_json::to_vec(value).expect("the page's data has only text as keys");
        Self::bytes(id, &json)
    }

    fn element(&self) -> String {
        let Self { id, packed } = self;
        format!("<script type=\"text/plain\" id=\"{id}\">{packed}</script>\n")
    }
}

pub fn html(data: &[Embedded]) -> String {
    let index = assets::find(assets::INDEX).expect("the page has an index");
    let (before, rest) = index.split_once(LINKS_START).expect("it marks its links");
    let (links, after) = rest.split_once(LINKS_END).expect("it marks their end");

    let mut html = before.to_owned();
    html += &import_map();
    html.extend(data.iter().map(Embedded::element));
    html.extend(links.lines().filter_map(inlined));
    html + after
}

/// The element that holds the file which a line of the index links to.
fn inlined(line: &str) -> Option<String> {
    if let Some(name) = attribute(line, "href") {
        return Some(format!("<style>{}</style>\n", assets::find(name)?));
    }
    let name = attribute(line, "src")?;
    if attribute(line, "type") == Some("module") {
        return Some(format!(
            "<script type=\"module\">import \"page/{name}\";</script>\n"
        ));
    }
    Some(format!("<script>{}</script>\n", assets::find(name)?))
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let (_, rest) = tag.split_once(&format!(" {name}=\""))?;
    let (value, _) = rest.split_once('"')?;
    Some(value)
}

fn import_map() -> String {
    #[derive(Serialize)]
    struct ImportMap {
        imports: BTreeMap<String, String>,
    }

    let mut imports = BTreeMap::new();
    for module in assets::scripts() {
        let address = data_address(&with_mapped_imports(&module));
        imports.insert(format!("page/{}", module.name), address);
    }
    let map = script_json(&ImportMap { imports });
    format!("<script type=\"importmap\">{map}</script>\n")
}

/// A module at a `data:` address has no folder, so its relative imports become names in the map.
fn with_mapped_imports(module: &Asset) -> String {
    const IMPORT: &str = "from \"";
    let mut pieces = module.text.split(IMPORT);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        text += IMPORT;
        match piece.split_once('"') {
            Some((path, rest)) if path.starts_with('.') => {
                text += &format!("page/{}\"{rest}", resolve(&module.name, path));
            }
            _ => text += piece,
        }
    }
    text
}

/// The name of the file that `importer` calls `path`.
fn resolve(importer: &str, path: &str) -> String {
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        if part == ".." {
            parts.pop();
        } else if part != "." {
            parts.push(part);
        }
    }
    parts.join("/")
}

fn data_address(module: &str) -> String {
    let mut address = String::from("data:text/javascript;charset=utf-8,");
    for character in module.chars() {
        // Only these would be decoded, end the text or be dropped from it.
        if matches!(character, '%' | '#' | '?' | '\n' | '\r' | '\t') {
            address += &format!("%{:02X}", u32::from(character));
        } else {
            address.push(character);
        }
    }
    address
}

/// JSON in which nothing can end its script element.
fn script_json(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("the page's data has only text as keys");
    json.replace('<', "\\u003c")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_are_resolved_at_any_depth() {
        assert_eq!(resolve("main.js", "./ui/dom.js"), "ui/dom.js");
        assert_eq!(resolve("a/b/c.js", "../../store.js"), "store.js");
        assert_eq!(resolve("a/b/c.js", "../d.js"), "a/d.js");
    }
}
