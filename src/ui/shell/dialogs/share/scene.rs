//! The Scene tab: the scene's note, its link, and which sliders are shown or locked.

use super::{Document, LinkPanel, OpenPage, ShareDialog, school_field};
use crate::{
    base::quantity::{Face, Span},
    classroom::TEXT,
    learn::progress::{Content, Progress},
    model::{
        page::{Control, MAX_NOTE_CHARS},
        param::Param,
    },
    share::Shared,
    ui::{
        action::{AppAction, ClassroomAction, Dialog, WorkAction},
        kit::{
            context::UiContext,
            widgets::{Button, Icon, Row, Text, TextStyle, label},
        },
        shell::dialogs::form::{NOTE, field, section},
    },
};
use egui::{Ui, vec2};

impl ShareDialog {
    pub(super) fn scene(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        progress: &Progress,
        actions: &mut Vec<AppAction>,
    ) {
        if let Some(OpenPage { shared, shares_whole }) = &mut self.open_page {
            let switch = Button::switch(cx.lang.text("whole-page"), *shares_whole).small();
            if matches!(**shared, Shared::Page(..)) && switch.show(ui, cx.palette).clicked() {
                *shares_whole = !*shares_whole;
                self.link_panel = LinkPanel::default();
            }
            if *shares_whole {
                let document = Document::Whole(shared);
                self.link_panel.show(ui, cx, document, Dialog::Qr, progress, actions);
                school_field(ui, cx, progress, actions);
                // A student must not be one press away from the answers.
                let (id, icon, action) = match **shared {
                    Shared::Assignment(_) => ("hand-in.open", Icon::Out, ClassroomAction::HandIn),
                    _ => ("edit-shared", Icon::Pen, ClassroomAction::EditShared),
                };
                let button = Button::new(TEXT.text(cx.lang, id)).icon(icon).small();
                return actions
                    .extend(button.show(ui, cx.palette).clicked().then(|| action.into()));
            }
        }
        if self.file.question.is_some() {
            label(ui, cx, &cx.lang.text("shares-question"), NOTE.bold(), cx.palette.ink);
        }
        // The note comes above the link, so that it is written before the link is copied.
        let mut is_changed =
            field(ui, cx, "your-note", &mut self.file.scene.note, 2, MAX_NOTE_CHARS).changed();
        super::opening::show(ui, cx, &self.file, actions);
        self.link_panel.show(ui, cx, Document::Scene(&self.file), Dialog::Qr, progress, actions);
        school_field(ui, cx, progress, actions);
        section(ui, cx, "scene-sliders");
        ui.spacing_mut().item_spacing.y = 3.0;
        for param in self.params.clone() {
            is_changed |= self.slider_row(ui, cx, param);
        }
        if is_changed {
            self.link_panel = LinkPanel::default();
            let content = Content::from(self.file.write());
            let before = self.saved.replace(content.clone());
            actions.push(AppAction::Work(WorkAction::Write {
                slot: self.slot.clone(),
                before,
                content,
            }));
        }
    }

    /// Returns whether either switch was pressed.
    fn slider_row(&mut self, ui: &mut Ui, cx: &mut UiContext, param: &'static Param) -> bool {
        let (lang, key, scene) = (cx.lang, param.key(), &mut self.file.scene);
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 34.0));
        let mut row = Row { rest: rect, gap: 5.0 };
        let is_roomy = rect.width() > 420.0;
        let side = if is_roomy { 84.0 } else { 44.0 };
        let (lock, show) = (row.right(side), row.right(side));

        let meaning = self.file.lesson.text(lang, &format!("param-{key}"));
        let words =
            [Span { face: Face::Bold, ..Span::plain(key) }, Span::plain(format!("  {meaning}"))];
        let words = Text::new(ui, cx, &words, TextStyle::prose(14, 16), row.rest.width());
        words.put(
            ui,
            cx,
            id,
            row.rest.left_center() - vec2(0.0, words.height() / 2.0),
            cx.palette.ink,
        );

        let press = |name: &str, icon, is_on, rect| {
            let button =
                Button::new(lang.text(name)).icon(icon).named(is_roomy).small().selected(is_on);
            let spoken = format!("{key}: {}", lang.text(name));
            button.spoken(spoken).put(ui, (key, name), rect, cx.palette).clicked()
        };
        let (is_shown, is_locked) =
            (scene.controls.contains(&Control::Param(param)), scene.locked.contains(&key));
        let shows =
            press("slider-show", if is_shown { Icon::Tick } else { Icon::Plus }, is_shown, show);
        let locks = press("slider-lock", Icon::Lock, is_locked, lock);
        if shows {
            toggle(&mut scene.controls, Control::Param(param));
        }
        if locks {
            toggle(&mut scene.locked, key);
        }
        shows || locks
    }
}

fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|known| *known == item) {
        Some(index) => drop(list.remove(index)),
        None => list.push(item),
    }
}
