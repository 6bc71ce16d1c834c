//! The teacher's pages and assignments: opening one in the builder, trying it, and handing it out.

use super::{App, screens::Route};
use crate::{
    base::text::quote,
    classroom::{AssignmentError, AssignmentFile, ItemKind, TEXT, WrittenItem},
    learn::{
        practice::Form,
        progress::{Kind, Slot, Work},
    },
    model::page::Control,
    share::{Shared, SharedError},
    ui::{
        action::{Detour, Dialog, LessonSlot, Target},
        classroom::{Builder, Document},
        lesson::open_lessons::SharedLesson,
        shell::dialogs::HandOutDialog,
        state::{session::Session, work_names},
    },
};

impl App {
    /// Makes the builder hold this work. Returns false, with a notice, if it cannot be read.
    fn load_builder(&mut self, work: &Work) -> bool {
        let document = self.screens.builder.as_ref().map(|builder| &builder.document);
        if document.is_some_and(|open| {
            open.work.as_ref() == Some(&work.id) && open.saved.as_ref() == Some(&work.content)
        }) {
            return true;
        }
        let read = Document::read(work).inspect_err(|error| {
            let title = work_names::title(work, self.settings.lang);
            self.notices.post_file_error("cannot-open", &title, |lang| error.message(lang));
        });
        self.screens.builder = read.ok().map(|document| Builder::new(document).into());
        self.screens.builder.is_some()
    }

    pub(super) fn open_builder(&mut self, work: &Work) {
        if self.load_builder(work) {
            self.show_teachers(Route::Builder);
        }
    }

    pub(super) fn start_building(&mut self, kind: Kind) {
        self.screens.builder = Some(Builder::new(Document::new(kind, &self.autosave)).into());
    }

    /// Follows a change to the builder's work, by the list, an import or another window.
    pub(super) fn follow_builder(&mut self) {
        let Some(document) = self.screens.builder.as_ref().map(|builder| &builder.document) else {
            return;
        };
        let Some(id) = document.work.as_ref().filter(|_| !document.is_unsaved()) else { return };
        let works = self.autosave.works();
        // After a conflict, this window's side goes on under a new id.
        let own = works.all().find(|work| {
            Some(&work.content) == document.saved.as_ref()
                && work.id != *id
                && works.in_use(&work.slot) == Some(work)
        });
        let work = works
            .get(id)
            .filter(|work| Some(&work.content) == document.saved.as_ref())
            .or(own)
            .or(works.get(id));
        if !work
            .filter(|work| !work.is_in_bin)
            .cloned()
            .is_some_and(|work| self.load_builder(&work))
        {
            self.screens.close_builder();
        }
    }

    /// A question still needs its words, so it opens in the builder. Anything else is added at once.
    pub(super) fn add_item(&mut self, target: &Target, item: WrittenItem) {
        match target {
            Target::New(kind) => self.start_building(*kind),
            Target::Work(id) => {
                let Some(work) = self.autosave.works().get(id).cloned() else { return };
                if !self.load_builder(&work) {
                    return;
                }
            }
        }
        let Some(builder) = &mut self.screens.builder else { return };
        let needs_words = matches!(item.kind, ItemKind::Question | ItemKind::Free);
        let Some(index) = builder.add(item) else {
            return self.notices.post(|lang| AssignmentError::TooManyItems.message(lang));
        };
        builder.select(Some(index));
        builder.document.record(&mut self.autosave);
        if let Some(share) = &mut self.dialogs.share {
            share.note_added(builder.document.work.clone().map(Target::Work), index + 1);
        }
        if needs_words {
            self.show_teachers(Route::Builder);
        }
    }

    /// Adds a page or an assignment that came from a link or a file to the teacher's own, and opens it.
    pub(super) fn edit_shared(&mut self) {
        let Some(shared) = self.screens.shared_lesson() else { return };
        let kind = if matches!(*shared.shared, Shared::Assignment(_)) {
            Kind::Assignment
        } else {
            Kind::Page
        };
        let id = self.autosave.write_work(&Slot::of(kind), None, shared.source.clone());
        let Some(work) = self.autosave.works().get(&id).cloned() else { return };
        self.open_builder(&work);
        let assignment = AssignmentFile::id_and_title(&work.content).0;
        if kind == Kind::Assignment && self.versions_of(&assignment).count() > 1 {
            self.notices.post(|lang| TEXT.text(lang, "other-version").into_owned());
        }
    }

    /// Opens a lesson's ready homework, or what the teacher has already made of it. `None` for an unknown lesson.
    pub(super) fn open_ready_homework(&mut self, lesson: &str) -> Option<()> {
        let mut document = Document::new(Kind::Assignment, &self.autosave);
        document.file = AssignmentFile::ready(document.file.id, lesson, self.settings.lang)?;
        self.record_changes();
        let is_it = |work: &&Work| {
            work.is_kept_as(Kind::Assignment)
                && AssignmentFile::id_and_title(&work.content).1 == document.file.title
        };
        match self.autosave.works().listed().filter(is_it).max_by_key(|work| work.changed).cloned()
        {
            Some(work) => self.open_builder(&work),
            None => {
                self.screens.builder = Some(Builder::new(document).into());
                self.show_teachers(Route::Builder);
            }
        }
        Some(())
    }

    /// Runs an import. Under For teachers, a page or an assignment that it opens goes into the builder.
    pub(super) fn import_to_edit(&mut self, import: impl FnOnce(&mut Self)) {
        let is_teachers = self.screens.route() == Route::Teachers;
        import(self);
        let shown = self.screens.shared_lesson().filter(|_| is_teachers);
        if shown.is_some_and(|lesson| !matches!(*lesson.shared, Shared::Scene(_))) {
            self.edit_shared();
        }
    }

    /// Opens a new assignment that has the builder's page as its items. The page is not changed.
    pub(super) fn make_assignment(&mut self) {
        let Some(page) =
            self.screens.builder.as_ref().map(|builder| builder.document.file.to_page())
        else {
            return;
        };
        let mut document = Document::new(Kind::Assignment, &self.autosave);
        document.file = AssignmentFile::of_page(document.file.id, page);
        self.screens.builder = Some(Builder::new(document).into());
    }

    /// A copy gets an id of its own, so that its hand-ins are kept apart from the original's.
    pub(super) fn copy_assignment(&mut self, work: &Work) {
        let Ok(mut file) = AssignmentFile::read(&work.content) else { return };
        file.id = Document::fresh_id(&self.autosave);
        self.autosave.change_works(|works, now| {
            works.add_named(&work.slot, work.name(), file.write().into(), now)
        });
    }

    fn read_or_report(&mut self, source: &str) -> Option<Shared> {
        let post = |error: &SharedError| self.notices.post(|lang| error.message(lang));
        Shared::read(source).inspect_err(post).ok()
    }

    pub(super) fn hand_out(&mut self, id: &str) {
        let source = self.autosave.works().get(id).map(|work| work.content.clone());
        if let Some(shared) = source.and_then(|source| self.read_or_report(&source)) {
            (self.dialogs.hand_out, self.dialogs.shown) =
                (Some(HandOutDialog::new(shared)), Some(Dialog::HandOut));
        }
    }

    /// Plays what is in the builder as a student would get it: the whole, or only the chosen item.
    pub(super) fn try_built(&mut self, is_item_alone: bool) {
        let Some(builder) = &self.screens.builder else { return };
        let mut file = builder.document.file.clone();
        if let Some(index) = builder.selected.filter(|_| is_item_alone) {
            if let Some(Err(error)) = file.items.get(index).map(WrittenItem::check) {
                return self.notices.post(|lang| error.message(lang));
            }
            file.items = file.items.into_iter().skip(index).take(1).collect();
        }
        let source = if builder.document.is_page() { file.to_page().write() } else { file.write() };
        if let Some(shared) = self.read_or_report(&source) {
            self.show_unsaved_lesson(
                SharedLesson::new(Session::of_shared(&shared, 0, &[], None), shared, None),
                Detour::Trial,
            );
        }
    }

    /// Shows a lesson of which nothing is saved, with a way back.
    pub(super) fn show_unsaved_lesson(&mut self, lesson: SharedLesson, detour: Detour) {
        self.navigate(None);
        self.screens.lessons.shared = Some(SharedLesson { is_saved: false, ..lesson });
        self.navigate(Some(LessonSlot::Shared));
        self.screens.detour = Some(detour);
    }

    /// An item with no scene yet leads to the home screen, to choose a lesson.
    pub(super) fn set_up_scene(&mut self) {
        let item = self.screens.builder.as_mut().and_then(|builder| builder.selected_item());
        match item.map(|item| item.read_scene()) {
            Some(Ok((lesson, mut scene))) => {
                // The teacher needs sliders, whichever of them students get.
                scene.controls = Control::all(lesson.info).collect();
                scene.locked.clear();
                self.show_unsaved_lesson(SharedLesson::at_last_step(lesson, scene), Detour::Scene);
            }
            Some(Err(_)) => {
                self.navigate(None);
                self.screens.detour = Some(Detour::Scene);
            }
            None => {}
        }
    }

    pub(super) fn use_scene(&mut self) {
        let Some(session) = self.screens.lesson().map(|screen| screen.unasked_session()) else {
            return;
        };
        let (lesson, mut scene) = (session.lesson, session.snapshot());
        if let Some(item) =
            self.screens.builder.as_mut().and_then(|builder| builder.selected_item())
        {
            scene.note.clear();
            match item.read_scene() {
                Ok((before, old)) if before == lesson => {
                    (scene.controls, scene.locked, scene.note) =
                        (old.controls, old.locked, old.note);
                }
                _ => {
                    scene.controls.retain(|_| item.kind != ItemKind::Question);
                    (item.question.agrees, item.question.measure, item.question.start) =
                        Default::default();
                }
            }
            if item.question.ask == Form::Code && scene.code.is_empty() {
                lesson.info.rule.file("rule.py").clone_into(&mut scene.code);
            }
            (item.lesson, item.scene) = (lesson.info.id.to_owned(), scene.directives(lesson.info));
        }
        self.show_teachers(Route::Builder);
    }

    pub(super) fn note_unfinished(&mut self, index: usize) {
        let item = self
            .screens
            .builder
            .as_ref()
            .and_then(|builder| builder.document.file.items.get(index));
        let Some(item) = item else { return };
        let number = (index + 1).to_string();
        self.notices.post(|lang| {
            TEXT.format(
                lang,
                "finish-first",
                &[("number", &number), ("title", &quote(&item.heading(lang)))],
            )
        });
    }
}
