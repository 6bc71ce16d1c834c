//! Follows the buttons in a page: to the studio, to another lesson, or to a teacher's notes or homework.

use super::{App, screens::Route};
use crate::{
    base::text::{self, quote},
    learn::{
        notes,
        progress::{Kind, Slot},
    },
    lessons::{self, address::Address},
    model::page::LinkTo,
    studio::starters::Starter,
    ui::action::{AppAction, Dialog, LessonExport, LessonSlot, NewProgram},
};
use egui::Context;

impl App {
    pub(super) fn follow_page_link(&mut self, ctx: &Context, link: LinkTo) {
        match link {
            LinkTo::OwnProgram => self.open_lesson_as_program(ctx),
            LinkTo::Starter(name) => match Starter::all().find(|starter| starter.0 == name) {
                Some(starter) => self.new_program(ctx, NewProgram::From(starter)),
                None => self.post_unknown(
                    "unknown-name",
                    &name,
                    Starter::all().map(|starter| starter.0),
                ),
            },
            LinkTo::Lesson(address) => self.follow_lesson_link(ctx, &address),
            LinkTo::Notes(id) => match notes::lesson_ids().find(|known| *known == id) {
                Some(id) => self.dialogs.shown = Some(Dialog::Notes(id)),
                None => self.post_unknown("unknown-lesson", &id, notes::lesson_ids()),
            },
            LinkTo::Homework(id) => {
                if self.open_ready_homework(&id).is_none() {
                    self.post_unknown("unknown-lesson", &id, notes::lesson_ids());
                }
            }
        }
    }

    pub(super) fn follow_lesson_link(&mut self, ctx: &Context, address: &str) {
        if self.open_studio_lesson_address(ctx, address) {
            return;
        }
        match (lessons::find(address), Address::parse(address)) {
            (Some(index), _) => {
                self.dialogs.shown = None;
                self.navigate(Some(LessonSlot::Own(index)));
            }
            (_, Ok(step)) => self.apply(ctx, step.map_or(AppAction::GoHome, AppAction::GoTo)),
            (_, Err(error)) => self.notices.post(|lang| error.message(lang)),
        }
    }

    fn post_unknown(
        &mut self,
        message: &str,
        typed: &str,
        known: impl Iterator<Item = &'static str>,
    ) {
        let known: Vec<_> = known.collect();
        self.notices.post(|lang| text::unknown(lang, message, &quote(typed), &known));
    }

    /// The program has the student's own rule, if they have one that runs.
    fn open_lesson_as_program(&mut self, ctx: &Context) {
        let Some(screen) = self.screens.lesson() else { return };
        let (info, params) = (screen.session.lesson.info, screen.session.timeline.frame().params());
        let own = self.autosave.works().content(&Slot::in_lesson(Kind::Code, info.id));
        let own = own.and_then(|source| info.rule.compile(source).ok());
        let listing = info.rule.listing(params);
        // The last step runs the lesson's own rule, so a bug that was left in the Code tab would be a surprise.
        let is_edited = own.as_ref().is_some_and(|code| code.source.trim() != listing.trim());
        if let Some(code) = own.or_else(|| info.rule.compile(&listing).ok()) {
            self.export(ctx, LessonExport::ToStudio(code));
        }
        if is_edited && self.screens.route() == Route::Studio {
            self.notices.post_text("studio-has-own-rule");
        }
    }
}
