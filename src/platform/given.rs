//! The files that a person has dropped on the window or chosen in a dialog.

use super::{FileEvent, read_file};
use crate::{classroom::MAX_HAND_INS, learn::progress, studio::project::path};
use std::{fs, io, path::PathBuf};

/// One file. Its path is its name, after those of the given folder and the folders within it.
pub struct LooseFile {
    pub path: String,
    pub bytes: Vec<u8>,
}

/// All that was given at once. Files are read only until they pass the limits of a class, which are above a project's.
pub struct Given {
    pub files: Vec<LooseFile>,
    /// Where it is on this computer, if one file or one folder was given. A browser does not say.
    pub disk_path: Option<PathBuf>,
    pub is_dropped: bool,
}

/// `web/files.js` does the same in a browser.
pub fn read_given(paths: &[PathBuf], is_dropped: bool) -> FileEvent {
    let disk_path = if let [only] = paths { Some(only.clone()) } else { None };
    let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut pending: Vec<_> = paths.iter().rev().map(|path| (name(path), path.clone())).collect();
    let mut room = progress::MAX_BYTES;
    let (mut files, mut folder_count) = (Vec::new(), 0);
    while let Some((path, real)) = pending.pop()
        && files.len() <= MAX_HAND_INS
        && folder_count <= 2 * MAX_HAND_INS
    {
        let mut take = || -> io::Result<bool> {
            if !real.is_dir() {
                let bytes = read_file(&real, room)?;
                let fits = bytes.len() <= room;
                room = room.saturating_sub(bytes.len());
                files.push(LooseFile { path: path.clone(), bytes });
                return Ok(fits);
            }
            folder_count += 1;
            for entry in fs::read_dir(&real)? {
                let entry = entry?;
                let (name, kind) = (name(&entry.path()), entry.file_type()?);
                // A link may lead anywhere, and a pipe may never end.
                if !path::is_ignored(&name) && (kind.is_file() || kind.is_dir()) {
                    pending.push((format!("{path}/{name}"), entry.path()));
                }
            }
            Ok(true)
        };
        match take() {
            Ok(true) => {}
            Ok(false) => break,
            Err(error) => return FileEvent::Unreadable(real, error),
        }
    }
    FileEvent::Given(Given { files, disk_path, is_dropped })
}
