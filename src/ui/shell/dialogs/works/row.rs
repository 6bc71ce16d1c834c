//! One work in the list: its picture, its name, and what can be done with it.

use super::WorksDialog;
use crate::{
    base::{
        quantity::{Face, Role},
        text::Lang,
    },
    learn::progress::{Kind, MAX_NAME_CHARS, Work},
    platform,
    ui::{
        action::WorkAction,
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{self, Button, Icon, Row},
        },
        state::{autosave::Autosave, work_names},
    },
};
use egui::{
    Align2, Color32, CursorIcon, FontId, Pos2, Rect, Sense, TextEdit, Ui, WidgetInfo,
    text::{CCursor, CCursorRange, LayoutJob, TextWrapping},
    vec2,
};

const HEIGHT: f32 = 60.0;
const BUTTON_SIDE: f32 = 44.0;
/// In a narrower row, the buttons go on a line of their own.
const MIN_WIDTH_FOR_ONE_LINE: f32 = 460.0;

impl WorksDialog {
    pub(super) fn row(
        &mut self,
        ui: &mut Ui,
        cx: &UiContext,
        autosave: &Autosave,
        work: &Work,
        title: &str,
    ) -> Option<WorkAction> {
        let (lang, palette, width) = (cx.lang, cx.palette, ui.available_width());
        let is_one_line = width >= MIN_WIDTH_FOR_ONE_LINE;
        let (_, rect) =
            ui.allocate_space(vec2(width, HEIGHT + if is_one_line { 0.0 } else { BUTTON_SIDE }));
        if widgets::can_skip(ui, rect) {
            return None;
        }
        widgets::paint_card(ui, rect, palette);
        let tools =
            rect.with_min_y(rect.bottom() - if is_one_line { HEIGHT } else { BUTTON_SIDE + 4.0 });
        let mut tools = Row {
            rest: Align2::RIGHT_CENTER
                .align_size_within_rect(vec2(width, BUTTON_SIDE), tools.shrink2(vec2(6.0, 0.0))),
            gap: 0.0,
        };
        let restore = Button::new(lang.text("work-restore")).icon(Icon::Undo).small();
        let tools_width = if work.is_in_bin { restore.width(ui) } else { 4.0 * BUTTON_SIDE };
        let mut tools = Row { rest: tools.right(tools_width), gap: 0.0 };
        let main = rect.with_max_y(rect.top() + HEIGHT);
        let main = if is_one_line { main.with_max_x(tools.rest.left() - 4.0) } else { main };

        let mut action = self.summary(ui, cx, autosave, work, title, main);
        let spoken = |name: &str| format!("{}: {title}", lang.text(name));
        if work.is_in_bin {
            let button = restore.spoken(spoken("work-restore"));
            let is_clicked = button.put(ui, (&work.id, "restore"), tools.rest, palette).clicked();
            return is_clicked.then(|| WorkAction::Restore(work.id.clone()));
        }
        let mut is_pressed = |name: &str, icon| {
            let button = Button::new(lang.text(name)).icon_only(icon).quiet();
            let button = button.hint(lang.text(name)).spoken(spoken(name));
            button.put(ui, (&work.id, name), tools.left(BUTTON_SIDE), palette).clicked()
        };
        if is_pressed("work-rename", Icon::Pen) {
            self.renaming = Some((work.id.clone(), title.to_owned()));
            focus_with_all_selected(ui, name_field_id(work), title);
        }
        let others = [
            ("work-copy", Icon::Copy, WorkAction::Copy(work.id.clone())),
            ("work-save", Icon::Out, WorkAction::Save(work.id.clone())),
            ("work-delete", Icon::Bin, WorkAction::Delete(work.id.clone())),
        ];
        for (name, icon, asked) in others {
            action = is_pressed(name, icon).then_some(asked).or(action);
        }
        action
    }

    /// The picture, name and details, which open the work. The name can give way to a field.
    fn summary(
        &mut self,
        ui: &mut Ui,
        cx: &UiContext,
        autosave: &Autosave,
        work: &Work,
        title: &str,
        rect: Rect,
    ) -> Option<WorkAction> {
        let (lang, palette) = (cx.lang, cx.palette);
        let mut row = Row { rest: rect.shrink(7.0), gap: 10.0 };
        let picture = row.left(76.0);
        if let Some((_, name)) = self.renaming.as_mut().filter(|(id, _)| *id == work.id) {
            self.previews.paint(ui, picture, palette, work);
            let field =
                TextEdit::singleline(name).id(name_field_id(work)).char_limit(MAX_NAME_CHARS);
            let field = field.margin(vec2(8.0, 4.0)).align(Align2::LEFT_CENTER);
            let response = ui.place(row.rest.shrink2(vec2(0.0, 4.0)), widgets::tappable(field));
            let response = response.accessible_name(lang.text("work-name"));
            let action =
                response.changed().then(|| WorkAction::Rename(work.id.clone(), name.clone()));
            self.renaming.take_if(|_| response.lost_focus());
            return action;
        }

        let is_saved = autosave.failure().is_none() || autosave.is_saved(work);
        let details = details(autosave, work, is_saved, lang);
        let sense = if work.is_in_bin { Sense::hover() } else { Sense::click() };
        let response = ui.interact(rect, ui.scope_id().with((&work.id, "open")), sense);
        if work.is_in_bin {
            response.widget_info(|| WidgetInfo::labeled(egui::Role::Label, true, title));
        } else {
            let name = format!("{}: {title}", lang.text("work-open"));
            response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, &name));
            if response.hovered() {
                ui.painter().rect_filled(rect.shrink(3.0), 9.0, palette.hover);
                ui.set_cursor_icon(CursorIcon::PointingHand);
            }
        }
        self.previews.paint(ui, picture, palette, work);
        let (corner, width) = (row.rest.left_top(), row.rest.width());
        // The bold face has only the kanji of Ugoki's own text.
        paint_at(ui, corner + vec2(0.0, 2.0), width, title, font(Face::Regular, 17.0), palette.ink);
        let colour = if is_saved { palette.guide } else { palette.role(Role::Hit) };
        let line = paint_at(
            ui,
            corner + vec2(0.0, 26.0),
            width,
            &details,
            font(Face::Regular, 13.0),
            colour,
        );
        widgets::describe(ui, response.id.with("details"), line, egui::Role::Label, || {
            details.clone()
        });
        widgets::show_focus(ui, &response, rect.shrink(3.0), 9.0, palette);
        response.clicked().then(|| WorkAction::Open(work.id.clone()))
    }
}

fn name_field_id(work: &Work) -> egui::Id {
    egui::Id::unique("work-name").with(&work.id)
}

/// The first key that is typed then replaces the name.
fn focus_with_all_selected(ui: &Ui, id: egui::Id, text: &str) {
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    widgets::select_text(ui, id, all);
}

/// Paints `words`, cut short at `width`, and returns where they are.
fn paint_at(ui: &Ui, corner: Pos2, width: f32, words: &str, font: FontId, colour: Color32) -> Rect {
    let mut job = LayoutJob::simple_singleline(words.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width);
    let galley = ui.painter().layout_job(job);
    let rect = Rect::from_min_size(corner, galley.size());
    ui.painter().galley(corner, galley, colour);
    rect
}

/// As in "Map · 5 min ago · In use".
fn details(autosave: &Autosave, work: &Work, is_saved: bool, lang: Lang) -> String {
    let kind = work.slot.kind().unwrap_or(Kind::Received);
    let has_choices = !matches!(kind, Kind::Program | Kind::Scene | Kind::Received);
    let is_in_use =
        has_choices && autosave.works().in_use(&work.slot).is_some_and(|used| used.id == work.id);
    let parts = [
        (!is_saved).then(|| lang.text("not-saved").into_owned()),
        Some(lang.text(&format!("work-{}", kind.name())).into_owned()),
        Some(work_names::age(work.changed, platform::now(), lang)),
        is_in_use.then(|| lang.text("work-in-use").into_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
