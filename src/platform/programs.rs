//! Reads a program from a disk: a lone source, a folder or a zip.

use super::{io_message, read_file};
use crate::{
    base::text::Lang,
    studio::project::{self, Folder, Project, ProjectError, path},
};
use std::{
    fs, io,
    path::{Path, PathBuf},
    rc::Rc,
};

/// Why a path gave no project.
#[derive(Debug)]
pub enum ProgramError {
    Io(io::Error),
    Project(ProjectError),
}

impl ProgramError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Io(error) => io_message(error, lang),
            Self::Project(error) => error.message(lang),
        }
    }
}

impl From<io::Error> for ProgramError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<ProjectError> for ProgramError {
    fn from(error: ProjectError) -> Self {
        Self::Project(error)
    }
}

/// A folder by its real path. A link that leads out of it is not followed.
struct DiskFolder(PathBuf);

impl DiskFolder {
    fn real_path(&self, path: &str) -> Option<PathBuf> {
        self.0.join(path).canonicalize().ok().filter(|real| real.starts_with(&self.0))
    }
}

impl Folder for DiskFolder {
    fn list(&self, path: &str) -> Option<Vec<String>> {
        let real = self.real_path(path)?;
        let is_inside = |entry: &fs::DirEntry| {
            entry.file_type().is_ok_and(|kind| kind.is_file() || kind.is_dir())
                || entry.path().canonicalize().is_ok_and(|real| real.starts_with(&self.0))
        };
        let entries = fs::read_dir(real).ok()?.flatten().filter(is_inside);
        Some(entries.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn read(&self, path: &str) -> Option<Vec<u8>> {
        read_file(&self.real_path(path).filter(|real| real.is_file())?, project::MAX_BYTES).ok()
    }
}

/// The folder from which a lone source takes the files that it opens. `None` for any other path.
pub fn folder_of_lone_file(file: &Path) -> Option<Rc<dyn Folder>> {
    let is_source = file.is_file() && path::is_source(&file.to_string_lossy());
    let folder = std::path::absolute(file).ok()?.parent()?.canonicalize().ok();
    Some(Rc::new(DiskFolder(folder.filter(|_| is_source)?)))
}

pub fn read_program(at: &Path) -> Result<Project, ProgramError> {
    let real = at.canonicalize()?;
    let name =
        at.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy().into_owned();
    if real.is_dir() {
        return Ok(Project::from_folder(&name, &DiskFolder(real))?);
    }
    Ok(match folder_of_lone_file(at) {
        Some(folder) => {
            Project::from_lone_file(&name, &read_file(at, project::MAX_SOURCE_BYTES)?, &*folder)?
        }
        None => Project::from_zip(path::stem(&name), &read_file(at, project::MAX_ZIP_BYTES)?)?,
    })
}
