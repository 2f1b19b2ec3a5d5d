//! The page's second file, which holds Python, the editor and the debugger for the Code view.
//!
//! It is made with Node, so the crate cannot embed it. The server only hands it to the browser,
//! where a learner's program then runs.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::outcome::{Failure, Outcome};

/// The name that `scripts/site` gives it, and that the page asks for.
pub const NAME: &str = "queens-code.js";

/// How `web/workbench/build.js` starts it.
const SIGNATURE: &[u8] = b"/*! queens-code.js";

/// The file that `--code` names, or else the one beside this program, as in a release's archive.
pub fn load(named: Option<&Path>) -> Outcome<Option<Vec<u8>>> {
    let Some(file) = named.map(in_folder).or_else(beside_the_program) else {
        return Ok(None);
    };
    let name = file.display();
    let bytes =
        fs::read(&file).map_err(|error| Failure::Usage(format!("cannot read {name}: {error}")))?;
    if !bytes.starts_with(SIGNATURE) {
        return Err(Failure::Usage(format!(
            "{name} is not the {NAME} that `scripts/site` writes; \
             open a program of your own in the page's Code view"
        )));
    }
    Ok(Some(bytes))
}

/// The folder that `scripts/site` wrote may be named in place of the file.
fn in_folder(path: &Path) -> PathBuf {
    if path.is_dir() {
        path.join(NAME)
    } else {
        path.to_owned()
    }
}

fn beside_the_program() -> Option<PathBuf> {
    let file = env::current_exe().ok()?.with_file_name(NAME);
    file.is_file().then_some(file)
}
