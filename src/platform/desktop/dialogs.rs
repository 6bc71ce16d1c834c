//! The system's dialogs for saving and opening a file. The window keeps drawing while one is up.

use crate::platform::{FileEvent, read_file, write_file};
use rfd::AsyncFileDialog;
use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

/// A desktop with no dialog service answers "cancelled", sooner than any person could.
const TOO_QUICK: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct FileDialogs(Option<JoinHandle<Option<FileEvent>>>);

impl FileDialogs {
    /// As if one were up for ever, so that no other is shown and no file is written.
    #[cfg(test)]
    pub fn never_answered() -> Self {
        Self(Some(thread::spawn(|| {
            loop {
                thread::park();
            }
        })))
    }

    pub fn save(&mut self, name: &str, bytes: Vec<u8>) {
        if self.is_open() {
            return;
        }
        let (began, name) = (Instant::now(), name.to_owned());
        let asking = AsyncFileDialog::new().set_file_name(&name).save_file();
        self.0 = Some(thread::spawn(move || match pollster::block_on(asking) {
            Some(file) => Some(FileEvent::Saved(
                write_file(file.path(), &bytes).map(|()| file.path().to_owned()),
            )),
            None => (began.elapsed() < TOO_QUICK)
                .then(|| FileEvent::Saved(save_to_downloads(&name, &bytes))),
        }));
    }

    pub fn save_as_png(&mut self, name: &str, svg: &str) {
        match super::png(svg) {
            Ok(bytes) => self.save(name, bytes),
            Err(error) => self.0 = Some(thread::spawn(|| Some(FileEvent::Saved(Err(error))))),
        }
    }

    /// Reads one byte more than `limit` at most.
    pub fn open(&mut self, limit: usize) {
        if self.is_open() {
            return;
        }
        let (began, asking) = (Instant::now(), AsyncFileDialog::new().pick_file());
        self.0 = Some(thread::spawn(move || match pollster::block_on(asking) {
            Some(file) => {
                Some(FileEvent::Opened(file.path().to_owned(), read_file(file.path(), limit)))
            }
            None => (began.elapsed() < TOO_QUICK).then_some(FileEvent::NoDialog),
        }));
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn poll(&mut self) -> Option<FileEvent> {
        self.0.take_if(|thread| thread.is_finished())?.join().ok()?
    }
}

/// Under a name that no other file has.
fn save_to_downloads(name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let folder = dirs::download_dir()
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default();
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let numbered = (2..10_000).map(|number| format!("{stem}-{number}.{ending}"));
    let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
    let path = paths.find(|path| !Path::exists(path)).ok_or(io::ErrorKind::AlreadyExists)?;
    File::create_new(&path)?.write_all(bytes).map(|()| path)
}
