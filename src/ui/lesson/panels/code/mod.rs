//! The Code tab: the listing with its values, what the check makes of it, and the drawer below.

mod buffer;
mod drawer;
mod editor;
mod inputs;
mod margin;
mod numbers;
mod paint;
mod toolbar;
mod verdict;

use super::{Controls, ShownFrame};
use crate::{
    base::quantity::{Face, Rich, Role, Span},
    learn::lab::Draft,
    model::lesson::Call,
    python::{Notation, Record},
    ui::{
        action::LessonAction,
        kit::{
            context::UiContext,
            widgets::{self, Text, TextStyle, callout},
        },
    },
};
use egui::{Margin, ScrollArea, Ui};
use std::collections::BTreeMap;

/// Under the listing, this much is kept for the verdict and the top of the drawer.
const KEPT_BELOW: f32 = 200.0;

#[derive(Default)]
pub struct CodePanel {
    notation: Notation,
    /// The place among the frame's calls of the one that is shown.
    call: usize,
    /// While stepping: the place of the last event that has happened.
    stepped: Option<usize>,
    drawer: drawer::Drawer,
    editor: editor::Editor,
    /// The value that an input had when a drag of it began.
    grabbed: f64,
    chip_widths: BTreeMap<(&'static str, usize), f32>,
}

/// The draft at work on the shown frame.
struct Working<'a> {
    shown: ShownFrame<'a>,
    draft: &'a Draft,
    calls: Vec<Call>,
    call: Call,
    /// Empty while the draft is broken.
    record: Record,
}

/// Words in which code stands between backquotes.
fn with_code(words: &str) -> Rich {
    let piece = |(place, piece)| Span {
        face: if place % 2 == 1 { Face::Code } else { Face::Regular },
        ..Span::plain(piece)
    };
    words.split('`').enumerate().map(piece).collect()
}

fn paragraph(ui: &mut Ui, cx: &mut UiContext, words: &str, color: egui::Color32) {
    Text::new(ui, cx, &with_code(words), TextStyle::prose(15, 23), ui.available_width())
        .show(ui, cx, color);
}

impl CodePanel {
    fn working<'a>(&mut self, shown: ShownFrame<'a>) -> Option<Working<'a>> {
        let (draft, calls) = (shown.code_drafts.draft()?, shown.session.timeline.frame().calls());
        self.call = self.call.min(calls.len() - 1);
        let call = calls[self.call].clone();
        let record = draft.valid_code().map(|code| code.record(&call.inputs)).unwrap_or_default();
        self.stepped = self
            .stepped
            .zip(record.events.len().checked_sub(1))
            .map(|(place, last)| place.min(last));
        Some(Working { shown, draft, calls, call, record })
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        shown: ShownFrame,
        controls: &mut Controls,
        actions: &mut Vec<LessonAction>,
    ) {
        let Some(working) = self.working(shown) else { return };
        let height = ui.available_height();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let top = ui.cursor().top();
            widgets::card(cx.palette).inner_margin(Margin::same(10)).show(ui, |ui| {
                let note = &shown.session.scene().note;
                if !note.is_empty() {
                    callout(
                        ui,
                        cx,
                        &cx.lang.text("from-teacher"),
                        &[Span::plain(note)],
                        Some(Role::X),
                    );
                }
                self.drawer.name_mistake(ui, cx, shown, actions);
                self.listing(ui, cx, &working, height - KEPT_BELOW, actions);
            });
            let room = height - (ui.cursor().top() - top) - 1.0;
            self.drawer.show(ui, room, cx, &working, controls, actions);
        });
    }

    /// The listing alone, under a task's words.
    pub fn for_task(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        shown: ShownFrame,
        actions: &mut Vec<LessonAction>,
    ) {
        if let Some(working) = self.working(shown) {
            self.listing(ui, cx, &working, ui.clip_rect().height() - KEPT_BELOW, actions);
        }
    }

    fn listing(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        working: &Working,
        most_height: f32,
        actions: &mut Vec<LessonAction>,
    ) {
        ui.spacing_mut().item_spacing.y = 6.0;
        let is_task = working.shown.practice.quiz().is_some();
        let notation = if is_task { Notation::Python } else { self.notation };
        let printed = (notation != Notation::Python)
            .then(|| working.draft.valid_code().map(|code| code.print(notation)))
            .flatten();
        self.toolbar(
            ui,
            cx,
            working,
            printed.as_ref().and_then(|printed| printed.as_deref().ok()),
            actions,
        );
        let most_height = most_height.max(240.0);
        match &printed {
            Some(Ok(text)) => editor::read_only(ui, cx, working, text, most_height),
            _ => {
                self.inputs(ui, cx, working, actions);
                let error = printed.as_ref().and_then(|printed| printed.as_ref().err());
                let error = error
                    .or(working.draft.error.as_ref())
                    .map(|error| &**error)
                    .or(working.record.error.as_ref());
                let work = self.editor.show(ui, cx, working, (self.stepped, error), most_height);
                actions.extend(work.map(LessonAction::Code));
                verdict::printed(ui, cx, working);
                if let Some(error) = error {
                    return verdict::error(ui, cx, working, error);
                }
            }
        }
        verdict::finding(ui, cx, working, printed.is_some(), actions);
    }
}
