//! A run in the form in which it is saved and shared.

use super::{TimedInput, Timeline};
use crate::{
    base::text::Lang,
    model::{
        lesson::FRAMES_PER_SECOND,
        param::{Edit, Effect, Param},
    },
};

/// The starting values and the input that lead to frame `frame`.
pub struct SavedRun {
    /// The value of every parameter at frame 0.
    pub edits: Vec<Edit>,
    pub timed_inputs: Vec<TimedInput>,
    pub frame: u32,
}

impl SavedRun {
    /// These two limits keep replaying a saved run too quick to notice.
    pub const MAX_FRAMES: u32 = 60 * FRAMES_PER_SECOND;
    pub const MAX_TIMED_INPUTS: usize = 600;
}

impl Timeline {
    /// Returns the run up to the shown frame. If that is too long, returns a run that starts from
    /// the shown frame's values.
    pub fn saved_run(&self) -> SavedRun {
        let declared = self.lesson.info.params.iter();
        let is_whole = self.run.history.first == 0 && self.cursor <= SavedRun::MAX_FRAMES;
        let timed_inputs = is_whole.then(|| self.run.timed_inputs_to(self.cursor));
        if let Some(timed_inputs) =
            timed_inputs.filter(|timed_inputs| timed_inputs.len() <= SavedRun::MAX_TIMED_INPUTS)
        {
            let start = self.run.history.frame(0).params();
            let edits = declared.map(|param| start.current(param.key())).collect();
            return SavedRun { edits, timed_inputs, frame: self.cursor };
        }
        let (params, values) = (self.frame().params(), self.frame().values(Lang::En));
        let current_value = |param: &Param| match (param, values.number(param.key())) {
            (Param::Number(number), Some(now)) if number.effect == Effect::Places => {
                params.nearest(number, now)
            }
            _ => params.current(param.key()),
        };
        SavedRun {
            edits: declared.map(current_value).collect(),
            timed_inputs: Vec::new(),
            frame: 0,
        }
    }
}
