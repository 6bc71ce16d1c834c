//! Changing a run: edits, undo and redo, and the ghost.

use super::{Ghost, Mode, Snapshot, Timeline, run::Run};
use crate::{
    base::{picture::Bitmap, text::Lang},
    model::{
        lesson::{Input, Setup},
        param::{Borrowed, Edit, Effect},
    },
    python::Code,
};
use std::rc::Rc;

impl Timeline {
    /// Changes parameters in the shown frame and drops the future. Against a ghost, in a scene's own
    /// run and at a scene's end, a change of setting computes the whole run again instead.
    pub fn edit(&mut self, edits: &[Edit]) {
        if edits.iter().all(|edit| self.changes_nothing(*edit)) {
            return;
        }
        if !std::mem::replace(&mut self.in_gesture, true) {
            self.push_undo();
        }
        let is_setting = edits.iter().all(|edit| edit.param().effect() == Effect::Tunes);
        let is_finished =
            self.has_played_out() || self.example_end == Some(self.run.history.last());
        match &mut self.ghost {
            Some(ghost) if is_setting || self.cursor == 0 => {
                ghost.changed.retain(|key| edits.iter().all(|edit| edit.key() != *key));
                ghost.changed.extend(edits.iter().map(Edit::key));
                self.run.edit_throughout(edits);
            }
            None if is_setting && is_finished => self.run.edit_throughout(edits),
            _ => {
                let is_over = self.frame().is_still() || self.stop == Some(self.cursor);
                if !is_setting && self.lesson.info.steering_starts_clock && is_over {
                    self.wake();
                }
                if is_setting && self.has_just_come_to_rest() {
                    self.perform(Input::default(), &[]);
                }
                self.record(edits);
            }
        }
    }

    /// An edit would compute this frame again, and so could put a character back in the air.
    fn has_just_come_to_rest(&self) -> bool {
        let history = &self.run.history;
        self.mode == Mode::Waiting
            && self.cursor == history.last()
            && self.cursor > history.first
            && self.frame().is_still()
            && !history.frame(self.cursor - 1).is_still()
    }

    /// Applies edits made by hovering. They add no undo step, and are ignored while paused or while
    /// an earlier frame is shown.
    pub fn follow(&mut self, edits: &[Edit]) {
        let is_live = self.mode != Mode::Paused && self.cursor == self.run.history.last();
        if is_live && !edits.iter().all(|edit| self.changes_nothing(*edit)) {
            if self.lesson.info.steering_starts_clock {
                self.wake();
            }
            self.record(edits);
        }
    }

    /// Whether `edit` would have no effect. Setting a position to its old value does have one, if
    /// the thing has moved since.
    fn changes_nothing(&self, edit: Edit) -> bool {
        let is_there = || self.frame().values(Lang::En).number(edit.key()) == Some(edit.value());
        let places = edit.param().effect() == Effect::Places;
        self.frame().params().current(edit.key()) == edit && (!places || is_there())
    }

    fn record(&mut self, edits: &[Edit]) {
        self.run.drop_after(self.cursor);
        for edit in edits {
            self.run.edit_last(*edit);
        }
        self.steered = true;
    }

    /// Runs the student's code, or with `None` the lesson's rule, for the whole run. This adds no
    /// undo step, as the code editor has its own.
    pub fn set_code(&mut self, code: Option<&Rc<Code>>) {
        if self.frame().params().code.as_ref().map(Rc::as_ptr) != code.map(Rc::as_ptr) {
            self.run.change_origin(|origin| origin.set_code(code.cloned()));
        }
        self.frame().params().refill_budget();
    }

    /// Runs the student's code for other lessons' rules, for the whole run.
    pub fn set_borrowed_code(&mut self, borrowed: &Borrowed) {
        if self.frame().params().borrowed != *borrowed {
            self.run.change_origin(|origin| origin.set_borrowed_code(borrowed));
        }
    }

    /// Uses the student's image of the player for the whole run.
    pub fn set_player_image(&mut self, picture: Option<&Rc<Bitmap>>) {
        if self.frame().params().picture.as_ref().map(|known| known.id) != picture.map(|new| new.id)
        {
            self.run.change_origin(|origin| origin.set_player_image(picture));
        }
    }

    /// Ends the group of edits that are undone together. Call it when no pointer or key is down.
    pub fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    /// Goes back to frame 0, keeping the current parameters.
    pub fn restart(&mut self) {
        self.replace_run(self.run.restarted(self.cursor));
    }

    /// Goes back to frame 0 with the parameters of `setup`.
    pub fn reset(&mut self, setup: &Setup) {
        self.replace_run(Run::new(self.lesson, setup));
    }

    fn replace_run(&mut self, run: Run) {
        self.push_undo();
        self.cursor = run.history.first;
        self.run = run;
        self.end_example();
        self.mode = Mode::Waiting;
        self.latched = Input::default();
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { recording: self.run.recording(), cursor: self.cursor }
    }

    fn push_undo(&mut self) {
        self.undo.push(self.snapshot());
    }

    pub fn can_undo(&self) -> bool {
        self.undo.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.undo.can_redo()
    }

    /// Returns to the moment before the last edit, with the future that it dropped.
    pub fn undo(&mut self) {
        if let Some(snapshot) = self.undo.undo(self.snapshot()) {
            self.restore(snapshot);
        }
    }

    pub fn redo(&mut self) {
        if let Some(snapshot) = self.undo.redo(self.snapshot()) {
            self.restore(snapshot);
        }
    }

    fn restore(&mut self, Snapshot { recording, cursor }: Snapshot) {
        self.run.restore(recording);
        self.cursor = cursor;
        self.in_gesture = false;
        if self.mode != Mode::Paused {
            self.mode = Mode::Waiting;
        }
    }

    pub fn has_ghost(&self) -> bool {
        self.ghost.is_some()
    }

    /// Pins a copy of this run as the ghost, or removes the ghost.
    pub fn toggle_ghost(&mut self) {
        if self.ghost.take().is_none() {
            // A run that has not begun is pinned as it would go.
            let mut run = self.run.clone();
            if run.history.last() == 0 {
                run.compute_to(self.horizon());
            }
            self.ghost = Some(Ghost { run, changed: Vec::new() });
        }
    }

    /// Plays the pinned run's input again from the start, with the values changed since.
    pub fn replay(&mut self) {
        let Some(Ghost { run, changed }) = &self.ghost else { return };
        let params = self.run.history.frames[0].params();
        let edits: Vec<Edit> = changed.iter().map(|key| params.current(key)).collect();
        let mut run = run.clone();
        run.edit_throughout(&edits);
        self.replace_run(run);
        self.mode = Mode::Replaying;
    }
}
