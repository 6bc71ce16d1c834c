//! The stored form of a project, which is also what a link carries. `docs/storage.md` describes it.

use super::{
    MAX_FILES, MAX_STORED_BYTES, MAX_WRITTEN_BYTES, MAX_WRITTEN_FILES, Project, ProjectError,
    Result, built_in, files::Files, path,
};
use crate::base::text;
use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

const FORMAT: &str = "ugoki-project";
/// Version 2 adds `built_in`, and is written only for a project that uses it.
const VERSION: u64 = 2;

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
    #[serde(default, skip_serializing_if = "str::is_empty")]
    author: Cow<'a, str>,
    main: Cow<'a, str>,
    files: Vec<StoredFile<'a>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    written: Vec<StoredFile<'a>>,
}

/// A file has one of `text`, `base64` and `built_in`.
#[derive(Deserialize, Serialize)]
struct StoredFile<'a> {
    path: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    base64: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    built_in: Option<String>,
}

impl<'a> StoredFile<'a> {
    fn all(files: &'a Files, name_of: fn(&[u8]) -> Option<String>) -> Vec<Self> {
        // JSON takes six letters for a control character.
        let is_plain =
            |text: &&str| !text.contains(|c| c < ' ' && !matches!(c, '\n' | '\r' | '\t'));
        let stored = files.iter().map(|(path, bytes)| {
            let text = str::from_utf8(bytes).ok().filter(is_plain).map(Cow::from);
            let built_in = name_of(bytes).filter(|_| text.is_none());
            let base64 = (text.is_none() && built_in.is_none()).then(|| BASE64.encode(bytes));
            Self { path: path.into(), text, base64, built_in }
        });
        stored.collect()
    }

    fn bytes(&self) -> Result<Cow<'_, [u8]>> {
        match (&self.text, &self.base64, &self.built_in) {
            (Some(text), None, None) => Ok(text.as_bytes().into()),
            (None, Some(letters), None) => {
                BASE64.decode(letters.as_bytes()).map(Cow::from).map_err(|_| ProjectError::Damaged)
            }
            // A later release may have more starters.
            (None, None, Some(name)) => {
                built_in::find(name).map(Cow::from).ok_or(ProjectError::Newer)
            }
            _ => Err(ProjectError::Damaged),
        }
    }
}

impl Project {
    /// Whether `text` begins as the stored form does.
    pub fn is_stored(text: &str) -> bool {
        text::names_format(text, FORMAT)
    }

    /// The stored form, with every file in full.
    pub fn write(&self) -> String {
        self.write_with(|_| None)
    }

    /// The stored form for a link, in which a starter's picture or sound is only named.
    pub fn write_briefly(&self) -> String {
        self.write_with(built_in::name_of)
    }

    fn write_with(&self, name_of: fn(&[u8]) -> Option<String>) -> String {
        let files = StoredFile::all(&self.files, name_of);
        let stored = Stored {
            format: FORMAT.into(),
            version: if files.iter().any(|file| file.built_in.is_some()) { VERSION } else { 1 },
            name: self.name.as_str().into(),
            author: self.author.as_str().into(),
            main: self.main.as_str().into(),
            files,
            written: StoredFile::all(&self.written, |_| None),
        };
        serde_json::to_string(&stored).expect("strings and numbers can be written as JSON")
    }

    pub fn read(text: &str) -> Result<Self> {
        if text.len() > MAX_STORED_BYTES {
            return Err(ProjectError::InputTooLarge { max_bytes: MAX_STORED_BYTES });
        }
        match serde_json::from_str(text) {
            Ok(Header { format, version: 1..=VERSION }) if format == FORMAT => {}
            Ok(Header { version, .. }) if version > VERSION => return Err(ProjectError::Newer),
            _ => return Err(ProjectError::Damaged),
        }
        let stored: Stored = serde_json::from_str(text).map_err(|_| ProjectError::Damaged)?;
        if stored.files.len() > MAX_FILES || stored.written.len() > MAX_WRITTEN_FILES {
            return Err(ProjectError::TooManyFiles);
        }
        let mut project = Self { author: stored.author.to_string(), ..Self::empty(&stored.name) };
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
