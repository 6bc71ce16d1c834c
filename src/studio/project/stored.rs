//! The stored form of a project, which is also what a link carries. `docs/storage.md` describes it.

use super::{
    MAX_FILES, MAX_STORED_BYTES, MAX_WRITTEN_BYTES, MAX_WRITTEN_FILES, Project, ProjectError,
    Result, files::Files, path,
};
use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

const FORMAT: &str = "ugoki-project";
const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Deserialize, Serialize)]
struct Stored<'a> {
    format: Cow<'a, str>,
    version: u64,
    name: Cow<'a, str>,
    main: Cow<'a, str>,
    files: Vec<StoredFile<'a>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    written: Vec<StoredFile<'a>>,
}

/// A file has either `text` or `base64`.
#[derive(Deserialize, Serialize)]
struct StoredFile<'a> {
    path: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    base64: Option<String>,
}

impl<'a> StoredFile<'a> {
    fn all(files: &'a Files) -> Vec<Self> {
        // JSON takes six letters for a control character.
        let is_plain =
            |text: &&str| !text.contains(|c| c < ' ' && !matches!(c, '\n' | '\r' | '\t'));
        let stored = files.iter().map(|(path, bytes)| {
            let text = str::from_utf8(bytes).ok().filter(is_plain).map(Cow::from);
            Self { path: path.into(), base64: text.is_none().then(|| BASE64.encode(bytes)), text }
        });
        stored.collect()
    }

    fn bytes(&self) -> Result<Cow<'_, [u8]>> {
        match (&self.text, &self.base64) {
            (Some(text), None) => Ok(text.as_bytes().into()),
            (None, Some(letters)) => {
                BASE64.decode(letters.as_bytes()).map(Cow::from).map_err(|_| ProjectError::Damaged)
            }
            _ => Err(ProjectError::Damaged),
        }
    }
}

impl Project {
    /// Whether `text` begins as the stored form does.
    pub fn is_stored(text: &str) -> bool {
        let mut start = text.chars().filter(|c| !c.is_whitespace());
        format!("{{\"format\":\"{FORMAT}\"").chars().all(|c| start.next() == Some(c))
    }

    #[cfg_attr(not(test), expect(dead_code, reason = "the window reads links but makes none yet"))]
    pub fn write(&self) -> String {
        let stored = Stored {
            format: FORMAT.into(),
            version: VERSION,
            name: self.name.as_str().into(),
            main: self.main.as_str().into(),
            files: StoredFile::all(&self.files),
            written: StoredFile::all(&self.written),
        };
        serde_json::to_string(&stored).expect("strings and numbers can be written as JSON")
    }

    pub fn read(text: &str) -> Result<Self> {
        if text.len() > MAX_STORED_BYTES {
            return Err(ProjectError::InputTooLarge { max_bytes: MAX_STORED_BYTES });
        }
        match serde_json::from_str(text) {
            Ok(Header { format, version: VERSION }) if format == FORMAT => {}
            Ok(Header { version, .. }) if version > VERSION => return Err(ProjectError::Newer),
            _ => return Err(ProjectError::Damaged),
        }
        let stored: Stored = serde_json::from_str(text).map_err(|_| ProjectError::Damaged)?;
        if stored.files.len() > MAX_FILES || stored.written.len() > MAX_WRITTEN_FILES {
            return Err(ProjectError::TooManyFiles);
        }
        let mut project = Self::empty(&stored.name);
        for file in &stored.files {
            project.insert(&file.path, &file.bytes()?)?;
        }
        project.set_main(&stored.main)?;
        for file in &stored.written {
            let (path, bytes) = (path::checked(&file.path)?, file.bytes()?);
            if project.written.totals_with(&path, bytes.len()).1 > MAX_WRITTEN_BYTES {
                return Err(ProjectError::Damaged);
            }
            project.written.insert(path, bytes.into());
        }
        Ok(project)
    }
}
