//! Lets a recorder observe a run.

use super::Run;
use crate::{
    python::machine::Stop,
    studio::trace::{Recorder, Trace},
};

impl Run {
    pub(super) fn run_machine(&mut self, fuel: u64, recorder: Option<&mut Recorder>) -> Stop {
        let Some(recorder) = recorder else { return self.machine.run(fuel) };
        let may_have_window = self.machine.module("pygame").is_some();
        recorder.prepare(self.output().total(), !may_have_window);
        self.machine.run_observed(fuel, Some(recorder))
    }

    /// The record of the frame that has just ended, or in which the program did.
    pub fn finish_recording(&self, recorder: &mut Recorder) -> Trace {
        recorder.finish(&self.machine)
    }
}
