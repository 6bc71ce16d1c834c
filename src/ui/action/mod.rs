//! Every message that a control or a key can send. Drawing code returns these, and
//! `app/update.rs` and `lesson/update.rs` apply them.

mod classroom;
mod studio;

pub use classroom::{ClassExport, ClassroomAction, Detour, HomeworkAction, Target};
pub use studio::{InspectAction, Naming, NewProgram, StudioAction};

use crate::{
    base::{quantity::Key, text::Lang},
    learn::{
        lab::{Mistake, Program},
        progress::{Content, Kind, Slot},
    },
    lessons::address::Address,
    model::{
        figure::LinkTarget,
        lesson::{Input, Layer, StepId},
        page::LinkTo,
        param::Edit,
    },
    python::{Code, Notation},
};
use egui::ThemePreference;
use std::rc::Rc;

/// What a control or a key asks of the app as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum AppAction {
    GoHome,
    /// Opens a lesson where it was left.
    OpenLesson(LessonSlot),
    /// Opens one step of a lesson, at its text.
    GoTo(Address),
    /// Opens the lesson in the studio that has this id: at that step, or else where it was left.
    OpenStudioLesson(Key, Option<StepId>),
    /// Follows a button in a page.
    FollowPageLink(LinkTo),
    /// Opens the missed task that has waited longest.
    Review,
    /// Opens a link, a code, or the text of a scene, a page or a map.
    Paste(String),
    ShowDialog(Dialog),
    CloseDialog,
    SetPresenting(bool),
    TogglePresenting,
    /// Gives the arrow keys to a clicker in presenter mode, or back to the figure.
    SetArrowsTurnPage(bool),

    EditMap,
    /// Leaves the map editor to play the map in the lesson with this id, or else in the open one.
    PlayMap(Option<Key>),
    /// Opens the lesson with this id from the game's X-ray, with the game's values.
    VisitLesson(Key, Vec<(Key, f64)>),
    /// Returns from that lesson to the game.
    EndVisit,

    /// Shows the studio's list of programs.
    ShowPrograms,
    NewProgram(NewProgram),
    Studio(StudioAction),
    /// Opens the map editor, with a way back to the open program.
    DrawMapForProgram,
    UseMapInProgram,
    /// Goes back to the program that was open last, as it was left.
    ReturnToProgram,
    /// Makes a copy of the shared program that is open, among the user's own.
    KeepProgram,
    /// What a key or a button asks of presenter mode in the studio.
    PresentProgram(PresenterAction),
    /// Opens help by symptom, with its lines in this language or else in the one last chosen.
    ShowSymptoms(Option<Notation>),
    /// Opens a classic mistake in its lesson's Code tab.
    ShowMistake(Mistake),

    Classroom(ClassroomAction),

    Share,
    ShareQr,
    /// Takes the lesson back to frame 0, and shares that.
    ShareFromStart,
    Export(LessonExport),
    /// Saves what the studio's Share dialog lists.
    ExportProgram(ProgramExport),
    File(FileAction),
    /// Saves a file, whose name is `stem`, a full stop and `ending`.
    SaveText {
        stem: String,
        ending: &'static str,
        text: String,
    },
    /// Saves the text of a scene, a page or an assignment in one HTML file that opens it.
    SaveInHtml {
        title: String,
        text: String,
    },

    SetLanguage(Lang),
    ToggleLanguage,
    SetTheme(ThemePreference),
    ToggleTheme,
    /// Moves the text size up or down by this many steps.
    ShiftZoom(isize),
    ResetZoom,
    SetSound(bool),
    ToggleSound,
    /// Sets the address of the school's copy, which links lead to.
    SetSchool(String),
    SetPictureSide(f64),
    /// Sets the student's class, number or name.
    SetStudent(&'static str, String),
    /// Keeps what has been typed so far in the field with this name.
    SetField(&'static str, String),
    /// Lists the user's works, or those of one kind.
    ShowWorks(Option<Kind>),
    Work(WorkAction),
    /// Erases the student's progress, as on a shared computer.
    StartFresh,
}

/// What is asked of the user's works. Each `String` that comes first is a work's id.
#[derive(Clone, Debug, PartialEq)]
pub enum WorkAction {
    /// Saves an edit of the work that holds `before`, or else a new work.
    Write {
        slot: Slot,
        before: Option<Content>,
        content: Content,
    },
    /// Puts the work in use.
    Choose(String),
    ChooseNone(Slot),
    /// Puts the work in use, and goes to it.
    Open(String),
    Rename(String, String),
    Copy(String),
    /// Saves the work as a file of its own.
    Save(String),
    /// Moves the work to the bin.
    Delete(String),
    Restore(String),
    EmptyBin,
}

/// Names one of the open lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LessonSlot {
    /// The user's own work in the lesson with this index in the registry.
    Own(usize),
    /// The scene or page that came from a link or a file.
    Shared,
}

/// A file dialog that does not depend on the open lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileAction {
    SaveResultSheet,
    SaveResultCsv,
    SaveProgress,
    /// The teacher's notes or the unit plan with this id.
    SaveNotes(Key),
    Open,
    /// A program's files, or more files for the open one.
    OpenSeveral,
    OpenFolder,
}

/// Something to take out of the open lesson.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonExport {
    Svg,
    Png,
    CopyFigure,
    /// The run, as CSV.
    Run,
    Worksheet {
        versions: u32,
    },
    Program(Program, Rc<Code>),
    /// The pygame program, as a new project.
    ToStudio(Rc<Code>),
    /// This holds the text of its file.
    Map(String),
}

/// The kinds of file that a program is shared as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramExport {
    /// The stored form, which Ugoki opens.
    File,
    /// One page that plays by itself.
    Html,
    /// For the real Python.
    Zip,
}

/// The dialogs, of which one shows at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Settings,
    Keys,
    Progress,
    Works,
    StartFresh,
    /// The glossary's term with this id.
    Term(Key),
    Open,
    Share,
    Qr,
    ShareProgram,
    ProgramQr,
    Symptoms,
    Picture,
    HandOut,
    HandOutQr,
    HandIn,
    PasteCodes,
    /// The teacher's notes or the unit plan with this id.
    Notes(Key),
}

/// What a control or a key asks of a lesson.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonAction {
    /// Changes parameters, from a slider, a field or a drag.
    Edit(Vec<Edit>),
    /// Changes parameters that follow the pointer or the tilt, which undo leaves alone.
    Follow(Vec<Edit>),
    /// Presses the game's keys for one frame.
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
    /// Returns to frame 0, with the sliders as they are.
    Restart,
    /// Returns to how the step begins.
    Reset,
    Undo,
    Redo,
    /// Undoes in the code or in the run, whichever was changed last.
    UndoLatest,
    RedoLatest,
    ToggleGhost,
    /// Plays the ghost's input again, with the values that were changed since.
    Replay,
    Practice(PracticeAction),
    Code(CodeAction),
    Homework(HomeworkAction),
    /// Follows a link that is drawn on the canvas.
    FollowLink(LinkTarget),
    FollowPageLink(LinkTo),
    Presenter(PresenterAction),
}

/// What the tabs and a question's panel ask.
#[derive(Clone, Debug, PartialEq)]
pub enum PracticeAction {
    /// Leaves the tasks for the lesson's page.
    ShowPage,
    /// Leaves the tasks, and closes a prediction too.
    CloseAll,
    ShowTasks,
    /// Asks this step's prediction, even if it has been made before.
    Predict,
    /// Opens the lesson's task with this index.
    OpenTask(usize),
    /// Puts text in the answer's field with this index.
    Enter(usize, String),
    Check,
    Help,
    /// Shows the answer to a class, and records nothing.
    Reveal,
    NewNumbers,
    NextTask,
}

/// What the code panel asks.
#[derive(Clone, Debug, PartialEq)]
pub enum CodeAction {
    /// Replaces the draft's text. An edit that `continues` the last one is undone with it.
    Write {
        text: String,
        continues: bool,
    },
    Undo,
    Redo,
    /// Brings the lesson's own listing back.
    Restore,
    /// Shows a classic mistake, or with `None` the student's own code again.
    ShowMistake(Option<Mistake>),
    ShowCounterexample,
    SaveProgram(Program),
    OpenInStudio,
}

/// What a key or a button of presenter mode asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PresenterAction {
    Forward,
    Back,
    /// Hides a lesson's results, or stops a program to ask what happens next.
    ToggleMask,
    ToggleTool(PresenterTool),
    Erase,
    Blank,
    ShowPanel(SidePanel),
    ToggleFigureOnly,
    ToggleArrows,
    ShowQr,
    /// Puts the tool down or, with none in hand, leaves presenter mode.
    Escape,
    Leave,
}

/// What the pointer does in presenter mode, in place of dragging.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PresenterTool {
    Pen,
    Spotlight,
}

/// What presenter mode shows beside the figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SidePanel {
    #[default]
    Maths,
    Text,
    Plot,
    Code,
}
