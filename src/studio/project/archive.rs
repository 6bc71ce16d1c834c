//! A project from a zip, and as a zip that runs under the real library.

use super::{
    MAX_BYTES, MAX_ZIP_BYTES, Project, ProjectError, Result,
    mentions::{Library, Mentions},
    path,
};
use crate::base::text::{self, Lang, Origin};
use std::io::{Cursor, Read, Write};
use zip::{ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

/// The name of the note in a download. It is left out when the download is opened again.
const NOTE: &str = "HOW-TO-RUN.txt";

impl Project {
    pub fn is_zip(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
    }

    pub fn from_zip(name: &str, bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MAX_ZIP_BYTES {
            return Err(ProjectError::InputTooLarge { max_bytes: MAX_ZIP_BYTES });
        }
        let mut archive =
            ZipArchive::new(Cursor::new(bytes)).map_err(|_| ProjectError::ZipDamaged)?;
        let (mut project, mut unpacked, mut note) = (Self::empty(name), 0, String::new());
        for (index, name) in entry_names(&archive)?.iter().enumerate() {
            if name.ends_with(['/', '\\']) {
                continue;
            }
            let path = path::checked(name)?;
            if path::is_ignored(&path) {
                continue;
            }
            let entry = archive.by_index_data(index).map_err(|_| ProjectError::ZipDamaged)?;
            if entry.encrypted() {
                return Err(ProjectError::ZipEncrypted);
            }
            if entry.is_symlink() {
                continue;
            }
            let entry = archive.by_index(index).map_err(|error| match error {
                ZipError::CompressionMethodNotSupported(_) | ZipError::UnsupportedArchive(_) => {
                    ProjectError::ZipMethod { path: path.clone() }
                }
                _ => ProjectError::ZipDamaged,
            })?;
            // The stated size may be false, and many entries may unpack to one path.
            let (room, mut content) = ((MAX_BYTES - unpacked) as u64, Vec::new());
            let is_too_large = entry.size() > room
                || entry
                    .take(room + 1)
                    .read_to_end(&mut content)
                    .map_err(|_| ProjectError::ZipDamaged)? as u64
                    > room;
            if is_too_large {
                return Err(ProjectError::TooLarge { path });
            }
            unpacked += content.len();
            if path::file_name(&path) == NOTE && content.starts_with(NOTE_START.as_bytes()) {
                note = String::from_utf8_lossy(&content).into_owned();
            } else {
                project.insert(&path, &content)?;
            }
        }
        let mut project = project.finish()?;
        // Our own download says which source it starts from.
        let is_named = |path: &&str| {
            let (folder, file) = (path::folder(path), path::file_name(path));
            let is_there = if folder.is_empty() {
                !note.contains("cd \"")
            } else {
                note.contains(&format!("cd \"{folder}\""))
            };
            is_there && note.contains(&format!(" \"{file}\"\n"))
        };
        let named = project.sources().map(|(path, _)| path).find(is_named).map(str::to_owned);
        project.main = named.unwrap_or(project.main);
        Ok(project)
    }

    /// The project's name, as a file may have it on any system.
    pub fn file_stem(&self) -> String {
        Some(path::safe_stem(&self.name))
            .filter(|stem| !stem.is_empty() && !path::is_ignored(stem))
            .unwrap_or_else(|| "project".to_owned())
    }

    /// One folder with the files, those that the program wrote, and a note on how to run it.
    pub fn to_zip(&self, lang: Lang) -> Vec<u8> {
        let mut files = self.files.clone();
        for (path, source) in self.sources() {
            files.insert(path.to_owned(), declare_utf8(source).as_bytes().into());
        }
        for (path, bytes) in self.written.iter().filter(|(path, _)| !path::is_source(path)) {
            files.insert(path.to_owned(), bytes.clone());
        }
        if files.find(NOTE).is_none() {
            files.insert(NOTE.to_owned(), self.note(lang).as_bytes().into());
        }
        let write = || -> zip::result::ZipResult<_> {
            let (mut zip, top) = (ZipWriter::new(Cursor::new(Vec::new())), self.file_stem());
            for (path, bytes) in files.iter() {
                zip.start_file(format!("{top}/{path}"), SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
            zip.finish()
        };
        write().expect("files with distinct, short paths can be zipped in memory").into_inner()
    }

    fn note(&self, lang: Lang) -> String {
        let imports = |package| self.sources().any(|(_, text)| Mentions::of(text).imports(package));
        let mut commands = match self.library() {
            // Pygame Zero asks for `pygame`, which has no wheel for the newest Python.
            Some(Library::PygameZero) => {
                vec!["pip install pygame-ce numpy", "pip install --no-deps pgzero"]
            }
            Some(Library::Pygame) => vec!["pip install pygame-ce"],
            _ if imports("pygame") => vec!["pip install pygame-ce"],
            _ => Vec::new(),
        };
        commands.extend(imports("PIL").then_some("pip install pillow"));
        let mut lines: Vec<_> = commands.iter().map(|line| format!("python -m {line}")).collect();
        let folder = path::folder(&self.main);
        lines.extend((!folder.is_empty()).then(|| format!("cd \"{folder}\"")));
        let needs_pgzrun = Mentions::of(self.source(&self.main).unwrap_or_default()).needs_pgzrun();
        let runner = if needs_pgzrun { "python -m pgzero" } else { "python" };
        lines.push(format!("{runner} \"{}\"", path::file_name(&self.main)));
        let mut note = format!(
            "{NOTE_START}{}\n\n    {}\n\n{}\n",
            lang.text("project-note-steps"),
            lines.join("\n    "),
            lang.text("project-note-python3"),
        );
        if imports("tkinter") {
            note += &format!("{}\n", lang.text("project-note-tkinter"));
        }
        note
    }
}

/// The byte order mark makes every editor read the note as UTF-8.
const NOTE_START: &str = "\u{FEFF}Ugoki\n\n";

/// Windows writes names in the system's encoding, and macOS in UTF-8, and neither says so.
pub fn entry_names(archive: &ZipArchive<Cursor<&[u8]>>) -> Result<Vec<String>> {
    let raw: Vec<_> = archive.file_names_raw().collect();
    let legacy: Vec<_> = raw.iter().copied().filter(|name| str::from_utf8(name).is_err()).collect();
    // One name is too short to tell its encoding by, so they are read together.
    let decoded = text::decode(&legacy.join(&b'\n'), MAX_BYTES, Origin::Japanese)
        .map_err(|_| ProjectError::ZipDamaged)?;
    let mut decoded = decoded.split('\n');
    let names = raw.iter().map(|name| str::from_utf8(name).ok().or_else(|| decoded.next()));
    names.map(|name| name.map(str::to_owned).ok_or(ProjectError::ZipDamaged)).collect()
}

/// A source is kept as UTF-8, so a comment that names its old encoding would mislead Python.
fn declare_utf8(source: &str) -> String {
    let declares_other = |line: &str| {
        let rest = line.split_once("coding:").or_else(|| line.split_once("coding="));
        let is_utf8 = |rest: &str| rest.trim_start().to_ascii_lowercase().starts_with("utf");
        line.trim_start().starts_with('#') && rest.is_some_and(|(_, rest)| !is_utf8(rest))
    };
    let lines = source.split_inclusive('\n').enumerate();
    lines
        .map(
            |(index, line)| {
                if index < 2 && declares_other(line) { "# coding: utf-8\n" } else { line }
            },
        )
        .collect()
}
