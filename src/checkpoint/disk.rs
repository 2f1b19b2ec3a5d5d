//! Locking and flushing, as far as the file system allows.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::{messages, reader};
use crate::{Error, Result};

/// Opens a file that no other process may write meanwhile, though any may read it.
pub fn open_to_write(path: &Path) -> Result<File> {
    let mut options = OpenOptions::new();
    options.read(true).write(true).create(true).truncate(false);
    // A lock there would keep readers out too, so the file is opened as shared for reading alone.
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 1);
    let file = reader::open(path, &options)?;
    if !cfg!(windows) && is_held(file.try_lock()) {
        return Err(Error::in_file(path, messages::in_use()));
    }
    Ok(file)
}

/// File systems without locks say so in many ways, and none of them is a reason to stop.
fn is_held(attempt: Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

pub fn flush(file: &File) -> io::Result<()> {
    file.sync_data().or_else(|error| {
        if is_unsupported(&error) {
            Ok(())
        } else {
            Err(error)
        }
    })
}

fn is_unsupported(error: &io::Error) -> bool {
    // ENOTTY, and ENOTSUP of macOS or ENOTSUPP of Linux, which have no kind.
    let codes: &[i32] = if cfg!(target_os = "macos") {
        &[25, 45]
    } else if cfg!(unix) {
        &[25, 524]
    } else {
        &[1, 50]
    };
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput
    ) || error
        .raw_os_error()
        .is_some_and(|code| codes.contains(&code))
}

/// Makes a new file's name outlast a power cut, where the system allows.
pub fn flush_folder_of(path: &Path) {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn only_a_held_lock_and_a_failed_write_are_fatal() {
        let [enolck, enotsupp, eopnotsupp, einval, eio, enospc] = [37, 524, 95, 22, 5, 28];
        for code in [enolck, enotsupp, eopnotsupp] {
            assert!(!is_held(Err(TryLockError::Error(
                io::Error::from_raw_os_error(code)
            ))));
        }
        assert!(is_held(Err(TryLockError::WouldBlock)));
        let passed = [enotsupp, eopnotsupp, einval, eio, enospc]
            .map(|code| is_unsupported(&io::Error::from_raw_os_error(code)));
        assert_eq!(passed, [true, true, true, false, false]);
    }
}
