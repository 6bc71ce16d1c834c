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

use super::{Controls, Shown};
use crate::{
    base::quantity::{Face, Rich, Role, Span},
    learn::lab::Draft,
    model::lesson::Call,
    python::{Notation, Record},
    ui::{
        action::Command,
        kit::{
            context::Look,
            widgets::{self, Setting, Text, callout},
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
    shown: Shown<'a>,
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

fn paragraph(ui: &mut Ui, look: &mut Look, words: &str, color: egui::Color32) {
    Text::new(ui, look, &with_code(words), Setting::prose(15, 23), ui.available_width())
        .show(ui, look, color);
}

impl CodePanel {
    fn working<'a>(&mut self, shown: Shown<'a>) -> Option<Working<'a>> {
        let (draft, calls) = (shown.workshop.draft()?, shown.session.timeline.frame().calls());
        self.call = self.call.min(calls.len() - 1);
        let call = calls[self.call].clone();
        let record = draft.sound().map(|code| code.record(&call.inputs)).unwrap_or_default();
        self.stepped = self
            .stepped
            .zip(record.events.len().checked_sub(1))
            .map(|(place, last)| place.min(last));
        Some(Working { shown, draft, calls, call, record })
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: &mut Look,
        shown: Shown,
        controls: &mut Controls,
        commands: &mut Vec<Command>,
    ) {
        let Some(working) = self.working(shown) else { return };
        let height = ui.available_height();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let top = ui.cursor().top();
            widgets::card(look.palette).inner_margin(Margin::same(10)).show(ui, |ui| {
                let note = &shown.session.scene().note;
                if !note.is_empty() {
                    callout(
                        ui,
                        look,
                        &look.lang.text("from-teacher"),
                        &[Span::plain(note)],
                        Some(Role::X),
                    );
                }
                self.drawer.name_mistake(ui, look, shown, commands);
                self.listing(ui, look, &working, height - KEPT_BELOW, commands);
            });
            let room = height - (ui.cursor().top() - top) - 1.0;
            self.drawer.show(ui, room, look, &working, controls, commands);
        });
    }

    /// The listing alone, under a task's words.
    pub fn for_task(
        &mut self,
        ui: &mut Ui,
        look: &mut Look,
        shown: Shown,
        commands: &mut Vec<Command>,
    ) {
        if let Some(working) = self.working(shown) {
            self.listing(ui, look, &working, ui.clip_rect().height() - KEPT_BELOW, commands);
        }
    }

    fn listing(
        &mut self,
        ui: &mut Ui,
        look: &mut Look,
        working: &Working,
        most_height: f32,
        commands: &mut Vec<Command>,
    ) {
        ui.spacing_mut().item_spacing.y = 6.0;
        let is_task = working.shown.study.quiz().is_some();
        let notation = if is_task { Notation::Python } else { self.notation };
        let printed = (notation != Notation::Python)
            .then(|| working.draft.sound().map(|code| code.print(notation)))
            .flatten();
        self.toolbar(
            ui,
            look,
            working,
            printed.as_ref().and_then(|printed| printed.as_deref().ok()),
            commands,
        );
        let most_height = most_height.max(240.0);
        match &printed {
            Some(Ok(text)) => editor::read_only(ui, look, working, text, most_height),
            _ => {
                self.inputs(ui, look, working, commands);
                let fault = printed.as_ref().and_then(|printed| printed.as_ref().err());
                let fault = fault
                    .or(working.draft.fault.as_ref())
                    .map(|fault| &**fault)
                    .or(working.record.fault.as_ref());
                let work = self.editor.show(ui, look, working, (self.stepped, fault), most_height);
                commands.extend(work.map(Command::Code));
                verdict::printed(ui, look, working);
                if let Some(fault) = fault {
                    return verdict::fault(ui, look, working, fault);
                }
            }
        }
        verdict::finding(ui, look, working, printed.is_some(), commands);
    }
}
