//! The My work dialog: all that the user has made, and the bin.

mod preview;
mod row;

use super::form::{NOTE, buttons};
use crate::{
    base::quantity::{Role, Span},
    learn::progress::{Kind, Work},
    platform,
    ui::{
        action::{AppAction, FileAction, WorkAction},
        kit::{
            context::UiContext,
            widgets::{Button, Flow, Icon, callout, label},
        },
        shell::notices::save_error_message,
        state::{autosave::Autosave, work_names},
    },
};
use egui::Ui;
use preview::Previews;
use std::cmp::Reverse;

/// Which works are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Filter {
    #[default]
    All,
    Only(Kind),
    Bin,
}

impl Filter {
    fn lets_through(self, work: &Work) -> bool {
        match self {
            Self::All => !work.is_in_bin,
            Self::Only(kind) => work.is_kept_as(kind),
            Self::Bin => work.is_in_bin,
        }
    }
}

/// The state of the dialog.
#[derive(Default)]
pub struct WorksDialog {
    pub filter: Filter,
    /// The id of the work whose name is being typed, and the name so far.
    renaming: Option<(String, String)>,
    is_asking_to_empty: bool,
    previews: Previews,
}

impl WorksDialog {
    pub fn of(kind: Option<Kind>) -> Self {
        Self { filter: kind.map_or(Filter::All, Filter::Only), ..Self::default() }
    }

    /// A kind has a tab only while there is some of it.
    pub fn tabs(&mut self, ui: &mut Ui, cx: &UiContext, autosave: &Autosave) {
        let kinds = Kind::ALL.map(|kind| (Filter::Only(kind), format!("work-{}.tab", kind.name())));
        let (all, bin) = ((Filter::All, "works-all".into()), (Filter::Bin, "works-bin".into()));
        let mut flow = Flow::new(34.0);
        for (filter, name) in [all].into_iter().chain(kinds).chain([bin]) {
            let count = autosave.works().listed().filter(|work| filter.lets_through(work)).count();
            if matches!(filter, Filter::Only(_)) && count == 0 && filter != self.filter {
                continue;
            }
            let button = match filter {
                Filter::Bin => Button::new(cx.lang.format(&name, &[("count", &count.to_string())]))
                    .icon(Icon::Bin),
                _ => Button::new(cx.lang.text(&name)),
            };
            if flow.button(ui, &name, button.selected(filter == self.filter), cx.palette) {
                (self.filter, self.is_asking_to_empty) = (filter, false);
            }
        }
        ui.add_space(4.0);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        autosave: &Autosave,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, is_bin) = (cx.lang, self.filter == Filter::Bin);
        let export = || ("export-all", AppAction::File(FileAction::SaveProgress));
        if let Some(failure) = autosave.failure() {
            let words = [Span::plain(save_error_message(failure, lang))];
            callout(ui, cx, &lang.text("not-saved"), &words, Some(Role::Hit));
            buttons(ui, cx, [export()], actions);
        }

        let mut listed =
            work_names::titled(autosave.works(), lang, |work| self.filter.lets_through(work));
        listed.sort_by_key(|(work, _)| Reverse(work.changed));
        if is_bin && !listed.is_empty() {
            self.bin_heading(ui, cx, listed.len(), actions);
        }
        for (work, title) in &listed {
            actions.extend(self.row(ui, cx, autosave, work, title).map(AppAction::Work));
        }
        if listed.is_empty() {
            let note = if is_bin { "bin-is-empty" } else { "works-none" };
            label(ui, cx, &lang.text(note), NOTE, cx.palette.guide);
        } else if !is_bin && autosave.failure().is_none() {
            ui.add_space(6.0);
            let note =
                if platform::may_be_evicted() { "works-may-be-evicted" } else { "works-note" };
            label(ui, cx, &lang.text(note), NOTE, cx.palette.guide);
            buttons(ui, cx, [export(), ("import", AppAction::File(FileAction::Open))], actions);
        }
    }

    fn bin_heading(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        count: usize,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, palette, mut flow) = (cx.lang, cx.palette, Flow::new(36.0));
        if self.is_asking_to_empty {
            let question = lang.format("empty-bin-warning", &[("count", &count.to_string())]);
            label(ui, cx, &question, NOTE.bold(), palette.role(Role::Hit));
            // Cancel takes the place of the button that asked, so that a double click erases nothing.
            let cancels =
                flow.button(ui, "cancel", Button::new(lang.text("empty-bin-cancel")), palette);
            let erases =
                flow.button(ui, "erase", Button::new(lang.text("empty-bin-confirm")), palette);
            actions.extend(erases.then_some(AppAction::Work(WorkAction::EmptyBin)));
            self.is_asking_to_empty = !cancels && !erases;
        } else {
            label(ui, cx, &lang.text("bin-note"), NOTE, palette.guide);
            self.is_asking_to_empty =
                flow.button(ui, "empty", Button::new(lang.text("empty-bin")), palette);
        }
        ui.add_space(4.0);
    }
}
