//! What a work is for. Any number of works can be for one slot, and at most one is in use there.

use serde::{Deserialize, Serialize};

const PACK_PREFIX: &str = "pack/";
const CLASS_PREFIX: &str = "class/";

/// The names are those that `docs/storage.md` lists.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot(pub(in crate::learn::progress) String);

/// The sorts of work, in the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A whole program, in the studio.
    Program,
    Map,
    Code,
    Page,
    Assignment,
    /// A student's answers to an assignment.
    Homework,
    Scene,
    Picture,
    /// A scene or a page that came from somebody else.
    Received,
}

impl Kind {
    pub const ALL: [Self; 9] = [
        Self::Program,
        Self::Map,
        Self::Code,
        Self::Page,
        Self::Assignment,
        Self::Homework,
        Self::Scene,
        Self::Picture,
        Self::Received,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Program => "program",
            Self::Map => "map",
            Self::Code => "code",
            Self::Page => "page",
            Self::Assignment => "assignment",
            Self::Homework => "homework",
            Self::Scene => "scene",
            Self::Picture => "picture",
            Self::Received => "received",
        }
    }
}

impl Slot {
    /// The slot of a kind that has only one.
    pub fn of(kind: Kind) -> Self {
        Self(kind.name().to_owned())
    }

    /// The slot for a kind of work in one lesson.
    pub fn in_lesson(kind: Kind, lesson: &str) -> Self {
        Self(format!("{}/{lesson}", kind.name()))
    }

    /// The slot for one part of a lesson, such as a task or a step.
    pub fn with_part(self, part: &str) -> Self {
        Self(format!("{}/{part}", self.0))
    }

    /// The slot of one pack of programs' files. It has no kind, and is never listed.
    pub fn of_pack(key: &str) -> Self {
        Self(format!("{PACK_PREFIX}{key}"))
    }

    /// The slot of the class of the assignment with this id. It is no part of the teacher's own progress.
    pub fn of_class(assignment: &str) -> Self {
        Self(format!("{CLASS_PREFIX}{assignment}"))
    }

    pub fn is_class(&self) -> bool {
        self.0.starts_with(CLASS_PREFIX)
    }

    pub(super) fn is_pack(&self) -> bool {
        self.0.starts_with(PACK_PREFIX)
    }

    pub fn kind(&self) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| self.0.split('/').next() == Some(kind.name()))
    }

    pub fn lesson(&self) -> Option<&str> {
        self.0.split('/').nth(1)
    }

    pub fn part(&self) -> Option<&str> {
        self.0.splitn(3, '/').nth(2)
    }
}
