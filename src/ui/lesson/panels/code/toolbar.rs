//! The buttons above a listing.

use super::{CodePanel, DraftRun};
use crate::{
    python::Notation,
    ui::{
        action::{CodeAction, LessonAction},
        kit::{
            context::UiContext,
            widgets::{Button, Flow, Icon},
        },
    },
};
use egui::{Popup, Ui, vec2};

impl CodePanel {
    /// Shows the toolbar. `translation` is the listing, if it is being shown in another language.
    pub(super) fn toolbar(
        &mut self,
        ui: &mut Ui,
        cx: &UiContext,
        run: &DraftRun,
        translation: Option<&str>,
        actions: &mut Vec<LessonAction>,
    ) {
        let (lang, palette, mut flow) = (cx.lang, cx.palette, Flow::new(32.0));
        if run.shown.practice.quiz().is_none() {
            self.notation_menu(ui, cx, &mut flow);
        }
        if let Some(text) = translation {
            let copy = Button::new(lang.text("copy-listing")).small();
            flow.push_right(ui, copy.width(ui));
            if flow.button(ui, "copy", copy, palette) {
                ui.copy_text(text.to_owned());
            }
            return;
        }

        let (draft, count) = (run.draft, run.record.events.len());
        let icon = |name: &str, icon, enabled| {
            Button::new(lang.text(name)).icon_only(icon).enabled(enabled).quiet().small()
        };
        let line = match self.stepped_to {
            Some(index) => Button::new(format!("{} / {count}", index + 1))
                .spoken(lang.text("line-all"))
                .filled(true),
            None => Button::new(lang.text("line-by-line")).enabled(count > 0),
        };
        let next =
            self.stepped_to.map_or(Some(0), |index| Some(index + 1).filter(|next| *next < count));
        let previous = self.stepped_to.map_or(count, |index| index).checked_sub(1);
        let steps = [
            (icon("line-back", Icon::Up, previous.is_some()), previous),
            (line.small(), self.stepped_to.xor(Some(0))),
            (icon("line-forward", Icon::Down, count > 0), next),
        ];
        let restore = Button::new(lang.text("original"))
            .hint(lang.text("original-hint"))
            .enabled(draft.is_edited());
        let edits = [
            (icon("undo-code", Icon::Undo, draft.can_undo()), CodeAction::Undo),
            (icon("redo-code", Icon::Redo, draft.can_redo()), CodeAction::Redo),
            (restore.small(), CodeAction::Restore),
        ];
        let line_width = Button::new(lang.text("line-by-line")).small().width(ui);
        let widths = [30.0, line_width, 30.0, 30.0, 30.0, edits[2].0.width(ui)];
        flow.push_right(ui, widths.iter().sum::<f32>() + 5.0 * Flow::GAP);
        for (index, (button, stepped_to)) in steps.into_iter().enumerate() {
            let rect = flow.place(ui, widths[index]);
            if button.put(ui, ("line", index), rect, palette).clicked() {
                self.stepped_to = stepped_to;
                ui.request_repaint();
            }
        }
        for (index, (button, action)) in edits.into_iter().enumerate() {
            let rect = flow.place(ui, widths[3 + index]);
            if button.put(ui, ("edit", index), rect, palette).clicked() {
                actions.push(LessonAction::Code(action));
            }
        }
    }

    fn notation_menu(&mut self, ui: &mut Ui, cx: &UiContext, flow: &mut Flow) {
        let name = |notation: Notation| cx.lang.text(&format!("notation-{}", notation.name()));
        let button = Button::new(cx.lang.format("view-as", &[("notation", &name(self.notation))]));
        let button = button.icon(Icon::Down).small().quiet();
        let rect = flow.place(ui, button.width(ui));
        Popup::menu(&button.put(ui, "view as", rect, cx.palette)).show(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (key, notation) in Notation::ALL {
                let mut item =
                    Button::new(name(notation)).in_menu().selected(notation == self.notation);
                if notation == Notation::Kyotsu {
                    item = item.hint(cx.lang.text("notation-kyotsu-hint"));
                }
                let (_, rect) = ui.allocate_space(vec2(220.0, 44.0));
                if item.put(ui, key, rect, cx.palette).clicked() {
                    self.notation = notation;
                    ui.close();
                }
            }
        });
    }
}
