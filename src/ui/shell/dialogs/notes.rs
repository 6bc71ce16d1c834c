//! A lesson's notes for the teacher.

use super::form::buttons;
use crate::{
    base::text::Lang,
    lessons,
    model::page::Page,
    ui::{
        action::{AppAction, FileAction},
        kit::{
            context::UiContext,
            widgets::{self, TextStyle, label},
        },
        lesson::panels,
    },
};
use egui::Ui;

/// The notes that were last shown, with their lesson's index and their language.
#[derive(Default)]
pub struct Notes(Option<((usize, Lang), Page)>);

impl Notes {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        index: usize,
        actions: &mut Vec<AppAction>,
    ) {
        let (key, lesson) = ((index, cx.lang), &lessons::ALL[index]);
        self.0.take_if(|(of, _)| *of != key);
        let (_, notes) = self.0.get_or_insert_with(|| (key, Page::notes(lesson, cx.lang)));
        let values = lesson.vocabulary();
        buttons(ui, cx, [("print-notes", AppAction::File(FileAction::SaveNotes(index)))], actions);
        for section in &notes.steps {
            label(ui, cx, &section.title, TextStyle::prose(19, 27).bold(), cx.palette.ink);
            for block in &section.blocks {
                panels::block(ui, cx, block, &block.fill(&values));
            }
            ui.add_space(10.0);
        }
        widgets::scroll_with_arrows(ui);
    }
}
