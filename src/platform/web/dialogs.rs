//! Saving is a download. A file that is opened comes back through `Ugoki::open_received`.

use super::host;
use crate::platform::{FileEvent, PICTURE_SCALE, Pick};

/// Holds the file that the page has handed over, until it is polled.
#[derive(Default)]
pub struct FileDialogs(pub Option<FileEvent>);

impl FileDialogs {
    pub fn save(&mut self, name: &str, bytes: Vec<u8>) {
        host::save_file(name, &bytes);
    }

    pub fn save_as_png(&mut self, name: &str, svg: &str) {
        host::save_as_png(name, svg, PICTURE_SCALE);
    }

    pub fn fetch_single_file(&mut self) {
        host::fetch_single_file();
    }

    pub fn open(&mut self, pick: Pick) {
        host::pick_files(pick == Pick::Files, pick == Pick::Folder);
    }

    pub fn is_open(&self) -> bool {
        false
    }

    pub fn poll(&mut self) -> Option<FileEvent> {
        self.0.take()
    }
}
