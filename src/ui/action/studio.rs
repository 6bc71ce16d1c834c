//! What is asked of the studio.

use super::AppAction;
use crate::studio::{starters::Starter, xray::Advice};

/// What a new program begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewProgram {
    From(Starter),
    /// No text, to paste into.
    Empty,
}

/// What a control or a key asks of the open program. Each `String` that comes first is a file's path.
#[derive(Clone, Debug, PartialEq)]
pub enum StudioAction {
    /// Starts the code as it is now, in place of any run.
    Run,
    Stop,
    TogglePlay,
    Pause,
    Seek(u32),
    /// By a frame, or by a line while stepping.
    StepBack,
    StepForward,
    SetSpeed(f64),
    Inspect(InspectAction),
    /// Gives `input` its line.
    Answer(String),
    SetFullWindow(bool),
    /// Gives the whole screen to a game that fills the window, or takes it back.
    SetFullScreen(bool),
    /// Brings the stage back, where the code has taken the whole screen.
    ShowStage,

    ShowFile(String),
    ShowAssets,
    ShowSliders,
    /// Shows the page of a program that is a lesson, where that is a tab.
    ShowPage,
    GoToStep(usize),
    /// Puts the step's file back as the lesson has it.
    RestoreStep,
    GoToLine(String, u32),
    Write {
        path: String,
        text: String,
    },
    /// A slider has rewritten a source. With `joins_undo`, it is undone together with the last time.
    Slide {
        path: String,
        text: String,
        joins_undo: bool,
    },
    RemoveGhost,
    /// Watches what is in the watch's field.
    WatchTyped,
    /// Watches a name that was tapped in the code, if it has a value to plot.
    WatchTapped(String),
    /// Goes to the next frame in which the watched condition becomes true.
    FindWatched,
    SaveWatched,
    /// Shows the field in which a file is named.
    AskName(Naming),
    Name(Naming, String),
    SetMain(String),
    Delete(String),
    /// Puts back the deleted file with this index.
    PutBack(usize),
    /// Erases the files that the program has written.
    ResetWritten,
    /// Plays a sound's file, or stops it.
    Listen(String),
}

impl From<StudioAction> for AppAction {
    fn from(action: StudioAction) -> Self {
        Self::Studio(action)
    }
}

/// What is asked of the X-ray, and of stepping by lines. A file's path comes with a line's number.
#[derive(Clone, Debug, PartialEq)]
pub enum InspectAction {
    ToggleXray,
    NextFinding,
    /// Asks about the thing at this point of the picture, or within `reach` of it.
    Tap {
        x: f64,
        y: f64,
        reach: f64,
    },
    LetGo,
    /// The line was tapped in the code.
    ChooseLine(String, u32),
    ShowLine(String, u32),
    ShowAdvice(Advice),
    ToggleStepping,
    GoToStep(usize),
}

impl From<InspectAction> for AppAction {
    fn from(action: InspectAction) -> Self {
        Self::Studio(StudioAction::Inspect(action))
    }
}

/// What a typed name is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Naming {
    NewFile,
    Rename(String),
}
