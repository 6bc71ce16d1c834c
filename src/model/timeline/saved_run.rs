//! A run in the form in which it is saved and shared.

use super::{TimedInput, Timeline};
use crate::{
    base::text::Lang,
    model::{
        lesson::{FRAMES_PER_SECOND, Frame},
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
    /// Frame 0 under the settings of the shown frame, as [`Self::restart`] would make it.
    pub fn start(&self) -> Frame {
        self.run.restarted(self.cursor).history.frame(0).clone()
    }

    /// Returns the run up to the shown frame. If that is too long, returns a run that starts from
    /// the shown frame's values. A game that is won, or too long, goes back to its start instead.
    pub fn saved_run(&self) -> SavedRun {
        let declared = self.lesson.info.params.iter();
        let is_whole = self.run.history.first == 0 && self.cursor <= SavedRun::MAX_FRAMES;
        let is_kept = is_whole && !self.frame().is_won();
        let timed_inputs = is_kept.then(|| self.run.timed_inputs_to(self.cursor));
        if let Some(timed_inputs) =
            timed_inputs.filter(|timed_inputs| timed_inputs.len() <= SavedRun::MAX_TIMED_INPUTS)
        {
            let start = self.run.history.frame(0).params();
            let edits = declared.map(|param| start.current(param.key())).collect();
            return SavedRun { edits, timed_inputs, frame: self.cursor };
        }
        let (params, values) = (self.frame().params(), self.frame().values(Lang::En));
        let current_value = |param: &Param| match (param, values.number(param.key())) {
            (Param::Number(number), Some(now))
                if number.effect == Effect::Places && !self.lesson.info.has_goal =>
            {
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
