use super::{presenter::Cue, study::Ask, workshop::Work};
use crate::{
    figure::Leads,
    lesson::{Input, Layer},
    param::Edit,
};

/// Everything that a control or a key can ask of a lesson.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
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
    Study(Ask),
    Code(Work),
    /// Through a door on the canvas.
    Leave(Leads),
    Present(Cue),
}
