//! A disk in memory, which can fill up.

use super::{Listed, Storage};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    io,
};

#[derive(Default)]
pub struct Memory {
    pub files: RefCell<BTreeMap<String, Vec<u8>>>,
    /// How many more writes succeed. `None` is a disk with room.
    pub writes_left: Cell<Option<usize>>,
    pub bytes_moved: Cell<usize>,
}

impl Clone for Memory {
    fn clone(&self) -> Self {
        Self { files: self.files.clone(), ..Self::default() }
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let bytes = self.files.borrow().get(name).cloned();
        self.bytes_moved.update(|moved| moved + bytes.as_ref().map_or(0, Vec::len));
        Ok(bytes)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        if self.writes_left.get() == Some(0) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.writes_left.update(|left| left.map(|left| left - 1));
        self.bytes_moved.update(|moved| moved + text.len());
        self.files.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.files.borrow_mut().remove(from).unwrap();
        assert!(self.files.borrow_mut().insert(to.into(), bytes).is_none(), "overwrote {to}");
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    /// The stamp is only the length, as on a disk whose clock is too coarse to show a change.
    fn list(&self, folder: &str) -> io::Result<Vec<Listed>> {
        let files = self.files.borrow();
        let inside = files.iter().filter(|(name, _)| name.starts_with(&format!("{folder}/")));
        Ok(inside
            .map(|(name, bytes)| Listed { name: name.clone(), stamp: bytes.len().to_string() })
            .collect())
    }
}
