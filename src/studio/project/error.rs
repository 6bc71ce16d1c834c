//! Why a project cannot be read or changed.

use super::{MAX_BYTES, MAX_FILES};
use crate::base::text::{self, DecodeError, Lang, quote};

/// What is wrong with a project, or with a file that is meant for one.
#[derive(Clone, Debug, PartialEq)]
pub enum ProjectError {
    TooManyFiles,
    /// This file takes the project past its size.
    TooLarge {
        path: String,
    },
    /// A zip or a stored project is too large to be read at all.
    InputTooLarge {
        max_bytes: usize,
    },
    BadSource {
        path: String,
        cause: DecodeError,
    },
    NoSource,
    OutsidePath {
        path: String,
    },
    /// The path is empty or too long, or has a control character.
    BadPath {
        path: String,
    },
    PathTaken {
        path: String,
    },
    Unreadable {
        path: String,
    },
    ZipDamaged,
    ZipEncrypted,
    /// This file of a zip is compressed by another method than deflate.
    ZipMethod {
        path: String,
    },
    Damaged,
    Newer,
}

impl ProjectError {
    pub fn message(&self, lang: Lang) -> String {
        let plain = |id| lang.text(id).into_owned();
        let about = |id, path: &str| lang.format(id, &[("file", &quote(path))]);
        match self {
            Self::TooManyFiles => {
                lang.format("project-too-many-files", &[("limit", &MAX_FILES.to_string())])
            }
            Self::TooLarge { path } => lang.format(
                "project-too-large",
                &[("file", &quote(path)), ("limit", &(MAX_BYTES / 1_000_000).to_string())],
            ),
            Self::InputTooLarge { max_bytes } => text::too_large(lang, *max_bytes),
            Self::BadSource { path, cause } => {
                lang.sentences(&[&about("project-unreadable", path), &cause.message(lang)])
            }
            Self::NoSource => plain("project-no-source"),
            Self::OutsidePath { path } => about("project-outside-path", path),
            Self::BadPath { path } => about("project-bad-path", path),
            Self::PathTaken { path } => about("project-path-taken", path),
            Self::Unreadable { path } => about("project-unreadable", path),
            Self::ZipDamaged => plain("project-zip-damaged"),
            Self::ZipEncrypted => plain("project-zip-encrypted"),
            Self::ZipMethod { path } => about("project-zip-method", path),
            Self::Damaged => plain("project-damaged"),
            Self::Newer => plain("import-newer"),
        }
    }
}
