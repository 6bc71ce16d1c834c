//! The Code tab: the listing with its values, the result of checking it, and the drawer below.

mod buffer;
mod drawer;
mod editor;
mod inputs;
mod line_notes;
mod paint;
mod toolbar;
mod verdict;

use super::{Controls, ShownFrame};
use crate::{
    base::quantity::{Role, Span},
    learn::lab::Draft,
    model::lesson::Call,
    python::{Notation, Record},
    ui::{
        action::LessonAction,
        kit::{
            code::with_code,
            context::UiContext,
            widgets::{self, Text, TextStyle, callout},
        },
    },
};
use egui::{Margin, ScrollArea, Ui};
use std::collections::BTreeMap;

/// The height that is kept under the listing for the verdict and the top of the drawer.
const HEIGHT_BELOW_LISTING: f32 = 200.0;

/// The state of the Code tab.
#[derive(Default)]
pub struct CodePanel {
    notation: Notation,
    /// The index of the shown call among the frame's calls of the function.
    call_index: usize,
    /// The index of the last event that has happened. None unless the user is stepping line by
    /// line.
    stepped_to: Option<usize>,
    drawer: drawer::Drawer,
    editor: editor::Editor,
    /// The value that an input had when a drag of it began.
    drag_start_value: f64,
    /// The width of each input's chip, by the lesson's id and the input's index.
    chip_widths: BTreeMap<(&'static str, usize), f32>,
}

/// The result of running the draft on the inputs of the shown frame.
struct DraftRun<'a> {
    shown: ShownFrame<'a>,
    draft: &'a Draft,
    /// Every call of the function in this frame.
    calls: Vec<Call>,
    /// The call that is shown.
    call: Call,
    /// What the draft did in that call. It is empty while the draft has an error.
    record: Record,
}

fn paragraph(ui: &mut Ui, cx: &mut UiContext, words: &str, color: egui::Color32) {
    Text::new(ui, cx, &with_code(words), TextStyle::prose(15, 23), ui.available_width())
        .show(ui, cx, color);
}

impl CodePanel {
    /// Runs the draft on the shown call. Returns `None` if no draft is open.
    fn run_draft<'a>(&mut self, shown: ShownFrame<'a>) -> Option<DraftRun<'a>> {
        let (draft, calls) = (shown.code_drafts.draft()?, shown.session.timeline.frame().calls());
        self.call_index = self.call_index.min(calls.len() - 1);
        let call = calls[self.call_index].clone();
        let record = draft.valid_code().map(|code| code.record(&call.inputs)).unwrap_or_default();
        self.stepped_to = self
            .stepped_to
            .zip(record.events.len().checked_sub(1))
            .map(|(index, last)| index.min(last));
        Some(DraftRun { shown, draft, calls, call, record })
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        shown: ShownFrame,
        controls: &mut Controls,
        actions: &mut Vec<LessonAction>,
    ) {
        let Some(run) = self.run_draft(shown) else { return };
        let height = ui.available_height();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let top = ui.cursor().top();
            widgets::card(cx.palette).inner_margin(Margin::same(10)).show(ui, |ui| {
                let note = &shown.session.scene().note;
                if !note.is_empty() {
                    callout(
                        ui,
                        cx,
                        &cx.lang.text("note-for-you"),
                        &[Span::plain(note)],
                        Some(Role::X),
                    );
                }
                self.drawer.name_mistake(ui, cx, shown, actions);
                self.listing(ui, cx, &run, height - HEIGHT_BELOW_LISTING, actions);
            });
            let room = height - (ui.cursor().top() - top) - 1.0;
            self.drawer.show(ui, room, cx, &run, controls, actions);
        });
    }

    /// Shows the listing without the drawer, under the text of a task.
    pub fn show_for_task(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        shown: ShownFrame,
        actions: &mut Vec<LessonAction>,
    ) {
        if let Some(run) = self.run_draft(shown) {
            self.listing(ui, cx, &run, ui.clip_rect().height() - HEIGHT_BELOW_LISTING, actions);
        }
    }

    fn listing(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        run: &DraftRun,
        max_height: f32,
        actions: &mut Vec<LessonAction>,
    ) {
        ui.spacing_mut().item_spacing.y = 6.0;
        let is_task = run.shown.practice.quiz().is_some();
        let notation = if is_task { Notation::Python } else { self.notation };
        let translation = (notation != Notation::Python)
            .then(|| run.draft.valid_code().map(|code| code.print(notation)))
            .flatten();
        self.toolbar(
            ui,
            cx,
            run,
            translation.as_ref().and_then(|translation| translation.as_deref().ok()),
            actions,
        );
        let max_height = max_height.max(240.0);
        match &translation {
            Some(Ok(text)) => {
                editor::read_only(ui, cx, run, text, max_height);
                if let Some(code) = run.draft.valid_code().filter(|_| notation == Notation::Kyotsu)
                {
                    let words = format!("`{}`", code.unofficial_words().join("`, `"));
                    let note = cx.lang.format("notation-kyotsu-own", &[("words", &words)]);
                    paragraph(ui, cx, &note, cx.palette.guide);
                }
            }
            _ => {
                self.inputs(ui, cx, run, actions);
                let error = translation.as_ref().and_then(|translation| translation.as_ref().err());
                let error = error
                    .or(run.draft.error.as_ref())
                    .map(|error| &**error)
                    .or(run.record.error.as_ref());
                let action = self.editor.show(ui, cx, run, self.stepped_to, error, max_height);
                actions.extend(action.map(LessonAction::Code));
                verdict::output(ui, cx, run);
                if let Some(error) = error {
                    return verdict::error(ui, cx, run, error);
                }
            }
        }
        verdict::finding(ui, cx, run, translation.is_some(), actions);
    }
}
