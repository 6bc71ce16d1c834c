//! The teacher's small dialogs: handing a page or an assignment out, and pasting codes.

use super::{
    form::NOTE,
    share::{Document, LinkPanel, school_field},
};
use crate::{
    classroom::TEXT,
    learn::progress::Progress,
    share::Shared,
    ui::{
        action::{AppAction, ClassroomAction, Dialog},
        kit::{
            context::UiContext,
            widgets::{Field, label},
        },
    },
};
use egui::{Context, Event, Ui};

pub struct HandOutDialog {
    shared: Shared,
    link_panel: LinkPanel,
}

impl HandOutDialog {
    pub fn new(shared: Shared) -> Self {
        Self { shared, link_panel: LinkPanel::default() }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        progress: &Progress,
        actions: &mut Vec<AppAction>,
    ) {
        let document = Document::Whole(&self.shared);
        self.link_panel.show(ui, cx, document, Dialog::HandOutQr, progress, actions);
        school_field(ui, cx, progress, actions);
        if matches!(self.shared, Shared::Assignment(_)) {
            label(ui, cx, &TEXT.text(cx.lang, "hand-out.note"), NOTE, cx.palette.guide);
        }
    }

    pub fn show_qr(&self, ctx: &Context, cx: &UiContext, actions: &mut Vec<AppAction>) {
        actions.extend(
            self.link_panel.show_qr(ctx, cx).then_some(AppAction::ShowDialog(Dialog::HandOut)),
        );
    }
}

/// What is pasted is taken at once. The field is there so that a finger has somewhere to paste.
pub fn paste_codes(ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
    label(ui, cx, &TEXT.text(cx.lang, "paste-codes.note"), NOTE, cx.palette.guide);
    let mut pasted = None;
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let Event::Paste(text) = event else { return true };
            pasted = Some(text.clone());
            false
        });
    });
    let mut typed = String::new();
    let field = Field::new(&cx.lang.text("link-or-code"), 3, usize::MAX).show(ui, &mut typed);
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    // A phone's keyboard pastes by typing it all at once.
    let pasted = pasted.or(Some(typed).filter(|typed| typed.len() > 20));
    actions.extend(pasted.map(|text| ClassroomAction::TakeCodes(text).into()));
}
