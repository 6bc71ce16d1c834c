//! The errors from reading a shared scene, page or program.

use super::link_code::LinkError;
use crate::{
    base::text::{self, Lang},
    classroom::{AssignmentError, TEXT},
    lessons::address::AddressError,
    model::page::{PageError, at_line},
    studio::project::ProjectError,
};

/// Why a scene, a page, a program, a link or a code could not be read.
#[derive(Clone, Debug, PartialEq)]
pub enum SharedError {
    TooLarge {
        max_bytes: usize,
    },
    Link(LinkError),
    Page(PageError),
    Project(ProjectError),
    Assignment(AssignmentError),
    NotAnAssignment,
    /// A scene's file lacks its last line.
    SceneCutShort,
    SceneHasNoLesson,
    SceneHasBadStep {
        line: usize,
        error: AddressError,
    },
    SceneHasBadQuestion {
        line: usize,
        typed: String,
    },
}

impl From<PageError> for SharedError {
    fn from(error: PageError) -> Self {
        Self::Page(error)
    }
}

impl SharedError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge { max_bytes } => text::too_large(lang, *max_bytes),
            Self::Link(error) => error.message(lang),
            Self::Page(error) => error.message(lang),
            Self::Project(error) => error.message(lang),
            Self::Assignment(error) => error.message(lang),
            Self::NotAnAssignment => TEXT.text(lang, "not-an-assignment").into_owned(),
            Self::SceneCutShort => lang.text("scene-cut-short").into_owned(),
            Self::SceneHasNoLesson => lang.text("no-lesson").into_owned(),
            Self::SceneHasBadStep { line, error } => at_line(lang, *line, &error.message(lang)),
            Self::SceneHasBadQuestion { line, typed } => {
                at_line(lang, *line, &lang.format("scene-bad-question", &[("typed", typed)]))
            }
        }
    }
}
