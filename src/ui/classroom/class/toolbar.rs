//! The class's title, the ways in and out, and the tabs of the panel.

use super::{ClassScreen, Panel};
use crate::{
    base::{
        quantity::{Face, Role},
        text::quote,
    },
    classroom::{Activity, TEXT},
    ui::{
        action::{AppAction, ClassExport, ClassroomAction, Dialog, FileAction},
        classroom::parts::button,
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Button, Flow, Icon, one_line},
        },
    },
};
use egui::Ui;

/// With more classes than this, students have typed all sorts of things, and choosing is of no use.
const MAX_GROUPS: usize = 12;

impl ClassScreen {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, cx: &UiContext, actions: &mut Vec<AppAction>) {
        let (lang, mut flow, is_roomy) = (cx.lang, Flow::new(40.0), ui.available_width() >= 700.0);
        let is_ready = self.is_marked() && !self.rows.is_empty();
        let export = |what| ClassroomAction::Export(what).into();
        let tools = [
            ("add-files", Icon::Folder, true, Some(AppAction::File(FileAction::OpenSeveral))),
            ("paste-codes", Icon::Copy, true, Some(AppAction::ShowDialog(Dialog::PasteCodes))),
            ("save-csv", Icon::Download, is_ready, Some(export(ClassExport::Csv))),
            ("print-slips", Icon::Out, is_ready, Some(export(ClassExport::Slips))),
            ("keeping", Icon::More, true, None),
        ]
        .map(|(id, icon, is_enabled, action)| {
            (
                id,
                button(cx, id)
                    .icon(icon)
                    .named(is_roomy && action.is_some())
                    .enabled(is_enabled)
                    .small(),
                action,
            )
        });
        let width: f32 = tools.iter().map(|(_, button, _)| button.width(ui) + Flow::GAP).sum();
        let (above, below) = flow
            .place(ui, (ui.available_width() - width).max(120.0))
            .split_top_bottom_at_fraction(0.58);
        one_line(
            ui,
            "title",
            above,
            &self.class.shown_title(lang),
            font(Face::Bold, 19.0),
            cx.palette.ink,
        );
        let [marked, count] =
            [self.gradebook.marked_rows(), self.gradebook.rows.len()].map(|each| each.to_string());
        let items = &self.gradebook.assignment.items;
        let is_reported = items.iter().any(|item| matches!(item.activity, Activity::Reported));
        let id = match (self.is_marked(), is_reported) {
            (false, _) => "handed-in.marking",
            (true, true) => "handed-in.unchecked",
            (true, false) => "handed-in",
        };
        let words = TEXT.format(lang, id, &[("count", &count), ("marked", &marked)]);
        one_line(ui, "count", below, &words, font(Face::Regular, 14.0), cx.palette.guide);
        for (id, button, action) in tools {
            match (flow.button(ui, id, button, cx.palette), action) {
                (true, Some(action)) => actions.push(action),
                (true, None) => self.panel = Panel::SaveOrDelete { is_deleting: false },
                (false, _) => {}
            }
        }
        if (2..=MAX_GROUPS).contains(&self.groups.len()) {
            self.groups(ui, cx);
        }
    }

    fn groups(&mut self, ui: &mut Ui, cx: &UiContext) {
        let mut flow = Flow::new(32.0);
        for group in [None].into_iter().chain((0..self.groups.len()).map(Some)) {
            let chip = match group.map(|index| &self.groups[index].0) {
                None => button(cx, "all-classes"),
                Some(name) if name.is_empty() => button(cx, "all-classes.none"),
                Some(name) => Button::new(quote(name)),
            };
            if flow.button(
                ui,
                &format!("{group:?}"),
                chip.selected(group == self.group),
                cx.palette,
            ) {
                self.choose_group(group);
            }
        }
    }

    pub(super) fn tabs(&mut self, ui: &mut Ui, cx: &UiContext, is_wide: bool) {
        let counted = |id: &str, count: usize| {
            Button::new(TEXT.format(cx.lang, id, &[("count", &count.to_string())]))
        };
        let roster = if self.class.roster.trim().is_empty() {
            button(cx, "roster")
        } else {
            counted("roster.missing", self.missing.len())
        };
        let shows_mistakes = matches!(self.panel, Panel::Mistakes)
            || is_wide && matches!(self.panel, Panel::Students);
        let tabs = [
            (!is_wide).then(|| {
                (
                    "students",
                    button(cx, "students"),
                    matches!(self.panel, Panel::Students),
                    Panel::Students,
                )
            }),
            Some(("mistakes", button(cx, "class-mistakes"), shows_mistakes, Panel::Mistakes)),
            Some(("roster", roster, matches!(self.panel, Panel::Roster), Panel::Roster)),
            Some(self.class.refusals.len()).filter(|count| *count > 0).map(|count| {
                (
                    "refusals",
                    counted("refusals", count),
                    matches!(self.panel, Panel::Refusals),
                    Panel::Refusals,
                )
            }),
        ];
        let mut flow = Flow::new(34.0);
        for (key, tab, is_open, panel) in tabs.into_iter().flatten() {
            let tab = tab.small().selected(is_open);
            let rect = flow.place(ui, tab.width(ui));
            if tab.put(ui, key, rect, cx.palette).clicked() {
                self.panel = panel;
            }
            if key == "refusals" {
                Icon::Close.paint_badge(
                    ui.painter(),
                    rect,
                    cx.palette.role(Role::Hit),
                    cx.palette.paper,
                );
            }
        }
    }
}
