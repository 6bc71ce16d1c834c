//! Writing a file so that a failure or a crash leaves the old one whole.

use std::{
    fs::{self, File, Permissions},
    io::{self, Write},
    path::{self, Path},
};

/// The extension of a file that is still being written.
pub const UNFINISHED: &str = "unfinished";

/// Writes a temporary file beside `path` and then renames it. Missing folders are made.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming would replace a link, or a device such as /dev/stdout, rather than write to it.
    let path = &fs::canonicalize(path).or_else(|_| path::absolute(path))?;
    let Some(folder) = path.parent().filter(|_| path.is_file() || !path.exists()) else {
        return fs::write(path, bytes);
    };
    // A rename would replace a read-only file without asking, and would not keep a private one private.
    let permissions = fs::metadata(path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    fs::create_dir_all(folder)?;
    // `File::create_new` gives the usual permissions, where tempfile's own would be private.
    let mut file = tempfile::Builder::new()
        .suffix(&format!(".{UNFINISHED}"))
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
