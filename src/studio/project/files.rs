//! Files by their paths. A folder exists only as the start of a path.

use std::{collections::BTreeMap, sync::Arc};

/// Files in the order of their paths.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Files(BTreeMap<String, Arc<[u8]>>);

/// The rest of `path` if it is below `folder`, in any letter case.
fn below<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    if folder.is_empty() {
        return Some(path);
    }
    let (start, rest) = path.split_at_checked(folder.len())?;
    rest.strip_prefix('/').filter(|_| start.eq_ignore_ascii_case(folder))
}

impl Files {
    pub fn get(&self, path: &str) -> Option<&Arc<[u8]>> {
        self.0.get(path)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<[u8]>)> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), bytes))
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The path of the file at `path`, or else of one that differs only in letter case.
    pub fn find(&self, path: &str) -> Option<&str> {
        let exact = self.0.get_key_value(path).map(|(found, _)| found.as_str());
        exact.or_else(|| self.paths().find(|other| other.eq_ignore_ascii_case(path)))
    }

    /// The names of the files and folders in a folder, or `None` if it holds nothing.
    pub fn list(&self, folder: &str) -> Option<Vec<&str>> {
        let inside = self.paths().filter_map(|path| below(path, folder)?.split('/').next());
        let mut names: Vec<_> = inside.collect();
        names.sort_unstable();
        names.dedup();
        (!names.is_empty()).then_some(names)
    }

    /// The count of files and of bytes that there would be with `size` bytes at `path`.
    pub fn totals_with(&self, path: &str, size: usize) -> (usize, usize) {
        let others = self.iter().filter(|(other, _)| *other != path);
        others.fold((1, size), |(count, sum), (_, bytes)| {
            (count + 1, sum.saturating_add(bytes.len()))
        })
    }

    /// Whether `path` is a folder, or leads through a file. No disk could hold both.
    pub fn clashes_with(&self, path: &str) -> bool {
        self.paths().any(|other| below(other, path).or_else(|| below(path, other)).is_some())
    }

    pub fn insert(&mut self, path: String, bytes: Arc<[u8]>) {
        self.0.insert(path, bytes);
    }

    pub fn remove(&mut self, path: &str) -> Option<Arc<[u8]>> {
        self.0.remove(path)
    }

    /// Takes the files out of a folder that holds them all, as often as there is one.
    pub(super) fn drop_top_folders(&mut self) {
        loop {
            let first = self.paths().next().and_then(|path| path.split_inclusive('/').next());
            let Some(top) = first.filter(|top| top.ends_with('/')) else { return };
            let inside = self
                .iter()
                .map(|(path, bytes)| Some((path.strip_prefix(top)?.to_owned(), Arc::clone(bytes))));
            let Some(files) = inside.collect() else { return };
            self.0 = files;
        }
    }
}
