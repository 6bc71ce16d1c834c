//! The open program: its project, and the work that it is saved as.

use crate::{
    base::text::Lang,
    learn::progress::{
        Bytes, Content, Kind, Packs, ProgressError, SavedProgram, Slot, Timestamp, Work, Works,
    },
    studio::project::{Files, Project, ProjectError, path},
    ui::state::{autosave::Autosave, work_names},
};
use std::collections::BTreeMap;

/// This many deleted files can be put back.
const MAX_DELETED: usize = 20;

type Result<T> = std::result::Result<T, ProjectError>;

/// The slot of every program. The work in use there is the one that is open.
pub fn slot() -> Slot {
    Slot::of(Kind::Program)
}

/// What is known of a shared program, which is not among the works until it is kept or changed.
pub struct Guest {
    /// What a browser's address bar shows for it.
    pub address: String,
    /// What its copy will be called.
    pub copy_name: String,
}

/// A project that is kept among the works, or a guest.
pub struct Program {
    /// The work's id. A guest's is empty.
    pub id: String,
    pub guest: Option<Guest>,
    project: Project,
    /// The files that were deleted or replaced, oldest first.
    deleted: Vec<(String, Bytes)>,
    /// The files that the store no longer had when this was opened.
    pub lost: Vec<String>,
    packs: Packs,
    /// What the work held when it was last read or written here.
    saved: Content,
    is_unsaved: bool,
    /// This rises at each change to the files.
    pub revision: u64,
}

fn as_map(files: &Files) -> BTreeMap<String, Bytes> {
    files.iter().map(|(path, bytes)| (path.to_owned(), Bytes::clone(bytes))).collect()
}

impl Program {
    pub fn read(work: &Work, works: &Works, lang: Lang) -> Result<Self> {
        let mut packs = Packs::default();
        let (saved, lost) =
            SavedProgram::read(&work.content, works, &mut packs).map_err(|error| match error {
                ProgressError::Newer => ProjectError::Newer,
                _ => ProjectError::Damaged,
            })?;
        let SavedProgram { main, files, written, deleted } = saved;
        let source = files.get(&main).map_or(&[][..], |source| source);
        let mut project = Project::new(&work_names::title(work, lang), &main, source)?;
        for (path, bytes) in &files {
            project.insert(path, bytes)?;
        }
        for (path, bytes) in written {
            project.written.insert(path::checked(&path)?, bytes);
        }
        let (id, saved) = (work.id.clone(), work.content.clone());
        Ok(Self { id, deleted, lost, packs, saved, ..Self::new(project, None) })
    }

    /// A program that is not among the works yet.
    pub fn new(project: Project, guest: Option<Guest>) -> Self {
        Self {
            id: String::new(),
            guest,
            project,
            deleted: Vec::new(),
            lost: Vec::new(),
            packs: Packs::default(),
            saved: Content::default(),
            is_unsaved: false,
            revision: 0,
        }
    }

    /// Adds the program to the works and puts it in use. If the list has just this under the same
    /// name already, that is used, so that opening a file twice makes no second copy.
    pub fn keep(&mut self, autosave: &mut Autosave) {
        if let Some(guest) = self.guest.take() {
            (self.project.name, self.project.author) = (guest.copy_name, String::new());
        }
        autosave.change_works(|works, now| {
            let content = self.content(works, now);
            let (slot, name) = (slot(), &self.project.name);
            let same = works.of(&slot).find(|work| work.content == content && work.name() == name);
            let same = same.map(|work| work.id.clone());
            self.id = same.unwrap_or_else(|| works.add_named(&slot, name, content.clone(), now));
            works.choose(&slot, Some(&self.id), now);
            (self.saved, self.is_unsaved) = (content, false);
        });
    }

    fn content(&mut self, works: &mut Works, now: Timestamp) -> Content {
        let saved = SavedProgram {
            main: self.project.main().to_owned(),
            files: as_map(self.project.files()),
            written: as_map(&self.project.written),
            deleted: self.deleted.clone(),
        };
        saved.write(&self.project.name, works, &mut self.packs, now)
    }

    /// Copies any change into the works. Returns whether it became a work of its own, as another
    /// window had changed this one meanwhile.
    pub fn record(&mut self, autosave: &mut Autosave) -> bool {
        if !std::mem::take(&mut self.is_unsaved) {
            return false;
        }
        if self.guest.is_some() {
            self.keep(autosave);
            return false;
        }
        autosave.change_works(|works, now| {
            let content = self.content(works, now);
            let is_split = works.content(&slot()) != Some(&self.saved);
            self.id = works.write(&slot(), Some(&self.saved), content.clone(), now);
            if works.get(&self.id).is_some_and(|work| is_split && work.name().is_empty()) {
                works.rename(&self.id, &self.project.name);
            }
            self.saved = content;
            is_split
        })
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Whether `work` holds what was last read or written here.
    pub fn is_in(&self, work: &Work) -> bool {
        work.content == self.saved
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    pub fn title(&self, lang: Lang) -> String {
        match (self.project.name.trim(), &self.guest) {
            ("", Some(_)) => lang.text("work-received.unnamed").into_owned(),
            ("", None) => lang.text("work-program.unnamed").into_owned(),
            (name, _) => name.to_owned(),
        }
    }

    /// "by Aki", for a shared program that names its author.
    pub fn byline(&self, lang: Lang) -> Option<String> {
        let author = &self.project.author;
        (!author.is_empty()).then(|| lang.format("game-by", &[("author", author)]))
    }

    pub fn deleted(&self) -> &[(String, Bytes)] {
        &self.deleted
    }

    /// Follows the work's name and id, which the list and other windows can change.
    pub fn follow(&mut self, work: &Work, lang: Lang) {
        self.id.clone_from(&work.id);
        self.project.name = work_names::title(work, lang);
    }

    /// Changes the files. A change that is refused leaves them as they were.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Project) -> Result<T>) -> Result<T> {
        let result = change(&mut self.project)?;
        self.is_unsaved = true;
        self.revision += 1;
        Ok(result)
    }

    pub fn set_written(&mut self, written: &Files) {
        if self.project.written != *written {
            self.project.written = written.clone();
            // A high score is no reason to make a copy of a game that is only being played.
            self.is_unsaved |= self.guest.is_none();
        }
    }

    /// Adds a file. Returns whether it took the place of another, which can then be put back.
    pub fn add_file(&mut self, path: &str, bytes: &[u8]) -> Result<bool> {
        let before = self.project.files().clone();
        let path = self.change(|project| project.insert(path, bytes))?;
        let replaced = before.get(&path).filter(|old| self.project.files().get(&path) != Some(old));
        if let Some(old) = replaced {
            self.keep_deleted(path, Bytes::clone(old));
        }
        Ok(replaced.is_some())
    }

    pub fn delete(&mut self, path: &str) -> Result<()> {
        let Some(bytes) = self.project.files().get(path).cloned() else { return Ok(()) };
        self.change(|project| project.remove(path))?;
        self.keep_deleted(path.to_owned(), bytes);
        Ok(())
    }

    fn keep_deleted(&mut self, path: String, bytes: Bytes) {
        self.deleted.push((path, bytes));
        if self.deleted.len() > MAX_DELETED {
            self.deleted.remove(0);
        }
    }

    /// Puts back the deleted file with this index, and returns its path.
    pub fn put_back(&mut self, index: usize) -> Result<Option<String>> {
        let Some((path, bytes)) = self.deleted.get(index).cloned() else { return Ok(None) };
        self.deleted.remove(index);
        if let Err(error) = self.add_file(&path, &bytes) {
            self.deleted.insert(index, (path, bytes));
            return Err(error);
        }
        Ok(Some(path))
    }

    /// `path` if no file has it, or else the like of `main_2.py`, which Python can import too.
    pub fn free_path(&self, path: &str) -> String {
        let ending =
            path::file_name(path).rfind('.').map_or(0, |at| path::file_name(path).len() - at);
        let (start, ending) = path.split_at(path.len() - ending);
        let numbered = (2..).map(|number| format!("{start}_{number}{ending}"));
        let mut paths = std::iter::once(path.to_owned()).chain(numbered);
        paths.find(|path| self.project.files().find(path).is_none()).unwrap_or_default()
    }
}
