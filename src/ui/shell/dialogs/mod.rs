//! The dialogs: which one shows, and the frame around it.

mod form;
mod hand_in;
pub mod key_list;
mod notes;
mod open;
mod player_image;
mod progress;
mod settings;
mod share;
mod symptoms;
mod teaching;
mod term;
mod works;

pub use hand_in::HandInDialog;
pub use share::{ProgramShareDialog, ShareDialog};
pub use teaching::HandOutDialog;
pub use works::WorksDialog;

use super::Zoom;
use crate::{
    base::{deferred::deferred, quantity::Face},
    learn::glossary,
    ui::{
        action::{AppAction, Dialog},
        kit::{
            context::UiContext,
            fonts::font,
            speech::Passage,
            widgets::{self, Button, Icon, Row},
        },
        state::autosave::Autosave,
    },
};
use egui::{Align2, Context, Id, Modal, Rect, ScrollArea, Ui, vec2};
use open::OpenDialog;
use symptoms::SymptomsDialog;

/// What the dialogs show of the rest of the app.
#[derive(Clone, Copy)]
pub struct DialogContext<'a> {
    pub zoom: &'a Zoom,
    pub autosave: &'a Autosave,
    pub is_home: bool,
}

/// The dialog that shows, and what was typed into Share and Open, which outlasts their closing.
#[derive(Default)]
pub struct Dialogs {
    pub shown: Option<Dialog>,
    pub share: Option<ShareDialog>,
    pub program_share: Option<ProgramShareDialog>,
    pub open: OpenDialog,
    pub works: WorksDialog,
    pub symptoms: SymptomsDialog,
    pub hand_out: Option<HandOutDialog>,
    pub hand_in: Option<HandInDialog>,
    notes: notes::Notes,
}

impl Dialogs {
    pub fn show(
        &mut self,
        ctx: &Context,
        cx: &mut UiContext,
        dialog_cx: DialogContext,
        actions: &mut Vec<AppAction>,
    ) {
        let Some(dialog) = self.shown else {
            self.notes.plan = None;
            return;
        };
        let (name, width) = match dialog {
            Dialog::Settings => ("settings", 360.0_f32),
            Dialog::Keys => ("keys", 620.0),
            Dialog::Progress => ("my-progress", 440.0),
            Dialog::Works => ("my-work", 620.0),
            Dialog::StartFresh => ("start-fresh-question", 440.0),
            Dialog::Open => ("open", 440.0),
            Dialog::Picture => ("my-picture", 440.0),
            Dialog::Share | Dialog::ShareProgram => ("share", 580.0),
            Dialog::Symptoms => ("symptoms", 720.0),
            Dialog::Term(id) => (id, 440.0),
            Dialog::HandOut => ("hand-out", 580.0),
            Dialog::HandIn => ("hand-in", 520.0),
            Dialog::PasteCodes => ("paste-codes", 480.0),
            Dialog::Notes(_) => ("teachers-notes", 680.0),
            // The QR code fills the window, with no frame.
            Dialog::Qr | Dialog::HandOutQr | Dialog::ProgramQr => {
                return deferred!(Dialogs::show_qr(self, ctx, cx, actions));
            }
        };
        let term = if let Dialog::Term(id) = dialog { glossary::find(id) } else { None };
        let title = term.map_or_else(|| cx.lang.text(name), |term| term.title(cx.lang));
        let room = ctx.content_rect().size() - vec2(56.0, 120.0);
        let frame = widgets::card(cx.palette).inner_margin(18);
        let modal = Modal::new(Id::unique(name)).frame(frame).show(ctx, |ui| {
            ui.set_width(width.min(room.x));
            let words = Passage::begin(ui);
            let header = header(ui, cx, &title);
            let (tab, has_tabs) = match dialog {
                Dialog::Share | Dialog::Works | Dialog::Symptoms => {
                    deferred!(Dialogs::tabs(self, ui, cx, dialog_cx.autosave))
                }
                // Each set of notes is scrolled by itself.
                Dialog::Notes(id) => (Id::unique(id), false),
                _ => (Id::NULL, false),
            };
            let height = (room.y - (ui.cursor().top() - header.bottom())).min(720.0);
            // A dialog with tabs keeps one height, or its tabs would move under the pointer.
            ScrollArea::vertical()
                .id_salt(tab)
                .auto_shrink([true, !has_tabs])
                .max_height(height)
                .min_scrolled_height(height)
                .content_margin(2)
                .show(ui, |ui| self.body(ui, cx, dialog, dialog_cx, actions));
            words.announce(ui, "dialog", (name, tab));
        });
        if modal.should_close() {
            actions.push(AppAction::CloseDialog);
        }
    }

    fn show_qr(&self, ctx: &Context, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        match (self.shown, &self.share, &self.hand_out, &self.program_share) {
            (Some(Dialog::Qr), Some(share), ..) => share.show_qr(ctx, cx, actions),
            (Some(Dialog::HandOutQr), _, Some(hand_out), _) => hand_out.show_qr(ctx, cx, actions),
            (Some(Dialog::ProgramQr), .., Some(share)) => share.show_qr(ctx, cx, actions),
            _ => {}
        }
    }

    /// Draws what stays above the scrolling part. Returns the id of the chosen tab, and whether there are tabs.
    fn tabs(&mut self, ui: &mut Ui, cx: &mut UiContext, autosave: &Autosave) -> (Id, bool) {
        match (self.shown, &mut self.share) {
            (Some(Dialog::Share), Some(share)) => {
                share.tabs(ui, cx);
                (Id::unique(share.tab), true)
            }
            (Some(Dialog::Works), _) => {
                self.works.tabs(ui, cx, autosave);
                (Id::unique(self.works.filter), true)
            }
            (Some(Dialog::Symptoms), _) => {
                self.symptoms.header(ui, cx);
                (Id::unique(self.symptoms.symptom), self.symptoms.symptom.is_some())
            }
            _ => (Id::NULL, false),
        }
    }

    fn body(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        dialog: Dialog,
        DialogContext { zoom, autosave, is_home }: DialogContext,
        actions: &mut Vec<AppAction>,
    ) {
        match dialog {
            Dialog::Settings => settings::show(ui, cx, zoom, &autosave.progress, actions),
            Dialog::Keys => key_list::show(ui, cx),
            Dialog::Term(id) => {
                if let Some(term) = glossary::find(id) {
                    term::show(ui, term, is_home, cx, actions);
                }
            }
            _ => deferred!(Dialogs::deferred_body(self, ui, cx, dialog, autosave, actions)),
        }
    }

    /// The dialogs in the second part of a browser's download.
    fn deferred_body(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        dialog: Dialog,
        autosave: &Autosave,
        actions: &mut Vec<AppAction>,
    ) {
        let progress = &autosave.progress;
        match dialog {
            Dialog::Settings | Dialog::Keys | Dialog::Term(_) => {}
            // `show_qr` draws these.
            Dialog::Qr | Dialog::ProgramQr | Dialog::HandOutQr => {}
            Dialog::Works => self.works.show(ui, cx, autosave, actions),
            Dialog::Progress => progress::show(ui, progress, cx, actions),
            Dialog::StartFresh => progress::start_fresh(ui, progress, cx, actions),
            Dialog::Picture => player_image::show(ui, cx, &progress.works, actions),
            Dialog::Open => self.open.show(ui, cx, actions),
            Dialog::Share => {
                if let Some(share) = &mut self.share {
                    share.show(ui, cx, progress, actions);
                }
            }
            Dialog::ShareProgram => {
                if let Some(share) = &mut self.program_share {
                    share.show(ui, cx, progress, actions);
                }
            }
            Dialog::HandOut => {
                if let Some(hand_out) = &mut self.hand_out {
                    hand_out.show(ui, cx, progress, actions);
                }
            }
            Dialog::HandIn => {
                if let Some(hand_in) = &mut self.hand_in {
                    hand_in.show(ui, cx, progress, actions);
                }
            }
            Dialog::PasteCodes => teaching::paste_codes(ui, cx, actions),
            Dialog::Notes(lesson) => self.notes.show(ui, cx, lesson, actions),
            Dialog::Symptoms => self.symptoms.show(ui, cx, actions),
        }
    }
}

/// Draws the title and the close button, and returns their row.
fn header(ui: &mut Ui, cx: &UiContext, title: &str) -> Rect {
    let (_, header) = ui.allocate_space(vec2(ui.available_width(), 38.0));
    ui.painter().text(
        header.left_center(),
        Align2::LEFT_CENTER,
        title,
        font(Face::Bold, 21.0),
        cx.palette.ink,
    );
    widgets::describe(ui, ui.scope_id().with("title"), header, egui::Role::Label, || {
        title.to_owned()
    });
    let close = Button::new(cx.lang.text("close")).icon_only(Icon::Close).quiet();
    if close.put(ui, "close", Row { rest: header, gap: 0.0 }.right(44.0), cx.palette).clicked() {
        ui.close();
    }
    header
}
