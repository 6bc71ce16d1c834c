//! Every message that a control or a key can send. Screens return these, and `update` applies them.

use crate::{
    base::{quantity::Key, text::Lang},
    learn::lab::{Mistake, Program},
    lessons::address::Address,
    model::{
        figure::LinkTarget,
        lesson::{Input, Layer},
        param::Edit,
    },
    python::Code,
};
use egui::ThemePreference;
use std::rc::Rc;

/// Everything that a control or a key can ask of the app as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum AppAction {
    Navigate(Route),
    /// Opens a link, a code, or the text of a scene or a page.
    Paste(String),
    /// On, off, or whichever it is not.
    Present(Option<bool>),
    /// On, off, or whichever it is not.
    Sound(Option<bool>),
    SetPictureSide(f64),
    RemovePicture,
    /// Through a door on the canvas.
    EditMap,
    VisitLesson(Key, Vec<(Key, f64)>),
    /// From a visit.
    EndVisit,
    /// Leaves the editor, for the last step of the lesson with this id or else of the one that is open.
    PlayMap(Option<Key>),
    Share,
    ShareQr,
    SetSchool(String),
    SaveDraft(&'static str, String),
    Export(LessonExport),
    GoTo(Address),
    /// The missed task that has waited longest.
    Review,
    SetName(String),
    File(FileAction),
    StartFresh,
    SetLanguage(Lang),
    ToggleLanguage,
    SetTheme(ThemePreference),
    ToggleTheme,
    ShiftZoom(isize),
    ResetZoom,
    Dialog(Option<Dialog>),
}

/// Progress to save, or a file to choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileAction {
    SaveResultSheet,
    SaveResultCsv,
    SaveProgress,
    Open,
}

/// Something to take out of the open lesson.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonExport {
    Svg,
    Png,
    CopyFigure,
    Run,
    Worksheet {
        versions: u32,
    },
    Notes,
    Program(Program, Rc<Code>),
    /// Each with the text of its file.
    Scene(String),
    Page(String),
    Map(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Home,
    /// By its place in the registry.
    Lesson(usize),
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Settings,
    Keys,
    Progress,
    StartFresh,
    Term(Key),
    Open,
    Share,
    Qr,
    Picture,
}

/// Everything that a control or a key can ask of a lesson.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonAction {
    Edit(Vec<Edit>),
    Follow(Vec<Edit>),
    Press(Input),
    ToggleLayer(Layer),
    ShowPlot(usize),
    GoToStep(usize),
    TogglePlay,
    StepBack,
    StepForward,
    Seek(u32),
    SetSpeed(f64),
    ShiftSpeed(isize),
    Restart,
    Reset,
    Undo,
    Redo,
    /// Of the code or of the run, whichever was changed last.
    UndoLatest,
    RedoLatest,
    ToggleGhost,
    Replay,
    Practice(PracticeAction),
    Code(CodeAction),
    /// Through a door on the canvas.
    FollowLink(LinkTarget),
    Presenter(PresenterAction),
}

/// Everything that a question's panel can ask.
#[derive(Clone, Debug, PartialEq)]
pub enum PracticeAction {
    /// Back to the page.
    ShowPage,
    /// Puts every question away.
    CloseAll,
    ShowTasks,
    /// The prediction of this step, made before or not.
    Predict,
    /// By its place in the lesson.
    OpenTask(usize),
    Enter(usize, String),
    Check,
    Help,
    /// Shows the answer to a class, and records nothing.
    Reveal,
    NewNumbers,
    NextTask,
}

/// Everything that the code panel can ask.
#[derive(Clone, Debug, PartialEq)]
pub enum CodeAction {
    /// The text, and whether this edit is undone together with the one before.
    Write(String, bool),
    Undo,
    Redo,
    Restore,
    /// Nothing means the student's own code.
    ShowMistake(Option<Mistake>),
    ShowCounterexample,
    SaveProgram(Program),
}

/// What a key or a button of presenter mode asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PresenterAction {
    Forward,
    Back,
    ToggleMask,
    ToggleTool(PresenterTool),
    Erase,
    Blank,
    ShowPanel(SidePanel),
    ToggleFigureOnly,
    ShowQr,
    /// Puts the tool down or, with none in hand, leaves.
    Escape,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PresenterTool {
    Pen,
    Spotlight,
}

/// What stands beside the figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SidePanel {
    #[default]
    Maths,
    Text,
    Plot,
    Code,
}
