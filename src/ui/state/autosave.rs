//! Holds the progress, and decides when it is saved.

use crate::{
    learn::{
        practice::{Attempt, Record},
        progress::{
            Content, Progress, SaveError, SavedPlace, Slot, StoredVersions, Timestamp, Work, Works,
            answer_name,
        },
    },
    model::lesson::StepId,
    platform::{self, Store},
};
use egui::Context;
use std::hash::{BuildHasher, RandomState};

/// Changes are gathered for this long, which leaves time to write them within a second.
const DELAY_SECONDS: f64 = 0.6;

/// The progress, and the store that it is saved to shortly after each change.
pub struct Autosave {
    /// With `None`, nothing outlives the window.
    store: Option<Store>,
    pub progress: Progress,
    /// When the next save is due, on egui's clock.
    due: Option<f64>,
    /// A work has changed since the last frame.
    has_new_work: bool,
    stored: StoredVersions,
    /// Why the last save left something unsaved.
    failure: Option<SaveError>,
    /// The errors that the user has not been told of yet.
    new_errors: Vec<SaveError>,
    /// A failure that has ended, and that the user may still be being warned of.
    pub ended_failure: Option<SaveError>,
    /// A work was changed here and in another window, and the user has not been told yet.
    pub has_new_conflict: bool,
}

impl Autosave {
    pub fn open(store: Option<Store>) -> Self {
        let mut autosave = Self {
            store,
            progress: Progress::default(),
            due: None,
            has_new_work: false,
            stored: StoredVersions::default(),
            failure: None,
            new_errors: Vec::new(),
            ended_failure: None,
            has_new_conflict: false,
        };
        let window = RandomState::new().hash_one((platform::now(), web_time::Instant::now()));
        autosave.progress.works.name_window(format!("{:x}", window >> 16));
        autosave.save_and_wait();
        autosave
    }

    pub fn works(&self) -> &Works {
        &self.progress.works
    }

    /// `change` is given the time. The works are saved soon after.
    pub fn change_works<T>(&mut self, change: impl FnOnce(&mut Works, Timestamp) -> T) -> T {
        self.has_new_work = true;
        change(&mut self.progress.works, platform::now())
    }

    /// See [`Works::write`].
    pub fn write_work(
        &mut self,
        slot: &Slot,
        before: Option<&Content>,
        content: Content,
    ) -> String {
        self.change_works(|works, now| works.write(slot, before, content, now))
    }

    pub fn is_saved(&self, work: &Work) -> bool {
        self.stored.has(work)
    }

    pub fn is_saving(&self) -> bool {
        self.store.as_ref().is_some_and(Store::is_busy)
    }

    pub fn failure(&self) -> Option<&SaveError> {
        self.failure.as_ref()
    }

    /// Whether saving has failed, and some work is in this window alone.
    pub fn has_work_at_risk(&self) -> bool {
        self.failure.is_some() && !self.works().all().all(|work| self.is_saved(work))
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

    pub fn record_field(&mut self, ctx: &Context, name: &str, text: String) {
        self.progress.fields.set(name, text, self.now());
        self.save_soon(ctx);
    }

    pub fn record_step(&mut self, lesson: &str, step: &StepId) {
        self.progress.steps.set(&format!("{lesson}/{step}"), true, self.now());
    }

    pub fn record_turn(&mut self, lesson: &str, step: &StepId) {
        self.progress.turns.set(&format!("{lesson}/{step}"), true, self.now());
    }

    pub fn record_attempt(&mut self, Attempt { question, record, .. }: &Attempt) {
        if *record != Record::default() {
            let at = self.now().max(self.progress.answers.latest().saturating_add(1));
            let name = answer_name(&question.template, question.seed);
            self.progress.answers.set(&name, Record { at, ..record.clone() }, at);
        }
    }

    pub fn record_student(&mut self, ctx: &Context, key: &str, typed: String) {
        self.progress.student.set(key, typed, self.now());
        self.save_soon(ctx);
    }

    pub fn save_soon(&mut self, ctx: &Context) {
        if self.store.is_some() && self.due.is_none() {
            self.due = Some(ctx.input(|input| input.time) + DELAY_SECONDS);
        }
    }

    /// Call this once a frame, and then [`Self::save`] if it returns true.
    pub fn is_due(&mut self, ctx: &Context) -> bool {
        // Another window may have saved while this one was behind it, or the user made room.
        let is_back = ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)));
        if std::mem::take(&mut self.has_new_work) || is_back {
            self.save_soon(ctx);
        }
        if self.is_saving() {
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
        self.has_new_conflict |= self.progress.catch_up(synced.progress);
        let failure = synced.errors.iter().find(|error| error.is_failure()).cloned();
        // An error that goes on from save to save is told only once.
        self.new_errors
            .extend(synced.errors.into_iter().filter(|error| Some(error) != self.failure.as_ref()));
        if failure != self.failure && (failure.is_some() || synced.saved.is_some()) {
            self.ended_failure = std::mem::replace(&mut self.failure, failure);
        }
        if let Some(stored) = synced.saved.or(synced.found) {
            self.stored = stored;
        }
    }

    pub fn take_new_errors(&mut self) -> Vec<SaveError> {
        std::mem::take(&mut self.new_errors)
    }
}

/// A browser's save ends in the background, and its tab may close before then.
#[cfg(target_arch = "wasm32")]
impl Autosave {
    pub fn end_commit(&mut self, outcome: &str) {
        let saves_again = self.store.as_mut().is_some_and(|store| store.end_commit(outcome));
        if saves_again { self.save() } else { self.finish_save() }
    }

    pub fn is_all_saved(&self) -> bool {
        self.failure.is_none() && !self.is_saving()
    }

    /// The progress, without the works that are safely stored.
    pub fn unsaved(&self) -> Progress {
        self.progress.with_only(|work| !self.is_saved(work))
    }
}
