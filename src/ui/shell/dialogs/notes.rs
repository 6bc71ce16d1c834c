//! A lesson's notes for the teacher, or a unit plan.

use super::form::buttons;
use crate::{
    base::{
        quantity::{Key, Values},
        text::Lang,
    },
    learn::notes,
    model::page::{LinkTo, Page},
    ui::{
        action::{AppAction, Dialog, FileAction},
        kit::{
            blocks::blocks,
            context::UiContext,
            widgets::{self, TextStyle, label},
        },
    },
};
use egui::Ui;

#[derive(Default)]
pub struct Notes {
    /// The notes that were last shown, with their id and their language.
    shown: Option<((Key, Lang), Option<Page>)>,
    /// The unit plan that the notes were reached from.
    pub plan: Option<Key>,
}

impl Notes {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, id: Key, actions: &mut Vec<AppAction>) {
        let key = (id, cx.lang);
        self.shown.take_if(|(of, _)| *of != key);
        let (_, Some(page)) = self.shown.get_or_insert_with(|| (key, notes::page(id, cx.lang)))
        else {
            return;
        };
        label(ui, cx, &page.title, TextStyle::prose(21, 28).bold(), cx.palette.ink);
        let print = ("print-notes", AppAction::File(FileAction::SaveNotes(id)));
        if notes::lesson_ids().any(|lesson| lesson == id) {
            let open = ("notes-open-lesson", AppAction::FollowPageLink(LinkTo::Lesson(id.into())));
            match self.plan.map(|plan| AppAction::ShowDialog(Dialog::Notes(plan))) {
                Some(back) => buttons(ui, cx, [("notes-back", back), open, print], actions),
                None => buttons(ui, cx, [open, print], actions),
            }
        } else {
            self.plan = Some(id);
            buttons(ui, cx, [print], actions);
        }
        let values = Values::new(cx.lang);
        for section in &page.steps {
            label(ui, cx, &section.title, TextStyle::prose(19, 27).bold(), cx.palette.ink);
            actions.extend(
                blocks(ui, cx, &section.blocks, &values, None).map(AppAction::FollowPageLink),
            );
            ui.add_space(10.0);
        }
        widgets::scroll_with_arrows(ui);
    }
}
