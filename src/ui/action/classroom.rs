//! What is asked of assignments and classes.

use super::AppAction;
use crate::{
    classroom::{CommonMistake, WrittenItem},
    learn::progress::Kind,
};

/// What is asked of assignments and classes. Each `String` is a work's id, unless it says otherwise.
#[derive(Clone, Debug, PartialEq)]
pub enum ClassroomAction {
    ShowTeachers,
    /// Ends the [`Detour`].
    Return,

    /// Opens the builder on a new page or assignment.
    New(Kind),
    Add(Target, Box<WrittenItem>),
    /// Opens the builder on the page or assignment that came from a link or a file.
    EditShared,
    /// Begins an assignment with the steps of the page in the builder.
    MakeAssignment,
    /// Opens the chosen item's scene in its lesson, to be changed.
    SetUpScene,
    UseScene,
    Try,
    TryItem,
    /// Says that the item with this index must be finished first.
    NoteUnfinished(usize),
    HandOut(String),
    HandOutBuilt,

    OpenHomeworkProgram,
    HandIn,
    ClearHomework,

    OpenClass(String),
    /// Opens the class of this assignment.
    OpenClassOf(String),
    /// Adds the hand-ins in this pasted text.
    TakeCodes(String),
    /// Opens one answer, by the indexes of its hand-in and its item.
    OpenAnswer {
        entry: usize,
        item: usize,
    },
    ProjectMistake(CommonMistake),
    Export(ClassExport),
    DeleteClass,
}

impl From<ClassroomAction> for AppAction {
    fn from(action: ClassroomAction) -> Self {
        Self::Classroom(action)
    }
}

/// The page or the assignment that something is added to.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Work(String),
    New(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassExport {
    Csv,
    Slips,
    /// The whole class, which Ugoki opens again.
    File,
}

/// Why a lesson or the studio shows in place of another screen, which a bar leads back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    /// To set up a scene for the builder.
    Scene,
    /// To try what is in the builder.
    Trial,
    /// To look into a class's answer.
    Results,
    /// To work on an assignment's program.
    Homework,
}

/// What the page of an assignment asks.
#[derive(Clone, Debug, PartialEq)]
pub enum HomeworkAction {
    /// Replaces the free answer.
    Write(String),
    OpenProgram,
}
