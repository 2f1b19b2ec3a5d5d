//! The page as one HTML file that needs no server: with a recording of each method, or with the engines themselves.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;

use indicatif::HumanCount;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::assets;
use crate::Control;
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::{Output, note};
use crate::request::explorer::Explorer;

pub const DEFAULT_STEPS: u64 = 20_000;
/// Some tens of megabytes for each few methods.
pub const MOST_STEPS: u64 = 200_000;

/// In the index, what lies between these two links to the other files.
const LINKS: [&str; 2] = ["<!-- files -->", "<!-- /files -->"];

pub fn write_replay(
    file: &Path,
    explorer: &Explorer,
    steps: u64,
    control: &Control,
    out: &mut Output,
) -> Outcome {
    let recording = explorer.record(steps, control)?;
    write(
        file,
        &single_file("recording", "application/json", &script_json(&recording)),
        out,
    )?;
    if recording.is_cut_short {
        note!(
            "note: the replay ends after {} steps, before the search does; --limit sets that",
            HumanCount(steps)
        );
    }
    Ok(Answer::Yes)
}

/// `engines` holds the WebAssembly, compressed and in base 64.
pub fn write_site(file: &Path, engines: &Path, out: &mut Output) -> Outcome {
    let cannot_read = |error| Failure::Usage(format!("cannot read {}: {error}", engines.display()));
    write(
        file,
        &single_file(
            "engines",
            "text/plain",
            &fs::read_to_string(engines).map_err(cannot_read)?,
        ),
        out,
    )
}

fn write(file: &Path, html: &str, out: &mut Output) -> Outcome {
    let cannot_write =
        |cause: String| Failure::Usage(format!("cannot write {}: {cause}", file.display()));
    let is_stdout = file == Path::new("-");
    if file
        .to_str()
        .is_some_and(|name| name.starts_with(['[', '{']) || name.chars().all(|c| c.is_numeric()))
    {
        let name = file.display();
        return Err(Failure::Usage(format!(
            "--export takes the name of a file, and then the board: --export lesson.html {name}"
        )));
    } else if !is_stdout && holds_something_else(file) {
        return Err(cannot_write(
            "it exists and is not an HTML file; --export takes the name to write".into(),
        ));
    }
    match is_stdout {
        true => out.write_all(html.as_bytes())?,
        false => fs::write(file, html).map_err(|error| cannot_write(error.to_string()))?,
    }
    Ok(Answer::Yes)
}

/// `--export board.txt`, with the output's name forgotten, must not cost the user their board.
fn holds_something_else(file: &Path) -> bool {
    let mut start = Vec::new();
    let is_read = file.is_file()
        && fs::File::open(file)
            .and_then(|file| file.take(256).read_to_end(&mut start))
            .is_ok();
    let text = String::from_utf8_lossy(&start)
        .trim_start_matches(['\u{feff}', ' ', '\r', '\n'])
        .to_ascii_lowercase();
    is_read
        && !start.is_empty()
        && !["<!doctype html", "<html"]
            .iter()
            .any(|opening| text.starts_with(opening))
}

/// The page, with what it runs on as the text of a script element.
fn single_file(id: &str, media_type: &str, content: &str) -> String {
    let index = assets::find(assets::INDEX).unwrap_or_default();
    let (before, rest) = index.split_once(LINKS[0]).unwrap_or_default();
    let (_, after) = rest.split_once(LINKS[1]).unwrap_or_default();
    let styles: String = assets::ending("css")
        .into_iter()
        .map(|(_, text)| text)
        .collect();
    let modules: Map<String, Value> = assets::ending("js")
        .into_iter()
        .map(|(name, text)| (format!("page/{name}"), data_url(&name, text).into()))
        .collect();
    let imports = script_json(&json!({ "imports": modules }));
    format!(
        "{before}<style>{styles}</style>
<script type=\"importmap\">{imports}</script>
<script type=\"{media_type}\" id=\"{id}\">{content}</script>
<script type=\"module\">import \"page/main.js\";</script>{after}"
    )
}

/// A module in a `data:` URL has no folder, so its relative imports become the import map's names.
fn data_url(name: &str, module: &str) -> String {
    let folder = &name[..name.rfind('/').map_or(0, |slash| slash + 1)];
    let module = module
        .replace("from \"../", "from \"page/")
        .replace("from \"./", &format!("from \"page/{folder}"));
    let mut url = String::from("data:text/javascript;charset=utf-8,");
    for c in module.chars() {
        match c {
            '%' | '#' | '?' | '\n' | '\r' | '\t' => url += &format!("%{:02X}", c as u8),
            c => url.push(c),
        }
    }
    url
}

/// JSON in which nothing can end its script element.
fn script_json(value: &impl Serialize) -> String {
    serde_json::to_string(value)
        .unwrap_or_default()
        .replace('<', "\\u003c")
}
