//! The studio's part of the top bar.

use crate::{
    base::{quantity::Face, text::Lang},
    learn::progress::MAX_NAME_CHARS,
    ui::{
        action::{AppAction, StudioAction, WorkAction},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Button, Icon, Row, describe, tappable},
        },
        state::autosave::Autosave,
        studio::{StudioScreen, credits},
    },
};
use egui::{Align2, Frame, RichText, Role, TextEdit, Ui, vec2};

/// Which of the studio's screens is below the bar.
pub enum StudioBar {
    List,
    Program {
        id: String,
        /// It is empty until the user gives one.
        name: String,
        is_saved: bool,
    },
    /// A shared program that has not been kept.
    Guest {
        title: String,
        byline: Option<String>,
    },
    /// A built-in lesson, with its topic.
    Lesson(&'static str),
    /// The map editor, opened for a program.
    Map,
}

impl StudioBar {
    pub fn of(screen: &StudioScreen, autosave: &Autosave, lang: Lang) -> Self {
        if let Some(lesson) = screen.built_in_lesson() {
            return Self::Lesson(lesson.topic(lang));
        }
        if screen.program.guest.is_some() {
            return Self::Guest {
                title: screen.program.title(lang),
                byline: screen.program.byline(lang),
            };
        }
        let work = autosave.works().get(&screen.program.id);
        Self::Program {
            id: screen.program.id.clone(),
            name: work.map(|work| work.name().to_owned()).unwrap_or_default(),
            // A program's pictures are works of their own, and the likeliest not to fit.
            is_saved: !screen.program.is_unsaved()
                && !autosave.has_work_at_risk()
                && work.is_some_and(|work| autosave.is_saved(work)),
        }
    }

    pub(super) fn has_program(&self) -> bool {
        matches!(self, Self::Program { .. } | Self::Guest { .. } | Self::Lesson(_))
    }

    /// The buttons that go at the right, from the right.
    pub(super) fn buttons(
        &self,
        lang: Lang,
        width: f32,
    ) -> Vec<(&'static str, Button<'static>, AppAction)> {
        let mut buttons = Vec::new();
        if let Self::Lesson(_) = self {
            return buttons;
        }
        if self.has_program() {
            let full =
                Button::new(lang.text("studio-full")).icon(Icon::Expand).named(width >= 1280.0);
            buttons.push(("full", full, StudioAction::SetFullWindow(true).into()));
        }
        if let Self::Guest { .. } = self {
            let keep = Button::new(lang.text("game-keep")).icon(Icon::Copy).filled(true);
            let keep = keep.named(width >= 860.0).hint(lang.text("game-keep.hint"));
            buttons.push(("keep", keep, AppAction::KeepProgram));
        }
        if matches!(self, Self::Map) {
            let back =
                Button::new(lang.text("back-to-program")).icon(Icon::Undo).named(width >= 860.0);
            buttons.push(("back-to-program", back, AppAction::ReturnToProgram));
        } else {
            let is_named = width >= if self.has_program() { 1340.0 } else { 700.0 };
            let help = Button::new(lang.text("symptoms")).icon(Icon::Help).named(is_named).quiet();
            buttons.push((
                "symptoms",
                help.hint(lang.text("symptoms.hint")),
                AppAction::ShowSymptoms(None),
            ));
        }
        buttons
    }

    /// Draws the way out, and a program's name, which is typed over to change it.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        mut row: Row,
        cx: &UiContext,
        is_roomy: bool,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, palette) = (cx.lang, cx.palette);
        let (words, icon, action) = match self {
            Self::List | Self::Lesson(_) => ("all-lessons", Icon::Lessons, AppAction::GoHome),
            Self::Program { .. } | Self::Guest { .. } => {
                ("studio-programs", Icon::Folder, AppAction::ShowPrograms)
            }
            Self::Map => ("studio-use-map", Icon::Tick, AppAction::UseMapInProgram),
        };
        let button = Button::new(lang.text(words)).icon(icon).filled(matches!(self, Self::Map));
        let is_named =
            if self.has_program() { is_roomy } else { button.width(ui) <= row.rest.width() };
        let button = button.named(is_named);
        let place = row.left(button.width(ui));
        actions.extend(button.put(ui, "studio-back", place, palette).clicked().then_some(action));

        if let Self::Guest { title, byline } = self {
            credits(ui, row.rest.shrink2(vec2(4.0, 0.0)), cx, title, byline.as_deref());
        }
        if let Self::Lesson(topic) = self {
            credits(ui, row.rest.shrink2(vec2(4.0, 0.0)), cx, topic, None);
        }
        let Self::Program { id, name, is_saved } = self else { return };
        let (unnamed, font_id) = (
            lang.text("work-program.unnamed"),
            font(Face::Bold, if is_roomy { 17.0 } else { 15.0 }),
        );
        let shown = if name.is_empty() { unnamed.to_string() } else { name.clone() };
        let width =
            ui.painter().layout_no_wrap(shown, font_id.clone(), palette.ink).size().x + 20.0;
        let place =
            row.left(width.min(row.rest.width() - if is_roomy { 70.0 } else { 0.0 }).max(20.0));
        let mut typed = name.clone();
        let field = TextEdit::singleline(&mut typed)
            .id(ui.scope_id().with("program-name"))
            .char_limit(MAX_NAME_CHARS);
        let hint = RichText::new(&*unnamed).font(font_id.clone()).color(palette.guide);
        let field = field
            .font(font_id)
            .hint_text(hint)
            .frame(Frame::NONE.inner_margin(vec2(7.0, 4.0)))
            .align(Align2::LEFT_CENTER);
        let response = ui.place(place, tappable(field)).accessible_name(lang.text("studio-name"));
        if response.hovered() || response.has_focus() {
            let stroke = if response.has_focus() {
                palette.focus_ring()
            } else {
                (1.0, palette.outline).into()
            };
            ui.painter().rect_stroke(place, 8.0, stroke, egui::StrokeKind::Inside);
        }
        if response.changed() {
            actions.push(AppAction::Work(WorkAction::Rename(id.clone(), typed)));
        }
        if *is_saved && row.rest.width() >= 56.0 {
            let (words, at) = (lang.text("studio-saved"), row.rest.left_center() + vec2(-4.0, 1.0));
            let rect = ui.painter().text(
                at,
                Align2::LEFT_CENTER,
                &words,
                font(Face::Regular, 14.0),
                palette.guide,
            );
            describe(ui, ui.scope_id().with("saved"), rect, Role::Label, || words.to_string());
        }
    }
}
