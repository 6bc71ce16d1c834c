//! Takes files from a folder that the caller can read: all of them, or those that a program names.

use super::{
    Project, ProjectError, Result,
    mentions::{Library, Mentions},
    path::{self, FONTS, PICTURES, SOUNDS},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

/// The folders in which Pygame Zero looks a name up, with the extensions that it tries.
const ZERO_FOLDERS: [(&str, &str); 4] =
    [("images", PICTURES), ("sounds", SOUNDS), ("music", SOUNDS), ("fonts", FONTS)];
/// No more names than this are looked up for one source before it runs.
const MAX_NAMES: usize = 2_000;
/// No more paths than this are listed. Links can make folders without end.
const MAX_LISTINGS: usize = 5_000;

/// A folder on a disk. Paths are plain and relative to it, and nothing outside it may be given.
pub trait Folder {
    /// The names in the folder at `path`, or `None` if that is not a folder.
    fn list(&self, path: &str) -> Option<Vec<String>>;

    /// The file at `path`. One that is over [`super::MAX_BYTES`] may be cut a byte after that.
    fn read(&self, path: &str) -> Option<Vec<u8>>;
}

/// A folder as a program may see it. Each of its folders is listed once, so that a replay gets the
/// same answer, and a crowded folder is not read again for each name.
pub struct Listings<'a> {
    folder: &'a dyn Folder,
    known: &'a mut KnownListings,
}

/// The visible names of each folder that has been listed, in order.
pub type KnownListings = BTreeMap<String, Option<Rc<[String]>>>;

impl<'a> Listings<'a> {
    pub fn new(folder: &'a dyn Folder, known: &'a mut KnownListings) -> Self {
        Self { folder, known }
    }

    fn names(&mut self, path: &str) -> Option<Rc<[String]>> {
        if !self.known.contains_key(path) && self.known.len() < MAX_LISTINGS {
            let names = self.folder.list(path).map(|mut names| {
                names.retain(|name| !path::is_ignored(name));
                names.sort_unstable();
                names.into()
            });
            self.known.insert(path.to_owned(), names);
        }
        self.known.get(path)?.clone()
    }

    /// The names in the folder at a plain path, in any letter case.
    pub fn list(&mut self, path: &str) -> Option<Vec<String>> {
        let names = self.locate(path).and_then(|path| self.names(&path))?;
        Some(names.iter().map(|name| path::composed(name)).collect())
    }

    /// The disk's own spelling of a plain path.
    fn locate(&mut self, path: &str) -> Option<String> {
        path.split('/').filter(|part| !part.is_empty()).try_fold(String::new(), |folder, part| {
            let names = self.names(&folder)?;
            let is_alike = |name: &&String| {
                name.eq_ignore_ascii_case(part)
                    || !name.is_ascii() && path::composed(name).eq_ignore_ascii_case(part)
            };
            let exact = names.iter().find(|name| *name == part);
            Some(child(&folder, exact.or_else(|| names.iter().find(is_alike))?))
        })
    }
}

fn child(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

impl Project {
    /// A project of all the files in and below a folder.
    pub fn from_folder(name: &str, folder: &dyn Folder) -> Result<Self> {
        let mut project = Self::empty(name);
        let (mut pending, known) = (vec![String::new()], &mut KnownListings::new());
        while let Some(path) = pending.pop() {
            if known.len() == MAX_LISTINGS {
                return Err(ProjectError::TooManyFiles);
            } else if let Some(names) = Listings::new(folder, known).names(&path) {
                pending.extend(names.iter().rev().map(|name| child(&path, name)));
            } else if let Some(bytes) = folder.read(&path) {
                project.insert(&path, &bytes)?;
            } else {
                return Err(ProjectError::Unreadable { path });
            }
        }
        project.finish()
    }

    /// A project of one source, with the files of its folder that it is seen to import or name. A
    /// run takes any others from the folder when the program opens them.
    pub fn from_lone_file(file_name: &str, source: &[u8], folder: &dyn Folder) -> Result<Self> {
        let mut project = Self::new(path::stem(file_name), file_name, source)?;
        let is_zero = project.library() == Some(Library::PygameZero);
        let (mut scanned, known) = (BTreeSet::new(), &mut KnownListings::new());
        let folder = &mut Listings::new(folder, known);
        loop {
            let next = project.sources().find(|(path, _)| !scanned.contains(*path));
            let Some((path, source)) = next else { return Ok(project) };
            scanned.insert(path.to_owned());
            let mentions = Mentions::of(source);
            let modules = mentions.imports.iter().chain(&mentions.members);
            let mut named: Vec<_> = modules.flat_map(|module| module_files(module, path)).collect();
            named.extend(named_files(
                &mentions,
                &format!("{PICTURES} {SOUNDS} {FONTS} txt csv json"),
            ));
            if is_zero {
                named.extend(zero_files(&mentions, folder));
            }
            for asked in named.iter().take(MAX_NAMES) {
                // What does not fit is refused if the program does open it.
                let _ = project.fetch_listed(asked, folder);
            }
        }
    }

    /// Takes the file that the program means by `asked` from the folder, unless the project has it.
    pub fn fetch(&mut self, asked: &str, folder: &dyn Folder) -> Result<()> {
        self.fetch_listed(asked, &mut Listings::new(folder, &mut KnownListings::new()))
    }

    /// Like [`Self::fetch`], for a caller that asks for many files.
    pub fn fetch_listed(&mut self, asked: &str, disk: &mut Listings) -> Result<()> {
        let exact = path::candidates(asked, &self.main);
        if exact.iter().any(|path| self.files.find(path).is_some()) {
            return Ok(());
        }
        let parent = path::folder(exact.first().map_or("", String::as_str));
        let has_parent = !exact.is_empty() && disk.locate(parent).is_some();
        let shortened = if has_parent { Vec::new() } else { self.shortened(asked) };
        for path in exact.iter().chain(&shortened) {
            let Some(path) = disk.locate(path) else { continue };
            if self.files.get(&path::composed(&path)).is_some() {
                break;
            }
            if let Some(bytes) = disk.folder.read(&path) {
                return self.insert(&path, &bytes).map(drop);
            }
        }
        Ok(())
    }

    /// The pictures, sounds and fonts that the sources name and the project lacks, for a browser
    /// to ask for. A run finds any others.
    pub fn missing_files(&self) -> Vec<String> {
        let media = format!("{PICTURES} {SOUNDS} {FONTS}");
        let named = self.sources().flat_map(|(_, text)| named_files(&Mentions::of(text), &media));
        let has_name = |name: &str| {
            self.files.paths().any(|path| path::file_name(path).eq_ignore_ascii_case(name))
        };
        // A string may be only the last part of a path, or a pattern for several.
        let missing = named
            .take(MAX_NAMES)
            .filter(|asked| !asked.contains(['{', '%', '*']) && !has_name(path::file_name(asked)));
        missing.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The library of the main file, or else of any source.
    pub fn library(&self) -> Option<Library> {
        let others = self.sources().map(|(_, text)| text);
        self.source(&self.main)
            .into_iter()
            .chain(others)
            .find_map(|text| Mentions::of(text).library())
    }
}

/// The files that an import in the source at `from` may run.
fn module_files(module: &str, from: &str) -> Vec<String> {
    let name = module.trim_start_matches('.');
    let mut folder = match module.len() - name.len() {
        0 => String::new(),
        dots => format!("/{}/{}", path::folder(from), "../".repeat(dots - 1)),
    };
    let mut files = Vec::new();
    for part in name.split('.').filter(|_| module.len() <= path::MAX_LENGTH) {
        files.extend([format!("{folder}{part}.py"), format!("{folder}{part}/__init__.py")]);
        folder = format!("{folder}{part}/");
    }
    files
}

/// The strings that are paths with one of these extensions.
fn named_files(mentions: &Mentions, extensions: &str) -> Vec<String> {
    let is_path = |text: &str| {
        text.len() <= path::MAX_LENGTH
            && !text.contains('\n')
            && path::has_extension(text, extensions)
            && !path::stem(text).is_empty()
    };
    let paths = mentions.strings.iter().filter(|text| is_path(text));
    paths.map(|text| path::composed(&text.replace("\\\\", "/").replace('\\', "/"))).collect()
}

/// Pygame Zero names a file by its stem alone, in a string or as in `sounds.jump`.
fn zero_files(mentions: &Mentions, folder: &mut Listings) -> Vec<String> {
    let attributes =
        mentions.names.iter().filter(|(owner, _)| matches!(*owner, "images" | "sounds"));
    let stems: BTreeSet<_> = attributes.map(|(_, name)| name).chain(&mentions.strings).collect();
    let mut files = Vec::new();
    for (name, extensions) in ZERO_FOLDERS {
        let listed = folder.list(name).unwrap_or_default();
        let named = listed.iter().filter(|file| {
            path::has_extension(file, extensions) && stems.contains(&path::stem(file))
        });
        files.extend(named.map(|file| child(name, file)));
    }
    files
}
