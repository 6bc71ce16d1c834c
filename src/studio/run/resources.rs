//! What all the states of one run share: its files, and what has been learnt about the program.
//! Going back in time forgets none of this.

use super::keys;
use crate::{
    base::text::{Lang, quote},
    studio::{
        project::{Folder, KnownListings, Listings, Project, ProjectError, path},
        sound::Recording,
    },
};
use std::{collections::BTreeMap, rc::Rc, sync::Arc};

/// No more keys, notices or missing files than this are listed.
const MAX_LISTED: usize = 100;
/// No more answers of the disk than this are remembered.
const MAX_REMEMBERED: usize = 5_000;

/// Something that the user should know, though the program goes on.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    SilentSound {
        path: String,
    },
    /// A file beside a lone program does not fit in its project.
    FileRefused(ProjectError),
}

impl Notice {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::SilentSound { path } => {
                lang.format("run-silent-sound", &[("file", &quote(path))])
            }
            Self::FileRefused(error) => error.message(lang),
        }
    }
}

pub struct Resources {
    pub project: Project,
    pub folder: Option<Rc<dyn Folder>>,
    pub keys: Vec<String>,
    pub notices: Vec<Notice>,
    pub missing: Vec<String>,
    /// The disk is asked each thing once, so that a replay gets the same answer.
    found: BTreeMap<String, Option<String>>,
    listed: KnownListings,
    /// Each file that was loaded as a sound, and the sound if it can be decoded.
    sounds: Vec<(Arc<[u8]>, Option<Recording>)>,
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.len() < MAX_LISTED && !list.contains(&item) {
        list.push(item);
    }
}

impl Resources {
    pub fn new(project: Project, folder: Option<Rc<dyn Folder>>) -> Self {
        let mut keys = Vec::new();
        for key in keys::named_in(&project) {
            add_once(&mut keys, key);
        }
        Self {
            project,
            folder,
            keys,
            notices: Vec::new(),
            missing: Vec::new(),
            found: BTreeMap::new(),
            listed: KnownListings::new(),
            sounds: Vec::new(),
        }
    }

    pub fn note_key(&mut self, name: &str) {
        if !self.keys.iter().any(|known| known == name) && keys::is_key_name(name) {
            add_once(&mut self.keys, name.to_owned());
        }
    }

    pub fn note_missing(&mut self, asked: &str) {
        // A program also tries folders, to see whether they are files.
        if asked.len() <= path::MAX_LENGTH
            && path::file_name(asked).trim_end_matches('.').contains('.')
        {
            add_once(&mut self.missing, asked.trim_start_matches('/').replace('\\', "/"));
        }
    }

    /// The path of the file that the program means by `asked`.
    pub fn find(&mut self, asked: &str) -> Option<String> {
        if asked.len() > path::MAX_LENGTH {
            return None;
        }
        self.found.get(asked).cloned().unwrap_or_else(|| {
            let has_room = self.found.len() < MAX_REMEMBERED;
            if let Some(folder) = self.folder.as_deref().filter(|_| has_room)
                && let Err(error) =
                    self.project.fetch_listed(asked, &mut Listings::new(folder, &mut self.listed))
            {
                add_once(&mut self.notices, Notice::FileRefused(error));
            }
            let path = self.project.find(asked).map(str::to_owned);
            if has_room {
                self.found.insert(asked.to_owned(), path.clone());
            }
            path
        })
    }

    /// Takes the file with just this path from the disk, if it is there.
    pub fn fetch_exactly(&mut self, path: &str) {
        let names = self.list(path::folder(path)).unwrap_or_default();
        if names.iter().any(|name| name == path::file_name(path)) {
            self.find(&format!("/{path}"));
        }
    }

    /// Whether these bytes are the program's work, and not the project's file at `path`.
    pub fn is_made(&self, path: &str, bytes: &Arc<[u8]>) -> bool {
        self.project.files().get(path).is_none_or(|own| !Arc::ptr_eq(own, bytes))
    }

    /// The names in the folder at a plain path, in the project or on the disk.
    pub fn list(&mut self, path: &str) -> Option<Vec<String>> {
        let own = self.project.files().list(path);
        let own = own.map(|names| names.into_iter().map(str::to_owned).collect::<Vec<_>>());
        let on_disk = self
            .folder
            .as_deref()
            .and_then(|folder| Listings::new(folder, &mut self.listed).list(path));
        own.into_iter().chain(on_disk).reduce(|first, second| [first, second].concat())
    }

    /// The sound in a file, or `None`, with a notice, if it cannot be decoded.
    pub fn sound(&mut self, path: &str, bytes: &Arc<[u8]>) -> Option<Recording> {
        if let Some((_, known)) = self.sounds.iter().find(|(other, _)| Arc::ptr_eq(other, bytes)) {
            return known.clone();
        }
        let is_made = self.is_made(path, bytes);
        let recording = Recording::open(Arc::clone(bytes), is_made);
        if recording.is_none() {
            add_once(&mut self.notices, Notice::SilentSound { path: path.to_owned() });
        }
        // Remembering a file that the program made would keep every version of it in memory.
        if !is_made {
            self.sounds.push((Arc::clone(bytes), recording.clone()));
        }
        recording
    }
}
