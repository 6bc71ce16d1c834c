//! Why something that was opened, dropped or pasted was not taken. Notices and the Open dialog show it.

use crate::{
    base::text::Lang,
    lessons::address::AddressError,
    model::tilemap::MapError,
    platform::{ProgramError, ReadError},
    share::SharedError,
};

/// Why a file or pasted text could not be opened.
#[derive(Debug)]
pub enum ImportError {
    Read(ReadError),
    Shared(SharedError),
    Map(MapError),
    Address(AddressError),
    Program(ProgramError),
    ZipOfNoProgram,
    /// The text is not a scene, a page or a map.
    UnknownFormat,
    /// The link names no lesson and holds no code.
    EmptyLink,
}

impl ImportError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Read(error) => error.message(lang),
            Self::Shared(error) => error.message(lang),
            Self::Map(error) => error.message(lang),
            Self::Address(error) => error.message(lang),
            Self::Program(error) => error.message(lang),
            Self::ZipOfNoProgram => lang.text("studio-zip-of-no-program").into_owned(),
            Self::UnknownFormat => lang.text("not-ours").into_owned(),
            Self::EmptyLink => lang.text("link-has-nothing").into_owned(),
        }
    }
}
