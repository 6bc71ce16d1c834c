//! The system's dialogs for saving and opening a file. The window keeps drawing while one is up.

use crate::platform::{FileEvent, Pick, read_file, read_given, write_file};
use rfd::{AsyncFileDialog, FileHandle};
use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

/// A dialog that is cancelled sooner than this never appeared. A desktop with no dialog service
/// answers "cancelled" at once.
const MIN_HUMAN_DELAY: Duration = Duration::from_millis(400);
const MAX_SINGLE_FILE_BYTES: usize = 50_000_000;

/// The system's file dialogs, of which one is open at a time.
#[derive(Default)]
pub struct FileDialogs {
    /// The thread that waits for the open dialog, if one is open.
    waiting: Option<JoinHandle<Option<FileEvent>>>,
    is_disabled: bool,
}

impl FileDialogs {
    /// Ignores every request, so that a test shows no dialog and writes no file.
    #[cfg(test)]
    pub fn never_answered() -> Self {
        Self { waiting: None, is_disabled: true }
    }

    pub fn save(&mut self, name: &str, bytes: Vec<u8>) {
        if self.is_open() || self.is_disabled {
            return;
        }
        let (began, name) = (Instant::now(), name.to_owned());
        let extension = name.rsplit('.').next().unwrap_or_default().to_owned();
        // Windows hides a known extension, and puts it back only if there is a filter.
        let dialog = AsyncFileDialog::new().add_filter(extension.to_uppercase(), &[&extension]);
        let dialog = dialog.set_file_name(&name).save_file();
        self.waiting = Some(thread::spawn(move || match pollster::block_on(dialog) {
            Some(file) => {
                let path = with_extension(file.path(), &extension);
                let written = write_file(&path, &bytes);
                Some(FileEvent::Saved(path, written))
            }
            None => (began.elapsed() < MIN_HUMAN_DELAY).then(|| {
                match save_to_downloads(&name, &bytes) {
                    Ok(path) => FileEvent::Saved(path, Ok(())),
                    Err(error) => FileEvent::Saved(name.into(), Err(error)),
                }
            }),
        }));
    }

    pub fn save_as_png(&mut self, name: &str, svg: &str) {
        match super::png(svg) {
            Ok(bytes) => self.save(name, bytes),
            Err(error) => {
                let event = FileEvent::Saved(name.into(), Err(error));
                self.waiting = Some(thread::spawn(|| Some(event)));
            }
        }
    }

    /// Starts to read the single-file build, which arrives as a [`FileEvent::SingleFile`].
    pub fn fetch_single_file(&mut self) {
        if self.is_open() || self.is_disabled {
            return;
        }
        let read = || {
            let bytes = read_file(&super::single_file_path()?, MAX_SINGLE_FILE_BYTES)?;
            let text = String::from_utf8(bytes).ok();
            let text = text.filter(|text| text.len() <= MAX_SINGLE_FILE_BYTES);
            text.ok_or(io::ErrorKind::InvalidData.into())
        };
        self.waiting = Some(thread::spawn(move || Some(FileEvent::SingleFile(read()))));
    }

    pub fn open(&mut self, pick: Pick) {
        if self.is_open() || self.is_disabled {
            return;
        }
        let dialog = AsyncFileDialog::new();
        match pick {
            Pick::File => self.read_chosen(dialog.pick_file(), |file| vec![file]),
            Pick::Files => self.read_chosen(dialog.pick_files(), |files| files),
            Pick::Folder => self.read_chosen(dialog.pick_folder(), |folder| vec![folder]),
        }
    }

    fn read_chosen<T: 'static>(
        &mut self,
        dialog: impl Future<Output = Option<T>> + Send + 'static,
        as_list: fn(T) -> Vec<FileHandle>,
    ) {
        let began = Instant::now();
        self.waiting = Some(thread::spawn(move || match pollster::block_on(dialog).map(as_list) {
            Some(files) => {
                let paths: Vec<_> = files.iter().map(|file| file.path().to_owned()).collect();
                Some(read_given(&paths, false))
            }
            None => (began.elapsed() < MIN_HUMAN_DELAY).then_some(FileEvent::NoDialog),
        }));
    }

    pub fn is_open(&self) -> bool {
        self.waiting.is_some()
    }

    /// Returns the outcome once, when the dialog has closed.
    pub fn poll(&mut self) -> Option<FileEvent> {
        self.waiting.take_if(|thread| thread.is_finished())?.join().ok()?
    }
}

/// Adds `extension` to a name that was typed without one, as Linux's dialogs do not. A file that the
/// dialog did not ask about is never replaced.
fn with_extension(chosen: &Path, extension: &str) -> PathBuf {
    let completed = chosen.with_extension(extension);
    let is_bare = chosen.extension().is_none() && !chosen.exists();
    if is_bare && !completed.exists() { completed } else { chosen.to_owned() }
}

/// Saves in the downloads folder, or else the home folder, under a name that no other file has.
fn save_to_downloads(name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let folder = dirs::download_dir()
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let numbered = (2..10_000).map(|number| format!("{stem}-{number}.{extension}"));
    let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
    let path = paths.find(|path| !Path::exists(path)).ok_or(io::ErrorKind::AlreadyExists)?;
    File::create_new(&path)?.write_all(bytes).map(|()| path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_name_gets_its_extension_unless_that_would_replace_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        for name in ["taken.png", "confirmed"] {
            File::create(path(name)).unwrap();
        }
        for (typed, saved) in [
            ("new", "new.png"),
            ("new.PNG", "new.PNG"),
            ("taken", "taken"),
            ("confirmed", "confirmed"),
        ] {
            assert_eq!(with_extension(&path(typed), "png"), path(saved));
        }
    }
}
