//! Holds the progress, and decides when it is saved.

use crate::{
    learn::{
        practice::{Attempt, Record},
        progress::{Progress, SaveError, SavedPlace, Timestamp, answer_name},
    },
    platform::{self, Store},
};
use egui::Context;

/// Changes are gathered for this long, which leaves time to write them within a second.
const DELAY_SECONDS: f64 = 0.6;

/// The progress, and the store that it is saved to shortly after each change.
pub struct Autosave {
    /// With `None`, nothing outlives the window.
    store: Option<Store>,
    pub progress: Progress,
    /// When the next save is due, on egui's clock.
    due: Option<f64>,
    /// What went wrong in the last save.
    error: Option<SaveError>,
    /// The user has not been told of `error` yet.
    is_error_new: bool,
}

impl Autosave {
    pub fn open(store: Option<Store>) -> Self {
        let mut autosave = Self {
            store,
            progress: Progress::default(),
            due: None,
            error: None,
            is_error_new: false,
        };
        autosave.save_and_wait();
        autosave
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.progress.settings.get(name).map(String::as_str)
    }

    pub fn set_setting(&mut self, ctx: &Context, name: &str, value: &str) {
        self.progress.settings.set(name, value.to_owned(), platform::now());
        self.save_soon(ctx);
    }

    /// The time for a change. It is later than the last fresh start, whatever the clock says.
    fn now(&self) -> Timestamp {
        platform::now().max(self.progress.cleared.saturating_add(1))
    }

    pub fn record_place(&mut self, lesson: &str, place: SavedPlace) {
        self.progress.places.set(lesson, place, self.now());
    }

    pub fn record_draft(&mut self, name: &str, text: String) {
        self.progress.drafts.set(name, text, self.now());
    }

    pub fn record_step(&mut self, lesson: &str, step: usize) {
        self.progress.steps.set(&format!("{lesson}/{}", step + 1), true, self.now());
    }

    pub fn record_attempt(&mut self, Attempt { question, record, .. }: &Attempt) {
        if *record != Record::default() {
            let at = self.now().max(self.progress.answers.latest().saturating_add(1));
            let name = answer_name(&question.template, question.seed);
            self.progress.answers.set(&name, Record { at, ..record.clone() }, at);
        }
    }

    pub fn record_name(&mut self, ctx: &Context, name: String) {
        self.progress.student.set("name", name, self.now());
        self.save_soon(ctx);
    }

    pub fn save_soon(&mut self, ctx: &Context) {
        if self.store.is_some() && self.due.is_none() {
            self.due = Some(ctx.input(|input| input.time) + DELAY_SECONDS);
        }
    }

    /// Call this once a frame, and then [`Self::save`] if it returns true.
    pub fn is_due(&mut self, ctx: &Context) -> bool {
        if self.store.as_ref().is_some_and(Store::is_busy) {
            ctx.request_repaint_after_secs(0.1);
            return false;
        }
        self.finish_save();
        let Some(left) = self.due.map(|due| due - ctx.input(|input| input.time)) else {
            return false;
        };
        ctx.request_repaint_after_secs(left.max(0.02) as f32);
        left <= 0.0
    }

    pub fn save(&mut self) {
        self.due = None;
        self.finish_save();
        if let Some(store) = &mut self.store {
            store.begin(self.progress.clone());
        }
    }

    pub fn save_and_wait(&mut self) {
        self.save();
        self.finish_save();
    }

    /// Waits for the save that was begun, if one was, and merges in what it found in the store.
    fn finish_save(&mut self) {
        let Some(synced) = self.store.as_mut().and_then(Store::finish) else { return };
        let ours = std::mem::replace(&mut self.progress, synced.progress);
        self.progress.merge(&ours);
        if synced.error.is_some() || !self.is_error_new {
            self.is_error_new |= synced.error != self.error;
            self.error = synced.error;
        }
    }

    /// An error that goes on from save to save is returned only once.
    pub fn take_new_error(&mut self) -> Option<&SaveError> {
        self.error.as_ref().filter(|_| std::mem::take(&mut self.is_error_new))
    }
}
