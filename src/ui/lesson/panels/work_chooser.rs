//! A row of buttons that choose among the works for one slot.

use crate::{
    base::text::quote,
    learn::progress::{Slot, Works},
    ui::{
        action::{AppAction, WorkAction},
        kit::{
            context::UiContext,
            widgets::{Button, Flow, Icon},
        },
        state::work_names,
    },
};
use egui::Ui;
use std::cmp::Reverse;

/// The rest are in the list of all the user's work.
const MAX_BUTTONS: usize = 6;

/// Shows nothing if there are no works. With `is_in_use` false, something else is on the screen.
pub fn work_chooser(
    ui: &mut Ui,
    cx: &UiContext,
    flow: &mut Flow,
    works: &Works,
    slot: &Slot,
    is_in_use: bool,
) -> Option<AppAction> {
    let mut all = work_names::titled(works, cx.lang, |work| work.slot == *slot && !work.is_in_bin);
    let in_use = works.in_use(slot).filter(|_| is_in_use).map(|work| &work.id);
    all.sort_by_key(|(work, _)| (Some(&work.id) != in_use, Reverse(work.changed)));
    all.truncate(MAX_BUTTONS);
    // The buttons keep their places while one of the works is edited.
    all.sort_by_key(|(work, _)| work.created);

    let mut action = None;
    for (work, title) in &all {
        let button = Button::new(quote(title)).selected(Some(&work.id) == in_use);
        if flow.button(ui, &work.id, button, cx.palette) {
            action = Some(AppAction::Work(WorkAction::Choose(work.id.clone())));
        }
    }
    let list = Button::new(cx.lang.text("works-manage")).icon(Icon::Folder).quiet();
    if !all.is_empty() && flow.button(ui, "all-works", list, cx.palette) {
        action = Some(AppAction::ShowWorks(slot.kind()));
    }
    action
}
