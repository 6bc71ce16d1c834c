//! The file or folder on this computer that a program was opened from. What is saved there is
//! taken in. Nothing is ever written there.

use super::program::{Program, slot};
use crate::{
    base::text::{self, Lang},
    learn::progress::{Bytes, Work},
    platform::{self, FileWatcher, ProgramError},
    studio::project::path,
    ui::state::autosave::Autosave,
};
use egui::Context;
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// Where a program came from, and what was last seen there.
#[derive(Serialize, Deserialize)]
pub struct Origin {
    path: PathBuf,
    /// The CRC-32 of each file as it was last read. A file that differs here was edited here.
    checksums: BTreeMap<String, u32>,
    #[serde(skip)]
    watcher: Option<FileWatcher>,
    /// Whether the user has been told that the origin lacks the studio's edits.
    #[serde(skip)]
    pub has_told_of_edits: bool,
}

/// What reading the origin again has changed.
#[derive(Default)]
pub struct Reloaded {
    pub paths: Vec<String>,
    /// The copies that keep what was edited here, of files that were edited there too.
    pub copies: Vec<String>,
}

/// Fields are never imported, so no stranger's export can name a path of this computer.
fn field_name(id: &str) -> String {
    format!("origin/{id}")
}

impl Origin {
    pub fn new(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { path, checksums: BTreeMap::new(), watcher: None, has_told_of_edits: false }
    }

    pub fn of(work: &Work, autosave: &Autosave) -> Option<Self> {
        serde_json::from_str(autosave.progress.fields.get(&field_name(&work.id))?).ok()
    }

    /// The program that was opened from here before, if it is still in the list. A folder and the
    /// `main` file in it are one program.
    pub fn earlier_work(&self, main: &str, autosave: &Autosave, lang: Lang) -> Option<Work> {
        let works = autosave.works();
        let has_same_main = |work| {
            Program::read(work, works, lang).is_ok_and(|program| program.project().main() == main)
        };
        let slot = slot();
        let candidates = works.of(&slot).filter_map(|work| {
            let origin = Self::of(work, autosave)?;
            let is_same = origin.path == self.path;
            (is_same || origin.folder() == self.folder() && has_same_main(work))
                .then_some((is_same, work))
        });
        candidates
            .max_by_key(|(is_same, work)| (*is_same, work.changed))
            .map(|(_, work)| work.clone())
    }

    /// Follows the whole folder from now on, if `other` is the folder of this file.
    pub fn widen_to(&mut self, other: Self) {
        if self.path.parent() == Some(&other.path) {
            (self.path, self.watcher) = (other.path, None);
        }
    }

    /// The folder that the project's paths start from. For a zip, that is the zip itself.
    fn folder(&self) -> &Path {
        let is_lone_file =
            !self.path.is_dir() && !path::has_extension(&self.path.to_string_lossy(), "zip");
        self.path.parent().filter(|_| is_lone_file).unwrap_or(&self.path)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> String {
        text::quote(&self.path.file_name().unwrap_or_default().to_string_lossy())
    }

    /// Makes the next reading take this file in, even if it is unchanged. Returns false if it never came from here.
    pub fn read_again(&mut self, path: &str) -> bool {
        self.checksums.remove(path).is_some()
    }

    /// Whether this window has yet to read the origin.
    fn is_unread(&self) -> bool {
        self.watcher.is_none()
    }

    /// Whether it should be read: at first, after a source is saved, and on coming back to the
    /// window, which also finds new files and changed pictures.
    pub fn is_due(&self, ctx: &Context) -> bool {
        self.watcher.as_ref().is_none_or(|watcher| watcher.changed().is_some())
            || ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)))
    }

    /// Whether a source has been edited here since it was read.
    pub fn is_behind(&self, program: &Program) -> bool {
        program.project().sources().any(|(path, source)| {
            self.checksums.get(path).is_some_and(|sum| *sum != crc32fast::hash(source.as_bytes()))
        })
    }

    pub fn reload(
        &mut self,
        ctx: &Context,
        program: &mut Program,
        autosave: &mut Autosave,
    ) -> Result<Reloaded, ProgramError> {
        let before = self.checksums.clone();
        let result = self.take_changes(program);
        if self.is_unread() || !before.keys().eq(self.checksums.keys()) {
            let top = self.folder();
            let sources = self.checksums.keys().filter(|path| path::is_source(path));
            let ctx = ctx.clone();
            let wake = move || ctx.request_repaint();
            self.watcher =
                Some(FileWatcher::of_several(sources.map(|path| top.join(path)).collect(), wake));
        }
        // A path that is not Unicode cannot be kept, and is followed only until the window closes.
        let name = field_name(&program.id);
        if let Ok(text) = serde_json::to_string(self)
            && autosave.progress.fields.get(&name) != Some(&text)
        {
            autosave.record_field(ctx, &name, text);
        }
        result
    }

    fn take_changes(&mut self, program: &mut Program) -> Result<Reloaded, ProgramError> {
        let mut disk = platform::read_program(&self.path)?;
        if let Some(folder) = platform::folder_of_lone_file(&self.path) {
            // A run may have taken files that no source names.
            for path in program.project().files().paths() {
                disk.fetch(&format!("/{path}"), &*folder)?;
            }
        }
        let mut reloaded = Reloaded::default();
        for (path, theirs) in disk.files().iter() {
            let (checksum, seen) = (crc32fast::hash(theirs), self.checksums.get(path).copied());
            let ours = program.project().files().get(path).map(Bytes::clone);
            if seen != Some(checksum) && ours.as_ref() != Some(theirs) {
                if let Some(ours) = ours.filter(|ours| seen != Some(crc32fast::hash(ours))) {
                    let copy = program.free_path(path);
                    program.change(|project| project.insert(&copy, &ours))?;
                    reloaded.copies.push(copy);
                }
                program.change(|project| project.insert(path, theirs))?;
                reloaded.paths.push(path.to_owned());
            }
            self.checksums.insert(path.to_owned(), checksum);
        }
        // A main file that was renamed there must not go on running here in its old form.
        let main = program.project().main();
        let ours = program.project().files().get(main).map(|bytes| crc32fast::hash(bytes));
        let is_gone = disk.files().get(main).is_none() && self.checksums.get(main).copied() == ours;
        if is_gone && reloaded.paths.iter().any(|path| path == disk.main()) {
            program.change(|project| project.set_main(disk.main()))?;
        }
        Ok(reloaded)
    }
}
