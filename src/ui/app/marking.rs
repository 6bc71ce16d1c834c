//! A teacher's classes: taking hand-ins in, looking into one, and taking the results out.

use super::{App, screens::Route};
use crate::{
    base::text::{self, number, quote},
    classroom::{
        Activity, Answer, Assignment, AssignmentFile, Cause, Class, CommonMistake, Homework, TEXT,
    },
    learn::{
        lab::Mistake,
        practice::{Form, Question},
        progress::{Kind, Slot, Work},
    },
    platform::{self, Given},
    share::{
        Shared,
        class::{Inbox, MAX_INBOX_BYTES},
        export::class::{Table, slips},
    },
    studio::project::{Project, path},
    ui::{
        action::{AppAction, ClassExport, Detour},
        classroom::ClassScreen,
        lesson::open_lessons::SharedLesson,
        state::session::Session,
    },
};
use egui::Context;
use std::rc::Rc;

impl App {
    /// The teacher's own copies of the assignment with this id. Opening an old file of it makes a second.
    pub(super) fn versions_of(&self, id: &str) -> impl Iterator<Item = &Work> {
        self.autosave.works().listed().filter(move |work| {
            work.is_kept_as(Kind::Assignment) && AssignmentFile::id_and_title(&work.content).0 == id
        })
    }

    /// Marks are against the teacher's own copy, so that a corrected answer counts. Of several, the one in use stays.
    fn own_assignment(&self, class: &Class) -> Option<Assignment> {
        let versions = self.versions_of(&class.id);
        let own = versions.max_by_key(|work| (*work.content == *class.assignment, work.changed))?;
        Assignment::read(&own.content).ok()
    }

    /// Opens the class of one of the teacher's assignments, marked against that very version.
    pub(super) fn open_results(&mut self, work: &str) {
        let Some(source) = self.autosave.works().get(work).map(|work| work.content.clone()) else {
            return;
        };
        if self.open_class_of(&AssignmentFile::id_and_title(&source).0)
            && let Some(screen) = &mut self.screens.class
            && *screen.class.assignment != *source
        {
            let mut inbox = Inbox::default();
            inbox.assignments.extend(Assignment::read(&source).ok());
            screen.take(inbox);
        }
    }

    /// Returns false, with a notice, if the work cannot be read.
    fn load_class(&mut self, id: &str, work: Option<Work>) -> bool {
        let read = work.as_ref().map_or_else(
            || Ok(Class { id: id.to_owned(), ..Class::default() }),
            |work| Class::read(&work.content),
        );
        let Ok(mut class) = read.inspect_err(|error| self.notices.post(|lang| error.message(lang)))
        else {
            return false;
        };
        let (own, before) = (self.own_assignment(&class), class.assignment.clone());
        let is_changed = own.is_some_and(|own| class.set_assignment(&own) && own.source != before);
        let mut screen = ClassScreen::new(class, work.as_ref());
        screen.is_unsaved = is_changed;
        self.screens.class = Some(screen.into());
        true
    }

    pub(super) fn open_class(&mut self, work: &str) {
        if self
            .autosave
            .works()
            .get(work)
            .cloned()
            .is_some_and(|work| self.load_class("", Some(work)))
        {
            self.show_teachers(Route::Class);
        }
    }

    /// Opens the class of the assignment with this id, or begins it. Returns whether it shows.
    pub(super) fn open_class_of(&mut self, id: &str) -> bool {
        self.record_changes();
        let slot = Slot::of_class(id);
        let work = self.autosave.works().of(&slot).max_by_key(|work| work.changed).cloned();
        let is_open = self.load_class(id, work);
        if is_open {
            self.show_teachers(Route::Class);
        }
        is_open
    }

    /// Whether what has been given is for a class, and not a program or the user's own progress.
    fn is_for_class(&self, inbox: &Inbox) -> bool {
        match self.screens.route() {
            Route::Class => true,
            Route::Teachers => inbox.count() > 0 || inbox.is_overfull(),
            _ => inbox.is_for_a_class(),
        }
    }

    /// Takes files if they are hand-ins. Returns whether it did.
    pub(super) fn take_hand_ins(&mut self, given: &Given) -> bool {
        let has_source = given.files.iter().any(|file| path::is_source(&file.path));
        if has_source && !matches!(self.screens.route(), Route::Class | Route::Teachers) {
            return false;
        }
        let mut inbox = Inbox::default();
        for file in &given.files {
            inbox.add_file(&file.path, &file.bytes);
        }
        // Reading stopped at the limit, so to take what was read would leave students out unnoticed.
        let is_cut =
            given.files.iter().map(|file| file.bytes.len()).sum::<usize>() > MAX_INBOX_BYTES;
        if is_cut && (self.screens.route().is_teachers() || self.is_for_class(&inbox)) {
            self.notices.post(|lang| text::too_large(lang, MAX_INBOX_BYTES));
            return true;
        }
        self.is_for_class(&inbox) && self.take_inbox(inbox)
    }

    /// Takes pasted text if it holds hand-ins, or whatever it holds if it `is_from_dialog`.
    pub(super) fn take_codes(&mut self, text: &str, is_from_dialog: bool) -> bool {
        let mut inbox = Inbox::default();
        inbox.add_text("", text);
        (is_from_dialog || self.is_for_class(&inbox)) && self.take_inbox(inbox)
    }

    pub(super) fn take_inbox(&mut self, inbox: Inbox) -> bool {
        self.dialogs.shown = None;
        let shown = self.screens.class.as_deref().filter(|_| self.screens.route() == Route::Class);
        // Progress files alone make a class that is for no assignment.
        // Hand-ins that are dropped on another assignment's empty results go to their own.
        let is_for_shown = shown.is_some_and(|ClassScreen { class, .. }| {
            let is_begun = !class.id.is_empty() && !class.entries.is_empty();
            is_begun || ["", &class.id].contains(&inbox.assignment_id())
        });
        if inbox.is_overfull() {
            self.notices.post(|lang| Cause::TooMany.message(lang));
        } else if let (false, 0, Some(first)) =
            (is_for_shown, inbox.count(), inbox.refusals.first())
        {
            self.notices
                .post(|lang| format!("{}: {}", first.name(lang), first.cause.message(lang)));
        } else if (is_for_shown || self.open_class_of(inbox.assignment_id()))
            && let Some(screen) = &mut self.screens.class
        {
            let (before, offered) =
                (screen.class.assignment.clone(), inbox.version_of(&screen.class.id));
            let count = screen.take(inbox).to_string();
            if offered.is_some_and(|offered| offered != screen.class.assignment) {
                self.notices.post(|lang| TEXT.text(lang, "other-version.unused").into_owned());
            } else if is_for_shown && before != screen.class.assignment {
                self.notices.post(|lang| TEXT.text(lang, "other-version.used").into_owned());
            } else if is_for_shown {
                self.notices.post(|lang| TEXT.format(lang, "hand-ins-added", &[("count", &count)]));
            }
            self.record_changes();
        }
        true
    }

    pub(super) fn export_class(&mut self, export: ClassExport) {
        let Some(ClassScreen { class, gradebook, rows, .. }) = self.screens.class.as_deref() else {
            return;
        };
        let (lang, today) = (self.settings.lang, platform::today());
        let stem = path::safe_stem(&format!("{} {today}", class.shown_title(lang)));
        let (name, text) = match export {
            ClassExport::Csv => {
                (format!("{stem}.csv"), Table::of_marks(class, gradebook, rows, lang).to_csv())
            }
            ClassExport::Slips => {
                (format!("ugoki-slips-{today}.html"), slips(class, gradebook, rows, &today, lang))
            }
            ClassExport::File => (format!("{stem}.ugoki-class.json"), class.write()),
        };
        self.file_dialogs.save(&name, text.into_bytes());
    }

    pub(super) fn delete_class(&mut self) {
        if let Some((id, _)) = self.screens.class.take().and_then(|screen| screen.saved) {
            self.autosave.change_works(|works, now| works.erase(|work| work.id == id, now));
        }
        self.show_teachers(Route::Teachers);
    }

    /// Shows one item with an answer in it, as its student would see it.
    fn show_answer(&mut self, assignment: &Assignment, index: usize, answer: Answer) {
        let item = assignment.items[index].clone();
        let answer = Answer { item: item.id, ..answer };
        let alone =
            Rc::new(Assignment { items: vec![item], offers_help: true, ..assignment.clone() });
        let shared = Shared::Assignment(alone.clone());
        let mut lesson = SharedLesson::new(Session::of_shared(&shared, 0, &[], None), shared, None);
        let mut homework = Homework::new(alone, vec![answer]);
        homework.is_excerpt = true;
        lesson.screen.show_homework(homework);
        self.show_unsaved_lesson(lesson, Detour::Results);
    }

    pub(super) fn open_answer(&mut self, ctx: &Context, entry: usize, index: usize) {
        let Some(screen) = &self.screens.class else { return };
        let (assignment, hand_in) =
            (screen.gradebook.assignment.clone(), &screen.class.entries[entry].hand_in);
        let answer = hand_in.answer(&assignment.items[index]).cloned().unwrap_or_default();
        if !matches!(assignment.items[index].activity, Activity::Program(_)) {
            // With the solution out, the editor would show that and not the student's code.
            return self.show_answer(&assignment, index, Answer { help: 0, ..answer });
        }
        match Project::read(&answer.text) {
            Ok(mut project) => {
                (project.name, project.author) = (
                    quote(assignment.items[index].title(self.settings.lang)),
                    hand_in.student.joined(" "),
                );
                self.open_shared_program(ctx, project, None);
                self.screens.detour = Some(Detour::Results);
                self.screens.look_inside_program(ctx);
            }
            Err(error) => self.notices.post(|lang| error.message(lang)),
        }
    }

    /// The question at the projector, with this mistake made in it and nothing of any student's own.
    pub(super) fn project_mistake(&mut self, ctx: &Context, mistake: &CommonMistake) {
        let Some(ClassScreen { class, gradebook, .. }) = self.screens.class.as_deref() else {
            return;
        };
        let assignment = gradebook.assignment.clone();
        let (item, hand_in) =
            (&assignment.items[mistake.item], class.latest_hand_in(&gradebook.rows[mistake.row]));
        let Some((template, answer)) = item.template().zip(hand_in.answer(item)) else { return };
        let entries = |seed: u32| {
            if template.form == Form::Code {
                return Mistake::all(template.lesson)
                    .find(|each| each.id() == mistake.name)
                    .map(|each| vec![each.source().to_owned()]);
            }
            let (_, answer) = Question::new(template.clone(), seed)
                .mistakes
                .into_iter()
                .find(|(name, _)| *name == mistake.name)?;
            Some(answer.iter().map(|part| number::round(*part, 4).to_string()).collect())
        };
        // Not all numbers can tell a mistake from the right answer.
        let found = [answer.seed]
            .into_iter()
            .chain(0..20)
            .find_map(|seed| Some((seed, vec![entries(seed)?])));
        let (seed, tries) = found.unwrap_or((answer.seed, Vec::new()));
        self.show_answer(&assignment, mistake.item, Answer { seed, tries, ..Answer::default() });
        self.apply(ctx, AppAction::SetPresenting(true));
    }
}
